//! Player controllers and cameras for the Fyrox game engine, as scripts that designers set up in
//! the editor.
//!
//! Add it to a game's executor before it runs:
//!
//! ```no_run
//! # let mut executor = fyrox::engine::executor::Executor::new(None);
//! fyrox_tether::Tether::new().install(&mut executor);
//! ```
//!
//! - [`scripts`] lists what designers attach to nodes.
//! - [`Director`] is what game code calls: possess, switch, teleport, read intent.
//! - [`Link`] is how a game's plugin gets one, and has the calls for saving, menus and bindings.
//! - [`Event`] is what game code hears.
//! - [`MovementMode`], [`Ability`], [`CameraMode`], [`CameraExtension`] and [`Brain`] are how a game adds its own.
//! - [`Simulation`] plays a level with no window, for tests.

#![warn(missing_docs)]
// Scenes, files and devices must never be able to make a game panic.
#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::panic))]

// The layers, lowest first. Each imports only from those before it: see `docs/architecture.md`.
mod math;
mod nav;

mod base;

#[allow(missing_docs, reason = "most of it is public only through `internal`")]
mod animation;
pub mod input;
mod physics;

mod world;

mod movement;

mod camera;

mod brain;

#[allow(missing_docs, reason = "public only through `internal`")]
mod registry;

mod runtime;

mod director;

#[allow(missing_docs, reason = "public only through `internal`")]
mod files;
#[allow(missing_docs, reason = "public only through `internal`")]
mod hud;
#[allow(missing_docs, reason = "public only through `internal`")]
mod inspect;

mod builtin;
#[cfg(feature = "command-line")]
mod command_line;
#[allow(missing_docs, reason = "public only through `internal`")]
mod engine;
mod frame;
#[doc(hidden)]
pub mod internal;
mod link;
mod next_scene;
#[allow(missing_docs, reason = "public only through `internal`")]
mod playtest;
mod plugin;
mod screen;
mod session;
mod simulation;

/// The manual's examples are compiled with the tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/recipes.md")]
struct Recipes;

#[cfg(doctest)]
#[doc = include_str!("../../docs/directing.md")]
struct Directing;

pub use animation::Clip;
pub use base::{
    Button, Direction, Easing, Event, FileError, Foot, Footing, Gait, Intent, MemoryFormat, NodeHandle, Problem,
    Severity, ShortName, Status,
};
pub use brain::{Brain, BrainContext, Journey, Pilot};
pub use builtin::scripts;
pub use camera::{CameraContext, CameraExtension, CameraMode, CameraPose, CameraStage, Correction, ExtensionContext};
#[cfg(feature = "command-line")]
pub use command_line::CommandLine;
pub use director::{ActorSnapshot, CameraSnapshot, Director, Snapshot, Switch};
pub use link::{Link, PendingSave};
pub use math::{Frame, Pose, Quat, Turn, Vec2, Vec3};
pub use movement::{
    Ability, AbilityContext, Drive, Focus, MoveContext, MovementMode, PlayerPreset, Precedence, Walker,
};
pub use physics::Hit;
pub use plugin::Tether;
pub use runtime::{Control, Crosshair};
pub use simulation::{Simulation, SimulationBuilder};
pub use world::{Body, Ink, NodeTracker, Sketch, World};
