//! What the executor, the editor plugin and the tests share. It is not for games, and may change in any release.

#![allow(missing_docs)]

pub mod fields;
pub mod live;
mod overlay;
mod recorder;
pub mod scene_file;
pub mod sketch;
mod survey;
mod tape;

pub use crate::physics::casts;
pub use overlay::Overlay;
pub use recorder::Recorder;
pub(crate) use sketch::{Ink, Sketch};
pub use survey::{Role, ScriptInfo, Survey, View, Viewfinder};
pub use tape::{InputKind, Tape};

use crate::{registry, Simulation, Tether};
use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::task::TaskPool,
    engine::{Engine, EngineInitParams, SerializationContext},
    script::Script,
};
use fyrox_ui::constructor::new_widget_constructor_container;
use std::sync::Arc;

pub fn headless_engine(tether: Tether) -> Engine {
    let task_pool = Arc::new(TaskPool::new());
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params: Default::default(),
        resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
        serialization_context: Arc::new(SerializationContext::new()),
        task_pool,
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Default::default(),
    })
    .expect("making an engine opens no device, so it cannot fail");
    engine.add_plugin(tether);
    engine
}

pub fn tether(engine: &Engine) -> &Tether {
    engine.plugins().iter().find_map(|plugin| plugin.cast()).expect("the Tether plugin was added")
}

pub fn tether_mut(engine: &mut Engine) -> &mut Tether {
    engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut()).expect("the Tether plugin was added")
}

/// One of each script that the plugin knows, at its defaults, in the order of their labels.
pub fn all_scripts(tether: &Tether) -> Vec<(String, Script)> {
    let mut scripts: Vec<_> =
        tether.registry().kinds().map(|kind: &registry::Kind| (kind.label(), (kind.create)())).collect();
    scripts.sort_by(|a, b| a.0.cmp(&b.0));
    scripts
}

pub fn replay(tether: &mut Tether, tape: Tape) {
    tether.replay = Some(tape);
}

pub fn record(tether: &mut Tether, recorder: Recorder) {
    tether.recorder = Some(recorder);
}

pub type Observer = Box<dyn FnMut(&crate::Snapshot)>;

/// Shows every tick to `observer`.
pub fn observe(tether: &mut Tether, observer: Observer) {
    tether.observer = Some(observer);
}

pub fn listen(tether: &mut Tether, receiver: live::Receiver) {
    tether.live = Some(receiver);
}

/// The caption on the player's screen.
pub fn caption(simulation: &Simulation) -> Option<String> {
    crate::screen::caption(simulation.director(), simulation.graph(), false)
}

#[derive(Clone, Copy)]
pub(crate) enum Share {
    Tether,
    Engine,
}

/// Steps a simulation, and returns how far `meter` rose in Tether's share of that and in the engine's.
pub fn metered_step(simulation: &mut Simulation, dt: f32, meter: impl Fn() -> f64) -> [f64; 2] {
    let (mut totals, mut last) = ([0.0; 2], meter());
    simulation.step_in_parts(dt, |share| {
        let now = meter();
        totals[share as usize] += now - std::mem::replace(&mut last, now);
    });
    totals
}

/// A step without Tether.
pub fn step_engine(simulation: &mut Simulation, dt: f32) {
    simulation.step_engine(dt);
}

pub fn survey(simulation: &Simulation) -> Survey {
    Survey::new(tether(&simulation.engine), simulation.graph())
}
