use super::{MouseButton, PadButton, Source};
use crate::math::Vec2;
use fyrox::gui::message::KeyCode;

/// Tells gamepads apart. One that is plugged in again may get a new id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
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

/// An axis or an analogue button counts as pressed from here on.
pub(crate) const PRESSED: f32 = 0.5;

#[derive(Debug)]
struct Level {
    pad: Option<PadId>,
    source: Source,
    value: Vec2,
}

/// The state of all devices, with everything that has happened since the last tick.
#[derive(Debug, Default)]
pub(crate) struct Devices {
    levels: Vec<Level>,
    /// Kept apart from the levels, so that a tap between two ticks is not lost.
    taps: Vec<Source>,
    pub motion: Vec2,
    pub wheel: f32,
    pub last_was_pad: bool,
}

impl Devices {
    pub fn hear(&mut self, event: DeviceEvent) {
        let switch = |down| Vec2::x() * f32::from(u8::from(down));
        match event {
            DeviceEvent::Key(code, down) => self.set(None, Source::key(code), switch(down)),
            DeviceEvent::Mouse(button, down) => self.set(None, Source::Mouse(button), switch(down)),
            DeviceEvent::MouseMotion(counts) if counts.norm().is_finite() => self.motion += counts,
            DeviceEvent::Wheel(notches) if notches.is_finite() => self.wheel += notches,
            DeviceEvent::MouseMotion(_) | DeviceEvent::Wheel(_) => {}
            DeviceEvent::FocusLost => {
                // Gamepads are still heard, so a designer can play while tuning in the editor.
                self.levels.retain(|level| level.pad.is_some());
                self.end_tick();
            }
            DeviceEvent::PadButton(pad, button, depth) => self.set(Some(pad), Source::Pad(button), Vec2::x() * depth),
            DeviceEvent::PadStick(pad, Stick::Left, at) => self.set(Some(pad), Source::LeftStick, at),
            DeviceEvent::PadStick(pad, Stick::Right, at) => self.set(Some(pad), Source::RightStick, at),
            DeviceEvent::PadLost(pad) => self.levels.retain(|level| level.pad != Some(pad)),
        }
    }

    fn set(&mut self, pad: Option<PadId>, source: Source, value: Vec2) {
        let value = if value.norm().is_finite() { value } else { Vec2::zeros() };
        if value.norm() > PRESSED && self.level(&source).norm() <= PRESSED {
            self.taps.push(source.clone());
            self.last_was_pad = pad.is_some();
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

    pub fn was_tapped(&self, source: &Source) -> bool {
        self.taps.contains(source)
    }

    pub fn end_tick(&mut self) {
        self.taps.clear();
        (self.motion, self.wheel) = (Vec2::zeros(), 0.0);
    }
}
