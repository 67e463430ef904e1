//! Make Solid.

use crate::*;
use fyrox::scene::{collider::Collider, graph::physics::RayCastOptions};

const MODEL: &str = "data/crate.rgs";

fn collider_count(editor: &Editor) -> usize {
    graph(editor).linear_iter().filter(|node| node.cast::<Collider>().is_some()).count()
}

/// How far from `point` a ray that comes at it from 0.2 m along `normal` meets something solid.
fn miss(game: &Simulation, point: Vec3, normal: Vec3) -> f32 {
    let options = RayCastOptions {
        ray_origin: (point + normal * 0.2).into(),
        ray_direction: -normal,
        max_len: 1.0,
        groups: Default::default(),
        sort_results: true,
    };
    let mut hits = Vec::new();
    game.graph().physics.cast_ray(options, &mut hits);
    hits.first().map_or(f32::INFINITY, |hit| (hit.position.coords - point).norm())
}

#[test]
fn a_collider_fits_its_model_however_that_is_turned_scaled_or_mirrored() {
    let project = Project::enter();
    save_crate_model(MODEL);
    // Each model's turn and scale, and the scale of the group that it is in.
    let cases = [
        (Quat::identity(), Vec3::repeat(1.0), 1.0),
        (turn(Vec3::y(), 180.0), Vec3::repeat(1.0), 1.0),
        (turn(Vec3::y(), 90.0), v(6.0, 0.5, 2.0), 1.0),
        (turn(v(1.0, 2.0, 3.0).normalize(), 130.0), v(-2.0, 1.0, 3.0), 1.0),
        (turn(Vec3::x(), 20.0), Vec3::repeat(100.0), 0.02),
    ];
    let mut session = Session::default();
    session.send(Message::NewScene);
    for (index, (rotation, scale, group_scale)) in cases.into_iter().enumerate() {
        let name = format!("Crate {index}");
        session.drop_model(MODEL, &name, v(7.0, 3.0, 5.0));
        let model = name.clone();
        session.then(move |editor| {
            let (content, model) = (game_scene(editor).scene_content_root, node(editor, &model));
            let graph = graph_mut(editor);
            let group = kit::empty(graph, content, "Group", v(40.0 * index as f32, 0.0, 0.0));
            graph[group].set_uniform_scale(group_scale);
            graph.link_nodes(model, group);
            graph[model].local_transform_mut().set_rotation(rotation).set_scale(scale);
        });
        session.select(&name).choose("Make Solid");
    }
    session.save("data/level.rgs").run(&project);

    let mut game = Simulation::open(Tether::new(), "data/level.rgs").unwrap();
    for _ in 0..3 {
        game.step(DT);
    }
    let meshes: Vec<_> = game.graph().linear_iter().filter(|node| node.is_mesh()).collect();
    assert_eq!(meshes.len(), 2 * cases.len());
    for mesh in meshes {
        // The middles of two faces, which the other mesh does not cover.
        for face in [Vec3::y(), -Vec3::z()] {
            let on_face = mesh.global_transform().transform_point(&(face / 2.0).into()).coords;
            assert_under(miss(&game, on_face, (on_face - mesh.global_position()).normalize()), 0.005);
        }
    }
}

#[test]
fn each_model_in_a_selection_is_made_solid_once() {
    let project = Project::enter();
    save_crate_model(MODEL);
    let mut session = Session::default();
    session.send(Message::NewScene).drop_model(MODEL, "Left", Vec3::zeros()).select("Lid").choose("Make Solid");
    session.then(|editor| assert_eq!((collider_count(editor), selected(editor)), (1, Some("Left"))));
    session.drop_model(MODEL, "Right", Vec3::x() * 9.0).choose("Grounded Player").choose("Surface");
    // The player's and the surface's meshes show colliders that they have already.
    session.select_all(&["Left", "Right", "Grounded Player", "Surface"]).choose("Make Solid");
    session.then(|editor| assert_eq!((collider_count(editor), selected(editor)), (4, Some("Right"))));
    session.choose("Make Solid").then(|editor| assert_eq!(collider_count(editor), 4)).run(&project);
}

#[test]
fn a_model_on_a_moving_platform_rides_along() {
    let project = Project::enter();
    save_crate_model(MODEL);
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Moving Platform").drop_model(MODEL, "Crate", Vec3::y()).then(|editor| {
        let (model, platform) = (node(editor, "Crate"), node(editor, "Platform"));
        graph_mut(editor).link_nodes(model, platform);
    });
    session.select("Crate").choose("Make Solid").save("data/level.rgs").run(&project);

    let mut game = Simulation::open(Tether::new(), "data/level.rgs").unwrap();
    for _ in 0..120 {
        game.step(DT);
    }
    let (_, lid) = game.graph().find_by_name_from_root("Lid").unwrap();
    let top = lid.global_transform().transform_point(&(Vec3::y() / 2.0).into()).coords;
    assert_over(top.z, 4.0);
    assert_under(miss(&game, top, Vec3::y()), 0.005);
}

/// As an edit by one of Fyrox's own tools would.
fn edit_level(change: fn(&mut Graph, NodeHandle, NodeHandle)) -> impl FnOnce(&mut Editor) {
    move |editor| {
        let (content, model) = (game_scene(editor).scene_content_root, node(editor, "Crate"));
        change(graph_mut(editor), model, content);
        editor.message_sender.send(Message::ForceSync);
    }
}

fn expect_problem(words: &'static str) -> impl FnOnce(&mut Editor) {
    move |editor| assert!(problem_count(editor) == 1 && shows(editor, words), "{words}")
}

#[test]
fn a_collider_that_a_later_edit_parts_from_its_model_is_a_problem() {
    let project = Project::enter();
    save_crate_model(MODEL);
    let mut session = Session::default();
    session.send(Message::NewScene).drop_model(MODEL, "Crate", v(5.0, 1.0, 3.0)).select("Crate").choose("Make Solid");
    session.then(edit_level(|graph, model, _| graph[model].set_uniform_scale(3.0)));
    session.then(|editor| assert_eq!(problem_count(editor), 0));
    session.then(edit_level(|graph, model, content| {
        let group = kit::empty(graph, content, "Group", Vec3::zeros());
        graph.link_nodes(model, group);
        graph[group].set_uniform_scale(2.0);
    }));
    session.then(expect_problem("will not be where its mesh is"));
    // The remedy.
    session.then(|editor| {
        let collider = node(editor, "Collider");
        graph_mut(editor).remove_node(collider);
    });
    session.choose("Make Solid").then(|editor| assert_eq!((collider_count(editor), problem_count(editor)), (1, 0)));

    session.send(Message::NewScene).choose("Moving Platform").drop_model(MODEL, "Crate", Vec3::y());
    session.then(edit_level(|graph, model, content| {
        graph.link_nodes(model, graph.find_by_name(content, "Platform").unwrap().0);
    }));
    session.select("Crate").choose("Make Solid").then(|editor| assert_eq!(problem_count(editor), 0));
    session.then(edit_level(|graph, model, content| graph.link_nodes(model, content)));
    session.then(expect_problem("rides a rail, and its mesh does not")).select("Platform");
    session.then(edit_level(|graph, model, _| graph.remove_node(model)));
    session.then(expect_problem("with no mesh")).run(&project);
}

#[test]
fn a_whole_level_is_made_solid_without_its_pieces_and_a_character_drops_its_collider() {
    let project = Project::enter();
    save_crate_model(MODEL);
    let solid_count = |editor: &Editor| content(editor).iter().filter(|name| *name == "Solid").count();
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Ladder").choose("Lock Target").drop_model(MODEL, "Crate", Vec3::x() * 9.0);
    session.select("SceneRoot").choose("Make Solid").then(move |editor| assert_eq!(solid_count(editor), 1));
    session.choose("Character From Selected Model").then(move |editor| assert_eq!(solid_count(editor), 0));
    session.press("Undo").then(move |editor| assert_eq!(solid_count(editor), 1)).run(&project);
}
