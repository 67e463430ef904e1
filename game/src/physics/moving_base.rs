//! The motion of a node that an actor orbits, chases or is mounted on.

use super::{pose_of, rigid_body, tick_lengths::TickLengths};
use crate::{
    base::{self_and_ancestors, NodeHandle},
    math::{rotation_by, Pose, Quat, Vec3},
};
use fyrox::scene::graph::Graph;
use serde::{Deserialize, Serialize};

/// Predicts a node's next step from its last one, however it is moved: by physics, a script or
/// an animation. Repeating the whole step, turn included, is what stops drift on a turntable.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MovingBase {
    node: NodeHandle,
    pose: Pose,
    /// Of the node's origin, for the coming step.
    velocity: Vec3,
    /// Over the coming step.
    pub turn: Quat,
    /// False for the first tick on a node, when its motion is only a guess.
    pub is_known: bool,
    ticks: TickLengths,
}

impl MovingBase {
    /// A step faster than this, in metres a second, is a teleport and not motion.
    const FASTEST: f32 = 500.0;
    /// The same for turning, in radians a second.
    const FASTEST_TURN: f32 = 20.0;

    /// Takes in where the node is in this tick, and returns that. `None` if it is gone.
    pub fn track(&mut self, graph: &Graph, node: NodeHandle, dt: f32) -> Option<Pose> {
        let Some(pose) = pose_of(graph, node) else {
            *self = Self::default();
            return None;
        };
        if node != self.node {
            *self = Self::first_seen(graph, node, pose, dt);
            self.ticks.begin_tick(dt);
            return Some(pose);
        }
        self.ticks.begin_tick(dt);
        if pose == self.pose {
            self.velocity = Vec3::zeros();
            self.turn = Quat::identity();
        } else {
            self.repeat_step_to(pose, dt);
        }
        self.is_known = true;
        Some(pose)
    }

    fn repeat_step_to(&mut self, pose: Pose, dt: f32) {
        let shift = pose.position - self.pose.position;
        let turn = pose.frame.0 * self.pose.frame.0.inverse();
        let known_spin = self.turn.scaled_axis() / self.ticks.last();
        let time = self.ticks.time_taken([shift, turn.scaled_axis()], [self.velocity, known_spin]);
        let over_coming_step = |turn: Quat, time: f32| if time == dt { turn } else { turn.powf(dt / time) };

        // Across a teleport, the motion from before it is kept.
        if (shift / time).norm() < Self::FASTEST {
            self.velocity = shift / time;
        }
        self.turn = if turn.angle() < Self::FASTEST_TURN * time {
            over_coming_step(turn, time)
        } else {
            over_coming_step(self.turn, self.ticks.last())
        };
        self.pose = pose;
    }

    /// With no last step to go by, the best guess is the velocity of the body that the node is part of.
    fn first_seen(graph: &Graph, node: NodeHandle, pose: Pose, dt: f32) -> Self {
        let body = self_and_ancestors(graph, node).find_map(|node| rigid_body(graph, node));
        Self {
            node,
            pose,
            velocity: body.map(|body| body.lin_vel()).unwrap_or_default(),
            turn: rotation_by(body.map(|body| body.ang_vel() * dt).unwrap_or_default()),
            ..Self::default()
        }
    }

    /// Replaces the prediction, for a node whose coming step is known.
    pub fn expect(&mut self, next: Pose, dt: f32) {
        self.velocity = (next.position - self.pose.position) / dt;
        self.turn = next.frame.0 * self.pose.frame.0.inverse();
        self.is_known = true;
    }

    /// The velocity of the node's origin.
    pub fn velocity(&self) -> Vec3 {
        self.velocity
    }

    /// The velocity that keeps a point fixed to the node over the coming step.
    pub fn velocity_at(&self, point: Vec3, dt: f32) -> Vec3 {
        let arm = point - self.pose.position;
        self.velocity + (self.turn * arm - arm) / dt
    }
}
