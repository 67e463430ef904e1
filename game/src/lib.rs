//! Player controllers and cameras for the Fyrox game engine, as scripts that designers set up in
//! the editor.
//!
//! Add it to a game's executor with one line:
//!
//! ```no_run
//! # let mut executor = fyrox::engine::executor::Executor::new(None);
//! fyrox_tether::Tether::new().install(&mut executor);
//! ```
//!
//! - [`scripts`] lists what designers attach to nodes.
//! - [`Director`] is what game code calls: possess, switch, teleport, read intent.
//! - [`Event`] is what game code hears.
//! - [`MovementMode`], [`CameraMode`] and [`Brain`] are how a game adds its own.
//! - [`Simulation`] plays a level with no window, for tests.

#![warn(missing_docs)]

mod animation;
mod camera;
mod control;
mod director;
mod event;
mod import;
pub mod input;
mod math;
mod memory;
mod movement;
mod physics;
mod plugin;
mod problem;
mod registry;
mod screen;
mod script;
mod simulation;
#[doc(hidden)]
pub mod tools;
mod world;

pub use camera::{CameraContext, CameraMode, CameraPose, Easing};
pub use control::{Brain, BrainContext, Button, Direction, Gait, Intent, Journey, Pilot, Status};
pub use director::{ActorSnapshot, CameraSnapshot, Director, Snapshot, Switch};
pub use event::Event;
pub use math::{Frame, Pose, Quat, Turn, Vec2, Vec3};
pub use movement::{Body, Drive, Focus, MoveContext, MovementMode};
pub use physics::Hit;
pub use plugin::Tether;
pub use problem::{FileError, Problem, Severity};
pub(crate) use scripts::{Actor, AnimationDriver, CameraRig, Controller, Cutscene, Fadeable};
pub use simulation::Simulation;
pub use tools::sketch::{Ink, Sketch};
pub use world::World;

/// A node of a scene.
pub type NodeHandle = fyrox::core::pool::Handle<fyrox::scene::node::Node>;

/// The scripts that designers attach to nodes, and the choices that they offer.
///
/// Each field is one inspector setting. Make one with `default()`, then assign:
///
/// ```
/// let mut walk = fyrox_tether::scripts::Grounded::default();
/// *walk.jump_height = 2.0;
/// ```
pub mod scripts {
    pub use crate::{
        animation::AnimationDriver,
        camera::{
            CameraRig, ChaseHalfOrbit, Fadeable, FreeOrbit, FreeRail, GroundedFreeLook, GroundedTargetLock, HardOffset,
            ObjectHalfOrbit, PlanarCamera, Stationary, TurretCamera,
        },
        control::{
            Actor, AimAt, Comfort, Controller, Cutscene, Follow, MoveTo, Patrol, PlayerBrain, Start, Step, Timed,
        },
        movement::{
            ChaseOrbit, Facing, Free, Grounded, ObjectOrbit, Planar, PlanarView, RailOrbit, Steering, TargetLock,
            Turret,
        },
        world::{AtEnd, Caption, GravityField, LockTarget, Pull, Rail, RailFollower, Shape, Zone},
    };
}
