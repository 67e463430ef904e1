//! Camera modes, one a file, and the stages that every one of them passes through.

mod blend;
mod collision;
mod dither;
mod fade;
mod free_look;
mod free_orbit;
mod free_rail;
mod half_orbit;
mod hard_offset;
mod lent_view;
mod mode;
mod planar;
mod rig;
mod shake;
mod shots;
mod stationary;
mod target_lock;
mod turret;

pub(crate) use blend::Blend;
pub use blend::Easing;
pub(crate) use collision::Lens;
pub use fade::Fadeable;
pub(crate) use fade::Fades;
pub use free_look::GroundedFreeLook;
pub use free_orbit::FreeOrbit;
pub use free_rail::FreeRail;
pub use half_orbit::{ChaseHalfOrbit, ObjectHalfOrbit};
pub use hard_offset::HardOffset;
pub(crate) use mode::{AnyCamera, Controls, Subject};
pub use mode::{CameraContext, CameraMode, CameraPose};
pub use planar::PlanarCamera;
pub use rig::CameraRig;
pub(crate) use rig::{Picture, RigState};
pub use stationary::Stationary;
pub use target_lock::GroundedTargetLock;
pub use turret::TurretCamera;
