//! Tether's files: scenes, saved games, preferences, input files and recordings, imported models, and the editor's live
//! edits.

mod damage;
mod dropped_scripts;
pub(crate) mod import;
pub mod live;
mod preferences_file;
mod read;
mod recorder;
mod replay;
pub(crate) mod saved_game;
pub mod scene_file;
mod step;
mod write;

pub(crate) use preferences_file::PreferencesFile;
pub use recorder::Recorder;
pub use replay::{InputKind, Replay};
