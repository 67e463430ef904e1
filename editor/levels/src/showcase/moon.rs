//! The moon: flying to it, landing on it, and stepping out. All that is on it is under its node, and goes with it.

use super::{Cast, ModeZone, GIANT};
use crate::{
    course::WALKING,
    level::{Level, Look, Sparks, Spot},
    space::FLYING,
    space_art::Picture,
};
use fyrox_tether::{scripts::*, NodeHandle, Vec3};
use fyrox_tether_kit::{self as kit, colors, v, CameraKind, MovementKind, Solid};

// In metres.
pub(super) const RADIUS: f32 = 16.0;
const ORBIT_RADIUS: f32 = 222.0;
/// Of its gravity, which takes in the odd worlds.
const REACH: f32 = 95.0;
/// From the giant, as the level begins. It is then ahead of a ship that has just got into orbit.
const FIRST_BEARING: Vec3 = v(0.45, 0.0, -0.9);

pub(super) fn build(level: &mut Level, cast: Cast, giant: NodeHandle) -> NodeHandle {
    level.section("Moon and All on It");
    let moon = level.world("Moon", GIANT + FIRST_BEARING.normalize() * ORBIT_RADIUS, RADIUS, Picture::Meadow);
    let orbiter = level.edit::<Orbiter>(moon);
    *orbiter.primary = giant;
    *orbiter.clockwise = true;
    let field = level.edit::<GravityField>(moon);
    // It weakens too slowly for a walker to jump into orbit.
    *field.falloff = Falloff::Linear;
    *field.surface_radius = RADIUS;
    *field.radius = REACH;
    *field.priority = 1;

    level.within_group(moon, |level| {
        scenery(level);
        let landing = landing(level, cast);
        step_out(level, cast, landing);
        let bounds = level.sphere_zone("Bounds", Vec3::zeros(), REACH - 2.0);
        *level.edit::<Zone>(bounds).only_actor = cast.walker;
        level.on(bounds, Condition::LeavesZone, vec![Effect::Respawn], |_| {});
        let text = format!("This moon is moving, and takes you with it. Find the yellow pad under the cube.|{WALKING}");
        level.tell(cast.walker, bounds, 1, &text);
    });
    moon
}

fn scenery(level: &mut Level) {
    const PLACES: usize = 34;
    /// Between one place and the next, in radians. It spreads any number of them evenly.
    const GOLDEN_ANGLE: f32 = 2.4;
    /// The sine of the latitude from which the ground is kept clear for the pad.
    const CLEARING: f32 = 0.85;

    for place in 0..PLACES {
        let height = CLEARING - (1.0 + CLEARING) * (place as f32 + 0.5) / PLACES as f32;
        let (sine, cosine) = (place as f32 * GOLDEN_ANGLE).sin_cos();
        let spot = Spot::on_ball(RADIUS, v(cosine, height / (1.0 - height * height).sqrt(), sine));
        if place % 2 == 0 {
            level.tree(spot.position, spot.up);
            continue;
        }
        for (lean, length) in [(Vec3::zeros(), 1.5), (v(0.4, 0.2, 0.0), 0.9), (v(-0.2, -0.3, 0.35), 0.7)] {
            let size = v(0.3, 1.0, 0.3) * length;
            let crystal =
                level.ornament("Crystal", Solid::Cone, spot.position * 0.995, size, Look::glowing(colors::VIOLET));
            level.stand(crystal, spot.up + lean);
        }
    }
    level.sparks("Fireflies", Vec3::zeros(), Sparks { per_second: 70, ..Sparks::motes(colors::YELLOW, RADIUS + 5.0) });
}

/// Near the moon the ship brakes for the player, and lower down it settles. Returns the zone in which it does that.
fn landing(level: &mut Level, cast: Cast) -> NodeHandle {
    let near = level.mode_zone("Approach", cast.ship, MovementKind::Free, Vec3::zeros(), 60.0);
    *level.edit::<Free>(near.movement).top_speed = 13.0;
    *level.edit::<Zone>(near.zone).priority = 1;
    level.tell(cast.ship, near.zone, 2, &format!("The ship keeps pace with the moon. Fly down to land.|{FLYING}"));

    let ModeZone { zone, movement } =
        level.mode_zone("Landing", cast.ship, MovementKind::Grounded, Vec3::zeros(), RADIUS + 7.0);
    let taxiing = level.edit::<Grounded>(movement);
    *taxiing.jump_height = 0.0;
    *taxiing.gravity_scale = 0.5;
    *taxiing.fall_gravity_scale = 0.5;
    *taxiing.air_control = 1.0;
    let camera = CameraKind::GroundedFreeLook.add(level.graph(), zone);
    let view = level.edit::<GroundedFreeLook>(camera);
    *view.camera_distance = 9.0;
    *view.look_at_height = 2.6;
    *view.rest_pitch = -25.0;
    let volume = level.edit::<Zone>(zone);
    *volume.camera = camera;
    *volume.priority = 2;
    *volume.exit_action = "jump".into();
    level.tell(cast.ship, zone, 3, "Landed.   {move} taxi   {look} look   {jump} take off");

    let touchdown = vec![Effect::PlaySound(cast.thud), Effect::Disable(cast.engines)];
    level.on_event_of(cast.ship, ActorEvent::Landed, zone, touchdown);
    level.on(zone, Condition::ActionPressed, vec![Effect::Enable(cast.engines)], |trigger| {
        *trigger.action = "jump".into();
        *trigger.prompt = String::new();
    });
    zone
}

/// The walker has been disabled since it boarded. It is brought back, possessed, and then put beside the ship.
fn step_out(level: &mut Level, cast: Cast, landing: NodeHandle) {
    /// Time for an enabled body to get into the physics, in seconds.
    const WAKING_TIME: f32 = 0.1;

    let hatch = kit::empty(level.graph(), cast.ship, "Hatch", v(-3.2, -0.9, 1.0));
    level.graph()[hatch].set_enabled(false);
    let step_out = vec![Effect::Enable(cast.walker), Effect::Teleport(hatch), Effect::Disable(hatch)];
    level.on_event_of(cast.walker, ActorEvent::Possessed, hatch, step_out);
    level.on(landing, Condition::ActionPressed, vec![Effect::Enable(cast.walker)], |trigger| {
        *trigger.prompt = "Step out".into();
    });
    level.on(
        landing,
        Condition::ActionPressed,
        vec![Effect::Enable(hatch), Effect::Possess(cast.walker), Effect::Disable(cast.engines)],
        |trigger| {
            *trigger.prompt = String::new();
            *trigger.delay = WAKING_TIME;
        },
    );
}
