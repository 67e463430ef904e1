//! Undoable changes. They work in Play too, which is what makes tuning live.

use fyrox::{
    core::reflect::Reflect,
    graph::SceneGraph,
    scene::graph::{Graph, SubGraph},
    script::Script,
};
use fyrox_tether::NodeHandle;
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};

/// Swaps one of a node's scripts for a changed copy.
#[derive(Debug)]
pub(crate) struct EditScript {
    node: NodeHandle,
    index: usize,
    other: Script,
    field: String,
}

impl EditScript {
    /// `None` if `change` leaves the field as it is.
    pub fn new(
        graph: &Graph,
        (node, index): (NodeHandle, usize),
        field: &str,
        change: impl FnOnce(&mut Script),
    ) -> Option<Self> {
        let script = graph.try_get_node(node).ok()?.script(index)?;
        let mut other = script.clone();
        change(&mut other);
        let shown = |script: &Script| {
            let mut text = String::new();
            script.field(field, &mut |it| text = it.map(value_text).unwrap_or_default());
            text
        };
        (shown(&other) != shown(script)).then(|| Self { node, index, other, field: field.into() })
    }

    /// Points the handle field of this name, on whichever of a node's scripts has it, at `value`.
    pub fn pointing(graph: &Graph, node: NodeHandle, field: &str, value: NodeHandle) -> Option<Self> {
        (0..graph[node].script_count()).find_map(|index| {
            Self::new(graph, (node, index), field, |script| {
                script.field_mut(field, &mut |it| {
                    it.into_iter().for_each(|it| fyrox_tether::internal::fields::put(it, value))
                });
            })
        })
    }
}

/// A value without the flags that an inheritable variable keeps beside it.
pub(crate) fn value_text(value: &dyn Reflect) -> String {
    let mut text = None;
    value.as_inheritable_variable(&mut |it| text = it.map(|it| format!("{:?}", it.inner_value_ref())));
    text.unwrap_or_else(|| format!("{value:?}"))
}

impl CommandTrait for EditScript {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("Set {}", self.field)
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Some(script) = graph.try_get_node_mut(self.node).ok().and_then(|node| node.script_mut(self.index)) {
            std::mem::swap(script, &mut self.other);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// Disables a node that is enabled.
#[derive(Debug)]
pub(crate) struct Disable(pub NodeHandle);

impl Disable {
    fn set_enabled(&self, is_enabled: bool, context: &mut dyn CommandContext) {
        if let Ok(node) = context.get_mut::<GameSceneContext>().scene.graph.try_get_node_mut(self.0) {
            node.set_enabled(is_enabled);
        }
    }
}

impl CommandTrait for Disable {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Disable".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.set_enabled(false, context);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.set_enabled(true, context);
    }
}

/// Adds nodes that were built in the scene and then taken out of it.
#[derive(Debug)]
pub(crate) struct AddNodes {
    root: NodeHandle,
    parent: NodeHandle,
    waiting: Option<SubGraph>,
}

impl AddNodes {
    pub fn take(graph: &mut Graph, root: NodeHandle) -> Self {
        Self { root, parent: graph[root].parent(), waiting: Some(graph.take_reserve_sub_graph(root)) }
    }
}

impl CommandTrait for AddNodes {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Add Nodes".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Some(nodes) = self.waiting.take() {
            graph.put_sub_graph_back(nodes);
            graph.link_nodes(self.root, self.parent);
            graph.update_hierarchical_data_for_descendants(self.root);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.waiting = Some(context.get_mut::<GameSceneContext>().scene.graph.take_reserve_sub_graph(self.root));
    }

    fn finalize(&mut self, context: &mut dyn CommandContext) {
        if let Some(nodes) = self.waiting.take() {
            context.get_mut::<GameSceneContext>().scene.graph.forget_sub_graph(nodes);
        }
    }
}
