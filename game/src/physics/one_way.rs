//! One-way floors, without contact hooks.
//!
//! Their colliders are put in one solver group, which actors leave out. So a capsule passes through from every side,
//! and so do its casts, while props still rest on top. Only a cast for a floor meets them, and its caller says
//! whether the one that it has met holds.

use super::{
    parts::solids,
    raycast,
    settings::{SOLVER_FILTER, SOLVER_MEMBERSHIPS},
    Filter, Hit, Meets,
};
use crate::{
    base::{AnySetting, NodeHandle},
    math::Vec3,
};
use fyrox::{
    core::arrayvec::ArrayVec,
    graph::SceneGraph,
    scene::{collider::Collider, graph::Graph},
};

/// It is just under the groups that actors' parts take turns at.
pub(super) const ONE_WAY_GROUP: u32 = 1 << 15;

pub(crate) fn is_one_way(graph: &Graph, collider: NodeHandle) -> bool {
    graph.try_get_of_type::<Collider>(collider).is_ok_and(|it| it.solver_groups().memberships.0 == ONE_WAY_GROUP)
}

fn solids_under(graph: &Graph, node: NodeHandle) -> Vec<NodeHandle> {
    let nodes = graph.is_valid_handle(node).then(|| graph.traverse_iter(node)).into_iter().flatten();
    nodes.filter(|(_, node)| node.cast::<Collider>().is_some_and(|it| !it.is_sensor())).map(|(node, _)| node).collect()
}

/// Makes one-way floors of the colliders on and under a node.
pub(crate) fn make_one_way(graph: &mut Graph, node: NodeHandle) {
    for collider in solids_under(graph, node) {
        SOLVER_MEMBERSHIPS.borrow_as(graph, collider, ONE_WAY_GROUP);
    }
}

/// Undoes [`make_one_way`].
pub(crate) fn make_two_way(graph: &mut Graph, node: NodeHandle) {
    for collider in solids_under(graph, node) {
        SOLVER_MEMBERSHIPS.give_back(graph, collider);
    }
}

/// Lets an actor's body pass through one-way floors.
pub(crate) fn pass_one_ways(graph: &mut Graph, actor: NodeHandle) {
    let stopped = |graph: &Graph| {
        let mut filters = solids(graph, actor).map(|(node, collider)| (node, collider.solver_groups().filter.0));
        filters.find(|(_, filter)| filter & ONE_WAY_GROUP != 0)
    };
    while let Some((collider, filter)) = stopped(graph) {
        SOLVER_FILTER.borrow_as(graph, collider, filter & !ONE_WAY_GROUP);
    }
}

/// Runs a cast that meets one-way floors too, and goes on through each one that does not hold.
pub(crate) fn cast_for_floor(
    graph: &Graph,
    filter: Filter,
    up: Vec3,
    cast: impl Fn(Filter) -> Option<Hit>,
    holds: impl Fn(&Hit) -> bool,
) -> Option<Hit> {
    /// A cast that has passed through this many meets no more of them.
    const MOST_PASSED: usize = 6;

    let Meets::SolidsFor(groups) = filter.meets else { return cast(filter) };
    let mut passed = ArrayVec::<NodeHandle, MOST_PASSED>::new();
    while !passed.is_full() {
        let ignores = |collider, body| passed.contains(&collider) || (filter.ignores)(collider, body);
        let hit = cast(Filter { meets: Meets::FloorsFor(groups), ignores: &ignores, ..filter })?;
        if !is_one_way(graph, hit.collider) || (hit.distance > 0.0 && holds(&hit) && is_on_top(graph, &hit, up)) {
            return Some(hit);
        }
        passed.push(hit.collider);
    }
    cast(filter)
}

/// A mesh is hollow, so a cast from inside a slab meets its underside as if that were a floor.
fn is_on_top(graph: &Graph, hit: &Hit, up: Vec3) -> bool {
    // In metres above the hit.
    const FROM: f32 = 0.03;
    const THICKEST_SLAB: f32 = 1.0;

    let others = |collider, _| collider != hit.collider;
    raycast(graph, hit.point + up * FROM, up * THICKEST_SLAB, Filter::ignoring(&others)).is_none()
}
