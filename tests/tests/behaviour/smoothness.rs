use tests::{defaults::*, input::DeviceEvent, *};

/// Where things are in one drawn frame.
struct Drawn {
    camera: Vec3,
    model: Vec3,
}

/// Two seconds' frames, as a game's loop draws them.
fn frames(stage: &mut Stage, per_second: f32) -> Vec<Drawn> {
    let model = kit::empty(stage.simulation.graph_mut(), stage.player.actor, "Model", Vec3::zeros());
    stage.run(2.0);
    let mut lag = 0.0;
    let frame = |_| {
        lag += 1.0 / per_second;
        while lag >= stage.dt {
            stage.step();
            lag -= stage.dt;
        }
        stage.simulation.draw(lag / stage.dt, SCREEN);
        let graph = stage.simulation.graph();
        Drawn { camera: graph[stage.player.rig].global_position(), model: graph[model].global_position() }
    };
    (0..per_second as usize * 2).map(frame).skip(4).collect()
}

#[test]
fn a_straight_run_is_steady_and_even_at_any_frame_rate() {
    for per_second in [30.0, 60.0, 144.0, 240.0] {
        for pair in frames(Stage::walker().stick(0.0, 1.0), per_second).windows(2) {
            let camera_step = pair[1].camera - pair[0].camera;
            let model_step = pair[1].model - pair[0].model;
            assert_under((camera_step - model_step).norm(), 0.001);
            assert_near(camera_step.z, TOP_SPEED / per_second, 0.0005);
        }
    }
}

#[test]
fn drawing_changes_nothing_in_the_game() {
    let mut drawn = Stage::walker();
    let mut unseen = Stage::walker();
    for stage in [&mut drawn, &mut unseen] {
        Build::Walker.dress(stage.simulation.graph_mut(), stage.player.actor);
        stage.stick(0.5, 1.0).look(0.3, 0.0).hold(Button::Jump);
    }
    for _ in 0..120 {
        drawn.step().simulation.draw(0.4, SCREEN);
        unseen.step();
        assert_eq!(drawn.now().position, unseen.now().position);
    }
}

#[test]
fn the_lag_behind_a_steady_target_does_not_depend_on_the_tick_length() {
    let mut stage = Stage::space(MovementKind::Free);
    let mut random = StdRng::seed_from_u64(3);
    *stage.camera::<FreeOrbit>().follow_half_life = 0.1;
    stage.stick(0.0, 1.0).run(3.0);
    let mut lag = |_| {
        stage.dt = random.gen_range(0.008..0.05);
        let now = stage.step().now();
        now.position.z - now.camera.raw.look_at.z
    };
    let lags: Vec<_> = (0..300).map(&mut lag).collect();
    assert_under(spread(lags.iter().copied()), 0.01);
    // The speed, times the time constant of that half-life.
    assert_near(lags[0], 20.0 * 0.1 / std::f32::consts::LN_2, 0.01);
}

#[test]
fn mouse_look_shows_in_the_next_frame_and_only_once() {
    let mut stage = Stage::walker();
    *stage.camera::<GroundedFreeLook>().follow_half_life = 0.3;
    stage.hear(DeviceEvent::FocusLost).run(0.5);
    stage.hear(DeviceEvent::MouseMotion(Vec2::x() * 300.0));
    // Ticks to run, and then how far between the last two to draw. Each count of the mouse is 0.1°.
    for (ticks, share) in [(0.0, 0.3), (1.0, 0.0), (0.0, 0.5), (1.0, 0.5)] {
        stage.run(ticks / 60.0).simulation.draw(share, SCREEN);
        let view = stage.simulation.graph()[stage.player.rig].look_vector();
        assert_near(bearing(view), 30.0, 0.01);
    }
}
