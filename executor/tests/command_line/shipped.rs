use crate::*;
use tests::{assert_near, assert_over, degrees, least, most};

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
fn the_tour_sees_every_mode_of_the_showcase_on_the_way() {
    let trace = run(&Project::copy(), &["simulate", "data/scene.rgs", "--input", "data/tour.ron"]).trace();
    let mut seen = trace.iter().map(|tick| [&tick["actor"]["name"], &tick["actor"]["mode"], &tick["camera"]["mode"]]);
    // Each search goes on from the last, so these must come in this order.
    for stop in [
        ["Player", "Grounded", "Dolly"],
        ["Player", "Grounded", "Stationary"],
        ["Player", "Grounded", "GroundedFreeLook"],
        ["Ship", "Free", "FreeOrbit"],
        ["Ship", "ObjectOrbit", "ObjectHalfOrbit"],
        ["Ship", "ChaseOrbit", "ChaseHalfOrbit"],
        ["Ship", "RailOrbit", "FreeRail"],
        ["Ship", "Grounded", "GroundedFreeLook"],
        ["Explorer", "Grounded", "GroundedFreeLook"],
        ["Explorer", "TargetLock", "GroundedTargetLock"],
        ["Turret", "Turret", "Turret"],
        ["Runner", "Planar", "Planar"],
    ] {
        assert!(seen.any(|now| now.iter().zip(stop).all(|(found, expected)| *found == expected)), "{stop:?}");
    }
    assert!(trace.iter().any(|tick| tick["actor"]["mode"] == "TargetLock" && !tick["target"].is_null()));
}

#[test]
fn the_platformers_run_ends_in_the_showcase() {
    let arguments = ["simulate", "data/levels/platformer.rgs", "--input", "data/platformer.ron"];
    let trace = run(&Project::copy(), &arguments).trace();
    // The ring is at the far end of the level, and the showcase begins near the origin.
    assert_over(most(trace.iter().map(|tick| actor_position(tick).z)), 166.0);
    assert_near(actor_position(trace.last().unwrap()).z, -8.0, 1.0);
}

#[test]
fn after_the_opening_the_stick_walks_to_the_ship() {
    let project = Project::copy();
    for opening in ["(seconds: 20)", "(seconds: 1), (seconds: 0.1, hold: [\"skip\"]), (seconds: 0.1)"] {
        let input = format!("[{opening}, (seconds: 1.5, move: (0, 1))]");
        let trace = simulate(&project, "data/scene.rgs", input, &[]).trace();
        // The walk is the last 90 ticks.
        let start = &trace[trace.len() - 91];
        let end = &trace[trace.len() - 1];
        let walked = actor_position(end) - actor_position(start);
        // The ship stands along +Z.
        assert_over(walked.z, 6.0);
        assert_over(vector(&end["camera"]["forward"]).z, 0.9);
    }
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
