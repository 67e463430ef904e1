//! Ships and props in gravity that weakens with distance.

use std::f32::consts::TAU;
use tests::*;

/// Of 12 m/s² at a surface 100 m from the centre, in m³/s².
const MU: f32 = 12.0 * 100.0 * 100.0;

fn circular_speed(radius: f32) -> f32 {
    (MU / radius).sqrt()
}

/// A ship 150 m from the middle of that planet, which is at the origin.
fn in_orbit(speed: f32) -> (Stage, NodeHandle) {
    let mut stage = Stage::coaster();
    let planet = stage.planet(Vec3::zeros(), 100.0, 12.0, 2000.0);
    stage.place(Vec3::y() * 150.0);
    stage.player_body().set_lin_vel(Vec3::z() * speed);
    (stage, planet)
}

/// Every place that a body passes in some laps about the X axis, and the time that they took.
fn fly_laps(stage: &mut Stage, body: NodeHandle, laps: usize) -> (Vec<Vec3>, f32) {
    let mut places = vec![stage.position_of(body)];
    let mut done = 0;
    while done < laps {
        let before = places[places.len() - 1];
        let now = stage.step().position_of(body);
        done += usize::from(before.z < 0.0 && now.z >= 0.0);
        places.push(now);
        assert_under(places.len() as f32 * stage.dt, 200.0 * laps as f32);
    }
    let seconds = (places.len() - 1) as f32 * stage.dt;
    (places, seconds)
}

fn distance_to_path(point: Vec3, path: &[Vec3]) -> f32 {
    least(path.windows(2).map(|ends| {
        let along = ends[1] - ends[0];
        let share = ((point - ends[0]).dot(&along) / along.norm_squared()).clamp(0.0, 1.0);
        (ends[0] + along * share - point).norm()
    }))
}

#[test]
fn a_circular_orbit_keeps_its_period_and_its_radius_for_a_hundred_laps() {
    let (mut stage, _) = in_orbit(circular_speed(150.0));
    let ship = stage.player.actor;
    let (places, seconds) = fly_laps(&mut stage, ship, 100);
    assert_near(seconds / 100.0, 33.32, 0.005 * 33.3);
    assert_under(most(places.iter().map(|place| (place.norm() - 150.0).abs())), 0.005 * 150.0);
}

#[test]
fn an_ellipse_closes_at_any_tick_rate_and_has_keplers_size_and_period() {
    let speed = 1.2 * circular_speed(150.0);
    let mean_radius = 1.0 / (2.0 / 150.0 - speed * speed / MU);
    for hertz in [30.0, 60.0, 144.0] {
        let mut stage = in_orbit(speed).0.at_rate(hertz);
        let ship = stage.player.actor;
        let (places, seconds) = fly_laps(&mut stage, ship, 3);
        assert_near(seconds / 3.0, TAU * (mean_radius.powi(3) / MU).sqrt(), 0.2);
        assert_near(most(places.iter().map(Vec3::norm)), 2.0 * mean_radius - 150.0, 0.5);
        assert_under(distance_to_path(places[0], &places[places.len() - 9..]), 0.05);
    }
}

#[test]
fn a_prop_stays_in_orbit_too() {
    let (mut stage, _) = in_orbit(circular_speed(150.0));
    let prop = stage.loose_crate(Vec3::y() * 200.0);
    stage.body(prop).set_lin_vel(Vec3::z() * circular_speed(200.0));
    let (places, _) = fly_laps(&mut stage, prop, 5);
    assert_under(most(places.iter().map(|place| (place.norm() - 200.0).abs())), 0.005 * 200.0);
}

#[test]
fn each_falloff_has_its_strength_at_the_surface_and_none_at_the_centre() {
    let distances = [0.0, 50.0, 100.0, 200.0, 400.0];
    for (falloff, shares) in [
        (Falloff::None, [0.0, 1.0, 1.0, 1.0, 1.0]),
        (Falloff::Linear, [0.0, 0.5, 1.0, 0.75, 0.25]),
        (Falloff::InverseSquare, [0.0, 0.5, 1.0, 0.25, 0.0625]),
    ] {
        for (distance, share) in distances.into_iter().zip(shares) {
            let mut stage = Stage::space(MovementKind::Free);
            stage.add(Vec3::x() * distance, |field: &mut GravityField| {
                *field.falloff = falloff.clone();
                *field.surface_radius = 100.0;
                *field.strength = 12.0;
                *field.radius = 500.0;
            });
            assert_under((stage.step().now().body.gravity - Vec3::x() * 12.0 * share).norm(), 1e-4);
        }
    }
}

#[test]
fn a_ship_falls_through_the_centre_of_a_field_and_comes_back() {
    let (mut stage, planet) = in_orbit(0.0);
    stage.collider(planet).set_is_sensor(true);
    let heights: Vec<_> = stage.watch(30.0).iter().map(|now| now.position.y).collect();
    assert_near(least(heights.clone()), -150.0, 0.5);
    assert_near(most(heights[900..].to_vec()), 150.0, 0.5);
    assert!(stage.warnings().is_empty());
}

#[test]
fn a_ship_falls_only_if_asked_and_then_past_its_top_speed_unless_it_brakes() {
    let fall_speed = |scale: f32, braking: f32, seconds: f32| {
        let mut stage = Stage::void(MovementKind::Free);
        *stage.movement::<Free>().gravity_scale = scale;
        *stage.movement::<Free>().braking = braking;
        -stage.run(seconds).step().now().velocity.y
    };
    assert_eq!(fall_speed(0.0, 0.0, 2.0), 0.0);
    assert_about(fall_speed(1.0, 0.0, 10.0), 98.1);
    assert_about(fall_speed(0.5, 0.0, 2.0), 9.81);
    assert_near(fall_speed(1.0, 18.0, 2.0), 0.0, 1e-4);
    assert_about(fall_speed(1.0, 4.0, 2.0), 2.0 * 5.81);
    assert_about(fall_speed(1.0, 4.0, 10.0), 20.0);
}

#[test]
fn thrust_raises_an_orbit_that_is_faster_than_the_top_speed() {
    for (stick, gain) in [(1.0, 5.0), (0.5, 2.5)] {
        let (mut stage, _) = in_orbit(circular_speed(150.0));
        // Full thrust is 20 m/s in 0.8 s.
        let speed = stage.stick(0.0, stick).run(0.2).stick(0.0, 0.0).step().now().velocity.norm();
        assert_near(speed, circular_speed(150.0) + gain, 0.3);
    }
}

#[test]
fn braking_and_top_speed_are_relative_to_a_field_that_a_rail_moves_only_for_a_ship_that_falls() {
    for (scale, carried_speed) in [(1.0, 7.0), (0.0, 0.0)] {
        let mut stage = Stage::space(MovementKind::Free);
        *stage.movement::<Free>().gravity_scale = scale;
        let planet = stage.planet(v(0.0, -150.0, 0.0), 100.0, 12.0, 2000.0);
        stage.send(planet, &[v(0.0, -150.0, 0.0), v(500.0, -150.0, 0.0)], false, 7.0);
        assert_under((stage.run(4.0).now().velocity - Vec3::x() * carried_speed).norm(), 0.05);
        assert_about((stage.stick(0.0, 1.0).run(2.0).now().velocity - Vec3::x() * carried_speed).norm(), 20.0);
    }
}

#[test]
fn the_drawn_path_is_where_the_ship_then_flies() {
    for share in [1.0, 1.15, 0.93] {
        let (mut stage, _) = in_orbit(share * circular_speed(150.0));
        *stage.movement::<Free>().path_time = 120.0;
        let path = internal::predicted_path(&stage.step().simulation);
        let ship = stage.player.actor;
        let (places, _) = fly_laps(&mut stage, ship, 1);
        assert_under(most(places.iter().map(|&place| distance_to_path(place, &path) / place.norm())), 0.002);
        assert_under(most(path.iter().map(|&point| distance_to_path(point, &places) / point.norm())), 0.002);
    }
}

#[test]
fn the_drawn_path_ends_where_the_ship_hits_and_is_the_gizmo_too() {
    let (mut stage, _) = in_orbit(15.0);
    let mut drawing = internal::Drawing::default();
    stage.step();
    internal::inspect(&stage.simulation).sketch(stage.simulation.graph(), stage.player.movement, &mut drawing);
    let end = *internal::predicted_path(&stage.simulation).last().unwrap();
    stage.until(|now| now.position.norm() < 101.0);
    assert_near(end.norm(), 100.0, 0.01);
    assert_under((stage.now().position - end).norm(), 1.5);
    assert_under((drawing.lines.last().unwrap().to - end).norm(), 0.01);

    *stage.movement::<Free>().braking = 1.0;
    assert!(internal::predicted_path(&stage.step().simulation).is_empty());
}

#[test]
fn the_drawn_path_allows_for_a_moon_that_it_has_yet_to_meet() {
    let (mut stage, planet) = in_orbit(1.2 * circular_speed(150.0));
    let moon = stage.planet(turn(Vec3::x(), 82.0) * Vec3::y() * 350.0, 12.0, 9.0, 90.0);
    stage.graph()[moon].set_rotation(turn(Vec3::z(), -90.0));
    *stage.edit::<GravityField>(moon).priority = 1;
    stage.orbit(moon, planet, 0.0);
    let path = internal::predicted_path(&stage.step().simulation);
    let mut nearest_to_moon = f32::MAX;
    for _ in stage.ticks(50.0) {
        let place = stage.step().now().position;
        nearest_to_moon = nearest_to_moon.min(stage.offset_from(moon).norm());
        assert_under(distance_to_path(place, &path) / place.norm(), 0.01);
    }
    assert_under(nearest_to_moon, 60.0);
}

/// A rock that drifts at a steady velocity.
fn rock(stage: &mut Stage, position: Vec3, velocity: Vec3) -> NodeHandle {
    let rock = stage.block(position, Vec3::repeat(2.0));
    stage.body(rock).set_body_type(RigidBodyType::KinematicVelocityBased);
    stage.body(rock).set_lin_vel(velocity);
    rock
}

#[test]
fn match_spends_ordinary_thrust_on_the_nearest_bodys_velocity_and_never_overshoots() {
    for hertz in [30.0, 60.0, 144.0] {
        let mut stage = Stage::coaster().at_rate(hertz);
        let velocity = v(30.0, 0.0, 40.0);
        rock(&mut stage, v(10.0, 0.0, 0.0), velocity);
        // It is the nearer by the time that the ship has matched the first.
        rock(&mut stage, v(30.0, 5.0, 40.0), Vec3::zeros());
        let moments = stage.hold(Button::Match).watch(3.0);
        let at_one_second = moments[hertz as usize].velocity;
        assert_under((at_one_second - velocity / 2.0).norm(), 0.01);
        assert_under(most(moments.iter().map(|now| now.velocity.norm())), 50.01);
        assert_under((stage.now().velocity - velocity).norm(), 0.01);
    }
}

#[test]
fn match_takes_the_chosen_node_and_goes_back_to_the_nearest_when_that_is_deleted() {
    let mut stage = Stage::coaster();
    stage.block(v(0.0, -50.0, 0.0), v(900.0, 2.0, 900.0));
    let marker = stage.marker(v(0.0, 200.0, 0.0));
    stage.send(marker, &[v(0.0, 200.0, 0.0), v(900.0, 200.0, 0.0)], false, 9.0);
    *stage.movement::<Free>().match_target = marker;
    assert_under((stage.hold(Button::Match).run(3.0).now().velocity - Vec3::x() * 9.0).norm(), 0.02);
    stage.graph().remove_node(marker);
    assert_under(stage.run(1.0).now().velocity.norm(), 0.001);
    stage.assert_one_warning(&["match_target", "nearest"]);
}

#[test]
fn a_ship_that_matches_another_in_orbit_keeps_its_place_beside_it() {
    let (mut stage, _) = in_orbit(20.0);
    let prop = stage.loose_crate(v(6.0, 150.0, 0.0));
    stage.body(prop).set_lin_vel(Vec3::z() * circular_speed(150.0));
    let offset = stage.hold(Button::Match).run(1.0).offset_from(prop);
    assert_under((stage.run(10.0).offset_from(prop) - offset).norm(), 0.05);
}

#[test]
fn leaving_an_object_orbit_keeps_its_momentum_and_its_targets() {
    let mut stage = Stage::coaster();
    let target = rock(&mut stage, v(0.0, 0.0, 20.0), v(0.0, 6.0, 0.0));
    let orbit = stage.add(Vec3::zeros(), |orbit: &mut ObjectOrbit| *orbit.target = target);
    stage.add(Vec3::zeros(), |zone: &mut Zone| {
        *zone.size = Vec3::repeat(500.0);
        *zone.movement = orbit;
        *zone.exit_action = "jump".into();
    });
    stage.stick(1.0, 0.0).run(3.0).stick(0.0, 0.0).tap(Button::Jump);
    let leaving = stage.now();
    assert_about((leaving.velocity - v(0.0, 6.0, 0.0)).norm(), 14.0);
    assert_under((stage.run(3.0).now().velocity - leaving.velocity).norm(), 1e-4);
    assert_eq!(stage.now().mode, "Free");
}

#[test]
fn a_brain_flies_a_coasting_ship_to_a_point_and_holds_it_there_against_gravity() {
    let (mut stage, _) = in_orbit(circular_speed(150.0));
    let (ship, mode) = stage.actor(v(40.0, 130.0, 0.0), MovementKind::Free);
    *stage.edit::<Free>(mode).gravity_scale = 1.0;
    *stage.edit::<Free>(mode).braking = 0.0;
    let goal = stage.marker(v(60.0, 140.0, 50.0));
    stage.brain(ship, |brain: &mut MoveTo| *brain.target = goal);
    for seconds in [10.0, 5.0, 5.0] {
        assert_under((stage.run(seconds).position_of(ship) - v(60.0, 140.0, 50.0)).norm(), 1.5);
    }
}

#[test]
fn a_misspelt_match_action_is_found_and_an_empty_one_leaves_the_button_to_the_game() {
    let mut stage = Stage::coaster();
    rock(&mut stage, Vec3::x() * 9.0, Vec3::z() * 5.0);
    *stage.movement::<Free>().match_action = "mach".into();
    assert!(stage.checked().concat().contains("unknown action `mach`"));
    *stage.movement::<Free>().match_action = String::new();
    assert_eq!(stage.hold(Button::Match).run(1.0).now().velocity, Vec3::zeros());
    assert!(stage.checked().is_empty());
}
