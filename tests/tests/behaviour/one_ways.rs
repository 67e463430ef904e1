use tests::{defaults::*, *};

fn deck(stage: &mut Setting, top: f32, thickness: f32) -> NodeHandle {
    let deck = stage.wall(v(0.0, top - thickness / 2.0, 0.0), v(6.0, thickness, 6.0));
    stage.edit::<OneWay>(deck);
    stage.path(0.1);
    deck
}

#[test]
fn a_jump_goes_up_through_it_and_lands_on_top_and_crouch_and_jump_drops_back() {
    for thickness in [0.02, 0.6] {
        Setting::each(|mut stage| {
            deck(&mut stage, 1.1, thickness);
            stage.hold(Button::Jump);
            assert_about(stage.apex(1.5), JUMP_HEIGHT);
            assert_near(stage.feet().y, 1.1, 0.01);
            stage.release().hold(Button::Crouch);
            assert_near(stage.after(0.3).y, 1.1, 0.01);
            stage.tap(Button::Jump).release();
            assert_near(stage.after(1.0).y, 0.0, 0.01);
            assert_eq!(stage.jumps(), 1);
        });
    }
}

#[test]
fn feet_that_fall_short_of_it_fall_back_and_a_walker_passes_through_its_side() {
    Setting::each(|mut stage| {
        deck(&mut stage, 1.5, 0.5);
        stage.hold(Button::Jump);
        assert_about(stage.apex(1.5), JUMP_HEIGHT);
        assert_near(stage.feet().y, 0.0, 0.01);
        stage.stick(0.0, 1.0);
        assert_over(stage.after(1.0).z, 4.0);
        stage.stick(0.0, -1.0);
        assert_under(stage.after(2.0).z, -4.0);
    });
}

#[test]
fn a_drop_stops_at_the_next_one_and_one_that_is_not_droppable_holds() {
    Setting::each(|mut stage| {
        let lower = deck(&mut stage, 0.6, 0.1);
        *stage.edit::<OneWay>(lower).droppable = false;
        deck(&mut stage, 1.2, 0.1);
        stage.hold(Button::Jump);
        assert_near(stage.after(1.0).y, 1.2, 0.01);
        stage.release().hold(Button::Crouch).tap(Button::Jump);
        assert_near(stage.after(1.0).y, 0.6, 0.01);
        stage.tap(Button::Jump);
        assert_over(stage.apex(1.0), 0.8);
    });
}

#[test]
fn it_catches_the_fastest_fall_holds_props_and_is_solid_again_without_its_script() {
    Stage::every_way(|mut stage| {
        let deck = stage.block(v(0.0, -0.01, 0.0), v(10.0, 0.02, 10.0));
        stage.edit::<OneWay>(deck);
        let prop = stage.prop(v(3.0, 0.6, 0.0), Vec3::repeat(1.0), 20.0);
        stage.place(v(0.0, 120.0, 0.0));
        assert_near(stage.run(5.0).now().position.y, 0.0, 0.02);
        assert_near(stage.pose_of(prop).position.y, 0.5, 0.02);

        stage.graph()[deck].remove_all_scripts();
        stage.run(0.1).hold(Button::Crouch).tap(Button::Jump).run(1.0);
        assert_near(stage.now().position.y, 0.0, 0.02);
        assert_eq!(stage.collider(deck).solver_groups(), Default::default());
    });
}

#[test]
fn the_underside_of_a_mesh_is_no_floor() {
    let mut stage = Stage::walker();
    let square = |y: f32| {
        let [a, b, c, d] = [(-3.0, -3.0), (3.0, -3.0), (3.0, 3.0), (-3.0, 3.0)].map(|(x, z)| v(x, y, z));
        [[a, b, c], [a, c, d]]
    };
    let root = stage.root;
    let mesh = mesh_collider(stage.graph(), root, &[square(1.0), square(1.6)].concat());
    let slab = kit::body(
        stage.graph(),
        root,
        "Slab",
        Vec3::zeros(),
        RigidBodyType::Static,
        ColliderShape::trimesh(vec![mesh]),
    );
    stage.edit::<OneWay>(slab);
    assert_near(stage.run(0.2).hold(Button::Jump).run(2.0).now().position.y, 0.0, 0.01);
    *stage.movement::<Grounded>().jump_height = 2.0;
    assert_near(stage.release().step().hold(Button::Jump).run(2.0).now().position.y, 1.6, 0.01);
}

#[test]
fn it_never_pushes_the_camera() {
    let mut stage = Stage::walker();
    let screen = stage.block(v(0.0, 2.0, -2.0), v(10.0, 4.0, 0.5));
    stage.edit::<OneWay>(screen);
    let camera = stage.run(0.5).now().camera;
    assert_eq!(camera.shown.position, camera.raw.position);
}

#[test]
fn a_ramp_holds_a_runner_who_jumps_up_it() {
    for (degrees, held_for) in [(30.0f32, 0.05), (40.0, 0.05), (40.0, 1.0)] {
        Stage::every_way(|mut stage| {
            let ramp = stage.slope(Vec3::zeros(), degrees);
            stage.edit::<OneWay>(ramp);
            stage.run(0.2).stick(0.0, 1.0).hold(Button::Sprint).run(0.5).hold(Button::Jump).run(held_for);
            let end = stage.release().stick(0.0, 0.0).run(1.0).now().position;
            assert_near(end.y, end.z * degrees.to_radians().tan(), 0.02);
        });
    }
}

#[test]
fn from_just_under_it_an_air_jump_gets_on_top_and_a_dash_does_not() {
    for (button, height) in [(Button::Jump, 1.45), (Button::Dash, 0.0)] {
        Setting::each(|mut stage| {
            stage.ability::<AirJump>(|_| {});
            stage.ability(|it: &mut Dash| *it.distance = 2.0);
            deck(&mut stage, 1.45, 0.1);
            stage.hold(Button::Jump).run(0.42).release().step().hold(button);
            assert_near(stage.after(1.5).y, height, 0.01);
        });
    }
}

#[test]
fn a_ramp_is_dropped_through_on_the_way_up_and_on_the_way_down() {
    for stick in [1.0, 0.0, -1.0] {
        Stage::every_way(|mut stage| {
            let ramp = stage.slope(Vec3::zeros(), 35.0);
            stage.edit::<OneWay>(ramp);
            let end = stage.run(0.2).stick(0.0, stick).hold(Button::Crouch).run(0.5).tap(Button::Jump).run(1.0).now();
            assert_under(end.position.y - end.position.z * 35.0f32.to_radians().tan(), -3.0);
        });
    }
}
