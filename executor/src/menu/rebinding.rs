//! Giving an action another key or button.

use super::pages::{in_words, Choice, Row};
use fyrox::gui::message::KeyCode;
use fyrox_tether::{
    input::{Action, BindError, PadButton, Push, Source},
    Link,
};

/// How long the menu waits for a press, in seconds.
const PATIENCE: f32 = 8.0;

/// One direction of one action.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    action: String,
    push: Push,
    label: String,
}

impl Slot {
    pub fn rows_of(action: &Action) -> Vec<Row> {
        let row = |(push, direction): (Push, &str)| {
            let is_pressed = |source: &&Source| matches!(source, Source::Key(_) | Source::Mouse(_) | Source::Pad(_));
            let sources = action.bindings.iter().filter(|binding| binding.push == push).map(|binding| &binding.source);
            let names: Vec<_> = sources.filter(is_pressed).map(Source::to_string).collect();
            let label = format!("{} {direction}", in_words(&action.name)).trim_end().to_string();
            let value = if names.is_empty() { "None".into() } else { names.join(", ") };
            Row {
                label: label.clone(),
                value,
                choice: Choice::Rebind(Self { action: action.name.clone(), push, label }),
            }
        };
        directions(action).into_iter().map(row).collect()
    }
}

fn directions(action: &Action) -> Vec<(Push, &'static str)> {
    use Push::{Down, Negative, Positive, Up};

    let has = |push: Push| action.bindings.iter().any(|binding| binding.push == push);
    match action.name.as_str() {
        "move" => vec![(Up, "forward"), (Down, "back"), (Negative, "left"), (Positive, "right")],
        "roll" => vec![(Negative, "left"), (Positive, "right")],
        "lift" => vec![(Positive, "up"), (Negative, "down")],
        "zoom" => vec![(Positive, "in"), (Negative, "out")],
        name if name == "look" || has(Up) || has(Down) => {
            vec![(Up, "up"), (Down, "down"), (Negative, "left"), (Positive, "right")]
        }
        _ if has(Negative) => vec![(Positive, "more"), (Negative, "less")],
        _ => vec![(Positive, "")],
    }
}

/// Waiting for a press.
#[derive(Debug)]
pub struct Rebinding {
    slot: Slot,
    seconds_left: f32,
    /// What was pressed last, and works something else. Pressing it again takes it from there.
    contested: Option<Source>,
}

impl Rebinding {
    pub fn start(slot: Slot, tether: &Link, note: &mut String) -> Self {
        tether.listen();
        *note = format!("Press a key or a button for {}. Escape or Select cancels.", slot.label);
        Self { slot, seconds_left: PATIENCE, contested: None }
    }

    /// `None` once it is over.
    pub fn update(mut self, tether: &Link, dt: f32, note: &mut String) -> Option<Self> {
        self.seconds_left -= dt;
        let cancels = [Source::key(KeyCode::Escape), Source::Pad(PadButton::Select)];
        match tether.heard() {
            None if self.seconds_left > 0.0 => Some(self),
            Some(source) if !cancels.contains(&source) => self.bind(source, tether, note),
            _ => {
                tether.stop_listening();
                note.clear();
                None
            }
        }
    }

    fn bind(self, source: Source, tether: &Link, note: &mut String) -> Option<Self> {
        match tether.bind(&self.slot.action, self.slot.push.clone(), source.clone()) {
            Ok(()) => {
                *note = format!("{} is now {source}.", self.slot.label);
                None
            }
            Err(BindError::Clash { action, .. }) if self.contested.as_ref() == Some(&source) => {
                tether.unbind(action, &source);
                // It may clash with yet another, which the player is then asked about.
                Self { contested: None, ..self }.bind(source, tether, note)
            }
            Err(BindError::Clash { action, .. }) => {
                tether.listen();
                *note = format!(
                    "{source} already works {}. Press it again to take it, or press another.",
                    in_words(&action)
                );
                Some(Self { seconds_left: PATIENCE, contested: Some(source), ..self })
            }
            Err(error) => {
                *note = error.to_string();
                None
            }
        }
    }
}
