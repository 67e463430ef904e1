use crate::*;
use tests::{assert_over, assert_under, least, most};

const SHOWCASE: &str = "data/scene.rgs";

/// The tour up to the remark that has these words, and then other steps.
fn tour_until(project: &Project, words: &str, then: &str) -> String {
    let tour = project.read("data/tour.ron");
    let lines: Vec<_> = tour.lines().take_while(|line| !line.contains(words)).collect();
    format!("{}\n{then}]", lines.join("\n"))
}

#[test]
fn the_tour_plays_it_to_its_end_with_no_warning() {
    let outcome = run(&Project::copy(), &["simulate", SHOWCASE, "--input", "data/tour.ron"]);
    let trace = outcome.trace();
    let mut seen = trace.iter().map(|tick| [&tick["actor"]["name"], &tick["actor"]["mode"], &tick["camera"]["mode"]]);
    // Each search goes on from the last, so these must come in this order.
    for stop in [
        ["Player", "Grounded", "Dolly"],
        ["Player", "Grounded", "GroundedFreeLook"],
        ["Ship", "Free", "FreeOrbit"],
        ["Ship", "RailOrbit", "FreeRail"],
        ["Ship", "Free", "Stationary"],
        ["Ship", "Free", "FreeOrbit"],
        ["Ship", "Grounded", "GroundedFreeLook"],
        ["Player", "Grounded", "GroundedFreeLook"],
        ["Player", "Grounded", "Dolly"],
        ["Player", "Grounded", "GroundedFreeLook"],
    ] {
        assert!(seen.any(|now| now.iter().zip(stop).all(|(found, expected)| *found == expected)), "{stop:?}");
    }
    // The goal is on the inside of the top of the ring.
    assert_under(vector(&trace.last().unwrap()["actor"]["up"]).y, -0.8);
}

#[test]
fn after_the_opening_the_stick_walks_to_the_ship() {
    let project = Project::copy();
    for opening in ["(seconds: 20)", "(seconds: 1), (seconds: 0.1, hold: [\"skip\"]), (seconds: 0.1)"] {
        let input = format!("[{opening}, (seconds: 1.5, move: (0, 1))]");
        let trace = simulate(&project, SHOWCASE, input, &[]).trace();
        // The walk is the last 90 ticks.
        let start = &trace[trace.len() - 91];
        let end = &trace[trace.len() - 1];
        let walked = actor_position(end) - actor_position(start);
        // The ship stands along +Z.
        assert_over(walked.z, 6.0);
        assert_over(vector(&end["camera"]["forward"]).z, 0.9);
    }
}

#[test]
fn the_rail_leaves_the_ship_in_an_orbit_that_lasts() {
    let project = Project::copy();
    let trace = simulate(&project, SHOWCASE, tour_until(&project, "Coast in orbit", "(seconds: 70)"), &[]).trace();
    assert!(trace.iter().rev().take(70 * 60).all(|tick| tick["actor"]["mode"] == "Free"));
    let giant = tests::v(-100.0, 45.0, 330.0);
    let radii = trace.iter().rev().take(70 * 60).map(|tick| (actor_position(tick) - giant).norm());
    // It keeps clear of the giant's clouds, and of the moon's gravity.
    assert_over(least(radii.clone()), 73.0);
    assert_under(most(radii), 127.0);
}

#[test]
fn nobody_gets_lost_for_good() {
    /// The furthest part of the level is about this far from the station, in metres.
    const LEVEL_SIZE: f32 = 900.0;

    let project = Project::copy();
    let off_the_edge = "(seconds: 9), (seconds: 60, move: (1, 0), hold: [\"jump\", \"sprint\"]), (seconds: 9)";
    let away = "(seconds: 90, move: (0, -1), hold: [\"sprint\"])";
    let upward = "(seconds: 5), (seconds: 90, lift: 1)";
    let leaps =
        "(seconds: 0.3, move: (1, 0), hold: [\"jump\", \"sprint\"]), (seconds: 0.1, move: (1, 0), hold: [\"dash\"]),"
            .repeat(150)
            + "(seconds: 15)";
    for (start, then) in [
        ("The opening", off_the_edge),
        ("On to the rail", away),
        ("Coast in orbit", upward),
        ("Up to the cube", &leaps),
        ("An air jump", &leaps),
        ("Round the inside", &leaps),
    ] {
        let trace = simulate(&project, SHOWCASE, tour_until(&project, start, then), &[]).trace();
        assert_under(most(trace.iter().map(|tick| actor_position(tick).norm())), LEVEL_SIZE);
        let last = &trace.last().unwrap()["actor"];
        assert!(last["name"] == "Ship" || last["grounded"] == true, "{start}");
    }
}

#[test]
fn a_game_that_is_saved_in_flight_passes_the_check() {
    let project = Project::copy();
    simulate(&project, SHOWCASE, tour_until(&project, "Coast in orbit", ""), &["--save", "orbit.sav"]).trace();
    assert!(run(&project, &["check", "orbit.sav"]).trace().is_empty());
}
