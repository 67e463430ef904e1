//! The Fyrox plugin: it feeds devices to each scene's director, and passes on what comes back.

use crate::{
    input::{DeviceEvent, Devices, GamepadSource, PlayerInput, WindowInput},
    math::Vec2,
    registry::{self, Registry},
    screen::Screen,
    tools::{live::Receiver, Recorder, Tape},
    Brain, CameraMode, Director, Intent, MovementMode,
};
use fyrox::{
    core::{log::Log, pool::Handle, reflect::prelude::*, visitor::prelude::*, TypeUuidProvider},
    engine::{executor::Executor, GraphicsContext, ScriptProcessor},
    event::Event,
    plugin::{error::GameResult, Plugin, PluginContext, PluginRegistrationContext},
    scene::{Scene, SceneContainer},
    script::ScriptContext,
};
use fyrox_ui::{inspector::editors::PropertyEditorDefinitionContainer, message::KeyCode};
use std::{fmt, rc::Rc, sync::Arc};

/// After a hitch, the game catches up on at most this many seconds and drops the rest.
const LONGEST_CATCH_UP: f32 = 0.2;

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
#[derive(Default, Reflect)]
#[reflect(hide_all, non_cloneable)]
pub struct Tether {
    registry: Rc<Registry>,
    directors: Vec<(Handle<Scene>, Director)>,
    devices: Devices,
    gamepads: Option<Box<dyn GamepadSource>>,
    window: WindowInput,
    screen: Screen,
    gizmo_key: Option<KeyCode>,
    pub(crate) given: Option<Intent>,
    pub(crate) replay: Option<Tape>,
    pub(crate) recorder: Option<Recorder>,
    pub(crate) live: Option<Receiver>,
    pub(crate) observer: Option<crate::tools::Observer>,
}

impl Tether {
    /// The plugin with Tether's own scripts.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game's own movement mode. `name` is what traces and the inspector call it.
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
        let index = self.directors.iter().position(|(its, _)| *its == scene).unwrap_or_else(|| {
            self.directors.push((scene, Director::new(self.registry.clone())));
            self.directors.len() - 1
        });
        &mut self.directors[index].1
    }

    /// Chooses whether a click captures the pointer. Turn it off while a menu is open.
    pub fn set_captures_pointer(&mut self, captures: bool) {
        self.window.is_barred = !captures;
    }

    /// Takes an event from a device. The window and the gamepads come through here too.
    pub fn hear(&mut self, event: DeviceEvent) {
        if self.gizmo_key.is_some_and(|key| event == DeviceEvent::Key(key, true)) {
            self.screen.shows_gizmos ^= true;
        }
        self.devices.hear(event);
    }

    /// Runs one tick of every enabled scene, and sends its events to scripts. The plugin and
    /// [`Simulation`](crate::Simulation) both come through here.
    pub(crate) fn tick(&mut self, scenes: &mut SceneContainer, scripts: &ScriptProcessor, dt: f32) {
        if !(dt > 0.0 && dt.is_finite()) {
            return;
        }
        while let Some(event) = self.gamepads.as_mut().and_then(|pads| pads.poll()) {
            self.hear(event);
        }
        self.directors.retain(|(scene, _)| scenes.is_valid_handle(*scene));
        for (handle, _) in scenes.pair_iter() {
            self.director(handle);
        }
        let replayed = self.replay.as_mut().and_then(|tape| tape.advance(dt));
        let input = replayed.or(self.given.as_ref()).map_or(PlayerInput::Devices(&self.devices), PlayerInput::Given);
        for (handle, director) in &mut self.directors {
            let scene = &mut scenes[*handle];
            if !*scene.enabled {
                continue;
            }
            if let Some(live) = &mut self.live {
                live.apply(&mut scene.graph, director, dt);
            }
            let known_problems = director.around.problems.get_mut().len();
            director.tick(&mut scene.graph, input, dt);
            if let Some(observer) = &mut self.observer {
                observer(&director.snapshot(&scene.graph));
            }
            for problem in &director.around.problems.get_mut()[known_problems..] {
                Log::warn(format!("Tether: {problem}"));
            }
            if let Some(scripted) = scripts.scripted_scenes.iter().find(|it| it.handle == *handle) {
                director.around.events.get_mut().iter().for_each(|event| scripted.message_sender.send_global(*event));
            }
        }
        if let Some(recorder) = &mut self.recorder {
            let player = self.directors.iter().find_map(|(_, director)| director.player_state());
            recorder.record(player.map(|(_, player)| &player.written), dt);
        }
        self.devices.end_tick();
    }

    pub(crate) fn finish_tick(&self, scenes: &mut SceneContainer, dt: f32) {
        for (handle, director) in &self.directors {
            if let Some(scene) = scenes.try_get_mut(*handle).ok().filter(|it| *it.enabled && *it.graph.physics.enabled)
            {
                director.finish_tick(&mut scene.graph, dt);
            }
        }
    }

    /// Places cameras and the visuals of moving bodies for a frame that is drawn `share` of a tick after the last.
    pub(crate) fn draw(&mut self, scenes: &mut SceneContainer, share: f32, screen: Vec2) {
        let is_scripted = self.given.is_some() || self.replay.as_ref().is_some_and(|tape| !tape.is_over());
        for (handle, director) in &mut self.directors {
            if let Ok(scene) = scenes.try_get_mut(*handle) {
                director.draw(&mut scene.graph, share, (!is_scripted).then_some(&self.devices), screen);
            }
        }
    }

    pub(crate) fn director_of(&self, scene: Handle<Scene>) -> Option<&Director> {
        self.directors.iter().find(|(its, _)| *its == scene).map(|(_, director)| director)
    }

    pub(crate) fn registry(&self) -> Rc<Registry> {
        self.registry.clone()
    }
}

impl Plugin for Tether {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        self.registry.register(&context.serialization_context.script_constructors);
        crate::import::install(context.resource_manager);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        registry::register_editors(&editors);
    }

    fn init(&mut self, _scene_path: Option<&str>, _context: PluginContext) -> GameResult {
        #[cfg(feature = "gamepad")]
        if self.gamepads.is_none() {
            self.gamepads = crate::input::Gamepads::open().map(|pads| Box::new(pads) as _);
        }
        self.live = Receiver::from_environment();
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

    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return Ok(()) };
        let has_player = || self.directors.iter().any(|(_, director)| director.player().is_some());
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
        self.screen.keep_shaders_warm(self.directors.iter().map(|(_, director)| director), &mut graphics.renderer);
        let shown = self.directors.iter().find_map(|(scene, director)| {
            let scene = context.scenes.try_get(*scene).ok().filter(|scene| *scene.enabled)?;
            director.main_rig().map(|_| (director, &scene.graph))
        });
        self.screen.show(shown, &self.devices, context.user_interfaces, size);
        Ok(())
    }
}

/// Nothing in the plugin is worth keeping across a hot reload: directors rebuild themselves from their scenes.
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

/// Tells the director of a script that has just started.
pub(crate) fn announce(context: &mut ScriptContext) {
    // Fyrox warns of every message that has no subscriber, and a game need not want any.
    context.message_dispatcher.subscribe_to::<crate::Event>(crate::NodeHandle::NONE);
    if let Some(tether) = context.plugins.of_type_mut::<Tether>() {
        tether.director(context.scene_handle).notice(context.handle);
    }
}
