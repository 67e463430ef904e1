//! Keeping pace with a target. All steering is relative to the target's velocity: the stick circles
//! and closes in, and with a neutral stick the actor holds the offset at which it came to rest.

use super::{
    circling::{move_toward, Polar, Pursuit, SphereAxes, VelocityMatcher, NEUTRAL_STICK},
    flight::{flight_stick, Flight},
    object_orbit::NO_TARGET,
    Drive, Focus, MoveContext, MovementMode, PlayerPreset, Station,
};
use crate::{
    base::{script, MemoryFormat, NodeHandle},
    math::{clamp, pursuit_speed, Pose, Vec3, Vec3Ext},
    physics::MovingBase,
    world::{Ink, Sketch, World},
};
use serde::{Deserialize, Serialize};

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

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ChaseOrbitMemory {
    target: MovingBase,
    matcher: VelocityMatcher,
    axes: SphereAxes,
    /// The offset to hold. `None` while the stick moves the actor, and until it has stopped.
    held_offset: Option<Vec3>,
}

impl ChaseOrbit {
    fn target_pose(&self, node: NodeHandle, actor: NodeHandle, world: &World) -> Option<Pose> {
        world.needed(node, *self.target, NO_TARGET).filter(|_| world.is_apart(node, *self.target, actor))
    }

    /// The velocity relative to the target after one tick. `offset` is from the target to the actor, and `round` is
    /// where the stick points on the sphere.
    fn steer(
        &self,
        memory: &mut ChaseOrbitMemory,
        offset: Vec3,
        relative: Vec3,
        round: Vec3,
        flight: Flight,
        context: &MoveContext,
    ) -> Vec3 {
        /// In metres a second, so that an actor with no top speed still returns to its place.
        const LEAST_RETURN_SPEED: f32 = 1.0;

        let dt = context.dt;
        let max_change = flight.acceleration * dt;
        let stick = flight_stick(context.intent);
        let mut polar = Polar::split(offset, relative, -context.body.frame.forward(), dt);
        let wanted_round = round * flight.speed;

        // The offset is taken once the actor has stopped, so that it does not spring back.
        if stick.norm() > NEUTRAL_STICK || context.upsets.was_controlled() {
            memory.held_offset = None;
        } else if memory.held_offset.is_none() && relative.norm() <= max_change {
            memory.held_offset = Some(offset);
        }
        let top_speed = flight.speed.max(LEAST_RETURN_SPEED);
        if let Some(held) = &mut memory.held_offset {
            let distance = clamp(held.norm(), *self.min_distance, *self.max_distance);
            *held = held.direction().unwrap_or(polar.outward) * distance;
            let pursuit = Pursuit { top_speed, acceleration: flight.acceleration };
            return pursuit.close(relative, *held - offset, dt);
        }

        // The stick gets no more speed than can still stop at each limit.
        let speed_to =
            |limit: f32| clamp(pursuit_speed(limit - polar.distance, flight.acceleration, dt), -top_speed, top_speed);
        let wanted_away = clamp(-stick.z * flight.speed, speed_to(*self.min_distance), speed_to(*self.max_distance));
        polar.tangential_velocity = polar.tangential_velocity.moved_toward(wanted_round, max_change);
        polar.radial_speed = move_toward(polar.radial_speed, wanted_away, max_change);
        polar.velocity(dt)
    }
}

impl MovementMode for ChaseOrbit {
    type Memory = ChaseOrbitMemory;

    fn memory_format(&self) -> MemoryFormat<ChaseOrbitMemory> {
        MemoryFormat::serde()
    }

    fn drive(&self, memory: &mut ChaseOrbitMemory, context: &MoveContext) -> Drive {
        let MoveContext { body, dt, .. } = *context;
        let flight = Flight::new(*self.top_speed, *self.time_to_top_speed, *self.turn_speed, context);
        let Some(target) = self.target_pose(context.node, body.node, &context.world) else {
            *memory = ChaseOrbitMemory::default();
            return flight.drive(context);
        };
        let offset = body.centre - target.position;
        let mut drive = flight.coasting(context);
        context.world.track(&mut memory.target, *self.target, dt);
        // The target's velocity shows only in its second pose. Until then, steering would brake against it.
        if !memory.target.is_known {
            memory.held_offset = Some(offset);
            return drive;
        }
        let mut base = memory.target.velocity();
        if *self.turns_with_target {
            base = memory.target.velocity_at(body.centre, dt);
            memory.held_offset = memory.held_offset.map(|offset| memory.target.turn * offset);
        }
        let stick = flight_stick(context.intent);
        let outward = offset.direction().unwrap_or(-body.frame.forward());
        let round = memory.axes.steer(context.frame, outward, stick.xy());
        drive.station = Some(Station { velocity: base, stick: round - outward * stick.z });
        // A copy, because `steer` borrows the whole memory.
        let mut matcher = memory.matcher;
        drive.velocity =
            matcher.steer(body, base, |relative| self.steer(memory, offset, relative, round, flight, context));
        memory.matcher = matcher;
        drive.turning_to(memory.axes.facing(), *self.turn_speed, context)
    }

    fn focus(&self, _: &mut ChaseOrbitMemory, context: &MoveContext) -> Option<Focus> {
        Some(Focus::on(*self.target, self.target_pose(context.node, context.body.node, &context.world)?.position))
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.target_pose(node, world.actor_over(node), world);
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
