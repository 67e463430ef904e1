//! Opening scene files. Fyrox loads several kinds of damage silently, so they are looked for first.

use crate::base::{FileError, NodeHandle, Problem, Severity};
use fyrox::{
    core::{futures::executor::block_on, uuid::Uuid, visitor::prelude::*},
    engine::Engine,
    graph::SceneGraph,
    resource::model::Model,
    scene::{graph::Graph, Scene, SceneLoader},
};
use std::{
    collections::BTreeMap,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

const LARGEST_SCENE: u64 = 1 << 30;
const DEEPEST_NESTING: usize = 200;
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
const REGISTRY: &str = "data/resources.registry";
const RESTORE: &str = "Restore it from version control or a backup";

pub(super) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let unreadable = |error| FileError::new(path, format!("cannot be read: {error}. Check the path"));
    let too_large = || {
        FileError::new(
            path,
            format!("is larger than the limit of {} MiB. Check that it is the right file", limit >> 20),
        )
    };
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    (bytes.len() as u64 <= limit).then_some(bytes).ok_or_else(too_large)
}

/// The folder that holds the `data` which a scene's resources are looked up in: the scene's own
/// project or, for a scene outside any, the working directory's.
pub fn project_of(scene: &Path) -> Option<PathBuf> {
    let starts = [scene.canonicalize().ok(), std::env::current_dir().ok()];
    starts
        .iter()
        .flatten()
        .flat_map(|start| start.ancestors())
        .find(|folder| folder.join(REGISTRY).is_file())
        .map(Path::to_path_buf)
}

fn damage(bytes: &[u8]) -> Option<String> {
    let starts_line = |mark: &[u8]| bytes.split(|&byte| byte == b'\n').position(|line| line.starts_with(mark));
    if bytes.trim_ascii().is_empty() {
        return Some(format!("is empty. {RESTORE}"));
    }
    if bytes.starts_with(b"version https://git-lfs") {
        return Some("is a Git LFS pointer, not the scene itself. Run `git lfs pull`".into());
    }
    if bytes.starts_with(Visitor::MAGIC_BINARY_CURRENT.as_bytes()) {
        // A damaged length in one makes Fyrox ask for gigabytes, which ends the process.
        return Some("is a binary scene, which cannot be checked for damage. Open it in the editor and save it, which writes text".into());
    }
    if let Some(line) = [b"<<<<<<<", b"=======", b">>>>>>>"].iter().filter_map(|mark| starts_line(&mark[..])).min() {
        return Some(format!(
            "has merge-conflict markers from line {}. Resolve the conflict, or take one side whole",
            line + 1
        ));
    }
    if !bytes.starts_with(Visitor::MAGIC_ASCII_CURRENT.as_bytes()) {
        return Some("is not a Fyrox scene. Give an .rgs file that the editor saved".into());
    }
    let (mut depth, mut in_text, mut escaped, mut has_opened) = (0usize, false, false, false);
    for &byte in bytes {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' if in_text => escaped = true,
            b'"' => in_text ^= true,
            b'{' if !in_text => (depth, has_opened) = (depth + 1, true),
            b'}' if !in_text => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST_NESTING {
            return Some(format!("is nested deeper than the limit of {DEEPEST_NESTING}. {RESTORE}"));
        }
    }
    (depth > 0 || !has_opened).then(|| format!("is cut short. {RESTORE}"))
}

fn parse(path: &Path) -> Result<Visitor, FileError> {
    let bytes = read(path, LARGEST_SCENE)?;
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
    if let Some(cause) = damage(bytes) {
        return Err(FileError::new(path, cause));
    }
    Visitor::load_from_memory(bytes).map_err(|error| FileError::new(path, format!("is damaged ({error}). {RESTORE}")))
}

/// Loads a scene, refusing one that has lost anything on the way.
pub fn open(engine: &Engine, path: &Path) -> Result<Scene, FileError> {
    open_with_advice(engine, path).map(|(scene, _)| scene)
}

/// The same, with what its models lack.
pub(crate) fn open_with_advice(engine: &Engine, path: &Path) -> Result<(Scene, Vec<Problem>), FileError> {
    let (scene, problems) = open_leniently(engine, path)?;
    match problems.iter().find(|problem| problem.severity == Severity::Error) {
        None => Ok((scene, problems)),
        Some(problem) => {
            Err(FileError::new(path, format!("would lose a script: {}", problem.to_string().trim_end_matches('.'))))
        }
    }
}

/// Loads a scene, and lists the scripts that it or its prefabs have lost on the way, and what its models lack.
pub fn open_leniently(engine: &Engine, path: &Path) -> Result<(Scene, Vec<Problem>), FileError> {
    let mut visitor = parse(path)?;
    let resources = &engine.resource_manager;
    if !Path::new(REGISTRY).is_file() {
        return Err(FileError::new(
            path,
            format!("is in no project: there is no {REGISTRY} above it or here. Run this from the project's folder"),
        ));
    }
    // Loading strikes missing files from the registry, and nothing else knows their names.
    let registry = std::fs::read_to_string(REGISTRY).unwrap_or_default();
    if !resources.registry_is_loaded() {
        resources.update_or_load_registry();
    }
    let (context, types) = (engine.serialization_context.clone(), engine.dyn_type_constructors.clone());
    // Prefabs are checked before they are waited for, because loading a damaged one can hang or abort.
    let prefabs = prefabs_named_in(engine, path)?;
    let loader = SceneLoader::load("Scene", context, types, resources.clone(), &mut visitor, Some(path.into()))
        .map_err(|error| FileError::new(path, format!("is damaged ({error}). {RESTORE}")))?;
    let scene = block_on(loader.finish());
    if let Some(missing) = scene.collect_used_resources().iter().find(|it| !it.is_ok()) {
        let listed: BTreeMap<Uuid, PathBuf> = ron::from_str(&registry).unwrap_or_default();
        let (id, known) = (missing.resource_uuid(), resources.resource_path(missing));
        if known.is_none() && listed.contains_key(&id) {
            std::fs::write(REGISTRY, registry).ok();
        }
        let file = known.or_else(|| listed.get(&id).cloned());
        let name = file.map_or_else(|| format!("the resource {id}"), |it| it.display().to_string());
        return Err(FileError::new(
            path,
            format!("needs {name}, which is missing or cannot be loaded. Restore that file and its .meta file"),
        ));
    }
    let mut dropped = dropped_from(&mut visitor, &scene.graph);
    for (prefab, mut visitor) in prefabs {
        let model = block_on(resources.request::<Model>(&prefab));
        let lost =
            model.map(|model| dropped_from(&mut visitor, &model.data_ref().get_scene().graph)).unwrap_or_default();
        dropped.extend(lost.into_iter().map(|it| Problem {
            node: NodeHandle::NONE,
            name: format!("{} in {}", it.name, prefab.display()),
            ..it
        }));
    }
    dropped.extend(super::import::problems(resources));
    Ok((scene, dropped))
}

/// The project's scenes whose ids stand in this one's text, and so on down.
fn prefabs_named_in(engine: &Engine, path: &Path) -> Result<Vec<(PathBuf, Visitor)>, FileError> {
    let registry = engine.resource_manager.state().resource_registry.clone();
    let is_scene = |path: &Path| path.extension().is_some_and(|it| it == "rgs");
    let mut unseen: Vec<(Uuid, PathBuf)> =
        registry.lock().inner().iter().filter(|(_, it)| is_scene(it)).map(|(id, it)| (*id, it.clone())).collect();
    let (mut found, mut queue) = (Vec::new(), vec![path.to_path_buf()]);
    while let Some(next) = queue.pop() {
        let text = String::from_utf8_lossy(&read(&next, LARGEST_SCENE)?).into_owned();
        for (_, prefab) in unseen.extract_if(.., |(id, _)| text.contains(&id.to_string())) {
            found.push((prefab.clone(), parse(&prefab)?));
            queue.push(prefab);
        }
    }
    Ok(found)
}

/// The scripts that a scene's file has and its loaded graph lacks.
pub fn dropped_scripts(path: &Path, graph: &Graph) -> Vec<Problem> {
    parse(path).map(|mut visitor| dropped_from(&mut visitor, graph)).unwrap_or_default()
}

fn dropped_from(visitor: &mut Visitor, graph: &Graph) -> Vec<Problem> {
    let mut problems = Vec::new();
    within(visitor, &["Scene", "Graph", "Pool", "Records"], &mut |records| {
        for (node, it) in graph.pair_iter() {
            let mut saved = Vec::new();
            within(records, &[&format!("Item{}", node.index()), "Payload", "Data", "NodeData"], &mut |data| {
                saved_scripts(data, &mut saved)
            });
            if let Some(id) = saved.iter().find(|id| it.scripts().all(|script| script.id() != **id)) {
                let message = format!("has a script ({id}) that failed to load, and saving would drop it. Add the plugin that defines it, or give that script #[visit(optional)].");
                problems.push(Problem { node, name: it.name_owned(), message, severity: Severity::Error });
            }
        }
    });
    problems
}

fn within(visitor: &mut Visitor, path: &[&str], work: &mut dyn FnMut(&mut Visitor)) {
    match path.split_first() {
        None => work(visitor),
        Some((name, rest)) => {
            visitor.enter_region(name).into_iter().for_each(|mut region| within(&mut region, rest, work))
        }
    }
}

/// Each kind of node keeps its base under a name of its own.
fn saved_scripts(node: &mut Visitor, ids: &mut Vec<Uuid>) {
    for holder in ["Base", "Common", "BaseLight"] {
        within(node, &[holder], &mut |base| saved_scripts(base, ids));
    }
    within(node, &["Scripts"], &mut |scripts| {
        for item in
            (0..).map(|index| format!("Item{index}")).take_while(|item| scripts.has_region(item)).collect::<Vec<_>>()
        {
            within(scripts, &[&item], &mut |script| {
                let mut id = Uuid::nil();
                ids.extend(id.visit("TypeUuid", script).ok().map(|()| id).filter(|id| !id.is_nil()));
            });
        }
    });
}
