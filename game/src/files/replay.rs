//! Input files: a RON list of steps that stands in for the player's devices.
//!
//! A step ends on the tick nearest to the sum of all the steps so far. Rounding the sum, and not
//! each step, keeps a long file from drifting at any tick rate.

use super::{
    cut_recording, damage, live,
    read::read_text,
    step::{tick_rate, Step, ENDING, LONGEST_SECONDS, OPENING},
    DEEPEST_RON_NESTING,
};
use crate::base::{FileError, Intent};
use std::path::Path;

/// In bytes. An hour of mouse motion at 60 Hz is about 20 MiB.
const LARGEST_FILE: u64 = 256 << 20;

/// An input file, played one tick at a time.
#[derive(Debug, Default)]
pub struct Replay {
    steps: Vec<Step>,
    /// Says so if the file was cut short.
    warning: Option<FileError>,
    steps_begun: usize,
    /// When the last step to have begun ends, in seconds.
    step_end: f64,
    ticks_played: u64,
    is_over: bool,
    /// Kept from tick to tick, to save allocating.
    intent: Intent,
}

impl Replay {
    /// `buttons` are the names that `hold`, `press` and `axes` may use.
    pub fn open(path: &Path, buttons: &[String]) -> Result<Self, FileError> {
        let text = read_text(path, LARGEST_FILE)?;
        let replay = Self::read(path, &text)?;
        if let Some(unknown) = replay.steps.iter().flat_map(Step::action_names).find(|name| !buttons.contains(name)) {
            return Err(FileError::new(path, explain_unknown_button(unknown, buttons, &text)));
        }
        Ok(replay)
    }

    /// The one that the editor has left for this game, if any. It is played once.
    pub(crate) fn from_editor() -> Option<Self> {
        let path = live::replay_file()?;
        let text = read_text(&path, LARGEST_FILE).ok()?;
        std::fs::remove_file(&path).ok();
        Self::read(&path, &text).ok()
    }

    fn read(path: &Path, text: &str) -> Result<Self, FileError> {
        let fault = |cause: String| FileError::new(path, cause);
        if text.trim().is_empty() {
            return Err(fault("is empty. Write a list of steps, such as [(seconds: 1.0, move: (0.0, 1.0))]".into()));
        }
        let mut warning = None;
        let steps = parse(text).or_else(|error| {
            let steps = whole_steps(text).ok_or_else(|| fault(explain_parse_error(&error, text)))?;
            let cause = format!("is cut short, perhaps by a full disk. It is played as far as step {}", steps.len());
            warning = Some(fault(cause));
            Ok(steps)
        })?;
        let replay = Self { steps, warning, ..Self::default() };
        if replay.seconds() > LONGEST_SECONDS {
            return Err(fault("lasts longer than the limit of 24 hours. Split it".into()));
        }
        Ok(replay)
    }

    pub(crate) fn warning(&self) -> Option<&FileError> {
        self.warning.as_ref()
    }

    fn seconds(&self) -> f64 {
        self.steps.iter().map(|step| step.seconds).sum()
    }

    /// How many ticks of this length the whole file lasts.
    pub fn ticks_at(&self, dt: f32) -> u64 {
        tick_at(self.seconds(), dt)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    /// The next tick's intent, until the steps run out.
    pub(crate) fn advance(&mut self, dt: f32) -> Option<&Intent> {
        self.intent.clear();
        // Steps too short for a tick of their own still make their taps and mouse motion.
        while tick_at(self.step_end, dt) <= self.ticks_played {
            let Some(step) = self.steps.get(self.steps_begun) else {
                self.is_over = true;
                return None;
            };
            step.add_one_offs(&mut self.intent);
            self.steps_begun += 1;
            self.step_end += step.seconds;
        }
        self.ticks_played += 1;
        self.steps[self.steps_begun - 1].write_lasting(&mut self.intent);
        Some(&self.intent)
    }
}

fn tick_at(seconds: f64, dt: f32) -> u64 {
    (seconds * tick_rate(dt)).round() as u64
}

fn explain_parse_error(error: &ron::error::SpannedError, text: &str) -> String {
    const EXAMPLE: &str = r#"(seconds: 1.0, move: (0.0, 1.0), roll: 1.0, hold: ["jump"])"#;

    if let Some(cause) = damage::left_by_version_control(text.as_bytes()) {
        return cause;
    }
    let cause = error.code.to_string();
    let line_number = error.span.end.line;
    let line = text.lines().nth(line_number.saturating_sub(1)).unwrap_or_default();
    let up_to_error: String = line.chars().take(error.span.end.col).collect();
    // RON's own complaints about syntax name neither the field nor what would work.
    let is_about_syntax = cause.starts_with("Expected");
    match last_field_name(&up_to_error) {
        Some(field) if is_about_syntax => {
            format!("has a mistake on line {line_number}, after `{field}`: {cause}. Write a step as {EXAMPLE}")
        }
        _ => format!("has a mistake on line {line_number}: {cause}"),
    }
}

/// The word before the last colon.
fn last_field_name(text: &str) -> Option<&str> {
    let (before_colon, _) = text.rsplit_once(':')?;
    before_colon.rsplit([' ', '(', ',']).next()
}

fn explain_unknown_button(name: &str, buttons: &[String], text: &str) -> String {
    // Parsed steps do not know their lines, so look for the name outside comments.
    let quoted = format!("\"{name}\"");
    let mentions_it = |line: &str| line.split("//").next().is_some_and(|code| code.contains(&quoted));
    let line = text.lines().position(mentions_it).unwrap_or(0) + 1;
    format!("has a mistake on line {line}: there is no button {quoted}. The buttons are {}", buttons.join(", "))
}

fn format() -> ron::Options {
    ron::Options::default().with_recursion_limit(DEEPEST_RON_NESTING)
}

fn parse(text: &str) -> ron::error::SpannedResult<Vec<Step>> {
    format().from_str(text)
}

fn whole_steps(text: &str) -> Option<Vec<Step>> {
    cut_recording::whole_steps(text, |step| format().from_str(step).ok())
}

fn opens_a_list(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
    first.is_some_and(|line| line.starts_with('['))
}

/// The files of steps that a command could overwrite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputKind {
    /// As `--record` left it.
    Recorded,
    /// Written or edited by a person, even if it has a mistake in it.
    Written,
}

impl InputKind {
    /// `None` for any other file.
    pub fn of(path: &Path) -> Option<Self> {
        let text = read_text(path, LARGEST_FILE).ok()?;
        match parse(&text) {
            Ok(steps) if is_as_recorded(&text, &steps) => Some(Self::Recorded),
            Ok(_) => Some(Self::Written),
            Err(_) if whole_steps(&text).is_some() => Some(Self::Recorded),
            // Even with a mistake in it, such a file opens a list, and a trace never does.
            Err(_) => (text.contains("seconds:") || opens_a_list(&text)).then_some(Self::Written),
        }
    }
}

/// Whether the recorder would write these steps as just this text, apart from its padding.
fn is_as_recorded(text: &str, steps: &[Step]) -> bool {
    let lines: String = steps.iter().map(Step::line).collect();
    text.trim_end() == format!("{OPENING}{lines}{ENDING}").trim_end()
}
