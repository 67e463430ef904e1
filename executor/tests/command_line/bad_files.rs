use crate::*;
use fyrox::scene::Scene;
use tests::{kit, save, FreeOrbit, MovementKind, NodeHandle};

#[test]
fn a_damaged_scene_is_refused_with_its_cause() {
    let project = Project::copy();
    let whole = project.read(FREE);
    let conflict = whole.replacen("LocalScale", "\n<<<<<<< ours\nLocalScale", 1);
    for (content, cause) in [
        ("", "is empty"),
        (&whole[..whole.len() / 2], "cut short"),
        ("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 5\n", "Git LFS"),
        (&conflict, "merge-conflict"),
        ("[(seconds: 1.0)]", "not a Fyrox scene"),
        (&format!("FTAX:0;{}", "A[]{".repeat(100_000)), "nested deeper"),
    ] {
        project.write("data/bad.rgs", content);
        assert_refused_by_every_command(&project, "data/bad.rgs", &["bad.rgs", cause]);
    }
    assert_refused_by_every_command(&project, "data/nowhere.rgs", &["nowhere.rgs", "cannot be read"]);
    assert_refused_by_every_command(&project, "data/levels", &["data/levels", "cannot be read"]);
}

#[test]
fn a_scene_with_windows_line_endings_and_a_byte_order_mark_plays_the_same() {
    let project = Project::copy();
    let expected = simulate(&project, FREE, STILL, &[]).trace();
    project.write(FREE, format!("\u{FEFF}{}", project.read(FREE).replace('\n', "\r\n")));
    assert!(simulate(&project, FREE, STILL, &[]).trace() == expected);
}

#[test]
fn a_damaged_or_missing_prefab_is_named() {
    const PREFAB: &str = "data/prefabs/player_ship.rgs";
    let project = Project::copy();
    project.write(PREFAB, "");
    assert_refused_by_every_command(&project, FREE, &["player_ship.rgs", "is empty"]);
    std::fs::remove_file(project.path(PREFAB)).unwrap();
    assert_refused_by_every_command(&project, FREE, &["player_ship.rgs"]);
}

#[test]
fn a_script_that_would_be_dropped_is_reported() {
    const CAPTION_UUID: &str = "f198fdb8-1919-43c6-ac8b-24a68a28e7d3";
    const UNKNOWN_UUID: &str = "00000000-1919-43c6-ac8b-24a68a28e7d3";
    let project = Project::copy();
    project.write(FREE, project.read(FREE).replace(CAPTION_UUID, UNKNOWN_UUID));
    assert_refused_by_every_command(&project, FREE, &["free.rgs", "Caption", "failed to load"]);
}

#[test]
fn check_fails_on_an_error_and_only_warns_of_advice() {
    let project = Project::copy();
    let mut scene = Scene::new();
    let player = kit::player(&mut scene.graph, NodeHandle::NONE, MovementKind::Free);
    *kit::edit::<FreeOrbit>(&mut scene.graph, player.camera).look_at_distance = 9.0;
    save(&mut scene, project.path("odd.rgs"));
    run(&project, &["check", "odd.rgs"]).assert_fails(0, &["warning: odd.rgs", "leave the screen"]);
    scene.graph[player.actor].set_uniform_scale(2.0);
    save(&mut scene, project.path("odd.rgs"));
    run(&project, &["check", FREE, "odd.rgs"]).assert_fails(1, &["error: odd.rgs", "Player", "Set the scale to 1"]);
}

#[test]
fn a_mistake_in_an_input_file_is_named_with_its_line() {
    let project = Project::copy();
    let nested = format!("[(seconds: 1, hold: {})]", "[".repeat(100_000));
    for (input, words) in [
        ("[\n(seconds: 1),\n(seconds: 1, mvoe: (0, 1))]", &["line 3", "mvoe", "`move`", "`look`"][..]),
        ("[\n(seconds: 1, hold: [\"jmup\"])]", &["line 2", "jmup", "jump, crouch"]),
        ("[(move: (0, 1))]", &["line 1", "seconds"]),
        ("[(seconds: 1, hold: \"jump\")]", &["line 1", "`hold`", "hold: [\"jump\"]"]),
        ("[(seconds: -1)]", &["`seconds`", "from 0"]),
        ("[(seconds: NaN)]", &["`seconds`"]),
        ("[(seconds: 1, move: (inf, 0))]", &["`move`", "-1 to 1"]),
        ("[(seconds: 80000), (seconds: 80000)]", &["24 hours"]),
        ("[(seconds: 1),", &["line 1"]),
        ("[\n    (seconds:1.0,mvoe:(0,1)),\n    (seconds:1", &["line 2", "mvoe"]),
        ("[\n<<<<<<< ours\n(seconds: 1),\n=======\n>>>>>>> theirs\n]", &["merge-conflict", "line 2"]),
        ("version https://git-lfs.github.com/spec/v1\n", &["Git LFS"]),
        ("", &["is empty"]),
        (&nested, &["line 1"]),
    ] {
        let words = [words, &["input.ron"]].concat();
        simulate(&project, FREE, input, &[]).assert_fails(1, &words);
        run(&project, &["-o", FREE, "--replay", "input.ron"]).assert_fails(1, &words);
    }
}

#[test]
fn a_file_that_is_missing_too_large_or_cannot_be_written_is_named() {
    let project = Project::copy();
    run(&project, &["simulate", FREE, "--input", "none.ron"]).assert_fails(1, &["none.ron", "cannot be read"]);
    std::fs::File::create(project.path("huge.ron")).unwrap().set_len(300 << 20).unwrap();
    run(&project, &["simulate", FREE, "--input", "huge.ron"]).assert_fails(1, &["huge.ron", "256 MiB"]);
    simulate(&project, FREE, STILL, &["--trace", "no/where.jsonl"])
        .assert_fails(1, &["where.jsonl", "cannot be written"]);
}

#[test]
fn playing_with_no_display_says_so() {
    run(&Project::copy(), &["-o", FREE]).assert_fails(1, &["DISPLAY"]);
}

#[test]
fn a_recording_that_is_cut_off_plays_its_whole_steps_with_a_warning() {
    const FIRST: &str = "[\n    (seconds:0.1),\n";
    const SECOND: &str = r#"    (seconds:0.2,move:(0.0,1.0),hold:["jump"])"#;
    let project = Project::copy();
    let whole = format!("{FIRST}{SECOND},\n]\n");
    let expected = simulate(&project, FREE, &whole, &[]).trace();
    let cuts = (1..whole.len() - 1).map(|length| (length, whole[..length].into()));
    let inside_a_character = [FIRST.as_bytes(), b"    (seconds:0.2,hold:[\"\xC3"].concat();
    let padded = [FIRST.as_bytes(), &[0; 99]].concat();
    for (length, input) in cuts.chain([(FIRST.len(), inside_a_character), (FIRST.len(), padded)]) {
        let outcome = simulate(&project, FREE, input, &[]);
        let ticks = [(FIRST.len() - 2, 6), (FIRST.len() + SECOND.len(), 12)];
        let ticks = ticks.iter().filter(|(end, _)| length >= *end).map(|(_, ticks)| ticks).sum();
        assert!(outcome.trace_with_warning(&["input.ron", "cut short"]) == expected[..ticks], "{length}");
    }
}

#[test]
fn a_scene_over_the_size_limit_is_refused_unread() {
    let project = Project::copy();
    std::fs::File::create(project.path("huge.rgs")).unwrap().set_len((512 << 20) + 1).unwrap();
    assert_refused_by_every_command(&project, "huge.rgs", &["huge.rgs", "512 MiB"]);
}
