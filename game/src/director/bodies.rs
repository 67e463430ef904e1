//! Watching rigid bodies for the changes that the graph does not announce: a new body type, and a new parent.

use super::SceneState;
use crate::{
    base::{NodeHandle, NodeMap, Round},
    physics,
    world::OneWay,
};
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, rigidbody::RigidBodyType},
};

#[derive(Default)]
pub(super) struct Bodies {
    /// Every rigid body, with its type when it was last looked at.
    pub types: NodeMap<Option<RigidBodyType>>,
    /// Each body that an actor carries, such as a hit box, with that actor. A dynamic one moves by itself.
    pub parts: NodeMap<NodeHandle>,
    round: Round,
}

impl SceneState {
    pub(super) fn review_bodies(&mut self, graph: &mut Graph) {
        for index in self.bodies.round.next(self.bodies.types.len()) {
            if let Some((&node, _)) = self.bodies.types.get_index(index) {
                self.review_body(node, graph);
            }
        }
    }

    pub(super) fn review_body(&mut self, node: NodeHandle, graph: &mut Graph) {
        let Some(body_type) = physics::rigid_body(graph, node).map(|body| body.body_type()) else { return };
        let known_type = self.bodies.types.insert(node, Some(body_type)).flatten();
        if known_type.is_some_and(|known| known != body_type) {
            self.relist_body(node, &graph[node]);
        }
        self.scene.orbits.review_body(node, body_type, graph);

        let is_carried = body_type != RigidBodyType::Dynamic;
        let owner = is_carried.then(|| physics::owner_of(graph, node, |above| self.actors.contains_key(&above)));
        if let Some(owner) = owner.flatten() {
            if self.bodies.parts.insert(node, owner) != Some(owner) {
                self.show_part_to_animators(node, owner, graph);
            }
        } else if self.bodies.parts.swap_remove(&node).is_some() {
            physics::rejoin(graph, node);
        }
    }

    /// Lets actors through one-way floors, and makes solid again those that have lost their script.
    pub(super) fn keep_one_ways(&mut self, graph: &mut Graph) {
        if self.scene.one_ways.is_empty() {
            return;
        }
        self.scene.one_ways.retain(|&node, _| {
            let has_script = graph.try_get_node(node).is_ok_and(|node| node.has_script::<OneWay>());
            if !has_script {
                physics::make_two_way(graph, node);
            }
            has_script
        });
        for (&node, _) in self.actors.iter().filter(|(_, actor)| actor.is_borrowed()) {
            physics::pass_one_ways(graph, node);
        }
    }

    pub(super) fn keep_parts_apart(&mut self, graph: &mut Graph) {
        for (&part, &owner) in &self.bodies.parts {
            match self.actors.get_full(&owner) {
                Some((_, _, actor)) if actor.seat.is_some() => physics::make_passable(graph, part),
                Some((index, _, actor)) if actor.is_borrowed() => physics::keep_apart(graph, part, owner, index),
                _ => physics::rejoin(graph, part),
            }
        }
    }
}
