//! The red ship of the showcase and the solar system.

use crate::level::{Level, Look, Sparks};
use fyrox::{core::color::Color, scene::collider::ColliderShape};
use fyrox_tether::{scripts::*, NodeHandle, Vec3};
use fyrox_tether_kit::{colors, v, Solid};
use std::f32::consts::FRAC_PI_2;

const SCARLET: Color = Color::opaque(235, 50, 55);
/// Of the ball that it collides as, in metres.
const RADIUS: f32 = 1.1;
/// Of the left engine. The right one mirrors it.
const ENGINE: Vec3 = v(0.95, 0.0, -0.7);
const NOZZLE: Vec3 = v(0.95, 0.0, -1.95);

/// Gives an actor the ship's size and model. Returns the node with all that shows its engines running.
pub fn dress(level: &mut Level, actor: NodeHandle) -> NodeHandle {
    let collider = level.graph()[actor].children()[0];
    level.graph()[collider].as_collider_mut().set_shape(ColliderShape::ball(RADIUS));
    let mut engines = NodeHandle::NONE;
    level.within_group(actor, |level| {
        let model = level.marker("Model", Vec3::zeros());
        level.within_group(model, hull);
        engines = level.marker("Engines", Vec3::zeros());
        level.within_group(engines, exhaust);
    });
    engines
}

/// Moves a chase camera back to suit it.
pub fn frame(level: &mut Level, camera: NodeHandle) {
    let orbit = level.edit::<FreeOrbit>(camera);
    *orbit.camera_distance = 9.0;
    *orbit.look_at_distance = 2.6;
}

fn mirrored(place: Vec3, side: f32) -> Vec3 {
    v(place.x * side, place.y, place.z)
}

fn hull(level: &mut Level) {
    let [red, white, dark] = [SCARLET, colors::WHITE, colors::NAVY].map(Look::matte);
    level.ornament("Hull", Solid::Ball, Vec3::zeros(), v(1.25, 0.75, 3.6), red);
    level.ornament("Keel", Solid::Ball, v(0.0, -0.14, 0.5), v(1.0, 0.55, 4.0), white);
    level.ornament("Canopy", Solid::Ball, v(0.0, 0.3, 0.45), v(0.62, 0.5, 1.5), Look::glowing(colors::CYAN));
    for side in [-1.0, 1.0] {
        let mut panel = |name, place, size, sweep: f32, lean: f32, look| {
            let panel = level.ornament(name, Solid::Ball, mirrored(place, side), size, look);
            level.graph()[panel].set_rotation_angles(0.0, side * sweep, side * lean);
        };
        panel("Wing", v(1.35, -0.08, -0.6), v(3.2, 0.14, 1.25), 0.55, -0.06, red);
        panel("Stripe", v(1.75, -0.07, -0.85), v(1.5, 0.17, 0.4), 0.55, -0.06, white);
        panel("Canard", v(0.6, -0.05, 1.25), v(1.1, 0.07, 0.42), 0.5, 0.0, red);
        panel("Fin", v(1.15, 0.55, -1.35), v(0.08, 1.25, 0.75), 0.0, -0.4, white);
        panel("Engine", ENGINE, v(0.6, 0.6, 2.3), 0.0, 0.0, white);

        let nozzle = level.ornament("Nozzle", Solid::Cylinder, mirrored(NOZZLE, side), v(0.52, 0.6, 0.52), dark);
        level.graph()[nozzle].set_rotation_x(FRAC_PI_2);
        level.beacon(mirrored(NOZZLE, side), 0.4, colors::CYAN);
        level.beacon(mirrored(v(2.68, -0.16, -1.42), side), 0.18, colors::CYAN);
    }
}

fn exhaust(level: &mut Level) {
    const FLAME: [Color; 2] = [Color::opaque(225, 250, 255), Color::from_rgba(70, 170, 255, 170)];

    for side in [-1.0, 1.0] {
        // Fyrox lets out a tick's sparks at one place, so three streams fill the gaps between ticks.
        for behind in [0.0, 0.13, 0.26] {
            level.sparks("Trail", mirrored(NOZZLE, side) - Vec3::z() * behind, Sparks::trail(FLAME, 0.3, 1.1));
        }
    }
    level.lamp(v(0.0, 0.8, -2.8), colors::CYAN, 7.0, 1.5);
}
