//! Real gamepads, through gilrs.

use super::{DeviceEvent, GamepadSource, PadButton, PadId, Stick};
use crate::math::Vec2;
use fyrox::core::log::Log;
use gilrs::{ev::filter::axis_dpad_to_button, Axis, Button, EventType, Filter, Gilrs, GilrsBuilder};

pub(crate) struct Gamepads {
    gilrs: Gilrs,
}

impl Gamepads {
    /// A machine without gamepad support is normal, so that is only noted.
    pub fn open() -> Option<Self> {
        // The default filters have a dead zone of their own, which would stack on ours.
        match GilrsBuilder::new().with_default_filters(false).build() {
            Ok(gilrs) => Some(Self { gilrs }),
            Err(error) => {
                Log::info(format!("Playing without gamepads: {error}"));
                None
            }
        }
    }
}

impl GamepadSource for Gamepads {
    fn poll(&mut self) -> Option<DeviceEvent> {
        loop {
            // Some pads report their D-pad as two axes, and bindings know it only as buttons.
            let event = self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs)?;
            self.gilrs.update(&event);
            let pad = self.gilrs.gamepad(event.id);
            // Pedals and throttles are listed as gamepads too, and would hold a stick over.
            let is_gamepad = pad.button_code(Button::South).is_some() || event.event == EventType::Disconnected;
            if !is_gamepad {
                continue;
            }
            if let Some(event) = translate(PadId(event.id.into()), event.event, |axis| pad.value(axis)) {
                return Some(event);
            }
        }
    }
}

/// gilrs reports one axis at a time, so `axis_value` gives a stick's other one.
fn translate(pad: PadId, event: EventType, axis_value: impl Fn(Axis) -> f32) -> Option<DeviceEvent> {
    let stick = |stick, x, y| DeviceEvent::PadStick(pad, stick, Vec2::new(axis_value(x), axis_value(y)));
    Some(match event {
        EventType::ButtonChanged(button, depth, _) => DeviceEvent::PadButton(pad, translate_button(button)?, depth),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            stick(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            stick(Stick::Right, Axis::RightStickX, Axis::RightStickY)
        }
        EventType::Disconnected => DeviceEvent::PadLost(pad),
        _ => return None,
    })
}

fn translate_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::FaceBottom,
        Button::East => PadButton::FaceRight,
        Button::West => PadButton::FaceLeft,
        Button::North => PadButton::FaceTop,
        // To gilrs, a bumper is the first trigger on its side.
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStickClick,
        Button::RightThumb => PadButton::RightStickClick,
        Button::DPadUp => PadButton::DPadUp,
        Button::DPadDown => PadButton::DPadDown,
        Button::DPadLeft => PadButton::DPadLeft,
        Button::DPadRight => PadButton::DPadRight,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
