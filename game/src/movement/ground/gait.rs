use super::motor::Tick;
use crate::{base::Gait, math::Vec3};

/// A landing softer than this, in metres a second, does not show.
const SOFT_LANDING: f32 = 3.0;
const LANDING_TIME: f32 = 0.15;

/// Names what the body is doing.
#[derive(Debug, Default)]
pub(super) struct Stride {
    landing_left: f32,
}

impl Stride {
    pub fn land(&mut self, impact_speed: f32) {
        self.landing_left = if impact_speed > SOFT_LANDING { LANDING_TIME } else { 0.0 };
    }

    pub fn gait(&mut self, grounded: bool, velocity: Vec3, tick: &Tick) -> Gait {
        let (tuning, before) = (tick.tuning, tick.context.status.gait);
        self.landing_left -= tick.context.dt;
        // Each threshold is lower on the way down, so that a speed near one does not flicker.
        let walks_from = if before == Gait::Idle { 0.25 } else { 0.15 };
        let sprints_from = tuning.top_speed * if before == Gait::Sprint { 1.05 } else { 1.12 };
        match velocity.norm() {
            _ if !grounded && velocity.dot(&tick.context.body.up) > 0.5 => Gait::Jump,
            _ if !grounded => Gait::Fall,
            _ if tick.posture.crouched => Gait::Crouch,
            _ if self.landing_left > 0.0 => Gait::Land,
            speed if speed < walks_from => Gait::Idle,
            speed if speed < sprints_from => Gait::Walk,
            _ => Gait::Sprint,
        }
    }
}
