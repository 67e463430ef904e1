//! The files that a scene needs, and theirs in turn. Each is judged before Fyrox is asked for it, because loading a
//! damaged one can hang or end the process.

use super::{
    outline,
    project::Ids,
    read::read_resource,
    resource_kind,
    validate::{self, Need, Reference, Summary},
};
use crate::base::FileError;
use fyrox::{asset::manager::ResourceManager, core::uuid::Uuid, resource::model::Model};
use indexmap::IndexMap;
use std::path::{Path, PathBuf};

pub(super) struct Dependency {
    pub path: PathBuf,
    /// The greatest that any file has of it.
    pub need: Need,
    /// It is empty for a file that is not in one of Fyrox's formats.
    pub summary: Summary,
}

#[derive(Default)]
pub(super) struct Dependencies {
    pub files: IndexMap<Uuid, Dependency>,
    /// About what is missing, and can be done without.
    pub warnings: Vec<FileError>,
}

/// A file whose references are being followed.
struct Visit {
    path: PathBuf,
    /// `None` for the scene that is being opened.
    id: Option<Uuid>,
    references: std::vec::IntoIter<Reference>,
}

/// A depth-first search, which keeps its own stack so that a long chain cannot overflow the real one.
pub(super) fn find(
    scene: &Path,
    references: Vec<Reference>,
    ids: &Ids,
    resources: &ResourceManager,
) -> Result<Dependencies, FileError> {
    let mut found = Dependencies::default();
    let mut trail = vec![Visit { path: scene.into(), id: None, references: references.into_iter() }];
    while let Some(visit) = trail.last_mut() {
        let Some(reference) = visit.references.next() else {
            trail.pop();
            continue;
        };
        if is_in_memory(reference.id, resources) {
            continue;
        }
        let Some(path) = resources.state().uuid_to_resource_path(reference.id) else {
            let error = missing(&visit.path, &reference, ids);
            if reference.need > Need::Indirect {
                return Err(error);
            }
            found.warnings.push(error);
            continue;
        };
        check_is_model(&visit.path, &reference, &path, resources)?;
        if let Some(known) = found.files.get_mut(&reference.id) {
            known.need = known.need.max(reference.need);
            check_for_loop(&trail, &reference)?;
            continue;
        }
        let mut summary = summarize(&path)?;
        let references = std::mem::take(&mut summary.references).into_iter();
        trail.push(Visit { path: path.clone(), id: Some(reference.id), references });
        found.files.insert(reference.id, Dependency { path, need: reference.need, summary });
    }
    Ok(found)
}

/// Whether it is built into the engine, or the game has made it, so that it needs no file.
fn is_in_memory(id: Uuid, resources: &ResourceManager) -> bool {
    let state = resources.state();
    let has_no_file = || state.uuid_to_resource_path(id).is_none_or(|path| !path.exists());
    state.built_in_resources.find_by_uuid(id).is_some()
        || (has_no_file() && state.find_by_uuid(id).is_some_and(|resource| resource.is_ok()))
}

fn missing(user: &Path, reference: &Reference, ids: &Ids) -> FileError {
    if !ids.has_project() {
        let cause = "needs other files, but is in no project: there is no `data` folder above it or here. \
                     Run this from the project's folder";
        return FileError::new(user, cause.into());
    }
    let node = reference.node.as_ref().map(|name| format!("has a node \"{name}\" that ")).unwrap_or_default();
    FileError::new(user, format!("{node}needs {}", ids.explain_missing(reference.id)))
}

fn check_is_model(
    user: &Path,
    reference: &Reference,
    path: &Path,
    resources: &ResourceManager,
) -> Result<(), FileError> {
    let loaders = resources.state().loaders.clone();
    if reference.need != Need::Prefab || loaders.lock().is_extension_matches_type::<Model>(path) {
        return Ok(());
    }
    let cause = format!("needs a prefab, but {} has its id. Restore the .meta files of both", path.display());
    Err(FileError::new(user, cause))
}

/// A prefab loads only when all that it names have, so those of a loop wait for each other for ever.
fn check_for_loop(trail: &[Visit], reference: &Reference) -> Result<(), FileError> {
    let Some(start) = trail.iter().position(|visit| visit.id == Some(reference.id)) else { return Ok(()) };
    let first = &trail[start];
    let others = &trail[start + 1..];
    // Fyrox lets a script name its own prefab, as one that spawns copies does.
    let is_allowed = others.is_empty() && reference.need != Need::Prefab;
    if is_allowed || !trail[start..].iter().all(|visit| resource_kind::is_scene(&visit.path)) {
        return Ok(());
    }
    let through: String = others.iter().map(|visit| format!("{}, which holds ", visit.path.display())).collect();
    let cause = format!(
        "holds itself in a loop: it holds {through}{}. Restore one of them from version control, from before that",
        first.path.display()
    );
    Err(FileError::new(&first.path, cause))
}

fn summarize(path: &Path) -> Result<Summary, FileError> {
    if !resource_kind::is_native(path) {
        return Ok(Summary::default());
    }
    let bytes = read_resource(path)?;
    let summary = if resource_kind::is_scene(path) {
        validate::scene(&bytes)
    } else if outline::is_native(&bytes) {
        validate::resource(&bytes)
    } else {
        // Its loader will fail, unless that is a game's own.
        Ok(Summary::default())
    };
    summary.map_err(|cause| FileError::new(path, cause))
}
