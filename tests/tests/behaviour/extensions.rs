//! What a camera extension can do, and each of Tether's own.

#[allow(dead_code, reason = "its `main` is for those who run it")]
#[path = "../../../game/examples/lean.rs"]
mod lean;

use crate::for_seeds;
use tests::*;

fn tremble(now: &Moment) -> f32 {
    degrees_apart(now.camera.raw.frame, now.camera.shown.frame)
}

/// A walker whose stick is in the world's frame, seen from a tripod that does not track.
fn watched(mut stage: Stage) -> Stage {
    stage.floor();
    stage.player.camera = stage.tripod(v(0.0, 4.0, -10.0), v(0.0, -0.3, 1.0));
    *stage.rig().mode = stage.player.camera;
    stage.intent.frame = Some(Frame(stage.tilt));
    stage
}

fn actor_on_screen(stage: &mut Stage, screen: Vec2) -> Vec2 {
    let centre = stage.now().body.centre;
    stage.on_screen(centre, screen)
}

#[test]
fn an_extension_is_added_from_outside_the_crate() {
    let mut stage = Stage::with(lean::tether(), MovementKind::Grounded);
    stage.floor();
    stage.extend::<lean::Lean>(stage.player.rig, |_| {});
    let camera = stage.stick(1.0, 0.0).run(3.0).now().camera;
    // 0.6° for each of 5 m/s, clockwise.
    assert_near(camera.shown.frame.up().dot(&camera.raw.frame.right()).asin().to_degrees(), 3.0, 0.01);
    assert_under(degrees(stage.now().velocity, -Vec3::x()), 0.01);
    assert_eq!(stage.warnings(), [""; 0]);
}

#[test]
fn no_extension_changes_where_the_actor_goes() {
    let play = |is_extended: bool| {
        let mut stage = Stage::walker();
        let mode = stage.player.camera;
        let rig = stage.player.rig;
        if is_extended {
            stage.extend(mode, |it: &mut Composer| *it.screen_point = Vec2::new(0.5, 0.2));
            stage.extend(mode, |it: &mut Confiner| *it.size = Vec3::repeat(3.0));
            stage.extend(rig, |it: &mut Noise| *it.angle = 20.0);
        }
        let mut random = StdRng::seed_from_u64(3);
        for _ in 0..10 {
            stage.fidget(&mut random).run(0.3);
        }
        (stage.now().position, tremble(&stage.now()) > 1.0)
    };
    assert_eq!(play(true), (play(false).0, true));
}

#[test]
fn a_modes_extension_blends_with_it_and_the_rigs_stays() {
    let mut stage = Stage::walker();
    let always = |degrees: f32| {
        move |it: &mut SpeedZoom| {
            *it.widening = degrees;
            *it.start_speed = 0.0;
            *it.full_speed = 0.1;
        }
    };
    stage.extend(stage.player.rig, always(5.0));
    stage.extend(stage.player.camera, always(20.0));
    let other = stage.add::<GroundedFreeLook>(Vec3::zeros(), |_| {});
    assert_near(stage.stick(0.0, 1.0).run(4.0).field_of_view(), 90.0, 0.01);
    stage.switch(Switch::default().camera(other).blend(2.0, Easing::Linear));
    assert_near(stage.run(0.5).field_of_view(), 85.0, 0.01);
    assert_near(stage.run(2.0).field_of_view(), 70.0, 0.01);
}

#[test]
fn an_extension_of_no_camera_is_reported() {
    let mut stage = Stage::walker();
    stage.add::<Noise>(Vec3::zeros(), |_| {});
    stage.step().assert_one_warning(&["Noise", "extension of no camera"]);
    assert_eq!(stage.checked().len(), 1);
}

#[test]
fn a_composer_holds_its_subject_at_its_point_with_a_level_horizon() {
    for_seeds(20, |random| {
        let mut stage = watched(Stage::any_way(random));
        let point = any_vector(random, 0.7).xy();
        let screen = Vec2::new(random.gen_range(500.0..2100.0), 900.0);
        stage.extend(stage.player.camera, |it: &mut Composer| {
            *it.screen_point = point;
            *it.dead_zone = Vec2::zeros();
        });
        stage.simulation.draw(0.0, screen);
        assert_under((actor_on_screen(stage.step(), screen) - point).norm(), 0.01);
        let moments = stage.stick(1.0, 0.3).watch(2.0);
        assert_under((actor_on_screen(stage.stick(0.0, 0.0).run(3.0), screen) - point).norm(), 0.01);
        assert_under(steepest_roll(&moments), 0.1);
    });
}

#[test]
fn a_composer_is_still_within_its_dead_zone_and_never_lets_its_subject_past_the_hard_limit() {
    for tracks in [false, true] {
        let mut stage = watched(Stage::void(MovementKind::Grounded));
        *stage.camera::<Stationary>().tracks_actor = tracks;
        stage.extend(stage.player.camera, |it: &mut Composer| {
            *it.dead_zone = Vec2::repeat(0.2);
            *it.hard_limit = Vec2::repeat(0.3);
            *it.half_life = 2.0;
        });
        // 1.5 m aside at 10 m is 0.13 of the way to the edge.
        assert_under(sharpest_turn(&stage.run(0.2).stick(0.3, 0.0).watch(1.0)), 0.01);
        stage.stick(1.0, 0.0).hold(Button::Sprint);
        let furthest = most(stage.ticks(2.0).map(|_| actor_on_screen(stage.step(), SCREEN).x));
        assert_near(furthest, 0.3, 0.005);
        assert_near(actor_on_screen(stage.stick(0.0, 0.0).run(15.0), SCREEN).x, 0.2, 0.005);
    }
}

#[test]
fn a_composer_never_delays_the_players_own_turning() {
    let mut stage = Stage::walker();
    stage.extend(stage.player.camera, |it: &mut Composer| *it.screen_point = Vec2::new(-0.3, -0.3));
    let before = stage.run(1.0).now().camera.shown.frame;
    let after = stage.flick(5.0, 0.0).now().camera.shown.frame;
    assert_near(bearing(after.forward()) - bearing(before.forward()), 5.0, 0.01);
}

#[test]
fn a_confiner_keeps_every_frame_inside_and_still_faces_the_actor() {
    for_seeds(12, |random| {
        let mut stage = Stage::walker();
        let is_ball = random.gen();
        let owner = if random.gen() { stage.player.rig } else { stage.player.camera };
        stage.extend(owner, |it: &mut Confiner| {
            *it.shape = if is_ball { Shape::Sphere } else { Shape::Box };
            *it.radius = 2.0;
            *it.size = v(6.0, 2.0, 4.0);
        });
        // The volume is where the camera was placed, and does not go along with it.
        let middle = v(0.0, 3.0, -5.0);
        let mut moments = Vec::new();
        for _ in 0..10 {
            stage.fidget(random).release().intent.roll = 0.0;
            for _ in stage.ticks(0.4) {
                moments.push(stage.step().now());
                let place = stage.drawn(random.gen(), SCREEN).global_position() - middle;
                assert_under(if is_ball { place.norm() - 2.0 } else { (place.abs() - v(3.0, 1.0, 2.0)).max() }, 0.02);
            }
        }
        let camera = stage.stick(0.0, 0.0).look(0.0, 0.0).run(1.0).now().camera;
        // It faces the same point, unless that would take the actor past 70% of the screen, or further out than it was.
        let centre = stage.now().body.centre;
        let off_axis = |pose: CameraPose, point: Vec3| degrees(pose.frame.forward(), point - pose.position);
        let allowed = (0.7 * 32.5f32.to_radians().tan()).atan().to_degrees().max(off_axis(camera.raw, centre));
        assert_under(off_axis(camera.shown, centre), allowed + 0.1);
        assert_under(off_axis(camera.shown, camera.raw.look_at).min(allowed - off_axis(camera.shown, centre)), 0.1);
        assert_under(sharpest_turn(&moments), 3.0 + 6.0 + 0.05);
    });
}

#[test]
fn a_confiner_that_does_not_turn_stops_a_side_on_camera_softly_at_the_end_of_a_level() {
    let mut stage = Stage::flat(MovementKind::Planar);
    stage.extend(stage.player.camera, |it: &mut Confiner| {
        *it.size = v(30.0, 100.0, 30.0);
        *it.softness = 2.0;
        *it.turns = false;
    });
    let moments = stage.run(0.5).stick(1.0, 0.0).watch(8.0);
    let places: Vec<_> = moments.iter().map(|now| now.camera.shown.position - v(0.0, 3.0, -5.0)).collect();
    assert_near(most(places.iter().map(|place| place.amax())), 15.0, 0.01);
    assert_under(sharpest_turn(&moments), 0.01);
    let jerk = |three: &[Vec3]| (three[0] - three[1] * 2.0 + three[2]).norm();
    assert_under(most(places[60..].windows(3).map(jerk)), 0.01);
}

#[test]
fn a_confiner_under_an_actor_can_name_a_centre_in_the_level() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    let mode = stage.player.camera;
    stage.graph().link_nodes(mode, actor);
    let centre = stage.marker(v(0.0, 3.0, -10.0));
    stage.extend(mode, |it: &mut Confiner| *it.centre = centre);
    assert_near(stage.stick(0.0, 1.0).run(5.0).now().camera.shown.position.z, 5.0, 0.01);
    stage.graph().remove_node(centre);
    stage.step().assert_one_warning(&["`centre`"]);
}

#[test]
fn the_editor_previews_an_extension_on_its_camera() {
    let mut stage = Stage::walker();
    let composer = stage.extend::<Composer>(stage.player.camera, |_| {});
    let graph = stage.simulation.graph();
    let inspector = internal::inspect(&stage.simulation);
    let mode = inspector.modes_of(graph, composer).camera.unwrap();
    let view = internal::CameraPreview::new(mode).look(&inspector, graph, Turn::default()).unwrap();
    assert_under(degrees(view.pose.frame.forward(), v(0.0, 0.9, 0.0) - view.pose.position), 0.01);
}

#[test]
fn noise_drifts_gently_within_its_angle_at_any_tick_rate() {
    let mut ends = Vec::new();
    Stage::every_way(|mut stage| {
        stage.floor();
        stage.extend(stage.player.rig, |it: &mut Noise| *it.roll = 0.0);
        let moments = stage.watch(20.0);
        let furthest = most(moments.iter().map(tremble));
        assert!((0.5..0.8 * 2f32.sqrt()).contains(&furthest), "{furthest}");
        assert_under(sharpest_turn(&moments) / stage.dt, 4.0);
        ends.push(tremble(&stage.now()));
    });
    assert_under(spread(ends), 0.01);
}

#[test]
fn the_view_widens_with_speed_over_the_ground_and_not_on_a_lift() {
    let mut stage = Stage::walker();
    stage.extend(stage.player.rig, |it: &mut SpeedZoom| *it.start_speed = 2.0);
    // Half way from 2 to 8 m/s, and then all of it.
    assert_near(stage.stick(0.0, 1.0).run(4.0).field_of_view(), 70.0, 0.01);
    assert_near(stage.hold(Button::Sprint).run(4.0).field_of_view(), 75.0, 0.01);

    let mut stage = Stage::void(MovementKind::Grounded);
    stage.extend::<SpeedZoom>(stage.player.rig, |_| {});
    Platform::deck(&mut stage, Mover::Velocity, |time| Vec3::z() * time * time).carry(&mut stage, 6.0);
    assert_near(stage.field_of_view(), 65.0, 0.01);
}

#[test]
fn the_players_comfort_scales_noise_and_widening() {
    let play = |comfort: f32| {
        let mut stage = Stage::walker();
        *stage.edit::<Comfort>(stage.player.comfort).shake = comfort;
        stage.extend::<Noise>(stage.player.camera, |_| {});
        stage.extend::<SpeedZoom>(stage.player.rig, |_| {});
        stage.stick(0.0, 1.0).hold(Button::Sprint).run(4.0);
        (tremble(&stage.now()), stage.field_of_view())
    };
    let (full_noise, _) = play(1.0);
    assert_over(full_noise, 0.1);
    for (comfort, field_of_view) in [(0.0, 65.0), (0.5, 70.0), (2.0, 75.0)] {
        assert_near(play(comfort).0, comfort * full_noise, 0.01);
        assert_near(play(comfort).1, field_of_view, 0.01);
    }
}

#[test]
fn a_shake_with_a_source_fades_with_distance_from_code_and_from_a_trigger() {
    let peak = |shake: &dyn Fn(&mut Stage)| {
        let mut stage = Stage::walker();
        shake(stage.run(0.2));
        most(stage.watch(1.0).iter().map(tremble))
    };
    let ahead = |metres: f32| v(0.0, 0.9, metres);
    let from_code = |metres: f32| peak(&|stage| stage.director().shake_at(ahead(metres), 1.0, 20.0));
    assert_near(from_code(0.0), peak(&|stage| stage.director().shake(1.0)), 0.01);
    assert_near(from_code(5.0), peak(&|stage| stage.director().shake(0.75)), 0.01);
    assert_under(from_code(21.0), 1e-3);
    let from_trigger = peak(&|stage| {
        let source = stage.marker(ahead(5.0));
        stage.trigger(Vec3::zeros(), Vec3::repeat(4.0), [Effect::ShakeAt { source, strength: 1.0, radius: 20.0 }]);
    });
    assert_near(from_trigger, from_code(5.0), 0.01);

    let mut stage = Stage::walker();
    stage.step().director().shake_at(Vec3::repeat(f32::NAN), 1.0, 5.0);
    stage.step().assert_one_warning(&["impossible shake"]);
}

#[test]
fn a_game_saved_amid_extensions_blends_and_aiming_goes_on_as_it_would_have() {
    for_seeds(8, |random| {
        let mut stage = Stage::walker();
        stage.block(v(0.0, 0.95, -0.8), v(8.0, 1.9, 0.4));
        let actor = stage.player.actor;
        let rig = stage.player.rig;
        stage.extend::<Composer>(stage.player.camera, |_| {});
        stage.extend::<Noise>(rig, |_| {});
        stage.extend(rig, |it: &mut SpeedZoom| *it.start_speed = 0.0);
        kit::shoulder_aim(stage.graph(), actor);
        stage.run(random.gen_range(0.1..0.6)).director().shake(1.0);
        let other = [CameraKind::Dolly, CameraKind::Group, CameraKind::Stationary][random.gen_range(0..3)];
        if random.gen() {
            stage.use_camera(other);
        }
        stage.stick(0.3, 0.2).run(0.1).intent.hold("aim");
        stage.run(random.gen_range(0.0..0.2));

        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("game.sav");
        stage.simulation.save_game(&path).unwrap();
        let expected = stage.run(0.3).now().camera.shown;
        let _outside_any_project = Project::stay_out();
        stage.simulation = Simulation::open(Tether::new(), path).unwrap();
        let loaded = stage.run(0.3).now().camera.shown;
        assert_under((loaded.position - expected.position).norm(), 2e-3);
        assert_under(degrees_apart(loaded.frame, expected.frame), 0.05);
        assert_near(loaded.lens_scale, expected.lens_scale, 1e-3);
    });
}

#[test]
fn a_rumble_is_as_faint_at_any_tick_rate_and_a_shake_is_felt_where_a_teleport_ends() {
    Stage::every_way(|mut stage| {
        stage.floor();
        let source = stage.tilt * v(0.0, 0.9, 5.0);
        let mut furthest = 0.0f32;
        for _ in stage.ticks(2.0) {
            stage.director().shake_at(source, 0.8, 10.0);
            furthest = furthest.max(tremble(&stage.step().now()));
        }
        // A strength of 0.4, squared, of 2.5° about each of three axes.
        assert!((0.3..0.7).contains(&furthest), "{furthest}");
    });
    for (source, is_felt) in [(100.0, true), (0.0, false)] {
        let mut stage = Stage::walker();
        let actor = stage.player.actor;
        stage.run(0.2).director().teleport(actor, Pose::new(Vec3::z() * 100.0, Frame::default()));
        stage.director().shake_at(Vec3::z() * source, 1.0, 20.0);
        assert_eq!(most(stage.watch(0.5).iter().map(tremble)) > 0.5, is_felt);
    }
}

#[test]
fn a_composer_adds_no_roll_to_a_ship_that_loops_and_leaves_first_person_alone() {
    let mut stage = Stage::space(MovementKind::Free);
    stage.extend::<Composer>(stage.player.camera, |_| {});
    let moments = stage.run(0.5).look(0.0, 0.5).watch(5.0);
    assert_under(
        most(moments.iter().map(|now| degrees(now.camera.shown.frame.right(), now.camera.raw.frame.right()))),
        0.1,
    );

    let mut stage = Stage::walker();
    stage.use_camera(CameraKind::HardOffset);
    kit::first_person(stage.simulation.graph_mut(), &stage.player);
    stage.extend::<Composer>(stage.player.rig, |_| {});
    assert_under(tremble(&stage.run(1.0).now()), 0.01);
}

#[test]
fn look_does_not_disturb_a_composer_on_a_camera_that_takes_none() {
    let mut stage = watched(Stage::void(MovementKind::Grounded));
    *stage.camera::<Stationary>().tracks_actor = true;
    *stage.camera::<Stationary>().look_limit = 0.0;
    stage.extend(stage.player.camera, |it: &mut Composer| *it.dead_zone = Vec2::repeat(0.3));
    assert_under(sharpest_turn(&stage.run(0.2).stick(0.3, 0.0).look(0.2, 0.0).watch(1.0)), 0.01);
}

#[test]
fn a_confiner_keeps_a_ship_on_the_screen_as_it_backs_up_to_the_edge() {
    for behind in [3.0, 1.0, -1.0] {
        let mut stage = Stage::space(MovementKind::Free);
        let centre = stage.marker(Vec3::z() * (15.0 - behind));
        stage.extend(stage.player.camera, |it: &mut Confiner| *it.centre = centre);
        assert_under(stage.run(2.0).on_screen(Vec3::zeros(), SCREEN).amax(), 0.8);
    }
}

#[test]
fn mouse_motion_that_shows_before_its_tick_stays_within_a_confiner() {
    let mut stage = Stage::walker();
    stage.extend(stage.player.camera, |it: &mut Confiner| *it.size = v(1.0, 20.0, 20.0));
    let before = stage.hear(input::DeviceEvent::MouseMotion(Vec2::zeros())).run(0.5).drawn(1.0, SCREEN).look_vector();
    let camera = stage.hear(input::DeviceEvent::MouseMotion(Vec2::x() * 300.0)).drawn(1.0, SCREEN);
    assert_over(degrees(camera.look_vector(), before), 3.0);
    assert_under(camera.global_position().x.abs(), 0.501);
}
