//! Pulling a path taut through a row of gates.

use crate::math::{Vec3, Vec3Ext};

/// An end of a gate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Post {
    pub position: Vec3,
    /// Whether it stands on the floor's rim, and not in the open.
    pub is_solid: bool,
}

/// Edges to cross in turn. It is kept from one path to the next, to save allocating.
#[derive(Debug, Default)]
pub(crate) struct Funnel {
    /// Each as its right and its left end.
    gates: Vec<[Vec3; 2]>,
    up: Vec3,
}

impl Funnel {
    pub fn with_capacity(gates: usize) -> Self {
        Self { gates: Vec::with_capacity(gates), up: Vec3::zeros() }
    }

    pub fn begin(&mut self, up: Vec3) {
        self.gates.clear();
        self.up = up;
    }

    /// Adds a gate that is entered from `before`, and passed `room` from each solid post.
    pub fn add_gate(&mut self, before: Vec3, [a, b]: [Post; 2], room: f32) {
        let [right, left] = if self.leftward(before, a.position, b.position) > 0.0 { [a, b] } else { [b, a] };
        let clear_of = |post: Post, other: Post| {
            post.position
                + ((other.position - post.position) / 2.0).clamp_length(if post.is_solid { room } else { 0.0 })
        };
        self.gates.push([clear_of(right, left), clear_of(left, right)]);
    }

    /// The turns of the shortest path through the gates.
    pub fn turns(&mut self, from: Vec3, to: Vec3) -> impl Iterator<Item = Vec3> + '_ {
        self.gates.push([to; 2]);
        let (corridor, mut eye, mut passed) = (&*self, from, 0);
        std::iter::from_fn(move || {
            let gates = &corridor.gates[passed..];
            let (gate, side) = corridor.next_turn(eye, gates)?;
            (eye, passed) = (gates[gate][side], passed + gate + 1);
            Some(eye)
        })
    }

    /// Positive if `b` is to the left of `a`, as seen from `eye`.
    fn leftward(&self, eye: Vec3, a: Vec3, b: Vec3) -> f32 {
        (a - eye).cross(&(b - eye)).dot(&self.up)
    }

    /// Narrows the view through each gate in turn, until one lies wholly behind a post.
    fn next_turn(&self, eye: Vec3, gates: &[[Vec3; 2]]) -> Option<(usize, usize)> {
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
