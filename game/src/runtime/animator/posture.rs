//! What is done to the clips' pose: it is held in place, twisted, leant and, with no clip for it, crouched.

use super::{
    feet::Feet,
    ground_fit::Terrain,
    playback::{eased, Playback, Timing},
    repertoire::Repertoire,
};
use crate::{
    animation::{Anatomy, ClipState, Poser},
    math::{axis_angle, clamp, decay, rotation_by, Vec3, Vec3Ext},
};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Posture {
    /// An axis times an angle in radians, in the actor's own space.
    lean: Vec3,
    feet: Feet,
}

/// How the actor moves along the floor, in its own space.
#[derive(Clone, Copy)]
pub(super) struct Cornering {
    pub velocity: Vec3,
    /// To the left, in radians a second.
    pub turn_rate: f32,
    /// In degrees.
    pub most_lean: f32,
}

impl Posture {
    pub fn lean_into(&mut self, cornering: Cornering, dt: f32) {
        /// For each metre a second squared, in radians. It is a quarter of what would balance a cyclist.
        const LEAN_PER_ACCELERATION: f32 = 0.025;
        /// In seconds.
        const HALF_LIFE: f32 = 0.08;

        let acceleration = Vec3::y().cross(&cornering.velocity) * cornering.turn_rate;
        let lean =
            (Vec3::y().cross(&acceleration) * LEAN_PER_ACCELERATION).clamp_length(cornering.most_lean.to_radians());
        self.lean = self.lean.zip_map(&lean, |now, goal| eased(now, goal, decay(HALF_LIFE, dt)));
    }

    /// With no `terrain`, the feet stay as the clips have them.
    pub fn apply(&mut self, poser: &mut Poser, shown: Shown, terrain: Option<&Terrain>, dt: f32) {
        let anatomy = &shown.repertoire.clips.anatomy;
        let Some(hips) = anatomy.hips else { return };
        let ground = Vec3::y() * shown.repertoire.floor();
        hold_in_place(poser, shown, hips);
        twist(poser, anatomy, hips, shown.playback.twist * shown.share);

        // The feet are noted before the body is moved over them.
        let stances = anatomy.legs.map(|legs| self.feet.place(poser, &legs, terrain, dt));
        let crouch = shown.playback.improvised_crouch * shown.share;
        if self.lean != Vec3::zeros() {
            poser.turn_about(hips, ground, rotation_by(self.lean));
        }
        let Some((legs, stances)) = anatomy.legs.zip(stances) else { return };
        if crouch > 0.0 {
            improvise_crouch(poser, anatomy, hips, crouch);
        }
        if self.feet.is_active() || crouch > 0.0 || self.lean != Vec3::zeros() {
            self.feet.stand(poser, &legs, stances, hips, terrain.map_or(0.0, Terrain::speed), dt);
        }
    }
}

/// What the machine has just posed the model with.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub playback: &'a Playback,
    pub repertoire: &'a Repertoire,
    /// How much of the pose is from those clips, and not from a designer's own state, from 0 to 1.
    pub share: f32,
}

/// The body does the travelling, the jumping and the climbing, so the clips must not do them again.
fn hold_in_place(poser: &mut Poser, shown: Shown, hips: usize) {
    for (playing, slot) in shown.playback.clips.iter().zip(&shown.repertoire.slots).filter(|(it, _)| it.weight > 0.0) {
        let motion = &slot.clip.motion;
        let weight = playing.weight * shown.share;
        if let Some(traveller) = motion.traveller {
            // A stride keeps its surge and its sway, which are what keep its feet still.
            let steady_travel = motion.travel(motion.length) * (playing.time / motion.length);
            let travel = if playing.timing == Timing::Stride { steady_travel } else { motion.travel(playing.time) };
            poser.shift(traveller, -travel * weight);
        }
        if matches!(playing.timing, Timing::State(state) if state != ClipState::Fly) {
            poser.shift(hips, -Vec3::y() * motion.rise(playing.time).max(0.0) * weight);
        }
    }
}

/// Turns the legs to where the actor goes, and the rest of it back to where it faces.
fn twist(poser: &mut Poser, anatomy: &Anatomy, hips: usize, angle: f32) {
    /// In degrees.
    const MOST_AT_WAIST: f32 = 70.0;

    if angle == 0.0 {
        return;
    }
    poser.turn_about(hips, Vec3::zeros(), axis_angle(Vec3::y(), angle));
    let at_waist = clamp(angle, -MOST_AT_WAIST.to_radians(), MOST_AT_WAIST.to_radians());
    let waist = poser.joint(hips);
    for &bone in &anatomy.upper_body {
        poser.turn_about(bone, waist, axis_angle(Vec3::y(), -at_waist));
    }
}

fn improvise_crouch(poser: &mut Poser, anatomy: &Anatomy, hips: usize, share: f32) {
    /// As a share of the legs' length.
    const DROP: f32 = 0.3;
    /// In degrees.
    const STOOP: f32 = 30.0;
    /// With shorter legs than this share of its height it stoops less, or its belly would meet the floor.
    const LONG_LEGS: f32 = 0.35;

    poser.shift(hips, -Vec3::y() * share * DROP * anatomy.leg_length());
    let waist = anatomy.legs.iter().flatten().map(|leg| poser.joint(leg.bones.hip)).sum::<Vec3>() / 2.0;
    let stoop = STOOP.to_radians() * (anatomy.leg_length() / (LONG_LEGS * anatomy.height)).min(1.0);
    for &bone in &anatomy.upper_body {
        poser.turn_about(bone, waist, axis_angle(Vec3::x(), share * stoop));
    }
}
