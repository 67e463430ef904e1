use tests::*;

const HEIGHT: f32 = 6.0;
const SPEED: f32 = 3.0;
/// Where the wall is.
const FACE: f32 = 3.0;

fn tower(stage: &mut Setting) {
    stage.wall(v(0.0, HEIGHT / 2.0, FACE + 10.0), v(8.0, HEIGHT, 20.0));
    stage.piece(v(0.2, 0.0, FACE - 0.4), |it: &mut Ladder| it.size.y = HEIGHT);
}

fn climb_half_way(stage: &mut Setting) {
    tower(stage);
    stage.stick(0.0, 1.0);
    stage.till(|stage| stage.feet().y > HEIGHT / 2.0);
    stage.stick(0.0, 0.0);
    stage.tick();
}

#[test]
fn a_walker_climbs_at_its_speed_holds_on_and_steps_off_at_the_top() {
    Setting::each(|mut stage| {
        tower(&mut stage);
        stage.stick(0.0, 1.0);
        let low = stage.till(|stage| stage.feet().y > 0.5).y;
        assert_about(stage.after(1.0).y - low, SPEED);
        stage.stick(0.0, 0.0);
        let held = stage.tick();
        assert_under((stage.after(1.0) - held).norm(), 0.01);

        stage.stick(0.0, 1.0);
        assert_under(stage.apex(2.0), HEIGHT + 0.05);
        assert!(stage.now().status.grounded && stage.feet().z > FACE + 1.0);
        assert_near(stage.feet().y, HEIGHT, 0.02);
        assert_eq!(stage.starts("Ladder"), 1);
    });
}

#[test]
fn walking_off_the_top_climbs_down_and_walks_away() {
    Setting::each(|mut stage| {
        tower(&mut stage);
        stage.stick(0.0, 1.0);
        stage.till(|stage| stage.feet().z > FACE + 3.0);
        stage.stick(0.0, -1.0);
        stage.till(|stage| stage.feet().z < 0.0);
        assert_near(stage.feet().y, 0.0, 0.02);
        assert_eq!(stage.starts("Ladder"), 2);
        assert_under(most(stage.landings().into_iter().skip(1)), SPEED + 1.0);
    });
}

#[test]
fn jump_leaps_off_with_the_air_jump_refilled_and_crouch_lets_go() {
    Setting::each(|mut stage| {
        stage.ability::<AirJump>(|_| {});
        climb_half_way(&mut stage);
        stage.tap(Button::Jump).run(0.3).tap(Button::Jump);
        assert_under(stage.after(2.0).z, FACE - 2.0);
        assert_eq!((stage.jumps(), stage.starts("AirJump")), (2, 1));
    });
    Setting::each(|mut stage| {
        climb_half_way(&mut stage);
        stage.hold(Button::Crouch);
        assert_near(stage.after(1.0).y, 0.0, 0.03);
    });
}

#[test]
fn a_ladder_refills_an_air_jump_that_was_used_to_reach_it() {
    let mut stage = Stage::void(MovementKind::Grounded);
    stage.ability::<AirJump>(|_| {});
    stage.add(v(0.0, -20.0, 3.0), |it: &mut Ladder| it.size.y = 40.0);
    stage.run(0.1).tap(Button::Jump).stick(0.0, 1.0).until(|now| now.shows("ladder"));
    stage.stick(0.0, 0.0).run(0.2).tap(Button::Jump).run(0.3).tap(Button::Jump).step();
    assert_eq!(stage.starts("AirJump"), 2);
}

#[test]
fn walking_past_or_away_does_not_climb() {
    let mut stage = Stage::walker();
    stage.add::<Ladder>(Vec3::zeros(), |_| {});
    stage.run(0.2).stick(1.0, 0.0).run(0.5).stick(-1.0, 0.0).run(0.5).stick(0.0, -1.0).run(0.5);
    assert_eq!(stage.starts("Ladder"), 0);
}

#[test]
fn side_on_a_ladder_that_faces_into_the_screen_goes_up_and_down_through_a_one_way_floor() {
    let mut stage = Stage::flat(MovementKind::Planar);
    let into_screen = stage.run(0.2).now().camera.raw.frame.levelled(Vec3::y());
    let ladder = stage.add::<Ladder>(Vec3::zeros(), |_| {});
    stage.graph()[ladder].set_rotation(into_screen.0);
    let deck = stage.block(v(0.0, 3.9, 0.0), v(3.0, 0.2, 6.0));
    stage.edit::<OneWay>(deck);
    let top = stage.stick(0.0, 1.0).run(3.0).now();
    assert!(top.status.grounded && top.pose.is_none());
    assert_under((top.position - Vec3::y() * 4.0).norm(), 0.02);
    assert_near(stage.stick(0.0, -1.0).run(1.0).now().position.y, 4.0 - SPEED, 0.15);
    assert_under(stage.run(1.0).now().position.norm(), 0.02);
}

#[test]
fn ladders_end_to_end_are_climbed_as_one_even_if_they_are_as_thin_as_their_rungs() {
    for depth in [0.8, 0.1] {
        Setting::each(|mut stage| {
            stage.wall(v(0.0, 4.0, FACE + 10.0), v(8.0, 8.0, 20.0));
            for foot in [0.0, 4.0] {
                stage.piece(v(0.0, foot, FACE - depth / 2.0), |it: &mut Ladder| it.size.z = depth);
            }
            stage.stick(0.0, 1.0);
            let low = stage.till(|stage| stage.feet().y > 1.0).y;
            assert_about(stage.after(2.0).y - low, 2.0 * SPEED);
            stage.stick(0.0, -1.0);
            let high = stage.tick().y;
            assert_about(high - stage.after(2.0).y, 2.0 * SPEED);
        });
    }
}

#[test]
fn a_leaning_ladder_is_climbed_and_the_games_speed_scale_slows_a_climb() {
    let lean = 35.0f32.to_radians();
    let mut stage = Stage::walker();
    stage.block(v(0.0, 2.0, 5.0 + 4.0 * lean.tan()), v(8.0, 4.0, 6.0));
    let ladder = stage.add(v(0.0, 0.0, 2.0 - 0.4 / lean.cos()), |it: &mut Ladder| it.size.y = 4.0 / lean.cos());
    stage.graph()[ladder].set_rotation(turn(Vec3::x(), lean.to_degrees()));
    stage.run(0.3).stick(0.0, 1.0).until(|now| now.position.y > 1.5);
    let actor = stage.player.actor;
    stage.director().set_speed_scale(actor, 0.5);
    assert_about(stage.run(0.2).now().velocity.norm(), SPEED / 2.0);
    stage.until(|now| now.status.grounded);
    assert_near(stage.run(0.2).now().position.y, 4.0, 0.02);
}

#[test]
fn it_leads_on_to_a_thin_wall_and_is_caught_from_any_storey_even_by_a_stout_walker() {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 2.0, FACE + 0.1), v(8.0, 4.0, 0.2));
    stage.add::<Ladder>(v(0.0, 0.0, FACE - 0.4), |_| {});
    stage.stick(0.0, 1.0).until(|now| now.position.z > FACE + 1.0);

    for radius in [0.3, 0.6] {
        let mut stage = Stage::walker();
        let actor = stage.player.actor;
        stage.collider(actor).set_shape(ColliderShape::capsule(Vec3::y() * radius, Vec3::y() * (1.8 - radius), radius));
        stage.block(v(0.0, 3.0, FACE + 3.0), v(8.0, 6.0, 6.0));
        stage.add(v(0.0, 0.0, FACE - 0.4), |it: &mut Ladder| it.size.y = 12.0);
        stage.place(v(0.0, 6.0, FACE + 1.0));
        assert_near(stage.run(0.2).stick(0.0, -1.0).run(3.5).now().position.y, 0.0, 0.02);
        assert_under(most(stage.landings()), SPEED + 1.0);
    }
}
