use super::ScriptWorld;
use crate::{
    base::NodeHandle,
    world::{Fixture, Sketch},
};
use fyrox::script::ScriptTrait;

/// A script that is no mode and no brain, such as an actor or a zone. The tick runs it by its type.
pub(crate) trait Component: ScriptTrait {
    /// Reports set-up mistakes through [`World::warn`].
    fn check(&self, _node: NodeHandle, _world: &ScriptWorld) {}

    /// Draws the script's gizmos.
    fn sketch(&self, _sketch: &mut Sketch) {}
}

impl<T: Fixture> Component for T {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        Fixture::check(self, node, world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        Fixture::sketch(self, sketch);
    }
}
