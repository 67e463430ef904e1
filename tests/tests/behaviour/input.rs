use fyrox::{gui::message::KeyCode, scene::camera::Projection};
use std::sync::mpsc;
use tests::{defaults::*, input::*, *};

const PAD: PadId = PadId(0);

fn key_down(code: KeyCode) -> DeviceEvent {
    DeviceEvent::Key(code, true)
}

fn key_up(code: KeyCode) -> DeviceEvent {
    DeviceEvent::Key(code, false)
}

fn left_stick(pad: PadId, right: f32, up: f32) -> DeviceEvent {
    DeviceEvent::PadStick(pad, Stick::Left, Vec2::new(right, up))
}

fn next_intent(stage: &mut Stage) -> Intent {
    let actor = stage.player.actor;
    stage.step().director().intent(actor).unwrap().clone()
}

/// How far the camera has turned to the right, in degrees from 0 to 360.
fn yaw(stage: &Stage) -> f32 {
    bearing(stage.now().camera.raw.frame.forward()).rem_euclid(360.0)
}

#[test]
fn a_tap_between_two_ticks_is_exactly_one_jump() {
    let mut stage = Stage::walker();
    stage.run(0.2);
    stage.hear(key_down(KeyCode::Space)).hear(key_up(KeyCode::Space)).run(3.0);
    assert_eq!(stage.jumps(), 1);
}

#[test]
fn mouse_motion_is_a_displacement_at_any_rate() {
    for rate in [30.0, 60.0, 240.0] {
        let mut stage = Stage::walker().at_rate(rate);
        // Each count is 0.1° by default. Many arrive between two ticks.
        for count in 0..900 {
            stage.hear(DeviceEvent::MouseMotion(Vec2::x()));
            if count % 37 == 0 {
                stage.step();
            }
        }
        stage.run(0.5);
        assert_near(yaw(&stage), 90.0, 0.1);
    }
}

#[test]
fn a_look_stick_is_a_rate_at_any_rate() {
    for rate in [30.0, 60.0, 240.0] {
        let mut stage = Stage::walker().at_rate(rate);
        stage.hear(DeviceEvent::PadStick(PAD, Stick::Right, Vec2::x())).run(1.0);
        assert_near(yaw(&stage), 180.0, 1.0);
    }
}

#[test]
fn losing_the_focus_lets_go_of_every_key() {
    let mut stage = Stage::walker();
    stage.hear(key_down(KeyCode::KeyW)).hear(key_down(KeyCode::ShiftLeft));
    let held = next_intent(&mut stage);
    assert!(held.movement == Vec2::y() && held.held(Button::Sprint));
    let after = next_intent(stage.hear(DeviceEvent::FocusLost));
    assert!(after.movement == Vec2::zeros() && !after.held(Button::Sprint));
}

#[test]
fn a_pad_that_is_unplugged_goes_quiet_and_works_again_under_a_new_id() {
    struct StandIn(mpsc::Receiver<DeviceEvent>);
    impl GamepadSource for StandIn {
        fn poll(&mut self) -> Option<DeviceEvent> {
            self.0.try_recv().ok()
        }
    }
    let (pad, events) = mpsc::channel();
    let mut stage = Stage::with(Tether::new().with_gamepads(StandIn(events)), MovementKind::Free);
    stage.hear(DeviceEvent::FocusLost);
    for (event, expected) in [
        (left_stick(PAD, 0.0, 1.0), Vec2::y()),
        (DeviceEvent::PadLost(PAD), Vec2::zeros()),
        (left_stick(PadId(5), 1.0, 0.0), Vec2::x()),
    ] {
        pad.send(event).unwrap();
        assert_eq!(next_intent(&mut stage).movement, expected);
    }
}

#[test]
fn the_dead_zone_is_radial_and_rescaled() {
    let mut stage = Stage::walker();
    let brain = stage.edit::<PlayerBrain>(stage.player.brain);
    *brain.dead_zone = 0.2;
    *brain.response_curve = 1.0;
    for (travel, expected) in [(0.19, 0.0), (0.6, 0.5), (1.0, 1.0)] {
        let intent = next_intent(stage.hear(left_stick(PAD, 0.0, travel)));
        assert_near(intent.movement.norm(), expected, 1e-5);
    }
    let slanted = next_intent(stage.hear(left_stick(PAD, 0.1, 0.9))).movement;
    assert_near(slanted.x / slanted.y, 0.1 / 0.9, 1e-5);
}

#[test]
fn a_diagonal_is_never_faster() {
    let mut stage = Stage::walker();
    stage.hear(key_down(KeyCode::KeyW)).hear(key_down(KeyCode::KeyD)).hear(left_stick(PAD, 1.0, 1.0)).run(1.0);
    assert_near(stage.now().velocity.norm(), TOP_SPEED, 0.01);
}

#[test]
fn the_default_bindings_are_the_documented_ones() {
    type Holds = fn(&Intent) -> bool;
    let bindings: [(KeyCode, PadButton, Holds); 10] = [
        (KeyCode::KeyQ, PadButton::LeftTrigger, |it| it.roll == -1.0),
        (KeyCode::KeyE, PadButton::RightTrigger, |it| it.roll == 1.0),
        (KeyCode::KeyZ, PadButton::LeftBumper, |it| it.lift == -1.0),
        (KeyCode::KeyX, PadButton::RightBumper, |it| it.lift == 1.0),
        (KeyCode::Space, PadButton::FaceBottom, |it| it.held("jump")),
        (KeyCode::KeyC, PadButton::FaceRight, |it| it.held("crouch")),
        (KeyCode::ShiftLeft, PadButton::LeftStickClick, |it| it.held("sprint")),
        (KeyCode::Tab, PadButton::RightStickClick, |it| it.held("lock")),
        (KeyCode::KeyR, PadButton::FaceLeft, |it| it.held("recenter")),
        (KeyCode::KeyF, PadButton::FaceTop, |it| it.held("possess")),
    ];
    for (code, button, holds) in bindings {
        for event in [key_down(code), DeviceEvent::PadButton(PAD, button, 1.0)] {
            let intent = next_intent(Stage::walker().hear(event.clone()));
            assert!(holds(&intent), "{event:?}");
        }
    }
}

#[test]
fn a_designer_adds_buttons_and_axes_as_data() {
    let mut stage = Stage::walker();
    stage.edit::<PlayerBrain>(stage.player.brain).actions.extend([
        Action::new("fire").bind(Source::Mouse(MouseButton::Left), Push::Positive),
        Action::new("lean").bind(Source::key(KeyCode::KeyG), Push::Negative),
    ]);
    stage.hear(DeviceEvent::Mouse(MouseButton::Left, true)).hear(key_down(KeyCode::KeyG));
    let first = next_intent(&mut stage);
    assert!(first.pressed("fire") && first.axis("lean") == -Vec2::x());
    let second = next_intent(&mut stage);
    assert!(second.held("fire") && !second.pressed("fire"));
}

#[test]
fn comfort_scales_and_inverts_look_and_widens_the_view() {
    let mut stage = Stage::walker();
    let comfort = stage.edit::<Comfort>(stage.player.comfort);
    *comfort.sensitivity = Vec2::new(2.0, 1.0);
    *comfort.invert_x = true;
    *comfort.field_of_view = 10.0;
    // Doubled and inverted, 20° to the right is 40° to the left.
    stage.flick(20.0, 0.0);
    assert_near(yaw(&stage), 320.0, 0.01);
    stage.simulation.draw(1.0, SCREEN);
    let camera = stage.simulation.graph()[stage.player.rig].as_camera();
    let Projection::Perspective(lens) = camera.projection() else { panic!("the camera is flat") };
    // The rig's own is 65°.
    assert_near(lens.fov.to_degrees(), 75.0, 0.01);
}

#[test]
fn a_caption_shows_the_present_bindings() {
    let mut stage = Stage::walker();
    stage.add(Vec3::zeros(), |it: &mut Caption| *it.text = "{move} walk|{jump} jump".into());
    stage.step();
    assert_eq!(internal::caption(&stage.simulation).unwrap(), "[WASD] walk\n[Space] jump");
}
