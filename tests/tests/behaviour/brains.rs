use fyrox::scene::navmesh::NavigationalMesh;
use tests::*;

#[derive(Clone, Copy)]
struct Tuning {
    mass: f32,
    top_speed: f32,
    /// To reach top speed, and to stop.
    time: f32,
}

/// A slow heavy actor and a quick light one.
const TUNINGS: [Tuning; 2] =
    [Tuning { mass: 2000.0, top_speed: 2.0, time: 3.0 }, Tuning { mass: 1.0, top_speed: 15.0, time: 0.1 }];

/// A spot on the far side of the wall in `behind_a_wall`.
const BEYOND_THE_WALL: Vec3 = v(0.5, 0.0, 10.5);

/// Hands the player's actor to a brain. The camera goes on showing it.
fn hand_over<T: fyrox::script::ScriptTrait + Default>(stage: &mut Stage, set: impl FnOnce(&mut T)) -> NodeHandle {
    let actor = stage.player.actor;
    let rig = stage.player.rig;
    stage.simulation.graph_mut().remove_node(stage.player.controller);
    *stage.edit::<CameraRig>(rig).controller = stage.brain(actor, set);
    actor
}

#[track_caller]
fn assert_arrives_and_stays(stage: &mut Stage, goal: Vec3, seconds: f32) {
    let spot = stage.marker(goal);
    let actor = hand_over(stage, |it: &mut MoveTo| *it.target = spot);
    stage.run(seconds);
    let distances = (0..300).map(|_| (stage.step().body_of(actor).position - goal).norm());
    assert_under(most(distances), 0.2);
    let news = stage.events.iter().filter(|event| matches!(event, Event::Arrived { .. } | Event::Unreachable { .. }));
    assert_eq!(news.collect::<Vec<_>>(), [&Event::Arrived { actor, spot }]);
}

fn tune_walker(stage: &mut Stage, tuning: Tuning) {
    stage.player_body().set_mass(tuning.mass);
    let walk = stage.movement::<Grounded>();
    *walk.top_speed = tuning.top_speed;
    *walk.time_to_top_speed = tuning.time;
    *walk.time_to_stop = tuning.time;
}

#[test]
fn move_to_arrives_and_stays_on_the_ground() {
    for tuning in TUNINGS {
        for steering in [Steering::FrameRelative, Steering::Heading] {
            let mut stage = Stage::walker();
            tune_walker(&mut stage, tuning);
            *stage.movement::<Grounded>().steering = steering;
            assert_arrives_and_stays(&mut stage, v(12.0, 0.0, -9.0), 25.0);
        }
    }
}

#[test]
fn move_to_arrives_and_stays_on_a_planet() {
    for tuning in TUNINGS {
        // The far pole, and a point on the equator.
        for goal in [v(0.0, -20.0, 0.0), v(16.0, 0.0, -12.0)] {
            let mut stage = Stage::on_planet(20.0);
            tune_walker(&mut stage, tuning);
            assert_arrives_and_stays(&mut stage, goal, 50.0);
        }
    }
}

#[test]
fn move_to_arrives_and_stays_in_flight() {
    for tuning in TUNINGS {
        for braking in [0.0, 18.0] {
            let mut stage = Stage::space(MovementKind::Free);
            stage.player_body().set_mass(tuning.mass);
            stage.player_body().set_lin_vel(v(-tuning.top_speed, 0.0, 0.0));
            let flight = stage.movement::<Free>();
            *flight.top_speed = tuning.top_speed;
            *flight.time_to_top_speed = tuning.time;
            *flight.braking = braking;
            assert_arrives_and_stays(&mut stage, v(12.0, 15.0, -9.0), 30.0);
        }
    }
}

/// A wall across +Z, and a navmesh of 2 m cells that leaves it out.
fn behind_a_wall(width: f32) -> Stage {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 1.5, 5.0), v(width, 3.0, 1.0));
    navmesh_of_cells(stage.graph(), 24.0, 12, |cell| (cell.z - 5.0).abs() > 0.5 || cell.x.abs() > width / 2.0 + 0.5);
    stage
}

#[test]
fn move_to_goes_around_a_wall_where_there_is_a_navmesh() {
    for tuning in TUNINGS {
        let mut stage = behind_a_wall(10.0);
        tune_walker(&mut stage, tuning);
        assert_arrives_and_stays(&mut stage, BEYOND_THE_WALL, 30.0);
    }
}

#[test]
fn the_way_round_a_wall_is_taut_from_either_side() {
    for side in [-1.0, 1.0] {
        let mut stage = behind_a_wall(10.0);
        stage.place(v(side * 2.0, 0.0, 3.0));
        let spot = stage.marker(v(side * 2.0, 0.0, 7.0));
        let actor = hand_over(&mut stage, |it: &mut MoveTo| *it.target = spot);
        let path: Vec<_> = (0..600).map(|_| stage.step().body_of(actor).position).collect();
        assert!(stage.events.contains(&Event::Arrived { actor, spot }));
        // Out to the navmesh's corner, along its gap, and back.
        let shortest = 2.0 * 4.3f32.hypot(1.0) + 2.0;
        let walked = path.windows(2).map(|pair| (pair[1] - pair[0]).norm()).sum();
        assert_near(walked, shortest, 1.0);
    }
}

#[test]
fn a_way_that_the_game_adds_to_a_navmesh_is_taken() {
    let mut stage = Stage::walker();
    let goal = v(0.5, 0.0, 10.5);
    let split = navmesh_of_cells(stage.graph(), 24.0, 12, |cell| (cell.z - 5.0).abs() >= 1.0);
    let whole = navmesh_of_cells(stage.graph(), 24.0, 12, |_| true);
    let joined = stage.graph().try_get_of_type::<NavigationalMesh>(whole).unwrap().navmesh_ref().clone();
    stage.graph().remove_node(whole);
    let spot = stage.marker(goal);
    let actor = hand_over(&mut stage, |it: &mut MoveTo| *it.target = spot);
    stage.run(2.0);
    assert_under(stage.body_of(actor).position.z, 0.1);
    *stage.graph().try_get_mut_of_type::<NavigationalMesh>(split).unwrap().navmesh_mut() = joined;
    stage.run(8.0);
    assert_under((stage.body_of(actor).position - goal).norm(), 0.2);
}

#[test]
fn a_navmesh_that_is_empty_or_damaged_gets_one_warning_and_is_ignored() {
    // The value that one vertex is given, or `None` for a navmesh with no triangles.
    for vertex in [None, Some(f32::NAN), Some(f32::INFINITY)] {
        let mut stage = Stage::walker();
        let node = navmesh_of_cells(stage.graph(), 24.0, 12, |_| vertex.is_some());
        let navmesh = stage.graph().try_get_mut_of_type::<NavigationalMesh>(node).unwrap();
        navmesh.navmesh_mut().modify().vertices_mut()[80].x = vertex.unwrap_or_default();
        assert_arrives_and_stays(&mut stage, v(0.5, 0.0, 10.5), 8.0);
        stage.assert_one_warning(&["Navmesh", "is ignored"]);
    }
}

#[test]
fn a_follower_keeps_up_with_a_target_that_runs_round_a_wall() {
    let mut stage = behind_a_wall(10.0);
    let route = [v(0.0, 0.0, 2.0), v(9.0, 0.0, 2.0), v(9.0, 0.0, 8.0), v(-2.0, 0.0, 8.0)];
    let target = stage.marker(route[0]);
    stage.send(target, &route, false, 15.0);
    *stage.edit::<RailFollower>(target).at_end = AtEnd::Stop;
    let actor = hand_over(&mut stage, |brain: &mut Follow| {
        *brain.target = target;
        *brain.distance = 1.0;
    });
    stage.run(10.0);
    assert_near((stage.body_of(actor).position - route[3]).norm(), 1.0, 0.2);
}

#[test]
fn move_to_reports_a_spot_that_cannot_be_reached() {
    let mut unmapped = Stage::walker();
    unmapped.block(v(0.0, 1.5, 5.0), v(40.0, 3.0, 1.0));
    let in_the_air = v(0.0, 9.0, 3.0);
    let cases = [(behind_a_wall(40.0), BEYOND_THE_WALL), (unmapped, BEYOND_THE_WALL), (Stage::walker(), in_the_air)];
    for (mut stage, goal) in cases {
        let spot = stage.marker(goal);
        let actor = hand_over(&mut stage, |it: &mut MoveTo| *it.target = spot);
        stage.run(15.0);
        assert_eq!(stage.count(|event| *event == Event::Unreachable { actor, spot }), 1);
        stage.assert_one_warning(&["cannot reach", "Marker"]);
    }
}

#[test]
fn a_patrol_visits_its_waypoints_in_order() {
    for (back_and_forth, order) in [(false, [0, 1, 2, 0, 1]), (true, [0, 1, 2, 1, 0])] {
        let mut stage = Stage::walker();
        let route = stage.marker(Vec3::zeros());
        let places = [v(0.0, 0.0, 4.0), v(4.0, 0.0, 4.0), v(4.0, 0.0, 0.0)];
        let spots = places.map(|place| kit::empty(stage.graph(), route, "Waypoint", place));
        let actor = hand_over(&mut stage, |brain: &mut Patrol| {
            *brain.route = route;
            *brain.back_and_forth = back_and_forth;
        });
        stage.run(20.0);
        let arrivals = stage.events.iter().filter(|event| matches!(event, Event::Arrived { .. }));
        let expected = order.map(|index| Event::Arrived { actor, spot: spots[index] });
        assert_eq!(arrivals.copied().take(5).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_follower_keeps_near_its_target_and_stops_at_its_distance() {
    let mut stage = Stage::walker();
    let other = stage.other_walker(v(6.0, 0.0, 0.0));
    let player = stage.player.actor;
    stage.brain(other, |it: &mut Follow| *it.target = player);
    let gap = |stage: &Stage| (stage.body_of(other).position - stage.now().position).norm();
    stage.stick(0.0, 0.6).run(6.0);
    assert_under(gap(&stage), 3.5);
    stage.stick(0.0, 0.0).run(3.0);
    assert_near(gap(&stage), 2.5, 0.2);
}

#[test]
fn aim_at_lays_a_turret_on_its_target_and_holds_its_action() {
    let mut stage = Stage::ready(MovementKind::Turret);
    let target = stage.marker(v(-10.0, 9.0, 2.0));
    let actor = hand_over(&mut stage, |brain: &mut AimAt| {
        *brain.target = target;
        *brain.action = "fire".into();
    });
    stage.run(0.5);
    assert!(!stage.director().intent(actor).unwrap().held("fire"));
    stage.run(3.0);
    assert_under(degrees(stage.body_of(actor).frame.forward(), v(-10.0, 7.0, 2.0)), 0.1);
    assert!(stage.director().intent(actor).unwrap().held("fire"));
}

#[test]
fn the_player_and_a_brain_with_the_same_intent_follow_the_same_path() {
    let before_a_slope = || {
        let mut stage = Stage::walker();
        stage.slope(v(0.0, 0.0, 8.0), 20.0);
        stage
    };
    let mut player = before_a_slope();
    let mut machine = before_a_slope();
    let actor = hand_over(&mut machine, |it: &mut Timed| *it.direction = Vec2::new(0.6, 0.8));
    for _ in 0..420 {
        player.intent = machine.step().director().intent(actor).unwrap().clone();
        player.intent.frame = None;
        player.step();
        assert_under((player.now().position - machine.body_of(actor).position).norm(), 1e-3);
    }
    assert_eq!((player.jumps(), machine.jumps()), (3, 3));
}

#[test]
fn a_follower_waits_at_the_edge_of_its_navmesh_and_goes_on_when_the_leader_is_back() {
    Stage::every_way(|mut stage| {
        stage.block(v(0.0, -1.0, 0.0), v(12.0, 2.0, 12.0));
        stage.block(v(0.0, -1.0, 14.0), v(6.0, 2.0, 6.0));
        let navmesh = navmesh_of_cells(stage.graph(), 12.0, 6, |_| true);
        let root = stage.root;
        stage.graph().link_nodes(navmesh, root);
        let leader = stage.marker(v(0.0, 0.0, 14.0));
        let follower = hand_over(&mut stage, |it: &mut Follow| *it.target = leader);
        let place = |stage: &mut Stage| stage.pose_of(follower).position;
        stage.run(6.0);
        assert_under((place(&mut stage) - v(0.0, 0.0, 5.6)).norm(), 0.4);
        assert_eq!(stage.director().status(follower).unwrap().gait, Gait::Idle);
        stage.graph()[leader].set_position(v(0.0, 0.0, -5.0));
        stage.run(4.0);
        assert_near(place(&mut stage).z, -2.5, 0.3);
    });
}

#[test]
fn followers_that_wait_at_one_edge_do_not_push_each_other_off() {
    let mut stage = Stage::void(MovementKind::Grounded);
    stage.block(v(0.0, -1.0, 0.0), v(10.0, 2.0, 10.0));
    navmesh_of_cells(stage.graph(), 10.0, 10, |_| true);
    let leader = stage.marker(v(0.0, 0.0, 12.0));
    stage.place(v(4.0, 0.0, -4.0));
    let followers = [(-2.0, 0.0), (1.0, -1.0), (0.3, -3.0), (0.0, 1.0), (0.0, -4.0)].map(|(x, z)| {
        let actor = stage.other_walker(v(x, 0.0, z));
        stage.brain(actor, |it: &mut Follow| *it.target = leader);
        actor
    });
    stage.run(12.0);
    for place in followers.map(|follower| stage.body_of(follower).position) {
        assert!(place.y.abs() < 0.01 && place.z > 1.0, "{place:?}");
    }
}
