//! Loose bodies that are not actors.

use super::{mass, rigid_body, rigid_body_mut};
use crate::{
    base::NodeHandle,
    math::{is_sane, Vec3},
};
use fyrox::scene::graph::Graph;

#[derive(Debug, Default)]
pub(crate) struct Prop {
    /// The body's `mass` field, and the whole mass that went with it.
    weighed: Option<(f32, f32)>,
    steps_seen: u8,
    correction: Vec3,
}

impl Prop {
    /// Makes up the difference between the gravity that should act and the scene's.
    /// It is a force, so that a prop at rest can stay asleep.
    pub fn pull(&mut self, graph: &mut Graph, node: NodeHandle, correction: Vec3) {
        let changed = (correction - self.correction).norm() > 0.5;
        self.correction = correction;
        self.steps_seen = self.steps_seen.saturating_add(1);
        if !changed && correction == Vec3::zeros() {
            return;
        }
        let Some(body) = rigid_body(graph, node) else { return };
        if self.weighed.is_none_or(|(own, _)| own != body.mass()) {
            self.weighed = Some((body.mass(), mass::exact(graph, body).mass()));
        }
        let force = correction * self.weighed.map_or(0.0, |(_, whole)| whole) * body.gravity_scale();
        // Forces on a body that the physics has yet to make would pile up.
        let is_in_physics = self.steps_seen > 1;
        if let Some(body) = rigid_body_mut(graph, node).filter(|_| is_in_physics && force.norm() < 1e12) {
            body.apply_force(force);
            if changed {
                body.wake_up();
            }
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
        if let Some(body) = rigid_body_mut(graph, self.body).filter(|_| is_sane(self.point) && is_sane(self.force)) {
            body.apply_force_at_point(self.force, self.point);
            body.wake_up();
        }
    }
}
