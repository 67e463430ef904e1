//! Riding on another body.

use tests::{defaults::*, *};

/// The player in the middle of a car 2 m wide, which another actor is, and which they drive.
struct Ride {
    stage: Stage,
    car: NodeHandle,
    seat: NodeHandle,
}

fn ride() -> Ride {
    let mut stage = Stage::walker();
    let kit::Player { actor, controller, .. } = stage.player;
    let car = stage.prop(v(6.0, 1.0, 0.0), v(2.0, 1.2, 4.0), 900.0);
    stage.edit::<Actor>(car);
    let driving = stage.edit::<Grounded>(car);
    *driving.steering = Steering::Heading;
    *driving.top_speed = 12.0;
    *driving.turn_speed = 60.0;
    let seat = kit::empty(stage.graph(), car, "Seat", v(0.0, -0.5, 0.0));
    stage.run(0.5).director().seat(actor, seat);
    stage.director().possess(controller, car);
    stage.step();
    Ride { stage, car, seat }
}

#[test]
fn a_rider_stays_at_its_seat_and_hinders_neither_the_car_nor_the_camera() {
    let Ride { mut stage, car, seat } = ride();
    let rider = stage.player.actor;
    assert_eq!(stage.director().seat_of(rider), Some(seat));
    stage.block(v(6.0, 1.0, 60.0), v(200.0, 4.0, 1.0));
    let mut speeds = Vec::new();
    for (right, seconds) in [(0.0, 1.0), (0.3, 1.0), (0.0, 6.0)] {
        for _ in stage.stick(right, 0.95).ticks(seconds) {
            let now = stage.step().now();
            let in_car = Pose::new(now.body.position, now.body.frame).locate(stage.body_of(rider).position);
            assert_under((in_car - v(0.0, -0.5, 0.0)).norm(), 1e-3);
            assert_near((now.camera.shown.position - now.camera.shown.look_at).norm(), 4.0, 1e-3);
            speeds.push(now.velocity.norm());
        }
    }
    assert_near(most(speeds), 0.95 * 12.0, 0.05);
    assert_under(stage.body_of(car).position.z, 59.0);
}

#[test]
fn a_rider_gets_off_at_a_free_side_with_its_momentum() {
    for (wall, side) in [(None, 1.0), (Some(7.7), -1.0)] {
        let Ride { mut stage, car, .. } = ride();
        let kit::Player { actor, controller, .. } = stage.player;
        if let Some(x) = wall {
            stage.block(v(x, 1.0, 0.0), v(1.0, 4.0, 200.0));
        }
        stage.stick(0.0, 1.0).run(2.0).stick(0.0, 0.0).director().unseat(actor);
        stage.director().possess(controller, actor);
        let off = stage.step().now();
        assert_near((off.position.x - stage.body_of(car).position.x) * side, 1.0 + WALKER_RADIUS + 0.1, 0.02);
        assert_near(off.velocity.z, 12.0, 0.1);
        assert_over(stage.run(0.1).now().velocity.z, 11.0);
        assert_under(stage.now().velocity.x.abs(), 0.01);
        assert_near(stage.run(2.0).jump_height(), JUMP_HEIGHT, 0.02);
    }
}

#[test]
fn a_rider_whose_seat_is_deleted_goes_on_by_itself() {
    let Ride { mut stage, car, .. } = ride();
    let rider = stage.player.actor;
    stage.stick(0.0, 1.0).run(2.0).graph().remove_node(car);
    assert_near(stage.step().body_of(rider).velocity.z, 12.0, 0.1);
    assert_eq!(stage.director().seat_of(rider), None);
    assert_near(stage.run(2.0).now().velocity.z, TOP_SPEED, 0.01);
}

#[test]
fn a_ride_goes_on_in_a_loaded_game() {
    let Ride { mut stage, .. } = ride();
    let rider = stage.player.actor;
    let now = stage.stick(0.0, 1.0).run(1.0).reload().run(1.0).now();
    assert_near(now.velocity.z, 12.0, 0.05);
    assert_under((stage.body_of(rider).position - now.position - v(0.0, -0.5, 0.0)).norm(), 1e-3);
}

#[test]
fn two_actors_cannot_carry_each_other() {
    let Ride { mut stage, car, .. } = ride();
    let rider = stage.player.actor;
    stage.director().seat(car, rider);
    stage.run(0.5).assert_one_warning(&["its own rider"]);
    assert_under(stage.now().velocity.norm(), 0.1);
}

#[test]
fn a_rider_that_is_let_off_as_its_car_is_teleported_is_beside_the_car_and_at_rest() {
    for (distance, ticks_later) in [(6.0, 0), (6.0, 1), (6.0, 2), (40.0, 0), (40.0, 1)] {
        let Ride { mut stage, car, .. } = ride();
        let rider = stage.player.actor;
        let there = stage.stick(0.0, 1.0).run(1.0).stick(0.0, 0.0).body_of(car).position + Vec3::x() * distance;
        stage.director().teleport(car, Pose::new(there, Frame::default()));
        stage.run(ticks_later as f32 * stage.dt).director().unseat(rider);
        let off = stage.step().body_of(rider);
        assert_near((off.position - there).xz().norm(), 1.0 + WALKER_RADIUS + 0.1, 0.02);
        assert_under(off.velocity.xz().norm(), 0.1);
    }
}

#[test]
fn a_driver_that_is_hidden_keeps_its_seat_and_gets_off_at_the_car() {
    for ticks_shown in [0, 1, 10] {
        let Ride { mut stage, car, seat } = ride();
        let rider = stage.player.actor;
        stage.step().graph()[rider].set_enabled(false);
        assert_eq!(stage.stick(0.0, 1.0).run(2.0).director().seat_of(rider), Some(seat));
        stage.graph()[rider].set_enabled(true);
        stage.run(ticks_shown as f32 * stage.dt).director().unseat(rider);
        let [off, car] = [rider, car].map(|actor| stage.step().pose_of(actor).position);
        assert_near(off.x - car.x, 1.0 + WALKER_RADIUS + 0.1, 0.02);
        assert_near(car.x, 6.0, 0.01);
        assert_near(off.z, car.z, 0.7);
        assert_near(stage.run(0.05).body_of(rider).velocity.z, 12.0, 0.1);
    }
}
