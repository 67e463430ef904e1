use crate::*;
use fyrox::scene::{base::BaseBuilder, camera::CameraBuilder};
use std::{cell::RefCell, rc::Rc};
use strum::IntoEnumIterator;

/// Creates an entry, undoes and redoes it, then saves and reloads the scene as `data/ENTRY.rgs`.
fn create(session: &mut Session, entry: &str) {
    let [before, after] = [(); 2].map(|()| Rc::new(RefCell::new(Vec::new())));
    let keep = |names: Rc<RefCell<_>>| move |editor: &mut Editor| *names.borrow_mut() = content(editor);
    let expect = |names: &Rc<RefCell<Vec<String>>>| {
        let (names, entry) = (names.clone(), entry.to_owned());
        move |editor: &mut Editor| assert_eq!(content(editor), *names.borrow(), "{entry}")
    };
    let path = format!("data/{entry}.rgs");
    session.then(keep(before.clone())).choose(entry).then(keep(after.clone()));
    session.then(|editor| assert!(selected(editor).is_some() && widgets(editor, "Problem").count() == 0));
    session.send(Message::UndoCurrentSceneCommand).then(expect(&before));
    session.send(Message::RedoCurrentSceneCommand).then(expect(&after));
    session.save(&path).close().open(&path).then(expect(&after)).close();
}

/// Plays two seconds of a saved scene with the stick up and to the right.
fn play(entry: &str, actor: &str) -> (Body, Body, &'static str) {
    let mut game = Simulation::open(Tether::new(), format!("data/{entry}.rgs")).unwrap();
    let (actor, mut intent) = (game.graph().find_by_name_from_root(actor).unwrap().0, Intent::default());
    intent.movement = Vec2::repeat(0.7);
    game.give(Some(intent));
    game.step(1.0 / 60.0);
    let start = game.actor(actor).unwrap().body;
    (0..120).for_each(|_| game.step(1.0 / 60.0));
    assert_eq!(game.director().problems(), [], "{entry}");
    (start, game.actor(actor).unwrap().body, game.snapshot().camera.map_or("none", |it| it.mode))
}

#[test]
fn each_player_is_one_undo_step_and_moves_on_its_first_play() {
    let (project, mut session) = (Project::enter(), Session::default());
    let entry = |movement: MovementKind| format!("{} Player", movement.as_ref());
    MovementKind::iter().for_each(|movement| create(session.send(Message::NewScene), &entry(movement)));
    session.run(&project);
    for movement in MovementKind::iter() {
        let (start, end, camera) = play(&entry(movement), "Player");
        assert_eq!(camera, movement.camera().as_ref());
        match movement {
            MovementKind::Turret => assert_over(degrees_apart(start.frame, end.frame), 45.0),
            _ => assert!((end.position - start.position).norm() > 3.0 && end.position.y > -15.0, "{movement:?}"),
        }
    }
}

#[test]
fn a_new_player_disables_a_plain_camera_until_it_is_undone() {
    let is_enabled = |editor: &Editor| graph(editor).find_by_name_from_root("Plain").unwrap().1.is_enabled();
    let mut session = Session::default();
    session.send(Message::NewScene).then(|editor| {
        let (scene, content) = (game_scene(editor).scene, game_scene(editor).scene_content_root);
        let graph = &mut editor.engine.scenes[scene].graph;
        let camera = CameraBuilder::new(BaseBuilder::new().with_name("Plain")).build(graph);
        graph.link_nodes(camera, content);
    });
    session.choose("Grounded Player");
    session.then(move |editor| assert!(!is_enabled(editor) && widgets(editor, "Problem").count() == 0));
    session.send(Message::UndoCurrentSceneCommand).then(move |editor| assert!(is_enabled(editor)));
    session.run(&Project::enter());
}

#[test]
fn every_other_entry_is_one_undo_step_and_works_on_its_first_play() {
    let (project, mut session) = (Project::enter(), Session::default());
    let entry = |camera: CameraKind| format!("{} Camera", camera.as_ref());
    let others = ["AI Actor", "Zone", "Rail", "Gravity Field"].map(String::from);
    for entry in CameraKind::iter().map(entry).chain(others.clone()) {
        create(session.send(Message::NewScene).choose("Grounded Player"), &entry);
    }
    session.run(&project);
    CameraKind::iter().for_each(|camera| assert_eq!(play(&entry(camera), "Player").2, camera.as_ref()));
    others.iter().for_each(|entry| assert_over(play(entry, "Player").1.position.norm(), 3.0));
    let (start, end, _) = play("AI Actor", "Walker");
    assert_over((end.position - start.position).norm(), 3.0);
}
