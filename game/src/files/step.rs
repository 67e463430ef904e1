//! One step of an input file: some seconds of unchanging sticks and buttons.
//!
//! Each value is checked while it is parsed, so that RON gives the line of a bad one.

use crate::{base::Intent, math::Vec2};
use serde::{de::Error, Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;

/// The longest that a step, or a whole file, may last, in seconds.
pub(super) const LONGEST_SECONDS: f64 = 24.0 * 3600.0;

/// Right and up, which a file writes as `(0.0, 1.0)`.
type Pair = (f32, f32);

/// `press`, `look_delta` and `zoom_delta` happen once, as it begins. The rest lasts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    #[serde(deserialize_with = "duration")]
    pub seconds: f64,
    #[serde(default, rename = "move", deserialize_with = "stick", skip_serializing_if = "is_default")]
    pub movement: Pair,
    #[serde(default, deserialize_with = "stick", skip_serializing_if = "is_default")]
    pub look: Pair,
    #[serde(default, deserialize_with = "axis", skip_serializing_if = "is_default")]
    pub roll: f32,
    #[serde(default, deserialize_with = "axis", skip_serializing_if = "is_default")]
    pub lift: f32,
    #[serde(default, deserialize_with = "axis", skip_serializing_if = "is_default")]
    pub zoom: f32,
    #[serde(default, deserialize_with = "finite_pair", skip_serializing_if = "is_default")]
    pub look_delta: Pair,
    #[serde(default, deserialize_with = "finite", skip_serializing_if = "is_default")]
    pub zoom_delta: f32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hold: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub press: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub axes: BTreeMap<String, Pair>,
}

/// What a recording has before and after its steps.
pub(super) const OPENING: &str = "[\n";
pub(super) const ENDING: &str = "]\n";

impl Step {
    /// One tick's intent, with no length yet.
    pub fn of(intent: &Intent) -> Self {
        let mut step = Self {
            movement: to_pair(intent.movement),
            look: to_pair(intent.look),
            roll: intent.roll,
            lift: intent.lift,
            zoom: intent.zoom,
            look_delta: to_pair(intent.look_delta),
            zoom_delta: intent.zoom_delta,
            ..Self::default()
        };
        for action in &intent.named {
            if action.held {
                step.hold.push(action.name.clone());
            }
            if action.pressed {
                step.press.push(action.name.clone());
            }
            if action.value != Vec2::zeros() {
                step.axes.insert(action.name.clone(), to_pair(action.value));
            }
        }
        step
    }

    /// Whether any of it happens only as it begins.
    pub fn has_one_offs(&self) -> bool {
        !self.press.is_empty() || self.look_delta != (0.0, 0.0) || self.zoom_delta != 0.0
    }

    /// Adds what happens as it begins. Several short steps may begin in one tick.
    pub fn add_one_offs(&self, intent: &mut Intent) {
        intent.look_delta += to_vector(self.look_delta);
        intent.zoom_delta += self.zoom_delta;
        for action in &self.press {
            intent.press(action);
        }
    }

    /// Writes what holds in each of its ticks.
    pub fn write_lasting(&self, intent: &mut Intent) {
        intent.movement = to_vector(self.movement);
        intent.look = to_vector(self.look);
        intent.roll = self.roll;
        intent.lift = self.lift;
        intent.zoom = self.zoom;
        for action in &self.hold {
            intent.hold(action);
        }
        for (action, &value) in &self.axes {
            intent.set_axis(action, to_vector(value));
        }
    }

    pub fn action_names(&self) -> impl Iterator<Item = &String> {
        self.hold.iter().chain(&self.press).chain(self.axes.keys())
    }

    /// As a recording holds it.
    pub fn line(&self) -> String {
        ron::to_string(self).map(|step| format!("    {step},\n")).unwrap_or_default()
    }
}

/// The tick rate that a tick length came from, which 32 bits hold too roughly to count an hour by.
pub(super) fn tick_rate(dt: f32) -> f64 {
    /// The rate is rounded to a thousandth of a tick a second.
    const STEPS_PER_HERTZ: f64 = 1e3;

    (STEPS_PER_HERTZ / f64::from(dt)).round() / STEPS_PER_HERTZ
}

fn to_pair(vector: Vec2) -> Pair {
    (vector.x, vector.y)
}

fn to_vector(pair: Pair) -> Vec2 {
    let (right, up) = pair;
    Vec2::new(right, up)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads a value, and fails with `rule` as the message unless it is valid.
fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
    is_valid: impl Fn(&T) -> bool,
    rule: &str,
) -> Result<T, D::Error> {
    let value = T::deserialize(from)?;
    if is_valid(&value) {
        Ok(value)
    } else {
        Err(D::Error::custom(rule))
    }
}

fn duration<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    checked(from, |seconds| (0.0..=LONGEST_SECONDS).contains(seconds), "`seconds` must be from 0 to 86400 (24 hours)")
}

fn is_within_one(value: &f32) -> bool {
    /// Leaves room for the rounding in a recorded stick.
    const ONE_AND_ROUNDING: f32 = 1.0001;

    value.abs() <= ONE_AND_ROUNDING
}

fn stick<'de, D: Deserializer<'de>>(from: D) -> Result<Pair, D::Error> {
    checked(from, |(x, y)| is_within_one(x) && is_within_one(y), "both parts of `move` and `look` must be from -1 to 1")
}

fn axis<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    checked(from, is_within_one, "`roll`, `lift` and `zoom` must be from -1 to 1")
}

fn finite<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    checked(from, |value: &f32| value.is_finite(), "`zoom_delta` must be a finite number")
}

fn finite_pair<'de, D: Deserializer<'de>>(from: D) -> Result<Pair, D::Error> {
    checked(from, |(x, y): &Pair| (x + y).is_finite(), "both parts of `look_delta` must be finite numbers")
}
