//! Moving along a floor, on a spring.

use super::{
    motor::{Footing, Tick},
    probe::Ground,
    Course, Motor,
};
use crate::math::*;
use std::f32::consts::TAU;

/// The share of the capsule's clearance that a landing may use up.
const DEEPEST_DIP: f32 = 0.5;

/// How fast a level velocity climbs on a surface.
fn climb_of(level: Vec3, normal: Vec3, up: Vec3) -> f32 {
    -level.dot(&normal) / normal.dot(&up)
}

/// Takes away the part of a velocity that goes against a wall's level normal.
pub(super) fn stopped_by(wall: Option<Vec3>, velocity: Vec3) -> Vec3 {
    wall.map_or(velocity, |wall| velocity - wall * velocity.dot(&wall).min(0.0))
}

impl Motor {
    pub(super) fn walk(&mut self, floor: Ground, tick: &Tick) -> Vec3 {
        let (body, dt, up) = (tick.context.body, tick.context.dt, tick.context.body.up);
        let relative = body.velocity - self.carried;
        let wall = Self::wall(floor, tick);
        let level = match tick.course {
            Course::Toward { stick, .. } => self.run(relative.across(up), stopped_by(wall, stick), floor, tick),
            Course::Heading { stick, grip, drag } => self.skate(relative, (stick.y, grip, drag), floor, tick),
        };
        let level = stopped_by(wall, level);
        let climb = climb_of(level, floor.normal, up);

        // The spring sees only what does not follow the slope, so crests and dips do not stir it.
        let flex = match self.footing {
            None if floor.gap > 0.0 => -floor.gap / dt,
            footing => spring(floor.gap, relative.dot(&up) - footing.map_or(climb, |it| it.climb), tick),
        };
        let flex = flex.max((-DEEPEST_DIP * tick.posture.clearance - floor.gap).min(0.0) / dt);
        self.footing = Some(Footing { expected_gap: floor.gap + flex * dt, climb });
        (self.is_jumping, self.wedge) = (false, Default::default());
        self.carried + level + up * (climb + flex)
    }

    /// The level normal of what the actor may not walk into: a steep face, a step so high that
    /// the capsule's round end has begun to ride up it, or a ceiling that has begun to press it down.
    fn wall(floor: Ground, tick: &Tick) -> Option<Vec3> {
        let up = tick.context.body.up;
        let is_wedged = floor.gap.abs() > 0.005
            && tick.shove.dot(&up) * floor.gap.signum() > 0.05
            && tick.shove.across(up).norm() > 0.05;
        tick.steep.map(|steep| steep.normal).or(is_wedged.then_some(tick.shove))?.across(up).direction()
    }

    fn run(&self, level: Vec3, stick: Vec3, floor: Ground, tick: &Tick) -> Vec3 {
        let (tuning, up) = (tick.tuning, tick.context.body.up);
        let steepness = stick.direction().map_or(0.0, |way| climb_of(way, floor.normal, up));
        let wish = stick * tick.top_speed() / steepness.hypot(1.0);
        let is_slowing = (wish - level).dot(&level) < 0.0;
        let rate = match (is_slowing, stick == Vec3::zeros()) {
            (true, true) => tuning.braking(),
            (true, false) => tuning.braking().max(tuning.acceleration()),
            (false, _) => tuning.acceleration(),
        };
        level.moved_toward(wish, rate * self.traction(tuning) * tick.context.dt)
    }

    fn skate(&self, relative: Vec3, (throttle, grip, drag): (f32, f32, f32), floor: Ground, tick: &Tick) -> Vec3 {
        let (body, dt, tuning, up) = (tick.context.body, tick.context.dt, tick.tuning, tick.context.body.up);
        let mut velocity = match self.footing {
            // A ramp bends the motion and takes none of its speed.
            Some(footing) => {
                let before = relative.across(up) + up * footing.climb;
                before.across(floor.normal).direction().unwrap_or_default() * before.norm()
            }
            None => relative.across(floor.normal),
        };
        velocity += (body.gravity * tuning.gravity_scale).across(floor.normal) * dt;

        let ahead = (tick.ahead + up * climb_of(tick.ahead, floor.normal, up)).normalize();
        let track = if velocity.dot(&ahead) < 0.0 { -ahead } else { ahead };
        let bend = velocity.angle_about(track, floor.normal) * -(-grip * self.traction(tuning) * dt).exp_m1();
        velocity = rotation(floor.normal, bend) * velocity;

        let wanted = throttle.max(0.0) * tick.top_speed();
        let push = between(wanted - velocity.dot(&ahead), 0.0, tuning.acceleration() * dt);
        let slowing = if throttle > 0.0 && velocity.norm() <= wanted + 1e-3 {
            0.0
        } else {
            drag - throttle.min(0.0) * tuning.braking()
        };
        let pushed =
            if throttle > 0.0 { (velocity + ahead * push).at_most(velocity.norm().max(wanted)) } else { velocity };
        pushed.moved_toward(Vec3::zeros(), slowing * dt).across(up)
    }
}

/// One implicit step of the legs' spring, which is stable at any stiffness and tick rate.
pub(super) fn spring(gap: f32, speed: f32, tick: &Tick) -> f32 {
    let (dt, omega) = (tick.context.dt, tick.tuning.spring_frequency * TAU);
    (speed - omega * omega * dt * gap) / (1.0 + 2.0 * tick.tuning.spring_damping * omega * dt + (omega * dt).powi(2))
}
