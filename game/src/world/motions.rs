//! The velocities of the nodes that something keeps pace with, however they are moved.

use super::{Body, World};
use crate::{
    base::{NodeHandle, NodeMap},
    math::{Frame, Pose, Vec3},
    physics::{self, MovingBase},
};
use fyrox::scene::graph::Graph;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;

/// A node that nobody has asked about for this long is no longer tracked, in seconds.
const TRACKING_TIME: f32 = 1.0;
/// A steady change of velocity under this is expected to go on, in metres a second squared.
const SMOOTH_ACCELERATION: f32 = 30.0;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TrackedNode {
    base: MovingBase,
    /// Of the velocity, from the last step but one to the last.
    change: Vec3,
    /// The part of that which the step before had too. Without it, a falling body would always be a tick ahead.
    steady_change: Vec3,
    /// In seconds.
    unused_time: f32,
}

#[derive(Default)]
pub(crate) struct Motions {
    /// In a cell, because modes start the tracking, and they see the world read-only.
    pub tracked: RefCell<NodeMap<TrackedNode>>,
    /// The length of this tick.
    dt: f32,
}

impl Motions {
    pub fn advance(&mut self, graph: &Graph, dt: f32) {
        self.dt = dt;
        self.tracked.get_mut().retain(|&node, tracked| {
            let before = tracked.base.velocity();
            tracked.unused_time += dt;
            let is_kept = tracked.unused_time < TRACKING_TIME && tracked.base.track(graph, node, dt).is_some();
            let change = tracked.base.velocity() - before;
            let is_steady = change.dot(&tracked.change) > 0.0 && change.norm() < SMOOTH_ACCELERATION * dt;
            tracked.steady_change = if is_steady { change.cap_magnitude(tracked.change.norm()) } else { Vec3::zeros() };
            tracked.change = change;
            is_kept
        });
    }

    /// Of the latest tick or, before the first, the usual one.
    pub fn tick_length(&self) -> f32 {
        const USUAL: f32 = 1.0 / 60.0;

        if self.dt > 0.0 {
            self.dt
        } else {
            USUAL
        }
    }

    /// In the coming step. Asking starts to track the node, or keeps it tracked.
    pub fn velocity_of(&self, node: NodeHandle, graph: &Graph) -> Vec3 {
        if self.dt == 0.0 {
            return Vec3::zeros();
        }
        let mut tracked = self.tracked.borrow_mut();
        let tracked = tracked.entry(node).or_insert_with(|| {
            let mut tracked = TrackedNode::default();
            tracked.base.track(graph, node, self.dt);
            tracked
        });
        tracked.unused_time = 0.0;
        tracked.base.velocity() + tracked.steady_change
    }
}

impl World<'_> {
    /// Follows a node for one tick. An orbiter says where it is going, so what it carries needs no guess.
    pub(crate) fn track(&self, base: &mut MovingBase, node: NodeHandle, dt: f32) -> Option<Pose> {
        let pose = base.track(self.graph(), node, dt)?;
        if let Some(next) = self.scene.orbits.fixed_pose_after_step(node, pose, self.graph()) {
            base.expect(next, dt);
        }
        Some(pose)
    }

    /// The velocity of a point that is fixed to a node, if an orbiter carries that.
    pub(crate) fn carried_velocity_at(&self, node: NodeHandle, point: Vec3, dt: f32) -> Option<Vec3> {
        let next = self.scene.orbits.carried_pose(node, Pose::new(point, Frame::default()), self.graph())?;
        Some((next.position - point) / dt)
    }

    /// Of any node, in the coming step.
    pub(crate) fn velocity_of(&self, node: NodeHandle) -> Vec3 {
        let scene = self.scene;
        scene.orbits.velocity_of(node, self.graph()).unwrap_or_else(|| scene.motions.velocity_of(node, self.graph()))
    }

    /// The solid or the orbiter that is nearest to an actor, apart from its own parts and its riders.
    pub(crate) fn nearest_body(&self, actor: &Body) -> Option<NodeHandle> {
        let solid = physics::nearest_body(self.graph(), actor.centre, |body| self.counts_as(body, actor.node));
        let distance_to = |&node: &NodeHandle| Some((node, (self.pose(node)?.position - actor.centre).norm()));
        let orbiters = self.scene.orbits.nodes.keys().filter_map(distance_to);
        solid.into_iter().chain(orbiters).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(node, _)| node)
    }
}
