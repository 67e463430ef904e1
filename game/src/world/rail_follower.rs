use super::{Fixture, SceneContext, World};
use crate::{
    base::{choice, script, NodeHandle, NodeMap},
    math::{clamp, Pose},
    physics,
};
use fyrox::scene::graph::Graph;
use serde::{Deserialize, Serialize};

choice! {
    /// What a rail follower does at the end of an open rail.
    pub enum AtEnd("c8886b50-0be0-4797-a456-b11b0380458b") {
        /// Goes back the way it came.
        #[default]
        Reverse,
        /// Stays there.
        Stop,
        /// Jumps to the other end.
        Restart,
    }
}

script! {
    /// Carries its node along a rail, from the nearest point on it. A rigid body becomes a moving platform.
    pub struct RailFollower("fcc17de2-b35c-4e93-bed6-3ddf69790711") {
        /// The node with the Rail script.
        #[reflect(tag = "points at: Rail")]
        rail: NodeHandle = NodeHandle::NONE,
        /// How fast it travels, in metres a second. A negative speed goes backward.
        #[reflect(min_value = -400.0, max_value = 400.0, step = 0.5, tag = "unit: m/s")]
        speed: f32 = 3.0,
        /// What happens at the end of an open rail.
        at_end: AtEnd = AtEnd::Reverse,
        /// How far from an open end it speeds up and slows down, in metres, so that riders stay on.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.1, tag = "unit: m")]
        ease_distance: f32 = 1.0,
        /// Turns the node to face along the rail. Off keeps its orientation, as a lift does.
        turns: bool = false,
        /// Off makes it wait, until a trigger or a cutscene starts it.
        running: bool = true,
    }
}

/// How far a follower has got.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RailProgress {
    place: Option<RailPlace>,
    returning: bool,
}

impl RailProgress {
    pub fn reverse(&mut self) {
        self.returning = !self.returning;
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct RailPlace {
    rail: NodeHandle,
    /// Along it, in metres.
    distance: f32,
}

impl Fixture for RailFollower {
    fn check(&self, node: NodeHandle, world: &World) {
        world.rail(node, *self.rail);
    }
}

impl RailFollower {
    /// The least share of `speed` near an end: without it, the follower would never leave one.
    const CRAWL: f32 = 0.05;
    /// A step this much longer than `speed` allows, in metres, is a leap: on to the rail, or back to its start.
    const LEAP: f32 = 0.5;

    fn advance(&self, node: NodeHandle, progress: &mut RailProgress, world: &World, dt: f32) -> Option<Pose> {
        let rail = world.rail(node, *self.rail)?;
        let pose = world.pose(node)?;
        let from = match progress.place {
            Some(place) if place.rail == *self.rail && place.distance.is_finite() => place.distance,
            _ => rail.nearest(pose.position),
        };
        let length = rail.spline.length();
        let mut speed = if progress.returning { -*self.speed } else { *self.speed };
        if !rail.spline.loops() && *self.at_end != AtEnd::Restart {
            // A speed that goes as the root of the distance left is a steady braking.
            let to_nearer_end = from.min(length - from);
            speed *= clamp((to_nearer_end / *self.ease_distance).sqrt(), Self::CRAWL, 1.0);
        }
        let mut distance = if *self.running { from + speed * dt } else { from };
        if !rail.spline.loops() && !(0.0..=length).contains(&distance) {
            match *self.at_end {
                AtEnd::Reverse => progress.reverse(),
                AtEnd::Restart => distance = distance.rem_euclid(length),
                AtEnd::Stop => {}
            }
        }
        let distance = rail.spline.confine(distance);
        progress.place = Some(RailPlace { rail: *self.rail, distance });
        let on_rail = rail.at(distance);
        Some(if *self.turns { on_rail } else { Pose::new(on_rail.position, pose.frame) })
    }

    pub(crate) fn advance_all(followers: &mut NodeMap<RailProgress>, scene: &SceneContext, graph: &mut Graph, dt: f32) {
        for (&node, progress) in followers {
            let world = scene.world(graph);
            let Some(follower) = world.script::<Self>(node) else { continue };
            let Some(to) = follower.advance(node, progress, &world, dt) else { continue };
            let Some(from) = world.pose(node) else { continue };
            let is_leap = (to.position - from.position).norm() > follower.speed.abs() * dt + Self::LEAP;
            // A body gets there only after the step, by which time an orbiter will have moved the rail on.
            let is_stepped = !is_leap && physics::rigid_body(graph, node).is_some();
            let to = scene.orbits.carried_pose(*follower.rail, to, graph).filter(|_| is_stepped).unwrap_or(to);
            // Swept there in one step, a body would strike whatever is in the way at a huge speed.
            if is_leap {
                physics::teleport(graph, node, to);
            } else {
                scene.platforms.announce(node, to);
            }
            physics::carry(graph, node, to);
        }
    }
}
