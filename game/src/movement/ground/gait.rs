//! Naming what the body is doing, for animation.

use super::tick::Tick;
use crate::{base::Gait, math::Vec3};
use serde::{Deserialize, Serialize};

/// A landing softer than this, in metres a second, does not show.
const SOFT_LANDING_SPEED: f32 = 3.0;
/// How long a harder one shows, in seconds.
const LANDING_TIME: f32 = 0.15;
/// An actor in the air that rises faster than this shows a jump and not a fall, in metres a second.
const JUMP_RISE_SPEED: f32 = 0.5;

// Each gait ends at a lower speed than it starts at, so that a speed near a threshold does not flicker.
// In metres a second:
const WALK_START_SPEED: f32 = 0.25;
const WALK_END_SPEED: f32 = 0.15;
// In times the top speed:
const SPRINT_START_FACTOR: f32 = 1.12;
const SPRINT_END_FACTOR: f32 = 1.05;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct GaitTracker {
    /// In seconds.
    landing_time_left: f32,
}

impl GaitTracker {
    pub fn land(&mut self, impact_speed: f32) {
        self.landing_time_left = if impact_speed > SOFT_LANDING_SPEED { LANDING_TIME } else { 0.0 };
    }

    /// `velocity` is relative to the ground.
    pub fn update(&mut self, is_grounded: bool, velocity: Vec3, tick: &Tick) -> Gait {
        self.landing_time_left -= tick.dt();
        let before = tick.context.status.gait;
        let walks_from = if before == Gait::Idle { WALK_START_SPEED } else { WALK_END_SPEED };
        let sprint_factor = if before == Gait::Sprint { SPRINT_END_FACTOR } else { SPRINT_START_FACTOR };
        let sprints_from = tick.tuning.top_speed * sprint_factor;
        match velocity.norm() {
            _ if !is_grounded && velocity.dot(&tick.up()) > JUMP_RISE_SPEED => Gait::Jump,
            _ if !is_grounded => Gait::Fall,
            _ if tick.posture.is_crouched => Gait::Crouch,
            _ if self.landing_time_left > 0.0 => Gait::Land,
            speed if speed < walks_from => Gait::Idle,
            speed if speed < sprints_from => Gait::Walk,
            _ => Gait::Sprint,
        }
    }
}
