//! Moving orbiters, and the bodies that are under them in the scene's tree.
//!
//! Fyrox does not move a body with its parent. It teleports it after the parent, a step late, on top of any motion of
//! its own. So a static body under an orbiter is made kinematic and carried in step with it, and after each step any
//! other is put back where the physics left it.

use super::{Carriage, Orbits, Stride};
use crate::{
    base::{self_and_ancestors, NodeHandle},
    math::{Pose, Vec3},
    physics::{self, Motion, Platforms},
    world::RailFollower,
};
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, rigidbody::RigidBodyType},
};
use serde::{Deserialize, Serialize};

/// A body under an orbiter.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Passenger {
    /// A building. It has the pose that it keeps in its parent's space.
    Fixed(Pose),
    /// The physics or a rail moves it. It has the orbiter's velocity as of when it was last enabled.
    Loose(Option<Vec3>),
}

/// Where a node belongs after a step.
pub(super) struct Placement {
    node: NodeHandle,
    /// In the scene's tree. Parents are placed first.
    depth: usize,
    place: Place,
}

enum Place {
    InWorld(Pose),
    InParent(Pose),
}

impl Orbits {
    /// Lists a body as a passenger if it is one, and otherwise takes it off that list.
    pub fn review_body(&mut self, node: NodeHandle, body_type: RigidBodyType, graph: &Graph) {
        if self.nodes.is_empty() && self.passengers.is_empty() {
            return;
        }
        // The parts of a loose body, such as an actor's hit boxes, go with that.
        let mut above = self_and_ancestors(graph, node).skip(1);
        let carrier = above.find(|&it| self.nodes.contains_key(&it) || physics::is_dynamic(graph, it));
        let is_aboard = carrier.is_some_and(|it| self.nodes.contains_key(&it)) && !self.nodes.contains_key(&node);
        let known = self.passengers.get(&node).copied();
        let was_fixed = matches!(known, Some(Passenger::Fixed(_)));
        let loose = known.filter(|_| !was_fixed).or(Some(Passenger::Loose(None)));
        let passenger = match body_type {
            _ if !is_aboard => None,
            _ if graph[node].has_script::<RailFollower>() => loose,
            RigidBodyType::Dynamic => loose,
            RigidBodyType::Static => Some(Passenger::Fixed(physics::local_pose(graph, node))),
            RigidBodyType::KinematicPositionBased if was_fixed => return,
            // The game or a clip places it, relative to its parent.
            RigidBodyType::KinematicPositionBased | RigidBodyType::KinematicVelocityBased => None,
        };
        match passenger {
            Some(passenger) => _ = self.passengers.insert(node, passenger),
            None => _ = self.passengers.swap_remove(&node),
        }
    }

    /// Has the coming physics step take each orbiter's bodies where it has planned to go.
    pub fn carry(&mut self, platforms: &Platforms, graph: &mut Graph) {
        for (&node, progress) in &self.nodes {
            let Some(stride) = progress.stride else { continue };
            if stride.is_leap {
                physics::put(graph, node, stride.from);
            }
            carry_body(node, stride.from, stride, platforms, graph);
        }
        for index in 0..self.passengers.len() {
            let Some((&node, Passenger::Fixed(_))) = self.passengers.get_index(index) else { continue };
            let Some(pose) = physics::pose_of(graph, node) else { continue };
            self.passengers[index] = Passenger::Fixed(physics::local_pose(graph, node));
            if let Some((_, stride)) = self.stride_over(node, graph) {
                carry_body(node, pose, stride, platforms, graph);
            }
        }
    }

    /// Gives a loose body in an orbiter's field its change of velocity, and returns what it gave.
    /// `has_just_come` is for a body that is new, teleported or enabled again.
    pub fn pass_on(&mut self, carriage: Carriage, body: NodeHandle, has_just_come: bool, graph: &mut Graph) -> Vec3 {
        if carriage.orbiter.is_none() || !physics::is_dynamic(graph, body) {
            return Vec3::zeros();
        }
        let last_given = match self.passengers.get_mut(&body) {
            Some(Passenger::Loose(given)) => given.replace(carriage.velocity),
            _ => None,
        };
        let is_at_rest = || physics::motion_of(graph, body).is_some_and(|motion| motion.velocity == Vec3::zeros());
        let change = match last_given {
            // To be put there at rest is to be at rest on the orbiter.
            _ if has_just_come && is_at_rest() => carriage.velocity,
            // It has been carried along while it was disabled, and has missed all the changes since.
            Some(given) if has_just_come => carriage.velocity - given,
            _ => carriage.change,
        };
        physics::add_velocity(graph, body, change);
        change
    }

    /// Runs straight after the physics step.
    pub fn finish_step(&mut self, graph: &mut Graph) {
        let mut placements = std::mem::take(&mut self.placements);
        let mut add =
            |node, place| placements.push(Placement { node, depth: self_and_ancestors(graph, node).count(), place });
        for (&node, stride) in self.nodes.iter().filter_map(|(node, progress)| Some((node, progress.stride?))) {
            add(node, Place::InWorld(stride.to));
        }
        for (&node, passenger) in self.passengers.iter().filter(|(&node, _)| self.stride_over(node, graph).is_some()) {
            let place = match *passenger {
                Passenger::Fixed(pose) => Some(Place::InParent(pose)),
                Passenger::Loose(_) => physics::stepped_pose(graph, node).map(Place::InWorld),
            };
            if let Some(place) = place {
                add(node, place);
            }
        }
        placements.sort_unstable_by_key(|placement| placement.depth);
        for Placement { node, place, .. } in placements.drain(..) {
            match place {
                _ if !graph.is_valid_handle(node) => {}
                Place::InWorld(pose) => physics::put_after_step(graph, node, pose),
                Place::InParent(pose) => physics::set_local_pose(graph, node, pose),
            }
        }
        self.placements = placements;
    }
}

/// Any other node waits for the step, so that until then all that is under it is where the physics has it.
fn carry_body(node: NodeHandle, from: Pose, stride: Stride, platforms: &Platforms, graph: &mut Graph) {
    if physics::rigid_body(graph, node).is_none() {
        return;
    }
    let to = stride.carry(from);
    platforms.announce(node, to);
    physics::carry(graph, node, to);
    // For whoever meets it for the first time in this tick.
    let spin = stride.from.frame.error_to(stride.to.frame) / stride.dt;
    physics::set_motion(graph, node, Motion { velocity: stride.velocity_at(from), spin });
}
