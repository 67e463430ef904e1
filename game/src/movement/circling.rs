//! What the modes that go round something, or keep station on it, have in common.

use crate::math::{clamp, pursuit_speed, rotation_between, rotation_by, Frame, Vec2, Vec3, Vec3Ext};

/// A stick is neutral under this.
pub(super) const NEUTRAL: f32 = 0.02;

/// Under this, the frame gives no direction.
const TIE: f32 = 0.15;

/// Which way round a stick goes. It is chosen when the stick leaves neutral and kept until it
/// returns, because half way round the frame gives no direction, and then the opposite one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sense {
    reversed: bool,
    held: bool,
}

impl Sense {
    /// `agreement` is the cosine between the positive way round and what the stick means on screen.
    pub fn apply(&mut self, stick: f32, agreement: f32) -> f32 {
        if !self.held && agreement.abs() > TIE {
            self.reversed = agreement < 0.0;
        }
        self.held = stick.abs() > NEUTRAL;
        if self.reversed {
            -stick
        } else {
            stick
        }
    }
}

/// The directions on a sphere that a stick's right and up mean, carried along with the actor.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SphereAxes {
    /// Faces the sphere's centre.
    carried: Option<Frame>,
    right: Sense,
    up: Sense,
}

impl SphereAxes {
    /// Where the stick points on the sphere, at the place whose unit normal is `outward`.
    pub fn steer(&mut self, frame: Frame, outward: Vec3, stick: Vec2) -> Vec3 {
        let (right, up) = (frame.right().project_on_plane(outward), frame.up().project_on_plane(outward));
        let seen = Frame::facing(-outward, if up.norm() > right.norm() { up } else { outward.cross(&right) });
        let faces_us = frame.forward().dot(&outward) < -0.5;
        let axes = match self.carried.map(|carried| carried.carried_to(-outward)) {
            // A held stick follows a rolling view, but only where the view agrees with the way it is going.
            Some(carried) if stick.norm() > NEUTRAL && !(faces_us && carried.up().dot(&seen.up()) > 0.9) => carried,
            _ => seen,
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
    pub round: Vec3,
    pub away: f32,
}

impl Polar {
    pub fn split(offset: Vec3, velocity: Vec3, fallback: Vec3, dt: f32) -> Self {
        let outward = offset.direction().unwrap_or(fallback);
        let midway =
            (offset - velocity * (dt / 2.0)).direction().filter(|it| it.dot(&outward) > 0.7).unwrap_or(outward);
        Self {
            outward,
            distance: offset.norm(),
            round: rotation_between(midway, outward) * velocity.project_on_plane(midway),
            away: velocity.dot(&midway),
        }
    }

    pub fn velocity(&self, dt: f32) -> Vec3 {
        let bend = self.outward.cross(&self.round) * (dt / 2.0 / self.distance.max(0.01));
        rotation_by(bend.clamp_length(0.7)) * (self.round + self.outward * self.away)
    }
}

/// Moves with something: its changes of velocity are passed on at once, so that the actor's own
/// acceleration is spent only on motion relative to it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Escort(Option<Vec3>);

impl Escort {
    /// Lets `steer` change the velocity relative to `base`, and returns the whole velocity.
    pub fn steer(&mut self, velocity: Vec3, base: Vec3, steer: impl FnOnce(Vec3) -> Vec3) -> Vec3 {
        base + steer(velocity - self.0.replace(base).unwrap_or(base))
    }

    /// Closes on a point that is `error` away and moves at `base`.
    pub fn close(
        &mut self,
        velocity: Vec3,
        base: Vec3,
        error: Vec3,
        (speed, acceleration): (f32, f32),
        dt: f32,
    ) -> Vec3 {
        let approach = error.direction().unwrap_or_default() * pursuit_speed(error.norm(), acceleration, dt).min(speed);
        self.steer(velocity, base, |relative| relative.moved_toward(approach, acceleration * dt))
    }
}

/// A number moved toward a goal by at most `step`.
pub(super) fn stepped(value: f32, goal: f32, step: f32) -> f32 {
    value + clamp(goal - value, -step, step)
}
