//! Keeping the whole near plane out of solids. It corrects a pose and never feeds back into a mode.

use super::CameraPose;
use crate::{
    math::{clamp, Vec2, Vec3, Vec3Ext},
    physics::{raycast, sphere_cast, Filter},
};
use fyrox::scene::graph::Graph;

/// The room that each leg keeps beyond the near plane, in metres. The first keeps more, so that
/// the second starts clear of everything.
const MARGINS: [f32; 2] = [0.1, 0.06];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens {
    /// Vertical, in radians.
    pub field_of_view: f32,
    pub aspect: f32,
    pub near: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self { field_of_view: 60f32.to_radians(), aspect: 16.0 / 9.0, near: 0.025 }
    }
}

impl Lens {
    /// Half the width and half the height of the picture, one metre away.
    pub fn half_size(&self) -> Vec2 {
        Vec2::new(self.aspect, 1.0) * (self.field_of_view / 2.0).tan()
    }

    pub fn narrowest_half_angle(&self) -> f32 {
        self.half_size().min().atan()
    }

    /// The radius of the ball around the camera that holds the near plane, however it is turned.
    pub fn radius(&self) -> f32 {
        self.near * self.half_size().push(1.0).norm()
    }

    pub fn probe_radii(&self) -> [f32; 2] {
        MARGINS.map(|margin| self.radius() + margin)
    }

    /// Brings the near plane in until it fits wherever an actor of this radius does.
    pub fn fitted(mut self, actor_radius: f32) -> Self {
        let room = (actor_radius - MARGINS[0] - 0.02).max(actor_radius / 4.0);
        self.near *= (room / self.radius()).min(1.0);
        self
    }
}

/// The share of its length that each leg has: from the actor to the pivot, and on to the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SpringArm(pub [f32; 2]);

impl Default for SpringArm {
    fn default() -> Self {
        Self([1.0; 2])
    }
}

impl SpringArm {
    pub fn eased_out(self, share: f32) -> Self {
        Self(self.0.map(|reach| if reach > 0.9999 { 1.0 } else { reach + (1.0 - reach) * share }))
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        Self([0, 1].map(|leg| self.0[leg] + (other.0[leg] - self.0[leg]) * share))
    }

    /// Shortens each leg to what is clear, and returns the pose that results.
    pub fn resolve(&mut self, pose: CameraPose, lens: Lens, graph: &Graph, filter: Filter) -> CameraPose {
        if pose.solidity <= 0.0 {
            *self = Self::default();
            return pose;
        }
        let anchor = pose.anchor.unwrap_or(pose.pivot);
        // Whatever the actor itself is inside cannot be avoided, and must not pin the camera to it.
        let around =
            raycast(graph, anchor, Vec3::y() * 1e-3, filter).filter(|hit| hit.distance == 0.0).map(|hit| hit.collider);
        let ignores = |collider, body| Some(collider) == around || (filter.ignores)(collider, body);
        let filter = Filter { ignores: &ignores, ..filter };

        let mut end = anchor;
        let ends = [(0, pose.pivot - anchor), (1, pose.position - pose.pivot)].map(|(leg, along)| {
            self.0[leg] = self.0[leg].min(clear_share(graph, end, along, lens.radius(), MARGINS[leg], filter));
            end += along * self.0[leg];
            end
        });
        if *self == Self::default() {
            return pose;
        }
        let (pivot, position) = (pose.pivot.lerp(&ends[0], pose.solidity), pose.position.lerp(&ends[1], pose.solidity));
        let faces_pivot = pose.look_at == pose.pivot;
        let look_at = if faces_pivot { pivot } else { pose.look_at + (position - pose.position) };
        CameraPose { position, pivot, look_at, ..pose }
    }
}

/// The share of `along` that a ball of `radius`, with its margin, can travel.
fn clear_share(graph: &Graph, from: Vec3, along: Vec3, radius: f32, margin: f32, filter: Filter) -> f32 {
    let Some(direction) = along.direction() else { return 1.0 };
    let (length, padded) = (along.norm(), radius + margin);
    let mut clear = sphere_cast(graph, from, padded, along, filter).map_or(length, |hit| hit.distance);
    // A ball cast errs by up to 20 cm on a large box, and a ray does not.
    if let Some(hit) = raycast(graph, from, direction * (length + 10.0 * padded), filter) {
        let closing = -direction.dot(&hit.normal);
        let short_of_face = hit.distance - (radius + margin / 2.0) / closing.max(0.1);
        if hit.distance < length + padded
            || raycast(graph, from + direction * clear, -hit.normal * padded, filter).is_some()
        {
            clear = clear.min(short_of_face);
        }
    }
    clamp(clear / length, 0.0, 1.0)
}
