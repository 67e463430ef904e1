//! Playing a level on the real engine, with no window.

use crate::{
    math::*,
    tools::{self, scene_file},
    Director, Event, FileError, Intent, NodeHandle, Status, Tether,
};
use fyrox::{
    core::pool::Handle,
    engine::{ApplicationLoopController, Engine},
    graph::SceneGraph,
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
pub struct Simulation {
    pub(crate) engine: Engine,
    pub(crate) scene: Handle<Scene>,
    time: f64,
    stand_in: Tether,
}

/// The player's actor and camera after a tick, as they would be drawn together.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Snapshot {
    /// Since the start, in seconds.
    pub time: f64,
    /// `None` while the player has no actor.
    pub actor: Option<ActorSnapshot>,
    /// `None` in a scene with no working rig.
    pub camera: Option<CameraSnapshot>,
    /// What is orbited, chased or locked, or the centre point on a rail.
    pub target: Option<Vec3>,
}

/// An actor in a [`Snapshot`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ActorSnapshot {
    /// Its node's name.
    pub name: String,
    /// The name of its movement mode.
    pub mode: Option<&'static str>,
    /// Where it is and how it moves.
    pub body: crate::Body,
    /// What it is doing.
    pub status: Status,
}

/// A camera in a [`Snapshot`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CameraSnapshot {
    /// The name of its mode.
    pub mode: &'static str,
    /// What the mode computed.
    pub raw: crate::CameraPose,
    /// That, after blending, collision and shake.
    pub shown: crate::CameraPose,
}

impl Simulation {
    /// Plays a scene that was built in code.
    pub fn new(tether: Tether, scene: Scene) -> Self {
        Self::on(tools::headless_engine(tether), scene)
    }

    /// Plays a scene file. The working directory must be the project's, which holds `data`.
    pub fn open(tether: Tether, path: impl AsRef<Path>) -> Result<Self, FileError> {
        let engine = tools::headless_engine(tether);
        let scene = scene_file::open(&engine, path.as_ref())?;
        Ok(Self::on(engine, scene))
    }

    fn on(mut engine: Engine, scene: Scene) -> Self {
        let scene = engine.scenes.add(scene);
        engine.register_scripted_scene(scene);
        tools::tether_mut(&mut engine).director(scene);
        Self { engine, scene, time: 0.0, stand_in: Tether::new() }
    }

    /// Stands in for the player's devices from now on. `None` goes back to [`Tether::hear`].
    pub fn give(&mut self, intent: Option<Intent>) {
        self.tether().given = intent;
    }

    /// Runs one tick of `dt` seconds, then Fyrox's scripts and physics.
    pub fn step(&mut self, dt: f32) {
        self.step_tether(dt);
        self.step_engine(dt);
    }

    pub(crate) fn step_tether(&mut self, dt: f32) {
        self.with_scenes(|tether, engine| tether.tick(&mut engine.scenes, &engine.script_processor, dt));
        self.time += f64::from(dt);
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
        std::mem::swap(&mut self.stand_in, tools::tether_mut(&mut self.engine));
        work(&mut self.stand_in, &mut self.engine);
        std::mem::swap(&mut self.stand_in, tools::tether_mut(&mut self.engine));
    }

    /// The plugin.
    pub fn tether(&mut self) -> &mut Tether {
        tools::tether_mut(&mut self.engine)
    }

    /// The scene's director.
    pub fn director(&self) -> &Director {
        tools::tether(&self.engine).director_of(self.scene).expect("the scene is never removed")
    }

    /// The scene's director, to give it orders.
    pub fn director_mut(&mut self) -> &mut Director {
        tools::tether_mut(&mut self.engine).director(self.scene)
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
        self.director().around.events.borrow().clone()
    }

    /// Any actor, as of the last tick.
    pub fn actor(&self, node: NodeHandle) -> Option<ActorSnapshot> {
        let actor = self.director().actors.get(&node)?;
        let name = self.graph().try_get_node(node).ok()?.name_owned();
        Some(ActorSnapshot { name, mode: actor.mode.map(|(_, name)| name), body: actor.body?, status: actor.status })
    }

    /// The player's actor and camera, as of the last tick.
    pub fn snapshot(&self) -> Snapshot {
        let director = self.director();
        let camera = director.main_rig().and_then(|(_, rig)| {
            Some(CameraSnapshot { mode: rig.mode()?.1, raw: rig.raw_pose()?, shown: rig.picture?.pose })
        });
        Snapshot {
            time: self.time,
            actor: director.player_state().and_then(|(_, player)| self.actor(player.actor?)),
            camera,
            target: director.player_actor().and_then(|actor| actor.focus?.target()),
        }
    }
}
