use super::{Fixture, Ink, Sketch, World};
use crate::{
    base::{script, script_on, NodeHandle, NodeMap},
    math::{Frame, Pose, Spline, Vec3},
    physics,
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};

const NO_RAIL: &str = "has no `rail`. Set it to a node with a Rail script.";
const TOO_SHORT: &str = "is a rail with fewer than two distinct points. Add child nodes and move them apart.";

/// A point that has moved less than this has only suffered rounding, in metres.
const UNMOVED: f32 = 1e-3;

script! {
    /// A smooth curve through this node's children, in their order. Children with a script are not points.
    pub struct Rail("b97a5509-cb7f-45c3-ba75-032d3a27a4b2") {
        /// Joins the last point back to the first. It takes three points.
        closed: bool = false,
        /// The rail that this one leads on to. Rails that lead round to each other make a loop.
        #[reflect(tag = "points at: Rail")]
        next: NodeHandle = NodeHandle::NONE,
        /// Keeps followers and cameras level with this node's up, as on a road. Off lets them loop and bank, as in space.
        upright: bool = false,
    }
}

impl Fixture for Rail {
    fn check(&self, node: NodeHandle, world: &World) {
        if self.next.is_some() && world.script::<Rail>(*self.next).is_none() {
            world.warn(node, "names a `next` that is no rail. Pick a node with a Rail script, or clear the field.");
        }
        world.rail(node, node);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        /// Each line spans this many of the spline's stations, which are closer than the eye needs.
        const STATIONS_PER_LINE: usize = 4;
        /// The marks that show up and right are this far apart, in metres, or further on a long rail.
        const LEAST_SPACING: f32 = 2.0;
        /// Bounds the lines that a long rail draws.
        const MOST_MARKS: f32 = 200.0;
        /// In metres.
        const UP_MARK: f32 = 0.6;
        /// In metres.
        const RIGHT_MARK: f32 = 0.4;

        let Some(rail) = sketch.world.rail(sketch.node, sketch.node) else { return };
        let stations = rail.spline.stations().iter().step_by(STATIONS_PER_LINE);
        sketch.path(stations.map(|station| rail.origin.then(station.pose).position), Ink::Rail);
        let spacing = (rail.spline.length() / MOST_MARKS).max(LEAST_SPACING);
        for mark in 0..=(rail.spline.length() / spacing) as usize {
            let pose = rail.at(mark as f32 * spacing);
            sketch.line(pose.position, pose.point(Vec3::y() * UP_MARK), Ink::Good);
            sketch.line(pose.position, pose.point(Vec3::x() * RIGHT_MARK), Ink::Limit);
        }
    }
}

/// The whole way through one rail and those before and after it, where it now lies.
#[derive(Clone, Copy)]
pub(crate) struct Track<'a> {
    pub spline: &'a Spline,
    /// What an upright rail is level with.
    pub up: Option<Vec3>,
    origin: Pose,
}

impl Track<'_> {
    pub fn at(&self, distance: f32) -> Pose {
        self.origin.then(self.spline.at(distance))
    }

    pub fn nearest(&self, point: Vec3) -> f32 {
        self.spline.nearest(self.local(point))
    }

    /// See [`Spline::nearest_around`].
    pub fn nearest_around(&self, point: Vec3, distance: f32, reach: f32) -> f32 {
        self.spline.nearest_around(self.local(point), distance, reach)
    }

    fn local(&self, point: Vec3) -> Vec3 {
        self.origin.inverse().then(Pose::new(point, Frame::default())).position
    }
}

impl<'a> World<'a> {
    /// The rail that `user` needs, or a warning.
    pub(crate) fn rail(&self, user: NodeHandle, rail: NodeHandle) -> Option<Track<'a>> {
        let baked = self.scene.rails.baked.get(&rail).filter(|_| self.script::<Rail>(rail).is_some());
        match baked {
            None => self.warn(user, NO_RAIL),
            Some(baked) if !baked.spline.is_usable() => self.warn(rail, TOO_SHORT),
            Some(baked) => {
                let up = baked.spline.is_upright.then(|| baked.origin.frame.up());
                return Some(Track { spline: &baked.spline, up, origin: baked.origin });
            }
        }
        None
    }
}

/// Kept in the rail node's space, so that a moving rail need not be baked again.
#[derive(Default)]
pub(crate) struct BakedRail {
    spline: Spline,
    origin: Pose,
    points: Vec<Vec3>,
    /// The point that the last one leads back to, if the way loops.
    loop_to: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Rails {
    pub baked: NodeMap<BakedRail>,
    // Scratch space, so that a steady tick allocates nothing.
    chain: Vec<NodeHandle>,
    points: Vec<Vec3>,
}

impl Rails {
    /// Bakes again each rail whose points have moved.
    pub fn refresh(&mut self, graph: &Graph) {
        for index in 0..self.baked.len() {
            let Some((&rail, _)) = self.baked.get_index(index) else { continue };
            let Some(origin) = physics::pose_of(graph, rail) else { continue };
            let loop_rail = self.find_chain(graph, rail);
            let loop_to = self.gather_points(graph, origin, loop_rail);
            let baked = &mut self.baked[index];
            baked.origin = origin;
            let unmoved = baked.points.len() == self.points.len()
                && baked.points.iter().zip(&self.points).all(|(a, b)| (a - b).norm() < UNMOVED);
            let is_upright = script_on::<Rail>(graph, rail).is_some_and(|rail| *rail.upright);
            if !unmoved || baked.loop_to != loop_to || baked.spline.is_upright != is_upright {
                baked.spline.is_upright = is_upright;
                baked.points.clone_from(&self.points);
                baked.loop_to = loop_to;
                baked.spline.lay(&self.points, loop_to);
            }
        }
    }

    /// Lists the chain's points in the space of `origin`, and returns the index of the first on `loop_rail`.
    fn gather_points(&mut self, graph: &Graph, origin: Pose, loop_rail: Option<NodeHandle>) -> Option<usize> {
        let mut loop_to = None;
        self.points.clear();
        for &link in &self.chain {
            if Some(link) == loop_rail {
                loop_to = Some(self.points.len());
            }
            let children = graph.try_get_node(link).map_or(&[][..], |link| link.children());
            let points = children.iter().filter(|&&child| !graph[child].has_scripts_assigned());
            let poses = points.filter_map(|&point| physics::pose_of(graph, point));
            self.points.extend(poses.map(|pose| origin.inverse().then(pose).position));
        }
        loop_to
    }

    /// Lists the rails on the way through `rail`, and returns the one that the last leads back to.
    fn find_chain(&mut self, graph: &Graph, rail: NodeHandle) -> Option<NodeHandle> {
        let after = |rail| {
            let script = script_on::<Rail>(graph, rail)?;
            let next = if *script.closed { rail } else { *script.next };
            script_on::<Rail>(graph, next).map(|_| next)
        };
        self.chain.clear();
        let mut onward = Some(rail);
        while let Some(link) = onward.filter(|link| !self.chain.contains(link)) {
            self.chain.push(link);
            onward = after(link);
        }
        // Unless it is part of a loop, other rails may lead in to it.
        if onward != Some(rail) {
            let leads_in = |chain: &[NodeHandle], other| !chain.contains(&other) && after(other) == Some(chain[0]);
            while let Some(&before) = self.baked.keys().find(|&&other| leads_in(&self.chain, other)) {
                self.chain.insert(0, before);
            }
        }
        onward
    }
}
