use tests::{input::DeviceEvent, *};

/// The camera's and the model's positions in each of two seconds' frames, as a game's loop draws them.
fn frames(stage: &mut Stage, per_second: f32) -> Vec<(Vec3, Vec3)> {
    let model = kit::empty(stage.simulation.graph_mut(), stage.player.actor, "Model", Vec3::zeros());
    stage.run(2.0);
    let mut lag = 0.0;
    let frame = |_| {
        lag += 1.0 / per_second;
        while lag >= stage.dt {
            lag -= stage.step().dt;
        }
        stage.simulation.draw(lag / stage.dt, SCREEN);
        let graph = stage.simulation.graph();
        (graph[stage.player.rig].global_position(), graph[model].global_position())
    };
    (0..per_second as usize * 2).map(frame).skip(4).collect()
}

#[test]
fn a_straight_run_is_steady_and_even_at_any_frame_rate() {
    for per_second in [30.0, 60.0, 144.0, 240.0] {
        for pair in frames(Stage::walker().stick(0.0, 1.0), per_second).windows(2) {
            let (camera_step, model_step) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            assert_under((camera_step - model_step).norm(), 0.001);
            assert_near(camera_step.z, 5.0 / per_second, 0.0005);
        }
    }
}

#[test]
fn drawing_changes_nothing_in_the_game() {
    let [mut drawn, mut unseen] = [(); 2].map(|()| Stage::walker());
    for stage in [&mut drawn, &mut unseen] {
        Build::Walker.dress(stage.simulation.graph_mut(), stage.player.actor);
        stage.stick(0.5, 1.0).look(0.3, 0.0).hold(Button::Jump);
    }
    for _ in 0..120 {
        drawn.step().simulation.draw(0.4, SCREEN);
        assert_eq!(drawn.now().position, unseen.step().now().position);
    }
}

#[test]
fn the_lag_behind_a_steady_target_does_not_depend_on_the_tick_length() {
    let (mut stage, mut random) = (Stage::space(MovementKind::Free), StdRng::seed_from_u64(3));
    *stage.camera::<FreeOrbit>().follow_half_life = 0.1;
    stage.stick(0.0, 1.0).run(3.0);
    let mut lag = |_| {
        stage.dt = random.gen_range(0.008..0.05);
        let now = stage.step().now();
        now.position.z - now.camera.raw.look_at.z
    };
    let lags: Vec<_> = (0..300).map(&mut lag).collect();
    assert_under(spread(lags.iter().copied()), 0.01);
    assert_near(lags[0], 20.0 * 0.1 / std::f32::consts::LN_2, 0.01);
}

#[test]
fn mouse_look_shows_in_the_next_frame_and_only_once() {
    let mut stage = Stage::walker();
    *stage.camera::<GroundedFreeLook>().follow_half_life = 0.3;
    stage.hear(DeviceEvent::FocusLost).run(0.5).hear(DeviceEvent::MouseMotion(Vec2::x() * 300.0));
    for (ticks, share) in [(0.0, 0.3), (1.0, 0.0), (0.0, 0.5), (1.0, 0.5)] {
        stage.run(ticks / 60.0).simulation.draw(share, SCREEN);
        let view = stage.simulation.graph()[stage.player.rig].look_vector();
        assert_near((-view.x).atan2(view.z).to_degrees(), 30.0, 0.01);
    }
}
