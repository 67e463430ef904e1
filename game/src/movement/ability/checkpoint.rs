use super::{Ability, AbilityContext, Precedence};
use crate::{
    base::script,
    math::Vec3,
    world::{Ink, Sketch},
};

script! {
    /// An actor that has come into its box respawns at this node, facing the way that the node does.
    pub struct Checkpoint("8e25a7c3-0b64-4d19-b7f8-43d1c69e5a02") {
        /// The sides of the box, which stands on this node, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m")]
        size: Vec3 = Vec3::new(4.0, 3.0, 4.0),
    }
}

impl Ability for Checkpoint {
    type Memory = ();

    fn wants_to_run(&self, _: &mut (), context: &AbilityContext) -> bool {
        context.is_inside
    }

    fn run(&self, _: &mut (), context: &mut AbilityContext) {
        context.set_checkpoint(context.node);
    }

    fn precedence(&self) -> Precedence {
        Precedence::Additive
    }

    fn volume(&self) -> Option<Vec3> {
        Some(*self.size)
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let chest = sketch.pose.point(Vec3::y());
        sketch.line(sketch.pose.position, chest, Ink::Good);
        sketch.arrow(chest, chest + sketch.pose.frame.forward(), Ink::Good);
    }
}
