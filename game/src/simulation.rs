//! Playing a level on the real engine, with no window.

use crate::{
    base::{Event, FileError, Intent, NodeHandle},
    director::{ActorSnapshot, Director, Snapshot},
    engine::{headless_engine, tether, tether_mut},
    files::scene_file,
    math::Vec2,
    plugin::{is_tick_length, Tether},
};
use fyrox::{
    core::pool::Handle,
    engine::{ApplicationLoopController, Engine},
    scene::{graph::Graph, Scene},
};
use std::{cell::Cell, path::Path};

/// A scene on an engine that is stepped by hand. It runs the same tick as a game does.
///
/// ```
/// use fyrox::scene::Scene;
/// use fyrox_tether::{Intent, Simulation, Tether, Vec2};
///
/// let mut simulation = Simulation::new(Tether::new(), Scene::new());
/// let mut forward = Intent::default();
/// forward.movement = Vec2::y();
/// simulation.give(Some(forward));
/// simulation.step(1.0 / 60.0);
/// assert!(simulation.snapshot().actor.is_none()); // This scene has no player.
/// ```
#[doc(alias("headless", "test harness"))]
pub struct Simulation {
    pub(crate) engine: Engine,
    pub(crate) scene: Handle<Scene>,
    /// Takes the plugin's place in the engine while that is lent out.
    stand_in: Tether,
}

/// Who does a part of a step.
#[derive(Clone, Copy)]
pub(crate) enum StepPart {
    Tether,
    Engine,
}

/// Fyrox's loaders and its resource manager hold each other, and with that their threads, for ever.
impl Drop for Simulation {
    fn drop(&mut self) {
        let loaders = self.engine.resource_manager.state().loaders.clone();
        *loaders.lock() = Default::default();
    }
}

impl Simulation {
    /// Plays a scene that was built in code.
    pub fn new(tether: Tether, scene: Scene) -> Self {
        Self::on(headless_engine(tether), scene)
    }

    /// Plays a scene file. The working directory must be the project's, which holds `data`.
    pub fn open(tether: Tether, path: impl AsRef<Path>) -> Result<Self, FileError> {
        let engine = headless_engine(tether);
        let (scene, advice) = scene_file::open_with_advice(&engine, path.as_ref())?;
        let mut simulation = Self::on(engine, scene);
        simulation.director_mut().scene.problems.get_mut().extend(advice);
        Ok(simulation)
    }

    fn on(mut engine: Engine, scene: Scene) -> Self {
        let scene = engine.scenes.add(scene);
        engine.register_scripted_scene(scene);
        tether_mut(&mut engine).director(scene);
        Self { engine, scene, stand_in: Tether::new() }
    }

    /// Stands in for the player's devices from now on. `None` goes back to [`Tether::hear`].
    pub fn give(&mut self, intent: Option<Intent>) {
        self.tether().hooks.given = intent;
    }

    /// Runs one tick of `dt` seconds, then Fyrox's scripts and physics.
    ///
    /// A `dt` that is under a microsecond, or is no finite number, does nothing. One over five seconds counts as five.
    pub fn step(&mut self, dt: f32) {
        /// In a much longer step, bodies go so far that the physics' search for their first impact never ends.
        const LONGEST_TICK: f32 = 5.0;

        if is_tick_length(dt) {
            self.step_in_parts(dt.min(LONGEST_TICK), |_| {});
        }
    }

    /// Calls `reached` with each part of the step as it ends.
    pub(crate) fn step_in_parts(&mut self, dt: f32, mut reached: impl FnMut(StepPart)) {
        self.with_scenes(|tether, engine| tether.tick(&mut engine.scenes, &engine.script_processor, dt));
        reached(StepPart::Tether);
        self.step_engine(dt);
        reached(StepPart::Engine);
        self.with_scenes(|tether, engine| tether.finish_tick(&mut engine.scenes, dt));
        reached(StepPart::Tether);
    }

    pub(crate) fn step_engine(&mut self, dt: f32) {
        let running = Cell::new(true);
        self.engine.update(dt, ApplicationLoopController::Headless { running: &running }, &mut 0.0, Default::default());
    }

    /// Places camera nodes and visuals as for a frame of this size, drawn `share` of a tick after the last.
    pub fn draw(&mut self, share: f32, screen: Vec2) {
        self.with_scenes(|tether, engine| tether.draw(&mut engine.scenes, share, screen));
    }

    /// The engine lends out its plugins or its scenes, but not both at once.
    fn with_scenes(&mut self, work: impl FnOnce(&mut Tether, &mut Engine)) {
        std::mem::swap(&mut self.stand_in, tether_mut(&mut self.engine));
        work(&mut self.stand_in, &mut self.engine);
        std::mem::swap(&mut self.stand_in, tether_mut(&mut self.engine));
    }

    /// The plugin.
    pub fn tether(&mut self) -> &mut Tether {
        tether_mut(&mut self.engine)
    }

    /// The scene's director.
    pub fn director(&self) -> &Director {
        tether(&self.engine).director_of(self.scene).expect("the scene is never removed")
    }

    /// The scene's director, to give it commands.
    pub fn director_mut(&mut self) -> &mut Director {
        tether_mut(&mut self.engine).director(self.scene)
    }

    /// The scene's nodes.
    pub fn graph(&self) -> &Graph {
        &self.engine.scenes[self.scene].graph
    }

    /// The scene's nodes, to change them.
    pub fn graph_mut(&mut self) -> &mut Graph {
        &mut self.engine.scenes[self.scene].graph
    }

    /// What happened in the last tick.
    pub fn events(&self) -> Vec<Event> {
        self.director().scene.events.borrow().clone()
    }

    /// Any actor, as of the last tick.
    pub fn actor(&self, node: NodeHandle) -> Option<ActorSnapshot> {
        self.director().actor_snapshot(node, self.graph())
    }

    /// The player's actor and camera, as of the last tick.
    pub fn snapshot(&self) -> Snapshot {
        self.director().snapshot(self.graph())
    }
}
