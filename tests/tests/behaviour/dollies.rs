//! The `Dolly` camera, and upright rails.

use tests::*;

/// A walker whose stick is in the world's frame, seen from a dolly.
fn on_dolly(mut stage: Stage, points: &[Vec3], closed: bool) -> Stage {
    stage.floor();
    stage.use_camera(CameraKind::Dolly);
    *stage.camera::<Dolly>().rail = stage.rail(points, closed);
    stage.intent.frame = Some(Frame(stage.tilt));
    stage
}

fn place(stage: &Stage) -> Vec3 {
    stage.tilt.inverse() * stage.now().camera.shown.position
}

const STRAIGHT: [Vec3; 2] = [v(6.0, 3.0, -10.0), v(6.0, 3.0, 30.0)];

#[test]
fn a_dolly_keeps_beside_the_actor_by_its_lead_and_stops_at_the_end() {
    Stage::every_way(|stage| {
        let mut stage = on_dolly(stage, &STRAIGHT, false);
        *stage.camera::<Dolly>().lead = -3.0;
        assert_under((place(stage.step()) - v(6.0, 3.0, -3.0)).norm(), 0.01);
        let moments = stage.stick(0.0, 1.0).watch(3.0);
        let now = stage.stick(0.0, 0.0).run(2.0).now();
        assert_near(place(&stage).z, now.position.z - 3.0, 0.01);
        assert_under(degrees(now.camera.shown.frame.forward(), now.body.centre - now.camera.shown.position), 0.05);
        assert_under(steepest_roll(&moments), 0.05);
        assert_near(place(stage.stick(0.0, 1.0).run(6.0)).z, 27.0, 0.01);
    });
}

#[test]
fn a_dolly_goes_by_time_from_the_start_of_its_shot() {
    for (at_end, after_5_seconds) in [(AtEnd::Stop, 30.0), (AtEnd::Reverse, 20.0), (AtEnd::Restart, 0.0)] {
        Stage::every_way(|stage| {
            let mut stage = on_dolly(stage, &STRAIGHT, false);
            let dolly = stage.camera::<Dolly>();
            *dolly.travel = Travel::ByTime;
            *dolly.duration = 4.0;
            *dolly.easing = Easing::Linear;
            *dolly.at_end = at_end.clone();
            assert_near(place(stage.run(2.0)).z, 10.0, 0.01);
            assert_near(place(stage.run(3.0)).z, after_5_seconds, 0.01);
        });
    }
}

#[test]
fn a_dolly_never_jumps_between_the_arms_of_a_u() {
    let u = [v(5.0, 3.0, -5.0), v(5.0, 3.0, 10.0), v(0.0, 3.0, 15.0), v(-5.0, 3.0, 10.0), v(-5.0, 3.0, -5.0)];
    let mut stage = on_dolly(Stage::void(MovementKind::Grounded), &u, false);
    stage.place(v(0.5, 0.0, 0.0));
    // To and fro over the middle, it stays on its own arm.
    for right in [0.4, -0.4].repeat(4) {
        assert_over(least(stage.stick(right, 0.0).watch(0.6).iter().map(|now| now.camera.shown.position.x)), 4.0);
    }
    let mut moments = stage.stick(1.0, 0.0).watch(0.9);
    moments.extend(stage.stick(0.0, 0.0).watch(5.0));
    assert_under(place(&stage).x, -4.0);
    assert_over(most(moments.iter().map(|now| now.camera.shown.position.z)), 14.9);
    assert_under(longest_step(&moments), 15.0 * stage.dt * 1.01);
}

#[test]
fn a_dolly_crosses_the_seam_of_a_loop_both_ways() {
    let ring: Vec<_> = (0..8).map(|point| turn(Vec3::y(), 45.0 * point as f32) * v(0.0, 3.0, 12.0)).collect();
    for right in [1.0, -1.0] {
        let mut stage = on_dolly(Stage::void(MovementKind::Grounded), &ring, true);
        stage.place(v(4.0 * right, 0.0, 8.0));
        let moments = stage.stick(right, 0.0).watch(2.0);
        assert_over(least(moments.iter().map(|now| now.camera.shown.position.z)), 8.0);
        assert_over(-place(&stage).x * right, 4.0);
    }
}

#[test]
fn a_dolly_with_no_rail_says_so_and_films_from_its_node() {
    let mut stage = Stage::walker();
    *stage.rig().mode = stage.add::<Dolly>(v(4.0, 3.0, 0.0), |_| {});
    assert_eq!(place(stage.run(0.2)), v(4.0, 3.0, 0.0));
    stage.assert_one_warning(&["Dolly", "`rail`"]);
}

/// Three turns of 5 m radius, each rising 4 m.
fn helix() -> Vec<Vec3> {
    (0..=24).map(|point| turn(Vec3::y(), 45.0 * point as f32) * v(5.0, point as f32 / 2.0, 0.0)).collect()
}

#[test]
fn a_follower_on_an_upright_helix_stays_level() {
    for (is_upright, roll_range) in [(true, 0.0..0.2), (false, 60.0..180.0)] {
        let mut stage = Stage::walker().tilted(turn(v(1.0, 0.0, 1.0), 40.0));
        let cart = stage.marker(helix()[0]);
        stage.send(cart, &helix(), false, 10.0);
        *stage.edit::<RailFollower>(cart).turns = true;
        let rail = *stage.edit::<RailFollower>(cart).rail;
        *stage.edit::<Rail>(rail).upright = is_upright;
        let roll =
            most(stage.ticks(9.0).map(|_| (degrees(stage.step().pose_of(cart).frame.right(), Vec3::y()) - 90.0).abs()));
        assert!(roll_range.contains(&roll), "{roll}");
    }
}

#[test]
fn a_rail_camera_on_an_upright_helix_stays_level() {
    let mut stage = Stage::space(MovementKind::RailOrbit);
    let points: Vec<_> = helix().iter().map(|point| point * 4.0).collect();
    let rail = stage.rail(&points, false);
    *stage.edit::<Rail>(rail).upright = true;
    *stage.movement::<RailOrbit>().rail = rail;
    stage.place(points[0] + Vec3::y() * 3.0);
    let moments = stage.stick(0.0, 1.0).watch(10.0);
    assert_over(stage.now().position.y, 10.0);
    assert_under(steepest_roll(&moments), 1.0);
}

#[test]
fn an_upright_rail_that_goes_vertical_does_not_flip_its_follower() {
    let mut stage = Stage::walker();
    let over_the_top =
        [v(0.0, 1.0, 0.0), v(0.0, 2.0, 10.0), v(0.0, 10.0, 16.0), v(0.0, 18.0, 10.0), v(0.0, 19.0, -9.0)];
    let cart = stage.marker(over_the_top[0]);
    stage.send(cart, &over_the_top, false, 3.0);
    *stage.edit::<RailFollower>(cart).turns = true;
    *stage.edit::<RailFollower>(cart).at_end = AtEnd::Stop;
    let rail = *stage.edit::<RailFollower>(cart).rail;
    *stage.edit::<Rail>(rail).upright = true;
    let frames: Vec<_> = stage.step().ticks(20.0).map(|_| stage.step().pose_of(cart).frame).collect();
    assert_under(most(frames.windows(2).map(|pair| degrees_apart(pair[0], pair[1]))), 6.0);
    assert_over(frames.last().unwrap().up().y, 0.99);
}

#[test]
fn a_timed_dolly_goes_on_through_a_teleport_and_restarts_with_a_cut() {
    let mut stage = on_dolly(Stage::void(MovementKind::Grounded), &STRAIGHT, false);
    let dolly = stage.camera::<Dolly>();
    *dolly.travel = Travel::ByTime;
    *dolly.duration = 4.0;
    *dolly.easing = Easing::Linear;
    *dolly.at_end = AtEnd::Restart;
    let actor = stage.player.actor;
    stage.run(1.0).director().teleport(actor, Pose::new(Vec3::z() * 10.0, Frame::default()));
    assert_near(place(stage.run(1.0)).z, 10.0, 0.01);

    let time_left = stage.until(|now| now.camera.shown.position.z < 0.0);
    assert_near(time_left, 2.0, 0.02);
    assert_under(stage.drawn(0.5, SCREEN).global_position().z, -9.0);
    assert_under(stage.on_screen(v(0.0, 0.9, 10.0), SCREEN).norm(), 0.01);
}
