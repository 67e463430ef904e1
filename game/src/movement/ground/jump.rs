//! Jumping, with coyote time and a jump buffer.
//!
//! Two timers forgive a press that is a little late or early. Coyote time runs from the last tick
//! on the ground, and the buffer from the last press. The actor jumps while both are running.

use super::{probe::Ground, tick::Tick, Motor, MoveRequest};
use crate::{
    base::{Button, Event},
    math::{clamp, Vec3, Vec3Ext},
};

impl Motor {
    pub(super) fn update_jump_timers(&mut self, is_supported: bool, tick: &Tick) {
        let context = tick.context;
        self.coyote_time_left =
            if is_supported { Some(tick.tuning.ledge_grace) } else { count_down(self.coyote_time_left, tick) };
        self.jump_buffer_left = if context.intent.pressed(Button::Jump) {
            Some(tick.tuning.jump_buffer)
        } else if context.upsets.forgets_presses {
            // One controller's press must not make the next one jump.
            None
        } else {
            count_down(self.jump_buffer_left, tick)
        };
    }

    pub(super) fn spend_jump_timers(&mut self) {
        self.coyote_time_left = None;
        self.jump_buffer_left = None;
    }

    pub(super) fn has_room_to_jump(&self) -> bool {
        self.crush.is_none_or(|crush| !crush.is_pinned && crush.headroom().is_none())
    }

    fn should_jump(&self, tick: &Tick) -> bool {
        let is_asked = self.coyote_time_left.is_some() && self.jump_buffer_left.is_some() && !tick.is_jump_held_back();
        // With no jump height or no gravity, there is no jump to report.
        is_asked
            && self.has_room_to_jump()
            && tick.tuning.launch_speed(tick.context.body, tick.tuning.jump_height) > 0.0
    }

    /// The body's whole velocity in place of `velocity`, if it takes off. Of a jump and a bounce, the higher wins.
    pub(super) fn jump_or_bounce(&mut self, velocity: Vec3, floor: Option<Ground>, tick: &Tick) -> Option<Vec3> {
        let jump_height = self.should_jump(tick).then_some(tick.tuning.jump_height);
        let bounce_height = floor.filter(|_| !tick.is_jump_held_back()).and_then(|_| self.bounce_height(tick));
        if let Some((floor, height)) = floor.zip(bounce_height).filter(|_| bounce_height > jump_height) {
            return self.bounce(height, velocity, floor, tick);
        }
        let velocity = self.take_off(jump_height?, velocity, floor, tick);
        // Cut short, it would be lower than the bounce that it has replaced.
        self.is_jumping = bounce_height.is_none();
        tick.context.world.emit(Event::Jumped { actor: tick.context.body.node });
        Some(velocity)
    }

    /// The body's whole velocity for a rise of `height`, in place of `velocity`. `floor` is `None` in coyote time.
    pub(super) fn take_off(&mut self, height: f32, velocity: Vec3, floor: Option<Ground>, tick: &Tick) -> Vec3 {
        /// Uphill, a jump adds at least its launch speed divided by this. Otherwise a fast climb would swallow it.
        const UPHILL_LAUNCH_DIVISOR: f32 = 3.0;

        let body = tick.context.body;
        let tuning = tick.tuning;
        // The height counts from the floor, so that it is the same however the legs are bent.
        let above_floor = floor.map_or(0.0, |floor| clamp(floor.gap, -tuning.step_height, height / 2.0));
        // Half a tick of gravity puts every later tick exactly on the parabola, at any tick rate.
        let launch = tuning.launch_speed(body, height - above_floor) - tuning.rising_gravity(body) * tick.dt() / 2.0;
        let contact = self.ground_contact.take();
        let climb_speed = contact.map_or(0.0, |contact| contact.take_off_speed(tick).max(0.0));
        let rise = match tick.request {
            MoveRequest::Heading(_) => launch + climb_speed,
            MoveRequest::Toward { .. } => launch.max(climb_speed + launch / UPHILL_LAUNCH_DIVISOR),
        };

        // Or the next tick would jump again.
        self.spend_jump_timers();
        self.rebound_height = 0.0;

        let leg_velocity = contact.map(|contact| contact.leg_velocity).unwrap_or_default();
        let level = (velocity - leg_velocity).project_on_plane(body.up);
        level + body.up * (rise + self.platform.velocity.dot(&body.up))
    }
}

/// A timer one tick later, or `None` once it has run out.
fn count_down(timer: Option<f32>, tick: &Tick) -> Option<f32> {
    /// Keeps rounding from taking the last tick off a time that is a whole number of ticks, in seconds.
    const TOLERANCE: f32 = 1e-4;

    timer.map(|left| left - tick.dt()).filter(|left| *left > -TOLERANCE)
}
