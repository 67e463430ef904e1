use proptest::prelude::*;
use tests::{Rng as _, *};

/// The angle at the look-at point, between the actor and the camera.
fn free_orbit_angle(now: &Moment) -> f32 {
    degrees(now.body.position - now.camera.raw.look_at, now.camera.raw.position - now.camera.raw.look_at)
}

/// The angle at the actor, between the camera and the target.
fn half_orbit_angle(now: &Moment) -> f32 {
    degrees(now.camera.raw.position - now.body.position, now.target.unwrap() - now.body.position)
}

/// From the actor to the look-at point.
fn boom(now: &Moment) -> Vec3 {
    now.camera.raw.look_at - now.body.position
}

/// Sticks and flicks, one tick at a time.
fn thrash(stage: &mut Stage, seed: u64) -> Vec<Moment> {
    let mut random = StdRng::seed_from_u64(seed);
    let mut moments = Vec::new();
    for _ in 0..12 {
        let flick = any_vector(&mut random, 200.0);
        moments.push(stage.fidget(&mut random).flick(flick.x, flick.y).now());
        moments.extend(stage.watch(random.gen_range(0.1..0.8)));
    }
    moments
}

proptest! {
    #![proptest_config(crate::property_config(32))]

    #[test]
    fn free_orbit_holds_its_distances_and_its_threshold(
        seed: u64, camera in 1.0..30.0f32, look_at in 0.5..10.0f32, threshold in 0.0..179.0f32,
    ) {
        let mut stage = Stage::space(MovementKind::Free);
        let orbit = stage.camera::<FreeOrbit>();
        *orbit.camera_distance = camera;
        *orbit.look_at_distance = look_at;
        *orbit.angle_threshold = threshold;
        for now in thrash(&mut stage, seed) {
            let sight = now.camera.raw.look_at - now.camera.raw.position;
            assert_near(sight.norm(), camera, 1e-3);
            assert_near(boom(&now).norm(), look_at, 1e-3);
            assert_under(degrees(sight, now.camera.raw.frame.forward()), 0.01);
            assert_over(free_orbit_angle(&now), threshold - 0.01);
        }
    }

    #[test]
    fn free_orbit_never_stalls_at_its_limit(way in 0.0..std::f32::consts::TAU, threshold in 0.0..179.0f32) {
        let mut stage = Stage::space(MovementKind::Free);
        *stage.camera::<FreeOrbit>().angle_threshold = threshold;
        for pair in stage.look(way.cos(), way.sin()).watch(5.0).windows(2) {
            // One tick of the default `look_speed`.
            assert_near(degrees(pair[0].camera.raw.frame.forward(), pair[1].camera.raw.frame.forward()), 3.0, 0.01);
        }
    }

    #[test]
    fn half_orbits_hold_their_threshold_distance_and_facing(
        seed: u64, chases: bool, distance in 1.0..30.0f32, threshold in 90.0..179.0f32,
    ) {
        let mut stage = Stage::ready(if chases { MovementKind::ChaseOrbit } else { MovementKind::ObjectOrbit });
        for (field, value) in [("camera_distance", distance), ("angle_threshold", threshold)] {
            internal::set_field(&mut stage.simulation, stage.player.camera, field, &value.to_string()).unwrap();
        }
        for now in thrash(&mut stage, seed) {
            assert_near((now.camera.raw.position - now.body.position).norm(), distance, 1e-3);
            assert_under(degrees(now.target.unwrap() - now.camera.raw.position, now.camera.raw.frame.forward()), 0.01);
            assert_over(half_orbit_angle(&now), threshold - 0.01);
        }
    }

    #[test]
    fn the_rail_camera_holds_its_threshold_and_looks_ahead(seed: u64, threshold in 90.0..179.0f32) {
        let mut stage = Stage::ready(MovementKind::RailOrbit);
        *stage.camera::<FreeRail>().angle_threshold = threshold;
        for now in thrash(&mut stage, seed) {
            let centre = now.target.unwrap();
            let camera = now.camera.raw;
            assert_under((camera.look_at - centre - v(0.0, 0.0, 8.0)).norm(), 0.01);
            assert_over(degrees(camera.position - centre, camera.look_at - centre), threshold - 0.05);
        }
    }
}

#[test]
fn short_of_the_threshold_look_leaves_the_look_at_point_where_it_is() {
    let mut stage = Stage::space(MovementKind::Free);
    // The angle starts at 90° and the default threshold is 60°, so there are 30° to spare.
    stage.flick(140.0, 0.0).flick(0.0, 29.0);
    assert_under((boom(&stage.now()) - v(0.0, 1.8, 0.0)).norm(), 1e-4);
    stage.flick(0.0, 11.0);
    assert_near(degrees(boom(&stage.now()), Vec3::y()), 10.0, 0.01);
}

#[test]
fn a_flick_cannot_cross_the_cone() {
    let now = Stage::space(MovementKind::Free).flick(0.0, 170.0).now();
    assert_near(degrees(boom(&now), Vec3::y()), 140.0, 0.1);
}

#[test]
fn recentring_brings_the_look_at_point_back_to_the_frames_up() {
    for is_automatic in [false, true] {
        let mut stage = Stage::space(MovementKind::Free);
        *stage.camera::<FreeOrbit>().auto_recenter = is_automatic;
        stage.flick(0.0, 100.0).run(1.0);
        assert_near(free_orbit_angle(&stage.now()), 60.0, 0.01);
        let now = if is_automatic { stage.run(3.0).now() } else { stage.tap(Button::Recenter).run(2.0).now() };
        assert_under(degrees(boom(&now), now.camera.raw.frame.up()), 0.1);
    }
}

#[test]
fn a_half_orbit_rests_at_its_limit_and_leaves_the_moment_the_input_reverses() {
    let mut stage = Stage::ready(MovementKind::ObjectOrbit);
    let rest = stage.step().now();
    // By default `rest_angle` is 160° and `angle_threshold` is 150°, and a tick of look is 3°.
    assert_near(half_orbit_angle(&rest), 160.0, 0.01);
    assert_over(rest.camera.raw.position.y, 0.0);
    stage.look(1.0, 0.0).run(3.0);
    assert_near(half_orbit_angle(&stage.now()), 150.0, 0.01);
    stage.look(-1.0, 0.0).step();
    assert_near(half_orbit_angle(&stage.now()), 153.0, 0.01);
}
