//! Input files: a RON list of steps that stands in for the player's devices.

use crate::{
    base::{FileError, Intent},
    math::Vec2,
};
use serde::{de::Error, Deserialize, Deserializer, Serialize};
use std::{collections::BTreeMap, path::Path};

/// An hour of mouse motion at 60 Hz is about 20 MiB.
const LARGEST_FILE: u64 = 256 << 20;
const DEEPEST_NESTING: usize = 32;
const LONGEST_SECONDS: f64 = 24.0 * 3600.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    #[serde(deserialize_with = "duration")]
    pub seconds: f64,
    #[serde(default, rename = "move", deserialize_with = "stick", skip_serializing_if = "is_default")]
    pub movement: (f32, f32),
    #[serde(default, deserialize_with = "stick", skip_serializing_if = "is_default")]
    pub look: (f32, f32),
    #[serde(default, deserialize_with = "axis", skip_serializing_if = "is_default")]
    pub roll: f32,
    #[serde(default, deserialize_with = "axis", skip_serializing_if = "is_default")]
    pub lift: f32,
    #[serde(default, deserialize_with = "axis", skip_serializing_if = "is_default")]
    pub zoom: f32,
    #[serde(default, deserialize_with = "finite_pair", skip_serializing_if = "is_default")]
    pub look_delta: (f32, f32),
    #[serde(default, deserialize_with = "finite", skip_serializing_if = "is_default")]
    pub zoom_delta: f32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hold: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub press: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub axes: BTreeMap<String, (f32, f32)>,
}

/// What a recording has before and after its steps.
pub(super) const OPENING: &str = "[\n";
pub(super) const ENDING: &str = "]\n";

impl Step {
    /// As a recording holds it.
    pub fn line(&self) -> String {
        ron::to_string(self).map(|step| format!("    {step},\n")).unwrap_or_default()
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
    is_fit: impl Fn(&T) -> bool,
    rule: &str,
) -> Result<T, D::Error> {
    Some(T::deserialize(from)?).filter(is_fit).ok_or_else(|| D::Error::custom(rule))
}

fn duration<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    checked(from, |seconds| (0.0..=LONGEST_SECONDS).contains(seconds), "`seconds` must be from 0 to 86400 (24 hours)")
}

/// Leaves room for the rounding in a recorded stick.
fn is_within_one(value: &f32) -> bool {
    value.abs() <= 1.0001
}

fn stick<'de, D: Deserializer<'de>>(from: D) -> Result<(f32, f32), D::Error> {
    checked(from, |(x, y)| is_within_one(x) && is_within_one(y), "both parts of `move` and `look` must be from -1 to 1")
}

fn axis<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    checked(from, is_within_one, "`roll`, `lift` and `zoom` must be from -1 to 1")
}

fn finite<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    checked(from, |value: &f32| value.is_finite(), "`zoom_delta` must be a finite number")
}

fn finite_pair<'de, D: Deserializer<'de>>(from: D) -> Result<(f32, f32), D::Error> {
    checked(from, |(x, y): &(f32, f32)| (x + y).is_finite(), "both parts of `look_delta` must be finite numbers")
}

/// An input file, played one tick at a time.
#[derive(Debug, Default)]
pub struct Replay {
    steps: Vec<Step>,
    /// The steps before this one have begun.
    next: usize,
    /// When the last step to have begun ends, in seconds.
    end: f64,
    ticks: u64,
    is_over: bool,
    intent: Intent,
}

impl Replay {
    /// `buttons` are the names that `hold`, `press` and `axes` may use.
    pub fn open(path: &Path, buttons: &[String]) -> Result<Self, FileError> {
        let fault = |cause: String| FileError::new(path, cause);
        let text = read_text(path)?;
        if text.trim().is_empty() {
            return Err(fault("is empty. Write a list of steps, such as [(seconds: 1.0, move: (0.0, 1.0))]".into()));
        }
        let steps = parse(&text).map_err(|error| fault(explain(&error, &text)))?;
        let mut names = steps.iter().flat_map(|step| step.hold.iter().chain(&step.press).chain(step.axes.keys()));
        if let Some(name) = names.find(|name| !buttons.contains(name)) {
            let quoted = format!("\"{name}\"");
            let mentions = |line: &str| line.split("//").next().is_some_and(|code| code.contains(&quoted));
            let line = text.lines().position(mentions).unwrap_or(0) + 1;
            return Err(fault(format!(
                "has a mistake on line {line}: there is no button {quoted}. The buttons are {}",
                buttons.join(", ")
            )));
        }
        let replay = Self { steps, ..Self::default() };
        if replay.seconds() > LONGEST_SECONDS {
            return Err(fault("lasts longer than the limit of 24 hours. Split it".into()));
        }
        Ok(replay)
    }

    fn seconds(&self) -> f64 {
        self.steps.iter().map(|step| step.seconds).sum()
    }

    pub fn ticks_at(&self, dt: f32) -> u64 {
        tick_at(self.seconds(), dt)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    /// The next tick's intent, until the tape runs out. Steps too short for a tick of their own
    /// still make their taps and mouse motion.
    pub(crate) fn advance(&mut self, dt: f32) -> Option<&Intent> {
        let pair = |(x, y)| Vec2::new(x, y);
        let intent = &mut self.intent;
        intent.clear();
        while tick_at(self.end, dt) <= self.ticks {
            let Some(step) = self.steps.get(self.next) else {
                self.is_over = true;
                return None;
            };
            intent.look_delta += pair(step.look_delta);
            intent.zoom_delta += step.zoom_delta;
            step.press.iter().for_each(|action| intent.press(action));
            (self.next, self.end) = (self.next + 1, self.end + step.seconds);
        }
        self.ticks += 1;
        let step = &self.steps[self.next - 1];
        (intent.movement, intent.look) = (pair(step.movement), pair(step.look));
        (intent.roll, intent.lift, intent.zoom) = (step.roll, step.lift, step.zoom);
        step.hold.iter().for_each(|action| intent.hold(action));
        step.axes.iter().for_each(|(action, value)| intent.set_axis(action, pair(*value)));
        Some(intent)
    }
}

fn explain(error: &ron::error::SpannedError, text: &str) -> String {
    const EXAMPLE: &str = r#"(seconds: 1.0, move: (0.0, 1.0), roll: 1.0, hold: ["jump"])"#;
    let (end, cause) = (&error.span.end, error.code.to_string());
    let line: String = text.lines().nth(end.line.saturating_sub(1)).unwrap_or_default().chars().take(end.col).collect();
    let field = line.rsplit_once(':').and_then(|(before, _)| before.rsplit([' ', '(', ',']).next());
    // RON's own complaints about syntax name neither the field nor what would work.
    match field.filter(|_| cause.starts_with("Expected")) {
        Some(field) => {
            format!("has a mistake on line {}, after `{field}`: {cause}. Write a step as {EXAMPLE}", end.line)
        }
        None => format!("has a mistake on line {}: {cause}", end.line),
    }
}

/// The rate that a tick length came from, which 32 bits hold too roughly to count an hour by.
pub(super) fn rate(dt: f32) -> f64 {
    (1e3 / f64::from(dt)).round() / 1e3
}

fn tick_at(seconds: f64, dt: f32) -> u64 {
    (seconds * rate(dt)).round() as u64
}

/// UTF-8 with or without a byte-order mark, or the UTF-16 that Windows tools write.
fn read_text(path: &Path) -> Result<String, FileError> {
    let bytes = super::scene_file::read(path, LARGEST_FILE)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(FileError::new(path, "is not text. Save it as UTF-8".into()));
    }
    // Text that is pasted from a web page has no-break spaces.
    Ok(text.replace('\u{A0}', " "))
}

fn parse(text: &str) -> ron::error::SpannedResult<Vec<Step>> {
    ron::Options::default().with_recursion_limit(DEEPEST_NESTING).from_str(text)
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
        let text = read_text(path).ok()?;
        let steps = parse(&text);
        let as_recorded =
            |steps: &[Step]| format!("{OPENING}{}{ENDING}", steps.iter().map(Step::line).collect::<String>());
        match steps {
            Ok(steps) if text.trim_end() == as_recorded(&steps).trim_end() => Some(Self::Recorded),
            Ok(_) => Some(Self::Written),
            // Even with a mistake in it, such a file opens a list, and a trace never does.
            Err(_) => (text.contains("seconds:") || opens_a_list(&text)).then_some(Self::Written),
        }
    }
}
