//! Moving along a floor, on a spring.

use super::{
    motor::{GroundContact, Tick, UPRIGHT_WALL},
    probe::Ground,
    slope::{climb_of, Walls},
    support::Support,
    Motor, MoveRequest,
};
use crate::math::{axis_angle, clamp, Vec3, Vec3Ext};
use std::f32::consts::TAU;

/// The share of the capsule's clearance that a landing may use up.
const DEEPEST_DIP: f32 = 0.5;
/// Legs within this of their length are straight, in metres.
const STRAIGHT: f32 = 0.005;

impl Motor {
    /// `walls` are the steep faces that the probe found by the feet.
    pub(super) fn walk(&mut self, support: Support, own: Vec3, mut walls: Walls, tick: &Tick) -> Vec3 {
        let (body, dt, up) = (tick.context.body, tick.context.dt, tick.context.body.up);
        let floor = support.ground();
        let is_by_wall = !walls.is_empty();
        self.add_contact_walls(&mut walls, support, tick);
        let stop = |level| walls.stop(level, floor.normal, up);
        let escape = self.crush.and_then(|crush| crush.imposed_velocity());
        let level = match tick.course {
            _ if escape.is_some() => Vec3::zeros(),
            MoveRequest::Toward { stick, .. } => stop(self.run(own.project_on_plane(up), stop(stick), floor, tick)),
            MoveRequest::Heading { stick, grip, drag } => stop(self.skate(own, (stick.y, grip, drag), floor, tick)),
        };
        let climb = climb_of(level, floor.normal, up);
        let same_slope = self.footing.filter(|footing| footing.climb * climb > 0.0);

        let (flex, lift, weight) = match support {
            Support::Legs(_) | Support::Propped(..) => {
                let flex = self.flex(floor.gap, own.dot(&up) - climb, tick);
                (flex, flex.max(least_lift(floor.gap, level.norm(), tick)), Vec3::zeros())
            }
            // With no legs to hold it, the capsule needs its weight to keep it on the faces.
            Support::Wedge(_) => (0.0, 0.0, -floor.normal * tick.tuning.gravity(body, -1.0) * dt),
        };
        let legwork = up * lift + self.ride.catch_up(dt) + escape.unwrap_or_default();
        self.footing = Some(GroundContact {
            expected_gap: floor.gap + lift * dt,
            sole: tick.posture.feet - up * floor.gap,
            normal: floor.normal,
            climb,
            climbed: same_slope.map_or(0.0, |footing| footing.climbed) + climb * dt,
            flex,
            legwork,
            is_by_wall,
        });
        self.is_jumping = false;
        self.withheld = Vec3::zeros();
        self.ride.velocity + level + up * climb + legwork + weight
    }

    /// The speed of the legs' spring. It sees only what does not follow the slope, so crests and
    /// dips do not stir it. `landing` is the speed that an actor from the air brings.
    fn flex(&self, gap: f32, landing: f32, tick: &Tick) -> f32 {
        match self.footing {
            Some(footing) => spring(gap, footing.flex + tick.shove.dot(&tick.context.body.up).min(0.0), tick),
            None if gap > 0.0 => -gap / tick.context.dt,
            None => spring(gap, landing, tick),
        }
    }

    /// Adds what the capsule touches and the actor may not walk on into: a step so high that the
    /// round end would ride up it, a ceiling that would press it down, the sides of a wedge, and any
    /// part of the loose body that it stands on.
    fn add_contact_walls(&mut self, walls: &mut Walls, support: Support, tick: &Tick) {
        let (floor, up) = (support.ground(), tick.context.body.up);
        if let Support::Propped(_, face) = support {
            walls.add(face);
        }
        self.is_leaning = !matches!(support, Support::Legs(_));
        for contact in tick.contacts.iter().filter(|it| self.crush.is_none_or(|crush| crush.by != it.body)) {
            let is_wall = match contact.normal.dot(&up) {
                _ if !matches!(support, Support::Legs(_)) => true,
                _ if self.ride.loose.is_some() && contact.body == floor.body => true,
                // With bent legs, the round end only brushes a stair that the spring has yet to lift it over.
                rise if rise > UPRIGHT_WALL => floor.gap > -STRAIGHT && !tick.is_light(contact),
                rise if rise < -UPRIGHT_WALL => floor.gap < -STRAIGHT,
                _ => false,
            };
            if is_wall {
                walls.add(contact.normal);
                self.is_leaning |= tick.stick().dot(&contact.normal) < 0.0;
            }
        }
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
                let before = relative.project_on_plane(up) + up * footing.climb;
                before.project_on_plane(floor.normal).direction().unwrap_or_default() * before.norm()
            }
            None => relative.project_on_plane(floor.normal),
        };
        // The pull is that of the slope here. That of the slope ahead would drain a skater in a bowl.
        let slope = self.footing.map_or(floor.normal, |footing| footing.normal);
        velocity += (body.gravity * tuning.gravity_scale).project_on_plane(slope).project_on_plane(floor.normal) * dt;

        let ahead = (tick.ahead + up * climb_of(tick.ahead, floor.normal, up)).normalize();
        let track = if velocity.dot(&ahead) < 0.0 { -ahead } else { ahead };
        let bend = velocity.angle_about(track, floor.normal) * -(-grip * self.traction(tuning) * dt).exp_m1();
        velocity = axis_angle(floor.normal, bend) * velocity;

        let wanted = throttle.max(0.0) * tick.top_speed();
        let push = clamp(wanted - velocity.dot(&ahead), 0.0, tuning.acceleration() * dt);
        let slowing = if throttle > 0.0 && velocity.norm() <= wanted + 1e-3 {
            0.0
        } else {
            drag - throttle.min(0.0) * tuning.braking()
        };
        let pushed =
            if throttle > 0.0 { (velocity + ahead * push).clamp_length(velocity.norm().max(wanted)) } else { velocity };
        pushed.moved_toward(Vec3::zeros(), slowing * dt).project_on_plane(up)
    }
}

/// The least speed along up that keeps the capsule off the ground. It stops a landing dead at the
/// deepest dip, and lifts the actor out of a deeper one no faster than it walks.
fn least_lift(gap: f32, level_speed: f32, tick: &Tick) -> f32 {
    ((-DEEPEST_DIP * tick.posture.clearance - gap) / tick.context.dt).min(level_speed)
}

/// One implicit step of the legs' spring, which is stable at any stiffness and tick rate.
pub(super) fn spring(gap: f32, speed: f32, tick: &Tick) -> f32 {
    let (dt, omega) = (tick.context.dt, tick.tuning.spring_frequency * TAU);
    (speed - omega * omega * dt * gap) / (1.0 + 2.0 * tick.tuning.spring_damping * omega * dt + (omega * dt).powi(2))
}
