//! A game's own plugin, scripts and modes in a `Simulation`. `game/examples/own_game.rs` is a whole game.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::{
        error::{GameError, GameResult},
        Plugin, PluginContext, PluginRegistrationContext,
    },
    scene::Scene,
    script::{ScriptContext, ScriptTrait},
};
use tests::*;

/// Walks at 3 m/s, and says as much or as little about that as a game's own mode might.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b7f0a7d2-51c3-4e0f-9d46-2f6a8c1e7b90")]
struct Plod {
    says_it_stands: bool,
}

impl ScriptTrait for Plod {}

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Breath {
    walked: f32,
}

impl MovementMode for Plod {
    type Memory = Breath;

    fn drive(&self, breath: &mut Breath, context: &MoveContext) -> Drive {
        /// It stops for good after this far, in metres.
        const RANGE: f32 = 12.0;

        let body = context.body;
        let speed = if breath.walked < RANGE { 3.0 } else { 0.0 };
        let level = context.frame.stick_on(body.up, context.intent.movement) * speed;
        breath.walked += level.norm() * context.dt;
        let mut drive = Drive::coasting(body);
        drive.velocity = level + body.up * body.velocity.dot(&body.up) + body.gravity * context.dt;
        drive.spin = Vec3::zeros();
        if self.says_it_stands {
            drive.grounded = true;
            drive.gait = Gait::Walk;
        }
        drive
    }

    fn memory_format(&self) -> MemoryFormat<Breath> {
        MemoryFormat::serde()
    }
}

fn with_plod() -> Tether {
    Tether::new().with_movement::<Plod>("Plod")
}

fn plodder(stage: &mut Stage, says_it_stands: bool) -> NodeHandle {
    let (actor, mode) = stage.actor(v(5.0, 0.0, 0.0), MovementKind::Grounded);
    stage.graph()[mode].remove_all_scripts();
    stage.graph()[mode].add_script(Plod { says_it_stands });
    actor
}

#[test]
fn a_games_own_walking_mode_arrives_under_move_to() {
    for says_it_stands in [true, false] {
        let mut stage = Stage::with(with_plod(), MovementKind::Grounded);
        let floor = stage.floor();
        let actor = plodder(&mut stage, says_it_stands);
        let spot = stage.marker(v(9.0, 0.0, 5.0));
        stage.brain(actor, |it: &mut MoveTo| *it.target = spot);
        stage.run(12.0);
        let reports = stage.events.iter().filter(|it| matches!(it, Event::Arrived { .. } | Event::Unreachable { .. }));
        assert_eq!(reports.collect::<Vec<_>>(), [&Event::Arrived { actor, spot }]);
        assert_eq!(stage.director().footing(actor).map(|footing| footing.body), says_it_stands.then_some(floor));
    }
}

#[test]
fn a_games_own_mode_keeps_its_memory_in_a_saved_game() {
    let mut stage = Stage::with(with_plod(), MovementKind::Grounded);
    stage.floor();
    let actor = plodder(&mut stage, true);
    stage.simulation.director_mut().possess(stage.player.controller, actor);
    stage.stick(0.0, 1.0).run(2.0).reload_with(with_plod());
    assert_near(stage.run(5.0).now().position.z, 12.0, 0.1);
}

/// Counts its calls, and fails from its third update on.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0c9e4f31-8a7b-42d6-b5e0-93d1f6a2c847")]
struct Fuse {
    inits: u32,
    starts: u32,
    updates: u32,
}

impl ScriptTrait for Fuse {
    fn on_init(&mut self, _: &mut ScriptContext) -> GameResult {
        self.inits += 1;
        Ok(())
    }

    fn on_start(&mut self, _: &mut ScriptContext) -> GameResult {
        self.starts += 1;
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.updates += 1;
        context.plugins.get_mut::<Game>().fuse_updates += 1;
        if self.updates < 3 {
            Ok(())
        } else {
            Err(GameError::str("it has blown"))
        }
    }
}

#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable)]
struct Game {
    fuse_updates: u32,
    lights_a_fuse: bool,
    fails: bool,
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.serialization_context.script_constructors.add::<Fuse>("Fuse");
        Link::find(context.resource_manager)?.register_movement::<Plod>("Plod");
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if std::mem::take(&mut self.lights_a_fuse) {
            let graph = &mut context.scenes.iter_mut().next().unwrap().graph;
            kit::scripted::<Fuse>(graph, NodeHandle::NONE, "Late", |_| {});
        }
        if self.fails {
            return Err(GameError::str("no luck"));
        }
        Ok(())
    }
}

fn game() -> SimulationBuilder {
    Simulation::builder(Tether::new()).with_plugin(Game::default())
}

fn step_times(simulation: &mut Simulation, count: usize) {
    for _ in 0..count {
        simulation.step(1.0 / 60.0);
    }
}

fn errors(simulation: &Simulation) -> Vec<String> {
    simulation.errors().iter().map(Problem::to_string).collect()
}

#[test]
fn each_error_of_a_script_or_a_plugin_is_reported_once_with_its_node() {
    let _project = Project::stay_out();
    let mut scene = Scene::new();
    let node = kit::scripted::<Fuse>(&mut scene.graph, NodeHandle::NONE, "Bomb", |_| {});
    let mut simulation = game().play(scene);
    step_times(&mut simulation, 2);
    assert_eq!(errors(&simulation), [""; 0]);
    simulation.save_game("lit.sav").unwrap();

    simulation.plugin::<Game>().unwrap().lights_a_fuse = true;
    step_times(&mut simulation, 5);
    simulation.plugin::<Game>().unwrap().fails = true;
    step_times(&mut simulation, 2);
    let found = errors(&simulation);
    assert_eq!(found.len(), 3, "{found:#?}");
    assert!(found[0].starts_with("\"Bomb\" has the script Fuse, which returned an error from `on_update`"));
    assert!(found[1].starts_with("\"Late\"") && found[1].contains("it has blown"));
    assert!(found[2].contains("Game\" returned an error from `update`") && found[2].contains("no luck"));
    assert_eq!(simulation.plugin::<Game>().unwrap().fuse_updates, 9 + 7);

    // As in a game with a window, a loaded script is started again, and is not initialised again.
    let mut loaded = game().open("lit.sav").unwrap();
    step_times(&mut loaded, 1);
    let Fuse { inits, starts, updates } = loaded.graph()[node].try_get_script().cloned().unwrap();
    assert_eq!([inits, starts, updates], [1, 2, 3]);
    assert_eq!(errors(&loaded), found[..1]);
}

#[test]
fn a_mode_that_the_games_plugin_registers_plays_and_loads() {
    let _project = Project::stay_out();
    let mut stage = Stage::walker();
    let actor = plodder(&mut stage, true);
    stage.simulation = game().play(std::mem::take(stage.simulation.scene_mut()));
    stage.simulation.director_mut().possess(stage.player.controller, actor);
    stage.stick(0.0, 1.0).run(1.0).simulation.save_game("own.sav").unwrap();
    stage.simulation = game().open("own.sav").unwrap();
    assert_eq!(stage.run(5.0).now().mode, "Plod");
    assert_near(stage.now().position.z, 12.0, 0.1);

    let without_the_game = Simulation::open(Tether::new(), "own.sav").err().unwrap().to_string();
    assert!(without_the_game.contains("Add the plugin that defines it"), "{without_the_game}");
}

#[test]
fn a_link_is_found_in_its_own_engine_alone() {
    let engine = internal::headless_engine(Tether::new());
    let other = internal::headless_engine(Tether::new());
    Link::find(&engine.resource_manager).unwrap().give_input_to(input::InputOwner::Menu);
    assert_eq!(internal::tether(&engine).link().input_owner(), input::InputOwner::Menu);
    assert_eq!(Link::find(&other.resource_manager).unwrap().input_owner(), input::InputOwner::Game);

    let resources = engine.resource_manager.clone();
    drop(engine);
    assert!(Link::find(&resources).unwrap_err().to_string().contains("Install it before"));
}
