//! Flight over a sphere. The stick sets the velocity round it, and the mode itself holds the radius.

use super::{
    circling::{move_toward, Polar, SphereAxes, VelocityMatcher},
    flight::Flight,
    Drive, Focus, MoveContext, MovementMode, PlayerPreset, Station,
};
use crate::{
    base::{script, MemoryFormat, NodeHandle},
    math::{clamp, pursuit_speed, Vec3, Vec3Ext},
    physics::MovingBase,
    world::{Ink, Sketch, World},
};
use serde::{Deserialize, Serialize};

pub(super) const NO_TARGET: &str =
    "has no `target`, or it was deleted, so the actor flies freely. Set it to the node to go round.";
pub(super) const NO_RADIUS: &str = "has a `radius` of zero, so the actor flies freely. Give it a radius above zero.";

script! {
    /// Flight over a sphere around a target, which may move.
    pub struct ObjectOrbit("ee8cd210-f590-4a32-897a-3ce52a7baff0") {
        /// The node to orbit.
        #[reflect(tag = "points at: node")]
        target: NodeHandle = NodeHandle::NONE,
        /// How far from the target the actor stays, in metres.
        #[reflect(min_value = 0.0, max_value = 100000.0, step = 0.5, tag = "unit: m")]
        radius: f32 = 20.0,
        /// The speed over the sphere at full stick, in metres a second.
        #[reflect(min_value = 0.0, max_value = 2000.0, step = 0.5, tag = "unit: m/s")]
        top_speed: f32 = 14.0,
        /// The time from rest to Top Speed, and back, in seconds.
        #[reflect(min_value = 0.01, max_value = 120.0, step = 0.05, tag = "unit: s")]
        time_to_top_speed: f32 = 0.5,
        /// The fastest that an actor from elsewhere is drawn on to the sphere, in metres a second.
        #[reflect(min_value = 0.1, max_value = 2000.0, step = 0.5, tag = "unit: m/s")]
        capture_speed: f32 = 12.0,
        /// The fastest that the actor turns to face the target, in degrees a second.
        #[reflect(min_value = 0.0, max_value = 1440.0, step = 5.0, tag = "unit: °/s")]
        turn_speed: f32 = 240.0,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ObjectOrbitMemory {
    target: MovingBase,
    matcher: VelocityMatcher,
    axes: SphereAxes,
}

impl ObjectOrbit {
    fn centre(&self, node: NodeHandle, actor: NodeHandle, world: &World) -> Option<Vec3> {
        let centre = world.needed(node, *self.target, NO_TARGET)?.position;
        (world.is_apart(node, *self.target, actor) && has_radius(*self.radius, node, world)).then_some(centre)
    }
}

/// Warns if it has none.
pub(super) fn has_radius(radius: f32, node: NodeHandle, world: &World) -> bool {
    let is_positive = radius > 0.0;
    if !is_positive {
        world.warn(node, NO_RADIUS);
    }
    is_positive
}

impl MovementMode for ObjectOrbit {
    type Memory = ObjectOrbitMemory;

    fn memory_format(&self) -> MemoryFormat<ObjectOrbitMemory> {
        MemoryFormat::serde()
    }

    fn drive(&self, memory: &mut ObjectOrbitMemory, context: &MoveContext) -> Drive {
        let MoveContext { body, dt, .. } = *context;
        let flight = Flight::new(*self.top_speed, *self.time_to_top_speed, *self.turn_speed, context);
        let Some(centre) = self.centre(context.node, body.node, &context.world) else {
            *memory = ObjectOrbitMemory::default();
            return flight.drive(context);
        };
        let mut drive = flight.coasting(context);
        context.world.track(&mut memory.target, *self.target, dt);
        // The target's velocity shows only in its second pose. Until then, steering would brake against it.
        if !memory.target.is_known {
            return drive;
        }
        drive.velocity = memory.matcher.steer(body, memory.target.velocity(), |relative| {
            let mut polar = Polar::split(body.centre - centre, relative, -body.frame.forward(), dt);
            let stick = memory.axes.steer(context.frame, polar.outward, context.intent.movement);
            drive.station = Some(Station { velocity: memory.target.velocity(), stick });
            let wanted = stick * flight.speed;
            polar.tangential_velocity = polar.tangential_velocity.moved_toward(wanted, flight.acceleration * dt);

            // Even a slow orbit reaches its capture speed within a second.
            let capture_acceleration = flight.acceleration.max(*self.capture_speed);
            let capture = pursuit_speed(*self.radius - polar.distance, capture_acceleration, dt);
            let capture = clamp(capture, -*self.capture_speed, *self.capture_speed);
            polar.radial_speed = move_toward(polar.radial_speed, capture, capture_acceleration * dt);
            polar.velocity(dt)
        });
        drive.turning_to(memory.axes.facing(), *self.turn_speed, context)
    }

    fn focus(&self, _: &mut ObjectOrbitMemory, context: &MoveContext) -> Option<Focus> {
        Some(Focus::on(*self.target, self.centre(context.node, context.body.node, &context.world)?))
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.centre(node, world.actor_over(node), world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        if let Some(target) = sketch.world.pose(*self.target) {
            sketch.radius("radius", target.position, *self.radius, Ink::Good);
        }
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::ship().with_camera("ObjectHalfOrbit").with_target(Vec3::new(0.0, 5.0, 20.0), 12.0)
    }
}
