//! What a game's code asks of actors and controllers.

use strum::IntoEnumIterator;
use tests::{defaults::*, *};

#[test]
fn a_launch_flies_its_parabola_whatever_the_actor_was_doing() {
    let velocity = v(3.0, 9.0, 0.0);
    let height = velocity.y.powi(2) / (2.0 * GRAVITY * GRAVITY_SCALE);
    let flight_time = velocity.y / (GRAVITY * GRAVITY_SCALE) + (2.0 * height / (GRAVITY * FALL_GRAVITY_SCALE)).sqrt();
    Stage::every_way(|mut stage| {
        stage.floor();
        let actor = stage.player.actor;
        let in_world = stage.tilt * velocity;
        // From a run, and then from the very tick of the landing.
        stage.stick(0.0, 1.0).run(1.0).stick(0.0, 0.0);
        for _ in 0..2 {
            stage.director().launch(actor, in_world);
            let from = stage.step().now().position;
            let mut highest = 0.0_f32;
            while !stage.step().now().status.grounded {
                highest = highest.max(stage.now().position.y);
            }
            assert_near(highest, height, 0.03);
            assert_near(stage.now().position.x - from.x, velocity.x * flight_time, 0.15);
        }
    });
}

#[test]
fn a_launch_is_not_cut_short_by_letting_go_of_jump() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    stage.run(0.2).hold(Button::Jump).run(0.1).director().launch(actor, v(0.0, 8.0, 0.0));
    let flight = stage.release().watch(1.0);
    let height = most(flight.iter().map(|now| now.position.y)) - flight[0].position.y;
    assert_near(height, 64.0 / (2.0 * GRAVITY * GRAVITY_SCALE), 0.02);
}

#[test]
fn facing_turns_a_walker_upright_and_leaves_its_velocity_and_its_camera() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    stage.run(0.2).director().face(actor, v(-1.0, 5.0, 0.0));
    let faced = stage.run(1.0).now();
    assert_under(degrees_apart(faced.body.frame, Frame::facing(-Vec3::x(), Vec3::y())), 0.1);
    assert_under(faced.position.norm() + bearing(faced.camera.raw.frame.forward()).abs(), 0.01);

    stage.stick(0.0, 1.0);
    for _ in 0..60 {
        stage.director().face(actor, -Vec3::z());
        stage.step();
    }
    assert_near(stage.now().velocity.z, TOP_SPEED, 0.01);
    assert_under(degrees(stage.step().now().body.frame.forward(), -Vec3::z()), 0.2);
}

#[test]
fn a_speed_scale_multiplies_the_speed_of_every_mode_that_travels() {
    for movement in MovementKind::iter().filter(|&movement| movement != MovementKind::Turret) {
        let speed_at = |scale: f32| {
            let mut stage = Stage::ready(movement);
            let actor = stage.player.actor;
            stage.run(3.0).director().set_speed_scale(actor, scale);
            stage.stick(1.0, 0.0).run(3.0).now().velocity.norm()
        };
        let usual = speed_at(1.0);
        assert_over(usual, 1.0);
        for scale in [0.0, 0.5, 1.5] {
            println!("{movement:?} at {scale}");
            assert_near(speed_at(scale), usual * scale, usual * 0.03);
        }
    }
}

#[test]
fn a_blocked_actor_neither_moves_nor_jumps_and_its_intent_can_still_be_read() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    stage.director().block(actor, Control::Moving);
    stage.stick(0.0, 1.0).run(0.5);
    assert_eq!(stage.director().intent(actor).unwrap().movement, Vec2::y());
    assert_near(stage.jump_height(), JUMP_HEIGHT, 0.02);
    assert_under(stage.now().position.xz().norm(), 1e-3);

    stage.director().unblock(actor, Control::Moving);
    stage.director().block(actor, Control::Jumping);
    stage.run(0.5).tap(Button::Jump);
    assert!(stage.director().intent(actor).unwrap().pressed(Button::Jump));
    stage.director().unblock(actor, Control::Jumping);
    assert_near(stage.run(0.5).now().velocity.z, TOP_SPEED, 0.01);
    assert_eq!(stage.jumps(), 1);
}

#[test]
fn a_suspended_actor_is_a_plain_body_with_a_camera_until_it_is_resumed() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    stage.place(v(0.0, 30.0, 0.0));
    stage.director().suspend(actor);
    let falling = stage.stick(0.0, 1.0).run(1.0).step().now();
    assert_near(falling.velocity.y, -GRAVITY, 0.01);
    assert_eq!(falling.velocity.z, 0.0);
    assert_near(falling.camera.shown.look_at.y, falling.position.y + 1.9, 1.01);

    stage.director().resume(actor);
    assert_near(stage.run(3.0).now().velocity.z, TOP_SPEED, 0.01);
    assert_near(stage.jump_height(), JUMP_HEIGHT, 0.02);
}

#[test]
fn a_view_that_is_set_is_read_back_and_steers() {
    let goal = Frame::facing(v(-1.0, -0.4, -0.6), Vec3::y());
    let cameras = [CameraKind::GroundedFreeLook, CameraKind::HardOffset, CameraKind::FreeOrbit, CameraKind::Stationary];
    for camera in cameras.map(Some).into_iter().chain([None]) {
        println!("{camera:?}");
        let mut stage = Stage::walker();
        let kit::Player { controller, actor, rig, .. } = stage.player;
        match camera {
            Some(camera) => stage.use_camera(camera),
            None => stage.graph().remove_node(rig),
        }
        stage.run(0.2).director().set_view(controller, goal);
        let view = stage.step().director().view(controller).unwrap();
        assert_under(degrees_apart(view.frame, goal), 0.1);
        let velocity = stage.stick(0.0, 1.0).run(1.0).body_of(actor).velocity;
        assert_under(degrees(velocity, v(-1.0, 0.0, -0.6)), 0.2);
    }
}

#[test]
fn a_view_is_set_along_with_a_teleport_and_keeps_to_its_modes_limits() {
    let mut stage = Stage::walker();
    let kit::Player { controller, actor, .. } = stage.player;
    stage.run(0.2).director().teleport(actor, Pose::new(v(20.0, 0.0, 0.0), Frame::default()));
    stage.director().set_view(controller, Frame::facing(v(1.0, 9.0, 0.0), Vec3::y()));
    let forward = stage.step().now().camera.raw.frame.forward();
    assert_near(bearing(forward), -90.0, 0.1);
    assert_near(90.0 - degrees(forward, Vec3::y()), *GroundedFreeLook::default().max_pitch, 0.1);
}

#[test]
fn one_source_never_undoes_anothers_override() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    let [potion, scope, dream] = [(); 3].map(|()| stage.marker(Vec3::zeros()));
    let flight = stage.add::<Free>(Vec3::zeros(), |_| {});
    let tripod = stage.tripod(v(0.0, 3.0, -5.0), Vec3::z());
    let orbit = stage.add::<FreeOrbit>(Vec3::zeros(), |_| {});
    let modes = |stage: &mut Stage| (stage.run(0.1).now().mode, stage.now().camera.mode);

    stage.director().impose(actor, potion, Switch::default().movement(flight));
    stage.director().impose(actor, scope, Switch::default().camera(tripod));
    assert_eq!(modes(&mut stage), ("Free", "Stationary"));
    stage.switch(Switch::default());
    assert_eq!(modes(&mut stage), ("Free", "Stationary"));
    stage.director().impose(actor, dream, Switch::default().camera(orbit));
    assert_eq!(modes(&mut stage), ("Free", "FreeOrbit"));
    stage.graph().remove_node(dream);
    assert_eq!(modes(&mut stage), ("Free", "Stationary"));
    stage.director().impose(actor, potion, Switch::default());
    assert_eq!(modes(&mut stage), ("Grounded", "Stationary"));
    stage.graph()[scope].set_enabled(false);
    assert_eq!(modes(&mut stage), ("Grounded", "GroundedFreeLook"));
}

#[test]
fn code_steers_a_controller_with_no_brain_for_as_long_as_it_goes_on_calling() {
    let mut stage = Stage::walker();
    let puppet = stage.other_walker(v(5.0, 0.0, 0.0));
    let controller = kit::scripted::<Controller>(stage.graph(), puppet, "Strings", |_| {});
    let mut intent = Intent::default();
    intent.movement = Vec2::y();
    intent.frame = Some(Frame::facing(Vec3::x(), Vec3::y()));
    intent.hold(Button::Sprint);
    for _ in 0..60 {
        stage.director().steer(controller, intent.clone());
        stage.step();
    }
    assert_near(stage.body_of(puppet).velocity.x, SPRINT_SPEED, 0.01);
    assert_under(stage.run(0.5).body_of(puppet).velocity.norm(), 0.01);
}

#[test]
fn footing_names_the_ground_and_its_velocity() {
    let mut stage = Stage::void(MovementKind::Grounded);
    let actor = stage.player.actor;
    let mut deck = Platform::deck(&mut stage, Mover::Velocity, |time| v(2.0 * time, 0.0, 0.0));
    deck.carry(&mut stage, 1.0);
    let footing = stage.director().footing(actor).unwrap();
    assert_eq!(footing.body, deck.node);
    assert_under((footing.velocity - v(2.0, 0.0, 0.0)).norm() + (footing.normal - Vec3::y()).norm(), 0.01);
    assert_under((footing.point - stage.now().position).norm(), 0.05);
    assert_eq!(stage.tap(Button::Jump).director().footing(actor), None);
}

#[test]
fn an_impossible_call_is_refused_with_one_warning_and_harms_nothing() {
    let calls: [fn(&mut Director, kit::Player); 7] = [
        |director, player| director.launch(player.actor, Vec3::repeat(f32::NAN)),
        |director, player| director.face(player.actor, Vec3::zeros()),
        |director, player| director.set_speed_scale(player.actor, -1.0),
        |director, player| director.set_view(player.controller, Frame(turn(Vec3::zeros(), f32::NAN))),
        |director, player| director.seat(player.actor, player.movement),
        |director, player| director.seat(player.actor, NodeHandle::NONE),
        |director, player| director.suspend(player.rig),
    ];
    for call in calls {
        let mut stage = Stage::walker();
        for _ in 0..3 {
            call(stage.simulation.director_mut(), stage.player);
            stage.step();
        }
        stage.assert_one_warning(&["Pass"]);
        assert_near(stage.stick(0.0, 1.0).run(1.0).now().velocity.z, TOP_SPEED, 0.01);
    }
}

#[test]
fn a_brain_waits_for_an_actor_that_the_game_holds_still() {
    let holds: [fn(&mut Director, NodeHandle, NodeHandle); 4] = [
        |director, actor, _| director.block(actor, Control::Moving),
        |director, actor, _| director.set_speed_scale(actor, 0.0),
        |director, actor, _| director.suspend(actor),
        |director, actor, bench| director.seat(actor, bench),
    ];
    for hold in holds {
        let mut stage = Stage::walker();
        let actor = stage.other_walker(v(5.0, 0.0, 0.0));
        stage.body(actor).lock_rotations(true);
        let [bench, spot] = [5.0, 20.0].map(|z| stage.marker(v(5.0, 0.0, z)));
        stage.brain(actor, |it: &mut MoveTo| *it.target = spot);
        hold(stage.run(1.0).director(), actor, bench);
        let director = stage.run(8.0).director();
        director.unblock(actor, Control::Moving);
        director.set_speed_scale(actor, 1.0);
        director.resume(actor);
        director.unseat(actor);
        stage.run(6.0);
        let reports = stage.events.iter().filter(|it| matches!(it, Event::Arrived { .. } | Event::Unreachable { .. }));
        assert_eq!(reports.collect::<Vec<_>>(), [&Event::Arrived { actor, spot }]);
    }
}

#[test]
fn a_slowed_walker_is_thrown_no_further_than_any_other() {
    let [usual, slowed, stopped] = [1.0, 0.1, 0.0].map(|scale| {
        let mut stage = Stage::walker();
        let actor = stage.player.actor;
        stage.run(0.2).director().set_speed_scale(actor, scale);
        stage.run(0.2).director().teleport(actor, Pose::default());
        stage.run(0.2).director().launch(actor, Vec3::z() * TOP_SPEED);
        stage.run(4.0).now().position.z
    });
    assert_under(slowed.max(stopped), usual * 1.1);
}

#[test]
fn an_actor_that_is_launched_as_it_is_spawned_reaches_the_height_that_it_should() {
    let mut stage = Stage::walker();
    let actor = stage.run(0.2).other_walker(v(5.0, 0.0, 0.0));
    stage.director().launch(actor, Vec3::y() * 12.0);
    let spawned = most(stage.ticks(2.0).map(|_| stage.step().pose_of(actor).position.y));
    stage.director().launch(actor, Vec3::y() * 12.0);
    assert_near(spawned, most(stage.ticks(2.0).map(|_| stage.step().pose_of(actor).position.y)), 0.05);
}

#[test]
fn a_ship_under_gravity_can_be_faced_upward_along_with_a_teleport() {
    let mut stage = Stage::flat(MovementKind::Free);
    let ship = stage.player.actor;
    stage.run(0.2).director().teleport(ship, Pose::new(v(0.0, 9.0, 0.0), Frame::default()));
    stage.director().face(ship, v(1.0, 1.0, 0.0));
    assert_under(degrees(stage.step().now().body.frame.forward(), v(1.0, 1.0, 0.0)), 0.1);
}
