//! Camera modes, one a file, and the steps that every mode's pose then passes through.

// Modes. `builtin.rs` registers each one.
pub(crate) mod free_look;
pub(crate) mod free_orbit;
pub(crate) mod free_rail;
pub(crate) mod half_orbit;
pub(crate) mod hard_offset;
pub(crate) mod planar;
pub(crate) mod stationary;
pub(crate) mod target_lock;
pub(crate) mod turret;

// What they share.
mod blend;
mod collision;
mod dither;
mod gizmo;
mod lens;
mod level_view;
mod mode;
mod shake;

pub(crate) use collision::SpringArm;
pub(crate) use dither::Dither;
pub(crate) use lens::Lens;
pub(crate) use mode::{AnyCamera, CameraOutput, Subject, ViewInput};
pub use mode::{CameraContext, CameraMode, CameraPose, LimitedAngle};
pub(crate) use shake::Shake;
