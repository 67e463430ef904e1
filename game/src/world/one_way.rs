use super::{Fixture, World};
use crate::base::{script, NodeHandle};
use fyrox::{graph::SceneGraph, scene::collider::Collider};

script! {
    /// Makes the colliders on and under its node a floor only from above. Walkers jump up through it, and drop through with crouch and jump. It never pushes the camera.
    pub struct OneWay("5b7f0c1e-3d52-4a8e-9b64-0e2f7a91c3d8") {
        /// Lets a walker drop through it, by jumping while crouched.
        droppable: bool = true,
    }
}

impl Fixture for OneWay {
    fn check(&self, node: NodeHandle, world: &World) {
        check_has_collider(node, world);
    }
}

pub(super) fn check_has_collider(node: NodeHandle, world: &World) {
    let mut colliders = world.graph().traverse_iter(node).filter_map(|(_, node)| node.cast::<Collider>());
    if colliders.all(Collider::is_sensor) {
        world.warn(node, "has no solid collider on or under it. Move the script to the ground's rigid body.");
    }
}
