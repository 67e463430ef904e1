//! What a setting goes back to: its prefab's value or, outside a prefab, its default.

use super::line::Scene;
use crate::edits::ScriptAddress;
use fyrox::{
    core::reflect::{FieldRef, Reflect},
    graph::{NodeHandleMap, SceneGraph},
    scene::{graph::Graph, node::Node},
    script::Script,
};
use fyrox_tether::{
    internal::{fields, self_and_ancestors},
    NodeHandle,
};

pub(super) enum Origin {
    /// The script in the prefab, whose handles are the prefab's own.
    Prefab(Script),
    Defaults(Script),
}

impl Origin {
    pub fn of(address: ScriptAddress, scene: Scene) -> Option<Self> {
        let script = address.get(scene.graph)?;
        let in_prefab = script_in_prefab(&scene.graph[address.node], address.index);
        match in_prefab.filter(|original| original.id() == script.id()) {
            Some(original) => Some(Self::Prefab(original)),
            None => Some(Self::Defaults((scene.registry.kind_of(script)?.create)())),
        }
    }

    pub fn tooltip(&self) -> &'static str {
        match self {
            Self::Prefab(_) => "This overrides its prefab. Revert to the prefab's value.",
            Self::Defaults(_) => "Revert to the default.",
        }
    }

    /// Whether a field has anything to revert.
    pub fn is_left_by(&self, field: &FieldRef) -> bool {
        let value = field.value.field_value_as_reflect();
        match self {
            Self::Prefab(_) => {
                let mut is_override = false;
                value.as_inheritable_variable(&mut |it| is_override = it.is_some_and(|it| it.is_modified()));
                is_override
            }
            Self::Defaults(defaults) => {
                let default = fields::text_of(defaults, field.name);
                // A link or a list of steps is not a setting that has strayed.
                let is_content = fields::get::<NodeHandle>(value).is_some() || default == "[]";
                !is_content && fields::text(value) != default
            }
        }
    }

    /// Puts back one field of the script on `node`.
    pub fn restore(&self, script: &mut Script, name: &str, node: NodeHandle, graph: &Graph) {
        let (Self::Prefab(original) | Self::Defaults(original)) = self;
        let mut original = original.clone();
        if let Self::Prefab(_) = self {
            instance_handles(node, graph).remap_handles_any(&mut original, graph[node].name(), &[]);
        }
        let mut value = None;
        original.field(name, &mut |field| value = field.and_then(copy_of));
        fields::edit(script, name, |field| {
            if let Some(value) = value.take() {
                field.set(value).ok();
            }
            field.as_inheritable_variable_mut(&mut |variable| match (variable, self) {
                (Some(variable), Self::Prefab(_)) => variable.reset_modified_flag(),
                (Some(variable), Self::Defaults(_)) => variable.mark_modified(),
                (None, _) => {}
            });
        });
    }
}

fn copy_of(field: &dyn Reflect) -> Option<Box<dyn Reflect>> {
    let mut inner = None;
    field.as_inheritable_variable(&mut |variable| inner = variable.map(|variable| variable.clone_value_box()));
    inner.or_else(|| field.try_clone_box())
}

fn script_in_prefab(node: &Node, index: usize) -> Option<Script> {
    let prefab = node.resource()?;
    let prefab = prefab.data_ref();
    let graph = &prefab.as_loaded_ref()?.get_scene().graph;
    graph.try_get_node(node.original_handle_in_resource()).ok()?.script(index).cloned()
}

/// From a prefab's nodes to those of the instance of it that `node` is part of.
fn instance_handles(node: NodeHandle, graph: &Graph) -> NodeHandleMap<Node> {
    let prefab = graph[node].resource();
    let is_root = |&it: &NodeHandle| graph[it].is_resource_instance_root() && graph[it].resource() == prefab;
    let root = self_and_ancestors(graph, node).find(is_root).unwrap_or(node);
    let mut handles = NodeHandleMap::default();
    for (handle, part) in graph.traverse_iter(root).filter(|(_, part)| part.resource() == prefab) {
        handles.insert(part.original_handle_in_resource(), handle);
    }
    handles
}
