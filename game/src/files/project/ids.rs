//! Which file has which id. Scenes name files by the ids in their `.meta` files, and the registry only remembers those.
//!
//! Fyrox treats a `.meta` file that it cannot read as none, and of two files with one id it takes either. This reads
//! the same files in order to say so.

use crate::{
    base::{FileError, Problem, Severity},
    files::{
        damage::{self, RESTORE},
        read::{as_utf8, read_within_limit},
    },
};
use fyrox::{
    asset::{manager::ResourceManager, metadata::ResourceMetadata, registry::RegistryContainer},
    core::{append_extension, replace_slashes, uuid::Uuid},
    walkdir::WalkDir,
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// In bytes. One has about 60.
const LARGEST_META: u64 = 1 << 16;
/// In bytes. A file takes about 100.
const LARGEST_REGISTRY: u64 = 64 << 20;

#[derive(Default)]
pub struct Ids {
    /// Where the project's resources are, if there is such a folder.
    folder: Option<PathBuf>,
    /// As the registry's file has them.
    remembered: RegistryContainer,
    /// The files that have each id, some of which may be gone. The one that is taken is first.
    owners: BTreeMap<Uuid, Vec<PathBuf>>,
    damaged: Vec<DamagedMeta>,
    /// What is wrong with files that can be used all the same.
    untidy: Vec<Problem>,
}

struct DamagedMeta {
    resource: PathBuf,
    /// What is left, which may still show the id.
    text: String,
    error: FileError,
}

fn meta_of(resource: &Path) -> PathBuf {
    append_extension(resource, ResourceMetadata::EXTENSION)
}

pub(super) fn parse_meta(bytes: &[u8]) -> Option<Uuid> {
    ron::de::from_bytes(bytes).ok().map(|meta: ResourceMetadata| meta.resource_id)
}

impl Ids {
    /// Reads the project in the working directory, and has the engine do so too if it has not yet.
    pub fn scan(resources: &ResourceManager) -> Self {
        let registry = resources.state().resource_registry.clone();
        let registry_file = registry.lock().path().to_path_buf();
        let folder = registry_file.parent().filter(|folder| folder.is_dir());
        let mut ids = Self { folder: folder.map(Path::to_path_buf), ..Self::default() };
        let Some(folder) = folder else { return ids };

        ids.read_registry(&registry_file);
        for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().flatten() {
            let is_meta = entry.path().extension() == Some(ResourceMetadata::EXTENSION.as_ref());
            // macOS puts one of these beside each file in an archive or on a memory stick.
            let is_apple_double = entry.file_name().as_encoded_bytes().starts_with(b"._");
            if entry.file_type().is_file() && is_meta && !is_apple_double {
                ids.read_meta(&replace_slashes(entry.path()));
            }
        }
        if !resources.registry_is_loaded() {
            resources.update_or_load_registry();
        }
        for (id, original) in ids.settle_copies() {
            registry.lock().modify().register(id, original);
        }
        ids
    }

    fn read_registry(&mut self, path: &Path) {
        let Ok(bytes) = read_within_limit(path, LARGEST_REGISTRY).map(as_utf8) else { return };
        match ron::de::from_bytes(&bytes) {
            Ok(remembered) => self.remembered = remembered,
            Err(_) => {
                let cause = damage::find(&bytes).unwrap_or_else(|| format!("is damaged or cut short. {RESTORE}"));
                let error = FileError::new(path, format!("{cause}. The editor also writes it anew as it starts"));
                self.untidy.push(error.to_problem(Severity::Advice));
            }
        }
    }

    fn read_meta(&mut self, path: &Path) {
        let resource = path.with_extension("");
        let saved = match read_within_limit(path, LARGEST_META) {
            Ok(saved) => saved,
            Err(error) => return self.damaged.push(DamagedMeta { resource, text: String::new(), error }),
        };
        let is_read_by_fyrox = parse_meta(&saved).is_some();
        let bytes = as_utf8(saved);
        let Some(id) = parse_meta(&bytes) else {
            let cause = damage::find(&bytes).unwrap_or_else(|| format!("is damaged or cut short. {RESTORE}"));
            let cause = format!("{cause}, before the editor gives {} a new id", resource.display());
            let text = String::from_utf8_lossy(&bytes).into();
            return self.damaged.push(DamagedMeta { resource, text, error: FileError::new(path, cause) });
        };
        if !is_read_by_fyrox {
            let cause = "begins with a byte-order mark (BOM), so the editor would replace its id. \
                         Save it as UTF-8 without one";
            self.untidy.push(FileError::new(path, cause.into()).to_problem(Severity::Advice));
        }
        self.owners.entry(id).or_default().push(resource);
    }

    /// Where several files have one id, returns the original: the one that the registry remembers or, as
    /// a copy's name is usually longer, the shortest.
    fn settle_copies(&mut self) -> RegistryContainer {
        let mut originals = RegistryContainer::new();
        for (&id, files) in self.owners.iter_mut().filter(|(_, files)| files.len() > 1) {
            files.sort_by_key(|file| (!file.is_file(), self.remembered.get(&id) != Some(file), file.as_os_str().len()));
            let Ok(original) = files[0].canonicalize() else { continue };
            originals.insert(id, files[0].clone());
            // A link leads to the same file, and a `.meta` file that was left behind leads to none.
            for copy in files.iter().filter(|file| file.canonicalize().is_ok_and(|file| file != original)) {
                let cause = format!(
                    "has the same id as {}, which is the one that is used, but the editor may take either. \
                     Delete the .meta file of whichever is the copy, and that gets an id of its own",
                    files[0].display(),
                );
                self.untidy.push(FileError::new(copy, cause).to_problem(Severity::Error));
            }
        }
        originals
    }

    pub fn has_project(&self) -> bool {
        self.folder.is_some()
    }

    /// All that is wrong with the project's ids, whichever scene is opened.
    pub fn problems(self) -> impl Iterator<Item = Problem> {
        let damaged = self.damaged.into_iter().filter(|meta| meta.resource.is_file());
        damaged.map(|meta| meta.error.to_problem(Severity::Error)).chain(self.untidy)
    }

    /// Why the engine knows no file of this id, in words that follow "needs".
    pub fn explain_missing(&self, id: Uuid) -> String {
        let remembered = self.remembered.get(&id);
        let had_it = |meta: &&DamagedMeta| remembered == Some(&meta.resource) || meta.text.contains(&id.to_string());
        if let Some(meta) = self.damaged.iter().find(had_it) {
            return format!("{}, but {}", meta.resource.display(), meta.error.without_full_stop());
        }
        let Some(file) = self.owners.get(&id).and_then(|files| files.first()).or(remembered) else {
            let suspect = self
                .damaged
                .first()
                .map(|meta| format!(". It may be the one whose {}", meta.error.without_full_stop()));
            let remedy = suspect.unwrap_or_else(|| ". Restore that file and its .meta file".into());
            return format!("the resource {id}, but no .meta file in the project has that id{remedy}");
        };
        let name = file.display();
        let meta = meta_of(file);
        if !file.is_file() {
            format!("{name}, which is missing. Restore it or, if it was moved, put its .meta file beside it")
        } else if self.owners.contains_key(&id) {
            format!("{name}, which the engine has not listed. Start the game again, with a loader for such files")
        } else {
            let fault = if meta.exists() { "has another id" } else { "is missing" };
            format!("{name}, but {} {fault}. Restore it, or write in it: (resource_id: \"{id}\")", meta.display())
        }
    }
}
