//! Gizmos over the scene view, and the handles that drag their numbers.

mod drag;

use crate::{
    active_scene::{ActiveScene, InspectedScene},
    widgets::spaced,
    Tool,
};
use drag::{Drag, HandleField};
use fyrox::core::{algebra::Matrix4, color::Color, pool::Handle};
use fyrox_tether::{
    internal::{DragHandle, Drawing, Overlay},
    Vec2,
};
use fyrox_ui::{
    border::BorderBuilder,
    brush::Brush,
    canvas::CanvasBuilder,
    message::{CursorIcon, MouseButton, UiMessage},
    text::{Text, TextBuilder, TextMessage},
    widget::{WidgetBuilder, WidgetMessage},
    Thickness, UiNode, UserInterface,
};
use fyroxed_base::Editor;

/// The side of the square in which a handle can be grabbed, in pixels.
const GRIP_SIZE: f32 = 18.0;
/// As good as invisible.
const GRIP_COLOR: Color = Color::from_rgba(255, 255, 255, 1);

/// From a handle to the corner of its label, in pixels.
const LABEL_OFFSET: Vec2 = Vec2::new(12.0, -30.0);
const LABEL_COLOR: Color = Color::from_rgba(20, 20, 20, 220);

pub(crate) struct Viewport {
    overlay: Overlay,
    canvas: Handle<UiNode>,
    /// Clear widgets that lie over the handles, so that dragging one works in any of the editor's tools.
    /// Each has the index of its handle, and any that are left over are hidden.
    grips: Vec<Handle<UiNode>>,
    handles: Vec<VisibleHandle>,
    drag: Option<Drag>,
    /// The index of the grip that is under the pointer.
    hovered: Option<usize>,
    /// Names the handle that is hovered over or dragged.
    label: Handle<UiNode>,
    label_text: Handle<Text>,
    shown_label: Option<(String, Vec2)>,
}

struct VisibleHandle {
    handle: DragHandle,
    /// Where it is in the scene view.
    pixel: Vec2,
}

impl Tool for Viewport {
    fn update(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        let mut drawing = Drawing::default();
        let mut view_projection = Matrix4::default();
        if let Some(scene) = scene {
            let graph = scene.graph(editor);
            let subject = scene.selected_subject(editor);
            scene.scene_inspector.sketch_unselected(graph, subject, &mut drawing);
            if let Some(subject) = subject {
                scene.scene_inspector.sketch(graph, subject, &mut drawing);
            }
            if let Some(selected) = scene.active.selected {
                scene.scene_inspector.sketch_prop(graph, selected, &mut drawing);
            }
            view_projection = graph[scene.active.camera].as_camera().view_projection_matrix();
        }

        let ui = editor.engine.user_interfaces.first_mut();
        let size = editor.scene_viewer.frame_bounds(ui).size;
        self.overlay.show(ui, &drawing, &view_projection, size);
        let visible_handles = drawing.handles.iter().filter_map(|handle| {
            let pixel = Overlay::project(handle.point_at(handle.value), &view_projection, size)?;
            Some(VisibleHandle { handle: handle.clone(), pixel })
        });
        self.place_grips(visible_handles.collect(), ui);

        let hovered = self.hovered.and_then(|index| self.handles.get(index)).map(|visible| &visible.handle);
        let handle = self.drag.as_ref().map(|drag| &drag.handle).or(hovered);
        let label = scene.zip(handle).and_then(|(scene, handle)| {
            let field = HandleField::of(handle, scene.graph(editor))?;
            Some((field.label, Overlay::project(handle.point_at(field.value), &view_projection, size)?))
        });
        self.show_label(label, size, editor.engine.user_interfaces.first());
    }

    fn cancel_drag(&mut self, editor: &mut Editor) {
        if let Some((drag, active_scene)) = self.drag.take().zip(ActiveScene::of(editor)) {
            editor.engine.user_interfaces.first_mut().release_mouse_capture();
            drop(drag.finish(active_scene.graph_mut(editor)));
        }
    }

    fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let Some(grip_index) = self.grips.iter().position(|&grip| grip == message.destination()) else { return };
        let Some(active_scene) = ActiveScene::of(editor) else { return };
        match message.data() {
            Some(WidgetMessage::MouseEnter) => self.hovered = Some(grip_index),
            Some(WidgetMessage::MouseLeave) if self.hovered == Some(grip_index) => self.hovered = None,
            Some(WidgetMessage::MouseDown { button: MouseButton::Left, .. }) => {
                let Some(visible) = self.handles.get(grip_index) else { return };
                let Some(drag) = Drag::start(&visible.handle, active_scene.graph(editor)) else { return };
                self.drag = Some(drag);
                editor.engine.user_interfaces.first_mut().capture_mouse(message.destination());
            }
            Some(WidgetMessage::MouseMove { pos, .. }) => {
                let Some(drag) = &self.drag else { return };
                let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
                let graph = active_scene.graph_mut(editor);
                let pointer = graph[active_scene.camera].as_camera().make_ray(pos - frame.position, frame.size);
                drag.move_to(pointer, graph);
            }
            Some(WidgetMessage::MouseUp { button: MouseButton::Left, .. }) => {
                editor.engine.user_interfaces.first_mut().release_mouse_capture();
                let Some(drag) = self.drag.take() else { return };
                if let Some(edit) = drag.finish(active_scene.graph_mut(editor)) {
                    editor.message_sender.do_command(edit);
                }
            }
            _ => {}
        }
    }
}

impl Viewport {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let overlay = Overlay::new(&mut ui.build_ctx());
        let context = &mut ui.build_ctx();
        let label_text = spaced().with_hit_test_visibility(false).with_foreground(Brush::Solid(Color::WHITE).into());
        let label_text = TextBuilder::new(label_text).build(context);
        let label = WidgetBuilder::new()
            .with_name("Handle Label")
            .with_visibility(false)
            .with_hit_test_visibility(false)
            .with_background(Brush::Solid(LABEL_COLOR).into())
            .with_child(label_text);
        let label = BorderBuilder::new(label).build(context).transmute();
        let canvas = CanvasBuilder::new(WidgetBuilder::new().with_child(label)).build(context).transmute();
        for layer in [overlay.root, canvas] {
            ui.send(layer, WidgetMessage::LinkWith(editor.scene_viewer.frame().transmute()));
        }
        Self {
            overlay,
            canvas,
            grips: Vec::new(),
            handles: Vec::new(),
            drag: None,
            hovered: None,
            label,
            label_text,
            shown_label: None,
        }
    }

    /// `label` is its words, and the pixel of its handle in a view of this size.
    fn show_label(&mut self, label: Option<(String, Vec2)>, size: Vec2, ui: &UserInterface) {
        /// Enough for the longest, in pixels.
        const ROOM: f32 = 190.0;

        if label == self.shown_label {
            return;
        }
        ui.send(self.label, WidgetMessage::Visibility(label.is_some()));
        if let Some((words, pixel)) = &label {
            let corner = pixel + LABEL_OFFSET;
            ui.send(self.label_text, TextMessage::Text(words.clone()));
            ui.send(
                self.label,
                WidgetMessage::DesiredPosition(Vec2::new(corner.x.min(size.x - ROOM), corner.y.max(0.0))),
            );
        }
        self.shown_label = label;
    }

    fn place_grips(&mut self, handles: Vec<VisibleHandle>, ui: &mut UserInterface) {
        let previous = std::mem::replace(&mut self.handles, handles);
        let pixel_of = |handle: &VisibleHandle| handle.pixel;
        let have_moved = previous.iter().map(pixel_of).ne(self.handles.iter().map(pixel_of));
        // Grips go by index, so a handle that comes or goes could hide the grip that is being held.
        let would_disturb_drag = self.drag.is_some() && previous.len() != self.handles.len();
        if !have_moved || would_disturb_drag {
            return;
        }
        while self.grips.len() < self.handles.len() {
            self.add_grip(ui);
        }
        for (index, &grip) in self.grips.iter().enumerate() {
            ui.send(grip, WidgetMessage::Visibility(index < self.handles.len()));
            if let Some(handle) = self.handles.get(index) {
                ui.send(grip, WidgetMessage::DesiredPosition(handle.pixel.add_scalar(-GRIP_SIZE / 2.0)));
            }
        }
    }

    fn add_grip(&mut self, ui: &mut UserInterface) {
        let widget = WidgetBuilder::new()
            .with_name("Handle")
            .with_width(GRIP_SIZE)
            .with_height(GRIP_SIZE)
            .with_cursor(Some(CursorIcon::Grab))
            .with_background(Brush::Solid(GRIP_COLOR).into());
        let border = BorderBuilder::new(widget).with_stroke_thickness(Thickness::zero().into());
        let grip = border.build(&mut ui.build_ctx());
        ui.send(grip, WidgetMessage::LinkWith(self.canvas));
        self.grips.push(grip.transmute());
    }
}
