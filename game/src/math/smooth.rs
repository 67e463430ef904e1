use super::Vec3;
use std::f32::consts::LN_2;

/// The share of a gap that closes in `dt`. A half-life of zero closes it at once.
pub(crate) fn decay(half_life: f32, dt: f32) -> f32 {
    if half_life > 0.0 {
        -(-LN_2 * dt / half_life).exp_m1()
    } else {
        1.0
    }
}

/// A point that trails a moving target by the same distance at any tick length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Follower {
    target: Vec3,
    lag: Vec3,
    /// The last tick's length: a target is seen where that tick's step left it.
    span: Option<f32>,
}

impl Follower {
    pub fn at(target: Vec3) -> Self {
        Self { target, lag: Vec3::zeros(), span: None }
    }

    /// Exact for a target that moved in a straight line since the last call.
    #[inline]
    pub fn follow(&mut self, target: Vec3, half_life: f32, max_lag: f32, dt: f32) -> Vec3 {
        if dt > 0.0 {
            let span = self.span.replace(dt).unwrap_or(dt);
            self.lag = if half_life > 0.0 {
                let steady = (self.target - target) * (half_life / LN_2 / span);
                self.lag.lerp(&steady, decay(half_life, span)).cap_magnitude(max_lag)
            } else {
                Vec3::zeros()
            };
        }
        self.target = target;
        target + self.lag
    }
}
