//! Finds the row of triangles that a path crosses, for the funnel to pull tight.
//!
//! The search is A* over triangles. It runs from the goal back to the start, so that each triangle
//! learns which edge to leave by, and the path can be read off forward with no list to reverse.
//! A triangle's cost is measured to the point on that edge where a straight walk would cross it.
//! Measuring to the edge's middle would make paths over open ground bend with the triangles.
//!
//! Fyrox's own search gives up on any detour that is long beside the straight line, and visits
//! every triangle to find the nearest.

use super::Post;
use crate::math::{clamp, is_sane, Vec3, Vec3Ext};
use fyrox::core::math::TriangleDefinition;
use parry3d::{query::PointQueryWithLocation, shape::TriMesh};
use std::{cmp::Reverse, collections::BinaryHeap};

/// One of a triangle's three sides, counted through the whole mesh. Neighbours each have their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct HalfEdge(usize);

impl HalfEdge {
    fn all_of(triangle: usize) -> [Self; 3] {
        [0, 1, 2].map(|side| Self(3 * triangle + side))
    }

    fn index(self) -> usize {
        self.0
    }

    fn triangle(self) -> usize {
        self.index() / 3
    }

    /// The lower vertex first, so that half-edges on one edge have equal ends.
    fn ends(self, mesh: &TriMesh) -> [u32; 2] {
        let corners = mesh.indices()[self.triangle()];
        let from = corners[self.index() % 3];
        let to = corners[(self.index() + 1) % 3];
        [from.min(to), from.max(to)]
    }
}

/// A point on a navmesh.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NavPoint {
    pub position: Vec3,
    triangle: usize,
}

/// The best path to the goal that a search has found from one triangle.
#[derive(Clone, Copy, Default)]
struct SearchNode {
    /// Which search wrote it. Any other takes it for unvisited, so nodes never need clearing.
    search: u64,
    /// Whether its neighbours have been visited, after which it does not change.
    is_closed: bool,
    /// The next triangle's half-edge that the path crosses, or `None` in the goal's triangle.
    exit: Option<HalfEdge>,
    /// Where it crosses that, or the goal itself.
    exit_point: Vec3,
    /// The path's length from there to the goal.
    cost: f32,
    /// That, and the straight line back to the start.
    estimate: f32,
}

/// An entry of the open list. The greatest, which the heap gives first, has the least estimate.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OpenNode {
    /// Floats have no total order, but the bits of a length are in the same order as the length.
    estimate_bits: Reverse<u32>,
    triangle: usize,
}

/// A navmesh, how its triangles join, and room for a search.
pub(crate) struct NavMeshQuery {
    mesh: TriMesh,
    /// Links the half-edges on each edge into a ring, since more than two triangles may share an edge.
    next_on_edge: Vec<HalfEdge>,
    /// For each vertex, whether it ends an edge that has only one triangle.
    is_on_boundary: Vec<bool>,
    /// Equal for triangles that a path joins, so that a search for none costs nothing.
    islands: Vec<Option<usize>>,
    search_count: u64,
    /// See [`Self::work`].
    work: usize,
    /// One for each triangle.
    nodes: Vec<SearchNode>,
    open_list: BinaryHeap<OpenNode>,
}

impl NavMeshQuery {
    /// `None` without triangles, or with a vertex that is no real place.
    pub fn new(triangles: &[TriangleDefinition], vertices: &[Vec3]) -> Option<Self> {
        if !vertices.iter().copied().all(is_sane) {
            return None;
        }
        let points = vertices.iter().map(|&vertex| vertex.into()).collect();
        let indices = triangles.iter().map(|triangle| triangle.0).collect();
        let mesh = TriMesh::new(points, indices).ok()?;

        let mut half_edges: Vec<_> = (0..triangles.len()).flat_map(HalfEdge::all_of).collect();
        let mut next_on_edge = half_edges.clone();
        let mut is_on_boundary = vec![false; vertices.len()];
        // Sorting brings the half-edges of each edge together.
        half_edges.sort_by_cached_key(|half_edge| half_edge.ends(&mesh));
        for ring in half_edges.chunk_by(|a, b| a.ends(&mesh) == b.ends(&mesh)) {
            for (place, half_edge) in ring.iter().enumerate() {
                next_on_edge[half_edge.index()] = ring[(place + 1) % ring.len()];
            }
            if let [alone] = ring {
                for vertex in alone.ends(&mesh) {
                    is_on_boundary[vertex as usize] = true;
                }
            }
        }
        Some(Self {
            islands: find_islands(&next_on_edge),
            mesh,
            next_on_edge,
            is_on_boundary,
            search_count: 0,
            work: 0,
            nodes: vec![SearchNode::default(); triangles.len()],
            open_list: BinaryHeap::with_capacity(half_edges.len()),
        })
    }

    pub fn is_made_of(&self, triangles: &[TriangleDefinition], vertices: &[Vec3]) -> bool {
        let own_vertices = self.mesh.vertices().iter().map(|&vertex| Vec3::from(vertex));
        triangles.iter().map(|triangle| &triangle.0).eq(self.mesh.indices())
            && vertices.iter().copied().eq(own_vertices)
    }

    /// All that it has done, counted as triangles of a search.
    pub fn work(&self) -> usize {
        self.work
    }

    pub fn nearest(&mut self, point: Vec3) -> Option<NavPoint> {
        /// It takes about as long as searching this many triangles.
        const WORK: usize = 20;

        self.work += WORK;
        let (nearest, (triangle, _)) =
            self.mesh.project_local_point_and_get_location_with_max_dist(point.into(), true, f32::MAX)?;
        Some(NavPoint { position: nearest.point.into(), triangle: triangle as usize })
    }

    /// Whether a path between two points is hardly longer than the straight line. It searches no further than that.
    pub fn is_direct(&mut self, from: NavPoint, to: NavPoint) -> bool {
        const MOST_DETOUR: f32 = 1.25;

        self.search(from, to, MOST_DETOUR * (to.position - from.position).norm())
    }

    /// The edges to cross in turn, each with a point before it. `None` if there is no path.
    pub fn crossings(&mut self, from: NavPoint, to: NavPoint) -> Option<impl Iterator<Item = (Vec3, [Post; 2])> + '_> {
        if !self.search(from, to, f32::INFINITY) {
            return None;
        }
        let query = &*self;
        let mut triangle = from.triangle;
        Some(std::iter::from_fn(move || {
            let exit = query.nodes[triangle].exit?;
            let before = query.mesh.triangle(triangle as u32).center();
            triangle = exit.triangle();
            Some((before.into(), query.posts(exit)))
        }))
    }

    fn posts(&self, half_edge: HalfEdge) -> [Post; 2] {
        half_edge.ends(&self.mesh).map(|vertex| Post {
            position: self.mesh.vertices()[vertex as usize].into(),
            is_solid: self.is_on_boundary[vertex as usize],
        })
    }

    /// A*, outward from the goal. Returns whether it reached the start by a path no longer than `longest`.
    fn search(&mut self, start: NavPoint, goal: NavPoint, longest: f32) -> bool {
        if self.islands[start.triangle] != self.islands[goal.triangle] {
            return false;
        }
        self.search_count += 1;
        self.open_list.clear();
        let at_goal = SearchNode { search: self.search_count, exit_point: goal.position, ..SearchNode::default() };
        self.open(goal.triangle, at_goal);
        while let Some(OpenNode { triangle, .. }) = self.open_list.pop() {
            if self.nodes[triangle].estimate > longest {
                return false;
            }
            if triangle == start.triangle {
                return true;
            }
            // A triangle is listed again each time that its path improves, and only the first out counts.
            if !self.nodes[triangle].is_closed {
                self.expand(triangle, start.position);
            }
        }
        false
    }

    /// Closes a triangle, and offers each of its neighbours the path through it.
    fn expand(&mut self, triangle: usize, start: Vec3) {
        self.work += 1;
        self.nodes[triangle].is_closed = true;
        let node = self.nodes[triangle];
        for half_edge in HalfEdge::all_of(triangle) {
            let first_neighbour = self.next_on_edge[half_edge.index()];
            let is_closed = |node: &SearchNode| node.is_closed && node.search == self.search_count;
            let is_only_neighbour = self.next_on_edge[first_neighbour.index()] == half_edge;
            // Half of all edges lead back, or nowhere.
            if is_only_neighbour && is_closed(&self.nodes[first_neighbour.triangle()]) {
                continue;
            }
            let [first, second] = self.posts(half_edge);
            let exit_point = best_crossing(first.position, second.position, node.exit_point, start);
            let cost = node.cost + (exit_point - node.exit_point).norm();
            let estimate = cost + (start - exit_point).norm();
            let through_here =
                SearchNode { search: node.search, is_closed: false, exit: Some(half_edge), exit_point, cost, estimate };

            let mut neighbour = first_neighbour;
            while neighbour != half_edge {
                self.open(neighbour.triangle(), through_here);
                neighbour = self.next_on_edge[neighbour.index()];
            }
        }
    }

    /// Gives a triangle this path and lists it, unless it has one as good already.
    fn open(&mut self, triangle: usize, node: SearchNode) {
        let known = &mut self.nodes[triangle];
        let is_unvisited = known.search != node.search;
        let is_better = !known.is_closed && node.estimate < known.estimate;
        if is_unvisited || is_better {
            *known = node;
            self.open_list.push(OpenNode { estimate_bits: Reverse(node.estimate.to_bits()), triangle });
        }
    }
}

/// A flood fill that numbers each triangle by the first of those that it is joined to.
fn find_islands(next_on_edge: &[HalfEdge]) -> Vec<Option<usize>> {
    let mut islands = vec![None; next_on_edge.len() / 3];
    let mut to_visit = Vec::new();
    for first in 0..islands.len() {
        to_visit.push(first);
        while let Some(triangle) = to_visit.pop() {
            if islands[triangle].is_none() {
                islands[triangle] = Some(first);
                to_visit.extend(HalfEdge::all_of(triangle).map(|side| next_on_edge[side.index()].triangle()));
            }
        }
    }
    islands
}

/// The point of an edge that makes the shortest trip from `from` to `to`.
fn best_crossing(edge_start: Vec3, edge_end: Vec3, from: Vec3, to: Vec3) -> Vec3 {
    let edge = edge_end - edge_start;
    let Some(direction) = edge.direction() else { return edge_start };
    let along_edge = |point: Vec3| (point - edge_start).dot(&direction);
    let off_edge = |point: Vec3| (point - edge_start).project_on_plane(direction).norm();

    // Unfolded flat about the edge the trip is straight, so it crosses in the ratio of its ends' distances.
    let share = off_edge(from) / (off_edge(from) + off_edge(to)).max(f32::MIN_POSITIVE);
    let along = along_edge(from) + (along_edge(to) - along_edge(from)) * share;
    edge_start + direction * clamp(along, 0.0, edge.norm())
}
