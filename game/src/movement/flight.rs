//! Free flight, which the modes that go round something also fall back on.

use super::{rate_of, ControlScheme, Drive, Handling, MoveContext};
use crate::{
    base::{Intent, NodeHandle},
    math::{clamp, Vec3, Vec3Ext},
};

/// What a flying mode needs to know to fly freely.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub speed: f32,
    pub acceleration: f32,
    pub braking: f32,
    pub turn_speed: f32,
    /// A factor on the gravity that pulls it.
    pub gravity_scale: f32,
}

impl Flight {
    /// For modes that brake as hard as they accelerate.
    pub fn new(top_speed: f32, time_to_top_speed: f32, turn_speed: f32, context: &MoveContext) -> Self {
        let speed = top_speed * context.speed_scale;
        let acceleration = rate_of(speed.max(top_speed).max(context.recent_top_speed), time_to_top_speed);
        Self { speed, acceleration, braking: acceleration, turn_speed, gravity_scale: 0.0 }
    }

    /// What a mode with these limits starts its answer from.
    pub fn coasting(self, context: &MoveContext) -> Drive {
        Drive { top_speed: self.speed, ..Drive::coasting(context.body) }
    }

    pub fn drive(self, context: &MoveContext) -> Drive {
        let base = self.rest_velocity(context);
        let before = context.body.velocity - base;
        let stick = flight_stick(context.intent);
        // A top speed under that of an orbit would leave no way to raise one, or to leave it.
        let is_orbiting = self.braking == 0.0 && self.gravity_scale > 0.0 && context.body.field.escape_speed > 0.0;
        let escape_speed = if is_orbiting { context.body.field.escape_speed * self.gravity_scale.sqrt() } else { 0.0 };
        let throttle = if is_orbiting { stick.norm() } else { 1.0 };
        let wanted_speed = stick.norm() * self.speed + escape_speed;
        let thrust = context.frame.to_world(stick).direction().unwrap_or_default();
        let speed_along_thrust = before.dot(&thrust);

        // Thrust and braking act on separate parts of the velocity, so that each keeps its own rate.
        let fall = self.fall(context);
        let unwanted = before - thrust * speed_along_thrust.min(wanted_speed) + fall;
        let gain = clamp(wanted_speed - speed_along_thrust, 0.0, self.acceleration * throttle * context.dt);
        let steered = before + thrust * gain - unwanted.clamp_length(self.braking * context.dt);

        // Thrust across the motion turns it, and never adds up to more than the stick asks for.
        let fastest = before.norm().max(wanted_speed);
        let velocity = if self.braking == 0.0 || fall == Vec3::zeros() {
            steered.clamp_length(fastest) + fall
        } else {
            (steered + fall).clamp_length(fastest.max(self.speed))
        };
        let mut drive = self.drive_at(base + velocity, context);
        drive.handling.is_throttle = is_orbiting;
        drive
    }

    /// Spends its thrust on coming to rest beside `target`. The stick then moves it relative to that.
    pub fn match_velocity(self, target: NodeHandle, context: &MoveContext) -> Drive {
        let stick = context.frame.to_world(flight_stick(context.intent));
        let wanted = context.world.velocity_of(target) + stick * self.speed;
        let falling = context.body.velocity + self.fall(context);
        let velocity = falling.moved_toward(wanted, self.acceleration * context.dt);
        Drive { matched: Some(target), ..self.drive_at(velocity, context) }
    }

    fn drive_at(self, velocity: Vec3, context: &MoveContext) -> Drive {
        let turning = Drive::coasting(context.body).turning_to(context.frame, self.turn_speed, context);
        Drive { velocity, handling: self.handling(), ..turning }
    }

    /// What gravity adds to the velocity in this tick.
    fn fall(self, context: &MoveContext) -> Vec3 {
        context.body.gravity * self.gravity_scale * context.dt
    }

    /// What braking and the top speed are relative to: the body whose field it is in.
    fn rest_velocity(self, context: &MoveContext) -> Vec3 {
        let gravity = context.body.field;
        match gravity.field {
            Some(field) if gravity.carriage.orbiter.is_none() && self.gravity_scale > 0.0 => {
                context.world.velocity_of(field)
            }
            _ => gravity.carriage.velocity,
        }
    }

    fn handling(self) -> Handling {
        /// With less braking than this share of the acceleration, a brain stops by opposite thrust.
        const COASTING_SHARE: f32 = 0.5;

        let coasts = self.braking < self.acceleration * COASTING_SHARE;
        Handling {
            controls: ControlScheme::Flight { coasts },
            top_speed: self.speed,
            braking: if coasts { self.acceleration } else { self.braking.min(self.acceleration) },
            is_guess: false,
            is_throttle: false,
        }
    }
}

/// The move stick and `lift` as right, up and forward, with a length of up to 1.
pub(super) fn flight_stick(intent: &Intent) -> Vec3 {
    Vec3::new(intent.movement.x, intent.lift, intent.movement.y).clamp_length(1.0)
}
