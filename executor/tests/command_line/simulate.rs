use crate::*;
use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};
use tests::{assert_near, degrees, most};

const WALK: &str = "[(seconds: 0.5), (seconds: 1.0, move: (0.0, 1.0), hold: [\"jump\"])]";

#[test]
fn the_trace_has_one_documented_line_a_tick() {
    let input = "[(seconds: 0.26), (seconds: 1.74, move: (0.0, 1.0))]";
    let trace = simulate(&Project::copy(), FREE, input, &["--rate", "50"]).trace();
    assert_eq!(trace.len(), 100);
    assert_eq!(trace[0]["t"].as_f64(), Some(0.02));

    let actor = &trace[99]["actor"];
    let camera = &trace[99]["camera"];
    assert!(actor["name"] == "Player" && actor["mode"] == "Free" && actor["grounded"] == false);
    assert!(camera["mode"] == "FreeOrbit" && trace[99]["target"].is_null());
    assert_near(vector(&actor["velocity"]).z, 20.0, 0.01);
    let look_at = vector(&camera["look_at"]);
    assert_near((look_at - vector(&actor["position"])).dot(&vector(&actor["up"])), 1.8, 1e-3);
    assert_near((look_at - vector(&camera["position"])).dot(&vector(&camera["forward"])), 7.0, 1e-3);
}

#[test]
fn set_overrides_the_camera_the_movement_and_a_named_node() {
    let project = Project::copy();
    let trace =
        simulate(&project, FREE, "[(seconds: 0.5, look: (0, 1))]", &["--set", "camera.angle_threshold=40"]).trace();
    let last = &trace[29];
    let look_at = vector(&last["camera"]["look_at"]);
    let to_actor = actor_position(last) - look_at;
    let to_camera = vector(&last["camera"]["position"]) - look_at;
    assert_near(degrees(to_actor, to_camera), 40.0, 0.01);

    for set in ["movement.jump_height=2", "Grounded Movement.jump_height=2"] {
        let trace = simulate(&project, GROUNDED, WALK, &["--set", set]).trace();
        assert_near(most(trace.iter().map(|tick| actor_position(tick).y)), 2.0, 0.04);
    }
}

#[test]
fn a_wrong_set_is_named_with_what_would_work() {
    let project = Project::copy();
    for (set, words) in [
        ("camera.angle_treshold=40", ["angle_treshold", "angle_threshold"]),
        ("Nobody.top_speed=4", ["Nobody", "a node's name"]),
        ("movement.top_speed=NaN", ["top_speed", "from 0 to 2000"]),
    ] {
        simulate(&project, FREE, WALK, &["--set", set]).assert_fails(1, &words);
    }
}

#[test]
fn a_wrong_call_exits_with_two() {
    let project = Project::copy();
    run(&project, &["simulate", FREE]).assert_fails(2, &["--input"]);
    run(&project, &["check"]).assert_fails(2, &["SCENE"]);
    simulate(&project, FREE, WALK, &["--rate", "0"]).assert_fails(2, &["10 to 2000"]);
    simulate(&project, FREE, WALK, &["--set", "speed"]).assert_fails(2, &["camera.angle_threshold=40"]);
}

#[test]
fn untidy_input_gives_the_same_trace_as_clean_input() {
    let project = Project::copy();
    let clean = simulate(&project, GROUNDED, WALK, &[]).trace();
    let untidy = "\u{FEFF}// A walk.\r\n[\r\n(seconds: 0.5,), /* then */\r\n(seconds: 1, move: (0, 1,), hold: [\"jump\",],),\r\n]\r\n";
    let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [untidy.as_bytes(), &utf16] {
        assert!(simulate(&project, GROUNDED, input, &[]).trace() == clean);
    }
}

#[test]
fn any_way_of_naming_a_scene_works_from_any_folder() {
    let project = Project::copy();
    let elsewhere = Project::copy();
    let expected = simulate(&project, FREE, WALK, &[]).trace();
    let absolute_scene = project.path(FREE).display().to_string();
    let absolute_input = project.path("input.ron").display().to_string();
    for (folder, scene, input) in [
        (project.path(""), "data/../data/levels/./free.rgs", "./input.ron"),
        (project.path("data/prefabs"), "../levels/free.rgs", "../../input.ron"),
        (elsewhere.path(""), &absolute_scene, &absolute_input),
        (std::env::temp_dir(), &absolute_scene, &absolute_input),
    ] {
        let outcome = finish(executor(&project).current_dir(&folder).args(["simulate", scene, "--input", input]));
        assert!(outcome.trace() == expected);
        assert_eq!(finish(executor(&project).current_dir(folder).args(["check", scene])).status, Some(0));
    }
}

#[test]
fn an_hour_of_mouse_motion_streams_and_a_closed_pipe_ends_it_quietly() {
    let project = Project::copy();
    project.write("hour.ron", format!("[{}]", "(seconds: 0.016666667, look_delta: (0.1, 0.0)),\n".repeat(216_000)));
    let mut command = executor(&project);
    command.args(["simulate", FREE, "--input", "hour.ron"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).flatten().count(), 3);
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), Vec::new()));
}

/// A failure here is a broken promise to users. Never rewrite the fixtures: add new ones beside them.
#[test]
fn a_recording_made_by_each_release_plays_whole() {
    for release in ["0.1", "0.2"] {
        let recording =
            std::fs::read(Project::checkout().join(format!("tests/fixtures/{release}/recording.ron"))).unwrap();
        let trace = simulate(&Project::copy(), GROUNDED, recording, &[]).trace();
        for gait in ["Walk", "Sprint", "Crouch", "Jump"] {
            assert!(trace.iter().any(|tick| tick["actor"]["gait"] == gait), "{release}: {gait}");
        }
        let first_view = vector(&trace[0]["camera"]["forward"]);
        let last_view = vector(&trace.last().unwrap()["camera"]["forward"]);
        assert!(degrees(last_view, first_view) > 10.0);
    }
}
