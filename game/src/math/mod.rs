//! Geometry and smoothing. Nothing here knows the scene.

mod corridor;
mod floor;
mod frame;
mod smooth;
mod spline;
mod vector;

pub(crate) use corridor::{Corridor, Post};
pub(crate) use floor::Floor;
pub use frame::{Frame, Pose, Turn};
pub(crate) use smooth::{decay, Follower};
pub(crate) use spline::Route;
pub(crate) use vector::{arc, between, is_sane, pursuit_speed, rotation, rotation_by, Geometry};

/// A point or a direction in space.
pub type Vec3 = fyrox::core::algebra::Vector3<f32>;
/// A stick position, as (right, up).
pub type Vec2 = fyrox::core::algebra::Vector2<f32>;
/// A rotation.
pub type Quat = fyrox::core::algebra::UnitQuaternion<f32>;
