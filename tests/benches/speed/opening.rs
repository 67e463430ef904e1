//! What opening a large scene costs, against Fyrox's own loader on the same file.

use super::{median, microseconds, row, Figures};
use fyrox::{
    asset::io::FsResourceIo,
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, SceneLoader},
};
use tests::*;

const NODES: usize = 20_000;
const ROUNDS: usize = 5;
const LEVEL: &str = "data/level.rgs";
const PREFAB: &str = "data/prefab.rgs";

#[derive(Clone, Copy, Debug)]
enum Filling {
    Empty,
    Scripted,
    Prefabs,
}

fn add_zones(scene: &mut Scene, count: usize) {
    for _ in 0..count {
        kit::scripted::<Zone>(&mut scene.graph, NodeHandle::NONE, "Zone", |_| {});
    }
}

/// Each has a root, and zones under that.
fn add_prefabs(scene: &mut Scene, nodes: usize) {
    const NODES_EACH: usize = 10;

    let mut prefab = Scene::new();
    add_zones(&mut prefab, NODES_EACH - 1);
    save(&mut prefab, PREFAB);
    let engine = internal::headless_engine(Tether::new());
    engine.resource_manager.update_or_load_registry();
    let model = block_on(engine.resource_manager.request::<Model>(PREFAB)).unwrap();
    for _ in 0..nodes / NODES_EACH {
        model.instantiate(scene);
    }
}

fn write_level(filling: Filling, nodes: usize) {
    let mut scene = Scene::new();
    match filling {
        Filling::Empty => {
            for index in 0..nodes {
                kit::empty(&mut scene.graph, NodeHandle::NONE, "Scenery", Vec3::x() * index as f32);
            }
        }
        Filling::Scripted => add_zones(&mut scene, nodes),
        Filling::Prefabs => add_prefabs(&mut scene, nodes),
    }
    save(&mut scene, LEVEL);
}

fn open_with_tether() -> f64 {
    let mut opened = None;
    let time = microseconds(|| opened = Some(Simulation::open(Tether::new(), LEVEL).unwrap()));
    assert!(opened.unwrap().graph().node_count() as usize > NODES);
    time
}

fn open_with_fyrox() -> f64 {
    let mut opened = None;
    let time = microseconds(|| {
        let engine = internal::headless_engine(Tether::new());
        let scripts = engine.serialization_context.clone();
        let types = engine.dyn_type_constructors.clone();
        let resources = engine.resource_manager.clone();
        resources.update_or_load_registry();
        let (loader, _) = block_on(SceneLoader::from_file(LEVEL, &FsResourceIo, scripts, types, resources)).unwrap();
        opened = Some(block_on(loader.finish()));
    });
    assert!(opened.unwrap().graph.node_count() as usize > NODES);
    time
}

/// A level whose prefab is gone is refused after all of Tether's reading, and before any of Fyrox's. In milliseconds.
fn own_reading(nodes: usize) -> f64 {
    write_level(Filling::Prefabs, nodes);
    std::fs::remove_file(PREFAB).unwrap();
    let refuse = || assert!(Simulation::open(Tether::new(), LEVEL).is_err_and(|it| it.to_string().contains("missing")));
    median((0..ROUNDS).map(|_| microseconds(refuse) / 1e3).collect())
}

pub fn against_fyrox() {
    let _project = Project::empty();
    for filling in [Filling::Empty, Filling::Scripted, Filling::Prefabs] {
        write_level(filling, NODES);
        // They take turns, so a busy machine slows them alike.
        let (ours, theirs) = (0..ROUNDS).map(|_| (open_with_tether(), open_with_fyrox())).unzip();
        let figures = Figures { ours: median(ours) / 1e6, theirs: median(theirs) / 1e6 };
        row(&format!("Opening 20,000 nodes, {filling:?}"), "s", figures, "Fyrox's loader");
    }
    let figures = Figures { ours: own_reading(NODES), theirs: own_reading(NODES / 4) };
    row("Tether's own reading of 20,000 nodes", "ms", figures, "of 5,000");
}
