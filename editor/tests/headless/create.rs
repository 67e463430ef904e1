use crate::*;
use fyrox::gui::message::KeyCode;
use fyrox::scene::{base::BaseBuilder, camera::CameraBuilder, sound::listener::Listener};
use fyrox_tether::input::{DeviceEvent, PadButton, PadId};
use std::{cell::RefCell, rc::Rc};
use strum::IntoEnumIterator;

/// Creates an entry, undoes and redoes it, then saves and reloads the scene as `data/ENTRY.rgs`.
fn create(session: &mut Session, entry: &str) {
    // The names of the scene's nodes, which are known only once the editor runs.
    let before = Rc::new(RefCell::new(Vec::new()));
    let after = Rc::new(RefCell::new(Vec::new()));
    let keep = |names: Rc<RefCell<_>>| move |editor: &mut Editor| *names.borrow_mut() = content(editor);
    let expect = |names: &Rc<RefCell<Vec<String>>>| {
        let names = names.clone();
        let entry = entry.to_owned();
        move |editor: &mut Editor| assert_eq!(content(editor), *names.borrow(), "{entry}")
    };
    let path = format!("data/{entry}.rgs");
    session.then(keep(before.clone())).choose(entry).then(keep(after.clone()));
    session.then(|editor| assert!(selected(editor).is_some() && problem_count(editor) == 0));
    session.send(Message::UndoCurrentSceneCommand).then(expect(&before));
    session.send(Message::RedoCurrentSceneCommand).then(expect(&after));
    session.save(&path).close().open(&path).then(expect(&after)).close();
}

/// What came of playing a scene.
struct Played {
    start: Body,
    end: Body,
    camera_mode: &'static str,
}

impl Played {
    fn distance(&self) -> f32 {
        (self.end.position - self.start.position).norm()
    }
}

/// Plays two seconds of a saved scene with the stick up and to the right.
fn play(entry: &str, actor: &str) -> Played {
    let mut game = Simulation::open(Tether::new(), format!("data/{entry}.rgs")).unwrap();
    let (actor, _) = game.graph().find_by_name_from_root(actor).unwrap();
    let mut intent = Intent::default();
    intent.movement = Vec2::repeat(0.7);
    game.give(Some(intent));
    game.step(DT);
    let start = game.actor(actor).unwrap().body;
    for _ in 0..120 {
        game.step(DT);
    }
    assert_eq!(game.director().problems(), [], "{entry}");
    let camera_mode = game.snapshot().camera.map_or("none", |camera| camera.mode);
    Played { start, end: game.actor(actor).unwrap().body, camera_mode }
}

#[test]
fn each_player_is_one_undo_step_and_moves_on_its_first_play() {
    let project = Project::enter();
    let mut session = Session::default();
    let entry = |movement: MovementKind| format!("{} Player", movement.as_ref());
    for movement in MovementKind::iter() {
        create(session.send(Message::NewScene), &entry(movement));
    }
    session.run(&project);
    for movement in MovementKind::iter() {
        let played = play(&entry(movement), "Player");
        assert_eq!(played.camera_mode, movement.camera().as_ref());
        match movement {
            MovementKind::Turret => assert_over(degrees_apart(played.start.frame, played.end.frame), 45.0),
            _ => assert!(played.distance() > 3.0 && played.end.position.y > -15.0, "{movement:?}"),
        }
    }
}

#[test]
fn a_new_player_disables_a_plain_camera_until_it_is_undone() {
    let is_enabled = |editor: &Editor| graph(editor)[node(editor, "Plain")].is_enabled();
    let mut session = Session::default();
    session.send(Message::NewScene).then(|editor| {
        let content = game_scene(editor).scene_content_root;
        let graph = graph_mut(editor);
        let camera = CameraBuilder::new(BaseBuilder::new().with_name("Plain")).build(graph);
        graph.link_nodes(camera, content);
    });
    session.choose("Grounded Player");
    session.then(move |editor| assert!(!is_enabled(editor) && problem_count(editor) == 0));
    session.send(Message::UndoCurrentSceneCommand).then(move |editor| assert!(is_enabled(editor)));
    session.run(&Project::enter());
}

#[test]
fn every_other_entry_is_one_undo_step_and_works_on_its_first_play() {
    let project = Project::enter();
    let mut session = Session::default();
    let entry = |camera: CameraKind| format!("{} Camera", camera.as_ref());
    let others = ["AI Actor", "Zone", "Rail", "Gravity Field"].map(String::from);
    for entry in CameraKind::iter().map(entry).chain(others.clone()) {
        create(session.send(Message::NewScene).choose("Grounded Player"), &entry);
    }
    session.run(&project);
    for camera in CameraKind::iter() {
        assert_eq!(play(&entry(camera), "Player").camera_mode, camera.as_ref());
    }
    for entry in &others {
        assert_over(play(entry, "Player").end.position.norm(), 3.0);
    }
    assert_over(play("AI Actor", "Walker").distance(), 3.0);
}

#[test]
fn each_extension_and_view_is_one_undo_step_and_works_on_its_first_play() {
    /// Whether the camera shows that the entry is at work.
    type Sign = fn(&CameraSnapshot) -> bool;
    let is_turned: Sign = |camera| degrees_apart(camera.raw.frame, camera.shown.frame) > 0.1;
    let is_aiming: Sign = |camera| camera.shown.lens_scale < 0.8;
    // Each with whether a player is made first.
    let entries: [(&str, bool, Sign); 7] = [
        ("Composer", true, is_turned),
        ("Noise", true, is_turned),
        ("Confiner", true, |camera| (camera.raw.position - camera.shown.position).norm() > 1.0),
        ("SpeedZoom", true, |camera| camera.shown.lens_scale > 1.1),
        ("When", true, |camera| (camera.raw.position - camera.raw.pivot).norm() > 5.0),
        ("Shoulder Aim", true, is_aiming),
        ("First Person Player", false, |camera| camera.mode == "HardOffset" && camera.shown.position.y < 1.7),
    ];
    let project = Project::enter();
    let mut session = Session::default();
    for (entry, needs_player, _) in entries {
        session.send(Message::NewScene);
        if needs_player {
            session.choose("Grounded Player");
        }
        create(&mut session, entry);
    }
    session.send(Message::NewScene).choose("Shoulder Aim").save("data/Alone.rgs").close();
    session.run(&project);

    for (entry, _, is_sign) in entries.into_iter().chain([("Alone", false, is_aiming)]) {
        let mut game = Simulation::open(Tether::new(), format!("data/{entry}.rgs")).unwrap();
        // By the devices, so that the bindings are tried too.
        for key in [KeyCode::KeyW, KeyCode::ShiftLeft] {
            game.tether().hear(DeviceEvent::Key(key, true));
        }
        game.tether().hear(DeviceEvent::PadButton(PadId(0), PadButton::LeftTrigger, 1.0));
        for _ in 0..180 {
            game.step(DT);
        }
        assert!(is_sign(&game.snapshot().camera.unwrap()), "{entry}");
        assert_eq!(game.director().problems(), [], "{entry}");
        assert_eq!(game.graph().linear_iter().filter(|node| node.cast::<Listener>().is_some()).count(), 1);
    }
}

#[test]
fn a_created_rail_is_upright() {
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Rail").then(|editor| {
        assert!(*graph(editor)[node(editor, "Rail")].try_get_script::<scripts::Rail>().unwrap().upright);
    });
    session.run(&Project::enter());
}

#[test]
fn each_ability_piece_and_trigger_is_one_undo_step_and_works_on_its_first_play() {
    type Sign = fn(&Event) -> bool;
    let started: Sign = |event| matches!(event, Event::AbilityStarted { .. });
    let entries: [(&str, Sign); 9] = [
        ("AirJump", started),
        ("Dash", started),
        ("Checkpoint", started),
        ("Launcher", started),
        ("Ladder", started),
        ("Wind", started),
        ("Surface", |event| matches!(event, Event::Bounced { .. })),
        ("OneWay", |event| matches!(event, Event::Landed { impact_speed, .. } if *impact_speed < 4.0)),
        ("Trigger", |event| matches!(event, Event::ZoneEntered { .. })),
    ];
    let project = Project::enter();
    let mut session = Session::default();
    for (entry, _) in entries {
        create(session.send(Message::NewScene).choose("Grounded Player"), entry);
    }
    session.run(&project);

    for (entry, is_sign) in entries {
        let mut game = Simulation::open(Tether::new(), format!("data/{entry}.rgs")).unwrap();
        assert!(game.graph().find_first_by_script::<scripts::Respawn>(game.graph().get_root()).is_some());
        // It runs ahead, jumps before the pieces, and at last presses everything in the air.
        let has_sign = (0..300).any(|tick| {
            let mut intent = Intent::default();
            intent.movement = Vec2::y();
            if matches!(tick, 60..90 | 240..260 | 265..) && (entry != "Launcher" || tick > 200) {
                intent.hold(Button::Jump);
            }
            if tick == 280 {
                intent.hold(Button::Dash);
            }
            game.give(Some(intent));
            game.step(DT);
            game.events().iter().any(is_sign)
        });
        assert!(has_sign && game.director().problems().is_empty(), "{entry}");
    }
}
