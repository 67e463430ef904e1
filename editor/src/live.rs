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

pub(crate) struct Link {
    path: PathBuf,
    game: Option<Game>,
}

struct Game {
    scene: Handle<Scene>,
    sender: live::Sender,
    /// The editor's two threads that read the game's output spin for ever unless this is cleared.
    is_read: Arc<AtomicBool>,
}

impl Drop for Game {
    fn drop(&mut self) {
        self.is_read.store(false, Ordering::SeqCst);
    }
}

impl Link {
    pub fn new() -> Self {
        let path = std::env::temp_dir().join(format!("tether-live-{}.json", Uuid::new_v4()));
        // The game inherits it through `cargo run`.
        std::env::set_var(live::VARIABLE, &path);
        Self { path, game: None }
    }

    pub fn follow_mode(&mut self, editor: &Editor) {
        let running = match &editor.mode {
            Mode::Play { active, .. } => Some(active),
            // Build, pressed during Play, sets the game aside and leaves it running.
            _ => editor.running_game_process.as_ref().map(|(_, active)| active),
        };
        self.game.take_if(|game| running.is_none_or(|active| !Arc::ptr_eq(active, &game.is_read)));
        if let (None, Mode::Play { active, .. }, Some(active_scene)) =
            (&self.game, &editor.mode, ActiveScene::of(editor))
        {
            let sender = live::Sender::new(self.path.clone(), &registry(editor), active_scene.graph(editor));
            self.game = Some(Game { scene: active_scene.scene, sender, is_read: active.clone() });
        }
    }

    pub fn send(&mut self, editor: &Editor) {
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
