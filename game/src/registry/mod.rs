//! The table of script kinds, and the part that each one plays. It names no script: `builtin.rs`
//! fills it with Tether's, and a game adds its own by the same calls.

mod choices;
mod component;
mod faults;
mod kind;
mod ranges;
mod script_world;
mod table;

pub use choices::ChoiceKind;
pub(crate) use component::Component;
pub use kind::{Role, ScriptKind};
pub(crate) use ranges::{check_ranges, repair_ranges};
pub(crate) use script_world::{ActiveMode, Found, ScriptWorld};
pub use table::Registry;
