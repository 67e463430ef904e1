//! The files around a scene: their ids, the registry, prefabs, textures and sounds.

use crate::*;
use std::fs;

/// `FREE` holds it.
const PREFAB: &str = "data/prefabs/player_ship.rgs";
const OUTER: &str = "data/outer.rgs";
const LFS_POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 5\n";

fn meta(file: &str) -> String {
    format!("{file}.meta")
}

fn id_of(project: &Project, file: &str) -> String {
    project.read(&meta(file)).split('"').nth(1).unwrap().into()
}

fn conflict(text: &str) -> String {
    format!("<<<<<<< ours\n{text}\n=======\n{text}\n>>>>>>> theirs\n")
}

fn rename(project: &Project, from: &str, to: &str) {
    fs::rename(project.path(from), project.path(to)).unwrap();
}

/// With `OUTER`, which holds `FREE` and so needs `PREFAB` only through that.
fn nested_project() -> Project {
    let project = Project::copy();
    project.write(OUTER, project.read(FREE).replace(&id_of(&project, PREFAB), &id_of(&project, FREE)));
    project.write(&meta(OUTER), r#"(resource_id: "11111111-1919-43c6-ac8b-24a68a28e7d3")"#);
    project
}

fn clean_trace() -> Vec<Value> {
    simulate(&Project::copy(), FREE, STILL, &[]).trace()
}

#[test]
fn a_damaged_meta_file_is_named_with_its_cause_and_keeps_its_contents() {
    for (level, file) in [(FREE, PREFAB), (OUTER, PREFAB), (FREE, "data/art/sky_top.png")] {
        let project = nested_project();
        let whole = project.read(&meta(file));
        for (content, cause) in [
            (&*conflict(&whole), "merge-conflict"),
            ("", "is empty"),
            (&whole[..30], "cut short"),
            (LFS_POINTER, "LFS"),
        ] {
            project.write(&meta(file), content);
            assert_refused_by_every_command(&project, level, &[&meta(file), cause]);
        }
    }
}

#[test]
fn a_damaged_meta_file_that_the_level_does_not_need_is_named_and_it_plays() {
    let project = Project::copy();
    project.write(&meta(GROUNDED), conflict(&project.read(&meta(GROUNDED))));
    assert_played_with_a_warning(&project, FREE, 1, &["grounded.rgs.meta", "merge-conflict"]);
}

#[test]
fn a_meta_file_with_a_byte_order_mark_works_and_is_named() {
    let project = Project::copy();
    let marked = format!("\u{FEFF}{}", project.read(&meta(PREFAB)));
    for content in [marked.clone().into_bytes(), as_utf16(&marked)] {
        project.write(&meta(PREFAB), content);
        let trace = assert_played_with_a_warning(&project, FREE, 0, &["player_ship.rgs.meta", "byte-order mark"]);
        assert!(trace == clean_trace());
    }
}

#[test]
fn a_prefab_that_has_lost_its_id_is_named_with_that_id() {
    let project = Project::copy();
    let id = id_of(&project, PREFAB);
    project.write(&meta(PREFAB), r#"(resource_id: "00000000-1919-43c6-ac8b-24a68a28e7d3")"#);
    assert_refused_by_every_command(&project, FREE, &["player_ship.rgs.meta has another id", &id]);

    fs::remove_file(project.path(&meta(PREFAB))).unwrap();
    assert_refused_by_every_command(&project, FREE, &["player_ship.rgs.meta is missing", &id]);
}

#[test]
fn a_prefab_is_found_where_it_was_moved_only_with_its_meta_file() {
    let project = Project::copy();
    rename(&project, PREFAB, "data/moved.rgs");
    assert_refused_by_every_command(&project, FREE, &[FREE, "player_ship.rgs, which is missing"]);

    rename(&project, &meta(PREFAB), "data/moved.rgs.meta");
    let before = stamps(&project);
    assert!(simulate(&project, FREE, STILL, &[]).trace() == clean_trace());
    assert_eq!(stamps(&project), before);
}

#[test]
fn of_a_prefab_and_a_copy_with_its_meta_file_the_original_is_played_and_both_are_named() {
    // Whichever of the two Fyrox meets last.
    for copy in ["data/a copy.rgs", "data/prefabs/player_ship copy.rgs", "data/prefabs/a.rgs", "data/z.rgs"] {
        let project = Project::copy();
        project.write(copy, project.read("data/prefabs/drone.rgs"));
        project.write(&meta(copy), project.read(&meta(PREFAB)));
        let trace = assert_played_with_a_warning(&project, FREE, 1, &[copy, PREFAB, "same id"]);
        assert!(trace == clean_trace());
    }
}

#[test]
fn a_damaged_registry_is_named_and_changes_nothing() {
    let project = Project::copy();
    project.write(REGISTRY, conflict(&project.read(REGISTRY)));
    assert!(assert_played_with_a_warning(&project, FREE, 0, &[REGISTRY, "merge-conflict"]) == clean_trace());
}

#[test]
fn a_project_with_no_registry_and_new_files_works_from_any_folder_and_gains_no_file() {
    let project = Project::copy();
    fs::remove_file(project.path(REGISTRY)).unwrap();
    fs::remove_file(project.path(&meta(FREE))).unwrap();
    project.write("input.ron", STILL);
    let before = stamps(&project);
    let scene = project.path(FREE);
    let input = project.path("input.ron");
    for folder in [project.path(""), project.path("data/art"), std::env::temp_dir()] {
        finish(executor(&project).current_dir(&folder).arg("check").arg(&scene)).assert_fails(0, &[]);
        let mut command = executor(&project);
        command.current_dir(&folder).arg("simulate").arg(&scene).arg("--input").arg(&input);
        assert!(finish(&mut command).trace() == clean_trace());
    }
    assert_eq!(stamps(&project), before);

    // With a manifest, it is also told from a stray scene in the working directory's project.
    let other = Project::copy();
    other.write(PREFAB, "");
    project.write("Cargo.toml", "[workspace]");
    finish(executor(&other).arg("check").arg(&scene)).assert_fails(0, &[]);
}

#[test]
fn a_scene_that_needs_files_and_is_in_no_project_says_so() {
    let project = Project::copy();
    rename(&project, "data", "elsewhere");
    assert_refused_by_every_command(&project, "elsewhere/levels/free.rgs", &["is in no project"]);
}

#[test]
fn prefabs_that_hold_each_other_are_named() {
    for holders in [&[PREFAB][..], &[PREFAB, FREE], &[PREFAB, "data/b.rgs", "data/c.rgs", "data/d.rgs"]] {
        let project = Project::copy();
        let text = project.read(FREE);
        let held = id_of(&project, PREFAB);
        for (index, file) in holders.iter().enumerate().filter(|(_, file)| !project.path(file).exists()) {
            project.write(&meta(file), format!(r#"(resource_id: "0000000{index}-1919-43c6-ac8b-24a68a28e7d3")"#));
        }
        for (file, next) in holders.iter().zip(holders.iter().cycle().skip(1)) {
            project.write(file, text.replace(&held, &id_of(&project, next)));
        }
        assert_refused_by_every_command(&project, FREE, &[holders, &["holds itself in a loop"]].concat());
    }
}

#[test]
fn a_prefab_whose_id_has_gone_to_a_texture_is_named() {
    let project = Project::copy();
    rename(&project, &meta(PREFAB), "data/art/grid.png.meta");
    fs::remove_file(project.path(PREFAB)).unwrap();
    assert_refused_by_every_command(&project, FREE, &["needs a prefab", "grid.png"]);
}

#[test]
fn files_as_windows_tools_save_them_play_the_same() {
    const PLANET: &str = "data/levels/planet.rgs";
    let project = Project::copy();
    let expected = [FREE, PLANET].map(|level| simulate(&project, level, STILL, &[]).trace());
    let files = [FREE, PREFAB, REGISTRY, "data/art/globe.surface"];
    let marked = files.map(|file| format!("\u{FEFF}{}", project.read(file).replace('\n', "\r\n")));
    project.write(&meta(PREFAB), project.read(&meta(PREFAB)).replace('\n', "\r\n"));
    for encode in [|text: &str| text.into(), as_utf16] {
        for (file, text) in files.iter().zip(&marked) {
            project.write(file, encode(text));
        }
        assert!([FREE, PLANET].map(|level| simulate(&project, level, STILL, &[]).trace()) == expected);
    }
}

#[test]
fn a_damaged_texture_is_named_and_the_level_plays_without_it() {
    const TEXTURE: &str = "data/art/grid.png";
    let project = Project::copy();
    let whole = fs::read(project.path(TEXTURE)).unwrap();
    for (content, cause) in [(LFS_POINTER.as_bytes(), "LFS"), (b"", "is empty"), (&whole[..500], "cut short")] {
        project.write(TEXTURE, content);
        assert_played_with_a_warning(&project, GROUNDED, 1, &[TEXTURE, cause]);
    }
    fs::remove_file(project.path(TEXTURE)).unwrap();
    assert_played_with_a_warning(&project, GROUNDED, 1, &[TEXTURE, "is missing"]);
}

#[test]
fn a_damaged_sky_sound_mesh_or_inner_prefab_is_named() {
    for (level, file) in [
        (FREE, "data/art/sky_top.png"),
        (OUTER, PREFAB),
        ("data/levels/platformer.rgs", "data/art/gem.wav"),
        ("data/levels/planet.rgs", "data/art/globe.surface"),
    ] {
        let project = nested_project();
        let whole = fs::read(project.path(file)).unwrap();
        for (content, cause) in [(LFS_POINTER.as_bytes(), "LFS"), (b"", "is empty"), (&whole[..20], "cut short")] {
            project.write(file, content);
            assert_refused_by_every_command(&project, level, &[file, cause]);
        }
    }
}

#[test]
fn an_exported_project_plays_the_same_and_a_damaged_length_in_it_is_named() {
    let project = Project::copy();
    let levels = [FREE, GROUNDED, "data/levels/planet.rgs"];
    let expected = levels.map(|level| simulate(&project, level, STILL, &[]).trace());
    for file in project.scenes().into_iter().chain(["data/art/globe.surface".into()]) {
        project.write(&file, as_binary(project.read(&file).as_bytes()));
    }
    assert!(levels.map(|level| simulate(&project, level, STILL, &[]).trace()) == expected);
    run(&project, &["check", "data/scene.rgs"]).assert_fails(0, &[]);

    // The length of the first region's name, its number of fields, and its number of children.
    for (level, file, at) in [(levels[2], "data/art/globe.surface", 8), (FREE, PREFAB, 20), (FREE, FREE, 24)] {
        let whole = fs::read(project.path(file)).unwrap();
        let mut bytes = whole.clone();
        bytes[at..at + 4].fill(0xFF);
        project.write(file, bytes);
        assert_refused_by_every_command(&project, level, &[file, "damaged or cut short at byte"]);
        project.write(file, whole);
    }
}

#[cfg(unix)]
#[test]
fn links_that_lead_round_in_the_data_folder_do_no_harm() {
    let project = Project::copy();
    for link in ["data/art/up", "data/levels/up", "data/prefabs/up"] {
        std::os::unix::fs::symlink("..", project.path(link)).unwrap();
    }
    std::os::unix::fs::symlink("prefabs", project.path("data/alias")).unwrap();
    project.write("input.ron", STILL);
    assert!(run_or_give_up(&project, &["simulate", FREE, "--input", "input.ron"]).trace() == clean_trace());
}

#[test]
fn the_files_that_macos_adds_to_an_archive_are_no_fault() {
    let project = Project::copy();
    for file in ["data/prefabs/._drone.rgs", "data/prefabs/._drone.rgs.meta"] {
        project.write(file, b"\0\x05\x16\x07");
    }
    assert_eq!(run(&project, &["check", GROUNDED]).status, Some(0));
}

#[cfg(unix)]
#[test]
fn a_level_in_a_linked_folder_belongs_to_the_project_that_it_is_named_through() {
    let [project, other] = [(); 2].map(|()| Project::copy());
    fs::remove_dir_all(project.path("data/levels")).unwrap();
    std::os::unix::fs::symlink(other.path("data/levels"), project.path("data/levels")).unwrap();
    assert_eq!(run(&project, &["check", FREE]).status, Some(0));
    fs::remove_file(project.path(PREFAB)).unwrap();
    assert_refused_by_every_command(&project, FREE, &[PREFAB, "missing"]);
}
