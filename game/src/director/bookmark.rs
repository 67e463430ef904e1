//! Going back to an earlier moment of a running scene, in far less time than loading a saved game takes.
//!
//! It is a saved game's state, with the few things that Tether and the physics change on nodes. The physics keeps its
//! own caches, so what follows can differ in the last digits. A scene must not gain or lose nodes meanwhile.

use super::SceneState;
use crate::{
    base::NodeHandle,
    math::{Quat, Vec3},
    physics::{self, Motion},
    runtime::Actor,
    world::RailFollower,
};
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, rigidbody::RigidBody},
};

#[derive(Clone, Copy, PartialEq)]
struct NodeState {
    is_enabled: bool,
    position: Vec3,
    rotation: Quat,
    scale: Vec3,
    velocity: Vec3,
    spin: Vec3,
    /// Of a `RailFollower`.
    is_running: Option<bool>,
}

impl NodeState {
    fn of(node: &Node) -> Self {
        let transform = node.local_transform();
        let body = node.cast::<RigidBody>();
        Self {
            is_enabled: node.is_enabled(),
            position: **transform.position(),
            rotation: **transform.rotation(),
            scale: **transform.scale(),
            velocity: body.map(RigidBody::lin_vel).unwrap_or_default(),
            spin: body.map(RigidBody::ang_vel).unwrap_or_default(),
            is_running: node.try_get_script::<RailFollower>().map(|follower| *follower.running),
        }
    }

    fn put_back(&self, handle: NodeHandle, graph: &mut Graph) {
        // An actor places its own collider, as it crouches and stands.
        let is_actors_collider = graph[handle].is_collider() && Actor::is_on(&graph[graph[handle].parent()]);
        let node = &mut graph[handle];
        node.set_enabled(self.is_enabled);
        if !is_actors_collider {
            node.local_transform_mut().set_position(self.position).set_rotation(self.rotation).set_scale(self.scale);
        }
        if let Some((follower, is_running)) = node.try_get_script_mut::<RailFollower>().zip(self.is_running) {
            *follower.running = is_running;
        }
        if let Some(body) = node.cast_mut::<RigidBody>() {
            body.wake_up();
        }
        physics::set_motion(graph, handle, Motion { velocity: self.velocity, spin: self.spin });
    }
}

/// Every node as it was authored. A bookmark holds only those that differ from it.
pub(crate) struct Baseline(Vec<(NodeHandle, NodeState)>);

impl Baseline {
    pub fn of(graph: &Graph) -> Self {
        Self(graph.pair_iter().map(|(handle, node)| (handle, NodeState::of(node))).collect())
    }
}

/// One moment. It fits any copy of the scene that has had a tick.
pub(crate) struct Bookmark {
    state: String,
    /// In the baseline's order.
    changed: Vec<(NodeHandle, NodeState)>,
}

impl SceneState {
    pub fn bookmark(&self, baseline: &Baseline, graph: &Graph) -> Bookmark {
        let changed = baseline.0.iter().filter_map(|&(node, authored)| {
            let now = NodeState::of(&graph[node]);
            (now != authored).then_some((node, now))
        });
        // Every part of the state is plain data, which RON can always write.
        Bookmark { state: self.saved_text(graph).unwrap_or_default(), changed: changed.collect() }
    }

    pub fn go_back_to(&mut self, bookmark: &Bookmark, baseline: &Baseline, graph: &mut Graph) {
        let mut changed = bookmark.changed.iter().peekable();
        for authored in &baseline.0 {
            let &(node, wanted) = changed.next_if(|(node, _)| *node == authored.0).unwrap_or(authored);
            if NodeState::of(&graph[node]) != wanted {
                wanted.put_back(node, graph);
            }
        }
        graph.update_hierarchical_data();
        self.carry_on_from(&bookmark.state, graph);
        self.abilities.refresh(&self.registry.world(&self.scene, graph));
    }
}
