//! Catching the errors that a game's scripts return.
//!
//! Fyrox keeps those in a private queue, and empties that only while it has a window. So each of the
//! game's scripts is wrapped in one that passes every call on, and notes what comes back. To casts,
//! reflection and saving, the wrapper is the script itself.

use crate::{
    base::{NodeHandle, Problem, Severity},
    runtime::Comfort,
    world::{Problems, World},
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    engine::Engine,
    event::Event,
    graph::SceneGraph,
    plugin::error::{GameError, GameResult},
    scene::graph::Graph,
    script::{
        BaseScript, Script, ScriptContext, ScriptDeinitContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait,
    },
};
use std::{
    any::{Any, TypeId},
    ops::{Deref, DerefMut},
    sync::mpsc::{channel, Receiver, Sender},
};

pub(super) struct ErrorLog {
    pub problems: Problems,
    sender: Sender<ScriptError>,
    receiver: Receiver<ScriptError>,
    /// Fyrox has had the chance to start scripts.
    has_run: bool,
}

struct ScriptError {
    node: NodeHandle,
    message: String,
}

fn is_built_in(assembly_name: &str) -> bool {
    assembly_name == env!("CARGO_PKG_NAME")
}

impl ErrorLog {
    /// Wraps each script that the engine loads from now on.
    pub fn watching(engine: &Engine) -> Self {
        let (sender, receiver) = channel();
        for entry in engine.serialization_context.script_constructors.map().values_mut() {
            if !is_built_in(entry.assembly_name) {
                let mut create = std::mem::replace(&mut entry.constructor, Box::new(placeholder));
                let errors = sender.clone();
                entry.constructor = Box::new(move || Script::new(Watched::new(create(), errors.clone())));
            }
        }
        Self { problems: Problems::default(), sender, receiver, has_run: false }
    }

    /// Wraps the scripts that were made in code.
    pub fn watch_new_scripts(&mut self, graph: &mut Graph) {
        let is_unwatched = |script: &&mut Script| {
            !is_built_in(script.assembly_name()) && script.query_component_ref::<Watched>().is_none()
        };
        for script in graph.linear_iter_mut().flat_map(|node| node.scripts_mut()).filter(is_unwatched) {
            let mut watched = Watched::new(std::mem::replace(script, placeholder()), self.sender.clone());
            // Fyrox takes the wrapper for a new script.
            watched.skips_init = is_initialised(&mut watched.script);
            watched.skips_start = watched.skips_init && self.has_run;
            *script = Script::new(watched);
        }
        self.has_run = true;
    }

    pub fn collect(&mut self, world: &World) {
        while let Ok(ScriptError { node, message }) = self.receiver.try_recv() {
            self.add(node, || world.name(node), message);
        }
    }

    pub fn add_from_plugin(&mut self, plugin: &str, method: &str, error: &GameError) {
        self.add(NodeHandle::NONE, || plugin.into(), format!("returned an error from `{method}`: {error}"));
    }

    fn add(&mut self, node: NodeHandle, name: impl FnOnce() -> String, message: String) {
        let describe = || Problem { node, name: name(), message: message.clone(), severity: Severity::Error };
        self.problems.report(node, &message, describe);
    }
}

fn placeholder() -> Script {
    Script::new(Comfort::default())
}

/// The flag is private, but it is saved.
fn is_initialised(script: &mut Script) -> bool {
    let mut read_flag = || -> Result<bool, VisitError> {
        let mut written = Visitor::new();
        script.visit("Script", &mut written)?;
        let mut read = Visitor::load_from_memory(&written.save_binary_to_vec()?)?;
        let mut flag = false;
        flag.visit("Initialized", &mut *read.enter_region("Script")?)?;
        Ok(flag)
    };
    read_flag().unwrap_or(false)
}

#[derive(Debug)]
struct Watched {
    script: Script,
    errors: Sender<ScriptError>,
    skips_init: bool,
    skips_start: bool,
}

impl Watched {
    fn new(script: Script, errors: Sender<ScriptError>) -> Self {
        Self { script, errors, skips_init: false, skips_start: false }
    }

    /// For `delegate_reflect!`.
    fn into_any(self) -> Box<dyn Any> {
        Reflect::into_any(Box::new(self.script))
    }

    /// An error in `on_init` is handed back, because Fyrox then does not start the script. Any other ends here, or
    /// Fyrox's queue would grow for ever.
    fn note(&self, node: NodeHandle, method: &str, result: &GameResult) {
        if let Err(error) = result {
            let script = Reflect::type_name(&self.script).rsplit("::").next().unwrap_or_default();
            let message = format!("has the script {script}, which returned an error from `{method}`: {error}");
            self.errors.send(ScriptError { node, message }).ok();
        }
    }
}

impl ScriptTrait for Watched {
    fn on_init(&mut self, context: &mut ScriptContext) -> GameResult {
        if self.skips_init {
            return Ok(());
        }
        let result = self.script.on_init(context);
        self.note(context.handle, "on_init", &result);
        result
    }

    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        if !self.skips_start {
            let result = self.script.on_start(context);
            self.note(context.handle, "on_start", &result);
        }
        Ok(())
    }

    fn on_deinit(&mut self, context: &mut ScriptDeinitContext) -> GameResult {
        let result = self.script.on_deinit(context);
        self.note(context.node_handle, "on_deinit", &result);
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, context: &mut ScriptContext) -> GameResult {
        self.script.on_os_event(event, context)
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let result = self.script.on_update(context);
        self.note(context.handle, "on_update", &result);
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) -> GameResult {
        let result = self.script.on_message(message, context);
        self.note(context.handle, "on_message", &result);
        Ok(())
    }
}

impl Clone for Watched {
    fn clone(&self) -> Self {
        Self::new(self.script.clone(), self.errors.clone())
    }
}

impl Deref for Watched {
    type Target = dyn ScriptTrait;

    fn deref(&self) -> &Self::Target {
        &*self.script
    }
}

impl DerefMut for Watched {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.script
    }
}

impl BaseScript for Watched {
    fn clone_box(&self) -> Box<dyn ScriptTrait> {
        Box::new(self.clone())
    }

    fn as_any_ref(&self) -> &dyn Any {
        self.deref().as_any_ref()
    }

    fn as_any_ref_mut(&mut self) -> &mut dyn Any {
        self.deref_mut().as_any_ref_mut()
    }

    fn id(&self) -> Uuid {
        self.deref().id()
    }
}

impl ComponentProvider for Watched {
    fn query_component_ref(&self, type_id: TypeId) -> Option<&dyn Any> {
        if type_id == TypeId::of::<Self>() {
            return Some(self);
        }
        self.deref().query_component_ref(type_id)
    }

    fn query_component_mut(&mut self, type_id: TypeId) -> Option<&mut dyn Any> {
        self.deref_mut().query_component_mut(type_id)
    }
}

impl Visit for Watched {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        self.deref_mut().visit(name, visitor)
    }
}

impl Reflect for Watched {
    fyrox::core::delegate_reflect!();
}
