//! Foot placement.
//!
//! A clip is made for a flat floor. Each foot is kept as high over the real ground as the clip has it over that floor,
//! and the hips come down as far as the lower foot needs. No clip's planted foot slides quite evenly, so it is also
//! held where it landed, and let go as it lifts. All is in the actor's own space.

pub(super) use super::ground_fit::Terrain;
use super::{ground_fit::Patch, playback::eased};
use crate::{
    animation::{level, Leg, Poser},
    math::{clamp, decay, rotation_between, rotation_by, Frame, Vec3, Vec3Ext},
};
use serde::{Deserialize, Serialize};

/// In seconds. In this time, half is gone of what a foot has been moved by and no longer needs.
const RELEASE_HALF_LIFE: f32 = 0.04;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Feet {
    feet: [PlacedFoot; 2],
    /// In metres. It is below zero when they are lowered.
    hips_raise: f32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct PlacedFoot {
    /// Along the floor, from where the clips have it.
    hold: Vec3,
    /// The same, upward.
    raise: f32,
    /// An axis times an angle.
    tilt: Vec3,
    /// What is still to be climbed of a step that has come under it, in metres.
    lag: f32,
    /// `None` unless it was placed in the last tick.
    last: Option<LastTick>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct LastTick {
    /// The heel and the ball, as the clips had them.
    sole: [Vec3; 2],
    /// The actor's.
    frame: Frame,
    /// In the world.
    ground_point: Vec3,
    ground_normal: Vec3,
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

/// A foot as the clips have it.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    ankle: Vec3,
    /// The heel and the ball.
    sole: [Vec3; 2],
    /// The heel and the tip of the toes.
    ends: [Vec3; 2],
    /// Of its lower end, over the clips' floor.
    lift: f32,
}

impl Feet {
    pub fn is_active(&self) -> bool {
        let is_moved =
            |foot: &PlacedFoot| foot.raise != 0.0 || foot.hold != Vec3::zeros() || foot.tilt != Vec3::zeros();
        self.hips_raise != 0.0 || self.feet.iter().any(is_moved)
    }

    /// Works out where each foot belongs. With no `terrain`, each goes back to where the clips have it.
    pub fn place(&mut self, poser: &Poser, legs: &[Leg; 2], terrain: Option<&Terrain>, dt: f32) -> [Stance; 2] {
        [0, 1].map(|side| {
            let leg = &legs[side];
            let sole = leg.sole.map(|point| poser.point(point));
            let lift = terrain.map_or(0.0, |terrain| sole[0].y.min(sole[1].y) - terrain.floor);
            let ends = [sole[0], poser.point(leg.tip)];
            let stance = Stance { ankle: poser.point(leg.ankle), sole, ends, lift: lift.max(0.0) };
            match terrain {
                Some(terrain) => self.feet[side].place(&stance, leg, terrain, dt),
                None => self.feet[side].release(dt),
            }
            stance
        })
    }

    /// Lowers the hips, and bends each leg to its foot.
    pub fn stand(&mut self, poser: &mut Poser, legs: &[Leg; 2], stances: [Stance; 2], hips: usize, dt: f32) {
        /// A foot that is lifted asks this many times its lift less of the hips, as it need not reach the ground.
        const SLACK: f32 = 2.0;

        let goals = [0, 1].map(|side| stances[side].ankle + self.feet[side].hold + Vec3::y() * self.feet[side].raise);
        let slack = |side: usize| SLACK * stances[side].lift;
        let highest_raise = self.feet[0].raise.max(self.feet[1].raise);
        let wanted = (0..2).map(|side| self.feet[side].raise + slack(side)).fold(highest_raise, f32::min);
        self.hips_raise = eased(self.hips_raise, wanted, decay(RELEASE_HALF_LIFE, dt));

        // However late that easing is, a planted foot must be within reach.
        for side in (0..2).filter(|&side| self.feet[side].last.is_some()) {
            self.hips_raise = self.hips_raise.min(slack(side) - shortfall(poser, &legs[side], goals[side]));
        }
        poser.shift(hips, Vec3::y() * self.hips_raise);
        for side in 0..2 {
            // A foot that is out of reach is lifted. Drawn straight toward the hip, it would go into the next stair.
            let lift = Vec3::y() * shortfall(poser, &legs[side], goals[side]).max(0.0);
            poser.reach(&legs[side], goals[side] + lift, rotation_by(self.feet[side].tilt));
        }
    }
}

/// How much lower the hip would have to be for the ankle to reach `goal`. A leg with no knee goes anywhere.
fn shortfall(poser: &Poser, leg: &Leg, goal: Vec3) -> f32 {
    if leg.bones.knee.is_none() {
        return f32::NEG_INFINITY;
    }
    let from_hip = goal - poser.joint(leg.bones.hip);
    let span = poser.span(leg);
    -from_hip.y - (span * span - level(from_hip).norm_squared()).max(0.0).sqrt()
}

impl PlacedFoot {
    fn release(&mut self, dt: f32) {
        let toward_zero = |value: f32| eased(value, 0.0, decay(RELEASE_HALF_LIFE / 2.0, dt));
        *self = Self {
            hold: self.hold.map(toward_zero),
            raise: toward_zero(self.raise),
            tilt: self.tilt.map(toward_zero),
            ..Self::default()
        };
    }

    fn place(&mut self, stance: &Stance, leg: &Leg, terrain: &Terrain, dt: f32) {
        // As shares of the character's height:
        /// A foot that is lower than this is on the ground.
        const CONTACT: f32 = 0.025;
        /// Held further than this from where the clips have it, it is dragged along.
        const LONGEST_HOLD: f32 = 0.12;

        let is_low = stance.lift < CONTACT * terrain.height;
        let is_standing = is_low && terrain.stepping_velocity.is_none();
        let held = self.held_still(stance, terrain, dt).filter(|_| is_low);
        let ground_under = |hold: Vec3| stance.ends.map(|end| terrain.under(end + hold));

        // A foot that is not held is on its way back to where the clips have it.
        let wanted = held.unwrap_or_default().clamp_length(LONGEST_HOLD * terrain.height);
        let looked_at = (held.is_some() || is_standing).then(|| ground_under(wanted));
        let slip = looked_at.and_then(|[heel, toe]| terrain.off_the_edge([heel?, toe?])).unwrap_or_default();
        self.hold = match held {
            Some(_) => wanted + slip,
            None => self.hold.zip_map(&slip, |now, goal| eased(now, goal, decay(RELEASE_HALF_LIFE, dt))),
        };

        let ground = looked_at.filter(|_| self.hold == wanted).unwrap_or_else(|| ground_under(self.hold));
        let clearance = self.swing_clearance(stance, terrain, dt);
        self.rest_on(ground, stance, leg, terrain, dt);
        self.raise += (clearance - stance.lift).max(0.0);
    }

    /// How high it must be not to scuff the ground, which many clips do as a foot swings forward.
    fn swing_clearance(&self, stance: &Stance, terrain: &Terrain, dt: f32) -> f32 {
        /// As a share of the character's height.
        const CLEARANCE: f32 = 0.018;
        /// All of that is needed when it overtakes the body at this share of the body's speed.
        const FULL_SWING: f32 = 0.5;

        let Some((last, velocity)) = self.last.zip(terrain.stepping_velocity) else { return 0.0 };
        let swing = last.shift_to(stance).dot(&velocity) / (velocity.norm_squared() * dt);
        CLEARANCE * terrain.height * clamp(swing / FULL_SWING, 0.0, 1.0)
    }

    /// The hold that keeps the foot where it was on the ground. `None` while it swings forward.
    fn held_still(&self, stance: &Stance, terrain: &Terrain, dt: f32) -> Option<Vec3> {
        let (last, velocity) = self.last.zip(terrain.stepping_velocity)?;
        let lower = last.lower_end(stance);
        let goes_back = last.shift_to(stance).dot(&velocity) < 0.0;
        let turned = terrain.pose.frame.0.inverse() * last.frame.0 * (last.sole[lower] + self.hold);
        goes_back.then(|| level(turned - velocity * dt - stance.sole[lower]))
    }

    /// Tilts and raises the foot, so that neither end is nearer to the ground than the clips have it to their floor.
    fn rest_on(&mut self, ground: [Option<Patch>; 2], stance: &Stance, leg: &Leg, terrain: &Terrain, dt: f32) {
        /// In seconds.
        const STEP_HALF_LIFE: f32 = 0.025;

        let normal = ground.iter().flatten().map(|patch| patch.normal).sum::<Vec3>().direction().unwrap_or(Vec3::y());
        let tilt = if leg.has_ankle() { rotation_between(Vec3::y(), normal).scaled_axis() } else { Vec3::zeros() };
        self.tilt = self.tilt.zip_map(&tilt, |now, goal| eased(now, goal, decay(STEP_HALF_LIFE, dt)));

        let raise_for = |end: usize| {
            let tilted = stance.ankle + self.hold + rotation_by(self.tilt) * (stance.sole[end] - stance.ankle);
            Some(ground[end]?.height_at(tilted) + (stance.sole[end].y - terrain.floor).max(0.0) - tilted.y)
        };
        let raise = (0..2).filter_map(raise_for).reduce(f32::max).unwrap_or(0.0);

        // A slope comes gradually, and is followed exactly. A step comes at once, and is climbed while the foot is up.
        let point = level(stance.ankle + self.hold) + Vec3::y() * (terrain.floor + raise);
        let step = self.last.map_or(raise - self.raise, |last| {
            let point_before = terrain.to_own(last.ground_point + terrain.footing.velocity * dt);
            point.y - Patch { point: point_before, normal: last.ground_normal }.height_at(point)
        });
        let most_lag = if terrain.stepping_velocity.is_some() { stance.lift } else { f32::INFINITY };
        self.lag = clamp(eased(self.lag + step, 0.0, decay(STEP_HALF_LIFE, dt)), -most_lag, most_lag);
        self.raise = raise - self.lag;
        self.last = Some(LastTick {
            sole: stance.sole,
            frame: terrain.pose.frame,
            ground_point: terrain.to_world(point),
            ground_normal: normal,
        });
    }
}
