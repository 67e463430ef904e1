//! Loose bodies that are not actors.

use super::{
    mass::{self, CachedMass},
    matrix_within, rigid_body, rigid_body_mut,
};
use crate::{
    base::NodeHandle,
    math::{is_sane, Vec3},
};
use fyrox::{
    core::algebra::Matrix4,
    scene::{graph::Graph, rigidbody::RigidBodyType},
};
use serde::{Deserialize, Serialize};

/// A change of gravity by more than this wakes a prop, in metres a second squared.
const WAKING_CHANGE: f32 = 0.5;
/// A force of this or more would ruin the physics, in newtons.
const FORCE_LIMIT: f32 = 1e12;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Prop {
    #[serde(skip)]
    mass: Option<CachedMass>,
    steps_seen: u8,
    /// The acceleration that was asked for in the last tick.
    correction: Vec3,
    /// The same, as of when it was last awake.
    waking_correction: Vec3,
}

/// How a dynamic body lies that is asleep or disabled. While this stays the same, nothing has happened to it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rest {
    pub is_enabled: bool,
    placement: Matrix4<f32>,
}

impl Rest {
    /// `None` for a body that is awake, or that a new velocity is about to wake.
    pub fn of(graph: &Graph, node: NodeHandle) -> Option<Self> {
        let body = rigid_body(graph, node).filter(|body| body.body_type() == RigidBodyType::Dynamic)?;
        let is_enabled = body.is_enabled() && body.is_globally_enabled();
        let is_awake = !body.is_sleeping() || body.lin_vel() != Vec3::zeros();
        if is_enabled && is_awake {
            return None;
        }
        Some(Self { is_enabled, placement: matrix_within(graph, node, NodeHandle::NONE)? })
    }
}

/// How far ahead of a prop its gravity must be taken, in seconds. The solver spreads a force over its substeps, and
/// with the pull of the step's start an orbit would gain over 1% a lap.
pub(crate) fn force_lead(graph: &Graph, dt: f32) -> f32 {
    let substeps = graph.physics.integration_parameters.num_solver_iterations.max(1) as f32;
    dt * (substeps - 1.0) / (2.0 * substeps)
}

impl Prop {
    /// Whether it has yet to be pulled.
    pub fn is_new(&self) -> bool {
        self.steps_seen == 0
    }

    /// Whether its gravity is other than the scene's.
    pub fn is_pulled(&self) -> bool {
        self.correction != Vec3::zeros()
    }

    /// Even a prop that sleeps needs its force, because a blow may wake it in the coming step.
    pub fn pull_as_before(&mut self, graph: &mut Graph, node: NodeHandle) {
        self.pull(graph, node, self.correction);
    }

    /// Makes up the difference between the gravity that should act and the scene's.
    /// It is a force, so that a prop at rest can stay asleep.
    pub fn pull(&mut self, graph: &mut Graph, node: NodeHandle, correction: Vec3) {
        let Some(body) = rigid_body(graph, node) else { return };
        let has_changed = (correction - self.waking_correction).norm() > WAKING_CHANGE;
        self.correction = correction;
        if has_changed || !body.is_sleeping() {
            self.waking_correction = correction;
        }
        self.steps_seen = self.steps_seen.saturating_add(1);
        if !has_changed && correction == Vec3::zeros() {
            return;
        }
        if self.mass.is_none_or(|mass| mass.is_outdated(body)) {
            self.mass = Some(CachedMass::new(body, mass::exact(graph, body)));
        }
        let force = correction * self.mass.map_or(0.0, |mass| mass.whole.mass()) * body.gravity_scale();
        // Forces on a body that the physics has yet to make would pile up.
        let is_in_physics = self.steps_seen > 1 || body.is_sleeping();
        let can_apply = is_in_physics && force.norm() < FORCE_LIMIT;
        if !can_apply {
            return;
        }
        let Some(body) = rigid_body_mut(graph, node) else { return };
        body.apply_force(force);
        // Forces do not wake a body, so it would sleep on where gravity no longer holds it.
        if has_changed {
            body.wake_up();
        }
    }
}

/// The force with which a floating actor's legs push on what it stands on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Load {
    pub body: NodeHandle,
    pub point: Vec3,
    /// In newtons.
    pub force: Vec3,
}

impl Load {
    pub fn apply(&self, graph: &mut Graph) {
        if !is_sane(self.point) || !is_sane(self.force) {
            return;
        }
        let Some(body) = rigid_body_mut(graph, self.body) else { return };
        body.apply_force_at_point(self.force, self.point);
        body.wake_up();
    }
}
