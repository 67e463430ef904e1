use crate::*;
use tests::assert_under;

const RUN_AND_JUMP: &str = r#"(seconds: 0.5, move: (0.3, 1.0), look: (0.3, 0.0)), (seconds: 0.2, hold: ["jump"])"#;
const HOLD_ON: &str = r#"(seconds: 1.0, move: (1.0, 0.0), hold: ["jump"])"#;

#[test]
fn simulate_goes_on_from_a_saved_game_as_if_it_had_not_stopped() {
    let project = Project::copy();
    let uncut = simulate(&project, GROUNDED, format!("[{RUN_AND_JUMP}, {HOLD_ON}]"), &[]).trace();
    // Under any name and in any place, a level's included.
    for file in ["game.sav", "data/levels/saved.rgs"] {
        let before = simulate(&project, GROUNDED, format!("[{RUN_AND_JUMP}]"), &["--save", file]).trace();
        assert_eq!(run(&project, &["check", file]).status, Some(0));
        let after = simulate(&project, file, format!("[{HOLD_ON}]"), &["--save", file]).trace();
        for (found, expected) in after.iter().zip(&uncut[before.len()..]) {
            assert_under((actor_position(found) - actor_position(expected)).norm(), 1e-3);
            assert_under((vector(&found["camera"]["position"]) - vector(&expected["camera"]["position"])).norm(), 1e-3);
        }

        let later = simulate(&project, file, "[(seconds: 0.1)]", &[]).trace();
        assert_under((actor_position(&later[0]) - actor_position(uncut.last().unwrap())).norm(), 0.1);
    }
}

#[test]
fn a_saved_game_replaces_no_other_work_and_no_trace_replaces_it() {
    let project = Project::copy();
    project.write("notes.txt", "Work");
    for file in [GROUNDED, FREE, "input.ron", "notes.txt", "data/art/grid.png"] {
        simulate(&project, GROUNDED, "[(seconds: 0.1)]", &["--save", file]).assert_fails(1, &["--save", file]);
    }
    simulate(&project, GROUNDED, "[(seconds: 0.1)]", &["--save", "out", "--trace", "out"]).assert_fails(1, &["--save"]);
    assert_eq!(project.read("notes.txt"), "Work");

    simulate(&project, GROUNDED, "[(seconds: 0.1)]", &["--save", "game.sav"]).trace();
    simulate(&project, GROUNDED, "[(seconds: 0.1)]", &["--trace", "game.sav"]).assert_fails(1, &["a saved game"]);
}

#[test]
fn every_command_refuses_a_saved_game_that_is_cut_short() {
    let project = Project::copy();
    simulate(&project, GROUNDED, "[(seconds: 0.1)]", &["--save", "game.sav"]).trace();
    let whole = std::fs::read(project.path("game.sav")).unwrap();
    project.write("game.sav", &whole[..whole.len() / 2]);
    for command in [&["check", "game.sav"][..], &["-o", "game.sav"], &["simulate", "game.sav", "--input", "input.ron"]]
    {
        run(&project, command).assert_fails(1, &["game.sav", "damaged or cut short"]);
    }
}
