//! Fyrox reads a body's rotation back from its matrix by an iteration that starts at "no
//! rotation". At a half turn that iteration stalls, and the body snaps tens of degrees off. So it
//! does at about one in 6,000 other orientations, from which the iteration strays on to a half turn.
//!
//! Half turns are avoided beforehand, by steering and placing bodies a hair to one side of them.
//! The other orientations are repaired afterward: a body that has turned otherwise than its spin
//! says is put where that spin would have taken it.

use super::{placement::under, pose_of, rigid_body};
use crate::{
    base::NodeHandle,
    math::{rotation_by, Frame, Pose, Quat, Vec3, Vec3Ext},
};
use fyrox::{
    core::algebra::{Matrix4, Quaternion},
    graph::SceneGraph,
    scene::{graph::Graph, rigidbody::RigidBodyType},
};

/// The least cosine of half the angle that survives. It is 0.06° short of a half turn.
const CLEARANCE: f32 = 5e-4;
/// The length of Fyrox's iteration.
const ITERATIONS: usize = 16;
/// The least error that matters, in radians.
const MISREAD: f32 = 3e-4;
/// The angles by which a repaired rotation is moved on until Fyrox can read it, in radians. The least is tried first.
const NUDGES: [f32; 4] = [0.0, 1e-5, 1e-4, 1e-3];

fn clear_of_half_turn(rotation: Quat) -> Quat {
    if rotation.w.abs() >= CLEARANCE {
        return rotation;
    }
    Quat::new_normalize(Quaternion::from_parts(CLEARANCE.copysign(rotation.w), rotation.imag()))
}

/// The nearest world orientation that is no half turn, in the world or relative to the parent.
pub(super) fn avoid_half_turn(graph: &Graph, body: NodeHandle, frame: Frame) -> Frame {
    let parent = graph.try_get_node(body).ok().and_then(|body| pose_of(graph, body.parent()));
    avoid_half_turn_under(parent.unwrap_or_default().frame, frame)
}

/// The same, given the parent's world orientation.
pub(super) fn avoid_half_turn_under(parent: Frame, frame: Frame) -> Frame {
    let local = parent.0.inverse() * frame.0;
    let safe = if local.w.abs() < CLEARANCE { parent.0 * clear_of_half_turn(local) } else { frame.0 };
    Frame(clear_of_half_turn(safe))
}

/// Runs Fyrox's iteration, to see whether it would get this rotation right.
fn is_readable(rotation: Quat) -> bool {
    let matrix = rotation.to_rotation_matrix();
    let read = Quat::from_matrix_eps(matrix.matrix(), f32::EPSILON, ITERATIONS, Quat::identity());
    Frame(read).error_to(Frame(rotation)).norm() < MISREAD
}

/// Straight after a step, puts right an actor that `is_driven` by its mode, or a spinning platform whose rotation was misread.
/// Loose props are left alone: a collision turns them otherwise than their last spin says.
pub(crate) fn repair_step(graph: &mut Graph, node: NodeHandle, is_driven: bool, dt: f32) {
    if let Some(rotation) = repaired_rotation(graph, node, is_driven, dt) {
        graph[node].set_rotation(rotation);
    }
}

/// The local rotation that a body should have, if the one that it has was misread.
fn repaired_rotation(graph: &Graph, node: NodeHandle, is_driven: bool, dt: f32) -> Option<Quat> {
    let body = rigid_body(graph, node).filter(|body| body.is_globally_enabled())?;
    let spin = body.ang_vel();
    let is_steered = match body.body_type() {
        RigidBodyType::KinematicVelocityBased => spin != Vec3::zeros(),
        RigidBodyType::Dynamic => is_driven,
        RigidBodyType::Static | RigidBodyType::KinematicPositionBased => false,
    };
    if !is_steered {
        return None;
    }
    // Global transforms are still those that the step began with.
    let parent = graph.try_get_node(body.parent()).ok()?.global_transform();
    let before = body.global_transform();
    let after = under(&parent, body.local_transform().matrix());
    if has_only_spun(&before, &after, spin, dt) {
        return None;
    }

    let into_parent = Pose::from_matrix(&parent).frame.0.inverse();
    let expected = Pose::from_matrix(&before).frame.rotated(rotation_by(spin * dt));
    let difference = into_parent * expected.0 * body.local_transform().rotation().inverse();
    let error_angle = difference.imag().norm() * 2.0;
    let is_misread = error_angle > MISREAD && expected.is_sane();
    is_misread.then(|| into_parent * nearest_readable(expected.0, spin))
}

/// A cheap test that clears nearly every body: whether its up and its forward have moved as `spin` says.
fn has_only_spun(before: &Matrix4<f32>, after: &Matrix4<f32>, spin: Vec3, dt: f32) -> bool {
    let has_followed_spin = |column: usize| {
        let from = before.column(column).xyz();
        let to = after.column(column).xyz();
        let unexplained = to - from - spin.cross(&(from + to)) * (dt / 2.0);
        unexplained.norm_squared() < MISREAD * MISREAD / 2.0
    };
    has_followed_spin(1) && has_followed_spin(2)
}

/// A rotation close by that Fyrox will not misread in its turn.
fn nearest_readable(rotation: Quat, spin: Vec3) -> Quat {
    // Onward, because a slow spin that was held short of a half turn would never get through.
    let onward = spin.direction().unwrap_or_default();
    let nudged = NUDGES.map(|angle| rotation_by(onward * angle) * rotation);
    nudged.into_iter().find(|&candidate| is_readable(candidate)).unwrap_or_else(|| clear_of_half_turn(rotation))
}

/// The same, for a body that is placed in every tick.
pub(super) fn readable(frame: Frame) -> Frame {
    Frame(nearest_readable(frame.0, Vec3::repeat(1.0)))
}

/// Nudges a body that was placed at a half turn, before the physics reads it.
pub(crate) fn repair_half_turn(graph: &mut Graph, node: NodeHandle) {
    let Some(pose) = rigid_body(graph, node).and_then(|_| pose_of(graph, node)) else {
        return;
    };
    let safe = avoid_half_turn(graph, node, pose.frame);
    if safe != pose.frame {
        let local = **graph[node].local_transform().rotation();
        graph[node].set_rotation(local * pose.frame.0.inverse() * safe.0);
    }
    // Without this, a body made in the tick in which another was removed starts at the origin.
    graph.update_hierarchical_data_for_descendants(node);
}
