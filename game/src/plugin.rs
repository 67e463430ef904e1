//! The Fyrox plugin: it feeds devices to each scene's director, and passes on what comes back.

use crate::{
    base::StartedScripts,
    brain::Brain,
    builtin,
    camera::{CameraExtension, CameraMode},
    director::Director,
    files::{
        import, live,
        project::{guard_files, Access},
        scene_file::Loaders,
        Replay,
    },
    frame::ToolHooks,
    hud::{self, Display, Hud, ShownScene},
    input::{DeviceEvent, GamepadSource, InputOwner, PointerWish},
    link::{Link, Signpost},
    math::Vec2,
    movement::{Ability, MovementMode},
    registry::Registry,
    screen::GameScreen,
    session::Directors,
};
use fyrox::{
    core::{log::Log, pool::Handle, reflect::prelude::*, visitor::prelude::*, TypeUuidProvider},
    engine::{executor::Executor, GraphicsContext},
    event::Event as OsEvent,
    plugin::{error::GameResult, Plugin, PluginContext, PluginRegistrationContext},
    scene::Scene,
};
use fyrox_ui::{inspector::editors::PropertyEditorDefinitionContainer, message::KeyCode};
use std::{any::TypeId, fmt, rc::Rc, sync::Arc};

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
#[derive(Reflect)]
#[reflect(non_cloneable)]
pub struct Tether {
    /// The one field that reflection shows, which is how scripts find it.
    pub(crate) started: StartedScripts,
    #[reflect(hidden)]
    pub(crate) link: Link,
    /// Twins of the session's, for [`Self::director`] to lend between ticks.
    #[reflect(hidden)]
    pub(crate) lent_directors: Directors,
    /// The length of a frame whose physics step has yet to be seen to.
    #[reflect(hidden)]
    pub(crate) unfinished_frame: Option<f32>,
    #[reflect(hidden)]
    pub(crate) gamepads: Option<Box<dyn GamepadSource>>,
    #[reflect(hidden)]
    pub(crate) hooks: ToolHooks,
    #[reflect(hidden)]
    signpost: Signpost,
    #[reflect(hidden)]
    hud: Hud,
    #[reflect(hidden)]
    gizmo_key: Option<KeyCode>,
}

impl Default for Tether {
    fn default() -> Self {
        let link = Link { session: Rc::default() };
        Self {
            started: StartedScripts::default(),
            signpost: Signpost::to(&link.session),
            link,
            lent_directors: Directors::default(),
            unfinished_frame: None,
            gamepads: None,
            hooks: ToolHooks::default(),
            hud: Hud::default(),
            gizmo_key: None,
        }
    }
}

impl Tether {
    /// The plugin with Tether's own scripts.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game's own movement mode. `name` is what traces, the inspector and the Create menu call it.
    pub fn with_movement<T: MovementMode + TypeUuidProvider + Default>(self, name: &'static str) -> Self {
        self.link.register_movement::<T>(name);
        self
    }

    /// Adds a game's own camera mode.
    pub fn with_camera<T: CameraMode + TypeUuidProvider + Default>(self, name: &'static str) -> Self {
        self.link.register_camera::<T>(name);
        self
    }

    /// Adds a game's own camera extension.
    pub fn with_extension<T: CameraExtension + TypeUuidProvider + Default>(self, name: &'static str) -> Self {
        self.link.register_extension::<T>(name);
        self
    }

    /// Adds a game's own ability.
    pub fn with_ability<T: Ability + TypeUuidProvider + Default>(self, name: &'static str) -> Self {
        self.link.register_ability::<T>(name);
        self
    }

    /// Adds a game's own brain.
    pub fn with_brain<T: Brain + TypeUuidProvider + Default>(self, name: &'static str) -> Self {
        self.link.register_brain::<T>(name);
        self
    }

    /// Names the actions that game code reads. A player's brain that lacks one is reported at the start.
    pub fn with_actions<A: strum::VariantNames>(self) -> Self {
        self.link.session.borrow_mut().registry_mut().actions.extend(A::VARIANTS);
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
    /// turns a hitch into one long tick. It also keeps the engine from replacing the id in a damaged `.meta` file.
    pub fn install(self, executor: &mut Executor) {
        executor.set_throttle_threshold(f32::MAX);
        guard_files(&executor.resource_manager, Access::AddNew);
        executor.add_plugin(self);
    }

    /// The director of a scene.
    pub fn director(&mut self, scene: Handle<Scene>) -> &mut Director {
        self.lent_directors.entry(scene).or_insert_with(|| self.link.session.borrow_mut().director(scene).twin())
    }

    /// What saving, menus and bindings go through. A game's plugin gets the same from [`Link::find`].
    pub fn link(&self) -> Link {
        self.link.clone()
    }

    /// Chooses whether a click captures the pointer. [`Link::give_input_to`] does all that a menu needs.
    pub fn set_captures_pointer(&mut self, captures: bool) {
        let input = &mut self.link.session.borrow_mut().input;
        input.capture_is_forbidden = !captures;
        if !captures {
            input.window.wish = Some(PointerWish::Release);
        }
    }

    /// Takes an event from a device. The window and the gamepads come through here too.
    #[doc(alias("handle event", "on_event"))]
    pub fn hear(&mut self, event: DeviceEvent) {
        if self.gizmo_key.is_some_and(|key| event == DeviceEvent::Key(key, true)) {
            self.hud.shows_gizmos ^= true;
        }
        self.link.session.borrow_mut().hear(event);
    }

    pub(crate) fn registry(&self) -> Rc<Registry> {
        let mut session = self.link.session.borrow_mut();
        session.drop_unloaded_scripts();
        session.registry.clone()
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
        self.registry().register_scripts(&context.serialization_context.script_constructors);
        for fault in self.registry().faults() {
            Log::warn(format!("Tether: {fault}"));
        }
        import::install(context.resource_manager);
        self.signpost.put_up(context.resource_manager);
        self.link.session.borrow_mut().loaders = Some(Loaders {
            scripts: context.serialization_context.clone(),
            types: context.dyn_type_constructors.clone(),
            resources: context.resource_manager.clone(),
        });
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        self.registry().register_choice_editors(&editors);
        builtin::register_list_editors(&editors);
    }

    fn init(&mut self, _scene_path: Option<&str>, _context: PluginContext) -> GameResult {
        #[cfg(feature = "gamepad")]
        if self.gamepads.is_none() {
            self.gamepads = crate::input::Gamepads::open().map(|pads| Box::new(pads) as _);
        }
        self.hooks.live_edits = live::Receiver::from_environment();
        self.hooks.replay = self.hooks.replay.take().or_else(Replay::from_editor);
        Ok(())
    }

    /// The scenes are usually gone by now, so this mostly reports saves that were asked for too late.
    fn on_deinit(&mut self, context: PluginContext) -> GameResult {
        self.link.session.borrow_mut().write_saves(context.scenes);
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        self.hud.withdraw(context.user_interfaces);
        *context.lag = context.lag.min(LONGEST_CATCH_UP.max(context.dt));
        self.tick(context.scenes, context.script_processor, context.dt);
        Ok(())
    }

    fn post_update(&mut self, context: &mut PluginContext) -> GameResult {
        self.finish_tick(context.scenes);
        Ok(())
    }

    fn on_os_event(&mut self, event: &OsEvent<()>, context: PluginContext) -> GameResult {
        self.hud.withdraw(context.user_interfaces);
        if matches!(event, OsEvent::LoopExiting) {
            self.link.session.borrow_mut().write_saves(context.scenes);
        }
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return Ok(()) };
        let screen =
            GameScreen { directors: &self.lent_directors, scenes: context.scenes, interfaces: context.user_interfaces };
        let translated = self.link.session.borrow_mut().input.translate(event, &graphics.window, &screen);
        if let Some(event) = translated {
            self.hear(event);
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return Ok(()) };
        let size = graphics.window.inner_size();
        let size = Vec2::new(size.width as f32, size.height as f32);
        self.draw(context.scenes, *context.lag / context.dt, size);

        let session = self.link.session.borrow();
        let states = session.directors.values().map(|director| &*director.state);
        self.hud.keep_shaders_warm(TypeId::of::<Self>(), states, &mut graphics.renderer);
        let is_played = session.input.owner() == InputOwner::Game;
        let shown = session.directors.iter().find_map(|(&scene, director)| {
            let scene = context.scenes.try_get(scene).ok().filter(|scene| *scene.enabled)?;
            director.state.main_rig().map(|_| ShownScene { state: &director.state, graph: &scene.graph, is_played })
        });
        // It would be drawn over a menu, and its prompts would be wrong there.
        let caption = shown.filter(|scene| scene.is_played).and_then(|scene| {
            hud::caption(scene.state, scene.graph, &session.preferences.bindings, session.input.devices.last_used)
        });
        let display = Display { size, scale: graphics.window.scale_factor() as f32 };
        self.hud.show(shown, caption, context.user_interfaces, display);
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
        f.debug_struct("Tether").field("scenes", &self.lent_directors.len()).finish_non_exhaustive()
    }
}
