use crate::{
    base::{script, NodeHandle},
    physics,
    registry::{Component, ScriptWorld},
    runtime::ModeOverrides,
    world::World,
};
use fyrox::scene::node::Node;

pub(super) const NO_MOVEMENT: &str =
    "has no movement mode. Add a child with one, such as Grounded Movement, or set `movement`.";

script! {
    /// Makes a dynamic rigid body controllable. It reads its controller and never a device.
    pub struct Actor("fafa2891-1a1c-40f4-b8a7-6dbf547393b9") {
        /// The node with the default movement mode. Empty means the first one on this node or its children.
        #[reflect(tag = "points at: movement")]
        movement: NodeHandle = NodeHandle::NONE,
        /// The node with the camera mode to use while the player has this actor. Empty leaves it to the rig.
        #[reflect(tag = "points at: camera")]
        camera: NodeHandle = NodeHandle::NONE,
        /// Whether the player's possess button can take this actor. Code and cutscenes always can.
        possessable: bool = true,
    }
}

impl Actor {
    pub(crate) fn is_on(node: &Node) -> bool {
        node.has_script::<Self>()
    }

    /// The node with the movement mode that is used when nothing overrides it.
    pub(crate) fn default_mode(&self, node: NodeHandle, world: &ScriptWorld) -> Option<NodeHandle> {
        world.named_or_near(*self.movement, node, ScriptWorld::movement).map(|mode| mode.node)
    }
}

impl Component for Actor {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        check_body(node, world);
        match self.default_mode(node, world) {
            None => world.warn(node, NO_MOVEMENT),
            Some(mode) if self.movement.is_some() && mode != *self.movement => {
                world.warn(
                    node,
                    "names a `movement` that has no movement mode. Pick a node with one, or clear the field.",
                );
            }
            Some(_) => {}
        }
        ModeOverrides::check_named(NodeHandle::NONE, *self.camera, node, world);
    }
}

pub(super) fn check_body(node: NodeHandle, world: &World) {
    if let Some(fault) = physics::body_fault(world.graph(), node) {
        world.warn(node, fault);
    }
}
