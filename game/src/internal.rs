//! What the executor, the editor plugin and the tests share. It is not for games, and may change in any release.

#![allow(missing_docs, reason = "it is not public API")]

pub use crate::{
    animation::{clip_named, machine, Anatomy, ClipMotion, FootOverrides, LegBones, Skeleton, Skin},
    base::{fields, self_and_ancestors, Axis, FieldRange, FieldTag, PointsAt, TaggedField},
    camera::LimitedAngle,
    engine::{headless_engine, tether, tether_mut},
    files::{live, scene_file},
    hud::Overlay,
    inspect::{CameraPreview, CircularOrbit, Modes, ProblemSearch, SceneInspector, ScriptInfo, View},
    movement::{PresetBody, PresetParts, PresetTarget, USUAL_HEIGHT},
    physics::{casts, meshes_of},
    playtest::{Difficulty, Finding, FindingKind, Playtest, PlaytestError, Progress, Reach, Replay, Report, Tile},
    registry::{ChoiceKind, Registry, Role, ScriptKind},
    runtime::animator::{ClipRow, ClipTable},
    world::{DragHandle, Drawing, Line},
};

use crate::{
    base::{FileError, NodeHandle},
    files, hud,
    input::DeviceKind,
    inspect,
    math::Vec3,
    plugin::Tether,
    simulation::{Simulation, StepPart},
};
use fyrox::script::Script;
use std::{path::Path, rc::Rc};

pub fn registry(tether: &Tether) -> Rc<Registry> {
    tether.registry()
}

/// One of each script that the plugin knows, at its defaults, in the order of their labels.
pub fn all_scripts(tether: &Tether) -> Vec<(String, Script)> {
    let mut scripts: Vec<_> = tether.registry().kinds().map(|kind| (kind.label(), (kind.create)())).collect();
    scripts.sort_by(|(label, _), (other, _)| label.cmp(other));
    scripts
}

/// Takes the editor's edits while the game runs.
pub fn listen(tether: &mut Tether, receiver: live::Receiver) {
    tether.hooks.live_edits = Some(receiver);
}

/// Plays an input file from the next step on, as `simulate` does. Returns how many ticks of `dt` it lasts.
pub fn give_input_file(simulation: &mut Simulation, path: &Path, dt: f32) -> Result<u64, FileError> {
    let replay = files::Replay::open(path, &inspect(simulation).buttons(simulation.graph()))?;
    Ok(simulation.tether().hooks.replay.insert(replay).ticks_at(dt))
}

/// The caption on the player's screen.
pub fn caption(simulation: &Simulation) -> Option<String> {
    let session = tether(&simulation.engine).link.session.borrow();
    hud::caption(
        &simulation.director().state,
        simulation.graph(),
        &session.preferences.bindings,
        DeviceKind::KeyboardAndMouse,
    )
}

/// The path that is drawn for the player.
pub fn predicted_path(simulation: &Simulation) -> Vec<Vec3> {
    hud::predicted_path(&simulation.director().state, simulation.graph())
}

/// A look at a simulation's scene as the editor would have it.
pub fn inspect(simulation: &Simulation) -> SceneInspector {
    SceneInspector::new(tether(&simulation.engine).registry(), simulation.graph())
}

/// Sets the field of that name on one of a node's scripts, from text. The error says what would have worked.
pub fn set_field(simulation: &mut Simulation, node: NodeHandle, name: &str, text: &str) -> Result<(), String> {
    let registry = tether(&simulation.engine).registry();
    inspect::set_field(&registry, simulation.graph_mut(), node, name, text)
}

/// How much of its budget for paths the last tick spent, in triangles searched.
pub fn planning_work(simulation: &Simulation) -> usize {
    simulation.director().state.scene.plan_budget.borrow().total_spent()
}

/// How far a meter rose in each part of a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct StepCost {
    pub tether: f64,
    pub engine: f64,
    /// The rest of Tether's part. It moves nodes, so Fyrox sends itself messages, and now and then allocates for those.
    pub after_step: f64,
}

/// Steps a simulation, and reads `meter` between the parts of that.
pub fn metered_step(simulation: &mut Simulation, dt: f32, meter: impl Fn() -> f64) -> StepCost {
    let mut cost = StepCost::default();
    let mut last_reading = meter();
    simulation.step_in_parts(dt, |part| {
        let reading = meter();
        match part {
            StepPart::Tether => cost.tether += reading - last_reading,
            StepPart::AfterStep => cost.after_step += reading - last_reading,
            StepPart::Engine => cost.engine += reading - last_reading,
        }
        last_reading = reading;
    });
    cost
}

/// A step without Tether.
pub fn step_engine(simulation: &mut Simulation, dt: f32) {
    simulation.step_engine(dt);
}
