//! Moving platforms: how the bodies that actors stand on move, however they are moved.
//!
//! A body that the physics moves has a velocity to read. One that a script, an animation or a rail
//! places has only its poses, so it is tracked every tick, whether or not anyone stands on it just
//! then. A step counts as velocity once the next one confirms it. The rest of a step (a start, a
//! reversal, a teleport) is *slip*: a rider follows it, but gets no momentum from it.

use super::{rigid_body, tracked_body::TrackedBody};
use crate::{
    base::NodeHandle,
    math::{Pose, Vec3, Vec3Ext},
};
use fyrox::{
    fxhash::FxBuildHasher,
    scene::{graph::Graph, rigidbody::RigidBodyType},
};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;

/// A body that nobody has asked about for this long is no longer tracked, in seconds.
const TRACKING_TIME: f32 = 3.0;
/// Room for this many bodies is made at the start, so that walking on to a new one does not allocate.
const USUAL_COUNT: usize = 64;

/// How one point of a body will move in the coming step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PlatformMotion {
    /// The velocity that keeps a point fixed to the body. It repeats the whole step, turn
    /// included, which is what stops drift on a turntable.
    pub velocity: Vec3,
    /// In radians a second.
    pub spin: Vec3,
    /// The distance that the point moves, or has moved, beyond what its velocities account for.
    pub slip: Vec3,
    /// `None` for a body that nothing can push.
    pub loose: Option<Looseness>,
}

impl PlatformMotion {
    pub fn is_still(&self) -> bool {
        self.loose.is_none() && self.velocity == Vec3::zeros() && self.slip == Vec3::zeros()
    }
}

/// How a dynamic body gives way at one point.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Looseness {
    /// In kilograms.
    pub mass: f32,
    /// The most that an impulse along up changes the point's velocity, per newton second.
    pub give_along_up: f32,
    /// The same for an impulse across up.
    pub give_across_up: f32,
}

/// Whether a loose body is turning over too fast to give a foothold, as a ball or a log soon does.
pub(crate) fn is_rolling(graph: &Graph, node: NodeHandle, up: Vec3) -> bool {
    /// The spin across up from which a body counts as rolling, in radians a second.
    const ROLLING: f32 = 2.5;

    let loose = rigid_body(graph, node).filter(|body| body.body_type() == RigidBodyType::Dynamic);
    loose.is_some_and(|body| body.ang_vel().project_on_plane(up).norm() > ROLLING)
}

/// The bodies that actors have lately stood on or been about to. All actors share them.
pub(crate) struct Platforms {
    /// In a cell, because modes start the tracking, and they see the world read-only.
    tracked: RefCell<IndexMap<NodeHandle, TrackedBody, FxBuildHasher>>,
    /// The length of this tick.
    dt: f32,
}

impl Default for Platforms {
    fn default() -> Self {
        Self { tracked: IndexMap::with_capacity_and_hasher(USUAL_COUNT, Default::default()).into(), dt: 1.0 }
    }
}

impl Platforms {
    /// For a saved game.
    pub fn tracked(&self) -> Vec<(NodeHandle, TrackedBody)> {
        self.tracked.borrow().iter().map(|(&node, body)| (node, body.clone())).collect()
    }

    pub fn restore(&mut self, tracked: Vec<(NodeHandle, TrackedBody)>) {
        for (node, mut body) in tracked {
            body.is_newly_loaded = true;
            self.tracked.get_mut().insert(node, body);
        }
    }

    /// Says where the coming step will put a body, so that riders need not wait to see.
    pub fn announce(&self, node: NodeHandle, pose: Pose) {
        if let Some(body) = self.tracked.borrow_mut().get_mut(&node) {
            body.announced = Some(pose);
        }
    }

    /// Runs once a tick, after any announcements.
    pub fn advance(&mut self, graph: &Graph, dt: f32) {
        self.dt = dt;
        self.tracked.get_mut().retain(|&node, body| {
            body.unused_time += dt;
            body.unused_time < TRACKING_TIME && body.advance(graph, node, dt)
        });
    }

    /// The velocity that the physics has for a point of a body at this moment, which may be between ticks.
    pub fn velocity_now(&self, graph: &Graph, node: NodeHandle, point: Vec3, up: Vec3) -> Option<Vec3> {
        Some(TrackedBody::new(graph, node, self.dt)?.motion_at(point, up, self.dt).velocity)
    }

    /// How a point of a body will move. Asking starts to track the body, or keeps it tracked.
    pub fn motion_at(&self, graph: &Graph, node: NodeHandle, point: Vec3, up: Vec3) -> PlatformMotion {
        let mut tracked = self.tracked.borrow_mut();
        if !tracked.contains_key(&node) {
            if let Some(body) = TrackedBody::new(graph, node, self.dt) {
                tracked.insert(node, body);
            }
        }
        let Some(body) = tracked.get_mut(&node) else { return PlatformMotion::default() };
        body.unused_time = 0.0;
        body.motion_at(point, up, self.dt)
    }
}
