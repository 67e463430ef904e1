use crate::math::{Frame, Vec2};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The buttons that Tether's own scripts read. A game adds its own with an enum like this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Button {
    /// Jumps. Letting go early cuts the jump short.
    Jump,
    /// Crouches while held.
    Crouch,
    /// Goes faster while held.
    Sprint,
    /// Takes or drops a lock.
    Lock,
    /// Eases the camera back to rest.
    Recenter,
    /// Takes the actor nearest the middle of the screen.
    Possess,
    /// Ends a cutscene.
    Skip,
    /// Goes back to the actor before.
    Leave,
    /// Starts a `Dash`, unless that names another action.
    Dash,
    /// Works a `Trigger` that waits for a press, unless that names another action.
    Interact,
    /// While held, brings a `Free` flier to the velocity of a body.
    Match,
}

impl Button {
    /// Whether games had this name free for actions of their own in release 0.1. Those must go on working.
    pub(crate) fn may_be_games_own(self) -> bool {
        matches!(self, Self::Leave | Self::Dash | Self::Interact | Self::Match)
    }
}

/// The actions that fill [`Intent`]'s fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "public only through `internal`")]
pub enum Axis {
    Move,
    Look,
    Roll,
    Lift,
    Zoom,
}

/// A button, or one of a game's own actions, in one tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ActionState {
    pub name: String,
    pub held: bool,
    pub pressed: bool,
    pub value: Vec2,
}

/// What a brain wants in one tick. Sticks are (right, up), at most 1 long.
///
/// ```
/// use fyrox_tether::{Button, Intent, Vec2};
///
/// let mut intent = Intent::default();
/// intent.movement = Vec2::new(0.0, 1.0);
/// intent.hold(Button::Sprint);
/// assert!(intent.held("sprint"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[doc(alias("input", "controls", "input state"))]
#[serde(default)]
pub struct Intent {
    /// The `move` stick.
    pub movement: Vec2,
    /// The `look` stick: a rate.
    pub look: Vec2,
    /// Mouse motion in this tick, in degrees.
    pub look_delta: Vec2,
    /// From -1 to 1. Positive is clockwise.
    pub roll: f32,
    /// From -1 to 1. Positive is up.
    pub lift: f32,
    /// A rate, from -1 to 1. Positive is closer.
    pub zoom: f32,
    /// Wheel notches in this tick.
    pub zoom_delta: f32,
    /// The frame that the sticks are relative to. `None` is the camera's or, without one, the actor's.
    pub frame: Option<Frame>,
    /// Entries outlive their use, so that a steady tick allocates nothing.
    pub(crate) named: Vec<ActionState>,
}

impl Intent {
    /// A flick of the mouse is at most this many degrees in one tick.
    const LONGEST_FLICK: f32 = 3600.0;
    /// The wheel turns by at most this many notches in one tick.
    const MOST_NOTCHES: f32 = 100.0;

    /// Whether a button is down.
    pub fn held(&self, action: impl AsRef<str>) -> bool {
        self.find(action.as_ref()).is_some_and(|state| state.held)
    }

    /// Whether a button went down in this tick, even if it is already up again.
    pub fn pressed(&self, action: impl AsRef<str>) -> bool {
        self.find(action.as_ref()).is_some_and(|state| state.pressed)
    }

    /// The value of one of a game's own actions. A single axis is in `x`.
    pub fn axis(&self, action: impl AsRef<str>) -> Vec2 {
        self.find(action.as_ref()).map(|state| state.value).unwrap_or_default()
    }

    /// Holds a button for this tick. The first tick of a hold is a press too.
    pub fn hold(&mut self, action: impl AsRef<str>) {
        self.entry(action.as_ref()).held = true;
    }

    /// Taps a button.
    pub fn press(&mut self, action: impl AsRef<str>) {
        self.entry(action.as_ref()).pressed = true;
    }

    /// Sets the value of one of a game's own actions.
    pub fn set_axis(&mut self, action: impl AsRef<str>, value: Vec2) {
        self.entry(action.as_ref()).value = value;
    }

    pub(crate) fn has_press(&self) -> bool {
        self.named.iter().any(|state| state.pressed)
    }

    fn find(&self, name: &str) -> Option<&ActionState> {
        self.named.iter().find(|state| state.name == name)
    }

    fn entry(&mut self, name: &str) -> &mut ActionState {
        let index = self.named.iter().position(|state| state.name == name).unwrap_or_else(|| {
            self.named.push(ActionState { name: name.into(), ..ActionState::default() });
            self.named.len() - 1
        });
        &mut self.named[index]
    }

    pub(crate) fn clear(&mut self) {
        self.clear_movement();
        self.clear_view();
        self.release(|_| true);
    }

    /// Clears the movement channel: all but the view, and the button that skips a cutscene.
    pub(crate) fn clear_movement(&mut self) {
        self.movement = Vec2::zeros();
        self.lift = 0.0;
        self.frame = None;
        self.release(|name| name != Button::Recenter.as_ref() && name != Button::Skip.as_ref());
    }

    pub(crate) fn clear_view(&mut self) {
        self.look = Vec2::zeros();
        self.look_delta = Vec2::zeros();
        self.roll = 0.0;
        self.zoom = 0.0;
        self.zoom_delta = 0.0;
        self.release(|name| name == Button::Recenter.as_ref());
    }

    fn release(&mut self, which: impl Fn(&str) -> bool) {
        for action in self.named.iter_mut().filter(|action| which(&action.name)) {
            action.held = false;
            action.pressed = false;
            action.value = Vec2::zeros();
        }
    }

    /// `clone_from` that keeps this intent's entries where they are.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.release(|_| true);
        for action in &other.named {
            let own = self.entry(&action.name);
            own.held = action.held;
            own.pressed = action.pressed;
            own.value = action.value;
        }
        *self = Self { named: std::mem::take(&mut self.named), ..*other };
    }

    /// Brings every value into its range. What is not a number counts as nothing.
    pub(crate) fn sanitize(&mut self) {
        self.movement = limited_stick(self.movement, 1.0);
        self.look = limited_stick(self.look, 1.0);
        self.look_delta = limited_stick(self.look_delta, Self::LONGEST_FLICK);
        self.roll = limited(self.roll, 1.0);
        self.lift = limited(self.lift, 1.0);
        self.zoom = limited(self.zoom, 1.0);
        self.zoom_delta = limited(self.zoom_delta, Self::MOST_NOTCHES);
        self.frame = self.frame.filter(|frame| frame.is_sane());
        for action in &mut self.named {
            action.value = action.value.map(|part| limited(part, Self::LONGEST_FLICK));
        }
    }
}

fn limited(value: f32, most: f32) -> f32 {
    if value.is_nan() {
        0.0
    } else {
        value.clamp(-most, most)
    }
}

fn limited_stick(stick: Vec2, longest: f32) -> Vec2 {
    /// Small enough that its square is still a number.
    const LARGEST_PART: f32 = 1e9;
    /// Rounding can leave a shortened stick a little long. Shortening it again would spoil a replay.
    const ROUNDING: f32 = 1.00001;

    let stick = stick.map(|part| limited(part, LARGEST_PART));
    if stick.norm() > longest * ROUNDING {
        stick.cap_magnitude(longest)
    } else {
        stick
    }
}
