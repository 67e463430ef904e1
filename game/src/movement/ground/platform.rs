//! Moving platforms: being carried by the ground, and pushing back on it.
//!
//! The feet hold on to a body that nothing can push, through any start, stop or reversal.
//!
//! A loose body is owed the opposite of every impulse that the legs give the actor. Paid at once,
//! that would fling a light one away, and the actor after it. So each tick pays only what would
//! bring a *free* body and the actor to one speed, and the rest stays owed. A free raft is settled
//! in two ticks. A crate that the floor holds does not move, so its load builds up to the whole
//! weight. Either way no momentum is made or lost.

use super::tick::Tick;
use crate::{
    base::NodeHandle,
    math::{clamp, Vec3, Vec3Ext},
    physics::{Load, Looseness, PlatformMotion},
};
use serde::{Deserialize, Serialize};

/// The greatest sudden change of the ground's velocity that the feet hold on through, in metres a second.
const HARDEST_JOLT: f32 = 20.0;
/// Ground that slips further than this at once has been teleported, and leaves the actor behind. In metres.
const LONGEST_SLIP: f32 = 1.0;
/// How fast the feet take on the velocity of even the lightest body, in metres a second squared.
const LEAST_GRIP: f32 = 30.0;
/// The most that a body carries, in times its own weight. Under more, the solver squeezes it through its floor.
const HEAVIEST_LOAD: f32 = 16.0;
/// The sideways force on a loose body, as a share of its and the actor's weight. Ordinary friction
/// holds this much, so that stopping on a crate does not knock it over.
const SIDEWAYS_LOAD: f32 = 0.4;

/// What the actor stands on, or last stood on. Still ground is a platform with no velocity.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Platform {
    body: NodeHandle,
    /// Its velocity under the feet. The actor's own motion is relative to this, in the air too.
    pub velocity: Vec3,
    /// In radians a second.
    pub spin: Vec3,
    /// `None` for a body that nothing can push.
    pub loose: Option<Looseness>,
    /// The part of a loose body's velocity that the feet have yet to take on.
    velocity_lag: Vec3,
    /// How far the ground has slipped from under the feet, across up.
    slip: Vec3,
    /// The impulse that a loose body is owed the opposite of, per kilogram of actor.
    owed_impulse: Vec3,
}

impl Platform {
    /// Takes on the ground's motion, and returns the change that makes to the actor's own velocity.
    pub fn follow(&mut self, body: NodeHandle, motion: PlatformMotion, was_standing: bool, tick: &Tick) -> Vec3 {
        let before = self.velocity;
        let is_same_body = self.body == body;
        let holds_on = was_standing && is_same_body && (motion.velocity - before).norm() <= HARDEST_JOLT;
        if !is_same_body {
            self.body = body;
            self.owed_impulse = Vec3::zeros();
        }
        self.velocity = match motion.loose {
            None => motion.velocity,
            Some(loose) => {
                let from = if holds_on { before } else { boarding_velocity(before, motion.velocity, tick) };
                velocity_on_loose_body(from, motion.velocity, loose, tick)
            }
        };
        self.velocity_lag = motion.velocity - self.velocity;
        self.spin = motion.spin;
        self.loose = motion.loose;
        let slip = self.slip + motion.slip.project_on_plane(tick.up());
        self.slip = if holds_on && slip.norm() <= LONGEST_SLIP { slip } else { Vec3::zeros() };

        // Feet that hold on pass the change to the body. Otherwise the body keeps its velocity in the
        // world, and the difference is its own to brake.
        if holds_on {
            Vec3::zeros()
        } else {
            before - self.velocity
        }
    }

    /// Makes the actor's own motion relative to a wall or a ledge, which it does not stand on.
    pub fn let_go_at(&mut self, velocity: Vec3) {
        *self = Self { velocity, ..Self::default() };
    }

    /// The velocity that makes up for slip in the coming physics step. Without it, every start and stop of a
    /// platform that a script places would shift its rider.
    pub fn catch_up(&mut self, dt: f32) -> Vec3 {
        if self.slip == Vec3::zeros() {
            return self.slip;
        }
        // Half of it a tick, or at the ground's own speed if that is more.
        let fastest = self.velocity.norm().max(self.slip.norm() / dt / 2.0);
        let step = self.slip.clamp_length(fastest * dt);
        self.slip -= step;
        step / dt
    }

    /// Steering in the air counts as pushing off the last ground. Otherwise hopping would propel a raft.
    pub fn owe_for_air_control(&mut self, change: Vec3, up: Vec3) {
        if self.loose.is_some() {
            self.owed_impulse = self.owed_impulse.project_on_plane(up) + change;
        }
    }

    /// The force on loose ground at `point`, for legs that take the actor to `velocity`.
    pub fn reaction_load(&mut self, velocity: Vec3, point: Vec3, tick: &Tick) -> Option<Load> {
        let loose = self.loose?;
        let actor = tick.context.body;
        let up = tick.up();
        let dt = tick.dt();
        let weight_impulse = actor.gravity.norm() * dt;
        let mass_ratio = loose.mass / actor.mass;
        // Any change of velocity but gravity's is the legs' doing.
        self.owed_impulse += velocity - actor.velocity - actor.gravity * dt;
        // Taking on the rest of the body's velocity will need an impulse too.
        let due = self.owed_impulse + self.velocity_lag;

        // Legs never pull, and what the body cannot carry is not kept for later.
        let share = actor_share(loose.give_along_up, tick);
        let due_along = clamp(due.dot(&up), 0.0, HEAVIEST_LOAD * mass_ratio * weight_impulse / share);
        let lag_along = self.velocity_lag.dot(&up);
        let owed_along = clamp(self.owed_impulse.dot(&up), -lag_along.max(0.0), due_along - lag_along.min(0.0));
        let paid_along = due_along * share;

        // A sideways debt of more than a sprint is not held back by the limit, or it could grow without end.
        let due_across = due.project_on_plane(up);
        let overdue = due_across.norm() - tick.tuning.fastest_speed();
        let most_across = (SIDEWAYS_LOAD * (1.0 + mass_ratio) * weight_impulse).max(overdue);
        let paid_across = (due_across * actor_share(loose.give_across_up, tick)).clamp_length(most_across);

        let paid = paid_across + up * paid_along;
        self.owed_impulse = self.owed_impulse.project_on_plane(up) + up * owed_along - paid;
        Some(Load { body: self.body, point, force: -paid * actor.mass / dt })
    }
}

/// The actor's share of a change of velocity between it and a free body.
fn actor_share(give: f32, tick: &Tick) -> f32 {
    1.0 / (1.0 + tick.context.body.mass * give)
}

/// The velocity that the feet start with on a loose body. `last_platform` is that of the ground before it.
fn boarding_velocity(last_platform: Vec3, ground: Vec3, tick: &Tick) -> Vec3 {
    let actor = tick.context.body;
    // The actor may already be moving with it.
    let is_nearer = (actor.velocity - ground).norm() < (last_platform - ground).norm();
    let from = if is_nearer { actor.velocity } else { last_platform };
    // It cannot stand on one that falls away, so it falls along.
    let falling = (ground - from).dot(&actor.up).min(0.0);
    from + actor.up * falling
}

/// The velocity of feet that had `from`, on a loose body. A light one cannot snatch the actor
/// away, and none pulls it down faster than it would fall.
fn velocity_on_loose_body(from: Vec3, ground: Vec3, loose: Looseness, tick: &Tick) -> Vec3 {
    let up = tick.up();
    let difference = ground - from;
    let most = (difference.norm() * actor_share(loose.give_along_up, tick)).max(LEAST_GRIP * tick.dt());
    let change = difference.clamp_length(most);
    let fall = tick.tuning.falling_gravity(tick.context.body) * tick.dt();
    from + change.project_on_plane(up) + up * change.dot(&up).max(-fall)
}
