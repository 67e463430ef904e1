//! What version control or a failed copy can leave in place of any file.
//!
//! Here and in the rest of this folder, a cause is the rest of a sentence that begins with the file's name.

pub(super) const RESTORE: &str = "Restore it from version control or a backup";
pub(super) const CORRECT: &str = "Correct it in the editor, or restore the file from version control";

/// For a file of any kind.
pub(super) fn find(bytes: &[u8]) -> Option<String> {
    if bytes.trim_ascii().is_empty() {
        return Some(format!("is empty. {RESTORE}"));
    }
    left_by_version_control(bytes)
}

pub(super) fn left_by_version_control(bytes: &[u8]) -> Option<String> {
    let conflict =
        |line| format!("has merge-conflict markers from line {line}. Resolve the conflict, or take one side whole");
    lfs_pointer(bytes).or_else(|| first_conflict_line(bytes).map(conflict))
}

pub(super) fn lfs_pointer(bytes: &[u8]) -> Option<String> {
    let is_pointer = bytes.starts_with(b"version https://git-lfs");
    is_pointer.then(|| "is a Git LFS pointer, not the file itself. Run `git lfs pull`".into())
}

/// Counted from 1. Only text has lines.
fn first_conflict_line(bytes: &[u8]) -> Option<usize> {
    const MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

    let text = std::str::from_utf8(bytes).ok()?;
    let index = text.lines().position(|line| MARKERS.iter().any(|marker| line.starts_with(marker)))?;
    Some(index + 1)
}
