//! The station where the player begins, and the opening shot.

use super::{Cast, GIANT};
use crate::{
    assets::Prefab,
    course::WALKING,
    level::{Level, Look, Sparks},
};
use fyrox::scene::{collider::ColliderShape, rigidbody::RigidBodyType};
use fyrox_tether::{scripts::*, NodeHandle, Vec3};
use fyrox_tether_kit::{self as kit, colors, v, Solid};
use std::f32::consts::{FRAC_PI_2, PI};

/// In seconds.
pub const OPENING_TIME: f32 = 8.0;
/// The middle of the round pad that the ship stands on.
const PAD: Vec3 = v(0.0, 0.0, 18.0);
/// In metres.
const PAD_RADIUS: f32 = 7.0;

pub(super) fn build(level: &mut Level, cast: Cast) {
    level.section("Station");
    walkway(level);
    pad(level);
    hub(level);
    let crew = level.place(Prefab::Walker, "Crew", PAD + v(4.5, 0.0, -3.0));
    *level.edit::<Actor>(crew).possessable = false;
    level.patrol(crew, &[PAD + v(4.5, 0.0, 3.0), PAD + v(4.5, 0.0, -3.0)], 0.3);
    deck_rules(level, cast);
    opening(level);
}

fn walkway(level: &mut Level) {
    level.block("Walkway", v(0.0, -0.3, 0.0), v(5.0, 0.6, 26.0), colors::NAVY);
    for side in [-1.0, 1.0] {
        level.pillar("Parapet", v(side * 2.6, -0.6, -0.5), v(0.3, 1.1, 25.0), colors::WHITE);
        level.ornament("Strip", Solid::Cube, v(side * 2.3, 0.0, 0.0), v(0.12, 0.06, 25.0), Look::glowing(colors::CYAN));
    }
    for along in [-3.0, 3.0, 9.0] {
        level.hoop(v(0.0, 1.6, along), Vec3::z(), 4.2, Look::glowing(colors::CYAN));
        level.hoop(v(0.0, 1.6, along + 0.2), Vec3::z(), 4.35, Look::matte(colors::WHITE));
    }
    level.lamp(v(0.0, 3.0, 3.0), colors::CYAN, 12.0, 0.9);
}

fn pad(level: &mut Level) {
    let width = 2.0 * PAD_RADIUS;
    let shape = ColliderShape::cylinder(0.4, PAD_RADIUS);
    kit::body(&mut level.scene.graph, level.group, "Pad", PAD - Vec3::y() * 0.38, RigidBodyType::Static, shape);
    level.ornament("Pad", Solid::Cylinder, PAD - Vec3::y() * 0.78, v(width, 0.8, width), Look::matte(colors::NAVY));
    let keel =
        level.ornament("Keel", Solid::Cone, PAD - Vec3::y() * 0.78, v(width, 5.0, width), Look::matte(colors::WHITE));
    level.graph()[keel].set_rotation_x(PI);
    for (radius, color) in [(PAD_RADIUS, colors::CYAN), (3.6, colors::YELLOW)] {
        level.hoop(PAD, Vec3::y(), radius, Look::glowing(color));
    }
    level.lamp(PAD + v(0.0, 4.5, -2.5), colors::YELLOW, 11.0, 1.2);
    let rising = Sparks { velocity: Vec3::y() * 0.7, size: 0.09, ..Sparks::motes(colors::YELLOW, 3.5) };
    level.sparks("Motes", PAD, rising);
    for place in [v(-4.6, 0.52, -2.5), v(-5.2, 0.52, -1.2)] {
        level.crate_at(PAD + place);
    }
}

/// The body of the station, behind the walkway.
fn hub(level: &mut Level) {
    const CENTRE: Vec3 = v(0.0, 1.0, -20.5);

    level.pillar("Airlock", v(0.0, -0.6, -14.0), v(5.6, 5.0, 2.4), colors::WHITE);
    level.ornament("Door", Solid::Cube, v(0.0, 1.5, -12.8), v(2.4, 3.0, 0.1), Look::glowing(colors::ORANGE));
    level.ornament("Hub", Solid::Ball, CENTRE, Vec3::repeat(13.0), Look::matte(colors::WHITE));
    level.hoop(CENTRE, Vec3::y(), 6.55, Look::glowing(colors::ORANGE));
    level.ornament("Mast", Solid::Cone, CENTRE + Vec3::y() * 6.0, v(0.8, 9.0, 0.8), Look::matte(colors::STEEL));
    level.beacon(CENTRE + Vec3::y() * 15.0, 0.6, colors::RED);
    let boom = level.ornament(
        "Boom",
        Solid::Cylinder,
        CENTRE + Vec3::x() * 22.0,
        v(0.6, 44.0, 0.6),
        Look::matte(colors::STEEL),
    );
    level.graph()[boom].set_rotation_z(FRAC_PI_2);
    for across in [-19.5, -15.0, -10.5, 10.5, 15.0, 19.5] {
        let panel = level.block("Solar Panel", CENTRE + Vec3::x() * across, v(4.0, 0.15, 14.0), colors::TEAL);
        level.graph()[panel].set_rotation_x(-0.6);
    }
}

/// The deck has a gravity of its own, and brings back whoever leaves that. Boarding the ship ends all this.
fn deck_rules(level: &mut Level, cast: Cast) {
    const CENTRE: Vec3 = v(0.0, 0.0, 2.0);
    const SIZE: Vec3 = v(30.0, 24.0, 56.0);

    level.script("Deck Gravity", CENTRE, |field: &mut GravityField| {
        *field.pull = Pull::Directional;
        *field.shape = Shape::Box;
        *field.size = SIZE;
        *field.priority = 1;
    });
    let deck = level.zone("Deck", CENTRE, SIZE.add_scalar(-4.0));
    *level.edit::<Zone>(deck).only_actor = cast.walker;
    level.on(deck, Condition::LeavesZone, vec![Effect::Respawn], |_| {});
    let text =
        format!("Walk out to the red ship, face it and press {{possess}}.   Click to capture the mouse.|{WALKING}");
    level.tell(cast.walker, NodeHandle::NONE, 0, &text);

    let boarding = [deck, cast.walker].map(Effect::Disable).into_iter();
    let effects = boarding.chain([Effect::Enable(cast.engines), Effect::PlaySound(cast.whoosh)]).collect();
    level.on_event_of(cast.ship, ActorEvent::Possessed, cast.ship, effects);
}

/// It begins with the giant alone, and draws back past the ship to find the player.
fn opening(level: &mut Level) {
    let section = level.section("Opening");
    let points = [v(16.0, 4.0, 150.0), v(22.0, 9.0, 70.0), v(13.0, 4.5, 14.0), v(8.0, 7.5, -6.0), v(0.6, 3.2, -11.8)];
    let shot = level.dolly_shot(section, &points, OPENING_TIME);
    *level.edit::<Dolly>(shot).target = level.marker("View", GIANT + v(55.0, -45.0, 0.0));
    let opening = level.script("Cutscene", Vec3::zeros(), |cutscene: &mut Cutscene| {
        *cutscene.steps = vec![Step::Camera(shot), Step::Wait(OPENING_TIME)];
        *cutscene.blend_time = 0.6;
    });
    level.subtitle(opening, "T E T H E R      {skip} skip");
}
