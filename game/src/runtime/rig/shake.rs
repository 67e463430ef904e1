//! Camera shake, as the rig's own extension: two sine waves about each axis, scaled by a strength that runs down.

use super::CameraRig;
use crate::{
    base::MemoryFormat,
    camera::{CameraExtension, CameraStage, Correction, ExtensionContext},
    math::{Turn, Vec3},
};
use serde::{Deserialize, Serialize};

// In radians a second. No two are in a simple ratio, so the tremble never visibly repeats.
const YAW_RATES: [f32; 2] = [47.0, 73.3];
const PITCH_RATES: [f32; 2] = [59.1, 37.7];
const ROLL_RATES: [f32; 2] = [31.9, 67.3];

/// The shakes that have come since the last tick.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct NewShakes {
    /// Of those that have no source, added up.
    strength: f32,
    sourced: Vec<SourcedShake>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct SourcedShake {
    pub source: Vec3,
    pub strength: f32,
    /// In metres.
    pub radius: f32,
}

/// What one camera feels of them: [`ExtensionContext::shake`] and [`ExtensionContext::nearby_shake`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Shakes {
    pub anywhere: f32,
    pub nearby: f32,
}

impl NewShakes {
    pub fn add(&mut self, strength: f32) {
        self.strength = (self.strength + strength.max(0.0)).min(1.0);
    }

    pub fn add_sourced(&mut self, shake: SourcedShake) {
        self.sourced.push(shake);
    }

    /// A sourced shake is felt as at whichever of these places is nearest to it.
    pub(super) fn take(&mut self, places: [Option<Vec3>; 2]) -> Shakes {
        let felt = |shake: SourcedShake| {
            let distances = places.into_iter().flatten().map(|place| (place - shake.source).norm());
            let falloff = 1.0 - distances.fold(f32::INFINITY, f32::min) / shake.radius;
            shake.strength.min(1.0) * falloff.max(0.0)
        };
        Shakes {
            anywhere: std::mem::take(&mut self.strength),
            nearby: self.sourced.drain(..).map(felt).fold(0.0, f32::max),
        }
    }
}

/// A tremble of the view that dies away.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Shake {
    /// From 0 to 1.
    strength: f32,
    /// Since it began, in seconds. Each shake starts the waves at zero, so the view does not jump.
    time: f32,
}

/// The rig runs this after every other extension.
impl CameraExtension for CameraRig {
    type Memory = Shake;

    fn stage(&self) -> CameraStage {
        CameraStage::Noise
    }

    fn correct(&self, shake: &mut Shake, context: &ExtensionContext) -> Correction {
        let strength = (shake.strength + context.shake).max(context.nearby_shake).min(1.0);
        shake.strength = (strength - context.dt / *self.shake_time).max(0.0);
        shake.time = if shake.strength > 0.0 { shake.time + context.dt } else { 0.0 };
        // Squaring lets it die away softly. Each of the two waves has half of the angle.
        let amplitude = self.shake_angle.to_radians() * shake.strength.powi(2) / 2.0;
        let wave = |rates: [f32; 2]| amplitude * rates.iter().map(|rate| (rate * shake.time).sin()).sum::<f32>();
        Correction::default().turned(Turn { yaw: wave(YAW_RATES), pitch: wave(PITCH_RATES), roll: wave(ROLL_RATES) })
    }

    fn memory_format(&self) -> MemoryFormat<Shake> {
        MemoryFormat::serde()
    }
}
