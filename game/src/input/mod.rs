//! From keyboards, mice, gamepads and recordings to intent.

mod bindings;
mod devices;
#[cfg(feature = "gamepad")]
mod gamepads;
mod window;

pub use bindings::{Action, Binding, MouseButton, PadButton, Push, Source};
pub use devices::{DeviceEvent, GamepadSource, PadId, Stick};
pub(crate) use devices::{DeviceKind, Devices, PRESSED};
#[cfg(feature = "gamepad")]
pub(crate) use gamepads::Gamepads;
pub(crate) use window::WindowInput;

use crate::base::Intent;

/// Where the player's intent comes from in one tick.
#[derive(Clone, Copy)]
pub(crate) enum PlayerInput<'a> {
    Devices(&'a Devices),
    /// Stands in for the devices, after dead zones and bindings.
    Given(&'a Intent),
}
