//! Making the text of an input file, a tick at a time.

use super::step::{tick_rate, Step, ENDING, OPENING};
use crate::base::Intent;

pub(crate) struct InputText {
    /// Up to the step in progress.
    pub(super) finished: String,
    open_step: Option<OpenStep>,
}

/// The step in progress.
struct OpenStep {
    step: Step,
    ticks: u32,
    /// Ticks a second, as of the latest tick.
    tick_rate: f64,
}

impl Default for InputText {
    fn default() -> Self {
        Self { finished: OPENING.into(), open_step: None }
    }
}

impl InputText {
    /// Adds one tick. Without a player, it is a tick of doing nothing.
    pub fn record(&mut self, intent: Option<&Intent>, dt: f32) {
        let tick_rate = tick_rate(dt);
        if let Some(open) = &mut self.open_step {
            open.tick_rate = tick_rate;
        }

        let step = intent.map(Step::of).unwrap_or_default();
        match &mut self.open_step {
            // A tap or mouse motion is replayed once for each step, so ticks that have one are never merged.
            Some(open) if !step.has_one_offs() && open.step == step => open.ticks += 1,
            _ => {
                self.finished += &self.open_line();
                self.open_step = Some(OpenStep { step, ticks: 1, tick_rate });
            }
        }
    }

    /// With the ending that makes it whole.
    pub fn text(&self) -> String {
        format!("{}{}{ENDING}", self.finished, self.open_line())
    }

    fn open_line(&self) -> String {
        let line =
            |open: &OpenStep| Step { seconds: f64::from(open.ticks) / open.tick_rate, ..open.step.clone() }.line();
        self.open_step.as_ref().map(line).unwrap_or_default()
    }
}
