use super::{Fixture, Ink, Sketch, World};
use crate::{
    base::{script, NodeHandle},
    math::{Frame, Pose, Spline, Vec3},
};

const NO_RAIL: &str = "has no `rail`. Set it to a node with a Rail script.";
const TOO_SHORT: &str = "is a rail with fewer than two distinct points. Add child nodes and move them apart.";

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
        if !world.scene.rails.has_length(node) {
            world.rail(node, node);
        }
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
        match self.script::<Rail>(rail).and_then(|_| self.scene.rails.way_through(rail)) {
            None => self.warn(user, NO_RAIL),
            Some((spline, _)) if !spline.is_usable() => self.warn(rail, TOO_SHORT),
            Some((spline, origin)) => {
                return Some(Track { spline, up: spline.is_upright.then(|| origin.frame.up()), origin });
            }
        }
        None
    }
}
