//! The levels with real orbits, and with worlds of other shapes.

use crate::{
    assets::Prefab,
    course::WALKING,
    level::{Level, Look, Sparks, Spot},
    racer,
    space_art::Picture,
};
use fyrox::{core::color::Color, graph::SceneGraph};
use fyrox_tether::{scripts::*, NodeHandle, Vec3};
use fyrox_tether_kit::{self as kit, colors, v, MovementKind};

pub const COASTING: &str =
    "{move} thrust   {look} look   {roll} roll   {lift} sink and rise   hold {match} to match speed";

/// Sets a `Free` mode up for real orbits.
pub fn let_coast(flight: &mut Free) {
    *flight.gravity_scale = 1.0;
    *flight.braking = 0.0;
    *flight.top_speed = 22.0;
    *flight.time_to_top_speed = 2.0;
}

pub fn solar(level: &mut Level) {
    // In metres, and metres a second squared.
    const SUN_RADIUS: f32 = 100.0;
    const SUN_GRAVITY: f32 = 12.0;
    const FIRST_ORBIT: f32 = 150.0;
    const EDGE: f32 = 1000.0;

    level.controls(&format!(
        "You are in orbit, and the line is where you will go. Thrust forward to raise it.|{COASTING}"
    ));
    level.in_deep_space();
    let (daylight, _) = level.graph().find_by_name_from_root("Sun").expect("each level has one");
    level.graph().remove_node(daylight);

    let root = level.section("Player Ship");
    let player = kit::player(level.graph(), root, MovementKind::Free);
    racer::dress(level, player.actor);
    racer::frame(level, player.camera);
    let_coast(level.edit(player.movement));
    *level.edit::<Free>(player.movement).path_time = 180.0;
    level.graph()[player.actor].set_position(Vec3::x() * FIRST_ORBIT);
    // It looks a little inward and down, so that the sun and the curve of the path are in view.
    level.face(player.actor, v(-0.6, -0.15, 1.0), Vec3::y());
    let speed = SUN_RADIUS * (SUN_GRAVITY / FIRST_ORBIT).sqrt();
    level.graph()[player.actor].as_rigid_body_mut().set_lin_vel(Vec3::z() * speed);

    level.section("System");
    let sun = level.world("Sun", Vec3::zeros(), SUN_RADIUS, Picture::Sun);
    level.inverse_square(sun, SUN_RADIUS, SUN_GRAVITY, EDGE);
    // Fyrox drops a light that reaches past the camera's far plane.
    level.lamp(Vec3::zeros(), Color::opaque(255, 235, 205), 0.8 * EDGE, 3.0);
    let meadow = Planet { name: "Meadow", distance: 290.0, radius: 20.0, reach: 80.0, picture: Picture::Meadow };
    meadow.add(level, sun, v(0.7, 0.0, 1.0));
    let giant = Planet { name: "Giant", distance: 560.0, radius: 45.0, reach: 170.0, picture: Picture::Giant };
    let giant = giant.add(level, sun, v(0.45, 0.0, 1.0));
    *level.edit::<Orbiter>(giant).eccentricity = 0.1;
    let moon = Planet { name: "Moon", distance: 120.0, radius: 9.0, reach: 30.0, picture: Picture::Meadow };
    let moon = moon.add(level, giant, Vec3::x());
    *level.edit::<GravityField>(moon).priority = 2;

    // A respawn is at rest, and would only fall into the sun.
    for (name, radius, when) in
        [("Too Near", SUN_RADIUS + 3.0, Condition::EntersZone), ("Too Far", EDGE, Condition::LeavesZone)]
    {
        let zone = level.sphere_zone(name, Vec3::zeros(), radius);
        level.on(zone, when, vec![Effect::LoadScene("data/levels/solar.rgs".into())], |_| {});
    }
}

/// Lengths are in metres.
struct Planet {
    name: &'static str,
    /// From its primary.
    distance: f32,
    radius: f32,
    /// Of its gravity.
    reach: f32,
    picture: Picture,
}

impl Planet {
    /// It goes round in the same plane as the ship, and the same way.
    fn add(self, level: &mut Level, primary: NodeHandle, direction: Vec3) -> NodeHandle {
        /// In metres a second squared.
        const GRAVITY: f32 = 7.0;

        let centre = **level.graph()[primary].local_transform().position();
        let planet = level.world(self.name, centre + direction.normalize() * self.distance, self.radius, self.picture);
        *level.inverse_square(planet, self.radius, GRAVITY, self.reach).priority = 1;
        *level.edit::<Orbiter>(planet).primary = primary;
        *level.edit::<Orbiter>(planet).clockwise = true;
        planet
    }
}

pub fn gravity(level: &mut Level) {
    const CUBE: Vec3 = v(10.0, 10.0, 10.0);
    const BEAM: Vec3 = v(4.0, 4.0, 30.0);
    const BEAM_CENTRE: Vec3 = v(-24.0, 3.0, 20.0);
    const RING_CENTRE: Vec3 = v(10.0, 2.0, 42.0);
    // In metres.
    const RING_RADIUS: f32 = 12.0;
    const TUBE_RADIUS: f32 = 3.0;
    /// Each field covers the whole level, so the nearest world always pulls, and nobody is lost between them.
    const REACH: f32 = 200.0;

    level.controls(&format!("Walk over any edge. The yellow pads lead to the beam, the ring and back.|{WALKING}"));
    level.in_deep_space();
    level.place(Prefab::PlayerWalker, "Player", v(0.0, CUBE.y / 2.0, -2.0));
    level.section("Worlds");
    for (name, centre, size, color) in
        [("Cube", Vec3::zeros(), CUBE, colors::TEAL), ("Beam", BEAM_CENTRE, BEAM, colors::ORANGE)]
    {
        let world = level.block(name, centre, size, color);
        level.shaped_gravity(world, Pull::Collider, REACH);
        level.outline(centre, size, colors::CYAN);
    }
    let ring = level.ring_world(RING_CENTRE, RING_RADIUS, TUBE_RADIUS);
    *level.shaped_gravity(ring, Pull::Ring, REACH).ring_radius = RING_RADIUS;
    level.hoop(RING_CENTRE, Vec3::y(), RING_RADIUS + TUBE_RADIUS, Look::glowing(colors::CYAN));

    let on_top = |place: Vec3| Spot::new(place, Vec3::y());
    level.launch_pad(on_top(v(-3.4, 5.0, 3.4)), on_top(BEAM_CENTRE + v(0.0, 2.0, -11.0)), 4.0);
    level.launch_pad(
        on_top(BEAM_CENTRE + v(0.0, 2.0, 13.0)),
        on_top(RING_CENTRE + v(-RING_RADIUS, TUBE_RADIUS, 0.0)),
        4.0,
    );
    level.launch_pad(on_top(RING_CENTRE + v(0.0, TUBE_RADIUS, -RING_RADIUS)), on_top(v(3.0, 5.0, 3.0)), 5.0);
    for place in [v(8.0, 1.0, 2.0), v(-2.5, -8.0, -3.0), BEAM_CENTRE + v(4.0, 0.0, -4.0)] {
        level.crate_at(place);
    }
    level.sparks("Dust", v(-6.0, 4.0, 20.0), Sparks { per_second: 50, ..Sparks::motes(colors::CYAN, 34.0) });
    level.world("Far Planet", v(-260.0, -60.0, 520.0), 130.0, Picture::Giant);
}
