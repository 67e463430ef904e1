//! The funnel algorithm, or string pulling: the shortest path through a row of triangles.
//!
//! The edges that the path must cross are *gates* (also called portals), each between two *posts*.
//! From the path's last corner, the *apex*, all that can be seen through the gates so far is a
//! wedge: the funnel. Each further gate can only narrow it. When a gate lies wholly outside one
//! side, the path has to bend round the post that makes that side. That post is the next corner,
//! and the funnel starts again from there.

use crate::math::{Vec3, Vec3Ext};

/// An end of a gate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Post {
    pub position: Vec3,
    /// Whether it stands on the navmesh's boundary, and not in the open.
    pub is_solid: bool,
}

impl Post {
    /// Where a path may pass this post. It keeps `clearance` from a solid one, but goes no further than
    /// the gate's middle, so that a narrow gate's ends do not cross.
    fn passing_point(self, other: Post, clearance: f32) -> Vec3 {
        let to_middle = (other.position - self.position) / 2.0;
        let clearance = if self.is_solid { clearance } else { 0.0 };
        self.position + to_middle.clamp_length(clearance)
    }
}

/// The part of an edge that a path may cross, as seen on the way in.
#[derive(Clone, Copy, Debug)]
struct Gate {
    right: Vec3,
    left: Vec3,
}

/// A place where the path bends.
struct Corner {
    position: Vec3,
    /// The index of the gate that it is an end of.
    gate: usize,
}

/// Edges to cross in turn. It is kept from one path to the next, to save allocating.
#[derive(Debug, Default)]
pub(crate) struct Funnel {
    gates: Vec<Gate>,
    /// Left and right are judged looking down along this.
    up: Vec3,
}

impl Funnel {
    pub fn with_capacity(gates: usize) -> Self {
        Self { gates: Vec::with_capacity(gates), up: Vec3::zeros() }
    }

    /// Forgets the last path's gates.
    pub fn begin(&mut self, up: Vec3) {
        self.gates.clear();
        self.up = up;
    }

    /// Adds a gate that is entered from `before`, and passed `clearance` from each solid post.
    pub fn add_gate(&mut self, before: Vec3, posts: [Post; 2], clearance: f32) {
        // A mesh's triangles may be wound either way, so the posts come in no known order.
        let [first, second] = posts;
        let is_second_left = self.leftward(before, first.position, second.position) > 0.0;
        let right = if is_second_left { first } else { second };
        let left = if is_second_left { second } else { first };
        self.gates
            .push(Gate { right: right.passing_point(left, clearance), left: left.passing_point(right, clearance) });
    }

    /// The corners of the shortest path through the gates.
    pub fn turns(&mut self, from: Vec3, to: Vec3) -> impl Iterator<Item = Vec3> + '_ {
        // The goal is a last gate of no width, so that the path also bends round whatever hides it.
        self.gates.push(Gate { right: to, left: to });
        let funnel = &*self;
        let mut apex = from;
        let mut gates_ahead = funnel.gates.as_slice();
        std::iter::from_fn(move || {
            let corner = funnel.next_corner(apex, gates_ahead)?;
            apex = corner.position;
            gates_ahead = &gates_ahead[corner.gate + 1..];
            Some(apex)
        })
    }

    /// Positive if `point` is to the left of the line from `apex` through `through`.
    fn leftward(&self, apex: Vec3, through: Vec3, point: Vec3) -> f32 {
        (through - apex).cross(&(point - apex)).dot(&self.up)
    }

    /// Narrows the funnel through each gate in turn, until one lies wholly behind a post.
    /// `None` if the last gate can be seen from the apex.
    fn next_corner(&self, apex: Vec3, gates: &[Gate]) -> Option<Corner> {
        let first = gates.first()?;
        // The posts that make the funnel's two sides.
        let mut right = Corner { position: first.right, gate: 0 };
        let mut left = Corner { position: first.left, gate: 0 };
        for (index, gate) in gates.iter().enumerate().skip(1) {
            let narrows_right = self.leftward(apex, right.position, gate.right) >= 0.0;
            if narrows_right {
                let crosses_left = self.leftward(apex, left.position, gate.right) > 0.0;
                if crosses_left {
                    return Some(left);
                }
                right = Corner { position: gate.right, gate: index };
            }
            let narrows_left = self.leftward(apex, left.position, gate.left) <= 0.0;
            if narrows_left {
                let crosses_right = self.leftward(apex, right.position, gate.left) < 0.0;
                if crosses_right {
                    return Some(right);
                }
                left = Corner { position: gate.left, gate: index };
            }
        }
        None
    }
}
