use super::{CameraExtension, CameraStage, Correction, ExtensionContext};
use crate::{
    base::{script, MemoryFormat},
    math::Turn,
};
use std::f64::consts::TAU;

// Three waves about each axis, as factors on `frequency`. No two are in a simple ratio, so the drift never repeats.
const YAW_RATES: [f64; 3] = [0.53, 1.07, 2.71];
const PITCH_RATES: [f64; 3] = [0.71, 1.39, 3.13];
const ROLL_RATES: [f64; 3] = [0.43, 0.97, 2.29];
/// Each wave's share of the angle. A hand drifts far and slowly, and trembles little and fast.
const SHARES: [f64; 3] = [0.55, 0.33, 0.12];

script! {
    /// A hand-held drift of the view. Put it under a camera mode, or under the rig for all of them.
    pub struct Noise("e19c7b42-5d80-4a3e-86f1-a24b0c9e73d5") {
        /// The furthest that the view drifts sideways, and up or down, in degrees.
        #[reflect(min_value = 0.0, max_value = 30.0, step = 0.1, tag = "unit: °")]
        angle: f32 = 0.8,
        /// The furthest that it rolls, in degrees.
        #[reflect(min_value = 0.0, max_value = 30.0, step = 0.1, tag = "unit: °")]
        roll: f32 = 0.4,
        /// About how many times a second it sways. More is a nervous hand, and much more is a rumble.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05, tag = "unit: Hz")]
        frequency: f32 = 0.4,
    }
}

impl CameraExtension for Noise {
    /// The sways so far. Counting these, and not the time, lets `frequency` change without a jump.
    type Memory = f64;

    fn stage(&self) -> CameraStage {
        CameraStage::Noise
    }

    fn correct(&self, sways: &mut f64, context: &ExtensionContext) -> Correction {
        *sways += f64::from(*self.frequency * context.dt);
        let drift = |degrees: f32, rates: [f64; 3]| {
            let wave: f64 = rates.iter().zip(SHARES).map(|(rate, share)| share * (TAU * rate * *sways).sin()).sum();
            degrees.to_radians() * wave as f32
        };
        Correction::default().turned(Turn {
            yaw: drift(*self.angle, YAW_RATES),
            pitch: drift(*self.angle, PITCH_RATES),
            roll: drift(*self.roll, ROLL_RATES),
        })
    }

    fn memory_format(&self) -> MemoryFormat<f64> {
        MemoryFormat::serde()
    }
}
