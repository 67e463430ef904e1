//! Letting Fyrox's sensors notice the legs. The capsule floats above them, so a pressure plate or a
//! coin on the floor would never meet it. Over such a sensor it reaches down, as far as is clear.

use super::tick::Tick;
use crate::{
    base::NodeHandle,
    math::Vec3,
    physics::{sphere_cast_or_overlap, Filter, Meets},
};
use fyrox::core::arrayvec::ArrayVec;

/// The shares of its float that the capsule may keep, lowest first, which is the order that they are tried in.
const RAISE_SHARES: [f32; 3] = [0.04, 0.25, 0.5];
/// The most sensors that the capsule can already be in, and still look for another.
const MOST_OVERLAPS: usize = 4;

/// How far the capsule's lower end should be drawn up, for a body that will move by `travel`.
pub(super) fn raise_for_sensors(raise: f32, travel: Vec3, tick: &Tick) -> f32 {
    /// The way is swept for this many steps, so that the capsule is up again before it meets a kerb.
    const STEPS_AHEAD: f32 = 2.0;
    /// A sweep needs a direction even at rest, in metres.
    const NUDGE: f32 = 1e-3;

    let body = tick.context.body;
    let world = &tick.context.world;
    if world.scene.sensors.is_empty() || raise <= 0.0 || !is_sensor_below(raise, tick) {
        return raise;
    }
    let is_clear = |raise: &f32| {
        let from = body.lower_end(*raise);
        let along = travel * STEPS_AHEAD + body.up * NUDGE;
        body.cast(|filter| sphere_cast_or_overlap(world.graph(), from, body.hull.radius, along, filter)).is_none()
    };
    RAISE_SHARES.into_iter().map(|share| raise * share).find(is_clear).unwrap_or(raise)
}

/// Whether the legs are in a sensor that the floating capsule is not.
fn is_sensor_below(raise: f32, tick: &Tick) -> bool {
    let body = tick.context.body;
    let graph = tick.context.world.graph();
    let mut overlapped = ArrayVec::<NodeHandle, MOST_OVERLAPS>::new();
    loop {
        let ignores = |collider, _| overlapped.contains(&collider);
        let filter = Filter { meets: Meets::Sensors, ..body.filter(&ignores) };
        let Some(hit) =
            sphere_cast_or_overlap(graph, body.lower_end(raise), body.hull.radius, -body.up * raise, filter)
        else {
            return false;
        };
        if hit.distance > 0.0 {
            return true;
        }
        // The capsule is in this one already, but it may hide another.
        if overlapped.try_push(hit.collider).is_err() {
            return false;
        }
    }
}
