//! Placing the camera and the visuals of moving bodies between their last two ticks.

use super::{shift::Shifter, SceneState};
use crate::{
    input::BoundDevices,
    math::{clamp, Pose, Vec2},
    physics,
    runtime::place_camera,
    world::Body,
};
use fyrox::scene::graph::Graph;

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

    pub fn still_at(pose: Pose) -> Self {
        Self { before: pose, now: pose }
    }

    pub fn still_pose(&self) -> Option<Pose> {
        (self.before == self.now).then_some(self.now)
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
        // A window that is minimised has no size.
        if screen.min() > 0.0 {
            self.screen = screen;
        }
        // Frames go on in a pause, and would swing between the last two ticks.
        let share = if self.is_paused() { 1.0 } else { clamp(share, 0.0, 1.0) };
        let devices = devices.filter(|_| !self.is_paused());
        let parts = &self.bodies.parts;
        for (&node, poses) in &self.movers {
            let is_drawn = || !parts.contains_key(&node) && !self.unseen.contains_key(&node);
            if let Some(poses) = poses.filter(|poses| poses.before != poses.now && is_drawn()) {
                let mut shifter = Shifter { graph, parts, scripted: &self.scripted, held: &mut self.held_bodies };
                shifter.show_at(node, poses.before.eased_to(poses.now, share));
            }
        }
        for (&node, rig) in &self.rigs {
            let world = self.world(graph);
            let pending = rig.controller.zip(devices).and_then(|(controller, devices)| {
                Some(self.controllers.get(&controller)?.pending_turn(controller, devices, &world))
            });
            if let Some(output) = rig.output_between(share, pending.unwrap_or_default(), world) {
                place_camera(graph, node, output, self.screen);
            }
        }
    }
}
