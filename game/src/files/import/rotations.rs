//! A quaternion and its negative are one rotation, and exporters switch between them from key to key. Fyrox blends
//! keys part by part, so across such a switch a limb would whip right round for a frame.

use super::document::Document;
use fyrox::{asset::io::ResourceIo, core::algebra::Vector4};
use gltf::animation::{util::ReadOutputs, Channel, Interpolation};

/// Gives each rotation key the sign that is nearest to the key before it.
pub(super) async fn keep_signs(document: &mut Document, io: &dyn ResourceIo) {
    if document.list("animations").is_empty() {
        return;
    }
    let Some((gltf, buffers)) = document.with_buffers(io).await else { return };
    for channel in gltf.animations().flat_map(|animation| animation.channels()) {
        if let Some(keys) = mended(&channel, &buffers) {
            let accessor = document.add_accessor(keys.into_iter().map(<[f32; 4]>::from));
            let animation = &mut document.json["animations"][channel.animation().index()];
            animation["samplers"][channel.sampler().index()]["output"] = accessor.into();
        }
    }
}

/// `None` unless the channel is a rotation that switches sign.
fn mended(channel: &Channel, buffers: &[Option<Vec<u8>>]) -> Option<Vec<Vector4<f32>>> {
    let outputs = channel.reader(|buffer| buffers.get(buffer.index())?.as_deref()).read_outputs()?;
    let ReadOutputs::Rotations(rotations) = outputs else { return None };
    let given: Vec<Vector4<f32>> = rotations.into_f32().map(Vector4::from).collect();

    // A cubic key has its value between two tangents.
    let key_length = if channel.sampler().interpolation() == Interpolation::CubicSpline { 3 } else { 1 };
    let mut mended = given.clone();
    let mut before = Vector4::zeros();
    for key in mended.chunks_exact_mut(key_length) {
        if key[key_length / 2].dot(&before) < 0.0 {
            for part in key.iter_mut() {
                part.neg_mut();
            }
        }
        before = key[key_length / 2];
    }
    (mended != given).then_some(mended)
}
