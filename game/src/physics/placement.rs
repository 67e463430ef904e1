//! Reading and writing where nodes are.

use super::{read_back, rigid_body, rigid_body_mut, Motion};
use crate::{
    base::NodeHandle,
    math::{Pose, Vec3},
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
        graph[node].local_transform_mut().set_position(local.position).set_rotation(local.frame.0);
    }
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
