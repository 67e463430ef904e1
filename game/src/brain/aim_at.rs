use super::{Brain, BrainContext, Pilot, NO_TARGET};
use crate::{
    base::{script, Intent, NodeHandle},
    world::World,
};

script! {
    /// Aims a turret at a node, or turns any other actor to face it.
    pub struct AimAt("0a0d70ff-42cd-4c35-b73e-027876a95448") {
        /// The node to aim at.
        #[reflect(tag = "points at: node")]
        target: NodeHandle = NodeHandle::NONE,
        /// It aims only at a target within this many metres.
        #[reflect(min_value = 0.0, max_value = 100000.0, step = 1.0, tag = "unit: m")]
        range: f32 = 50.0,
        /// An action to hold while on target, such as your game's fire. Empty holds none.
        action: String = "",
    }
}

impl Brain for AimAt {
    type Memory = ();

    fn think(&self, _: &mut (), context: &BrainContext, intent: &mut Intent) {
        let Some(target) = context.world.needed(context.node, *self.target, NO_TARGET) else { return };
        let is_in_range = (target.position - context.body.centre).norm() <= *self.range;
        if !is_in_range {
            return;
        }
        let is_on_target = Pilot::face(context, target.position, intent);
        if is_on_target && !self.action.is_empty() {
            intent.hold(&*self.action);
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.needed(node, *self.target, NO_TARGET);
    }
}
