//! What modes and brains see: the `World`, an actor's `Body`, gizmo drawing and a level's fixtures.

mod body;
mod context;
mod fixture;
pub(crate) mod gravity;
pub(crate) mod lock_target;
mod node_tracker;
pub(crate) mod one_way;
mod problems;
pub(crate) mod rail;
pub(crate) mod rail_follower;
mod sketch;
pub(crate) mod surface;
pub(crate) mod volume;

pub use body::Body;
pub(crate) use context::SceneContext;
pub use context::World;
pub(crate) use fixture::Fixture;
pub(crate) use gravity::Gravity;
pub use gravity::GravityField;
pub use lock_target::LockTarget;
pub use node_tracker::NodeTracker;
pub use one_way::OneWay;
pub(crate) use problems::Problems;
pub use rail::Rail;
pub(crate) use rail::{Rails, Track};
pub use rail_follower::RailFollower;
pub(crate) use rail_follower::RailProgress;
pub(crate) use sketch::HandlePath;
pub use sketch::{BoxFace, DragHandle, Drawing, Ink, Line, Sketch};
pub use surface::Surface;
pub(crate) use surface::Underfoot;
pub use volume::Shape;
pub(crate) use volume::{Bounds, Volume};
