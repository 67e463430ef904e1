//! Reading and writing where nodes are.

use super::{read_back, rigid_body, rigid_body_mut, Motion};
use crate::{
    base::NodeHandle,
    math::{Frame, Pose, Vec3},
};
use fyrox::{
    core::algebra::{Isometry3, Matrix4},
    graph::SceneGraph,
    scene::{graph::Graph, rigidbody::RigidBodyType},
};

/// A child's matrix in its parent's space. Most parents only group things, and are not worth a product.
pub(super) fn under(parent: &Matrix4<f32>, child: Matrix4<f32>) -> Matrix4<f32> {
    if parent.data == Matrix4::identity().data {
        child
    } else {
        parent * child
    }
}

/// Built from local transforms, because a body's global transform is one step stale.
pub(crate) fn matrix_within(graph: &Graph, node: NodeHandle, ancestor: NodeHandle) -> Option<Matrix4<f32>> {
    if node == ancestor {
        return Some(Matrix4::identity());
    }
    let mut node = graph.try_get_node(node).ok()?;
    let mut matrix = node.local_transform().matrix();
    while node.parent() != ancestor {
        node = graph.try_get_node(node.parent()).ok()?;
        matrix = under(&node.local_transform().matrix(), matrix);
    }
    Some(matrix)
}

/// A node's pose relative to one of its ancestors.
pub(crate) fn pose_within(graph: &Graph, node: NodeHandle, ancestor: NodeHandle) -> Option<Pose> {
    Some(Pose::from_matrix(&matrix_within(graph, node, ancestor)?)).filter(Pose::is_sane)
}

/// A node's present pose in the world.
pub(crate) fn pose_of(graph: &Graph, node: NodeHandle) -> Option<Pose> {
    // No node would count as its own ancestor, and so seem to be at the origin.
    if node.is_none() {
        return None;
    }
    pose_within(graph, node, NodeHandle::NONE)
}

/// A node's present position in the world, without the cost of finding its rotation.
pub(crate) fn position_of(graph: &Graph, node: NodeHandle) -> Option<Vec3> {
    Some(matrix_within(graph, node, NodeHandle::NONE)?.column(3).xyz())
}

/// The local pose that puts a node at a world pose.
fn local_pose_for(graph: &Graph, node: NodeHandle, pose: Pose) -> Option<Pose> {
    let parent = matrix_within(graph, graph.try_get_node(node).ok()?.parent(), NodeHandle::NONE)?;
    Some(Pose::from_matrix(&(parent.try_inverse()? * pose.matrix()))).filter(Pose::is_sane)
}

fn place(graph: &mut Graph, node: NodeHandle, pose: Pose) {
    if let Some(local) = local_pose_for(graph, node, pose) {
        set_local_pose(graph, node, local);
    }
}

/// In its parent's space.
pub(crate) fn local_pose(graph: &Graph, node: NodeHandle) -> Pose {
    let transform = graph[node].local_transform();
    Pose::new(**transform.position(), Frame(**transform.rotation()))
}

pub(crate) fn set_local_pose(graph: &mut Graph, node: NodeHandle, pose: Pose) {
    graph[node].local_transform_mut().set_position(pose.position).set_rotation(pose.frame.0);
}

/// Where the step that has just been taken left a body. Fyrox writes that relative to where its parent was before.
pub(crate) fn stepped_pose(graph: &Graph, node: NodeHandle) -> Option<Pose> {
    let body = rigid_body(graph, node).filter(|body| body.is_globally_enabled())?;
    let parent = graph.try_get_node(body.parent()).ok()?.global_transform();
    Some(Pose::from_matrix(&(parent * body.local_transform().matrix()))).filter(Pose::is_sane)
}

/// Makes a node's local transform say where it is, now that the step has moved its parent. Global transforms stay
/// those that the step began with.
pub(crate) fn put_after_step(graph: &mut Graph, node: NodeHandle, pose: Pose) {
    let frame = read_back::readable(read_back::avoid_half_turn(graph, node, pose.frame));
    place(graph, node, Pose::new(pose.position, frame));
}

/// Puts a body somewhere else, moving as it was.
pub(crate) fn put(graph: &mut Graph, node: NodeHandle, pose: Pose) {
    place(graph, node, pose);
    read_back::repair_half_turn(graph, node);
}

/// Puts a body somewhere else, at rest.
pub(crate) fn teleport(graph: &mut Graph, node: NodeHandle, pose: Pose) {
    put(graph, node, pose);
    set_motion(graph, node, Motion::default());
}

pub(crate) fn motion_of(graph: &Graph, node: NodeHandle) -> Option<Motion> {
    rigid_body(graph, node).map(|body| Motion { velocity: body.lin_vel(), spin: body.ang_vel() })
}

/// For the game's own commands. Modes move a body only by impulses.
pub(crate) fn set_motion(graph: &mut Graph, node: NodeHandle, motion: Motion) {
    if let Some(body) = rigid_body_mut(graph, node) {
        body.set_lin_vel(motion.velocity);
        body.set_ang_vel(motion.spin);
    }
}

/// For what an orbiter passes on, which is the same at any mass.
pub(crate) fn add_velocity(graph: &mut Graph, node: NodeHandle, change: Vec3) {
    if let Some(body) = rigid_body_mut(graph, node) {
        body.set_lin_vel(body.lin_vel() + change);
    }
}

/// Moves any node to a pose. A body gets there by the coming step, so that it pushes and carries.
pub(crate) fn carry(graph: &mut Graph, node: NodeHandle, pose: Pose) {
    if rigid_body(graph, node).is_none() {
        place(graph, node, pose);
        return;
    }
    let frame = read_back::avoid_half_turn(graph, node, pose.frame);
    if !pose.is_sane() {
        return;
    }
    let Some(body) = rigid_body_mut(graph, node) else { return };
    if body.body_type() != RigidBodyType::KinematicPositionBased {
        body.set_body_type(RigidBodyType::KinematicPositionBased);
    }
    body.set_next_kinematic_position(Isometry3::from_parts(pose.position.into(), frame.0));
}
