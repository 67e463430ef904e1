//! What lists and buttons call a node.

use fyrox::{fxhash::FxHashMap, graph::SceneGraph, scene::graph::Graph};
use fyrox_tether::{internal::self_and_ancestors, scripts::Actor, NodeHandle};

pub(crate) const NONE: &str = "(none)";

/// Short enough for a button.
pub(crate) fn short_name(graph: &Graph, node: NodeHandle) -> String {
    const MOST_LETTERS: usize = 26;

    match graph.try_get_node(node).map(|node| node.name()) {
        Err(_) if node.is_none() => NONE.into(),
        Err(_) => "(deleted)".into(),
        Ok("") => "(unnamed)".into(),
        Ok(name) if name.chars().count() > MOST_LETTERS => name.chars().take(MOST_LETTERS).chain(['…']).collect(),
        Ok(name) => name.into(),
    }
}

/// Each node's name, with its actor or its parent. Copies, which share those too, are numbered.
pub(crate) fn telling_apart(graph: &Graph, nodes: &[NodeHandle], content: NodeHandle) -> Vec<String> {
    let mut counts = FxHashMap::<String, usize>::default();
    let label = |&node: &NodeHandle| {
        let parent = graph[node].parent();
        let home = self_and_ancestors(graph, parent).find(|&it| graph[it].has_script::<Actor>()).unwrap_or(parent);
        let mut label = graph[node].name_owned();
        if home != content && node != content {
            label += &format!(", in {}", short_name(graph, home));
        }
        let count = counts.entry(label.clone()).or_default();
        *count += 1;
        if *count > 1 {
            label += &format!(" ({count})");
        }
        label
    };
    nodes.iter().map(label).collect()
}
