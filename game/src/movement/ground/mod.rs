//! The ground motor: the character controller that `Grounded`, `TargetLock` and side-on `Planar` share.
//!
//! Start with `motor.rs`, which explains the method and lists the steps of a tick.

mod abilities;
mod air;
mod bounce;
mod crush;
mod edge;
mod gait;
mod jump;
mod knockback;
mod motor;
mod one_way;
mod orbiting;
mod platform;
mod posture;
mod probe;
mod sensors;
mod shaped;
mod skate;
mod slope;
mod steps;
mod support;
mod tick;
pub(super) mod tuning;
mod walk;

pub use motor::Motor;
pub(super) use tick::{HeadingRequest, MoveRequest};
pub(super) use tuning::ground_script;
pub(crate) use tuning::Tuning;
