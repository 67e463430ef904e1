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
    /// The scene view's.
    pub camera: NodeHandle,
    pub selected: Option<NodeHandle>,
}

impl ActiveScene {
    pub fn of(editor: &Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let scene = entry.controller.downcast_ref::<GameScene>()?;
        let graph = &editor.engine.scenes.try_get(scene.scene).ok()?.graph;
        Some(Self {
            scene: scene.scene,
            content: scene.scene_content_root,
            camera: scene.camera_controller.camera.transmute(),
            selected: entry
                .selection
                .as_graph()
                .and_then(|it| it.nodes().first().copied())
                .filter(|&it| graph.is_valid_handle(it)),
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

    /// What the tools work on: what the selection belongs to or, with nothing selected, the player.
    pub fn subject(&self, inspector: &SceneInspector, editor: &Editor) -> Option<NodeHandle> {
        let graph = self.graph(editor);
        match self.selected {
            Some(selected) => inspector.owner(graph, selected),
            None => inspector.player_actor(graph),
        }
    }
}

/// The scripts of the game that is being edited, its own included.
pub(crate) fn registry(editor: &Editor) -> Rc<Registry> {
    internal::registry(internal::tether(&editor.engine))
}

pub(crate) fn select(node: NodeHandle) -> ChangeSelectionCommand {
    ChangeSelectionCommand::new(Selection::new(GraphSelection::single_or_empty(node)))
}
