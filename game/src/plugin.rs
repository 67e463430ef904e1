//! The Fyrox plugin: it feeds devices to each scene's director, and passes on what comes back.

use crate::{
    base::{Intent, StartedScripts},
    brain::Brain,
    builtin,
    camera::CameraMode,
    director::{Director, Snapshot},
    files::{import, live, Recorder, Replay},
    hud::{Hud, ShownScene},
    input::{DeviceEvent, Devices, GamepadSource, PlayerInput, WindowInput},
    math::Vec2,
    movement::MovementMode,
    registry::Registry,
};
use fyrox::{
    core::{log::Log, pool::Handle, reflect::prelude::*, visitor::prelude::*, TypeUuidProvider},
    engine::{executor::Executor, GraphicsContext, ScriptProcessor},
    event::Event as OsEvent,
    fxhash::FxBuildHasher,
    plugin::{error::GameResult, Plugin, PluginContext, PluginRegistrationContext},
    scene::{Scene, SceneContainer},
};
use fyrox_ui::{inspector::editors::PropertyEditorDefinitionContainer, message::KeyCode};
use indexmap::IndexMap;
use std::{any::TypeId, fmt, rc::Rc, sync::Arc};

/// After a hitch, the game catches up on at most this many seconds and drops the rest.
const LONGEST_CATCH_UP: f32 = 0.2;

/// Whether a tick of `dt` seconds can be run.
pub(crate) fn is_tick_length(dt: f32) -> bool {
    /// Velocities are distances over `dt`. In a much shorter tick, a rounding error becomes a huge one.
    const SHORTEST_TICK: f32 = 1e-6;

    dt >= SHORTEST_TICK && dt.is_finite()
}

/// The plugin. It registers every script and runs them in each scene.
///
/// ```no_run
/// # let mut executor = fyrox::engine::executor::Executor::new(None);
/// #[derive(strum_macros::AsRefStr, strum_macros::VariantNames)]
/// #[strum(serialize_all = "snake_case")]
/// enum MyAction {
///     Fire,
/// }
///
/// fyrox_tether::Tether::new().with_actions::<MyAction>().install(&mut executor);
/// ```
#[derive(Reflect)]
#[reflect(non_cloneable)]
pub struct Tether {
    /// The one field that reflection shows, which is how scripts find it.
    started: StartedScripts,
    #[reflect(hidden)]
    pub(crate) registry: Rc<Registry>,
    #[reflect(hidden)]
    directors: IndexMap<Handle<Scene>, Director, FxBuildHasher>,
    #[reflect(hidden)]
    devices: Devices,
    #[reflect(hidden)]
    gamepads: Option<Box<dyn GamepadSource>>,
    #[reflect(hidden)]
    window: WindowInput,
    #[reflect(hidden)]
    hud: Hud,
    #[reflect(hidden)]
    gizmo_key: Option<KeyCode>,
    #[reflect(hidden)]
    pub(crate) hooks: ToolHooks,
}

/// What the executor, the editor and tests attach to a running game.
#[derive(Default)]
pub(crate) struct ToolHooks {
    /// Stands in for the player's devices.
    pub given: Option<Intent>,
    /// Stands in for both, until it is over.
    pub replay: Option<Replay>,
    pub recorder: Option<Recorder>,
    pub live_edits: Option<live::Receiver>,
    pub observer: Option<Observer>,
}

/// Is shown every tick.
pub type Observer = Box<dyn FnMut(&Snapshot)>;

impl Default for Tether {
    fn default() -> Self {
        Self {
            started: StartedScripts::default(),
            registry: Rc::new(builtin::registry()),
            directors: IndexMap::default(),
            devices: Devices::default(),
            gamepads: None,
            window: WindowInput::default(),
            hud: Hud::default(),
            gizmo_key: None,
            hooks: ToolHooks::default(),
        }
    }
}

impl Tether {
    /// The plugin with Tether's own scripts.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game's own movement mode. `name` is what traces, the inspector and the Create menu call it.
    pub fn with_movement<T: MovementMode + TypeUuidProvider + Default>(mut self, name: &'static str) -> Self {
        Rc::make_mut(&mut self.registry).add_movement::<T>(name);
        self
    }

    /// Adds a game's own camera mode.
    pub fn with_camera<T: CameraMode + TypeUuidProvider + Default>(mut self, name: &'static str) -> Self {
        Rc::make_mut(&mut self.registry).add_camera::<T>(name);
        self
    }

    /// Adds a game's own brain.
    pub fn with_brain<T: Brain + TypeUuidProvider + Default>(mut self, name: &'static str) -> Self {
        Rc::make_mut(&mut self.registry).add_brain::<T>(name);
        self
    }

    /// Names the actions that game code reads. A player's brain that lacks one is reported at the start.
    pub fn with_actions<A: strum::VariantNames>(mut self) -> Self {
        Rc::make_mut(&mut self.registry).actions.extend(A::VARIANTS);
        self
    }

    /// Reads gamepads from this source, and not from the system.
    pub fn with_gamepads(mut self, source: impl GamepadSource + 'static) -> Self {
        self.gamepads = Some(Box::new(source));
        self
    }

    /// Lets a key show and hide the gizmos and a read-out.
    pub fn with_gizmo_key(mut self, key: KeyCode) -> Self {
        self.gizmo_key = Some(key);
        self
    }

    /// Adds the plugin to an executor, and makes all its ticks the same length: by default Fyrox
    /// turns a hitch into one long tick.
    pub fn install(self, executor: &mut Executor) {
        executor.set_throttle_threshold(f32::MAX);
        executor.add_plugin(self);
    }

    /// The director of a scene.
    pub fn director(&mut self, scene: Handle<Scene>) -> &mut Director {
        self.directors.entry(scene).or_insert_with(|| Director::new(self.registry.clone()))
    }

    /// Chooses whether a click captures the pointer. Turn it off while a menu is open.
    pub fn set_captures_pointer(&mut self, captures: bool) {
        self.window.capture_is_forbidden = !captures;
    }

    /// Takes an event from a device. The window and the gamepads come through here too.
    #[doc(alias("handle event", "on_event"))]
    pub fn hear(&mut self, event: DeviceEvent) {
        if self.gizmo_key.is_some_and(|key| event == DeviceEvent::Key(key, true)) {
            self.hud.shows_gizmos ^= true;
        }
        self.devices.handle_event(event);
    }

    /// Runs one tick of every enabled scene, and sends its events to scripts. The plugin and
    /// [`Simulation`](crate::Simulation) both come through here.
    pub(crate) fn tick(&mut self, scenes: &mut SceneContainer, scripts: &ScriptProcessor, dt: f32) {
        if !is_tick_length(dt) {
            return;
        }
        while let Some(event) = self.gamepads.as_mut().and_then(|pads| pads.poll()) {
            self.hear(event);
        }
        self.update_directors(scenes);

        let hooks = &mut self.hooks;
        let replayed = hooks.replay.as_mut().and_then(|replay| replay.advance(dt));
        let input = replayed.or(hooks.given.as_ref()).map_or(PlayerInput::Devices(&self.devices), PlayerInput::Given);
        for (&handle, director) in &mut self.directors {
            let scene = &mut scenes[handle];
            if !*scene.enabled {
                continue;
            }
            if let Some(live_edits) = &mut hooks.live_edits {
                live_edits.apply(&mut scene.graph, director, dt);
            }
            let known_problems = director.scene.problems.get_mut().len();
            director.tick(&mut scene.graph, input, dt);
            if let Some(observer) = &mut hooks.observer {
                observer(&director.snapshot(&scene.graph));
            }
            for problem in &director.scene.problems.get_mut()[known_problems..] {
                Log::warn(format!("Tether: {problem}"));
            }
            if let Some(scripted) = scripts.scripted_scenes.iter().find(|scripted| scripted.handle == handle) {
                for &event in director.scene.events.get_mut().iter() {
                    scripted.message_sender.send_global(event);
                }
            }
        }

        if let Some(recorder) = &mut hooks.recorder {
            let player = self.directors.values().find_map(Director::player_state);
            recorder.record(player.map(|(_, player)| &player.written), dt);
        }
        self.devices.end_tick();
    }

    /// Gives each scene a director, and tells it of the scripts that have started there.
    fn update_directors(&mut self, scenes: &SceneContainer) {
        self.directors.retain(|&scene, _| scenes.is_valid_handle(scene));
        for (scene, _) in scenes.pair_iter() {
            self.director(scene);
        }
        for started in self.started.nodes.drain(..) {
            if let Some(director) = self.directors.get_mut(&started.scene) {
                director.reindex(started.node);
            }
        }
    }

    pub(crate) fn finish_tick(&self, scenes: &mut SceneContainer, dt: f32) {
        for (&handle, director) in &self.directors {
            let Ok(scene) = scenes.try_get_mut(handle) else { continue };
            if *scene.enabled && *scene.graph.physics.enabled {
                director.finish_tick(&mut scene.graph, dt);
            }
        }
    }

    /// Places cameras and the visuals of moving bodies for a frame that is drawn `share` of a tick after the last.
    pub(crate) fn draw(&mut self, scenes: &mut SceneContainer, share: f32, screen: Vec2) {
        let is_replaying = self.hooks.replay.as_ref().is_some_and(|replay| !replay.is_over());
        let hears_devices = self.hooks.given.is_none() && !is_replaying;
        for (&handle, director) in &mut self.directors {
            if let Ok(scene) = scenes.try_get_mut(handle) {
                director.draw(&mut scene.graph, share, hears_devices.then_some(&self.devices), screen);
            }
        }
    }

    pub(crate) fn director_of(&self, scene: Handle<Scene>) -> Option<&Director> {
        self.directors.get(&scene)
    }
}

/// In release 0.1, `derive(Reflect)` made a public constant of each private field's name. They are of no use, but
/// released API is never removed.
#[doc(hidden)]
impl Tether {
    pub const REGISTRY: &'static str = "registry";
    pub const DIRECTORS: &'static str = "directors";
    pub const DEVICES: &'static str = "devices";
    pub const GAMEPADS: &'static str = "gamepads";
    pub const WINDOW: &'static str = "window";
    pub const SCREEN: &'static str = "screen";
    pub const GIZMO_KEY: &'static str = "gizmo_key";
    pub const GIVEN: &'static str = "given";
    pub const REPLAY: &'static str = "replay";
    pub const RECORDER: &'static str = "recorder";
    pub const LIVE: &'static str = "live";
    pub const OBSERVER: &'static str = "observer";
}

impl Plugin for Tether {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        self.registry.register_scripts(&context.serialization_context.script_constructors);
        for fault in self.registry.faults() {
            Log::warn(format!("Tether: {fault}"));
        }
        import::install(context.resource_manager);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        self.registry.register_choice_editors(&editors);
        builtin::register_list_editors(&editors);
    }

    fn init(&mut self, _scene_path: Option<&str>, _context: PluginContext) -> GameResult {
        #[cfg(feature = "gamepad")]
        if self.gamepads.is_none() {
            self.gamepads = crate::input::Gamepads::open().map(|pads| Box::new(pads) as _);
        }
        self.hooks.live_edits = live::Receiver::from_environment();
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        *context.lag = context.lag.min(LONGEST_CATCH_UP.max(context.dt));
        self.tick(context.scenes, context.script_processor, context.dt);
        Ok(())
    }

    fn post_update(&mut self, context: &mut PluginContext) -> GameResult {
        self.finish_tick(context.scenes, context.dt);
        Ok(())
    }

    fn on_os_event(&mut self, event: &OsEvent<()>, context: PluginContext) -> GameResult {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return Ok(()) };
        let has_player = || self.directors.values().any(|director| director.player().is_some());
        if let Some(event) = self.window.translate(event, &graphics.window, has_player) {
            self.hear(event);
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return Ok(()) };
        let size = graphics.window.inner_size();
        let size = Vec2::new(size.width as f32, size.height as f32);
        self.draw(context.scenes, *context.lag / context.dt, size);
        self.hud.keep_shaders_warm(TypeId::of::<Self>(), self.directors.values(), &mut graphics.renderer);
        let shown = self.directors.iter().find_map(|(scene, director)| {
            let scene = context.scenes.try_get(*scene).ok().filter(|scene| *scene.enabled)?;
            director.main_rig().map(|_| ShownScene { director, graph: &scene.graph })
        });
        self.hud.show(shown, &self.devices, context.user_interfaces, size);
        Ok(())
    }
}

/// Nothing in the plugin is kept across a hot reload: directors start afresh from their scenes.
impl Visit for Tether {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        visitor.enter_region(name).map(drop)
    }
}

impl fmt::Debug for Tether {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tether").field("scenes", &self.directors.len()).finish_non_exhaustive()
    }
}
