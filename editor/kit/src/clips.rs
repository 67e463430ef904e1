//! The figure's clips, as postures over a phase from 0 to 2π. Angles are in degrees.

use crate::nodes::v;
use fyrox_tether::{Vec2, Vec3};
use std::f32::consts::PI;
use strum::EnumCount;

pub(crate) const HIP_HEIGHT: f32 = 0.9;

#[derive(Clone, Copy, strum_macros::AsRefStr, strum_macros::EnumCount, strum_macros::EnumIter)]
pub(crate) enum Joint {
    Hips,
    Spine,
    LeftShoulder,
    LeftElbow,
    LeftHip,
    LeftKnee,
    RightShoulder,
    RightElbow,
    RightHip,
    RightKnee,
}

pub(crate) struct Posture {
    pub hip_height: f32,
    pub angles: [Vec3; Joint::COUNT],
}

/// An arm or a leg: swung forward, spread outward, and bent.
#[derive(Clone, Copy)]
struct Limb(f32, f32, f32);

/// Limbs are given left first.
fn posture(hip_height: f32, lean: f32, arms: [Limb; 2], legs: [Limb; 2]) -> Posture {
    let mut angles = [Vec3::zeros(); Joint::COUNT];
    angles[Joint::Spine as usize].x = lean;
    for (side, first, outward) in [(0, Joint::LeftShoulder, 1.0), (1, Joint::RightShoulder, -1.0)] {
        let (Limb(swing, spread, bend), Limb(stride, straddle, kneel)) = (arms[side], legs[side]);
        let limbs = [
            v(-swing, 0.0, spread * outward),
            v(-bend, 0.0, 0.0),
            v(-stride, 0.0, straddle * outward),
            v(kneel, 0.0, 0.0),
        ];
        angles[first as usize..][..4].copy_from_slice(&limbs);
    }
    Posture { hip_height, angles }
}

/// The hips' height and the legs' pose with both thighs raised by `squat` and the feet under the hips.
fn squatting(squat: f32) -> (f32, Limb) {
    (HIP_HEIGHT * squat.to_radians().cos(), Limb(squat, 4.0, 2.0 * squat))
}

pub(crate) fn idle(phase: f32) -> Posture {
    let (height, leg) = squatting(6.0);
    posture(height, 2.0 + 1.5 * phase.sin(), [Limb(0.0, 9.0 + 1.5 * phase.sin(), 14.0); 2], [leg; 2])
}

pub(crate) fn crouch(phase: f32) -> Posture {
    let (height, leg) = squatting(SNEAK.squat);
    posture(height, SNEAK.lean + 1.5 * phase.sin(), [Limb(45.0, 12.0, 60.0); 2], [leg; 2])
}

pub(crate) fn jump(_: f32) -> Posture {
    posture(
        HIP_HEIGHT,
        4.0,
        [Limb(-35.0, 25.0, 40.0), Limb(75.0, 15.0, 60.0)],
        [Limb(70.0, 3.0, 95.0), Limb(-12.0, 3.0, 30.0)],
    )
}

pub(crate) fn fall(phase: f32) -> Posture {
    let wave = 8.0 * phase.sin();
    posture(
        HIP_HEIGHT,
        6.0,
        [Limb(15.0, 70.0 + wave, 35.0), Limb(15.0, 70.0 - wave, 35.0)],
        [Limb(28.0, 9.0, 40.0), Limb(8.0, 9.0, 30.0)],
    )
}

pub(crate) fn land(_: f32) -> Posture {
    let (height, leg) = squatting(36.0);
    posture(height, 22.0, [Limb(30.0, 28.0, 40.0); 2], [leg; 2])
}

pub(crate) fn fly(phase: f32) -> Posture {
    let wave = 7.0 * phase.sin();
    let mut flying =
        posture(HIP_HEIGHT, -8.0, [Limb(-15.0, 28.0, 20.0); 2], [Limb(wave, 5.0, 25.0), Limb(-wave, 5.0, 25.0)]);
    flying.angles[Joint::Hips as usize].x = 50.0;
    flying
}

/// A way of putting one foot before the other.
#[derive(Clone, Copy)]
pub(crate) struct Motion {
    /// The speed that it looks right at, in metres a second.
    pub speed: f32,
    /// The time of two steps, in seconds.
    pub cycle: f32,
    stride: f32,
    squat: f32,
    lean: f32,
}

pub(crate) const WALK: Motion = Motion { speed: 5.0, cycle: 0.62, stride: 42.0, squat: 12.0, lean: 9.0 };
pub(crate) const SPRINT: Motion = Motion { speed: 8.0, cycle: 0.48, stride: 58.0, squat: 16.0, lean: 22.0 };
pub(crate) const SNEAK: Motion = Motion { speed: 2.0, cycle: 0.7, stride: 22.0, squat: 64.0, lean: 56.0 };

impl Motion {
    /// `direction` is a unit (right, forward).
    pub fn posture(&self, direction: Vec2, phase: f32) -> Posture {
        let (height, Limb(raised, _, bent)) = squatting(self.squat);
        let steps = [(phase, -1.0), (phase + PI, 1.0)];
        let legs = steps.map(|(phase, rightward)| {
            let (reach, lift) = (self.stride * phase.sin(), self.stride * phase.cos().max(0.0));
            Limb(
                raised + reach * direction.y + lift * 0.45,
                6.0 + reach * direction.x * rightward * 0.5,
                bent + lift * 1.5,
            )
        });
        let arms = steps.map(|(phase, _)| Limb(self.squat * 0.6 - self.stride * phase.sin() * direction.y, 12.0, 70.0));
        let lean = if self.squat > 45.0 { self.lean } else { self.lean * direction.y.max(-0.3) };
        posture(height - 0.025 * (2.0 * phase).cos(), lean, arms, legs)
    }
}
