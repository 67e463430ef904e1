//! Plain values, and what every script needs: node handles, the macros and reflection.

mod after_scripts;
mod easing;
mod event;
#[allow(missing_docs, reason = "public only through `internal`")]
mod field_tag;
#[allow(missing_docs, reason = "public only through `internal`")]
pub mod fields;
mod intent;
mod loan;
mod macros;
mod memory;
mod node;
mod problem;
mod round;
mod short_name;
mod started;
mod status;

pub(crate) use after_scripts::AfterScripts;
pub(crate) use easing::Blend;
pub use easing::Easing;
pub use event::Event;
pub use field_tag::{CameraPart, FieldTag, PointsAt, Relevance, TaggedField};
pub use fields::FieldRange;
pub use intent::Axis;
pub use intent::{Button, Intent};
pub(crate) use loan::{give_back, has_loans, AnySetting, Lender, Setting, Value};
pub(crate) use macros::{choice, import_derives, script};
pub(crate) use memory::Memory;
pub use memory::MemoryFormat;
pub(crate) use node::{
    enabled_node, is_on_or_under, is_switched_off, non_empty, script_on, self_and_children, NodeMap, NodeSet,
};
pub use node::{self_and_ancestors, NodeHandle};
pub use problem::{FileError, Problem, Severity};
pub(crate) use round::Round;
pub use short_name::ShortName;
pub(crate) use started::StartedScripts;
pub use status::{Direction, Foot, Footing, Gait, Status};
