//! The checks of triggers that need the whole scene, or the project's files.

use super::SceneInspector;
use crate::{
    base::NodeHandle,
    director::{is_stood_in, DEADLY_CHECKPOINT},
    movement::ability::checkpoint::Checkpoint,
    physics,
    runtime::{ActorEvent, Condition, Cutscene, Effect, Step, Trigger, Who},
    world::World,
};
use std::path::Path;

#[derive(Clone, Copy)]
struct PlacedTrigger<'a> {
    node: NodeHandle,
    trigger: &'a Trigger,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Unseen,
    /// On the path that is being followed.
    Open,
    Closed,
}

impl SceneInspector {
    pub(super) fn check_triggers(&self, world: &World) {
        for node in self.nodes() {
            check_scene_files(node, world);
            let checkpoint = world.script::<Checkpoint>(node).and(world.pose(node));
            if checkpoint.is_some_and(|spot| self.state.is_deadly(spot, None, 0.0, world)) {
                world.warn(node, DEADLY_CHECKPOINT);
            }
        }
        let on_node = |&node| Trigger::all_on(node, world).map(move |trigger| PlacedTrigger { node, trigger });
        // A trigger that goes off once breaks any loop, and one with a delay makes a timer of it.
        let is_instant = |placed: &PlacedTrigger| !*placed.trigger.once && *placed.trigger.delay <= 0.0;
        let triggers: Vec<_> = self.state.triggers.keys().flat_map(on_node).filter(is_instant).collect();
        report_loops(&triggers, world);
    }
}

fn check_scene_files(node: NodeHandle, world: &World) {
    let steps = world.script::<Cutscene>(node).into_iter().flat_map(|cutscene| cutscene.steps.iter());
    let of_steps = steps.filter_map(Step::effect);
    for effect in Trigger::all_on(node, world).flat_map(|trigger| trigger.effects.iter()).chain(of_steps) {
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
    let are_for_others =
        [from, to].iter().all(|placed| *placed.trigger.who == Who::OneActor) && from.trigger.actor != to.trigger.actor;
    from.trigger.effects.iter().any(|effect| match (effect, &*to.trigger.when) {
        (Effect::Signal(name), _) => to.trigger.listens_for(name),
        (Effect::Respawn, Condition::ActorEvent) => {
            *to.trigger.event == ActorEvent::Respawned && to.trigger.about.is_none() && !are_for_others
        }
        (&Effect::Teleport(spot), Condition::EntersZone) if !are_for_others => {
            let zone = to.trigger.find_zone(to.node, world);
            // An actor that is put somewhere else in the same zone has not entered it again.
            let was_in_it =
                *from.trigger.when == Condition::EntersZone && from.trigger.find_zone(from.node, world) == zone;
            let arrival = zone.zip(physics::pose_of(world.graph(), spot));
            !was_in_it && arrival.is_some_and(|(zone, spot)| is_stood_in(zone, spot, 0.0, world))
        }
        _ => false,
    })
}

/// A depth-first search, which keeps its own stack so that a long chain cannot overflow the real one.
fn report_loops(triggers: &[PlacedTrigger], world: &World) {
    let can_lead_on = |placed: &PlacedTrigger| {
        let mut effects = placed.trigger.effects.iter();
        // One that disables something may be turning the loop off.
        effects.clone().all(|effect| !matches!(effect, Effect::Disable(_)))
            && effects.any(|effect| matches!(effect, Effect::Signal(_) | Effect::Respawn | Effect::Teleport(_)))
    };
    let triggers: Vec<_> = triggers.iter().copied().filter(can_lead_on).collect();
    let mut visits = vec![Visit::Unseen; triggers.len()];
    for first in 0..triggers.len() {
        // Each trigger on the path, with those that are still to be tried after it.
        let mut path = vec![(first, 0..triggers.len())];
        while let Some((from, untried)) = path.last_mut().filter(|(from, _)| visits[*from] != Visit::Closed) {
            let from = *from;
            visits[from] = Visit::Open;
            let leads_to = |&to: &usize| visits[to] != Visit::Closed && sets_off(triggers[from], triggers[to], world);
            match untried.find(leads_to) {
                Some(to) if visits[to] == Visit::Unseen => path.push((to, 0..triggers.len())),
                Some(to) => {
                    let in_loop = path.iter().map(|&(index, _)| index).skip_while(|&index| index != to);
                    report_loop(&in_loop.map(|index| triggers[index].node).collect::<Vec<_>>(), world);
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

fn report_loop(nodes: &[NodeHandle], world: &World) {
    const MOST_NAMED: usize = 4;
    const REMEDY: &str =
        "Turn on `once` or set a `delay` somewhere in the loop, or move a teleport's target out of the zone.";

    let Some((&first, rest)) = nodes.split_first() else { return };
    let others: Vec<_> = rest.iter().take(MOST_NAMED).map(|&node| format!("\"{}\"", world.name(node))).collect();
    let way = if others.is_empty() { String::new() } else { format!(", through {}", others.join(" and ")) };
    world.warn(first, &format!("sets itself off for ever{way}. {REMEDY}"));
}
