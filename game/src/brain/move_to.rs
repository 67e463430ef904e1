use super::{Brain, BrainContext, Trip, NO_TARGET};
use crate::{
    base::{script, Intent, MemoryFormat, NodeHandle},
    world::World,
};

script! {
    /// Goes to a spot and stops there, around obstacles where the scene has a navmesh.
    pub struct MoveTo("a3658699-3829-4f42-bca4-9f0b1a96f7fe") {
        /// The node that marks the spot.
        #[reflect(tag = "points at: node")]
        target: NodeHandle = NodeHandle::NONE,
        /// The share of the actor's top speed to use, from 0.05 to 1.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.05)]
        pace: f32 = 1.0,
    }
}

impl Brain for MoveTo {
    type Memory = Trip;

    fn memory_format(&self) -> MemoryFormat<Trip> {
        MemoryFormat::serde()
    }

    fn think(&self, trip: &mut Trip, context: &BrainContext, intent: &mut Intent) {
        let journey = trip.go_to(context, *self.target, *self.pace, intent);
        if journey.is_none() {
            context.world.warn(context.node, NO_TARGET);
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.needed(node, *self.target, NO_TARGET);
    }
}
