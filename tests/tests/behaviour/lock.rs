use crate::orbits::swept;
use tests::{defaults::*, *};

/// A player who can lock on, with a target at each of these places.
fn among(targets: &[Vec3]) -> Stage {
    let mut stage = Stage::flat(MovementKind::TargetLock);
    for &place in targets {
        stage.add::<LockTarget>(place, |_| {});
    }
    stage.run(0.2);
    stage
}

#[test]
fn circling_keeps_the_distance_and_the_facing_over_three_laps() {
    for distance in [2.5, 8.0] {
        let mut stage = among(&[v(0.0, 1.0, distance)]);
        let laps = stage.tap(Button::Lock).stick(1.0, 0.0).watch(4.0 * distance);
        assert_over(swept(&laps, Vec3::y()), 1080.0);
        let toward = |now: &Moment| v(0.0, 0.0, distance) - now.position;
        assert_under(most(laps.iter().map(|now| (toward(now).norm() / distance - 1.0).abs())), 0.02);
        assert_under(most(laps.iter().map(|now| degrees(now.body.frame.forward(), toward(now)))), 3.0);
    }
}

#[test]
fn lock_takes_the_visible_target_nearest_the_middle_and_lets_go_again() {
    let places = [v(0.0, 1.0, 12.0), v(4.0, 1.0, 12.0), v(-6.0, 1.0, 8.0)];
    let mut stage = among(&places);
    stage.block(v(0.0, 2.0, 10.0), v(2.0, 4.0, 0.5));
    stage.run(0.1);
    stage.tap(Button::Lock).step();
    assert_eq!(stage.now().target, Some(places[1]));
    stage.tap(Button::Lock).step();
    assert_eq!(stage.now().target, None);
}

#[test]
fn a_flick_switches_once_to_the_next_target_on_that_side() {
    let places = [v(0.0, 1.0, 12.0), v(-4.0, 1.0, 12.0), v(-8.0, 1.0, 12.0)];
    let mut stage = among(&places);
    stage.tap(Button::Lock).run(0.5);
    stage.look(1.0, 0.0).run(0.5);
    stage.look(0.0, 0.0).run(0.5);
    assert_eq!(stage.now().target, Some(places[1]));
    stage.flick(-15.0, 0.0).run(0.5);
    assert_eq!(stage.now().target, Some(places[0]));
}

#[test]
fn the_lock_breaks_on_range() {
    let mut stage = Stage::ready(MovementKind::TargetLock);
    stage.stick(0.0, -1.0).until(|it| it.target.is_none());
    // The target is at 8 m, and the default `break_range` is 35 m.
    assert_near(stage.now().position.z, 8.0 - 35.0, 0.3);
}

#[test]
fn the_lock_breaks_after_a_while_out_of_sight() {
    let mut stage = Stage::ready(MovementKind::TargetLock);
    stage.run(0.5);
    stage.block(v(0.0, 2.0, 5.0), v(4.0, 4.0, 0.5));
    let time_to_break = stage.until(|it| it.target.is_none());
    assert_near(time_to_break, 2.0, 0.1);
    assert!(stage.events.contains(&Event::LockChanged { actor: stage.player.actor, target: None }));
}

#[test]
fn the_camera_keeps_both_on_screen_and_apart_at_any_range() {
    /// The default of a `LockTarget`, in metres.
    const TARGET_RADIUS: f32 = 0.5;
    /// Half of the rig's default vertical field of view, in degrees.
    const HALF_VIEW: f32 = 32.5;

    for distance in [1.5, 3.0, 8.0, 20.0, 33.0] {
        for height in [1.0, 6.0] {
            let mut stage = Stage::flat(MovementKind::TargetLock);
            *stage.movement::<TargetLock>().target = stage.marker(v(0.0, height, distance));
            for now in stage.stick(-1.0, 0.0).watch(3.0) {
                let camera = Pose::new(now.camera.shown.position, now.camera.shown.frame);
                let actor = camera.locate(now.body.centre);
                let target = camera.locate(now.target.unwrap());
                for seen in [actor, target] {
                    let off_centre = most([seen.x.abs() * 9.0 / 16.0, seen.y.abs()]);
                    assert_under(off_centre, seen.z * HALF_VIEW.to_radians().tan());
                }
                // Any nearer together, and their outlines would overlap.
                let widths = (WALKER_RADIUS / actor.norm()).asin() + (TARGET_RADIUS / target.norm()).asin();
                assert_over(degrees(actor, target), widths.to_degrees());
            }
        }
    }
}
