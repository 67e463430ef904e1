use crate::orbits::swept;
use tests::*;

fn among(targets: &[Vec3]) -> (Stage, Vec<NodeHandle>) {
    let mut stage = Stage::flat(MovementKind::TargetLock);
    let targets = targets.iter().map(|&place| stage.add::<LockTarget>(place, |_| {})).collect();
    stage.run(0.2);
    (stage, targets)
}

#[test]
fn circling_keeps_the_distance_and_the_facing_over_three_laps() {
    for distance in [2.5, 8.0] {
        let (mut stage, _) = among(&[v(0.0, 1.0, distance)]);
        let laps = stage.tap(Button::Lock).stick(1.0, 0.0).watch(4.0 * distance);
        assert_over(swept(&laps, Vec3::y()), 1080.0);
        let toward = |it: &Moment| v(0.0, 0.0, distance) - it.position;
        assert_under(most(laps.iter().map(|it| (toward(it).norm() / distance - 1.0).abs())), 0.02);
        assert_under(most(laps.iter().map(|it| degrees(it.body.frame.forward(), toward(it)))), 3.0);
    }
}

#[test]
fn lock_takes_the_visible_target_nearest_the_middle_and_lets_go_again() {
    let places = [v(0.0, 1.0, 12.0), v(4.0, 1.0, 12.0), v(-6.0, 1.0, 8.0)];
    let (mut stage, _) = among(&places);
    stage.block(v(0.0, 2.0, 10.0), v(2.0, 4.0, 0.5));
    assert_eq!(stage.run(0.1).tap(Button::Lock).step().now().target, Some(places[1]));
    assert_eq!(stage.tap(Button::Lock).step().now().target, None);
}

#[test]
fn a_flick_switches_once_to_the_next_target_on_that_side() {
    let places = [v(0.0, 1.0, 12.0), v(-4.0, 1.0, 12.0), v(-8.0, 1.0, 12.0)];
    let (mut stage, _) = among(&places);
    stage.tap(Button::Lock).run(0.5);
    assert_eq!(stage.look(1.0, 0.0).run(0.5).look(0.0, 0.0).run(0.5).now().target, Some(places[1]));
    assert_eq!(stage.flick(-15.0, 0.0).run(0.5).now().target, Some(places[0]));
}

#[test]
fn the_lock_breaks_on_range() {
    let mut stage = Stage::ready(MovementKind::TargetLock);
    stage.stick(0.0, -1.0).until(|it| it.target.is_none());
    assert_near(stage.now().position.z, 8.0 - 35.0, 0.3);
}

#[test]
fn the_lock_breaks_after_a_while_out_of_sight() {
    let mut stage = Stage::ready(MovementKind::TargetLock);
    stage.run(0.5).block(v(0.0, 2.0, 5.0), v(4.0, 4.0, 0.5));
    assert_near(stage.until(|it| it.target.is_none()), 2.0, 0.1);
    assert!(stage.events.contains(&Event::LockChanged { actor: stage.player.actor, target: None }));
}

#[test]
fn the_camera_keeps_both_on_screen_and_apart_at_any_range() {
    for (distance, height) in [1.5, 3.0, 8.0, 20.0, 33.0].into_iter().flat_map(|it| [(it, 1.0), (it, 6.0)]) {
        let mut stage = Stage::flat(MovementKind::TargetLock);
        *stage.movement::<TargetLock>().target = stage.marker(v(0.0, height, distance));
        for now in stage.stick(-1.0, 0.0).watch(3.0) {
            let camera = Pose::new(now.camera.shown.position, now.camera.shown.frame);
            let [actor, target] = [now.body.centre, now.target.unwrap()].map(|point| camera.locate(point));
            for seen in [actor, target] {
                assert_under(most([seen.x.abs() * 9.0 / 16.0, seen.y.abs()]), seen.z * 32.5f32.to_radians().tan());
            }
            let widths = (0.3 / actor.norm()).asin() + (0.5 / target.norm()).asin();
            assert_over(degrees(actor, target), widths.to_degrees());
        }
    }
}
