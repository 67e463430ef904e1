use crate::*;

const INPUT: &str = "[(seconds: 0.1)]";

#[test]
fn a_trace_or_a_recording_never_replaces_a_scene_a_prefab_or_an_input() {
    let project = Project::copy();
    project.write("input.ron", INPUT);
    project.write("other.ron", INPUT);
    project.write("typo.ron", "// Walk.\n[(secs: 1)]");
    project.write("data/new.glb", "glTF");
    std::fs::hard_link(project.path("input.ron"), project.path("linked.txt")).unwrap();
    let prefab = project.scenes().into_iter().find(|scene| scene.contains("prefabs")).unwrap();
    let files = [FREE, "data/../data/levels/free.rgs", GROUNDED, &prefab, "data/art/grid.png"];
    for file in files.into_iter().chain(["input.ron", "linked.txt", "other.ron", "typo.ron", "data/new.glb"]) {
        let before = std::fs::read(project.path(file)).unwrap();
        let simulate = ["simulate", FREE, "--input", "input.ron"];
        let play = ["--override-scene", FREE, "--replay", "input.ron"];
        for (command, flag) in [(simulate, "--trace"), (play, "--trace"), (play, "--record")] {
            let outcome = finish(executor(&project).args(command).args([flag, file]));
            assert!(outcome.status != Some(0) && outcome.messages.contains(flag), "{}", outcome.messages);
            assert!(std::fs::read(project.path(file)).unwrap() == before, "{flag} changed {file}");
        }
    }
}

#[test]
fn the_refusal_names_the_file_and_the_remedy() {
    let refusal = simulate(&Project::copy(), FREE, INPUT, &["--trace", GROUNDED]);
    refusal.assert_fails(1, &["--trace", GROUNDED, "a scene or a prefab", "Name another file"]);
}

#[test]
fn an_earlier_trace_is_replaced() {
    let project = Project::copy();
    for (input, lines) in [("[(seconds: 0.2)]", 12), (INPUT, 6)] {
        assert_eq!(simulate(&project, FREE, input, &["--trace", "trace.jsonl"]).status, Some(0));
        assert_eq!(project.read("trace.jsonl").lines().count(), lines);
    }
}

#[test]
fn no_output_replaces_other_work_or_takes_the_name_of_a_resource() {
    let project = Project::copy();
    project.write("input.ron", INPUT);
    project.write("hero.blend", "BLENDER");
    project.write(".gitignore", "target");
    project.write("Cargo.toml", "[workspace]");
    project.write("preferences.ron", "(version: 1)");
    std::fs::hard_link(project.path(FREE), project.path("level.txt")).unwrap();
    std::fs::remove_file(project.path("data/prefabs/drone.rgs")).unwrap();
    let before = stamps(&project);
    let existing =
        ["Cargo.toml", "preferences.ron", "hero.blend", ".gitignore", "level.txt", "data/resources.registry"];
    for file in existing.into_iter().chain(["data/scene.rgs.meta", "data/new.png.meta", "data/prefabs/drone.rgs"]) {
        for flag in ["--trace", "--save"] {
            run(&project, &["simulate", FREE, "--input", "input.ron", flag, file]).assert_fails(1, &[flag, file]);
        }
        run(&project, &["--record", file]).assert_fails(1, &["--record", file]);
    }
    assert_eq!(stamps(&project), before);
}

#[test]
fn a_trace_replaces_a_scratch_file_whatever_that_holds() {
    let project = Project::copy();
    project.write("out.txt", "left over");
    simulate(&project, FREE, INPUT, &["--trace", "out.txt"]);
    assert!(project.read("out.txt").starts_with('{'));
}

#[cfg(unix)]
#[test]
fn two_outputs_are_seen_to_be_one_file_before_it_exists() {
    use std::os::unix::fs::symlink;
    let project = Project::copy();
    symlink("out", project.path("link")).unwrap();
    symlink(".", project.path("here")).unwrap();
    for other in ["./out", "data/../out", "link", "here/out"] {
        simulate(&project, FREE, INPUT, &["--trace", "out", "--save", other]).assert_fails(1, &["also uses"]);
        run(&project, &["--record", other, "--trace", "out"]).assert_fails(1, &["also uses"]);
    }
    assert!(!project.path("out").exists());
}
