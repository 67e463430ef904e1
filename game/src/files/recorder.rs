//! Writes the player's intent as an input file that is whole whenever the game is killed.
//!
//! Ticks with the same intent are merged into one step. Each save writes the finished steps, then the
//! step in progress and the closing bracket, and the next save writes over those last two.

use super::InputText;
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
    /// What is not yet in the file for good.
    unsaved: InputText,
    unsaved_seconds: f64,
}

impl Recorder {
    pub fn create(path: &Path) -> Result<Self, FileError> {
        let fault =
            |error| FileError::new(path, format!("cannot be written: {error}. Choose a file in a folder that exists"));
        let file = Some(File::create(path).map_err(fault)?);
        let mut recorder = Self { path: path.into(), file, unsaved: InputText::default(), unsaved_seconds: 0.0 };
        recorder.save().map_err(fault)?;
        Ok(recorder)
    }

    /// Adds one tick. Without a player, it is a tick of doing nothing.
    pub(crate) fn record(&mut self, intent: Option<&Intent>, dt: f32) {
        self.unsaved.record(intent, dt);
        self.unsaved_seconds += f64::from(dt);
        if self.unsaved_seconds >= SAVE_EVERY {
            self.save_or_stop();
        }
    }

    fn save(&mut self) -> io::Result<()> {
        let text = self.unsaved.text();
        let Some(file) = &mut self.file else { return Ok(()) };
        let start = file.stream_position()?;
        let old_end = file.metadata()?.len();
        let new_end = start + text.len() as u64;
        // The padding covers a longer ending from before, so the file is whole after a single write.
        let padding = " ".repeat(old_end.saturating_sub(new_end) as usize);
        file.write_all((text + &padding).as_bytes())?;

        // The next save starts after the finished steps.
        file.seek(SeekFrom::Start(start + self.unsaved.finished.len() as u64))?;
        self.unsaved.finished.clear();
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
