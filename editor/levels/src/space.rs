//! The levels that are flown.

use crate::{
    assets::Prefab,
    level::{Level, Look, RailShape},
};
use fyrox::{
    core::rand::{rngs::StdRng, Rng, SeedableRng},
    scene::rigidbody::RigidBodyType,
};
use fyrox_tether::{scripts::*, NodeHandle, Vec3};
use fyrox_tether_kit::{colors, v, CameraKind, MovementKind, Solid};
use std::ops::Range;

pub const FLYING: &str = "{move} fly   {look} look   {roll} roll   {lift} sink and rise   {sprint} boost";

/// Drifting blocks between two distances from `centre`, to read motion by. They have no colliders.
fn dust(level: &mut Level, centre: Vec3, distances: Range<f32>, count: usize) {
    // Any fixed seed will do: it makes each run write the same level.
    let mut random = StdRng::seed_from_u64(7);
    let mut any_direction = || Vec3::from_fn(|_, _| random.gen_range(-1.0..1.0f32)).normalize();
    for index in 0..count {
        let direction = any_direction();
        let facing = any_direction();
        // From 0 for the nearest and smallest to 1 for the farthest and largest.
        let share = any_direction().x.abs();
        let position = centre + direction * (distances.start + (distances.end - distances.start) * share);
        let size = Vec3::repeat(0.8 + share * 2.0);
        let color = [colors::STEEL, colors::VIOLET, colors::TEAL][index % 3];
        let rock = level.ornament("Debris", Solid::Cube, position, size, Look::grid(color));
        level.face(rock, facing, Vec3::y());
        level.edit::<Fadeable>(rock);
    }
}

/// A ship for the player, with distant scenery. Returns its actor.
fn open_space(level: &mut Level, start: Vec3) -> NodeHandle {
    level.without_gravity();
    let player = level.place(Prefab::PlayerShip, "Player", start);
    level.section("Scenery");
    level.globe("Far Planet", v(420.0, 90.0, 700.0), 150.0, colors::VIOLET);
    level.globe("Far Moon", v(-500.0, -60.0, -300.0), 70.0, colors::ORANGE);
    dust(level, Vec3::zeros(), 45.0..170.0, 70);
    player
}

fn gates(level: &mut Level) {
    level.section("Gates");
    for (gate, color) in [colors::ORANGE, colors::TEAL, colors::YELLOW, colors::VIOLET].into_iter().enumerate() {
        let centre = v(0.0, 0.0, 55.0 + 45.0 * gate as f32);
        for side in [-1.0, 1.0] {
            level.block("Gate", centre + v(side * 16.0, 0.0, 0.0), v(2.0, 30.0, 2.0), color);
            level.block("Gate", centre + v(0.0, side * 16.0, 0.0), v(34.0, 2.0, 2.0), color);
        }
    }
    level.globe("Moon", v(-75.0, -25.0, 130.0), 22.0, colors::TEAL);
}

pub fn free(level: &mut Level) {
    level.controls(&format!("{FLYING}   {{recenter}} recentre"));
    open_space(level, Vec3::zeros());
    gates(level);
}

pub fn hard_offset(level: &mut Level) {
    level.controls(FLYING);
    let player = open_space(level, Vec3::zeros());
    level.give_camera(player, CameraKind::HardOffset);
    gates(level);
}

const ORBITING: &str = "{move} go over the sphere   {look} look   {roll} roll   {recenter} recentre";

/// A globe with coloured beacons on its axes, to tell its sides apart.
fn moon(level: &mut Level, centre: Vec3, radius: f32) -> NodeHandle {
    let marks = [
        (Vec3::y(), colors::YELLOW),
        (-Vec3::y(), colors::RED),
        (Vec3::x(), colors::ORANGE),
        (-Vec3::x(), colors::VIOLET),
        (Vec3::z(), colors::WHITE),
    ];
    for (side, color) in marks {
        level.beacon(centre + side * radius, 2.0, color);
    }
    level.globe("Moon", centre, radius, colors::TEAL)
}

pub fn object_orbit(level: &mut Level) {
    level.controls(ORBITING);
    let player = open_space(level, v(0.0, 0.0, -20.0));
    let moon = moon(level, Vec3::zeros(), 9.0);
    let orbit = level.give_movement(player, MovementKind::ObjectOrbit);
    *level.edit::<ObjectOrbit>(orbit).target = moon;
}

const CHASING: &str = "{move} close in, drop back and circle   {lift} circle under and over   {look} look";

/// A comet that goes round a loop through `points`.
fn comet(level: &mut Level, points: &[Vec3], speed: f32) -> NodeHandle {
    let comet = level.globe("Comet", points[0], 2.0, colors::WHITE);
    level.set_body(comet, RigidBodyType::KinematicPositionBased, 1.0);
    level.face(comet, points[1] - points[points.len() - 1], Vec3::y());
    level.send_along(comet, points, RailShape::Loop, speed);
    *level.edit::<RailFollower>(comet).turns = true;
    level.within_group(comet, |level| {
        // Its tail is a spiral of ever smaller sparks.
        for spark in 0..9 {
            let behind = 2.4 + spark as f32 * 0.45;
            let angle = spark as f32 * 2.4;
            level.beacon(v(angle.cos() * 1.3, angle.sin() * 1.3, -behind), 0.8 - spark as f32 * 0.07, colors::CYAN);
        }
    });
    comet
}

pub fn chase_orbit(level: &mut Level) {
    level.controls(CHASING);
    let player = open_space(level, v(70.0, 0.0, -14.0));
    let lap = [
        v(70.0, 0.0, 0.0),
        v(45.0, 10.0, 60.0),
        v(-45.0, -5.0, 60.0),
        v(-70.0, 8.0, 0.0),
        v(-45.0, 0.0, -60.0),
        v(45.0, -10.0, -60.0),
    ];
    let comet = comet(level, &lap, 10.0);
    level.globe("Moon", Vec3::zeros(), 22.0, colors::TEAL);
    let chase = level.give_movement(player, MovementKind::ChaseOrbit);
    *level.edit::<ChaseOrbit>(chase).target = comet;
}

pub const RIDING: &str = "{move} slide along and circle   {look} look   {roll} roll";

pub fn rail(level: &mut Level) {
    level.controls(RIDING);
    let player = open_space(level, v(0.0, 3.0, 0.0));
    let lap = [
        v(0.0, 0.0, -30.0),
        v(0.0, 0.0, 0.0),
        v(0.0, 0.0, 30.0),
        v(-20.0, 10.0, 75.0),
        v(-70.0, 22.0, 70.0),
        v(-95.0, 0.0, 10.0),
        v(-75.0, -15.0, -55.0),
        v(-25.0, -6.0, -68.0),
    ];
    let rail = level.rail("Rail", &lap, RailShape::Loop);
    level.light_rail(rail, 4.0);
    level.globe("Moon", v(-45.0, 0.0, 10.0), 18.0, colors::TEAL);
    let ride = level.give_movement(player, MovementKind::RailOrbit);
    *level.edit::<RailOrbit>(ride).rail = rail;
}
