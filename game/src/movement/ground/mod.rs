//! The motor that `Grounded`, `TargetLock` and side-on `Planar` share.

mod air;
mod gait;
mod motor;
mod posture;
mod probe;
pub(super) mod tuning;
mod walk;

pub(super) use motor::Course;
pub use motor::Motor;
pub(super) use tuning::{ground_script, Tuning};
