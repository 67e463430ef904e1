//! Turning postures into Fyrox's clips.

use super::{
    posture::{Joint, Posture},
    strides::Stride,
    Joints,
};
use fyrox::{
    core::math::curve::{Curve, CurveKey, CurveKeyKind},
    generic_animation::track::TrackBinding,
    scene::animation::prelude::*,
};
use fyrox_tether::{scripts::ClipState, Vec3};
use strum::IntoEnumIterator;

/// How many straight pieces a curve is made of at most.
const PIECES: usize = 24;

#[derive(Clone, Copy)]
pub(super) enum Postures {
    /// Its argument goes from 0 to 1.
    Drawn(fn(f32) -> Posture),
    Stride(Stride),
}

/// A clip, before it has keys.
#[derive(Clone, Copy)]
pub(super) struct ClipSketch {
    pub name: &'static str,
    pub state: Option<ClipState>,
    pub seconds: f32,
    pub postures: Postures,
}

impl ClipSketch {
    pub fn keyed(&self, joints: &Joints) -> Animation {
        /// How far a curve may stray for the sake of fewer keys, in metres and in radians.
        const POSITION_TOLERANCE: f32 = 0.003;
        const ANGLE_TOLERANCE: f32 = 0.012;

        let posture_at = |key: usize| match self.postures {
            Postures::Drawn(posture_at) => posture_at(key as f32 / PIECES as f32),
            Postures::Stride(stride) => stride.posture(key as f32 / PIECES as f32, self.seconds),
        };
        let postures: Vec<_> = (0..=PIECES).map(posture_at).collect();
        let angles: Vec<_> = postures.iter().map(Posture::angles).collect();

        let mut clip = Animation::default();
        let mut add = |joint: Joint, mut track: Track, tolerance: f32, values: Vec<Vec3>| {
            // What is at rest throughout needs no track, which keeps the saved scene small.
            if values.iter().any(|value| value.norm() > tolerance) {
                for (axis, curve) in track.data_container_mut().curves_mut().iter_mut().enumerate() {
                    *curve = self.curve(&values.iter().map(|value| value[axis]).collect::<Vec<_>>(), tolerance);
                }
                clip.add_track_with_binding(TrackBinding::new(joints[joint as usize]), track);
            }
        };
        let travels = postures.iter().map(|posture| Vec3::z() * posture.travel).collect();
        add(Joint::Root, Track::new_position(), POSITION_TOLERANCE, travels);
        let hip_positions = postures.iter().map(Posture::hips_position).collect();
        add(Joint::Hips, Track::new_position(), POSITION_TOLERANCE, hip_positions);
        for joint in Joint::iter() {
            add(joint, Track::new_rotation(), ANGLE_TOLERANCE, angles.iter().map(|it| it[joint as usize]).collect());
        }
        clip.set_name(self.name);
        clip.set_time_slice(0.0..self.seconds);
        clip
    }

    /// It has a key only where a straight line from the last would stray.
    fn curve(&self, values: &[f32], tolerance: f32) -> Curve {
        let is_straight = |from: usize, to: usize| {
            let slope = (values[to] - values[from]) / (to - from) as f32;
            (from..to).all(|key| (values[from] + slope * (key - from) as f32 - values[key]).abs() <= tolerance)
        };
        let mut kept = vec![0];
        for key in 1..PIECES {
            if !is_straight(kept[kept.len() - 1], key + 1) {
                kept.push(key);
            }
        }
        if kept.len() > 1 || values[0] != values[PIECES] {
            kept.push(PIECES);
        }
        let key =
            |key: usize| CurveKey::new(self.seconds * key as f32 / PIECES as f32, values[key], CurveKeyKind::Linear);
        Curve::from(kept.into_iter().map(key).collect::<Vec<_>>())
    }
}
