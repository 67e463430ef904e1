//! What the list of a choice offers.

use super::{
    bindings::BindingSlot,
    change::{Change, Edit},
    line::Scene,
    sentences,
};
use crate::{chooser::Choice, node_names};
use fyrox::{graph::SceneGraph, scene::node::Node};
use fyrox_tether::{
    internal::{ChoiceKind, PointsAt, Registry, Role, ScriptKind},
    NodeHandle,
};

#[derive(Clone)]
pub(super) enum Options {
    Variants(ChoiceKind),
    /// Those that a handle may point at.
    Nodes(Option<PointsAt>),
    Effects(Item),
    Steps(Item),
    Binding(BindingSlot),
}

/// What a choice does with an item of a list.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Replace,
    Append,
}

impl Options {
    /// For the cell at `path` in a script on `owner`. `content` is what the designer's nodes are under.
    pub fn choices(&self, path: &str, owner: NodeHandle, content: NodeHandle, scene: Scene) -> Vec<Choice<Edit>> {
        let changes = match self {
            Self::Variants(choice) => {
                choice.variants.iter().map(|&name| Choice::new("", name, Change::SetVariant(name))).collect()
            }
            Self::Nodes(points_at) => node_choices(points_at.as_ref(), owner, content, scene),
            Self::Effects(item) => sentences::effect_choices(*item),
            Self::Steps(item) => sentences::step_choices(*item),
            Self::Binding(slot) => return slot.choices(),
        };
        changes.into_iter().map(|it| Choice::new(it.section, it.label, Edit::new(path, it.value))).collect()
    }
}

fn node_choices(
    points_at: Option<&PointsAt>,
    owner: NodeHandle,
    content: NodeHandle,
    scene: Scene,
) -> Vec<Choice<Change>> {
    let Scene { graph, registry } = scene;
    // The top of the scene comes before the bones and meshes that are deep in it.
    let mut nodes = graph[content].children().to_vec();
    let mut visited = 0;
    while let Some(&node) = nodes.get(visited) {
        nodes.extend(graph[node].children());
        visited += 1;
    }
    nodes.retain(|&node| suits(&graph[node], points_at, registry));
    let is_own = |node: &NodeHandle| graph.try_get_node(*node).is_ok_and(|node| node.parent() == owner);
    nodes.sort_by_key(|node| !is_own(node));

    let none = Choice::new("", node_names::NONE, Change::set(NodeHandle::NONE));
    let labels = node_names::telling_apart(graph, &nodes, content);
    let others = labels.into_iter().zip(nodes).map(|(label, node)| Choice::new("", label, Change::set(node)));
    [none].into_iter().chain(others).collect()
}

fn suits(node: &Node, points_at: Option<&PointsAt>, registry: &Registry) -> bool {
    let has =
        |is_wanted: &dyn Fn(&ScriptKind) -> bool| node.scripts().filter_map(|it| registry.kind_of(it)).any(is_wanted);
    match points_at {
        None | Some(PointsAt::Node) => true,
        Some(PointsAt::Movement) => has(&|kind| kind.role() == Role::Movement),
        Some(PointsAt::Camera) => has(&|kind| kind.role() == Role::Camera),
        Some(PointsAt::Brain) => has(&|kind| kind.role() == Role::Brain),
        Some(PointsAt::Script(name)) => has(&|kind| kind.name == name),
    }
}
