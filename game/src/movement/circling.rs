//! What the modes that go round something, or keep station on it, have in common.

use crate::{
    math::{clamp, pursuit_speed, rotation_between, rotation_by, Frame, Vec2, Vec3, Vec3Ext},
    world::Body,
};
use serde::{Deserialize, Serialize};

/// A stick is neutral under this, of a full 1.
pub(super) const NEUTRAL_STICK: f32 = 0.02;

/// Which way round a stick goes. It is chosen when the stick leaves neutral and kept until it
/// returns, because half way round the frame gives no direction, and then the opposite one.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct DirectionLatch {
    is_reversed: bool,
    is_held: bool,
}

impl DirectionLatch {
    /// `agreement` is the cosine between the positive way round and what the stick means on screen.
    pub fn apply(&mut self, stick: f32, agreement: f32) -> f32 {
        /// Under this cosine, the frame gives no direction, and the last one is kept.
        const LEAST_AGREEMENT: f32 = 0.15;

        if !self.is_held && agreement.abs() > LEAST_AGREEMENT {
            self.is_reversed = agreement < 0.0;
        }
        self.is_held = stick.abs() > NEUTRAL_STICK;
        if self.is_reversed {
            -stick
        } else {
            stick
        }
    }
}

/// The directions on a sphere that a stick's right and up mean. While the stick is held they are
/// carried along with the actor, so that it follows a great circle and does not spin at the view's poles.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SphereAxes {
    /// Faces the sphere's centre.
    carried: Option<Frame>,
    right: DirectionLatch,
    up: DirectionLatch,
}

impl SphereAxes {
    /// Where the stick points on the sphere, at the place whose unit normal is `outward`.
    pub fn steer(&mut self, frame: Frame, outward: Vec3, stick: Vec2) -> Vec3 {
        /// The view looks at the actor's part of the sphere if it is within this cosine (60°) of straight at it.
        const FACING_COSINE: f32 = 0.5;
        /// The view's axes agree with the carried ones within this cosine (26°).
        const AGREEING_COSINE: f32 = 0.9;

        // At the sphere's rim one of the view's axes has no length on it, so the longer is trusted.
        let view_right = frame.right().project_on_plane(outward);
        let view_up = frame.up().project_on_plane(outward);
        let up = if view_up.norm() > view_right.norm() { view_up } else { outward.cross(&view_right) };
        let view_axes = Frame::facing(-outward, up);

        // A held stick follows a rolling view, but only where the view agrees with the way it is going.
        let is_facing = frame.forward().dot(&outward) < -FACING_COSINE;
        let view_agrees = |carried: Frame| is_facing && carried.up().dot(&view_axes.up()) > AGREEING_COSINE;
        let axes = match self.carried.map(|carried| carried.carried_to(-outward)) {
            Some(carried) if stick.norm() > NEUTRAL_STICK && !view_agrees(carried) => carried,
            _ => view_axes,
        };
        self.carried = Some(axes);
        axes.right() * self.right.apply(stick.x, axes.right().dot(&frame.right()))
            + axes.up() * self.up.apply(stick.y, axes.up().dot(&frame.up()))
    }

    /// The frame that faces the centre.
    pub fn facing(&self) -> Frame {
        self.carried.unwrap_or_default()
    }
}

/// Motion about a centre, split into the part round it and the part away from it.
/// A step runs along a chord, so the split is made at the chord's middle. That way the
/// centripetal turn is exact and costs none of the actor's acceleration.
#[derive(Clone, Copy, Debug)]
pub(super) struct Polar {
    pub outward: Vec3,
    pub distance: f32,
    pub tangential_velocity: Vec3,
    /// Away from the centre.
    pub radial_speed: f32,
}

impl Polar {
    /// `offset` is from the centre. `fallback` is the way out for an actor that is exactly on it.
    pub fn split(offset: Vec3, velocity: Vec3, fallback: Vec3, dt: f32) -> Self {
        /// Half a step that turns further than this cosine (46°) has passed by the centre, and is no chord.
        const LEAST_CHORD_COSINE: f32 = 0.7;

        let outward = offset.direction().unwrap_or(fallback);
        let half_step_back = (offset - velocity * (dt / 2.0)).direction();
        let midway = half_step_back.filter(|midway| midway.dot(&outward) > LEAST_CHORD_COSINE).unwrap_or(outward);
        Self {
            outward,
            distance: offset.norm(),
            tangential_velocity: rotation_between(midway, outward) * velocity.project_on_plane(midway),
            radial_speed: velocity.dot(&midway),
        }
    }

    /// The velocity along the coming step's chord. Along the tangent, the actor would spiral out.
    pub fn velocity(&self, dt: f32) -> Vec3 {
        // These keep the bend finite beside the centre, in metres and in radians.
        const LEAST_DISTANCE: f32 = 0.01;
        const MOST_BEND: f32 = 0.7;

        let bend = self.outward.cross(&self.tangential_velocity) * (dt / 2.0 / self.distance.max(LEAST_DISTANCE));
        rotation_by(bend.clamp_length(MOST_BEND)) * (self.tangential_velocity + self.outward * self.radial_speed)
    }
}

/// How hard an actor may close on a point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pursuit {
    /// In metres a second.
    pub top_speed: f32,
    /// In metres a second squared.
    pub acceleration: f32,
}

impl Pursuit {
    /// The next velocity relative to a point that is `error` away.
    pub fn close(self, relative: Vec3, error: Vec3, dt: f32) -> Vec3 {
        let speed = pursuit_speed(error.norm(), self.acceleration, dt).min(self.top_speed);
        let approach = error.direction().unwrap_or_default() * speed;
        relative.moved_toward(approach, self.acceleration * dt)
    }
}

/// Moves with something: its changes of velocity are passed on at once, so that the actor's own
/// acceleration is spent only on motion relative to it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct VelocityMatcher {
    last_base: Option<Vec3>,
}

impl VelocityMatcher {
    /// Lets `steer` change the velocity relative to `base`, and returns the whole velocity.
    pub fn steer(&mut self, body: &Body, base: Vec3, steer: impl FnOnce(Vec3) -> Vec3) -> Vec3 {
        // An orbiter has passed on its own change already.
        let last_base = self.last_base.replace(base).map_or(base, |last| last + body.field.carriage.change);
        base + steer(body.velocity - last_base)
    }

    /// Closes on a point that is `error` away and moves at `base`.
    pub fn pursue(&mut self, body: &Body, base: Vec3, error: Vec3, pursuit: Pursuit, dt: f32) -> Vec3 {
        self.steer(body, base, |relative| pursuit.close(relative, error, dt))
    }
}

/// A number moved toward a goal by at most `step`.
pub(super) fn move_toward(value: f32, goal: f32, step: f32) -> f32 {
    value + clamp(goal - value, -step, step)
}
