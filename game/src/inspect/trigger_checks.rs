//! The checks of triggers that need the whole scene, or the project's files.

use super::{
    trigger_index::{PlacedTrigger, TriggerIndex},
    SceneInspector,
};
use crate::{
    base::{enabled_node, NodeHandle},
    director::{is_set_off_by_standing, is_stood_in, respawns, DEADLY_CHECKPOINT},
    movement::ability::checkpoint::Checkpoint,
    physics,
    registry::{Component, ScriptWorld},
    runtime::{ActorEvent, Condition, Cutscene, Effect, Step, Trigger},
    world::World,
};
use fyrox::fxhash::FxHashSet;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Unseen,
    /// On the path that is being followed.
    Open,
    Closed,
}

impl SceneInspector {
    pub(super) fn check_triggers(&self, world: &ScriptWorld) {
        let triggers = TriggerIndex::of(self, world);
        self.check_checkpoints(&triggers, world);
        report_loops(&triggers, world);
    }

    /// The game would never let the player stay at a checkpoint where a trigger respawns it.
    fn check_checkpoints(&self, triggers: &TriggerIndex, world: &World) {
        let player = self.player_actor();
        let actor = player.unwrap_or_default();
        let is_deadly_listener = |trigger: &&Trigger| *trigger.when == Condition::Signal && respawns(trigger, world);
        let deadly_listeners = triggers.all.iter().map(|placed| placed.trigger).filter(is_deadly_listener);
        let deadly_signals: FxHashSet<_> = deadly_listeners.map(|listener| listener.signal.as_str()).collect();

        for &checkpoint in self.state.abilities.nodes.keys() {
            let Some(spot) = world.script::<Checkpoint>(checkpoint).and(world.pose(checkpoint)) else { continue };
            let is_deadly = |PlacedTrigger { node, trigger, .. }| {
                trigger.is_for(actor, player)
                    && is_set_off_by_standing(node, trigger, actor, spot, 0.0, world)
                    && (respawns(trigger, world) || trigger.signals().any(|name| deadly_signals.contains(name)))
            };
            if triggers.near(spot.position).map(|index| triggers.all[index]).any(is_deadly) {
                world.warn(checkpoint, DEADLY_CHECKPOINT);
            }
        }
    }
}

pub(super) fn check_trigger_node(node: NodeHandle, world: &ScriptWorld) {
    // Those that begin disabled, as a locked door's does.
    for trigger in Trigger::every_on(node, world).filter(|_| enabled_node(world.graph(), node).is_none()) {
        trigger.check(node, world);
    }
    check_scene_files(node, world);
}

fn check_scene_files(node: NodeHandle, world: &World) {
    let steps = world.script::<Cutscene>(node).into_iter().flat_map(|cutscene| cutscene.steps.iter());
    let of_steps = steps.filter_map(Step::effect);
    for effect in Trigger::every_on(node, world).flat_map(|trigger| trigger.effects.iter()).chain(of_steps) {
        match effect {
            Effect::LoadScene(path) if !path.is_empty() && !Path::new(path).is_file() => {
                let remedy = "Give a path from the project's folder, such as data/levels/next.rgs.";
                world.warn(node, &format!("loads the scene {path}, which does not exist. {remedy}"));
            }
            _ => {}
        }
    }
}

/// Whether one trigger surely sets off another.
fn sets_off(from: PlacedTrigger, to: PlacedTrigger, world: &World) -> bool {
    let are_for_others = from.only_actor(world).zip(to.only_actor(world)).is_some_and(|(from, to)| from != to);
    from.trigger.effects.iter().any(|effect| match (effect, &*to.trigger.when) {
        (Effect::Signal(name), _) => to.trigger.listens_for(name),
        (Effect::Respawn, Condition::ActorEvent) => {
            *to.trigger.event == ActorEvent::Respawned && to.trigger.about.is_none() && !are_for_others
        }
        (&Effect::Teleport(spot), Condition::EntersZone) if !are_for_others => {
            let zone = to.entered_zone(world);
            let arrival = zone.zip(physics::pose_of(world.graph(), spot));
            from.entered_zone(world) != zone && arrival.is_some_and(|(zone, spot)| is_stood_in(zone, spot, 0.0, world))
        }
        _ => false,
    })
}

/// A depth-first search, which keeps its own stack so that a long chain cannot overflow the real one.
fn report_loops(index: &TriggerIndex, world: &World) {
    let triggers = &index.all;
    let first_visit = |placed: &PlacedTrigger| if can_lead_on(placed.trigger) { Visit::Unseen } else { Visit::Closed };
    let mut visits: Vec<_> = triggers.iter().map(first_visit).collect();
    let with_candidates = |from: usize| (from, index.maybe_set_off_by(triggers[from].trigger, world.graph()));
    for first in 0..triggers.len() {
        // Each trigger on the path, with those that are still to be tried after it.
        let mut path = vec![with_candidates(first)];
        while let Some((from, untried)) = path.last_mut().filter(|(from, _)| visits[*from] != Visit::Closed) {
            let from = *from;
            visits[from] = Visit::Open;
            let leads_to = |&to: &usize| visits[to] != Visit::Closed && sets_off(triggers[from], triggers[to], world);
            match untried.find(leads_to) {
                Some(to) if visits[to] == Visit::Unseen => path.push(with_candidates(to)),
                Some(to) => {
                    let in_loop = path.iter().map(|&(index, _)| index).skip_while(|&index| index != to);
                    report_loop(&in_loop.map(|index| triggers[index]).collect::<Vec<_>>(), world);
                    path.drain(..).for_each(|(index, _)| visits[index] = Visit::Closed);
                }
                None => {
                    visits[from] = Visit::Closed;
                    path.pop();
                }
            }
        }
    }
}

fn can_lead_on(trigger: &Trigger) -> bool {
    // A trigger that goes off once breaks any loop, and one with a delay makes a timer of it.
    let is_instant = !*trigger.once && *trigger.delay <= 0.0;
    let mut effects = trigger.effects.iter();
    // One that disables something may be turning the loop off.
    is_instant
        && effects.clone().all(|effect| !matches!(effect, Effect::Disable(_)))
        && effects.any(|effect| matches!(effect, Effect::Signal(_) | Effect::Respawn | Effect::Teleport(_)))
}

fn report_loop(triggers: &[PlacedTrigger], world: &World) {
    const MOST_NAMED: usize = 4;
    const REMEDY: &str =
        "Move a teleport's target out of the zone. For signals, turn on `once` or set a `delay` in the loop.";

    // An actor that is put somewhere else in the same zone has not entered it again.
    let is_in_one_zone = triggers.iter().filter_map(|placed| placed.entered_zone(world)).count() == 1;
    let Some((first, rest)) = triggers.split_first().filter(|_| !is_in_one_zone) else { return };
    let others: Vec<_> = rest.iter().take(MOST_NAMED).map(|it| format!("\"{}\"", world.name(it.node))).collect();
    let way = if others.is_empty() { String::new() } else { format!(", through {}", others.join(" and ")) };
    world.warn(first.node, &format!("sets itself off for ever{way}. {REMEDY}"));
}
