use super::{rate_of, ControlScheme, Drive, Handling, MoveContext, MovementMode};
use crate::{
    base::{script, Button, Intent, NodeHandle},
    math::{clamp, Vec3, Vec3Ext},
    world::{Body, Coasting, Ink, Sketch, World},
};

const LOST_TARGET: &str =
    "names a `match_target` that is gone, so it matches the nearest body. Pick a node, or clear the field.";

script! {
    /// Flight in space: no friction, gravity only if it is asked for, and thrust along the frame in all three directions.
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
        /// A factor on the gravity that pulls it. For real orbits, set this to 1 and Braking to 0.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1, tag = "unit: ×, group: Orbits")]
        gravity_scale: f32 = 0.0,
        /// How far ahead its path is drawn while it coasts in gravity, in seconds. 0 draws none.
        #[reflect(min_value = 0.0, max_value = 300.0, step = 5.0, tag = "unit: s, group: Orbits")]
        path_time: f32 = 60.0,
        /// The action that, while held, thrusts it to the velocity of Match Target. Empty means none.
        #[reflect(tag = "group: Orbits")]
        match_action: String = Button::Match.as_ref(),
        /// The node whose velocity that matches. Empty means the nearest body as the action begins.
        #[reflect(tag = "points at: node, group: Orbits")]
        match_target: NodeHandle = NodeHandle::NONE,
    }
}

// Release 0.1 had this, and a node handle would take it away though it is only two numbers.
impl std::panic::UnwindSafe for Free {}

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
    fn match_velocity(self, target: NodeHandle, context: &MoveContext) -> Drive {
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

impl Free {
    fn named_target(&self, node: NodeHandle, actor: NodeHandle, world: &World) -> Option<NodeHandle> {
        world.optional(node, *self.match_target, LOST_TARGET)?;
        world.is_apart(node, *self.match_target, actor).then_some(*self.match_target)
    }

    /// The nearest is chosen only as the action begins, so that a passing rock does not take its place.
    fn matched_node(&self, context: &MoveContext) -> Option<NodeHandle> {
        let MoveContext { node, body, world, .. } = *context;
        if !context.intent.held(&*self.match_action) {
            return None;
        }
        let kept = context.matched.filter(|&matched| world.pose(matched).is_some());
        self.named_target(node, body.node, &world).or(kept).or_else(|| world.nearest_body(body))
    }

    /// Where an actor will coast to, with ticks of `dt` seconds. It is empty for one that brakes or does not fall.
    pub(crate) fn path(&self, body: &Body, world: &World, dt: f32) -> Vec<Vec3> {
        let coasts = *self.gravity_scale > 0.0 && *self.braking == 0.0 && *self.path_time > 0.0;
        let coasting = Coasting { body, gravity_scale: *self.gravity_scale, dt };
        if coasts {
            coasting.path(*self.path_time, world)
        } else {
            Vec::new()
        }
    }
}

impl MovementMode for Free {
    type Memory = ();

    fn drive(&self, _: &mut (), context: &MoveContext) -> Drive {
        let mut flight = Flight::new(*self.top_speed, *self.time_to_top_speed, *self.turn_speed, context);
        flight.braking = *self.braking;
        flight.gravity_scale = *self.gravity_scale;
        if context.intent.held(Button::Sprint) {
            flight.speed = (*self.sprint_speed * context.speed_scale).max(flight.speed);
        }
        match self.matched_node(context) {
            Some(target) => flight.match_velocity(target, context),
            None => flight.drive(context),
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.named_target(node, world.actor_over(node), world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let dt = sketch.world.scene.motions.tick_length();
        sketch.path(self.path(&sketch.body, &sketch.world, dt), Ink::Good);
    }
}
