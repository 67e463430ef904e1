//! The search and the funnel together, on random mazes.

use super::{Funnel, NavMeshQuery};
use crate::math::Vec3;
use fyrox::{
    core::math::TriangleDefinition,
    rand::{rngs::StdRng, Rng, SeedableRng},
};
use std::collections::BTreeSet;

/// The squares along each side of a maze.
const SIDE: i32 = 12;

/// A square of one metre.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Square {
    x: i32,
    z: i32,
}

impl Square {
    fn with_neighbours(self) -> [Self; 5] {
        let Self { x, z } = self;
        [self, Self { x: x + 1, z }, Self { x: x - 1, z }, Self { x, z: z + 1 }, Self { x, z: z - 1 }]
    }

    fn contains(self, point: Vec3) -> bool {
        /// Half a square, and a millimetre for rounding.
        const REACH: f32 = 0.501;

        let centre = Vec3::new(self.x as f32 + 0.5, 0.0, self.z as f32 + 0.5);
        (point - centre).amax() < REACH
    }

    /// Diagonals and windings are mixed, as in a mesh made by hand.
    fn triangles(self, random: &mut StdRng) -> [TriangleDefinition; 2] {
        let first_vertex = self.z * (SIDE + 1) + self.x;
        let mut ring = [0, 1, SIDE + 2, SIDE + 1].map(|step| (first_vertex + step) as u32);
        ring.rotate_left(random.gen_range(0..2));
        [[ring[0], ring[1], ring[2]], [ring[0], ring[3], ring[2]]].map(TriangleDefinition)
    }
}

struct Place {
    square: Square,
    point: Vec3,
}

struct Maze {
    clear: BTreeSet<Square>,
}

impl Maze {
    fn new(random: &mut StdRng, wall_share: f64) -> Self {
        let squares = (0..SIDE * SIDE).map(|index| Square { x: index % SIDE, z: index / SIDE });
        Self { clear: squares.filter(|_| !random.gen_bool(wall_share)).collect() }
    }

    fn navmesh(&self, random: &mut StdRng) -> NavMeshQuery {
        let vertex = |index: i32| Vec3::new((index % (SIDE + 1)) as f32, 0.0, (index / (SIDE + 1)) as f32);
        let vertices: Vec<_> = (0..(SIDE + 1).pow(2)).map(vertex).collect();
        let triangles: Vec<_> = self.clear.iter().flat_map(|square| square.triangles(random)).collect();
        NavMeshQuery::new(&triangles, &vertices).unwrap()
    }

    fn any_place(&self, random: &mut StdRng) -> Place {
        let square = *self.clear.iter().nth(random.gen_range(0..self.clear.len())).unwrap();
        let x = square.x as f32 + random.gen_range(1..10) as f32 / 10.0;
        let z = square.z as f32 + random.gen_range(1..10) as f32 / 10.0;
        Place { square, point: Vec3::new(x, 0.0, z) }
    }

    /// The fewest steps between squares that share a side.
    fn steps(&self, from: Square, to: Square) -> Option<usize> {
        let mut reached = BTreeSet::from([from]);
        for steps in 0..self.clear.len() {
            if reached.contains(&to) {
                return Some(steps);
            }
            let one_step_on = reached.into_iter().flat_map(Square::with_neighbours);
            reached = one_step_on.filter(|square| self.clear.contains(square)).collect();
        }
        None
    }

    fn is_clear(&self, point: Vec3) -> bool {
        self.clear.iter().any(|square| square.contains(point))
    }
}

fn find_path(navmesh: &mut NavMeshQuery, from: Vec3, to: Vec3, clearance: f32) -> Option<Vec<Vec3>> {
    let start = navmesh.nearest(from).unwrap();
    let goal = navmesh.nearest(to).unwrap();
    let mut funnel = Funnel::default();
    funnel.begin(Vec3::y());
    for (before, posts) in navmesh.crossings(start, goal)? {
        funnel.add_gate(before, posts, clearance);
    }
    Some([from].into_iter().chain(funnel.turns(from, to)).chain([to]).collect())
}

fn length(path: &[Vec3]) -> f32 {
    path.windows(2).map(|leg| (leg[1] - leg[0]).norm()).sum()
}

#[test]
fn a_way_is_found_whenever_there_is_one_and_keeps_to_the_floor() {
    let random = &mut StdRng::seed_from_u64(1);
    for _ in 0..40 {
        let maze = Maze::new(random, 0.3);
        let mut navmesh = maze.navmesh(random);
        for clearance in [0.0, 0.3].repeat(10) {
            let from = maze.any_place(random);
            let to = maze.any_place(random);
            let path = find_path(&mut navmesh, from.point, to.point, clearance);
            let steps = maze.steps(from.square, to.square);
            assert_eq!(path.is_some(), steps.is_some());
            let (Some(path), Some(steps)) = (path, steps) else { continue };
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
    let mut navmesh = maze.navmesh(random);
    for _ in 0..500 {
        let from = maze.any_place(random).point;
        let to = maze.any_place(random).point;
        let path = find_path(&mut navmesh, from, to, 0.0).unwrap();
        assert!(length(&path) < (to - from).norm() + 1e-3, "{path:?}");
    }
}
