//! The corners of a path in the world, by a search of its own or by joining one that has just been found.
//!
//! A crowd that is sent round a wall would otherwise make the same long search once for each of its members. Paths
//! are kept only for the tick that they are found in, so a saved game need not hold them.

use super::{query::NavPoint, Funnel, NavMeshQuery, Post};
use crate::math::{transform_point, Vec3};
use fyrox::core::algebra::Matrix4;
use std::ops::Range;

/// A search that takes less work than this is not worth keeping.
const COSTLY_SEARCH: usize = 2000;
/// A path is joined if its two ends are, together, within this share of its length of the wanted ones. The
/// result is then longer than it need be by up to twice that.
const JOINING_SHARE: f32 = 0.05;
/// Room is made at the start for this many kept paths, and for as many corners in each.
const USUAL_COUNT: usize = 32;

/// Where a navmesh lies. Fyrox's ignores its node's transform, so a search is in the mesh's own space.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    outward: Matrix4<f32>,
    inward: Matrix4<f32>,
}

impl Placement {
    pub fn new(outward: Matrix4<f32>) -> Option<Self> {
        Some(Self { outward, inward: outward.try_inverse()? })
    }

    pub fn to_world(self, point: Vec3) -> Vec3 {
        transform_point(&self.outward, point)
    }

    fn to_mesh(self, point: Vec3) -> Vec3 {
        transform_point(&self.inward, point)
    }
}

/// What a path is wanted for.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub placement: Placement,
    pub start: NavPoint,
    pub end: NavPoint,
    pub up: Vec3,
    /// From the navmesh's rim, in metres.
    pub clearance: f32,
}

impl Request {
    /// In the world.
    fn ends(&self) -> [Vec3; 2] {
        [self.start, self.end].map(|point| self.placement.to_world(point.position))
    }
}

struct KeptPath {
    request: Request,
    /// In the world.
    ends: [Vec3; 2],
    /// In metres.
    length: f32,
    /// In `kept_corners`.
    corners: Range<usize>,
}

impl KeptPath {
    /// From each of its ends to the one that is wanted, unless they are too far to join it from.
    fn gaps_to(&self, ends: [Vec3; 2]) -> Option<[f32; 2]> {
        let gaps = [0, 1].map(|end| (ends[end] - self.ends[end]).norm());
        (gaps[0] + gaps[1] <= JOINING_SHARE * self.length).then_some(gaps)
    }
}

pub(crate) struct Planner {
    pub query: NavMeshQuery,
    funnel: Funnel,
    kept: Vec<KeptPath>,
    kept_corners: Vec<Vec3>,
}

impl Planner {
    pub fn new(query: NavMeshQuery, triangles: usize) -> Self {
        Self {
            query,
            // No path crosses a triangle twice, so no path will make the funnel grow.
            funnel: Funnel::with_capacity(triangles),
            kept: Vec::with_capacity(USUAL_COUNT),
            kept_corners: Vec::with_capacity(USUAL_COUNT * USUAL_COUNT),
        }
    }

    pub fn forget_paths(&mut self) {
        self.kept.clear();
        self.kept_corners.clear();
    }

    /// A quick look at whether [`Self::join`] is worth trying between two points in the world.
    pub fn has_path_near(&self, ends: [Vec3; 2]) -> bool {
        self.kept.iter().any(|path| path.gaps_to(ends).is_some())
    }

    /// To a point in the world.
    pub fn nearest(&mut self, point: Vec3, placement: Placement) -> Option<NavPoint> {
        self.query.nearest(placement.to_mesh(point))
    }

    /// Adds the corners of the shortest path to `corners`, which is empty. `None` if there is no path.
    pub fn search(&mut self, request: Request, corners: &mut Vec<Vec3>) -> Option<()> {
        let work_before = self.query.work();
        self.add_leg(request, corners)?;
        if self.query.work() - work_before > COSTLY_SEARCH {
            let [start, end] = request.ends();
            let stops = || corners.iter().copied().chain([end]);
            let length = [start].into_iter().chain(stops()).zip(stops()).map(|(from, to)| (to - from).norm()).sum();
            let first = self.kept_corners.len();
            self.kept_corners.extend_from_slice(corners);
            self.kept.push(KeptPath { request, ends: [start, end], length, corners: first..self.kept_corners.len() });
        }
        Some(())
    }

    /// The same for a path that runs along a kept one. `None`, with `corners` still empty, if none is near enough.
    pub fn join(&mut self, request: Request, corners: &mut Vec<Vec3>) -> Option<()> {
        let shared = (0..self.kept.len()).find_map(|path| self.corners_to_share(path, request))?;
        let joined = self.add_legs_round(shared, request, corners);
        if joined.is_none() {
            corners.clear();
        }
        joined
    }

    /// Those of a kept path that are not so near its ends that they would lead a neighbour out of its way.
    fn corners_to_share(&mut self, path: usize, request: Request) -> Option<Range<usize>> {
        /// Within this cosine, two walkers stand the same way up.
        const SAME_UP: f32 = 0.99;
        /// In times the gap between two ends.
        const LEAST_LEG: f32 = 2.0;

        let KeptPath { request: kept, ends: [kept_start, kept_end], ref corners, .. } = self.kept[path];
        let [start_gap, end_gap] = self.kept[path].gaps_to(request.ends())?;
        if kept.clearance != request.clearance || kept.up.dot(&request.up) < SAME_UP {
            return None;
        }
        let is_past = |from: Vec3, gap: f32, corner: usize| (self.kept_corners[corner] - from).norm() > LEAST_LEG * gap;
        let first = corners.clone().find(|&corner| is_past(kept_start, start_gap, corner))?;
        let last = (first..corners.end).rfind(|&corner| is_past(kept_end, end_gap, corner))?;
        // Two points may be close together, and yet have a wall or a floor between them.
        let are_neighbours =
            self.query.is_direct(request.start, kept.start) && self.query.is_direct(kept.end, request.end);
        are_neighbours.then_some(first..last + 1)
    }

    fn add_legs_round(&mut self, shared: Range<usize>, request: Request, corners: &mut Vec<Vec3>) -> Option<()> {
        let first = self.nearest(self.kept_corners[shared.start], request.placement)?;
        let last = self.nearest(self.kept_corners[shared.end - 1], request.placement)?;
        self.add_leg(Request { end: first, ..request }, corners)?;
        corners.extend_from_slice(&self.kept_corners[shared]);
        self.add_leg(Request { start: last, ..request }, corners)
    }

    fn add_leg(&mut self, request: Request, corners: &mut Vec<Vec3>) -> Option<()> {
        let to_world = |point| request.placement.to_world(point);
        // The funnel is in world space, where the walker's radius is right however the mesh is scaled.
        self.funnel.begin(request.up);
        for (point_before, posts) in self.query.crossings(request.start, request.end)? {
            let posts = posts.map(|post| Post { position: to_world(post.position), ..post });
            self.funnel.add_gate(to_world(point_before), posts, request.clearance);
        }
        let [start, end] = request.ends();
        corners.extend(self.funnel.turns(start, end));
        Some(())
    }
}
