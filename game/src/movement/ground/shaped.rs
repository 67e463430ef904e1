//! Walking in gravity that has a shape.
//!
//! Round the edge of a cube, up turns by a right angle in a few ticks, and a ray meets one face or the other at a
//! slant. So where gravity pulls straight toward a solid, the probe takes that solid for a level plane under the feet,
//! and the motor carries its velocity and its heading round as up turns. The edge is then flat ground to all the rest.

use super::{probe::GroundProbe, tick::Tick, Motor};
use crate::{
    base::NodeHandle,
    math::{rotation_between, Frame, Quat, Vec3, Vec3Ext},
    physics::{self, Hit},
};

/// Up that turns further than this cosine (50°) in one tick has leapt to another field, and is no curve to follow.
const SHARPEST_TURN: f32 = 0.64;

/// How the ground curves under the coming physics step.
#[derive(Default)]
pub(super) struct Curve {
    /// Of up.
    turn: Option<Quat>,
    /// How far the ground drops away from a straight step, in metres.
    drop: f32,
}

fn turn_of_up(from: Vec3, to: Vec3) -> Quat {
    if from.dot(&to) > SHARPEST_TURN {
        rotation_between(from, to)
    } else {
        Quat::identity()
    }
}

impl Curve {
    /// `velocity` is the body's whole one.
    pub fn ahead(velocity: Vec3, tick: &Tick) -> Self {
        let body = tick.context.body;
        if !body.field.is_shaped {
            return Self::default();
        }
        let step = (velocity - tick.field_velocity()) * tick.dt();
        let ahead = tick.context.world.scene.gravity.on(body.node, body.centre + step);
        let Some(next_up) = (-ahead.pull).direction() else { return Self::default() };
        let grounds = body.field.ground.zip(ahead.ground).filter(|(here, next)| here.body == next.body);
        let drop = grounds.map_or(0.0, |(here, next)| next.distance - here.distance - step.dot(&body.up));
        Self { turn: Some(turn_of_up(body.up, next_up)), drop }
    }

    /// The spin that brings the body to a heading, and upright where the step ends.
    pub fn spin_to(&self, heading: Frame, max_spin: f32, tick: &Tick) -> Vec3 {
        let frame = tick.context.body.frame;
        match self.turn {
            Some(turn) => {
                (frame.error_to(heading.rotated(turn)) / tick.dt()).clamp_length(max_spin + turn.angle() / tick.dt())
            }
            None => (frame.error_to(heading) / tick.dt()).clamp_length(max_spin),
        }
    }
}

impl Motor {
    /// Turns the actor's own velocity as up has turned since the last tick. Otherwise each edge would slow it.
    pub(super) fn follow_curve(&mut self, own_velocity: Vec3, tick: &Tick) -> Vec3 {
        let body = tick.context.body;
        let last_up = self.heading.map(|heading| heading.up()).filter(|_| body.field.ground.is_some());
        let Some((contact, last_up)) = self.ground_contact.as_mut().zip(last_up) else { return own_velocity };
        let turn = turn_of_up(last_up, body.up);
        contact.normal = turn * contact.normal;
        contact.floor_point = body.centre + turn * (contact.floor_point - body.centre);
        turn * own_velocity
    }

    /// What the legs add, so that a step ends as high over curved ground as it began.
    pub(super) fn keep_to_curve(&mut self, curve: &Curve, tick: &Tick) -> Vec3 {
        let Some(contact) = self.ground_contact.as_mut().filter(|_| curve.drop != 0.0) else { return Vec3::zeros() };
        let correction = -tick.up() * curve.drop / tick.dt();
        contact.leg_velocity += correction;
        correction
    }
}

impl Tick<'_> {
    /// Of the body whose shape the field has.
    fn field_velocity(&self) -> Vec3 {
        let body = self.context.body;
        match body.field.ground {
            Some(ground) => self.motion_of(ground.body, body.centre).velocity,
            None => body.field.field.map(|field| self.context.world.velocity_of(field)).unwrap_or_default(),
        }
    }
}

impl GroundProbe<'_> {
    /// Whether the plane stands in for this body.
    pub(super) fn is_field_ground(&self, body: NodeHandle) -> bool {
        self.context.body.field.ground.is_some_and(|ground| ground.body == body)
    }

    /// Where a ray meets the plane that stands in for the solid which gravity pulls toward.
    pub(super) fn raycast_field_ground(&self, from: Vec3, along: Vec3) -> Option<Hit> {
        let body = self.context.body;
        let ground = body.field.ground?;
        let height = (from - body.centre).dot(&body.up) + ground.distance;
        let share = height / -along.dot(&body.up);
        let is_met = height >= 0.0
            && (0.0..=1.0).contains(&share)
            && physics::is_met(self.context.world.graph(), ground.collider, body.filter(&|_, _| false));
        is_met.then(|| Hit {
            distance: along.norm() * share,
            point: from + along * share,
            normal: body.up,
            collider: ground.collider,
            body: ground.body,
        })
    }
}
