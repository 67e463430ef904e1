//! Tether's tools for the Fyrox editor: Create entries, readable settings, gizmos with handles, a
//! camera preview, live tuning, a list of problems and playtests.
//!
//! ```no_run
//! # let mut editor = fyroxed_base::Editor::new(None);
//! fyrox_tether_editor::install(&mut editor, fyrox_tether::Tether::new());
//! ```

// To add a tool, give it a file, implement `Tool` for it, and add its line to `build_tools`.
// It reads the scene through `InspectedScene`, and changes it through a command in `edits.rs`, so that Undo works.

#![warn(missing_docs)]

mod active_scene;
mod chooser;
mod create;
mod echo;
mod edits;
mod form;
mod inspector;
mod live;
mod node_names;
mod panel;
mod paste;
mod preview;
mod script_box;
mod viewport;
mod widgets;

use active_scene::{ActiveScene, InspectedScene};
use fyrox::engine::ApplicationLoopController;
use fyrox_tether::{internal::SceneInspector, Tether};
use fyrox_ui::message::UiMessage;
use fyroxed_base::{plugin::EditorPlugin, Editor, Message};
use live::LiveTuning;

/// Adds the game plugin and its tools to an editor. Pass the same `Tether` as the game's, with its own modes and brains.
pub fn install(editor: &mut Editor, tether: Tether) {
    editor.add_game_plugin(tether);
    let plugin = ToolsPlugin { tools: Vec::new(), live_tuning: LiveTuning::new(), scene_inspector: None };
    // First in line, to drop the stock inspector's echoes before they become commands.
    editor.plugins.0.insert(0, Some(Box::new(plugin)));
}

/// Something that Tether adds to the editor's interface. `scene` is `None` while no game scene is open.
trait Tool {
    /// Called when the scene or the selection has changed.
    fn sync(&mut self, _scene: Option<InspectedScene>, _editor: &mut Editor) {}

    /// Called in every frame, with the scene as it will be rendered, and before the interface is drawn.
    fn update(&mut self, _scene: Option<InspectedScene>, _editor: &mut Editor) {}

    /// Called in every frame, after its edits have been made.
    fn late_update(&mut self, _scene: Option<InspectedScene>, _editor: &mut Editor) {}

    /// Whether it needs more frames. An editor that is left alone has none.
    fn is_busy(&self) -> bool {
        false
    }

    /// Called before a command, a save or a change of scene. What is being dragged is not yet an undo step, so it is
    /// put back.
    fn cancel_drag(&mut self, _editor: &mut Editor) {}

    fn handle_message(&mut self, _message: &Message) {}

    /// Called with every message of the editor's interface, so a tool must pick out those of its own widgets.
    fn handle_ui_message(&mut self, _message: &UiMessage, _editor: &mut Editor) {}
}

/// Every tool, in the order that they are called.
fn build_tools(editor: &mut Editor) -> Vec<Box<dyn Tool>> {
    vec![
        Box::new(create::CreateMenu::new(editor)),
        Box::new(paste::PasteRepair::default()),
        Box::new(viewport::Viewport::new(editor)),
        Box::new(inspector::InspectorHead::new(editor)),
        Box::new(script_box::ScriptBox::new(editor)),
        // It holds the preview, the problems, the playtest and the settings.
        Box::new(panel::Panel::new(editor)),
    ]
}

/// Passes the editor's calls on to the tools.
struct ToolsPlugin {
    /// Empty until the editor starts.
    tools: Vec<Box<dyn Tool>>,
    live_tuning: LiveTuning,
    /// Of the open scene, as it was at its last change.
    scene_inspector: Option<SceneInspector>,
}

impl ToolsPlugin {
    fn inspect_scene(&mut self, editor: &Editor) {
        self.scene_inspector = ActiveScene::of(editor).map(|active_scene| active_scene.inspect(editor));
    }
}

impl EditorPlugin for ToolsPlugin {
    fn on_start(&mut self, editor: &mut Editor) {
        self.tools = build_tools(editor);
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.inspect_scene(editor);
        let scene = InspectedScene::of(editor, self.scene_inspector.as_ref());
        for tool in &mut self.tools {
            tool.sync(scene, editor);
        }
        self.live_tuning.send_edits(editor);
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        self.live_tuning.handle_mode_change(editor);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        echo::drop_if_echo(message, editor);
        for tool in &mut self.tools {
            tool.handle_ui_message(message, editor);
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        // The move tool changes a rail's points without a command until it is let go.
        let is_dragging = editor.scenes.current_scene_entry_ref().click_mouse_pos.is_some();
        if is_dragging {
            self.inspect_scene(editor);
        }
        let scene = InspectedScene::of(editor, self.scene_inspector.as_ref());
        for tool in &mut self.tools {
            tool.update(scene, editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let scene = InspectedScene::of(editor, self.scene_inspector.as_ref());
        for tool in &mut self.tools {
            tool.late_update(scene, editor);
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        for tool in &mut self.tools {
            if interrupts_drag(message) {
                tool.cancel_drag(editor);
            }
            tool.handle_message(message);
        }
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.tools.iter().any(|tool| tool.is_busy())
    }
}

/// A hot key can send any of these while the mouse's button is held.
fn interrupts_drag(message: &Message) -> bool {
    matches!(
        message,
        Message::DoCommand(_)
            | Message::UndoCurrentSceneCommand
            | Message::RedoCurrentSceneCommand
            | Message::SaveScene { .. }
            | Message::SaveAllScenes
            | Message::SwitchToBuildMode { .. }
            | Message::NewScene
            | Message::NewUiScene
            | Message::AddScene { .. }
            | Message::AddUiScene { .. }
            | Message::SetCurrentScene(_)
            | Message::CloseScene(_)
    )
}
