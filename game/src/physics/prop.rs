//! Loose bodies that are not actors.

use super::{
    mass::{self, CachedMass},
    rigid_body, rigid_body_mut,
};
use crate::{
    base::NodeHandle,
    math::{is_sane, Vec3},
};
use fyrox::scene::{graph::Graph, rigidbody::RigidBodyType};
use serde::{Deserialize, Serialize};

/// A change of gravity by more than this in one tick wakes a prop, in metres a second squared.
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
    /// It was taken to be asleep in the last tick, and so was given no force.
    has_missed_pull: bool,
}

/// How a dynamic body lies that is asleep or disabled. While this stays the same, it needs nothing.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rest {
    is_enabled: bool,
    local_position: Vec3,
    /// It shows a parent's move.
    global_position: Vec3,
}

impl Rest {
    /// `None` for a body that is awake, or that a new velocity is about to wake.
    pub fn of(graph: &Graph, node: NodeHandle) -> Option<Self> {
        let body = rigid_body(graph, node).filter(|body| body.body_type() == RigidBodyType::Dynamic)?;
        let is_enabled = body.is_enabled() && body.is_globally_enabled();
        let is_asleep = body.is_sleeping() && body.lin_vel() == Vec3::zeros();
        (is_asleep || !is_enabled).then(|| Self {
            is_enabled,
            local_position: **body.local_transform().position(),
            global_position: body.global_position(),
        })
    }
}

impl Prop {
    pub fn note_missed_pull(&mut self) {
        self.has_missed_pull = true;
    }

    /// Makes up the difference between the gravity that should act and the scene's.
    /// It is a force, so that a prop at rest can stay asleep.
    pub fn pull(&mut self, graph: &mut Graph, node: NodeHandle, correction: Vec3) {
        let has_changed = (correction - self.correction).norm() > WAKING_CHANGE;
        let earlier = std::mem::replace(&mut self.correction, correction);
        let has_missed_pull = std::mem::take(&mut self.has_missed_pull);
        self.steps_seen = self.steps_seen.saturating_add(1);
        if !has_changed && correction == Vec3::zeros() {
            return;
        }
        let Some(body) = rigid_body(graph, node) else { return };
        if self.mass.is_none_or(|mass| mass.is_outdated(body)) {
            self.mass = Some(CachedMass::new(body, mass::exact(graph, body)));
        }
        // A body that a blow has woken has taken that one step under the scene's own gravity.
        let owed = if has_missed_pull && !body.is_sleeping() { earlier } else { Vec3::zeros() };
        let force = (correction + owed) * self.mass.map_or(0.0, |mass| mass.whole.mass()) * body.gravity_scale();
        // Forces on a body that the physics has yet to make would pile up.
        let is_in_physics = self.steps_seen > 1;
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
