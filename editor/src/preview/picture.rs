//! Renders the scene as the game would.
//!
//! Fyrox draws its wireframes, icons and outlines into every camera of the scene that is being edited. So the scene is
//! rendered once more, under another scene's handle and with those put aside. It is left exactly as it was.

use crate::{active_scene::InspectedScene, edits::put_at};
use fyrox::{
    core::{log::Log, math::Rect, pool::Handle},
    engine::{Engine, GraphicsContext},
    graph::SceneGraph,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        base::Base,
        camera::{Camera, Projection},
        collider::BitMask,
        graph::Graph,
        node::Node,
        Scene,
    },
};
use fyrox_tether::{internal::View, NodeHandle, Pose, Vec2};
use fyroxed_base::{scene::GameScene, FIXED_TIMESTEP};

// In pixels, and 16 by 9.
pub(super) const WIDTH: u32 = 384;
pub(super) const HEIGHT: u32 = 216;

pub(super) struct Picture {
    pub texture: TextureResource,
    /// An empty scene, under whose handle the renderer keeps this picture's buffers.
    stand_in: Handle<Scene>,
}

impl Picture {
    pub fn new(engine: &mut Engine) -> Self {
        let mut stand_in = Scene::new();
        *stand_in.enabled = false;
        Self { texture: TextureResource::new_render_target(WIDTH, HEIGHT), stand_in: engine.scenes.add(stand_in) }
    }

    pub fn take(&self, view: &View, inspected: InspectedScene, engine: &mut Engine) {
        let elapsed_time = engine.elapsed_time();
        let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context else { return };
        let scene = &mut engine.scenes[inspected.active.scene];
        let camera = camera_for(view, inspected.scene_inspector.rig(), &scene.graph);

        let lines = std::mem::take(&mut scene.drawing_context.lines);
        let mut target = Some(self.texture.clone());
        std::mem::swap(&mut scene.rendering_options.get_value_mut_silent().render_target, &mut target);
        let faded = view.faded_actor.into_iter().flat_map(|actor| scene.graph.traverse_handle_iter(actor));
        let masks: Vec<_> = faded.map(|node| (node, *scene.graph[node].render_mask)).collect();
        for &(node, _) in &masks {
            scene.graph[node].render_mask.set_value_silent(BitMask(0));
        }

        through(camera, view.pose, inspected.active.camera, scene, |scene| {
            let resources = &engine.resource_manager;
            Log::verify(graphics.renderer.render_scene(self.stand_in, scene, elapsed_time, FIXED_TIMESTEP, resources));
        });

        for (node, mask) in masks {
            scene.graph[node].render_mask.set_value_silent(mask);
        }
        scene.rendering_options.get_value_mut_silent().render_target = target;
        scene.drawing_context.lines = lines;
    }
}

/// The rig's own camera, with its exposure and colour grading, and the view's lens.
fn camera_for(view: &View, rig: Option<NodeHandle>, graph: &Graph) -> Camera {
    let mut camera = rig.and_then(|rig| graph[rig].cast::<Camera>()).cloned().unwrap_or_default();
    camera.set_enabled(true);
    camera.set_viewport(Rect::new(0.0, 0.0, 1.0, 1.0));
    match camera.projection_mut() {
        Projection::Perspective(lens) => lens.fov = view.field_of_view,
        Projection::Orthographic(lens) => lens.vertical_size *= view.flat_scale,
    }
    camera
}

/// Makes the editor's camera the only one, and this one at this pose, for as long as `render` takes.
fn through(mut camera: Camera, pose: Pose, lent: NodeHandle, scene: &mut Scene, render: impl FnOnce(&Scene)) {
    let graph = &mut scene.graph;
    let is_rival =
        |&(handle, node): &(NodeHandle, &Node)| handle != lent && node.cast().is_some_and(Camera::is_enabled);
    let rivals: Vec<_> = graph.pair_iter().filter(is_rival).map(|(handle, _)| handle).collect();
    for &rival in &rivals {
        graph[rival].as_camera_mut().set_enabled(false);
    }
    let own_transform = graph[lent].local_transform().clone();
    let own_mask = *graph[lent].render_mask;
    *graph[lent].render_mask = BitMask(camera.render_mask.0 & !GameScene::EDITOR_OBJECTS_MASK.0);
    put_at(graph, lent, pose);
    swap_optics(&mut camera, graph[lent].as_camera_mut());
    graph[lent].as_camera_mut().calculate_matrices(Vec2::new(WIDTH as f32, HEIGHT as f32));

    render(scene);

    let graph = &mut scene.graph;
    swap_optics(&mut camera, graph[lent].as_camera_mut());
    *graph[lent].render_mask = own_mask;
    graph[lent].set_local_transform(own_transform);
    graph.update_hierarchical_data_for_descendants(lent);
    for rival in rivals {
        graph[rival].as_camera_mut().set_enabled(true);
    }
}

/// Swaps all that two cameras have besides what every node has.
fn swap_optics(this: &mut Camera, that: &mut Camera) {
    std::mem::swap(this, that);
    std::mem::swap::<Base>(this, that);
}
