//! What the plugin shares with every [`Link`](crate::Link): the directors, the player's input and their preferences.
//!
//! A scene's state is shared by all of its directors, which only read it and queue commands. A tick changes it, and
//! for that the session's director must be the only one left. So the plugin hands in those that it lends, and a game
//! must not keep one from a link past the end of its own `update`.

use crate::{
    base::FileError,
    builtin,
    director::{hold_until_met, Director, SceneState},
    files::{
        saved_game,
        scene_file::{self, Loaders, Opened},
        PreferencesFile,
    },
    input::{Action, DeviceEvent, InputRouter, Preferences},
    registry::Registry,
    runtime::{Comfort, Controller},
};
use fyrox::{
    core::{log::Log, pool::Handle},
    fxhash::FxBuildHasher,
    scene::{Scene, SceneContainer},
};
use indexmap::IndexMap;
use std::{
    any::TypeId,
    cell::OnceCell,
    path::{Path, PathBuf},
    rc::Rc,
};

pub(crate) type Directors = IndexMap<Handle<Scene>, Director, FxBuildHasher>;

pub(crate) struct SaveRequest {
    pub scene: Handle<Scene>,
    pub path: PathBuf,
    pub outcome: Rc<OnceCell<Result<(), FileError>>>,
}

pub(crate) struct Session {
    pub registry: Rc<Registry>,
    pub directors: Directors,
    pub input: InputRouter,
    pub preferences: Preferences,
    pub preferences_file: Option<PreferencesFile>,
    /// The player's, in the level that was played last, without their own changes.
    pub authored_actions: Vec<Action>,
    pub authored_comfort: Comfort,
    pub saves: Vec<SaveRequest>,
    /// `None` until the plugin is added to an engine.
    pub loaders: Option<Loaders>,
    /// How many scenes in a row have asked for another as soon as they began.
    pub unplayed_scenes: u32,
    /// The scripts whose code has been unloaded since the directors last heard.
    unloaded: Vec<TypeId>,
    /// A hot-reloaded game has its own copy of this library's code, which a director must not point into.
    new_director: fn(Rc<Registry>) -> Director,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            registry: Rc::new(builtin::registry()),
            directors: Directors::default(),
            input: InputRouter::default(),
            preferences: Preferences::default(),
            preferences_file: None,
            authored_actions: Action::defaults(),
            authored_comfort: Comfort::default(),
            saves: Vec::new(),
            loaders: None,
            unplayed_scenes: 0,
            unloaded: Vec::new(),
            new_director: Director::new,
        }
    }
}

/// The state of each scene, to change it. No other director of a scene may be alive.
pub(crate) fn states(directors: &mut Directors) -> impl Iterator<Item = (Handle<Scene>, &mut SceneState)> {
    const KEPT: &str = "Tether cannot run a scene, because a director from `Link::director` has been kept. \
                        Drop it before the next frame, and ask for a new one when it is needed.";

    directors.iter_mut().filter_map(|(&scene, director)| {
        let state = Rc::get_mut(&mut director.state);
        if state.is_none() {
            Log::err_once(std::ptr::from_ref(KEPT).addr(), KEPT);
        }
        Some((scene, state?))
    })
}

impl Session {
    pub fn director(&mut self, scene: Handle<Scene>) -> &Director {
        self.directors.entry(scene).or_insert_with(|| (self.new_director)(self.registry.clone()))
    }

    pub fn hear(&mut self, event: DeviceEvent) {
        let mut played = self.directors.values().filter(|director| director.player().is_some()).peekable();
        if played.peek().is_some() && played.all(|director| director.time_scale() == 0.0) {
            self.input.note_pause();
        }
        self.input.hear(event);
    }

    /// The registry, to add to it.
    pub fn registry_mut(&mut self) -> &mut Registry {
        self.drop_unloaded_scripts();
        Rc::make_mut(&mut self.registry)
    }

    pub fn drop_unloaded_scripts(&mut self) {
        let unloaded: Vec<_> = self.registry.unloaded().collect();
        for &script in &unloaded {
            Rc::make_mut(&mut self.registry).remove(script);
        }
        self.unloaded.extend(unloaded);
    }

    /// Tells each scene of scripts that have been registered or unloaded. No other director may be alive.
    pub fn share_registry(&mut self) {
        self.drop_unloaded_scripts();
        for (_, state) in states(&mut self.directors) {
            if !Rc::ptr_eq(&state.registry, &self.registry) {
                state.replace_registry(self.registry.clone(), &self.unloaded);
            }
        }
        self.unloaded.clear();
    }

    /// Notes what the level gives the player, for an options menu to start from.
    pub fn note_authored_controls(&mut self, scenes: &SceneContainer) {
        let found = self.directors.iter().find_map(|(&scene, director)| {
            Some((director.state.world(&scenes.try_get(scene).ok()?.graph), director.player()?))
        });
        let Some((world, player)) = found else { return };
        let brain = world.script::<Controller>(player).and_then(|controller| controller.player_brain(player, &world));
        if let Some(brain) = brain.filter(|brain| *brain.actions != self.authored_actions) {
            self.authored_actions.clone_from(&brain.actions);
        }
        self.authored_comfort = Comfort::of(player, &world).cloned().unwrap_or_default();
    }

    /// Changes the preferences, and writes them if that has made a difference.
    pub fn change_preferences<R>(&mut self, change: impl FnOnce(&mut Self) -> R) -> R {
        let before = self.preferences.clone();
        let result = change(self);
        if let Some(file) = self.preferences_file.as_mut().filter(|_| self.preferences != before) {
            if let Err(error) = file.write(&self.preferences) {
                Log::warn(format!("Tether: {error} The change holds until the game is closed."));
            }
        }
        result
    }

    /// Reads a saved game or a level, and waits for its resources.
    pub fn open(&self, path: &Path) -> Result<Scene, FileError> {
        let loaders = self.loaders.as_ref();
        let loaders =
            loaders.ok_or_else(|| FileError::new(path, "cannot be opened yet. Install Tether first".into()))?;
        let Opened { mut scene, problems, .. } = scene_file::open(loaders, path)?;
        for problem in problems {
            Log::warn(format!("Tether: {problem}"));
        }
        hold_until_met(&mut scene.graph);
        Ok(scene)
    }

    /// No script may be running.
    pub fn write_save(
        &mut self,
        scene: Handle<Scene>,
        scenes: &mut SceneContainer,
        path: &Path,
    ) -> Result<(), FileError> {
        const GONE: &str = "was not written, because its scene has been removed. Call `save_game_now` before that";

        let loaded = scenes.try_get_mut(scene).map_err(|_| FileError::new(path, GONE.into()))?;
        saved_game::write(path, loaded, &self.director(scene).state)
    }

    /// The same for each that has been asked for.
    pub fn write_saves(&mut self, scenes: &mut SceneContainer) {
        for SaveRequest { scene, path, outcome } in std::mem::take(&mut self.saves) {
            let result = self.write_save(scene, scenes, &path);
            if let Err(error) = &result {
                Log::err(format!("Tether: {error}"));
            }
            outcome.get_or_init(|| result);
        }
    }
}
