//! What can be seen to be wrong with a scene's file before Fyrox parses it.

use fyrox::core::visitor::Visitor;

pub(super) const RESTORE: &str = "Restore it from version control or a backup";

/// Far more than a scene needs. Fyrox's parser recurses, so unbounded nesting would overflow the stack.
const DEEPEST_NESTING: usize = 200;

/// What is wrong and what to do, as the rest of a sentence that begins with the file's name.
pub(super) fn find(bytes: &[u8]) -> Option<String> {
    if bytes.trim_ascii().is_empty() {
        return Some(format!("is empty. {RESTORE}"));
    }
    if bytes.starts_with(b"version https://git-lfs") {
        return Some("is a Git LFS pointer, not the scene itself. Run `git lfs pull`".into());
    }
    if bytes.starts_with(Visitor::MAGIC_BINARY_CURRENT.as_bytes()) {
        // A damaged length in one makes Fyrox ask for gigabytes, which ends the process.
        let cause = "is a binary scene, which cannot be checked for damage. \
                     Open it in the editor and save it, which writes text";
        return Some(cause.into());
    }
    // Fyrox loads a value with such markers in it as zeros.
    if let Some(line) = first_conflict_line(bytes) {
        return Some(format!(
            "has merge-conflict markers from line {line}. Resolve the conflict, or take one side whole"
        ));
    }
    if !bytes.starts_with(Visitor::MAGIC_ASCII_CURRENT.as_bytes()) {
        return Some("is not a Fyrox scene. Give an .rgs file that the editor saved".into());
    }
    bad_nesting(bytes)
}

/// Counted from 1.
fn first_conflict_line(bytes: &[u8]) -> Option<usize> {
    const MARKERS: [&[u8]; 3] = [b"<<<<<<<", b"=======", b">>>>>>>"];

    let mut lines = bytes.split(|&byte| byte == b'\n');
    let index = lines.position(|line| MARKERS.iter().any(|marker| line.starts_with(marker)))?;
    Some(index + 1)
}

/// Counts the braces that are outside strings.
fn bad_nesting(bytes: &[u8]) -> Option<String> {
    let mut depth = 0_usize;
    let mut has_opened = false;
    let mut is_in_string = false;
    let mut is_escaped = false;
    for &byte in bytes {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' if is_in_string => is_escaped = true,
            b'"' => is_in_string = !is_in_string,
            b'{' if !is_in_string => {
                depth += 1;
                has_opened = true;
            }
            b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST_NESTING {
            return Some(format!("is nested deeper than the limit of {DEEPEST_NESTING}. {RESTORE}"));
        }
    }
    let is_cut_short = depth > 0 || !has_opened;
    is_cut_short.then(|| format!("is cut short. {RESTORE}"))
}
