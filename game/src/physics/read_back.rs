//! Fyrox reads a body's rotation back from its matrix by an iteration that starts at "no
//! rotation". At a half turn that iteration stalls, and the body snaps tens of degrees off. So it
//! does at about one in 6,000 other orientations, from which the iteration strays on to a half turn.

use super::{pose_of, rigid_body};
use crate::{
    base::NodeHandle,
    math::{rotation_by, Frame, Pose, Quat, Vec3, Vec3Ext},
};
use fyrox::{
    core::algebra::Quaternion,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, rigidbody::RigidBodyType},
};

/// The least cosine of half the angle that survives. It is 0.06° short of a half turn.
const CLEARANCE: f32 = 5e-4;
/// The iteration's length.
const STEPS: usize = 16;
/// The least error that matters, in radians.
const MISREAD: f32 = 3e-4;

fn cleared(rotation: Quat) -> Quat {
    if rotation.w.abs() >= CLEARANCE {
        return rotation;
    }
    Quat::new_normalize(Quaternion::from_parts(CLEARANCE.copysign(rotation.w), rotation.imag()))
}

/// The nearest world orientation that is no half turn, in the world or relative to the parent.
pub(super) fn avoid(graph: &Graph, body: NodeHandle, frame: Frame) -> Frame {
    let parent = graph.try_get_node(body).ok().and_then(|body| pose_of(graph, body.parent()));
    avoid_under(parent.unwrap_or_default().frame, frame)
}

pub(super) fn avoid_under(parent: Frame, frame: Frame) -> Frame {
    let local = parent.0.inverse() * frame.0;
    let safe = if local.w.abs() < CLEARANCE { parent.0 * cleared(local) } else { frame.0 };
    Frame(cleared(safe))
}

fn survives(rotation: Quat) -> bool {
    let read = Quat::from_matrix_eps(rotation.to_rotation_matrix().matrix(), f32::EPSILON, STEPS, Quat::identity());
    Frame(read).error_to(Frame(rotation)).norm() < MISREAD
}

/// Straight after a step, puts right an actor or a spinning platform whose rotation was misread.
/// Loose props are left alone: a collision turns them otherwise than their last spin says.
pub(crate) fn repair_step(graph: &mut Graph, node: NodeHandle, is_actor: fn(&Node) -> bool, dt: f32) -> Option<()> {
    let body = rigid_body(graph, node).filter(|it| it.is_globally_enabled())?;
    let is_steered = match body.body_type() {
        RigidBodyType::KinematicVelocityBased => body.ang_vel() != Vec3::zeros(),
        RigidBodyType::Dynamic => is_actor(&graph[node]),
        RigidBodyType::Static | RigidBodyType::KinematicPositionBased => false,
    };
    // Global transforms are still those that the step began with.
    let parent = graph.try_get_node(body.parent()).ok().filter(|_| is_steered)?.global_transform();
    let (before, after) = (body.global_transform(), parent * body.local_transform().matrix());
    let has_only_spun = |axis: usize| {
        let [from, to] = [before, after].map(|matrix| matrix.column(axis).xyz());
        (to - from - body.ang_vel().cross(&(from + to)) * (dt / 2.0)).norm_squared() < MISREAD * MISREAD / 2.0
    };
    if has_only_spun(1) && has_only_spun(2) {
        return None;
    }
    let into_parent = Pose::from_matrix(&parent).frame.0.inverse();
    let reached = Pose::from_matrix(&before).frame.rotated(rotation_by(body.ang_vel() * dt));
    let error = (into_parent * reached.0 * body.local_transform().rotation().inverse()).imag().norm() * 2.0;
    if error > MISREAD && reached.is_sane() {
        // Onward, because a slow spin that was held short of a half turn would never get through.
        let onward = body.ang_vel().direction().unwrap_or_default();
        let nudged = [0.0, 1e-5, 1e-4, 1e-3].map(|angle| rotation_by(onward * angle) * reached.0);
        let safe = nudged.into_iter().find(|it| survives(*it)).unwrap_or_else(|| cleared(reached.0));
        graph[node].set_rotation(into_parent * safe);
    }
    Some(())
}

/// Nudges a body that was placed at a half turn, before the physics reads it.
pub(crate) fn repair_half_turn(graph: &mut Graph, node: NodeHandle) {
    let Some(pose) = rigid_body(graph, node).and_then(|_| pose_of(graph, node)) else {
        return;
    };
    let safe = avoid(graph, node, pose.frame);
    if safe != pose.frame {
        let local = **graph[node].local_transform().rotation();
        graph[node].set_rotation(local * pose.frame.0.inverse() * safe.0);
    }
    // Without this, a body made in the tick in which another was removed starts at the origin.
    graph.update_hierarchical_data_for_descendants(node);
}
