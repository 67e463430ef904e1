//! Placing the camera and the visuals of moving bodies between their last two ticks.

use super::{shift::Shifter, SceneState};
use crate::{
    base::NodeHandle,
    camera::CameraOutput,
    input::BoundDevices,
    math::{clamp, Pose, Vec2},
    physics,
    world::Body,
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        camera::{Camera, Projection},
        graph::Graph,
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

impl SceneState {
    pub(super) fn remember_poses(&mut self, graph: &Graph) {
        for (&node, poses) in &mut self.movers {
            let sensed = self.actors.get(&node).and_then(|actor| actor.body.as_ref()).map(Body::pose);
            let now = sensed.or_else(|| physics::pose_of(graph, node));
            *poses = now.map(|now| LastPoses::after(*poses, now));
        }
    }

    /// `share` is how much of a tick has passed since the last one. With no `devices`, mouse motion is not previewed.
    pub fn draw(&mut self, graph: &mut Graph, share: f32, devices: Option<BoundDevices>, screen: Vec2) {
        // Frames go on in a pause, and would swing between the last two ticks.
        let share = if self.is_paused() { 1.0 } else { clamp(share, 0.0, 1.0) };
        let devices = devices.filter(|_| !self.is_paused());
        let parts = &self.bodies.parts;
        for (&node, poses) in self.movers.iter().filter(|(node, _)| !parts.contains_key(*node)) {
            if let Some(poses) = poses.filter(|poses| poses.before != poses.now) {
                let mut shifter = Shifter { graph, parts, held: &mut self.held_bodies };
                shifter.show_at(node, poses.before.eased_to(poses.now, share));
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
