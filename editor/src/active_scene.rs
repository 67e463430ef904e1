//! How the tools reach the scene that is being edited.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, Scene},
};
use fyrox_tether::{
    internal::{self, Registry, SceneInspector},
    NodeHandle,
};
use fyroxed_base::{
    scene::{commands::ChangeSelectionCommand, GameScene, Selection},
    world::selection::GraphSelection,
    Editor,
};
use std::rc::Rc;

/// The game scene that is open, and what is selected in it.
#[derive(Clone, Copy)]
pub(crate) struct ActiveScene {
    pub scene: Handle<Scene>,
    /// What the designer's nodes are under.
    pub content: NodeHandle,
    /// The camera of the editor's scene view.
    pub camera: NodeHandle,
    pub selected: Option<NodeHandle>,
}

impl ActiveScene {
    pub fn of(editor: &Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let scene = entry.controller.downcast_ref::<GameScene>()?;
        let graph = &editor.engine.scenes.try_get(scene.scene).ok()?.graph;
        let first_selected = entry.selection.as_graph().and_then(|selection| selection.nodes().first().copied());
        Some(Self {
            scene: scene.scene,
            content: scene.scene_content_root,
            camera: scene.camera_controller.camera.transmute(),
            selected: first_selected.filter(|&node| graph.is_valid_handle(node)),
        })
    }

    pub fn graph<'a>(&self, editor: &'a Editor) -> &'a Graph {
        &editor.engine.scenes[self.scene].graph
    }

    pub fn graph_mut<'a>(&self, editor: &'a mut Editor) -> &'a mut Graph {
        &mut editor.engine.scenes[self.scene].graph
    }

    pub fn inspect(&self, editor: &Editor) -> SceneInspector {
        SceneInspector::within(registry(editor), self.graph(editor), self.content)
    }
}

/// The active scene, with what Tether knows of its wiring.
#[derive(Clone, Copy)]
pub(crate) struct InspectedScene<'a> {
    pub active: ActiveScene,
    /// Answers questions about the scene. It has nothing to do with Fyrox's `Inspector`, which is a widget.
    pub scene_inspector: &'a SceneInspector,
}

impl<'a> InspectedScene<'a> {
    pub fn of(editor: &Editor, scene_inspector: Option<&'a SceneInspector>) -> Option<Self> {
        Some(Self { active: ActiveScene::of(editor)?, scene_inspector: scene_inspector? })
    }

    pub fn graph<'e>(&self, editor: &'e Editor) -> &'e Graph {
        self.active.graph(editor)
    }

    /// What the tools work on: what the selection belongs to or, with nothing selected, the player.
    pub fn subject(&self, editor: &Editor) -> Option<NodeHandle> {
        if self.active.selected.is_some() {
            self.selected_subject(editor)
        } else {
            self.scene_inspector.player_actor()
        }
    }

    /// The actor, rig or zone that the selection belongs to.
    pub fn selected_subject(&self, editor: &Editor) -> Option<NodeHandle> {
        self.scene_inspector.owner(self.graph(editor), self.active.selected?)
    }
}

/// The scripts of the game that is being edited, its own included.
pub(crate) fn registry(editor: &Editor) -> Rc<Registry> {
    internal::registry(internal::tether(&editor.engine))
}

/// Every node that is selected.
pub(crate) fn selected_nodes(editor: &Editor) -> Vec<NodeHandle> {
    let selection = editor.scenes.current_scene_entry_ref().selection.as_graph();
    selection.map(|selection| selection.nodes().to_vec()).unwrap_or_default()
}

/// The command that selects this node alone.
pub(crate) fn select(node: NodeHandle) -> ChangeSelectionCommand {
    select_all(vec![node])
}

pub(crate) fn select_all(nodes: Vec<NodeHandle>) -> ChangeSelectionCommand {
    ChangeSelectionCommand::new(Selection::new(GraphSelection::from_list(nodes)))
}
