//! A view through the subject's camera mode, without playing. It is in a corner of the scene view.

mod picture;

use crate::{
    active_scene::InspectedScene,
    widgets::{button, stack, text},
};
use fyrox::core::{color::Color, pool::Handle};
use fyrox_tether::{
    internal::{CameraPreview, LimitedAngle, View},
    Turn, Vec2,
};
use fyrox_ui::{
    border::BorderBuilder,
    button::{Button, ButtonMessage},
    image::ImageBuilder,
    message::UiMessage,
    text::{Text, TextMessage},
    widget::{WidgetBuilder, WidgetMessage},
    HorizontalAlignment, UiNode, UserInterface, VerticalAlignment,
};
use fyroxed_base::Editor;
use picture::{Picture, HEIGHT, WIDTH};

/// How far a drag across the picture turns the view.
const DEGREES_PER_PIXEL: f32 = 0.5;
/// Round the picture, in pixels.
const FRAME: f32 = 2.0;

pub(crate) struct Preview {
    root: Handle<UiNode>,
    pub toggle: Handle<Button>,
    image: Handle<UiNode>,
    readout: Handle<Text>,
    readout_text: String,
    picture: Picture,
    is_on: bool,
    /// The camera mode that is being run, with its memory.
    running_mode: Option<CameraPreview>,
    /// Where the pointer last was, during a drag.
    last_pointer: Option<Vec2>,
    /// What has been dragged since the mode last ran.
    pending_turn: Turn,
    has_been_turned: bool,
}

impl Preview {
    pub fn new(editor: &mut Editor) -> Self {
        let picture = Picture::new(&mut editor.engine);
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let widget =
            WidgetBuilder::new().with_name("Preview Picture").with_width(WIDTH as f32).with_height(HEIGHT as f32);
        let image = ImageBuilder::new(widget).with_texture(picture.texture.clone()).with_flip(true);
        let image = image.build(context).transmute();
        let readout = text("", Color::WHITE, context);
        let frame = WidgetBuilder::new()
            .with_visibility(false)
            .with_width(WIDTH as f32 + 2.0 * FRAME)
            .with_horizontal_alignment(HorizontalAlignment::Left)
            .with_vertical_alignment(VerticalAlignment::Bottom)
            .with_child(stack([image, readout.transmute()], context));
        let root = BorderBuilder::new(frame).build(context).transmute();
        let toggle = button("Preview", context);
        ui.send(root, WidgetMessage::LinkWith(editor.scene_viewer.frame().transmute()));
        Self {
            root,
            toggle,
            image,
            readout,
            readout_text: String::new(),
            picture,
            is_on: false,
            running_mode: None,
            last_pointer: None,
            pending_turn: Turn::default(),
            has_been_turned: false,
        }
    }

    pub fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(ButtonMessage::Click) = message.data_from(self.toggle) {
            self.is_on = !self.is_on;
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
                self.has_been_turned = true;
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

    /// A mode remembers its pose, so it starts afresh to show an edit, unless the designer has chosen where to look.
    pub fn show_edit(&mut self) {
        self.running_mode.take_if(|_| !self.has_been_turned);
    }

    pub fn update(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        let scene = scene.filter(|_| self.is_on);
        let view = scene.and_then(|scene| self.run_mode(scene, editor));
        self.update_readout(view.as_ref(), editor.engine.user_interfaces.first());
        match (scene, view) {
            (Some(scene), Some(view)) => self.picture.take(&view, scene, &mut editor.engine),
            _ => self.running_mode = None,
        }
    }

    /// Runs the subject's camera mode for one tick or, if it has none, the player's.
    fn run_mode(&mut self, scene: InspectedScene, editor: &Editor) -> Option<View> {
        let graph = scene.graph(editor);
        let subjects = [scene.subject(editor), scene.scene_inspector.player_actor()];
        let mode = subjects.into_iter().find_map(|subject| scene.scene_inspector.modes_of(graph, subject?).camera)?;
        self.running_mode.take_if(|running| running.mode != mode);
        self.has_been_turned &= self.running_mode.is_some();
        let running = self.running_mode.get_or_insert_with(|| CameraPreview::new(mode));
        running.look(scene.scene_inspector, graph, std::mem::take(&mut self.pending_turn))
    }

    fn update_readout(&mut self, view: Option<&View>, ui: &UserInterface) {
        let words = match view {
            Some(View { angle: Some(LimitedAngle { degrees, threshold }), .. }) => {
                format!("Drag to look. Angle {degrees:.0}°, threshold {threshold:.0}°.")
            }
            Some(_) => "Drag to look.".into(),
            None => "There is no camera. Create a player.".into(),
        };
        if words != self.readout_text {
            ui.send(self.readout, TextMessage::Text(words.clone()));
            ui.send(self.image, WidgetMessage::Visibility(view.is_some()));
            self.readout_text = words;
        }
    }
}
