//! Doing the effects of triggers and cutscenes, as a tick begins.

use super::{
    commands::{ActorCommand, Command, ControllerCommand},
    SceneState, Switch,
};
use crate::{
    base::{Event, NodeHandle, ShortName},
    math::{Pose, Vec3},
    physics,
    runtime::{animation_player_under, sound_under, Cue, Effect, RespawnPoint, Trigger, Zone},
    world::{RailFollower, World},
};
use fyrox::{
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph, sound::Sound},
};
use serde::{Deserialize, Serialize};

pub(crate) const DEADLY_CHECKPOINT: &str =
    "is a checkpoint inside a zone that respawns, so an actor comes back into it. Move it out of that zone.";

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

    fn do_effect(&mut self, Cue { effect, source, actor, .. }: Cue, graph: &mut Graph) -> Option<()> {
        // It may have been deleted since.
        let actor = actor.filter(|actor| self.actors.contains_key(actor));
        match effect {
            Effect::Nothing => {}
            Effect::Teleport(spot) => self.stand_at(actor?, physics::pose_of(graph, spot)?, graph),
            Effect::Respawn => self.respawn(actor?, graph)?,
            Effect::Possess(other) => {
                let controller = actor.and_then(|actor| self.actors[&actor].controller).or_else(|| self.player())?;
                self.obey(Command::Controller(controller, ControllerCommand::Possess(Some(other))), graph);
            }
            Effect::SwitchModes { movement, camera } => {
                // All effects are one source, so that one trigger can undo what another did.
                let source = graph.get_root();
                let switch = Switch::default().movement(movement).camera(camera);
                self.actors[&actor?].orders.impose(source, switch.overrides());
            }
            Effect::StartCutscene(cutscene) => self.obey(Command::StartCutscene(cutscene), graph),
            Effect::Enable(node) => _ = graph[node].set_enabled(true),
            Effect::Disable(node) => _ = graph[node].set_enabled(false),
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
            Effect::LoadScene(path) => self.next_scene = Some(NextScene { path, source }),
            Effect::Signal(name) => {
                self.scene.world(graph).emit(Event::Signal { name: ShortName::new(&name), sender: source, actor });
            }
        }
        Some(())
    }

    /// Teleports a walker so that it stands on a spot, and any other actor so that its origin is there.
    fn stand_at(&mut self, node: NodeHandle, spot: Pose, graph: &mut Graph) {
        let pose = self.actors[&node].pose_standing_at(spot, &self.scene.world(graph));
        self.obey(Command::Actor(node, ActorCommand::Teleport(pose)), graph);
    }

    fn respawn(&mut self, node: NodeHandle, graph: &mut Graph) -> Option<()> {
        /// Firm ground is this far from a zone that respawns, in metres.
        const SAFE_DISTANCE: f32 = 0.5;

        let world = self.scene.world(graph);
        let actor = &self.actors[&node];
        let body = actor.body?;
        let is_deadly = |feet, margin| self.is_deadly(feet, Some(node), margin, &world);
        let mut checkpoint = None;
        match actor.respawn_points.choose(&body, &world, |feet| is_deadly(feet, SAFE_DISTANCE))? {
            RespawnPoint::Checkpoint(reached, spot) => {
                if is_deadly(spot, 0.0) {
                    world.warn(reached, DEADLY_CHECKPOINT);
                }
                checkpoint = Some(reached);
                self.stand_at(node, spot, graph);
            }
            RespawnPoint::Ground(feet) => self.stand_at(node, feet, graph),
            RespawnPoint::Start(pose) => self.obey(Command::Actor(node, ActorCommand::Teleport(pose)), graph),
        }
        self.scene.world(graph).emit(Event::Respawned { actor: node, checkpoint });
        Some(())
    }

    /// Whether a walker that stood at `feet` would be within `margin` of a zone that respawns it. With no actor, that
    /// is any zone that respawns.
    pub fn is_deadly(&self, feet: Pose, actor: Option<NodeHandle>, margin: f32, world: &World) -> bool {
        let player = self.player_state().and_then(|(_, player)| player.actor);
        let is_for_actor = |trigger: &Trigger| actor.is_none_or(|actor| trigger.is_for(actor, player));
        self.triggers.keys().any(|&node| {
            let deadly = Trigger::all_on(node, world).filter(|trigger| trigger.is_deadly() && is_for_actor(trigger));
            deadly
                .filter_map(|trigger| trigger.find_zone(node, world))
                .any(|zone| is_stood_in(zone, feet, margin, world))
        })
    }
}

/// Whether a zone would notice a walker of the usual height that stood at `feet`.
pub(crate) fn is_stood_in(zone: NodeHandle, feet: Pose, margin: f32, world: &World) -> bool {
    // In metres above the feet.
    const SOLE: f32 = 0.03;
    const MIDDLE: f32 = 0.9;

    let up: Vec3 = world.up_at(feet);
    let volume = world.script::<Zone>(zone).zip(world.pose(zone)).map(|(zone, pose)| zone.volume(pose));
    volume.is_some_and(|volume| volume.is_crossed(feet.position + up * SOLE, feet.position + up * MIDDLE, margin))
}

fn play_clip(graph: &mut Graph, model: NodeHandle, name: &str) -> Option<()> {
    let player = graph.try_get_mut_of_type::<AnimationPlayer>(animation_player_under(graph, model)?).ok()?;
    let mut clips = player.animations_mut().get_value_mut_silent().iter_mut();
    clips.find(|clip| name.is_empty() || clip.name() == name)?.rewind().set_enabled(true);
    Some(())
}
