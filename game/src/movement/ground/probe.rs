//! Finding the ground. One ray settles it on open ground; edges, cracks and steep faces cost more casts.

use super::Tuning;
use crate::{
    math::*,
    movement::MoveContext,
    physics::{cast_ball, cast_ray},
    NodeHandle,
};

/// Ground that is this much lower than expected may be a crack or an edge, in metres.
const SUDDEN_DROP: f32 = 0.03;
/// The share of the capsule's radius that can stand on an edge.
const FOOT: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ground {
    /// From the feet down to the surface's plane. It is negative when the legs are bent.
    pub gap: f32,
    pub normal: Vec3,
    pub body: NodeHandle,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Underfoot {
    pub floor: Option<Ground>,
    /// A face too steep to stand on or step over.
    pub steep: Option<Ground>,
}

pub(super) struct Probe<'a> {
    pub context: &'a MoveContext<'a>,
    pub tuning: &'a Tuning,
    pub feet: Vec3,
    /// From the feet up to the middle of the collider, where casts start.
    pub lift: f32,
    /// From the feet up to the bottom of the collider.
    pub clearance: f32,
    /// How far below the feet ground counts.
    pub reach: f32,
}

impl Probe<'_> {
    /// `expected_gap` is where the floor would be if it ran on as it was, while the actor stands.
    pub fn look(&self, expected_gap: Option<f32>) -> Underfoot {
        let below = self.ray(Vec3::zeros());
        let floor = below.filter(|ground| self.is_floor(ground));
        if floor.is_some_and(|floor| floor.gap <= expected_gap.unwrap_or(0.0) + SUDDEN_DROP) {
            return Underfoot { floor, steep: None };
        }
        let beside = self.ball();
        let edge = beside.filter(|ground| self.is_floor(ground));
        let steep = below.or(beside).filter(|ground| !self.is_floor(ground));
        match ([floor, edge].into_iter().flatten().min_by(|a, b| a.gap.total_cmp(&b.gap)), steep) {
            (None, Some(steep)) => self.around(steep),
            (floor, steep) => Underfoot { floor, steep: steep.filter(|_| below.is_some()) },
        }
    }

    /// Over a steep face, tells a kerb's bevel from the foot of a cliff, and both from the cliff itself.
    fn around(&self, steep: Ground) -> Underfoot {
        let (up, radius) = (self.context.body.up, self.context.body.hull.radius);
        let downhill = steep.normal.tangent_to(up) * radius;
        let floor_at = |aside| self.ray(aside).filter(|ground| self.is_floor(ground));
        let Some(bottom) = floor_at(downhill) else {
            return Underfoot { floor: None, steep: Some(steep) };
        };
        match floor_at(-downhill * 1.5).filter(|top| bottom.gap - top.gap <= self.tuning.step_height) {
            Some(_) => Underfoot { floor: Some(Ground { normal: up, ..steep }), steep: None },
            None => Underfoot { floor: Some(bottom), steep: Some(steep) },
        }
    }

    fn is_floor(&self, ground: &Ground) -> bool {
        self.tuning.can_stand_on(ground.normal, self.context.body.up)
    }

    fn ray_down(&self, from: Vec3, length: f32) -> Option<Ground> {
        let (graph, up) = (self.context.world.graph(), self.context.body.up);
        let hit = self
            .context
            .body
            .cast(|filter| cast_ray(graph, from, -up * length, filter))
            .filter(|hit| hit.distance > 0.0)?;
        let gap = (self.feet - hit.point).dot(&hit.normal) / hit.normal.dot(&up).max(0.05);
        Some(Ground { gap, normal: hit.normal, body: hit.body })
    }

    fn ray(&self, aside: Vec3) -> Option<Ground> {
        self.ray_down(self.feet + aside + self.context.body.up * self.lift, self.lift + self.reach)
    }

    /// A ball finds what the ray slips past. Its distance and normal are too rough to stand on,
    /// so a short ray just beyond the point that it touched measures the surface there.
    fn ball(&self) -> Option<Ground> {
        let (graph, body) = (self.context.world.graph(), self.context.body);
        let (from, down) = (self.feet + body.up * self.lift, -body.up * (self.lift + self.reach));
        let radius = (body.hull.radius * FOOT).min(self.lift - self.clearance);
        let touch = body.cast(|filter| cast_ball(graph, from, radius, down, filter))?.point;
        let height = (touch - self.feet).dot(&body.up);
        let inward = (touch - from).across(body.up).direction().unwrap_or_default() * 0.01;
        let surface = self.ray_down(touch + inward + body.up * 0.1, 0.2)?;
        (height <= self.clearance && surface.gap <= self.reach).then_some(surface)
    }
}
