use super::{Quat, Vec3};
use std::f32::consts::PI;

/// Shorter than this, a vector has no direction worth trusting.
const TINY: f32 = 1e-5;

/// Larger than this, a position or a velocity is a mistake that would ruin the physics.
const ENORMOUS: f32 = 1e7;

pub(crate) trait Vec3Ext {
    fn direction(&self) -> Option<Vec3>;
    /// The part that is perpendicular to a unit `normal`.
    fn project_on_plane(&self, normal: Vec3) -> Vec3;
    /// The unit direction of [`Self::project_on_plane`], or any perpendicular where there is none.
    fn tangent_to(&self, normal: Vec3) -> Vec3;
    fn clamp_length(&self, length: f32) -> Vec3;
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
        self.project_on_plane(normal).direction().unwrap_or_else(|| {
            let other = if normal.z.abs() < 0.9 { Vec3::z() } else { Vec3::y() };
            other.project_on_plane(normal).normalize()
        })
    }

    fn clamp_length(&self, length: f32) -> Vec3 {
        let (own, length) = (self.norm(), length.max(0.0));
        if own > length {
            self * (length / own)
        } else {
            *self
        }
    }

    fn moved_toward(&self, goal: Vec3, step: f32) -> Vec3 {
        self + (goal - self).clamp_length(step)
    }

    fn angle_about(&self, other: Vec3, axis: Vec3) -> f32 {
        let (from, to) = (self.project_on_plane(axis), other.project_on_plane(axis));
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
    let square = turn.norm_squared() / 4.0;
    let (cosine, sine_share) = if square < 0.01 {
        // For the small turns of one tick, these series are as exact and far cheaper.
        (1.0 - square * (0.5 - square / 24.0), 1.0 - square * (1.0 / 6.0 - square / 120.0))
    } else {
        let (sine, cosine) = square.sqrt().sin_cos();
        (cosine, sine / square.sqrt())
    };
    Quat::new_unchecked(fyrox::core::algebra::Quaternion::from_parts(cosine, turn * (sine_share / 2.0)))
}

/// The least rotation from one unit direction to another.
pub(crate) fn rotation_between(from: Vec3, to: Vec3) -> Quat {
    let (axis, cosine) = (from.cross(&to), from.dot(&to));
    if cosine < -0.99999 {
        return axis_angle(axis.tangent_to(from), PI);
    }
    Quat::new_normalize(fyrox::core::algebra::Quaternion::from_parts(1.0 + cosine, axis))
}

/// `f32::clamp` without its panic, for bounds that come from a scene. `low` wins a conflict.
pub(crate) fn clamp(value: f32, low: f32, high: f32) -> f32 {
    value.min(high).max(low)
}

pub(crate) fn is_sane(vector: Vec3) -> bool {
    vector.iter().all(|part| part.abs() < ENORMOUS)
}

/// The fastest approach from which `braking` still stops on the spot, without overshoot.
pub(crate) fn pursuit_speed(distance: f32, braking: f32, dt: f32) -> f32 {
    const SETTLE_HALF_LIFE: f32 = 0.08;
    // Planning with half of the braking leaves the rest for disturbances.
    let stoppable = (braking * distance.abs()).sqrt();
    let settling = distance.abs() * super::decay(SETTLE_HALF_LIFE, dt) / dt;
    stoppable.min(settling).copysign(distance)
}
