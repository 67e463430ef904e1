use kit::{colors, Paint, Solid};
use tests::*;

#[test]
fn a_blend_takes_its_time_and_follows_its_easing() {
    let shares_at_a_quarter =
        [(Easing::Linear, 0.25), (Easing::Smooth, 0.156), (Easing::In, 0.0625), (Easing::Out, 0.4375)];
    for (easing, at_a_quarter) in shares_at_a_quarter {
        let mut stage = Stage::walker();
        let from = stage.tripod(v(0.0, 3.0, -5.0), Vec3::z());
        let to = stage.tripod(v(10.0, 3.0, -5.0), Vec3::z());
        stage.switch(Switch::default().camera(from)).step();
        stage.switch(Switch::default().camera(to).blend(2.0, easing));
        stage.run(0.5);
        assert_near(stage.now().camera.shown.position.x, 10.0 * at_a_quarter, 0.01);
        stage.run(1.52);
        assert_near(stage.now().camera.shown.position.x, 10.0, 1e-4);
    }
}

#[test]
fn a_blend_that_is_reversed_again_and_again_is_continuous() {
    for interval in [0.3, 0.05] {
        let mut stage = Stage::walker();
        let far = stage.add(Vec3::zeros(), |it: &mut GroundedFreeLook| *it.camera_distance = 14.0);
        stage.stick(0.0, 1.0).run(1.0);
        let mut moments = Vec::new();
        for camera in [far, NodeHandle::NONE].repeat(20) {
            stage.switch(Switch::default().camera(camera).blend(1.0, Easing::Smooth));
            moments.extend(stage.watch(interval));
        }
        assert_under(longest_step(&moments), 0.5);
    }
}

#[test]
fn a_stick_held_through_a_cut_keeps_its_heading_until_it_is_released() {
    let mut stage = Stage::walker();
    let reverse = stage.tripod(v(0.0, 3.0, 30.0), -Vec3::z());
    stage.stick(0.0, 1.0).run(1.0);
    let moments = stage.switch(Switch::default().camera(reverse).blend(0.0, Easing::Linear)).watch(1.0);
    assert_eq!(moments[0].camera.shown.position, v(0.0, 3.0, 30.0));
    assert_under(most(moments.iter().map(|it| degrees(it.velocity, Vec3::z()))), 2.0);
    stage.stick(0.0, 0.0).step();
    stage.stick(0.0, 1.0).run(1.0);
    assert_under(degrees(stage.now().velocity, -Vec3::z()), 2.0);
}

#[test]
fn after_a_teleport_the_next_pose_is_the_settled_one_and_nothing_on_the_way_fades() {
    let mut stage = Stage::walker();
    *stage.camera::<GroundedFreeLook>().follow_half_life = 0.5;
    stage.block(v(500.0, -1.0, 0.0), v(20.0, 2.0, 20.0));
    let paint = Paint::matte(colors::GREEN);
    let size = v(400.0, 20.0, 20.0);
    let hedge = paint.solid(stage.graph(), NodeHandle::NONE, "Hedge", Solid::Cube, v(250.0, 0.0, 0.0), size);
    stage.edit::<Fadeable>(hedge);
    let actor = stage.player.actor;
    let there = Pose::new(v(500.0, 0.0, 0.0), Frame::facing(Vec3::x(), Vec3::y()));
    stage.stick(0.0, 1.0).run(1.0);
    stage.stick(0.0, 0.0);
    stage.director().teleport(actor, there);

    let next = stage.step().now();
    stage.simulation.draw(0.0, SCREEN);
    let drawn = stage.simulation.graph()[stage.player.rig].global_position();
    assert_under((drawn - next.camera.shown.position).norm(), 1e-3);
    assert_eq!(stage.director().opacity(hedge), 1.0);
    let settled = stage.run(3.0).now();
    assert_under((settled.camera.shown.position - next.camera.shown.position).norm(), 0.001);
    assert_under((settled.position - there.position).norm(), 0.001);
    assert_under(degrees(settled.body.frame.forward(), Vec3::x()), 0.1);
}

/// From one tripod to another in a second.
fn blend_between(stage: &mut Stage, from: NodeHandle, to: NodeHandle) -> Vec<Moment> {
    let start = stage.switch(Switch::default().camera(from).blend(0.0, Easing::Linear)).run(0.2).now();
    [vec![start], stage.switch(Switch::default().camera(to).blend(1.0, Easing::Smooth)).watch(1.5)].concat()
}

#[test]
fn a_blend_between_level_views_stays_level_and_turns_no_faster_than_its_time_asks() {
    crate::for_seeds(30, |random| {
        let mut stage = Stage::any_way(random);
        stage.floor();
        let pan = [170.0, 180.0, -179.0, random.gen_range(-180.0..180.0)][random.gen_range(0..4)];
        let pitches = [random.gen_range(-89.0..60.0), random.gen_range(-89.0..60.0f32)];
        let facing = |pan: f32, pitch: f32| turn(Vec3::y(), pan) * turn(-Vec3::x(), pitch) * Vec3::z();
        let from = stage.tripod(v(0.0, 5.0, -9.0), facing(0.0, pitches[0]));
        let to = stage.tripod(v(8.0, 4.0, 3.0), facing(pan, pitches[1]));
        let moments = blend_between(&mut stage, from, to);
        assert_under(steepest_roll(&moments), 0.1);
        // A smooth blend is half as fast again in its middle as on average.
        assert_under(sharpest_turn(&moments), 1.5 * pan.hypot(pitches[1] - pitches[0]) * stage.dt + 0.05);
    });
}

#[test]
fn a_blend_between_cameras_that_loop_and_roll_meanwhile_never_flips() {
    crate::for_seeds(30, |random| {
        let mut stage = Stage::space(MovementKind::Free);
        let tripod = stage.tripod(any_vector(random, 20.0), Vec3::z());
        stage.graph()[tripod].set_rotation(Quat::from_scaled_axis(any_vector(random, 2.0)));
        *stage.edit::<Stationary>(tripod).look_limit = 0.0;
        stage.fidget(random).release().run(random.gen_range(0.1..2.0));
        let moments = stage.switch(Switch::default().camera(tripod).blend(3.0, Easing::Linear)).watch(3.0);
        // The player turns by up to 4.5° a tick, and the blend by up to a turn and a half in its time.
        assert_under(sharpest_turn(&moments), 2.0 * 4.5 + 3.0);
    });
}

#[test]
fn a_blend_between_opposite_tripods_goes_round_the_actor_and_keeps_it_on_screen() {
    let mut stage = Stage::walker();
    let [from, to] = [-5.0, 5.0].map(|z| stage.tripod(v(0.0, 1.6, z), v(0.0, 0.0, -z)));
    let moments = blend_between(&mut stage, from, to);
    for now in &moments {
        let to_head = v(0.0, 1.6, 0.0) - now.camera.shown.position;
        assert_over(to_head.norm(), 4.5);
        assert_under(degrees(to_head, now.camera.shown.frame.forward()), 5.0);
    }
    assert_under(longest_step(&moments), 0.45);
}

#[test]
fn a_blend_between_tripods_that_face_the_same_way_goes_over_the_actor() {
    let mut stage = Stage::walker();
    let [from, to] = [-5.0, 5.0].map(|z| stage.tripod(v(0.0, 1.0, z), Vec3::z()));
    let gap = |now: &Moment| (now.camera.shown.position - now.body.centre).norm();
    assert_over(least(blend_between(&mut stage, from, to).iter().map(gap)), 4.5);
}

#[test]
fn a_blend_between_opposite_tripods_stays_in_its_corridor_and_takes_the_side_with_room() {
    for (left, right) in [(1.5, 1.5), (0.4, 3.0), (3.0, 0.4)] {
        let mut stage = Stage::walker();
        stage.block(v(left + 0.25, 2.0, 0.0), v(0.5, 4.0, 20.0));
        stage.block(v(-right - 0.25, 2.0, 0.0), v(0.5, 4.0, 20.0));
        let [from, to] = [-5.0, 5.0].map(|z| stage.tripod(v(0.0, 1.6, z), v(0.0, 0.0, -z)));
        let moments = blend_between(&mut stage, from, to);
        for place in moments.iter().map(|now| now.camera.shown.position) {
            assert!((0.1 - right..left - 0.1).contains(&place.x) && place.xz().norm() > 1.0, "{place:?}");
        }
        assert_under(longest_step(&moments), 0.4);
    }
}

#[test]
fn a_blend_that_must_cross_a_wall_is_never_seen_inside_it() {
    let wall = Slab::new(v(0.0, 3.0, -6.0), v(40.0, 6.0, 1.5));
    let mut stage = Stage::walker();
    wall.build(&mut stage);
    assert_blends_clear_of(wall, stage);

    // As a mesh it is hollow: just its two faces.
    let mut stage = Stage::walker();
    let root = stage.root;
    let faces = [-5.25, -6.75].map(|z| [v(-20.0, 0.0, z), v(20.0, 0.0, z), v(0.0, 20.0, z)]);
    let sources = vec![mesh_collider(stage.graph(), root, &faces)];
    kit::body(stage.graph(), root, "Wall", Vec3::zeros(), RigidBodyType::Static, ColliderShape::trimesh(sources));
    assert_blends_clear_of(wall, stage);
}

fn assert_blends_clear_of(wall: Slab, mut stage: Stage) {
    let outside = stage.tripod(v(0.0, 3.0, -12.0), Vec3::z());
    for camera in [outside, NodeHandle::NONE] {
        for _ in stage.step().switch(Switch::default().camera(camera).blend(1.0, Easing::Linear)).ticks(4.0) {
            stage.step();
            for share in [0.0, 0.3, 0.6, 1.0] {
                assert!(!crate::collision::touches(&[wall], stage.near_plane(share, SCREEN)));
            }
        }
        assert_eq!(stage.now().camera.shown.position, stage.now().camera.raw.position);
    }
}

#[test]
fn a_blend_out_of_a_corner_to_a_far_tripod_is_not_snatched_by_a_pillar() {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 3.0, -1.5), v(10.0, 6.0, 1.0));
    stage.block(v(3.0, 3.0, 6.0), v(1.0, 6.0, 1.0));
    let near = stage.tripod(v(0.0, 3.0, 60.0), -Vec3::z());
    let far = stage.tripod(v(60.0, 3.0, 60.0), -Vec3::z());
    let own = stage.player.camera;
    // Half a circle that grows to 60 m is at most 4.5 m a tick.
    assert_under(longest_step(&blend_between(&mut stage, own, near)), 4.5);
    assert_under(longest_step(&blend_between(&mut stage, near, far)), 1.7);
}

#[test]
fn pitch_and_zoom_carry_over_to_a_shoulder_camera_and_back() {
    let pitch = |now: Moment| 90.0 - degrees(now.camera.raw.frame.forward(), Vec3::y());
    let arm = |now: Moment| (now.camera.raw.position - now.camera.raw.pivot).norm();
    let mut stage = Stage::walker();
    let shoulder = stage.add(Vec3::zeros(), |it: &mut GroundedFreeLook| {
        *it.camera_distance = 2.0;
        *it.rest_pitch = 0.0;
        *it.max_zoom = 1.0;
    });
    let from_above = stage.add(Vec3::zeros(), |it: &mut GroundedFreeLook| *it.rest_pitch = -70.0);
    let tripod = stage.tripod(v(0.0, 9.0, -3.0), v(0.0, -3.0, 1.0));
    let zoomed = arm(stage.step().flick(0.0, 35.0).once(|intent| intent.zoom_delta = -5.0).now());
    assert_over(zoomed, 6.0);

    let mut go_to = |camera| stage.switch(Switch::default().camera(camera)).run(1.5).now();
    for (camera, expected_pitch, expected_arm) in [
        (shoulder, 20.0, 2.0),
        (NodeHandle::NONE, 20.0, zoomed),
        // Another kind of view starts at its own rest.
        (from_above, -70.0, zoomed),
        (tripod, -71.565, 0.0),
        (NodeHandle::NONE, -15.0, zoomed),
    ] {
        let now = go_to(camera);
        assert_near(pitch(now), expected_pitch, 0.01);
        assert_near(arm(now), expected_arm, 1e-3);
    }
}

#[test]
fn a_blend_from_behind_the_actor_to_a_tripod_ahead_keeps_it_on_screen() {
    let mut stage = Stage::walker();
    let tripod = stage.tripod(v(0.0, 2.0, 25.0), -Vec3::z());
    for _ in stage.step().switch(Switch::default().camera(tripod)).ticks(1.0) {
        assert_under(stage.step().on_screen(Vec3::y(), SCREEN).amax(), 0.6);
    }
}

#[test]
fn a_blend_does_not_spin_as_one_of_its_cameras_goes_upside_down() {
    let mut stage = Stage::space(MovementKind::Free);
    let tripod = stage.tripod(v(0.0, 2.0, -20.0), Vec3::z());
    *stage.edit::<Stationary>(tripod).look_limit = 0.0;
    stage.step().switch(Switch::default().camera(tripod).blend(3.0, Easing::Linear));
    // The player turns by 3° a tick.
    assert_under(sharpest_turn(&stage.look(0.02, 1.0).watch(3.0)), 9.0);
}
