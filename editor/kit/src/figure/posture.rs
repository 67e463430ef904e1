//! One pose of the figure. Angles are in degrees, and lengths in metres.

use crate::nodes::v;
use fyrox_tether::{Quat, Vec3};
use strum::EnumCount;

/// With straight legs.
pub(super) const HIP_HEIGHT: f32 = 0.9;
pub(super) const ANKLE_HEIGHT: f32 = 0.08;
/// Of a thigh, and of a shin.
pub(super) const BONE_LENGTH: f32 = (HIP_HEIGHT - ANKLE_HEIGHT) / 2.0;
/// From the middle to either hip.
pub(super) const HIP_SPACING: f32 = 0.11;

#[derive(Clone, Copy, strum_macros::AsRefStr, strum_macros::EnumCount, strum_macros::EnumIter)]
pub(super) enum Joint {
    Root,
    Hips,
    Spine,
    Head,
    LeftShoulder,
    LeftElbow,
    LeftHip,
    LeftKnee,
    LeftAnkle,
    RightShoulder,
    RightElbow,
    RightHip,
    RightKnee,
    RightAnkle,
}

impl Joint {
    pub const LEFT: [Self; 5] = [Self::LeftShoulder, Self::LeftElbow, Self::LeftHip, Self::LeftKnee, Self::LeftAnkle];
    pub const RIGHT: [Self; 5] =
        [Self::RightShoulder, Self::RightElbow, Self::RightHip, Self::RightKnee, Self::RightAnkle];
}

#[derive(Clone, Copy)]
pub(super) struct Arm {
    /// Forward, at the shoulder.
    pub swing: f32,
    /// Outward.
    pub spread: f32,
    /// At the elbow.
    pub bend: f32,
}

pub(super) const fn arm(swing: f32, spread: f32, bend: f32) -> Arm {
    Arm { swing, spread, bend }
}

/// A leg is posed by where its foot is, which is what keeps a planted one still.
#[derive(Clone, Copy)]
pub(super) struct Foot {
    /// From where it stands at rest. It turns with the hips.
    pub offset: Vec3,
    /// How far its toe points down.
    pub pitch: f32,
}

pub(super) const fn foot(ahead: f32, up: f32, pitch: f32) -> Foot {
    Foot { offset: v(0.0, up, ahead), pitch }
}

/// Limbs are given left first.
#[derive(Clone, Copy)]
pub(super) struct Posture {
    /// How far ahead the root has gone.
    pub travel: f32,
    pub hip_height: f32,
    /// Of the whole figure, about its hips. The feet are placed before this.
    pub tumble: f32,
    /// Moves the whole figure, after that.
    pub shift: Vec3,
    /// Of the hips, to the left. The chest turns back.
    pub yaw: f32,
    /// Of the chest, to the left.
    pub wind: f32,
    /// Of the spine, forward.
    pub lean: f32,
    pub arms: [Arm; 2],
    pub feet: [Foot; 2],
}

impl Posture {
    pub const STANDING: Self = Self {
        travel: 0.0,
        hip_height: 0.885,
        tumble: 0.0,
        shift: v(0.0, 0.0, 0.0),
        yaw: 0.0,
        wind: 0.0,
        lean: 2.0,
        arms: [arm(0.0, 10.0, 14.0); 2],
        feet: [foot(0.0, 0.0, 0.0); 2],
    };

    pub fn hips_position(&self) -> Vec3 {
        Vec3::y() * self.hip_height + self.shift
    }

    /// The Euler angles of each joint, in radians.
    pub fn angles(&self) -> [Vec3; Joint::COUNT] {
        /// How much of the spine's lean the head takes back, so that it looks ahead.
        const HEAD_RIGHTING: f32 = 0.6;

        let mut angles = [Vec3::zeros(); Joint::COUNT];
        let radians = |x: f32, y: f32, z: f32| v(x, y, z).map(f32::to_radians);
        angles[Joint::Hips as usize] = radians(self.tumble, self.yaw, 0.0);
        angles[Joint::Spine as usize] = radians(self.lean, self.wind - self.yaw, 0.0);
        angles[Joint::Head as usize] = radians(-self.lean * HEAD_RIGHTING, -self.wind, 0.0);
        for (side, [shoulder, elbow, hip, knee, ankle], outward) in [(0, Joint::LEFT, 1.0), (1, Joint::RIGHT, -1.0)] {
            let arm = self.arms[side];
            angles[shoulder as usize] = radians(-arm.swing, 0.0, arm.spread * outward);
            angles[elbow as usize] = radians(-arm.bend, 0.0, 0.0);
            [angles[hip as usize], angles[knee as usize], angles[ankle as usize]] = self.leg_angles(self.feet[side]);
        }
        angles
    }

    /// Those of the hip, the knee and the ankle.
    fn leg_angles(&self, foot: Foot) -> [Vec3; 3] {
        let reach = foot.offset + Vec3::y() * (ANKLE_HEIGHT - self.hip_height);
        let roll = reach.x.atan2(-reach.y);
        let swing = reach.z.atan2(reach.xy().norm());
        // The thigh and the shin are the equal sides of a triangle.
        let fold = (reach.norm() / (2.0 * BONE_LENGTH)).min(1.0).acos();
        let shin = Quat::from_euler_angles(fold - swing, 0.0, roll);
        let (x, y, z) = (shin.inverse() * Quat::from_euler_angles(foot.pitch.to_radians(), 0.0, 0.0)).euler_angles();
        [v(-swing - fold, 0.0, roll), v(2.0 * fold, 0.0, 0.0), v(x, y, z)]
    }
}
