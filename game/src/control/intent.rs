use crate::math::{Frame, Vec2};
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
}

/// The actions that fill [`Intent`]'s fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Axis {
    Move,
    Look,
    Roll,
    Lift,
    Zoom,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Named {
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
#[derive(Clone, Debug, Default, PartialEq)]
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
    /// The frame that the sticks are meant in. `None` is the camera's or, without one, the actor's.
    pub frame: Option<Frame>,
    /// Entries outlive their use, so that a steady tick allocates nothing.
    pub(crate) named: Vec<Named>,
}

impl Intent {
    /// A flick of the mouse is at most this many degrees in one tick.
    const LONGEST_FLICK: f32 = 3600.0;

    /// Whether a button is down.
    pub fn held(&self, action: impl AsRef<str>) -> bool {
        self.find(action.as_ref()).is_some_and(|it| it.held)
    }

    /// Whether a button went down in this tick, even if it is already up again.
    pub fn pressed(&self, action: impl AsRef<str>) -> bool {
        self.find(action.as_ref()).is_some_and(|it| it.pressed)
    }

    /// The value of one of a game's own actions. A single axis is in `x`.
    pub fn axis(&self, action: impl AsRef<str>) -> Vec2 {
        self.find(action.as_ref()).map(|it| it.value).unwrap_or_default()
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

    fn find(&self, name: &str) -> Option<&Named> {
        self.named.iter().find(|it| it.name == name)
    }

    fn entry(&mut self, name: &str) -> &mut Named {
        let index = self.named.iter().position(|it| it.name == name).unwrap_or_else(|| {
            self.named.push(Named { name: name.into(), ..Named::default() });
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
        (self.movement, self.lift, self.frame) = (Vec2::zeros(), 0.0, None);
        self.release(|name| name != Button::Recenter.as_ref() && name != Button::Skip.as_ref());
    }

    pub(crate) fn clear_view(&mut self) {
        (self.look, self.look_delta) = (Vec2::zeros(), Vec2::zeros());
        (self.roll, self.zoom, self.zoom_delta) = (0.0, 0.0, 0.0);
        self.release(|name| name == Button::Recenter.as_ref());
    }

    fn release(&mut self, which: impl Fn(&str) -> bool) {
        for it in self.named.iter_mut().filter(|it| which(&it.name)) {
            (it.held, it.pressed, it.value) = (false, false, Vec2::zeros());
        }
    }

    /// `clone_from` that keeps this intent's entries where they are.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.release(|_| true);
        for it in &other.named {
            let own = self.entry(&it.name);
            (own.held, own.pressed, own.value) = (it.held, it.pressed, it.value);
        }
        *self = Self { named: std::mem::take(&mut self.named), ..*other };
    }

    /// Brings every value into its range. What is not a number counts as nothing.
    pub(crate) fn tidy(&mut self) {
        let number = |value: f32, most: f32| if value.is_nan() { 0.0 } else { value.clamp(-most, most) };
        let stick = |value: Vec2, most: f32| {
            let value = value.map(|part| number(part, 1e9));
            // The slack keeps this from changing a stick twice, which would spoil a replay.
            if value.norm() > most * 1.00001 {
                value.cap_magnitude(most)
            } else {
                value
            }
        };
        (self.movement, self.look) = (stick(self.movement, 1.0), stick(self.look, 1.0));
        self.look_delta = stick(self.look_delta, Self::LONGEST_FLICK);
        (self.roll, self.lift) = (number(self.roll, 1.0), number(self.lift, 1.0));
        (self.zoom, self.zoom_delta) = (number(self.zoom, 1.0), number(self.zoom_delta, 100.0));
        self.frame = self.frame.filter(|frame| frame.is_sane());
        for it in &mut self.named {
            it.value = it.value.map(|part| number(part, Self::LONGEST_FLICK));
        }
    }
}
