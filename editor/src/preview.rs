//! A view through the subject's camera mode, without playing. Its camera is outside the designer's
//! nodes, so the saved scene never changes.

use crate::{
    active_scene::{ActiveScene, InspectedScene},
    widgets::{button, spaced, stack, text},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        base::BaseBuilder,
        camera::{CameraBuilder, Projection},
        collider::BitMask,
        graph::Graph,
        Scene,
    },
};
use fyrox_tether::{
    internal::{CameraPreview, LimitedAngle, View},
    NodeHandle, Turn, Vec2,
};
use fyrox_ui::{
    button::{Button, ButtonMessage},
    image::ImageBuilder,
    message::UiMessage,
    text::{Text, TextMessage},
    widget::WidgetMessage,
    BuildContext, UiNode, UserInterface,
};
use fyroxed_base::{scene::GameScene, Editor};

/// The picture's size in pixels: 16 by 9, and as wide as the panel has room for.
const WIDTH: u32 = 368;
const HEIGHT: u32 = 207;
/// How far a drag across the picture turns the view.
const DEGREES_PER_PIXEL: f32 = 0.5;

pub(crate) struct Preview {
    pub root: Handle<UiNode>,
    pub toggle: Handle<Button>,
    image: Handle<UiNode>,
    readout: Handle<Text>,
    readout_text: String,
    render_target: TextureResource,
    is_on: bool,
    /// The camera node that draws the picture.
    camera: Option<PreviewCamera>,
    /// The camera mode that is being run, with its memory.
    running_mode: Option<CameraPreview>,
    /// Where the pointer last was, during a drag.
    last_pointer: Option<Vec2>,
    /// What has been dragged since the mode last ran.
    pending_turn: Turn,
}

#[derive(Clone, Copy)]
struct PreviewCamera {
    scene: Handle<Scene>,
    node: NodeHandle,
}

impl Preview {
    pub fn new(context: &mut BuildContext) -> Self {
        let render_target = TextureResource::new_render_target(WIDTH, HEIGHT);
        let widget = spaced().with_name("Preview Picture").with_width(WIDTH as f32).with_height(HEIGHT as f32);
        let image = ImageBuilder::new(widget).with_texture(render_target.clone()).with_flip(true);
        let image = image.build(context).transmute();
        let readout = text("", Color::WHITE, context);
        let root = stack([image, readout.transmute()], context);
        context[root].set_visibility(false);
        Self {
            root,
            toggle: button("Preview", context),
            image,
            readout,
            readout_text: String::new(),
            render_target,
            is_on: false,
            camera: None,
            running_mode: None,
            last_pointer: None,
            pending_turn: Turn::default(),
        }
    }

    pub fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(ButtonMessage::Click) = message.data_from(self.toggle) {
            self.is_on = !self.is_on;
            // So that the view starts afresh each time.
            self.running_mode = None;
            ui.send(self.root, WidgetMessage::Visibility(self.is_on));
        }
        if message.destination() == self.image {
            self.handle_drag(message, ui);
        }
    }

    fn handle_drag(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        match message.data() {
            Some(WidgetMessage::MouseDown { pos, .. }) => {
                self.last_pointer = Some(*pos);
                ui.capture_mouse(self.image);
            }
            Some(WidgetMessage::MouseMove { pos, .. }) => {
                let Some(last_pointer) = self.last_pointer else { return };
                let drag = (pos - last_pointer) * DEGREES_PER_PIXEL.to_radians();
                self.pending_turn.yaw += drag.x;
                // The screen's Y points down.
                self.pending_turn.pitch -= drag.y;
                self.last_pointer = Some(*pos);
            }
            Some(WidgetMessage::MouseUp { .. }) => {
                self.last_pointer = None;
                ui.release_mouse_capture();
            }
            _ => {}
        }
    }

    pub fn update(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        let scene = scene.filter(|_| self.is_on);
        let view = scene.and_then(|scene| self.run_mode(scene, editor));
        self.update_readout(view.as_ref(), editor.engine.user_interfaces.first());
        match (scene, view) {
            (Some(scene), Some(view)) => self.show(&view, scene.active, editor),
            _ => self.remove_camera(editor),
        }
    }

    /// Runs the subject's camera mode for one tick.
    fn run_mode(&mut self, scene: InspectedScene, editor: &Editor) -> Option<View> {
        let graph = scene.graph(editor);
        let mode = scene.scene_inspector.modes_of(graph, scene.subject(editor)?).camera?;
        self.running_mode.take_if(|running| running.mode != mode);
        let running = self.running_mode.get_or_insert_with(|| CameraPreview::new(mode));
        running.look(scene.scene_inspector, graph, std::mem::take(&mut self.pending_turn))
    }

    fn update_readout(&mut self, view: Option<&View>, ui: &UserInterface) {
        let words = match view {
            Some(View { angle: Some(LimitedAngle { degrees, threshold }), .. }) => {
                format!("Drag to look. Angle {degrees:.0}°, threshold {threshold:.0}°.")
            }
            Some(_) => "Drag to look.".into(),
            None => "Select something that has a camera mode.".into(),
        };
        if words != self.readout_text {
            ui.send(self.readout, TextMessage::Text(words.clone()));
            self.readout_text = words;
        }
    }

    fn show(&mut self, view: &View, active_scene: ActiveScene, editor: &mut Editor) {
        if self.camera.is_some_and(|camera| camera.scene != active_scene.scene) {
            self.remove_camera(editor);
        }
        let graph = active_scene.graph_mut(editor);
        let camera = *self.camera.get_or_insert_with(|| PreviewCamera {
            scene: active_scene.scene,
            node: build_camera(self.render_target.clone(), graph),
        });

        let node = &mut graph[camera.node];
        node.local_transform_mut().set_position(view.pose.position).set_rotation(view.pose.frame.0);
        if let Projection::Perspective(lens) = node.as_camera_mut().projection_mut() {
            lens.fov = view.field_of_view;
        }
        // In every frame, because the editor's own preview of a selected camera takes the same place.
        if let Some(game_scene) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>() {
            set_preview_camera(game_scene, camera.node);
        }
    }

    fn remove_camera(&mut self, editor: &mut Editor) {
        let Some(camera) = self.camera.take() else { return };
        // Its scene may have been closed, or may no longer be the active one.
        if let Ok(scene) = editor.engine.scenes.try_get_mut(camera.scene) {
            scene.graph.remove_node(camera.node);
        }
        for entry in &mut editor.scenes.entries {
            let Some(game_scene) = entry.controller.downcast_mut::<GameScene>() else { continue };
            if game_scene.scene == camera.scene && game_scene.preview_camera == camera.node {
                set_preview_camera(game_scene, NodeHandle::NONE);
            }
        }
    }
}

/// A camera that does not see the editor's own objects.
fn build_camera(render_target: TextureResource, graph: &mut Graph) -> NodeHandle {
    let base = BaseBuilder::new().with_name("Tether Preview");
    let camera = CameraBuilder::new(base).with_render_target(Some(render_target)).build(graph);
    *graph[camera].render_mask = BitMask(!GameScene::EDITOR_OBJECTS_MASK.0);
    camera.transmute()
}

/// The editor draws through one preview camera, and panics unless that is among its overrides too.
fn set_preview_camera(scene: &mut GameScene, camera: NodeHandle) {
    let previous = std::mem::replace(&mut scene.preview_camera, camera);
    if let Some(overrides) = &mut scene.graph_switches.node_overrides {
        overrides.remove(&previous);
        if camera.is_some() {
            overrides.insert(camera);
        }
    }
}
