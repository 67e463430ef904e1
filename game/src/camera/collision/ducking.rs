//! Lowering the camera under a ceiling or the top of a door, so that it need not pull in.
//!
//! A few depths are tried, on the leg at its whole length. One is worth taking if it gets the camera
//! much further than no duck does, and a bisection then finds the least duck that is as good. None
//! of that depends on how far the arm has eased out, so a still scene gives a still camera.

use super::{Probe, Reach, SpringArm};
use crate::{
    camera::CameraPose,
    math::{bisect, Vec3Ext},
};

// How far down a face's normal points, as a cosine.
/// From here it is overhead, as an edge that the arm grazes is.
const OVERHEAD: f32 = 0.2;
/// From here it is a ceiling, and not a leaning wall. Pointing up as far, it is a floor.
const CEILING: f32 = 0.7;

/// The depths that are tried: level with the pivot, and then below it, as shares of the leg's level length.
const DEPTHS: [f32; 7] = [0.0, 0.12, 0.24, 0.36, 0.5, 0.65, 0.8];
/// A duck that leaves the leg blocked must make it this many times as long to begin.
const WORTH_STARTING: f32 = 1.6;
/// And this many to go on.
const WORTH_KEEPING: f32 = 1.3;
/// Reaches that differ by less than this share of the leg are as good as each other.
const AS_GOOD: f32 = 0.06;
/// A camera that is lower than this is ducking already, in metres.
const DUCKING: f32 = 0.02;
/// Enough to find the least duck to a millimetre, so that the camera does not visibly step.
const BISECTIONS: usize = 10;

/// A ducked camera can count on being tilted up by this much to keep the head on the screen, in radians.
const TILT: f32 = 0.35;
/// The head counts as at least this far below the pivot, in metres, or no length would show it.
const UNDER_PIVOT: f32 = 0.15;

pub(super) struct Ducking<'a> {
    pub arm: SpringArm,
    pub pose: &'a CameraPose,
    pub probe: &'a Probe<'a>,
}

impl Ducking<'_> {
    /// The duck for an arm that gets only as far as `blocked` with the one that it has. It is never less than that one.
    pub fn needed(&self, blocked: Reach) -> f32 {
        let present = self.arm.duck;
        let Some(goal) = self.best_reach(blocked) else { return present };
        let least = if goal < 1.0 { goal - AS_GOOD } else { goal };
        let is_good = |reach: Reach| reach.share >= least && self.downward(reach) < OVERHEAD;
        if is_good(blocked) {
            return present;
        }
        // The last one comes first, so that where several gaps would do it keeps to one.
        let mut depths = std::iter::once(self.arm.last_duck).chain(self.depths());
        let Some(enough) = depths.find(|&duck| duck > present && is_good(self.reach_at(duck))) else {
            return present;
        };
        bisect(present, enough, BISECTIONS, |duck| is_good(self.reach_at(duck)))
    }

    /// The furthest that any depth gets, if that is worth ducking for.
    fn best_reach(&self, blocked: Reach) -> Option<f32> {
        let is_ducking = self.arm.duck > DUCKING;
        let upright = if self.arm.duck == 0.0 { blocked } else { self.reach_at(0.0) };
        // It begins only for something overhead. Otherwise it would dive under any table.
        let tried = match self.downward(upright) {
            _ if is_ducking => DEPTHS.len(),
            downward if downward > CEILING => DEPTHS.len(),
            downward if downward > OVERHEAD => 1,
            _ => 0,
        };
        let mut best: Option<f32> = None;
        for (index, duck) in self.depths().take(tried).enumerate().filter(|&(_, duck)| duck > 0.0) {
            let reach = self.reach_at(duck);
            if reach.share == 1.0 {
                return Some(1.0);
            }
            let is_on_floor = index > 0 && self.downward(reach) < -CEILING;
            if !is_on_floor && self.downward(reach) < OVERHEAD {
                best = Some(best.map_or(reach.share, |best| best.max(reach.share)));
            }
        }
        best.filter(|&best| best > upright.share * if is_ducking { WORTH_KEEPING } else { WORTH_STARTING })
    }

    /// In metres.
    fn depths(&self) -> impl Iterator<Item = f32> {
        let along = self.pose.position - self.pose.pivot;
        let to_level = along.dot(&self.probe.up());
        let level_length = along.project_on_plane(self.probe.up()).norm();
        DEPTHS.into_iter().map(move |depth| to_level + depth * level_length)
    }

    fn reach_at(&self, duck: f32) -> Reach {
        SpringArm { duck, ..self.arm }.reach(self.pose, self.probe)
    }

    /// How far down the face that stopped a cast points, as a cosine. With no such face it is 0.
    fn downward(&self, reach: Reach) -> f32 {
        reach.normal.map_or(0.0, |normal| -normal.dot(&self.probe.up()))
    }

    /// A camera that looks steeply down from a ducked leg would lose the actor off the top of the screen. This is the
    /// share of the leg at which that begins.
    pub fn longest_that_shows_head(&self) -> f32 {
        let Self { arm, pose, probe } = self;
        let pivot = arm.first_leg(pose, probe).end();
        let [head, _] = probe.subject.head_and_chest();
        let head = head - probe.up() * ((head - pivot).dot(&probe.up()) + UNDER_PIVOT).max(0.0);

        // Out of the plane through the camera and that height on the screen.
        let (sine, cosine) = (probe.lens.safe_angles().y + TILT).sin_cos();
        let outward = pose.frame.up() * cosine - pose.frame.forward() * sine;
        let room = (pivot - head).dot(&outward);
        let room_lost = (pivot - arm.second_leg(pose, probe).at(1.0)).dot(&outward);
        if room > 0.0 && room_lost > room {
            room / room_lost
        } else {
            1.0
        }
    }
}
