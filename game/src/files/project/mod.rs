//! A project: the folder that holds `data`, the ids of the files in there, and the engine's access to them.

mod ids;
mod io;

pub(super) use ids::Ids;
pub(crate) use io::{guard_files, Access};

use fyrox::asset::registry::ResourceRegistry;
use std::path::{self, Path, PathBuf};

const DATA: &str = "data";

/// The folder that holds the `data` which a scene's resources are looked up in: the scene's own
/// project or, for a scene outside any, the working directory's.
pub fn project_of(scene: &Path) -> Option<PathBuf> {
    // Folders that projects share are often links, so the path as it is given comes before where it leads.
    let given = path::absolute(scene).ok();
    // What comes before a step back is no folder above the scene.
    let as_given = given.iter().flat_map(|path| path.ancestors()).take_while(|folder| !folder.ends_with(".."));
    let scene = scene.canonicalize().ok();
    let working_directory = std::env::current_dir().ok();
    let mut folders = as_given.chain(scene.iter().chain(&working_directory).flat_map(|start| start.ancestors()));
    // With nothing to mark one, the scene's own `data` is the best guess.
    let around_data = || scene.as_ref()?.ancestors().find(|folder| folder.ends_with(DATA))?.parent();
    folders.find(|folder| is_project(folder)).or_else(around_data).map(Path::to_path_buf)
}

/// One that is fresh from the template has no registry until the editor has run.
fn is_project(folder: &Path) -> bool {
    let is_fresh = || folder.join("Cargo.toml").is_file() && folder.join(DATA).is_dir();
    folder.join(ResourceRegistry::DEFAULT_PATH).is_file() || is_fresh()
}
