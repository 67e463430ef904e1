//! Triggers: when something happens, do a list of things.
//!
//! A trigger reads the events of one tick, and queues its effects for the next. So nothing recurses, and the order in
//! which triggers are met does not matter.

pub(crate) mod effect;
mod queue;

pub use effect::Effect;
pub(crate) use effect::{animation_player_under, sound_under};
pub(crate) use queue::{Cue, EffectQueue};

use super::{Actor, Zone};
use crate::{
    base::{choice, non_empty, script, self_and_ancestors, Button, Event, NodeHandle, ShortName},
    physics,
    registry::{Component, ScriptWorld},
    world::{Ink, Sketch, World},
};
use fyrox::{graph::SceneGraph, script::ScriptTrait};

choice! {
    /// What sets a trigger off.
    pub enum Condition("4c8a1f63-d7b0-49e5-8a32-f61e09b5c7d4") {
        /// An actor comes into `zone`, or begins in it.
        #[default]
        EntersZone,
        /// An actor leaves `zone`.
        LeavesZone,
        /// An actor presses `action` while it is in `zone`.
        ActionPressed,
        /// The trigger's first tick: the start of the scene, or when it is first enabled.
        SceneStarts,
        /// Something happens to an actor: see `event`.
        ActorEvent,
        /// A trigger, a cutscene or game code sends `signal`.
        Signal,
    }
}

choice! {
    /// Something that happens to an actor.
    pub enum ActorEvent("91e7d5a0-2c48-4b6f-b3d9-08a6c4f1e257") {
        /// It jumps.
        Jumped,
        /// It lands.
        #[default]
        Landed,
        /// A `Surface` throws it up.
        Bounced,
        /// It reaches a new checkpoint.
        ReachedCheckpoint,
        /// It is put back.
        Respawned,
        /// It is crushed.
        Crushed,
        /// An ability or a level piece begins to act on it.
        StartedAbility,
        /// That ends.
        EndedAbility,
        /// A controller takes it.
        Possessed,
        /// Its controller lets it go.
        Released,
        /// It locks on to a target.
        LockedOn,
        /// It gets where a brain sent it.
        Arrived,
        /// It takes a step. It needs an `Animator` for that.
        Footstep,
    }
}

choice! {
    /// Which actors set a trigger off.
    pub enum Who("2f6b98c4-e051-4d7a-9c83-b47d3a15e6f0") {
        /// Whichever one the player has.
        #[default]
        Player,
        /// Every one.
        AnyActor,
        /// Only `actor`.
        OneActor,
    }
}

script! {
    /// When something happens, does a list of things: opens a door, teleports, loads the next level. A node can have several.
    pub struct Trigger("b35d07e8-69fa-4c21-8e74-a0c2f5d9b816") {
        /// What sets it off.
        when: Condition = Condition::EntersZone,
        /// What it does, in order. An effect on an actor is on the one that set it off.
        effects: Vec<Effect> = Vec::new(),
        /// The zone that is entered, left or pressed in. Empty means the one that this node is on or under. With none, a press works anywhere.
        #[reflect(tag = "points at: Zone, only if: when is EntersZone or LeavesZone or ActionPressed")]
        zone: NodeHandle = NodeHandle::NONE,
        /// Which actors set it off. A signal and the start of the scene always do.
        #[reflect(tag = "unless: when is Signal or SceneStarts")]
        who: Who = Who::Player,
        /// The actor, when Who is OneActor.
        #[reflect(tag = "points at: Actor, only if: who is OneActor")]
        actor: NodeHandle = NodeHandle::NONE,
        /// Lets it go off only the first time.
        once: bool = false,
        /// How long its effects wait, in seconds. They come even if the trigger is disabled meanwhile.
        #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.1, tag = "unit: s")]
        delay: f32 = 0.0,
        /// The action to press, when When is ActionPressed.
        #[reflect(tag = "only if: when is ActionPressed")]
        action: String = Button::Interact.as_ref(),
        /// What the screen says after that action's key, while the player could press it. Empty shows nothing.
        #[reflect(tag = "only if: when is ActionPressed")]
        prompt: String = "Use",
        /// What must happen to the actor, when When is ActorEvent.
        #[reflect(tag = "only if: when is ActorEvent")]
        event: ActorEvent = ActorEvent::Landed,
        /// The one surface, checkpoint, ability, crusher, controller, target or spot that the event must be about. Empty means any.
        #[reflect(tag = "points at: node, only if: when is ActorEvent")]
        about: NodeHandle = NodeHandle::NONE,
        /// The name to listen for, when When is Signal.
        #[reflect(tag = "only if: when is Signal")]
        signal: String = "",
    }
}

impl ActorEvent {
    /// The actor that an event of this kind happened to, and the other node that it is about.
    fn read(&self, event: &Event) -> Option<(NodeHandle, Option<NodeHandle>)> {
        match (self, *event) {
            (Self::Jumped, Event::Jumped { actor }) | (Self::Landed, Event::Landed { actor, .. }) => {
                Some((actor, None))
            }
            (Self::Respawned, Event::Respawned { actor, checkpoint }) => Some((actor, checkpoint)),
            (Self::Bounced, Event::Bounced { actor, surface: other })
            | (Self::ReachedCheckpoint, Event::CheckpointReached { actor, checkpoint: other })
            | (Self::Footstep, Event::Footstep { actor, ground: other, .. })
            | (Self::Crushed, Event::Crushed { actor, by: other })
            | (Self::StartedAbility, Event::AbilityStarted { actor, ability: other, .. })
            | (Self::EndedAbility, Event::AbilityEnded { actor, ability: other, .. })
            | (Self::Possessed, Event::Possessed { actor, controller: other })
            | (Self::Released, Event::Released { actor, controller: other })
            | (Self::LockedOn, Event::LockChanged { actor, target: Some(other) })
            | (Self::Arrived, Event::Arrived { actor, spot: other }) => Some((actor, Some(other))),
            _ => None,
        }
    }
}

/// Whether a node has a script, even while it is disabled. An effect may enable it first.
pub(super) fn has_script<T: ScriptTrait>(node: NodeHandle, world: &World) -> bool {
    world.graph().try_get_node(node).is_ok_and(|node| node.has_script::<T>())
}

impl Trigger {
    /// The triggers of a node, enabled or not.
    pub(crate) fn every_on<'a>(node: NodeHandle, world: &World<'a>) -> impl Iterator<Item = &'a Self> {
        world.graph().try_get_node(node).into_iter().flat_map(|node| node.try_get_scripts())
    }

    pub(crate) fn find_zone(&self, node: NodeHandle, world: &World) -> Option<NodeHandle> {
        non_empty(*self.zone)
            .or_else(|| self_and_ancestors(world.graph(), node).find(|&it| has_script::<Zone>(it, world)))
    }

    /// `player` is the actor that the player has.
    pub(crate) fn is_for(&self, actor: NodeHandle, player: Option<NodeHandle>) -> bool {
        match *self.who {
            Who::Player => Some(actor) == player,
            Who::AnyActor => true,
            Who::OneActor => actor == *self.actor,
        }
    }

    /// The actor that an event would set it off for, whether or not that is one of its actors.
    pub(crate) fn actor_in(&self, event: &Event, node: NodeHandle, world: &World) -> Option<NodeHandle> {
        match (&*self.when, *event) {
            (Condition::EntersZone, Event::ZoneEntered { actor, zone })
            | (Condition::LeavesZone, Event::ZoneLeft { actor, zone }) => {
                (self.find_zone(node, world) == Some(zone)).then_some(actor)
            }
            (Condition::ActorEvent, _) => {
                let (actor, other) = self.event.read(event)?;
                non_empty(*self.about).is_none_or(|about| other == Some(about)).then_some(actor)
            }
            _ => None,
        }
    }

    /// Those that it sends.
    pub(crate) fn signals(&self) -> impl Iterator<Item = &str> {
        self.effects.iter().filter_map(|effect| match effect {
            Effect::Signal(name) => Some(name.as_str()),
            _ => None,
        })
    }

    pub(crate) fn listens_for(&self, signal: &str) -> bool {
        *self.when == Condition::Signal && *self.signal == signal
    }

    fn uses_zone(&self) -> bool {
        matches!(*self.when, Condition::EntersZone | Condition::LeavesZone | Condition::ActionPressed)
    }

    fn fault(&self, node: NodeHandle, world: &World) -> Option<&'static str> {
        let zone = self.find_zone(node, world);
        let needs_zone = matches!(*self.when, Condition::EntersZone | Condition::LeavesZone);
        Some(match *self.when {
            _ if needs_zone && zone.is_none() => "has no zone. Add a Zone script to this node, or set `zone`.",
            _ if self.uses_zone() && zone.is_some_and(|zone| !has_script::<Zone>(zone, world)) => {
                "names a `zone` that is no zone. Pick a node with a Zone script, or clear the field."
            }
            _ if *self.who == Who::OneActor && !has_script::<Actor>(*self.actor, world) => {
                "is for one actor, but has no `actor`. Pick a node with an Actor script."
            }
            Condition::ActionPressed if self.action.is_empty() => "waits for a press, but has no `action`. Name one.",
            Condition::Signal if self.signal.is_empty() => "waits for a signal, but has no `signal`. Name one.",
            Condition::Signal if self.signal.len() > ShortName::LONGEST => {
                "has a `signal` of more than 64 bytes. Shorten it."
            }
            Condition::ActorEvent if self.about.is_some() && !world.graph().is_valid_handle(*self.about) => {
                "has lost the node in `about`. Pick another, or clear the field."
            }
            Condition::ActorEvent
                if self.about.is_some() && matches!(*self.event, ActorEvent::Jumped | ActorEvent::Landed) =>
            {
                "has an `about`, but a jump or a landing is about no other node. Clear the field, and use a zone."
            }
            _ => return None,
        })
    }
}

impl Component for Trigger {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        if let Some(fault) = self.fault(node, world) {
            world.warn(node, fault);
        }
        for effect in self.effects.iter() {
            effect.is_usable(node, world);
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let graph = sketch.world.graph();
        let here = sketch.pose.position;
        let zone = self.find_zone(sketch.node, &sketch.world).filter(|_| self.uses_zone());
        if let Some(zone) = zone.and_then(|zone| physics::pose_of(graph, zone)) {
            sketch.link(zone.position, here, Ink::Zone);
        }
        for target in self.effects.iter().filter_map(|effect| physics::pose_of(graph, effect.target()?)) {
            sketch.link(here, target.position, Ink::Zone);
        }
    }
}
