//! Standing an actor on a spot, putting it back, and telling where it would only respawn again.

use super::{
    commands::{ActorCommand, Command},
    SceneState,
};
use crate::{
    base::{Event, Gait, NodeHandle},
    math::{Pose, Vec3},
    movement::ability::checkpoint::Checkpoint,
    physics::{self, Hit, Motion},
    runtime::{Condition, Cutscene, Effect, RespawnPoint, Step, Trigger, Zone, ZoneProbe},
    world::{Body, World},
};
use fyrox::scene::graph::Graph;

/// Ground further than this outside an arena is the rest of the level, and not its edge, in metres.
pub(crate) const ARENA_OVERRUN: f32 = 2.0;
pub(crate) const DEADLY_CHECKPOINT: &str =
    "is a checkpoint inside a zone that respawns, so an actor comes back into it. Move it out of that zone.";

const BOTTOMLESS_CHECKPOINT: &str =
    "is a checkpoint with no ground under it, so an actor comes back only to fall. Move it over a floor.";

impl SceneState {
    /// Teleports a walker so that it stands on a spot and moves with the ground there, and any other actor so that its
    /// origin is there.
    pub(super) fn stand_at(&mut self, node: NodeHandle, mut spot: Pose, graph: &mut Graph) {
        let world = self.scene.world(graph);
        let actor = &self.actors[&node];
        let up = world.up_at(spot);
        let body = actor.body.filter(|_| actor.stands(spot, &world));
        let ground = body.and_then(|body| ground_at(spot, body.height(), &body, &world));
        let velocity = ground.map(|hit| world.scene.platforms.motion_at(graph, hit.body, hit.point, up).velocity);
        // A platform's own origin is inside it, and a one-way floor would not push the actor out.
        spot.position += up * ground.map_or(0.0, |hit| (hit.point - spot.position).dot(&up).max(0.0));

        let pose = actor.pose_standing_at(spot, &world);
        self.obey(Command::Actor(node, ActorCommand::Teleport(pose)), graph);
        if let Some(velocity) = velocity {
            physics::set_motion(graph, node, Motion { velocity, ..Motion::default() });
        }
    }

    pub(super) fn respawn(&mut self, node: NodeHandle, graph: &mut Graph) -> Option<()> {
        /// Firm ground is this far from a zone that respawns, in metres.
        const SAFE_DISTANCE: f32 = 0.5;
        /// In metres.
        const DEEPEST_GROUND: f32 = 50.0;

        let world = self.scene.world(graph);
        let actor = &self.actors[&node];
        let body = actor.body?;
        let player = self.played_actor();
        let is_deadly = |feet, margin| self.is_deadly(feet, node, player, margin, &world);
        let mut checkpoint = None;
        match actor.respawn_points.choose(&body, &world, |feet| is_deadly(feet, SAFE_DISTANCE))? {
            RespawnPoint::Checkpoint(reached, spot) => {
                if is_deadly(spot, 0.0) {
                    world.warn(reached, DEADLY_CHECKPOINT);
                }
                if actor.status.gait == Gait::Fall && ground_at(spot, DEEPEST_GROUND, &body, &world).is_none() {
                    world.warn(reached, BOTTOMLESS_CHECKPOINT);
                }
                checkpoint = Some(reached);
                // Its node is on the floor, so a flier goes to the middle of its box.
                let flown_to = world.script::<Checkpoint>(reached).filter(|_| !actor.stands(spot, &world));
                let height = flown_to.map_or(0.0, |checkpoint| checkpoint.size.y / 2.0);
                self.stand_at(node, Pose::new(spot.point(Vec3::y() * height), spot.frame), graph);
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
        let is_deadly_signal = |name: &str| {
            self.enabled_triggers(world).any(|(_, listener)| listener.listens_for(name) && respawns(listener, world))
        };
        self.enabled_triggers(world).any(|(node, trigger)| {
            trigger.is_for(actor, player)
                && is_set_off_by_standing(node, trigger, actor, feet, margin, world)
                && (respawns(trigger, world) || trigger.signals().any(is_deadly_signal))
        })
    }

    pub fn enabled_triggers<'a>(&'a self, world: &'a World<'a>) -> impl Iterator<Item = (NodeHandle, &'a Trigger)> {
        self.triggers.keys().flat_map(|&node| world.scripts::<Trigger>(node).map(move |trigger| (node, trigger)))
    }
}

/// Whether the trigger on `node` would go off for an actor that stood within `margin` of `feet`.
pub(crate) fn is_set_off_by_standing(
    node: NodeHandle,
    trigger: &Trigger,
    actor: NodeHandle,
    feet: Pose,
    margin: f32,
    world: &World,
) -> bool {
    let acts_on_actor = |zone: &NodeHandle| world.script::<Zone>(*zone).is_some_and(|it| it.acts_on(actor));
    trigger.find_zone(node, world).filter(acts_on_actor).is_some_and(|zone| match *trigger.when {
        Condition::EntersZone => is_stood_in(zone, feet, margin, world),
        Condition::LeavesZone => {
            is_stood_in(zone, feet, ARENA_OVERRUN, world) && !is_stood_in(zone, feet, -margin, world)
        }
        _ => false,
    })
}

/// Whether a trigger respawns an actor, itself or by a cutscene.
pub(crate) fn respawns(trigger: &Trigger, world: &World) -> bool {
    trigger.effects.iter().any(|effect| match *effect {
        Effect::StartCutscene(node) => {
            world.script::<Cutscene>(node).is_some_and(|cutscene| cutscene.steps.contains(&Step::Do(Effect::Respawn)))
        }
        _ => *effect == Effect::Respawn,
    })
}

/// Whether a zone would notice a walker of the usual height that stood at `feet`.
pub(crate) fn is_stood_in(zone: NodeHandle, feet: Pose, margin: f32, world: &World) -> bool {
    // In metres above the feet.
    const MIDDLE: f32 = 0.9;

    let up: Vec3 = world.up_at(feet);
    let volume = world.script::<Zone>(zone).zip(world.pose(zone)).map(|(zone, pose)| zone.volume(pose));
    volume.is_some_and(|volume| {
        volume.is_crossed(feet.position + up * ZoneProbe::SOLE, feet.position + up * MIDDLE, margin)
    })
}

/// The ground within `depth` metres under a spot, or just over it.
fn ground_at(spot: Pose, depth: f32, body: &Body, world: &World) -> Option<Hit> {
    /// How far a spot may be sunk in the ground, as a share of the actor's height.
    const SUNK_SHARE: f32 = 0.3;

    let up = world.up_at(spot);
    let sunk = body.height() * SUNK_SHARE;
    Body { up, ..*body }.ground_under(spot.position + up * sunk, sunk + depth, world)
}
