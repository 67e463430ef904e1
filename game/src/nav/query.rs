//! The way over a mesh of triangles. Fyrox's own search gives up on any detour that is long beside
//! the straight line, and visits every triangle to find the nearest.

use super::Post;
use crate::math::{clamp, is_sane, Vec3, Vec3Ext};
use fyrox::core::math::TriangleDefinition;
use parry3d::{query::PointQueryWithLocation, shape::TriMesh};
use std::{cmp::Reverse, collections::BinaryHeap};

/// One of a triangle's three sides, counted through the whole mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Side(usize);

impl Side {
    fn all_of(triangle: usize) -> [Self; 3] {
        [0, 1, 2].map(|side| Self(3 * triangle + side))
    }

    fn triangle(self) -> usize {
        self.0 / 3
    }

    /// The lower vertex first, so that sides on one edge are equal.
    fn ends(self, mesh: &TriMesh) -> [u32; 2] {
        let corners = mesh.indices()[self.triangle()];
        let (from, to) = (corners[self.0 % 3], corners[(self.0 + 1) % 3]);
        [from.min(to), from.max(to)]
    }
}

/// A point on a floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub position: Vec3,
    triangle: usize,
}

/// The best way to the goal that a search has found from a triangle.
#[derive(Clone, Copy, Default)]
struct Exit {
    search: u64,
    is_final: bool,
    /// The next triangle's side, or `None` in the goal's.
    into: Option<Side>,
    at: Vec3,
    to_goal: f32,
    whole_length: f32,
}

pub(crate) struct NavMeshQuery {
    mesh: TriMesh,
    /// Links the sides on each edge into a ring.
    next_side: Vec<Side>,
    is_on_rim: Vec<bool>,
    /// Equal for triangles that a way joins, so that a search for none costs nothing.
    islands: Vec<Option<usize>>,
    searches: u64,
    exits: Vec<Exit>,
    /// The bits of a length are in the same order as the length.
    frontier: BinaryHeap<(Reverse<u32>, usize)>,
}

impl NavMeshQuery {
    /// `None` without triangles, or with a vertex that is no real place.
    pub fn new(triangles: &[TriangleDefinition], vertices: &[Vec3]) -> Option<Self> {
        let points = vertices.iter().map(|&it| is_sane(it).then(|| it.into())).collect::<Option<_>>()?;
        let mesh = TriMesh::new(points, triangles.iter().map(|it| it.0).collect()).ok()?;
        let mut sides: Vec<_> = (0..triangles.len()).flat_map(Side::all_of).collect();
        let (mut next_side, mut is_on_rim) = (sides.clone(), vec![false; vertices.len()]);
        sides.sort_by_cached_key(|side| side.ends(&mesh));
        for ring in sides.chunk_by(|a, b| a.ends(&mesh) == b.ends(&mesh)) {
            ring.iter().zip(ring.iter().cycle().skip(1)).for_each(|(side, next)| next_side[side.0] = *next);
            if let [alone] = ring {
                alone.ends(&mesh).into_iter().for_each(|vertex| is_on_rim[vertex as usize] = true);
            }
        }
        let (exits, frontier) = (vec![Exit::default(); triangles.len()], BinaryHeap::with_capacity(sides.len()));
        Some(Self { islands: islands(&next_side), mesh, next_side, is_on_rim, searches: 0, exits, frontier })
    }

    pub fn is_made_of(&self, triangles: &[TriangleDefinition], vertices: &[Vec3]) -> bool {
        triangles.iter().map(|it| &it.0).eq(self.mesh.indices())
            && vertices.iter().copied().eq(self.mesh.vertices().iter().map(|&it| Vec3::from(it)))
    }

    pub fn nearest(&self, point: Vec3) -> Option<Spot> {
        let (nearest, (triangle, _)) =
            self.mesh.project_local_point_and_get_location_with_max_dist(point.into(), true, f32::MAX)?;
        Some(Spot { position: nearest.point.into(), triangle: triangle as usize })
    }

    /// The edges to cross in turn, each with a point before it. `None` if there is no way.
    pub fn crossings(&mut self, from: Spot, to: Spot) -> Option<impl Iterator<Item = (Vec3, [Post; 2])> + '_> {
        (self.islands[from.triangle] == self.islands[to.triangle]).then(|| self.search(from, to))??;
        let (floor, mut triangle) = (&*self, from.triangle);
        Some(std::iter::from_fn(move || {
            let into = floor.exits[triangle].into?;
            let before = floor.mesh.triangle(std::mem::replace(&mut triangle, into.triangle()) as u32).center();
            Some((before.into(), floor.posts(into)))
        }))
    }

    fn posts(&self, side: Side) -> [Post; 2] {
        let post =
            |vertex: usize| Post { position: self.mesh.vertices()[vertex].into(), is_solid: self.is_on_rim[vertex] };
        side.ends(&self.mesh).map(|vertex| post(vertex as usize))
    }

    /// A*, outward from the goal, so that each triangle learns its way there.
    fn search(&mut self, from: Spot, to: Spot) -> Option<()> {
        self.searches += 1;
        self.frontier.clear();
        self.offer(to.triangle, Exit { search: self.searches, at: to.position, ..Exit::default() });
        loop {
            let (_, triangle) = self.frontier.pop()?;
            let exit = self.exits[triangle];
            if triangle == from.triangle {
                return Some(());
            } else if exit.is_final {
                continue;
            }
            self.exits[triangle].is_final = true;
            for side in Side::all_of(triangle) {
                let at = crossing(self.posts(side).map(|it| it.position), exit.at, from.position);
                let to_goal = exit.to_goal + (at - exit.at).norm();
                let whole_length = to_goal + (from.position - at).norm();
                let mut other = self.next_side[side.0];
                while other != side {
                    self.offer(other.triangle(), Exit { into: Some(side), at, to_goal, whole_length, ..exit });
                    other = self.next_side[other.0];
                }
            }
        }
    }

    fn offer(&mut self, triangle: usize, exit: Exit) {
        let known = &mut self.exits[triangle];
        if known.search != exit.search || (!known.is_final && exit.whole_length < known.whole_length) {
            *known = exit;
            self.frontier.push((Reverse(exit.whole_length.to_bits()), triangle));
        }
    }
}

/// Numbers each triangle by the first of those that it is joined to.
fn islands(next_side: &[Side]) -> Vec<Option<usize>> {
    let (mut islands, mut waiting) = (vec![None; next_side.len() / 3], Vec::new());
    for first in 0..islands.len() {
        waiting.push(first);
        while let Some(triangle) = waiting.pop() {
            if islands[triangle].is_none() {
                islands[triangle] = Some(first);
                waiting.extend(Side::all_of(triangle).map(|side| next_side[side.0].triangle()));
            }
        }
    }
    islands
}

/// The point of an edge that makes the shortest trip from `from` to `to`.
fn crossing([start, end]: [Vec3; 2], from: Vec3, to: Vec3) -> Vec3 {
    let Some(along) = (end - start).direction() else { return start };
    let [(from_along, from_off), (to_along, to_off)] =
        [from, to].map(|point| ((point - start).dot(&along), (point - start).project_on_plane(along).norm()));
    let share = from_off / (from_off + to_off).max(f32::MIN_POSITIVE);
    start + along * clamp(from_along + (to_along - from_along) * share, 0.0, (end - start).norm())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nav::Funnel;
    use fyrox::rand::{rngs::StdRng, Rng, SeedableRng};
    use std::collections::BTreeSet;

    const SIDE: i32 = 12;

    /// Clear squares of one metre.
    struct Maze(BTreeSet<[i32; 2]>);

    impl Maze {
        fn new(random: &mut StdRng, walls: f64) -> Self {
            Self((0..SIDE * SIDE).filter(|_| !random.gen_bool(walls)).map(|it| [it % SIDE, it / SIDE]).collect())
        }

        /// Diagonals and windings are mixed, as in a mesh made by hand.
        fn floor(&self, random: &mut StdRng) -> NavMeshQuery {
            let corner = |index: i32| Vec3::new((index % (SIDE + 1)) as f32, 0.0, (index / (SIDE + 1)) as f32);
            let halves = |&[x, z]: &[i32; 2]| {
                let mut ring = [0, 1, SIDE + 2, SIDE + 1].map(|step| (z * (SIDE + 1) + x + step) as u32);
                ring.rotate_left(random.gen_range(0..2));
                [[ring[0], ring[1], ring[2]], [ring[0], ring[3], ring[2]]].map(TriangleDefinition)
            };
            let vertices: Vec<_> = (0..(SIDE + 1).pow(2)).map(corner).collect();
            NavMeshQuery::new(&self.0.iter().flat_map(halves).collect::<Vec<_>>(), &vertices).unwrap()
        }

        fn any_place(&self, random: &mut StdRng) -> ([i32; 2], Vec3) {
            let cell = *self.0.iter().nth(random.gen_range(0..self.0.len())).unwrap();
            let [x, z] = cell.map(|it| it as f32 + random.gen_range(1..10) as f32 / 10.0);
            (cell, Vec3::new(x, 0.0, z))
        }

        /// By squares that share a side.
        fn steps(&self, from: [i32; 2], to: [i32; 2]) -> Option<usize> {
            let mut reached = BTreeSet::from([from]);
            (0..self.0.len()).find(|_| {
                let beside = |&[x, z]: &[i32; 2]| [[x, z], [x + 1, z], [x - 1, z], [x, z + 1], [x, z - 1]];
                let next = reached.iter().flat_map(beside).filter(|it| self.0.contains(it)).collect();
                std::mem::replace(&mut reached, next).contains(&to)
            })
        }

        fn is_clear(&self, point: Vec3) -> bool {
            let holds = |&[x, z]: &[i32; 2]| (point - Vec3::new(x as f32 + 0.5, 0.0, z as f32 + 0.5)).amax() < 0.501;
            self.0.iter().any(holds)
        }
    }

    fn path(floor: &mut NavMeshQuery, from: Vec3, to: Vec3, room: f32) -> Option<Vec<Vec3>> {
        let (mut corridor, [start, end]) = (Funnel::default(), [from, to].map(|it| floor.nearest(it).unwrap()));
        corridor.begin(Vec3::y());
        floor.crossings(start, end)?.for_each(|(before, posts)| corridor.add_gate(before, posts, room));
        Some([from].into_iter().chain(corridor.turns(from, to)).chain([to]).collect())
    }

    fn length(path: &[Vec3]) -> f32 {
        path.windows(2).map(|leg| (leg[1] - leg[0]).norm()).sum()
    }

    #[test]
    fn a_way_is_found_whenever_there_is_one_and_keeps_to_the_floor() {
        let random = &mut StdRng::seed_from_u64(1);
        for _ in 0..40 {
            let maze = Maze::new(random, 0.3);
            let mut floor = maze.floor(random);
            for room in [0.0, 0.3].repeat(10) {
                let [(first, from), (last, to)] = [(); 2].map(|()| maze.any_place(random));
                let (found, steps) = (path(&mut floor, from, to, room), maze.steps(first, last));
                assert_eq!(found.is_some(), steps.is_some());
                let Some((path, steps)) = found.zip(steps) else { continue };
                // No longer than going by the squares' centres.
                assert!(length(&path) < steps as f32 + 2f32.sqrt(), "{path:?} for {steps} steps");
                for leg in path.windows(2) {
                    assert!((0..=40).all(|step| maze.is_clear(leg[0].lerp(&leg[1], step as f32 / 40.0))), "{path:?}");
                }
            }
        }
    }

    #[test]
    fn the_way_over_open_ground_is_straight() {
        let random = &mut StdRng::seed_from_u64(2);
        let maze = Maze::new(random, 0.0);
        let mut floor = maze.floor(random);
        for _ in 0..500 {
            let [(_, from), (_, to)] = [(); 2].map(|()| maze.any_place(random));
            let path = path(&mut floor, from, to, 0.0).unwrap();
            assert!(length(&path) < (to - from).norm() + 1e-3, "{path:?}");
        }
    }
}
