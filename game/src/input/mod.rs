//! From keyboards, mice, gamepads and recordings to intent.

mod bindings;
mod devices;
#[cfg(feature = "gamepad")]
mod gamepads;
mod preferences;
mod router;
mod window;

pub use bindings::{Action, Binding, MouseButton, PadButton, Push, Source};
pub use devices::{DeviceEvent, GamepadSource, PadId, Stick};
pub(crate) use devices::{DeviceKind, Devices};
#[cfg(feature = "gamepad")]
pub(crate) use gamepads::Gamepads;
pub use preferences::BindError;
pub(crate) use preferences::{ComfortChanges, Preferences, Rebindings};
pub use router::InputOwner;
pub(crate) use router::InputRouter;
pub(crate) use window::{PointerWish, Screen};

use crate::base::Intent;

/// The devices, with the player's own changes to what they work.
#[derive(Clone, Copy)]
pub(crate) struct BoundDevices<'a> {
    pub devices: &'a Devices,
    pub rebindings: &'a Rebindings,
}

/// Where the player's intent comes from in one tick.
#[derive(Clone, Copy)]
pub(crate) enum PlayerInput<'a> {
    Devices(BoundDevices<'a>),
    /// Stands in for the devices, after dead zones and bindings.
    Given(&'a Intent),
}
