//! Opening scene files. Fyrox loads several kinds of damage silently, so they are looked for first.
//!
//! The scene's file and those of its prefabs are checked as bytes, and only then loaded. What was
//! loaded is then checked for resources that are missing, and for scripts that were dropped.

use super::{
    damage::{self, RESTORE},
    dropped_scripts, import,
    read::read_within_limit,
    saved_game,
};
use crate::base::{FileError, NodeHandle, Problem, Severity};
use fyrox::{
    asset::manager::ResourceManager,
    core::{dyntype::DynTypeConstructorContainer, futures::executor::block_on, uuid::Uuid, visitor::prelude::*},
    engine::{Engine, SerializationContext},
    resource::model::Model,
    scene::{graph::Graph, Scene, SceneLoader},
};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

/// In bytes.
const LARGEST_SCENE: u64 = 1 << 30;
/// Some text editors put this first, and Fyrox then refuses the file.
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
/// Fyrox's list of a project's resources, which gives the path for each id.
const REGISTRY: &str = "data/resources.registry";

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

/// The folder that holds the `data` which a scene's resources are looked up in: the scene's own
/// project or, for a scene outside any, the working directory's.
pub fn project_of(scene: &Path) -> Option<PathBuf> {
    let starts = [scene.canonicalize().ok(), std::env::current_dir().ok()];
    let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
    folders.find(|folder| folder.join(REGISTRY).is_file()).map(Path::to_path_buf)
}

/// Loads a scene, refusing one that has lost anything on the way.
pub fn open(engine: &Engine, path: &Path) -> Result<Scene, FileError> {
    open_with_advice(&Loaders::of(engine), path).map(|(scene, _)| scene)
}

/// The same, with what its models lack.
pub(crate) fn open_with_advice(loaders: &Loaders, path: &Path) -> Result<(Scene, Vec<Problem>), FileError> {
    let (scene, problems) = open_and_list(loaders, path)?;
    if let Some(error) = problems.iter().find(|problem| problem.severity == Severity::Error) {
        // A `FileError` adds its own full stop.
        let cause = format!("would lose a script: {}", error.to_string().trim_end_matches('.'));
        return Err(FileError::new(path, cause));
    }
    Ok((scene, problems))
}

/// Loads a scene, and lists the scripts that it or its prefabs have lost on the way, and what its models lack.
pub fn open_leniently(engine: &Engine, path: &Path) -> Result<(Scene, Vec<Problem>), FileError> {
    open_and_list(&Loaders::of(engine), path)
}

fn open_and_list(loaders: &Loaders, path: &Path) -> Result<(Scene, Vec<Problem>), FileError> {
    let mut file = parse(path)?;
    let has_project = Path::new(REGISTRY).is_file();
    // A level that was built in code needs no project, and nor does a game that is saved in it.
    if !has_project && !saved_game::is_saved_game(path) {
        return Err(no_project(path));
    }

    // Loading strikes missing files from the registry, and nothing else knows their names.
    let registry_before = fs::read_to_string(REGISTRY).unwrap_or_default();
    let resources = &loaders.resources;
    if has_project && !resources.registry_is_loaded() {
        resources.update_or_load_registry();
    }

    // Prefabs are checked before they are waited for, because loading a damaged one can hang or abort.
    let prefabs = parse_prefabs(resources, path)?;
    let scene = load(loaders, path, &mut file)?;
    check_resources(&scene, path, resources, &registry_before)?;

    let mut problems = dropped_scripts::find(&mut file, &scene.graph);
    for prefab in prefabs {
        problems.extend(prefab.dropped_scripts(resources));
    }
    problems.extend(import::problems(resources));
    Ok((scene, problems))
}

/// The scripts that a scene's file has and its loaded graph lacks.
pub fn dropped_scripts(path: &Path, graph: &Graph) -> Vec<Problem> {
    let Ok(mut file) = parse(path) else { return Vec::new() };
    dropped_scripts::find(&mut file, graph)
}

fn parse(path: &Path) -> Result<Visitor, FileError> {
    let bytes = read_within_limit(path, LARGEST_SCENE)?;
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
    // A saved game may have lost the very words that it is known by, and a player needs no advice about the editor.
    let is_named_as_a_save = path.extension().is_some_and(|extension| extension == "sav");
    let damage =
        || damage::find(bytes).map(|cause| if is_named_as_a_save { saved_game::DAMAGED.into() } else { cause });
    let scene = saved_game::unpack(bytes).unwrap_or_else(|| damage().map_or(Ok(bytes), Err));
    Visitor::load_from_memory(scene.map_err(|cause| FileError::new(path, cause))?).map_err(|error| damaged(path, error))
}

/// Builds the scene, and waits for its resources.
fn load(loaders: &Loaders, path: &Path, file: &mut Visitor) -> Result<Scene, FileError> {
    let loader = SceneLoader::load(
        "Scene",
        loaders.scripts.clone(),
        loaders.types.clone(),
        loaders.resources.clone(),
        file,
        Some(path.into()),
    );
    let loader = loader.map_err(|error| damaged(path, error))?;
    // Without a registry, they would be waited for for ever.
    if !loaders.resources.registry_is_loaded() && loaders.resources.state().count_pending_resources() > 0 {
        return Err(no_project(path));
    }
    let mut scene = block_on(loader.finish());
    saved_game::remove_revived_nodes(file, &mut scene.graph);
    Ok(scene)
}

fn no_project(path: &Path) -> FileError {
    let cause =
        format!("is in no project: there is no {REGISTRY} above it or here. Run this from the project's folder");
    FileError::new(path, cause)
}

fn damaged(path: &Path, error: VisitError) -> FileError {
    FileError::new(path, format!("is damaged ({error}). {RESTORE}"))
}

/// Fails with the name of the first resource that has not loaded.
fn check_resources(
    scene: &Scene,
    path: &Path,
    resources: &ResourceManager,
    registry_before: &str,
) -> Result<(), FileError> {
    let mut used = scene.collect_used_resources().into_iter();
    let Some(missing) = used.find(|resource| !resource.is_ok()) else { return Ok(()) };

    let id = missing.resource_uuid();
    let paths_before: BTreeMap<Uuid, PathBuf> = ron::from_str(registry_before).unwrap_or_default();
    let path_now = resources.resource_path(&missing);
    if path_now.is_none() && paths_before.contains_key(&id) {
        // Put the entry back, or the next run could not name the file.
        fs::write(REGISTRY, registry_before).ok();
    }
    let name = match path_now.as_ref().or(paths_before.get(&id)) {
        Some(file) => file.display().to_string(),
        None => format!("the resource {id}"),
    };
    let cause = format!("needs {name}, which is missing or cannot be loaded. Restore that file and its .meta file");
    Err(FileError::new(path, cause))
}

/// A scene that another one uses.
struct Prefab {
    path: PathBuf,
    file: Visitor,
}

impl Prefab {
    fn dropped_scripts(mut self, resources: &ResourceManager) -> Vec<Problem> {
        let Ok(model) = block_on(resources.request::<Model>(&self.path)) else { return Vec::new() };
        let mut problems = dropped_scripts::find(&mut self.file, &model.data_ref().get_scene().graph);
        for problem in &mut problems {
            // A handle in the prefab's graph would name some other node in the scene's.
            problem.node = NodeHandle::NONE;
            problem.name = format!("{} in {}", problem.name, self.path.display());
        }
        problems
    }
}

/// The project's scenes whose ids stand in this one's text, and so on down.
fn parse_prefabs(resources: &ResourceManager, scene: &Path) -> Result<Vec<Prefab>, FileError> {
    // Each is taken out as it is found, so prefabs that name each other do not go round for ever.
    let mut unseen = project_scenes(resources);
    let mut to_search = vec![scene.to_path_buf()];
    let mut prefabs = Vec::new();
    while let Some(searched) = to_search.pop() {
        let bytes = read_within_limit(&searched, LARGEST_SCENE)?;
        let text = String::from_utf8_lossy(&bytes);
        // A saved game has them as bytes.
        let is_binary = saved_game::unpack(&bytes).is_some();
        let is_named = |entry: &mut RegistryEntry| {
            text.contains(&entry.id.to_string())
                || (is_binary && bytes.windows(size_of::<Uuid>()).any(|id| id == entry.id.as_bytes()))
        };
        for RegistryEntry { path, .. } in unseen.extract_if(.., is_named) {
            prefabs.push(Prefab { file: parse(&path)?, path: path.clone() });
            to_search.push(path);
        }
    }
    Ok(prefabs)
}

struct RegistryEntry {
    id: Uuid,
    path: PathBuf,
}

fn project_scenes(resources: &ResourceManager) -> Vec<RegistryEntry> {
    let registry = resources.state().resource_registry.clone();
    let registry = registry.lock();
    let is_scene = |path: &Path| path.extension().is_some_and(|extension| extension == "rgs");
    let scenes = registry.inner().iter().filter(|(_, path)| is_scene(path));
    scenes.map(|(&id, path)| RegistryEntry { id, path: path.clone() }).collect()
}
