//! The sticks that give a velocity or a facing, in each control scheme.
//!
//! A movement mode says what its sticks do through its `Handling`. Where they point the way to go,
//! as a walker's and a flyer's do, the intent gets a frame of its own, so that the camera has no say.
//! Where they set a rate of turn, as a skater's and a turret's do, they are pushed in proportion to
//! the angle that is left.

use super::BrainContext;
use crate::{
    base::Intent,
    math::{Frame, Vec2, Vec3, Vec3Ext},
    movement::ControlScheme,
    world::Body,
};

/// How far an actor with heading controls pushes its stick sideways for each radian that it is off course.
const HEADING_GAIN: f32 = 3.0;

/// Writes the sticks for a velocity in world space. `stop_distance` is what is left of the trip, in metres.
pub(super) fn move_at(context: &BrainContext, velocity: Vec3, stop_distance: f32, intent: &mut Intent) {
    /// Nearer than this, in metres, the actor keeps its facing and does not spin on the spot.
    const KEEP_FACING_WITHIN: f32 = 1.0;

    let body = context.body;
    let facing = velocity.direction().filter(|_| stop_distance > KEEP_FACING_WITHIN).unwrap_or(body.frame.forward());
    let mut point_sticks = |frame: Frame, request: Vec3| {
        let stick = frame.to_own(request / context.handling.top_speed);
        intent.frame = Some(frame);
        intent.movement = stick.xz();
        intent.lift = stick.y;
    };
    match context.handling.controls {
        ControlScheme::Flight { .. } if context.handling.is_throttle => {
            point_sticks(body.frame.carried_to(facing), throttle(context, velocity) * context.handling.top_speed);
        }
        ControlScheme::Flight { coasts: true } => point_sticks(body.frame.carried_to(facing), thrust(body, velocity)),
        ControlScheme::Flight { coasts: false } => {
            point_sticks(body.frame.carried_to(facing), velocity - context.drift);
        }
        ControlScheme::Walk => point_sticks(upright_frame(body, facing), velocity - context.drift),
        ControlScheme::Heading => intent.movement = heading_stick(context, velocity),
        // A turret goes nowhere.
        ControlScheme::Aim => {}
    }
}

/// What a flyer that coasts must ask for. Only thrust changes its velocity, so this points at the error.
fn thrust(body: &Body, velocity: Vec3) -> Vec3 {
    /// A smaller error is left alone, in metres a second.
    const TOLERANCE: f32 = 0.01;
    /// In metres a second. The stick must leave the middle to give a direction, even when the thrust is only to stop.
    const LEAST_REQUEST: f32 = 0.01;

    let error = velocity + body.carried_velocity() - body.velocity;
    let direction = error.direction().filter(|_| error.norm() > TOLERANCE).unwrap_or_default();
    // The mode thrusts along the stick until the speed that way is what the stick asks for.
    direction * velocity.dot(&direction).max(LEAST_REQUEST)
}

/// The share of its thrust that a flyer in orbit must ask for, which has no top speed to run up against.
fn throttle(context: &BrainContext, velocity: Vec3) -> Vec3 {
    /// The time in which it means to make up an error, in seconds. Gravity leaves a steady one, so it is short.
    const RESPONSE_TIME: f32 = 0.04;

    let error = velocity + context.body.carried_velocity() - context.body.velocity;
    (error / RESPONSE_TIME.max(context.dt) / context.handling.braking).clamp_length(1.0)
}

/// Sideways turns, forward is the throttle, and back is the brake.
fn heading_stick(context: &BrainContext, velocity: Vec3) -> Vec2 {
    /// The most stick for turning, and the stick for braking. Both at once still fit in the stick's circle.
    const MOST_STICK: f32 = 0.7;
    /// It brakes only when it is this much too fast, in metres a second, and so not at every wobble.
    const SPEED_TOLERANCE: f32 = 0.05;

    let yaw = yaw_to(context.body, velocity);
    let turn = (yaw * HEADING_GAIN).clamp(-MOST_STICK, MOST_STICK);
    // Only the part of the velocity that lies ahead is wanted, so it slows for a sharp turn and does not circle.
    let wanted_speed = velocity.norm() * yaw.cos().max(0.0);
    let is_too_fast = context.status.speed() > wanted_speed + SPEED_TOLERANCE;
    let throttle = if is_too_fast { -MOST_STICK } else { wanted_speed / context.handling.top_speed };
    Vec2::new(turn, throttle)
}

/// Writes the sticks that turn the actor to a unit direction. Returns whether it already faces that way.
pub(super) fn turn_toward(context: &BrainContext, direction: Vec3, intent: &mut Intent) -> bool {
    /// Facing counts as done within this many degrees.
    const TOLERANCE: f32 = 2.0;
    /// Enough stick to turn a walker, and too little to take it anywhere.
    const NUDGE: f32 = 0.02;
    /// How far a turret pushes its stick for each radian that it is off target.
    const AIM_GAIN: f32 = 6.0;

    let body = context.body;
    let yaw = yaw_to(body, direction);
    // An upright actor cannot pitch, so only its yaw counts.
    let error = if context.handling.is_upright() { yaw } else { body.frame.forward().angle_to(direction) };
    let is_facing = error.abs().to_degrees() < TOLERANCE;

    match context.handling.controls {
        ControlScheme::Flight { .. } => intent.frame = Some(body.frame.carried_to(direction)),
        ControlScheme::Aim => {
            let local = body.frame.to_own(direction);
            let rightward = local.x.atan2(local.z);
            let upward = local.y.atan2(local.x.hypot(local.z));
            intent.movement = (Vec2::new(rightward, upward) * AIM_GAIN).cap_magnitude(1.0);
        }
        ControlScheme::Heading => intent.movement.x = (yaw * HEADING_GAIN).clamp(-1.0, 1.0),
        ControlScheme::Walk => {
            intent.frame = Some(upright_frame(body, direction));
            intent.movement.y = if is_facing { 0.0 } else { NUDGE };
        }
    }
    is_facing
}

/// From the body's facing to a direction, in radians. Positive is to the right, as on a stick.
fn yaw_to(body: &Body, direction: Vec3) -> f32 {
    -body.frame.forward().angle_about(direction, body.up)
}

fn upright_frame(body: &Body, facing: Vec3) -> Frame {
    Frame::facing(facing.tangent_to(body.up), body.up)
}
