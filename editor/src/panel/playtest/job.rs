//! A playtest on a thread of its own.

use crate::active_scene::registry;
use fyrox::{core::log::Log, plugin::PluginContainer};
use fyrox_tether::internal::{Playtest, PlaytestError, Progress, Report};
use fyroxed_base::{scene::GameScene, Editor};
use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

/// Dropping it cancels it.
pub(super) struct Job {
    progress: Arc<Progress>,
    /// `None` once its outcome has been taken.
    thread: Option<JoinHandle<Result<Report, PlaytestError>>>,
    was_logging_info: bool,
}

impl Job {
    /// Of the open scene as it now is, saved or not.
    pub fn start(editor: &mut Editor) -> Option<Self> {
        let mut registry = (*registry(editor)).clone();
        // Their code could be unloaded while it runs.
        if editor.engine.plugins().iter().any(|plugin| matches!(plugin, PluginContainer::Dynamic(_))) {
            registry.remove_leased();
        }
        let scene = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
        let playtest = Playtest::new(&registry, scene.make_purified_scene(&mut editor.engine));
        let progress = Arc::new(Progress::default());
        let its_progress = progress.clone();
        // Fyrox logs each body of each copy of the scene, and the editor would make a widget of every line.
        let was_logging_info = Log::is_logging_info();
        Log::set_log_info(false);
        let thread = Some(thread::spawn(move || playtest.run(&its_progress)));
        Some(Self { progress, thread, was_logging_info })
    }

    pub fn progress(&self) -> String {
        self.progress.to_string()
    }

    /// `None` while it runs. An error is a message for the designer.
    pub fn outcome(&mut self) -> Option<Result<Report, String>> {
        const PANICKED: &str = "The playtest has crashed. The editor's terminal says where.";

        let outcome = self.thread.take_if(|thread| thread.is_finished())?.join();
        Some(outcome.map_or(Err(PANICKED.into()), |it| it.map_err(|error| format!("The scene {error}."))))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
        Log::set_log_info(self.was_logging_info);
    }
}
