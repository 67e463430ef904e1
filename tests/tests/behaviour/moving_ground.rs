//! Ground that nothing can push: lifts, ferries and turntables.

use std::f32::consts::TAU;
use tests::{defaults::*, *};

/// Goes from 0 to 1 at a steady pace, and turns back at once.
fn zigzag(phase: f32) -> f32 {
    1.0 - (phase.rem_euclid(2.0) - 1.0).abs()
}

#[test]
fn a_jump_on_a_lift_is_the_same_jump() {
    for mover in Mover::ALL {
        for speed in [2.0, 6.0, -6.0] {
            Stage::every_way(|mut stage| {
                println!("{mover:?} at {speed} m/s");
                let mut lift = Platform::deck(&mut stage, mover, move |time| Vec3::y() * speed * time);
                lift.carry(&mut stage, 1.5);
                stage.events.clear();
                let jump = lift.carry(stage.hold(Button::Jump), 1.5);
                assert_near(most(jump.iter().map(|seat| seat.y)) - jump[0].y, JUMP_HEIGHT, 0.05);
                assert_eq!(stage.landings().len(), 1);
                assert_near(stage.landings()[0], fall_speed(JUMP_HEIGHT), 0.3);
                assert_near(jump.last().unwrap().y, jump[0].y, 0.01);
            });
        }
    }
}

#[test]
fn the_feet_hold_on_a_ferry_that_reverses_at_once() {
    for mover in Mover::ALL {
        Stage::every_way(|mut stage| {
            println!("{mover:?}");
            let mut ferry = Platform::deck(&mut stage, mover, |time| Vec3::x() * 8.0 * zigzag(time / 2.0));
            let seat = *ferry.carry(&mut stage, 1.0).last().unwrap();
            stage.events.clear();
            for _ in 0..3 {
                let seats = ferry.carry(&mut stage, 2.0);
                assert_under((seats.last().unwrap() - seat).norm(), 0.15);
                // A ferry that a script places has gone a tick the other way before that can be seen.
                let unseen = if matches!(mover, Mover::Script | Mover::ScriptOnStatic) { 8.0 * stage.dt } else { 0.0 };
                let furthest = most(seats.iter().map(|later| (later - seat).norm()));
                assert_under(furthest, (unseen + 0.01).max(0.15));
            }
            assert_eq!(stage.count(|event| matches!(event, Event::GaitChanged { .. } | Event::Landed { .. })), 0);
        });
    }
}

#[test]
fn the_feet_hold_on_a_rail_follower_that_reverses_at_once() {
    Stage::every_way(|mut stage| {
        let ferry = stage.block(v(0.0, -0.25, 0.0), v(10.0, 0.5, 10.0));
        stage.body(ferry).set_body_type(RigidBodyType::KinematicPositionBased);
        stage.send(ferry, &[v(0.0, -0.25, 0.0), v(8.0, -0.25, 0.0)], false, 4.0);
        stage.run(1.0);
        let seats: Vec<_> =
            stage.ticks(6.0).map(|_| stage.pose_of(ferry).locate(stage.step().now().position)).collect();
        assert_under(most(seats.iter().map(|seat| (seat - seats[0]).norm())), 0.15);
    });
}

#[test]
fn a_fast_lift_that_stops_dead_keeps_its_rider() {
    for mover in Mover::ALL {
        Stage::every_way(|mut stage| {
            let mut lift = Platform::deck(&mut stage, mover, |time| Vec3::y() * 8.0 * (time - 0.5).clamp(0.0, 1.0));
            let seats = lift.carry(&mut stage, 3.5);
            // Ground that a script places is seen a tick late.
            assert_under(most(seats.iter().map(|seat| seat.y)), 8.0 * stage.dt + 0.05);
        });
    }
}

#[test]
fn ground_that_is_teleported_throws_nobody() {
    for mover in [Mover::Script, Mover::Plugin] {
        for leap in [v(5.0, 0.0, 0.0), v(0.4, 0.2, 0.0)] {
            Stage::every_way(|mut stage| {
                let path = move |time| if time < 1.0 { Vec3::zeros() } else { leap };
                let mut deck = Platform::deck(&mut stage, mover, path);
                let seats = deck.carry(&mut stage, 3.0);
                assert_under(most(seats.iter().map(|seat| seat.y)), 0.05);
                assert_under(stage.now().position.norm(), leap.norm() + 0.01);
                assert_under(stage.now().velocity.norm(), 0.01);
            });
        }
    }
}

#[test]
fn a_landing_reports_the_speed_of_the_fall() {
    for height in [0.5f32, 3.0, 20.0] {
        Stage::every_way(|mut stage| {
            stage.floor();
            stage.place(Vec3::y() * height);
            let expected = fall_speed(height);
            stage.run(3.0);
            assert_eq!(stage.landings().len(), 1);
            assert_near(stage.landings()[0], expected, 0.05 * expected);
        });
    }
}

/// Rises, sinks or slants, steadily or to and fro, while it turns and rocks.
fn any_path(random: &mut StdRng) -> impl Fn(f32) -> Pose + Clone {
    let mut sometimes = |most: f32| if random.gen() { random.gen_range(-most..most) } else { 0.0 };
    let drift = v(sometimes(4.0), sometimes(4.0), 0.0);
    let sway = v(0.0, sometimes(0.8), sometimes(2.0));
    let shuttle = v(sometimes(3.0), 0.0, sometimes(3.0));
    let spin = sometimes(40.0);
    let rock = sometimes(10.0);
    let period = random.gen_range(3.0..6.0);
    move |time| {
        let wave = (TAU * time / period).sin();
        let position = drift * time + sway * wave + shuttle * period * zigzag(time / period);
        Pose::new(position, Frame(turn(Vec3::y(), spin * time) * turn(Vec3::x(), rock * wave)))
    }
}

#[test]
fn moving_ground_carries_a_walker_and_lends_it_only_its_own_speed() {
    /// How long the walker stands on the deck before it does anything, in seconds.
    const SETTLING: f32 = 1.5;

    crate::for_seeds(96, |random| {
        let mut stage = Stage::any_way(random);
        let path = any_path(random);
        let mover = Mover::ALL[random.gen_range(0..4)];
        let dt = stage.dt;
        let mut deck = Platform::new(&mut stage, v(40.0, 0.5, 40.0), mover, path.clone());
        deck.carry(&mut stage, SETTLING);

        let stick = any_vector(random, 0.5);
        stage.stick(stick.x, stick.y);
        let jump_at = random.gen_range(0.0..3.0);
        let stop_at = random.gen_range(0.2..1.0);
        let mut fastest_ground = 0.0f32;
        for tick in stage.ticks(5.5) {
            let time = tick as f32 * dt;
            if time > stop_at {
                stage.stick(0.0, 0.0);
            }
            if time > jump_at {
                stage.hold(Button::Jump);
            }
            let seat = deck.step(&mut stage);
            let before = path(time + SETTLING).point(seat);
            let after = path(time + SETTLING + dt).point(seat);
            fastest_ground = fastest_ground.max((after - before).norm() / dt);
            // A reversal is made up for within a few ticks, which is work and not momentum.
            let now = stage.now();
            let own = (TOP_SPEED * stick.xy().norm()).hypot(fall_speed(JUMP_HEIGHT));
            assert!(now.status.grounded || now.velocity.norm() < 2.0 * fastest_ground + own + 0.5, "{now:?}");
            assert!(seat.y > -0.35, "{mover:?}: it is {} m into the deck", -seat.y);
            assert!(seat.y < JUMP_HEIGHT + 2.0, "{mover:?}: it is thrown {} m up", seat.y);
        }
        assert_eq!(stage.jumps(), 1);

        let rest = deck.carry(&mut stage, 3.0);
        let strayed = most(rest.iter().map(|seat| (seat - rest[0]).norm()));
        // Ground that a script places is seen a tick late.
        assert!(strayed < 0.05 + 3.0 * fastest_ground * dt, "{mover:?}: it strayed {strayed} m");
        assert!(least(rest.iter().map(|seat| seat.y)) > -0.05, "{mover:?}: it ends in the deck");
        assert_eq!(stage.now().status.gait, Gait::Idle);
    });
}
