use crate::*;
use tests::{v, Goal, MovementKind, Stage};

const LEVEL: &str = "data/Pit.rgs";

/// A walled yard whose far half is a metre lower, with a goal on a plinth beside the start.
fn project_with_a_level() -> Project {
    let mut stage = Stage::void(MovementKind::Grounded);
    stage.block(v(0.0, -2.0, 0.0), v(8.0, 4.0, 6.0));
    stage.block(v(0.0, -3.0, 6.0), v(8.0, 4.0, 6.0));
    for side in [-1.0, 1.0] {
        stage.block(v(side * 4.5, 2.0, 3.0), v(1.0, 10.0, 14.0));
        stage.block(v(0.0, 2.0, 3.0 + side * 6.5), v(10.0, 10.0, 1.0));
    }
    stage.block(v(3.0, 0.6, -2.0), v(2.0, 1.2, 2.0));
    let goal = stage.add(v(3.0, 1.4, -2.0), |goal: &mut Goal| *goal.size = Vec3::repeat(1.0));
    stage.graph()[goal].set_name("Flag \"A\"");
    let project = Project::copy();
    tests::save(stage.simulation.scene_mut(), project.path(LEVEL));
    project
}

fn playtest(project: &Project, scene: &str, more: &[&str]) -> (Outcome, Value) {
    let outcome =
        run(project, &[&["playtest", scene, "--report", "report.json", "--replays", "replays"], more].concat());
    (outcome, serde_json::from_str(&project.read("report.json")).unwrap())
}

fn kinds(report: &Value) -> Vec<&str> {
    report["findings"].as_array().unwrap().iter().map(|finding| finding["kind"].as_str().unwrap()).collect()
}

/// Where the player is in each tick of an entry's replay, under `simulate`.
fn trail(project: &Project, scene: &str, entry: &Value, more: &[&str]) -> Vec<Vec3> {
    let trace = simulate(project, scene, project.read(entry["replay"].as_str().unwrap()), more).trace();
    trace.iter().map(|tick| vector(&tick["actor"]["position"])).collect()
}

#[test]
fn a_setting_that_traps_the_player_fails_and_the_replays_work_under_simulate() {
    const LOW_JUMP: [&str; 2] = ["--set", "movement.jump_height=0.3"];

    let project = project_with_a_level();
    let before = stamps(&project);
    let (outcome, report) = playtest(&project, LEVEL, &LOW_JUMP);
    assert_eq!((outcome.status, kinds(&report)), (Some(1), vec!["unreachable", "trap"]));
    let [goal, trap] = [0, 1].map(|index| &report["findings"][index]);
    assert_eq!((goal["node"].as_str(), &goal["replay"]), (Some("Flag \"A\""), &Value::Null));
    assert!(outcome.output.contains("trap: Block at (") && outcome.output.contains("replays/trap-1.ron"));
    let end = *trail(&project, LEVEL, trap, &LOW_JUMP).last().unwrap();
    assert!((end - vector(&trap["position"])).norm() < 0.02 && (end.y + 1.0).abs() < 0.05, "{end:?}");
    assert!(before.iter().all(|(file, stamp)| stamps(&project)[file] == *stamp));

    let (outcome, report) = playtest(&project, LEVEL, &[]);
    assert_eq!((outcome.status, outcome.messages.as_str(), kinds(&report)), (Some(0), "", vec![]));
    assert!(!project.path("replays/trap-1.ron").exists());
    assert!(trail(&project, LEVEL, &report["goals"][0], &[]).iter().any(|feet| feet.x > 2.5 && feet.y > 0.5));
    for jump in report["jumps"].as_array().unwrap() {
        assert!((trail(&project, LEVEL, jump, &[]).last().unwrap() - vector(&jump["to"])).norm() < 0.02);
    }
    assert_eq!(playtest(&project, LEVEL, &[]).1, report);
}

#[test]
fn it_overwrites_nobodys_work_and_names_a_level_with_no_player() {
    let project = project_with_a_level();
    project.write("data/jump-1.ron", STILL);
    project.write("notes.md", "Mine");
    let refusals = [["--report", LEVEL], ["--report", "notes.md"], ["--replays", "data"], ["--replays", "notes.md/a"]];
    for arguments in refusals {
        let outcome = run(&project, &[&["playtest", LEVEL], &arguments[..]].concat());
        assert!(outcome.status == Some(1) && outcome.messages.contains("would overwrite"), "{}", outcome.messages);
    }
    assert_eq!(run(&project, &["playtest", LEVEL, "--limit", "0"]).status, Some(2));
    let outcome = run(&project, &["playtest", "data/prefabs/walker.rgs"]);
    assert!(outcome.status == Some(1) && outcome.messages.contains("walker.rgs has no player"), "{}", outcome.messages);
}

#[test]
fn the_platformer_can_be_finished_and_no_shipped_level_has_a_fault() {
    /// The largest floors would take minutes, so they are explored only round the start.
    const LIMIT: [&str; 2] = ["--limit", "200000"];

    let project = Project::copy();
    for scene in project.scenes().iter().filter(|scene| !scene.contains("prefabs")) {
        let is_platformer = scene.contains("platformer");
        let (outcome, report) = playtest(&project, scene, if is_platformer { &[] } else { &LIMIT });
        assert_eq!((outcome.status, kinds(&report)), (Some(0), vec![]), "{scene}: {}", outcome.output);
        if is_platformer {
            let goal = &report["goals"][0];
            let distance = |feet: &Vec3| (feet - vector(&goal["position"])).norm();
            assert!(trail(&project, scene, goal, &[]).iter().any(|feet| distance(feet) < 3.0));
        }
    }
}
