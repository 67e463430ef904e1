//! Movement modes, one a file, and what they share.

mod body;
mod chase_orbit;
mod circling;
mod free;
mod ground;
mod grounded;
mod mode;
mod object_orbit;
mod planar;
mod rail_orbit;
mod target_lock;
mod turret;

pub use body::Body;
pub use chase_orbit::ChaseOrbit;
pub use free::Free;
pub use grounded::{Facing, Grounded, Steering};
pub(crate) use mode::{AnyMovement, Controls, FocusKind, Handling};
pub use mode::{Drive, Focus, MoveContext, MovementMode};
pub use object_orbit::ObjectOrbit;
pub use planar::{Planar, PlanarView};
pub use rail_orbit::RailOrbit;
pub use target_lock::TargetLock;
pub use turret::Turret;

/// The acceleration that reaches `speed` in `time`.
fn rate_of(speed: f32, time: f32) -> f32 {
    speed.max(0.1) / time.max(1e-3)
}
