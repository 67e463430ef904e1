//! Camera modes, one a file, their extensions, and the steps that every mode's pose then passes through.

// Modes. `builtin.rs` registers each one.
pub(crate) mod dolly;
pub(crate) mod free_look;
pub(crate) mod free_orbit;
pub(crate) mod free_rail;
pub(crate) mod group;
pub(crate) mod half_orbit;
pub(crate) mod hard_offset;
pub(crate) mod planar;
pub(crate) mod stationary;
pub(crate) mod target_lock;
pub(crate) mod turret;

pub(crate) mod extension;

// What they share.
mod blend;
mod collision;
mod detour;
mod dither;
mod gizmo;
mod lens;
mod level_view;
mod mode;
mod pan_tilt;
mod pose;
mod swing;
mod turn_limit;

pub(crate) use collision::{ArmStep, Probe, Sight, SpringArm};
pub(crate) use detour::{Ends, Transition};
pub(crate) use dither::Dither;
pub(crate) use extension::AnyExtension;
pub use extension::{CameraExtension, CameraStage, Correction, ExtensionContext};
pub(crate) use lens::Lens;
pub(crate) use mode::{AnyCamera, Subject, ViewInput};
pub use mode::{CameraContext, CameraMode};
pub(crate) use pose::{unscaled, CameraOutput, Look};
pub use pose::{CameraPose, LimitedAngle};
pub(crate) use turn_limit::{CorrectionLimit, TurnLimit};
