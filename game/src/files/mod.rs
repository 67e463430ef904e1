//! Tether's files: scenes, saved games, preferences, input files and recordings, imported models, and the editor's live
//! edits.

#[cfg_attr(not(feature = "command-line"), allow(dead_code, reason = "only the command line opens input files"))]
mod cut_recording;
mod damage;
mod dependencies;
mod dropped_scripts;
pub(crate) mod import;
mod input_text;
pub mod live;
mod loaded;
mod outline;
mod panic_guard;
mod preferences_file;
pub(crate) mod project;
mod read;
#[cfg_attr(not(feature = "command-line"), allow(dead_code, reason = "only the command line opens input files"))]
mod recorder;
#[cfg_attr(not(feature = "command-line"), allow(dead_code, reason = "only the command line opens input files"))]
mod replay;
pub(crate) mod resource_kind;
mod resource_loads;
pub(crate) mod saved_game;
pub mod scene_file;
#[cfg_attr(not(feature = "command-line"), allow(dead_code, reason = "only the command line opens input files"))]
mod step;
mod validate;
mod wrapped_io;
mod write;

pub(crate) use input_text::InputText;
pub(crate) use preferences_file::PreferencesFile;
pub use recorder::Recorder;
#[cfg(feature = "command-line")]
pub use replay::InputKind;
pub use replay::Replay;
#[cfg(feature = "command-line")]
pub(crate) use write::write_whole;

/// Far more than any of these files needs. The parser recurses, so unbounded nesting would overflow the stack.
const DEEPEST_RON_NESTING: usize = 32;
