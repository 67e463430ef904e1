//! A small game with its own plugin and script, tested with no window through Tether's public API.
//!
//! The hero must cross a pit by a spring. Escape pauses the game, F5 saves it, and F9 loads it.
//!
//! `cargo run -p fyrox-tether --example own_game`

use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::message::KeyCode,
    plugin::{
        error::{GameError, GameResult},
        Plugin, PluginContext, PluginRegistrationContext,
    },
    scene::{
        base::BaseBuilder,
        camera::CameraBuilder,
        collider::{ColliderBuilder, ColliderShape},
        rigidbody::{RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
        Scene,
    },
    script::{ScriptContext, ScriptTrait},
};
use fyrox_tether::{
    input::{DeviceEvent, InputOwner},
    scripts::*,
    *,
};
use std::path::PathBuf;

/// Below this height the hero has fallen, in metres.
const BOTTOM: f32 = -10.0;
/// What the spring gives, in metres a second.
const SPRING_VELOCITY: Vec3 = Vec3::new(0.0, 11.0, 6.0);

/// It is on the actor. Its fields are in a saved game, as those of any script are.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3f6b1c9e-72d4-4a85-b0e3-5c8d91a47f26")]
#[visit(optional)]
struct Hero {
    spring: NodeHandle,
    falls: u32,
}

impl ScriptTrait for Hero {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let hero = context.handle;
        let director = context.plugins.get_mut::<Tether>().director(context.scene_handle);
        if director.footing(hero).is_some_and(|footing| footing.body == self.spring) {
            director.launch(hero, SPRING_VELOCITY);
        }
        if context.scene.graph[hero].local_transform().position().y < BOTTOM {
            self.falls += 1;
            director.teleport(hero, Pose::default());
        }
        Ok(())
    }
}

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Game {
    scene: Handle<Scene>,
    save_file: PathBuf,
}

impl Game {
    fn toggle_pause(&self, tether: &Link) {
        let is_playing = tether.input_owner() == InputOwner::Game;
        tether.director(self.scene).set_time_scale(if is_playing { 0.0 } else { 1.0 });
        tether.give_input_to(if is_playing { InputOwner::Menu } else { InputOwner::Game });
    }

    fn load(&mut self, tether: &Link, context: &mut PluginContext) -> GameResult {
        let loaded = tether.open(&self.save_file).map_err(GameError::user)?;
        context.scenes.remove(self.scene);
        self.scene = context.scenes.add(loaded);
        tether.give_input_to(InputOwner::Game);
        Ok(())
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.serialization_context.script_constructors.add::<Hero>("Hero");
        Ok(())
    }

    fn init(&mut self, _scene_path: Option<&str>, context: PluginContext) -> GameResult {
        // A simulation and Tether's command line both bring a scene.
        let given = context.scenes.pair_iter().map(|(scene, _)| scene).next();
        self.scene = given.unwrap_or_else(|| context.scenes.add(level()));
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let tether = Link::find(context.resource_manager)?;
        for event in tether.device_events() {
            match event {
                DeviceEvent::Key(KeyCode::Escape, true) => self.toggle_pause(&tether),
                DeviceEvent::Key(KeyCode::F5, true) => _ = tether.save_game(self.scene, &self.save_file),
                DeviceEvent::Key(KeyCode::F9, true) => self.load(&tether, context)?,
                _ => {}
            }
        }
        Ok(())
    }
}

/// Ground that is 6 m wide, and reaches from `near` to `far` along +Z.
fn ground(scene: &mut Scene, near: f32, far: f32) -> NodeHandle {
    let shape = ColliderShape::cuboid(3.0, 0.5, (far - near) / 2.0);
    let collider = ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).build(&mut scene.graph);
    let place = TransformBuilder::new().with_local_position(Vec3::new(0.0, -0.5, (near + far) / 2.0)).build();
    let base = BaseBuilder::new().with_child(collider).with_local_transform(place);
    RigidBodyBuilder::new(base).with_body_type(RigidBodyType::Static).build(&mut scene.graph).transmute()
}

/// A designer would do this in the editor.
fn level() -> Scene {
    let mut scene = Scene::new();
    ground(&mut scene, -3.0, 4.0);
    let spring = ground(&mut scene, 4.0, 5.0);
    ground(&mut scene, 11.0, 18.0);

    let capsule = ColliderShape::capsule(Vec3::y() * 0.3, Vec3::y() * 1.5, 0.3);
    let collider = ColliderBuilder::new(BaseBuilder::new()).with_shape(capsule).build(&mut scene.graph);
    let actor = BaseBuilder::new().with_child(collider).with_script(Actor::default()).with_script(Grounded::default());
    let player = actor.with_script(Controller::default()).with_script(PlayerBrain::default());
    RigidBodyBuilder::new(player.with_script(Hero { spring, falls: 0 })).build(&mut scene.graph);
    let rig = BaseBuilder::new().with_script(CameraRig::default()).with_script(GroundedFreeLook::default());
    CameraBuilder::new(rig).build(&mut scene.graph);
    scene
}

/// The game under test, and the player's hands.
struct Playtest(Simulation);

impl Playtest {
    fn start(save_file: PathBuf) -> Self {
        Self(Simulation::builder(Tether::new()).with_plugin(Game { save_file, ..Game::default() }).play(level()))
    }

    fn run(&mut self, seconds: f32) -> &mut Self {
        const RATE: f32 = 60.0;

        for _ in 0..(seconds * RATE) as u32 {
            self.0.step(1.0 / RATE);
        }
        self
    }

    fn hold(&mut self, key: KeyCode) -> &mut Self {
        self.0.tether().hear(DeviceEvent::Key(key, true));
        self
    }

    fn release(&mut self, key: KeyCode) -> &mut Self {
        self.0.tether().hear(DeviceEvent::Key(key, false));
        self
    }

    fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.hold(key).release(key).run(0.05)
    }

    fn hero(&self) -> ActorSnapshot {
        self.0.snapshot().actor.unwrap()
    }

    fn falls(&self) -> u32 {
        self.0.graph()[self.hero().body.node].try_get_script::<Hero>().unwrap().falls
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let save_file = folder.path().join("quick.sav");

    // Off the side, back to the start, and on to the spring.
    let mut first = Playtest::start(save_file.clone());
    first.hold(KeyCode::KeyD).run(1.0).release(KeyCode::KeyD).run(1.5);
    assert_eq!(first.falls(), 1);
    first.hold(KeyCode::KeyW).run(1.5).release(KeyCode::KeyW).tap(KeyCode::Escape);
    let over_the_pit = first.hero().body.position;
    assert!(over_the_pit.y > 3.0);
    first.tap(KeyCode::F5).run(2.0);
    assert_eq!(first.hero().body.position, over_the_pit);
    let landed_at = first.tap(KeyCode::Escape).run(2.0).hero().body.position;
    assert!(first.hero().status.grounded && landed_at.z > 11.0);

    // Another run, which loads the game in mid-air.
    let mut second = Playtest::start(save_file);
    second.tap(KeyCode::F9).run(2.0);
    println!(
        "The hero lands at {:.2} m, and at {:.2} m in the loaded game.",
        landed_at.z,
        second.hero().body.position.z
    );
    assert!((second.hero().body.position - landed_at).norm() < 0.01);
    assert_eq!(second.falls(), 1);
    assert_eq!([first.0.errors(), second.0.errors()], [[], []]);
}

#[test]
fn it_runs() {
    main();
}
