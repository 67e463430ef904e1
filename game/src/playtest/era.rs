//! The level in one state of its doors and switches, and the spots that have been reached in it.

use super::{
    ground::{Ground, WayEnd},
    leaps::Leaps,
    lookout::{Exit, LONGEST_STRIDE},
    map::{Link, Map, SpotId, SAME_SPOT},
    moves::Move,
    place::{CarriedCell, Place, PlaceIndex},
    switches::Facts,
    trials::Stop,
};
use crate::director::Bookmark;
use fyrox::fxhash::FxHashSet;
use std::{collections::VecDeque, sync::Arc};

/// A spot stands for the open ground within this many of its strides, when a move ends there.
pub(super) const MERGING: f32 = 0.75;
/// The same when ground is counted as reached. It is more, so that no gaps are left between spots.
pub(super) const COVERING: f32 = 1.3;

/// A move that has ended in an era.
pub(super) struct Arrival {
    pub from: SpotId,
    pub played: Move,
    pub stop: Box<Stop>,
    pub is_at_goal: bool,
}

/// Walks that would show the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Probe {
    pub from: CarriedCell,
    pub bearing: usize,
    pub end: WayEnd,
}

pub(super) struct Era {
    pub facts: Facts,
    /// The moment in which its ground is felt. `None` until the search has begun on it.
    pub entry: Option<Arc<Bookmark>>,
    pub spots: Spots,
    pub arrivals: Vec<Arrival>,
    pub walks: VecDeque<(SpotId, Exit)>,
    pub other_moves: Vec<(SpotId, Move)>,
    /// Edges and walls are not walked at from every spot.
    pub probed: FxHashSet<Probe>,
    /// They come last, so that ground is reached by the easiest leap that there is.
    pub bounds: Vec<(SpotId, Move)>,
    pub leaps: Leaps,
}

impl Era {
    pub fn new(facts: Facts, scale: f32) -> Self {
        Self {
            facts,
            entry: None,
            spots: Spots(PlaceIndex::new(LONGEST_STRIDE * COVERING * scale)),
            arrivals: Vec::new(),
            walks: VecDeque::new(),
            other_moves: Vec::new(),
            probed: FxHashSet::default(),
            bounds: Vec::new(),
            leaps: Leaps::new(scale),
        }
    }

    pub fn has_work(&self) -> bool {
        !(self.arrivals.is_empty()
            && self.walks.is_empty()
            && self.other_moves.is_empty()
            && self.bounds.is_empty()
            && self.leaps.is_done())
    }

    /// Whether it lasts only until a door has opened, or a delay has run out.
    pub fn passes(&self) -> bool {
        self.facts.iter().any(|fact| fact.passes())
    }
}

pub(super) struct Spots(PlaceIndex<SpotId>);

/// A spot that stands for a place.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub spot: SpotId,
    /// See [`Way::is_plain`](super::ground::Way::is_plain).
    pub is_plain: bool,
}

impl Spots {
    pub fn insert(&mut self, spot: SpotId, map: &Map) {
        self.0.insert(map[spot].stop.place, spot);
    }

    /// The nearest that has unbroken ground between it and the place, and is within this many of its strides.
    pub fn cover(&self, place: Place, strides: f32, map: &Map, ground: &Ground) -> Option<Cover> {
        /// Only so many are traced.
        const NEAREST: usize = 4;

        let graph = ground.world.graph();
        let is_in_reach = |&(distance, spot): &(f32, SpotId)| distance <= strides * map[spot].stop.lookout.stride;
        self.0.near(place).into_iter().filter(is_in_reach).take(NEAREST).find_map(|(distance, spot)| {
            let way = ground.way_between(map[spot].stop.place.point(graph), place.point(graph));
            let is_same = distance <= SAME_SPOT * ground.athlete.scale();
            (is_same || way.is_some()).then_some(Cover { spot, is_plain: way.is_some_and(|way| way.is_plain) })
        })
    }

    /// Whether one is about there. It feels no ground, so it can be asked of any era.
    pub fn has_one_at(&self, place: Place, map: &Map) -> bool {
        self.0.near(place).into_iter().any(|(distance, spot)| distance <= map[spot].stop.lookout.stride)
    }
}

pub(super) fn link(from: SpotId, to: SpotId, kind: Link, map: &mut Map) {
    // A way without a jump is worth more than one with.
    if from != to && (kind == Link::Other || !map.contains_edge(from, to)) {
        map.update_edge(from, to, kind);
    }
}
