//! Standing on an edge, which the ray under the feet slips past.
//!
//! A sphere cast finds the edge. Its distance and normal are too rough to stand on, so a short
//! raycast just beyond its touch measures the surface.

use super::probe::{Ground, GroundProbe, HEIGHT_TOLERANCE};
use crate::{
    math::{Vec3, Vec3Ext},
    physics::{sphere_cast, Filter},
};
use serde::{Deserialize, Serialize};

/// The share of the capsule's radius that can stand on an edge.
const FOOT_SHARE: f32 = 0.7;
/// How far beyond the sphere's touch the surface is measured, so that the ray does not miss it too, in metres.
const MEASURE_INSET: f32 = 0.01;
/// How far above and below the touch that ray reaches, in metres.
const MEASURE_SPAN: f32 = 0.1;
/// The cosine between two normals of one place. On a round shape they differ by some degrees.
const SAME_FACET_COSINE: f32 = 0.97;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Edge {
    pub floor: Ground,
    /// `None` if the ray missed.
    measurement: Option<Measurement>,
}

/// Where the short ray met the surface, so that the next tick can cast it again.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Measurement {
    /// From the floor's level under the feet.
    offset: Vec3,
    normal: Vec3,
}

impl GroundProbe<'_> {
    /// A sphere never touches the same point twice, so an actor that stands still keeps the edge that it has.
    pub(super) fn find_edge(&self, expected_gap: f32) -> Option<Edge> {
        self.standing_edge.and_then(|edge| self.confirm_edge(edge, expected_gap)).or_else(|| self.sweep_for_edge())
    }

    /// The edge again, if its surface is still where it was measured.
    fn confirm_edge(&self, edge: Edge, expected_gap: f32) -> Option<Edge> {
        let measurement = edge.measurement?;
        let expected = self.posture.feet - self.up() * expected_gap + measurement.offset;
        let surface = self.raycast_down(expected + self.up() * MEASURE_SPAN, 2.0 * MEASURE_SPAN)?;
        let drop = (expected - surface.point).dot(&self.up());
        let floor = Ground { gap: expected_gap + drop, normal: edge.floor.normal, ..surface };
        let is_same = drop.abs() <= HEIGHT_TOLERANCE && surface.normal.dot(&measurement.normal) > SAME_FACET_COSINE;
        is_same.then_some(Edge { floor, ..edge })
    }

    fn sweep_for_edge(&self) -> Option<Edge> {
        let body = self.context.body;
        let posture = self.posture;
        let up = self.up();
        let from = posture.feet + up * posture.middle_height;
        let down = -up * (posture.middle_height + self.reach);
        // The sphere starts inside the collider, and so clear of everything else.
        let radius = (body.hull.radius * FOOT_SHARE).min(posture.middle_height - posture.clearance);
        let sweep = |filter: Filter| sphere_cast(self.context.world.graph(), from, radius, down, filter);
        let touch = self.cast(sweep, |hit| self.height_of(hit.point) <= self.one_way_reach)?;
        let height = self.height_of(touch.point);
        if height > posture.clearance || -height > self.reach {
            return None;
        }

        let level = Ground { point: touch.point, gap: -height, normal: up, body: touch.body, collider: touch.collider };
        let inward = (touch.point - from).project_on_plane(up).direction().unwrap_or_default();
        let surface = self.raycast_down(touch.point + inward * MEASURE_INSET + up * MEASURE_SPAN, 2.0 * MEASURE_SPAN);
        let floor = match surface {
            // A slope does not go on rising past its own top edge.
            Some(surface) if self.is_floor(surface.normal) && surface.gap >= level.gap => surface,
            // A steep facet that faces away is the far side of a ridge or a spike.
            Some(surface) if self.is_floor(surface.normal) || surface.normal.dot(&inward) > 0.0 => level,
            // A ray misses a knife edge, and now and then a round shape.
            None if self.is_floor(touch.normal) => self.ground_at(touch),
            _ => return None,
        };
        let measurement = surface.map(|surface| Measurement {
            offset: surface.point - posture.feet + up * floor.gap,
            normal: surface.normal,
        });
        Some(Edge { floor, measurement })
    }
}
