//! Waiting for the files that a scene needs, and saying why one has not loaded. Fyrox only logs that, and goes on.

use super::{
    damage::{self, RESTORE},
    dependencies::Dependencies,
    read::read_resource,
    validate::{self, Need},
};
use crate::base::FileError;
use fyrox::{
    asset::{manager::ResourceManager, options::OPTIONS_EXTENSION, state::LoadError, untyped::UntypedResource},
    core::{append_extension, futures::executor::block_on, uuid::Uuid},
    fxhash::FxHashSet,
};
use std::path::Path;

pub(super) struct ResourceLoads<'a> {
    resources: &'a ResourceManager,
    dependencies: &'a Dependencies,
    /// Those that were there before this scene, or have been waited for.
    seen: FxHashSet<Uuid>,
    /// About what has failed, and can be done without.
    pub warnings: Vec<FileError>,
}

impl<'a> ResourceLoads<'a> {
    pub fn new(resources: &'a ResourceManager, dependencies: &'a Dependencies) -> Self {
        let seen = resources.state().iter().map(UntypedResource::resource_uuid).collect();
        let warnings = dependencies.files.values().filter_map(|file| damaged_options(&file.path)).collect();
        Self { resources, dependencies, seen, warnings }
    }

    /// Starts loading the dependencies of one kind, on other threads.
    pub fn request(&mut self, is_wanted: impl Fn(&Path) -> bool) {
        let mut state = self.resources.state();
        for (&id, _) in self.dependencies.files.iter().filter(|(_, file)| is_wanted(&file.path)) {
            // The file may have been mended since an earlier try.
            if let Some(failed) = state.find_by_uuid(id).filter(|resource| resource.is_failed_to_load()).cloned() {
                state.reload_resource(failed);
            }
            state.request_uuid(id);
            self.seen.remove(&id);
        }
    }

    /// Waits for those, and for what they ask for in turn, as a model does for its textures.
    pub fn wait(&mut self) -> Result<(), FileError> {
        let mut refusal = None;
        loop {
            let mut unseen = self.resources.state().resources();
            unseen.retain(|resource| self.seen.insert(resource.resource_uuid()));
            if unseen.is_empty() {
                return refusal.map_or(Ok(()), Err);
            }
            for resource in unseen {
                // One with no path is embedded, or has been reported as missing.
                let Some(path) = self.resources.resource_path(&resource) else { continue };
                let Err(error) = block_on(resource.clone()) else { continue };
                let need = self.dependencies.files.get(&resource.resource_uuid()).map(|file| file.need);
                if need > Some(Need::Indirect) {
                    refusal.get_or_insert_with(|| explain_failure(&path, &error));
                } else {
                    self.warnings.push(explain_failure(&path, &error));
                }
            }
        }
    }
}

fn explain_failure(path: &Path, error: &LoadError) -> FileError {
    let bytes = match read_resource(path) {
        Ok(bytes) => bytes,
        Err(unreadable) => return unreadable,
    };
    let cause = damage::find(&bytes).or_else(|| validate::unreadable_field(&bytes));
    FileError::new(path, cause.unwrap_or_else(|| format!("is damaged or cut short ({error}). {RESTORE}")))
}

/// Fyrox would import the file with its default options.
fn damaged_options(resource: &Path) -> Option<FileError> {
    let path = append_extension(resource, OPTIONS_EXTENSION);
    let cause = damage::find(&read_resource(&path).ok()?)?;
    Some(FileError::new(&path, cause))
}
