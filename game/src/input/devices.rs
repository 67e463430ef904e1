//! Device events, and the state that they add up to between two ticks.

use super::{MouseButton, PadButton, Source};
use crate::math::Vec2;
use fyrox::gui::message::KeyCode;

/// Tells gamepads apart. One that is plugged in again may get a new id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Stick {
    Left,
    Right,
}

/// What a device reports. The window and the gamepads both speak in these.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum DeviceEvent {
    /// The key in this place went down (true) or up.
    Key(KeyCode, bool),
    /// A mouse button went down (true) or up.
    Mouse(MouseButton, bool),
    /// The captured mouse moved by these counts, right and up.
    MouseMotion(Vec2),
    /// The wheel turned away from the player by this many notches.
    Wheel(f32),
    /// The window lost the focus, so releases will not be heard.
    FocusLost,
    /// A button or a trigger is pressed this far, from 0 to 1.
    PadButton(PadId, PadButton, f32),
    /// A stick is here, before any dead zone.
    PadStick(PadId, Stick, Vec2),
    /// A gamepad was unplugged.
    PadLost(PadId),
}

/// Where gamepad events come from. The `gamepad` feature provides one for real pads.
pub trait GamepadSource {
    /// The next event since the last call, if there is one.
    fn poll(&mut self) -> Option<DeviceEvent>;
}

/// A stick or an analogue button counts as pressed beyond this share of its travel.
pub(crate) const PRESSED: f32 = 0.5;

/// What a player plays with, which decides the bindings that a caption shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum DeviceKind {
    #[default]
    KeyboardAndMouse,
    Gamepad,
}

impl DeviceKind {
    pub fn other(self) -> Self {
        match self {
            Self::KeyboardAndMouse => Self::Gamepad,
            Self::Gamepad => Self::KeyboardAndMouse,
        }
    }
}

/// How far one key, button or stick is pushed.
#[derive(Debug)]
struct Level {
    /// `None` for the keyboard and the mouse.
    pad: Option<PadId>,
    source: Source,
    /// A key or a button uses only `x`.
    value: Vec2,
}

/// The state of all devices, with everything that has happened since the last tick.
#[derive(Debug, Default)]
pub(crate) struct Devices {
    levels: Vec<Level>,
    /// Kept apart from the levels, so that a tap between two ticks is not lost.
    taps: Vec<Source>,
    /// Since the last tick, in counts.
    pub mouse_motion: Vec2,
    /// Since the last tick, in notches.
    pub wheel: f32,
    /// Where the latest press came from.
    pub last_used: DeviceKind,
}

impl Devices {
    pub fn handle_event(&mut self, event: DeviceEvent) {
        let on_or_off = |is_down: bool| if is_down { Vec2::x() } else { Vec2::zeros() };
        match event {
            DeviceEvent::Key(code, is_down) => self.set_level(None, Source::key(code), on_or_off(is_down)),
            DeviceEvent::Mouse(button, is_down) => self.set_level(None, Source::Mouse(button), on_or_off(is_down)),
            DeviceEvent::MouseMotion(counts) if counts.norm().is_finite() => self.mouse_motion += counts,
            DeviceEvent::Wheel(notches) if notches.is_finite() => self.wheel += notches,
            // One value that is no number would spoil the whole tick's sum.
            DeviceEvent::MouseMotion(_) | DeviceEvent::Wheel(_) => {}
            DeviceEvent::FocusLost => {
                // Keys would stick, because their releases go to another window. Gamepads are still
                // heard, so a designer can play while tuning in the editor.
                self.levels.retain(|level| level.pad.is_some());
                self.end_tick();
            }
            DeviceEvent::PadButton(pad, button, depth) => {
                self.set_level(Some(pad), Source::Pad(button), Vec2::x() * depth);
            }
            DeviceEvent::PadStick(pad, Stick::Left, value) => self.set_level(Some(pad), Source::LeftStick, value),
            DeviceEvent::PadStick(pad, Stick::Right, value) => self.set_level(Some(pad), Source::RightStick, value),
            DeviceEvent::PadLost(pad) => self.levels.retain(|level| level.pad != Some(pad)),
        }
    }

    fn set_level(&mut self, pad: Option<PadId>, source: Source, value: Vec2) {
        let value = if value.norm().is_finite() { value } else { Vec2::zeros() };
        let is_new_press = value.norm() > PRESSED && self.level(&source).norm() <= PRESSED;
        if is_new_press {
            self.taps.push(source.clone());
            self.last_used = if pad.is_some() { DeviceKind::Gamepad } else { DeviceKind::KeyboardAndMouse };
        }
        match self.levels.iter_mut().find(|level| level.pad == pad && level.source == source) {
            Some(level) => level.value = value,
            None => self.levels.push(Level { pad, source, value }),
        }
    }

    /// Of several gamepads, the one pushed furthest counts.
    pub fn level(&self, source: &Source) -> Vec2 {
        let values = self.levels.iter().filter(|level| level.source == *source).map(|level| level.value);
        values.max_by(|a, b| a.norm().total_cmp(&b.norm())).unwrap_or_default()
    }

    /// Whether it went down since the last tick, even if it is already up again.
    pub fn was_tapped(&self, source: &Source) -> bool {
        self.taps.contains(source)
    }

    /// Forgets the taps and the motion. What is held stays held.
    pub fn end_tick(&mut self) {
        self.taps.clear();
        self.mouse_motion = Vec2::zeros();
        self.wheel = 0.0;
    }
}
