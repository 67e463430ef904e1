//! Planets on rails, and all that goes with them.

use std::f32::consts::TAU;
use strum::IntoEnumIterator;
use tests::*;

const RADIUS: f32 = 20.0;

/// A player on top of a planet that goes round the origin at 300 m, at 31 m/s.
fn on_orbiting_planet(mut stage: Stage) -> (Stage, NodeHandle) {
    let star = stage.marker(Vec3::zeros());
    let planet = stage.planet(Vec3::x() * 300.0, RADIUS, 9.81, 100.0);
    stage.orbit(planet, star, 60.0);
    // On the leading side, so that the planet's velocity is at first along up.
    stage.place(v(300.0, 0.0, -RADIUS));
    stage.player_body().set_rotation(turn(Vec3::x(), -90.0));
    (stage, planet)
}

fn walker() -> (Stage, NodeHandle) {
    on_orbiting_planet(Stage::space(MovementKind::Grounded))
}

#[test]
fn an_orbiter_keeps_to_keplers_ellipse_with_the_period_that_gravity_gives() {
    for (start_angle, clockwise) in [(0.0, false), (180.0, true), (70.0, false)] {
        let mut stage = Stage::space(MovementKind::Free);
        let star = stage.planet(v(0.0, 0.0, 900.0), 100.0, 12.0, 300.0);
        let start = v(400.0, 0.0, 900.0);
        let planet = stage.marker(start);
        let orbiter = stage.orbit(planet, star, 0.0);
        *orbiter.eccentricity = 0.4;
        *orbiter.start_angle = start_angle;
        *orbiter.clockwise = clockwise;

        let mean_radius = 400.0 * (1.0 + 0.4 * f32::to_radians(start_angle).cos()) / (1.0 - 0.4 * 0.4);
        let period = TAU * (mean_radius.powi(3) / 120_000.0).sqrt();
        let offsets: Vec<_> =
            stage.ticks(period).map(|_| stage.step().position_of(planet) - v(0.0, 0.0, 900.0)).collect();
        assert_near(least(offsets.iter().map(Vec3::norm)), 0.6 * mean_radius, 0.01);
        assert_near(most(offsets.iter().map(Vec3::norm)), 1.4 * mean_radius, 0.01);
        assert_under((stage.position_of(planet) - start).norm(), 0.3);
        // It sweeps equal areas in equal times.
        let areas: Vec<_> = offsets.chunks_exact(60).map(|second| second[0].cross(&second[59]).y).collect();
        assert_under(spread(areas.clone()) / areas[0].abs(), 0.01);
        assert_eq!(areas[0] < 0.0, clockwise);
    }
}

#[test]
fn an_idle_walker_drifts_under_a_centimetre_a_minute() {
    for (hertz, eccentricity, spin) in [(60.0, 0.0, 0.0), (30.0, 0.5, 0.0), (144.0, 0.3, 0.0), (60.0, 0.5, 17.0)] {
        let (stage, planet) = walker();
        let mut stage = stage.at_rate(hertz);
        *stage.edit::<Orbiter>(planet).eccentricity = eccentricity;
        *stage.edit::<Orbiter>(planet).spin = spin;
        let dt = stage.dt;
        let spot_after = |tick: u32| turn(Vec3::y(), spin * (tick + 1) as f32 * dt) * Vec3::z() * -RADIUS;
        let drifts: Vec<_> =
            stage.ticks(60.0).map(|tick| (stage.step().offset_from(planet) - spot_after(tick)).norm()).collect();
        assert_under(most(drifts), 0.01);
        assert!(stage.landings().is_empty() && stage.now().status.gait == Gait::Idle);
    }
}

#[test]
fn an_idle_walker_keeps_its_spot_on_a_planet_that_the_physics_spins() {
    let mut stage = Stage::on_planet(RADIUS);
    let planet = stage.graph().find_by_name_from_root("Planet").unwrap().0;
    stage.body(planet).set_body_type(RigidBodyType::KinematicVelocityBased);
    stage.body(planet).set_ang_vel(Vec3::x() * 0.1);
    let spot = |stage: &mut Stage| stage.pose_of(planet).frame.0.inverse() * stage.offset_from(planet);
    let start = spot(stage.run(1.0));
    assert_under((spot(stage.run(20.0)) - start).norm(), 0.01);
}

#[test]
fn an_idle_walker_keeps_its_spot_on_a_large_planet_far_from_the_origin() {
    let mut stage = Stage::space(MovementKind::Grounded);
    let star = stage.marker(Vec3::zeros());
    let planet = stage.planet(Vec3::x() * 2000.0, 100.0, 12.0, 400.0);
    stage.orbit(planet, star, 200.0);
    stage.place(v(2000.0, 100.0, 0.0));
    let start = stage.run(1.0).offset_from(planet);
    assert_under(most(stage.ticks(120.0).map(|_| (stage.step().offset_from(planet) - start).norm())), 0.01);
}

/// The player's and the camera's places relative to a planet, through a run, a long jump and a look round.
fn play_about(mut stage: Stage, planet: NodeHandle) -> Vec<[Vec3; 2]> {
    let mut places = Vec::new();
    for (seconds, forward, jumps) in
        [(0.5, 0.0, false), (2.0, 1.0, false), (1.5, 1.0, true), (1.0, 0.0, false), (3.0, 0.0, true)]
    {
        stage.release().stick(0.0, forward);
        if jumps {
            stage.hold(Button::Jump);
        }
        for _ in stage.ticks(seconds) {
            let centre = stage.position_of(planet);
            let now = stage.step().now();
            places.push([now.body.position - centre, now.camera.shown.position - centre]);
        }
    }
    places
}

#[test]
fn walking_jumping_and_the_camera_are_just_as_on_a_planet_that_stands_still() {
    let [moving, still] = [true, false].map(|moves| {
        let (mut stage, planet) = walker();
        *stage.movement::<Grounded>().jump_height = 5.0;
        if !moves {
            *stage.edit::<Orbiter>(planet).period = 1e6;
        }
        play_about(stage, planet)
    });
    for part in 0..2 {
        assert_under(most(moving.iter().zip(&still).map(|(a, b)| (a[part] - b[part]).norm())), 0.03);
    }
}

#[test]
fn a_ship_keeps_a_circular_orbit_round_a_moon_of_a_moving_planet_and_sees_it_drawn_so() {
    let (mut stage, planet) = on_orbiting_planet(Stage::coaster());
    let moon = stage.planet(v(370.0, 0.0, 0.0), 5.0, 8.0, 25.0);
    *stage.edit::<GravityField>(moon).priority = 1;
    stage.orbit(moon, planet, 0.0);
    stage.place(v(370.0, 15.0, 0.0));
    stage.player_body().set_lin_vel(Vec3::z() * (8.0f32 * 25.0 / 15.0).sqrt());
    for _ in stage.ticks(90.0) {
        assert_near(stage.step().offset_from(moon).norm(), 15.0, 0.075);
        assert_near((stage.position_of(moon) - stage.position_of(planet)).norm(), 70.0, 0.001);
    }
    let centre = stage.position_of(moon);
    let path = internal::predicted_path(&stage.step().simulation);
    assert_under(most(path.iter().map(|point| ((point - centre).norm() - 15.0).abs())), 0.15);
    assert_about(path.windows(2).map(|ends| (ends[1] - ends[0]).norm()).sum(), TAU * 15.0);
}

#[test]
fn a_ship_that_brakes_hovers_over_the_planet_and_flies_at_its_top_speed_relative_to_it() {
    let (mut stage, planet) = on_orbiting_planet(Stage::space(MovementKind::Free));
    stage.place(v(300.0, 40.0, 0.0));
    assert_under((stage.run(20.0).offset_from(planet) - Vec3::y() * 40.0).norm(), 0.02);
    let start = stage.stick(0.0, 1.0).run(1.0).offset_from(planet);
    assert_about((stage.run(1.0).offset_from(planet) - start).norm(), 20.0);
    assert_about(stage.now().status.speed(), 20.0);
}

#[test]
fn props_and_buildings_stay_put_on_it_wherever_they_are_in_the_tree() {
    for is_under_planet in [false, true] {
        let (mut stage, planet) = walker();
        let prop = stage.loose_crate(v(300.0, RADIUS + 2.5, 0.0));
        let tower = stage.block(v(0.0, RADIUS, 0.0), Vec3::repeat(4.0));
        stage.graph().link_nodes(tower, planet);
        if is_under_planet {
            stage.graph().link_nodes(prop, planet);
            stage.graph()[prop].set_position(v(0.0, RADIUS + 2.5, 0.0));
        }
        let on_planet = |stage: &Stage, node| stage.position_of(node) - stage.position_of(planet);
        stage.run(30.0);
        assert_under((on_planet(&stage, tower) - Vec3::y() * RADIUS).norm(), 0.001);
        assert_under((on_planet(&stage, prop) - Vec3::y() * (RADIUS + 2.5)).norm(), 0.03);
    }
}

#[test]
fn a_plain_node_carries_its_bodies_its_moon_and_the_player_under_it() {
    let mut stage = Stage::space(MovementKind::Grounded);
    let star = stage.marker(Vec3::zeros());
    let group = stage.marker(Vec3::x() * 300.0);
    stage.orbit(group, star, 60.0);
    let planet = stage.planet(Vec3::zeros(), RADIUS, 9.81, 100.0);
    let moon = stage.planet(Vec3::x() * 60.0, 4.0, 5.0, 10.0);
    stage.orbit(moon, planet, 25.0);
    stage.place(Vec3::y() * RADIUS);
    for node in [planet, moon, stage.player.actor] {
        stage.graph().link_nodes(node, group);
    }
    for _ in stage.ticks(30.0) {
        assert_under((stage.step().offset_from(planet) - Vec3::y() * RADIUS).norm(), 0.01);
        assert_near((stage.position_of(moon) - stage.position_of(planet)).norm(), 60.0, 0.002);
    }
    assert_under((stage.position_of(planet) + Vec3::x() * 300.0).norm(), 0.01);
}

#[test]
fn a_walker_rides_a_station_that_has_no_field() {
    let mut stage = Stage::void(MovementKind::Grounded);
    let star = stage.marker(v(-100.0, -0.5, 0.0));
    let deck = stage.block(v(0.0, -0.5, 0.0), v(6.0, 1.0, 6.0));
    stage.orbit(deck, star, 30.0);
    assert_under((stage.run(60.0).offset_from(deck) - Vec3::y() * 0.5).norm(), 0.01);
}

#[test]
fn what_is_spawned_or_teleported_at_rest_is_at_rest_on_the_planet() {
    let (mut stage, planet) = walker();
    let centre = stage.run(5.0).position_of(planet);
    let prop = stage.loose_crate(centre - Vec3::y() * (RADIUS + 2.0));
    let other = stage.other_walker(centre + v(0.0, RADIUS + 1.0, 0.0));
    let player = stage.player.actor;
    let spot = Pose::new(centre + Vec3::x() * (RADIUS + 2.0), Frame::facing(Vec3::z(), Vec3::x()));
    stage.director().teleport(player, spot);
    stage.run(4.0);
    for (node, up) in [(prop, -Vec3::y()), (other, Vec3::y()), (player, Vec3::x())] {
        assert_under(degrees(stage.position_of(node) - stage.position_of(planet), up), 2.0);
    }
}

#[test]
fn with_its_primary_deleted_it_goes_on_round_where_that_was() {
    let mut stage = Stage::space(MovementKind::Free);
    let star = stage.planet(v(0.0, 0.0, 900.0), 100.0, 12.0, 300.0);
    let planet = stage.planet(v(150.0, 0.0, 900.0), 5.0, 5.0, 10.0);
    stage.orbit(planet, star, 0.0);
    stage.run(10.0).graph().remove_node(star);
    assert_under((stage.run(23.32).position_of(planet) - v(150.0, 0.0, 900.0)).norm(), 0.5);
    stage.assert_one_warning(&["Planet", "primary"]);
}

#[test]
fn orbiters_that_name_each_other_stay_put_and_say_so_and_a_moon_of_theirs_goes_on() {
    let mut stage = Stage::space(MovementKind::Free);
    let [first, second, moon] = [50.0, 80.0, 90.0].map(|x| stage.marker(Vec3::x() * x));
    stage.graph()[second].set_name("Second");
    stage.orbit(first, second, 10.0);
    stage.orbit(second, first, 10.0);
    stage.orbit(moon, second, 10.0);
    assert_eq!(stage.checked().iter().filter(|problem| problem.contains("empty node between")).count(), 2);
    stage.run(5.0);
    for (node, x) in [(first, 50.0), (second, 80.0), (moon, 70.0)] {
        assert_under((stage.position_of(node) - Vec3::x() * x).norm(), 0.001);
    }
    assert_eq!(stage.warnings().len(), 2);
}

#[test]
fn an_orbiter_that_lacks_something_stays_put_and_names_the_remedy() {
    for (primary_at, period, words) in
        [(None, 9.0, "`primary`"), (Some(30.0), 9.0, "Move it"), (Some(0.0), 0.0, "`period`")]
    {
        let mut stage = Stage::space(MovementKind::Free);
        let planet = stage.marker(Vec3::x() * 30.0);
        let primary = primary_at.map(|x| stage.marker(Vec3::x() * x));
        stage.orbit(planet, primary.unwrap_or_default(), period);
        assert!(stage.checked().concat().contains(words));
        stage.run(1.0).assert_one_warning(&[words]);
        assert_eq!(stage.position_of(planet), Vec3::x() * 30.0);
    }
}

#[test]
fn a_game_that_is_saved_in_a_jump_on_a_building_on_a_planet_goes_on_the_same() {
    for seed in seeds(4) {
        let [saved, unsaved] = [true, false].map(|saves| {
            let mut random = StdRng::seed_from_u64(seed);
            let (mut stage, planet) = walker();
            *stage.edit::<Orbiter>(planet).eccentricity = random.gen_range(0.0..0.6);
            *stage.edit::<Orbiter>(planet).spin = random.gen_range(-9.0..9.0);
            let roof = stage.block(Vec3::z() * -(RADIUS - 1.0), v(12.0, 12.0, 2.0));
            stage.graph().link_nodes(roof, planet);
            stage.run(random.gen_range(0.1..3.0)).stick(0.3, 0.3).hold(Button::Jump).run(random.gen_range(0.0..1.0));
            if saves {
                stage.reload();
            }
            [stage.run(3.0).offset_from(roof), stage.position_of(planet)]
        });
        assert_under((saved[0] - unsaved[0]).norm() + (saved[1] - unsaved[1]).norm(), 0.005);
    }
}

#[test]
fn a_launcher_on_a_moving_planet_lands_its_actor_on_its_target() {
    let (mut stage, planet) = walker();
    let [pad, target] = [-Vec3::z(), v(0.0, 0.6, -0.8)].map(|up| {
        let node = stage.marker(up * RADIUS);
        stage.graph()[node].set_rotation(Frame::default().levelled(up).0);
        stage.graph().link_nodes(node, planet);
        node
    });
    *stage.edit::<Launcher>(pad).target = target;
    assert_under(stage.run(6.0).offset_from(target).norm(), 0.5);
}

#[test]
fn a_brain_walks_to_a_spot_on_a_moving_planet() {
    let (mut stage, planet) = walker();
    let other = stage.other_walker(v(300.0, RADIUS, 0.0));
    let spot = stage.marker(v(0.6, 0.8, 0.0) * RADIUS);
    stage.graph().link_nodes(spot, planet);
    stage.brain(other, |brain: &mut MoveTo| *brain.target = spot);
    assert_under((stage.run(8.0).position_of(other) - stage.position_of(spot)).norm(), 0.5);
}

/// A flat deck with its own gravity, under a plain node that goes round at 31 m/s. Returns that node too.
fn on_orbiting_deck(movement: MovementKind, spin: f32) -> (Stage, NodeHandle) {
    let mut stage = Stage::space(movement);
    let star = stage.marker(Vec3::x() * 300.0);
    let station = stage.add(Vec3::zeros(), |field: &mut GravityField| {
        *field.pull = Pull::Directional;
        *field.radius = 80.0;
    });
    kit::fixed_box(stage.graph(), station, "Deck", v(0.0, -1.0, 0.0), v(100.0, 2.0, 100.0));
    *stage.orbit(station, star, 60.0).spin = spin;
    (stage, station)
}

#[test]
fn every_mode_plays_on_an_orbiter_as_it_does_on_the_ground() {
    let top_down = (MovementKind::Planar, PlanarView::TopDown);
    for (movement, view) in MovementKind::iter().map(|it| (it, PlanarView::SideOn)).chain([top_down]) {
        let [moving, still] = [true, false].map(|moves| {
            let (mut stage, station) = on_orbiting_deck(movement, 0.0);
            if !moves {
                *stage.edit::<Orbiter>(station).period = 1e6;
            }
            if movement == MovementKind::Planar {
                *stage.movement::<Planar>().view = view.clone();
            }
            // Its target or its rail goes under the station.
            let root = std::mem::replace(&mut stage.root, station);
            stage.furnish(stage.player.movement, movement);
            stage.root = root;
            stage.place(Vec3::y() * 8.0);
            stage.run(4.0).stick(0.6, 0.5).run(1.0).stick(0.0, 0.0).run(15.0).offset_from(station)
        });
        assert!((moving - still).norm() < 0.05, "{movement:?} {view:?}: {moving:?} {still:?}");
    }
}

#[test]
fn a_walker_climbs_a_ladder_on_an_orbiter() {
    let (mut stage, station) = on_orbiting_deck(MovementKind::Grounded, 3.0);
    kit::fixed_box(stage.graph(), station, "Tower", v(0.0, 2.0, 12.0), v(20.0, 4.0, 20.0));
    let ladder = stage.add::<Ladder>(v(0.0, 0.0, 1.6), |_| {});
    stage.graph().link_nodes(ladder, station);
    assert_near(stage.run(0.5).stick(0.0, 1.0).run(3.0).offset_from(station).y, 4.0, 0.02);
    assert_eq!(stage.starts("Ladder"), 1);
}

#[test]
fn a_body_under_an_orbiter_that_is_enabled_again_is_still_at_rest_there() {
    let (mut stage, station) = on_orbiting_deck(MovementKind::Grounded, 0.0);
    let bodies = [stage.loose_crate(v(-5.0, 0.5, 0.0)), stage.other_walker(v(-9.0, 0.0, 0.0))];
    for body in bodies {
        stage.graph().link_nodes(body, station);
    }
    for (is_enabled, seconds) in [(true, 2.0), (false, 28.0), (true, 6.0)] {
        for body in bodies {
            stage.graph()[body].set_enabled(is_enabled);
        }
        stage.run(seconds);
    }
    for (body, x) in bodies.into_iter().zip([-5.0, -9.0]) {
        // Fyrox leaves a body out of the step in which it is switched, and the station goes half a metre in each.
        assert_under((stage.position_of(body) - stage.position_of(station) - Vec3::x() * x).xz().norm(), 1.1);
    }
}

#[test]
fn a_walker_respawns_on_the_planet_that_it_last_stood_on_and_not_on_earlier_still_ground() {
    let (mut stage, planet) = walker();
    stage.block(v(0.0, -1.0, 0.0), v(10.0, 2.0, 10.0));
    stage.add(Vec3::zeros(), |field: &mut GravityField| *field.pull = Pull::Directional);
    stage.place(Vec3::zeros());
    let player = stage.player.actor;
    let top = stage.run(2.0).position_of(planet) + Vec3::y() * (RADIUS + 1.0);
    stage.director().teleport(player, Pose::new(top, Frame::default()));
    let stood = stage.run(10.0).offset_from(planet);
    stage.director().respawn(player);
    assert_under((stage.run(1.0).offset_from(planet) - stood).norm(), 0.05);
}

#[test]
fn the_path_round_a_planet_is_true_however_sharply_that_turns() {
    let (mut stage, planet) = on_orbiting_planet(Stage::coaster());
    *stage.edit::<Orbiter>(planet).eccentricity = 0.8;
    stage.place(v(300.0, 50.0, 0.0));
    stage.player_body().set_lin_vel(Vec3::z() * RADIUS * (9.81f32 / 50.0).sqrt());
    let centre = stage.run(0.2).position_of(planet);
    let path = internal::predicted_path(&stage.step().simulation);
    assert_under(most(path.iter().map(|point| ((point - centre).norm() - 50.0).abs())), 0.1);
}
