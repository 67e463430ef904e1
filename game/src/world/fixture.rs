use super::{Sketch, World};
use crate::base::NodeHandle;
use fyrox::script::ScriptTrait;

/// A script that a level is furnished with, such as a rail. It knows nothing of actors or their modes.
pub(crate) trait Fixture: ScriptTrait {
    /// Reports set-up mistakes through [`World::warn`].
    fn check(&self, _node: NodeHandle, _world: &World) {}

    /// Draws the script's gizmos.
    fn sketch(&self, _sketch: &mut Sketch) {}
}
