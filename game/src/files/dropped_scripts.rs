//! Scripts that a scene has lost in loading.
//!
//! Fyrox drops a script that fails to load without an error, and the next save makes the loss final.
//! So the type ids of each node's scripts are read from the file, and looked for on the loaded node.

use crate::base::{NodeHandle, Problem, Severity};
use fyrox::{
    core::{uuid::Uuid, visitor::prelude::*},
    graph::SceneGraph,
    scene::graph::Graph,
};

/// One problem for each node that lacks a script which `file` gives it.
pub(super) fn find(file: &mut Visitor, graph: &Graph) -> Vec<Problem> {
    let mut problems = Vec::new();
    in_region(file, &["Scene", "Graph", "Pool", "Records"], &mut |records| {
        for (handle, node) in graph.pair_iter() {
            let saved = saved_script_ids(records, handle);
            let Some(id) = saved.iter().find(|&&id| node.scripts().all(|script| script.id() != id)) else { continue };
            let message = format!(
                "has a script ({id}) that failed to load, and saving would drop it. \
                 Add the plugin that defines it, or give that script #[visit(optional)]."
            );
            problems.push(Problem { node: handle, name: node.name_owned(), message, severity: Severity::Error });
        }
    });
    problems
}

fn saved_script_ids(records: &mut Visitor, node: NodeHandle) -> Vec<Uuid> {
    let mut ids = Vec::new();
    let record = format!("Item{}", node.index());
    in_region(records, &[&record, "Payload", "Data", "NodeData"], &mut |data| collect_script_ids(data, &mut ids));
    ids
}

fn collect_script_ids(node: &mut Visitor, ids: &mut Vec<Uuid>) {
    // Each kind of node keeps its base under a name of its own.
    for holder in ["Base", "Common", "BaseLight"] {
        in_region(node, &[holder], &mut |base| collect_script_ids(base, ids));
    }
    in_region(node, &["Scripts"], &mut |scripts| {
        for index in 0.. {
            let item = format!("Item{index}");
            if !scripts.has_region(&item) {
                break;
            }
            in_region(scripts, &[&item], &mut |script| ids.extend(type_id(script)));
        }
    });
}

/// `None` for an empty slot.
fn type_id(script: &mut Visitor) -> Option<Uuid> {
    let mut id = Uuid::nil();
    id.visit("TypeUuid", script).ok()?;
    (!id.is_nil()).then_some(id)
}

/// Runs `work` inside nested regions, if the file has them. A region is left when its guard drops, hence the recursion.
fn in_region(visitor: &mut Visitor, path: &[&str], work: &mut dyn FnMut(&mut Visitor)) {
    let Some((name, rest)) = path.split_first() else { return work(visitor) };
    if let Ok(mut region) = visitor.enter_region(name) {
        in_region(&mut region, rest, work);
    }
}
