//! A recording that a full disk or a power cut has ended early.

use super::step::{Step, OPENING};

/// How the recorder begins each step. A person would put a space after the colon.
const STEP_OPENING: &str = "    (seconds:";

/// The steps that are whole, if the text is the first part of a recording and no more.
pub(super) fn whole_steps(text: &str, parse_step: impl Fn(&str) -> Option<Step>) -> Option<Vec<Step>> {
    // A file system may have made room for bytes that it never got.
    let text = text.trim_end_matches('\0');
    let mut lines = text.split_inclusive('\n');
    if lines.next()?.trim_end() != OPENING.trim_end() {
        return None;
    }
    let mut steps = Vec::new();
    for line in lines {
        let is_cut = !line.ends_with('\n');
        let is_recorded = match line.strip_prefix(STEP_OPENING) {
            Some(rest) => !rest.starts_with(' '),
            None => is_cut && STEP_OPENING.starts_with(line),
        };
        match parse_step(line.trim_end().trim_end_matches(',')) {
            _ if !is_recorded => return None,
            Some(step) => steps.push(step),
            None if is_cut => {}
            None => return None,
        }
    }
    Some(steps)
}
