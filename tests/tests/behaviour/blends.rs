use kit::{colors, Paint, Solid};
use tests::*;

/// The furthest that the camera moves in one tick.
fn longest_step(moments: &[Moment]) -> f32 {
    most(moments.windows(2).map(|pair| (pair[1].camera.shown.position - pair[0].camera.shown.position).norm()))
}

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
