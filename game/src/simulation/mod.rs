//! Playing a level on the real engine, with no window.

mod builder;
mod plugins;
mod script_errors;

pub use builder::SimulationBuilder;

use crate::{
    base::{Event, FileError, Intent, NodeHandle, Problem},
    director::{is_tick_length, ActorSnapshot, Baseline, Bookmark, Director, Snapshot},
    engine::{tether, tether_mut},
    files::saved_game,
    math::Vec2,
    plugin::Tether,
    session::states,
};
use builder::guarded_engine;
use fyrox::{
    core::pool::Handle,
    engine::{ApplicationLoopController, Engine},
    plugin::Plugin,
    scene::{graph::Graph, Scene},
};
use script_errors::ErrorLog;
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
    /// Only for one from a builder, which may have a game's own plugins and scripts.
    errors: Option<ErrorLog>,
}

/// Who does a part of a step.
#[derive(Clone, Copy)]
pub(crate) enum StepPart {
    Tether,
    Engine,
    AfterStep,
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
        Self::on(guarded_engine(tether), scene, None)
    }

    /// Plays a scene file or a saved game. The working directory must be the project's, which holds `data`.
    pub fn open(tether: Tether, path: impl AsRef<Path>) -> Result<Self, FileError> {
        Self::open_on(guarded_engine(tether), path.as_ref(), None)
    }

    fn on(mut engine: Engine, scene: Scene, errors: Option<ErrorLog>) -> Self {
        let scene = engine.scenes.add(scene);
        let mut simulation = Self { engine, scene, stand_in: Tether::new(), errors };
        simulation.follow_scenes();
        simulation.init_plugins();
        simulation
    }

    /// A plugin may have added scenes, or replaced this one with the next level.
    fn follow_scenes(&mut self) {
        let scenes = &mut self.engine.scenes;
        if !scenes.is_valid_handle(self.scene) {
            let next = scenes.pair_iter().map(|(scene, _)| scene).next();
            self.scene = next.unwrap_or_else(|| scenes.add(Scene::new()));
        }
        let is_new = |scene: &Handle<Scene>| !self.engine.has_scripted_scene(*scene);
        let new_scenes: Vec<_> = self.engine.scenes.pair_iter().map(|(scene, _)| scene).filter(is_new).collect();
        for scene in new_scenes {
            self.engine.register_scripted_scene(scene);
        }
        self.director_mut();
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
        if !self.engine.scenes.is_valid_handle(self.scene) {
            self.follow_scenes();
        }
        reached(StepPart::Tether);
        self.step_game(dt);
        reached(StepPart::Engine);
        self.with_scenes(|tether, engine| tether.finish_tick(&mut engine.scenes));
        reached(StepPart::AfterStep);
        if self.errors.is_some() {
            self.post_update_plugins(dt);
        }
    }

    /// The game's plugins, its scripts and the physics.
    fn step_game(&mut self, dt: f32) {
        if self.errors.is_some() {
            self.update_plugins(dt);
        }
        if let Some(errors) = &mut self.errors {
            errors.watch_new_scripts(&mut self.engine.scenes[self.scene].graph);
        }
        self.step_engine(dt);
        if let Some(errors) = &mut self.errors {
            let state = &tether(&self.engine).lent_directors[&self.scene].state;
            errors.collect(&state.world(&self.engine.scenes[self.scene].graph));
        }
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

    /// Goes back to a moment that was marked in this scene, or in a copy of it.
    pub(crate) fn go_back_to(&mut self, bookmark: &Bookmark, baseline: &Baseline) {
        let scene = self.scene;
        self.with_scenes(|tether, engine| {
            tether.alone(|session, _| {
                for (_, state) in states(&mut session.directors).filter(|&(other, _)| other == scene) {
                    state.go_back_to(bookmark, baseline, &mut engine.scenes[scene].graph);
                }
            });
        });
    }

    /// The plugin.
    pub fn tether(&mut self) -> &mut Tether {
        tether_mut(&mut self.engine)
    }

    /// The scene's director.
    pub fn director(&self) -> &Director {
        &tether(&self.engine).lent_directors[&self.scene]
    }

    /// The scene's director, to give it commands.
    pub fn director_mut(&mut self) -> &mut Director {
        tether_mut(&mut self.engine).director(self.scene)
    }

    /// One of the plugins that the builder was given.
    pub fn plugin<P: Plugin>(&mut self) -> Option<&mut P> {
        self.engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut())
    }

    /// The scene's handle, which a [`Link`](crate::Link) asks for. If a plugin or an effect replaces the scene, the simulation goes
    /// on with the next one.
    pub fn scene_handle(&self) -> Handle<Scene> {
        self.scene
    }

    /// The scene, to change or to save it.
    pub fn scene_mut(&mut self) -> &mut Scene {
        &mut self.engine.scenes[self.scene]
    }

    /// Writes a saved game at once, as [`Link::save_game`](crate::Link::save_game) does at the end of a frame.
    pub fn save_game(&mut self, path: impl AsRef<Path>) -> Result<(), FileError> {
        let director = self.director().twin();
        saved_game::write(path.as_ref(), self.scene_mut(), &director.state)
    }

    /// The errors that the game's scripts and plugins have returned, each once. They are caught only in a simulation
    /// from [`Self::builder`]. A script that another one makes in code is watched from the next step, so errors in its
    /// `on_init` and `on_start` are missed.
    pub fn errors(&self) -> Vec<Problem> {
        self.errors.as_ref().map(|errors| errors.problems.list.clone()).unwrap_or_default()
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
        self.director().events()
    }

    /// Any actor, as of the last tick.
    pub fn actor(&self, node: NodeHandle) -> Option<ActorSnapshot> {
        self.director().state.actor_snapshot(node, self.graph())
    }

    /// The player's actor and camera, as of the last tick.
    pub fn snapshot(&self) -> Snapshot {
        self.director().state.snapshot(self.graph())
    }
}
