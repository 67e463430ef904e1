//! The ringed giant, and the rail that leaves the ship in orbit round it.

use super::{Cast, ModeZone};
use crate::{
    level::{Level, Look, RailShape, Sparks},
    space::{FLYING, RIDING},
    space_art::Picture,
    worlds::{let_coast, COASTING},
};
use fyrox::core::color::Color;
use fyrox_tether::{scripts::*, NodeHandle, Vec3};
use fyrox_tether_kit::{self as kit, colors, v, CameraKind, MovementKind};

pub const GIANT: Vec3 = v(-100.0, 45.0, 330.0);
// In metres, and metres a second squared.
const RADIUS: f32 = 70.0;
const GRAVITY: f32 = 12.0;
/// Of its gravity, which stops short of the station.
const REACH: f32 = 318.0;
/// A ship that gets this far from the giant is brought back.
const EDGE: f32 = 520.0;

pub const RAIL_START: Vec3 = v(0.0, 2.0, 62.0);
/// Where the rail runs across the giant's pull, under the plane that the moon goes round in.
const RAIL_END: Vec3 = v(0.0, 0.0, 330.0);

pub(super) fn giant(level: &mut Level, cast: Cast) -> NodeHandle {
    level.section("Giant and Rings");
    let giant = level.world("Giant", GIANT, RADIUS, Picture::Giant);
    level.inverse_square(giant, RADIUS, GRAVITY, REACH);
    let axis = v(0.3, 1.0, -0.28);
    level.stand(giant, axis);
    for (radius, rgb) in [
        (82.0, [190, 130, 110]),
        (85.2, [245, 205, 160]),
        (88.5, [225, 170, 130]),
        (94.0, [255, 235, 205]),
        (97.6, [200, 150, 150]),
    ] {
        let band = level.hoop(GIANT, axis, radius, Look::glowing(Color::opaque(rgb[0], rgb[1], rgb[2])));
        // Flattened, a hoop is a band.
        level.graph()[band].set_scale(v(radius, 6.0, radius));
    }

    let restart = level.marker("Restart", RAIL_START - Vec3::z() * 22.0);
    let effects = || vec![Effect::Teleport(restart), Effect::PlaySound(cast.oops)];
    for (name, radius, when) in [("Clouds", RADIUS + 3.0, Condition::EntersZone), ("Edge", EDGE, Condition::LeavesZone)]
    {
        let zone = level.sphere_zone(name, GIANT, radius);
        *level.edit::<Zone>(zone).only_actor = cast.ship;
        level.on(zone, when, effects(), |_| {});
    }
    giant
}

pub(super) fn way_to_orbit(level: &mut Level, cast: Cast, moon: NodeHandle) {
    level.section("Rail");
    level.tell(cast.ship, NodeHandle::NONE, 0, &format!("Fly through the yellow hoop, on to the rail.|{FLYING}"));
    let rail_zone = rail(level, cast);

    level.section("Orbit");
    let ModeZone { zone, movement } = level.mode_zone("Orbit", cast.ship, MovementKind::Free, GIANT, REACH);
    let flight = level.edit::<Free>(movement);
    let_coast(flight);
    *flight.match_target = moon;
    let advice = "Face the green moon, hold {match} and fly there.";
    level.tell(cast.ship, zone, 1, &format!("A real orbit: the line is where you will coast. {advice}|{COASTING}"));
    let end_of_rail = fly_past(level, cast);

    // The orbit comes back round through the rail's zone, which must then let the ship by.
    level.on(end_of_rail, Condition::EntersZone, vec![Effect::Disable(rail_zone)], |_| {});
    let gate = level.sphere_zone("Gate", RAIL_START, 30.0);
    level.on(gate, Condition::EntersZone, vec![Effect::Enable(rail_zone)], |_| {});
}

/// Returns its zone.
fn rail(level: &mut Level, cast: Cast) -> NodeHandle {
    /// It holds the rail from its start to where the ship leaves it.
    const ZONE_SIZE: Vec3 = v(70.0, 50.0, 268.0);

    let way =
        [v(0.0, 2.0, 85.0), v(16.0, -4.0, 135.0), v(-14.0, -12.0, 195.0), v(4.0, -4.0, 255.0), v(0.0, 0.0, 305.0)];
    let points: Vec<_> = [RAIL_START].into_iter().chain(way).chain([RAIL_END + Vec3::z() * 30.0]).collect();
    let rail = level.rail("Rail", &points, RailShape::Open);
    level.light_rail(rail, 5.0);
    for (index, pair) in points.windows(3).enumerate() {
        level.hoop(pair[1], pair[2] - pair[0], 7.0, Look::glowing([colors::CYAN, colors::VIOLET][index % 2]));
    }
    level.hoop(RAIL_START, Vec3::z(), 8.0, Look::glowing(colors::YELLOW));
    for along in [0.15, 0.5, 0.85] {
        let dust = Sparks { per_second: 45, size: 0.3, ..Sparks::motes(colors::WHITE, 50.0) };
        level.sparks("Dust", RAIL_START.lerp(&RAIL_END, along), dust);
    }

    let middle = v(0.0, 0.0, RAIL_END.z - ZONE_SIZE.z / 2.0);
    let ModeZone { zone, movement } = level.mode_zone("Rail Zone", cast.ship, MovementKind::RailOrbit, middle, 1.0);
    let ride = level.edit::<RailOrbit>(movement);
    *ride.rail = rail;
    // The speed of a circular orbit through the rail's end.
    *ride.top_speed = RADIUS * (GRAVITY / (RAIL_END - GIANT).norm()).sqrt();
    let camera = CameraKind::FreeRail.add(level.graph(), zone);
    *level.edit::<FreeRail>(camera).camera_distance = 15.0;
    *level.edit::<FreeRail>(camera).look_ahead = 14.0;
    let volume = level.edit::<Zone>(zone);
    *volume.camera = camera;
    *volume.shape = Shape::Box;
    *volume.size = ZONE_SIZE;
    *volume.priority = 3;
    level.on(zone, Condition::EntersZone, vec![Effect::PlaySound(cast.whoosh)], |_| {});
    level.tell(cast.ship, zone, 5, &format!("Ride the rail to its end at full speed.|{RIDING}"));
    zone
}

/// A shot from outside the orbit, in which the ship coasts. It also keeps a stick that is still held from spoiling that.
/// Returns the zone that starts it.
fn fly_past(level: &mut Level, cast: Cast) -> NodeHandle {
    /// In seconds.
    const LENGTH: f32 = 3.5;

    let group = level.group;
    let shot = CameraKind::Stationary.add(level.graph(), group);
    level.graph()[shot].set_position(RAIL_END + v(9.0, -1.0, 26.0));
    let tripod = level.edit::<Stationary>(shot);
    *tripod.tracks_actor = true;
    *tripod.field_of_view = 50.0;
    kit::scripted(level.graph(), shot, "Noise", |noise: &mut Noise| *noise.angle = 0.3);

    let zone = level.zone("End of Rail", RAIL_END + Vec3::z() * 3.0, v(20.0, 20.0, 4.0));
    *level.edit::<Zone>(zone).only_actor = cast.ship;
    let cutscene = level.script("Fly Past", Vec3::zeros(), |cutscene: &mut Cutscene| {
        *cutscene.start = Start::InZone;
        *cutscene.zone = zone;
        *cutscene.steps = vec![Step::Do(Effect::PlaySound(cast.fanfare)), Step::Camera(shot), Step::Wait(LENGTH)];
        *cutscene.blend_time = 0.0;
    });
    level.subtitle(cutscene, "In orbit. From here on, gravity does the flying.");
    zone
}
