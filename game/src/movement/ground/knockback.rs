//! External velocity, and the knockback that a large one is.
//!
//! External velocity is whatever the last physics step added to the velocity that the motor
//! requested. Most of it is a wall taking speed away, which needs no answer. What adds speed in its
//! own direction is knockback. It stuns the actor, whose braking would otherwise cancel it at once.

use super::{
    tick::{Tick, VELOCITY_NOISE, VERTICAL_WALL_SINE},
    Motor, Tuning,
};
use crate::{
    math::{clamp, Vec3, Vec3Ext},
    physics::raycast,
};

/// External velocity that adds more speed than this is knockback, in metres a second.
const KNOCKBACK_SPEED: f32 = 1.5;

impl Motor {
    /// Whether the last step's contacts are worth reading, which allocates. A vertical wall that
    /// stands still needs no help from the motor.
    pub(super) fn needs_contacts(&self, tick: &Tick) -> bool {
        if self.has_resting_contact {
            return true;
        }
        let push = self.push_in_last_step(tick);
        if push.norm() < VELOCITY_NOISE {
            return false;
        }
        let is_up_or_down = push.dot(&tick.up()).abs() > VERTICAL_WALL_SINE * push.norm();
        is_up_or_down || self.platform.loose.is_some() || may_be_from_moving_wall(push, tick)
    }

    /// The external velocity, or else the velocity that would explain how the body was displaced.
    /// A body that a script places has no velocity to give, so it only displaces the actor.
    fn push_in_last_step(&self, tick: &Tick) -> Vec3 {
        /// A body that is this far from where its velocity took it has been pushed, in metres.
        const LEAST_DISPLACEMENT: f32 = 0.002;

        if tick.external_velocity.norm() < VELOCITY_NOISE {
            let body = tick.context.body;
            let displacement = self.last_centre.map(|last| body.centre - last - body.velocity * tick.dt());
            displacement.filter(|offset| offset.norm() > LEAST_DISPLACEMENT).unwrap_or_default() / tick.dt()
        } else {
            tick.external_velocity
        }
    }

    /// Stuns an actor that was knocked back, and takes one that was lifted off the ground.
    /// `own_velocity` has the external velocity in it already. Returns whether it was knockback.
    pub(super) fn apply_external_velocity(&mut self, own_velocity: &mut Vec3, tick: &Tick) -> bool {
        self.stun_time = (self.stun_time - tick.dt()).max(0.0);
        if tick.external_velocity.norm() < VELOCITY_NOISE {
            return false;
        }
        let is_knockback = self.is_knockback(*own_velocity, tick);
        if is_knockback {
            self.stun_time = tick.tuning.recovery_time;
        }

        // A stair that brushes the capsule pushes it up too, so only knockback lifts through a contact.
        // With no contact it is a force, such as an updraught, which need only beat the actor's weight.
        let up = tick.up();
        let lift = tick.external_velocity.dot(&up);
        let is_lifted = if tick.is_touched_from_below() {
            is_knockback && lift > KNOCKBACK_SPEED
        } else {
            lift > (tick.tuning.rising_gravity(tick.context.body) * tick.dt()).max(VELOCITY_NOISE)
        };
        if is_lifted {
            // An actor that stayed in contact would be pulled back down by its legs.
            if let Some(contact) = self.ground_contact.take() {
                *own_velocity += up * (contact.take_off_speed(tick) - contact.climb_speed).max(0.0);
            }
            // Letting go of jump must not cut knockback short.
            self.is_jumping &= !is_knockback;
            self.coyote_time_left = None;
        } else if self.ground_contact.is_none() && tick.is_touched_from_below() {
            // The capsule's round end would turn a run at a ledge into a higher jump.
            let rise = own_velocity.dot(&up);
            *own_velocity -= up * clamp(rise, 0.0, lift);
        }
        is_knockback
    }

    /// The actor's own velocity after the game has set the body's. No part of that is the legs'.
    pub(super) fn accept_launch(&mut self, tick: &Tick) -> Vec3 {
        let body = tick.context.body;
        let up = tick.up();
        let own_velocity = body.velocity - self.platform.velocity;
        self.withheld_fall = Vec3::zeros();
        self.is_jumping = false;
        let change = if self.is_new() { body.velocity } else { tick.external_velocity };
        let is_thrown_aside = change.project_on_plane(up).norm() > KNOCKBACK_SPEED;
        self.stun_time = if is_thrown_aside { tick.tuning.recovery_time } else { 0.0 };

        let gravity = tick.tuning.rising_gravity(body);
        let rise = own_velocity.dot(&up);
        if rise <= (gravity * tick.dt()).max(VELOCITY_NOISE) {
            return own_velocity;
        }
        // As for a jump, the height counts from the floor. A script's launch has had one step already.
        let above_floor = self.ground_contact.take().map_or(0.0, |contact| {
            let floor = contact.floor_point + self.platform.velocity * tick.dt();
            let most = tick.tuning.step_height + rise * tick.dt();
            clamp((tick.posture.feet - floor).dot(&up), -most, most)
        });
        self.coyote_time_left = None;
        // The air takes a whole tick of gravity from this, and half of one puts the actor on the parabola.
        let launch = (rise * rise - 2.0 * gravity * above_floor).max(0.0).sqrt() + gravity * tick.dt() / 2.0;
        own_velocity + up * (launch - rise)
    }

    fn is_knockback(&self, own_velocity: Vec3, tick: &Tick) -> bool {
        /// An overlap that is deeper than a resting contact, in metres.
        const PENETRATION_DEPTH: f32 = 0.005;

        let external = tick.external_velocity;
        let goes_with_it = |velocity: Vec3| velocity.dot(&external) > KNOCKBACK_SPEED * external.norm();
        let climb_speed = self.ground_contact.map_or(0.0, |contact| contact.climb_speed);
        external.norm() > KNOCKBACK_SPEED
            // A wall that stops the actor leaves it with no speed in the direction of the push.
            && goes_with_it(own_velocity - tick.up() * climb_speed)
            // What only stops the legs' velocity leaves the body no faster than the ground.
            && goes_with_it(tick.context.body.velocity - self.platform.velocity)
            // The solver throws out a capsule that has sunk into something, which is no knockback either.
            && !tick.contacts_below().any(|contact| contact.depth > PENETRATION_DEPTH)
    }

    /// The share of its acceleration that the actor has. A stun takes it away, and it returns slowly at first.
    pub(super) fn traction(&self, tuning: &Tuning) -> f32 {
        /// A share, so that the stick is never wholly dead.
        const LEAST_TRACTION: f32 = 0.05;

        if self.stun_time > 0.0 {
            (1.0 - self.stun_time / tuning.recovery_time).powi(2).max(LEAST_TRACTION)
        } else {
            1.0
        }
    }
}

/// Whether a level push may have come from scenery that moves, and so could crush the actor.
fn may_be_from_moving_wall(push: Vec3, tick: &Tick) -> bool {
    let body = tick.context.body;
    let along = -push.normalize() * 2.0 * body.hull.radius;
    let pusher = body.cast(|filter| raycast(tick.context.world.graph(), body.centre, along, filter));
    // One that the ray misses is too low, too high or too thin to rule out.
    pusher.is_none_or(|hit| {
        let motion = tick.motion_of(hit.body, hit.point);
        motion.loose.is_none() && motion.velocity + motion.slip != Vec3::zeros()
    })
}
