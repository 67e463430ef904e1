//! What the tests and the benchmarks share: a stage to play on, and a project to write files in.

pub mod art;
mod course;
pub mod defaults;
pub mod every_script;
pub mod heap;
mod hook;
mod measure;
mod patience;
mod platform;
mod project;
pub mod rigs;
mod scenery;
mod seeds;
mod setting;
mod stage;

pub use course::Course;
pub use fyrox::{
    graph::SceneGraph,
    rand::{rngs::StdRng, Rng, SeedableRng},
    scene::{collider::ColliderShape, rigidbody::RigidBodyType},
};
pub use fyrox_tether::{scripts::*, *};
pub use fyrox_tether_kit::{self as kit, v, Build, CameraKind, MovementKind};
pub use measure::*;
pub use patience::Patience;
pub use platform::{Mover, Platform, STEADY_DECKS};
pub use project::{save, Project};
pub use scenery::{height_field, mesh_collider, mesh_ground, navmesh_of_cells, Slab};
pub use seeds::seeds;
pub use setting::Setting;
pub use stage::{Moment, Stage, SCREEN};
