use crate::*;
use fyrox::gui::message::KeyCode;
use fyrox::scene::{base::BaseBuilder, camera::CameraBuilder, sound::listener::Listener};
use fyrox_tether::input::{DeviceEvent, PadButton, PadId};
use strum::IntoEnumIterator;

/// Creates an entry this far ahead of the origin, in metres, and saves the scene as `data/ENTRY.rgs`.
fn create(session: &mut Session, entry: &str, ahead: f32) {
    session.look_at(Vec3::z() * ahead).choose(entry).then(|editor| assert_eq!(problem_count(editor), 0));
    session.save(&format!("data/{entry}.rgs")).close();
}

impl Session {
    /// A new scene, with a walker at the origin.
    fn new_walker(&mut self) -> &mut Self {
        self.send(Message::NewScene).look_at(Vec3::zeros()).choose("Grounded Player")
    }
}

fn open(entry: &str) -> Simulation {
    Simulation::open(Tether::new(), format!("data/{entry}.rgs")).unwrap()
}

/// Runs ahead until something holds, and returns whether it did in these seconds.
fn runs_until(game: &mut Simulation, seconds: f32, mut holds: impl FnMut(&Simulation) -> bool) -> bool {
    let mut intent = Intent::default();
    intent.movement = Vec2::y();
    game.give(Some(intent));
    (0..(seconds / DT) as usize).any(|_| {
        game.step(DT);
        holds(game)
    })
}

fn feet(game: &Simulation) -> Vec3 {
    game.snapshot().actor.unwrap().body.position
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
    let mut game = open(entry);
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
fn each_player_moves_on_its_first_play() {
    let project = Project::enter();
    let mut session = Session::default();
    let entry = |movement: MovementKind| format!("{} Player", movement.as_ref());
    for movement in MovementKind::iter() {
        create(session.send(Message::NewScene), &entry(movement), 0.0);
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
fn every_other_entry_works_on_its_first_play() {
    let project = Project::enter();
    let mut session = Session::default();
    let entry = |camera: CameraKind| format!("{} Camera", camera.as_ref());
    let others = ["AI Actor", "Zone", "Rail", "Gravity Field"].map(String::from);
    for entry in CameraKind::iter().map(entry).chain(others.clone()) {
        create(session.new_walker(), &entry, 14.0);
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
fn each_extension_and_view_works_on_its_first_play() {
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
        create(&mut session, entry, 0.0);
    }
    session.send(Message::NewScene).choose("Shoulder Aim").save("data/Alone.rgs").close();
    session.run(&project);

    for (entry, _, is_sign) in entries.into_iter().chain([("Alone", false, is_aiming)]) {
        let mut game = open(entry);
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
fn each_ability_piece_and_trigger_works_on_its_first_play() {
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
        create(session.new_walker(), entry, 8.0);
    }
    session.run(&project);

    for (entry, is_sign) in entries {
        let mut game = open(entry);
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

#[test]
fn a_door_blocks_the_way_until_it_has_risen_and_a_platform_carries_its_rider() {
    let project = Project::enter();
    let mut session = Session::default();
    create(session.new_walker(), "Door", 8.0);
    create(session.new_walker(), "Moving Platform", 0.0);
    session.run(&project);

    let mut game = open("Door");
    let panel_height = |game: &Simulation| game.graph().find_by_name_from_root("Panel").unwrap().1.global_position().y;
    assert!(runs_until(&mut game, 1.0, |game| feet(game).z > 2.0));
    assert_near(panel_height(&game), 1.5, 0.01);
    assert!(runs_until(&mut game, 2.0, |game| feet(game).z > 10.0));
    assert_near(panel_height(&game), 4.5, 0.01);

    let mut game = open("Moving Platform");
    let rides = (0..300).any(|_| {
        game.step(DT);
        feet(&game).z > 7.5
    });
    assert!(rides);
    assert_near(feet(&game).y, 0.3, 0.02);
}

#[test]
fn a_pit_brings_the_player_back_to_the_checkpoint() {
    let project = Project::enter();
    let mut session = Session::default();
    // The floor ends 30 m ahead.
    create(session.new_walker().look_at(Vec3::z() * 20.0).choose("Checkpoint"), "Pit", 35.0);
    session.run(&project);

    let mut game = open("Pit");
    let mut lowest = 0.0f32;
    assert!(runs_until(&mut game, 9.0, |game| {
        lowest = lowest.min(feet(game).y);
        game.events().iter().any(|event| matches!(event, Event::Respawned { .. }))
    }));
    assert!((-4.0..-2.0).contains(&lowest), "{lowest}");
    assert_near(feet(&game).z, 20.0, 0.2);
}

#[test]
fn a_camera_made_with_a_cutscene_selected_is_its_shot_and_not_the_players_camera() {
    const SPOT: Vec3 = v(5.0, 0.0, 9.0);
    let project = Project::enter();
    let mut session = Session::default();
    session.new_walker().choose("Cutscene").look_at(SPOT).choose("Shot From This View").choose("Dolly Camera");
    session.save("data/Cutscene.rgs").run(&project);

    let mut game = open("Cutscene");
    let mut camera_after = |seconds: f32| {
        for _ in 0..(seconds / DT) as usize {
            game.step(DT);
        }
        game.snapshot().camera.unwrap()
    };
    // The scene view was 10 m from what it looked at, and 45° above it.
    let way = v(0.0, -1.0, 1.0).normalize();
    for looked_at in [Vec3::zeros(), SPOT] {
        let shot = camera_after(2.9).shown;
        assert_under((shot.position - (looked_at - way * 10.0)).norm(), 0.01);
        assert_under((shot.frame.forward() - way).norm(), 0.01);
    }
    assert_eq!(camera_after(2.0).mode, "Dolly");
    assert_eq!(camera_after(3.0).mode, "GroundedFreeLook");
}

#[test]
fn a_shot_made_with_a_zone_selected_is_its_camera() {
    let mut session = Session::default();
    session.new_walker().choose("Zone").choose("Shot From This View").then(|editor| {
        assert_eq!(*script::<Zone>(editor, "Zone").camera, node(editor, "Shot 1"));
    });
    session.run(&Project::enter());
}

#[test]
fn each_brain_and_movement_mode_works_on_its_first_play() {
    let project = Project::enter();
    let brains = ["MoveTo Brain", "Follow Brain", "Timed Brain"];
    let entry = |movement: MovementKind| format!("{} Movement", movement.as_ref());
    let mut session = Session::default();
    for brain in brains {
        create(session.new_walker(), brain, -9.0);
    }
    create(session.new_walker().look_at(v(9.0, 0.0, 0.0)).choose("Timed Brain"), "Patrol Brain", -9.0);
    for movement in MovementKind::iter() {
        create(session.new_walker(), &entry(movement), 0.0);
    }
    session.run(&project);

    for brain in brains {
        assert_over(play(brain, "Walker").distance(), 3.0);
    }
    // It has taken the place of the brain that went straight ahead.
    assert_under(play("Patrol Brain", "Walker").end.position.z, -1.0);
    for movement in MovementKind::iter() {
        let mut game = open(&entry(movement));
        game.step(DT);
        assert_eq!(game.snapshot().actor.unwrap().mode, Some(movement.as_ref()));
        assert_eq!(game.director().problems(), [], "{movement:?}");
    }
}
