use super::{rate_of, ControlScheme, Drive, Handling, MoveContext, MovementMode};
use crate::{
    base::{script, Button, Intent},
    math::{clamp, Vec3, Vec3Ext},
};

script! {
    /// Flight in space: no gravity, no friction, and thrust along the frame in all three directions.
    pub struct Free("a7422203-6197-45a2-bea4-48a9c5b20243") {
        /// The speed at full stick, in metres a second.
        #[reflect(min_value = 0.0, max_value = 2000.0, step = 0.5, tag = "unit: m/s")]
        top_speed: f32 = 20.0,
        /// The speed at full stick with sprint held, in metres a second.
        #[reflect(min_value = 0.0, max_value = 2000.0, step = 0.5, tag = "unit: m/s")]
        sprint_speed: f32 = 35.0,
        /// The time from rest to Top Speed, in seconds. More feels heavier.
        #[reflect(min_value = 0.01, max_value = 120.0, step = 0.05, tag = "unit: s")]
        time_to_top_speed: f32 = 0.8,
        /// How fast unwanted motion dies away, in metres a second squared. At 0, only opposite thrust slows the actor.
        #[reflect(min_value = 0.0, max_value = 2000.0, step = 0.5, tag = "unit: m/s²")]
        braking: f32 = 18.0,
        /// The fastest that the actor turns to the frame, in degrees a second.
        #[reflect(min_value = 0.0, max_value = 1440.0, step = 5.0, tag = "unit: °/s")]
        turn_speed: f32 = 240.0,
    }
}

/// What a flying mode needs to know to fly freely.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub speed: f32,
    pub acceleration: f32,
    pub braking: f32,
    pub turn_speed: f32,
}

impl Flight {
    /// For modes that brake as hard as they accelerate.
    pub fn new(top_speed: f32, time_to_top_speed: f32, turn_speed: f32, context: &MoveContext) -> Self {
        let speed = top_speed * context.speed_scale;
        let acceleration = rate_of(speed.max(top_speed).max(context.recent_top_speed), time_to_top_speed);
        Self { speed, acceleration, braking: acceleration, turn_speed }
    }

    /// What a mode with these limits starts its answer from.
    pub fn coasting(self, context: &MoveContext) -> Drive {
        Drive { top_speed: self.speed, ..Drive::coasting(context.body) }
    }

    pub fn drive(self, context: &MoveContext) -> Drive {
        let before = context.body.velocity;
        let stick = flight_stick(context.intent);
        let wanted_speed = stick.norm() * self.speed;
        let thrust = context.frame.to_world(stick).direction().unwrap_or_default();
        let speed_along_thrust = before.dot(&thrust);

        // Thrust and braking act on separate parts of the velocity, so that each keeps its own rate.
        let unwanted = before - thrust * speed_along_thrust.min(wanted_speed);
        let gain = clamp(wanted_speed - speed_along_thrust, 0.0, self.acceleration * context.dt);
        let velocity = before + thrust * gain - unwanted.clamp_length(self.braking * context.dt);

        let mut drive = Drive::coasting(context.body).turning_to(context.frame, self.turn_speed, context);
        // Thrust across the motion turns it, and never adds up to more than the stick asks for.
        drive.velocity = velocity.clamp_length(before.norm().max(wanted_speed));
        drive.handling = self.handling();
        drive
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
        }
    }
}

/// The move stick and `lift` as right, up and forward, with a length of up to 1.
pub(super) fn flight_stick(intent: &Intent) -> Vec3 {
    Vec3::new(intent.movement.x, intent.lift, intent.movement.y).clamp_length(1.0)
}

impl MovementMode for Free {
    type Memory = ();

    fn drive(&self, _: &mut (), context: &MoveContext) -> Drive {
        let mut flight = Flight::new(*self.top_speed, *self.time_to_top_speed, *self.turn_speed, context);
        flight.braking = *self.braking;
        if context.intent.held(Button::Sprint) {
            flight.speed = (*self.sprint_speed * context.speed_scale).max(flight.speed);
        }
        flight.drive(context)
    }
}
