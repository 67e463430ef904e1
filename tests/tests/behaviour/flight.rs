use tests::*;

fn coaster() -> Stage {
    let mut stage = Stage::space(MovementKind::Free);
    *stage.movement::<Free>().braking = 0.0;
    stage
}

#[test]
fn top_speed_and_the_time_to_it_hold_at_any_mass_and_rate() {
    for mass in [1.0, 80.0, 2000.0] {
        for rate in [30.0, 60.0, 240.0] {
            let mut stage = Stage::space(MovementKind::Free).at_rate(rate);
            stage.player_body().set_mass(mass);
            // By default it takes 0.8 s to reach 20 m/s.
            stage.stick(0.0, 1.0).run(0.4).step();
            assert_near(stage.now().velocity.z, 10.0, 0.2);
            stage.run(1.0);
            assert_near(stage.now().velocity.z, 20.0, 0.01);
        }
    }
}

#[test]
fn half_a_stick_is_half_the_speed_and_lift_is_up() {
    let mut stage = Stage::space(MovementKind::Free);
    stage.intent.lift = 0.5;
    stage.run(2.0);
    assert_under((stage.now().velocity - v(0.0, 10.0, 0.0)).norm(), 0.01);
}

#[test]
fn a_slow_coast_never_falls_asleep() {
    let mut stage = coaster();
    stage.player_body().set_lin_vel(v(0.05, 0.0, 0.0));
    stage.run(60.0);
    assert_near(stage.now().position.x, 3.0, 0.03);
}

#[test]
fn a_little_thrust_after_a_long_rest_moves_it_within_two_ticks() {
    let mut stage = coaster();
    stage.run(60.0);
    stage.stick(0.0, 0.05).step().step();
    assert_over(stage.now().position.z, 0.0);
}

#[test]
fn without_braking_only_opposite_thrust_slows_it_and_turning_adds_nothing() {
    let mut stage = coaster();
    stage.stick(0.0, 1.0).run(1.0);
    stage.stick(0.0, 0.0).look(1.0, 0.0).run(2.0);
    stage.look(0.0, 0.0);
    assert_under((stage.now().velocity - v(0.0, 0.0, 20.0)).norm(), 0.01);
    let time_to_stop = stage.stick(0.0, -1.0).until(|it| it.velocity.z <= 0.0);
    assert_near(time_to_stop, 0.8, 0.05);
}

#[test]
fn flight_ignores_gravity() {
    let now = Stage::void(MovementKind::Free).run(3.0).now();
    assert_under(now.position.norm(), 1e-4);
}

#[test]
fn the_ship_turns_to_the_frame() {
    let mut stage = Stage::space(MovementKind::Free);
    stage.intent.roll = 1.0;
    stage.look(0.6, 0.8).run(0.7);
    let now = stage.release().look(0.0, 0.0).run(1.5).now();
    assert_over(degrees_apart(now.body.frame, Frame::default()), 90.0);
    assert_under(degrees_apart(now.body.frame, now.camera.raw.frame), 0.1);
}

#[test]
fn an_actor_placed_facing_exactly_backward_faces_backward() {
    for movement in [MovementKind::Free, MovementKind::Grounded, MovementKind::Turret] {
        let mut stage = Stage::ready(movement);
        stage.player_body().set_rotation(turn(Vec3::y(), 180.0));
        let moments = stage.watch(1.0);
        assert_under(most(moments.iter().map(|now| degrees(now.body.frame.forward(), -Vec3::z()))), 0.1);
    }
}

#[test]
fn a_ship_never_snaps_at_any_orientation() {
    let mut stage = Stage::space(MovementKind::Free);
    let mut random = StdRng::seed_from_u64(5);
    for _ in 0..1000 {
        for pair in stage.fidget(&mut random).stick(0.0, 0.0).watch(1.0).windows(2) {
            // Each tick's turn is what its spin accounts for.
            let spun = pair[0].body.frame.rotated(Quat::from_scaled_axis(pair[1].body.spin / 60.0));
            assert_under(degrees_apart(spun, pair[1].body.frame), 0.2);
        }
    }
}

#[test]
fn a_hundred_metres_a_second_is_stopped_by_a_thin_wall() {
    for movement in [MovementKind::Free, MovementKind::Grounded] {
        let mut stage = Stage::ready(movement);
        stage.block(v(0.0, 0.0, 60.0), v(40.0, 40.0, 0.1));
        match movement {
            MovementKind::Free => *stage.movement::<Free>().top_speed = 100.0,
            _ => *stage.movement::<Grounded>().top_speed = 100.0,
        }
        let moments = stage.stick(0.0, 1.0).watch(3.0);
        assert_near(most(moments.iter().map(|it| it.velocity.z)), 100.0, 0.1);
        assert_under(most(moments.iter().map(|it| it.position.z)), 60.0);
    }
}
