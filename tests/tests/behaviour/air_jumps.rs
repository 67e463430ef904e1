use tests::{defaults::*, *};

const HEIGHT: f32 = 1.0;

fn jumper() -> Stage {
    let mut stage = Stage::walker();
    stage.ability::<AirJump>(|_| {});
    stage
}

#[test]
fn an_air_jump_rises_by_its_height_from_where_it_is_pressed() {
    Setting::each(|mut stage| {
        stage.ability::<AirJump>(|_| {});
        stage.hold(Button::Jump);
        stage.path(0.5);
        stage.release();
        stage.tick();
        stage.hold(Button::Jump);
        let pressed_at = stage.tick().y;
        assert_about(stage.apex(1.0) - pressed_at, HEIGHT);
    });
}

#[test]
fn letting_go_cuts_an_air_jump_as_it_does_a_jump() {
    let mut stage = jumper();
    stage.place(v(0.0, 20.0, 0.0));
    let pressed_at = stage.run(0.5).tap(Button::Jump).now().position.y;
    let rise = most(stage.watch(1.0).iter().map(|now| now.position.y)) - pressed_at;
    // One tick at full speed, and then 55% of it, which gives 30% of the height.
    assert_near(rise, 0.09 + 0.55f32.powi(2) * 0.91 * HEIGHT, 0.04);
}

#[test]
fn there_are_as_many_as_count_says_and_the_ground_refills_them() {
    for count in [0, 1, 3] {
        let mut stage = Stage::walker();
        stage.ability(|it: &mut AirJump| *it.count = count);
        *stage.movement::<Grounded>().jump_height = 5.0;
        for round in 1..=2 {
            stage.run(2.0).hold(Button::Jump).run(0.7);
            for _ in 0..5 {
                stage.release().step().hold(Button::Jump).run(0.05).release().step();
            }
            assert_eq!(stage.jumps(), round * (1 + count as usize));
        }
    }
}

#[test]
fn a_jump_in_the_ledge_grace_costs_none_even_across_a_change_of_mode() {
    for changes_mode in [false, true] {
        let mut stage = Stage::void(MovementKind::Grounded);
        stage.block(v(0.0, -1.0, 0.0), v(4.0, 2.0, 4.0));
        stage.ability::<AirJump>(|_| {});
        stage.stick(0.0, 1.0).until(|now| !now.status.grounded);
        if changes_mode {
            let other = stage.add::<Grounded>(Vec3::zeros(), |_| {});
            stage.switch(Switch::default().movement(other));
        }
        stage.run(0.05).tap(Button::Jump).run(0.4);
        assert_eq!((stage.jumps(), stage.starts("AirJump")), (1, 0));
        stage.tap(Button::Jump).run(0.4).tap(Button::Jump).run(0.4);
        assert_eq!((stage.jumps(), stage.starts("AirJump")), (2, 1));
    }
}

#[test]
fn a_press_just_before_landing_waits_for_the_ground() {
    for hertz in [30.0, 60.0, 144.0] {
        for (early, air_jumps) in [(0.06, 0), (0.2, 1)] {
            let mut stage = jumper().at_rate(hertz);
            stage.place(v(0.0, 4.0, 0.0));
            stage.run(fall_speed(4.0) / GRAVITY / FALL_GRAVITY_SCALE - early);
            stage.hold(Button::Jump).run(0.15);
            assert_eq!((stage.jumps(), stage.starts("AirJump")), (1, air_jumps), "{hertz} Hz, {early} s early");
        }
    }
}

#[test]
fn a_press_that_waits_for_ground_which_goes_away_is_an_air_jump() {
    let mut stage = Stage::void(MovementKind::Grounded);
    let floor = stage.floor();
    stage.ability::<AirJump>(|_| {});
    stage.place(v(0.0, 4.0, 0.0));
    stage.until(|now| now.position.y < 0.9);
    stage.tap(Button::Jump).graph().remove_node(floor);
    assert_eq!(stage.jumps(), 0);
    assert_eq!(stage.run(0.2).starts("AirJump"), 1);
}
