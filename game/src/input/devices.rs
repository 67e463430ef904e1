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
    /// The window has the focus again.
    FocusGained,
}

/// Where gamepad events come from. The `gamepad` feature provides one for real pads.
pub trait GamepadSource {
    /// The next event since the last call, if there is one.
    fn poll(&mut self) -> Option<DeviceEvent>;
}

/// A stick or an analogue button counts as pressed beyond this share of its travel.
const PRESSED: f32 = 0.5;
/// It is let go only under this share, so that a trigger which trembles at half travel is one press.
const RELEASED: f32 = 0.35;
/// An axis beyond this share of its travel is at its end.
const AT_END: f32 = 0.9;
/// An axis within this share of where it rested has not been moved.
const TREMBLE: f32 = 0.1;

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
    is_down: bool,
    /// Until it is let go.
    is_ignored: bool,
    /// Where an axis was first seen, if that was at an end of its travel. Pedals and throttles rest there.
    rest: Option<Vec2>,
}

impl Level {
    fn is_parked(&self) -> bool {
        self.rest.is_some_and(|rest| (self.value - rest).norm() < TREMBLE)
    }

    fn move_to(&mut self, value: Vec2) {
        let is_at_an_end = |axis: f32| axis.abs() > AT_END;
        // Two pedals are one stick, and they report one at a time.
        let is_next_pedal = self.is_parked()
            && value.iter().all(|&axis| is_at_an_end(axis))
            && (value - self.value).abs().min() < TREMBLE;
        if is_next_pedal {
            self.rest = Some(value);
        } else if value == Vec2::zeros() {
            // A pedal only passes the middle, where a stick comes to rest.
            self.rest = None;
        }
        self.value = value;
        self.is_down = value.norm() > if self.is_down { RELEASED } else { PRESSED };
        self.is_ignored &= self.is_down;
    }

    fn is_in_a_corner(&self) -> bool {
        /// Of each axis, on the diagonal of a round gate.
        const CORNER: f32 = 0.7;

        self.value.abs().min() > CORNER
    }
}

/// The gamepad that the player has worked last.
#[derive(Clone, Copy, Debug)]
struct ActivePad {
    id: PadId,
    /// It has only ever been seen at rest at an end.
    is_in_doubt: bool,
}

/// The state of all devices, with everything that has happened since the last tick.
#[derive(Debug, Default)]
pub(crate) struct Devices {
    levels: Vec<Level>,
    /// Kept apart from the levels, so that a tap between two ticks is not lost.
    taps: Vec<Tap>,
    active_pad: Option<ActivePad>,
    is_unfocused: bool,
    /// Since the last tick, in counts.
    pub mouse_motion: Vec2,
    /// Since the last tick, in notches.
    pub wheel: f32,
    /// Where the latest press came from.
    pub last_used: DeviceKind,
}

#[derive(Debug)]
struct Tap {
    pad: Option<PadId>,
    source: Source,
}

impl Devices {
    /// Returns the key, button or stick that the event has pressed, if any.
    pub fn handle_event(&mut self, event: &DeviceEvent) -> Option<Source> {
        let on_or_off = |is_down: bool| if is_down { Vec2::x() } else { Vec2::zeros() };
        match *event {
            DeviceEvent::Key(code, is_down) => return self.set_level(None, Source::key(code), on_or_off(is_down)),
            DeviceEvent::Mouse(ref button, is_down) => {
                return self.set_level(None, Source::Mouse(button.clone()), on_or_off(is_down));
            }
            DeviceEvent::PadButton(pad, ref button, depth) => {
                return self.set_level(Some(pad), Source::Pad(button.clone()), Vec2::x() * depth);
            }
            DeviceEvent::PadStick(pad, stick, value) => {
                let source = if stick == Stick::Left { Source::LeftStick } else { Source::RightStick };
                return self.set_level(Some(pad), source, value);
            }
            DeviceEvent::MouseMotion(counts) if counts.norm().is_finite() => self.mouse_motion += counts,
            DeviceEvent::Wheel(notches) if notches.is_finite() => self.wheel += notches,
            // One value that is no number would spoil the whole tick's sum.
            DeviceEvent::MouseMotion(_) | DeviceEvent::Wheel(_) => {}
            DeviceEvent::FocusLost => {
                // Keys would stick, because their releases go to another window. Gamepads are still
                // heard, so a designer can play while tuning in the editor.
                self.levels.retain(|level| level.pad.is_some());
                self.is_unfocused = true;
                self.end_tick();
            }
            DeviceEvent::FocusGained => {
                // A pad that was blind may take a moment to report where its sticks really are.
                let blind: Vec<_> =
                    self.levels.iter().map(|level| level.pad).filter(|&pad| self.is_blind(pad)).collect();
                for level in self.levels.iter_mut().filter(|level| blind.contains(&level.pad)) {
                    level.move_to(Vec2::zeros());
                }
                self.is_unfocused = false;
            }
            DeviceEvent::PadLost(pad) => {
                // It stays the active one until another is worked or plugged in, so that pedals do not take its place.
                self.levels.retain(|level| level.pad != Some(pad));
                if let Some(active) = self.active_pad.as_mut().filter(|active| active.id == pad) {
                    active.is_in_doubt = true;
                }
            }
        }
        None
    }

    fn set_level(&mut self, pad: Option<PadId>, source: Source, value: Vec2) -> Option<Source> {
        let value = if value.norm().is_finite() { value } else { Vec2::zeros() };
        let was_down = self.is_down(&source);
        let known = self.levels.iter().position(|level| level.pad == pad && level.source == source);
        let index = known.unwrap_or_else(|| {
            let rest = (is_axis(&source) && value.amax() > AT_END).then_some(value);
            self.levels.push(Level { pad, source: source.clone(), value, is_down: false, is_ignored: false, rest });
            self.levels.len() - 1
        });
        let level = &mut self.levels[index];
        let has_left_its_rest = level.rest.is_some() && value != level.value;
        level.move_to(value);

        if let Some(id) = pad {
            let is_parked = level.is_parked();
            let is_worked = !is_parked && (level.is_down || has_left_its_rest);
            let is_newcomer = known.is_none() && self.active_pad.is_none_or(|active| active.is_in_doubt);
            if is_worked || is_newcomer {
                self.active_pad = Some(ActivePad { id, is_in_doubt: is_parked });
            } else if is_parked {
                self.prefer_another_to(id);
            }
        }
        if was_down || !self.is_down(&source) {
            return None;
        }
        self.taps.push(Tap { pad, source: source.clone() });
        self.last_used = source.device_kind();
        Some(source)
    }

    /// For a pedal that was brushed, and is back at rest.
    fn prefer_another_to(&mut self, pedals: PadId) {
        let sticks = self.levels.iter().filter(|level| is_axis(&level.source) && level.rest.is_none());
        let other = sticks.filter_map(|level| level.pad).find(|&pad| pad != pedals);
        if let Some((active, id)) = self.active_pad.as_mut().filter(|active| active.id == pedals).zip(other) {
            *active = ActivePad { id, is_in_doubt: false };
        }
    }

    pub fn ignore_until_released(&mut self, source: &Source) {
        for level in self.levels.iter_mut().filter(|level| level.source == *source) {
            level.is_ignored = level.is_down;
        }
    }

    /// The levels of a source that are to be believed.
    fn levels_of<'a>(&'a self, source: &'a Source) -> impl Iterator<Item = &'a Level> {
        let is_active = |level: &Level| level.pad == self.active_pad.map(|active| active.id);
        let is_believed = move |level: &&Level| (!level.is_parked() || is_active(level)) && !self.is_blind(level.pad);
        self.levels.iter().filter(move |level| level.source == *source && !level.is_ignored).filter(is_believed)
    }

    /// Without the focus, Windows gives a pad's axes as raw zeros. On some pads that reads as both sticks in a corner.
    fn is_blind(&self, pad: Option<PadId>) -> bool {
        let is_cornered = |stick: Source| {
            self.levels.iter().any(|level| level.pad == pad && level.source == stick && level.is_in_a_corner())
        };
        self.is_unfocused && is_cornered(Source::LeftStick) && is_cornered(Source::RightStick)
    }

    /// Of several gamepads, the one pushed furthest counts.
    pub fn level(&self, source: &Source) -> Vec2 {
        let values = self.levels_of(source).map(|level| level.value);
        values.max_by(|a, b| a.norm().total_cmp(&b.norm())).unwrap_or_default()
    }

    pub fn is_down(&self, source: &Source) -> bool {
        self.levels_of(source).any(|level| level.is_down)
    }

    /// Whether it went down since the last tick, even if it is already up again.
    pub fn was_tapped(&self, source: &Source) -> bool {
        self.taps.iter().any(|tap| tap.source == *source && !self.is_blind(tap.pad))
    }

    /// Forgets the taps and the motion. What is held stays held.
    pub fn end_tick(&mut self) {
        self.taps.clear();
        self.mouse_motion = Vec2::zeros();
        self.wheel = 0.0;
    }
}

/// Whether it has a travel, and is not just on or off.
fn is_axis(source: &Source) -> bool {
    matches!(
        source,
        Source::LeftStick | Source::RightStick | Source::Pad(PadButton::LeftTrigger | PadButton::RightTrigger)
    )
}
