//! How a change of camera is spread over time.

use super::choice;
use crate::math::smoothstep;
use serde::{Deserialize, Serialize};

choice! {
    /// How a change of camera starts and ends.
    #[derive(Copy, Serialize, Deserialize)]
    pub enum Easing("5e1f935d-1288-44bb-8d38-c03cfeb70cb5") {
        /// Gently at both ends.
        #[default]
        Smooth,
        /// At one speed.
        Linear,
        /// Gently at the start.
        In,
        /// Gently at the end.
        Out,
    }
}

/// How long a change takes, and how it starts and ends.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blend {
    time: f32,
    easing: Easing,
}

impl Blend {
    /// No blend at all.
    pub const CUT: Self = Self { time: 0.0, easing: Easing::Linear };

    pub fn new(time: f32, easing: Easing) -> Self {
        Self { time: if time.is_finite() { time } else { 0.0 }, easing }
    }

    /// How much of the new camera shows, from 0 to 1.
    pub fn weight(&self, elapsed: f32) -> f32 {
        let t = if elapsed >= self.time { 1.0 } else { elapsed / self.time };
        match self.easing {
            Easing::Smooth => smoothstep(t),
            Easing::Linear => t,
            Easing::In => t * t,
            Easing::Out => t * (2.0 - t),
        }
    }
}
