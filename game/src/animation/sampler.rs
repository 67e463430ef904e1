//! Posing a model straight from its clips, with the result that a lone blend node would give.
//!
//! Fyrox's state machine copies every bone's pose five times on its way, each time to a new allocation.

use crate::base::NodeMap;
use fyrox::{
    graph::SceneGraph,
    scene::{
        animation::prelude::{Animation, TrackValue, ValueBinding},
        graph::Graph,
    },
};

#[derive(Default)]
struct BoneValues {
    position: Option<TrackValue>,
    rotation: Option<TrackValue>,
    scale: Option<TrackValue>,
}

/// The mix of clips so far. It is empty between models, and is kept so that a tick need not allocate.
#[derive(Default)]
pub(crate) struct Sampler(NodeMap<BoneValues>);

impl Sampler {
    /// Whether a clip only moves nodes. Anything else that Fyrox can do with one is left to its state machine.
    pub fn can_play(clip: &Animation) -> bool {
        let data = clip.tracks_data().state();
        let mut tracks = data.data_ref().into_iter().flat_map(|data| data.tracks());
        clip.root_motion_settings_ref().is_none()
            && tracks.all(|track| !matches!(track.value_binding(), ValueBinding::Property { .. }))
    }

    /// Moves the mix toward a clip at its present time, by a `share` of the way.
    pub fn blend_in(&mut self, clip: &Animation, share: f32) {
        let data = clip.tracks_data().state();
        for track in data.data_ref().into_iter().flat_map(|data| data.tracks()) {
            let Some(binding) = clip.track_bindings().get(&track.id()).filter(|it| it.is_enabled()) else { continue };
            let Some(value) = track.data_container().fetch(clip.time_position()) else { continue };
            let bone = self.0.entry(binding.target()).or_default();
            let mix = match track.value_binding() {
                ValueBinding::Position => &mut bone.position,
                ValueBinding::Rotation => &mut bone.rotation,
                ValueBinding::Scale => &mut bone.scale,
                ValueBinding::Property { .. } => continue,
            };
            match mix {
                Some(mix) => mix.blend_with(&value, share),
                None => *mix = Some(value),
            }
        }
    }

    /// Writes the mix to the scene, and starts a new one.
    pub fn finish(&mut self, graph: &mut Graph) {
        for (node, values) in self.0.drain(..) {
            let Ok(node) = graph.try_get_node_mut(node) else { continue };
            let transform = node.local_transform_mut();
            if let Some(TrackValue::Vector3(position)) = values.position {
                transform.set_position(position);
            }
            if let Some(TrackValue::UnitQuaternion(rotation)) = values.rotation {
                transform.set_rotation(rotation);
            }
            if let Some(TrackValue::Vector3(scale)) = values.scale {
                transform.set_scale(scale);
            }
        }
    }
}
