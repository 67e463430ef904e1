use tests::{defaults::*, *};

const DISTANCE: f32 = 4.0;
const DURATION: f32 = 0.2;

fn dasher() -> Stage {
    let mut stage = Stage::walker();
    stage.ability::<Dash>(|_| {});
    stage
}

/// Dashes, and returns how far that went.
fn dash(stage: &mut Stage) -> Vec3 {
    let start = stage.tap(Button::Dash).now().position;
    stage.until(|now| now.pose.is_none());
    stage.now().position - start
}

#[test]
fn a_dash_goes_its_distance_in_its_time_and_stops_with_the_stick_let_go() {
    Setting::each(|mut stage| {
        stage.ability::<Dash>(|_| {});
        stage.hold(Button::Dash);
        let start = stage.tick();
        let ticks = stage.path(1.0).iter().take_while(|feet| feet.z - start.z < DISTANCE - 0.01).count();
        assert_near((ticks + 1) as f32 * stage.dt, DURATION, stage.dt);
        assert_under((stage.feet() - start - Vec3::z() * DISTANCE).norm(), 0.02 * DISTANCE);
        assert!(stage.landings().len() <= 1 && stage.now().status.grounded);
    });
}

#[test]
fn a_dash_in_the_air_ignores_gravity_and_there_is_one_until_it_lands() {
    Setting::each(|mut stage| {
        stage.ability(|it: &mut Dash| *it.cooldown = 0.0);
        stage.hold(Button::Jump);
        stage.path(0.3);
        stage.hold(Button::Dash);
        let start = stage.tick();
        let end = stage.till(|stage| stage.now().pose.is_none());
        assert_under((end - start - Vec3::z() * DISTANCE).norm(), 0.02 * DISTANCE);
        stage.release().step().tap(Button::Dash).run(1.0);
        assert_eq!(stage.starts("Dash"), 1);
        assert_eq!(stage.tap(Button::Dash).starts("Dash"), 2);
    });
}

#[test]
fn it_keeps_its_first_direction_and_leaves_at_the_speed_that_the_stick_asks_for() {
    let mut stage = dasher();
    let start = stage.run(0.2).stick(-1.0, 0.0).tap(Button::Dash).now().position;
    stage.stick(0.0, 0.5).until(|now| now.pose.is_none());
    assert_under((stage.now().position - start - Vec3::x() * DISTANCE).norm(), 0.02);
    assert_under((stage.step().now().velocity - Vec3::z() * 0.5 * TOP_SPEED).norm(), 0.02);
    // It has full control at once, so the change of speed was taken for no blow.
    assert_under(stage.stick(0.0, 0.0).run(0.1).now().velocity.norm(), 0.01);
}

#[test]
fn the_cooldown_counts_from_the_end() {
    for (wait, dashes) in [(0.4, 1), (0.5, 2)] {
        let mut stage = dasher();
        dash(stage.run(0.2));
        assert_eq!(stage.run(wait).tap(Button::Dash).starts("Dash"), dashes);
    }
}

#[test]
fn it_follows_slopes_and_is_not_thrown_off_their_end() {
    for degrees in [30.0f32, -30.0, 44.0] {
        Stage::every_way(|mut stage| {
            stage.slope(Vec3::zeros(), degrees);
            stage.ability::<Dash>(|_| {});
            let went = dash(stage.run(0.5));
            assert_about(went.norm(), DISTANCE);
            assert_about(went.y, DISTANCE * degrees.to_radians().sin());
            assert!(stage.watch(0.5).iter().all(|now| now.status.grounded));
        });
    }
}

#[test]
fn it_goes_up_and_down_stairs_and_stops_at_a_step_that_is_too_high() {
    for (rise, climbs) in [(0.18, true), (0.45, false), (0.6, false)] {
        Stage::every_way(|mut stage| {
            stage.floor();
            for step in 0..20 {
                stage.block(v(0.0, rise * (step as f32 + 0.5), 11.0 + 0.28 * step as f32), v(4.0, rise, 20.0));
            }
            stage.ability::<Dash>(|_| {});
            let went = dash(stage.run(0.3));
            if climbs {
                assert_near(went.z, DISTANCE, 0.1);
                assert_near(went.y, 3.0 / 0.28 * rise, 0.2);
                let back = dash(stage.run(0.6).stick(0.0, -1.0));
                assert_near(back.z, -DISTANCE, 0.1);
                assert!(stage.landings().is_empty());
            } else {
                assert_under(most(stage.watch(1.0).iter().map(|now| now.position.y)), 0.05);
            }
        });
    }
}

#[test]
fn it_ends_at_a_thin_wall_and_slides_along_a_slanted_one() {
    Stage::every_way(|mut stage| {
        stage.floor();
        stage.block(v(0.0, 2.0, 2.01), v(20.0, 4.0, 0.02));
        stage.ability::<Dash>(|_| {});
        stage.run(0.3).tap(Button::Dash);
        assert_under(stage.until(|now| now.pose.is_none()), 0.6 * DURATION);
        assert_near(stage.run(0.6).now().position.z, 2.0 - WALKER_RADIUS, 0.03);
        let went = dash(stage.stick(-0.95, 0.3));
        assert_near(went.x, DISTANCE * 0.954, 0.1);
        assert_under(stage.now().position.z, 2.0);
    });
}

#[test]
fn a_flier_dashes_in_three_dimensions_as_often_as_it_likes() {
    let mut stage = Stage::space(MovementKind::Free);
    stage.ability::<Dash>(|_| {});
    for _ in 0..2 {
        stage.run(0.6).intent.lift = 1.0;
        let up = stage.now().camera.raw.frame.up();
        let start = stage.tap(Button::Dash).now().position;
        stage.intent.lift = 0.0;
        assert_under((stage.run(0.5).now().position - start - up * DISTANCE).norm(), 0.05);
    }
}

#[test]
fn a_side_on_dash_keeps_to_the_plane_while_the_actor_turns() {
    let mut stage = Stage::flat(MovementKind::Planar);
    stage.ability::<Dash>(|_| {});
    stage.run(0.3).stick(-1.0, 0.0).run(0.1).stick(0.0, 0.0);
    let went = dash(&mut stage);
    assert_about(went.z.abs(), DISTANCE);
    assert_under(went.x.abs(), 0.02);
}

#[test]
fn an_actor_that_the_game_holds_cannot_dash() {
    let mut stage = dasher();
    let actor = stage.player.actor;
    stage.director().block(actor, Control::Moving);
    assert_eq!(stage.run(0.2).tap(Button::Dash).starts("Dash"), 0);
}

#[test]
fn the_feet_go_the_whole_distance_round_a_small_planet() {
    const RADIUS: f32 = 5.0;

    let mut stage = Stage::on_planet(RADIUS);
    stage.ability::<Dash>(|_| {});
    let start = stage.run(1.0).now().position;
    let end = stage.tap(Button::Dash).run(1.0).now().position;
    assert_about(degrees(start, end).to_radians() * RADIUS, DISTANCE);
}

#[test]
fn on_a_rail_and_in_a_chase_the_actor_stays_where_the_dash_ends() {
    let mut stage = Stage::ready(MovementKind::RailOrbit);
    stage.ability::<Dash>(|_| {});
    let start = stage.run(3.0).now().position;
    assert_under((stage.tap(Button::Dash).run(1.5).now().position - start - Vec3::z() * DISTANCE).norm(), 0.08);

    let mut stage = Stage::ready(MovementKind::ChaseOrbit);
    let target = *stage.movement::<ChaseOrbit>().target;
    stage.send(target, &[v(0.0, 0.0, 15.0), v(0.0, 0.0, 1500.0)], false, 30.0);
    stage.ability::<Dash>(|_| {});
    let gap = |stage: &Stage| (stage.now().position - stage.now().target.unwrap()).norm();
    let before = gap(stage.run(8.0));
    assert_about(before - gap(stage.tap(Button::Dash).run(2.0)), DISTANCE);
}
