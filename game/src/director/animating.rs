//! The places in a tick where animators work.

use super::SceneState;
use crate::{
    base::NodeHandle,
    runtime::{Animator, Cast, Viewpoint},
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};

impl SceneState {
    /// Comes before actors move, because an ability may ask for a clip.
    pub(super) fn measure_characters(&mut self, graph: &mut Graph) {
        self.scene.clips.clear();
        for (&node, animator) in &mut self.animators {
            if let Some((actor, clips)) = animator.prepare(node, &self.registry, &self.scene, graph) {
                self.scene.clips.insert(actor, clips);
            }
        }
    }

    pub(super) fn play_clips(&mut self, graph: &mut Graph, dt: f32) {
        self.unseen.clear();
        if self.animators.is_empty() {
            return;
        }
        self.viewpoints.clear();
        self.viewpoints.extend(self.rigs.values().filter_map(|rig| rig.output.map(Viewpoint::from)));
        let cast =
            Cast { scene: &self.scene, actors: &self.actors, viewpoints: &self.viewpoints, player: self.player() };
        for (&node, animator) in &mut self.animators {
            animator.play(node, cast, graph, dt);
            self.unseen.extend(animator.unseen_actor().map(|actor| (actor, ())));
        }
    }

    /// Comes after the step, in which each state machine has posed its model.
    pub(super) fn adjust_poses(&mut self, graph: &mut Graph) {
        let cast = Cast { scene: &self.scene, actors: &self.actors, viewpoints: &[], player: None };
        for (&node, animator) in &mut self.animators {
            animator.adjust(node, cast, &mut self.posing_buffers, graph);
        }
    }

    /// For a body that an actor has come to carry.
    pub(super) fn show_part_to_animators(&mut self, part: NodeHandle, actor: NodeHandle, graph: &Graph) {
        for node in graph.traverse_handle_iter(actor) {
            if let Some(animator) = self.animators.get_mut(&node) {
                animator.note_part(part, graph);
            }
        }
    }

    /// For a node that is new, has changed, or has been deleted.
    pub(super) fn settle_animator(&mut self, node: NodeHandle, graph: &mut Graph) {
        if graph.try_get_node(node).is_ok_and(|node| node.has_script::<Animator>()) {
            Animator::keep_rest_pose(graph, node);
        } else if let Some(animator) = self.animators.get_mut(&node) {
            animator.let_go(graph);
        }
    }
}
