//! What holds for every entry of the Create menu.

use crate::*;
use fyrox::{
    core::reflect::Reflect,
    scene::{collider::Collider, light::BaseLight},
};
use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

/// The names of the entries under Create > Tether.
fn all_entries(project: &Project) -> Vec<String> {
    fn leaves(item: Handle<UiNode>, ui: &UserInterface) -> Vec<String> {
        let items = &ui[item].cast::<MenuItem>().unwrap().items_container.items;
        if items.is_empty() {
            return vec![ui[item].name().into()];
        }
        items.iter().flat_map(|&item| leaves(item.transmute(), ui)).collect()
    }

    let entries = Rc::new(RefCell::new(Vec::new()));
    let found = entries.clone();
    Session::default()
        .then(move |editor| *found.borrow_mut() = leaves(widget(editor, "Tether"), ui(editor)))
        .run(project);
    entries.take()
}

/// The nodes of some trees, with their places, colliders and settings. A handle to one of those nodes shows as its
/// position among them, and any other as its node's name. So a true copy reads the same.
fn describe(editor: &Editor, roots: &[NodeHandle]) -> Vec<String> {
    let graph = graph(editor);
    let nodes: Vec<_> = roots.iter().flat_map(|&root| graph.traverse_handle_iter(root)).collect();
    let line = |&handle: &NodeHandle| {
        let node = &graph[handle];
        let mut line = format!("{} {} {:.3?}", node.name(), node.is_enabled(), node.local_transform().matrix());
        line += &node.cast::<Collider>().map(|collider| format!("{:?}", collider.shape())).unwrap_or_default();
        for script in node.scripts() {
            line += &format!("{} {:?}", script.type_name(), every_script::values(script));
        }
        for (handle, other) in graph.pair_iter().filter(|_| line.contains("[Idx: ")).collect::<Vec<_>>() {
            let place = nodes.iter().position(|&it| it == handle);
            line = line.replace(&format!("{handle:?}"), &place.map_or(other.name_owned(), |place| format!("#{place}")));
        }
        line
    };
    nodes.iter().map(line).collect()
}

fn whole_scene(editor: &Editor) -> Vec<String> {
    describe(editor, graph(editor)[game_scene(editor).scene_content_root].children())
}

fn selected_trees(editor: &Editor) -> Vec<String> {
    describe(editor, &selection(editor))
}

/// Something that is noted as a session runs, and expected again later.
#[derive(Clone, Default)]
struct Note(Rc<RefCell<Vec<String>>>);

impl Note {
    fn take(&self, read: fn(&Editor) -> Vec<String>) -> impl FnOnce(&mut Editor) {
        let note = self.clone();
        move |editor| *note.0.borrow_mut() = read(editor)
    }

    fn expect(&self, read: fn(&Editor) -> Vec<String>, when: String) -> impl FnOnce(&mut Editor) {
        let note = self.clone();
        move |editor| {
            let (noted, now) = (note.0.borrow(), read(editor));
            let difference = noted.iter().zip(&now).find(|(noted, now)| noted != now);
            assert!(*noted == now, "{when}: {} nodes, then {}: {difference:#?}", noted.len(), now.len());
        }
    }
}

#[test]
fn every_entry_is_undone_redone_copied_saved_and_reloaded_and_between_them_they_offer_every_script() {
    let project = Project::enter();
    save_crate_model("data/crate.rgs");
    let offered = Rc::new(RefCell::new(BTreeSet::new()));
    let mut session = Session::default();
    for entry in all_entries(&project) {
        session.send(Message::NewScene).look_at(Vec3::zeros()).choose("Grounded Player");
        if entry == "Make Solid" || entry.starts_with("Character") {
            session.drop_model("data/crate.rgs", "Crate", v(4.0, 0.0, 0.0)).select("Crate");
        }
        let [before, after, created] = [(); 3].map(|_| Note::default());
        let when = |what: &str| format!("{entry}, {what}");
        session.look_at(v(0.0, 0.0, 14.0)).then(before.take(whole_scene)).choose(&entry);
        session.then(after.take(whole_scene)).then(created.take(selected_trees));
        let (offered, unchanged, name) = (offered.clone(), before.clone(), entry.clone());
        session.then(move |editor| {
            assert!(*unchanged.0.borrow() != whole_scene(editor) && !selection(editor).is_empty(), "{name}");
            let scripts = graph(editor).linear_iter().flat_map(|node| node.scripts());
            offered.borrow_mut().extend(scripts.map(|script| script.id()));
            // These are not the whole of anything, or make a second player.
            let may_have_problems =
                name.ends_with(" Script") || name.contains("Player") || name.starts_with("Character");
            assert!(may_have_problems || problem_count(editor) == 0, "{name}");
        });
        session.send(Message::UndoCurrentSceneCommand).then(before.expect(whole_scene, when("undone")));
        session.send(Message::RedoCurrentSceneCommand).then(after.expect(whole_scene, when("redone")));
        session.copy_and_paste().then(created.expect(selected_trees, when("copied")));

        let path = format!("data/{entry}.rgs");
        session.then(after.take(whole_scene)).save(&path).close();
        session.open(&path).then(after.expect(whole_scene, when("reloaded"))).close();
    }
    session.run(&project);
    for (label, script) in internal::all_scripts(&Tether::new()) {
        assert!(offered.borrow().contains(&script.id()), "no entry makes {label}");
    }
}

#[test]
fn an_entry_is_put_where_the_designer_is_looking_and_faces_away() {
    let mut session = Session::default();
    session.send(Message::NewScene).look_at(v(20.0, 0.0, -7.0)).choose("Grounded Player").then(|editor| {
        assert_under((graph(editor)[node(editor, "Player")].global_position() - v(20.0, 0.0, -7.0)).norm(), 0.02);
        let content = game_scene(editor).scene_content_root;
        let table = kit::empty(graph_mut(editor), content, "Table", v(30.0, 4.0, 5.0));
        kit::Paint::matte(kit::colors::STEEL).solid(
            graph_mut(editor),
            table,
            "Top",
            kit::Solid::Cube,
            Vec3::zeros(),
            v(4.0, 2.0, 4.0),
        );
    });
    // On the table, and not the ground behind it.
    session
        .look_at(v(30.0, 5.0, 5.0))
        .then(|editor| game_scene_mut(editor).camera_controller.set_yaw(80f32.to_radians()));
    session.choose("Launcher").then(|editor| {
        let place = |name| graph(editor)[node(editor, name)].global_position();
        assert_under((place("Launcher") - v(30.0, 5.0, 5.0)).norm(), 0.02);
        assert_under((place("Target") - v(40.0, 5.0, 5.0)).norm(), 0.02);
    });
    // On what has just been made, by a ray that is square to an axis.
    session.look_at(Vec3::zeros()).choose("Moving Platform").choose("Wind");
    session.then(|editor| assert_near(graph(editor)[node(editor, "Wind")].global_position().y, 0.3, 0.02));
    // On the ground, and not on the player who is in the way.
    session.look_at(v(20.0, 1.0, -7.0)).choose("Checkpoint");
    session.then(|editor| assert_near(graph(editor)[node(editor, "Checkpoint")].global_position().y, 0.0, 0.02));
    session.run(&Project::enter());
}

#[test]
fn a_scene_with_no_light_gets_one_and_only_one() {
    let lights = |editor: &Editor| graph(editor).linear_iter().filter(|node| node.has_component::<BaseLight>()).count();
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Surface").then(move |editor| assert_eq!(lights(editor), 1));
    session.choose("Grounded Player").then(move |editor| assert_eq!(lights(editor), 1)).run(&Project::enter());
}

#[test]
fn a_copy_of_two_trees_is_wired_to_itself() {
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Grounded Player").choose("Follow Brain");
    session.select_all(&["AI Actor", "Grounded Player"]).copy_and_paste().then(|editor| {
        let [follower, player] = selection(editor)[..] else { panic!("two trees are pasted") };
        let (_, brain) = graph(editor).find_first_by_script::<Follow>(follower).unwrap();
        let target = *brain.try_get_script::<Follow>().unwrap().target;
        assert_eq!(graph(editor)[target].parent(), player);
    });
    session.run(&Project::enter());
}

#[test]
fn a_door_is_no_floor_for_the_first_player() {
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Door").choose("Grounded Player").choose("AI Actor");
    session.then(|editor| assert_eq!(content(editor).iter().filter(|name| *name == "Floor").count(), 1));
    session.run(&Project::enter());
}
