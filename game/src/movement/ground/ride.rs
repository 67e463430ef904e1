//! Being carried by the ground, and pushing back on it.
//!
//! The feet hold on to a body that nothing can push, through any start, stop or reversal.
//!
//! A loose body is owed the opposite of every impulse that the legs give the actor. Paid at once,
//! that would fling a light one away, and the actor after it. So each tick pays only what would
//! bring a *free* body and the actor to one speed, and the rest stays owed. A free raft is settled
//! in two ticks. A crate that the floor holds does not move, so its load builds up to the whole
//! weight. Either way no momentum is made or lost.

use super::motor::Tick;
use crate::{
    base::NodeHandle,
    math::{clamp, Vec3, Vec3Ext},
    physics::{Load, Looseness, PlatformMotion},
};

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

#[derive(Debug, Default)]
pub(super) struct Ride {
    /// What the actor stands on, or last stood on.
    pub body: NodeHandle,
    /// Its velocity under the feet. The actor's own motion is relative to this, in the air too.
    pub velocity: Vec3,
    /// In radians a second.
    pub spin: Vec3,
    pub loose: Option<Looseness>,
    /// The part of a loose body's velocity that the feet have yet to take on.
    lag: Vec3,
    /// How far the ground has slipped from under the feet, across up.
    slip: Vec3,
    /// The impulse that a loose body is owed the opposite of, per kilogram of actor.
    owed: Vec3,
}

impl Ride {
    /// Takes on the ground's motion, and returns the change that makes to the actor's relative velocity.
    pub fn follow(&mut self, body: NodeHandle, base: PlatformMotion, was_standing: bool, tick: &Tick) -> Vec3 {
        let (actor, before) = (tick.context.body, self.velocity);
        let is_same_body = std::mem::replace(&mut self.body, body) == body;
        let holds_on = was_standing && is_same_body && (base.velocity - before).norm() <= HARDEST_JOLT;
        if !is_same_body {
            self.owed = Vec3::zeros();
        }
        self.velocity = match base.loose {
            None => base.velocity,
            Some(loose) if holds_on => gripped(before, base.velocity, loose, tick),
            Some(loose) => {
                // The actor may already be moving with it, and it cannot stand on one that falls away.
                let is_nearer = (actor.velocity - base.velocity).norm() < (before - base.velocity).norm();
                let from = if is_nearer { actor.velocity } else { before };
                let falling = (base.velocity - from).dot(&actor.up).min(0.0);
                gripped(from + actor.up * falling, base.velocity, loose, tick)
            }
        };
        self.lag = base.velocity - self.velocity;
        self.spin = base.spin;
        self.loose = base.loose;
        let slip = self.slip + base.slip.project_on_plane(actor.up);
        self.slip = if holds_on && slip.norm() <= LONGEST_SLIP { slip } else { Vec3::zeros() };
        if holds_on {
            Vec3::zeros()
        } else {
            before - self.velocity
        }
    }

    /// The velocity that makes up for slip in the coming step.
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
    pub fn steer_in_air(&mut self, change: Vec3, up: Vec3) {
        if self.loose.is_some() {
            self.owed = self.owed.project_on_plane(up) + change;
        }
    }

    /// The force on loose ground at `point`, for legs that take the actor to `velocity`.
    pub fn push_back(&mut self, velocity: Vec3, point: Vec3, tick: &Tick) -> Option<Load> {
        let loose = self.loose?;
        let (actor, dt, up) = (tick.context.body, tick.context.dt, tick.context.body.up);
        let weight_step = actor.gravity.norm() * dt;
        let mass_ratio = loose.mass / actor.mass;
        self.owed += velocity - actor.velocity - actor.gravity * dt;
        // Taking on the rest of the body's velocity will need an impulse too.
        let due = self.owed + self.lag;

        // Legs never pull, and what the body cannot carry is not kept for later.
        let share = share_of(loose.give_along_up, tick);
        let due_along = clamp(due.dot(&up), 0.0, HEAVIEST_LOAD * mass_ratio * weight_step / share);
        let owed_along = clamp(self.owed.dot(&up), -self.lag.dot(&up).max(0.0), due_along - self.lag.dot(&up).min(0.0));
        let paid_along = due_along * share;

        let due_across = due.project_on_plane(up);
        let overdue = due_across.norm() - tick.tuning.sprint_speed.max(tick.tuning.top_speed);
        let most = (SIDEWAYS_LOAD * (1.0 + mass_ratio) * weight_step).max(overdue);
        let paid_across = (due_across * share_of(loose.give_across_up, tick)).clamp_length(most);

        let paid = paid_across + up * paid_along;
        self.owed = self.owed.project_on_plane(up) + up * owed_along - paid;
        Some(Load { body: self.body, point, force: -paid * actor.mass / dt })
    }
}

/// The actor's share of a change of velocity between it and a free body.
fn share_of(give: f32, tick: &Tick) -> f32 {
    1.0 / (1.0 + tick.context.body.mass * give)
}

/// The velocity of feet that had `from`, on a loose body. A light one cannot snatch the actor
/// away, and none pulls it down faster than it would fall.
fn gripped(from: Vec3, ground: Vec3, loose: Looseness, tick: &Tick) -> Vec3 {
    let (actor, dt) = (tick.context.body, tick.context.dt);
    let change = ground - from;
    let change = change.clamp_length((change.norm() * share_of(loose.give_along_up, tick)).max(LEAST_GRIP * dt));
    let fall = tick.tuning.gravity(actor, -1.0) * dt;
    from + change.project_on_plane(actor.up) + actor.up * change.dot(&actor.up).max(-fall)
}
