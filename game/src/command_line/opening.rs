//! Opening the files that a command is given, and saying what is wrong with them.

use super::report;
use crate::{
    base::{FileError, Problem},
    files::{
        import,
        scene_file::{self, Loaders, Opened},
        Replay,
    },
};
use fyrox::scene::Scene;
use std::{panic, path::Path};

/// Opening a scene makes an error of any panic in Fyrox, so Rust need not print that as well.
pub fn without_panic_reports<T>(open_scene: impl FnOnce() -> T) -> T {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = open_scene();
    panic::set_hook(usual_hook);
    outcome
}

pub fn warn_of<'a>(problems: impl IntoIterator<Item = &'a Problem>, scene: &Path) {
    for problem in problems {
        report(format_args!("warning: {}: {problem}", scene.display()));
    }
}

/// `given` is the path as the user wrote it.
pub fn open_scene(loaders: &Loaders, path: &Path, given: &Path) -> Result<Scene, FileError> {
    let Opened { scene, problems, .. } = without_panic_reports(|| scene_file::open(loaders, path))?;
    warn_of(problems.iter().chain(&import::problems(&loaders.resources)), given);
    Ok(scene)
}

/// `buttons` are the names that its steps may use.
pub fn open_input(path: &Path, buttons: &[String]) -> Result<Replay, FileError> {
    let replay = Replay::open(path, buttons)?;
    if let Some(warning) = replay.warning() {
        report(format_args!("warning: {warning}"));
    }
    Ok(replay)
}
