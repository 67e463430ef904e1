//! The figure's walks and runs. Angles are in degrees, and lengths in metres.

use super::{
    keys::{ClipSketch, Postures},
    posture::{arm, Foot, Posture},
};
use fyrox_tether::{scripts::ClipState, Vec3};
use std::f32::consts::{PI, TAU};

/// A way of putting one foot before the other.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    /// In metres a second.
    speed: f32,
    /// Of travel, to the left of ahead.
    bearing: f32,
    /// Of the hips.
    yaw: f32,
    /// The share of the cycle for which a foot is on the ground.
    duty: f32,
    /// How high a foot is lifted.
    lift: f32,
    hip_height: f32,
    /// How much higher the hips are as a foot passes under them. A walk vaults over it, and a run sinks on to it.
    bob: f32,
    lean: f32,
    arm_swing: f32,
    elbow_bend: f32,
}

const WALK: Stride = Stride {
    speed: 1.5,
    bearing: 0.0,
    yaw: 0.0,
    duty: 0.5,
    lift: 0.12,
    hip_height: 0.85,
    bob: 0.025,
    lean: 4.0,
    arm_swing: 24.0,
    elbow_bend: 22.0,
};
const JOG: Stride = Stride {
    speed: 5.0,
    duty: 0.25,
    lift: 0.34,
    hip_height: 0.8,
    bob: -0.025,
    lean: 12.0,
    arm_swing: 45.0,
    elbow_bend: 80.0,
    ..WALK
};
const RUN: Stride = Stride { speed: 8.0, duty: 1.0 / 6.0, lift: 0.45, lean: 24.0, arm_swing: 65.0, ..JOG };
const SIDE_STEP: Stride = Stride { speed: 1.3, arm_swing: 10.0, ..WALK };
const SIDE_RUN: Stride = Stride { lean: 6.0, arm_swing: 25.0, ..JOG };
pub(super) const SNEAK: Stride = Stride {
    speed: 1.8,
    lift: 0.09,
    hip_height: CROUCHED_HIP_HEIGHT,
    bob: 0.008,
    lean: CROUCHED_LEAN,
    arm_swing: 15.0,
    elbow_bend: 65.0,
    ..WALK
};
pub(super) const CROUCHED_HIP_HEIGHT: f32 = 0.48;
pub(super) const CROUCHED_LEAN: f32 = 52.0;

const fn sketch(name: &'static str, state: ClipState, seconds: f32, stride: Stride) -> ClipSketch {
    ClipSketch { name, state: Some(state), seconds, postures: Postures::Stride(stride) }
}

pub(super) const ALL: [ClipSketch; 11] = [
    sketch("Walk", ClipState::Walk, 0.92, WALK),
    sketch("Jog", ClipState::Jog, 0.6, JOG),
    sketch("Run", ClipState::Run, 0.52, RUN),
    sketch("Walk Back", ClipState::WalkBack, 0.85, Stride { bearing: 180.0, lean: 0.0, ..WALK }),
    sketch("Run Back", ClipState::RunBack, 0.56, Stride { bearing: 180.0, lean: -3.0, lift: 0.24, ..JOG }),
    sketch("Walk Left", ClipState::WalkLeft, 0.85, Stride { bearing: 90.0, yaw: 55.0, ..SIDE_STEP }),
    sketch("Run Left", ClipState::RunLeft, 0.58, Stride { bearing: 90.0, yaw: 65.0, ..SIDE_RUN }),
    sketch("Walk Right", ClipState::WalkRight, 0.85, Stride { bearing: -90.0, yaw: -55.0, ..SIDE_STEP }),
    sketch("Run Right", ClipState::RunRight, 0.58, Stride { bearing: -90.0, yaw: -65.0, ..SIDE_RUN }),
    sketch("Crouch Walk", ClipState::CrouchWalk, 0.72, SNEAK),
    sketch("Crouch Back", ClipState::CrouchBack, 0.68, Stride { bearing: 180.0, ..SNEAK }),
];

impl Stride {
    /// `share` is of a cycle of two steps, which takes `seconds`. The left foot is under the hips at 0.
    pub fn posture(&self, share: f32, seconds: f32) -> Posture {
        /// Of the chest, for each degree that the arms swing.
        const WIND: f32 = 0.15;

        let way = (self.bearing - self.yaw).to_radians();
        let way = Vec3::new(way.sin(), 0.0, way.cos());
        // An arm swings against the leg of its own side.
        let swing = self.arm_swing * (share * TAU).sin() * way.z;
        Posture {
            hip_height: self.hip_height + self.bob * (2.0 * share * TAU).cos(),
            yaw: self.yaw,
            wind: -swing * WIND,
            lean: self.lean,
            arms: [swing, -swing].map(|swing| arm(swing + self.lean / 2.0, 12.0, self.elbow_bend)),
            feet: [share, share + 0.5].map(|share| self.foot(share, seconds, way)),
            ..Posture::STANDING
        }
    }

    fn foot(&self, share: f32, seconds: f32, way: Vec3) -> Foot {
        /// How far a foot goes on backward as it lifts, and past its mark before it lands, in times its lift.
        const FOLLOW_THROUGH: f32 = 0.6;
        /// How far its toe hangs at the top of its swing, for each metre of lift.
        const TOE_DROP: f32 = 110.0;

        let stance_length = self.speed * seconds * self.duty;
        let since_landing = (share + self.duty / 2.0).fract();
        if since_landing <= self.duty {
            return Foot { offset: way * stance_length * (0.5 - since_landing / self.duty), pitch: 0.0 };
        }
        let swing = (since_landing - self.duty) / (1.0 - self.duty);
        let lead = -stance_length / 2.0 * (swing * PI).cos() - FOLLOW_THROUGH * self.lift * (swing * TAU).sin();
        // It is highest early, as the heel kicks up.
        let height = self.lift * (swing.powf(0.8) * PI).sin();
        Foot {
            offset: way * lead + Vec3::y() * height,
            pitch: TOE_DROP * height * (1.0 - swing) * 2.0 * way.z.max(0.0),
        }
    }
}
