//! Drawing a mover a little way from where it is.
//!
//! A node is shifted by changing its local transform, updating the global ones under it, and putting
//! the local one straight back. So the shift lasts until the graph next updates, and no script or
//! animation ever meets it. Bodies and colliders are never shifted: that would teleport them.

use crate::{
    base::{NodeHandle, NodeMap, NodeSet},
    math::{Frame, Pose},
    physics,
    runtime::CameraRig,
};
use fyrox::{
    core::algebra::Matrix4,
    graph::SceneGraph,
    scene::{collider::Collider, graph::Graph, node::Node, pivot::Pivot, rigidbody::RigidBody, transform::Transform},
};

/// A body under a node that is being shifted, which is shifted back by as much.
pub(super) struct HeldBody {
    node: NodeHandle,
    transform: Transform,
}

pub(super) struct Shifter<'a> {
    pub graph: &'a mut Graph,
    /// The bodies that are drawn with the actor that carries them.
    pub parts: &'a NodeMap<NodeHandle>,
    /// The nodes with a script that Tether knows.
    pub scripted: &'a NodeSet,
    /// Empty between calls. It is kept so that a frame need not allocate.
    pub held: &'a mut Vec<HeldBody>,
}

fn is_physical(node: &Node) -> bool {
    node.cast::<RigidBody>().is_some() || node.cast::<Collider>().is_some()
}

impl Shifter<'_> {
    pub fn show_at(&mut self, mover: NodeHandle, pose: Pose) {
        let Ok(node) = self.graph.try_get_node(mover) else { return };
        let shift_from = |placed: &Matrix4<f32>| pose.matrix() * Pose::from_matrix(placed).inverse().matrix();
        if is_physical(node) {
            let shift = shift_from(&node.global_transform());
            self.shift_children(mover, &shift);
        } else if let Ok(parent) = self.graph.try_get_node(node.parent()) {
            // Its own global transform may still be shifted from the last frame.
            let shift = shift_from(&(parent.global_transform() * node.local_transform().matrix()));
            self.shift(mover, &shift);
        }
    }

    fn shift_children(&mut self, parent: NodeHandle, shift: &Matrix4<f32>) {
        for index in 0..self.graph[parent].children().len() {
            let child = self.graph[parent].children()[index];
            if !self.shows_nothing(child) {
                self.shift(child, shift);
            }
        }
    }

    /// Whether a node and all under it only hold settings, as a mode or a brain does.
    fn shows_nothing(&self, node: NodeHandle) -> bool {
        self.graph[node].cast::<Pivot>().is_some()
            && self.scripted.contains_key(&node)
            && self.graph[node].children().iter().all(|&child| self.shows_nothing(child))
    }

    /// Shifts all that is drawn of a node, in world space.
    fn shift(&mut self, node: NodeHandle, shift: &Matrix4<f32>) {
        if self.graph[node].has_script::<CameraRig>() {
            return;
        }
        if is_physical(&self.graph[node]) {
            // Any other body is a mover of its own.
            if self.graph[node].cast::<RigidBody>().is_none() || self.parts.contains_key(&node) {
                self.shift_children(node, shift);
            }
            return;
        }

        let parent = self.graph[self.graph[node].parent()].global_transform();
        let first_held = self.held.len();
        if let Some(back) = shift.try_inverse() {
            self.hold_bodies_under(node, node, &parent, &back);
        }
        let original = self.displace(node, &parent, shift);
        self.graph.update_hierarchical_data_for_descendants(node);
        *self.graph[node].local_transform_mut() = original;

        for held in &self.held[first_held..] {
            *self.graph[held.node].local_transform_mut() = held.transform.clone();
        }
        while let Some(held) = (self.held.len() > first_held).then(|| self.held.pop()).flatten() {
            self.shift(held.node, shift);
        }
    }

    /// Shifts back the topmost bodies under `node`, so that they stay where they are when `top` is shifted.
    fn hold_bodies_under(&mut self, node: NodeHandle, top: NodeHandle, above_top: &Matrix4<f32>, back: &Matrix4<f32>) {
        for index in 0..self.graph[node].children().len() {
            let child = self.graph[node].children()[index];
            if !is_physical(&self.graph[child]) {
                self.hold_bodies_under(child, top, above_top, back);
            } else if let Some(within) = physics::matrix_within(self.graph, node, self.graph[top].parent()) {
                let transform = self.displace(child, &(above_top * within), back);
                self.held.push(HeldBody { node: child, transform });
            }
        }
    }

    /// Changes a local transform by a shift in world space, and returns it as it was.
    fn displace(&mut self, node: NodeHandle, parent: &Matrix4<f32>, shift: &Matrix4<f32>) -> Transform {
        let original = self.graph[node].local_transform().clone();
        if let Some(into_parent) = parent.try_inverse() {
            let local_shift = Pose::from_matrix(&(into_parent * shift * parent));
            let moved = local_shift.then(Pose::new(**original.position(), Frame(**original.pre_rotation())));
            self.graph[node].local_transform_mut().set_position(moved.position).set_pre_rotation(moved.frame.0);
        }
        original
    }
}
