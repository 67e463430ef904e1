//! Heading steering on the ground, for skaters and vehicles.
//!
//! A walker's velocity goes straight to what the stick asks for. A skater's is momentum along the
//! floor: gravity pulls it downhill, grip bends it toward the facing, and the throttle and drag
//! change its length.

use super::{probe::Ground, slope::climb_of, tick::Tick, HeadingRequest, Motor};
use crate::math::{axis_angle, clamp, Vec3, Vec3Ext};

impl Motor {
    /// A skater's level velocity after one tick.
    pub(super) fn skate(&self, own_velocity: Vec3, request: HeadingRequest, floor: Ground, tick: &Tick) -> Vec3 {
        let up = tick.up();
        let velocity = self.coast(own_velocity, floor, tick);
        let forward = (tick.forward + up * climb_of(tick.forward, floor.normal, up)).normalize();

        // Grip turns the velocity and keeps its length. A skater that rolls backward lines up backward.
        let track = if velocity.dot(&forward) < 0.0 { -forward } else { forward };
        let gripped_share = -(-request.grip * tick.underfoot.grip * self.traction(tick.tuning) * tick.dt()).exp_m1();
        let bend = velocity.angle_about(track, floor.normal) * gripped_share;
        let velocity = axis_angle(floor.normal, bend) * velocity;

        let level = apply_throttle(velocity, forward, request, tick).project_on_plane(up);
        // Grip would turn a crosswind's push into speed without end, as a keel does.
        let wanted = tick.stick() * tick.top_speed();
        let fastest = level.norm().max((tick.current().velocity + wanted).norm());
        tick.current().push(level, wanted, tick.dt()).clamp_length(fastest)
    }

    /// The velocity along the floor that momentum and gravity alone give.
    fn coast(&self, own_velocity: Vec3, floor: Ground, tick: &Tick) -> Vec3 {
        let up = tick.up();
        let momentum = match self.ground_contact {
            // A ramp bends the motion and takes none of its speed.
            Some(contact) => {
                let before = own_velocity.project_on_plane(up) + up * contact.climb_speed;
                before.project_on_plane(floor.normal).direction().unwrap_or_default() * before.norm()
            }
            None => own_velocity.project_on_plane(floor.normal),
        };
        // The pull is that of the slope here. That of the slope ahead would drain a skater in a bowl.
        let normal_here = self.ground_contact.map_or(floor.normal, |contact| contact.normal);
        let gravity = tick.context.body.gravity * tick.tuning.gravity_scale;
        momentum + gravity.project_on_plane(normal_here).project_on_plane(floor.normal) * tick.dt()
    }
}

/// Accelerates along `forward`, or slows by drag and the brake.
fn apply_throttle(velocity: Vec3, forward: Vec3, request: HeadingRequest, tick: &Tick) -> Vec3 {
    /// Keeps rounding from switching the drag on at just the wanted speed, in metres a second.
    const SPEED_TOLERANCE: f32 = 1e-3;

    let throttle = request.stick.y;
    let grip = tick.underfoot.grip;
    let wanted_speed = throttle.max(0.0) * tick.top_speed();
    // There is no drag under power, or the top speed would never be reached.
    let is_under_power = throttle > 0.0 && velocity.norm() <= wanted_speed + SPEED_TOLERANCE;
    let slowing = if is_under_power { 0.0 } else { request.drag - throttle.min(0.0) * tick.tuning.braking() };
    let pushed = if throttle > 0.0 {
        // Pushing across a drift turns it, and never adds up to more than the stick asks for.
        let gain = clamp(wanted_speed - velocity.dot(&forward), 0.0, tick.tuning.acceleration() * grip * tick.dt());
        (velocity + forward * gain).clamp_length(velocity.norm().max(wanted_speed))
    } else {
        velocity
    };
    pushed.moved_toward(Vec3::zeros(), slowing * grip * tick.dt())
}
