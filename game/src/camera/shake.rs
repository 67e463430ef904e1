use crate::math::Turn;

/// A tremble of the view that dies away. It only turns the camera, so it cannot push it into a wall.
#[derive(Debug, Default)]
pub(crate) struct Shake {
    /// From 0 to 1.
    strength: f32,
    time: f32,
}

impl Shake {
    /// In radians a second. No two are in a simple ratio, so the tremble never visibly repeats.
    const RATES: [[f32; 2]; 3] = [[47.0, 73.3], [59.1, 37.7], [31.9, 67.3]];

    pub fn add(&mut self, strength: f32) {
        self.strength = (self.strength + strength.max(0.0)).min(1.0);
    }

    /// A full shake lasts `duration`, and turns the view by up to `angle` radians.
    pub fn advance(&mut self, angle: f32, duration: f32, dt: f32) -> Turn {
        self.strength = (self.strength - dt / duration).max(0.0);
        self.time = if self.strength > 0.0 { self.time + dt } else { 0.0 };
        let size = if angle.is_finite() { angle * self.strength.powi(2) / 2.0 } else { 0.0 };
        let [yaw, pitch, roll] =
            Self::RATES.map(|rates| size * rates.iter().map(|rate| (rate * self.time).sin()).sum::<f32>());
        Turn { yaw, pitch, roll }
    }
}
