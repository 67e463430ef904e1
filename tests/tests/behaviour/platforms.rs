use std::f32::consts::TAU;
use tests::*;

fn on_platform(kind: RigidBodyType) -> (Stage, NodeHandle) {
    let mut stage = Stage::void(MovementKind::Grounded);
    let platform = stage.block(v(0.0, -0.25, 0.0), v(10.0, 0.5, 10.0));
    stage.body(platform).set_body_type(kind);
    (stage, platform)
}

#[test]
fn feet_stay_on_a_lift() {
    let (mut stage, lift) = on_platform(RigidBodyType::KinematicVelocityBased);
    // Three times up and down 4 m, in four seconds each.
    for tick in 0..720 {
        let top = stage.pose_of(lift).position.y + 0.25;
        let phase = tick as f32 * stage.dt * TAU / 4.0;
        stage.body(lift).set_lin_vel(Vec3::y() * 2.0 * TAU / 4.0 * phase.sin());
        let now = stage.step().now();
        assert!(now.status.grounded && now.status.gait == Gait::Idle, "{now:?}");
        assert_near(now.position.y, top, 0.03);
    }
}

#[test]
fn a_minute_on_a_turntable_leaves_no_drift() {
    let (mut stage, table) = on_platform(RigidBodyType::KinematicVelocityBased);
    stage.body(table).set_ang_vel(Vec3::y() * 45f32.to_radians());
    stage.place(v(3.0, 0.0, 0.0));
    /// The actor in the table's own space.
    struct Seat {
        position: Vec3,
        facing: Vec3,
    }
    let mut seat_after = |seconds| {
        let table = stage.run(seconds).pose_of(table);
        let body = stage.step().now().body;
        Seat { position: table.locate(body.position), facing: table.frame.to_own(body.frame.forward()) }
    };
    let before = seat_after(0.5);
    let after = seat_after(60.0);
    assert_under((after.position - before.position).norm(), 0.05);
    assert_under(degrees(after.facing, before.facing), 1.0);
}

#[test]
fn a_platform_spins_through_a_half_turn_at_any_speed() {
    for speed in [1.5f32, 45.0, 300.0] {
        let (mut stage, table) = on_platform(RigidBodyType::KinematicVelocityBased);
        stage.body(table).set_rotation(turn(Vec3::y(), 180.0 - speed / 2.0));
        stage.body(table).set_ang_vel(Vec3::y() * speed.to_radians());
        let expected = Frame(turn(Vec3::y(), 180.0 + speed * 1.5));
        stage.run(2.0);
        assert_under(degrees_apart(stage.pose_of(table).frame, expected), 0.2);
    }
}

#[test]
fn a_jump_keeps_the_platforms_momentum() {
    let (mut stage, ferry) = on_platform(RigidBodyType::KinematicPositionBased);
    stage.send(ferry, &[v(0.0, -0.25, 0.0), v(100.0, -0.25, 0.0)], false, 6.0);
    stage.run(2.0);
    let flight = stage.hold(Button::Jump).watch(0.7);
    assert!(flight.iter().all(|now| !now.status.grounded && (now.velocity.x - 6.0).abs() < 0.05));
    stage.run(0.5);
    assert_eq!(stage.now().status.gait, Gait::Idle);
}

#[test]
fn a_platform_that_a_script_places_carries_the_actor_too() {
    let (mut stage, ferry) = on_platform(RigidBodyType::KinematicPositionBased);
    // Four seconds at 2 m/s.
    for tick in 0..240 {
        stage.step().graph()[ferry].set_position(v(tick as f32 * 2.0 / 60.0, -0.25, 0.0));
    }
    assert_near(stage.now().position.x, 8.0, 0.15);
}

#[test]
fn it_stands_still_on_a_loose_crate() {
    let mut stage = Stage::walker();
    let prop = stage.block(v(0.0, 0.5, 0.0), Vec3::repeat(1.0));
    stage.body(prop).set_body_type(RigidBodyType::Dynamic);
    stage.place(v(0.2, 1.0, 0.1));
    stage.run(5.0);
    assert_under((stage.now().position - v(0.2, 1.0, 0.1)).norm(), 0.02);
}
