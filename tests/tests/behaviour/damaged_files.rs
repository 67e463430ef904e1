//! Damaged files as a running game meets them. The executor's tests have each kind of damage.

use fyrox::{
    asset::loader::ResourceLoadersContainer,
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::executor::Executor,
    plugin::{error::GameResult, Plugin, PluginContext},
    resource::{model::loader::ModelLoader, texture::loader::TextureLoader},
};
use std::fs;
use tests::*;

const FREE: &str = "data/levels/free.rgs";
const PREFAB: &str = "data/prefabs/player_ship.rgs";
const PREFAB_META: &str = "data/prefabs/player_ship.rgs.meta";
const REGISTRY: &str = "data/resources.registry";

#[derive(Debug, Reflect, Visit)]
#[reflect(non_cloneable)]
struct QuitAtOnce;

impl Plugin for QuitAtOnce {
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        context.loop_controller.exit();
        Ok(())
    }
}

fn executor() -> Executor {
    let mut executor = Executor::new(None);
    executor.set_resource_hot_reloading_enabled(false);
    Tether::new().install(&mut executor);
    executor.add_plugin(QuitAtOnce);
    executor
}

#[test]
fn a_game_gives_a_new_file_an_id_and_never_replaces_a_damaged_one() {
    let project = Project::enter();
    project.write("data/new.rgs", project.read(FREE));
    executor().run();
    let registry = project.read(REGISTRY);
    assert!(registry.contains(project.read("data/new.rgs.meta").split('"').nth(1).unwrap()));

    let conflict = format!("<<<<<<< ours\n{}", project.read(PREFAB_META));
    project.write(PREFAB_META, &conflict);
    executor().run();
    assert_eq!((project.read(PREFAB_META), project.read(REGISTRY)), (conflict, registry));
}

#[test]
fn a_level_with_a_damaged_prefab_is_not_loaded_in_play_until_that_is_mended() {
    let project = Project::enter();
    let whole = project.read(PREFAB);
    let mut stage = Stage::walker();
    stage.add(Vec3::zeros(), |it: &mut Trigger| {
        *it.when = Condition::ActionPressed;
        *it.effects = vec![Effect::LoadScene(FREE.into())];
    });
    let first = stage.run(0.5).simulation.scene_handle();
    project.write(
        PREFAB,
        whole.replacen("Parent[Index<u32:0>Generation<u32:0>", "Parent[Index<u32:0>Generation<u32:1>", 1),
    );
    stage.hear(input::DeviceEvent::Key(fyrox::gui::message::KeyCode::KeyG, true)).run(0.2);
    assert_eq!(stage.simulation.scene_handle(), first);
    let problems = format!("{:?}", stage.simulation.director().problems());
    assert!(problems.contains(PREFAB) && problems.contains("loop of `Parent`"), "{problems}");

    // This one gets as far as Fyrox's loader, which remembers its failures.
    project.write(PREFAB, whole.replacen("<bool:true>", "<bool:maybe>", 1));
    assert!(stage.link().open(FREE).unwrap_err().to_string().starts_with(PREFAB));
    project.write(PREFAB, whole);
    assert!(stage.link().open(FREE).is_ok());
}

#[test]
fn a_panic_in_a_prefabs_loader_is_an_error_and_the_loaders_are_given_back() {
    let project = Project::enter();
    project.write(
        PREFAB,
        project.read("data/levels/grounded.rgs").replacen("Heightmap[IsSome<u8:1", "Heightmap[IsSome<u8:0", 1),
    );
    let mut executor = executor();
    let link = internal::tether_mut(&mut executor).link();
    assert!(link.open(FREE).unwrap_err().to_string().starts_with(&format!("{PREFAB} is damaged")));

    let has_both =
        |all: &ResourceLoadersContainer| all.find::<ModelLoader>().zip(all.find::<TextureLoader>()).is_some();
    assert!(has_both(&executor.resource_manager.state().loaders.lock()));
}

#[test]
fn a_game_that_could_not_be_loaded_does_not_replace_the_last_save() {
    let _project = Project::stay_out();
    let mut stage = Stage::walker();
    let prop = stage.prop(v(3.0, 0.5, 0.0), Vec3::repeat(1.0), 20.0);
    stage.step().simulation.save_game("game.sav").unwrap();
    let good = fs::read("game.sav").unwrap();
    stage.body(prop).set_lin_vel(Vec3::repeat(f32::NAN));
    let error = stage.simulation.save_game("game.sav").unwrap_err().to_string();
    assert!(error.contains("was not written") && error.contains("LinVel"), "{error}");
    assert!(fs::read("game.sav").unwrap() == good);
}

#[test]
fn a_binary_scene_may_hold_a_value_of_any_type() {
    use fyrox::core::algebra::*;
    macro_rules! visit_each {
        ($visitor:ident: $($kind:ty),*) => { $(<$kind>::default().visit(stringify!($kind), &mut $visitor).unwrap();)* };
    }
    macro_rules! visit_vectors {
        ($visitor:ident: $($part:ty),*) => {
            $(visit_each!($visitor: $part, Vector2<$part>, Vector3<$part>, Vector4<$part>);)*
        };
    }

    let _project = Project::stay_out();
    let mut file = Visitor::new();
    fyrox::scene::Scene::new().save("Scene", &mut file).unwrap();
    visit_vectors!(file: u8, i8, u16, i16, u32, i32, u64, i64, f32, f64);
    visit_each!(file: Matrix2<f32>, Matrix3<f32>, Matrix4<f32>, UnitComplex<f32>, std::path::PathBuf);
    file.save_binary_to_file("all.rgs").unwrap();
    assert_eq!(Simulation::open(Tether::new(), "all.rgs").unwrap().graph().node_count(), 1);
}
