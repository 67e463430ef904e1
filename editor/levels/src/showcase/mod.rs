//! `data/scene.rgs`: one trip through every mode, from the shipped prefabs and scripts.

use crate::{
    assets::Prefab,
    course::WALKING,
    level::{Level, Look, RailShape},
    on_foot::{self, AIMING, LOCKING, PLANET_RADIUS, SIDE_ON},
    space::{self, CHASING, FLYING, ORBITING, RIDING},
};
use fyrox_tether::{scripts::*, Frame, NodeHandle, Vec3};
use fyrox_tether_kit::{colors, v, CameraKind, MovementKind, Solid};

pub const MOON: Vec3 = v(0.0, 8.0, 130.0);
pub const COMET_LAP: Vec3 = v(85.0, 8.0, 215.0);
pub const RAIL_START: Vec3 = v(40.0, 30.0, 320.0);
pub const PLANET: Vec3 = v(0.0, -10.0, 490.0);
/// The middle of the side-on section's floor. It runs along +Z.
pub const PIER: Vec3 = v(-34.0, 12.0, 522.0);
/// Of the opening shot, in seconds.
pub const FLY_IN_TIME: f32 = 5.0;

const LEAVE: &str = "{jump} break away";

pub fn build(level: &mut Level) {
    level.without_gravity();
    let player = level.place(Prefab::PlayerWalker, "Player", v(0.0, 0.0, -8.0));
    let ship = level.place(Prefab::Ship, "Ship", v(0.0, 1.3, 18.0));
    let controller = level.find::<Controller>(level.root_of(player));
    *level.edit::<Controller>(controller).possess_range = 45.0;

    // In the order that the player meets them.
    station(level, player);
    opening_cutscene(level, ship);
    moon_orbit(level, ship);
    comet_chase(level, ship);
    rail_ride(level, ship);
    landing(level, ship);
    planet_walk(level);
    pier(level);

    level.section("Sky");
    level.globe("Far Planet", v(-520.0, 120.0, 760.0), 170.0, colors::VIOLET);
    space::dust(level, v(30.0, 0.0, 260.0), 110.0..260.0, 70);
}

/// A caption that shows while the player drives this actor.
fn actor_hint(level: &mut Level, actor: NodeHandle, text: &str) -> NodeHandle {
    let node = level.caption(text);
    let caption = level.edit::<Caption>(node);
    *caption.actor = actor;
    *caption.zone = NodeHandle::NONE;
    *caption.priority = 0;
    node
}

/// A caption that takes the place of the actor's own while it is in this zone.
fn zone_hint(level: &mut Level, actor: NodeHandle, zone: NodeHandle, text: &str) {
    let node = actor_hint(level, actor, text);
    let caption = level.edit::<Caption>(node);
    *caption.zone = zone;
    *caption.priority = 1;
}

enum Reach {
    Sphere(f32),
    Box(Vec3),
}

/// The nodes of a zone and of its movement mode.
struct ModeZone {
    zone: NodeHandle,
    movement: NodeHandle,
}

/// A zone for one actor, with a movement and its camera.
fn mode_zone(level: &mut Level, actor: NodeHandle, kind: MovementKind, centre: Vec3, reach: Reach) -> ModeZone {
    let node = level.script::<Zone>(&format!("{} Zone", kind.as_ref()), centre, |_| {});
    let movement = kind.add(level.graph(), node);
    let camera = kind.camera().add(level.graph(), node);
    let zone = level.edit::<Zone>(node);
    *zone.movement = movement;
    *zone.camera = camera;
    *zone.only_actor = actor;
    *zone.blend_time = 1.2;
    match reach {
        Reach::Sphere(radius) => {
            *zone.shape = Shape::Sphere;
            *zone.radius = radius;
        }
        Reach::Box(size) => *zone.size = size,
    }
    ModeZone { zone: node, movement }
}

/// Lets the jump button break away from a zone.
fn leave_by_jump(level: &mut Level, zone: NodeHandle) {
    *level.edit::<Zone>(zone).exit_action = "jump".into();
}

fn gravity_box(level: &mut Level, centre: Vec3, size: Vec3) {
    level.script("Gravity", centre, |field: &mut GravityField| {
        *field.pull = Pull::Directional;
        *field.shape = Shape::Box;
        *field.size = size;
        // It wins wherever another field overlaps it.
        *field.priority = 1;
    });
}

/// Gives a deck its gravity, and returns its zone. A walker who steps off it flies, and so can come back.
fn spacewalk(level: &mut Level, walker: NodeHandle, centre: Vec3, size: Vec3) -> NodeHandle {
    let everywhere = mode_zone(level, walker, MovementKind::Free, centre, Reach::Sphere(5000.0)).zone;
    *level.edit::<Zone>(everywhere).priority = -1;
    actor_hint(level, walker, &format!("You are adrift. Fly back over the deck.|{FLYING}"));

    gravity_box(level, centre, size);
    let root = level.root_of(walker);
    let movement = level.find::<Grounded>(root);
    let camera = level.find::<GroundedFreeLook>(root);
    level.script("Deck Zone", centre, |zone: &mut Zone| {
        *zone.movement = movement;
        *zone.camera = camera;
        *zone.only_actor = walker;
        *zone.size = size.add_scalar(-1.0);
    })
}

fn station(level: &mut Level, player: NodeHandle) {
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
    level.ornament("Pad", Solid::Cylinder, v(0.0, 0.0, 18.0), v(4.4, 0.03, 4.4), Look::matte(colors::NAVY));
    let deck = spacewalk(level, player, v(0.0, 6.0, 6.0), v(22.0, 14.0, 42.0));
    let text = format!("Walk out to the ship, face it and press {{possess}}.   Click to capture the mouse.|{WALKING}");
    zone_hint(level, player, deck, &text);
    let crew = level.place(Prefab::Walker, "Crew", v(7.0, 0.0, 4.0));
    *level.edit::<Actor>(crew).possessable = false;
    level.patrol(crew, &[v(7.0, 0.0, 14.0), v(7.0, 0.0, 4.0)], 0.4);
}

/// A moving shot of the worlds ahead. The player then walks to the door and faces the ship, in a wide shot.
fn opening_cutscene(level: &mut Level, ship: NodeHandle) {
    let section = level.section("Opening");
    let door = level.marker("Door", v(0.0, 0.0, -1.0));
    // From high behind the station, with the whole trip ahead, down over its roof to the deck.
    let points = [v(26.0, 22.0, -46.0), v(17.0, 13.0, -18.0), v(9.0, 6.0, 2.0), v(3.0, 3.0, 6.0)];
    let fly_in = level.dolly_shot(section, &points, FLY_IN_TIME);
    *level.edit::<Dolly>(fly_in).target = level.marker("View", MOON - Vec3::z() * 70.0 - Vec3::y() * 8.0);
    let wide_shot = CameraKind::Stationary.add(level.graph(), section);
    level.graph()[wide_shot].set_position(v(-4.0, 2.6, 23.0));
    level.face(wide_shot, v(4.0, -0.8, -20.0), Vec3::y());
    let steps = vec![
        Step::Camera(fly_in),
        Step::Wait(FLY_IN_TIME),
        Step::Camera(wide_shot),
        Step::GoTo(door),
        Step::Face(ship),
        Step::Wait(0.8),
    ];
    let opening = level.script("Cutscene", Vec3::zeros(), |cutscene: &mut Cutscene| {
        *cutscene.steps = steps;
        *cutscene.blend_time = 0.0;
    });
    let title = level.caption("T E T H E R      {skip} skip");
    let title = level.edit::<Caption>(title);
    *title.cutscene = opening;
    *title.priority = 10;
}

/// Beacons that lead the way, a little under the line of flight.
fn beacon_trail(level: &mut Level, from: Vec3, to: Vec3) {
    /// The least distance between two, in metres.
    const SPACING: f32 = 12.0;

    let gaps = ((to - from).norm() / SPACING) as usize;
    for beacon in 0..=gaps {
        level.beacon(from.lerp(&to, beacon as f32 / gaps as f32) - Vec3::y() * 3.0, 0.9, colors::YELLOW);
    }
}

fn moon_orbit(level: &mut Level, ship: NodeHandle) {
    level.section("Orbit");
    let text = format!("Follow the yellow beacons: to the moon, the comet, the rail and the small planet.|{FLYING}");
    actor_hint(level, ship, &text);
    beacon_trail(level, v(0.0, 2.0, 34.0), MOON - Vec3::z() * 32.0);
    let moon = space::moon(level, MOON, 11.0);
    let ModeZone { zone, movement } = mode_zone(level, ship, MovementKind::ObjectOrbit, MOON, Reach::Sphere(32.0));
    *level.edit::<ObjectOrbit>(movement).target = moon;
    leave_by_jump(level, zone);
    let text = format!("In orbit. Go round, then break away toward the comet.|{ORBITING}   {LEAVE}");
    zone_hint(level, ship, zone, &text);
}

fn comet_chase(level: &mut Level, ship: NodeHandle) {
    level.section("Chase");
    beacon_trail(level, MOON + v(22.0, 0.0, 22.0), COMET_LAP - v(20.0, 0.0, 20.0));
    let lap =
        [v(30.0, 0.0, 0.0), v(0.0, 6.0, 30.0), v(-30.0, 0.0, 0.0), v(0.0, -6.0, -30.0)].map(|point| COMET_LAP + point);
    let comet = space::comet(level, &lap, 11.0);
    let ModeZone { zone, movement } = mode_zone(level, ship, MovementKind::ChaseOrbit, COMET_LAP, Reach::Sphere(58.0));
    let chase = level.edit::<ChaseOrbit>(movement);
    *chase.target = comet;
    *chase.max_distance = 20.0;
    *chase.min_distance = 8.0;
    leave_by_jump(level, zone);
    let text = format!("Chasing the comet. Break away toward the rail when you like.|{CHASING}   {LEAVE}");
    zone_hint(level, ship, zone, &text);
}

fn rail_ride(level: &mut Level, ship: NodeHandle) {
    level.section("Rail");
    beacon_trail(level, COMET_LAP + v(-16.0, 8.0, 40.0), RAIL_START - Vec3::z() * 6.0);
    let points = [
        RAIL_START,
        v(36.0, 32.0, 350.0),
        v(14.0, 44.0, 380.0),
        v(-10.0, 36.0, 412.0),
        v(0.0, 24.0, 444.0),
        v(0.0, 22.0, 470.0),
    ];
    let rail = level.rail("Rail", &points, RailShape::Open);
    level.light_rail(rail, 4.0);
    let reach = Reach::Box(v(80.0, 44.0, 140.0));
    let ModeZone { zone, movement } = mode_zone(level, ship, MovementKind::RailOrbit, v(15.0, 34.0, 388.0), reach);
    *level.edit::<RailOrbit>(movement).rail = rail;
    leave_by_jump(level, zone);
    zone_hint(level, ship, zone, &format!("Ride the rail to its end.|{RIDING}   {LEAVE}"));
}

/// The place on the planet that lies this far from its north pole, in metres along X and Z.
pub fn on_planet(x: f32, z: f32, height: f32) -> Vec3 {
    let angle = x.hypot(z) / PLANET_RADIUS;
    PLANET + (Vec3::y() * angle.cos() + v(x, 0.0, z).normalize() * angle.sin()) * (PLANET_RADIUS + height)
}

/// Places a prefab upright on the planet, facing a point.
fn place_on_planet(level: &mut Level, prefab: Prefab, name: &str, at: Vec3, toward: Vec3) -> NodeHandle {
    let actor = level.place(prefab, name, at);
    let root = level.root_of(actor);
    let up = at - PLANET;
    level.graph()[root].set_rotation(Frame::facing(toward - at, up).levelled(up.normalize()).0);
    actor
}

fn landing(level: &mut Level, ship: NodeHandle) {
    level.section("Planet");
    on_foot::small_planet(level, PLANET);
    let ModeZone { zone, movement } = mode_zone(level, ship, MovementKind::Grounded, PLANET, Reach::Sphere(41.0));
    let taxiing = level.edit::<Grounded>(movement);
    *taxiing.jump_height = 0.0;
    *taxiing.top_speed = 7.0;
    *taxiing.air_control = 1.0;
    let camera = level.find::<GroundedFreeLook>(zone);
    let camera = level.edit::<GroundedFreeLook>(camera);
    *camera.camera_distance = 7.0;
    *camera.look_at_height = 2.6;
    leave_by_jump(level, zone);
    let text = "Landed. Find the explorer under the yellow beacon, and press {possess}.|{move} taxi   {look} look   {jump} take off";
    zone_hint(level, ship, zone, text);
    level.beacon(on_planet(3.0, 0.0, 6.0), 1.0, colors::YELLOW);
}

/// The explorer, the drone that it locks on to, and the turret.
fn planet_walk(level: &mut Level) {
    let explorer =
        place_on_planet(level, Prefab::Walker, "Explorer", on_planet(3.0, 0.0, 0.0), on_planet(0.0, 10.0, 0.0));
    let text = format!("Walk all the way round if you like, then go to the red drone.|{WALKING}");
    actor_hint(level, explorer, &text);
    let route = [on_planet(3.0, 14.0, 1.5), on_planet(-3.0, 13.0, 1.5), on_planet(0.0, 18.0, 1.5)];
    let drone = place_on_planet(level, Prefab::Drone, "Drone", route[0], route[1]);
    level.patrol(drone, &route, 0.08);
    let zone = mode_zone(level, explorer, MovementKind::TargetLock, on_planet(0.0, 15.0, 0.0), Reach::Sphere(9.0)).zone;
    let text = format!("Lock on to the drone. Then go to the turret and press {{possess}}.|{LOCKING}");
    zone_hint(level, explorer, zone, &text);

    let gun = on_planet(-11.0, 8.0, 1.6);
    let turret = place_on_planet(level, Prefab::Turret, "Turret", gun, PIER);
    on_foot::turret_base(level, gun, (gun - PLANET).normalize());
    let aiming = level.find::<Turret>(turret);
    let aiming = level.edit::<Turret>(aiming);
    *aiming.yaw_limit = 180.0;
    *aiming.max_pitch = 80.0;
    level.give_brain(turret, |brain: &mut AimAt| *brain.target = drone);
    let text = format!("Aim at the runner on the floating pier, and press {{possess}}.|{AIMING}   {{leave}} go back");
    actor_hint(level, turret, &text);
}

fn pier(level: &mut Level) {
    level.section("Side-on");
    let runner = level.place(Prefab::Walker, "Runner", PIER + v(0.0, 0.0, -20.0));
    let plane = level.marker("Plane", PIER);
    let movement = MovementKind::Planar.add(level.graph(), runner);
    let camera = CameraKind::Planar.add(level.graph(), runner);
    *level.edit::<Planar>(movement).plane = plane;
    let actor = level.edit::<Actor>(runner);
    *actor.movement = movement;
    *actor.camera = camera;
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
    actor_hint(level, runner, &format!("Cross to the green beacon.|{SIDE_ON}"));
    let finish = level.script("Finish", PIER + v(0.0, 3.0, 28.0), |zone: &mut Zone| *zone.size = v(4.0, 8.0, 6.0));
    let text = "That was every movement mode, with no code in the level.|Open data/scene.rgs in the editor to see how it is wired.";
    zone_hint(level, runner, finish, text);
}
