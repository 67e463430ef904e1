//! The Camera node's own settings, which a rig borrows, and writes for each frame.

use crate::{
    base::{give_back, AnySetting, NodeHandle, Setting},
    camera::{CameraOutput, Lens},
    math::{Pose, Quat, Vec2, Vec3},
};
use fyrox::{
    graph::SceneGraph,
    resource::texture::TextureResource,
    scene::{
        camera::{Camera, Projection},
        graph::Graph,
    },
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

/// Half the height of an orthographic camera's picture. It is borrowed only while zoomed, so a game can set it too.
const FLAT_SIZE: Setting<Camera, Option<f32>> = Setting {
    name: "camera_size",
    read: |camera| match camera.projection() {
        Projection::Perspective(_) => None,
        Projection::Orthographic(lens) => Some(lens.vertical_size),
    },
    write: |camera, value| {
        if let (Projection::Orthographic(lens), Some(size)) = (camera.projection_mut(), value) {
            lens.vertical_size = size;
        }
    },
};

const SETTINGS: [&dyn AnySetting; 4] = [&POSITION, &ROTATION, &LENS, &FLAT_SIZE];

/// In pixels. `None` for a texture that is not loaded, or not flat.
pub(crate) fn target_size(target: &TextureResource) -> Option<Vec2> {
    Some(target.data_ref().as_loaded_ref()?.kind().rectangle_size()?.cast())
}

/// The size of a camera's viewport on what it renders to, in pixels.
fn picture_size(camera: &Camera, screen: Vec2) -> Vec2 {
    let target = camera.render_target().and_then(target_size).unwrap_or(screen);
    camera.viewport().size.component_mul(&target)
}

/// A lens with the node's aspect and projection.
pub(super) fn lens_of(graph: &Graph, node: NodeHandle, screen: Vec2) -> Lens {
    let size = graph.try_get_of_type::<Camera>(node).map_or(screen, |camera| picture_size(camera, screen));
    let usual = Lens::default();
    Lens {
        aspect: Some(size.x / size.y).filter(|aspect| aspect.is_normal()).unwrap_or(usual.aspect),
        flat_size: FLAT_SIZE.authored(graph, node).flatten().map(f32::abs).filter(|size| size.is_normal()),
        ..usual
    }
}

/// Makes the node show `output`.
pub(crate) fn place_camera(graph: &mut Graph, node: NodeHandle, output: CameraOutput, screen: Vec2) -> Option<()> {
    let parent = graph.try_get_node(node).ok()?.parent();
    let into_parent = graph.try_get_node(parent).ok()?.global_transform().try_inverse()?;
    let local = Pose::from_matrix(&(into_parent * output.pose.pose().matrix()));
    graph[node].local_transform_mut().set_position(local.position).set_rotation(local.frame.0);
    graph.update_hierarchical_data_for_descendants(node);

    let scaled = |authored: &Option<f32>| authored.map(|size| size * output.lens.flat_scale);
    if scaled(&FLAT_SIZE.authored(graph, node)?) != (FLAT_SIZE.read)(graph.try_get_of_type(node).ok()?) {
        FLAT_SIZE.borrow_with(graph, node, scaled);
    }
    let camera = graph.try_get_mut_of_type::<Camera>(node).ok()?;
    (LENS.write)(camera, Some([output.lens.field_of_view, output.lens.near]));
    camera.calculate_matrices(picture_size(camera, screen));
    Some(())
}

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
