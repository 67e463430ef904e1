//! Ready-wired players and simple models, built from code so that they need no files. The
//! editor's Create menu, the shipped levels and the tests all build with these.
//!
//! It is not for games, and may change in any release.

mod character;
mod figure;
mod models;
mod nodes;
mod players;
mod slide;
mod torus;
mod views;

pub use character::{character, clip_files, connect, Character, ClipFile};
pub use models::{colors, ladder_model, Paint, Solid};
pub use nodes::{attach, body, collider, edit, empty, fixed_box, rail, scripted, sun, v};
pub use players::{actor, mode, player, player_of, respawn, rig, Build, CameraKind, MovementKind, Player, RigNodes};
pub use slide::slide_clip;
pub use torus::Torus;
pub use views::{bind_aim, eye, first_person, shoulder_aim};
