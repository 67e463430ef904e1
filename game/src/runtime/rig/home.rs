//! Where the camera's node would be if the rig did not move it. The modes and extensions under it are placed by that.

use crate::{
    base::NodeHandle,
    camera::Lens,
    math::{clamp, Pose},
    physics,
    world::World,
};
use fyrox::{graph::SceneGraph, scene::camera::Camera};
use serde::{Deserialize, Serialize};

// The near planes that collision works with, in metres.
const NEAREST_PLANE: f32 = 1e-3;
const FURTHEST_NEAR_PLANE: f32 = 10.0;

/// The camera node as the designer left it, carried along by its parent.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Home {
    #[serde(skip)]
    pub rig: NodeHandle,
    pub pose: Pose,
    pub near_plane: f32,
    parent: Option<Parent>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Parent {
    node: NodeHandle,
    /// As of the last tick.
    pose: Pose,
    /// The camera's, relative to that.
    child: Pose,
}

impl Home {
    pub fn of(rig: NodeHandle, world: &World) -> Self {
        let camera = world.graph().try_get_of_type::<Camera>(rig);
        let near_plane = camera.map_or(Lens::default().near, |camera| camera.projection().z_near());
        Self {
            rig,
            pose: world.pose(rig).unwrap_or_default(),
            near_plane: clamp(near_plane, NEAREST_PLANE, FURTHEST_NEAR_PLANE),
            parent: None,
        }
    }

    /// Goes along with the camera's parent, unless that is an actor, which the rig follows in its own way.
    pub fn ride(&mut self, world: &World) {
        let Ok(node) = world.graph().try_get_node(self.rig).map(|rig| rig.parent()) else { return };
        let Some(pose) = world.pose(node).filter(|_| world.actor_over(node).is_none()) else { return };
        match &mut self.parent {
            Some(parent) if parent.node == node && parent.pose == pose => {}
            Some(parent) if parent.node == node => {
                parent.pose = pose;
                self.pose = pose.then(parent.child);
            }
            _ => self.parent = Some(Parent { node, pose, child: pose.inverse().then(self.pose) }),
        }
    }

    /// Where a node is or, for one under the camera, would be. `None` if it is gone.
    pub fn place_of(&self, node: NodeHandle, world: &World) -> Option<Pose> {
        let pose = world.pose(node)?;
        Some(physics::pose_within(world.graph(), node, self.rig).map_or(pose, |within| self.pose.then(within)))
    }
}
