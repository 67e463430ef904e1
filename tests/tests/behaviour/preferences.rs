//! A player's own bindings and comfort, which outlive a level and a run.

use fyrox::gui::message::KeyCode;
use tests::{input::*, *};

const FILE: &str = "preferences.ron";

/// A new run of the game.
fn run_with(project: &Project) -> (Stage, Link, Option<FileError>) {
    let mut stage = Stage::walker();
    let link = stage.link();
    let fault = link.keep_preferences_in(project.path(FILE));
    stage.run(0.2);
    (stage, link, fault)
}

fn jumps_on(stage: &mut Stage, code: KeyCode) -> bool {
    let before = stage.jumps();
    stage.hear(DeviceEvent::Key(code, true)).hear(DeviceEvent::Key(code, false)).run(1.0).jumps() > before
}

#[test]
fn a_binding_and_a_comfort_setting_outlive_the_run_and_never_touch_the_scene() {
    let project = Project::stay_out();
    let (_, link, _) = run_with(&project);
    link.bind(Button::Jump, Push::Positive, Source::key(KeyCode::KeyJ)).unwrap();
    let mut comfort = link.comfort();
    *comfort.invert_x = true;
    link.set_comfort(&comfort);

    let (mut stage, link, fault) = run_with(&project);
    assert!(fault.is_none());
    assert_near(bearing(stage.flick(20.0, 0.0).now().camera.raw.frame.forward()), -20.0, 0.01);
    assert!(jumps_on(&mut stage, KeyCode::KeyJ) && !jumps_on(&mut stage, KeyCode::Space));
    assert_eq!(link.label(Button::Jump).unwrap(), "J");
    stage.hear(DeviceEvent::PadButton(PadId(0), PadButton::DPadLeft, 1.0));
    assert_eq!(link.label(Button::Jump).unwrap(), "FaceBottom");
    assert_eq!(*stage.edit::<PlayerBrain>(stage.player.brain), PlayerBrain::default());
    assert_eq!(*stage.edit::<Comfort>(stage.player.comfort), Comfort::default());
}

#[test]
fn the_file_holds_only_the_changes_so_a_levels_own_settings_show_through() {
    let project = Project::stay_out();
    let (mut stage, link, _) = run_with(&project);
    assert!(!project.path(FILE).exists());
    link.bind("move", Push::Up, Source::key(KeyCode::KeyI)).unwrap();
    let text = project.read(FILE);
    assert!(
        text.contains("KeyI") && !text.contains("KeyA") && !text.contains("jump") && !text.contains("shake"),
        "{text}"
    );
    stage.add(Vec3::zeros(), |it: &mut Caption| *it.text = "{move}".into());
    assert_eq!(internal::caption(&stage.step().simulation).unwrap(), "[IASD]");

    *stage.edit::<Comfort>(stage.player.comfort).shake = 0.5;
    stage.step();
    assert_eq!(*link.comfort().shake, 0.5);
    link.bind("move", Push::Up, Source::key(KeyCode::KeyW)).unwrap();
    assert!(!project.read(FILE).contains("move"));
}

#[test]
fn a_clash_is_reported_and_changes_nothing_until_the_other_action_lets_go() {
    let project = Project::stay_out();
    let (mut stage, link, _) = run_with(&project);
    let key = Source::key(KeyCode::KeyC);
    let clash = link.bind(Button::Jump, Push::Positive, key.clone()).unwrap_err();
    assert!(matches!(&clash, BindError::Clash { action, .. } if action == "crouch"), "{clash}");
    assert!(jumps_on(&mut stage, KeyCode::Space));
    assert!(matches!(link.bind("fly", Push::Positive, key.clone()), Err(BindError::UnknownAction { .. })));
    assert!(link.bind("move", Push::Up, Source::key(KeyCode::KeyS)).is_err());

    link.unbind(Button::Crouch, &key);
    link.bind(Button::Jump, Push::Positive, key).unwrap();
    assert!(jumps_on(&mut stage, KeyCode::KeyC));
    link.reset_bindings();
    assert_eq!(link.actions(), *PlayerBrain::default().actions);
}

#[test]
fn a_damaged_or_newer_file_gives_the_defaults_and_is_kept_aside() {
    let deep = "(".repeat(100_000);
    let files: [(&[u8], &str); 7] = [
        (b"", "has a mistake on line 1"),
        (b"(version: 1,\n comfort: (shaek: 0.5))", "has a mistake on line 2"),
        (b"\xC3\x28\x00\x9F", "is not text"),
        (b"(version: 1,\n<<<<<<< ours\n=======\n>>>>>>> theirs\n)", "merge-conflict markers from line 2"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        (deep.as_bytes(), "has a mistake"),
        (b"(version: 2, bindings: {}, gyro: true)", "was written by a newer version"),
    ];
    for (content, cause) in files {
        let project = Project::stay_out();
        project.write(FILE, content);
        let (mut stage, link, fault) = run_with(&project);
        let fault = fault.unwrap().to_string();
        assert!(fault.contains(FILE) && fault.contains(cause), "{fault}");
        assert!(jumps_on(&mut stage, KeyCode::Space));

        link.bind(Button::Jump, Push::Positive, Source::key(KeyCode::KeyJ)).unwrap();
        assert!(std::fs::read(project.path("preferences.ron.unread")).unwrap() == content);
        assert!(run_with(&project).2.is_none());
    }
}

#[test]
fn values_that_are_out_of_range_in_the_file_are_brought_into_it() {
    let project = Project::stay_out();
    project.write(FILE, "(version: 1, comfort: (field_of_view: 500, sensitivity: (NaN, -3), shake: inf))");
    let (mut stage, link, _) = run_with(&project);
    let comfort = link.comfort();
    assert_eq!((*comfort.field_of_view, *comfort.sensitivity, *comfort.shake), (60.0, Vec2::new(1.0, 0.01), 2.0));
    assert_near(bearing(stage.flick(1.0, 0.0).now().camera.raw.frame.forward()), 1.0, 0.01);
}

/// A failure here is a broken promise to users. Never rewrite the fixture: add new ones beside it.
#[test]
fn a_file_in_the_first_format_opens_whole_also_as_windows_would_save_it() {
    let text = std::fs::read_to_string(Project::checkout().join("tests/fixtures/preferences/1.ron")).unwrap();
    for content in [text.clone(), format!("\u{FEFF}{}", text.replace('\n', "\r\n"))] {
        let project = Project::stay_out();
        project.write(FILE, content);
        let (_, link, fault) = run_with(&project);
        assert!(fault.is_none(), "{fault:?}");
        let jump = link.actions().into_iter().find(|action| action.name == "jump").unwrap();
        let names: Vec<_> = jump.bindings.iter().map(|binding| binding.source.to_string()).collect();
        assert_eq!(names, ["Right click", "Left Bumper"]);
        assert_eq!(link.label("move").unwrap(), "IASD");
        let comfort = link.comfort();
        assert_eq!((*comfort.field_of_view, *comfort.sensitivity, *comfort.shake), (10.0, Vec2::new(1.5, 0.8), 0.0));
        assert_eq!([*comfort.invert_x, *comfort.invert_y, *comfort.recentering], [true, true, false]);
    }
}
