//! Brains, one a file, and the steering that they share. A brain only writes an `Intent`.

// Brains. `builtin.rs` registers each one.
pub(crate) mod aim_at;
pub(crate) mod follow;
pub(crate) mod move_to;
pub(crate) mod patrol;
pub(crate) mod player;
pub(crate) mod timed;

// What they share.
mod context;
mod level_leg;
mod path;
mod pilot;
mod sticks;
mod trip;

pub(crate) use context::AnyBrain;
pub use context::{Brain, BrainContext};
pub use pilot::{Journey, Pilot};
pub(crate) use trip::Trip;

const NO_TARGET: &str = "has no `target`, or it was deleted, so the actor waits. Set it to a node.";
