use tests::*;

fn respawns(stage: &Stage) -> usize {
    stage.count(|event| matches!(event, Event::Respawned { .. }))
}

/// Runs until the next respawn, lets go of the stick, and returns where the actor was in the tick before.
fn until_respawned(stage: &mut Stage) -> Vec3 {
    let before = respawns(stage);
    let mut last = Vec3::zeros();
    let is_back = stage.ticks(20.0).any(|_| {
        last = stage.now().position;
        respawns(stage.step()) > before
    });
    assert!(is_back);
    stage.stick(0.0, 0.0);
    last
}

/// Its edge is 10 m ahead.
fn island(stage: &mut Stage) -> NodeHandle {
    stage.ability::<Respawn>(|_| {});
    let island = stage.block(v(0.0, -1.0, 0.0), v(20.0, 2.0, 20.0));
    stage.step();
    island
}

#[test]
fn after_a_fall_of_50_metres_it_is_back_on_firm_ground_with_the_camera_settled() {
    Stage::every_way(|mut stage| {
        island(&mut stage);
        let arm = |now: Moment| now.camera.shown.position - now.body.position;
        let arm_at_rest = arm(stage.run(0.5).now());
        // It falls at 43 m/s by then.
        assert_near(until_respawned(stage.stick(0.0, 1.0)).y, -50.0 - 22.0 * stage.dt, 22.0 * stage.dt);
        assert_under((arm(stage.now()) - arm_at_rest).norm(), 0.05);
        let back = stage.run(1.0).now();
        assert!(back.status.grounded && (8.0..9.3).contains(&back.position.z), "{}", back.position);
    });
}

#[test]
fn it_goes_to_the_last_checkpoint_and_faces_as_that_does() {
    let mut stage = Stage::void(MovementKind::Grounded);
    island(&mut stage);
    let [_, last] = [2.5, 7.0].map(|z| stage.add::<Checkpoint>(v(1.0, 0.0, z), |_| {}));
    stage.graph()[last].set_rotation(turn(Vec3::y(), 90.0));
    until_respawned(stage.stick(0.0, 1.0));
    let back = stage.now();
    assert_under((back.position - v(1.0, 0.0, 7.0)).norm(), 0.01);
    assert_under(degrees(back.body.frame.forward(), Vec3::x()), 0.5);
    assert_eq!(stage.count(|event| matches!(event, Event::CheckpointReached { .. })), 2);
    assert_eq!(
        stage.count(|event| matches!(event, Event::Respawned { checkpoint, .. } if *checkpoint == Some(last))),
        1
    );
}

#[test]
fn ground_that_moves_is_loose_has_gone_or_is_deadly_is_not_firm() {
    let spoilers: [fn(&mut Stage, NodeHandle); 4] = [
        |stage, pier| stage.send(pier, &[v(0.0, -1.0, 20.0), v(0.5, -1.0, 20.0)], false, 0.2),
        |stage, pier| *stage.edit::<Surface>(pier).conveyor = Vec3::z(),
        |stage, pier| _ = stage.trigger(v(0.0, 0.0, 29.0), Vec3::repeat(2.0), [Effect::Disable(pier)]),
        |stage, _| {
            let lava = stage.trigger(v(0.0, 0.0, 20.0), v(20.0, 0.2, 20.0), [Effect::Respawn]);
            *stage.edit::<Trigger>(lava).delay = 1.0;
        },
    ];
    for (index, spoil) in spoilers.into_iter().enumerate() {
        let mut stage = Stage::void(MovementKind::Grounded);
        island(&mut stage);
        let pier = stage.block(v(0.0, -1.0, 20.0), v(20.0, 2.0, 20.0));
        spoil(&mut stage, pier);
        until_respawned(stage.stick(0.0, 1.0));
        let back = stage.run(3.0).now();
        assert!(back.status.grounded && (7.0..10.1).contains(&back.position.z), "{index}: {}", back.position);
        assert_eq!(respawns(&stage), 1);
    }
}

#[test]
fn with_only_moving_ground_it_comes_back_to_that() {
    Setting::each(|mut stage| {
        stage.ability(|it: &mut Respawn| *it.fall_distance = 10.0);
        stage.stick(0.0, 1.0).hold(Button::Sprint);
        stage.till(|stage| respawns(stage) == 1);
        stage.stick(0.0, 0.0);
        assert_near(stage.after(1.0).y, 0.0, 0.02);
    });
}

#[test]
fn the_way_down_by_a_lift_a_launcher_or_flight_is_no_fall() {
    let mut stage = Stage::void(MovementKind::Grounded);
    stage.ability::<Respawn>(|_| {});
    STEADY_DECKS[1](&mut stage, v(0.0, -6.0, 0.0));
    assert_under(stage.run(12.0).now().position.y, -60.0);

    let mut stage = Stage::void(MovementKind::Free);
    stage.ability::<Respawn>(|_| {});
    stage.intent.lift = -1.0;
    assert_under(stage.run(5.0).now().position.y, -60.0);

    let mut stage = Stage::void(MovementKind::Grounded);
    island(&mut stage);
    stage.block(v(0.0, -81.0, 100.0), v(20.0, 2.0, 20.0));
    let target = stage.marker(v(0.0, -80.0, 100.0));
    stage.add(Vec3::zeros(), |it: &mut Launcher| *it.target = target);
    assert_near(stage.run(6.0).now().position.y, -80.0, 0.02);
}

#[test]
fn code_can_respawn_any_actor_which_with_no_ground_goes_to_where_it_began() {
    let mut stage = Stage::space(MovementKind::Free);
    stage.place(v(1.0, 2.0, 3.0));
    let actor = stage.player.actor;
    stage.stick(0.0, 1.0).run(1.0).stick(0.0, 0.0).director().respawn(actor);
    assert_under((stage.run(0.5).now().position - v(1.0, 2.0, 3.0)).norm(), 0.01);
    assert_eq!(respawns(&stage), 1);
}

#[test]
fn a_checkpoint_in_a_zone_that_respawns_gets_one_message_and_no_loop() {
    let mut stage = Stage::walker();
    stage.add(v(0.0, 0.0, 5.0), |it: &mut Checkpoint| *it.size = v(4.0, 3.0, 8.0));
    stage.trigger(v(0.0, 0.0, 5.0), Vec3::repeat(2.0), [Effect::Respawn]);
    let problems = stage.checked();
    assert!(problems.len() == 1 && problems[0].contains("Checkpoint\" is a checkpoint inside a zone"), "{problems:?}");
    until_respawned(stage.step().stick(0.0, 1.0));
    assert_eq!(respawns(stage.run(2.0)), 1);
    stage.assert_one_warning(&["is a checkpoint inside a zone that respawns", "Move it"]);
}
