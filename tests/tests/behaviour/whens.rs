//! `When`, aiming and the crosshair.

use crate::for_seeds;
use tests::*;

fn crosshair(stage: &mut Stage) -> Crosshair {
    let controller = stage.player.controller;
    stage.director().crosshair(controller).unwrap()
}

fn aiming(mut stage: Stage) -> Stage {
    stage.floor();
    let actor = stage.player.actor;
    kit::shoulder_aim(stage.graph(), actor);
    stage
}

/// A `When` that imposes a tripod this far to the side.
fn when_tripod(stage: &mut Stage, x: f32, set: impl FnOnce(&mut When)) -> NodeHandle {
    let tripod = stage.tripod(v(x, 3.0, -5.0), Vec3::z());
    stage.ability(|it: &mut When| {
        *it.camera = tripod;
        set(it);
    })
}

fn camera_x(stage: &mut Stage) -> f32 {
    stage.run(0.5).now().camera.raw.position.x.round()
}

#[test]
fn holding_aim_brings_the_camera_in_and_makes_the_actor_strafe_slowly() {
    let mut stage = aiming(Stage::void(MovementKind::Grounded));
    stage.run(0.2).intent.hold("aim");
    let now = stage.run(0.5).stick(1.0, 0.0).run(1.0).now();
    assert_near(stage.field_of_view(), 50.0, 0.01);
    assert_near(now.velocity.norm(), 2.5, 0.01);
    assert_near(degrees(now.velocity, now.body.frame.forward()), 90.0, 0.5);

    let now = stage.release().run(1.0).now();
    assert_near(stage.field_of_view(), 65.0, 0.01);
    assert_near(now.velocity.norm(), 5.0, 0.01);
    assert_eq!(stage.warnings(), [""; 0]);
}

#[test]
fn a_when_ranks_by_priority_and_under_zones_and_code() {
    let mut stage = Stage::walker();
    when_tripod(&mut stage, 10.0, |it| *it.priority = 1);
    let higher = when_tripod(&mut stage, 20.0, |it| *it.priority = 2);
    when_tripod(&mut stage, 30.0, |_| {});
    assert_eq!(camera_x(&mut stage), 0.0);
    stage.intent.hold("aim");
    assert_eq!(camera_x(&mut stage), 20.0);
    stage.graph()[higher].set_enabled(false);
    assert_eq!(camera_x(&mut stage), 10.0);

    let zones = stage.tripod(v(40.0, 3.0, -5.0), Vec3::z());
    let zone = stage.add(Vec3::zeros(), |it: &mut Zone| *it.camera = zones);
    assert_eq!(camera_x(&mut stage), 40.0);
    stage.graph().remove_node(zone);
    assert_eq!(camera_x(&mut stage), 10.0);
    assert_eq!(camera_x(stage.release()), 0.0);
}

#[test]
fn a_when_lasts_for_a_gait() {
    for (during, button) in
        [(During::Sprint, Button::Sprint), (During::Crouch, Button::Crouch), (During::InAir, Button::Jump)]
    {
        let mut stage = Stage::walker();
        when_tripod(&mut stage, 10.0, |it| *it.during = during);
        assert_eq!(camera_x(stage.stick(0.0, 1.0)), 0.0);
        assert_eq!(camera_x(stage.hold(button)), 10.0);
        assert_eq!(camera_x(stage.release().run(1.0)), 0.0);
    }
}

#[test]
fn a_movement_for_a_gait_does_not_flicker_and_aiming_does_not_spoil_a_jump_or_a_crouch() {
    for (during, button) in
        [(During::Sprint, Button::Sprint), (During::Crouch, Button::Crouch), (During::InAir, Button::Jump)]
    {
        let mut stage = Stage::walker();
        let movement = stage.add::<Grounded>(Vec3::zeros(), |_| {});
        stage.ability(|it: &mut When| {
            *it.during = during;
            *it.movement = movement;
        });
        stage.stick(0.0, 1.0).run(0.5).hold(button).run(2.0).release().run(1.0);
        assert_eq!(stage.count(|event| matches!(event, Event::MovementChanged { .. })), 2, "{button:?}");
    }

    let mut stage = aiming(Stage::void(MovementKind::Grounded));
    let usual = stage.run(0.3).jump_height();
    stage.run(0.5).hold(Button::Jump).run(0.1).intent.hold("aim");
    assert_near(most(stage.watch(1.0).iter().map(|now| now.position.y)), usual, 0.02);

    stage.release().run(0.5).hold(Button::Crouch).run(0.5).intent.hold("aim");
    assert!(stage.watch(0.5).iter().all(|now| now.status.gait == Gait::Crouch));
}

#[test]
fn the_point_under_the_crosshair_holds_as_aiming_begins_and_ends() {
    for_seeds(30, |random| {
        let mut stage = aiming(Stage::any_way(random));
        let distance = [10.0, 10.0, 5.0, 40.0][random.gen_range(0..4)];
        stage.block(v(0.0, 0.0, distance + 0.5), v(200.0, 200.0, 1.0));
        if random.gen() {
            // It squeezes the shoulder camera.
            stage.block(v(-1.0, 2.0, -2.0), v(1.0, 4.0, 5.0));
        }
        if random.gen_bool(0.3) {
            stage.block(v(0.0, 0.95, -0.8), v(8.0, 1.9, 0.4));
        }
        stage.run(0.2).flick(random.gen_range(-20.0..2.0), random.gen_range(-5.0..35.0));
        stage.once(|intent| intent.zoom_delta = 3.0).run(2.0);
        let point = crosshair(&mut stage).point;
        let range = (point - stage.now().body.centre).norm();
        for (is_aiming, seconds) in [(true, 0.1), (false, 0.1), (true, 1.0), (false, 1.0)] {
            stage.release();
            if is_aiming {
                stage.intent.hold("aim");
            }
            for _ in stage.ticks(seconds) {
                let camera = stage.step().now().camera.shown;
                let miss = (point - camera.position).cross(&camera.frame.forward()).norm();
                assert_under((miss / range.max(10.0)).to_degrees(), 0.5);
            }
        }
    });
}

#[test]
fn the_crosshair_is_the_middle_of_the_screen_and_ignores_the_actor_and_what_is_behind_it() {
    let mut stage = Stage::walker();
    *stage.camera::<GroundedFreeLook>().look_at_height = 1.2;
    let hedge = stage.block(v(0.0, 2.0, -2.0), v(4.0, 4.0, 0.2));
    stage.edit::<Fadeable>(hedge);
    stage.run(0.2).flick(0.0, 15.0).step();
    let nothing = crosshair(&mut stage);
    assert!(nothing.hit.is_none());
    assert_under((nothing.origin - v(0.0, 1.2, 0.0)).norm(), 0.01);
    assert_near(nothing.point.z, 1000.0, 0.1);

    let other = stage.other_walker(v(0.0, 0.0, 10.0));
    let found = crosshair(stage.run(0.2));
    assert_eq!(found.hit.unwrap().body, other);
    assert_near(found.point.z, 9.7, 0.01);
    assert_under(stage.on_screen(found.point, SCREEN).norm(), 1e-3);

    // Looking down, it is on the floor and not under it.
    let floor = crosshair(stage.flick(0.0, -75.0).step());
    assert_near(floor.point.y, 0.0, 1e-3);
    assert_over(floor.hit.unwrap().distance, 0.5);
}

#[test]
fn shake_and_noise_never_move_the_crosshair() {
    let mut stage = Stage::walker();
    stage.extend(stage.player.rig, |it: &mut Noise| *it.angle = 5.0);
    let still = crosshair(stage.run(2.0)).point;
    stage.director().shake(1.0);
    let mut furthest = 0.0f32;
    for _ in stage.ticks(1.0) {
        assert_under((crosshair(stage.step()).point - still).norm(), 1e-3);
        furthest = furthest.max(stage.on_screen(still, SCREEN).norm());
    }
    assert_over(furthest, 0.03);
}

#[test]
fn a_when_that_is_set_up_wrong_says_so() {
    let mut stage = Stage::walker();
    stage.add::<When>(Vec3::zeros(), |_| {});
    let problems = stage.checked().join("\n");
    for words in ["belongs to no actor", "imposes nothing", "unknown action `aim`"] {
        assert!(problems.contains(words), "{problems}");
    }
}

/// Presses aim and lets go, three times.
fn tap_aim(stage: &mut Stage) -> Frame {
    for _ in 0..3 {
        stage.intent.hold("aim");
        stage.run(0.5).release().run(0.5);
    }
    stage.now().camera.raw.frame
}

#[test]
fn aiming_again_and_again_leaves_the_view_as_it_was() {
    for (look_down, is_composed) in [(0.0, false), (0.0, true), (50.0, false), (60.0, false)] {
        let mut stage = aiming(Stage::void(MovementKind::Grounded));
        if is_composed {
            stage.extend(stage.player.camera, |it: &mut Composer| *it.screen_point = Vec2::new(-0.3, -0.3));
        }
        let before = stage.step().flick(0.0, -look_down).run(1.0).now().camera.raw.frame;
        assert_under(degrees_apart(tap_aim(&mut stage), before), 0.1);
    }
}

#[test]
fn a_stick_that_is_held_as_aiming_begins_goes_where_the_view_now_heads() {
    let mut stage = aiming(Stage::void(MovementKind::Grounded));
    stage.stick(0.0, 1.0).run(1.0).intent.hold("aim");
    let now = stage.run(1.0).now();
    assert_over(bearing(now.camera.raw.frame.forward()).abs(), 3.0);
    assert_near(bearing(now.velocity), bearing(now.camera.raw.frame.forward()), 0.1);
}

#[test]
fn the_shoulder_camera_goes_down_in_a_crouch() {
    let mut stage = aiming(Stage::void(MovementKind::Grounded));
    stage.intent.hold("aim");
    let standing = stage.run(1.0).now().camera.raw.pivot.y;
    let moments = stage.hold(Button::Crouch).watch(1.5);
    // The default `crouch_height` is 1.1 m.
    assert_near(standing - stage.now().camera.raw.pivot.y, 0.7, 0.01);
    assert_under(longest_step(&moments), 0.15);
}

#[test]
fn the_crosshair_of_a_camera_that_looks_short_of_the_actor_is_on_the_floor() {
    let mut stage = Stage::walker();
    *stage.rig().mode = stage.tripod(v(0.0, 5.0, -20.0), v(0.0, -1.0, 1.0));
    assert_under((crosshair(stage.run(0.2)).point - v(0.0, 0.0, -15.0)).norm(), 1e-3);
}

#[test]
fn a_when_whose_movement_would_end_its_gait_is_warned_of() {
    let mut stage = Stage::walker();
    let flight = stage.add::<Free>(Vec3::zeros(), |_| {});
    stage.ability(|it: &mut When| {
        *it.during = During::Fall;
        *it.movement = flight;
    });
    stage.step().assert_one_warning(&["flicker"]);
}
