use crate::*;
use fyrox::gui::{
    message::MouseButton,
    vector_image::{Primitive, VectorImage},
    widget::WidgetMessage,
};
use fyrox_tether::internal::Overlay;

/// Where a point is in the scene view, as the coming picture will have it.
fn pixel_in_view(editor: &Editor, point: Vec3) -> Vec2 {
    let size = editor.scene_viewer.frame_bounds(ui(editor)).size;
    let view_projection = graph(editor)[game_scene(editor).camera_controller.camera].view_projection_matrix();
    Overlay::project(point, &view_projection, size).unwrap()
}

fn pixel(editor: &Editor, point: Vec3) -> Vec2 {
    editor.scene_viewer.frame_bounds(ui(editor)).position + pixel_in_view(editor, point)
}

#[track_caller]
fn grip_at(editor: &Editor, point: Vec3) -> Handle<UiNode> {
    let is_there = |&grip: &Handle<UiNode>| {
        ui(editor)[grip].visibility() && (ui(editor)[grip].screen_bounds().center() - pixel(editor, point)).norm() < 2.0
    };
    widgets(editor, "Handle").find(is_there).expect("there is no handle there")
}

fn label(editor: &Editor) -> String {
    controls::words_under(editor, widget(editor, "Handle Label")).concat()
}

fn place(editor: &Editor, name: &str) -> Vec3 {
    graph(editor)[node(editor, name)].global_position()
}

impl Session {
    /// An entry at the origin, seen whole from a corner.
    fn looking_at(entry: &str) -> Self {
        let mut session = Self::default();
        session.send(Message::NewScene).look_at(Vec3::zeros()).choose(entry).then(|editor| {
            let camera = &mut game_scene_mut(editor).camera_controller;
            camera.z_offset = -40.0;
            camera.set_yaw(0.5);
        });
        session
    }

    fn grab(&mut self, point: Vec3) -> &mut Self {
        self.then(move |editor| {
            let pressed = WidgetMessage::MouseDown { pos: pixel(editor, point), button: MouseButton::Left };
            ui(editor).post(grip_at(editor, point), pressed);
        })
    }

    fn drag_to(&mut self, point: Vec3) -> &mut Self {
        self.then(move |editor| {
            let moved = WidgetMessage::MouseMove { pos: pixel(editor, point), state: Default::default() };
            ui(editor).post(ui(editor).captured_node(), moved);
        })
    }

    fn let_go(&mut self) -> &mut Self {
        let released = WidgetMessage::MouseUp { pos: Vec2::zeros(), button: MouseButton::Left };
        self.then(|editor| ui(editor).post(ui(editor).captured_node(), released))
    }
}

#[test]
fn dragging_a_handle_sets_its_field_in_one_undo_step() {
    let expect = |radius: f32| {
        move |editor: &mut Editor| assert_near(*script::<GravityField>(editor, "Gravity Field").radius, radius, 0.011)
    };
    let mut session = Session::looking_at("Gravity Field");
    session.grab(-Vec3::x() * 10.0).drag_to(-Vec3::x() * 15.0).then(expect(15.0));
    session.drag_to(-Vec3::x() * 12.0).let_go().then(expect(12.0)).press("Undo").then(expect(10.0));
    session.press("Redo").then(expect(12.0)).run(&Project::enter());
}

#[test]
fn a_handle_names_itself_and_its_value_while_it_is_hovered_over_or_dragged() {
    let face = v(5.0, 3.0, 0.0);
    let mut session = Session::looking_at("Zone");
    session.then(|editor| assert_eq!(label(editor), ""));
    session.then(move |editor| ui(editor).post(grip_at(editor, face), WidgetMessage::MouseEnter));
    session.then(|editor| assert_eq!(label(editor), "Size, width: 10.00 m"));
    session.grab(face).then(move |editor| ui(editor).post(grip_at(editor, face), WidgetMessage::MouseLeave));
    session.drag_to(v(7.5, 3.0, 0.0)).then(|editor| assert_eq!(label(editor), "Size, width: 12.50 m"));
    session.let_go().then(|editor| assert_eq!(label(editor), "")).run(&Project::enter());
}

#[test]
fn dragging_a_face_leaves_the_opposite_face_and_the_children_where_they_are() {
    let expect = |size: Vec3, centre: Vec3| {
        move |editor: &mut Editor| {
            assert_under((*script::<Zone>(editor, "Zone").size - size).norm(), 0.02);
            assert_under((place(editor, "Zone") - centre).norm(), 0.02);
            assert_under((place(editor, "Stationary Camera") - v(4.0, 5.0, -4.0)).norm(), 1e-3);
        }
    };
    let mut session = Session::looking_at("Zone");
    session.grab(v(0.0, 3.0, -5.0)).drag_to(v(0.0, 3.0, -2.0)).drag_to(v(0.0, 3.0, -9.0)).let_go();
    session.then(expect(v(10.0, 6.0, 14.0), v(0.0, 3.0, -2.0)));
    session.press("Undo").then(expect(v(10.0, 6.0, 10.0), v(0.0, 3.0, 0.0)));
    session.press("Redo").then(expect(v(10.0, 6.0, 14.0), v(0.0, 3.0, -2.0))).run(&Project::enter());
}

#[test]
fn a_box_that_stands_on_its_node_grows_upward_without_leaving_the_ground() {
    let mut session = Session::looking_at("Checkpoint");
    session.grab(v(0.0, 3.0, 0.0)).drag_to(v(0.0, 7.0, 0.0)).let_go().then(|editor| {
        assert_near(script::<Checkpoint>(editor, "Checkpoint").size.y, 7.0, 0.02);
        assert_under(place(editor, "Checkpoint").norm(), 0.02);
    });
    session.run(&Project::enter());
}

#[test]
fn a_box_on_a_body_grows_about_it_and_never_moves_it() {
    let mut session = Session::looking_at("Surface");
    session.choose("Zone Script").grab(v(5.0, 0.1, 0.0)).drag_to(v(8.0, 0.1, 0.0)).let_go().then(|editor| {
        assert_near(script::<Zone>(editor, "Surface").size.x, 16.0, 0.02);
        assert_under((place(editor, "Surface") - v(0.0, 0.1, 0.0)).norm(), 1e-3);
    });
    session.run(&Project::enter());
}

/// Looks at the gizmos just before the interface is drawn, while the view is turning.
struct LagWatch;

impl EditorPlugin for LagWatch {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(scene) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>() else { return };
        if scene.camera_controller.z_offset != -40.0 {
            return;
        }
        scene.camera_controller.set_yaw(scene.camera_controller.yaw() + 0.05);
        let corner = pixel_in_view(editor, v(5.0, 6.0, 5.0));
        let mut primitives =
            ui(editor).nodes().iter().filter_map(|it| it.cast::<VectorImage>()).flat_map(|it| it.primitives.iter());
        assert!(primitives.any(|it| matches!(it, Primitive::Line { end, .. } if (end - corner).norm() < 0.1)));
    }
}

#[test]
fn gizmos_are_drawn_for_the_picture_that_they_are_on() {
    let mut session = Session::looking_at("Zone");
    session.then(|editor| editor.add_editor_plugin(LagWatch)).then(|_| {}).then(|_| {}).run(&Project::enter());
}

#[test]
fn an_undo_while_a_handle_is_held_puts_the_drag_back_first() {
    let mut session = Session::looking_at("Zone");
    session.choose("Shot From This View").select("Zone").grab(v(5.0, 3.0, 0.0)).drag_to(v(7.5, 3.0, 0.0));
    // The second takes away the shot, which the drag had been holding in its place.
    session.send(Message::UndoCurrentSceneCommand).send(Message::UndoCurrentSceneCommand).then(|editor| {
        assert!(ui(editor).captured_node().is_none());
        assert_eq!(script::<Zone>(editor, "Zone").size.x, 10.0);
        assert_under((place(editor, "Zone") - v(0.0, 3.0, 0.0)).norm(), 0.001);
    });
    session.run(&Project::enter());
}
