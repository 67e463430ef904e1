//! Flight round a rail. The stick moves a *place* (a distance along the rail and an angle round it),
//! and the body pursues that place. So it follows any bend exactly, and can still be struck or blocked.

use super::{
    circling::{move_toward, DirectionLatch, Pursuit, VelocityMatcher},
    flight::Flight,
    object_orbit::has_radius,
    rate_of, Drive, Focus, FocusKind, MoveContext, MovementMode, PlayerPreset, Station,
};
use crate::{
    base::{script, MemoryFormat, NodeHandle},
    math::{clamp, pursuit_speed, Frame, Pose, Turn, Vec3, Vec3Ext},
    world::{Ink, Sketch, Track, World},
};
use serde::{Deserialize, Serialize};

/// An actor that is held back this far, in metres, holds back its place on the rail too.
const LEASH: f32 = 0.5;

script! {
    /// Slides a centre point along a rail, and circles that point across the rail.
    pub struct RailOrbit("976b0438-f868-4089-b396-d59d2c4e6924") {
        /// The node with the Rail script.
        #[reflect(tag = "points at: Rail")]
        rail: NodeHandle = NodeHandle::NONE,
        /// How far from the rail the actor stays, in metres.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.25, tag = "unit: m")]
        radius: f32 = 3.0,
        /// The speed along the rail at full stick, in metres a second.
        #[reflect(min_value = 0.0, max_value = 2000.0, step = 0.5, tag = "unit: m/s")]
        top_speed: f32 = 16.0,
        /// The speed round the rail at full stick, in metres a second.
        #[reflect(min_value = 0.0, max_value = 2000.0, step = 0.5, tag = "unit: m/s")]
        circle_speed: f32 = 7.0,
        /// The time from rest to either speed, and back, in seconds.
        #[reflect(min_value = 0.01, max_value = 120.0, step = 0.05, tag = "unit: s")]
        time_to_top_speed: f32 = 0.5,
        /// The fastest that an actor from elsewhere is drawn on to the rail, in metres a second.
        #[reflect(min_value = 0.1, max_value = 2000.0, step = 0.5, tag = "unit: m/s")]
        capture_speed: f32 = 12.0,
        /// The fastest that the actor turns to lie along the rail, in degrees a second.
        #[reflect(min_value = 0.0, max_value = 1440.0, step = 5.0, tag = "unit: °/s")]
        turn_speed: f32 = 360.0,
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Place {
    distance: f32,
    /// Clockwise from the rail's up, in radians.
    angle: f32,
}

impl Place {
    /// At a distance along the rail, on the side that `point` is on.
    fn facing(point: Vec3, distance: f32, track: Track) -> Self {
        /// A point nearer to the rail than this, in metres, has no angle round it.
        const ON_RAIL_DISTANCE: f32 = 1e-3;

        let offset = track.at(distance).locate(point);
        Self { distance, angle: if offset.xy().norm() > ON_RAIL_DISTANCE { offset.x.atan2(offset.y) } else { 0.0 } }
    }

    /// The place of an actor that has been moved a short way from this one. The nearest of all might be on another arm.
    fn following(self, point: Vec3, track: Track) -> Self {
        Self::facing(point, track.spline.confine(self.distance + track.at(self.distance).locate(point).z), track)
    }

    /// The centre point, with its up toward the actor.
    fn pose(self, track: Track) -> Pose {
        let centre = track.at(self.distance);
        Pose::new(centre.position, centre.frame.turned(Turn { roll: self.angle, ..Turn::default() }))
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RailOrbitMemory {
    /// The rail that `place` is on.
    rail: NodeHandle,
    place: Option<Place>,
    /// In metres a second.
    speed_round: f32,
    /// In metres a second.
    speed_along: f32,
    /// The circle speed of late, which is more than the present one while the actor slows down to that.
    recent_circle_speed: f32,
    round_latch: DirectionLatch,
    along_latch: DirectionLatch,
    matcher: VelocityMatcher,
    /// The actor has reached its place once. Until then the leash is off, or one from afar could not steer.
    is_captured: bool,
    /// The actor entered facing against the rail, and stays so.
    faces_back: bool,
    /// Where the last tick aimed for. The rail itself has moved by any difference.
    expected_position: Option<Vec3>,
}

impl RailOrbit {
    fn track<'a>(&self, node: NodeHandle, actor: NodeHandle, world: &World<'a>) -> Option<Track<'a>> {
        world
            .rail(node, *self.rail)
            .filter(|_| world.is_apart(node, *self.rail, actor) && has_radius(*self.radius, node, world))
    }

    /// Of a point by the rail, if an orbiter carries that.
    fn carried_velocity(&self, point: Vec3, context: &MoveContext) -> Vec3 {
        context.world.carried_velocity_at(*self.rail, point, context.dt).unwrap_or_default()
    }

    /// The actor's place. On a new rail it starts at the nearest one, with the speed that it has along the rail.
    fn place(&self, memory: &mut RailOrbitMemory, track: Track, context: &MoveContext) -> Place {
        /// An actor must face against the rail by more than this cosine, so that one across it faces forward.
        const FACING_BACK_COSINE: f32 = 0.1;

        if let Some(place) = memory.place.filter(|_| memory.rail == *self.rail) {
            return place;
        }
        let body = context.body;
        let distance = track.nearest(body.centre);
        let centre = track.at(distance);
        let place = Place::facing(body.centre, distance, track);
        let along = centre.frame.forward();
        *memory = RailOrbitMemory {
            rail: *self.rail,
            place: Some(place),
            speed_along: (body.velocity - self.carried_velocity(body.centre, context)).dot(&along),
            faces_back: body.frame.forward().dot(&along) < -FACING_BACK_COSINE,
            ..RailOrbitMemory::default()
        };
        place
    }

    /// Returns the way that the stick takes the actor.
    fn accelerate(
        &self,
        memory: &mut RailOrbitMemory,
        place: Place,
        track: Track,
        flight: Flight,
        context: &MoveContext,
    ) -> Vec3 {
        let MoveContext { frame, dt, .. } = *context;
        let stick = context.intent.movement;
        let here = place.pose(track).frame;
        let circle_speed = *self.circle_speed * context.speed_scale;
        let stick_round = memory.round_latch.apply(stick.x, here.right().dot(&frame.right()));
        let stick_along = memory.along_latch.apply(stick.y, here.forward().dot(&frame.forward()));
        let round = stick_round * circle_speed;
        let mut along = stick_along * flight.speed;
        // A speed that has been lowered must not lengthen the stop.
        memory.recent_circle_speed = circle_speed.max(memory.recent_circle_speed);
        if memory.speed_round.abs() <= circle_speed {
            memory.recent_circle_speed = circle_speed;
        }
        let round_acceleration = rate_of(memory.recent_circle_speed, *self.time_to_top_speed);
        let along_acceleration = flight.acceleration;
        // The stick gets no more speed than can still stop at each end.
        if !track.spline.loops() {
            let speed_to = |end: f32| pursuit_speed(end - place.distance, along_acceleration, dt);
            along = clamp(along, speed_to(0.0), speed_to(track.spline.length()));
        }
        memory.speed_round = move_toward(memory.speed_round, round, round_acceleration * dt);
        memory.speed_along = move_toward(memory.speed_along, along, along_acceleration * dt);
        here.right() * stick_round + here.forward() * stick_along
    }

    /// Where the actor is when it is at a place.
    fn position_at(&self, place: Place, track: Track) -> Vec3 {
        place.pose(track).point(Vec3::y() * *self.radius)
    }

    /// The place after the coming step. It waits for an actor that is held back, which would otherwise
    /// shoot after it once it was free.
    fn advance(&self, memory: &mut RailOrbitMemory, place: Place, track: Track, context: &MoveContext) -> Place {
        let next = Place {
            distance: track.spline.confine(place.distance + memory.speed_along * context.dt),
            angle: (place.angle + memory.speed_round / *self.radius * context.dt) % std::f32::consts::TAU,
        };
        let position = self.position_at(place, track);
        let error = position - context.body.centre;
        memory.is_captured |= error.norm() < LEASH / 2.0;
        let is_held_back = memory.is_captured && error.norm() > LEASH;
        // It may always move back toward the actor.
        if is_held_back && (self.position_at(next, track) - position).dot(&error) > 0.0 {
            memory.speed_round = 0.0;
            memory.speed_along = 0.0;
            return place;
        }
        next
    }
}

impl MovementMode for RailOrbit {
    type Memory = RailOrbitMemory;

    fn memory_format(&self) -> MemoryFormat<RailOrbitMemory> {
        MemoryFormat::serde()
    }

    fn drive(&self, memory: &mut RailOrbitMemory, context: &MoveContext) -> Drive {
        let MoveContext { body, dt, .. } = *context;
        let flight = Flight::new(*self.top_speed, *self.time_to_top_speed, *self.turn_speed, context);
        let Some(track) = self.track(context.node, body.node, &context.world) else {
            *memory = RailOrbitMemory::default();
            return flight.drive(context);
        };
        let mut place = self.place(memory, track, context);
        if context.upsets.was_controlled() {
            place = place.following(body.centre, track);
            memory.expected_position = None;
        }
        let stick = self.accelerate(memory, place, track, flight, context);
        let next = self.advance(memory, place, track, context);
        memory.place = Some(next);

        // Apart from an orbiter's, the rail's own motion is limited, so that teleporting it does not fling the actor.
        let position = self.position_at(place, track);
        let next_position = self.position_at(next, track);
        let carried = self.carried_velocity(next_position, context);
        let expected = memory.expected_position.replace(next_position + carried * dt);
        let rail_travel = expected.map(|expected| position - expected).unwrap_or_default();
        let rail_velocity = carried + (rail_travel / dt).clamp_length(*self.capture_speed);
        let place_velocity = (next_position - position) / dt + rail_velocity;

        let pursuit =
            Pursuit { top_speed: *self.capture_speed, acceleration: flight.acceleration.max(*self.capture_speed) };
        let mut drive = flight.coasting(context);
        drive.velocity = memory.matcher.pursue(body, place_velocity, position - body.centre, pursuit, dt);
        drive.station = Some(Station { velocity: rail_velocity, stick });
        let rail_frame = next.pose(track).frame;
        let forward = if memory.faces_back { -rail_frame.forward() } else { rail_frame.forward() };
        drive.turning_to(Frame::facing(forward, rail_frame.up()), *self.turn_speed, context)
    }

    fn focus(&self, memory: &mut RailOrbitMemory, context: &MoveContext) -> Option<Focus> {
        let track = self.track(context.node, context.body.node, &context.world)?;
        let distance = self.place(memory, track, context).distance;
        Some(Focus { point: track.at(distance).position, kind: FocusKind::Rail { rail: *self.rail, distance } })
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.track(node, world.actor_over(node), world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        /// The rings that show the tube, in diameters from the actor.
        const RINGS: std::ops::RangeInclusive<i32> = -2..=4;

        let Some(track) = self.track(sketch.node, sketch.body.node, &sketch.world) else { return };
        let start = track.nearest(sketch.body.centre);
        for ring in RINGS {
            let centre = track.at(track.spline.confine(start + ring as f32 * 2.0 * *self.radius));
            sketch.circle(centre.position, centre.frame.forward(), *self.radius, Ink::Good);
        }
        let centre = track.at(start);
        sketch.length_handle("radius", centre.position, centre.frame.right(), *self.radius);
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::ship().with_camera("FreeRail")
    }
}
