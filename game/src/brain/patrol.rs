use super::{Brain, BrainContext, Journey, Trip};
use crate::{
    base::{script, Intent, MemoryFormat, NodeHandle},
    world::{Ink, Sketch, World},
};
use fyrox::graph::SceneGraph;
use serde::{Deserialize, Serialize};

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

/// How far a patrol has got.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PatrolMemory {
    trip: Trip,
    legs_done: usize,
    /// At the present waypoint, or since giving it up, in seconds.
    time_waited: f32,
}

impl Patrol {
    fn waypoints<'a>(&self, node: NodeHandle, world: &World<'a>) -> &'a [NodeHandle] {
        let waypoints = world.graph().try_get_node(*self.route).map_or(&[][..], |route| route.children());
        if waypoints.is_empty() {
            world.warn(node, NO_WAYPOINTS);
        }
        waypoints
    }

    /// Which of `count` waypoints, at least one, comes after this many legs.
    fn waypoint_index(&self, legs_done: usize, count: usize) -> usize {
        if !*self.back_and_forth {
            return legs_done % count;
        }
        // There and back visits each end once: with three waypoints it is 0, 1, 2, 1.
        let last = count - 1;
        let legs_per_lap = (2 * last).max(1);
        last - last.abs_diff(legs_done % legs_per_lap)
    }
}

impl Brain for Patrol {
    type Memory = PatrolMemory;

    fn memory_format(&self) -> MemoryFormat<PatrolMemory> {
        MemoryFormat::serde()
    }

    fn think(&self, memory: &mut PatrolMemory, context: &BrainContext, intent: &mut Intent) {
        let waypoints = self.waypoints(context.node, &context.world);
        if waypoints.is_empty() {
            return;
        }
        let waypoint = waypoints[self.waypoint_index(memory.legs_done, waypoints.len())];
        if memory.trip.go_to(context, waypoint, *self.pace, intent) == Some(Journey::Underway) {
            return;
        }
        // A waypoint that is unreachable or disabled gets the same pause as one that was reached.
        memory.time_waited += context.dt;
        if memory.time_waited >= *self.pause {
            memory.legs_done += 1;
            memory.time_waited = 0.0;
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.waypoints(node, world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        /// In metres.
        const RING_RADIUS: f32 = 0.3;

        let world = sketch.world;
        let stops: Vec<_> = self.waypoints(sketch.node, &world).iter().filter_map(|&it| world.pose(it)).collect();
        for (leg, stop) in stops.iter().enumerate() {
            let next = stops[self.waypoint_index(leg + 1, stops.len())];
            sketch.circle(stop.position, stop.frame.up(), RING_RADIUS, Ink::Good);
            sketch.link(stop.position, next.position, Ink::Good);
        }
    }
}
