use crate::*;
use fyrox::{
    gui::{message::MouseButton, widget::WidgetMessage},
    scene::node::Node,
};
use fyrox_tether::internal::Overlay;

fn gravity_field(editor: &Editor) -> &Node {
    &graph(editor)[node(editor, "Gravity Field")]
}

fn field_radius(editor: &Editor) -> f32 {
    *gravity_field(editor).try_get_script::<GravityField>().unwrap().radius
}

/// Where the handle of the field's radius is on the screen, at this many metres.
fn pixel(editor: &Editor, radius: f32) -> Vec2 {
    let frame = editor.scene_viewer.frame_bounds(ui(editor));
    let view_projection = graph(editor)[game_scene(editor).camera_controller.camera].view_projection_matrix();
    let point = gravity_field(editor).global_position() - Vec3::x() * radius;
    frame.position + Overlay::project(point, &view_projection, frame.size).unwrap()
}

#[test]
fn dragging_a_handle_sets_its_field_in_one_undo_step() {
    const CREATED: f32 = 10.0;
    let expect = |radius: f32| move |editor: &mut Editor| assert_near(field_radius(editor), radius, 0.011);
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Gravity Field").then(|editor| {
        editor.engine.user_interfaces.first_mut().set_screen_size(Vec2::new(1600.0, 1000.0));
        let camera = &graph(editor)[game_scene(editor).camera_controller.camera];
        let in_view = camera.global_position() + camera.look_vector() * 50.0;
        let field = node(editor, "Gravity Field");
        graph_mut(editor)[field].set_position(in_view);
    });
    session.then(|editor| {
        let handle = widget(editor, "Handle");
        let pos = pixel(editor, CREATED);
        assert!(ui(editor)[handle].screen_bounds().contains(pos));
        ui(editor).post(handle, WidgetMessage::MouseDown { pos, button: MouseButton::Left });
    });
    for radius in [15.0, 12.0] {
        session.then(move |editor| {
            let moved = WidgetMessage::MouseMove { pos: pixel(editor, radius), state: Default::default() };
            ui(editor).post(widget(editor, "Handle"), moved);
        });
        session.then(expect(radius));
    }
    session.then(|editor| {
        let released = WidgetMessage::MouseUp { pos: pixel(editor, 12.0), button: MouseButton::Left };
        ui(editor).post(widget(editor, "Handle"), released);
    });
    session.then(expect(12.0)).press("Undo").then(expect(CREATED));
    session.press("Redo").then(expect(12.0)).run(&Project::enter());
}
