//! Camera shake: two sine waves about each axis, scaled by a strength that runs down.

use crate::math::Turn;
use serde::{Deserialize, Serialize};

// In radians a second. No two are in a simple ratio, so the tremble never visibly repeats.
const YAW_RATES: [f32; 2] = [47.0, 73.3];
const PITCH_RATES: [f32; 2] = [59.1, 37.7];
const ROLL_RATES: [f32; 2] = [31.9, 67.3];

/// A tremble of the view that dies away. It only turns the camera, so it cannot push it into a wall.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Shake {
    /// From 0 to 1.
    strength: f32,
    /// Since it began, in seconds. Each shake starts the waves at zero, so the view does not jump.
    time: f32,
}

impl Shake {
    pub fn add(&mut self, strength: f32) {
        self.strength = (self.strength + strength.max(0.0)).min(1.0);
    }

    /// A full shake lasts `duration`, and turns the view by up to `angle` radians.
    pub fn advance(&mut self, angle: f32, duration: f32, dt: f32) -> Turn {
        self.strength = (self.strength - dt / duration).max(0.0);
        self.time = if self.strength > 0.0 { self.time + dt } else { 0.0 };
        // Squaring lets it die away softly. Each of the two waves has half of the angle.
        let amplitude = if angle.is_finite() { angle * self.strength.powi(2) / 2.0 } else { 0.0 };
        let wave = |rates: [f32; 2]| amplitude * rates.iter().map(|rate| (rate * self.time).sin()).sum::<f32>();
        Turn { yaw: wave(YAW_RATES), pitch: wave(PITCH_RATES), roll: wave(ROLL_RATES) }
    }
}
