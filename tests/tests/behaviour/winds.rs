use tests::{defaults::*, *};

fn blow(velocity: Vec3) -> impl FnOnce(&mut Wind) {
    move |wind| {
        *wind.velocity = velocity;
        *wind.size = Vec3::repeat(58.0);
    }
}

#[test]
fn a_walker_is_carried_at_the_winds_speed_and_walks_relative_to_it() {
    Setting::each(|mut stage| {
        stage.piece(-Vec3::y(), blow(v(0.0, 0.0, 3.0)));
        for (stick, speed) in [(0.0, 3.0), (-1.0, 3.0 - TOP_SPEED), (1.0, 3.0 + TOP_SPEED)] {
            stage.stick(0.0, stick);
            let from = stage.after(0.5);
            assert_about(stage.after(1.0).z - from.z, speed);
            assert!(stage.now().status.grounded);
        }
    });
}

#[test]
fn an_updraught_lifts_if_it_beats_gravity_and_a_walker_falls_when_it_leaves() {
    for (strength, speed) in [(40.0, 6.0), (10.0, 0.0)] {
        Setting::each(|mut stage| {
            let wind = stage.piece(-Vec3::y(), blow(v(0.0, 6.0, 0.0)));
            *stage.edit::<Wind>(wind).strength = strength;
            let from = stage.after(0.6).y;
            assert_near(stage.after(1.0).y - from, speed, 0.12);
            stage.graph()[wind].set_enabled(false);
            assert_near(stage.after(3.0).y, 0.0, 0.02);
        });
    }
}

#[test]
fn fliers_and_props_are_carried_and_a_turret_is_not() {
    let mut stage = Stage::ready(MovementKind::Turret);
    stage.add(-Vec3::y(), blow(v(0.0, 0.0, 4.0)));
    let (ship, _) = stage.actor(v(5.0, 5.0, 0.0), MovementKind::Free);
    let props =
        [(10.0, 1.0), (15.0, 500.0), (40.0, 1.0)].map(|(x, mass)| stage.prop(v(x, 0.25, 0.0), v(2.0, 0.5, 2.0), mass));
    let before = props.map(|prop| stage.run(0.5).pose_of(prop).position.z);
    assert_about(stage.body_of(ship).velocity.z, 4.0);
    assert_under(stage.now().position.z.abs(), 0.01);
    stage.run(1.0);
    for ((prop, before), expected) in props.into_iter().zip(before).zip([8.0, 6.0, 0.0]) {
        assert_near(stage.pose_of(prop).position.z - before, expected, 0.2);
    }
}

#[test]
fn a_wall_shelters_nobody_but_stops_them_without_a_stun() {
    let mut stage = Stage::walker();
    stage.add(-Vec3::y(), blow(v(0.0, 0.0, 12.0)));
    stage.block(v(0.0, 2.0, 3.05), v(40.0, 4.0, 0.1));
    assert_near(stage.run(2.0).now().position.z, 3.0 - WALKER_RADIUS, 0.03);
    assert_over(stage.stick(-1.0, 0.0).run(0.5).now().velocity.x, 0.9 * TOP_SPEED);
}
