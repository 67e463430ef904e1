//! The spots where the player has stood, and which lead to which.

use super::{moves::Move, trials::Stop};
use fyrox::fxhash::FxHashMap;
use petgraph::{
    algo::kosaraju_scc,
    graph::{DiGraph, NodeIndex},
    visit::{Dfs, EdgeFiltered, IntoNeighborsDirected, IntoNodeIdentifiers, Visitable},
};
use std::cell::RefCell;

/// Two stops are one spot if they are this near, whatever is between them, in metres.
pub(super) const SAME_SPOT: f32 = 0.35;

pub(super) type SpotId = NodeIndex;
pub(super) type Map = DiGraph<Spot, Link>;

pub(super) struct Spot {
    /// The index of its era.
    pub era: usize,
    pub stop: Box<Stop>,
    /// The move that first got here. The start has none.
    pub came: Option<(SpotId, Move)>,
    pub is_at_start: bool,
    /// The route to it has touched a goal that must be reached.
    pub is_after_goal: bool,
    /// It is at a goal, or a move from it has gone where the search does not follow.
    pub is_way_out: bool,
    /// How many moves from it have ended in an era that has yet to take them in.
    pub open_moves: u32,
    /// Everything has been tried from round here, since it seemed to be a trap.
    pub was_pressed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Link {
    Jump,
    Other,
}

/// Groups of spots that all lead to each other.
pub(super) struct Areas {
    pub members: Vec<Vec<SpotId>>,
    area_of: Vec<usize>,
    /// Between areas, by their indices.
    links: DiGraph<(), ()>,
    /// For an area, whether it leads to each.
    reached: RefCell<FxHashMap<usize, Vec<bool>>>,
}

impl Areas {
    pub fn of(map: &Map) -> Self {
        Self::in_graph(map, map.node_count())
    }

    /// Those that are one piece of ground.
    pub fn without_jumps(map: &Map) -> Self {
        Self::in_graph(&EdgeFiltered::from_fn(map, |link| *link.weight() != Link::Jump), map.node_count())
    }

    fn in_graph<G>(graph: G, spots: usize) -> Self
    where
        G: IntoNeighborsDirected<NodeId = SpotId> + IntoNodeIdentifiers + Visitable,
    {
        let members = kosaraju_scc(graph);
        let mut area_of = vec![0; spots];
        let mut links = DiGraph::new();
        for area in &members {
            let index = links.add_node(()).index();
            for spot in area {
                area_of[spot.index()] = index;
            }
        }
        for spot in graph.node_identifiers() {
            let area = area_of[spot.index()];
            for other in graph.neighbors(spot).map(|next| area_of[next.index()]).filter(|&other| other != area) {
                links.update_edge(NodeIndex::new(area), NodeIndex::new(other), ());
            }
        }
        Self { members, area_of, links, reached: RefCell::default() }
    }

    pub fn area_of(&self, spot: SpotId) -> usize {
        self.area_of[spot.index()]
    }

    /// Notes one more way. It merges no areas.
    pub fn link(&mut self, from: SpotId, to: SpotId) {
        self.links.update_edge(NodeIndex::new(self.area_of(from)), NodeIndex::new(self.area_of(to)), ());
        self.reached.get_mut().clear();
    }

    pub fn leads_to(&self, area: usize, spot: SpotId) -> bool {
        let all_reached = || {
            let mut reached = vec![false; self.members.len()];
            let mut search = Dfs::new(&self.links, NodeIndex::new(area));
            while let Some(other) = search.next(&self.links) {
                reached[other.index()] = true;
            }
            reached
        };
        area == self.area_of(spot)
            || self.reached.borrow_mut().entry(area).or_insert_with(all_reached)[self.area_of(spot)]
    }

    /// Those that lead to no other, each with its earliest spot first.
    pub fn closed(&self) -> Vec<Vec<SpotId>> {
        let closed = self.links.externals(petgraph::Outgoing).map(|area| self.members[area.index()].clone());
        let mut closed: Vec<_> = closed.collect();
        for spots in &mut closed {
            spots.sort();
        }
        closed.sort();
        closed
    }
}
