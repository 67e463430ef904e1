//! How a game's own plugin reaches Tether.

mod input;
mod signpost;

pub(crate) use signpost::Signpost;

use crate::{
    base::FileError,
    brain::Brain,
    camera::{CameraExtension, CameraMode},
    director::Director,
    movement::{Ability, MovementMode},
    registry::Registry,
    session::{SaveRequest, Session},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, pool::Handle, TypeUuidProvider},
    plugin::error::GameError,
    scene::{Scene, SceneContainer},
};
use std::{
    cell::{OnceCell, RefCell},
    fmt,
    ops::DerefMut,
    path::Path,
    rc::Rc,
};

/// A way to Tether from anywhere in a game: its plugin, its interface's handlers or its scripts, also while a scene
/// is disabled or there is none. It is cheap to find, so a plugin need not keep one.
///
/// ```
/// use fyrox::{core::pool::Handle, plugin::{error::GameResult, PluginContext}, scene::Scene};
/// use fyrox_tether::{input::InputOwner, Link};
///
/// fn open_menu(scene: Handle<Scene>, context: &mut PluginContext) -> GameResult {
///     let tether = Link::find(context.resource_manager)?;
///     tether.director(scene).set_time_scale(0.0);
///     tether.give_input_to(InputOwner::Menu);
///     Ok(())
/// }
/// ```
#[derive(Clone)]
#[doc(alias("handle", "remote"))]
pub struct Link {
    pub(crate) session: Rc<RefCell<Session>>,
}

/// A saved game that has been asked for.
#[derive(Clone, Debug)]
pub struct PendingSave(Rc<OnceCell<Result<(), FileError>>>);

impl PendingSave {
    /// `None` until the file has been written, or has failed.
    pub fn outcome(&self) -> Option<Result<(), FileError>> {
        self.0.get().cloned()
    }
}

impl Link {
    /// The link of the engine that has this resource manager, which every context of a plugin or a script holds.
    pub fn find(resource_manager: &ResourceManager) -> Result<Self, GameError> {
        const MISSING: &str =
            "Tether is not installed in this engine yet. Install it before the game's plugin is added.";

        Signpost::follow(resource_manager).map(|session| Self { session }).ok_or_else(|| {
            // Fyrox shows a plugin's errors only while it has a window.
            Log::err_once(std::ptr::from_ref(MISSING).addr(), MISSING);
            GameError::str(MISSING)
        })
    }

    /// The director of a scene. Drop it before the next frame or `Simulation::step`: Tether cannot run the scene while
    /// one is kept, and logs an error.
    pub fn director(&self, scene: Handle<Scene>) -> impl DerefMut<Target = Director> + '_ {
        Box::new(self.session.borrow_mut().director(scene).twin())
    }

    /// Saves a running game whole: the scene, with the game's own scripts, and all that Tether remembers of it.
    ///
    /// The file is written at the end of this frame, when no script is running, so keep the scene until then. An older
    /// file is replaced only once the new one is whole. A failure also goes to Fyrox's log.
    #[doc(alias("save", "checkpoint"))]
    pub fn save_game(&self, scene: Handle<Scene>, path: impl AsRef<Path>) -> PendingSave {
        let outcome = Rc::new(OnceCell::new());
        let request = SaveRequest { scene, path: path.as_ref().into(), outcome: outcome.clone() };
        self.session.borrow_mut().saves.push(request);
        PendingSave(outcome)
    }

    /// The same at once, for a plugin that is about to quit or to remove the scene. A script must not call it, because
    /// Fyrox takes a script out of its node while it runs.
    pub fn save_game_now(
        &self,
        scene: Handle<Scene>,
        scenes: &mut SceneContainer,
        path: impl AsRef<Path>,
    ) -> Result<(), FileError> {
        self.session.borrow_mut().write_save(scene, scenes, path.as_ref())
    }

    /// Reads a saved game or a level, and waits for its resources. Add the scene to the engine's, in place of the old
    /// one, and it goes on from where it was saved. Its physics is disabled until Tether first meets it, so to begin in
    /// a pause, use [`Director::set_time_scale`].
    #[doc(alias("load", "load_game"))]
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Scene, FileError> {
        self.session.borrow().open(path.as_ref())
    }

    /// The scene that the player is in. A `LoadScene` effect replaces a scene with one that has another handle, so ask
    /// for this, and do not keep it.
    pub fn player_scene(&self) -> Option<Handle<Scene>> {
        self.session
            .borrow()
            .directors
            .iter()
            .find(|(_, director)| director.player().is_some())
            .map(|(&scene, _)| scene)
    }

    /// As [`Tether::with_movement`](crate::Tether::with_movement), from a plugin's `register`, as hot reloading needs.
    /// Register a camera mode before a movement mode whose preset names it.
    pub fn register_movement<T: MovementMode + TypeUuidProvider + Default>(&self, name: &'static str) {
        self.register::<T>(|registry| registry.add_movement::<T>(name));
    }

    /// The same for a camera mode.
    pub fn register_camera<T: CameraMode + TypeUuidProvider + Default>(&self, name: &'static str) {
        self.register::<T>(|registry| registry.add_camera::<T>(name));
    }

    /// The same for a camera extension.
    pub fn register_extension<T: CameraExtension + TypeUuidProvider + Default>(&self, name: &'static str) {
        self.register::<T>(|registry| registry.add_extension::<T>(name));
    }

    /// The same for an ability.
    pub fn register_ability<T: Ability + TypeUuidProvider + Default>(&self, name: &'static str) {
        self.register::<T>(|registry| registry.add_ability::<T>(name));
    }

    /// The same for a brain.
    pub fn register_brain<T: Brain + TypeUuidProvider + Default>(&self, name: &'static str) {
        self.register::<T>(|registry| registry.add_brain::<T>(name));
    }

    fn register<T: 'static>(&self, add: impl FnOnce(&mut Registry)) {
        let mut session = self.session.borrow_mut();
        let loaders = session.loaders.clone();
        let registry = session.registry_mut();
        let known_faults = loaders.as_ref().map(|_| registry.faults());
        add(registry);
        // Without an engine, the plugin registers it along with the rest.
        let Some((loaders, known_faults)) = loaders.zip(known_faults) else { return };
        registry.lease::<T>(&loaders.scripts.script_constructors);
        for fault in registry.faults().into_iter().filter(|fault| !known_faults.contains(fault)) {
            Log::warn(format!("Tether: {fault}"));
        }
    }
}

impl fmt::Debug for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Link").finish_non_exhaustive()
    }
}
