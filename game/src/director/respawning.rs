//! Putting an actor back, and telling where it would only respawn again.

use super::{
    commands::{ActorCommand, Command},
    SceneState,
};
use crate::{
    base::{Event, Gait, NodeHandle},
    math::{Pose, Vec3},
    runtime::{Condition, Cutscene, Effect, RespawnPoint, Step, Trigger, Zone},
    world::{Body, World},
};
use fyrox::scene::graph::Graph;

pub(crate) const DEADLY_CHECKPOINT: &str =
    "is a checkpoint inside a zone that respawns, so an actor comes back into it. Move it out of that zone.";

const BOTTOMLESS_CHECKPOINT: &str =
    "is a checkpoint with no ground under it, so an actor comes back only to fall. Move it over a floor.";

impl SceneState {
    pub(super) fn respawn(&mut self, node: NodeHandle, graph: &mut Graph) -> Option<()> {
        /// Firm ground is this far from a zone that respawns, in metres.
        const SAFE_DISTANCE: f32 = 0.5;

        let world = self.scene.world(graph);
        let actor = &self.actors[&node];
        let body = actor.body?;
        let player = self.player_state().and_then(|(_, player)| player.actor);
        let is_deadly = |feet, margin| self.is_deadly(feet, node, player, margin, &world);
        let mut checkpoint = None;
        match actor.respawn_points.choose(&body, &world, |feet| is_deadly(feet, SAFE_DISTANCE))? {
            RespawnPoint::Checkpoint(reached, spot) => {
                if is_deadly(spot, 0.0) {
                    world.warn(reached, DEADLY_CHECKPOINT);
                }
                if actor.status.gait == Gait::Fall && !has_ground_below(spot, &body, &world) {
                    world.warn(reached, BOTTOMLESS_CHECKPOINT);
                }
                checkpoint = Some(reached);
                let pose = actor.pose_at_checkpoint(reached, spot, &world);
                self.obey(Command::Actor(node, ActorCommand::Teleport(pose)), graph);
            }
            RespawnPoint::Ground(feet) => self.stand_at(node, feet, graph),
            RespawnPoint::Start(pose) => self.obey(Command::Actor(node, ActorCommand::Teleport(pose)), graph),
        }
        self.scene.world(graph).emit(Event::Respawned { actor: node, checkpoint });
        Some(())
    }

    /// Whether a trigger would respawn an actor that stood within `margin` of `feet`. `player` is the player's actor.
    pub fn is_deadly(
        &self,
        feet: Pose,
        actor: NodeHandle,
        player: Option<NodeHandle>,
        margin: f32,
        world: &World,
    ) -> bool {
        /// Ground further than this outside an arena is the rest of the level, and not its edge, in metres.
        const OVERRUN: f32 = 2.0;

        let is_set_off = |node: NodeHandle, trigger: &Trigger| {
            let acts_on_actor = |zone: &NodeHandle| world.script::<Zone>(*zone).is_some_and(|it| it.acts_on(actor));
            trigger.find_zone(node, world).filter(acts_on_actor).is_some_and(|zone| match *trigger.when {
                Condition::EntersZone => is_stood_in(zone, feet, margin, world),
                Condition::LeavesZone => {
                    is_stood_in(zone, feet, OVERRUN, world) && !is_stood_in(zone, feet, -margin, world)
                }
                _ => false,
            })
        };
        self.enabled_triggers(world).any(|(node, trigger)| {
            trigger.is_for(actor, player) && is_set_off(node, trigger) && self.leads_to_respawn(trigger, world)
        })
    }

    /// Whether it respawns an actor itself, by a cutscene, or by a signal to a trigger that does either.
    fn leads_to_respawn(&self, trigger: &Trigger, world: &World) -> bool {
        let respawns = |effect: &Effect| match *effect {
            Effect::StartCutscene(node) => world
                .script::<Cutscene>(node)
                .is_some_and(|cutscene| cutscene.steps.contains(&Step::Do(Effect::Respawn))),
            _ => *effect == Effect::Respawn,
        };
        trigger.effects.iter().any(|effect| match effect {
            Effect::Signal(name) => self
                .enabled_triggers(world)
                .any(|(_, listener)| listener.listens_for(name) && listener.effects.iter().any(respawns)),
            _ => respawns(effect),
        })
    }

    fn enabled_triggers<'a>(&'a self, world: &'a World<'a>) -> impl Iterator<Item = (NodeHandle, &'a Trigger)> {
        self.triggers.keys().flat_map(|&node| Trigger::all_on(node, world).map(move |trigger| (node, trigger)))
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

fn has_ground_below(spot: Pose, body: &Body, world: &World) -> bool {
    /// In metres.
    const DEEPEST: f32 = 50.0;

    let up = world.up_at(spot);
    Body { up, ..*body }.ground_under(spot.position + up * body.height() / 2.0, DEEPEST, world).is_some()
}
