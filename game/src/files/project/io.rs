//! What stands between the engine and a project's files while a game runs.
//!
//! As it starts, Fyrox writes a new id over each `.meta` file that it cannot read, and strikes missing files from the
//! registry. Both lose the only record of what a scene needs. It also cannot read text with a byte-order mark.

use super::ids::parse_meta;
use crate::files::{
    read::as_utf8,
    resource_kind,
    wrapped_io::{pass_the_rest_to_real, Outcome},
};
use fyrox::{
    asset::{
        io::{FileReader, ResourceIo},
        manager::ResourceManager,
        metadata::ResourceMetadata,
        registry::{RegistryContainer, ResourceRegistry},
    },
    core::{io::FileError, uuid::Uuid},
    fxhash,
};
use std::{
    collections::HashSet,
    future::ready,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

/// What the engine may do to `.meta` files and the registry. A game's own writes are its own affair.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    #[cfg_attr(not(feature = "command-line"), allow(dead_code, reason = "only the command line asks for it"))]
    ReadOnly,
    /// A new file gets an id, and is added to the registry.
    AddNew,
}

/// Call it before the registry is loaded.
pub fn guard_files(resources: &ResourceManager, access: Access) {
    let mut state = resources.state();
    let registry = state.resource_registry.clone();
    let mut registry = registry.lock();
    let guard = Arc::new(Guard {
        real: state.resource_io.clone(),
        registry: registry.path().into(),
        access,
        known_files: OnceLock::new(),
    });
    state.set_resource_io(guard.clone());

    // The registry has its own way to the disk, which it takes only as it is made.
    if registry.inner().is_empty() && !registry.status_flag().is_loaded() {
        let mut guarded = ResourceRegistry::new(guard);
        guarded.set_path(registry.path());
        guarded.excluded_folders = std::mem::take(&mut registry.excluded_folders);
        *registry = guarded;
    }
}

struct Guard {
    real: Arc<dyn ResourceIo>,
    registry: PathBuf,
    access: Access,
    /// Those in the registry's file, which is read when that is first asked.
    known_files: OnceLock<HashSet<PathBuf>>,
}

type Entries = Box<dyn Iterator<Item = PathBuf> + Send>;

fn is_meta(path: &Path) -> bool {
    resource_kind::has_extension(path, &[ResourceMetadata::EXTENSION])
}

fn parse_registry(bytes: Vec<u8>) -> Option<RegistryContainer> {
    ron::de::from_bytes(&as_utf8(bytes)).ok()
}

/// Has an id that only this path gets, in every run, and that no scene names.
fn stand_in_meta(path: &Path) -> Vec<u8> {
    let id = Uuid::from_u64_pair(fxhash::hash64(path), crc32fast::hash(path.as_os_str().as_encoded_bytes()).into());
    format!("(resource_id: \"{id}\")").into_bytes()
}

/// A link to a folder above it, which Fyrox would follow round and round.
fn leads_back(entry: &Path) -> bool {
    let holds_it = |target: PathBuf| {
        entry.ancestors().skip(1).flat_map(Path::canonicalize).any(|folder| folder.starts_with(&target))
    };
    entry.is_symlink() && entry.canonicalize().is_ok_and(holds_it)
}

impl Guard {
    /// Fyrox writes a `.meta` file only when it has failed to read one, so a damaged or lost one must not fail.
    async fn load_meta(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        match self.real.load_file(path).await.map(as_utf8) {
            Ok(bytes) if parse_meta(&bytes).is_some() => Ok(bytes),
            Err(error) if self.access == Access::AddNew && self.is_of_a_new_file(path) => Err(error),
            _ => Ok(stand_in_meta(path)),
        }
    }

    fn is_of_a_new_file(&self, meta: &Path) -> bool {
        let read_known = || {
            let registry = std::fs::read(&self.registry).ok().and_then(parse_registry);
            registry.unwrap_or_default().into_values().collect()
        };
        !self.real.exists_sync(meta) && !self.known_files.get_or_init(read_known).contains(&meta.with_extension(""))
    }

    fn may_write(&self, path: &Path, bytes: &[u8]) -> bool {
        match self.access {
            Access::ReadOnly => path != self.registry && !is_meta(path),
            Access::AddNew => path != self.registry || self.only_adds_to_registry(bytes),
        }
    }

    /// Any other change is left to the editor. On a desktop, a game never reads the registry's file.
    fn only_adds_to_registry(&self, new: &[u8]) -> bool {
        let Ok(old) = std::fs::read(&self.registry) else { return true };
        let Some((old, new)) = parse_registry(old).zip(parse_registry(new.into())) else { return false };
        new.len() > old.len() && old.iter().all(|(id, path)| new.get(id) == Some(path))
    }
}

impl ResourceIo for Guard {
    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        if is_meta(path) {
            Box::pin(self.load_meta(path))
        } else if resource_kind::may_be_text(path) {
            Box::pin(async move { self.real.load_file(path).await.map(as_utf8) })
        } else {
            self.real.load_file(path)
        }
    }

    fn write_file<'a>(&'a self, path: &'a Path, data: Vec<u8>) -> Outcome<'a, ()> {
        if self.may_write(path, &data) {
            self.real.write_file(path, data)
        } else {
            Box::pin(ready(Ok(())))
        }
    }

    fn write_file_sync(&self, path: &Path, data: &[u8]) -> Result<(), FileError> {
        if self.may_write(path, data) {
            self.real.write_file_sync(path, data)
        } else {
            Ok(())
        }
    }

    fn create_dir_all_sync(&self, path: &Path) -> Result<(), FileError> {
        if self.access == Access::ReadOnly && Some(path) == self.registry.parent() {
            return Ok(());
        }
        self.real.create_dir_all_sync(path)
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> Outcome<'a, Entries> {
        Box::pin(async move {
            let entries = self.real.read_directory(path).await?;
            Ok(Box::new(entries.filter(|entry| !leads_back(entry))) as Entries)
        })
    }

    fn walk_directory<'a>(&'a self, path: &'a Path, max_depth: usize) -> Outcome<'a, Entries> {
        self.real.walk_directory(path, max_depth)
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        self.real.canonicalize_path(path)
    }

    fn file_reader<'a>(&'a self, path: &'a Path) -> Outcome<'a, Box<dyn FileReader>> {
        self.real.file_reader(path)
    }

    pass_the_rest_to_real!();
}
