//! Keeping `--trace`, `--record`, `--save` and `--report` from destroying work.

use super::{playtest_files, trace, Failure};
use crate::files::{resource_kind, saved_game::is_saved_game, InputKind};
use fyrox::{
    asset::metadata::ResourceMetadata,
    core::{append_extension, visitor::Visitor},
};
use std::{
    fs::File,
    io::Read,
    path::{self, Path, PathBuf},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    Trace,
    Recording,
    SavedGame,
    Report,
}

impl Output {
    /// Refuses a file that the same command reads or writes, or that is anyone's work.
    pub fn check(self, path: &Path, in_use: &[Option<&Path>]) -> Result<(), Failure> {
        let Some(what) = self.objection(&destination(path), in_use) else { return Ok(()) };
        let flag = self.flag();
        Err(Failure::Other(format!("{flag} would overwrite {}, which is {what}. Name another file", path.display())))
    }

    /// What the file is, if that forbids writing it.
    fn objection(self, path: &Path, in_use: &[Option<&Path>]) -> Option<&'static str> {
        // A pipe or a terminal holds nothing to lose, and reading one would wait for ever.
        if path.exists() && !path.is_file() {
            return None;
        }
        if is_saved_game(path) {
            // That may be the one that the run began with, which has been read by then.
            return (self != Self::SavedGame).then_some("a saved game");
        }
        // A saved game opens as a level does, so a new one may be named as one.
        if resource_kind::is_scene(path) || holds_scene(path) {
            if self != Self::SavedGame || path.exists() || has_meta(path) {
                return Some("a scene or a prefab");
            }
        } else if is_of_the_project(path) {
            return Some("one of the project's resources");
        }
        if in_use.iter().flatten().any(|other| is_same(path, other)) {
            return Some("a file that this command also uses");
        }
        if path.metadata().map_or(0, |file| file.len()) == 0 {
            return None;
        }
        match (self, InputKind::of(path)) {
            (Self::Recording, Some(InputKind::Recorded)) => None,
            (_, Some(_)) => Some("an input file"),
            (Self::Report, None) if starts_with(path, playtest_files::OPENING) || is_named_as_scratch(path) => None,
            (Self::Report, None) => Some("no earlier report"),
            (Self::SavedGame, None) => Some("no saved game"),
            (_, None) if starts_with(path, trace::OPENING) || is_named_as_scratch(path) => None,
            (_, None) => Some("no earlier trace or recording"),
        }
    }

    fn flag(self) -> &'static str {
        match self {
            Self::Trace => "--trace",
            Self::Recording => "--record",
            Self::SavedGame => "--save",
            Self::Report => "--report",
        }
    }
}

/// Where writing to a path would land, also if the file is not there yet.
fn destination(path: &Path) -> PathBuf {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;

    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    if path.exists() {
        // That of a pipe cannot be resolved.
        return path.canonicalize().unwrap_or_else(|_| path.into());
    }
    let links = std::iter::successors(path::absolute(path).ok(), follow).take(MOST_LINKS);
    let last = links.last().unwrap_or_else(|| path.into());
    let resolved = || Some(last.parent()?.canonicalize().ok()?.join(last.file_name()?));
    resolved().unwrap_or_else(|| last.clone())
}

fn is_same(destined: &Path, other: &Path) -> bool {
    // The second test sees through hard links. It opens both, which a pipe would not survive.
    destined == destination(other) || (other.is_file() && same_file::is_same_file(destined, other).unwrap_or(false))
}

/// Any other name is free for a file that is not there yet.
fn is_of_the_project(path: &Path) -> bool {
    resource_kind::is_bookkeeping(path) || has_meta(path) || (path.exists() && resource_kind::is_resource(path))
}

/// Fyrox keeps one beside each resource that it has seen.
fn has_meta(path: &Path) -> bool {
    append_extension(path, ResourceMetadata::EXTENSION).is_file()
}

/// Whether it has a name that scripts give to their output.
fn is_named_as_scratch(path: &Path) -> bool {
    const EXTENSIONS: [&str; 8] = ["jsonl", "ndjson", "json", "trace", "txt", "log", "out", "tmp"];

    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_bare = path.extension().is_none() && !is_hidden;
    is_bare || resource_kind::has_extension(path, &EXTENSIONS)
}

/// Whatever it is called.
fn holds_scene(path: &Path) -> bool {
    [Visitor::MAGIC_ASCII_CURRENT, Visitor::MAGIC_BINARY_CURRENT]
        .iter()
        .any(|magic| starts_with(path, magic.as_bytes()))
}

pub fn starts_with(path: &Path, opening: &[u8]) -> bool {
    let mut first_bytes = vec![0; opening.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut first_bytes)).is_ok() && first_bytes == opening
}
