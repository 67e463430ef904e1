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

#[test]
fn a_slanted_wind_brings_walkers_and_props_to_its_own_velocity() {
    for air in [v(0.0, 5.0, 2.0), v(0.0, 5.0, -4.0)] {
        Stage::every_way(|mut stage| {
            stage.floor();
            stage.add(-Vec3::y(), blow(air));
            let prop = stage.prop(v(-5.0, 0.25, 0.0), Vec3::repeat(0.5), 5.0);
            let from = stage.run(2.0).pose_of(prop).position;
            assert_under((stage.run(1.0).now().velocity - air).norm(), 0.02);
            // A prop is given its speed before the physics adds a tick of gravity.
            assert_under((stage.pose_of(prop).position - from - air).norm(), 0.1 + 9.81 * stage.dt);
        });
    }
}

#[test]
fn it_blows_nobody_up_a_steep_face() {
    for (speed, degrees) in [(3.0, 60.0), (6.0, 50.0), (9.0, 75.0)] {
        Stage::every_way(|mut stage| {
            stage.floor();
            stage.slope(v(0.0, 0.0, 2.0), degrees);
            stage.add(-Vec3::y(), blow(Vec3::z() * speed));
            assert_under(most(stage.watch(2.0).iter().map(|now| now.position.y)), 0.1);
            let hops = stage.hold(Button::Jump).watch(2.0);
            assert_under(most(hops.iter().map(|now| now.position.y)), JUMP_HEIGHT + 0.1);
        });
    }
}

#[test]
fn a_weak_wind_takes_its_time() {
    for strength in [0.0, 1.0] {
        let mut stage = Stage::walker();
        let wind = stage.add(-Vec3::y(), blow(v(0.0, 0.0, 10.0)));
        *stage.edit::<Wind>(wind).strength = strength;
        assert_near(stage.stick(0.0, -1.0).run(2.0).now().velocity.z, 2.0 * strength - TOP_SPEED, 0.1);
    }
}

#[test]
fn a_skater_in_a_crosswind_is_no_faster_than_the_wind_and_a_rail_holds_its_rider() {
    let mut stage = Stage::walker();
    *stage.movement::<Grounded>().steering = Steering::Heading;
    stage.add(-Vec3::y(), blow(v(2.6, 0.0, 1.5)));
    assert_about(stage.run(5.0).now().velocity.norm(), 3.0);

    let mut stage = Stage::ready(MovementKind::RailOrbit);
    let place = stage.run(3.0).now().position;
    stage.add(-Vec3::y() * 20.0, blow(v(3.0, 0.0, 0.0)));
    assert_under((stage.run(3.0).now().position - place).norm(), 0.01);
}

#[test]
fn a_gust_beats_the_breeze_round_it_on_ice_too_and_moves_a_prop_whose_origin_is_at_its_base() {
    let mut stage = Stage::void(MovementKind::Grounded);
    let floor = stage.floor();
    *stage.edit::<Surface>(floor).grip = 0.0;
    stage.add(Vec3::zeros(), blow(v(0.0, 0.0, 0.5)));
    assert_about(stage.run(0.5).now().velocity.z, 0.5);
    let prop = stage.prop(v(5.0, 0.0, 0.0), Vec3::repeat(0.5), 5.0);
    stage.collider(prop).set_position(Vec3::y() * 0.25);
    stage.add(Vec3::zeros(), blow(v(0.0, 0.0, -10.0)));
    assert_about(stage.run(1.0).now().velocity.z, -10.0);
    assert_under(stage.pose_of(prop).position.z, -4.0);
}

#[test]
fn a_brain_allows_for_wind_and_a_conveyor() {
    for (belt, wind) in [(0.0, 3.0), (2.0, 0.0)] {
        let mut stage = Stage::void(MovementKind::Grounded);
        let floor = stage.floor();
        stage.edit::<Surface>(floor).conveyor.x = belt;
        stage.add(Vec3::zeros(), blow(Vec3::x() * wind));
        let goal = stage.marker(v(0.0, 0.0, 10.0));
        stage.add(Vec3::zeros(), |it: &mut Cutscene| {
            *it.steps = vec![Step::GoTo(goal), Step::Do(Effect::Signal("there".into()))];
        });
        assert_eq!(stage.run(4.5).signals(), ["there"]);
    }
}
