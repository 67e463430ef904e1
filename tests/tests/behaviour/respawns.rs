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

#[test]
fn a_checkpoint_is_deadly_by_a_signal_only_if_a_listener_respawns() {
    for (signal, problem_count) in [("burnt", 1), ("reached", 0)] {
        let mut stage = Stage::walker();
        stage.add::<Checkpoint>(v(0.0, 0.0, 5.0), |_| {});
        stage.trigger(v(0.0, 0.0, 5.0), Vec3::repeat(2.0), [Effect::Signal(signal.into())]);
        for (name, effect) in [("burnt", Effect::Respawn), ("reached", Effect::Shake(0.5))] {
            stage.add(Vec3::zeros(), |listener: &mut Trigger| {
                *listener.when = Condition::Signal;
                *listener.signal = name.into();
                *listener.effects = vec![effect];
            });
        }
        assert_eq!(stage.checked().len(), problem_count, "{signal}");
    }
}

#[test]
fn side_on_it_comes_back_on_its_plane_with_the_same_view_and_away_from_the_edge() {
    for has_checkpoint in [false, true] {
        let mut stage = Stage::void(MovementKind::Planar);
        stage.ability::<Respawn>(|_| {});
        stage.block(v(0.0, -1.0, 0.0), v(1.0, 2.0, 10.0));
        if has_checkpoint {
            let checkpoint = stage.add::<Checkpoint>(v(1.0, 0.0, -2.0), |_| {});
            stage.graph()[checkpoint].set_rotation(turn(Vec3::y(), 90.0));
        }
        let view = stage.run(0.3).now().camera.raw.frame.forward();
        until_respawned(stage.stick(-1.0, 0.0));
        let now = stage.run(0.5).now();
        assert_under(degrees(now.camera.raw.frame.forward(), view), 0.1);
        assert!(now.status.grounded && now.position.x.abs() < 0.01 && now.position.z > -4.2, "{}", now.position);
    }
}

#[test]
fn firm_ground_is_never_where_the_actor_would_die_again() {
    /// Each kills an actor that runs past 10 m.
    const LAVA: [Vec3; 2] = [v(0.0, 0.0, 40.0), v(20.0, 1.0, 60.0)];
    let deaths: [fn(&mut Stage); 5] = [
        |stage| {
            let lava = stage.trigger(LAVA[0], LAVA[1], [Effect::Respawn]);
            *stage.edit::<Trigger>(lava).delay = 4.0;
        },
        |stage| {
            let cutscene = stage.add(Vec3::zeros(), |it: &mut Cutscene| {
                *it.start = Start::FromCode;
                *it.steps = vec![Step::Wait(0.5), Step::Do(Effect::Respawn)];
            });
            stage.trigger(LAVA[0], LAVA[1], [Effect::StartCutscene(cutscene)]);
        },
        |stage| {
            stage.trigger(LAVA[0], LAVA[1], [Effect::Signal("burnt".into())]);
            stage.add(Vec3::zeros(), |it: &mut Trigger| {
                *it.when = Condition::Signal;
                *it.signal = "burnt".into();
                *it.effects = vec![Effect::Respawn];
                *it.delay = 0.5;
            });
        },
        |stage| {
            let arena = stage.trigger(Vec3::zeros(), Vec3::repeat(20.0), [Effect::Respawn]);
            *stage.edit::<Trigger>(arena).when = Condition::LeavesZone;
        },
        |stage| {
            let press = stage.block(v(0.0, 14.0, 22.0), v(24.0, 1.0, 24.0));
            stage.send(press, &[v(0.0, 14.0, 22.0), v(0.0, 0.9, 22.0)], false, 3.0);
            *stage.edit::<RailFollower>(press).at_end = AtEnd::Stop;
            stage.add(Vec3::zeros(), |it: &mut Trigger| {
                *it.when = Condition::ActorEvent;
                *it.event = ActorEvent::Crushed;
                *it.effects = vec![Effect::Respawn];
            });
        },
    ];
    for (index, build) in deaths.into_iter().enumerate() {
        let mut stage = Stage::walker();
        build(&mut stage);
        // A zone that respawns only someone else is safe.
        let enemy = stage.other_walker(v(40.0, 0.0, 0.0));
        let fence = stage.trigger(Vec3::zeros(), Vec3::repeat(20.0), [Effect::Respawn]);
        *stage.edit::<Zone>(fence).only_actor = enemy;
        until_respawned(stage.step().stick(0.0, 1.0));
        let back = stage.run(5.0).now().position.z;
        assert!((5.0..10.0).contains(&back) && respawns(&stage) == 1, "{index}: {back}");
    }
}

#[test]
fn a_flier_comes_back_in_the_middle_of_the_checkpoint_and_one_over_a_pit_is_reported() {
    let mut stage = Stage::space(MovementKind::Free);
    stage.add::<Checkpoint>(-Vec3::y(), |_| {});
    let ship = stage.player.actor;
    stage.stick(0.0, 1.0).run(1.0).stick(0.0, 0.0).director().respawn(ship);
    assert_under((stage.run(0.2).now().position - Vec3::y() * 0.5).norm(), 0.01);

    let mut stage = Stage::void(MovementKind::Grounded);
    island(&mut stage);
    stage.add::<Checkpoint>(v(0.0, 0.0, 11.0), |_| {});
    until_respawned(stage.stick(0.0, 1.0));
    stage.run(10.0).assert_one_warning(&["Checkpoint", "no ground under it", "Move it"]);
}

#[test]
fn a_player_who_begins_high_up_lands_and_a_dash_does_not_restart_a_fall() {
    let mut stage = Stage::void(MovementKind::Grounded);
    island(&mut stage);
    stage.ability::<Dash>(|_| {});
    stage.place(v(0.0, 80.0, 0.0));
    assert!(stage.run(5.0).now().status.grounded && respawns(&stage) == 0);
    stage.stick(0.0, 1.0).until(|now| now.position.y < -30.0);
    assert_near(until_respawned(stage.tap(Button::Dash)).y, -50.0, 1.0);
}

#[test]
fn it_comes_back_riding_a_fast_deck_and_on_top_of_a_one_way_floor() {
    for height in [0.5, 0.0, -0.2] {
        let mut stage = Stage::void(MovementKind::Grounded);
        let deck = stage.block(v(0.0, -0.25, 0.0), v(4.0, 0.5, 4.0));
        stage.edit::<OneWay>(deck);
        stage.body(deck).set_body_type(RigidBodyType::KinematicVelocityBased);
        kit::scripted::<Checkpoint>(stage.graph(), deck, "Checkpoint", |_| {});
        let (checkpoint, _) = stage.simulation.graph().find_by_name_from_root("Checkpoint").unwrap();
        stage.graph()[checkpoint].set_position(Vec3::y() * (0.25 + height));
        stage.run(0.3).body(deck).set_lin_vel(Vec3::x() * 18.0);
        let actor = stage.player.actor;
        stage.run(0.5).director().respawn(actor);
        let deck_position = stage.run(1.0).pose_of(deck).position;
        assert_under((stage.step().now().position - deck_position - Vec3::y() * 0.25).norm(), 0.05);
    }
}

#[test]
fn a_bridge_in_a_crosswind_is_not_firm() {
    let mut stage = Stage::void(MovementKind::Grounded);
    island(&mut stage);
    stage.block(v(0.0, -1.0, 20.0), v(4.0, 2.0, 20.0));
    stage.add(v(0.0, 0.0, 20.0), |it: &mut Wind| {
        *it.velocity = Vec3::x() * 3.0;
        *it.size = v(20.0, 4.0, 20.0);
    });
    until_respawned(stage.stick(0.0, 1.0));
    assert!(stage.run(6.0).now().position.z < 10.0 && respawns(&stage) == 1);
}
