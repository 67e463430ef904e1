//! The small levels that each show one mode on the ground.

use crate::{
    assets::Prefab,
    course::WALKING,
    level::{Level, Look, RailShape},
};
use fyrox_tether::{scripts::*, Frame, NodeHandle, Vec3};
use fyrox_tether_kit::{colors, v, CameraKind, MovementKind, Solid};

const PLANET_RADIUS: f32 = 20.0;

/// A planet with trees, which keep clear of its north and of the great circles through its axes.
fn small_planet(level: &mut Level, centre: Vec3) {
    let planet = level.globe("Planet", centre, PLANET_RADIUS, colors::TEAL);
    *level.edit::<GravityField>(planet).radius = 45.0;
    for octant in 0..8 {
        // Each of its three bits gives the sign of one axis.
        let signs = Vec3::from_fn(|axis, _| if (octant >> axis) & 1 == 0 { 1.0 } else { -1.0 });
        for lean in [v(1.0, 0.7, 0.7), v(0.55, 0.45, 1.0)] {
            let up = signs.component_mul(&lean).normalize();
            level.tree(centre + up * PLANET_RADIUS, up);
        }
    }
}

pub fn planet(level: &mut Level) {
    level.controls(WALKING);
    level.without_gravity();
    level.place(Prefab::PlayerWalker, "Player", v(0.0, PLANET_RADIUS, 0.0));
    level.section("Scenery");
    small_planet(level, Vec3::zeros());
    for direction in [v(0.35, 1.0, 0.45), v(-0.4, 0.9, 0.6), v(0.5, -0.8, 0.4)] {
        level.crate_at(direction.normalize() * (PLANET_RADIUS + 2.0));
    }
    level.globe("Far Planet", v(150.0, 20.0, 300.0), 60.0, colors::VIOLET);
}

const LOCKING: &str = "{lock} lock and unlock   {move} close in and circle   flick {look} to switch target";

pub fn target_lock(level: &mut Level) {
    level.controls(LOCKING);
    let player = level.place(Prefab::PlayerWalker, "Player", Vec3::zeros());
    level.section("Scenery");
    level.floor(100.0);
    let first = level.place(Prefab::Drone, "Drone", v(0.0, 1.4, 8.0));
    level.place(Prefab::Drone, "High Drone", v(12.0, 3.5, 18.0));
    let roamer = level.place(Prefab::Drone, "Roaming Drone", v(-12.0, 1.4, 19.0));
    level.patrol(roamer, &[v(-12.0, 1.4, 19.0), v(-20.0, 1.4, 30.0), v(-4.0, 2.5, 26.0)], 0.15);
    let cover = level.pillar("Cover", v(-12.0, 0.0, 25.0), v(3.0, 4.0, 1.0), colors::ORANGE);
    // A locked camera cannot be turned away from it.
    level.edit::<Fadeable>(cover);
    let lock = level.give_movement(player, MovementKind::TargetLock);
    *level.edit::<TargetLock>(lock).target = first;
}

const SIDE_ON: &str = "{move} run   {jump} jump   {sprint} sprint   {crouch} crouch";

pub fn planar(level: &mut Level) {
    level.controls(SIDE_ON);
    let player = level.place(Prefab::PlayerWalker, "Player", Vec3::zeros());
    level.give_movement(player, MovementKind::Planar);
    level.section("Scenery");
    level.block("Floor", v(0.0, -2.0, 10.0), v(6.0, 4.0, 140.0), colors::STEEL);
    for end in [-60.0, 80.0] {
        level.pillar("End", v(0.0, 0.0, end), v(6.0, 12.0, 2.0), colors::NAVY);
    }
    for (along, height, length) in [(24.0, 1.0, 4.0), (28.0, 2.0, 4.0), (46.0, 2.0, 6.0), (-28.0, 1.0, 6.0)] {
        level.pillar("Step", v(0.0, 0.0, along), v(3.0, height, length), colors::ORANGE);
    }
    let ferry = level.block("Ferry", v(0.0, 1.8, 33.0), v(3.0, 0.4, 3.0), colors::YELLOW);
    level.send_along(ferry, &[v(0.0, 1.8, 32.0), v(0.0, 1.8, 41.0)], RailShape::Open, 2.5);
    // The steps on either side are too high to jump.
    level.ornament("Lava", Solid::Cube, v(0.0, 0.05, 36.5), v(3.0, 0.1, 13.0), Look::glowing(colors::RED));
    let lava = level.zone("Lava", v(0.0, 0.0, 36.5), v(3.0, 0.4, 13.0));
    level.on(lava, Condition::EntersZone, vec![Effect::Respawn], |_| {});
    level.ramp("Ramp", v(0.0, 0.0, 56.0), v(0.0, 2.0, 49.0), 3.0, colors::TEAL);
    level.block("Low Roof", v(0.0, 2.25, 64.0), v(3.0, 2.0, 6.0), colors::VIOLET);
    for index in -6..9 {
        // The remainder shuffles five heights.
        let height = 4.0 + (index * 7i32).rem_euclid(5) as f32 * 2.0;
        let color = [colors::VIOLET, colors::TEAL][index as usize % 2];
        level.pillar("Skyline", v(14.0, -6.0, index as f32 * 9.0), v(4.0, height + 4.0, 4.0), color);
    }
}

pub const AIMING: &str = "{move} or {look} aim   {zoom} zoom";

/// A base for a gun whose middle is at `gun`.
pub fn turret_base(level: &mut Level, gun: Vec3, up: Vec3) -> NodeHandle {
    let base = level.ornament("Turret Base", Solid::Cone, gun - up * 1.6, v(1.8, 1.8, 1.8), Look::matte(colors::NAVY));
    level.graph()[base].set_rotation(Frame::default().levelled(up).0);
    base
}

pub fn turret(level: &mut Level) {
    level.controls(AIMING);
    let gun = v(0.0, 1.6, 0.0);
    level.place(Prefab::PlayerTurret, "Player", gun);
    level.section("Scenery");
    level.floor(100.0);
    turret_base(level, gun, Vec3::y());
    for (index, height) in [4.0, 9.0, 14.0].into_iter().enumerate() {
        let ahead = 18.0 + 6.0 * index as f32;
        let position = v(6.0 - 6.0 * index as f32, height, ahead);
        let drone = level.place(Prefab::Drone, &format!("Drone {}", index + 1), position);
        level.patrol(drone, &[v(18.0, height, ahead), v(-18.0, height, ahead)], 0.15 + 0.05 * index as f32);
    }
}

pub fn stationary(level: &mut Level) {
    level.controls("{move} walk   {look} turn the view   {roll} roll it   {recenter} recentre   {jump} jump");
    let player = level.place(Prefab::PlayerWalker, "Player", Vec3::zeros());
    let camera = level.give_camera(player, CameraKind::Stationary);
    level.graph()[camera].set_position(v(0.0, 3.0, -6.0));
    level.face(camera, v(0.0, -5.0, 12.0), Vec3::y());
    level.section("Scenery");
    // This camera cannot move to see round them.
    for tower in level.floor(80.0) {
        level.edit::<Fadeable>(tower);
    }
    for side in [-1.0, 1.0] {
        level.tree(v(side * 14.0, 0.0, 14.0), Vec3::y());
        level.pillar("Plinth", v(side * 8.0, 0.0, 20.0), v(3.0, 1.0, 3.0), colors::ORANGE);
    }
}
