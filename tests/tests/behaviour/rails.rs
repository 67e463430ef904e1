use crate::orbits::swept;
use proptest::prelude::*;
use tests::{Rng as _, *};

/// Of the followers here, in metres a second.
const SPEED: f32 = 5.0;

/// A player at the start of a new rail, at the default radius above it.
fn rider(points: &[Vec3], closed: bool) -> Stage {
    let mut stage = Stage::space(MovementKind::RailOrbit);
    let rail = stage.rail(points, closed);
    *stage.movement::<RailOrbit>().rail = rail;
    stage.place(points[0] + Vec3::y() * 3.0);
    stage
}

/// How far a rider is from the default radius of 3 m.
fn radius_error(now: &Moment) -> f32 {
    ((now.position - now.target.unwrap()).norm() - 3.0).abs()
}

/// The poses of a node that follows a rail, one a tick.
fn follow(points: &[Vec3], closed: bool, at_end: AtEnd, seconds: f32) -> Vec<Pose> {
    let mut stage = Stage::space(MovementKind::Free);
    let node = stage.marker(points[0]);
    stage.send(node, points, closed, SPEED);
    let follower = stage.edit::<RailFollower>(node);
    *follower.turns = true;
    *follower.ease_distance = 0.0;
    *follower.at_end = at_end;
    let ticks = (seconds * 60.0) as usize;
    (0..ticks).map(|_| stage.step().pose_of(node)).collect()
}

/// In the worst tick, as a share of `SPEED`.
fn speed_error(poses: &[Pose]) -> f32 {
    let speeds = poses.windows(2).map(|pair| (pair[1].position - pair[0].position).norm() * 60.0);
    most(speeds.map(|speed| (speed / SPEED - 1.0).abs()))
}

#[test]
fn speed_is_even_over_segments_of_very_different_lengths() {
    let points = [v(0.0, 0.0, 0.0), v(0.0, 0.0, 1.0), v(12.0, 0.0, 17.0), v(12.0, 3.0, 17.0)];
    assert_under(speed_error(&follow(&points, false, AtEnd::Stop, 4.7)), 0.02);
}

#[test]
fn a_loop_that_is_not_flat_has_no_twist_at_its_join() {
    let points = [v(0.0, 0.0, 0.0), v(15.0, 12.0, 15.0), v(0.0, -6.0, 32.0), v(-20.0, 14.0, 22.0), v(-16.0, -5.0, 2.0)];
    let laps = follow(&points, true, AtEnd::Stop, 70.0);
    assert_under(most(laps.windows(2).map(|pair| degrees_apart(pair[0].frame, pair[1].frame))), 2.0);
    assert_under(speed_error(&laps), 0.02);
}

#[test]
fn repeated_points_count_once() {
    let start = Vec3::zeros();
    let end = v(0.0, 0.0, 10.0);
    let poses = follow(&[start, start, end / 2.0, end / 2.0, end, end], false, AtEnd::Stop, 3.0);
    assert_under(speed_error(&poses[..100]), 0.02);
    assert_under((poses.last().unwrap().position - end).norm(), 1e-3);
}

#[test]
fn a_follower_reverses_stops_or_restarts_at_the_end() {
    // It goes 12.5 m on a rail of 10 m.
    for (at_end, expected) in [(AtEnd::Reverse, 7.5), (AtEnd::Stop, 10.0), (AtEnd::Restart, 2.5)] {
        let poses = follow(&[Vec3::zeros(), v(0.0, 0.0, 10.0)], false, at_end, 2.5);
        assert_near(poses.last().unwrap().position.z, expected, 0.2);
    }
}

proptest! {
    #![proptest_config(crate::property_config(24))]

    #[test]
    fn any_loop_passes_through_its_points_at_an_even_speed(seed: u64, count in 3..9usize) {
        let mut random = StdRng::seed_from_u64(seed);
        let spoke = |index| turn(Vec3::y(), 360.0 * index as f32 / count as f32) * v(20.0, 0.0, 0.0);
        let points: Vec<_> = (0..count).map(|index| spoke(index) + any_vector(&mut random, 4.0)).collect();
        let poses = follow(&points, true, AtEnd::Stop, random.gen_range(40.0..41.0));
        assert_under(speed_error(&poses), 0.02);
        let miss = |point: &Vec3| least(poses.iter().map(|pose| (pose.position - point).norm()));
        assert_under(most(points.iter().map(miss)), 0.05);
    }
}

#[test]
fn holding_sideways_goes_all_the_way_round_at_the_radius() {
    let moments = Stage::ready(MovementKind::RailOrbit).stick(1.0, 0.0).watch(6.0);
    assert_over(swept(&moments, Vec3::z()), 720.0);
    assert_under(most(moments.iter().map(radius_error)), 0.06);
}

#[test]
fn a_rider_holds_its_speed_and_radius_round_a_loop() {
    let points =
        [v(0.0, 0.0, 0.0), v(-20.0, 10.0, 45.0), v(-70.0, 22.0, 40.0), v(-75.0, -15.0, -35.0), v(-20.0, 0.0, -35.0)];
    let moments = rider(&points, true).stick(0.0, 1.0).run(2.0).watch(40.0);
    let speeds = moments.windows(2).map(|pair| (pair[1].target.unwrap() - pair[0].target.unwrap()).norm() * 60.0);
    // Both are within 2% of their defaults.
    assert_under(most(speeds.map(|speed| (speed - 16.0).abs())), 0.32);
    assert_under(most(moments.iter().map(radius_error)), 0.06);
}

#[test]
fn a_rail_leads_on_to_the_next_and_back_and_stops_at_the_last_end() {
    let mut stage = rider(&[Vec3::zeros(), v(0.0, 0.0, 20.0)], false);
    let first = *stage.movement::<RailOrbit>().rail;
    *stage.edit::<Rail>(first).next = stage.rail(&[v(5.0, 0.0, 40.0), v(5.0, 0.0, 60.0)], false);
    stage.stick(0.0, 1.0).run(7.0);
    assert_under((stage.now().target.unwrap() - v(5.0, 0.0, 60.0)).norm(), 0.01);
    stage.stick(0.0, -1.0).run(7.0);
    assert_under(stage.now().target.unwrap().norm(), 0.01);
}

#[test]
fn an_obstacle_holds_a_rider_back() {
    let mut stage = Stage::ready(MovementKind::RailOrbit);
    stage.block(v(0.0, 0.5, 20.0), v(2.0, 2.0, 1.0));
    let now = stage.stick(0.0, 1.0).run(4.0).now();
    assert_under(now.position.z.max(now.target.unwrap().z), 20.0);
}

#[test]
fn a_rail_of_one_point_flies_freely_with_one_warning() {
    let mut stage = rider(&[Vec3::zeros()], false);
    stage.stick(0.0, 1.0).run(1.0);
    assert_near(stage.now().velocity.norm(), 16.0, 0.01);
    stage.assert_one_warning(&["Rail", "fewer than two"]);
}
