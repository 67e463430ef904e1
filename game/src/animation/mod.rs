//! What can be learnt from a model and its clips: where its legs are, and how fast each clip walks.
//!
//! Nothing here needs the name of a bone, or goes by its axes. All is in the actor's own space, in metres: +X is to its
//! left, +Y is up and +Z is ahead. `runtime/animator` plays what is measured here.

mod anatomy;
mod branches;
pub(crate) mod clip_state;
mod clips;
mod legs;
pub mod machine;
mod motion;
mod poser;
mod rest_pose;
mod sampler;
mod skeleton;
mod skin;
mod stride;
mod tracks;

pub use anatomy::Anatomy;
pub use clip_state::{ClipChoice, ClipState};
pub(crate) use clip_state::{Stature, Way};
pub use clips::{clip_named, Clip, Clips};
pub(crate) use legs::Leg;
pub use legs::{FootOverrides, LegBones};
pub use motion::ClipMotion;
pub(crate) use poser::{Poser, PoserBuffer};
pub(crate) use rest_pose::{give_back_bone, keep_rest_pose};
pub(crate) use sampler::Sampler;
pub use skeleton::Skeleton;
pub use skin::Skin;
pub use stride::Stride;
pub(crate) use tracks::complete_tracks;

use crate::math::{transform_point, Vec3};

type Matrix = fyrox::core::algebra::Matrix4<f32>;

/// The part of a vector that lies on the floor.
pub(crate) fn level(vector: Vec3) -> Vec3 {
    Vec3::new(vector.x, 0.0, vector.z)
}

fn least(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(f32::INFINITY, f32::min)
}

pub(crate) fn most(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(f32::NEG_INFINITY, f32::max)
}

/// Of no values, it is 0.
fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}
