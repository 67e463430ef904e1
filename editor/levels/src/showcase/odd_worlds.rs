//! What floats over the moon: a cube with an arm, three islands, and the ring where the showcase ends.
//! Places are in the moon's own space.

use super::{moon, Cast};
use crate::level::{Level, Look, Sparks, Spot};
use fyrox::scene::collider::ColliderShape;
use fyrox_tether::{scripts::*, NodeHandle, Vec3};
use fyrox_tether_kit::{self as kit, colors, v, Solid};

/// The middle of each one's top, in the order that they are crossed.
pub const ISLANDS: [Vec3; 3] = [v(0.0, 59.0, 18.0), v(0.0, 59.0, 6.0), v(0.0, 59.0, -8.0)];
pub const RING_CENTRE: Vec3 = v(0.0, 66.0, -29.0);
// In metres.
const ISLAND_SIDE: f32 = 6.0;
const RING_RADIUS: f32 = 11.0;
const TUBE_RADIUS: f32 = 2.4;
/// From the middle of the ring to the inside of its tube.
const HOLE_RADIUS: f32 = RING_RADIUS - TUBE_RADIUS;

const ON_CUBE: Spot = Spot::new(v(0.0, 36.0, 9.0), v(0.0, 0.0, -1.0));
const UP: Vec3 = v(0.0, 1.0, 0.0);

pub(super) fn build(level: &mut Level, cast: Cast, moon: NodeHandle) {
    level.within_group(moon, |level| {
        let in_ring = Spot::new(RING_CENTRE - UP * HOLE_RADIUS, UP);
        for (from, to, height) in [
            (Spot::on_ball(moon::RADIUS, UP), ON_CUBE, 2.0),
            (Spot::new(v(0.0, 49.0, 34.5), UP), Spot::new(ISLANDS[0] + Vec3::z(), UP), 3.0),
            (Spot::new(ISLANDS[2] - Vec3::z() * 1.6, UP), in_ring, 3.0),
        ] {
            let pad = level.launch_pad(from, to, height);
            level.play_on(ActorEvent::StartedAbility, pad, cast.whoosh);
        }
        level.ornament(
            "Beam",
            Solid::Cylinder,
            UP * (moon::RADIUS + 3.0),
            v(0.2, 12.0, 0.2),
            Look::glowing(colors::YELLOW),
        );
        knot(level, cast);
        islands(level, cast);
        let ring = ring(level, cast);
        ending(level, cast, ring);
    });
}

/// One body of three boxes. Straight ahead from the cube is over two edges, round two inside corners and up a post.
fn knot(level: &mut Level, cast: Cast) {
    const CENTRE: Vec3 = v(0.0, 38.0, 14.0);
    const CUBE: Vec3 = v(10.0, 10.0, 10.0);
    /// The middle and the size of each other box.
    const LIMBS: [(Vec3, Vec3); 2] = [(v(0.0, 36.5, 26.0), v(3.0, 3.0, 14.0)), (v(0.0, 42.0, 34.5), v(3.0, 14.0, 3.0))];
    /// Of its field, which stops short of the moon.
    const FIELD_CENTRE: Vec3 = v(0.0, 41.0, 22.0);
    const REACH: f32 = 24.0;

    let knot = level.block("Knot", CENTRE, CUBE, colors::TEAL);
    level.outline(CENTRE, CUBE, colors::CYAN);
    for (centre, size) in LIMBS {
        let limb = kit::collider(level.graph(), knot, ColliderShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0));
        level.graph()[limb].set_position(centre - CENTRE);
        level.box_mesh(limb, size, colors::ORANGE);
        level.outline(centre, size, colors::YELLOW);
    }
    let field = kit::empty(level.graph(), knot, "Knot Gravity", FIELD_CENTRE - CENTRE);
    *level.shaped_gravity(field, Pull::Collider, REACH).priority = 2;
    level.lamp(v(4.0, 44.0, 26.0), colors::CYAN, 18.0, 1.5);

    for place in [v(0.0, 40.5, 8.0), v(0.0, 44.0, 14.0), v(0.0, 41.0, 20.0), v(0.0, 39.0, 26.0), v(0.0, 44.0, 32.0)] {
        level.gem(place, cast.gem);
    }
    let zone = level.sphere_zone("On the Knot", FIELD_CENTRE, REACH);
    level.tell(
        cast.walker,
        zone,
        2,
        "Here, down is toward the nearest face. Follow the gems over the edges, and up the post.",
    );
}

fn islands(level: &mut Level, cast: Cast) {
    const SIZE: Vec3 = v(30.0, 22.0, 38.0);
    const CENTRE: Vec3 = v(0.0, 64.0, 5.0);

    level.script("Island Gravity", CENTRE, |field: &mut GravityField| {
        *field.pull = Pull::Directional;
        *field.shape = Shape::Box;
        *field.size = SIZE;
        *field.priority = 3;
    });
    for (top, color) in ISLANDS.into_iter().zip([colors::WHITE, colors::GREEN, colors::WHITE]) {
        level.island("Island", top, ISLAND_SIDE, ISLAND_SIDE, color);
        level.outline(top - UP * 0.5, v(ISLAND_SIDE, 1.0, ISLAND_SIDE), colors::CYAN);
    }
    for top in &ISLANDS[..2] {
        let checkpoint =
            level.script("Checkpoint", *top, |it: &mut Checkpoint| *it.size = v(ISLAND_SIDE, 3.0, ISLAND_SIDE));
        level.face(checkpoint, -Vec3::z(), UP);
    }
    for pair in ISLANDS.windows(2) {
        level.gem(pair[0].lerp(&pair[1], 0.5) + UP * 2.6, cast.gem);
    }
    let pit = level.zone("Pit", CENTRE - UP * (SIZE.y / 2.0 - 1.0), v(SIZE.x, 1.0, SIZE.z));
    *level.edit::<Zone>(pit).only_actor = cast.walker;
    level.on(pit, Condition::EntersZone, vec![Effect::Respawn], |_| {});
    let zone = level.zone("On the Islands", CENTRE, SIZE);
    level.tell(
        cast.walker,
        zone,
        3,
        "Face the ring, and cross to it.   {jump} jump, and again in the air   {dash} dash",
    );
}

/// Returns the zone round it.
fn ring(level: &mut Level, cast: Cast) -> NodeHandle {
    const REACH: f32 = 19.0;

    let ring = level.ring_world(RING_CENTRE, RING_RADIUS, TUBE_RADIUS);
    level.stand(ring, Vec3::z());
    let field = level.shaped_gravity(ring, Pull::Ring, REACH);
    *field.ring_radius = RING_RADIUS;
    *field.priority = 2;
    for side in [-1.0, 1.0] {
        level.hoop(
            RING_CENTRE + Vec3::z() * side * (TUBE_RADIUS - 0.1),
            Vec3::z(),
            RING_RADIUS,
            Look::glowing(colors::CYAN),
        );
    }
    for degrees in [45.0f32, 90.0, 135.0] {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        level.gem(RING_CENTRE + v(sine, -cosine, 0.0) * (HOLE_RADIUS - 1.0), cast.gem);
    }
    let zone = level.sphere_zone("On the Ring", RING_CENTRE, REACH - 4.0);
    level.tell(cast.walker, zone, 4, "Run round the ring to the green light, right over your head.");
    zone
}

/// A star is lit in the ring, and the camera draws back until the whole trip is in view.
fn ending(level: &mut Level, cast: Cast, ring_zone: NodeHandle) {
    /// In seconds.
    const LENGTH: f32 = 7.0;

    let goal = level.sphere_zone("Goal", RING_CENTRE + UP * RING_RADIUS, TUBE_RADIUS + 1.5);
    *level.edit::<Zone>(goal).only_actor = cast.walker;
    level.within_group(goal, |level| {
        level.hoop(Vec3::zeros(), Vec3::x(), TUBE_RADIUS + 0.05, Look::glowing(colors::GREEN));
        level.sparks(
            "Sparks",
            Vec3::zeros(),
            Sparks { per_second: 60, size: 0.3, ..Sparks::motes(colors::GREEN, 4.5) },
        );
    });

    let star = level.marker("Star", RING_CENTRE);
    level.graph()[star].set_enabled(false);
    level.within_group(star, |level| {
        level.beacon(Vec3::zeros(), 3.0, colors::WHITE);
        level.lamp(Vec3::zeros(), colors::YELLOW, 45.0, 3.0);
        let glow = Sparks {
            per_second: 8,
            lifetime: 1.5,
            size: 7.0,
            ..Sparks::motes(colors::YELLOW.with_new_alpha(110), 0.2)
        };
        level.sparks("Glow", Vec3::zeros(), glow);
        for color in [colors::YELLOW, colors::CYAN, colors::RED] {
            let burst = Sparks { per_second: 60, lifetime: 3.0, size: 0.55, scatter: 8.0, ..Sparks::motes(color, 1.0) };
            level.sparks("Fireworks", Vec3::zeros(), burst);
        }
        let text = "The end. This level has no code of its own: open data/scene.rgs in the editor to see its wiring.";
        level.tell(cast.walker, ring_zone, 10, text);
        level.on(star, Condition::ActionPressed, vec![Effect::LoadScene("data/scene.rgs".into())], |trigger| {
            *trigger.zone = ring_zone;
            *trigger.prompt = "Play again".into();
        });
    });

    let group = level.group;
    let points = [v(-5.0, 5.0, -11.0), v(-13.0, 3.0, -24.0), v(-30.0, 8.0, -38.0), v(-52.0, 18.0, -44.0)];
    let shot = level.dolly_shot(group, &points.map(|point| RING_CENTRE + point), LENGTH);
    *level.edit::<Dolly>(shot).target = level.marker("Middle", RING_CENTRE);
    let effects =
        [Effect::Enable(star), Effect::PlaySound(cast.fanfare), Effect::Shake(0.4), Effect::Signal("finished".into())];
    let cutscene = level.script("Ending", Vec3::zeros(), |cutscene: &mut Cutscene| {
        *cutscene.start = Start::InZone;
        *cutscene.zone = goal;
        *cutscene.steps = effects.map(Step::Do).into_iter().chain([Step::Camera(shot), Step::Wait(LENGTH)]).collect();
    });
    level.subtitle(cutscene, "T E T H E R");
}
