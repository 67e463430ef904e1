//! Movement modes, one a file, what they share, and the abilities that amend them.

// Modes. `builtin.rs` registers each one.
pub(crate) mod chase_orbit;
mod flight;
pub(crate) mod free;
pub(crate) mod grounded;
pub(crate) mod object_orbit;
pub(crate) mod planar;
pub(crate) mod rail_orbit;
pub(crate) mod target_lock;
pub(crate) mod turret;

pub(crate) mod ability;

// What they share.
mod circling;
mod ground;
mod mode;
mod preset;

pub use ability::{Ability, AbilityContext, Precedence, Walker};
pub(crate) use ability::{Amendment, AnyAbility, Current, JumpTimers, LiftOff, MotorReport, Requests};
pub(crate) use ground::Tuning;
pub(crate) use mode::{AnyMovement, ControlScheme, FocusKind, Handling, Station, Upsets};
pub use mode::{Drive, Focus, MoveContext, MovementMode};
pub use preset::{PlayerPreset, PresetBody, PresetParts, PresetTarget};

/// Of the walker that the defaults suit, in metres.
pub const USUAL_HEIGHT: f32 = 1.8;

/// The acceleration that reaches `speed` in `time`.
fn rate_of(speed: f32, time: f32) -> f32 {
    /// In metres a second, so that a mode with no top speed can still brake.
    const LEAST_SPEED: f32 = 0.1;
    /// In seconds, so that a time of zero does not divide by it.
    const LEAST_TIME: f32 = 1e-3;

    speed.max(LEAST_SPEED) / time.max(LEAST_TIME)
}
