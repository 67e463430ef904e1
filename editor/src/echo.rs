//! After an undo, Fyrox's inspector reports the restored value of an inheritable field as a new
//! edit, which destroys Redo. This drops those echoes.

use crate::active_scene::ActiveScene;
use fyrox::{
    core::{
        pool::Handle,
        reflect::{Reflect, ResolvePath},
    },
    graph::SceneGraph,
    scene::graph::Graph,
};
use fyrox_tether::{internal::fields, NodeHandle};
use fyrox_ui::{
    inspector::{InspectorMessage, PropertyAction},
    message::UiMessage,
};
use fyroxed_base::{plugins::inspector::InspectorPlugin, Editor};

pub(crate) fn drop_if_echo(message: &mut UiMessage, editor: &Editor) {
    if is_echo(message, editor) {
        // A plugin cannot remove a message, but the stock inspector ignores one that is not from its own widget.
        message.destination = Handle::NONE;
    }
}

/// Whether this is an edit from the stock inspector that would change none of the selected nodes.
fn is_echo(message: &UiMessage, editor: &Editor) -> bool {
    let Some(stock) = editor.plugins.try_get::<InspectorPlugin>() else { return false };
    let Some(InspectorMessage::PropertyChanged(edit)) = message.data_from(stock.inspector) else { return false };
    let PropertyAction::Modify { value } = PropertyAction::from_field_action(&edit.action) else { return false };
    let Some(active_scene) = ActiveScene::of(editor) else { return false };
    let Some(selection) = editor.scenes.current_scene_entry_ref().selection.as_graph() else { return false };

    let path = edit.path();
    selection.nodes().iter().all(|&node| has_value(active_scene.graph(editor), node, &path, &*value))
}

fn has_value(graph: &Graph, node: NodeHandle, path: &str, value: &dyn Reflect) -> bool {
    let Ok(node) = graph.try_get_node(node) else { return false };
    let mut is_same = false;
    node.resolve_path(path, &mut |current| {
        is_same = current.is_ok_and(|current| fields::text(current) == fields::text(value));
    });
    is_same
}
