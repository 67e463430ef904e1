//! Moving along a floor, on a spring.
//!
//! The stick changes only the level velocity. The speed along up is the sum of two things: exactly
//! what follows the floor's slope, and the legs' spring, which closes any gap that is left. As the
//! spring never has to follow a slope, it can be soft over steps without sagging on a ramp.

use super::{
    motor::GroundContact,
    probe::Ground,
    slope::{climb_of, Walls},
    support::Support,
    tick::{Tick, VERTICAL_WALL_SINE},
    Motor, MoveRequest,
};
use crate::{
    math::{Vec3, Vec3Ext},
    movement::circling::move_toward,
    physics::Contact,
};
use std::f32::consts::TAU;

/// What holds the body at its height in one tick.
#[derive(Default)]
struct Suspension {
    /// Along up, in metres a second.
    spring_speed: f32,
    /// The same, or more where the spring alone would let the capsule hit the ground.
    lift_speed: f32,
    /// A tick of gravity, where the legs do not carry the actor.
    weight: Vec3,
}

impl Motor {
    /// The body's whole velocity on the ground. `walls` are the steep faces that the probe found by the feet.
    pub(super) fn move_on_ground(
        &mut self,
        support: Support,
        own_velocity: Vec3,
        mut walls: Walls,
        tick: &Tick,
    ) -> Vec3 {
        let up = tick.up();
        let dt = tick.dt();
        let floor = support.ground();
        let is_by_wall = !walls.is_empty();
        self.add_contact_walls(&mut walls, support, tick);

        let clip = |level| walls.clip_velocity(level, floor.normal, up);
        let escape = self.crush.and_then(|crush| crush.imposed_velocity());
        let level = match tick.request {
            _ if escape.is_some() => Vec3::zeros(),
            // The stick is clipped too, so that no acceleration is spent on pushing into a wall.
            MoveRequest::Toward { stick, .. } => {
                let wind = clip(tick.current().velocity);
                clip(self.accelerate(own_velocity.project_on_plane(up), clip(stick), wind, floor, tick))
            }
            MoveRequest::Heading(request) => clip(self.skate(own_velocity, request, floor, tick)),
        };
        let climb_speed = climb_of(level, floor.normal, up);
        let same_slope = self.ground_contact.filter(|contact| contact.climb_speed * climb_speed > 0.0);

        let suspension = self.suspend(support, own_velocity.dot(&up) - climb_speed, level.norm(), tick);
        let catching_up = self.platform.catch_up(dt) + self.hold_spot(level, &floor, tick);
        let leg_velocity = up * suspension.lift_speed + catching_up + escape.unwrap_or_default();
        self.ground_contact = Some(GroundContact {
            expected_gap: floor.gap + suspension.lift_speed * dt,
            floor_point: tick.posture.feet - up * floor.gap,
            normal: floor.normal,
            climb_speed,
            climbed_height: same_slope.map_or(0.0, |contact| contact.climbed_height) + climb_speed * dt,
            spring_speed: suspension.spring_speed,
            leg_velocity,
            is_by_wall,
        });
        self.is_jumping = false;
        self.withheld_fall = Vec3::zeros();
        self.platform.velocity + level + up * climb_speed + leg_velocity + suspension.weight
    }

    /// `landing_speed` is the speed along up that an actor from the air brings, beyond following the slope.
    fn suspend(&self, support: Support, landing_speed: f32, level_speed: f32, tick: &Tick) -> Suspension {
        let floor = support.ground();
        if let Support::Wedged(_) = support {
            // With no legs to hold it, the capsule needs its weight to keep it on the faces.
            let weight = -floor.normal * tick.tuning.falling_gravity(tick.context.body) * tick.dt();
            return Suspension { weight, ..Suspension::default() };
        }
        let spring_speed = match self.ground_contact {
            // A push from above bends the legs.
            Some(contact) => {
                let pressed = tick.external_velocity.dot(&tick.up()).min(0.0);
                step_spring(floor.gap, contact.spring_speed + pressed, tick)
            }
            // Feet that have yet to touch are brought just to the floor.
            None if floor.gap > 0.0 => -floor.gap / tick.dt(),
            None => step_spring(floor.gap, landing_speed, tick),
        };
        let lift_speed = spring_speed.max(least_lift_speed(floor.gap, level_speed, tick));
        Suspension { spring_speed, lift_speed, weight: Vec3::zeros() }
    }

    /// Adds what the capsule touches and the actor may not walk on into.
    fn add_contact_walls(&mut self, walls: &mut Walls, support: Support, tick: &Tick) {
        if let Support::Propped { face_normal, .. } = support {
            walls.add(face_normal);
        }
        self.has_resting_contact = !matches!(support, Support::Floor(_));
        for contact in &tick.contacts {
            let is_crusher = self.crush.is_some_and(|crush| crush.crusher == contact.body);
            if !is_crusher && self.blocks_walking(contact, support, tick) {
                walls.add(contact.normal);
                // Once the velocity is clipped, no external velocity shows that the wall is still there.
                self.has_resting_contact |= tick.stick().dot(&contact.normal) < 0.0;
            }
        }
    }

    /// Whether the motor must stop at a contact, because the solver would do the wrong thing with it.
    fn blocks_walking(&self, contact: &Contact, support: Support, tick: &Tick) -> bool {
        /// Legs within this of their length are straight, in metres.
        const STRAIGHT_TOLERANCE: f32 = 0.005;

        // The actor would climb the sides of a wedge.
        let Support::Floor(floor) = support else { return true };
        // It would propel the loose body that it stands on by pushing at another part of it.
        if self.platform.loose.is_some() && contact.body == floor.body {
            return true;
        }
        let upward = contact.normal.dot(&tick.up());
        if upward > VERTICAL_WALL_SINE {
            // The round end would ride up a step that is too high. With bent legs, it only brushes a
            // stair that the spring has yet to lift it over.
            floor.gap > -STRAIGHT_TOLERANCE && !tick.is_pushable(contact)
        } else if upward < -VERTICAL_WALL_SINE {
            // A sloping ceiling that has bent the legs would press the actor on into the floor.
            floor.gap < -STRAIGHT_TOLERANCE
        } else {
            false
        }
    }

    /// A walker's level velocity, one tick nearer to what the stick asks for and the wind adds.
    fn accelerate(&self, level: Vec3, stick: Vec3, wind: Vec3, floor: Ground, tick: &Tick) -> Vec3 {
        let tuning = tick.tuning;
        // The top speed is measured along the slope, or the actor would be faster on a hill.
        let gradient = stick.direction().map_or(0.0, |direction| climb_of(direction, floor.normal, tick.up()));
        let wanted = stick * tick.top_speed() / gradient.hypot(1.0) + wind;
        let is_slowing = (wanted - level).dot(&level) < 0.0;
        let rate = if !is_slowing {
            tuning.acceleration()
        } else if stick == Vec3::zeros() {
            tuning.braking()
        } else {
            // Turning back is never slower than letting go.
            tuning.braking().max(tuning.acceleration())
        };
        let most = rate * self.traction(tuning) * tick.underfoot.grip * tick.dt();
        let Some(downwind) = wind.direction() else { return level.moved_toward(wanted, most) };
        // A wind that holds the actor against a wall must not use up its acceleration along that.
        let across = level.project_on_plane(downwind).moved_toward(wanted.project_on_plane(downwind), most);
        let speed = level.dot(&downwind);
        let wanted_speed = wanted.dot(&downwind);
        // Ice is no shelter.
        let most = if wanted_speed > speed { most.max(tick.current().strength * tick.dt()) } else { most };
        across + downwind * move_toward(speed, wanted_speed, most)
    }
}

/// The least speed along up that keeps the capsule off the ground. It stops a landing dead at the
/// deepest dip, and lifts the actor out of a deeper one no faster than it walks.
fn least_lift_speed(gap: f32, level_speed: f32, tick: &Tick) -> f32 {
    /// The share of the capsule's clearance that a landing may use up.
    const DEEPEST_DIP: f32 = 0.5;

    ((-DEEPEST_DIP * tick.posture.clearance - gap) / tick.dt()).min(level_speed)
}

/// The speed of the legs' damped spring after one implicit step, which is stable at any stiffness and tick rate.
pub(super) fn step_spring(gap: f32, speed: f32, tick: &Tick) -> f32 {
    /// In metres a second. Left to die away, the speed would become a subnormal number, which is slow to work with.
    const AT_REST: f32 = 1e-9;

    let dt = tick.dt();
    let omega = tick.tuning.spring_frequency * TAU;
    let resistance = 1.0 + 2.0 * tick.tuning.spring_damping * omega * dt + (omega * dt).powi(2);
    let speed = (speed - omega * omega * dt * gap) / resistance;
    if speed.abs() < AT_REST {
        0.0
    } else {
        speed
    }
}
