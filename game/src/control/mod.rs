//! Actors, controllers, possession and brains.

mod actor;
mod brain;
mod brains;
mod comfort;
mod controller;
mod cutscene;
mod held_frame;
mod intent;
mod pilot;
mod player;
pub(crate) mod possession;
mod way;

pub(crate) use actor::ActorState;
pub use actor::{Actor, Direction, Gait, Status};
pub(crate) use brain::AnyBrain;
pub use brain::{Brain, BrainContext};
pub use brains::{AimAt, Follow, MoveTo, Patrol, Timed};
pub use comfort::Comfort;
pub use controller::Controller;
pub(crate) use controller::{comfort, ControllerState};
pub(crate) use cutscene::Performance;
pub use cutscene::{Cutscene, Start, Step};
pub(crate) use intent::Axis;
pub use intent::{Button, Intent};
pub use pilot::{Journey, Pilot};
pub use player::PlayerBrain;
