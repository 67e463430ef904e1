//! Writes the player's intent as an input file that is whole whenever the game is killed.
//!
//! Ticks with the same intent are merged into one step. Each save writes the finished steps, then the
//! step in progress and the closing bracket, and the next save writes over those last two.

use super::step::{tick_rate, Step, ENDING, OPENING};
use crate::base::{FileError, Intent};
use fyrox::core::log::Log;
use std::{
    fs::File,
    io::{self, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

/// In seconds. It is the most that a killed game loses.
const SAVE_EVERY: f64 = 0.25;

pub struct Recorder {
    path: PathBuf,
    /// `None` once a write has failed.
    file: Option<File>,
    /// Finished steps that are not yet in the file.
    unsaved: String,
    unsaved_seconds: f64,
    open_step: Option<OpenStep>,
}

/// The step in progress.
struct OpenStep {
    step: Step,
    ticks: u32,
    /// Ticks a second, as of the latest tick.
    tick_rate: f64,
}

impl OpenStep {
    fn line(&self) -> String {
        Step { seconds: f64::from(self.ticks) / self.tick_rate, ..self.step.clone() }.line()
    }
}

impl Recorder {
    pub fn create(path: &Path) -> Result<Self, FileError> {
        let fault =
            |error| FileError::new(path, format!("cannot be written: {error}. Choose a file in a folder that exists"));
        let file = Some(File::create(path).map_err(fault)?);
        let mut recorder =
            Self { path: path.into(), file, unsaved: OPENING.into(), unsaved_seconds: 0.0, open_step: None };
        recorder.save().map_err(fault)?;
        Ok(recorder)
    }

    /// Adds one tick. Without a player, it is a tick of doing nothing.
    pub(crate) fn record(&mut self, intent: Option<&Intent>, dt: f32) {
        let tick_rate = tick_rate(dt);
        if let Some(open) = &mut self.open_step {
            open.tick_rate = tick_rate;
        }

        let step = intent.map(Step::of).unwrap_or_default();
        match &mut self.open_step {
            // A tap or mouse motion is replayed once for each step, so ticks that have one are never merged.
            Some(open) if !step.has_one_offs() && open.step == step => open.ticks += 1,
            _ => {
                self.unsaved += &self.open_line();
                self.open_step = Some(OpenStep { step, ticks: 1, tick_rate });
            }
        }

        self.unsaved_seconds += f64::from(dt);
        if self.unsaved_seconds >= SAVE_EVERY {
            self.save_or_stop();
        }
    }

    fn open_line(&self) -> String {
        self.open_step.as_ref().map(OpenStep::line).unwrap_or_default()
    }

    fn save(&mut self) -> io::Result<()> {
        let text = format!("{}{}{ENDING}", self.unsaved, self.open_line());
        let Some(file) = &mut self.file else { return Ok(()) };
        let start = file.stream_position()?;
        let old_end = file.metadata()?.len();
        let new_end = start + text.len() as u64;
        // The padding covers a longer ending from before, so the file is whole after a single write.
        let padding = " ".repeat(old_end.saturating_sub(new_end) as usize);
        file.write_all((text + &padding).as_bytes())?;

        // The next save starts after the finished steps.
        file.seek(SeekFrom::Start(start + self.unsaved.len() as u64))?;
        self.unsaved.clear();
        self.unsaved_seconds = 0.0;
        Ok(())
    }

    fn save_or_stop(&mut self) {
        if let Err(error) = self.save() {
            Log::err(format!("Recording to {} has stopped: {error}", self.path.display()));
            self.file = None;
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.save_or_stop();
    }
}
