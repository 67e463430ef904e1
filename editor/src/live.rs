//! The editor's side of Play: sending edits to the game, and tidying up after Stop.

use crate::active_scene::{registry, ActiveScene};
use fyrox::{
    core::{log::Log, pool::Handle, uuid::Uuid},
    scene::Scene,
};
use fyrox_tether::internal::live;
use fyroxed_base::{Editor, Mode};
use std::{
    path::PathBuf,
    sync::{
        atomic::{AtomicBool, Ordering},
        Arc,
    },
};

pub(crate) struct LiveTuning {
    /// The file that carries edits to the game.
    path: PathBuf,
    game: Option<RunningGame>,
}

struct RunningGame {
    scene: Handle<Scene>,
    sender: live::Sender,
    /// The editor's two threads that read the game's output spin for ever unless this is cleared.
    is_output_read: Arc<AtomicBool>,
}

impl RunningGame {
    fn is_running(&self, editor: &Editor) -> bool {
        let current_flag = match &editor.mode {
            Mode::Play { active, .. } => Some(active),
            // Build, pressed during Play, sets the game aside and leaves it running.
            _ => editor.running_game_process.as_ref().map(|(_, active)| active),
        };
        // Each run has a flag of its own, which tells this game from a later one.
        current_flag.is_some_and(|flag| Arc::ptr_eq(flag, &self.is_output_read))
    }
}

impl Drop for RunningGame {
    fn drop(&mut self) {
        self.is_output_read.store(false, Ordering::SeqCst);
    }
}

impl LiveTuning {
    pub fn new() -> Self {
        let path = std::env::temp_dir().join(format!("tether-live-{}.json", Uuid::new_v4()));
        // The game inherits it through `cargo run`.
        std::env::set_var(live::VARIABLE, &path);
        Self { path, game: None }
    }

    pub fn handle_mode_change(&mut self, editor: &Editor) {
        if self.game.as_ref().is_some_and(|game| !game.is_running(editor)) {
            self.game = None;
        }
        // A playtest's replay that a failed build has left must not drive the next Play.
        if matches!(editor.mode, Mode::Edit) {
            live::replay_file().map(std::fs::remove_file);
        }
        if self.game.is_none() {
            self.game = self.connect(editor);
        }
    }

    /// `None` unless the editor is in Play.
    fn connect(&self, editor: &Editor) -> Option<RunningGame> {
        let Mode::Play { active, .. } = &editor.mode else { return None };
        let active_scene = ActiveScene::of(editor)?;
        let sender = live::Sender::new(self.path.clone(), &registry(editor), active_scene.graph(editor));
        Some(RunningGame { scene: active_scene.scene, sender, is_output_read: active.clone() })
    }

    pub fn send_edits(&mut self, editor: &Editor) {
        let Some(game) = &mut self.game else { return };
        let Ok(scene) = editor.engine.scenes.try_get(game.scene) else { return };
        if let Err(error) = game.sender.send(&registry(editor), &scene.graph) {
            Log::err(format!(
                "Tether cannot tune the running game: {} cannot be written: {error}.",
                self.path.display()
            ));
        }
    }
}
