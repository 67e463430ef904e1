//! Orbiters in play: where each goes in the coming step, and what that means for all that it carries.
//!
//! An orbiter is on rails, and nothing pulls it. A body in its gravity field is given the orbiter's own change of
//! velocity in every tick. So it moves relative to the orbiter just as it would if that stood still, and an orbit round
//! a moon is as steady as one round a star.

mod passengers;
mod planning;
mod script;

pub(crate) use passengers::Passenger;
pub use script::Orbiter;

use super::RailFollower;
use crate::{
    base::{self_and_ancestors, NodeHandle, NodeMap},
    math::{Ellipse, Frame, OrbitalState, Pose, Vec3},
    physics,
};
use fyrox::scene::graph::Graph;
use script::DEEPEST;
use serde::{Deserialize, Serialize};

/// How an orbiter carries a gravity field, and all that is in it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Carriage {
    /// `None` for a field that no orbiter carries, and then the rest is zero.
    pub orbiter: Option<NodeHandle>,
    /// In the coming step.
    pub velocity: Vec3,
    /// From that of the last step.
    pub change: Vec3,
}

/// An orbiter's motion at some time to come.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Forecast {
    pub orbiter: Option<NodeHandle>,
    /// From where it is now.
    pub shift: Vec3,
    pub velocity: Vec3,
}

/// The settings that an ellipse was laid by. With others, it is laid again from where the node then is.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Layout {
    primary: NodeHandle,
    eccentricity: f32,
    start_angle: f32,
    clockwise: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Trajectory {
    layout: Layout,
    ellipse: Ellipse,
    /// As the coming step begins.
    phase: f64,
    /// In seconds. It is kept for when the primary, and its gravity, are gone.
    period: f32,
    /// Where the primary will be after the coming step.
    centre: Vec3,
    /// The orbiter that carries the primary.
    leader: Option<NodeHandle>,
}

impl Trajectory {
    fn phase_after(&self, seconds: f32) -> f64 {
        self.phase + f64::from(seconds) / f64::from(self.period)
    }

    fn state_after(&self, seconds: f32) -> OrbitalState {
        self.ellipse.state_at(self.phase_after(seconds), self.period)
    }
}

/// One tick's move.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Stride {
    from: Pose,
    to: Pose,
    dt: f32,
    /// The node must first be put at `from`.
    is_leap: bool,
}

impl Stride {
    /// Where it takes a pose that is fixed to the orbiter.
    fn carry(&self, pose: Pose) -> Pose {
        if pose == self.from {
            return self.to;
        }
        self.to.then(Pose::new(self.from.to_local(pose.position), Frame(self.from.frame.0.inverse() * pose.frame.0)))
    }

    fn velocity_at(&self, pose: Pose) -> Vec3 {
        if self.dt > 0.0 {
            (self.carry(pose).position - pose.position) / self.dt
        } else {
            Vec3::zeros()
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OrbitProgress {
    course: Option<Trajectory>,
    /// `None` while it stays put.
    stride: Option<Stride>,
    velocity: Vec3,
    last_velocity: Vec3,
    #[serde(skip)]
    is_planned: bool,
}

#[derive(Default)]
pub(crate) struct Orbits {
    pub nodes: NodeMap<OrbitProgress>,
    /// The bodies that are under an orbiter in the scene's tree.
    pub passengers: NodeMap<Passenger>,
    /// Kept so that a tick need not allocate.
    placements: Vec<passengers::Placement>,
}

impl Orbits {
    /// Of the nearest orbiter that a node is on or under, if that is under way.
    fn stride_over(&self, node: NodeHandle, graph: &Graph) -> Option<(NodeHandle, Stride)> {
        if self.nodes.is_empty() {
            return None;
        }
        self_and_ancestors(graph, node).find_map(|above| Some((above, self.nodes.get(&above)?.stride?)))
    }

    /// Where the coming step takes a pose that is fixed to `node`. `None` if no orbiter carries that.
    pub fn carried_pose(&self, node: NodeHandle, pose: Pose, graph: &Graph) -> Option<Pose> {
        Some(self.stride_over(node, graph)?.1.carry(pose))
    }

    /// The same as [`Self::stride_over`], if nothing between the node and the orbiter moves by itself.
    fn stride_fixing(&self, node: NodeHandle, graph: &Graph) -> Option<Stride> {
        let (orbiter, stride) = self.stride_over(node, graph)?;
        let is_fixed = |it: NodeHandle| match self.passengers.get(&it) {
            Some(passenger) => matches!(passenger, Passenger::Fixed(_)),
            None => physics::rigid_body(graph, it).is_none() && !graph[it].has_script::<RailFollower>(),
        };
        self_and_ancestors(graph, node).take_while(|&above| above != orbiter).all(is_fixed).then_some(stride)
    }

    /// Where the coming step takes a node that is at `pose`, if it is fixed to an orbiter.
    pub fn fixed_pose_after_step(&self, node: NodeHandle, pose: Pose, graph: &Graph) -> Option<Pose> {
        Some(self.stride_fixing(node, graph)?.carry(pose))
    }

    /// The velocity of a node that is fixed to an orbiter.
    pub fn velocity_of(&self, node: NodeHandle, graph: &Graph) -> Option<Vec3> {
        Some(self.stride_fixing(node, graph)?.velocity_at(physics::pose_of(graph, node)?))
    }

    pub fn carriage_of(&self, node: NodeHandle, graph: &Graph) -> Carriage {
        if self.nodes.is_empty() {
            return Carriage::default();
        }
        // One that has just stopped passes that on too.
        let carriage = |above: NodeHandle| {
            let progress =
                self.nodes.get(&above).filter(|it| it.stride.is_some() || it.last_velocity != Vec3::zeros())?;
            let change = progress.velocity - progress.last_velocity;
            Some(Carriage { orbiter: Some(above), velocity: progress.velocity, change })
        };
        self_and_ancestors(graph, node).find_map(carriage).unwrap_or_default()
    }

    /// A primary that no orbiter carries is taken to stay where it is.
    pub fn forecast(&self, orbiter: Option<NodeHandle>, seconds: f32) -> Forecast {
        let course_of = |node: Option<NodeHandle>| self.nodes.get(&node?)?.course;
        let mut forecast = Forecast { orbiter, ..Forecast::default() };
        for course in std::iter::successors(course_of(orbiter), |course| course_of(course.leader)).take(DEEPEST) {
            let then = course.state_after(seconds);
            forecast.shift += then.position - course.state_after(0.0).position;
            forecast.velocity += then.velocity;
        }
        forecast
    }

    /// With its phase, for an orbiter that has taken a step.
    fn ellipse_of(&self, node: NodeHandle) -> Option<(Ellipse, f64)> {
        let progress = self.nodes.get(&node).filter(|it| it.stride.is_some_and(|stride| stride.dt > 0.0))?;
        progress.course.map(|course| (course.ellipse, course.phase))
    }
}
