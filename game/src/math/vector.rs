//! Vector and rotation helpers that stay finite for the degenerate cases that scenes contain.

use super::{decay, Quat, Vec3};
use fyrox::core::algebra::{Matrix4, Quaternion};
use parry3d::bounding_volume::Aabb;
use std::f32::consts::{PI, TAU};

/// Shorter than this, a vector has no direction worth trusting.
const TINY: f32 = 1e-5;

/// Larger than this, a position or a velocity is a mistake that would ruin the physics.
const ENORMOUS: f32 = 1e7;

/// Below this square of half an angle, in radians squared, a short series is as exact as the
/// trigonometric functions and far cheaper. The turns of one tick are nearly always below it.
pub(super) const SMALL_HALF_ANGLE_SQUARED: f32 = 0.01;

pub(crate) trait Vec3Ext {
    /// The unit vector, or `None` for one that is too short or not finite.
    fn direction(&self) -> Option<Vec3>;
    /// The part that is perpendicular to a unit `normal`.
    fn project_on_plane(&self, normal: Vec3) -> Vec3;
    /// The unit direction of [`Self::project_on_plane`], or any perpendicular where there is none.
    fn tangent_to(&self, normal: Vec3) -> Vec3;
    /// Shortened, if it is longer than `max_length`.
    fn clamp_length(&self, max_length: f32) -> Vec3;
    /// Nearer to `goal` by up to `step`.
    fn moved_toward(&self, goal: Vec3, step: f32) -> Vec3;
    /// The angle about a unit `axis` that leads to `other`.
    fn angle_about(&self, other: Vec3, axis: Vec3) -> f32;
    /// Unlike nalgebra's arc cosine, this stays accurate near 0° and 180°.
    fn angle_to(&self, other: Vec3) -> f32;
}

impl Vec3Ext for Vec3 {
    fn direction(&self) -> Option<Vec3> {
        let length = self.norm();
        (length > TINY && length.is_finite()).then(|| self / length)
    }

    fn project_on_plane(&self, normal: Vec3) -> Vec3 {
        self - normal * self.dot(&normal)
    }

    fn tangent_to(&self, normal: Vec3) -> Vec3 {
        /// An axis within this cosine of the normal leaves too little in the plane.
        const NEARLY_PARALLEL: f32 = 0.9;

        self.project_on_plane(normal).direction().unwrap_or_else(|| {
            let axis = if normal.z.abs() < NEARLY_PARALLEL { Vec3::z() } else { Vec3::y() };
            axis.project_on_plane(normal).normalize()
        })
    }

    fn clamp_length(&self, max_length: f32) -> Vec3 {
        let length = self.norm();
        let max_length = max_length.max(0.0);
        if length > max_length {
            self * (max_length / length)
        } else {
            *self
        }
    }

    fn moved_toward(&self, goal: Vec3, step: f32) -> Vec3 {
        self + (goal - self).clamp_length(step)
    }

    fn angle_about(&self, other: Vec3, axis: Vec3) -> f32 {
        let from = self.project_on_plane(axis);
        let to = other.project_on_plane(axis);
        from.cross(&to).dot(&axis).atan2(from.dot(&to))
    }

    fn angle_to(&self, other: Vec3) -> f32 {
        self.cross(&other).norm().atan2(self.dot(&other))
    }
}

/// A rotation about a unit axis.
pub(crate) fn axis_angle(axis: Vec3, angle: f32) -> Quat {
    rotation_by(axis * angle)
}

/// A rotation about a vector, by its length.
#[inline]
pub(crate) fn rotation_by(turn: Vec3) -> Quat {
    // A quaternion holds the cosine and the sine of half the angle. `sinc` is that sine over the half angle.
    let square = turn.norm_squared() / 4.0;
    let from_parts = |cosine: f32, sinc: f32| Quat::new_unchecked(Quaternion::from_parts(cosine, turn * (sinc / 2.0)));
    if square < SMALL_HALF_ANGLE_SQUARED {
        // Their Taylor series, which also need no division by an angle that may be zero.
        let cosine = 1.0 - square * (0.5 - square / 24.0);
        let sinc = 1.0 - square * (1.0 / 6.0 - square / 120.0);
        from_parts(cosine, sinc)
    } else {
        let half_angle = square.sqrt();
        let (sine, cosine) = half_angle.sin_cos();
        from_parts(cosine, sine / half_angle)
    }
}

/// The least rotation from one unit direction to another.
pub(crate) fn rotation_between(from: Vec3, to: Vec3) -> Quat {
    /// Directions whose cosine is below this are opposite, and their cross product is too short to give an axis.
    const OPPOSITE: f32 = -0.99999;

    let axis = from.cross(&to);
    let cosine = from.dot(&to);
    if cosine < OPPOSITE {
        return axis_angle(axis.tangent_to(from), PI);
    }
    // The cosine and the axis alone would turn twice as far. Adding "no rotation" halves that.
    Quat::new_normalize(Quaternion::from_parts(1.0 + cosine, axis))
}

/// A unit direction, turned toward another by up to `most` radians.
pub(crate) fn turned_toward(from: Vec3, to: Vec3, most: f32) -> Vec3 {
    (rotation_by(rotation_between(from, to).scaled_axis().clamp_length(most)) * from).normalize()
}

/// The same angle within half a turn of zero, in radians.
pub(crate) fn wrap_angle(angle: f32) -> f32 {
    angle - TAU * (angle / TAU).round()
}

/// Halves the gap between a value that fails a test and one that passes, `rounds` times. Returns one that passes.
pub(crate) fn bisect(mut failing: f32, mut passing: f32, rounds: usize, passes: impl Fn(f32) -> bool) -> f32 {
    for _ in 0..rounds {
        let middle = (failing + passing) / 2.0;
        if passes(middle) {
            passing = middle;
        } else {
            failing = middle;
        }
    }
    passing
}

/// For a node's matrix, which has no perspective to divide by.
pub(crate) fn transform_point(matrix: &Matrix4<f32>, point: Vec3) -> Vec3 {
    (matrix * point.push(1.0)).xyz()
}

/// A box of no size.
pub(crate) fn box_at(point: Vec3) -> Aabb {
    Aabb::new(point.into(), point.into())
}

/// `f32::clamp` without its panic, for bounds that come from a scene. `low` wins a conflict.
pub(crate) fn clamp(value: f32, low: f32, high: f32) -> f32 {
    value.min(high).max(low)
}

/// Whether a vector is fit to give to the physics. One with a NaN is not.
pub(crate) fn is_sane(vector: Vec3) -> bool {
    vector.iter().all(|part| part.abs() < ENORMOUS)
}

/// The fastest approach from which `braking` still stops on the spot, without overshoot.
pub(crate) fn pursuit_speed(distance: f32, braking: f32, dt: f32) -> f32 {
    /// The time in which the last of the distance halves, in seconds.
    const SETTLE_HALF_LIFE: f32 = 0.08;

    // Planning with half of the braking leaves the rest for disturbances.
    let stoppable = (braking * distance.abs()).sqrt();
    // Very near, that speed would pass the spot within one tick, and jitter about it.
    let settling = distance.abs() * decay(SETTLE_HALF_LIFE, dt) / dt;
    stoppable.min(settling).copysign(distance)
}
