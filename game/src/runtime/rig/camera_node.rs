//! The Camera node's own settings, which a rig borrows.

use crate::{
    base::{give_back, AnySetting, NodeHandle, Setting},
    math::{Quat, Vec3},
};
use fyrox::scene::{
    camera::{Camera, Projection},
    graph::Graph,
};

const POSITION: Setting<Camera, Vec3> = Setting {
    name: "camera_position",
    read: |camera| **camera.local_transform().position(),
    write: |camera, position| _ = camera.local_transform_mut().set_position(position),
};

const ROTATION: Setting<Camera, Quat> = Setting {
    name: "camera_rotation",
    read: |camera| **camera.local_transform().rotation(),
    write: |camera, rotation| _ = camera.local_transform_mut().set_rotation(rotation),
};

/// The field of view and the near plane of a perspective camera.
const LENS: Setting<Camera, Option<[f32; 2]>> = Setting {
    name: "camera_lens",
    read: |camera| match camera.projection() {
        Projection::Perspective(lens) => Some([lens.fov, lens.z_near]),
        Projection::Orthographic(_) => None,
    },
    write: |camera, value| {
        if let (Projection::Perspective(lens), Some([fov, z_near])) = (camera.projection_mut(), value) {
            lens.fov = fov;
            lens.z_near = z_near;
        }
    },
};

const SETTINGS: [&dyn AnySetting; 3] = [&POSITION, &ROTATION, &LENS];

pub(crate) fn borrow_camera(graph: &mut Graph, node: NodeHandle) {
    POSITION.borrow(graph, node);
    ROTATION.borrow(graph, node);
    LENS.borrow(graph, node);
}

/// Puts a camera back where the designer left it.
pub(crate) fn give_back_camera(graph: &mut Graph, node: NodeHandle) {
    give_back(&SETTINGS, graph, node);
}

/// For a camera whose rig has been removed. The picture stays as it is, for the game to carry on from.
pub(crate) fn leave_camera(graph: &mut Graph, node: NodeHandle) {
    for setting in SETTINGS {
        setting.forget(graph, node);
    }
}
