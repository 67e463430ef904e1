//! The only place that queries or pushes Fyrox's physics. Its workarounds live here.

mod body_fault;
mod character_body;
mod contacts;
mod hull;
mod late_launch;
mod mass;
mod mesh_collider;
mod moving_base;
mod nearest;
mod noise;
mod one_way;
mod parts;
mod placement;
mod platforms;
mod prop;
mod query;
mod read_back;
mod settings;
mod tick_lengths;
mod tracked_body;

pub(crate) use body_fault::{body_fault, is_scaled};
pub(crate) use character_body::{CharacterBody, Motion, Push};
pub(crate) use contacts::{contacts_of, Contact, Contacts};
pub(crate) use hull::{Hull, Stance};
pub(crate) use late_launch::{is_launch, LateLaunches};
pub(crate) use mass::sanitize;
pub use mesh_collider::meshes_of;
pub(crate) use mesh_collider::misplaces_meshes;
pub(crate) use moving_base::MovingBase;
pub(crate) use nearest::{nearest_body, BodyShape, NearestSurface};
pub(crate) use one_way::{cast_for_floor, is_one_way, make_one_way, make_two_way, pass_one_ways};
pub(crate) use parts::{is_part_of, keep_apart, make_passable, owner_of, rejoin};
pub(crate) use placement::{
    add_velocity, carry, local_pose, matrix_within, motion_of, pose_of, pose_within, position_of, put, put_after_step,
    set_local_pose, set_motion, stepped_pose, teleport,
};
pub(crate) use platforms::{is_rolling, Looseness, PlatformMotion, Platforms};
pub(crate) use prop::{force_lead, Load, Prop, Rest};
pub(crate) use query::{
    capsule_cast, capsule_overlap, is_met, raycast, sphere_cast, sphere_cast_or_overlap, Filter, Groups, Meets, NO_WAY,
};
pub use query::{casts, Hit};
pub(crate) use read_back::{repair_half_turn, repair_step};
pub(crate) use settings::{give_back_settings, stop_locked_spin};
pub(crate) use tracked_body::TrackedBody;

use crate::{
    base::NodeHandle,
    math::{is_sane, Vec3},
};
use fyrox::{
    core::algebra::Vector2,
    graph::SceneGraph,
    scene::{
        graph::{Graph, GraphUpdateSwitches},
        rigidbody::{RigidBody, RigidBodyType},
    },
};

/// Fyrox makes a body in one step and its colliders in that step or the next. Until then its
/// mass is wrong, queries miss it, and impulses pile up.
const STEPS_TO_APPEAR: u8 = 2;

/// A shape that reaches this far from its middle is a mistake, in metres.
const LARGEST_SHAPE: f32 = 1e4;

/// Brings a new scene's bodies into the physics without letting time pass.
pub(crate) fn wake_scene(graph: &mut Graph) {
    // A scene may begin paused.
    let is_enabled = graph.physics.enabled.set_value_silent(true);
    for _ in 0..STEPS_TO_APPEAR {
        let switches = GraphUpdateSwitches { physics_dt: false, ..Default::default() };
        graph.update(Vector2::repeat(1.0), 0.0, switches);
    }
    graph.physics.enabled.set_value_silent(is_enabled);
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

pub(crate) fn is_dynamic(graph: &Graph, node: NodeHandle) -> bool {
    rigid_body(graph, node).is_some_and(|body| body.body_type() == RigidBodyType::Dynamic)
}

pub(crate) fn rigid_body(graph: &Graph, node: NodeHandle) -> Option<&RigidBody> {
    graph.try_get_node(node).ok()?.cast()
}

fn rigid_body_mut(graph: &mut Graph, node: NodeHandle) -> Option<&mut RigidBody> {
    graph.try_get_node_mut(node).ok()?.cast_mut()
}
