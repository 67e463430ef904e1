//! Handing the devices to a menu, and listening for a key to bind.

use fyrox::{gui::message::KeyCode, scene::camera::Projection};
use tests::{defaults::*, input::*, *};

fn down(code: KeyCode) -> DeviceEvent {
    DeviceEvent::Key(code, true)
}

#[test]
fn a_menu_has_the_devices_while_the_game_runs_on_and_the_press_that_closes_it_does_not_jump() {
    let mut stage = Stage::walker();
    let link = stage.link();
    stage.hear(down(KeyCode::KeyW)).run(0.5);
    link.give_input_to(InputOwner::Menu);
    stage.hear(DeviceEvent::MouseMotion(Vec2::x() * 300.0)).step();
    assert_eq!(link.device_events(), [DeviceEvent::MouseMotion(Vec2::x() * 300.0)]);
    assert_under(stage.run(0.5).now().velocity.norm(), 0.01);
    assert_eq!(link.device_events(), []);

    stage.hear(down(KeyCode::Space));
    link.give_input_to(InputOwner::Game);
    assert_near(stage.run(0.5).now().velocity.z, TOP_SPEED, 0.01);
    assert_eq!(stage.jumps(), 0);
}

#[test]
fn the_press_that_is_listened_for_goes_to_nobody_else() {
    let presses = [
        (down(KeyCode::Space), Source::key(KeyCode::Space)),
        (DeviceEvent::Mouse(MouseButton::Right, true), Source::Mouse(MouseButton::Right)),
        (DeviceEvent::PadButton(PadId(0), PadButton::FaceBottom, 1.0), Source::Pad(PadButton::FaceBottom)),
    ];
    for (press, source) in presses {
        let mut stage = Stage::walker();
        let link = stage.run(0.2).link();
        link.listen();
        stage.hear(DeviceEvent::PadStick(PadId(0), Stick::Left, Vec2::y() * 0.8)).step();
        assert_eq!(link.heard(), None);
        stage.hear(press);
        assert_eq!([link.heard(), link.heard()], [Some(source), None]);
        stage.step();
        assert_eq!(link.device_events(), []);
        assert_eq!(stage.run(0.3).jumps(), 0);
    }
}

#[test]
fn a_key_that_has_just_been_bound_works_from_its_next_press() {
    let mut stage = Stage::walker();
    let link = stage.run(0.2).link();
    link.listen();
    stage.hear(down(KeyCode::KeyJ)).step();
    link.bind(Button::Jump, Push::Positive, link.heard().unwrap()).unwrap();
    assert_eq!(stage.hear(down(KeyCode::KeyJ)).run(0.3).jumps(), 0);
    assert_eq!(stage.hear(DeviceEvent::Key(KeyCode::KeyJ, false)).hear(down(KeyCode::KeyJ)).run(0.3).jumps(), 1);
}

#[test]
fn a_field_of_view_that_is_changed_in_a_pause_shows_at_once() {
    let mut stage = Stage::walker();
    let link = stage.run(0.2).link();
    let drawn = |stage: &mut Stage| {
        stage.step().simulation.draw(1.0, SCREEN);
        let camera = stage.player.rig;
        let Projection::Perspective(lens) = stage.graph()[camera].as_camera().projection() else { unreachable!() };
        lens.fov.to_degrees()
    };
    stage.director().set_time_scale(0.0);
    let before = drawn(&mut stage);
    let mut comfort = link.comfort();
    *comfort.field_of_view = 15.0;
    link.set_comfort(&comfort);
    assert_near(drawn(&mut stage), before + 15.0, 1e-3);
}
