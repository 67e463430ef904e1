//! Which abilities are on offer to whom. It is derived in every tick, because the graph does not announce a new parent.

use super::ZoneOverlaps;
use crate::{
    base::{NodeHandle, NodeSet},
    physics,
    registry::ScriptWorld,
    world::{Bounds, Volume},
};
use serde::{Deserialize, Serialize};

/// One of a node's scripts. A node may have several abilities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScriptPlace {
    pub node: NodeHandle,
    pub index: usize,
}

#[derive(Default)]
pub(crate) struct AbilityIndex {
    pub nodes: NodeSet,
    /// Each ability that is under an actor or a mode, after that owner. It is sorted by the owner's index.
    owned: Vec<(NodeHandle, ScriptPlace)>,
    /// The pieces of the level that some actor might be in.
    nearby: Vec<(Volume, ScriptPlace)>,
}

impl AbilityIndex {
    /// `actors` is a box round all that actors have swept since the last tick.
    pub fn refresh(&mut self, world: &ScriptWorld, actors: Option<&Bounds>) {
        self.owned.clear();
        self.nearby.clear();
        for &node in self.nodes.keys() {
            for (index, ability) in world.abilities(node) {
                let place = ScriptPlace { node, index };
                match ability.script.volume() {
                    None => self.owned.extend(world.ability_owner(node).map(|owner| (owner, place))),
                    Some(size) => {
                        let volume = physics::pose_of(world.graph(), node).map(|pose| Volume::standing_on(pose, size));
                        let is_near = |volume: &Volume| actors.is_some_and(|actors| volume.is_near(actors, 0.0));
                        self.nearby.extend(volume.filter(is_near).map(|volume| (volume, place)));
                    }
                }
            }
        }
        self.owned.sort_unstable_by_key(|(owner, place)| (owner.index(), place.node.index(), place.index));
        self.nearby.sort_unstable_by_key(|(_, place)| (place.node.index(), place.index));
    }

    pub fn owned_by(&self, owner: NodeHandle) -> impl Iterator<Item = ScriptPlace> + '_ {
        let first = self.owned.partition_point(|(other, _)| other.index() < owner.index());
        self.owned[first..].iter().take_while(move |(other, _)| *other == owner).map(|&(_, place)| place)
    }

    /// The pieces of the level that an actor is in, or has just passed through.
    pub fn around<'a>(&'a self, overlaps: &'a ZoneOverlaps) -> impl Iterator<Item = ScriptPlace> + 'a {
        self.nearby.iter().filter(|(volume, _)| overlaps.touches(volume)).map(|&(_, place)| place)
    }
}
