//! Clips for scenery.

use fyrox::{
    core::math::curve::{Curve, CurveKey, CurveKeyKind},
    generic_animation::track::TrackBinding,
    scene::animation::{Animation, Track},
};
use fyrox_tether::{NodeHandle, Vec3};

/// It takes a node from one place to another at a steady speed, once, when it is played.
pub fn slide_clip(name: &str, node: NodeHandle, [from, to]: [Vec3; 2], seconds: f32) -> Animation {
    let mut track = Track::new_position();
    for (axis, curve) in track.data_container_mut().curves_mut().iter_mut().enumerate() {
        let key = |time: f32, place: Vec3| CurveKey::new(time, place[axis], CurveKeyKind::Linear);
        *curve = Curve::from(vec![key(0.0, from), key(seconds, to)]);
    }
    let mut clip = Animation::default();
    clip.add_track_with_binding(TrackBinding::new(node), track);
    clip.set_name(name);
    clip.set_time_slice(0.0..seconds);
    clip.set_loop(false).set_enabled(false);
    clip
}
