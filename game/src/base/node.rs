//! Node handles, maps of them, and ways to walk the scene graph.

use fyrox::{
    core::pool::Handle,
    fxhash::FxBuildHasher,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use indexmap::IndexMap;

/// A node of a scene.
pub type NodeHandle = Handle<Node>;

/// Something remembered for each of some nodes. Its order is the same in every run, so replays are exact.
pub(crate) type NodeMap<T> = IndexMap<NodeHandle, T, FxBuildHasher>;

/// Some nodes, in an order that is the same in every run.
pub(crate) type NodeSet = NodeMap<()>;

/// The node, if it exists and takes part in the game.
pub(crate) fn enabled_node(graph: &Graph, node: NodeHandle) -> Option<&Node> {
    let node = graph.try_get_node(node).ok()?;
    (node.is_enabled() && node.is_globally_enabled()).then_some(node)
}

/// Whether it or a node over it is disabled. [`enabled_node`] hears of that from a parent only a frame later.
pub(crate) fn is_switched_off(graph: &Graph, node: NodeHandle) -> bool {
    self_and_ancestors(graph, node).any(|node| graph.try_get_node(node).is_ok_and(|node| !node.is_enabled()))
}

/// The script of this type on an enabled node.
pub(crate) fn script_on<T: ScriptTrait>(graph: &Graph, node: NodeHandle) -> Option<&T> {
    enabled_node(graph, node)?.try_get_script()
}

/// The node itself, then its children: where an empty handle field looks for its default.
pub(crate) fn self_and_children(graph: &Graph, node: NodeHandle) -> impl Iterator<Item = NodeHandle> + '_ {
    let children = graph.try_get_node(node).map_or(&[][..], |node| node.children());
    std::iter::once(node).chain(children.iter().copied())
}

/// The node itself, then its ancestors.
pub fn self_and_ancestors(graph: &Graph, node: NodeHandle) -> impl Iterator<Item = NodeHandle> + '_ {
    std::iter::successors(Some(node), |&node| Some(graph.try_get_node(node).ok()?.parent()))
        .take_while(|node| node.is_some())
}

/// Whether `node` is `root`, or anywhere below it.
pub(crate) fn is_on_or_under(graph: &Graph, node: NodeHandle, root: NodeHandle) -> bool {
    self_and_ancestors(graph, node).any(|ancestor| ancestor == root)
}

/// An empty handle field as an `Option`.
pub(crate) fn non_empty(node: NodeHandle) -> Option<NodeHandle> {
    node.is_some().then_some(node)
}
