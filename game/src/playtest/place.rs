//! Points that stay on the ground when the ground moves, and finding those that are near another.

use crate::{
    base::{self_and_ancestors, NodeHandle},
    math::{Pose, Vec3},
    physics,
    world::{Orbiter, RailFollower},
};
use fyrox::{
    fxhash::FxHashMap,
    scene::{graph::Graph, rigidbody::RigidBodyType},
};

/// Designers build on round numbers, and a floor must not lie between two cells. As a share of a cell.
const ODD_SHIFT: f32 = 0.137;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Place {
    /// What it moves with. `None` is the world.
    pub carrier: Option<NodeHandle>,
    /// In the carrier's space.
    pub offset: Vec3,
}

impl Place {
    pub fn new(point: Vec3, carrier: Option<NodeHandle>, graph: &Graph) -> Self {
        Self { carrier, offset: pose_of(carrier, graph).to_local(point) }
    }

    /// Where it now is in the world.
    pub fn point(&self, graph: &Graph) -> Vec3 {
        pose_of(self.carrier, graph).to_world(self.offset)
    }
}

pub(super) fn pose_of(carrier: Option<NodeHandle>, graph: &Graph) -> Pose {
    carrier.and_then(|node| physics::pose_of(graph, node)).unwrap_or_default()
}

/// The nearest node, of this one and those over it, that can move.
pub(super) fn carrier_of(node: NodeHandle, graph: &Graph) -> Option<NodeHandle> {
    let is_orbiter = |&node: &NodeHandle| graph[node].has_script::<Orbiter>();
    let can_move = |&node: &NodeHandle| {
        graph[node].has_script::<RailFollower>()
            || physics::rigid_body(graph, node).is_some_and(|body| body.body_type() != RigidBodyType::Static)
    };
    // The bodies that an orbiter takes with it are made kinematic, but are one piece of ground.
    let is_own_mover =
        |node: &NodeHandle| graph[*node].has_script::<RailFollower>() || physics::is_dynamic(graph, *node);
    let ancestors = || self_and_ancestors(graph, node);
    ancestors().find(|node| is_own_mover(node) || is_orbiter(node)).or_else(|| ancestors().find(can_move))
}

/// One cube of a lattice.
pub(super) type Cell = [i32; 3];

/// One in the space of a carrier.
pub(super) type CarriedCell = (Option<NodeHandle>, Cell);

pub(super) fn cell_of(point: Vec3, side: f32) -> Cell {
    point.map(|part| (part / side + ODD_SHIFT).floor() as i32).into()
}

pub(super) fn centre_of(cell: Cell, side: f32) -> Vec3 {
    Vec3::from(cell.map(|index| index as f32)).add_scalar(0.5 - ODD_SHIFT) * side
}

/// Each cell that reaches to within `radius` of a point along every axis.
pub(super) fn cells_round(point: Vec3, radius: f32, side: f32) -> impl Iterator<Item = Cell> {
    let [x0, y0, z0] = cell_of(point.add_scalar(-radius), side);
    let [x1, y1, z1] = cell_of(point.add_scalar(radius), side);
    (x0..=x1).flat_map(move |x| (y0..=y1).flat_map(move |y| (z0..=z1).map(move |z| [x, y, z])))
}

/// Things at places. Those on different carriers are never near each other.
pub(super) struct PlaceIndex<T> {
    /// The furthest that is ever asked for, in metres.
    reach: f32,
    cells: FxHashMap<CarriedCell, Vec<(Vec3, T)>>,
}

impl<T: Copy> PlaceIndex<T> {
    pub fn new(reach: f32) -> Self {
        Self { reach, cells: FxHashMap::default() }
    }

    pub fn insert(&mut self, place: Place, thing: T) {
        let cell = cell_of(place.offset, 2.0 * self.reach);
        self.cells.entry((place.carrier, cell)).or_default().push((place.offset, thing));
    }

    /// Those within its reach, each with its distance, and the nearest first.
    pub fn near(&self, place: Place) -> Vec<(f32, T)> {
        let cells = cells_round(place.offset, self.reach, 2.0 * self.reach);
        let things = cells.filter_map(|cell| self.cells.get(&(place.carrier, cell))).flatten();
        let distances = things.map(|&(offset, thing)| ((offset - place.offset).norm(), thing));
        let mut near: Vec<_> = distances.filter(|&(distance, _)| distance <= self.reach).collect();
        near.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        near
    }
}
