//! Placing the camera and the visuals of moving bodies between their last two ticks.

use super::Director;
use crate::{
    base::NodeHandle,
    camera::CameraOutput,
    input::Devices,
    math::{clamp, Frame, Pose, Vec2},
    physics,
    runtime::CameraRig,
    world::Body,
};
use fyrox::{
    core::algebra::Matrix4,
    graph::SceneGraph,
    scene::{
        camera::{Camera, Projection},
        collider::Collider,
        graph::Graph,
        rigidbody::RigidBody,
    },
};

/// A mover that covers more than this in one tick, in metres, has been put somewhere else.
const LONGEST_STEP: f32 = 20.0;

/// A mover's poses at the last two ticks.
#[derive(Clone, Copy)]
pub(super) struct LastPoses {
    before: Pose,
    now: Pose,
}

impl LastPoses {
    fn after(last: Option<Self>, now: Pose) -> Self {
        let before = last.map(|last| last.now).filter(|before| (before.position - now.position).norm() < LONGEST_STEP);
        Self { before: before.unwrap_or(now), now }
    }
}

impl Director {
    pub(super) fn remember_poses(&mut self, graph: &Graph) {
        for (&node, poses) in &mut self.movers {
            let sensed = self.actors.get(&node).and_then(|actor| actor.body.as_ref()).map(Body::pose);
            let now = sensed.or_else(|| physics::pose_of(graph, node));
            *poses = now.map(|now| LastPoses::after(*poses, now));
        }
    }

    /// `share` is how much of a tick has passed since the last one. With no `devices`, mouse motion is not previewed.
    pub(crate) fn draw(&mut self, graph: &mut Graph, share: f32, devices: Option<&Devices>, screen: Vec2) {
        let share = clamp(share, 0.0, 1.0);
        for (&node, poses) in &self.movers {
            if let Some(poses) = poses.filter(|poses| poses.before != poses.now) {
                show_at(graph, node, poses.before.eased_to(poses.now, share));
            }
        }
        for (&node, rig) in &self.rigs {
            let world = self.world(graph);
            let pending = rig.controller.zip(devices).and_then(|(controller, devices)| {
                Some(self.controllers.get(&controller)?.pending_turn(controller, devices, &world))
            });
            if let Some(output) = rig.output_between(node, share, pending.unwrap_or_default(), world) {
                self.aspect = place_camera(graph, node, output, screen).unwrap_or(self.aspect);
            }
        }
    }
}

/// Moves what is drawn of a mover, but never a body or a collider: that would teleport them.
fn show_at(graph: &mut Graph, mover: NodeHandle, pose: Pose) {
    let Ok(node) = graph.try_get_node(mover) else { return };
    let shift_from = |placed: &Matrix4<f32>| pose.matrix() * Pose::from_matrix(placed).inverse().matrix();
    if holds_physics(graph, mover) {
        let shift = shift_from(&node.global_transform());
        shift_visuals(graph, mover, &shift);
    } else if let Ok(parent) = graph.try_get_node(node.parent()) {
        // Its own global transform may still be shifted from the last frame.
        let shift = shift_from(&(parent.global_transform() * node.local_transform().matrix()));
        displace(graph, mover, &shift);
    }
}

fn shift_visuals(graph: &mut Graph, parent: NodeHandle, shift: &Matrix4<f32>) {
    for index in 0..graph[parent].children().len() {
        let child = graph[parent].children()[index];
        if graph[child].cast::<RigidBody>().is_some() || graph[child].has_script::<CameraRig>() {
            continue;
        }
        if holds_physics(graph, child) {
            shift_visuals(graph, child, shift);
        } else {
            displace(graph, child, shift);
        }
    }
}

fn holds_physics(graph: &Graph, node: NodeHandle) -> bool {
    let node = &graph[node];
    node.cast::<RigidBody>().is_some()
        || node.cast::<Collider>().is_some()
        || node.children().iter().any(|&child| holds_physics(graph, child))
}

/// Shifts a node's global transform in world space. Its local transform is put straight back, so
/// the shift lasts until the graph next updates and no script or animation ever meets it.
fn displace(graph: &mut Graph, node: NodeHandle, shift: &Matrix4<f32>) {
    let parent = graph[graph[node].parent()].global_transform();
    let Some(into_parent) = parent.try_inverse() else { return };
    let local_shift = Pose::from_matrix(&(into_parent * shift * parent));
    let original = graph[node].local_transform().clone();
    let moved = local_shift.then(Pose::new(**original.position(), Frame(**original.pre_rotation())));
    graph[node].local_transform_mut().set_position(moved.position).set_pre_rotation(moved.frame.0);
    graph.update_hierarchical_data_for_descendants(node);
    *graph[node].local_transform_mut() = original;
}

/// Returns the aspect of the camera's viewport.
fn place_camera(graph: &mut Graph, node: NodeHandle, output: CameraOutput, screen: Vec2) -> Option<f32> {
    let parent = graph.try_get_node(node).ok()?.parent();
    let into_parent = graph.try_get_node(parent).ok()?.global_transform().try_inverse()?;
    let local = Pose::from_matrix(&(into_parent * output.pose.pose().matrix()));
    graph[node].local_transform_mut().set_position(local.position).set_rotation(local.frame.0);
    graph.update_hierarchical_data_for_descendants(node);
    let camera = graph.try_get_mut_of_type::<Camera>(node).ok()?;
    if let Projection::Perspective(projection) = camera.projection_mut() {
        projection.fov = output.lens.field_of_view;
        projection.z_near = output.lens.near;
    }
    camera.calculate_matrices(screen);
    let size = camera.viewport().size.component_mul(&screen);
    Some(size.x / size.y).filter(|aspect| aspect.is_normal())
}
