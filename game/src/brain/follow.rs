use super::{Brain, BrainContext, Pilot, NO_TARGET};
use crate::{
    base::{script, Intent, MemoryFormat, NodeHandle},
    world::World,
};

script! {
    /// Keeps near a node that moves.
    pub struct Follow("7a06ecc4-2faf-4aca-95c6-17cd8bff4f8b") {
        /// The node to follow.
        #[reflect(tag = "points at: node")]
        target: NodeHandle = NodeHandle::NONE,
        /// How near it comes, in metres.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.1, tag = "unit: m")]
        distance: f32 = 2.5,
        /// The share of the actor's top speed to use, from 0.05 to 1.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.05)]
        pace: f32 = 1.0,
    }
}

impl Brain for Follow {
    type Memory = Pilot;

    fn memory_format(&self) -> MemoryFormat<Pilot> {
        MemoryFormat::serde()
    }

    fn think(&self, pilot: &mut Pilot, context: &BrainContext, intent: &mut Intent) {
        if let Some(target) = context.world.needed(context.node, *self.target, NO_TARGET) {
            pilot.go_to(context, target.position, *self.distance, *self.pace, intent);
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.needed(node, *self.target, NO_TARGET);
    }
}
