//! What levels are furnished with: zones, gravity fields, rails, lock targets and captions.

mod caption;
mod chart;
mod gravity;
mod lock_target;
mod rail;
mod rail_follower;
mod view;
mod volume;
mod zone;

pub use caption::Caption;
pub(crate) use gravity::Gravity;
pub use gravity::{GravityField, Pull};
pub use lock_target::LockTarget;
pub use rail::Rail;
pub(crate) use rail::{Rails, Track};
pub(crate) use rail_follower::Progress;
pub use rail_follower::{AtEnd, RailFollower};
pub(crate) use view::Surroundings;
pub use view::World;
pub use volume::Shape;
pub(crate) use volume::{Bounds, Volume};
pub use zone::Zone;
pub(crate) use zone::{Imposed, Occupancy, Presence, Zones};
