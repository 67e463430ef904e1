//! Tether's files: scenes, input files and recordings, imported models, and the editor's live edits.

pub(crate) mod import;
pub mod live;
mod recorder;
mod replay;
pub mod scene_file;

pub use recorder::Recorder;
pub use replay::{InputKind, Replay};
