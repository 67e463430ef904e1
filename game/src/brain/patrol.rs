use super::{Brain, BrainContext, Journey, Trip};
use crate::{
    base::{script, Intent, NodeHandle},
    world::World,
};
use fyrox::graph::SceneGraph;

const NO_WAYPOINTS: &str = "has no waypoints. Set `route` to a node whose children mark them.";

script! {
    /// Visits waypoints in turn, for ever. One that cannot be reached is passed over.
    pub struct Patrol("b7a6bc4c-4166-4441-a581-edb7f1a6e99c") {
        /// The node whose children, in their order, are the waypoints.
        #[reflect(tag = "points at: node")]
        route: NodeHandle = NodeHandle::NONE,
        /// The share of the actor's top speed to use, from 0.05 to 1.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.05)]
        pace: f32 = 0.5,
        /// How long it waits at each waypoint, in seconds.
        #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.1, tag = "unit: s")]
        pause: f32 = 0.5,
        /// Goes back along the waypoints from the last one, and not straight to the first.
        back_and_forth: bool = false,
    }
}

#[derive(Debug, Default)]
pub struct Round {
    trip: Trip,
    legs_done: usize,
    waited: f32,
}

impl Patrol {
    fn waypoints<'a>(&self, node: NodeHandle, world: &World<'a>) -> &'a [NodeHandle] {
        let waypoints = world.graph().try_get_node(*self.route).map_or(&[][..], |route| route.children());
        if waypoints.is_empty() {
            world.warn(node, NO_WAYPOINTS);
        }
        waypoints
    }
}

impl Brain for Patrol {
    type Memory = Round;

    fn think(&self, round: &mut Round, context: &BrainContext, intent: &mut Intent) {
        let waypoints = self.waypoints(context.node, &context.world);
        let Some(last) = waypoints.len().checked_sub(1) else { return };
        let index = match *self.back_and_forth {
            true => last - last.abs_diff(round.legs_done % (2 * last).max(1)),
            false => round.legs_done % waypoints.len(),
        };
        if round.trip.go_to(context, waypoints[index], *self.pace, intent) != Some(Journey::Underway) {
            round.waited += context.dt;
            if round.waited >= *self.pause {
                (round.legs_done, round.waited) = (round.legs_done + 1, 0.0);
            }
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.waypoints(node, world);
    }
}
