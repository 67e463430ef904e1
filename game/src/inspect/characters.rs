//! Animators and their clips, in a scene that is not running.

use super::SceneInspector;
use crate::{
    base::{is_switched_off, self_and_ancestors, NodeHandle},
    movement::ability::action_clip::ActionClip,
    registry::ScriptWorld,
    runtime::{Animator, ClipTable},
};
use fyrox::{fxhash::FxHashMap, graph::SceneGraph, scene::graph::Graph};

/// The names of the clips that each actor's animator has.
pub(super) type ClipsByActor = FxHashMap<NodeHandle, Vec<String>>;

impl SceneInspector {
    /// The node with the animator that shows an actor, or the actor that a node is under.
    pub fn animator_of(&self, graph: &Graph, node: NodeHandle) -> Option<NodeHandle> {
        let actor = self_and_ancestors(graph, node).find(|node| self.state.actors.contains_key(node))?;
        let world = self.world(graph);
        let shows_it = |&node: &NodeHandle| {
            world.script::<Animator>(node).is_some() && !is_switched_off(graph, node) && world.actor_over(node) == actor
        };
        graph.traverse_handle_iter(actor).find(shows_it)
    }

    pub fn clip_table(&self, graph: &Graph, animator: NodeHandle) -> Option<ClipTable> {
        Animator::review(animator, &self.world(graph))
    }

    pub(super) fn check_animator(&self, node: NodeHandle, clips_by_actor: &mut ClipsByActor, world: &ScriptWorld) {
        if !self.state.animators.contains_key(&node) || is_switched_off(world.graph(), node) {
            return;
        }
        let Some(table) = Animator::review(node, world) else { return };
        if clips_by_actor.insert(world.actor_over(node), table.clips).is_some() {
            world.warn(node, "is a second Animator of its actor. Disable or remove one of them.");
        }
    }

    pub(super) fn check_action_clips(&self, clips_by_actor: &ClipsByActor, world: &ScriptWorld) {
        for &node in self.state.abilities.nodes.keys().filter(|&&node| world.actor_over(node).is_some()) {
            for ability in world.graph()[node].try_get_scripts::<ActionClip>() {
                check_clip(node, &ability.clip, clips_by_actor.get(&world.actor_over(node)), world);
            }
        }
    }
}

fn check_clip(node: NodeHandle, name: &str, clips: Option<&Vec<String>>, world: &ScriptWorld) {
    /// How many of a model's clips a message names.
    const MOST_LISTED: usize = 8;

    let Some(clips) = clips else {
        world.warn(node, "has no Animator to play its clip. Use Character From Selected Model on the actor's model.");
        return;
    };
    if !clips.iter().any(|clip| clip.eq_ignore_ascii_case(name)) {
        let listed = clips[..clips.len().min(MOST_LISTED)].join(", ");
        world
            .warn(node, &format!("names the `clip` \"{name}\", which the model lacks. Name one of its own: {listed}."));
    }
}
