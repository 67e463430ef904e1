//! Gizmos over the scene view, and the handles that drag their numbers.
//!
//! A drag writes to the script at once, so that the gizmo follows the pointer. When it ends, the script is put back
//! as it was, and the whole drag is done again as one command.

use crate::{
    active_scene::{ActiveScene, InspectedScene},
    edits::{EditScript, ScriptAddress},
    Tool,
};
use fyrox::{
    core::{algebra::Matrix4, color::Color, pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::graph::Graph,
    script::Script,
};
use fyrox_tether::{
    internal::{fields, DragHandle, Drawing, Overlay},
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
const GRIP_SIZE: f32 = 18.0;
/// As good as invisible.
const GRIP_COLOR: Color = Color::from_rgba(255, 255, 255, 1);

pub(crate) struct Viewport {
    overlay: Overlay,
    canvas: Handle<UiNode>,
    /// Clear widgets that lie over the handles, so that dragging one works in any of the editor's tools.
    /// Each has the index of its handle, and any that are left over are hidden.
    grips: Vec<Handle<UiNode>>,
    handles: Vec<VisibleHandle>,
    drag: Option<Drag>,
}

struct VisibleHandle {
    handle: DragHandle,
    /// Where it is in the scene view.
    pixel: Vec2,
}

struct Drag {
    handle: DragHandle,
    /// The script that has the handle's field.
    address: ScriptAddress,
    /// That script as it was before the drag.
    original: Script,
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
    }

    fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let Some(grip_index) = self.grips.iter().position(|&grip| grip == message.destination()) else { return };
        let Some(active_scene) = ActiveScene::of(editor) else { return };
        match message.data() {
            Some(WidgetMessage::MouseDown { button: MouseButton::Left, .. }) => {
                let Some(visible) = self.handles.get(grip_index) else { return };
                let Some(drag) = Drag::start(&visible.handle, active_scene.graph(editor)) else { return };
                self.drag = Some(drag);
                editor.engine.user_interfaces.first_mut().capture_mouse(message.destination());
            }
            Some(WidgetMessage::MouseMove { pos, .. }) => {
                if let Some(drag) = &self.drag {
                    drag.move_to(*pos, active_scene, editor);
                }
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
        let canvas = CanvasBuilder::new(WidgetBuilder::new()).build(&mut ui.build_ctx()).transmute();
        for layer in [overlay.root, canvas] {
            ui.send(layer, WidgetMessage::LinkWith(editor.scene_viewer.frame().transmute()));
        }
        Self { overlay, canvas, grips: Vec::new(), handles: Vec::new(), drag: None }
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

impl Drag {
    /// `None` if the handle's node is gone, or has no script with that field.
    fn start(handle: &DragHandle, graph: &Graph) -> Option<Self> {
        let node = graph.try_get_node(handle.node).ok()?;
        let has_dragged_field = |script| has_field(script, &handle.field);
        let index = (0..node.script_count()).find(|&index| node.script(index).is_some_and(has_dragged_field))?;
        let address = ScriptAddress { node: handle.node, index };
        Some(Self { handle: handle.clone(), address, original: node.script(index)?.clone() })
    }

    /// Sets the field to the value that lies under the pointer.
    fn move_to(&self, pointer: Vec2, active_scene: ActiveScene, editor: &mut Editor) {
        let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
        let graph = active_scene.graph_mut(editor);
        let ray = graph[active_scene.camera].as_camera().make_ray(pointer - frame.position, frame.size);
        let Some(script) = self.address.get_mut(graph) else { return };
        let Some(value) = self.handle.value_under(ray.origin, ray.dir) else { return };
        fields::put_within_range(script, &self.handle.field, value);
    }

    /// Puts the script back as it was, and returns the command that does the whole drag, if that changed anything.
    fn finish(self, graph: &mut Graph) -> Option<EditScript> {
        let dragged = std::mem::replace(self.address.get_mut(graph)?, self.original);
        EditScript::new(graph, self.address, &self.handle.field, |script| *script = dragged)
    }
}

fn has_field(script: &Script, name: &str) -> bool {
    let mut is_found = false;
    script.field(name, &mut |field| is_found = field.is_some());
    is_found
}
