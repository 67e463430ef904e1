//! Mixing two camera poses.

use super::CameraPose;
use crate::math::{axis_angle, Frame, Quat, Vec3};

impl CameraPose {
    /// A pose part of the way to another. The camera swings round the pivot and does not pass through it.
    ///
    /// `last_turn` remembers which way round the turn goes, so that two poses that drift through being
    /// opposite do not make it flip. Start it at the identity, for the shorter way.
    pub(crate) fn blended(&self, other: &Self, weight: f32, last_turn: &mut Quat) -> Self {
        let lerp = |from: f32, to: f32| from + (to - from) * weight;
        let frame = blend_frames(self.frame, other.frame, weight, last_turn);
        let pivot = self.pivot.lerp(&other.pivot, weight);
        // The arm is mixed in the camera's own space, so it turns with the frame and keeps its length.
        let position = pivot + frame.to_world(self.own_arm().lerp(&other.own_arm(), weight));
        Self {
            position,
            frame,
            look_at: position + frame.forward() * lerp(self.look_distance(), other.look_distance()),
            pivot,
            lens_scale: lerp(self.lens_scale, other.lens_scale),
            collision_weight: lerp(self.collision_weight, other.collision_weight),
            anchor: self.anchor.zip(other.anchor).map(|(from, to)| from.lerp(&to, weight)),
            ..*other
        }
    }

    /// From the pivot to the camera, as (right, up, forward) amounts.
    fn own_arm(&self) -> Vec3 {
        self.frame.to_own(self.position - self.pivot)
    }

    fn look_distance(&self) -> f32 {
        (self.look_at - self.position).norm()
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

/// A slerp that goes the same way round as `last_turn` did, even once that is the longer way.
fn blend_frames(from: Frame, to: Frame, weight: f32, last_turn: &mut Quat) -> Frame {
    /// A turn whose half angle has a smaller sine than this has no axis.
    const NO_TURN: f32 = 1e-9;

    // A quaternion and its negative end at the same frame, by opposite ways round.
    let turn = (to.0 * from.0.inverse()).into_inner();
    let turn = if turn.coords.dot(&last_turn.coords) < 0.0 { -turn } else { turn };
    *last_turn = Quat::new_unchecked(turn);

    let Some(axis) = turn.imag().try_normalize(NO_TURN) else { return from };
    let angle = 2.0 * turn.imag().norm().atan2(turn.w);
    from.rotated(axis_angle(axis, angle * weight))
}
