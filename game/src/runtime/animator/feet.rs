//! Foot placement.
//!
//! A clip is made for a flat floor. Each foot is kept as high over the real ground as the clip has it over that floor,
//! and the hips come down as far as the lower foot needs. All is in the actor's own space.

use super::{
    ground_fit::{Patch, Terrain},
    planting::Planting,
    playback::{eased, Tread},
};
use crate::{
    animation::{level, Leg, Poser},
    math::{clamp, decay, rotation_between, rotation_by, Pose, Vec3, Vec3Ext},
};
use serde::{Deserialize, Serialize};

/// In seconds. In this time, half is gone of what a foot has been moved by and no longer needs.
pub(super) const RELEASE_HALF_LIFE: f32 = 0.04;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Feet {
    feet: [PlacedFoot; 2],
    /// In metres. It is below zero when they are lowered.
    hips_raise: f32,
    /// Where the actor was, in the world, if its feet were placed in the last tick.
    last_pose: Option<Pose>,
    /// It stands with its feet close together, because they were on steps too far apart for its legs.
    is_drawn_in: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct PlacedFoot {
    planting: Planting,
    /// Upward, from where the clips have it.
    raise: f32,
    /// An axis times an angle.
    tilt: Vec3,
    /// What is still to be climbed of a step that has come under it, in metres.
    lag: f32,
    /// `None` unless it was placed in the last tick.
    last_ground: Option<LastGround>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct LastGround {
    /// In the world.
    point: Vec3,
    normal: Vec3,
}

/// A foot as the clips have it.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    ankle: Vec3,
    /// From the hip down to the ankle, in metres.
    drop: f32,
    /// The heel and the ball.
    pub sole: [Vec3; 2],
    /// The heel and the tip of the toes.
    pub ends: [Vec3; 2],
    /// Of its lower end, over the clips' floor.
    pub lift: f32,
    /// Along the floor, from there to where it should stand.
    pub home: Vec3,
    pub leg_length: f32,
}

impl Stance {
    fn of(leg: &Leg, poser: &Poser, terrain: Option<&Terrain>) -> Self {
        let ankle = poser.point(leg.ankle);
        let sole = leg.sole.map(|point| poser.point(point));
        Self {
            ankle,
            drop: poser.joint(leg.bones.hip).y - ankle.y,
            sole,
            ends: [sole[0], poser.point(leg.tip)],
            lift: terrain.map_or(0.0, |terrain| sole[0].y.min(sole[1].y) - terrain.floor).max(0.0),
            home: Vec3::zeros(),
            leg_length: leg.length,
        }
    }
}

impl Feet {
    pub fn is_active(&self) -> bool {
        let is_moved = |foot: &PlacedFoot| foot.shift() != Vec3::zeros() || foot.tilt != Vec3::zeros();
        self.hips_raise != 0.0 || self.feet.iter().any(is_moved)
    }

    /// Works out where each foot belongs. With no `terrain`, each goes back to where the clips have it.
    pub fn place(&mut self, poser: &Poser, legs: &[Leg; 2], mut terrain: Option<&Terrain>, dt: f32) -> [Stance; 2] {
        if terrain.is_some_and(|terrain| terrain.was_moved(self.last_pose, dt)) {
            // What is known of the ground is of some other place.
            *self = Self::default();
            terrain = None;
        }
        self.last_pose = terrain.map(|terrain| terrain.pose);

        let mut stances = legs.each_ref().map(|leg| Stance::of(leg, poser, terrain));
        self.draw_in(&mut stances, terrain);
        for side in 0..2 {
            let Some(terrain) = terrain else {
                self.feet[side].release(dt);
                continue;
            };
            let is_shuffling = self.feet.iter().any(|foot| foot.planting.is_shuffling());
            let foot = &mut self.feet[side];
            let ground = foot.planting.place(&stances[side], terrain, dt);
            foot.rest_on(ground, &stances[side], &legs[side], terrain, dt);
            if !is_shuffling {
                foot.planting.shuffle_if_astray(&stances[side], terrain);
            }
        }
        stances
    }

    fn draw_in(&mut self, stances: &mut [Stance; 2], terrain: Option<&Terrain>) {
        /// The most that one foot stands over the other, as a share of the legs' length.
        const HIGHEST_STEP: f32 = 0.5;
        /// How far each foot then goes, as a share of the way to the other.
        const SHARE: f32 = 0.3;

        let is_standing = terrain.is_some_and(|terrain| matches!(terrain.tread, Tread::Standing { .. }));
        let is_too_high = (self.feet[0].raise - self.feet[1].raise).abs() > HIGHEST_STEP * stances[0].leg_length;
        self.is_drawn_in = is_standing && (self.is_drawn_in || is_too_high);
        if self.is_drawn_in {
            stances[0].home = level(stances[1].ankle - stances[0].ankle) * SHARE;
            stances[1].home = -stances[0].home;
        }
    }

    /// Lowers the hips, and bends each leg to its foot. `speed` is the actor's over its ground.
    pub fn stand(
        &mut self,
        poser: &mut Poser,
        legs: &[Leg; 2],
        stances: [Stance; 2],
        hips: usize,
        speed: f32,
        dt: f32,
    ) {
        /// A foot that is lifted asks this many times its lift less of the hips, as it need not reach the ground.
        const SLACK: f32 = 2.0;
        /// They move at up to this many lengths of a leg a second, and this share of the actor's speed besides. Any
        /// faster would be a jolt, which shows more than a foot that lands late.
        const FASTEST: f32 = 1.5;
        const FASTEST_SHARE: f32 = 0.3;
        /// How far over an ankle they stay, as a share of the leg's span: by choice, and whatever happens.
        const ROOMY: f32 = 0.35;
        const TIGHTEST: f32 = 0.1;

        let goals = [0, 1].map(|side| stances[side].ankle + self.feet[side].shift());
        let slack = |side: usize| SLACK * stances[side].lift;
        let mean_raise = (self.feet[0].raise + self.feet[1].raise) / 2.0;
        let wanted = (0..2).map(|side| self.feet[side].raise + slack(side)).fold(mean_raise, f32::min);
        let mut raise = eased(self.hips_raise, wanted, decay(RELEASE_HALF_LIFE, dt));

        // However late that easing is, a planted foot should be within reach.
        for side in (0..2).filter(|&side| self.feet[side].last_ground.is_some()) {
            raise = raise.min(slack(side) - shortfall(poser, &legs[side], goals[side]));
        }
        for side in 0..2 {
            raise = raise.max(crowding(poser, &legs[side], &stances[side], goals[side], ROOMY));
        }
        let most = (FASTEST * legs[0].length + FASTEST_SHARE * speed) * dt;
        self.hips_raise = clamp(raise, self.hips_raise - most, self.hips_raise + most);

        poser.shift(hips, Vec3::y() * self.hips_raise);
        for side in 0..2 {
            // A foot that is out of reach is lifted. Drawn straight toward the hip, it would go into the next stair.
            let lift = shortfall(poser, &legs[side], goals[side]).max(0.0)
                - crowding(poser, &legs[side], &stances[side], goals[side], TIGHTEST).max(0.0);
            poser.reach(&legs[side], goals[side] + Vec3::y() * lift, rotation_by(self.feet[side].tilt));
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

/// How much higher the hip would have to be for it to be a `share` of the leg's span over an ankle at `goal`, or as
/// far as the clips have it. A short leg on a tall stair would otherwise fold right up, and its knee swing round.
fn crowding(poser: &Poser, leg: &Leg, stance: &Stance, goal: Vec3, share: f32) -> f32 {
    if leg.bones.knee.is_none() {
        return f32::NEG_INFINITY;
    }
    goal.y + stance.drop.min(share * poser.span(leg)) - poser.joint(leg.bones.hip).y
}

impl PlacedFoot {
    /// From where the clips have it.
    fn shift(&self) -> Vec3 {
        self.planting.hold + Vec3::y() * self.raise
    }

    fn release(&mut self, dt: f32) {
        let toward_zero = |value: f32| eased(value, 0.0, decay(RELEASE_HALF_LIFE / 2.0, dt));
        *self = Self {
            planting: Planting::released(self.planting.hold.map(toward_zero)),
            raise: toward_zero(self.raise),
            tilt: self.tilt.map(toward_zero),
            ..Self::default()
        };
    }

    /// Tilts and raises the foot, so that neither end is nearer to the ground than the clips have it to their floor.
    fn rest_on(&mut self, ground: [Option<Patch>; 2], stance: &Stance, leg: &Leg, terrain: &Terrain, dt: f32) {
        /// In seconds.
        const STEP_HALF_LIFE: f32 = 0.025;

        let normal = ground.iter().flatten().map(|patch| patch.normal).sum::<Vec3>().direction().unwrap_or(Vec3::y());
        let tilt = if leg.has_ankle() { rotation_between(Vec3::y(), normal).scaled_axis() } else { Vec3::zeros() };
        self.tilt = self.tilt.zip_map(&tilt, |now, goal| eased(now, goal, decay(STEP_HALF_LIFE, dt)));

        let ankle = stance.ankle + self.planting.hold;
        let raise_for = |end: usize| {
            let tilted = ankle + rotation_by(self.tilt) * (stance.sole[end] - stance.ankle);
            Some(ground[end]?.height_at(tilted) + (stance.sole[end].y - terrain.floor).max(0.0) - tilted.y)
        };
        let raise = (0..2).filter_map(raise_for).reduce(f32::max).unwrap_or(0.0);

        // A slope comes gradually, and is followed exactly. A step comes at once, and is climbed while the foot is up.
        let point = level(ankle) + Vec3::y() * (terrain.floor + raise);
        let step = self.last_ground.map_or(raise - self.raise, |last| {
            let point_before = terrain.to_own(last.point + terrain.footing.velocity * dt);
            point.y - Patch { point: point_before, normal: last.normal }.height_at(point)
        });
        let most_lag = if matches!(terrain.tread, Tread::Stepping(_)) { stance.lift } else { f32::INFINITY };
        self.lag = clamp(eased(self.lag + step, 0.0, decay(STEP_HALF_LIFE, dt)), -most_lag, most_lag);
        self.raise = raise - self.lag + self.planting.clearance;
        self.last_ground = Some(LastGround { point: terrain.to_world(point), normal });
    }
}
