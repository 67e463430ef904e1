//! `data/scene.rgs`: one trip through every mode, from the shipped prefabs and scripts.

use crate::{
    course::WALKING,
    level::{Finish, Level},
    on_foot::{self, AIMING, LOCKING, PLANET_RADIUS, SIDE_ON},
    space::{self, CHASING, FLYING, ORBITING, RIDING},
    studio::Prefab,
};

use fyrox_tether::{scripts::*, Frame, NodeHandle, Vec3};
use fyrox_tether_kit::{colors, v, CameraKind, MovementKind, Solid};

pub const MOON: Vec3 = v(0.0, 8.0, 130.0);
pub const COMET_LAP: Vec3 = v(85.0, 8.0, 215.0);
pub const RAIL_START: Vec3 = v(40.0, 30.0, 320.0);
pub const PLANET: Vec3 = v(0.0, -10.0, 490.0);
/// The middle of the side-on section's floor. It runs along +Z.
pub const PIER: Vec3 = v(-34.0, 12.0, 522.0);

const LEAVE: &str = "{jump} break away";

pub fn build(level: &mut Level) {
    level.without_gravity();
    let player = level.place(Prefab::PlayerWalker, "Player", v(0.0, 0.0, -8.0));
    let ship = level.place(Prefab::Ship, "Ship", v(0.0, 1.3, 18.0));
    let controller = level.find::<Controller>(level.root_of(player));
    *level.edit::<Controller>(controller).possess_range = 45.0;
    station(level, player, ship);
    flight(level, ship);
    planet(level, ship);
    level.section("Sky");
    level.globe("Far Planet", v(-520.0, 120.0, 760.0), 170.0, colors::VIOLET);
    space::dust(level, v(30.0, 0.0, 260.0), (110.0, 260.0), 70);
}

fn hint(level: &mut Level, text: &str, actor: NodeHandle, zone: NodeHandle, priority: i32) {
    let caption = level.caption(text);
    let caption = level.edit::<Caption>(caption);
    (*caption.actor, *caption.zone, *caption.priority) = (actor, zone, priority);
}

/// A zone for one actor, with a movement and its camera. Returns it and the movement's node.
fn mode_zone(
    level: &mut Level,
    actor: NodeHandle,
    movement: MovementKind,
    centre: Vec3,
    reach: Reach,
) -> (NodeHandle, NodeHandle) {
    let zone = level.script::<Zone>(&format!("{} Zone", movement.as_ref()), centre, |_| {});
    let (mode, camera) = (movement.add(level.graph(), zone), movement.camera().add(level.graph(), zone));
    let it = level.edit::<Zone>(zone);
    (*it.movement, *it.camera, *it.only_actor, *it.blend_time) = (mode, camera, actor, 1.2);
    match reach {
        Reach::Sphere(radius) => (*it.shape, *it.radius) = (Shape::Sphere, radius),
        Reach::Box(size) => *it.size = size,
    }
    (zone, mode)
}

enum Reach {
    Sphere(f32),
    Box(Vec3),
}

fn gravity_box(level: &mut Level, centre: Vec3, size: Vec3) {
    level.script("Gravity", centre, |it: &mut GravityField| {
        (*it.pull, *it.shape, *it.size, *it.priority) = (Pull::Directional, Shape::Box, size, 1)
    });
}

/// Gives a deck its gravity, and returns its zone. A walker who steps off it flies, and so can come back.
fn spacewalk(level: &mut Level, walker: NodeHandle, centre: Vec3, size: Vec3) -> NodeHandle {
    let (everywhere, _) = mode_zone(level, walker, MovementKind::Free, centre, Reach::Sphere(5000.0));
    *level.edit::<Zone>(everywhere).priority = -1;
    hint(level, &format!("You are adrift. Fly back over the deck.|{FLYING}"), walker, NodeHandle::NONE, 0);

    gravity_box(level, centre, size);
    let root = level.root_of(walker);
    let (movement, camera) = (level.find::<Grounded>(root), level.find::<GroundedFreeLook>(root));
    level.script("Deck Zone", centre, |it: &mut Zone| {
        (*it.movement, *it.camera, *it.only_actor, *it.size) = (movement, camera, walker, size.add_scalar(-1.0))
    })
}

fn station(level: &mut Level, player: NodeHandle, ship: NodeHandle) {
    level.section("Station");
    level.block("Deck", v(0.0, -0.5, 6.0), v(20.0, 1.0, 40.0), colors::STEEL);
    level.block("Roof", v(0.0, 5.25, -7.0), v(13.0, 0.5, 14.0), colors::WHITE);
    level.pillar("Back Wall", v(0.0, 0.0, -13.75), v(12.0, 5.0, 0.5), colors::WHITE);
    for side in [-1.0, 1.0] {
        level.pillar("Wall", v(side * 6.25, 0.0, -7.0), v(0.5, 5.0, 14.0), colors::WHITE);
        level.pillar("Doorpost", v(side * 4.5, 0.0, -0.25), v(3.0, 5.0, 0.5), colors::ORANGE);
        level.pillar("Railing", v(side * 9.8, 0.0, 13.0), v(0.4, 1.0, 26.0), colors::ORANGE);
        level.crate_at(v(side * 4.6, 0.5, -4.0 + side));
        for light in 0..6 {
            level.beacon(v(side * 2.6, 0.05, 1.0 + 4.0 * light as f32), 0.3, colors::CYAN);
        }
    }
    level.ornament("Pad", Solid::Cylinder, v(0.0, 0.0, 18.0), v(4.4, 0.03, 4.4), (colors::NAVY, Finish::Matte));
    let deck = spacewalk(level, player, v(0.0, 6.0, 6.0), v(22.0, 14.0, 42.0));
    hint(
        level,
        &format!("Walk out to the ship, face it and press {{possess}}.   Click to capture the mouse.|{WALKING}"),
        player,
        deck,
        1,
    );
    let crew = level.place(Prefab::Walker, "Crew", v(7.0, 0.0, 4.0));
    *level.edit::<Actor>(crew).possessable = false;
    level.patrol(crew, &[v(7.0, 0.0, 14.0), v(7.0, 0.0, 4.0)], 0.4);

    level.section("Opening");
    let (door, wide) = (level.marker("Door", v(0.0, 0.0, -1.0)), level.group);
    let wide = CameraKind::Stationary.add(level.graph(), wide);
    level.graph()[wide].set_position(v(-4.0, 2.6, 23.0));
    level.face(wide, v(4.0, -0.8, -20.0), Vec3::y());
    let steps = vec![Step::Camera(wide), Step::Wait(1.0), Step::GoTo(door), Step::Face(ship), Step::Wait(0.8)];
    let opening =
        level.script("Cutscene", Vec3::zeros(), |it: &mut Cutscene| (*it.steps, *it.blend_time) = (steps, 0.0));
    let title = level.caption("T E T H E R      {skip} skip");
    let title = level.edit::<Caption>(title);
    (*title.cutscene, *title.priority) = (opening, 10);
}

fn lead_the_way(level: &mut Level, from: Vec3, to: Vec3) {
    let count = ((to - from).norm() / 12.0) as usize;
    for beacon in 0..=count {
        level.beacon(from.lerp(&to, beacon as f32 / count as f32) - Vec3::y() * 3.0, 0.9, colors::YELLOW);
    }
}

fn flight(level: &mut Level, ship: NodeHandle) {
    level.section("Orbit");
    hint(
        level,
        &format!("Follow the yellow beacons: to the moon, the comet, the rail and the small planet.|{FLYING}"),
        ship,
        NodeHandle::NONE,
        0,
    );
    lead_the_way(level, v(0.0, 2.0, 34.0), MOON - Vec3::z() * 32.0);
    let moon = space::moon(level, MOON, 11.0);
    let (zone, orbit) = mode_zone(level, ship, MovementKind::ObjectOrbit, MOON, Reach::Sphere(32.0));
    *level.edit::<ObjectOrbit>(orbit).target = moon;
    *level.edit::<Zone>(zone).exit_action = "jump".into();
    hint(level, &format!("In orbit. Go round, then break away toward the comet.|{ORBITING}   {LEAVE}"), ship, zone, 1);

    level.section("Chase");
    lead_the_way(level, MOON + v(22.0, 0.0, 22.0), COMET_LAP - v(20.0, 0.0, 20.0));
    let lap =
        [v(30.0, 0.0, 0.0), v(0.0, 6.0, 30.0), v(-30.0, 0.0, 0.0), v(0.0, -6.0, -30.0)].map(|point| COMET_LAP + point);
    let comet = space::comet(level, &lap, 11.0);
    let (zone, chase) = mode_zone(level, ship, MovementKind::ChaseOrbit, COMET_LAP, Reach::Sphere(58.0));
    let it = level.edit::<ChaseOrbit>(chase);
    (*it.target, *it.max_distance, *it.min_distance) = (comet, 20.0, 8.0);
    *level.edit::<Zone>(zone).exit_action = "jump".into();
    hint(
        level,
        &format!("Chasing the comet. Break away toward the rail when you like.|{CHASING}   {LEAVE}"),
        ship,
        zone,
        1,
    );

    level.section("Rail");
    lead_the_way(level, COMET_LAP + v(-16.0, 8.0, 40.0), RAIL_START - Vec3::z() * 6.0);
    let points = [
        RAIL_START,
        v(36.0, 32.0, 350.0),
        v(14.0, 44.0, 380.0),
        v(-10.0, 36.0, 412.0),
        v(0.0, 24.0, 444.0),
        v(0.0, 22.0, 470.0),
    ];
    let rail = level.rail("Rail", &points, false);
    level.light_rail(rail, 4.0);
    let (zone, ride) =
        mode_zone(level, ship, MovementKind::RailOrbit, v(15.0, 34.0, 388.0), Reach::Box(v(80.0, 44.0, 140.0)));
    *level.edit::<RailOrbit>(ride).rail = rail;
    *level.edit::<Zone>(zone).exit_action = "jump".into();
    hint(level, &format!("Ride the rail to its end.|{RIDING}   {LEAVE}"), ship, zone, 1);
}

/// The place on the planet that lies this far from its north pole, in metres along X and Z.
pub fn site(x: f32, z: f32, height: f32) -> Vec3 {
    let angle = x.hypot(z) / PLANET_RADIUS;
    PLANET + (Vec3::y() * angle.cos() + v(x, 0.0, z).normalize() * angle.sin()) * (PLANET_RADIUS + height)
}

fn stand(level: &mut Level, prefab: Prefab, name: &str, at: Vec3, toward: Vec3) -> NodeHandle {
    let actor = level.place(prefab, name, at);
    let root = level.root_of(actor);
    level.graph()[root].set_rotation(Frame::facing(toward - at, at - PLANET).levelled((at - PLANET).normalize()).0);
    actor
}

fn planet(level: &mut Level, ship: NodeHandle) {
    level.section("Planet");
    on_foot::small_planet(level, PLANET);
    let (zone, landing) = mode_zone(level, ship, MovementKind::Grounded, PLANET, Reach::Sphere(41.0));
    let it = level.edit::<Grounded>(landing);
    (*it.jump_height, *it.top_speed, *it.air_control) = (0.0, 7.0, 1.0);
    let camera = level.find::<GroundedFreeLook>(zone);
    let it = level.edit::<GroundedFreeLook>(camera);
    (*it.camera_distance, *it.look_at_height) = (7.0, 2.6);
    *level.edit::<Zone>(zone).exit_action = "jump".into();
    hint(level, "Landed. Find the explorer under the yellow beacon, and press {possess}.|{move} taxi   {look} look   {jump} take off", ship, zone, 1);
    level.beacon(site(3.0, 0.0, 6.0), 1.0, colors::YELLOW);

    let explorer = stand(level, Prefab::Walker, "Explorer", site(3.0, 0.0, 0.0), site(0.0, 10.0, 0.0));
    hint(
        level,
        &format!("Walk all the way round if you like, then go to the red drone.|{WALKING}"),
        explorer,
        NodeHandle::NONE,
        0,
    );
    let beat = [site(3.0, 14.0, 1.5), site(-3.0, 13.0, 1.5), site(0.0, 18.0, 1.5)];
    let drone = stand(level, Prefab::Drone, "Drone", beat[0], beat[1]);
    level.patrol(drone, &beat, 0.08);
    let (zone, _) = mode_zone(level, explorer, MovementKind::TargetLock, site(0.0, 15.0, 0.0), Reach::Sphere(9.0));
    hint(
        level,
        &format!("Lock on to the drone. Then go to the turret and press {{possess}}.|{LOCKING}"),
        explorer,
        zone,
        1,
    );

    let gun = site(-11.0, 8.0, 1.6);
    let turret = stand(level, Prefab::Turret, "Turret", gun, PIER);
    on_foot::turret_base(level, gun, (gun - PLANET).normalize());
    let aiming = level.find::<Turret>(turret);
    let it = level.edit::<Turret>(aiming);
    (*it.yaw_limit, *it.max_pitch) = (180.0, 80.0);
    level.give_brain(turret, |it: &mut AimAt| *it.target = drone);
    hint(
        level,
        &format!("Aim at the runner on the floating pier, and press {{possess}}.|{AIMING}"),
        turret,
        NodeHandle::NONE,
        0,
    );
    pier(level);
}

fn pier(level: &mut Level) {
    level.section("Side-on");
    let runner = level.place(Prefab::Walker, "Runner", PIER + v(0.0, 0.0, -20.0));
    let plane = level.marker("Plane", PIER);
    let movement = MovementKind::Planar.add(level.graph(), runner);
    let camera = CameraKind::Planar.add(level.graph(), runner);
    *level.edit::<Planar>(movement).plane = plane;
    let it = level.edit::<Actor>(runner);
    (*it.movement, *it.camera) = (movement, camera);
    gravity_box(level, PIER + v(0.0, 5.0, 4.0), v(8.0, 16.0, 60.0));
    level.block("Pier", PIER + v(0.0, -0.25, 4.0), v(1.6, 0.5, 54.0), colors::STEEL);
    for (along, height, length, color) in [
        (-23.5, 5.0, 1.0, colors::NAVY),
        (-8.0, 0.9, 3.0, colors::ORANGE),
        (-4.5, 1.8, 4.0, colors::ORANGE),
        (7.0, 0.9, 3.0, colors::VIOLET),
        (31.5, 7.0, 1.0, colors::NAVY),
    ] {
        level.pillar("Block", PIER + v(0.0, 0.0, along), v(1.6, height, length), color);
    }
    level.block("Low Roof", PIER + v(0.0, 2.75, 16.0), v(1.6, 3.0, 4.0), colors::TEAL);
    level.beacon(PIER + v(0.0, 5.0, -20.0), 1.0, colors::YELLOW);
    level.beacon(PIER + v(0.0, 3.5, 28.0), 1.2, colors::GREEN);
    hint(level, &format!("Cross to the green beacon.|{SIDE_ON}"), runner, NodeHandle::NONE, 0);
    let finish = level.script("Finish", PIER + v(0.0, 3.0, 28.0), |it: &mut Zone| *it.size = v(4.0, 8.0, 6.0));
    hint(level, "That was every movement mode, with no code in the level.|Open data/scene.rgs in the editor to see how it is wired.", runner, finish, 1);
}
