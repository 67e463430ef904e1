//! That a scene's nodes form a tree. Fyrox and Tether follow `Parent` and `Children` without looking for loops.

use super::saved_graph::{SavedGraph, SavedNode};
use crate::{
    base::Problem,
    files::{damage::RESTORE, outline::Field},
};

/// Fyrox recurses once for each level, and a prefab of 10,000 overflows the stack of the thread that loads it.
const DEEPEST_HIERARCHY: usize = 5000;

/// Fails for what cannot be played, and returns the rest.
pub(super) fn check(graph: &SavedGraph) -> Result<Vec<Problem>, String> {
    let root = graph.node(graph.root).ok_or_else(|| format!("is damaged: its `Root` is no node. {RESTORE}"))?;
    check_depths(graph)?;
    if graph.node(root.parent).is_some() {
        return Err(refusal(root, "is the `Root`, and yet has a `Parent`"));
    }
    check_free_slots(graph)?;

    let is_listed = check_children(graph)?;
    let mut flaws = Vec::new();
    for node in graph.nodes() {
        check_instance(node)?;
        // A game may keep a node aside, with no parent at all.
        if is_listed[node.index()] || node.handle == graph.root || node.parent.is_none() {
            continue;
        }
        let parent = graph.node(node.parent).ok_or_else(|| refusal(node, "has a `Parent` that does not exist"))?;
        let fault = format!("is missing from the `Children` of \"{}\", so it is never placed", parent.name());
        flaws.push(node.flaw(&format!("{fault}. Restore the file from version control or a backup")));
    }
    Ok(flaws)
}

fn refusal(node: &SavedNode, fault: &str) -> String {
    node.refusal(&format!("{fault}. {RESTORE}"))
}

#[derive(Clone, Copy)]
enum Depth {
    Unknown,
    /// The present climb has passed it.
    Sought,
    Known(usize),
}

/// Climbs from each node to the first whose depth is known, so that none is passed twice.
fn check_depths(graph: &SavedGraph) -> Result<(), String> {
    let mut depths = vec![Depth::Unknown; graph.slots.len()];
    let mut climbed = Vec::new();
    for start in graph.nodes() {
        let mut depth = 0;
        for node in std::iter::successors(Some(start), |node| graph.node(node.parent)) {
            match depths[node.index()] {
                Depth::Unknown => climbed.push(node),
                Depth::Sought => return Err(refusal(node, "is its own ancestor, through a loop of `Parent` handles")),
                Depth::Known(known) => {
                    depth = known + 1;
                    break;
                }
            }
            depths[node.index()] = Depth::Sought;
        }
        while let Some(node) = climbed.pop() {
            if depth > DEEPEST_HIERARCHY {
                let name = node.name();
                return Err(format!(
                    "has the node \"{name}\" deeper than the limit of {DEEPEST_HIERARCHY} levels. Flatten its hierarchy"
                ));
            }
            depths[node.index()] = Depth::Known(depth);
            depth += 1;
        }
    }
    Ok(())
}

/// Returns, by index, whether each node is among its parent's children. If they agree, those form no loop either.
fn check_children(graph: &SavedGraph) -> Result<Vec<bool>, String> {
    let mut is_listed = vec![false; graph.slots.len()];
    for node in graph.nodes() {
        for &child in &node.children {
            let child = graph.node(child).ok_or_else(|| refusal(node, "has `Children` that do not exist"))?;
            let wrongly_listed = |how| refusal(node, &format!("has \"{}\" among its `Children` {how}", child.name()));
            if child.parent != node.handle {
                return Err(wrongly_listed("without being its `Parent`"));
            }
            if std::mem::replace(&mut is_listed[child.index()], true) {
                return Err(wrongly_listed("twice"));
            }
        }
    }
    Ok(is_listed)
}

/// Fyrox panics when it puts a new node in a slot that is taken.
fn check_free_slots(graph: &SavedGraph) -> Result<(), String> {
    let mut is_free: Vec<_> = graph.slots.iter().map(Option::is_none).collect();
    let listed = graph.region.at(&["Pool", "FreeStack"]).map(|list| list.fields()).unwrap_or_default();
    for index in listed.iter().filter(|field| !field.is("Length")).filter_map(Field::whole_number) {
        if !is_free.get_mut(index as usize).is_some_and(std::mem::take) {
            return Err(format!("is damaged: its `FreeStack` has Item{index}, which is not free. {RESTORE}"));
        }
    }
    Ok(())
}

fn check_instance(node: &SavedNode) -> Result<(), String> {
    let is_instance = node.base.field("IsResourceInstance").is_some_and(Field::is_true);
    if is_instance && node.base.child("Resource").and_then(|prefab| prefab.as_some()).is_none() {
        return Err(refusal(node, "is an instance of a prefab, but has no `Resource`"));
    }
    Ok(())
}
