//! After an undo, Fyrox's inspector reports the restored value of an inheritable field as a new
//! edit, which destroys Redo.

use crate::{active_scene::ActiveScene, edits::value_text};
use fyrox::core::{pool::Handle, reflect::ResolvePath};
use fyrox_ui::{
    inspector::{InspectorMessage, PropertyAction},
    message::UiMessage,
};
use fyroxed_base::{plugins::inspector::InspectorPlugin, Editor};

/// Turns away an edit from the stock inspector that would change nothing.
pub(crate) fn silence(message: &mut UiMessage, editor: &Editor) -> Option<()> {
    let inspector = editor.plugins.try_get::<InspectorPlugin>()?.inspector;
    let Some(InspectorMessage::PropertyChanged(edit)) = message.data_from(inspector) else { return None };
    let PropertyAction::Modify { value } = PropertyAction::from_field_action(&edit.action) else { return None };
    let (active_scene, path) = (ActiveScene::of(editor)?, edit.path());
    let selection = editor.scenes.current_scene_entry_ref().selection.as_graph()?;
    let has_value = |&node: &fyrox_tether::NodeHandle| {
        let mut is_same = false;
        if let Ok(node) = fyrox::graph::SceneGraph::try_get_node(active_scene.graph(editor), node) {
            node.resolve_path(&path, &mut |now| is_same = now.is_ok_and(|now| value_text(now) == value_text(&*value)));
        }
        is_same
    };
    selection.nodes().iter().all(has_value).then(|| message.destination = Handle::NONE)
}
