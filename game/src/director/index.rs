//! Keeping the index of the nodes that matter to Tether.
//!
//! It follows the graph's own events. A node is looked at as it is added, and again when a script on it
//! starts. The graph is searched only in the first tick.

use super::{clock::give_back_time, SceneState};
use crate::{
    animation::give_back_bone,
    base::{has_loans, self_and_ancestors, NodeHandle, NodeMap},
    movement::ability::wind::Wind,
    physics,
    registry::{repair_ranges, Role},
    runtime::{
        give_back_camera, possession, Actor, AnimationDriver, Animator, CameraRig, Caption, Controller, Cutscene,
        Fadeable, Trigger, When, Zone,
    },
    world::{GravityField, LockTarget, OneWay, Orbiter, Rail, RailFollower, Surface},
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        animation::AnimationPlayer,
        collider::Collider,
        graph::{event::GraphEvent, Graph},
        navmesh::NavigationalMesh,
        node::Node,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use std::sync::mpsc::{channel, TryRecvError};

/// A [`NodeMap`], whatever it keeps for its nodes.
trait NodeList {
    fn add(&mut self, node: NodeHandle);
    fn remove(&mut self, node: NodeHandle);
}

impl<T: Default> NodeList for NodeMap<T> {
    fn add(&mut self, node: NodeHandle) {
        self.entry(node).or_default();
    }

    fn remove(&mut self, node: NodeHandle) {
        self.swap_remove(&node);
    }
}

/// One list of the index, and the test for being on it.
struct IndexEntry<'a> {
    list: &'a mut dyn NodeList,
    belongs: fn(&Node) -> bool,
}

fn entry(list: &mut dyn NodeList, belongs: fn(&Node) -> bool) -> IndexEntry<'_> {
    IndexEntry { list, belongs }
}

fn body_type(node: &Node) -> Option<RigidBodyType> {
    node.cast::<RigidBody>().map(RigidBody::body_type)
}

fn is_prop(node: &Node) -> bool {
    body_type(node) == Some(RigidBodyType::Dynamic) && !Actor::is_on(node)
}

fn is_mover(node: &Node) -> bool {
    let is_carried = node.has_script::<RailFollower>() || node.has_script::<Orbiter>();
    is_carried || body_type(node).is_some_and(|kind| kind != RigidBodyType::Static)
}

impl SceneState {
    fn index(&mut self) -> impl Iterator<Item = IndexEntry<'_>> {
        [
            entry(&mut self.actors, Actor::is_on),
            entry(&mut self.controllers, |node| node.has_script::<Controller>()),
            entry(&mut self.rigs, |node| node.has_script::<CameraRig>()),
            entry(&mut self.cutscenes, |node| node.has_script::<Cutscene>()),
            entry(&mut self.triggers, |node| node.has_script::<Trigger>()),
            entry(&mut self.winds.nodes, |node| node.has_script::<Wind>()),
            entry(&mut self.whens, |node| node.has_script::<When>()),
            entry(&mut self.captions, |node| node.has_script::<Caption>()),
            entry(&mut self.zones.nodes, |node| node.has_script::<Zone>()),
            entry(&mut self.fades.occluders.nodes, |node| node.has_script::<Fadeable>()),
            entry(&mut self.followers, |node| node.has_script::<RailFollower>()),
            entry(&mut self.animators, |node| node.has_script::<Animator>()),
            entry(&mut self.animation_drivers, |node| node.has_script::<AnimationDriver>()),
            entry(&mut self.scene.gravity.nodes, |node| node.has_script::<GravityField>()),
            entry(&mut self.scene.orbits.nodes, |node| node.has_script::<Orbiter>()),
            entry(&mut self.scene.rails.links, |node| node.has_script::<Rail>()),
            entry(&mut self.scene.lock_targets, |node| node.has_script::<LockTarget>()),
            entry(&mut self.scene.surfaces, |node| node.has_script::<Surface>()),
            entry(&mut self.scene.one_ways, |node| node.has_script::<OneWay>()),
            entry(&mut self.scene.sensors, |node| node.cast::<Collider>().is_some_and(Collider::is_sensor)),
            entry(&mut self.scene.navmeshes, |node| node.cast::<NavigationalMesh>().is_some()),
            entry(&mut self.clock.animation_players, |node| node.cast::<AnimationPlayer>().is_some()),
            entry(&mut self.bodies.types, |node| body_type(node).is_some()),
            entry(&mut self.props, is_prop),
            entry(&mut self.movers, is_mover),
        ]
        .into_iter()
    }

    /// Looks at a node again in the next tick. The graph does not announce a change to its scripts.
    pub fn reindex(&mut self, node: NodeHandle) {
        self.unindexed.push(node);
    }

    /// Lists a node wherever it belongs. Returns whether it has a script that Tether knows.
    pub fn register(&mut self, handle: NodeHandle, node: &Node) -> bool {
        for IndexEntry { list, belongs } in self.index() {
            if belongs(node) {
                list.add(handle);
            } else if node.has_scripts_assigned() {
                // It may have been listed before it got its scripts, as an actor is among the props.
                list.remove(handle);
            }
        }
        self.has_game_scripts |= node.scripts().any(|script| !self.registry.is_built_in(script));
        let is_scripted = node.scripts().any(|script| self.registry.kind_of(script).is_some());
        if self.registry.has_role(node, Role::Ability) {
            self.abilities.nodes.add(handle);
        }
        if is_scripted {
            self.scripted.add(handle);
        }
        is_scripted
    }

    /// For a body whose type has changed.
    pub(super) fn relist_body(&mut self, handle: NodeHandle, node: &Node) {
        for IndexEntry { list, belongs } in [entry(&mut self.props, is_prop), entry(&mut self.movers, is_mover)] {
            if belongs(node) {
                list.add(handle);
            } else {
                list.remove(handle);
            }
        }
    }

    fn unregister(&mut self, node: NodeHandle, graph: &mut Graph) {
        self.settle_animator(node, graph);
        if let Some(cutscene) = self.cutscenes.get_mut(&node) {
            cutscene.stop(node, &self.scene.world(graph));
        }
        if let Some(actor) = self.actors.get_mut(&node) {
            actor.zones.move_to(None, 0.0);
            actor.zones.announce(node, &self.scene.world(graph));
        }
        NodeList::remove(&mut self.scripted, node);
        NodeList::remove(&mut self.abilities.nodes, node);
        self.bodies.parts.swap_remove(&node);
        self.scene.orbits.passengers.swap_remove(&node);
        self.scene.hulls.swap_remove(&node);
        for entry in self.index() {
            entry.list.remove(node);
        }
    }

    pub(super) fn update_index(&mut self, graph: &mut Graph) {
        let events = self.take_graph_events();
        let is_new_scene = self.graph_events.is_none();
        if is_new_scene {
            self.subscribe(graph);
        }
        for event in events {
            match event {
                GraphEvent::Added(node) => self.receive(node, graph),
                GraphEvent::Removed(node) => self.unregister(node, graph),
            }
        }
        self.reindex_for_commands();
        if !self.unindexed.is_empty() {
            self.register_new_nodes(graph);
        }
        if is_new_scene {
            self.begin(graph);
        } else {
            self.review_bodies(graph);
        }
    }

    /// If the graph is gone, another has taken its scene's handle, as after `scenes.clear()`. The state then starts
    /// afresh, but for what code has asked since the last frame.
    fn take_graph_events(&mut self) -> Vec<GraphEvent> {
        let mut events = Vec::new();
        while let Some(receiver) = &self.graph_events {
            match receiver.try_recv() {
                Ok(event) => events.push(event),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    let fresh = Self::new(self.registry.clone());
                    *self = Self { commands: self.commands.take().into(), clock: self.clock.restarted(), ..fresh };
                    events.clear();
                }
            }
        }
        events
    }

    fn subscribe(&mut self, graph: &mut Graph) {
        let (sender, receiver) = channel();
        graph.event_broadcaster.subscribe(sender);
        self.graph_events = Some(receiver);
        let nodes: Vec<_> = graph.pair_iter().map(|(node, _)| node).collect();
        for node in nodes {
            self.receive(node, graph);
        }
        // A scene that was built in code has no global transforms yet.
        graph.update_hierarchical_data();
    }

    /// Takes in a new node. If it was saved or copied in play, it first gets back all that was borrowed of it.
    fn receive(&mut self, node: NodeHandle, graph: &mut Graph) {
        if graph.try_get_node(node).is_ok_and(has_loans) {
            physics::give_back_settings(graph, node);
            if !Actor::is_on(&graph[node]) {
                physics::stop_locked_spin(graph, node);
            }
            give_back_camera(graph, node);
            give_back_time(graph, node);
            give_back_bone(graph, node);
        }
        self.fades.dither.give_back_if_kept(node, graph);
        self.unindexed.push(node);
    }

    /// A node that has lost a script is about to leave that script's list, and must not keep its loans.
    fn settle_removed_scripts(&mut self, node: NodeHandle, graph: &mut Graph) {
        let is_actor = graph.try_get_node(node).is_ok_and(Actor::is_on);
        if let Some(actor) = self.actors.get_mut(&node).filter(|_| !is_actor) {
            actor.sense(node, &self.scene, graph);
        }
        if self.scene.one_ways.contains_key(&node) {
            physics::make_two_way(graph, node);
        }
        if let Some(rig) = self.rigs.get_mut(&node) {
            rig.hold_camera(node, graph);
        }
    }

    /// A large one takes many ticks' time, which is better spent as the level loads than at the first plan.
    fn prepare_navmesh(&mut self, node: NodeHandle, graph: &Graph) {
        let Some(cache) = self.scene.navmeshes.get_mut(&node) else { return };
        if let Ok(navmesh) = graph.try_get_of_type::<NavigationalMesh>(node) {
            cache.get_mut().of(&navmesh.navmesh_ref());
        }
    }

    /// All are listed before any is checked, because they may name each other.
    fn register_new_nodes(&mut self, graph: &mut Graph) {
        let mut nodes = std::mem::take(&mut self.unindexed);
        // A body must not be left behind by its orbiter while it waits for its turn to be looked at.
        let has_orbiters = !self.scene.orbits.nodes.is_empty()
            || nodes.iter().any(|&node| graph.try_get_node(node).is_ok_and(|node| node.has_script::<Orbiter>()));
        let new_bodies = if has_orbiters { nodes.clone() } else { Vec::new() };
        nodes.retain(|&handle| {
            self.settle_removed_scripts(handle, graph);
            self.settle_animator(handle, graph);
            physics::repair_half_turn(graph, handle);
            let is_one_way = |node| graph.try_get_node(node).is_ok_and(|node| node.has_script::<OneWay>());
            if self_and_ancestors(graph, handle).any(is_one_way) {
                physics::make_one_way(graph, handle);
            }
            let is_scripted = graph.try_get_node(handle).is_ok_and(|node| self.register(handle, node));
            self.prepare_navmesh(handle, graph);
            is_scripted
        });
        for node in new_bodies {
            self.review_body(node, graph);
        }
        for &node in &nodes {
            repair_ranges(node, &self.registry, &self.scene, graph);
        }
        self.scene.rails.refresh(graph);

        let world = self.registry.world(&self.scene, graph);
        let mut has_new_actors = false;
        for node in nodes.drain(..) {
            world.check_scripts(node);
            CameraRig::check_extensions_on(node, &world);
            if self.fades.occluders.nodes.contains_key(&node) || self.actors.contains_key(&node) {
                self.fades.dither.prepare(node, graph);
            }
            // One that is disabled comes here again when it is first enabled, because Fyrox then starts its script.
            if let Some(controller) = self.controllers.get_mut(&node) {
                possession::make_first_claim(node, controller, &world);
            }
            has_new_actors |= self.actors.contains_key(&node);
        }
        // A controller may have started before the node that it names became an actor.
        if has_new_actors {
            for (&node, controller) in &mut self.controllers {
                possession::make_first_claim(node, controller, &world);
            }
        }
        // The emptied list goes back, so that it need not be allocated again.
        self.unindexed = nodes;
    }
}
