//! Fyrox finds resources from the working directory, so each command moves into its scene's project.

use super::Failure;
use crate::files::scene_file;
use std::path::{Path, PathBuf};

/// Remembers where the program started, so that the paths that the user gave keep their meaning after a move.
pub struct WorkingDirectory {
    started_in: PathBuf,
}

impl WorkingDirectory {
    pub fn current() -> Result<Self, Failure> {
        let started_in = std::env::current_dir().map_err(|error| {
            Failure::Other(format!("The working directory cannot be used: {error}. Change to the project's folder"))
        })?;
        Ok(Self { started_in })
    }

    /// Returns the scene's path as seen from there.
    pub fn enter_project_of(&self, scene: &Path) -> Result<PathBuf, Failure> {
        // `check` may have moved for an earlier scene, and this one's path is from the start too.
        enter(&self.started_in)?;
        if let Some(project) = scene_file::project_of(scene) {
            enter(&project)?;
        }
        Ok(self.resolve(scene))
    }

    /// A path that the user gave, as it must be written now. Without a move it stays as it is, for messages to quote.
    pub fn resolve(&self, given: &Path) -> PathBuf {
        let has_moved = std::env::current_dir().is_ok_and(|now| now != self.started_in);
        if has_moved {
            self.started_in.join(given)
        } else {
            given.into()
        }
    }
}

fn enter(folder: &Path) -> Result<(), Failure> {
    std::env::set_current_dir(folder)
        .map_err(|error| Failure::Other(format!("{} cannot be entered: {error}", folder.display())))
}
