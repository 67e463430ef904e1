use crate::*;
use tests::{assert_near, assert_over, assert_under, degrees, least, most};

#[test]
fn check_finds_nothing_in_any_shipped_scene_and_changes_no_file() {
    let project = Project::copy();
    let registry = project.read("data/resources.registry");
    assert!(finish(executor(&project).arg("check").args(project.scenes())).trace().is_empty());
    assert!(project.read("data/resources.registry") == registry);
}

#[test]
fn each_level_starts_in_its_modes_and_answers_the_stick() {
    let project = Project::copy();
    for (level, movement, camera) in [
        ("free", "Free", "FreeOrbit"),
        ("grounded", "Grounded", "GroundedFreeLook"),
        ("object_orbit", "ObjectOrbit", "ObjectHalfOrbit"),
        ("chase_orbit", "ChaseOrbit", "ChaseHalfOrbit"),
        ("rail", "RailOrbit", "FreeRail"),
        ("planet", "Grounded", "GroundedFreeLook"),
        ("target_lock", "TargetLock", "GroundedTargetLock"),
        ("planar", "Planar", "Planar"),
        ("turret", "Turret", "Turret"),
        ("stationary", "Grounded", "Stationary"),
        ("hard_offset", "Free", "HardOffset"),
        ("solar", "Free", "FreeOrbit"),
        ("gravity", "Grounded", "GroundedFreeLook"),
        ("skate", "Grounded", "GroundedFreeLook"),
    ] {
        let scene = format!("data/levels/{level}.rgs");
        let trace = simulate(&project, &scene, "[(seconds: 2, move: (0.7, 0.7))]", &[]).trace();
        assert!(
            trace.iter().all(|tick| tick["actor"]["mode"] == movement && tick["camera"]["mode"] == camera),
            "{level}"
        );
        let first = &trace[0]["actor"];
        let last = &trace[119]["actor"];
        match movement {
            "Turret" => assert_over(degrees(vector(&first["forward"]), vector(&last["forward"])), 45.0),
            _ => assert_over((vector(&last["position"]) - vector(&first["position"])).norm(), 3.0),
        }
    }
}

#[test]
fn nobody_walks_off_the_edge_of_a_level() {
    let project = Project::copy();
    for level in ["grounded", "stationary", "target_lock", "skate"] {
        let input = "[(seconds: 0.6, move: (1, 0)), (seconds: 25, move: (0, 1), hold: [\"sprint\"]), (seconds: 25, move: (0, -1), hold: [\"jump\"])]";
        let trace = simulate(&project, &format!("data/levels/{level}.rgs"), input, &[]).trace();
        assert!(trace.iter().all(|tick| actor_position(tick).y > -0.3), "{level}");
    }
}

#[test]
fn the_skater_turns_half_as_fast_in_the_air() {
    let input = "[(seconds: 1, move: (1, 0)), (seconds: 0.5, move: (1, 0), hold: [\"jump\"])]";
    let trace = simulate(&Project::copy(), "data/levels/skate.rgs", input, &[]).trace();
    let turn_from =
        |tick: usize| degrees(vector(&trace[tick]["actor"]["forward"]), vector(&trace[tick + 10]["actor"]["forward"]));
    assert_near(turn_from(70) / turn_from(40), 0.5, 0.01);
}

#[test]
fn the_solar_system_starts_in_a_circular_orbit() {
    let trace = simulate(&Project::copy(), "data/levels/solar.rgs", "[(seconds: 100)]", &[]).trace();
    assert_under(most(trace.iter().map(|tick| (actor_position(tick).norm() - 150.0).abs())), 0.005 * 150.0);
    assert_near(least(trace.iter().map(|tick| actor_position(tick).x)), -150.0, 0.75);
}

#[test]
fn straight_ahead_in_the_gravity_level_is_round_the_cube() {
    let trace = simulate(&Project::copy(), "data/levels/gravity.rgs", "[(seconds: 20, move: (0, 1))]", &[]).trace();
    assert!(trace.iter().all(|tick| tick["actor"]["grounded"] == true));
    assert_near(least(trace.iter().map(|tick| actor_position(tick).y)), -5.0, 0.05);
}

#[test]
fn the_platformers_run_ends_in_the_showcase() {
    let arguments = ["simulate", "data/levels/platformer.rgs", "--input", "data/platformer.ron"];
    let trace = run(&Project::copy(), &arguments).trace();
    // The ring is at the far end of the level, and the showcase begins near the origin.
    assert_over(most(trace.iter().map(|tick| actor_position(tick).z)), 166.0);
    assert_near(actor_position(trace.last().unwrap()).z, -8.0, 1.0);
}

/// The heights of the player's feet, after it has walked to the lift of the `grounded` level.
fn heights_at_the_lift(wait: f32, then: &str) -> Vec<f32> {
    let input = format!("[(seconds: 2, move: (0, 1)), (seconds: {wait}), (seconds: 5.2, move: (-1, 0)), {then}]");
    let trace = simulate(&Project::copy(), GROUNDED, input, &[]).trace();
    trace.iter().map(|tick| actor_position(tick).y).collect()
}

#[test]
fn a_jump_on_the_rising_lift_is_an_ordinary_jump() {
    let jump = heights_at_the_lift(0.2, "(seconds: 1.6), (seconds: 0.6, hold: [\"jump\"]), (seconds: 9)");
    let ride = heights_at_the_lift(0.2, "(seconds: 11.2)");
    assert_over(most(ride.clone()), 2.0);
    assert_near(most(jump.iter().zip(&ride).map(|(jumping, riding)| jumping - riding)), 1.3, 0.05);
}

#[test]
fn the_lift_does_not_press_the_player_into_the_floor() {
    assert_over(least(heights_at_the_lift(6.2, "(seconds: 4)")), -0.05);
}
