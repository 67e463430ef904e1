//! Keeping `--trace`, `--record` and `--save` from destroying work.

use super::Failure;
use crate::files::{saved_game::is_saved_game, InputKind};
use fyrox::core::visitor::Visitor;
use std::{
    fs::File,
    io::Read,
    path::{self, Path},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    Trace,
    Recording,
    SavedGame,
}

impl Output {
    /// Refuses a file that the same command reads or writes, or that is anyone's work. An earlier
    /// output of the same kind may be replaced.
    pub fn check(self, path: &Path, in_use: &[Option<&Path>]) -> Result<(), Failure> {
        // A pipe or a terminal holds nothing to lose, and reading one would wait for ever.
        if path.exists() && !path.is_file() {
            return Ok(());
        }
        // That may be the one that the run began with, which has been read by then.
        if self == Self::SavedGame && is_saved_game(path) {
            return Ok(());
        }
        let what = if is_saved_game(path) {
            "a saved game"
        } else if is_scene(path) {
            "a scene or a prefab"
        } else if is_resource(path) {
            "one of the project's resources"
        } else if in_use.iter().flatten().any(|other| is_same(path, other)) {
            "a file that this command also uses"
        } else {
            match InputKind::of(path) {
                Some(InputKind::Recorded) if self == Self::Recording => return Ok(()),
                Some(_) => "an input file",
                None if self == Self::SavedGame && path.metadata().is_ok_and(|file| file.len() > 0) => "no saved game",
                None => return Ok(()),
            }
        };
        let flag = self.flag();
        Err(Failure::Other(format!("{flag} would overwrite {}, which is {what}. Name another file", path.display())))
    }

    fn flag(self) -> &'static str {
        match self {
            Self::Trace => "--trace",
            Self::Recording => "--record",
            Self::SavedGame => "--save",
        }
    }
}

/// It sees through links. Files that do not exist yet are compared by their paths.
fn is_same(a: &Path, b: &Path) -> bool {
    same_file::is_same_file(a, b).unwrap_or_else(|_| path::absolute(a).ok() == path::absolute(b).ok())
}

fn is_scene(path: &Path) -> bool {
    let mut first_bytes = [0; 4];
    if File::open(path).and_then(|mut file| file.read_exact(&mut first_bytes)).is_err() {
        return false;
    }
    let magic_numbers = [Visitor::MAGIC_ASCII_CURRENT, Visitor::MAGIC_BINARY_CURRENT];
    // A damaged scene may have lost its magic number, and still be worth rescuing.
    magic_numbers.iter().any(|magic| magic.as_bytes() == first_bytes) || has_extension(path, "rgs")
}

/// Fyrox keeps a `.meta` file beside each resource that it has seen, and a registry of them all.
fn is_resource(path: &Path) -> bool {
    const EXTENSIONS: [&str; 18] = [
        "meta", "registry", "glb", "gltf", "bin", "fbx", "png", "jpg", "jpeg", "tga", "dds", "wav", "ogg", "ttf",
        "material", "shader", "ui", "options",
    ];
    let Ok(path) = path.canonicalize() else { return false };
    let mut meta = path.clone().into_os_string();
    meta.push(".meta");
    Path::new(&meta).is_file() || EXTENSIONS.iter().any(|extension| has_extension(&path, extension))
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
