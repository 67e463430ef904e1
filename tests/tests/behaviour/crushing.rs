use tests::{art::fixed_mesh, *};

/// A floor with no thickness, which is the easiest to be pushed through.
fn thin_floor(stage: &mut Stage) {
    let [a, b, c, d] = [(-30.0, -31.0), (-30.0, 30.0), (30.0, -31.0), (30.0, 30.0)].map(|(x, z)| v(x, 0.0, z));
    fixed_mesh(stage, &[[a, b, c], [c, b, d]]);
}

/// A square slab that comes down from 2.5 m above a thin floor, and goes up again after five seconds.
struct Press {
    side: f32,
    speed: f32,
    /// How far above the floor it stops.
    gap: f32,
}

impl Press {
    fn build(self, stage: &mut Stage, mover: Mover) -> Platform {
        const THICKNESS: f32 = 1.0;
        let Self { side, speed, gap } = self;
        thin_floor(stage);
        Platform::new(stage, v(side, THICKNESS, side), mover, move |time| {
            let underside = (2.5 - speed * time).max(gap) + speed * (time - 5.0).max(0.0);
            Pose::new(v(0.3, underside + THICKNESS, 0.0), Frame::default())
        })
    }
}

/// The lowest that the feet get.
fn lowest_during(platform: &mut Platform, stage: &mut Stage, seconds: f32) -> f32 {
    let ticks = stage.ticks(seconds);
    let height = |_| {
        platform.step(stage);
        stage.now().position.y
    };
    least(ticks.map(height))
}

fn crushes(stage: &Stage) -> usize {
    stage.count(|event| matches!(event, Event::Crushed { .. }))
}

/// Plays a case every way, with each kind of mover, slowly and fast.
fn each_press(mut case: impl FnMut(Stage, Mover, f32)) {
    for mover in Mover::ALL {
        for speed in [0.7, 3.0] {
            println!("{mover:?} at {speed} m/s");
            Stage::every_way(|stage| case(stage, mover, speed));
        }
    }
}

#[test]
fn an_actor_ducks_under_a_press_that_leaves_room_to_crouch() {
    each_press(|mut stage, mover, speed| {
        let mut press = Press { side: 20.0, speed, gap: 1.3 }.build(&mut stage, mover);
        assert_over(lowest_during(&mut press, &mut stage, 4.5), -0.15);
        assert_eq!((stage.now().status.gait, crushes(&stage)), (Gait::Crouch, 0));
        assert_under(stage.now().position.norm(), 0.03);
        press.carry(&mut stage, 3.0);
        assert_eq!(stage.now().status.gait, Gait::Idle);
    });
}

#[test]
fn an_actor_is_eased_out_from_under_a_narrow_press() {
    each_press(|mut stage, mover, speed| {
        let mut press = Press { side: 1.5, speed, gap: 0.1 }.build(&mut stage, mover);
        assert_over(lowest_during(&mut press, &mut stage, 4.5), -0.15);
        assert_eq!((stage.now().status.gait, crushes(&stage)), (Gait::Idle, 0));
        assert_near(stage.now().position.y, 0.0, 0.01);
        assert_under(stage.now().position.norm(), 1.6);
    });
}

#[test]
fn a_press_that_leaves_no_way_out_is_reported_once_and_the_floor_holds() {
    each_press(|mut stage, mover, speed| {
        let mut press = Press { side: 20.0, speed, gap: 0.1 }.build(&mut stage, mover);
        assert_over(lowest_during(&mut press, &mut stage, 9.0), -0.15);
        let player = stage.player.actor;
        let is_this_crush =
            |event: &Event| matches!(*event, Event::Crushed { actor, by, .. } if actor == player && by == press.node);
        assert_eq!(stage.count(is_this_crush), 1);
        assert_under(stage.now().position.norm(), 0.03);
        // It is solid again.
        stage.block(v(0.0, 1.0, 2.0), v(4.0, 2.0, 1.0));
        stage.stick(0.0, 1.0).run(1.0);
        assert_under(stage.now().position.z, 1.25);
    });
}

#[test]
fn a_lift_does_not_push_its_rider_through_a_ceiling_or_through_itself() {
    each_press(|mut stage, mover, speed| {
        stage.block(v(0.0, 3.5, 0.0), v(30.0, 1.0, 30.0));
        // Up to 0.1 m under the ceiling, and down again after five seconds.
        let height = move |time: f32| (speed * time).min(2.9) - (speed * (time - 5.0)).clamp(0.0, 2.9);
        let mut lift = Platform::deck(&mut stage, mover, move |time| Vec3::y() * height(time));
        let seats = lift.carry(&mut stage, 10.0);
        assert_over(least(seats.iter().map(|seat| seat.y)), -0.3);
        assert_eq!(crushes(&stage), 1);
        assert_under(stage.now().position.norm(), 0.05);
    });
}

#[test]
fn a_ram_does_not_push_an_actor_through_a_wall() {
    each_press(|mut stage, mover, speed| {
        thin_floor(&mut stage);
        let [a, b, c, d] = [(-9.0, -1.0), (-9.0, 5.0), (9.0, -1.0), (9.0, 5.0)].map(|(x, y)| v(x, y, 1.0));
        fixed_mesh(&mut stage, &[[a, b, c], [c, b, d]]);
        let mut ram = Platform::new(&mut stage, v(1.5, 2.0, 1.0), mover, move |time| {
            Pose::new(v(0.2, 2.0, (speed * time - 1.5).min(0.45)), Frame::default())
        });
        assert_over(lowest_during(&mut ram, &mut stage, 5.0), -0.05);
        let end = stage.now();
        assert!(end.position.z < 0.75 && end.position.norm() < 3.0 && end.velocity.norm() < 0.01, "{end:?}");
    });
}

#[test]
fn a_wide_wall_that_closes_on_a_standing_or_hopping_actor_is_reported_and_throws_it_nowhere() {
    for mover in Mover::ALL {
        for hops in [false, true] {
            println!("{mover:?}, hopping: {hops}");
            Stage::every_way(|mut stage| {
                stage.floor();
                stage.block(v(0.0, 3.0, 2.1), v(30.0, 6.0, 0.2));
                // It closes at 1 m/s to 5 cm from the fixed wall, waits for a second, and opens.
                let path = |time: f32| v(0.0, 6.0, 1.45 - ((time - 3.5).abs() - 0.5).max(0.0));
                let mut wall = Platform::new(&mut stage, v(20.0, 6.0, 1.0), mover, move |time| {
                    Pose::new(path(time), Frame::default())
                });
                let highest = if hops { 1.35 } else { 0.01 };
                for tick in stage.ticks(8.0) {
                    stage.release();
                    // It hops every 0.6 s, and holds the button for most of that.
                    if hops && (tick as f32 * stage.dt / 0.6).fract() < 0.8 {
                        stage.hold(Button::Jump);
                    }
                    wall.step(&mut stage);
                    let feet = stage.now().position;
                    assert!((-0.1..highest).contains(&feet.y) && feet.z < 1.8, "{feet:?}");
                }
                assert_eq!(crushes(&stage), 1);
            });
        }
    }
}

#[test]
fn a_sliding_door_eases_an_actor_aside() {
    each_press(|mut stage, mover, speed| {
        stage.floor();
        stage.block(v(0.0, 1.5, 3.0), v(0.2, 3.0, 4.0));
        stage.place(v(0.02, 0.0, 0.3));
        let path = move |time: f32| Pose::new(v(0.0, 3.0, (speed * time - 2.0).min(0.0)), Frame::default());
        let mut door = Platform::new(&mut stage, v(0.2, 3.0, 2.0), mover, path);
        door.carry(&mut stage, 5.0);
        assert_near(stage.now().position.x.abs(), 0.6, 0.25);
    });
}
