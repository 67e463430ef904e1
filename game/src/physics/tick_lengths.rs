//! How long a step took that is only seen afterward. That is in doubt just after the time scale has changed.

use crate::math::Vec3;
use serde::{Deserialize, Serialize};

/// The lengths of the last three ticks, in seconds, the present one first. Zero for one that was not seen.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct TickLengths([f32; 3]);

impl TickLengths {
    pub fn begin_tick(&mut self, dt: f32) {
        let [last, earlier, _] = self.0.map(|length| if length > 0.0 { length } else { dt });
        self.0 = [dt, last, earlier];
    }

    pub fn last(&self) -> f32 {
        self.0[1]
    }

    /// The time in which a node has moved by `shift` and `turn` since the last tick. That is the last tick for the
    /// physics or a script, but the one before for a clip. So it is the one that fits the motion that was known.
    pub fn time_taken(&self, [shift, turn]: [Vec3; 2], [velocity, spin]: [Vec3; 2]) -> f32 {
        let [_, last, earlier] = self.0;
        if last == earlier {
            return last;
        }
        let misfit = |time: f32| (shift / time - velocity).norm() + (turn / time - spin).norm();
        let was_still = velocity == Vec3::zeros() && spin == Vec3::zeros();
        if was_still || misfit(last) <= misfit(earlier) {
            last
        } else {
            earlier
        }
    }
}
