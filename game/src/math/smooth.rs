//! Exponential smoothing that gives the same result at any tick rate.

use super::Vec3;
use serde::{Deserialize, Serialize};
use std::f32::consts::LN_2;

/// The share of a gap that closes in `dt`. A half-life of zero closes it at once.
pub(crate) fn decay(half_life: f32, dt: f32) -> f32 {
    if half_life > 0.0 {
        -(-LN_2 * dt / half_life).exp_m1()
    } else {
        1.0
    }
}

/// Goes from 0 to 1 as `share` does, gently at both ends, and no further.
pub(crate) fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A point that trails a moving target by the same distance at any tick length.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Follower {
    target: Vec3,
    /// From the target to the point.
    lag: Vec3,
    /// The last tick's length: a target is seen where that tick's step left it.
    last_dt: Option<f32>,
}

impl Follower {
    pub fn at(target: Vec3) -> Self {
        Self { target, lag: Vec3::zeros(), last_dt: None }
    }

    /// Takes the target's motion at this velocity for none, so that it does not trail behind a whole planet.
    pub fn carried_at(&mut self, velocity: Vec3, dt: f32) {
        if dt > 0.0 {
            self.target += velocity * self.last_dt.unwrap_or(0.0);
        }
    }

    /// Exact for a target that moved in a straight line since the last call.
    #[inline]
    pub fn follow(&mut self, target: Vec3, half_life: f32, max_lag: f32, dt: f32) -> Vec3 {
        if dt > 0.0 {
            let elapsed = self.last_dt.replace(dt).unwrap_or(dt);
            self.lag = if half_life > 0.0 {
                // The lag eases toward the one that it would settle at, if the target kept this velocity.
                // Easing toward the target's new place instead would make the lag depend on the tick's length.
                let steady_lag = (self.target - target) * (half_life / LN_2 / elapsed);
                self.lag.lerp(&steady_lag, decay(half_life, elapsed)).cap_magnitude(max_lag)
            } else {
                Vec3::zeros()
            };
        }
        self.target = target;
        target + self.lag
    }
}
