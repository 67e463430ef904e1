//! What a search has found out.

use super::{
    era::Era,
    leap::Leap,
    map::{Areas, Map, SpotId},
    moves::Move,
    place::Place,
    settling::Loss,
};
use crate::base::{NodeHandle, NodeMap};
use std::collections::BTreeSet;

/// A move, and the spot that it was played from.
#[derive(Clone)]
pub(super) struct Witness {
    pub from: SpotId,
    pub played: Move,
}

pub(super) struct Jump {
    pub from: SpotId,
    pub leap: Leap,
    pub to: SpotId,
    /// It is near that spot, and need not be on it.
    pub end: Place,
}

#[derive(Default)]
pub(super) struct Discoveries {
    pub map: Map,
    pub eras: Vec<Era>,
    /// The first few moves that have touched each goal.
    pub goals: NodeMap<Vec<Witness>>,
    pub losses: Vec<(Loss, Witness)>,
    pub jumps: Vec<Jump>,
    /// The movement modes that the player has been given, and does not walk in.
    pub other_modes: BTreeSet<Option<NodeHandle>>,
    /// Some state of the doors and switches was passed over.
    pub has_skipped_eras: bool,
    /// A goal that must be reached has been.
    pub has_won: bool,
    pub is_complete: bool,
}

impl Discoveries {
    /// Groups of spots with no way on or back, each with its earliest first.
    pub fn dead_ends(&self) -> Vec<Vec<SpotId>> {
        let mut dead_ends = self.closed_so_far();
        dead_ends.retain(|spots| spots.iter().all(|&spot| self.map[spot].open_moves == 0));
        dead_ends
    }

    /// The same, with those that only an era which has not been explored could lead out of.
    pub fn closed_so_far(&self) -> Vec<Vec<SpotId>> {
        let map = &self.map;
        let may_lead_on = |&spot: &SpotId| map[spot].is_way_out;
        // Being back at the start is of no use once something has shut the way to the goal for good.
        let is_back =
            |&spot: &SpotId| map[spot].is_at_start && (map[spot].era == 0 || !self.has_won || map[spot].is_after_goal);
        let mut dead_ends = Areas::of(map).closed();
        dead_ends.retain(|spots| !spots.iter().any(may_lead_on) && !spots.iter().any(is_back));
        dead_ends
    }
}
