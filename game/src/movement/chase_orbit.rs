use super::{
    circling::{stepped, Escort, Polar, SphereAxes, NEUTRAL},
    free::Flight,
    object_orbit::NO_TARGET,
    Drive, Focus, MoveContext, MovementMode, PlayerPreset,
};
use crate::{
    base::{script, NodeHandle},
    math::{clamp, pursuit_speed, Pose, Vec3, Vec3Ext},
    physics::MovingBase,
    world::{Ink, Sketch, World},
};

script! {
    /// Keeps pace with a moving target. The stick closes in, drops back and circles it.
    pub struct ChaseOrbit("83685712-80d3-4a11-8699-458dc4f0f39f") {
        /// The node to chase.
        #[reflect(tag = "points at: node")]
        target: NodeHandle = NodeHandle::NONE,
        /// The nearest that the actor comes, in metres.
        #[reflect(min_value = 0.1, max_value = 100000.0, step = 0.5, tag = "unit: m")]
        min_distance: f32 = 6.0,
        /// The furthest that the actor drops back, in metres.
        #[reflect(min_value = 0.1, max_value = 100000.0, step = 0.5, tag = "unit: m")]
        max_distance: f32 = 30.0,
        /// The speed relative to the target at full stick, in metres a second.
        #[reflect(min_value = 0.0, max_value = 2000.0, step = 0.5, tag = "unit: m/s")]
        top_speed: f32 = 10.0,
        /// The time from keeping pace to Top Speed, and back, in seconds.
        #[reflect(min_value = 0.01, max_value = 120.0, step = 0.05, tag = "unit: s")]
        time_to_top_speed: f32 = 0.4,
        /// Swings the actor round as the target turns, to stay on its tail. Off keeps the offset fixed in the world.
        turns_with_target: bool = false,
        /// The fastest that the actor turns to face the target, in degrees a second.
        #[reflect(min_value = 0.0, max_value = 1440.0, step = 5.0, tag = "unit: °/s")]
        turn_speed: f32 = 240.0,
    }
}

#[derive(Debug, Default)]
pub struct Chase {
    target: MovingBase,
    escort: Escort,
    axes: SphereAxes,
    /// The offset to hold. `None` while the stick moves the actor, and until it has stopped.
    kept: Option<Vec3>,
}

impl ChaseOrbit {
    fn quarry(&self, node: NodeHandle, actor: NodeHandle, world: &World) -> Option<Pose> {
        world.needed(node, *self.target, NO_TARGET).filter(|_| world.is_apart(node, *self.target, actor))
    }

    fn steer(&self, chase: &mut Chase, offset: Vec3, relative: Vec3, flight: Flight, context: &MoveContext) -> Vec3 {
        let (intent, dt, step) = (context.intent, context.dt, flight.acceleration * context.dt);
        let stick = Vec3::new(intent.movement.x, intent.lift, intent.movement.y).clamp_length(1.0);
        let mut polar = Polar::split(offset, relative, -context.body.frame.forward(), dt);
        let round = chase.axes.steer(context.frame, polar.outward, stick.xy()) * flight.speed;
        if stick.norm() > NEUTRAL {
            chase.kept = None;
        } else if chase.kept.is_none() && relative.norm() <= step {
            chase.kept = Some(offset);
        }
        let fastest = flight.speed.max(1.0);
        if let Some(kept) = &mut chase.kept {
            *kept =
                kept.direction().unwrap_or(polar.outward) * clamp(kept.norm(), *self.min_distance, *self.max_distance);
            return Escort::default().close(
                relative,
                Vec3::zeros(),
                *kept - offset,
                (fastest, flight.acceleration),
                dt,
            );
        }
        let toward =
            |limit: f32| clamp(pursuit_speed(limit - polar.distance, flight.acceleration, dt), -fastest, fastest);
        let away = clamp(-stick.z * flight.speed, toward(*self.min_distance), toward(*self.max_distance));
        polar.round = polar.round.moved_toward(round, step);
        polar.away = stepped(polar.away, away, step);
        polar.velocity(dt)
    }
}

impl MovementMode for ChaseOrbit {
    type Memory = Chase;

    fn drive(&self, chase: &mut Chase, context: &MoveContext) -> Drive {
        let (body, dt) = (context.body, context.dt);
        let flight = Flight::new(*self.top_speed, *self.time_to_top_speed, *self.turn_speed);
        let Some(target) = self.quarry(context.node, body.node, &context.world) else {
            *chase = Chase::default();
            return flight.drive(context);
        };
        let offset = body.centre - target.position;
        let mut drive = Drive::coasting(body);
        chase.target.track(context.world.graph(), *self.target, dt);
        if !chase.target.is_known {
            chase.kept = Some(offset);
            return drive;
        }
        let mut base = chase.target.velocity();
        if *self.turns_with_target {
            base = chase.target.velocity_at(body.centre, dt);
            chase.kept = chase.kept.map(|kept| chase.target.turn * kept);
        }
        let mut escort = chase.escort;
        drive.velocity =
            escort.steer(body.velocity, base, |relative| self.steer(chase, offset, relative, flight, context));
        chase.escort = escort;
        drive.turning_to(chase.axes.facing(), *self.turn_speed, context)
    }

    fn focus(&self, _: &mut Chase, context: &MoveContext) -> Option<Focus> {
        Some(Focus::on(*self.target, self.quarry(context.node, context.body.node, &context.world)?.position))
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.quarry(node, world.actor_over(node), world);
        if *self.min_distance > *self.max_distance {
            world.warn(node, "has a `min_distance` above its `max_distance`. Swap them.");
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        if let Some(target) = sketch.world.pose(*self.target) {
            sketch.radius("min_distance", target.position, *self.min_distance, Ink::Limit);
            sketch.radius("max_distance", target.position, *self.max_distance, Ink::Good);
        }
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::ship().with_camera("ChaseHalfOrbit").with_target(Vec3::new(0.0, 5.0, 15.0), 3.0)
    }
}
