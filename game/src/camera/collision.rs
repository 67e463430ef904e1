//! Camera collision: a spring arm that keeps the whole near plane out of solids.
//!
//! The arm has two legs. The first runs from a point inside the actor to the pivot, which may
//! itself be in a wall or above a low ceiling. The second runs on from there to the camera. Each
//! is shortened to where a sphere cast along it stops, with a sphere that holds the near plane
//! however the camera is turned. A raycast then checks that distance, because sphere casts err on
//! large shapes. A leg shortens at once, so that no frame sees into a wall, and the rig eases it
//! back out.
//!
//! This corrects a pose and never feeds back into a mode.

use super::{CameraPose, Lens};
use crate::{
    math::{clamp, Vec3, Vec3Ext},
    physics::{raycast, sphere_cast, Filter},
};
use fyrox::scene::graph::Graph;
use serde::{Deserialize, Serialize};

/// The room that the pivot keeps beyond the near plane, in metres. It is more than the camera's,
/// so that the second leg starts clear of everything.
const PIVOT_MARGIN: f32 = 0.1;
/// The room that the camera keeps beyond the near plane, in metres.
const CAMERA_MARGIN: f32 = 0.06;

impl Lens {
    /// The radius of the sphere that is cast from the actor to the pivot.
    pub fn pivot_probe_radius(&self) -> f32 {
        self.radius() + PIVOT_MARGIN
    }

    /// The radius of the sphere that is cast from the pivot to the camera.
    pub fn camera_probe_radius(&self) -> f32 {
        self.radius() + CAMERA_MARGIN
    }

    /// Brings the near plane in until it fits wherever an actor of this radius does.
    pub fn fitted(mut self, actor_radius: f32) -> Self {
        /// How far inside the actor the first sphere starts, in metres, so that it is clear of
        /// a wall that the actor touches.
        const CLEARANCE: f32 = 0.02;
        /// The share of its radius that the near plane gets in an actor too thin for the margin.
        const LEAST_SHARE: f32 = 0.25;

        let room = (actor_radius - PIVOT_MARGIN - CLEARANCE).max(actor_radius * LEAST_SHARE);
        self.near *= (room / self.radius()).min(1.0);
        self
    }
}

/// The share of its full length that each leg has, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SpringArm {
    /// From the actor to the pivot.
    to_pivot: f32,
    /// From the pivot to the camera.
    to_camera: f32,
}

impl Default for SpringArm {
    fn default() -> Self {
        Self::FULL
    }
}

impl SpringArm {
    const FULL: Self = Self { to_pivot: 1.0, to_camera: 1.0 };

    /// With `share` of what each leg has lost given back.
    pub fn eased_out(self, share: f32) -> Self {
        /// A leg with more of its length than this gets all of it, which easing alone would never give.
        const NEARLY_FULL: f32 = 0.9999;

        let ease = |leg: f32| if leg > NEARLY_FULL { 1.0 } else { leg + (1.0 - leg) * share };
        Self { to_pivot: ease(self.to_pivot), to_camera: ease(self.to_camera) }
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        let lerp = |from: f32, to: f32| from + (to - from) * share;
        Self { to_pivot: lerp(self.to_pivot, other.to_pivot), to_camera: lerp(self.to_camera, other.to_camera) }
    }

    /// Shortens each leg to what is clear, and returns the pose that results.
    pub fn resolve(&mut self, pose: CameraPose, lens: Lens, graph: &Graph, filter: Filter) -> CameraPose {
        /// The length of a ray that only asks what its start is inside, in metres.
        const POINT_RAY: f32 = 1e-3;

        if pose.collision_weight <= 0.0 {
            *self = Self::FULL;
            return pose;
        }
        let anchor = pose.anchor.unwrap_or(pose.pivot);
        // Whatever the actor itself is inside cannot be avoided, and must not pin the camera to it.
        let hit_at_anchor = raycast(graph, anchor, Vec3::y() * POINT_RAY, filter);
        let enclosing = hit_at_anchor.filter(|hit| hit.distance == 0.0).map(|hit| hit.collider);
        let ignores = |collider, body| Some(collider) == enclosing || (filter.ignores)(collider, body);
        let filter = Filter { ignores: &ignores, ..filter };

        let first_leg = pose.pivot - anchor;
        self.to_pivot = self.to_pivot.min(clear_share(graph, anchor, first_leg, lens.radius(), PIVOT_MARGIN, filter));
        let clear_pivot = anchor + first_leg * self.to_pivot;

        let second_leg = pose.position - pose.pivot;
        self.to_camera =
            self.to_camera.min(clear_share(graph, clear_pivot, second_leg, lens.radius(), CAMERA_MARGIN, filter));
        let clear_position = clear_pivot + second_leg * self.to_camera;

        // With nothing in the way the pose stays exactly as it is, without the rounding of those sums.
        if *self == Self::FULL {
            return pose;
        }
        let pivot = pose.pivot.lerp(&clear_pivot, pose.collision_weight);
        let position = pose.position.lerp(&clear_position, pose.collision_weight);
        // The camera is never turned, so what it looks at has to move with it.
        let faces_pivot = pose.look_at == pose.pivot;
        let look_at = if faces_pivot { pivot } else { pose.look_at + (position - pose.position) };
        CameraPose { position, pivot, look_at, ..pose }
    }
}

/// The share of `along` that a sphere of `radius`, with its margin, can travel.
fn clear_share(graph: &Graph, from: Vec3, along: Vec3, radius: f32, margin: f32, filter: Filter) -> f32 {
    /// How far the ray goes past the leg's end, in the sphere's radii. At a glancing angle, a face
    /// touches the sphere long before the ray meets it.
    const RAY_OVERSHOOT: f32 = 10.0;
    /// The least cosine that is reckoned with between the ray and a face's normal. Without it, a face
    /// that the leg only grazes would pull the camera all the way in.
    const LEAST_APPROACH: f32 = 0.1;

    let Some(direction) = along.direction() else { return 1.0 };
    let length = along.norm();
    let padded_radius = radius + margin;
    let mut clear = sphere_cast(graph, from, padded_radius, along, filter).map_or(length, |hit| hit.distance);

    // A sphere cast errs by up to 20 cm on a large box, and a raycast does not.
    if let Some(hit) = raycast(graph, from, direction * (length + RAY_OVERSHOOT * padded_radius), filter) {
        // A face that the ray met well past the leg's end counts only if it reaches back to beside the sphere.
        let is_face_near = hit.distance < length + padded_radius
            || raycast(graph, from + direction * clear, -hit.normal * padded_radius, filter).is_some();
        if is_face_near {
            // With half of the margin, so that on a flat face this wins only where the sphere cast has erred.
            let approach = -direction.dot(&hit.normal);
            let short_of_face = hit.distance - (radius + margin / 2.0) / approach.max(LEAST_APPROACH);
            clear = clear.min(short_of_face);
        }
    }
    clamp(clear / length, 0.0, 1.0)
}
