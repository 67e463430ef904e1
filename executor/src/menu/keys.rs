//! What the keyboard, the wheel and a gamepad mean to a menu.

use fyrox::gui::message::KeyCode;
use fyrox_tether::input::{DeviceEvent, PadButton, Stick};

/// The stick takes a step as it passes this share of its travel.
const PUSHED: f32 = 0.6;
/// It must come back within this share before it takes another.
const CENTRED: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    /// Opens the menu, or goes back.
    Escape,
    /// Opens the menu, or closes it from any page.
    Start,
}

#[derive(Debug, Default)]
pub struct Keys {
    is_stick_pushed: bool,
}

impl Keys {
    pub fn translate(&mut self, event: &DeviceEvent) -> Option<Key> {
        match event {
            DeviceEvent::Key(code, true) => of_keyboard(*code),
            DeviceEvent::PadButton(_, button, depth) if *depth > PUSHED => of_pad(button),
            DeviceEvent::Wheel(notches) if *notches > 0.0 => Some(Key::Up),
            DeviceEvent::Wheel(notches) if *notches < 0.0 => Some(Key::Down),
            DeviceEvent::PadStick(_, Stick::Left, stick) => {
                let was_pushed = self.is_stick_pushed;
                self.is_stick_pushed = stick.norm() > if was_pushed { CENTRED } else { PUSHED };
                let key = match (stick.y.abs() > stick.x.abs(), stick.y > 0.0, stick.x > 0.0) {
                    (true, true, _) => Key::Up,
                    (true, false, _) => Key::Down,
                    (false, _, true) => Key::Right,
                    (false, _, false) => Key::Left,
                };
                (self.is_stick_pushed && !was_pushed).then_some(key)
            }
            _ => None,
        }
    }
}

fn of_keyboard(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::ArrowUp | KeyCode::KeyW => Key::Up,
        KeyCode::ArrowDown | KeyCode::KeyS => Key::Down,
        KeyCode::ArrowLeft | KeyCode::KeyA => Key::Left,
        KeyCode::ArrowRight | KeyCode::KeyD => Key::Right,
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => Key::Accept,
        KeyCode::Escape => Key::Escape,
        _ => return None,
    })
}

fn of_pad(button: &PadButton) -> Option<Key> {
    Some(match button {
        PadButton::DPadUp => Key::Up,
        PadButton::DPadDown => Key::Down,
        PadButton::DPadLeft => Key::Left,
        PadButton::DPadRight => Key::Right,
        PadButton::FaceBottom => Key::Accept,
        PadButton::FaceRight | PadButton::Select => Key::Back,
        PadButton::Start => Key::Start,
        _ => return None,
    })
}
