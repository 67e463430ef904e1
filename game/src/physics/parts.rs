//! An actor's *parts*: bodies of its own, such as a hit box under a hand or the limbs of its ragdoll.
//! They count as the actor, so its casts pass through them and they never push it.

use super::{
    mass,
    query::interact,
    rigid_body,
    settings::{NO_GROUP, SOLVER_FILTER, SOLVER_MEMBERSHIPS},
};
use crate::base::{self_and_ancestors, AnySetting, NodeHandle};
use fyrox::{
    graph::SceneGraph,
    scene::{collider::Collider, graph::Graph, node::Node, ragdoll::Ragdoll},
};

/// The character body of a ragdoll, which need not be above it in the tree.
fn character_of(node: &Node) -> Option<NodeHandle> {
    node.cast::<Ragdoll>().map(|ragdoll| ragdoll.character_rigid_body.transmute())
}

/// A body, then all that it is under or is a limb of.
fn holders(graph: &Graph, body: NodeHandle) -> impl Iterator<Item = NodeHandle> + '_ {
    self_and_ancestors(graph, body).map(|node| graph.try_get_node(node).ok().and_then(character_of).unwrap_or(node))
}

/// Whether a body is the actor or one of its parts.
pub(crate) fn is_part_of(graph: &Graph, body: NodeHandle, actor: NodeHandle) -> bool {
    actor.is_some() && holders(graph, body).any(|holder| holder == actor)
}

/// The nearest actor that a body is a part of.
pub(crate) fn owner_of(graph: &Graph, body: NodeHandle, is_actor: impl Fn(NodeHandle) -> bool) -> Option<NodeHandle> {
    holders(graph, body).skip(1).find(|&holder| is_actor(holder))
}

/// Whether a ragdoll has taken a body over. It searches the whole graph.
pub(super) fn is_ragdolled(graph: &Graph, body: NodeHandle) -> bool {
    let is_active = |node: &Node| node.cast::<Ragdoll>().is_some_and(|ragdoll| *ragdoll.is_active);
    graph.linear_iter().any(|node| is_active(node) && character_of(node) == Some(body))
}

pub(super) fn solids(graph: &Graph, body: NodeHandle) -> impl Iterator<Item = (NodeHandle, &Collider)> {
    let colliders = rigid_body(graph, body).into_iter().flat_map(|body| mass::colliders(graph, body));
    colliders.filter(|(_, collider)| !collider.is_sensor())
}

/// Stops the solver from pushing an actor with a part of its own, which would never give way.
///
/// Groups cannot name one pair. So the part is put in a single group, which the actor then leaves out.
pub(crate) fn keep_apart(graph: &mut Graph, part: NodeHandle, actor: NodeHandle, actor_index: usize) {
    /// Actors take turns at this many of the highest groups, so that most still feel each other's parts.
    const GROUPS: usize = 16;

    if solids(graph, part).any(|(_, collider)| collider.solver_groups().memberships.0 == NO_GROUP) {
        rejoin(graph, part);
    }
    let touches_actor = |collider: &Collider| {
        solids(graph, actor).any(|(_, own)| {
            interact(own.solver_groups(), collider.solver_groups())
                && interact(own.collision_groups(), collider.collision_groups())
        })
    };
    let pushers: Vec<_> =
        solids(graph, part).filter(|(_, collider)| touches_actor(collider)).map(|(node, _)| node).collect();
    if pushers.is_empty() {
        return;
    }
    let group = 1 << (u32::BITS as usize - 1 - actor_index % GROUPS);
    for collider in pushers {
        SOLVER_MEMBERSHIPS.borrow_as(graph, collider, group);
    }
    let own_colliders: Vec<_> = solids(graph, actor).map(|(node, _)| node).collect();
    for collider in own_colliders {
        SOLVER_FILTER.borrow_with(graph, collider, |authored| authored & !group);
    }
}

/// Lets everything pass through the part of a seated actor, which would otherwise shove its carrier.
pub(crate) fn make_passable(graph: &mut Graph, part: NodeHandle) {
    let is_in_a_group = |(_, collider): &(_, &Collider)| collider.solver_groups().memberships.0 != NO_GROUP;
    let colliders: Vec<_> = solids(graph, part).filter(is_in_a_group).map(|(node, _)| node).collect();
    for collider in colliders {
        SOLVER_MEMBERSHIPS.borrow_as(graph, collider, NO_GROUP);
    }
}

/// Undoes [`keep_apart`] and [`make_passable`].
pub(crate) fn rejoin(graph: &mut Graph, part: NodeHandle) {
    let children = graph.try_get_node(part).map_or(0, |node| node.children().len());
    for index in 0..children {
        let child = graph[part].children()[index];
        SOLVER_MEMBERSHIPS.give_back(graph, child);
    }
}
