use super::{script_errors::ErrorLog, Simulation};
use crate::{
    base::FileError,
    engine::headless_engine,
    files::{
        import,
        project::{guard_files, Access},
        scene_file::{self, Loaders, Opened},
    },
    plugin::Tether,
};
use fyrox::{engine::Engine, plugin::Plugin, scene::Scene};
use std::path::Path;

/// Sets up a [`Simulation`] with a game's own plugins, which bring its scripts.
///
/// Each gets `register` and `init`, and in every step `update`, `on_ui_message` and `post_update`. The scene is there
/// already in `init`. With no window, Fyrox finishes no tasks, so `load_scene` never calls back: use
/// [`Link::open`](crate::Link::open).
#[must_use]
pub struct SimulationBuilder {
    pub(crate) engine: Engine,
}

pub(super) fn guarded_engine(tether: Tether) -> Engine {
    let engine = headless_engine(tether);
    guard_files(&engine.resource_manager, Access::AddNew);
    engine
}

impl Simulation {
    /// For a game with plugins or scripts of its own.
    pub fn builder(tether: Tether) -> SimulationBuilder {
        SimulationBuilder { engine: guarded_engine(tether) }
    }
}

impl SimulationBuilder {
    /// Adds a plugin, after Tether and those before it.
    pub fn with_plugin(mut self, plugin: impl Plugin) -> Self {
        self.engine.add_plugin(plugin);
        self
    }

    /// Plays a scene that was built in code.
    pub fn play(self, scene: Scene) -> Simulation {
        let errors = ErrorLog::watching(&self.engine);
        Simulation::on(self.engine, scene, Some(errors))
    }

    /// Plays a scene file or a saved game. The working directory must be the project's, which holds `data`.
    pub fn open(self, path: impl AsRef<Path>) -> Result<Simulation, FileError> {
        let errors = ErrorLog::watching(&self.engine);
        Simulation::open_on(self.engine, path.as_ref(), Some(errors))
    }

    /// Plays what `open` loads, with the game's scripts watched from their making.
    #[cfg(feature = "command-line")]
    pub(crate) fn play_from(
        self,
        open: impl FnOnce(&Loaders) -> Result<Scene, FileError>,
    ) -> Result<Simulation, FileError> {
        let errors = ErrorLog::watching(&self.engine);
        let scene = open(&Loaders::of(&self.engine))?;
        Ok(Simulation::on(self.engine, scene, Some(errors)))
    }
}

impl Simulation {
    pub(super) fn open_on(engine: Engine, path: &Path, errors: Option<ErrorLog>) -> Result<Self, FileError> {
        let Opened { scene, mut problems, .. } = scene_file::open(&Loaders::of(&engine), path)?;
        problems.extend(import::problems(&engine.resource_manager));
        let simulation = Self::on(engine, scene, errors);
        simulation.director().state.scene.problems.borrow_mut().list.extend(problems);
        Ok(simulation)
    }
}
