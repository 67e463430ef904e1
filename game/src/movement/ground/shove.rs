//! Feeling what the world did to the body in the last step.

use super::{
    motor::{Tick, FELT, UPRIGHT_WALL},
    Motor, Tuning,
};
use crate::{
    math::{clamp, Vec3},
    physics::raycast,
};

/// A change of velocity from outside that adds more than this is a blow, in metres a second.
const BLOW: f32 = 1.5;
/// An overlap that is deeper than a resting contact, in metres.
const SUNK: f32 = 0.005;
/// A body that is this far from where its velocity took it has been pushed, in metres.
const DISPLACED: f32 = 0.002;

impl Motor {
    /// Whether the last step's contacts are worth reading. A plain wall needs no help from the motor.
    pub(super) fn has_cause_to_feel(&self, tick: &Tick) -> bool {
        let body = tick.context.body;
        // A body that a script places has no velocity to give, so it only displaces the actor.
        let displaced = self.last_centre.map(|last| body.centre - last - body.velocity * tick.context.dt);
        let displaced = displaced.filter(|it| it.norm() > DISPLACED).unwrap_or_default();
        let shove = if tick.shove.norm() < FELT { displaced / tick.context.dt } else { tick.shove };
        if self.is_leaning || shove.norm() < FELT {
            return self.is_leaning;
        }
        let is_from_a_mover = || {
            let along = -shove.normalize() * 2.0 * body.hull.radius;
            let pusher = body.cast(|filter| raycast(tick.context.world.graph(), body.centre, along, filter));
            // One that the ray misses is too low, too high or too thin to rule out.
            pusher.is_none_or(|hit| {
                let motion = tick.motion_of(hit.body, hit.point);
                motion.loose.is_none() && motion.velocity + motion.slip != Vec3::zeros()
            })
        };
        shove.dot(&body.up).abs() > UPRIGHT_WALL * shove.norm() || self.ride.loose.is_some() || is_from_a_mover()
    }

    /// A wall only takes speed away. What adds speed in its own direction is a blow. A blow from
    /// below takes the actor off the ground, and so does any force that beats its weight.
    pub(super) fn take_shove(&mut self, own: &mut Vec3, tick: &Tick) {
        let (body, dt, shove) = (tick.context.body, tick.context.dt, tick.shove);
        self.reeling = (self.reeling - dt).max(0.0);
        if shove.norm() < FELT {
            return;
        }
        let climb = self.footing.map_or(0.0, |footing| footing.climb);
        let is_blow = shove.norm() > BLOW && (*own - body.up * climb).dot(&shove) > BLOW * shove.norm();
        // What only stops the legs' own work leaves the body no faster than the ground.
        let is_blow = is_blow && (body.velocity - self.ride.velocity).dot(&shove) > BLOW * shove.norm();
        // The solver throws out a capsule that has sunk into something, which is no blow either.
        let is_blow = is_blow && !tick.contacts_below().any(|contact| contact.depth > SUNK);
        if is_blow {
            self.reeling = tick.tuning.recovery_time;
        }
        let lift = shove.dot(&body.up);
        let is_lifted = match tick.is_touched_from_below() {
            true => is_blow && lift > BLOW,
            false => lift > (tick.tuning.gravity(body, 1.0) * dt).max(FELT),
        };
        if is_lifted {
            if let Some(footing) = self.footing.take() {
                *own += body.up * (footing.momentum(tick) - footing.climb).max(0.0);
            }
            self.is_jumping &= !is_blow;
            self.grace = None;
        } else if self.footing.is_none() && tick.is_touched_from_below() {
            // The capsule's round end would turn a run at a ledge into a higher jump.
            let rise = own.dot(&body.up);
            *own -= body.up * clamp(rise, 0.0, lift);
        }
    }

    /// The share of its acceleration that the actor has, which a blow takes away for a while.
    pub(super) fn traction(&self, tuning: &Tuning) -> f32 {
        if self.reeling > 0.0 {
            (1.0 - self.reeling / tuning.recovery_time).powi(2).max(0.05)
        } else {
            1.0
        }
    }
}
