use tests::*;

#[test]
fn it_slides_at_its_speed_and_jumps_up_and_out_facing_away() {
    Setting::each(|mut stage| {
        stage.wall(v(0.0, 20.0, 1.5), v(20.0, 40.0, 2.0));
        stage.ability::<WallJump>(|_| {});
        *stage.movement::<Grounded>().jump_height = 8.0;
        stage.stick(0.0, 1.0).hold(Button::Jump);
        stage.till(|stage| stage.now().shows("wall_slide"));
        stage.release();
        let high = stage.after(0.5).y;
        assert_about(high - stage.after(1.0).y, 2.0);

        stage.stick(0.0, 0.0).hold(Button::Jump);
        let start = stage.tick();
        stage.release();
        let path = stage.path(0.5);
        assert_about(most(path.iter().map(|feet| feet.y)) - start.y, 1.2);
        assert_about(start.z - stage.feet().z, 5.0 * 0.5);
        assert_under(degrees(stage.tilt.inverse() * stage.now().body.frame.forward(), -Vec3::z()), 2.0);
    });
}

#[test]
fn a_shaft_of_2_4_metres_is_climbed_whatever_the_stick_does() {
    for follows in [Some(1.0), Some(0.0), None] {
        Setting::each(|mut stage| {
            for side in [-1.0, 1.0] {
                stage.wall(v(0.0, 20.0, side * 2.2), v(20.0, 40.0, 2.0));
            }
            stage.ability::<WallJump>(|_| {});
            stage.stick(0.0, 1.0).hold(Button::Jump);
            stage.path(0.35);
            for jump in 0..8 {
                let away = if jump % 2 == 0 { -1.0 } else { 1.0 };
                stage.till(|stage| -away * stage.feet().z > 0.8);
                stage.release().tap(Button::Jump).stick(0.0, follows.map_or(1.0, |share| share * away));
            }
            assert_over(stage.feet().y, 6.0);
        });
    }
}

#[test]
fn one_wall_gains_nothing_even_with_an_air_jump_and_a_dash() {
    for interval in [0.1, 0.2, 0.3, 0.45, 0.6] {
        let mut stage = Stage::walker();
        // It is several bodies, as a wall often is.
        for course in 0..20 {
            stage.block(v(0.0, course as f32 + 0.5, 1.5), v(20.0, 1.0, 2.0));
        }
        stage.ability::<WallJump>(|_| {});
        stage.ability::<AirJump>(|_| {});
        stage.ability::<Dash>(|_| {});
        stage.stick(0.0, 1.0).run(0.3);
        let mut heights = Vec::new();
        for _ in 0..40 {
            heights.extend(stage.release().tap(Button::Dash).hold(Button::Jump).watch(interval));
        }
        assert_over(stage.starts("WallJump") as f32, 0.0);
        // A jump and an air jump to the wall, and then one wall jump and its air jump.
        assert_under(most(heights.iter().map(|now| now.position.y)), 1.3 + 1.0 + 1.2 + 1.0);
    }
}

#[test]
fn a_wall_jump_refills_the_air_jump() {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 20.0, 5.0), v(20.0, 40.0, 2.0));
    stage.ability::<WallJump>(|_| {});
    stage.ability::<AirJump>(|_| {});
    stage.place(v(0.0, 20.0, 0.0));
    stage.run(0.1).tap(Button::Jump).stick(0.0, 1.0).until(|now| now.shows("wall_slide"));
    stage.stick(0.0, 0.0).tap(Button::Jump);
    stage.run(0.4).tap(Button::Jump).run(0.4).tap(Button::Jump).run(0.2);
    assert_eq!((stage.jumps(), stage.starts("AirJump")), (3, 2));
}
