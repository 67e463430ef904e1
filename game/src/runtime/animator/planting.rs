//! Keeping a foot still on the ground. All is in the actor's own space.
//!
//! No clip's planted foot slides quite evenly, so it is held where it landed, and let go as it lifts. A character that
//! stops, or turns on the spot, has no step that would let go of it. So it shuffles its feet back, one at a time.

use super::{
    feet::{Stance, RELEASE_HALF_LIFE},
    ground_fit::{Patch, Terrain},
    playback::{eased, Tread},
};
use crate::{
    animation::level,
    math::{clamp, decay, rotation_by, Frame, Vec3, Vec3Ext},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// In seconds.
const SHUFFLE_TIME: f32 = 0.18;

// As shares of the character's height:
/// A foot that is lower than this is on the ground.
const CONTACT: f32 = 0.025;
/// Held further than this from where the clips have it, a foot is dragged along.
const LONGEST_HOLD: f32 = 0.12;
/// One that stops in mid-stride may stay this far out until its turn to shuffle, as a share of its leg's length.
const LONGEST_STANDING_HOLD: f32 = 0.4;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Planting {
    /// Along the floor, from where the clips have the foot.
    pub hold: Vec3,
    /// How far it must be lifted, in metres, not to scuff the ground.
    pub clearance: f32,
    /// How much of a shuffle is done, from 0 to 1.
    shuffle: Option<f32>,
    /// `None` unless it was placed in the last tick.
    last: Option<LastTick>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct LastTick {
    /// The heel and the ball, as the clips had them.
    sole: [Vec3; 2],
    /// The actor's.
    frame: Frame,
}

impl LastTick {
    /// Which of the heel and the ball the foot has stood on since.
    fn lower_end(&self, now: &Stance) -> usize {
        usize::from(now.sole[1].y + self.sole[1].y < now.sole[0].y + self.sole[0].y)
    }

    /// How far the clips have moved that end.
    fn shift_to(&self, now: &Stance) -> Vec3 {
        now.sole[self.lower_end(now)] - self.sole[self.lower_end(now)]
    }
}

impl Planting {
    pub fn is_shuffling(&self) -> bool {
        self.shuffle.is_some()
    }

    /// The same foot with nothing to hold it, and this much of its hold left.
    pub fn released(hold: Vec3) -> Self {
        Self { hold, ..Self::default() }
    }

    /// Moves the foot along the floor. Returns the ground under its two ends.
    pub fn place(&mut self, stance: &Stance, terrain: &Terrain, dt: f32) -> [Option<Patch>; 2] {
        let is_low = stance.lift < CONTACT * terrain.height;
        let is_stepping = matches!(terrain.tread, Tread::Stepping(_));
        let held = self.held_still(stance, terrain, dt).filter(|_| is_low && (is_stepping || !self.is_shuffling()));
        let ground_under = |hold: Vec3| stance.ends.map(|end| terrain.under(end + hold));

        // A foot that is not held is on its way back to where the clips have it.
        let standing_hold = if is_stepping { 0.0 } else { LONGEST_STANDING_HOLD * stance.leg_length };
        let wanted = held.unwrap_or(stance.home).clamp_length(standing_hold.max(LONGEST_HOLD * terrain.height));
        let looked_at = (held.is_some() || (is_low && !is_stepping)).then(|| ground_under(wanted));
        let slip = looked_at.map(|ground| terrain.off_the_edge(stance.ends.map(|end| end + wanted), ground));
        let goal = wanted + slip.unwrap_or_default();
        let easing = match (held, self.shuffle) {
            (Some(_), _) => 1.0,
            (None, Some(done)) => (dt / (SHUFFLE_TIME * (1.0 - done))).min(1.0),
            (None, None) => decay(RELEASE_HALF_LIFE, dt),
        };
        self.hold = self.hold.zip_map(&goal, |now, goal| eased(now, goal, easing));

        self.shuffle = self.shuffle.map(|done| done + dt / SHUFFLE_TIME).filter(|&done| done < 1.0);
        self.clearance = (self.least_lift(stance, terrain, dt) - stance.lift).max(0.0);
        self.last = Some(LastTick { sole: stance.sole, frame: terrain.pose.frame });
        looked_at.filter(|_| self.hold == wanted).unwrap_or_else(|| ground_under(self.hold))
    }

    /// Starts a shuffle, if the character stands and this foot is out of place.
    pub fn shuffle_if_astray(&mut self, stance: &Stance, terrain: &Terrain) {
        /// For this long after it stops, in seconds, it puts its feet just where its idle has them.
        const SETTLING_TIME: f32 = 1.0;
        // As shares of the character's height. The second is more than an idle's own feet sway by.
        const SETTLING_SLACK: f32 = 0.003;
        const STANDING_SLACK: f32 = 0.025;

        let Tread::Standing { seconds } = terrain.tread else { return };
        let slack = terrain.height * if seconds < SETTLING_TIME { SETTLING_SLACK } else { STANDING_SLACK };
        let excess = (self.hold - stance.home).norm() - slack;
        // Over the edge of a stair, it is as well placed on either side.
        let ends = stance.ends.map(|end| end + stance.home);
        if excess > 0.0 && excess > terrain.off_the_edge(ends, ends.map(|end| terrain.under(end))).norm() {
            self.shuffle = Some(0.0);
        }
    }

    /// Many clips scuff the ground as a foot swings forward.
    fn least_lift(&self, stance: &Stance, terrain: &Terrain, dt: f32) -> f32 {
        /// As a share of the character's height.
        const CLEARANCE: f32 = 0.018;
        /// All of that is needed when it overtakes the body at this share of the body's speed.
        const FULL_SWING: f32 = 0.5;
        /// A shuffle is as high as this share of the way that it has to go, or less.
        const SHUFFLE_ARCH: f32 = 2.0;

        let clearance = CLEARANCE * terrain.height;
        if let (Some(last), Tread::Stepping(velocity)) = (self.last, terrain.tread) {
            let swing = last.shift_to(stance).dot(&velocity) / (velocity.norm_squared() * dt);
            return clearance * clamp(swing / FULL_SWING, 0.0, 1.0);
        }
        let arch = |done: f32| (done * PI).sin() * clearance.min(SHUFFLE_ARCH * self.hold.norm() / (1.0 - done));
        self.shuffle.map_or(0.0, arch)
    }

    /// The hold that keeps the foot where it was on the ground. `None` while the clips mean it to move.
    fn held_still(&self, stance: &Stance, terrain: &Terrain, dt: f32) -> Option<Vec3> {
        /// In seconds. For this long, a body that has taken its last step may still be sliding to a halt.
        const HALTING_TIME: f32 = 0.2;

        let last = self.last?;
        let travel = match terrain.tread {
            Tread::Stepping(velocity) if last.shift_to(stance).dot(&velocity) < 0.0 => terrain.travel(dt),
            Tread::Standing { seconds } if seconds < HALTING_TIME => terrain.travel(dt),
            // A body keeps up with a platform only roughly, and its feet should not show that.
            Tread::Standing { .. } => Vec3::zeros(),
            Tread::Stepping(_) | Tread::Free => return None,
        };
        let lower = last.lower_end(stance);
        let turn = terrain.pose.frame.0.inverse() * rotation_by(terrain.motion.spin * dt) * last.frame.0;
        Some(level(turn * (last.sole[lower] + self.hold) - travel - stance.sole[lower]))
    }
}
