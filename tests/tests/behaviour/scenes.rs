use fyrox::{
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
    scene::Scene,
};
use tests::{defaults::*, *};

fn open(path: &str) -> Simulation {
    Simulation::open(Tether::new(), path).unwrap()
}

/// A line for each field of each script.
fn described(graph: &fyrox::scene::graph::Graph) -> Vec<String> {
    let mut lines = Vec::new();
    for node in graph.linear_iter() {
        for (field, value) in node.scripts().flat_map(every_script::values) {
            lines.push(format!("{}.{field} = {value}", node.name()));
        }
    }
    lines
}

#[test]
fn every_field_of_every_script_is_saved_and_loaded() {
    let _project = Project::enter();
    let mut scene = every_script::scene();
    save(&mut scene, "all.rgs");
    assert_eq!(described(open("all.rgs").graph()), described(&scene.graph));
}

/// A failure here is a broken promise to users. Never rewrite the fixtures: add new ones beside them.
#[test]
fn a_scene_saved_by_each_release_opens_whole() {
    let _project = Project::enter();
    for release in ["0.1", "0.2"] {
        let fixtures = Project::checkout().join("tests/fixtures").join(release);
        let loaded = described(open(fixtures.join("every_script.rgs").to_str().unwrap()).graph());
        for line in std::fs::read_to_string(fixtures.join("every_script.txt")).unwrap().lines() {
            assert!(loaded.iter().any(|it| it == line), "{release}: {line}");
        }
    }
}

#[test]
fn a_scene_saved_before_a_field_existed_gives_it_its_default() {
    let project = Project::enter();
    let mut scene = Scene::new();
    let node = kit::scripted(&mut scene.graph, NodeHandle::NONE, "Walk", |walk: &mut Grounded| {
        *walk.jump_height = 9.0;
        *walk.top_speed = 7.0;
    });
    save(&mut scene, "old.rgs");
    let text = project.read("old.rgs");
    let older_lines: Vec<_> = text.lines().filter(|line| !line.contains("JumpHeight[")).collect();
    project.write("old.rgs", older_lines.join("\n"));
    let walk = open("old.rgs").graph()[node].try_get_script::<Grounded>().unwrap().clone();
    assert_eq!((*walk.jump_height, *walk.top_speed), (JUMP_HEIGHT, 7.0));
}

#[test]
fn of_two_placed_prefabs_one_keeps_its_override_and_the_other_inherits() {
    const PREFAB: &str = "data/prefabs/runner.rgs";
    let _project = Project::enter();
    let mut prefab = Scene::new();
    let (actor, movement) = kit::actor(&mut prefab.graph, NodeHandle::NONE, "Runner", Build::Ship, MovementKind::Free);
    let controller =
        kit::scripted(&mut prefab.graph, NodeHandle::NONE, "Controller", |it: &mut Controller| *it.actor = actor);
    kit::edit::<Timed>(&mut prefab.graph, controller);
    save(&mut prefab, PREFAB);

    let engine = internal::headless_engine(Tether::new());
    let mut level = Scene::new();
    engine.resource_manager.update_or_load_registry();
    let model = block_on(engine.resource_manager.request::<Model>(PREFAB)).unwrap();
    let first = model.instantiate_at(&mut level, Vec3::zeros(), Quat::identity());
    let second = model.instantiate_at(&mut level, v(9.0, 0.0, 0.0), Quat::identity());
    let (overridden, _) = level.graph.find_first_by_script::<Free>(first).unwrap();
    *kit::edit::<Free>(&mut level.graph, overridden).top_speed = 3.0;
    save(&mut level, "level.rgs");
    *kit::edit::<Free>(&mut prefab.graph, movement).top_speed = 11.0;
    save(&mut prefab, PREFAB);

    let mut game = open("level.rgs");
    for _ in 0..120 {
        game.step(1.0 / 60.0);
    }
    for (root, expected) in [(first, 3.0), (second, 11.0)] {
        let (actor, _) = game.graph().find_first_by_script::<Actor>(root).unwrap();
        assert_near(game.actor(actor).unwrap().body.velocity.z, expected, 0.01);
    }
}
