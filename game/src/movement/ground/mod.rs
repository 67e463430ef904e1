//! The motor that `Grounded`, `TargetLock` and side-on `Planar` share.

mod air;
mod crush;
mod edge;
mod gait;
mod jump;
mod motor;
mod posture;
mod probe;
mod profile;
mod ride;
mod sensors;
mod shove;
mod slope;
mod support;
pub(super) mod tuning;
mod walk;

pub use motor::Motor;
pub(super) use motor::MoveRequest;
pub(super) use tuning::{ground_script, Tuning};
