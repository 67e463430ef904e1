//! The figure's clips, as postures over a phase from 0 to 2π. Angles are in degrees.

use crate::nodes::v;
use fyrox_tether::{Vec2, Vec3};
use std::f32::consts::PI;
use strum::EnumCount;

/// With straight legs, in metres.
pub(crate) const HIP_HEIGHT: f32 = 0.9;

/// Each side's four joints stay together and in this order, as `posture` fills them in one go.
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

/// The pose of an arm or a leg.
#[derive(Clone, Copy)]
struct Limb {
    /// Forward, at the shoulder or the hip.
    swing: f32,
    /// Outward, at the same joint.
    spread: f32,
    /// At the elbow or the knee.
    bend: f32,
}

/// Limbs are given left first.
fn posture(hip_height: f32, lean: f32, arms: [Limb; 2], legs: [Limb; 2]) -> Posture {
    let mut angles = [Vec3::zeros(); Joint::COUNT];
    angles[Joint::Spine as usize].x = lean;
    for (side, first_joint, outward) in [(0, Joint::LeftShoulder, 1.0), (1, Joint::RightShoulder, -1.0)] {
        let arm = arms[side];
        let leg = legs[side];
        let shoulder = v(-arm.swing, 0.0, arm.spread * outward);
        let hip = v(-leg.swing, 0.0, leg.spread * outward);
        // An elbow bends forward, and a knee backward.
        let elbow = v(-arm.bend, 0.0, 0.0);
        let knee = v(leg.bend, 0.0, 0.0);
        angles[first_joint as usize..][..4].copy_from_slice(&[shoulder, elbow, hip, knee]);
    }
    Posture { hip_height, angles }
}

/// Both thighs raised, with the feet still on the ground and under the hips.
struct Squat {
    hip_height: f32,
    leg: Limb,
}

impl Squat {
    fn new(thigh_angle: f32) -> Self {
        Self {
            hip_height: HIP_HEIGHT * thigh_angle.to_radians().cos(),
            leg: Limb { swing: thigh_angle, spread: 4.0, bend: 2.0 * thigh_angle },
        }
    }

    fn posture(&self, lean: f32, both_arms: Limb) -> Posture {
        posture(self.hip_height, lean, [both_arms; 2], [self.leg; 2])
    }
}

pub(crate) fn idle(phase: f32) -> Posture {
    let breath = 1.5 * phase.sin();
    Squat::new(6.0).posture(2.0 + breath, Limb { swing: 0.0, spread: 9.0 + breath, bend: 14.0 })
}

pub(crate) fn crouch(phase: f32) -> Posture {
    let breath = 1.5 * phase.sin();
    Squat::new(SNEAK.squat).posture(SNEAK.lean + breath, Limb { swing: 45.0, spread: 12.0, bend: 60.0 })
}

pub(crate) fn jump(_: f32) -> Posture {
    let arms = [Limb { swing: -35.0, spread: 25.0, bend: 40.0 }, Limb { swing: 75.0, spread: 15.0, bend: 60.0 }];
    let legs = [Limb { swing: 70.0, spread: 3.0, bend: 95.0 }, Limb { swing: -12.0, spread: 3.0, bend: 30.0 }];
    posture(HIP_HEIGHT, 4.0, arms, legs)
}

pub(crate) fn fall(phase: f32) -> Posture {
    let wave = 8.0 * phase.sin();
    let arms = [70.0 + wave, 70.0 - wave].map(|spread| Limb { swing: 15.0, spread, bend: 35.0 });
    let legs = [Limb { swing: 28.0, spread: 9.0, bend: 40.0 }, Limb { swing: 8.0, spread: 9.0, bend: 30.0 }];
    posture(HIP_HEIGHT, 6.0, arms, legs)
}

pub(crate) fn land(_: f32) -> Posture {
    Squat::new(36.0).posture(22.0, Limb { swing: 30.0, spread: 28.0, bend: 40.0 })
}

pub(crate) fn fly(phase: f32) -> Posture {
    let wave = 7.0 * phase.sin();
    let arms = [Limb { swing: -15.0, spread: 28.0, bend: 20.0 }; 2];
    let legs = [wave, -wave].map(|swing| Limb { swing, spread: 5.0, bend: 25.0 });
    let mut flying = posture(HIP_HEIGHT, -8.0, arms, legs);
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
    /// How far a thigh swings each way.
    stride: f32,
    /// How far both thighs are raised throughout.
    squat: f32,
    /// Of the spine, when going forward.
    lean: f32,
}

pub(crate) const WALK: Motion = Motion { speed: 5.0, cycle: 0.62, stride: 42.0, squat: 12.0, lean: 9.0 };
pub(crate) const SPRINT: Motion = Motion { speed: 8.0, cycle: 0.48, stride: 58.0, squat: 16.0, lean: 22.0 };
pub(crate) const SNEAK: Motion = Motion { speed: 2.0, cycle: 0.7, stride: 22.0, squat: 64.0, lean: 56.0 };

impl Motion {
    /// `direction` is a unit (right, forward).
    pub fn posture(&self, direction: Vec2, phase: f32) -> Posture {
        /// How far the hips rise and sink with each step, in metres.
        const BOB: f32 = 0.025;

        let squat = Squat::new(self.squat);
        // The right side is half a cycle behind the left.
        let right_phase = phase + PI;
        let legs = [self.leg(squat.leg, direction, phase, -1.0), self.leg(squat.leg, direction, right_phase, 1.0)];
        let arms = [self.arm(direction, phase), self.arm(direction, right_phase)];
        posture(squat.hip_height - BOB * (2.0 * phase).cos(), self.lean_toward(direction), arms, legs)
    }

    /// `rightward` is 1 for the leg that spreads to the right, and -1 for the other.
    fn leg(&self, at_rest: Limb, direction: Vec2, phase: f32, rightward: f32) -> Limb {
        let reach = self.stride * phase.sin();
        // The foot is lifted only in the half of the cycle in which it swings ahead.
        let lift = self.stride * phase.cos().max(0.0);
        Limb {
            swing: at_rest.swing + reach * direction.y + lift * 0.45,
            spread: 6.0 + reach * direction.x * rightward * 0.5,
            bend: at_rest.bend + lift * 1.5,
        }
    }

    /// It swings against the leg of its own side.
    fn arm(&self, direction: Vec2, phase: f32) -> Limb {
        Limb { swing: self.squat * 0.6 - self.stride * phase.sin() * direction.y, spread: 12.0, bend: 70.0 }
    }

    fn lean_toward(&self, direction: Vec2) -> f32 {
        /// A squat of more degrees than this is a crouch, which stays bent over whichever way it goes.
        const CROUCHING_SQUAT: f32 = 45.0;
        /// The lean when going backward, as a share of that when going forward.
        const BACKWARD_LEAN: f32 = -0.3;

        if self.squat > CROUCHING_SQUAT {
            self.lean
        } else {
            self.lean * direction.y.max(BACKWARD_LEAN)
        }
    }
}
