//! Making all of a character's clips move the same bones.

use super::Skeleton;
use crate::{base::NodeHandle, math::Vec3};
use fyrox::{
    core::{
        math::curve::{CurveKey, CurveKeyKind},
        pool::Handle,
        uuid::Uuid,
    },
    fxhash::hash64,
    generic_animation::track::TrackBinding,
    scene::{
        animation::prelude::{Animation, AnimationContainer, Track, TrackDataContainer, TrackValueKind, ValueBinding},
        transform::Transform,
    },
};

/// Gives each clip a track at rest for whatever another moves and it does not. Without that, legs that a walk has
/// moved would stay in mid-stride under an idle that leaves them alone.
pub(crate) fn complete_tracks(clips: &mut AnimationContainer, handles: &[Handle<Animation>], skeleton: &Skeleton) {
    let channels_by_clip: Vec<_> = handles.iter().map(|&clip| channels(&clips[clip])).collect();
    let mut all: Vec<_> = channels_by_clip.iter().flatten().copied().collect();
    all.sort_unstable();
    all.dedup();
    for (&handle, own) in handles.iter().zip(&channels_by_clip) {
        for &(node, channel) in all.iter().filter(|channel| own.binary_search(channel).is_err()) {
            if let Some(bone) = skeleton.index_of(node) {
                add_track(&mut clips[handle], node, channel.at_rest(&skeleton.bones[bone].rest), bone);
            }
        }
    }
}

/// Instances of one model share their tracks, and each has its own bindings. So the track is added once, under an id
/// that follows from what it holds, and does nothing to an instance that does not bind it.
fn add_track(clip: &mut Animation, node: NodeHandle, mut track: Track, bone: usize) {
    let curves = track.data_container().curves_ref();
    let values: Vec<_> = curves.iter().map(|curve| curve.value_at(0.0).to_bits()).collect();
    let id = Uuid::from_u64_pair(hash64(&(bone, track.value_binding().to_string())), hash64(&values));
    track.set_id(id);
    if let Some(data) = clip.tracks_data().state().data().filter(|data| data.tracks.iter().all(|it| it.id() != id)) {
        data.add_track(track);
    }
    clip.track_bindings_mut().insert(id, TrackBinding::new(node));
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Channel {
    Position,
    Rotation,
    Scale,
}

impl Channel {
    fn at_rest(self, rest: &Transform) -> Track {
        let vector = |vector: Vec3| (TrackValueKind::Vector3, vector.as_slice().to_vec());
        let (binding, (kind, values)) = match self {
            Self::Position => (ValueBinding::Position, vector(**rest.position())),
            Self::Scale => (ValueBinding::Scale, vector(**rest.scale())),
            Self::Rotation => {
                (ValueBinding::Rotation, (TrackValueKind::UnitQuaternion, rest.rotation().coords.as_slice().to_vec()))
            }
        };
        let mut container = TrackDataContainer::new(kind);
        for (curve, value) in container.curves_mut().iter_mut().zip(values) {
            curve.add_key(CurveKey::new(0.0, value, CurveKeyKind::Constant));
        }
        Track::new(container, binding)
    }
}

/// What a clip has tracks for, sorted.
fn channels(clip: &Animation) -> Vec<(NodeHandle, Channel)> {
    let channel_of = |track: &Track| {
        let channel = match track.value_binding() {
            ValueBinding::Position => Channel::Position,
            ValueBinding::Rotation => Channel::Rotation,
            ValueBinding::Scale => Channel::Scale,
            ValueBinding::Property { .. } => return None,
        };
        Some((clip.track_bindings().get(&track.id())?.target(), channel))
    };
    let data = clip.tracks_data().state();
    let mut channels: Vec<_> =
        data.data_ref().into_iter().flat_map(|data| data.tracks()).filter_map(channel_of).collect();
    channels.sort_unstable();
    channels
}
