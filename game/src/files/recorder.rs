//! Writes the player's intent as an input file that is whole whenever the game is killed.

use super::replay::{rate, Step, ENDING, OPENING};
use crate::{
    base::{FileError, Intent},
    math::Vec2,
};
use fyrox::core::log::Log;
use std::{
    fs::File,
    io::{self, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

const SAVE_EVERY: f64 = 0.25;

pub struct Recorder {
    path: PathBuf,
    /// `None` once a write has failed.
    file: Option<File>,
    /// Finished steps that are not yet in the file.
    unsaved: String,
    unsaved_seconds: f64,
    /// The step in progress, and its number of ticks.
    open: Option<(Step, u32)>,
    rate: f64,
}

impl Recorder {
    pub fn create(path: &Path) -> Result<Self, FileError> {
        let fault =
            |error| FileError::new(path, format!("cannot be written: {error}. Choose a file in a folder that exists"));
        let file = Some(File::create(path).map_err(fault)?);
        let mut recorder =
            Self { path: path.into(), file, unsaved: OPENING.into(), unsaved_seconds: 0.0, open: None, rate: 60.0 };
        recorder.save().map_err(fault)?;
        Ok(recorder)
    }

    pub(crate) fn record(&mut self, intent: Option<&Intent>, dt: f32) {
        self.rate = rate(dt);
        let step = intent.map(step_of).unwrap_or_default();
        let is_lasting = step.press.is_empty() && step.look_delta == (0.0, 0.0) && step.zoom_delta == 0.0;
        match &mut self.open {
            Some((open, ticks)) if is_lasting && *open == step => *ticks += 1,
            _ => {
                self.close_step();
                self.open = Some((step, 1));
            }
        }
        self.unsaved_seconds += f64::from(dt);
        if self.unsaved_seconds >= SAVE_EVERY {
            self.save_or_stop();
        }
    }

    fn line(&self) -> String {
        let step =
            self.open.as_ref().map(|(step, ticks)| Step { seconds: f64::from(*ticks) / self.rate, ..step.clone() });
        step.map(|step| step.line()).unwrap_or_default()
    }

    fn close_step(&mut self) {
        self.unsaved += &self.line();
        self.open = None;
    }

    /// Writes the step in progress and the closing bracket too, then steps back over them.
    fn save(&mut self) -> io::Result<()> {
        // The padding covers a longer ending from before, so the file is whole after a single write.
        let ending = format!("{}{ENDING}", self.line());
        let Some(file) = &mut self.file else { return Ok(()) };
        let (start, old_end) = (file.stream_position()?, file.metadata()?.len());
        let text = format!("{}{ending}", self.unsaved);
        let padding = " ".repeat(old_end.saturating_sub(start + text.len() as u64) as usize);
        file.write_all((text + &padding).as_bytes())?;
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

fn step_of(intent: &Intent) -> Step {
    let pair = |value: Vec2| (value.x, value.y);
    let named = || intent.named.iter();
    Step {
        seconds: 0.0,
        movement: pair(intent.movement),
        look: pair(intent.look),
        roll: intent.roll,
        lift: intent.lift,
        zoom: intent.zoom,
        look_delta: pair(intent.look_delta),
        zoom_delta: intent.zoom_delta,
        hold: named().filter(|it| it.held).map(|it| it.name.clone()).collect(),
        press: named().filter(|it| it.pressed).map(|it| it.name.clone()).collect(),
        axes: named().filter(|it| it.value != Vec2::zeros()).map(|it| (it.name.clone(), pair(it.value))).collect(),
    }
}
