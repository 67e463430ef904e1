//! A view through the subject's camera mode, without playing. Its camera is outside the designer's
//! nodes, so the saved scene never changes.

use crate::{
    active_scene::ActiveScene,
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
        Scene,
    },
};
use fyrox_tether::{
    internal::{CameraPreview, LimitedAngle, SceneInspector},
    NodeHandle, Turn, Vec2,
};
use fyrox_ui::{
    button::{Button, ButtonMessage},
    image::ImageBuilder,
    message::UiMessage,
    text::{Text, TextMessage},
    widget::WidgetMessage,
    BuildContext, UiNode,
};
use fyroxed_base::{scene::GameScene, Editor};

const SIZE: (u32, u32) = (368, 207);
const DEGREES_PER_PIXEL: f32 = 0.5;

pub(crate) struct Preview {
    pub root: Handle<UiNode>,
    pub toggle: Handle<Button>,
    image: Handle<UiNode>,
    readout: Handle<Text>,
    picture: TextureResource,
    is_on: bool,
    camera: Option<(Handle<Scene>, NodeHandle)>,
    viewfinder: Option<CameraPreview>,
    dragged_from: Option<Vec2>,
    turn: Turn,
    shown: String,
}

impl Preview {
    pub fn new(context: &mut BuildContext) -> Self {
        let picture = TextureResource::new_render_target(SIZE.0, SIZE.1);
        let frame = spaced().with_name("Preview Picture").with_width(SIZE.0 as f32).with_height(SIZE.1 as f32);
        let image = ImageBuilder::new(frame).with_texture(picture.clone()).with_flip(true).build(context).transmute();
        let readout = text("", Color::WHITE, context);
        let root = stack([image, readout.transmute()], context);
        context[root].set_visibility(false);
        let toggle = button("Preview", context);
        let (camera, viewfinder, dragged_from) = (None, None, None);
        Self {
            root,
            toggle,
            image,
            readout,
            picture,
            is_on: false,
            camera,
            viewfinder,
            dragged_from,
            turn: Turn::default(),
            shown: String::new(),
        }
    }

    pub fn hear(&mut self, message: &UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(ButtonMessage::Click) = message.data_from(self.toggle) {
            (self.is_on, self.viewfinder) = (!self.is_on, None);
            ui.send(self.root, WidgetMessage::Visibility(self.is_on));
        }
        match message.data().filter(|_| message.destination() == self.image) {
            Some(WidgetMessage::MouseDown { pos, .. }) => {
                self.dragged_from = Some(*pos);
                ui.capture_mouse(self.image);
            }
            Some(WidgetMessage::MouseMove { pos, .. }) => {
                if let Some(from) = &mut self.dragged_from {
                    let drag = (pos - std::mem::replace(from, *pos)) * DEGREES_PER_PIXEL.to_radians();
                    (self.turn.yaw, self.turn.pitch) = (self.turn.yaw + drag.x, self.turn.pitch - drag.y);
                }
            }
            Some(WidgetMessage::MouseUp { .. }) => {
                self.dragged_from = None;
                ui.release_mouse_capture();
            }
            _ => {}
        }
    }

    pub fn update(&mut self, inspector: Option<&SceneInspector>, editor: &mut Editor) {
        let scene = ActiveScene::of(editor).zip(inspector).filter(|_| self.is_on);
        let view = scene.and_then(|(active_scene, inspector)| {
            let mode =
                inspector.modes_of(active_scene.graph(editor), active_scene.subject(inspector, editor)?).camera?;
            self.viewfinder.take_if(|it| it.mode != mode);
            let viewfinder = self.viewfinder.get_or_insert_with(|| CameraPreview::new(mode));
            Some((
                active_scene,
                viewfinder.look(inspector, active_scene.graph(editor), std::mem::take(&mut self.turn))?,
            ))
        });
        let words = match view.as_ref().map(|(_, view)| view.angle) {
            Some(Some(LimitedAngle { degrees, threshold })) => {
                format!("Drag to look. Angle {degrees:.0}°, threshold {threshold:.0}°.")
            }
            Some(None) => "Drag to look.".into(),
            None => "Select something that has a camera mode.".into(),
        };
        if words != self.shown {
            editor.engine.user_interfaces.first().send(self.readout, TextMessage::Text(words.clone()));
            self.shown = words;
        }
        if let Some((scene, camera)) =
            self.camera.take_if(|(scene, _)| view.as_ref().is_none_or(|(active_scene, _)| active_scene.scene != *scene))
        {
            editor.engine.scenes.try_get_mut(scene).into_iter().for_each(|scene| scene.graph.remove_node(camera));
            let scenes = editor.scenes.entries.iter_mut().filter_map(|it| it.controller.downcast_mut::<GameScene>());
            scenes
                .filter(|it| it.scene == scene && it.preview_camera == camera)
                .for_each(|it| lend(it, NodeHandle::NONE));
        }
        let Some((active_scene, view)) = view else { return };
        let graph = active_scene.graph_mut(editor);
        let (_, camera) = *self.camera.get_or_insert_with(|| {
            let camera = CameraBuilder::new(BaseBuilder::new().with_name("Tether Preview"))
                .with_render_target(Some(self.picture.clone()))
                .build(graph);
            *graph[camera].render_mask = BitMask(!GameScene::EDITOR_OBJECTS_MASK.0);
            (active_scene.scene, camera.transmute())
        });
        graph[camera].local_transform_mut().set_position(view.pose.position).set_rotation(view.pose.frame.0);
        if let Projection::Perspective(lens) = graph[camera].as_camera_mut().projection_mut() {
            lens.fov = view.field_of_view;
        }

        if let Some(scene) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>() {
            lend(scene, camera);
        }
    }
}

/// The editor draws through one preview camera, and panics unless that is among its overrides too.
fn lend(scene: &mut GameScene, camera: NodeHandle) {
    let before = std::mem::replace(&mut scene.preview_camera, camera);
    if let Some(overrides) = &mut scene.graph_switches.node_overrides {
        overrides.remove(&before);
        overrides.extend(Some(camera).filter(|it| it.is_some()));
    }
}
