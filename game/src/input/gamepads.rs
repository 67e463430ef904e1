//! Real gamepads, through gilrs.

use super::{DeviceEvent, GamepadSource, PadButton, PadId, Stick};
use crate::math::Vec2;
use fyrox::core::log::Log;
use gilrs::{ev::filter::axis_dpad_to_button, Axis, Button, EventType, Filter, Gilrs, GilrsBuilder};

pub(crate) struct Gamepads(Gilrs);

impl Gamepads {
    /// A machine without gamepad support is normal, so that is only noted.
    pub fn open() -> Option<Self> {
        // The default filters have a dead zone of their own, which would stack on ours.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        gilrs.inspect_err(|error| Log::info(format!("Playing without gamepads: {error}"))).ok().map(Self)
    }
}

impl GamepadSource for Gamepads {
    fn poll(&mut self) -> Option<DeviceEvent> {
        loop {
            let event = self.0.next_event().filter_ev(&axis_dpad_to_button, &mut self.0)?;
            self.0.update(&event);
            let pad = self.0.gamepad(event.id);
            if let Some(event) = translate(PadId(event.id.into()), event.event, |axis| pad.value(axis)) {
                return Some(event);
            }
        }
    }
}

fn translate(pad: PadId, event: EventType, value: impl Fn(Axis) -> f32) -> Option<DeviceEvent> {
    let stick = |stick, x, y| DeviceEvent::PadStick(pad, stick, Vec2::new(value(x), value(y)));
    Some(match event {
        EventType::ButtonChanged(button, depth, _) => DeviceEvent::PadButton(pad, by_place(button)?, depth),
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

fn by_place(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::FaceBottom,
        Button::East => PadButton::FaceRight,
        Button::West => PadButton::FaceLeft,
        Button::North => PadButton::FaceTop,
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
