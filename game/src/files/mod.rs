//! Tether's files: scenes, input files and recordings, imported models, and the editor's live edits.

mod damage;
mod dropped_scripts;
pub(crate) mod import;
pub mod live;
mod read;
mod recorder;
mod replay;
pub mod scene_file;
mod step;

pub use recorder::Recorder;
pub use replay::{InputKind, Replay};
