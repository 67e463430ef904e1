//! A look at a scene that is not running: its wiring, its problems, its gizmos and its cameras' views.

mod characters;
mod checks;
mod gizmos;
mod inspector;
mod orbits;
mod preview;
mod set_field;
mod shape_checks;
mod trigger_checks;
mod trigger_index;

pub use checks::ProblemSearch;
pub use inspector::{Modes, SceneInspector, ScriptInfo};
pub use orbits::CircularOrbit;
pub use preview::{CameraPreview, View};
pub(crate) use set_field::set_field;
