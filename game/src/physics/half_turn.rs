//! Fyrox reads a body's rotation back from its matrix by an iteration that starts at "no
//! rotation". At a half turn that iteration stalls, and the body snaps tens of degrees off.

use super::{pose_of, rigid_body};
use crate::{math::*, NodeHandle};
use fyrox::{
    core::algebra::Quaternion,
    graph::SceneGraph,
    scene::{graph::Graph, rigidbody::RigidBodyType},
};

/// The least cosine of half the angle that survives. It is 0.06° short of a half turn.
const CLEARANCE: f32 = 5e-4;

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

/// Puts right a body that the physics has just spun from `before` on to a half turn.
pub(crate) fn repair_spin(graph: &mut Graph, node: NodeHandle, before: Frame, dt: f32) -> Option<()> {
    let body = rigid_body(graph, node).filter(|it| it.body_type() != RigidBodyType::KinematicPositionBased)?;
    let axis = body.ang_vel().direction().filter(|_| !body.is_sleeping())?;
    let reached = before.rotated(Quat::from_scaled_axis(body.ang_vel() * dt));
    let safe = Some(avoid(graph, node, reached)).filter(|safe| *safe != reached)?;
    // Held short of the half turn, a slow spin would never get through it.
    let past = reached.rotated(rotation(axis, 4.0 * CLEARANCE));
    let goal = if avoid(graph, node, past) == past { past } else { safe };
    let parent = pose_of(graph, graph[node].parent())?.frame;
    graph[node].set_rotation(parent.0.inverse() * goal.0);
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
