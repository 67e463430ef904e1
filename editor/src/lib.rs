//! Tether's tools for the Fyrox editor: Create entries, a settings panel, gizmos with handles, a
//! camera preview, live tuning and a list of problems.
//!
//! ```no_run
//! # let mut editor = fyroxed_base::Editor::new(None);
//! fyrox_tether_editor::install(&mut editor, fyrox_tether::Tether::new());
//! ```

#![warn(missing_docs)]

mod active_scene;
mod create;
mod echo;
mod edits;
mod live;
mod panel;
mod preview;
mod problems;
mod settings;
mod viewport;
mod widgets;

use active_scene::ActiveScene;
use fyrox::engine::ApplicationLoopController;
use fyrox_tether::{internal::SceneInspector, Tether};
use fyrox_ui::message::UiMessage;
use fyroxed_base::{plugin::EditorPlugin, Editor};

/// Adds the game plugin and its tools to an editor. Pass the same `Tether` as the game's, with its own modes and brains.
pub fn install(editor: &mut Editor, tether: Tether) {
    editor.add_game_plugin(tether);
    // First in line, to drop the stock inspector's echoes before they become commands.
    editor.plugins.0.insert(0, Some(Box::new(Tools { link: live::Link::new(), parts: None, inspector: None })));
}

struct Tools {
    link: live::Link,
    parts: Option<Parts>,
    /// Of the open scene, since its last change.
    inspector: Option<SceneInspector>,
}

struct Parts {
    menu: create::Menu,
    panel: panel::Panel,
    viewport: viewport::Viewport,
}

impl Tools {
    fn resurvey(&mut self, editor: &Editor) {
        self.inspector = ActiveScene::of(editor).map(|active_scene| active_scene.inspect(editor));
    }
}

impl EditorPlugin for Tools {
    fn on_start(&mut self, editor: &mut Editor) {
        let (menu, panel) = (create::Menu::new(editor), panel::Panel::new(editor));
        self.parts = Some(Parts { menu, panel, viewport: viewport::Viewport::new(editor) });
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.resurvey(editor);
        if let Some(parts) = &mut self.parts {
            parts.panel.sync(self.inspector.as_ref(), editor);
        }
        self.link.send(editor);
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        self.link.follow_mode(editor);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        echo::silence(message, editor);
        if let Some(parts) = &mut self.parts {
            parts.menu.hear(message, editor);
            parts.panel.hear(message, editor);
            parts.viewport.hear(message, editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        // The move tool changes a rail's points without a command until it is let go.
        if editor.scenes.current_scene_entry_ref().click_mouse_pos.is_some() {
            self.resurvey(editor);
        }
        if let Some(parts) = &mut self.parts {
            parts.viewport.draw(self.inspector.as_ref(), editor);
            parts.panel.preview.update(self.inspector.as_ref(), editor);
        }
    }
}
