use super::{
    circling::{stepped, Escort, Sense},
    free::Flight,
    object_orbit::has_radius,
    rate_of, Drive, Focus, FocusKind, MoveContext, MovementMode, PlayerPreset,
};
use crate::{
    base::{script, NodeHandle},
    math::{clamp, pursuit_speed, Frame, Pose, Turn, Vec2, Vec3, Vec3Ext},
    world::{Ink, Sketch, Track, World},
};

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

#[derive(Clone, Copy, Debug)]
struct Place {
    distance: f32,
    /// Clockwise from the rail's up, in radians.
    angle: f32,
}

impl Place {
    /// The centre point, with its up toward the actor.
    fn pose(self, track: Track) -> Pose {
        let centre = track.at(self.distance);
        Pose::new(centre.position, centre.frame.turned(Turn { roll: self.angle, ..Turn::default() }))
    }
}

#[derive(Debug, Default)]
pub struct Ride {
    place: Option<(NodeHandle, Place)>,
    /// Round the rail and along it, in metres a second.
    speeds: Vec2,
    round: Sense,
    along: Sense,
    escort: Escort,
    is_captured: bool,
    faces_back: bool,
    /// Where the last tick aimed for. The rail itself has moved by any difference.
    expected: Option<Vec3>,
}

impl RailOrbit {
    fn track<'a>(&self, node: NodeHandle, actor: NodeHandle, world: &World<'a>) -> Option<Track<'a>> {
        world
            .rail(node, *self.rail)
            .filter(|_| world.is_apart(node, *self.rail, actor) && has_radius(*self.radius, node, world))
    }

    fn place(&self, ride: &mut Ride, track: Track, context: &MoveContext) -> Place {
        if let Some((_, place)) = ride.place.filter(|(rail, _)| *rail == *self.rail) {
            return place;
        }
        let body = context.body;
        let distance = track.nearest(body.centre);
        let own = track.at(distance).locate(body.centre);
        let place = Place { distance, angle: if own.xy().norm() > 1e-3 { own.x.atan2(own.y) } else { 0.0 } };
        let along = track.at(distance).frame.forward();
        *ride = Ride {
            place: Some((*self.rail, place)),
            speeds: Vec2::y() * body.velocity.dot(&along),
            faces_back: body.frame.forward().dot(&along) < -0.1,
            ..Ride::default()
        };
        place
    }

    fn accelerate(&self, ride: &mut Ride, place: Place, track: Track, context: &MoveContext) {
        let (stick, frame, dt) = (context.intent.movement, context.frame, context.dt);
        let here = place.pose(track).frame;
        let round = ride.round.apply(stick.x, here.right().dot(&frame.right())) * *self.circle_speed;
        let mut along = ride.along.apply(stick.y, here.forward().dot(&frame.forward())) * *self.top_speed;
        let acceleration = rate_of(*self.top_speed, *self.time_to_top_speed);
        if !track.spline.loops() {
            let stop_at = |end: f32| pursuit_speed(end - place.distance, acceleration, dt);
            along = clamp(along, stop_at(0.0), stop_at(track.spline.length()));
        }
        ride.speeds.x = stepped(ride.speeds.x, round, rate_of(*self.circle_speed, *self.time_to_top_speed) * dt);
        ride.speeds.y = stepped(ride.speeds.y, along, acceleration * dt);
    }
}

impl MovementMode for RailOrbit {
    type Memory = Ride;

    fn drive(&self, ride: &mut Ride, context: &MoveContext) -> Drive {
        let (body, dt) = (context.body, context.dt);
        let flight = Flight::new(*self.top_speed, *self.time_to_top_speed, *self.turn_speed);
        let Some(track) = self.track(context.node, body.node, &context.world) else {
            *ride = Ride::default();
            return flight.drive(context);
        };
        let place = self.place(ride, track, context);
        self.accelerate(ride, place, track, context);
        let mut next = Place {
            distance: track.spline.confine(place.distance + ride.speeds.y * dt),
            angle: (place.angle + ride.speeds.x / *self.radius * dt) % std::f32::consts::TAU,
        };
        let seat = |place: Place| place.pose(track).point(Vec3::y() * *self.radius);
        let error = seat(place) - body.centre;
        ride.is_captured |= error.norm() < LEASH / 2.0;
        if ride.is_captured && error.norm() > LEASH && (seat(next) - seat(place)).dot(&error) > 0.0 {
            (next, ride.speeds) = (place, Vec2::zeros());
        }
        ride.place = Some((*self.rail, next));
        let rail_moved = ride.expected.replace(seat(next)).map(|expected| seat(place) - expected).unwrap_or_default();
        let rail_velocity = (rail_moved / dt).clamp_length(*self.capture_speed);

        let mut drive = Drive::coasting(body);
        let limits = (*self.capture_speed, flight.acceleration.max(*self.capture_speed));
        drive.velocity =
            ride.escort.close(body.velocity, (seat(next) - seat(place)) / dt + rail_velocity, error, limits, dt);
        let lie = next.pose(track).frame;
        let ahead = if ride.faces_back { -lie.forward() } else { lie.forward() };
        drive.turning_to(Frame::facing(ahead, lie.up()), *self.turn_speed, context)
    }

    fn focus(&self, ride: &mut Ride, context: &MoveContext) -> Option<Focus> {
        let track = self.track(context.node, context.body.node, &context.world)?;
        let distance = self.place(ride, track, context).distance;
        Some(Focus { point: track.at(distance).position, kind: FocusKind::Rail { rail: *self.rail, distance } })
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.track(node, world.actor_over(node), world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let Some(track) = self.track(sketch.node, sketch.body.node, &sketch.world) else { return };
        let start = track.nearest(sketch.body.centre);
        for ring in -2..=4 {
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
