//! Mixing two camera poses.

use super::CameraPose;
use crate::math::{axis_angle, Quat};

impl CameraPose {
    /// A pose part of the way to another. The camera swings round the pivot and does not pass through it.
    ///
    /// `way` remembers which way round the turn goes, so that two poses that drift through being
    /// opposite do not make it flip.
    pub(crate) fn blended(&self, other: &Self, weight: f32, way: &mut Quat) -> Self {
        let turn = (other.frame.0 * self.frame.0.inverse()).into_inner();
        let turn = if turn.coords.dot(&way.coords) < 0.0 { -turn } else { turn };
        *way = Quat::new_unchecked(turn);
        let angle = 2.0 * turn.imag().norm().atan2(turn.w);
        let frame = turn
            .imag()
            .try_normalize(1e-9)
            .map_or(self.frame, |axis| self.frame.rotated(axis_angle(axis, angle * weight)));

        let number = |a: f32, b: f32| a + (b - a) * weight;
        let pivot = self.pivot.lerp(&other.pivot, weight);
        let arm = |pose: &Self| pose.frame.to_own(pose.position - pose.pivot);
        let position = pivot + frame.to_world(arm(self).lerp(&arm(other), weight));
        let sight = |pose: &Self| (pose.look_at - pose.position).norm();
        Self {
            position,
            frame,
            look_at: position + frame.forward() * number(sight(self), sight(other)),
            pivot,
            lens_scale: number(self.lens_scale, other.lens_scale),
            solidity: number(self.solidity, other.solidity),
            anchor: self.anchor.zip(other.anchor).map(|(a, b)| a.lerp(&b, weight)),
            ..*other
        }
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
}
