//! Mixing two camera poses.

use super::CameraPose;
use crate::math::{Frame, Vec3};

impl CameraPose {
    /// A pose part of the way to another, which faces as `frame` says. The camera swings round the pivot and does not
    /// pass through it.
    pub(crate) fn blended(&self, other: &Self, weight: f32, frame: Frame) -> Self {
        let lerp = |from: f32, to: f32| from + (to - from) * weight;
        let pivot = self.pivot.lerp(&other.pivot, weight);
        // The arm is mixed in the camera's own space, so it turns with the frame and keeps its length.
        let position = pivot + frame.to_world(self.own_arm().lerp(&other.own_arm(), weight));
        // Collision starts on the way between the two. From the actor, any pillar would snatch a far camera in.
        let anchor_of = |pose: &Self| pose.anchor.unwrap_or(pose.pivot);
        Self {
            position,
            frame,
            look_at: position + frame.forward() * lerp(self.look_distance(), other.look_distance()),
            pivot,
            lens_scale: lerp(self.lens_scale, other.lens_scale),
            flat_scale: lerp(self.flat_scale, other.flat_scale),
            collision_weight: self.collision_weight_toward(other, weight),
            anchor: self.anchor.or(other.anchor).map(|_| anchor_of(self).lerp(&anchor_of(other), weight)),
            ..*other
        }
    }

    /// The same by the shortest turn, for poses that are a tick apart.
    pub(crate) fn eased_to(&self, other: &Self, share: f32) -> Self {
        self.blended(other, share, self.frame.eased_to(other.frame, share))
    }

    /// Each pose has a say in proportion to its part of the arm. So on the way to a camera that has no arm, what is
    /// left of the other's stays wholly out of walls.
    fn collision_weight_toward(&self, other: &Self, weight: f32) -> f32 {
        /// Gives a pose with no arm some say, in metres.
        const LEAST_ARM: f32 = 1e-4;

        let part = |pose: &Self, weight: f32| (pose.position - pose.pivot).norm().max(LEAST_ARM) * weight;
        let own_part = part(self, 1.0 - weight);
        let other_part = part(other, weight);
        (self.collision_weight * own_part + other.collision_weight * other_part) / (own_part + other_part)
    }

    /// From the pivot to the camera, as (right, up, forward) amounts.
    fn own_arm(&self) -> Vec3 {
        self.frame.to_own(self.position - self.pivot)
    }

    /// This pose, changed as `from` changed to become `to`.
    pub(crate) fn shifted(&self, from: &Self, to: &Self) -> Self {
        Self {
            position: self.position + (to.position - from.position),
            frame: self.frame.rotated(to.frame.0 * from.frame.0.inverse()),
            look_at: self.look_at + (to.look_at - from.look_at),
            pivot: self.pivot + (to.pivot - from.pivot),
            ..*self
        }
    }

    /// With all of it moved.
    pub(crate) fn moved(&self, by: Vec3) -> Self {
        Self { position: self.position + by, look_at: self.look_at + by, pivot: self.pivot + by, ..*self }
    }
}
