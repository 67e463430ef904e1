//! Keeping the index of Tether's scripts. It follows the graph's own events, so scenery costs nothing.

use super::{Director, Roster};
use crate::{
    control::possession,
    physics,
    tools::fields,
    world::{Caption, GravityField, LockTarget, Rail, RailFollower, Zone},
    Actor, AnimationDriver, CameraRig, Controller, Cutscene, Fadeable, NodeHandle,
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        collider::Collider,
        graph::{event::GraphEvent, Graph},
        navmesh::NavigationalMesh,
        node::Node,
        rigidbody::RigidBodyType,
    },
};
use std::sync::mpsc::channel;

trait Listing {
    fn list(&mut self, node: NodeHandle);
    fn strike(&mut self, node: NodeHandle);
}

impl<T: Default> Listing for Roster<T> {
    fn list(&mut self, node: NodeHandle) {
        self.entry(node).or_default();
    }

    fn strike(&mut self, node: NodeHandle) {
        self.swap_remove(&node);
    }
}

type Belongs = fn(&Node) -> bool;

fn body_type(node: &Node) -> Option<RigidBodyType> {
    node.cast::<fyrox::scene::rigidbody::RigidBody>().map(|body| body.body_type())
}

impl Director {
    fn rosters(&mut self) -> [(&mut dyn Listing, Belongs); 16] {
        [
            (&mut self.actors, |node| node.has_script::<Actor>()),
            (&mut self.controllers, |node| node.has_script::<Controller>()),
            (&mut self.rigs, |node| node.has_script::<CameraRig>()),
            (&mut self.cutscenes, |node| node.has_script::<Cutscene>()),
            (&mut self.captions, |node| node.has_script::<Caption>()),
            (&mut self.zones.nodes, |node| node.has_script::<Zone>()),
            (&mut self.fades.nodes, |node| node.has_script::<Fadeable>()),
            (&mut self.followers, |node| node.has_script::<RailFollower>()),
            (&mut self.drivers, |node| node.has_script::<AnimationDriver>()),
            (&mut self.around.gravity.nodes, |node| node.has_script::<GravityField>()),
            (&mut self.around.rails.laid, |node| node.has_script::<Rail>()),
            (&mut self.around.lock_targets, |node| node.has_script::<LockTarget>()),
            (&mut self.around.sensors, |node| node.cast::<Collider>().is_some_and(Collider::is_sensor)),
            (&mut self.around.navmeshes, |node| node.cast::<NavigationalMesh>().is_some()),
            (&mut self.props, |node| body_type(node) == Some(RigidBodyType::Dynamic) && !node.has_script::<Actor>()),
            (&mut self.movers, |node| {
                body_type(node).is_some_and(|kind| kind != RigidBodyType::Static) || node.has_script::<RailFollower>()
            }),
        ]
    }

    /// For a script that was added to a node that already existed, which the graph does not announce.
    pub(crate) fn notice(&mut self, node: NodeHandle) {
        self.newcomers.push(node);
    }

    /// Lists a node wherever it belongs. Returns whether it has a script that Tether knows.
    pub(crate) fn list(&mut self, handle: NodeHandle, node: &Node) -> bool {
        for (roster, belongs) in self.rosters() {
            if belongs(node) {
                roster.list(handle);
            } else if node.has_scripts_assigned() {
                roster.strike(handle);
            }
        }
        let is_ours = node.scripts().any(|script| self.around.registry.kind(script).is_some());
        if is_ours {
            self.scripted.list(handle);
        }
        is_ours
    }

    fn strike(&mut self, node: NodeHandle, graph: &Graph) {
        if let Some(performance) = self.cutscenes.get_mut(&node) {
            performance.stop(node, &self.around.world(graph));
        }
        self.scripted.strike(node);
        self.rosters().into_iter().for_each(|(roster, _)| roster.strike(node));
    }

    pub(super) fn enrol(&mut self, graph: &mut Graph) {
        let is_new_scene = self.changes.is_none();
        if is_new_scene {
            let (sender, receiver) = channel();
            graph.event_broadcaster.subscribe(sender);
            self.changes = Some(receiver);
            self.newcomers.extend(graph.pair_iter().map(|(node, _)| node));
            graph.update_hierarchical_data();
        }
        while let Some(change) = self.changes.as_ref().and_then(|changes| changes.try_recv().ok()) {
            match change {
                GraphEvent::Added(node) => self.newcomers.push(node),
                GraphEvent::Removed(node) => self.strike(node, graph),
            }
        }
        if !self.newcomers.is_empty() {
            self.welcome(graph);
        }
        if is_new_scene && !self.actors.is_empty() {
            self.around.gravity.survey(graph);
            self.actors.iter_mut().for_each(|(&node, actor)| actor.sense(node, &self.around, graph));
            physics::wake_scene(graph);
            self.actors.values_mut().filter_map(|actor| actor.chassis.as_mut()).for_each(physics::Chassis::skip_wait);
        }
    }

    fn welcome(&mut self, graph: &mut Graph) {
        let mut newcomers = std::mem::take(&mut self.newcomers);
        newcomers.retain(|&node| {
            physics::repair_half_turn(graph, node);
            graph.try_get_node(node).is_ok_and(|it| self.list(node, it))
        });
        for &node in &newcomers {
            fields::repair(node, &self.around, graph);
        }
        self.around.rails.survey(graph);
        let world = self.around.world(graph);
        for node in newcomers.drain(..) {
            self.check_scripts(node, &world);
            if self.fades.nodes.contains_key(&node) || self.actors.contains_key(&node) {
                self.fades.dither.prepare(node, graph);
            }
            if let Some(controller) = self.controllers.get_mut(&node).filter(|it| !it.is_enrolled) {
                (controller.claim, controller.is_enrolled) = (possession::first_claim(node, &world), true);
            }
        }
        self.newcomers = newcomers;
    }

    pub(crate) fn check_scripts(&self, node: NodeHandle, world: &crate::World) {
        for script in crate::script::live(world.graph(), node).into_iter().flat_map(|node| node.scripts()) {
            world.registry().kind(script).and_then(|kind| kind.check(script, node, world));
        }
    }
}
