//! The shortest way over a mesh of triangles. Fyrox's own search gives up on any detour that is
//! long beside the straight line.

use super::{Geometry, Vec3};
use fyrox::{core::math::TriangleDefinition, fxhash::FxHashMap};
use std::{cmp::Reverse, collections::BinaryHeap};

/// An edge to cross, as its right and its left end.
type Gate = [Vec3; 2];

pub(crate) struct Floor<'a> {
    pub triangles: &'a [TriangleDefinition],
    pub vertex: &'a dyn Fn(u32) -> Vec3,
    pub up: Vec3,
}

impl Floor<'_> {
    /// The turns between two points, each given with its triangle, that keep `room` from every corner.
    pub fn turns(&self, (from, first): (Vec3, usize), (to, last): (Vec3, usize), room: f32) -> Option<Vec<Vec3>> {
        let narrowed = |[right, left]: Gate| {
            let inward = ((left - right) / 2.0).at_most(room);
            [right + inward, left - inward]
        };
        let gates: Vec<_> = self.gates(first, (to, last))?.into_iter().map(narrowed).chain([[to; 2]]).collect();
        Some(self.pull_taut(from, &gates))
    }

    fn edges(&self, triangle: usize) -> [[u32; 2]; 3] {
        let [a, b, c] = self.triangles[triangle].0;
        [[a, b], [b, c], [c, a]].map(|[from, to]| [from.min(to), from.max(to)])
    }

    /// Searches outward from the goal, so that each triangle learns its way there.
    fn gates(&self, first: usize, (goal, last): (Vec3, usize)) -> Option<Vec<Gate>> {
        let mut sharing: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for triangle in 0..self.triangles.len() {
            self.edges(triangle).into_iter().for_each(|edge| sharing.entry(edge).or_default().push(triangle));
        }
        let middle = |[a, b]: [u32; 2]| ((self.vertex)(a) + (self.vertex)(b)) / 2.0;
        let mut exits = FxHashMap::default();
        // The bits of a length are in the same order as the length.
        let mut frontier = BinaryHeap::from([(Reverse(0), last, None)]);
        while !exits.contains_key(&first) {
            let (Reverse(length), triangle, exit) = frontier.pop()?;
            if exits.contains_key(&triangle) {
                continue;
            }
            exits.insert(triangle, exit);
            let here = exit.map_or(goal, |(edge, _)| middle(edge));
            for edge in self.edges(triangle) {
                let length = Reverse((f32::from_bits(length) + (middle(edge) - here).norm()).to_bits());
                frontier.extend(sharing[&edge].iter().map(|&other| (length, other, Some((edge, triangle)))));
            }
        }
        let (mut gates, mut triangle) = (Vec::new(), first);
        while let Some((edge, next)) = exits[&triangle] {
            let centre = self.triangles[triangle].0.map(self.vertex).iter().sum::<Vec3>() / 3.0;
            let [a, b] = edge.map(self.vertex);
            gates.push(if self.leftward(centre, a, b) > 0.0 { [a, b] } else { [b, a] });
            triangle = next;
        }
        Some(gates)
    }

    /// Positive if `b` is to the left of `a`, as seen from `eye`.
    fn leftward(&self, eye: Vec3, a: Vec3, b: Vec3) -> f32 {
        (a - eye).cross(&(b - eye)).dot(&self.up)
    }

    fn pull_taut(&self, from: Vec3, mut gates: &[Gate]) -> Vec<Vec3> {
        let mut turns = Vec::new();
        while let Some((gate, side)) = self.next_turn(turns.last().copied().unwrap_or(from), gates) {
            turns.push(gates[gate][side]);
            gates = &gates[gate + 1..];
        }
        turns
    }

    /// Narrows the view through each gate in turn, until one lies wholly behind a post.
    fn next_turn(&self, eye: Vec3, gates: &[Gate]) -> Option<(usize, usize)> {
        let mut tightest = [0; 2];
        for (index, gate) in gates.iter().enumerate().skip(1) {
            for (side, other, inward) in [(0, 1, 1.0), (1, 0, -1.0)] {
                let inside = |post: usize| inward * self.leftward(eye, gates[tightest[post]][post], gate[side]);
                if inside(side) >= 0.0 {
                    if inside(other) > 0.0 {
                        return Some((tightest[other], other));
                    }
                    tightest[side] = index;
                }
            }
        }
        None
    }
}
