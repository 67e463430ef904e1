//! What a saved game must undo in Fyrox's loading, and saving at awkward moments.

use fyrox::{
    core::{futures::executor::block_on, reflect::prelude::*, visitor::prelude::*},
    engine::executor::Executor,
    plugin::{error::GameResult, Plugin, PluginContext},
    resource::model::{Model, ModelResourceExtension},
    scene::Scene,
};
use tests::{defaults::*, *};

const DT: f32 = 1.0 / 60.0;
const FILE: &str = "game.sav";

/// A game's plugin that calls a function in each frame, with that frame's number.
#[derive(Debug, Reflect, Visit)]
#[reflect(non_cloneable)]
struct Game {
    frame: u32,
    #[reflect(hidden)]
    #[visit(skip)]
    update: fn(u32, &mut PluginContext) -> GameResult,
}

impl Plugin for Game {
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        self.frame += 1;
        (self.update)(self.frame, context)
    }
}

fn level() -> Scene {
    std::mem::replace(Stage::walker().simulation.scene_mut(), Scene::new())
}

fn play(frames: u32, update: fn(u32, &mut PluginContext) -> GameResult) -> Simulation {
    let mut simulation = Simulation::builder(Tether::new()).with_plugin(Game { frame: 0, update }).play(level());
    let mut forward = Intent::default();
    forward.movement = Vec2::y();
    simulation.give(Some(forward));
    for _ in 0..frames {
        simulation.step(DT);
    }
    assert!(simulation.errors().is_empty(), "{:?}", simulation.errors());
    simulation
}

#[test]
fn what_has_been_taken_out_of_a_prefab_stays_out() {
    let project = Project::enter();
    let mut room = Scene::new();
    for name in ["Coin", "Sword", "Table"] {
        kit::empty(&mut room.graph, NodeHandle::NONE, name, Vec3::zeros());
    }
    save(&mut room, project.path("data/room.rgs"));
    let mut looted = play(2, |frame, context| {
        if frame == 1 {
            context.resource_manager.update_or_load_registry();
            let room = block_on(context.resource_manager.request::<Model>("data/room.rgs")).unwrap();
            let scene = context.scenes.iter_mut().next().unwrap();
            room.instantiate(scene);
            let [coin, sword] = ["Coin", "Sword"].map(|name| scene.graph.find_by_name_from_root(name).unwrap().0);
            scene.graph.remove_node(coin);
            scene.graph.link_nodes(sword, scene.graph.get_root());
        }
        Ok(())
    });
    looted.save_game(FILE).unwrap();
    let loaded = Simulation::open(Tether::new(), FILE).unwrap();
    let count = |name| loaded.graph().linear_iter().filter(|node| node.name() == name).count();
    assert_eq!(["Coin", "Sword", "Table"].map(count), [0, 1, 1]);
}

#[test]
fn a_game_goes_on_when_it_is_loaded_after_all_scenes_are_cleared() {
    let _project = Project::stay_out();
    let simulation = play(150, |frame, context| {
        let link = Link::find(context.resource_manager)?;
        let (scene, _) = context.scenes.pair_iter().next().unwrap();
        match frame {
            60 => link.save_game_now(scene, context.scenes, FILE).unwrap(),
            80 => link.director(scene).set_time_scale(0.0),
            90 => {
                context.scenes.clear();
                assert_eq!(context.scenes.add(link.open(FILE).unwrap()), scene);
            }
            _ => {}
        }
        Ok(())
    });
    let uncut = play(120, |_, _| Ok(()));
    let [found, expected] = [simulation, uncut].map(|it| it.snapshot().actor.unwrap().body.position.z);
    // The frame that loads takes no step, and the next one takes that which was owed.
    assert_near(found, expected, TOP_SPEED * DT + 0.01);
}

#[test]
fn a_plugin_can_save_and_quit_in_one_frame() {
    let _project = Project::stay_out();
    let mut executor = Executor::new(None);
    executor.set_resource_hot_reloading_enabled(false);
    Tether::new().install(&mut executor);
    let update = |frame, context: &mut PluginContext| {
        if frame == 5 {
            let (scene, _) = context.scenes.pair_iter().next().unwrap();
            Link::find(context.resource_manager)?.save_game_now(scene, context.scenes, FILE).unwrap();
            context.loop_controller.exit();
        }
        Ok(())
    };
    executor.add_plugin(Game { frame: 0, update });
    executor.scenes.add(level());
    executor.run();
    let mut loaded = Simulation::open(Tether::new(), FILE).unwrap();
    loaded.step(DT);
    assert_over(loaded.snapshot().time as f32, 4.0 * DT);
}

#[test]
fn calls_that_wait_for_a_levels_first_tick_are_saved() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    stage.director().teleport(actor, Pose::new(v(7.0, 0.0, 0.0), Frame::default()));
    stage.reload().director().set_speed_scale(actor, 0.5);
    let now = stage.reload().stick(0.0, 1.0).run(1.0).now();
    assert_near(now.position.x, 7.0, 0.01);
    assert_near(now.velocity.z, TOP_SPEED / 2.0, 0.01);
}

#[test]
fn a_walker_and_a_crate_ride_on_when_their_platform_is_loaded() {
    for add_deck in STEADY_DECKS {
        for (velocity, ticks_to_jump) in [(v(6.0, 0.0, 0.0), 1), (v(6.0, 0.0, 0.0), 2), (v(0.0, -4.0, 0.0), 30)] {
            let [uncut, loaded] = [false, true].map(|is_cut| {
                let mut stage = Stage::void(MovementKind::Grounded);
                add_deck(&mut stage, velocity);
                let load = stage.prop(v(3.0, 0.5, 0.0), Vec3::repeat(1.0), 20.0);
                stage.run(2.0);
                if is_cut {
                    stage.reload();
                }
                stage.run(ticks_to_jump as f32 * DT).hold(Button::Jump).run(0.3);
                [stage.now().position, stage.pose_of(load).position]
            });
            assert_under((loaded[0] - uncut[0]).norm(), 0.05);
            assert_under((loaded[1] - uncut[1]).norm(), 0.05);
        }
    }
}

#[test]
fn an_about_turn_goes_the_same_way_round_whatever_the_rounding() {
    let sides = [-1e-3, 0.0, 1e-3].map(|hair| {
        let mut stage = Stage::walker();
        stage.run(0.2).stick(hair, -1.0).run(0.1).now().body.frame.forward().x.signum()
    });
    assert_eq!(sides, [sides[1]; 3]);
}
