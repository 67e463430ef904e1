//! What a generated rig's clips do.

use super::{Gear, Part, Place, Rig, PARTS};
use crate::*;
use std::f32::consts::{PI, TAU};

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Rest,
    Idle,
    CrouchIdle,
    Stride(Stride),
    /// It squats, leaves the floor 0.4 s in, rises by half a metre, and lands again.
    Jump,
    Fall,
    Land,
    /// It travels this far, quickly at first, and ends at rest.
    Dodge(Vec3),
    /// It sinks to the floor, and stays there.
    Collapse,
    /// It only waves its arms.
    Wave,
}

#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// In metres a second.
    pub speed: f32,
    /// To the left of ahead, in degrees.
    pub bearing: f32,
    pub is_crouched: bool,
    /// Whether its root moves, or it stays in place.
    pub travels: bool,
    /// Where in its cycle the clip begins, from 0 to 1.
    pub start: f32,
    pub cycles: f32,
    /// From the left foot's step to the right's, as a share of the cycle.
    pub right_lag: f32,
}

impl Move {
    pub const fn going(speed: f32, bearing: f32) -> Self {
        Self::Stride(Stride::new(speed, bearing))
    }

    pub(super) fn seconds(self) -> f32 {
        match self {
            Self::Stride(stride) => stride.cycles * stride.cycle_time(),
            Self::Idle | Self::CrouchIdle | Self::Wave => 2.0,
            Self::Jump => 1.4,
            Self::Rest => 1.0 / 30.0,
            Self::Fall | Self::Land | Self::Dodge(_) | Self::Collapse => 0.6,
        }
    }

    /// Each part's place, upright and in metres.
    pub(super) fn pose(self, rig: &Rig, share: f32) -> [Place; PARTS] {
        let wave = (share * TAU).sin();
        let leg = rig.leg_length();
        let mut pose = Posture { stature: 0.97, ..Posture::default() };
        match self {
            Self::Rest => pose.stature = 1.0,
            Self::Idle => pose.arm_swing = 4.0 * wave,
            Self::Collapse => pose.stature -= 0.75 * share,
            Self::Wave => pose.arm_swing = 70.0 * wave,
            Self::CrouchIdle => pose.stature = 0.6 + 0.01 * wave,
            Self::Stride(stride) => pose = stride.posture(rig, share),
            Self::Jump => {
                let flight = (share * 1.4 - 0.4) / 0.6;
                let rise = (2.0 * flight * (1.0 - flight)).max(0.0);
                let squat =
                    if rise > 0.0 { 0.0 } else { 0.25 * (share * 3.5 * PI).sin().abs() * f32::from(flight < 0.0) };
                pose.stature += rise / leg - squat;
                pose.feet = [Vec3::y() * rise; 2];
            }
            Self::Fall => pose.feet = [v(0.0, 0.2 + 0.02 * wave, 0.1), v(0.0, 0.15, -0.1)],
            Self::Land => {
                pose.feet = [Vec3::y() * (0.15 - share).max(0.0); 2];
                pose.stature -= 0.3 * (share * PI).sin();
            }
            Self::Dodge(way) => {
                pose.travel = way * (share * PI / 2.0).sin();
                pose.stature -= 0.3 * (share * PI).sin();
            }
        }
        pose.places(rig)
    }
}

impl Stride {
    pub const fn new(speed: f32, bearing: f32) -> Self {
        Self { speed, bearing, is_crouched: false, travels: false, start: 0.0, cycles: 1.0, right_lag: 0.5 }
    }

    fn cycle_time(&self) -> f32 {
        if self.speed > 2.2 {
            0.6
        } else {
            0.8
        }
    }

    fn posture(&self, rig: &Rig, share: f32) -> Posture {
        /// An animator's planted foot does not slide evenly. This is by how much its speed varies.
        const UNEVENNESS: f32 = 0.2;

        let way = turn(Vec3::y(), self.bearing) * Vec3::z();
        let cycle_length = self.speed * self.cycle_time();
        let stance = (0.55 * cycle_length).min(0.8 * rig.leg_length());
        let duty = stance / cycle_length;
        let phase = self.start + share * self.cycles;
        let foot = |phase: f32| {
            let phase = phase.fract();
            if phase < duty {
                let done = phase / duty;
                return way * stance * (0.5 - done - UNEVENNESS * (done * TAU).sin() / TAU);
            }
            let swing = (phase - duty) / (1.0 - duty);
            Vec3::y() * (0.08 + 0.04 * self.speed) * (swing * PI).sin() - way * stance / 2.0 * (swing * PI).cos()
        };
        Posture {
            travel: way * cycle_length * self.cycles * share * f32::from(self.travels),
            stature: if self.is_crouched { 0.62 } else { 0.88 } + 0.015 * (2.0 * phase * TAU).cos(),
            feet: [foot(phase), foot(phase + 1.0 - self.right_lag)],
            arm_swing: 30.0 * (phase * TAU).cos(),
        }
    }
}

#[derive(Default)]
struct Posture {
    travel: Vec3,
    /// The height of the hips, as a share of that at rest.
    stature: f32,
    /// From where each stands at rest, left first.
    feet: [Vec3; 2],
    /// In degrees.
    arm_swing: f32,
}

impl Posture {
    fn places(&self, rig: &Rig) -> [Place; PARTS] {
        let bone = (rig.leg_length() - rig.ankle_height()) / 2.0;
        let trunk = (rig.height - rig.leg_length()) / 3.0;
        let hips = Vec3::y() * rig.leg_length() * self.stature;
        let hip = |side: f32| hips + Vec3::x() * side * 0.1;
        let ankle = |side: f32| v(side * 0.1, rig.ankle_height(), 0.0) + self.feet[usize::from(side < 0.0)];
        let knee = |side: f32| {
            let half = (ankle(side) - hip(side)) / 2.0;
            let ahead = half.cross(&Vec3::x()).normalize();
            hip(side) + half + ahead * (bone * bone - half.norm_squared()).max(0.0).sqrt()
        };
        let hanging = |from: Vec3, to: Vec3| (from, Quat::rotation_between(&-Vec3::y(), &(to - from)).unwrap());
        let shoulder = |side: f32| hips + v(side * 0.18, 1.8 * trunk, 0.0);
        let swing = turn(Vec3::y(), self.arm_swing);
        Part::ALL.map(|part| {
            let (position, rotation) = match part {
                Part::Root => (Vec3::zeros(), Quat::identity()),
                Part::Hips => (hips, Quat::identity()),
                Part::Chest => (hips + Vec3::y() * trunk, Quat::identity()),
                Part::Head => (hips + Vec3::y() * 2.0 * trunk, Quat::identity()),
                Part::Arm(side) => (shoulder(side), swing),
                Part::Gear(side) if rig.gear == Gear::CoatTails => {
                    (hips + v(side * 0.14, trunk / 2.0, -0.15), turn(Vec3::x(), self.arm_swing.abs()))
                }
                Part::Gear(side) => (shoulder(side) + swing * Vec3::x() * side * 0.6, swing),
                Part::Thigh(side) => hanging(hip(side), knee(side)),
                Part::Shin(side) | Part::Control(side) => hanging(knee(side), ankle(side)),
                Part::Foot(side) => (ankle(side), Quat::identity()),
            };
            // Mixamo moves the hips, and most others a root under them.
            let stays = part == Part::Root && rig.naming == super::Naming::Mixamo;
            Place::from_parts((position + self.travel * f32::from(!stays)).into(), rotation)
        })
    }
}
