//! The members of a group as they come and go, and the room that they need.
//!
//! A member that comes is drawn out of the middle over the join time, and one that goes is drawn
//! back into it from where it was last seen. One that is teleported does both.

use super::MOST_MEMBERS;
use crate::{
    base::NodeHandle,
    camera::Lens,
    math::{clamp, decay, smoothstep, Frame, Vec3},
};
use serde::{Deserialize, Serialize};

/// Room for the members and the actor, and for as many again that are leaving.
const MOST_TRACKED: usize = 2 * (MOST_MEMBERS + 1);
/// A member that gains more speed than this in one tick was teleported, in metres a second.
const HARDEST_LURCH: f32 = 150.0;

/// A member as it is in this tick.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Ball {
    pub node: NodeHandle,
    pub centre: Vec3,
    pub radius: f32,
    pub weight: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Tracked {
    ball: Ball,
    last_step: Vec3,
    /// How far it has joined, from 0 to 1.
    pub presence: f32,
    /// How much the hard limit holds for it, from 0 to 1. That grows once it has joined, or it would jerk the view.
    pub hold: f32,
    is_present: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Members {
    /// Not a `Vec`, because the rig copies this in every frame.
    tracked: [Option<Tracked>; MOST_TRACKED],
    /// Where the view stays with nobody to show: the middle when somebody last was.
    rest: Vec3,
}

impl Members {
    /// Those that are there at the start need not join.
    pub fn new(balls: impl Iterator<Item = Ball>, rest: Vec3) -> Self {
        let mut members = Self { tracked: [None; MOST_TRACKED], rest };
        for ball in balls {
            members.see(ball, 1.0, 1.0, 0.0);
        }
        members
    }

    /// Takes in those that count in this tick. Any other begins to leave.
    pub fn advance(&mut self, balls: impl Iterator<Item = Ball>, join_time: f32, dt: f32) {
        /// A new weight or radius takes this many half-lives to the join time.
        const HALF_LIVES: f32 = 4.0;

        for tracked in self.tracked.iter_mut().flatten() {
            tracked.is_present = false;
        }
        for ball in balls {
            self.see(ball, 0.0, decay(join_time / HALF_LIVES, dt), dt);
        }
        let change = dt / join_time;
        for place in &mut self.tracked {
            let Some(tracked) = place else { continue };
            tracked.presence = clamp(tracked.presence + if tracked.is_present { change } else { -change }, 0.0, 1.0);
            tracked.hold = if tracked.presence == 1.0 { (tracked.hold + change).min(1.0) } else { 0.0 };
            place.take_if(|tracked| tracked.presence == 0.0 && !tracked.is_present);
        }
        if self.members().any(|member| member.presence == 1.0) {
            self.rest = self.weighted_middle();
        }
    }

    /// Takes in where a member is. A new one starts with `presence`, and a known one goes `change` of the way to
    /// its new weight and radius.
    fn see(&mut self, ball: Ball, presence: f32, change: f32, dt: f32) {
        let step_of = |it: &Tracked| (it.ball.node == ball.node).then(|| ball.centre - it.ball.centre);
        let is_same = |it: &&mut Tracked| {
            step_of(it).is_some_and(|step| step.norm().min((step - it.last_step).norm()) < HARDEST_LURCH * dt)
        };
        if let Some(known) = self.tracked.iter_mut().flatten().find(is_same) {
            let ease = |from: f32, to: f32| from + (to - from) * change;
            known.last_step = ball.centre - known.ball.centre;
            known.ball = Ball {
                weight: ease(known.ball.weight, ball.weight),
                radius: ease(known.ball.radius, ball.radius),
                ..ball
            };
            known.is_present = true;
            return;
        }
        // If it takes the same step again, it was only fast.
        let last_step = self.members().filter_map(step_of).min_by(|a, b| a.norm().total_cmp(&b.norm()));
        // With no place free, it takes that of whichever has most nearly left.
        let claim = |place: &Option<Tracked>| place.map_or(-1.0, |it| it.presence + f32::from(it.is_present));
        if let Some(place) = self.tracked.iter_mut().min_by(|a, b| claim(a).total_cmp(&claim(b))) {
            *place = Some(Tracked {
                ball,
                last_step: last_step.unwrap_or_default(),
                presence,
                hold: presence,
                is_present: true,
            });
        }
    }

    fn members(&self) -> impl Iterator<Item = &Tracked> {
        self.tracked.iter().flatten()
    }

    /// A member that is joining moves this evenly with its presence, however heavy it is and even if it is alone.
    pub fn weighted_middle(&self) -> Vec3 {
        /// That of the place where the view rests, which counts only while nobody has wholly joined.
        const REST_WEIGHT: f32 = 1e-3;

        let presence_of = |it: &Tracked| smoothstep(it.presence);
        let rest_weight = REST_WEIGHT * (1.0 - self.members().map(presence_of).fold(0.0, f32::max));
        let weight_of = |(index, it): (usize, &Tracked)| {
            let others = self.members().enumerate().filter(|&(other, _)| other != index);
            let of_others: f32 = others.map(|(_, other)| other.ball.weight * presence_of(other)).sum();
            let holding_back =
                (1.0 - presence_of(it)) * it.ball.weight / (of_others + rest_weight).max(f32::MIN_POSITIVE);
            it.ball.weight * presence_of(it) / (1.0 + holding_back)
        };
        let weights = || self.members().enumerate().map(weight_of);
        let total = rest_weight + weights().sum::<f32>();
        let pull = |(it, weight): (&Tracked, f32)| (it.ball.centre - self.rest) * (weight / total);
        self.rest + self.members().zip(weights()).map(pull).sum::<Vec3>()
    }

    /// How far toward the camera from `middle` any member reaches.
    pub fn depth_in_front(&self, middle: Vec3, frame: Frame) -> f32 {
        let depth_of =
            |it: &Tracked| (it.ball.radius - frame.to_own(it.ball.centre - middle).z) * smoothstep(it.presence);
        self.members().map(depth_of).fold(0.0, f32::max)
    }

    /// The least reach from `middle` that shows every member within `share` of the screen, as far as `part` says.
    pub fn reach_to_show(&self, middle: Vec3, frame: Frame, lens: &Lens, share: f32, part: fn(&Tracked) -> f32) -> f32 {
        let slopes = lens.half_size() * share;
        let reach_for = |it: &Tracked| {
            let presence = smoothstep(part(it));
            let seen = frame.to_own(it.ball.centre - middle) * presence;
            let radius = it.ball.radius * presence;
            let for_side = |aside: f32, slope: f32| match lens.flat_size {
                Some(_) => (aside.abs() + radius) / slope,
                // The ball touches the plane through that side of the screen.
                None => (aside.abs() + radius * slope.hypot(1.0)) / slope - seen.z,
            };
            for_side(seen.x, slopes.x).max(for_side(seen.y, slopes.y))
        };
        self.members().map(reach_for).fold(0.0, f32::max)
    }
}
