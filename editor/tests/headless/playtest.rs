//! The Playtest button.

use crate::*;

const STALE: &str = "Stale Playtest";

fn is_shown(editor: &Editor, name: &str) -> bool {
    ui(editor)[widget(editor, name)].is_globally_visible()
}

fn tiles_drawn(editor: &Editor) -> usize {
    let mesh = graph(editor).find_by_name_from_root("Playtest Tiles");
    let surfaces = mesh.into_iter().flat_map(|(_, mesh)| mesh.as_mesh().surfaces());
    surfaces.map(|surface| surface.data_ref().data_ref().geometry_buffer.len() / 2).sum()
}

/// A floor of 6 by 6 m with nothing under it, and a player that cannot respawn.
fn save_island(path: &str) {
    let mut stage = Stage::void(MovementKind::Grounded);
    stage.block(v(0.0, -0.5, 0.0), v(6.0, 1.0, 6.0));
    save(stage.simulation.scene_mut(), path);
}

impl Session {
    fn playtest(&mut self) -> &mut Self {
        self.press("Playtest").until("the playtest", |editor| is_shown(editor, "Clear Playtest"))
    }
}

#[test]
fn it_shows_the_ground_and_the_findings_and_leaves_the_scene_as_it_was() {
    let project = Project::enter();
    save_island("data/Island.rgs");
    let mut session = Session::default();
    session.open("data/Island.rgs").save("data/Before.rgs").look_at(v(40.0, 0.0, 0.0)).playtest();
    session.then(|editor| {
        assert!(shows(editor, "Endless fall from Block") && !shows(editor, "Play Replay"));
        assert!((30..=50).contains(&tiles_drawn(editor)), "{}", tiles_drawn(editor));
    });
    session.press("Playtest Row").then(|editor| {
        let looked_at = graph(editor)[game_scene(editor).camera_controller.pivot].global_position();
        assert_near(looked_at.xz().amax(), 3.0, 0.5);
        assert_eq!(selected(editor), Some("Block"));
        assert!(shows(editor, "Play Replay") && shows(editor, "fall for ever"));
        assert!(!editor.scenes.current_scene_entry_ref().has_unsaved_changes && !is_shown(editor, STALE));
    });
    session.save("data/After.rgs").choose("Goal").then(|editor| assert!(is_shown(editor, STALE)));
    session.playtest().then(|editor| assert!(!is_shown(editor, STALE) && shows(editor, "Goal can be reached")));
    session.send(Message::UndoCurrentSceneCommand).then(|editor| assert!(is_shown(editor, STALE)));
    session.press("Clear Playtest").then(|editor| assert!(tiles_drawn(editor) == 0 && !shows(editor, "Endless")));
    session.run(&project);

    // Fyrox saves where its editor's camera last listened from, and a click on a finding moves that.
    let saved = |file| project.read(file).lines().filter(|line| !line.contains("Listener[Basis")).collect::<String>();
    assert!(saved("data/Before.rgs") == saved("data/After.rgs"));
}

#[test]
fn it_can_be_cancelled_and_says_when_there_is_no_player() {
    let project = Project::enter();
    let mut session = Session::default();
    session.open("data/levels/platformer.rgs").then(|editor| {
        for button in ["Playtest", "Cancel Playtest"] {
            ui(editor).post(widget(editor, button), ButtonMessage::Click);
        }
    });
    session.then(|editor| assert!(!is_shown(editor, "Cancel Playtest") && !shows(editor, "Reached about")));
    session.send(Message::NewScene).playtest().then(|editor| assert!(shows(editor, "The scene has no player")));
    session.run(&project);
}
