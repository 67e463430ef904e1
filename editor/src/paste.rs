//! Puts the handles in pasted scripts right.
//!
//! Fyrox copies through a graph of its own. A handle to a node that was not copied is then taken for whichever copied
//! node has the same number there, so a pasted follower follows its own knee. And a handle from one selected tree to
//! another is left on the original. So Tether's scripts are kept as they are copied, and rewired once they are pasted.

use crate::{
    active_scene::{registry, selected_nodes, ActiveScene, InspectedScene},
    edits::ScriptAddress,
    Tool,
};
use fyrox::{
    core::pool::Handle,
    fxhash::FxHashMap,
    graph::{NodeHandleMap, SceneGraph},
    scene::{graph::Graph, Scene},
    script::Script,
};
use fyrox_tether::NodeHandle;
use fyrox_ui::{key::HotKey, menu::MenuItemMessage, message::UiMessage, text::Text, widget::WidgetMessage, UiNode};
use fyroxed_base::{world::selection::GraphSelection, Editor, Message};

// Fyrox sends no message for a copy or a paste, so they are known by their hot keys and by these menu items.
const COPY_ITEMS: [&str; 2] = ["Copy", "Copy Node(s)"];
const PASTE_ITEMS: [&str; 2] = ["Paste", "Paste As Child Node"];

#[derive(Default)]
pub(crate) struct PasteRepair {
    /// Each scene has a clipboard of its own.
    copied: FxHashMap<Handle<Scene>, Copied>,
    /// What was selected as a paste was asked for. Once it is done, the selection is what was pasted.
    selection_before_paste: Option<Vec<NodeHandle>>,
}

struct Copied {
    nodes: Vec<NodeHandle>,
    scripts: Vec<(ScriptAddress, Script)>,
}

impl Tool for PasteRepair {
    fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let keys = &editor.settings.key_bindings;
        if asks_for(&keys.paste, PASTE_ITEMS, message, editor) {
            self.selection_before_paste = Some(selected_nodes(editor));
        } else if asks_for(&keys.copy_selection, COPY_ITEMS, message, editor) {
            let selection = selected_nodes(editor);
            let Some(active_scene) = ActiveScene::of(editor).filter(|_| !selection.is_empty()) else { return };
            let graph = active_scene.graph(editor);
            let nodes = trees_of(selection, graph);
            let registry = registry(editor);
            let addresses = nodes
                .iter()
                .flat_map(|&node| (0..graph[node].script_count()).map(move |index| ScriptAddress { node, index }));
            let known = |address: ScriptAddress| address.get(graph).filter(|it| registry.kind_of(it).is_some());
            let scripts = addresses.filter_map(|address| Some((address, known(address)?.clone()))).collect();
            self.copied.insert(active_scene.scene, Copied { nodes, scripts });
        }
    }

    /// It needs no command, because Undo and Redo take the pasted nodes out and put them back as they are.
    fn sync(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        let Some((before, scene)) = self.selection_before_paste.take().zip(scene) else { return };
        let selection = selected_nodes(editor);
        let Some(copied) = self.copied.get(&scene.active.scene).filter(|_| selection != before) else { return };
        let graph = scene.active.graph_mut(editor);
        let pasted = trees_of(selection, graph);
        if pasted.len() != copied.nodes.len() {
            return;
        }
        let mut handles = NodeHandleMap::default();
        for (&original, &copy) in copied.nodes.iter().zip(&pasted) {
            handles.insert(original, copy);
        }
        for (address, script) in &copied.scripts {
            let mut address = *address;
            handles.map(&mut address.node);
            if let Some(copy) = address.get_mut(graph).filter(|copy| copy.id() == script.id()) {
                *copy = script.clone();
                handles.remap_handles_any(copy, "", &[]);
            }
        }
        editor.message_sender.send(Message::ForceSync);
    }

    fn late_update(&mut self, _: Option<InspectedScene>, _: &mut Editor) {
        // With an empty clipboard, nothing comes of it.
        self.selection_before_paste = None;
    }
}

fn asks_for(hot_key: &HotKey, items: [&str; 2], message: &UiMessage, editor: &Editor) -> bool {
    let ui = editor.engine.user_interfaces.first();
    if let Some(&WidgetMessage::KeyDown(code)) = message.data() {
        return !message.handled() && *hot_key == HotKey::Some { code, modifiers: ui.keyboard_modifiers() };
    }
    let mut is_label = |widget: &UiNode| widget.cast::<Text>().is_some_and(|text| items.contains(&&*text.text()));
    matches!(message.data(), Some(MenuItemMessage::Click)) && ui.find(message.destination(), &mut is_label).is_some()
}

/// Every node that a copy of a selection takes, in the same order for the copy as for the original.
fn trees_of(selection: Vec<NodeHandle>, graph: &Graph) -> Vec<NodeHandle> {
    let roots = GraphSelection::from_list(selection).root_nodes(graph);
    roots.into_iter().flat_map(|root| graph.traverse_handle_iter(root)).collect()
}
