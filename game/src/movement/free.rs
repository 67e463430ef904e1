use super::{flight::Flight, Drive, MoveContext, MovementMode};
use crate::{
    base::{script, Button, NodeHandle},
    math::Vec3,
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
