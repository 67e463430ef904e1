//! Doing the effects of triggers and cutscenes, as a tick begins.

use super::{
    commands::{Command, ControllerCommand},
    SceneState, Switch,
};
use crate::{
    base::{non_empty, Event, NodeHandle, ShortName},
    physics,
    runtime::{animation_player_under, sound_under, Cue, Effect, SourcedShake},
    world::RailFollower,
};
use fyrox::{
    generic_animation::track::TrackBinding,
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph, sound::Sound},
};
use serde::{Deserialize, Serialize};

/// A scene that an effect has asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct NextScene {
    pub path: String,
    pub source: NodeHandle,
}

impl SceneState {
    pub(super) fn do_effects(&mut self, graph: &mut Graph, dt: f32) {
        for cue in self.effects.take_due(dt) {
            if cue.effect.is_usable(cue.source, &self.world(graph)) {
                self.do_effect(cue, graph);
            }
        }
    }

    fn do_effect(&mut self, cue: Cue, graph: &mut Graph) -> Option<()> {
        let Cue { effect, source, actor, controller, chain, .. } = cue;
        // It may have been deleted since.
        let actor = actor.filter(|actor| self.actors.contains_key(actor));
        match effect {
            Effect::Nothing => {}
            Effect::Teleport(spot) => self.stand_at(actor?, physics::pose_of(graph, spot)?, graph),
            Effect::Respawn => self.respawn(actor?, graph)?,
            Effect::Possess(other) => {
                let present = || actor.map_or_else(|| self.player(), |actor| self.actors[&actor].controller);
                let controller = controller.or_else(present)?;
                self.obey(Command::Controller(controller, ControllerCommand::Possess(Some(other))), graph);
            }
            Effect::SwitchModes { movement, camera } => {
                // All effects are one source, so that one trigger can undo what another did.
                let source = graph.get_root();
                let switch = Switch::default().movement(movement).camera(camera);
                self.actors[&actor?].orders.impose(source, switch.overrides());
            }
            Effect::StartCutscene(cutscene) => {
                self.obey(Command::StartCutscene(cutscene), graph);
                self.cutscenes.get_mut(&cutscene)?.chain = chain + 1;
            }
            Effect::Enable(node) | Effect::Disable(node) => {
                graph[node].set_enabled(effect == Effect::Enable(node));
                // Fyrox would tell the nodes under it a tick later, after the effects that follow this one.
                graph.update_hierarchical_data_for_descendants(node);
            }
            Effect::StartFollower(node) => *graph[node].try_get_script_mut::<RailFollower>()?.running = true,
            Effect::StopFollower(node) => *graph[node].try_get_script_mut::<RailFollower>()?.running = false,
            Effect::ReverseFollower(node) => self.followers.get_mut(&node)?.reverse(),
            Effect::PlayAnimation { player, clip } => play_clip(graph, player, &clip)?,
            Effect::PlaySound(node) => {
                let sound = graph.try_get_mut_of_type::<Sound>(sound_under(graph, node)?).ok()?;
                sound.set_playback_time(0.0);
                sound.play();
            }
            Effect::Shake(strength) => self.obey(Command::Shake(strength), graph),
            Effect::ShakeAt { source: node, strength, radius } => {
                let source = physics::position_of(graph, non_empty(node).unwrap_or(source))?;
                self.obey(Command::ShakeAt(SourcedShake { source, strength, radius }), graph);
            }
            Effect::LoadScene(path) => self.next_scene = Some(NextScene { path, source }),
            Effect::Signal(name) => {
                self.scene.world(graph).emit(Event::Signal { name: ShortName::new(&name), sender: source, actor });
            }
        }
        Some(())
    }
}

/// It stops the player's other clips that move the same nodes, because one that has ended still holds its last pose.
fn play_clip(graph: &mut Graph, model: NodeHandle, name: &str) -> Option<()> {
    let player = graph.try_get_mut_of_type::<AnimationPlayer>(animation_player_under(graph, model)?).ok()?;
    let clips = player.animations_mut().get_value_mut_silent();
    let (chosen, clip) = clips.pair_iter().find(|(_, clip)| name.is_empty() || clip.name() == name)?;
    let moved: Vec<_> = clip.track_bindings().values().map(TrackBinding::target).collect();
    for clip in clips.iter_mut() {
        if clip.track_bindings().values().any(|binding| moved.contains(&binding.target())) {
            clip.set_enabled(false);
        }
    }
    clips.try_get_mut(chosen).ok()?.rewind().set_enabled(true);
    Some(())
}
