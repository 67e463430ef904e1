use std::f32::consts::TAU;
use tests::*;

/// From the target to the actor.
fn offset(now: &Moment) -> Vec3 {
    now.body.centre - now.target.unwrap()
}

/// The angle swept about `axis`, in degrees. Going back counts against it.
pub fn swept(moments: &[Moment], axis: Vec3) -> f32 {
    let across = |now: &Moment| offset(now) - axis * offset(now).dot(&axis);
    let step = |pair: &[Moment]| {
        let a = across(&pair[0]);
        let b = across(&pair[1]);
        a.cross(&b).dot(&axis).atan2(a.dot(&b)).to_degrees()
    };
    moments.windows(2).map(step).sum::<f32>().abs()
}

/// A hilly loop that starts at `start`, heading along +Z.
fn lap(start: Vec3) -> Vec<Vec3> {
    let point = |turn: f32| start + v(40.0 * (turn.cos() - 1.0), 8.0 * (2.0 * turn).sin(), 40.0 * turn.sin());
    (0..8).map(|index| point(TAU * index as f32 / 8.0)).collect()
}

#[test]
fn an_orbit_keeps_its_radius_all_the_way_round_and_over_the_poles() {
    for camera in [CameraKind::ObjectHalfOrbit, CameraKind::Stationary] {
        for (right, up, axis) in [(1.0, 0.0, Vec3::y()), (0.0, 1.0, Vec3::x())] {
            let mut stage = Stage::ready(MovementKind::ObjectOrbit);
            stage.use_camera(camera);
            let moments = stage.stick(right, up).watch(20.0);
            assert_under(most(moments.iter().map(|it| (offset(it).norm() - 20.0).abs())), 0.4);
            assert_over(swept(&moments, axis), 720.0);
            assert_near(stage.now().velocity.norm(), 14.0, 0.1);
        }
    }
}

#[test]
fn an_orbit_keeps_its_radius_around_a_moving_target() {
    let mut stage = Stage::ready(MovementKind::ObjectOrbit);
    let target = *stage.movement::<ObjectOrbit>().target;
    stage.send(target, &lap(v(0.0, 0.0, 20.0)), true, 15.0);
    stage.run(2.0);
    let moments = stage.stick(0.7, 0.7).watch(30.0);
    assert_under(most(moments.iter().map(|it| (offset(it).norm() - 20.0).abs())), 0.4);
}

#[test]
fn entering_an_orbit_from_elsewhere_is_a_smooth_capture() {
    let mut stage = Stage::ready(MovementKind::ObjectOrbit);
    stage.place(v(10.0, 5.0, -30.0));
    let moments = stage.watch(6.0);
    assert_under(most(moments.windows(2).map(|pair| (pair[1].velocity - pair[0].velocity).norm())), 0.5);
    assert_over(least(moments.iter().map(|it| offset(it).norm())), 19.9);
    assert_near(offset(&stage.now()).norm(), 20.0, 0.01);
}

#[test]
fn a_chase_keeps_its_offset_behind_a_target_on_a_curved_path() {
    let mut stage = Stage::ready(MovementKind::ChaseOrbit);
    let target = *stage.movement::<ChaseOrbit>().target;
    stage.send(target, &lap(v(0.0, 0.0, 15.0)), true, 15.0);
    let moments = stage.run(3.0).watch(30.0);
    assert_under(most(moments.iter().map(|now| (offset(now) - v(0.0, 0.0, -15.0)).norm())), 0.75);
}

#[test]
fn a_chase_can_turn_with_its_target_to_stay_on_its_tail() {
    let mut stage = Stage::ready(MovementKind::ChaseOrbit);
    let target = *stage.movement::<ChaseOrbit>().target;
    *stage.movement::<ChaseOrbit>().turns_with_target = true;
    stage.send(target, &lap(v(0.0, 0.0, 15.0)), true, 15.0);
    *stage.edit::<RailFollower>(target).turns = true;
    let moments = stage.run(3.0).watch(20.0);
    let off_tail = |pair: &[Moment]| degrees(-offset(&pair[0]), pair[1].target.unwrap() - pair[0].target.unwrap());
    assert_under(spread(moments.windows(2).map(off_tail)), 3.0);
}

#[test]
fn a_chase_stays_between_its_two_distances() {
    let mut stage = Stage::ready(MovementKind::ChaseOrbit);
    let closing = stage.stick(0.0, 1.0).watch(4.0);
    let backing_off = stage.stick(0.0, -1.0).watch(6.0);
    let moments = [closing, backing_off].concat();
    assert_near(least(moments.iter().map(|it| offset(it).norm())), 6.0, 0.05);
    assert_near(most(moments.iter().map(|it| offset(it).norm())), 30.0, 0.05);
}

#[test]
fn holding_sideways_in_a_chase_goes_all_the_way_round() {
    for camera in [CameraKind::ChaseHalfOrbit, CameraKind::Stationary] {
        let mut stage = Stage::ready(MovementKind::ChaseOrbit);
        stage.use_camera(camera);
        let moments = stage.stick(-1.0, 0.0).watch(20.0);
        assert_over(swept(&moments, Vec3::y()), 720.0);
        assert_under(spread(moments.iter().map(|it| offset(it).norm())), 0.3);
    }
}

#[test]
fn a_zero_radius_flies_freely_with_one_warning() {
    let mut stage = Stage::ready(MovementKind::ObjectOrbit);
    *stage.movement::<ObjectOrbit>().radius = 0.0;
    stage.stick(0.0, 1.0).run(1.0);
    assert_near(stage.now().velocity.norm(), 14.0, 0.01);
    stage.assert_one_warning(&["ObjectOrbit Movement", "radius"]);
}
