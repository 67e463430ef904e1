//! Setting triggers off, at the end of a tick.

use super::SceneState;
use crate::{
    base::{non_empty, Event, NodeHandle},
    runtime::{ActorState, Condition, Cue, Trigger, Who},
    world::World,
};
use fyrox::scene::graph::Graph;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;

/// Which of a node's triggers have gone off, by their order on it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TriggerState {
    fired: Vec<usize>,
}

/// One reason for a trigger to go off.
#[derive(Clone, Copy)]
struct Firing {
    actor: Option<NodeHandle>,
    /// See [`Cue::chain`].
    chain: u32,
}

impl TriggerState {
    fn is_spent(&self, index: usize, trigger: &Trigger) -> bool {
        (*trigger.once || *trigger.when == Condition::SceneStarts) && self.fired.contains(&index)
    }
}

impl SceneState {
    pub(super) fn fire_triggers(&mut self, graph: &Graph) {
        let world = self.scene.world(graph);
        let has_events = !self.scene.events.borrow().is_empty();
        let has_press = OnceCell::new();
        // In most ticks, this is all that a trigger costs.
        let may_fire = |trigger: &Trigger| match *trigger.when {
            Condition::SceneStarts => true,
            Condition::ActionPressed => {
                *has_press.get_or_init(|| self.controllers.values().any(|controller| controller.intent.has_press()))
            }
            _ => has_events,
        };
        for entry in 0..self.triggers.len() {
            let Some((&node, _)) = self.triggers.get_index(entry) else { continue };
            for (index, trigger) in world.scripts::<Trigger>(node).enumerate().filter(|(_, trigger)| may_fire(trigger))
            {
                if self.triggers[entry].is_spent(index, trigger) {
                    continue;
                }
                for Firing { actor, chain } in self.firings(trigger, node, &world) {
                    let state = &mut self.triggers[entry];
                    if state.is_spent(index, trigger) {
                        break;
                    }
                    if !state.fired.contains(&index) {
                        state.fired.push(index);
                    }
                    // With a delay, a loop is a timer.
                    let chain = if *trigger.delay > 0.0 { 0 } else { chain };
                    let controller = actor.and_then(|actor| self.controller_of(actor));
                    for effect in trigger.effects.iter().cloned() {
                        let cue = Cue { effect, source: node, actor, controller, delay: *trigger.delay, chain };
                        self.effects.push(cue, &world);
                    }
                }
            }
        }
    }

    /// At most one for each actor, or signals that fan out would double in every tick.
    fn firings(&self, trigger: &Trigger, node: NodeHandle, world: &World) -> Vec<Firing> {
        let mut firings: Vec<Firing> = Vec::new();
        let mut fire = |actor, chain| match firings.iter_mut().find(|firing| firing.actor == actor) {
            Some(firing) => firing.chain = firing.chain.max(chain),
            None => firings.push(Firing { actor, chain }),
        };
        let player = || self.played_actor();
        let named_actor = || non_empty(*trigger.actor).filter(|_| *trigger.who == Who::OneActor);
        match *trigger.when {
            Condition::SceneStarts => fire(named_actor().or_else(player), 0),
            Condition::ActionPressed => {
                for controller in self.controllers.values().filter(|it| it.intent.pressed(&*trigger.action)) {
                    let can_press = |actor: &NodeHandle| self.can_press(trigger, node, *actor, world);
                    controller.actor.filter(can_press).into_iter().for_each(|actor| fire(Some(actor), 0));
                }
            }
            _ => {
                for event in self.scene.events.borrow().iter() {
                    let actor = match *event {
                        Event::Signal { name, actor, .. } if trigger.listens_for(&name) => {
                            named_actor().or(actor).or_else(player)
                        }
                        _ => match trigger.actor_in(event, node, world) {
                            Some(actor) if trigger.is_for(actor, self.player_in(event, actor)) => Some(actor),
                            _ => continue,
                        },
                    };
                    fire(actor, self.effects.chain_after(event, actor, world));
                }
            }
        }
        firings
    }

    /// An actor that has been let go in this tick, or deleted, still counts as its controller's.
    fn controller_of(&self, actor: NodeHandle) -> Option<NodeHandle> {
        let releaser = self.scene.events.borrow().iter().find_map(|event| match *event {
            Event::Released { controller, actor: released } if released == actor => Some(controller),
            _ => None,
        });
        let present = self.actors.get(&actor).and_then(|actor| actor.controller);
        // Between an actor's own brain and the player, it is the player's.
        [releaser, present].into_iter().flatten().max_by_key(|&controller| Some(controller) == self.player())
    }

    /// The actor that an event is about, if that counts as the player's.
    fn player_in(&self, event: &Event, actor: NodeHandle) -> Option<NodeHandle> {
        let controller = match *event {
            Event::Possessed { controller, .. } | Event::Released { controller, .. } => Some(controller),
            _ => self.controller_of(actor),
        };
        (controller.is_some() && controller == self.player()).then_some(actor)
    }

    fn can_press(&self, trigger: &Trigger, node: NodeHandle, actor: NodeHandle, world: &World) -> bool {
        let is_in = |zone| self.actors.get(&actor).is_some_and(|actor: &ActorState| actor.zones.has_entered(zone));
        let player = self.played_actor();
        trigger.is_for(actor, player) && trigger.find_zone(node, world).is_none_or(is_in)
    }

    /// The triggers that the player could set off now, by pressing their action.
    pub fn pressable_triggers<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = (NodeHandle, &'a Trigger)> {
        let world = self.scene.world(graph);
        let player = self.player_state().filter(|(_, it)| !it.movement_is_taken).and_then(|(_, player)| player.actor);
        self.triggers.iter().flat_map(move |(&node, state)| {
            let is_pressable = move |&(index, trigger): &(usize, &Trigger)| {
                *trigger.when == Condition::ActionPressed
                    && !state.is_spent(index, trigger)
                    && player.is_some_and(|actor| self.can_press(trigger, node, actor, &world))
            };
            world.scripts::<Trigger>(node).enumerate().filter(is_pressable).map(move |(_, trigger)| (node, trigger))
        })
    }
}
