//! Where the designer is looking.

use fyrox::{
    core::math::plane::Plane,
    scene::{camera::Projection, graph::Graph, node::Node},
};
use fyrox_tether::{internal::self_and_ancestors, scripts::Actor, Frame, NodeHandle, Pose, Vec2, Vec3};
use fyroxed_base::{
    camera::{PickMethod, PickingOptions},
    scene::GameScene,
    Editor,
};
use std::f32::consts::FRAC_PI_2;

/// The spots that are tried in turn, as shares of the way down the view. A level view has sky in its middle.
const SPOTS: [f32; 4] = [0.5, 0.62, 0.75, 0.9];
/// In pixels. A ray that is exactly square to an axis slips past the meshes in Fyrox's picking.
const OFF_AXIS: f32 = 0.01;
/// Bare ground beyond this, in metres, is the horizon and not what is being looked at.
const FURTHEST_GROUND: f32 = 100.0;
/// From a camera that sees no ground, in metres.
const IN_THE_AIR: f32 = 10.0;

#[derive(Clone, Copy)]
pub(super) struct Site {
    /// Upright, and facing along whichever of the level's axes leads most away from the designer.
    pub ground: Pose,
    /// Of the scene view's camera.
    pub view: Pose,
    /// In degrees. An orthographic view has none.
    pub field_of_view: Option<f32>,
}

impl Site {
    pub fn of(editor: &mut Editor) -> Option<Self> {
        let scene = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>()?;
        let graph = &editor.engine.scenes[scene.scene].graph;
        let controller = &mut scene.camera_controller;
        let camera = &graph[controller.camera];
        let view = Pose::new(camera.global_position(), Frame::facing(camera.look_vector(), camera.up_vector()));

        let size = controller.screen_size;
        let point_at = |spot: f32| {
            let cursor_pos = Vec2::new(0.5, spot).component_mul(&size).add_scalar(OFF_AXIS);
            let on_mesh = controller.pick(
                graph,
                PickingOptions {
                    cursor_pos,
                    editor_only: false,
                    filter: Some(&mut |handle, node| is_scenery(handle, node, graph)),
                    ignore_back_faces: false,
                    use_picking_loop: false,
                    method: PickMethod::PRECISE_HULL_RAY_TEST,
                    settings: &editor.settings.selection,
                },
            );
            let on_grid = || {
                let grid = Plane { normal: Vec3::y(), d: 0.0 };
                let point = camera.make_ray(cursor_pos, size).plane_intersection_point(&grid)?;
                let way = point - view.position;
                (way.dot(&view.frame.forward()) > 0.0 && way.norm() < FURTHEST_GROUND).then_some(point)
            };
            on_mesh.map(|hit| hit.position).or_else(on_grid)
        };
        // A scene view that has been shut has no size, and so no rays.
        let seen = SPOTS.into_iter().filter(|_| size.min() > 0.0).find_map(point_at);
        let position = seen.unwrap_or(view.point(Vec3::z() * IN_THE_AIR));

        let yaw = (controller.yaw() / FRAC_PI_2).round() * FRAC_PI_2;
        let heading = Frame::facing(Vec3::new(yaw.sin().round(), 0.0, yaw.cos().round()), Vec3::y());
        let field_of_view = match camera.projection() {
            Projection::Perspective(lens) => Some(lens.fov.to_degrees().round()),
            Projection::Orthographic(_) => None,
        };
        Some(Self { ground: Pose::new(position.map(to_centimetres), heading), view, field_of_view })
    }
}

/// Nothing should be put on an actor's head.
fn is_scenery(handle: NodeHandle, node: &Node, graph: &Graph) -> bool {
    // Fyrox tries the root of a prefab with all that is in it, actors too.
    let is_whole_prefab = node.is_resource_instance_root() && !node.is_mesh();
    node.is_globally_enabled()
        && !is_whole_prefab
        && self_and_ancestors(graph, handle).all(|it| !graph[it].has_script::<Actor>())
}

fn to_centimetres(metres: f32) -> f32 {
    (metres * 100.0).round() / 100.0
}
