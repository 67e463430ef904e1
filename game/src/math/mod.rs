//! Geometry and smoothing. Nothing here knows the scene.

mod ellipse;
mod frame;
mod smooth;
mod spline;
mod vector;

pub(crate) use ellipse::{Ellipse, OrbitalState};
pub use frame::{Frame, Pose, Turn};
pub(crate) use smooth::{decay, smoothstep, Follower};
pub(crate) use spline::Spline;
pub(crate) use vector::{
    axis_angle, bisect, box_at, clamp, is_sane, pursuit_speed, rotation_between, rotation_by, transform_point,
    turned_toward, wrap_angle, Vec3Ext,
};

/// A point or a direction in space.
pub type Vec3 = fyrox::core::algebra::Vector3<f32>;
/// A stick position, as (right, up).
pub type Vec2 = fyrox::core::algebra::Vector2<f32>;
/// A rotation.
pub type Quat = fyrox::core::algebra::UnitQuaternion<f32>;
