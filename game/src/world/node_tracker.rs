use super::World;
use crate::{
    base::NodeHandle,
    math::{Pose, Vec3},
    physics::MovingBase,
};
use serde::{Deserialize, Serialize};

/// Follows a node from tick to tick to tell how it moves, whether physics, a rail, a script or a clip moves it.
/// Keep one in a memory.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct NodeTracker(MovingBase);

impl NodeTracker {
    /// Call it once a tick. Returns where the node is, or `None` if it is missing or disabled.
    pub fn track(&mut self, world: &World, node: NodeHandle, dt: f32) -> Option<Pose> {
        world.track(&mut self.0, node, dt).filter(|_| world.pose(node).is_some())
    }

    /// The velocity that keeps a point fixed to the node over the coming step.
    pub fn velocity_at(&self, point: Vec3, dt: f32) -> Vec3 {
        self.0.velocity_at(point, dt)
    }
}
