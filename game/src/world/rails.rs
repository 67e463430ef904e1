//! Keeping up with a scene's rails, and with the ways that lead through them.
//!
//! Each tick reads where every rail's points are. A way is laid only when something first asks for it, and again only
//! when its points have moved among themselves.

use super::Rail;
use crate::{
    base::{script_on, NodeHandle, NodeMap},
    math::{is_sane, Pose, Spline, Vec3},
    physics,
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use std::cell::OnceCell;

/// A point that has moved less than this has only suffered rounding, in metres.
const UNMOVED: f32 = 1e-3;

/// What the ways through a rail depend on, apart from its points.
#[derive(Clone, Copy, PartialEq)]
struct Joining {
    /// The node that it leads on to, which is itself if it is closed. `None` while it is disabled.
    next: Option<NodeHandle>,
    is_upright: bool,
}

/// One rail, as of this tick.
#[derive(Default)]
pub(crate) struct Link {
    /// `None` until it has been read.
    joining: Option<Joining>,
    /// The enabled rail that it leads on to.
    after: Option<NodeHandle>,
    /// The first that leads on to it.
    before: Option<NodeHandle>,
    origin: Pose,
    /// Its own, in the world.
    points: Vec<Vec3>,
    has_moved: bool,
    way: OnceCell<Way>,
}

/// Kept in one rail's own space, so that rails which move together need not be laid again.
#[derive(Default)]
struct Way {
    chain: Vec<NodeHandle>,
    /// The rail that the last of the chain leads back to.
    loop_rail: Option<NodeHandle>,
    points: Vec<Vec3>,
    spline: Spline,
}

#[derive(Default)]
pub(crate) struct Rails {
    pub links: NodeMap<Link>,
    /// How many there were in the last tick.
    count: usize,
}

impl Link {
    fn read_points(&mut self, node: NodeHandle, graph: &Graph) -> Option<()> {
        self.has_moved = false;
        let matrix = physics::matrix_within(graph, node, NodeHandle::NONE)?;
        let origin = Some(Pose::from_matrix(&matrix)).filter(Pose::is_sane)?;
        self.has_moved = std::mem::replace(&mut self.origin, origin) != origin;

        let children = graph[node].children().iter().filter_map(|&child| graph.try_get_node(child).ok());
        let points = children.filter(|child| !child.has_scripts_assigned());
        let places = points.map(|point| (matrix * point.local_transform().matrix().column(3)).xyz());
        let mut count = 0;
        for place in places.filter(|&place| is_sane(place)) {
            if self.points.get(count) != Some(&place) {
                self.points.truncate(count);
                self.points.push(place);
                self.has_moved = true;
            }
            count += 1;
        }
        self.has_moved |= self.points.drain(count..).len() > 0;
        Some(())
    }
}

impl Joining {
    fn of(node: NodeHandle, graph: &Graph) -> Self {
        let rail = script_on::<Rail>(graph, node);
        Self {
            next: rail.map(|rail| if *rail.closed { node } else { *rail.next }),
            is_upright: rail.is_some_and(|rail| *rail.upright),
        }
    }
}

impl Rails {
    pub fn refresh(&mut self, graph: &Graph) {
        let mut is_rejoined = std::mem::replace(&mut self.count, self.links.len()) != self.links.len();
        for (&node, link) in &mut self.links {
            let joining = Joining::of(node, graph);
            is_rejoined |= link.joining.replace(joining) != Some(joining);
            link.read_points(node, graph);
        }
        if is_rejoined {
            self.rejoin();
        } else if self.links.values().any(|link| link.has_moved) {
            self.follow_points();
        }
    }

    /// The way through a rail, in the space of the pose that comes with it.
    pub fn way_through(&self, rail: NodeHandle) -> Option<(&Spline, Pose)> {
        let link = self.links.get(&rail)?;
        let way = link.way.get_or_init(|| {
            let mut way = self.chain_through(rail);
            way.spline.is_upright = link.joining.is_some_and(|joining| joining.is_upright);
            self.lay(&mut way, link.origin);
            way
        });
        Some((&way.spline, link.origin))
    }

    /// Whether a rail's own points are enough for a way, which then need not be laid to find that out.
    pub fn has_length(&self, rail: NodeHandle) -> bool {
        let points = self.links.get(&rail).map_or(&[][..], |link| &link.points);
        points.iter().any(|point| (point - points[0]).norm() > 2.0 * UNMOVED)
    }

    fn rejoin(&mut self) {
        for link in self.links.values_mut() {
            link.before = None;
            link.way.take();
        }
        for index in 0..self.links.len() {
            let Some((&node, link)) = self.links.get_index(index) else { continue };
            let next_of = |link: &Link| link.joining?.next;
            let after = next_of(link).filter(|next| self.links.get(next).and_then(next_of).is_some());
            self.links[index].after = after;
            if let Some(after) = after {
                self.links[&after].before.get_or_insert(node);
            }
        }
    }

    fn follow_points(&mut self) {
        for index in 0..self.links.len() {
            let Some(mut way) = self.links[index].way.take() else { continue };
            let origin = self.links[index].origin;
            if way.chain.iter().any(|rail| self.links[rail].has_moved) && !self.is_laid(&way, origin) {
                self.lay(&mut way, origin);
            }
            self.links[index].way = way.into();
        }
    }

    /// A way that has yet to be laid.
    fn chain_through(&self, rail: NodeHandle) -> Way {
        let mut chain = Vec::new();
        let mut onward = Some(rail);
        while let Some(link) = onward.filter(|link| !chain.contains(link)) {
            chain.push(link);
            onward = self.links[&link].after;
        }
        // Unless it is part of a loop, other rails may lead in to it. None of those can be in a loop either.
        if onward != Some(rail) {
            while let Some(before) = self.links[&chain[0]].before {
                chain.insert(0, before);
            }
        }
        Way { chain, loop_rail: onward, ..Way::default() }
    }

    fn points_of<'a>(&'a self, chain: &'a [NodeHandle], origin: Pose) -> impl Iterator<Item = Vec3> + 'a {
        let inward = origin.inverse();
        let points = chain.iter().flat_map(|rail| &self.links[rail].points);
        points.map(move |point| inward.position + inward.frame.0 * point)
    }

    fn is_laid(&self, way: &Way, origin: Pose) -> bool {
        let mut points = self.points_of(&way.chain, origin);
        let is_unmoved = |laid: &Vec3| points.next().is_some_and(|point| (point - laid).norm() < UNMOVED);
        way.points.iter().all(is_unmoved) && points.next().is_none()
    }

    fn lay(&self, way: &mut Way, origin: Pose) {
        way.points.clear();
        way.points.extend(self.points_of(&way.chain, origin));
        let points_before = |loop_rail| {
            let before = way.chain.iter().take_while(|&&rail| rail != loop_rail);
            before.map(|rail| self.links[rail].points.len()).sum()
        };
        way.spline.lay(&way.points, way.loop_rail.map(points_before));
    }
}
