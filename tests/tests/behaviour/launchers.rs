use tests::*;

#[test]
fn it_lands_an_actor_on_its_target_whatever_the_player_does() {
    for target in [v(3.0, 0.0, 20.0), v(-9.0, 6.0, 5.0), v(0.0, 0.0, -12.0)] {
        Setting::each(|mut stage| {
            stage.wall(target - Vec3::y() * 0.25, v(2.0, 0.5, 2.0));
            let marker = stage.piece::<LockTarget>(target, |_| {});
            stage.piece(v(0.5, 0.0, 3.0), |it: &mut Launcher| *it.target = marker);
            stage.ability::<AirJump>(|_| {});
            stage.ability::<Dash>(|_| {});
            stage.stick(0.0, 1.0).hold(Button::Sprint);
            stage.till(|stage| stage.now().shows("launch"));
            stage.stick(1.0, 0.0).hold(Button::Jump).hold(Button::Dash);
            assert_about(stage.apex(1.1), target.y + 3.0);

            stage.release().stick(0.0, 0.0);
            assert_under((stage.till(|stage| stage.now().status.grounded) - target).norm(), 0.15);
            assert_under((stage.after(1.0) - target).norm(), 0.15);
            assert_eq!(stage.starts("Launcher"), 1);
        });
    }
}

#[test]
fn it_lands_on_a_ferry_that_turns_back_meanwhile() {
    let mut stage = Stage::walker();
    let ferry = stage.block(v(0.0, 1.0, 15.0), v(3.0, 0.5, 3.0));
    stage.send(ferry, &[v(0.0, 1.0, 15.0), v(2.0, 1.0, 15.0)], false, 4.0);
    let marker = kit::empty(stage.graph(), ferry, "Target", Vec3::y() * 0.25);
    stage.add(Vec3::zeros(), |it: &mut Launcher| *it.target = marker);
    stage.run(3.0);
    let ferry = stage.pose_of(ferry).position;
    assert_under((stage.step().now().position - ferry - Vec3::y() * 0.25).norm(), 0.15);
}

#[test]
fn a_wall_in_the_way_ends_the_flight_and_one_launcher_leads_on_to_the_next() {
    let mut stage = Stage::walker();
    let beyond_wall = stage.marker(v(20.0, 0.0, 10.0));
    let second = stage.add(v(0.0, 0.0, 10.0), |it: &mut Launcher| *it.target = beyond_wall);
    stage.add(Vec3::zeros(), |it: &mut Launcher| *it.target = second);
    stage.block(v(8.0, 5.0, 10.0), v(0.1, 10.0, 10.0));
    let end = stage.run(4.0).now();
    assert!(end.status.grounded && end.pose.is_none());
    assert_under((end.position - v(7.65, 0.0, 10.0)).norm(), 0.3);
}

#[test]
fn it_throws_a_flier_and_an_actor_with_no_controller() {
    for movement in [MovementKind::Free, MovementKind::Grounded] {
        let mut stage = Stage::walker();
        let (actor, _) = stage.actor(v(10.0, 1.0, 0.0), movement);
        let target = v(10.0, if movement == MovementKind::Free { 5.0 } else { 0.0 }, 15.0);
        let marker = stage.marker(target);
        let launcher = stage.add(v(10.0, 0.0, 0.0), |it: &mut Launcher| *it.target = marker);
        stage.edit::<Launcher>(launcher).size.y = 2.0;
        assert_under((stage.run(3.0).body_of(actor).position - target).norm(), 0.15);
    }
}

#[test]
fn its_gizmo_is_the_arc_that_an_actor_flies() {
    let mut stage = Stage::walker();
    let target = stage.marker(v(4.0, 2.0, 12.0));
    let launcher = stage.add(Vec3::zeros(), |it: &mut Launcher| *it.target = target);
    let mut drawing = internal::Drawing::default();
    internal::inspect(&stage.simulation).sketch(stage.simulation.graph(), launcher, &mut drawing);
    for now in stage.watch(1.4) {
        let distance_to = |line: &internal::Line| {
            let along = line.to - line.from;
            let share = ((now.position - line.from).dot(&along) / along.norm_squared()).clamp(0.0, 1.0);
            (line.from + along * share - now.position).norm()
        };
        assert_under(least(drawing.lines.iter().filter(|line| line.ink == Ink::Good).map(distance_to)), 0.02);
    }
}

#[test]
fn a_missing_target_gets_one_message() {
    let mut stage = Stage::walker();
    stage.add::<Launcher>(Vec3::zeros(), |_| {});
    assert_eq!(stage.checked().len(), 1);
    assert!(stage.run(1.0).now().status.grounded);
    stage.assert_one_warning(&["Launcher", "has no `target`", "Set it"]);
}

#[test]
fn it_lands_far_round_a_planet_and_says_how_far_is_too_far() {
    for (radius, degrees, is_too_far) in
        [(10.0, 90.0, false), (10.0, 135.0, false), (30.0, 80.0, false), (10.0, 170.0, true)]
    {
        let mut stage = Stage::on_planet(radius);
        let target = turn(Vec3::x(), degrees) * Vec3::y() * radius;
        let marker = stage.marker(target);
        stage.add(Vec3::y() * radius, |it: &mut Launcher| *it.target = marker);
        assert_eq!(stage.checked().iter().any(|problem| problem.contains("too far round a planet")), is_too_far);
        assert!(is_too_far || (stage.run(6.0).now().position - target).norm() < 0.15, "{degrees}°");
    }
}

#[test]
fn a_low_ceiling_makes_no_trap_of_it() {
    let mut stage = Stage::walker();
    let target = stage.marker(v(0.0, 4.0, 1.5));
    stage.add(Vec3::zeros(), |it: &mut Launcher| *it.target = target);
    stage.block(v(0.0, 2.5, 0.0), v(8.0, 1.0, 8.0));
    assert_under(stage.run(1.0).stick(0.0, -1.0).run(1.0).now().position.z, -3.0);
    assert_eq!(stage.starts("Launcher"), 1);
}

#[test]
fn a_target_that_is_teleported_is_reached_by_a_new_arc() {
    let mut stage = Stage::walker();
    let target = stage.marker(v(0.0, 0.0, 10.0));
    stage.add(Vec3::zeros(), |it: &mut Launcher| *it.target = target);
    stage.run(1.0).graph()[target].set_position(v(20.0, 0.0, 10.0));
    assert_under(most(stage.watch(3.0).iter().map(|now| now.velocity.norm())), 25.0);
    assert_under((stage.now().position - v(20.0, 0.0, 10.0)).norm(), 0.15);
}

#[test]
fn a_target_inside_a_one_way_floor_is_landed_on_top() {
    Stage::every_way(|mut stage| {
        let deck = stage.block(v(0.0, 4.0, 10.0), v(4.0, 0.5, 4.0));
        stage.edit::<OneWay>(deck);
        stage.add(-Vec3::y() * 0.2, |it: &mut Launcher| *it.target = deck);
        assert_under((stage.run(3.0).now().position - v(0.0, 4.25, 10.0)).norm(), 0.15);
    });
}
