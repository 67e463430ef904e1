use super::Surroundings;
use crate::{director::Roster, physics, script::prelude::*};
use fyrox::scene::graph::Graph;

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
        rail: NodeHandle = NodeHandle::NONE,
        /// How fast it travels, in metres a second. A negative speed goes backward.
        #[reflect(min_value = -400.0, max_value = 400.0, step = 0.5)]
        speed: f32 = 3.0,
        /// What happens at the end of an open rail.
        at_end: AtEnd = AtEnd::Reverse,
        /// How far from an open end it speeds up and slows down, in metres, so that riders stay on.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.1)]
        ease_distance: f32 = 1.0,
        /// Turns the node to face along the rail. Off keeps its orientation, as a lift does.
        turns: bool = false,
    }
}

#[derive(Debug, Default)]
pub(crate) struct Progress {
    /// The rail, and the distance along it.
    place: Option<(NodeHandle, f32)>,
    returning: bool,
}

impl Part for RailFollower {
    fn check(&self, node: NodeHandle, world: &World) {
        world.rail(node, *self.rail);
    }
}

impl RailFollower {
    /// The least share of `speed` near an end: without it, the follower would never leave one.
    const CRAWL: f32 = 0.05;
    /// A step this much longer than `speed` allows, in metres, is a leap: on to the rail, or back to its start.
    const LEAP: f32 = 0.5;

    fn advance(&self, node: NodeHandle, progress: &mut Progress, world: &World, dt: f32) -> Option<Pose> {
        let (rail, pose) = (world.rail(node, *self.rail)?, world.pose(node)?);
        let from = match progress.place {
            Some((on, distance)) if on == *self.rail && distance.is_finite() => distance,
            _ => rail.nearest(pose.position),
        };
        let length = rail.route.length();
        let mut speed = if progress.returning { -*self.speed } else { *self.speed };
        if !rail.route.loops() && *self.at_end != AtEnd::Restart {
            speed *= between((from.min(length - from) / *self.ease_distance).sqrt(), Self::CRAWL, 1.0);
        }
        let mut distance = from + speed * dt;
        if !rail.route.loops() && !(0.0..=length).contains(&distance) {
            match *self.at_end {
                AtEnd::Reverse => progress.returning ^= true,
                AtEnd::Restart => distance = distance.rem_euclid(length),
                AtEnd::Stop => {}
            }
        }
        let distance = rail.route.confine(distance);
        progress.place = Some((*self.rail, distance));
        let on_rail = rail.at(distance);
        Some(if *self.turns { on_rail } else { Pose::new(on_rail.position, pose.frame) })
    }

    pub(crate) fn advance_all(followers: &mut Roster<Progress>, around: &Surroundings, graph: &mut Graph, dt: f32) {
        for (&node, progress) in followers {
            let world = around.world(graph);
            let Some(follower) = world.script::<Self>(node) else { continue };
            let Some((from, to)) = world.pose(node).zip(follower.advance(node, progress, &world, dt)) else { continue };
            // Swept there in one step, a body would strike whatever is in the way at a huge speed.
            if (to.position - from.position).norm() > follower.speed.abs() * dt + Self::LEAP {
                physics::teleport(graph, node, to);
            } else {
                around.bases.announce(node, to);
            }
            physics::carry(graph, node, to);
        }
    }
}
