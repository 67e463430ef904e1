use tests::{defaults::*, *};

#[test]
fn a_side_on_actor_runs_and_jumps_within_two_centimetres_of_its_plane() {
    let mut stage = Stage::ready(MovementKind::Planar);
    // Its slanted face would turn a runner aside.
    let obstacle = Slab { centre: v(0.2, 0.0, 8.0), size: Vec3::repeat(2.0), rotation: turn(Vec3::y(), 30.0) };
    obstacle.build(&mut stage);
    let mut moments = stage.stick(1.0, 0.3).watch(3.0);
    moments.extend(stage.hold(Button::Jump).watch(2.0));
    assert_under(most(moments.iter().map(|it| it.position.x.abs())), 0.02);
    assert_over(stage.now().position.z, 10.0);
}

#[test]
fn a_struck_actor_returns_to_its_plane() {
    for (view, normal) in [(PlanarView::SideOn, Vec3::x()), (PlanarView::TopDown, Vec3::y())] {
        let mut stage = Stage::ready(MovementKind::Planar);
        *stage.movement::<Planar>().view = view;
        stage.run(0.5);
        stage.player_body().apply_impulse(normal * WALKER_MASS * 15.0);
        let moments = stage.watch(1.0);
        assert_over(most(moments.iter().map(|it| it.position.dot(&normal))), 0.1);
        assert_under(stage.now().position.dot(&normal).abs(), 0.02);
    }
}

#[test]
fn the_planar_camera_faces_the_plane_rests_in_its_dead_zone_and_looks_ahead() {
    let mut stage = Stage::ready(MovementKind::Planar);
    *stage.camera::<PlanarCamera>().look_ahead = 0.0;
    let rest = stage.step().now().camera.shown;
    assert_under(degrees(rest.frame.forward(), Vec3::x()), 0.01);
    stage.stick(0.1, 0.0).run(1.0);
    assert_under((stage.now().camera.shown.position - rest.position).norm(), 0.01);
    *stage.camera::<PlanarCamera>().look_ahead = 0.5;
    let running = stage.stick(1.0, 0.0).run(3.0).now();
    assert_over(running.camera.shown.look_at.z - running.position.z, 1.0);
}

/// The barrel's yaw and pitch, in degrees.
fn aim(now: &Moment) -> Vec2 {
    let barrel = now.body.frame.forward();
    Vec2::new(bearing(barrel), barrel.y.asin().to_degrees())
}

#[test]
fn a_turret_stays_put_and_keeps_to_its_rates_and_limits() {
    let mut stage = Stage::ready(MovementKind::Turret);
    // By default it yaws 90° a second and pitches 60° a second.
    stage.stick(1.0, 0.0).run(0.5).step();
    assert_near(aim(&stage.now()).x, 45.0, 0.5);
    stage.stick(0.0, 1.0).run(0.5).step();
    assert_near(aim(&stage.now()).y, 30.0, 0.5);
    stage.stick(0.7, 0.7).run(3.0);
    assert_under((aim(&stage.now()) - Vec2::new(120.0, 60.0)).norm(), 0.1);
    stage.stick(-0.7, -0.7).run(6.0);
    assert_under((aim(&stage.now()) - Vec2::new(-120.0, -15.0)).norm(), 0.1);
    assert_under((stage.now().position - v(0.0, 2.0, 0.0)).norm(), 0.001);
    assert_under(degrees_apart(stage.now().camera.raw.frame, stage.now().body.frame), 0.01);
}

#[test]
fn look_aims_a_turret_no_faster_than_it_can_turn() {
    let mut stage = Stage::ready(MovementKind::Turret);
    stage.step();
    let moments = stage.flick(20.0, 10.0).watch(1.0);
    // One tick of its `yaw_speed`, and a little over.
    assert_under(most(moments.windows(2).map(|pair| aim(&pair[1]).x - aim(&pair[0]).x)), 90.5 / 60.0);
    assert_under((aim(&stage.now()) - Vec2::new(20.0, 10.0)).norm(), 0.1);
}

#[test]
fn a_turret_rides_its_mount() {
    let mut stage = Stage::ready(MovementKind::Turret);
    let mount = stage.marker(Vec3::zeros());
    stage.send(mount, &[Vec3::zeros(), v(0.0, 0.0, 10.0), v(20.0, 0.0, 20.0), v(40.0, 0.0, 20.0)], false, 8.0);
    *stage.edit::<RailFollower>(mount).turns = true;
    *stage.movement::<Turret>().mount = mount;
    let now = stage.run(5.0).now();
    let mount = &stage.graph()[mount];
    assert_under((now.position - mount.global_position() - v(0.0, 2.0, 0.0)).norm(), 0.2);
    assert_under(degrees(now.body.frame.forward(), mount.look_vector()), 1.0);
}
