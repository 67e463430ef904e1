//! Effects that wait for their tick, and the watch for triggers that set each other off for ever.
//!
//! Each effect knows how long a chain of effects, with no delay in it, led to it. An event that it causes passes that
//! on to the triggers which hear it. A chain that grows too long is a loop, and is broken.

use super::Effect;
use crate::{
    base::{is_on_or_under, Event, NodeHandle, ShortName},
    world::World,
};
use serde::{Deserialize, Serialize};

/// In effects, and so in ticks.
const LONGEST_CHAIN: u32 = 64;

const ENDLESS: &str = "is one of some triggers that set each other off for ever, and was stopped. \
                       Turn on `once` for one of them, or give it a `delay`.";

/// An effect that is to be done.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Cue {
    pub effect: Effect,
    /// The trigger or the cutscene. It is empty for game code.
    pub source: NodeHandle,
    /// The actor that it is for.
    pub actor: Option<NodeHandle>,
    /// That actor's, when it set the trigger off.
    pub controller: Option<NodeHandle>,
    /// In seconds.
    pub delay: f32,
    /// How many effects led straight to it.
    pub chain: u32,
}

/// What an effect has acted on, and so what the events that it causes will be about.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Signal(ShortName),
    Actor(NodeHandle),
    /// Any zone on or under this node.
    Zones(NodeHandle),
    Possession,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct EffectQueue {
    waiting: Vec<Cue>,
    /// Of this tick's effects, each with its chain.
    #[serde(skip)]
    subjects: Vec<(Subject, u32)>,
    /// In this tick, in which every branch of a loop reaches the limit.
    #[serde(skip)]
    has_warned: bool,
}

impl EffectQueue {
    pub fn push(&mut self, cue: Cue, world: &World) {
        if cue.chain <= LONGEST_CHAIN {
            self.waiting.push(cue);
        } else if !std::mem::replace(&mut self.has_warned, true) {
            world.warn(cue.source, ENDLESS);
        }
    }

    pub fn waiting(&self) -> &[Cue] {
        &self.waiting
    }

    /// Begins a tick, and takes out the effects that are due in it, in the order that they were queued in.
    pub fn take_due(&mut self, dt: f32) -> Vec<Cue> {
        let count_down = |cue: &mut Cue| {
            cue.delay -= dt;
            cue.delay.is_nan() || cue.delay < dt / 2.0
        };
        let due: Vec<_> = self.waiting.extract_if(.., count_down).collect();
        self.has_warned = false;
        self.subjects.clear();
        self.subjects.extend(due.iter().filter_map(|cue| {
            let subject = match cue.effect {
                Effect::Signal(ref name) => Subject::Signal(ShortName::new(name)),
                Effect::Possess(_) => Subject::Possession,
                Effect::Teleport(_) | Effect::Respawn => Subject::Actor(cue.actor?),
                Effect::Enable(node) | Effect::Disable(node) => Subject::Zones(node),
                _ => return None,
            };
            Some((subject, cue.chain))
        }));
        due
    }

    /// The chain of an effect that follows from one of this tick's events.
    pub fn chain_after(&self, event: &Event, actor: Option<NodeHandle>, world: &World) -> u32 {
        let is_cause = |subject: Subject| match (subject, *event) {
            (_, Event::Signal { name, .. }) => subject == Subject::Signal(name),
            (Subject::Actor(moved), _) => Some(moved) == actor,
            (Subject::Zones(node), Event::ZoneEntered { zone, .. } | Event::ZoneLeft { zone, .. }) => {
                is_on_or_under(world.graph(), zone, node)
            }
            (Subject::Possession, Event::Possessed { .. } | Event::Released { .. }) => true,
            _ => false,
        };
        let causes = self.subjects.iter().filter(|(subject, _)| is_cause(*subject));
        causes.map(|(_, chain)| chain + 1).max().unwrap_or(0)
    }
}
