//! The motor's side of abilities: what it tells them, and how it takes in what they did.

use super::{slope::climb_of, tick::Tick, Motor};
use crate::{
    math::{Vec3, Vec3Ext},
    movement::{Amendment, JumpTimers, LiftOff, MotorReport, Walker},
};

impl Motor {
    /// Goes on as if it had asked for the amended velocity itself, so that the change is no knockback.
    pub(super) fn accept_amendment(&mut self, amendment: &Amendment, up: Vec3) {
        let requested = self.requested_velocity.as_mut();
        let change = requested.map(|requested| amendment.velocity - std::mem::replace(requested, amendment.velocity));
        let change = change.unwrap_or_default();
        if let Some(contact) = &mut self.ground_contact {
            contact.climb_speed += climb_of(change.project_on_plane(up), contact.normal, up);
        }
        if amendment.has_control || amendment.lift_off.is_some() {
            self.withheld_fall = Vec3::zeros();
            self.is_jumping = amendment.lift_off == Some(LiftOff::Jump);
        }
        if amendment.lift_off.is_some() {
            self.ground_contact = None;
            self.coyote_time_left = None;
        }
        if amendment.spends_jump {
            self.jump_buffer_left = None;
        }
        if let Some(velocity) = amendment.ground_velocity {
            self.platform.let_go_at(velocity);
        }
        self.heading = amendment.heading.or(self.heading);
    }

    pub(super) fn report(&self, has_floor: bool, tick: &Tick) -> MotorReport {
        let tuning = tick.tuning;
        let body = tick.context.body;
        // In the ledge grace the press is the motor's, even while an ability makes it wait.
        let is_motors_press = self.coyote_time_left.is_some() && tuning.jump_height > 0.0;
        MotorReport {
            walker: Walker {
                rising_gravity: tuning.rising_gravity(body),
                falling_gravity: tuning.falling_gravity(body),
                step_height: tuning.step_height,
                slope_limit: tuning.slope_limit,
                ground_velocity: self.platform.velocity,
            },
            stick: tick.stick(),
            top_speed: tick.top_speed(),
            has_floor,
            was_struck: tick.is_struck,
            conveyor: tick.underfoot.conveyor,
            spare_jump_press: self.jump_buffer_left.filter(|_| !is_motors_press),
            timers: JumpTimers { coyote_time_left: self.coyote_time_left, buffer_left: self.jump_buffer_left },
        }
    }
}
