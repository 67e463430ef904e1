//! Bouncing on a `Surface`.
//!
//! The height is settled at the landing, and the throw waits a tick for the feet to reach the floor.

use super::{probe::Ground, support::TOUCHING_GAP, tick::Tick, Motor};
use crate::{base::Event, math::Vec3};

/// A rebound that would be lower than this is none, so that it dies away, in metres.
const LEAST_REBOUND: f32 = 0.1;

impl Motor {
    pub(super) fn note_rebound(&mut self, impact_speed: f32, tick: &Tick) {
        let fall_height = impact_speed.powi(2) / (2.0 * tick.tuning.falling_gravity(tick.context.body));
        let height = fall_height * tick.underfoot.rebound;
        self.rebound_height = if height >= LEAST_REBOUND && height.is_finite() { height } else { 0.0 };
    }

    /// How high the floor is about to throw the actor, if at all.
    pub(super) fn bounce_height(&self, tick: &Tick) -> Option<f32> {
        let height = tick.underfoot.bounce.max(self.rebound_height);
        (tick.tuning.launch_speed(tick.context.body, height) > 0.0 && self.has_room_to_jump()).then_some(height)
    }

    /// The body's whole velocity in place of `velocity`, once the feet are on the floor.
    pub(super) fn bounce(&mut self, height: f32, velocity: Vec3, floor: Ground, tick: &Tick) -> Option<Vec3> {
        // A press that was meant for the landing would otherwise be an air jump.
        self.jump_buffer_left = None;
        if floor.gap > TOUCHING_GAP {
            return None;
        }
        tick.context.world.emit(Event::Bounced { actor: tick.context.body.node, surface: tick.underfoot.node });
        Some(self.take_off(height, velocity, Some(floor), tick))
    }
}
