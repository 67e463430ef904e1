//! Scripts that a scene has lost in loading.
//!
//! Fyrox drops a script that fails to load without an error, and the next save makes the loss final.
//! So the type ids of each node's scripts are read from the file, and looked for on the loaded node.

use super::validate::SavedScript;
use crate::base::{Problem, Severity};
use fyrox::{graph::SceneGraph, scene::graph::Graph};

/// One problem for each node that lacks a script which its file gives it.
pub(super) fn find(saved: &[SavedScript], graph: &Graph) -> Vec<Problem> {
    let mut problems = Vec::new();
    for &SavedScript { node: handle, type_id } in saved {
        let Ok(node) = graph.try_get_node(handle) else { continue };
        if node.scripts().all(|script| script.id() != type_id) {
            let message = format!(
                "has a script ({type_id}) that failed to load, and saving would drop it. \
                 Add the plugin that defines it, or give that script #[visit(optional)]."
            );
            problems.push(Problem { node: handle, name: node.name_owned(), message, severity: Severity::Error });
        }
    }
    // The scripts after the first that fails go with it.
    problems.dedup_by_key(|problem| problem.node);
    problems
}
