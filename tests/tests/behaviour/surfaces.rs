use tests::{defaults::*, *};

fn surface(stage: &mut Setting) -> &mut Surface {
    let ground = stage.ground;
    stage.edit(ground)
}

fn bounces(stage: &Stage) -> usize {
    stage.count(|event| matches!(event, Event::Bounced { .. }))
}

#[test]
fn speed_scales_the_walk_and_grip_the_stop() {
    Setting::each(|mut stage| {
        *surface(&mut stage).speed = 0.5;
        *surface(&mut stage).grip = 0.02;
        stage.stick(0.0, 1.0);
        let from = stage.after(4.5).z;
        assert_about(stage.after(1.0).z - from, 0.5 * TOP_SPEED);
        stage.stick(0.0, 0.0);
        let from = stage.feet().z;
        let braking = 0.02 * TOP_SPEED / 0.12;
        assert_about(stage.after(4.0).z - from, (0.5 * TOP_SPEED).powi(2) / (2.0 * braking));
    });
}

#[test]
fn a_conveyor_carries_a_walker_who_is_idle_on_it_and_keeps_its_speed_in_a_jump() {
    Setting::each(|mut stage| {
        *surface(&mut stage).conveyor = v(0.0, 0.0, 3.0);
        let from = stage.after(0.5).z;
        assert_about(stage.after(1.0).z - from, 3.0);
        assert_eq!(stage.now().status.gait, Gait::Idle);
        stage.hold(Button::Jump);
        assert_about(stage.after(1.0).z - from, 6.0);
    });
}

#[test]
fn a_bounce_reaches_its_height_every_time_whatever_jump_does() {
    Setting::each(|mut stage| {
        *surface(&mut stage).bounce = 3.0;
        for round in 1..=4 {
            stage.till(|stage| bounces(stage) == round);
            assert_about(stage.apex(1.0), 3.0);
            stage.till(|stage| stage.feet().y < 0.7);
            if round % 2 == 0 {
                stage.tap(Button::Jump);
            }
        }
        assert_eq!(stage.jumps(), 0);
    });
}

#[test]
fn a_rebound_gives_back_its_share_of_the_fall_and_dies_away() {
    Stage::every_way(|mut stage| {
        let floor = stage.floor();
        *stage.edit::<Surface>(floor).rebound = 0.5;
        stage.place(v(0.0, 8.0, 0.0));
        stage.until(|now| now.position.y < 4.0);
        stage.until(|now| now.velocity.y > 0.0);
        assert_near(most(stage.watch(1.0).iter().map(|now| now.position.y)), 4.0, 0.16);
        assert_eq!(stage.run(8.0).now().status.gait, Gait::Idle);
    });
}

#[test]
fn a_surface_on_one_collider_leaves_the_others_of_its_body_alone() {
    Setting::each(|mut stage| {
        let mud = stage.wall(v(0.0, 0.05, 20.0), v(8.0, 0.1, 20.0));
        *stage.edit::<Surface>(mud).speed = 0.2;
        stage.stick(0.0, 1.0);
        stage.path(1.0);
        assert_about(stage.now().status.speed(), TOP_SPEED);
        stage.path(2.0);
        assert_about(stage.now().status.speed(), 0.2 * TOP_SPEED);
    });
}

#[test]
fn a_tap_of_jump_never_lowers_a_bounce() {
    let mut stage = Stage::void(MovementKind::Grounded);
    let floor = stage.floor();
    *stage.edit::<Surface>(floor).bounce = 1.2;
    stage.place(v(0.0, 2.0, 0.0));
    stage.until(|now| now.position.y < 0.5);
    stage.tap(Button::Jump).until(|now| now.velocity.y > 0.5);
    assert_over(most(stage.watch(0.5).iter().map(|now| now.position.y)), 1.2);
}

#[test]
fn a_dash_skims_over_a_bouncy_floor() {
    let mut stage = Stage::walker();
    let pad = stage.block(v(0.0, 0.0, 2.0), v(4.0, 0.02, 2.5));
    *stage.edit::<Surface>(pad).bounce = 3.0;
    stage.ability::<Dash>(|_| {});
    assert_about(stage.run(0.3).tap(Button::Dash).run(0.5).now().position.z, 4.0);
    assert_eq!(stage.count(|event| matches!(event, Event::Bounced { .. } | Event::Landed { .. })), 0);
}
