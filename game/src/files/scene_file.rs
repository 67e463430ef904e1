//! Opening scene files. Fyrox loads several kinds of damage silently and hangs or panics on others, so they are looked
//! for first.
//!
//! The scene's file and those that it needs are judged by their outlines, and only then loaded. What was loaded is then
//! checked in turn, also for scripts that were dropped.

pub use super::project::project_of;

use super::{
    damage::{self, RESTORE},
    dependencies::{self, Dependencies},
    dropped_scripts, loaded,
    panic_guard::catching_panics,
    project::Ids,
    read::read_resource,
    resource_kind,
    resource_loads::ResourceLoads,
    saved_game,
    validate::{self, Summary},
};
use crate::base::{FileError, NodeHandle, Problem, Severity};
use fyrox::{
    asset::manager::ResourceManager,
    core::{dyntype::DynTypeConstructorContainer, futures::executor::block_on, visitor::prelude::*},
    engine::{Engine, SerializationContext},
    resource::model::Model,
    scene::{graph::Graph, Scene, SceneLoader},
};
use std::{path::Path, sync::Arc};

/// The parts of an engine that load a scene.
#[derive(Clone)]
pub(crate) struct Loaders {
    pub scripts: Arc<SerializationContext>,
    pub types: Arc<DynTypeConstructorContainer>,
    pub resources: ResourceManager,
}

impl Loaders {
    pub fn of(engine: &Engine) -> Self {
        Self {
            scripts: engine.serialization_context.clone(),
            types: engine.dyn_type_constructors.clone(),
            resources: engine.resource_manager.clone(),
        }
    }
}

pub(crate) struct Opened {
    pub scene: Scene,
    /// In the scene or its prefabs.
    pub dropped_scripts: Vec<Problem>,
    /// What else is wrong with the files, which does not stop the scene from being played.
    pub problems: Vec<Problem>,
}

/// Loads a scene, refusing one that has lost a script on the way.
pub(crate) fn open(loaders: &Loaders, path: &Path) -> Result<Opened, FileError> {
    let opened = open_leniently(loaders, path)?;
    let Some(dropped) = opened.dropped_scripts.first() else { return Ok(opened) };
    // A `FileError` adds its own full stop.
    Err(FileError::new(path, format!("would lose a script: {}", dropped.to_string().trim_end_matches('.'))))
}

/// Loads a scene, and lists the scripts that it has lost.
pub(crate) fn open_leniently(loaders: &Loaders, path: &Path) -> Result<Opened, FileError> {
    let resources = &loaders.resources;
    let bytes = read_scene(path)?;
    let Summary { references, scripts, flaws } =
        validate::scene(&bytes).map_err(|cause| FileError::new(path, cause))?;
    let ids = Ids::scan(resources);
    let dependencies = dependencies::find(path, references, &ids, resources)?;

    let mut loads = ResourceLoads::new(resources, &dependencies);
    let outcome = catching_panics(resources, || load(loaders, path, bytes, &mut loads));
    let scene = outcome.map_err(|panic| damaged(path, &panic))??;

    let mut opened = Opened { dropped_scripts: dropped_scripts::find(&scripts, &scene.graph), scene, problems: flaws };
    check_prefabs(&mut opened, &dependencies, resources)?;
    loaded::check(&opened.scene.graph).map_err(|cause| FileError::new(path, cause))?;
    let of_needed_files = dependencies.warnings.iter().chain(&loads.warnings);
    opened.problems.extend(of_needed_files.map(|error| error.to_problem(Severity::Error)));
    opened.problems.extend(ids.problems());
    Ok(opened)
}

/// The scripts that a scene's file has and its loaded graph lacks.
pub fn dropped_scripts(path: &Path, graph: &Graph) -> Vec<Problem> {
    let saved = read_scene(path).ok().and_then(|bytes| validate::scripts(&bytes));
    dropped_scripts::find(&saved.unwrap_or_default(), graph)
}

/// What Fyrox is to parse, of a scene or a saved game.
fn read_scene(path: &Path) -> Result<Vec<u8>, FileError> {
    let bytes = read_resource(path)?;
    if let Some(unpacked) = saved_game::unpack(&bytes) {
        return unpacked.map(Vec::from).map_err(|cause| FileError::new(path, cause));
    }
    // A saved game may have lost the very words that it is known by, and a player needs no advice about the editor.
    if resource_kind::has_extension(path, &["sav"]) && !bytes.starts_with(Visitor::MAGIC_ASCII_CURRENT.as_bytes()) {
        return Err(FileError::new(path, damage::lfs_pointer(&bytes).unwrap_or_else(|| saved_game::DAMAGED.into())));
    }
    Ok(bytes)
}

/// Builds the scene, and waits for its resources.
fn load(loaders: &Loaders, path: &Path, bytes: Vec<u8>, loads: &mut ResourceLoads) -> Result<Scene, FileError> {
    // Fyrox panics on a sky whose texture has failed, so scenes are built only when the other files have loaded.
    loads.request(|file| !resource_kind::is_scene(file));
    let parsed = parse(path, bytes);
    loads.wait()?;
    let mut file = parsed?;

    loads.request(resource_kind::is_scene);
    let Loaders { scripts, types, resources } = loaders.clone();
    let loader = SceneLoader::load("Scene", scripts, types, resources, &mut file, Some(path.into()));
    loads.wait()?;
    let mut scene = block_on(loader.map_err(|error| damaged(path, &error.to_string()))?.finish());
    saved_game::remove_revived_nodes(&mut file, &mut scene.graph);
    Ok(scene)
}

fn parse(path: &Path, bytes: Vec<u8>) -> Result<Visitor, FileError> {
    Visitor::load_from_memory(&bytes).map_err(|error| match validate::unreadable_field(&bytes) {
        Some(cause) => FileError::new(path, cause),
        None => damaged(path, &error.to_string()),
    })
}

fn damaged(path: &Path, how: &str) -> FileError {
    FileError::new(path, format!("is damaged ({how}). {RESTORE}"))
}

/// They come before the scene, which inherits their faults and is not the file to mend.
fn check_prefabs(
    opened: &mut Opened,
    dependencies: &Dependencies,
    resources: &ResourceManager,
) -> Result<(), FileError> {
    for (&id, prefab) in dependencies.files.iter().rev().filter(|(_, file)| resource_kind::is_scene(&file.path)) {
        let Some(model) = resources.state().request_uuid(id).try_cast::<Model>() else { continue };
        let model = model.data_ref();
        let graph = &model.get_scene().graph;
        loaded::check(graph).map_err(|cause| FileError::new(&prefab.path, cause))?;
        let dropped = dropped_scripts::find(&prefab.summary.scripts, graph);
        let in_prefab = |problem: &Problem| Problem {
            // A handle in the prefab's graph would name some other node in the scene's.
            node: NodeHandle::NONE,
            name: format!("{} in {}", problem.name, prefab.path.display()),
            ..problem.clone()
        };
        opened.dropped_scripts.extend(dropped.iter().map(in_prefab));
        opened.problems.extend(prefab.summary.flaws.iter().map(in_prefab));
    }
    Ok(())
}
