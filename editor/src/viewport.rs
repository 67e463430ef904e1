//! Gizmos over the scene view, and the handles that drag their numbers.

use crate::{active_scene::ActiveScene, edits::EditScript};
use fyrox::{
    core::{color::Color, pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    script::Script,
};
use fyrox_tether::{
    internal::{fields, DragHandle, Drawing, Overlay, SceneInspector},
    Vec2,
};
use fyrox_ui::{
    border::BorderBuilder,
    brush::Brush,
    canvas::CanvasBuilder,
    message::{CursorIcon, MouseButton, UiMessage},
    widget::{WidgetBuilder, WidgetMessage},
    Thickness, UiNode, UserInterface,
};
use fyroxed_base::Editor;

/// The side of the square in which a handle can be grabbed, in pixels.
const GRIP: f32 = 18.0;

pub(crate) struct Viewport {
    overlay: Overlay,
    canvas: Handle<UiNode>,
    /// Clear widgets that lie over the handles, so that dragging one works in any of the editor's tools.
    grips: Vec<Handle<UiNode>>,
    handles: Vec<(DragHandle, Vec2)>,
    drag: Option<Drag>,
}

struct Drag {
    handle: DragHandle,
    index: usize,
    before: Script,
}

impl Viewport {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let overlay = Overlay::new(&mut ui.build_ctx());
        let canvas = CanvasBuilder::new(WidgetBuilder::new()).build(&mut ui.build_ctx()).transmute();
        for layer in [overlay.root, canvas] {
            ui.send(layer, WidgetMessage::LinkWith(editor.scene_viewer.frame().transmute()));
        }
        Self { overlay, canvas, grips: Vec::new(), handles: Vec::new(), drag: None }
    }

    pub fn draw(&mut self, inspector: Option<&SceneInspector>, editor: &mut Editor) {
        let (mut drawing, mut lens) = (Drawing::default(), Default::default());
        if let Some((active_scene, inspector)) = ActiveScene::of(editor).zip(inspector) {
            let (graph, subject) = (
                active_scene.graph(editor),
                active_scene.selected.and_then(|_| active_scene.subject(inspector, editor)),
            );
            inspector.sketch_unselected(graph, subject, &mut drawing);
            subject.into_iter().for_each(|subject| inspector.sketch(graph, subject, &mut drawing));
            lens = graph[active_scene.camera].as_camera().view_projection_matrix();
        }
        let ui = editor.engine.user_interfaces.first_mut();
        let size = editor.scene_viewer.frame_bounds(ui).size;
        self.overlay.show(ui, &drawing, &lens, size);
        let on_screen = drawing
            .handles
            .iter()
            .filter_map(|it| Some((it.clone(), Overlay::project(it.point_at(it.value), &lens, size)?)));
        self.place_grips(on_screen.collect(), ui);
    }

    fn place_grips(&mut self, handles: Vec<(DragHandle, Vec2)>, ui: &mut UserInterface) {
        let before = std::mem::replace(&mut self.handles, handles);
        if before.iter().map(|it| it.1).eq(self.handles.iter().map(|it| it.1))
            || self.drag.is_some() && before.len() != self.handles.len()
        {
            return;
        }
        while self.grips.len() < self.handles.len() {
            let clear = WidgetBuilder::new()
                .with_name("Handle")
                .with_width(GRIP)
                .with_height(GRIP)
                .with_cursor(Some(CursorIcon::Grab));
            let clear =
                BorderBuilder::new(clear.with_background(Brush::Solid(Color::from_rgba(255, 255, 255, 1)).into()));
            let grip = clear.with_stroke_thickness(Thickness::zero().into()).build(&mut ui.build_ctx());
            ui.send(grip, WidgetMessage::LinkWith(self.canvas));
            self.grips.push(grip.transmute());
        }
        for (index, &grip) in self.grips.iter().enumerate() {
            ui.send(grip, WidgetMessage::Visibility(index < self.handles.len()));
            if let Some((_, pixel)) = self.handles.get(index) {
                ui.send(grip, WidgetMessage::DesiredPosition(pixel.add_scalar(-GRIP / 2.0)));
            }
        }
    }

    pub fn hear(&mut self, message: &UiMessage, editor: &mut Editor) -> Option<()> {
        let grip = self.grips.iter().position(|&grip| grip == message.destination())?;
        let active_scene = ActiveScene::of(editor)?;
        match message.data()? {
            WidgetMessage::MouseDown { button: MouseButton::Left, .. } => {
                let (handle, _) = self.handles.get(grip)?.clone();
                let node = active_scene.graph(editor).try_get_node(handle.node).ok()?;
                let has_field = |script: &Script| {
                    let mut has = false;
                    script.field(&handle.field, &mut |field| has = field.is_some());
                    has
                };
                let index = (0..node.script_count()).find(|&index| node.script(index).is_some_and(has_field))?;
                self.drag = Some(Drag { handle, index, before: node.script(index)?.clone() });
                editor.engine.user_interfaces.first_mut().capture_mouse(message.destination());
            }
            WidgetMessage::MouseMove { pos, .. } => {
                let Drag { handle, index, .. } = self.drag.as_ref()?;
                let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
                let ray = active_scene.graph(editor)[active_scene.camera]
                    .as_camera()
                    .make_ray(pos - frame.position, frame.size);
                let script = active_scene.graph_mut(editor).try_get_node_mut(handle.node).ok()?.script_mut(*index)?;
                fields::put_within_range(script, &handle.field, handle.value_under(ray.origin, ray.dir)?);
            }
            // The whole drag becomes one undo step.
            WidgetMessage::MouseUp { button: MouseButton::Left, .. } => {
                editor.engine.user_interfaces.first_mut().release_mouse_capture();
                let Drag { handle, index, before } = self.drag.take()?;
                let script = active_scene.graph_mut(editor).try_get_node_mut(handle.node).ok()?.script_mut(index)?;
                let after = std::mem::replace(script, before);
                let edit =
                    EditScript::new(active_scene.graph(editor), (handle.node, index), &handle.field, |script| {
                        *script = after
                    })?;
                editor.message_sender.do_command(edit);
            }
            _ => {}
        }
        Some(())
    }
}
