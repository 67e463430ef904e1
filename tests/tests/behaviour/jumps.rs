use tests::{defaults::*, *};

fn apex(moments: &[Moment]) -> f32 {
    most(moments.iter().map(|it| it.position.y))
}

fn tilts() -> [Quat; 2] {
    [Quat::identity(), turn(Vec3::x(), 90.0)]
}

#[test]
fn top_speed_and_jump_height_hold_at_any_mass_and_rate() {
    for mass in [1.0, 80.0, 2000.0] {
        for rate in [30.0, 60.0, 240.0] {
            for tilt in tilts() {
                let mut stage = Stage::walker().at_rate(rate).tilted(tilt);
                stage.player_body().set_mass(mass);
                stage.stick(0.0, 1.0).run(1.0);
                assert_near(stage.now().velocity.z, TOP_SPEED, 0.1);
                let jump = stage.hold(Button::Jump).watch(1.0);
                // Within 2%.
                assert_near(apex(&jump), JUMP_HEIGHT, 0.026);
            }
        }
    }
}

#[test]
fn letting_go_early_cuts_the_jump_short() {
    let mut stage = Stage::walker();
    stage.run(0.2);
    stage.hold(Button::Jump).run(0.05);
    let height = apex(&stage.release().watch(1.0));
    assert!((0.3..0.8).contains(&height), "{height}");
}

#[test]
fn a_jump_still_works_just_after_a_ledge() {
    for tilt in tilts() {
        // Either side of the coyote time, `ledge_grace`, which is 0.1 s.
        for (late, jumps) in [(0.08, 1), (0.15, 0)] {
            let mut stage = Stage::void(MovementKind::Grounded).tilted(tilt);
            stage.block(v(0.0, -1.0, 0.0), v(4.0, 2.0, 4.0));
            stage.stick(0.0, 1.0).until(|it| !it.status.grounded);
            stage.run(late - stage.dt);
            stage.tap(Button::Jump).run(0.5);
            assert_eq!(stage.jumps(), jumps, "{late} s late");
        }
    }
}

#[test]
fn a_press_just_before_landing_is_remembered() {
    for tilt in tilts() {
        // Either side of `jump_buffer`, which is 0.1 s.
        for (early, jumps) in [(0.08, 1), (0.15, 0)] {
            let mut rehearsal = Stage::walker().tilted(tilt);
            let mut stage = Stage::walker().tilted(tilt);
            rehearsal.place(v(0.0, 3.0, 0.0));
            stage.place(v(0.0, 3.0, 0.0));
            let fall = rehearsal.until(|it| it.status.grounded);
            stage.run(fall - early - stage.dt);
            stage.tap(Button::Jump).run(2.0);
            assert_eq!(stage.jumps(), jumps, "{early} s early");
        }
    }
}

#[test]
fn a_held_button_is_one_jump() {
    let mut stage = Stage::walker();
    stage.run(0.2);
    stage.hold(Button::Jump).run(5.0);
    assert_eq!(stage.jumps(), 1);
}

#[test]
fn the_gait_returns_to_walk_after_a_jump() {
    let mut stage = Stage::walker();
    stage.stick(0.0, 1.0).run(0.5);
    let jump = stage.hold(Button::Jump).watch(1.2);
    let mut gaits: Vec<_> = jump.iter().map(|it| it.status.gait).collect();
    gaits.dedup();
    assert_eq!(gaits, [Gait::Jump, Gait::Fall, Gait::Land, Gait::Walk]);
}

#[test]
fn air_control_never_changes_the_flight_time() {
    for tilt in tilts() {
        let flight_time = |right, up| {
            let mut stage = Stage::walker().tilted(tilt);
            *stage.movement::<Grounded>().air_control = 1.0;
            stage.run(0.2);
            stage.hold(Button::Jump).step();
            stage.stick(right, up).until(|it| it.status.grounded)
        };
        let steered = [(0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-0.7, 0.7)].map(|(right, up)| flight_time(right, up));
        assert_eq!(steered, [flight_time(0.0, 0.0); 4]);
    }
}

#[test]
fn air_control_and_the_air_turn_factor_scale_what_the_ground_gives() {
    for share in [0.0, 0.25, 1.0] {
        let mut stage = Stage::void(MovementKind::Grounded);
        let walk = stage.movement::<Grounded>();
        *walk.air_control = share;
        *walk.air_turn_factor = share;
        let now = stage.stick(1.0, 0.0).run(0.1).step().now();
        // A tenth of a second, where the ground gives top speed in 0.16 s and turns 720° a second.
        assert_near(-now.velocity.x, share * TOP_SPEED / 0.16 * 0.1, 0.01);
        assert_near(degrees(now.body.frame.forward(), Vec3::z()), share * 72.0, 0.5);
    }
}

#[test]
fn a_landing_reports_the_speed_that_fall_gravity_gives() {
    let mut stage = Stage::walker();
    stage.place(v(0.0, 5.0, 0.0));
    stage.run(2.0);
    let [speed] = stage.landings()[..] else { panic!("{:?}", stage.events) };
    assert_near(speed, fall_speed(5.0), 0.35);
}

#[test]
fn a_tuck_clears_a_higher_ledge() {
    for (tuck, expected) in [(0.0, 0.0), (0.6, 2.0)] {
        let mut stage = Stage::walker();
        *stage.movement::<Grounded>().jump_tuck = tuck;
        stage.block(v(0.0, 1.0, 22.0), v(10.0, 2.0, 40.0));
        stage.stick(0.0, 1.0).run(0.1);
        stage.hold(Button::Jump).run(3.0);
        assert_near(stage.now().position.y, expected, 0.02);
    }
}

#[test]
fn a_wall_does_not_hold_up_an_actor_that_pushes_into_it() {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 5.0, 1.0), v(10.0, 10.0, 1.0));
    stage.stick(0.0, 1.0).run(0.5);
    let flight = stage.hold(Button::Jump).step().until(|it| it.status.grounded);
    let rise = (2.0 * JUMP_HEIGHT / GRAVITY / GRAVITY_SCALE).sqrt();
    let fall = (2.0 * JUMP_HEIGHT / GRAVITY / FALL_GRAVITY_SCALE).sqrt();
    assert_near(flight, rise + fall, 0.04);
}
