//! Which abilities are on offer to whom. It is derived in every tick, because the graph does not announce a new parent.

use super::ZoneOverlaps;
use crate::{
    base::{NodeHandle, NodeSet},
    physics,
    registry::ScriptWorld,
    world::{Volume, VolumeIndex},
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
    pieces: VolumeIndex<ScriptPlace>,
    /// Room to sort the pieces in.
    unsorted: Vec<(Volume, ScriptPlace)>,
}

impl AbilityIndex {
    pub fn refresh(&mut self, world: &ScriptWorld) {
        self.owned.clear();
        for &node in self.nodes.keys() {
            for (index, ability) in world.abilities(node) {
                let place = ScriptPlace { node, index };
                match ability.script.volume() {
                    None => self.owned.extend(world.ability_owner(node).map(|owner| (owner, place))),
                    Some(size) => {
                        let pose = physics::pose_of(world.graph(), node);
                        self.unsorted.extend(pose.map(|pose| (Volume::standing_on(pose, size), place)));
                    }
                }
            }
        }
        self.owned.sort_unstable_by_key(|(owner, place)| (owner.index(), place.node.index(), place.index));
        self.unsorted.sort_unstable_by_key(|(_, place)| (place.node.index(), place.index));
        self.pieces.refresh(self.unsorted.drain(..));
    }

    pub fn owned_by(&self, owner: NodeHandle) -> impl Iterator<Item = ScriptPlace> + '_ {
        let first = self.owned.partition_point(|(other, _)| other.index() < owner.index());
        self.owned[first..].iter().take_while(move |(other, _)| *other == owner).map(|&(_, place)| place)
    }

    /// The pieces of the level that an actor is in, or has just passed through.
    pub fn overlapping<'a>(&'a self, overlaps: &'a ZoneOverlaps) -> impl Iterator<Item = ScriptPlace> + 'a {
        let bounds = (!self.pieces.is_empty()).then(|| overlaps.bounds()).flatten();
        let nearby = bounds.into_iter().flat_map(|bounds| self.pieces.near(bounds));
        nearby.filter(|(volume, _)| overlaps.touches(volume)).map(|&(_, place)| place)
    }
}
