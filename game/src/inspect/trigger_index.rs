//! A scene's triggers by what sets them off, so that no check has to try each with every other.

use super::SceneInspector;
use crate::{
    base::{non_empty, NodeHandle},
    director::ARENA_OVERRUN,
    math::Vec3,
    physics,
    runtime::{ActorEvent, Condition, Effect, Trigger, Who, Zone},
    world::World,
};
use fyrox::{fxhash::FxHashMap, scene::graph::Graph};
use parry3d::{
    bounding_volume::Aabb,
    partitioning::{Bvh, BvhBuildStrategy},
};

/// No part of a walker that a zone notices is further from its feet, in metres.
const WALKER_REACH: f32 = 1.0;

#[derive(Clone, Copy)]
pub(super) struct PlacedTrigger<'a> {
    pub node: NodeHandle,
    pub trigger: &'a Trigger,
    /// The actor that the player begins with.
    player: Option<NodeHandle>,
}

impl PlacedTrigger<'_> {
    pub fn entered_zone(&self, world: &World) -> Option<NodeHandle> {
        self.trigger.find_zone(self.node, world).filter(|_| *self.trigger.when == Condition::EntersZone)
    }

    pub fn only_actor(&self, world: &World) -> Option<NodeHandle> {
        let of_zone = || non_empty(*world.script::<Zone>(self.entered_zone(world)?)?.only_actor);
        of_zone().or(match *self.trigger.who {
            Who::Player => self.player,
            Who::AnyActor => None,
            Who::OneActor => non_empty(*self.trigger.actor),
        })
    }
}

/// Each index is into `all`.
pub(super) struct TriggerIndex<'a> {
    /// Those that are enabled.
    pub all: Vec<PlacedTrigger<'a>>,
    by_signal: FxHashMap<&'a str, Vec<usize>>,
    after_respawn: Vec<usize>,
    /// Those that have a zone, in the order of the leaves of `zones`.
    zoned: Vec<usize>,
    zones: Bvh,
}

impl<'a> TriggerIndex<'a> {
    pub fn of(inspector: &'a SceneInspector, world: &'a World<'a>) -> Self {
        let player = inspector.player_actor();
        let placed = |(node, trigger)| PlacedTrigger { node, trigger, player };
        let all: Vec<_> = inspector.state.enabled_triggers(world).map(placed).collect();

        let mut by_signal = FxHashMap::<_, Vec<_>>::default();
        let mut after_respawn = Vec::new();
        let mut zoned = Vec::new();
        let mut boxes = Vec::new();
        for (index, &PlacedTrigger { node, trigger, .. }) in all.iter().enumerate() {
            match *trigger.when {
                Condition::Signal => by_signal.entry(trigger.signal.as_str()).or_default().push(index),
                Condition::ActorEvent if *trigger.event == ActorEvent::Respawned => after_respawn.push(index),
                Condition::EntersZone | Condition::LeavesZone => {
                    let Some(bounds) = trigger.find_zone(node, world).and_then(|it| box_round(it, world)) else {
                        continue;
                    };
                    zoned.push(index);
                    boxes.push(bounds);
                }
                _ => {}
            }
        }
        Self { all, by_signal, after_respawn, zoned, zones: Bvh::from_leaves(BvhBuildStrategy::default(), &boxes) }
    }

    /// Those whose zone might notice an actor that stood at a point, or just outside it.
    pub fn near(&self, point: Vec3) -> impl Iterator<Item = usize> {
        let point = Aabb::new(point.into(), point.into());
        let mut found: Vec<_> = self.zones.intersect_aabb(&point).map(|leaf| self.zoned[leaf as usize]).collect();
        found.sort_unstable();
        found.into_iter()
    }

    /// Those that listen for a signal that this one sends.
    pub fn hearing<'s>(&'s self, sender: &'s Trigger) -> impl Iterator<Item = usize> + use<'s, 'a> {
        sender.signals().filter_map(|name| self.by_signal.get(name)).flatten().copied()
    }

    /// All that this one sets off, and maybe some more.
    pub fn maybe_set_off_by<'s>(
        &'s self,
        trigger: &'s Trigger,
        graph: &'s Graph,
    ) -> impl Iterator<Item = usize> + use<'s, 'a> {
        let arrivals = trigger.effects.iter().filter_map(|effect| match *effect {
            Effect::Teleport(spot) => physics::pose_of(graph, spot),
            _ => None,
        });
        let after_respawn = if trigger.effects.contains(&Effect::Respawn) { &self.after_respawn[..] } else { &[] };
        self.hearing(trigger).chain(after_respawn.iter().copied()).chain(arrivals.flat_map(|it| self.near(it.position)))
    }
}

fn box_round(zone: NodeHandle, world: &World) -> Option<Aabb> {
    let bounds = world.script::<Zone>(zone)?.volume(world.pose(zone)?).bounding_box(ARENA_OVERRUN + WALKER_REACH);
    // A tree cannot be built round a size that is no number, and that is reported as out of range.
    bounds.volume().is_finite().then_some(bounds)
}
