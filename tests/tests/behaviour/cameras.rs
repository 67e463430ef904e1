use strum::IntoEnumIterator;
use tests::*;

#[track_caller]
pub fn assert_finite(now: &Moment) {
    let body = now.body;
    let camera = now.camera.shown;
    let vectors = [body.position, body.velocity, body.frame.up(), camera.position, camera.frame.up(), camera.look_at];
    assert!(vectors.iter().all(|vector| vector.norm().is_finite()), "{now:?}");
}

#[test]
fn every_pair_of_movement_and_camera_stays_finite() {
    let mut random = StdRng::seed_from_u64(1);
    for movement in MovementKind::iter() {
        for camera in CameraKind::iter() {
            let mut stage = Stage::ready(movement);
            stage.use_camera(camera);
            for _ in 0..20 {
                for now in stage.fidget(&mut random).watch(0.3) {
                    assert_finite(&now);
                }
            }
            assert_eq!(stage.warnings(), [""; 0], "{movement:?} with {camera:?}");
        }
    }
}

#[test]
fn looking_left_brings_what_is_on_the_left_toward_the_middle() {
    let movements = [
        MovementKind::Free,
        MovementKind::Grounded,
        MovementKind::ObjectOrbit,
        MovementKind::ChaseOrbit,
        MovementKind::RailOrbit,
        MovementKind::Turret,
    ];
    let with_own_camera = movements.map(|movement| (movement, movement.camera()));
    let others = [CameraKind::Stationary, CameraKind::HardOffset].map(|camera| (MovementKind::Free, camera));
    for (movement, camera) in with_own_camera.into_iter().chain(others) {
        let mut stage = Stage::ready(movement);
        stage.use_camera(camera);
        let before = stage.run(0.1).now().camera.raw.frame;
        let after = stage.look(-0.5, 0.0).run(0.2).now().camera.raw.frame;
        assert!(before.to_own(after.forward()).x < -0.01, "{camera:?}");
    }
}

#[test]
fn free_look_limits_its_pitch_and_keeps_the_horizon_level() {
    let mut stage = Stage::walker().tilted(turn(v(1.0, 0.0, 1.0), 50.0));
    for (up, limit) in [(1.0, 55.0), (-1.0, -75.0)] {
        let now = stage.look(0.5, up * 0.8).run(2.0).now();
        let pitch = 90.0 - degrees(now.camera.raw.frame.forward(), now.body.up);
        assert_near(pitch, limit, 0.01);
        assert_near(now.camera.raw.frame.right().dot(&now.body.up), 0.0, 1e-4);
    }
}

#[test]
fn zoom_stays_within_its_range() {
    let mut stage = Stage::walker();
    // The default distance of 4 m, times `min_zoom` and `max_zoom`.
    for (zoom, expected) in [(1.0, 1.6), (-1.0, 10.0)] {
        stage.intent.zoom = zoom;
        let camera = stage.run(4.0).now().camera.raw;
        assert_near((camera.position - camera.look_at).norm(), expected, 1e-3);
    }
}

#[test]
fn recentring_acts_only_while_the_actor_heads_away() {
    for (right, up, acts) in [(0.4, 0.9, true), (1.0, 0.0, false), (0.3, -0.9, false)] {
        let mut stage = Stage::walker();
        *stage.camera::<GroundedFreeLook>().auto_recenter = true;
        let view = stage.stick(right, up).run(2.0).now().camera.raw.frame;
        assert_eq!(view.forward().x.abs() > 0.01, acts, "{right}, {up}");
    }
}

#[test]
fn a_stationary_camera_never_moves_and_rolls_clockwise_on_the_right_trigger() {
    let mut stage = Stage::walker();
    stage.use_camera(CameraKind::Stationary);
    stage.block(v(0.0, 3.0, -5.0), Vec3::repeat(1.0));
    let before = stage.step().now().camera.shown;
    stage.intent.roll = 1.0;
    let after = stage.stick(1.0, 1.0).run(1.0).now().camera.shown;
    assert_eq!((before.position, after.position), (v(0.0, 3.0, -5.0), v(0.0, 3.0, -5.0)));
    assert_under(degrees(after.frame.up(), before.frame.right()), 0.01);
}

#[test]
fn a_target_straight_below_or_exactly_on_the_camera_causes_no_flip() {
    for height in [8.0, 0.9] {
        let mut stage = Stage::walker();
        stage.player.camera = stage.tripod(v(0.0, height, 3.0), -Vec3::z());
        *stage.rig().mode = stage.player.camera;
        *stage.camera::<Stationary>().tracks_actor = true;
        stage.intent.frame = Some(Frame::default());
        stage.stick(0.0, 0.5).until(|it| it.position.z > 2.9);
        let mut moments = stage.stick(0.0, 0.0).watch(1.0);
        moments.extend(stage.stick(0.0, 0.5).watch(2.0));
        for now in &moments {
            assert_finite(now);
        }
        let roll = |pair: &[Moment]| degrees(pair[0].camera.shown.frame.up(), pair[1].camera.shown.frame.up());
        assert_under(most(moments.windows(2).map(roll)), 3.0);
    }
}

#[test]
fn a_hard_offset_has_no_lag_and_its_aim_turns_the_actor() {
    let mut stage = Stage::space(MovementKind::Free);
    stage.use_camera(CameraKind::HardOffset);
    let turning = stage.stick(0.0, 1.0).look(0.5, 0.0).watch(1.0);
    let straight = stage.look(0.0, 0.0).watch(2.0);
    for now in [turning, straight].concat() {
        let seat = Pose::new(now.body.position, now.body.frame).locate(now.camera.shown.position);
        assert_under((seat - v(0.0, 1.4, -5.0)).norm(), 1e-3);
    }
    assert_under(degrees(stage.now().velocity, -Vec3::x()), 0.1);
}

#[test]
fn a_hard_offset_follows_a_flick_and_never_the_wrong_way_round() {
    for (flick, expected) in [(150.0, 150.0), (200.0, 172.0)] {
        let mut stage = Stage::space(MovementKind::Free);
        stage.use_camera(CameraKind::HardOffset);
        stage.step();
        let ahead = stage.flick(flick, 0.0).run(3.0).now().body.frame.forward();
        assert_near(bearing(ahead), expected, 0.5);
    }
}

#[test]
fn shake_turns_the_picture_dies_away_and_obeys_comfort() {
    struct Case {
        comfort: f32,
        /// How far the actor falls, in metres.
        drop: f32,
        /// The shake that the game asks for.
        asked: f32,
        shakes: bool,
    }
    for Case { comfort, drop, asked, shakes } in [
        Case { comfort: 1.0, drop: 0.0, asked: 1.0, shakes: true },
        Case { comfort: 1.0, drop: 12.0, asked: 0.0, shakes: true },
        Case { comfort: 0.0, drop: 0.0, asked: 1.0, shakes: false },
    ] {
        let mut stage = Stage::walker();
        *stage.edit::<Comfort>(stage.player.comfort).shake = comfort;
        stage.place(Vec3::y() * drop);
        stage.step().director().shake(asked);
        let moments = stage.watch(2.5);
        let tremble = |now: &Moment| degrees_apart(now.camera.raw.frame, now.camera.shown.frame);
        assert_eq!(most(moments.iter().map(tremble)) > 0.3, shakes);
        // The frame that the sticks are meant in never shakes.
        let raw_turn = |now: &Moment| degrees_apart(now.camera.raw.frame, moments[0].camera.raw.frame);
        assert_under(most(moments.iter().map(raw_turn)), 0.01);
        assert_under(tremble(&stage.now()), 1e-3);
    }
}
