//! Standing on an edge, which the ray under the feet slips past.

use super::probe::{Ground, Probe, SMOOTH};
use crate::{
    math::{Vec3, Vec3Ext},
    physics::sphere_cast,
};

/// The share of the capsule's radius that can stand on an edge.
const FOOT: f32 = 0.7;
/// How far beyond the ball's touch the surface is measured, and how far up and down, in metres.
const BEYOND: f32 = 0.01;
const SPAN: f32 = 0.1;
/// The cosine between two normals of one place. On a round shape they differ by some degrees.
const SAME_FACET: f32 = 0.97;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub floor: Ground,
    /// From the floor's level under the feet to where the surface was measured, and its normal there.
    measured: Option<(Vec3, Vec3)>,
}

impl Probe<'_> {
    /// A ball never touches the same point twice, so an actor that stands still keeps the edge that it has.
    pub(super) fn edge(&self, expected_gap: f32) -> Option<Edge> {
        self.planted.and_then(|edge| self.confirm(edge, expected_gap)).or_else(|| self.find_edge())
    }

    fn confirm(&self, edge: Edge, expected_gap: f32) -> Option<Edge> {
        let (offset, facet) = edge.measured?;
        let expected = self.posture.feet - self.up() * expected_gap + offset;
        let surface = self.ray_down(expected + self.up() * SPAN, 2.0 * SPAN)?;
        let sunk = (expected - surface.point).dot(&self.up());
        let floor = Ground { gap: expected_gap + sunk, normal: edge.floor.normal, ..surface };
        (sunk.abs() <= SMOOTH && surface.normal.dot(&facet) > SAME_FACET).then_some(Edge { floor, ..edge })
    }

    /// The ball's distance and normal are too rough to stand on, so a short ray measures the surface.
    fn find_edge(&self) -> Option<Edge> {
        let (graph, body, posture, up) = (self.context.world.graph(), self.context.body, self.posture, self.up());
        let from = posture.feet + up * posture.lift;
        let down = -up * (posture.lift + self.reach);
        let radius = (body.hull.radius * FOOT).min(posture.lift - posture.clearance);
        let touch = sphere_cast(graph, from, radius, down, body.filter(&|_, other| self.passes(other)))?;
        let height = self.height_of(touch.point);
        if height > posture.clearance || -height > self.reach {
            return None;
        }
        let level = Ground { point: touch.point, gap: -height, normal: up, body: touch.body };
        let inward = (touch.point - from).project_on_plane(up).direction().unwrap_or_default();
        let surface = self.ray_down(touch.point + inward * BEYOND + up * SPAN, 2.0 * SPAN);
        let floor = match surface {
            // A slope does not go on rising past its own top edge.
            Some(surface) if self.is_floor(surface.normal) && surface.gap >= level.gap => surface,
            // A steep facet that faces away is the far side of a ridge or a spike.
            Some(surface) if self.is_floor(surface.normal) || surface.normal.dot(&inward) > 0.0 => level,
            // A ray misses a knife edge, and now and then a round shape.
            None if self.is_floor(touch.normal) => self.ground_at(touch),
            _ => return None,
        };
        let measured = surface.map(|it| (it.point - posture.feet + up * floor.gap, it.normal));
        Some(Edge { floor, measured })
    }
}
