use crate::*;
use fyrox::gui::dropdown_list::DropdownListMessage;
use std::{cell::RefCell, rc::Rc};
use tests::rigs::{Move, Naming, Rig};

const ENTRY: &str = "Character From Selected Model";

/// A short one, in centimetres, lying on its face with its head toward +Z.
fn hero() -> Rig {
    let clips = [
        ("Idle", Move::Idle),
        ("Walk", Move::going(1.2, 0.0)),
        ("Run", Move::going(4.0, 0.0)),
        ("Jump", Move::Jump),
        ("Dodge", Move::Dodge(v(0.0, 0.0, 2.0))),
    ];
    Rig { height: 1.2, units: 100.0, lie: turn(Vec3::x(), 90.0), ..Rig::plain(&clips) }
}

impl Session {
    /// Drops a model into the scene under the name Hero, and selects one of its meshes, as a click would.
    fn drop_in(&mut self, path: &'static str) -> &mut Self {
        self.drop_model(path, "Hero", v(4.0, 0.0, 0.0)).select("Body")
    }

    /// Chooses the entry, and checks that Undo and Redo take the scene to exactly what it was and became.
    fn make_character(&mut self) -> &mut Self {
        let states = Rc::new(RefCell::new(Vec::new()));
        let note = || {
            let states = states.clone();
            move |editor: &mut Editor| states.borrow_mut().push(describe(editor))
        };
        self.then(note()).choose(ENTRY).then(note());
        self.send(Message::UndoCurrentSceneCommand).then(note()).send(Message::RedoCurrentSceneCommand).then(note());
        self.then(move |_| {
            let states = states.borrow();
            assert!(states[0] != states[1]);
            assert_eq!(states[..2], states[2..]);
        })
    }
}

/// Each node's name, parent, transform and collider, in any order.
fn describe(editor: &Editor) -> Vec<String> {
    let line = |(_, node): (_, &fyrox::scene::node::Node)| {
        let shape = node.cast::<fyrox::scene::collider::Collider>().map(|collider| collider.shape_value());
        format!(
            "{} {} {} {:?} {shape:?}",
            node.name(),
            node.parent(),
            node.is_enabled(),
            node.local_transform().matrix()
        )
    };
    let mut lines: Vec<_> = graph(editor).traverse_iter(game_scene(editor).scene_content_root).map(line).collect();
    lines.sort();
    lines
}

/// Plays a saved scene, running ahead. Returns the game, and how many steps it took.
fn play(path: &str) -> (Simulation, usize) {
    let mut game = Simulation::open(Tether::new(), path).unwrap();
    let mut intent = Intent::default();
    intent.movement = Vec2::y();
    game.give(Some(intent));
    let mut steps = 0;
    for _ in 0..120 {
        game.step(DT);
        steps += game.events().iter().filter(|event| matches!(event, Event::Footstep { .. })).count();
    }
    assert_eq!(game.director().problems(), []);
    (game, steps)
}

#[test]
fn a_model_becomes_a_player_where_it_stood_and_a_clip_is_changed_in_the_table() {
    let project = Project::enter();
    project.write("data/hero.glb", hero().glb());
    let mut session = Session::default();
    session.send(Message::NewScene).drop_in("data/hero.glb").make_character().choose("ActionClip");
    session.select("Body").then(|editor| assert!(problem_count(editor) == 0 && shows(editor, "Its feet stay planted")));
    session.save("data/hero.rgs");

    // The first option is no clip.
    session.then(|editor| ui(editor).send(widget(editor, "Clip for Run"), DropdownListMessage::Selection(Some(0))));
    session.then(|editor| {
        let machine = graph(editor)[node(editor, "Animation")].as_absm().machine();
        assert!(machine.parameters().get("Run weight").is_none() && machine.parameters().get("Walk weight").is_some());
        assert!(problem_count(editor) == 1 && shows(editor, "They slide at `top_speed`"));
    });
    session.send(Message::UndoCurrentSceneCommand).then(|editor| assert_eq!(problem_count(editor), 0));
    session.run(&project);

    let (game, steps) = play("data/hero.rgs");
    let body = game.snapshot().actor.unwrap().body;
    assert_near(body.height(), 1.2, 0.01);
    assert!(steps > 5 && (body.position.x - 4.0).abs() < 0.01 && body.position.z > 9.0);
    // The clips stay in the model's file.
    assert!(!project.read("data/hero.rgs").contains("Location<f32"));
}

#[test]
fn a_model_with_clips_in_other_files_replaces_the_players() {
    let project = Project::enter();
    let rig = Rig { naming: Naming::Mixamo, ..hero() };
    std::fs::create_dir(project.path("data/hero")).unwrap();
    project.write("data/hero/Hero.fbx", rig.fbx(Move::Rest, true));
    for (name, what) in &rig.clips {
        project.write(&format!("data/hero/{name}.fbx"), rig.fbx(*what, false));
    }
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Grounded Player").drop_in("data/hero/Hero.fbx").make_character();
    // Doing it again only starts afresh.
    session.select("Body").make_character().then(|editor| {
        let count = |name: &str| content(editor).iter().filter(|found| *found == name).count();
        assert_eq!(["Helmet", "Player", "Model", "Animation"].map(count), [0, 1, 1, 1]);
        assert_eq!(problem_count(editor), 0);
    });
    session.save("data/hero.rgs").run(&project);

    let (game, steps) = play("data/hero.rgs");
    assert_near(game.snapshot().actor.unwrap().body.height(), 1.2, 0.01);
    assert!(steps > 5);
}

#[test]
fn with_no_model_selected_nothing_changes() {
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Rail").choose(ENTRY);
    session.then(|editor| assert!(!content(editor).contains(&"Player".into())));
    session.run(&Project::enter());
}
