//! The only place that queries or pushes Fyrox's physics. Its workarounds live here.

mod body_fault;
mod character_body;
mod contacts;
mod mass;
mod moving_base;
mod placement;
mod platforms;
mod prop;
mod query;
mod read_back;
mod tracked_body;

pub(crate) use body_fault::body_fault;
pub(crate) use character_body::{CharacterBody, Hull, Stance};
pub(crate) use contacts::{contacts_of, Contact, Contacts};
pub(crate) use mass::sanitize;
pub(crate) use moving_base::MovingBase;
pub(crate) use placement::{carry, pose_of, pose_within, position_of, teleport};
pub(crate) use platforms::{is_rolling, Looseness, PlatformMotion, Platforms};
pub(crate) use prop::{Load, Prop};
pub(crate) use query::{capsule_cast, raycast, sphere_cast, sphere_cast_or_overlap, Filter, Groups, Meets};
pub use query::{casts, Hit};
pub(crate) use read_back::{repair_half_turn, repair_step};

use crate::{
    base::NodeHandle,
    math::{is_sane, Vec3},
};
use fyrox::{
    core::algebra::Vector2,
    graph::SceneGraph,
    scene::{
        graph::{Graph, GraphUpdateSwitches},
        rigidbody::RigidBody,
    },
};

/// Fyrox makes a body in one step and its colliders in that step or the next. Until then its
/// mass is wrong, queries miss it, and impulses pile up.
const STEPS_TO_APPEAR: u8 = 2;

/// A shape that reaches this far from its middle is a mistake, in metres.
const LARGEST_SHAPE: f32 = 1e4;

/// Brings a new scene's bodies into the physics without letting time pass.
pub(crate) fn wake_scene(graph: &mut Graph) {
    for _ in 0..STEPS_TO_APPEAR {
        let switches = GraphUpdateSwitches { physics_dt: false, ..Default::default() };
        graph.update(Vector2::repeat(1.0), 0.0, switches);
    }
}

/// The scene's own gravity, or none if that is unusable.
pub(crate) fn scene_gravity(graph: &Graph) -> Vec3 {
    let gravity = *graph.physics.gravity;
    if is_sane(gravity) {
        gravity
    } else {
        Vec3::zeros()
    }
}

pub(crate) fn rigid_body(graph: &Graph, node: NodeHandle) -> Option<&RigidBody> {
    graph.try_get_node(node).ok()?.cast()
}

fn rigid_body_mut(graph: &mut Graph, node: NodeHandle) -> Option<&mut RigidBody> {
    graph.try_get_node_mut(node).ok()?.cast_mut()
}
