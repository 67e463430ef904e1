//! `data/levels/cinema.rgs`: one street, with a set for each thing that a camera can do.

use crate::{
    assets::Prefab,
    level::{Level, Look},
};
use fyrox::scene::rigidbody::RigidBodyType;
use fyrox_tether::{scripts::*, NodeHandle, Vec3};
use fyrox_tether_kit::{self as kit, colors, v, CameraKind, MovementKind, Solid};

/// Of each set's zone, in metres. The sets follow each other along +Z.
const SET_SIZE: Vec3 = v(24.0, 12.0, 22.0);
const FIRST_SET: Vec3 = v(0.0, 0.0, -100.0);

/// A set as it is being built.
#[derive(Clone, Copy)]
struct Set {
    /// On the floor, in its middle.
    middle: Vec3,
    zone: NodeHandle,
}

/// Its name, its caption, and what builds it.
type Recipe = (&'static str, &'static str, fn(&mut Level, Set));

const SETS: [Recipe; 10] = [
    ("Sight", "Stand just past a low wall: the camera comes in. Posts and people do not move it.", sight),
    ("Ceiling", "The camera slides under a low roof.", ceiling),
    ("Turntable", "The view turns with the platform that you stand on.", turntable),
    ("Composer", "A long lens, a Composer and hand-held Noise.|{look} looks a little way, and comes back.", composed),
    ("Dolly", "A Dolly on a U. Cross the street, and it goes round by its rail.", dolly),
    ("Group", "A Group keeps you and the drones in view. One leaves at the far end.", group),
    ("Confiner", "A Confiner keeps the camera inside the yellow posts.", confined),
    ("Crane", "A Stationary camera rides an upright helix. The red pad sets off a shake from the tower.", crane),
    ("Range", "Hold {aim} to aim over the shoulder.", range),
    ("First Person", "First person. Hold {crouch} to get through the tunnel.", first_person),
];

pub fn build(level: &mut Level) {
    level.controls(
        "Walk up the street. The view widens in a sprint.|{move} walk   {look} look   {sprint} sprint   {aim} aim",
    );
    let player = level.place(Prefab::PlayerWalker, "Player", FIRST_SET - Vec3::z() * 15.0);
    let root = level.root_of(player);
    let rig = level.find::<CameraRig>(root);
    kit::scripted::<SpeedZoom>(level.graph(), rig, "SpeedZoom", |_| {});
    kit::shoulder_aim(level.graph(), player);
    let brain = level.find::<PlayerBrain>(root);
    let mut bound = level.edit::<PlayerBrain>(brain).clone();
    kit::bind_aim(&mut bound);
    *level.edit::<PlayerBrain>(brain).actions = bound.actions.take();

    level.section("Scenery");
    level.floor(260.0);
    opening(level);
    for (index, (name, text, build)) in SETS.into_iter().enumerate() {
        level.section(name);
        let middle = FIRST_SET + Vec3::z() * SET_SIZE.z * index as f32;
        let zone = level.script(&format!("{name} Zone"), middle + Vec3::y() * 5.0, |zone: &mut Zone| {
            *zone.size = SET_SIZE;
            *zone.only_actor = player;
        });
        let caption = level.caption(text);
        let caption = level.edit::<Caption>(caption);
        *caption.zone = zone;
        *caption.priority = 1;
        for side in [-1.0, 1.0] {
            level.beacon(middle + v(side * 2.5, 0.1, -SET_SIZE.z / 2.0), 0.4, colors::CYAN);
        }
        build(level, Set { middle, zone });
    }
}

/// Gives a set's zone a camera mode, at a place on the floor's measure.
fn camera(level: &mut Level, set: Set, kind: CameraKind, place: Vec3) -> NodeHandle {
    let group = level.group;
    let mode = kind.add(level.graph(), group);
    level.graph()[mode].set_position(set.middle + place);
    *level.edit::<Zone>(set.zone).camera = mode;
    mode
}

/// A dolly that comes down to the player by time.
fn opening(level: &mut Level) {
    /// In seconds.
    const LENGTH: f32 = 4.0;

    let section = level.section("Opening");
    let start = FIRST_SET - Vec3::z() * 15.0;
    let points = [v(-14.0, 12.0, -16.0), v(-7.0, 6.0, -11.0), v(0.0, 3.0, -5.0)].map(|point| start + point);
    let shot = level.dolly_shot(section, &points, LENGTH);
    level.script("Cutscene", Vec3::zeros(), |cutscene: &mut Cutscene| {
        *cutscene.steps = vec![Step::Camera(shot), Step::Wait(LENGTH)];
    });
}

fn sight(level: &mut Level, Set { middle, .. }: Set) {
    for side in [-1.0, 1.0] {
        level.pillar("Low Wall", middle + v(side * 4.5, 0.0, -5.0), v(5.0, 1.9, 0.4), colors::ORANGE);
        for post in 1..5 {
            level.pillar("Post", middle + v(side * 1.6 * post as f32, 0.0, 3.0), v(0.15, 4.5, 0.15), colors::WHITE);
        }
    }
    let passer = level.place(Prefab::Walker, "Passer-by", middle + v(6.0, 0.0, 6.0));
    *level.edit::<Actor>(passer).possessable = false;
    level.patrol(passer, &[middle + v(-6.0, 0.0, 6.0), middle + v(6.0, 0.0, 6.0)], 0.3);
}

fn ceiling(level: &mut Level, Set { middle, .. }: Set) {
    level.block("Roof", middle + Vec3::y() * 2.3, v(9.0, 0.4, 14.0), colors::TEAL);
    for corner in [v(-4.3, 0.0, -6.8), v(4.3, 0.0, -6.8), v(-4.3, 0.0, 6.8), v(4.3, 0.0, 6.8)] {
        level.pillar("Leg", middle + corner, v(0.4, 2.1, 0.4), colors::WHITE);
    }
}

fn turntable(level: &mut Level, Set { middle, .. }: Set) {
    let table = level.block("Turntable", middle + v(6.5, 0.1, 0.0), v(7.0, 0.2, 7.0), colors::VIOLET);
    level.set_body(table, RigidBodyType::KinematicVelocityBased, 1.0);
    level.graph()[table].as_rigid_body_mut().set_ang_vel(Vec3::y() * 0.5);
    level.tree(middle + v(-7.0, 0.0, 2.0), Vec3::y());
}

fn composed(level: &mut Level, set: Set) {
    let mode = camera(level, set, CameraKind::Stationary, v(9.0, 2.5, -15.0));
    let tripod = level.edit::<Stationary>(mode);
    *tripod.tracks_actor = true;
    *tripod.look_limit = 10.0;
    *tripod.auto_recenter = true;
    *tripod.field_of_view = 28.0;
    kit::scripted(level.graph(), mode, "Composer", |it: &mut Composer| {
        *it.screen_point = fyrox_tether::Vec2::new(-0.33, -0.2);
    });
    kit::scripted(level.graph(), mode, "Noise", |it: &mut Noise| *it.angle = 0.4);
    for along in [-3.0, 4.0, 9.0] {
        level.tree(set.middle + v(-6.0, 0.0, along), Vec3::y());
    }
}

fn dolly(level: &mut Level, set: Set) {
    let u = [v(9.0, 4.0, 6.0), v(9.0, 4.0, -6.0), v(0.0, 4.0, -13.0), v(-9.0, 4.0, -6.0), v(-9.0, 4.0, 6.0)];
    let rail = level.upright_rail("U Rail", &u.map(|point| set.middle + point));
    let mode = camera(level, set, CameraKind::Dolly, Vec3::zeros());
    *level.edit::<Dolly>(mode).rail = rail;
    for place in [v(-4.0, 0.5, -3.0), v(4.0, 0.5, 1.0), v(-3.5, 0.5, 5.0)] {
        level.crate_at(set.middle + place);
    }
}

fn group(level: &mut Level, set: Set) {
    let drones = [(-8.0, 2.0, 0.08), (8.0, 4.0, 0.12), (-3.0, 7.0, 0.05)].map(|(x, height, pace)| {
        let route = [v(x, height, -7.0), v(x, height, 7.0)].map(|point| set.middle + point);
        let drone = level.place(Prefab::Drone, "Drone", route[1]);
        level.patrol(drone, &route, pace);
        drone
    });
    let mode = camera(level, set, CameraKind::Group, Vec3::zeros());
    level.face(mode, v(0.0, -0.5, 1.0), Vec3::y());
    let group = level.edit::<Group>(mode);
    *group.members = drones.map(GroupMember::new).into();
    *group.actor_weight = 2.0;

    let far_end = level.zone("Far End", set.middle + Vec3::z() * 6.0, v(SET_SIZE.x, 4.0, 10.0));
    level.on(far_end, Condition::EntersZone, vec![Effect::Disable(drones[2])], |_| {});
    level.on(far_end, Condition::LeavesZone, vec![Effect::Enable(drones[2])], |_| {});
}

fn confined(level: &mut Level, set: Set) {
    const BOX: Vec3 = v(5.0, 4.0, 10.0);

    let mode = camera(level, set, CameraKind::GroundedFreeLook, v(0.0, 3.0, -8.0));
    kit::scripted(level.graph(), mode, "Confiner", |it: &mut Confiner| *it.size = BOX);
    for corner in [v(-1.0, 0.0, -1.0), v(1.0, 0.0, -1.0), v(-1.0, 0.0, 1.0), v(1.0, 0.0, 1.0)] {
        let place = set.middle + v(0.0, 0.5, -8.0) + corner.component_mul(&BOX) / 2.0;
        level.ornament("Post", Solid::Cube, place, v(0.1, 1.0, 0.1), Look::glowing(colors::YELLOW));
    }
    level.tree(set.middle + v(6.0, 0.0, 6.0), Vec3::y());
}

fn crane(level: &mut Level, set: Set) {
    let foot = set.middle + v(9.0, 0.0, -6.0);
    let tower = level.pillar("Tower", set.middle + v(-6.0, 0.0, 5.0), v(2.0, 7.0, 2.0), colors::NAVY);
    level.edit::<Fadeable>(tower);
    let eighth_turn = |point: usize| (point as f32 * std::f32::consts::FRAC_PI_4).sin_cos();
    let helix = (0..=16)
        .map(|point| foot + v(3.0 * eighth_turn(point).0, 2.0 + point as f32 / 2.0, 3.0 * eighth_turn(point).1));
    let rail = level.upright_rail("Helix", &helix.collect::<Vec<_>>());
    let cart = level.script("Cart", foot + v(0.0, 2.0, 3.0), |follower: &mut RailFollower| {
        *follower.rail = rail;
        *follower.speed = 1.5;
        *follower.turns = true;
    });
    let mode = CameraKind::Stationary.add(level.graph(), cart);
    *level.edit::<Stationary>(mode).tracks_actor = true;
    *level.edit::<Zone>(set.zone).camera = mode;

    level.ornament("Pad", Solid::Cylinder, set.middle + Vec3::z() * 4.0, v(2.4, 0.05, 2.4), Look::glowing(colors::RED));
    let pad = level.zone("Pad", set.middle + Vec3::z() * 4.0, v(2.4, 1.0, 2.4));
    level.on(pad, Condition::EntersZone, vec![Effect::ShakeAt { source: tower, strength: 1.0, radius: 40.0 }], |_| {});
}

fn range(level: &mut Level, Set { middle, .. }: Set) {
    for (x, color) in [(-7.0, colors::RED), (-3.5, colors::YELLOW), (3.5, colors::GREEN), (7.0, colors::ORANGE)] {
        level.pillar("Stand", middle + v(x, 0.0, 6.0), v(0.2, 1.2, 0.2), colors::WHITE);
        level.block("Target", middle + v(x, 1.7, 6.0), v(1.0, 1.0, 0.2), color);
    }
}

fn first_person(level: &mut Level, set: Set) {
    let mode = camera(level, set, CameraKind::HardOffset, Vec3::zeros());
    kit::eye(level.graph(), mode);
    let movement = MovementKind::Grounded.add(level.graph(), set.zone);
    *level.edit::<Grounded>(movement).facing = Facing::Frame;
    *level.edit::<Zone>(set.zone).movement = movement;

    level.block("Tunnel Roof", set.middle + Vec3::y() * 2.1, v(8.0, 1.8, 6.0), colors::TEAL);
    for side in [-1.0, 1.0] {
        level.pillar("Tunnel Wall", set.middle + Vec3::x() * side * 3.0, v(2.0, 1.2, 6.0), colors::ORANGE);
    }
    level.beacon(set.middle + v(0.0, 0.8, 9.0), 0.8, colors::GREEN);
}
