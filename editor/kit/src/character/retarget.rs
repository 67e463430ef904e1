//! Making a clip from one file move the bones of the same names in another.
//!
//! The two must agree on up, and on each bone's own axes. They may differ in units, in proportions and in format: FBX
//! keeps a part of a bone's rotation apart from its keys, and some exporters put a turned node over the whole rig.

use fyrox::{
    asset::{untyped::ResourceKind, Resource},
    core::{
        math::curve::{CurveKey, CurveKeyKind},
        uuid::Uuid,
    },
    fxhash::FxHashMap,
    graph::SceneGraph,
    scene::{animation::prelude::*, graph::Graph, node::Node, transform::Transform},
};
use fyrox_tether::{internal::self_and_ancestors, NodeHandle, Quat, Vec3};

/// The model that is to be moved.
pub(super) struct Target<'a> {
    graph: &'a Graph,
    model: NodeHandle,
    bones: FxHashMap<&'a str, NodeHandle>,
}

/// One bone, at rest in each of the two files.
struct Pair<'a> {
    from: &'a Transform,
    to: &'a Transform,
    /// From its parent's space in the one to that in the other.
    turn: Quat,
}

/// Without its namespace: one download has mixamorig:Hips, and the next mixamorig1:Hips.
fn bone_name(node: &Node) -> &str {
    node.name().rsplit(':').next().unwrap_or_default()
}

/// The nodes that a node is under, up to `root` and without it.
fn ancestors(graph: &Graph, node: NodeHandle, root: NodeHandle) -> impl Iterator<Item = NodeHandle> + '_ {
    self_and_ancestors(graph, node).skip(1).take_while(move |&ancestor| ancestor != root)
}

/// Of a node's parent, in its file.
fn parent_rotation(graph: &Graph, node: NodeHandle, root: NodeHandle) -> Quat {
    let own = |at: &Transform| **at.pre_rotation() * **at.rotation() * at.post_rotation().inverse();
    ancestors(graph, node, root).fold(Quat::identity(), |below, node| own(graph[node].local_transform()) * below)
}

impl<'a> Target<'a> {
    pub fn new(graph: &'a Graph, model: NodeHandle) -> Self {
        let bones = graph.traverse_iter(model).skip(1).map(|(handle, node)| (bone_name(node), handle)).collect();
        Self { graph, model, bones }
    }

    /// A copy of a clip of `source`. `None` if it is for some other skeleton.
    pub fn retarget(&self, clip: &Animation, source: &Graph) -> Option<Animation> {
        /// The share of its tracks that must find their bone. Fingers often do not.
        const LEAST_MATCH: f32 = 0.5;

        let mut matches = FxHashMap::default();
        let mut copy = clip.clone();
        copy.track_bindings_mut().retain(|_, binding| {
            let bone = source.try_get_node(binding.target()).ok().and_then(|from| self.bones.get(bone_name(from)));
            let Some(&bone) = bone else { return false };
            matches.insert(binding.target(), bone);
            binding.set_target(bone);
            true
        });
        let matched = copy.track_bindings().len();
        if matched < 2 || (matched as f32) < LEAST_MATCH * clip.track_bindings().len() as f32 {
            return None;
        }

        let pair_of = |(&from, &to): (&NodeHandle, &NodeHandle)| {
            let is_topmost = !ancestors(source, from, source.get_root()).any(|node| matches.contains_key(&node));
            let turn = parent_rotation(self.graph, to, self.model).inverse()
                * parent_rotation(source, from, source.get_root());
            let turn = if is_topmost { turn } else { Quat::identity() };
            (from, Pair { from: source[from].local_transform(), to: self.graph[to].local_transform(), turn })
        };
        let pairs: FxHashMap<_, _> = matches.iter().map(pair_of).collect();
        let size = size_ratio(pairs.values());

        let mut data = clip.tracks_data().state().data_ref()?.clone();
        data.tracks.retain_mut(|track| {
            let pair = clip.track_bindings().get(&track.id()).and_then(|binding| pairs.get(&binding.target()));
            pair.is_some_and(|pair| pair.convert(track, size))
        });
        copy.track_bindings_mut().retain(|id, _| data.tracks.iter().any(|track| track.id() == *id));
        copy.set_tracks_data(Resource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, data));
        Some(copy)
    }
}

/// How many times as long the model's bones usually are.
fn size_ratio<'a>(pairs: impl Iterator<Item = &'a Pair<'a>>) -> f32 {
    let ratios = pairs.map(|pair| pair.to.position().norm() / pair.from.position().norm());
    let mut ratios: Vec<_> = ratios.filter(|ratio| ratio.is_normal()).collect();
    ratios.sort_by(f32::total_cmp);
    ratios.get(ratios.len() / 2).copied().unwrap_or(1.0)
}

impl Pair<'_> {
    /// Returns false for a track that only holds the other skeleton's proportions, which must not stretch this one.
    fn convert(&self, track: &mut Track, size: f32) -> bool {
        /// As a share of a position or a scale.
        const ROUNDING: f32 = 1e-3;

        let keys = keys_of(track);
        let vectors = || {
            keys.iter().filter_map(|(time, value)| match value {
                TrackValue::Vector3(vector) => Some((*time, *vector)),
                _ => None,
            })
        };
        let stays_at = |rest: Vec3| vectors().all(|(_, vector)| (vector - rest).norm() <= ROUNDING * rest.norm());
        match track.value_binding() {
            ValueBinding::Position if stays_at(**self.from.position()) => return false,
            ValueBinding::Scale if stays_at(**self.from.scale()) => return false,
            ValueBinding::Position => {
                let moved = vectors().map(|(time, position)| (time, (self.turn * position * size).into()));
                set_keys::<3>(track, TrackValueKind::Vector3, moved);
            }
            ValueBinding::Rotation => self.convert_rotation(track, &keys),
            ValueBinding::Scale | ValueBinding::Property { .. } => {}
        }
        true
    }

    fn convert_rotation(&self, track: &mut Track, keys: &[(f32, TrackValue)]) {
        /// In radians.
        const NO_TURN: f32 = 1e-3;

        let before = self.to.pre_rotation().inverse() * self.turn * **self.from.pre_rotation();
        let after = self.from.post_rotation().inverse() * **self.to.post_rotation();
        if before.angle() < NO_TURN && after.angle() < NO_TURN {
            return;
        }
        let mut last = Quat::identity().coords;
        let turned = keys.iter().filter_map(|(time, value)| {
            let TrackValue::UnitQuaternion(rotation) = value else { return None };
            let parts = (before * rotation * after).coords;
            // Fyrox blends keys part by part, so each must have the sign of the one before.
            last = parts * parts.dot(&last).signum();
            Some((*time, last.into()))
        });
        set_keys::<4>(track, TrackValueKind::UnitQuaternion, turned);
    }
}

/// The track's value at each time at which any of its curves has a key.
fn keys_of(track: &Track) -> Vec<(f32, TrackValue)> {
    let data = track.data_container();
    let mut times: Vec<_> = data.curves_ref().iter().flat_map(|curve| curve.keys()).map(CurveKey::location).collect();
    times.sort_by(f32::total_cmp);
    times.dedup();
    times.into_iter().filter_map(|time| Some((time, data.fetch(time)?))).collect()
}

fn set_keys<const PARTS: usize>(
    track: &mut Track,
    kind: TrackValueKind,
    keys: impl Iterator<Item = (f32, [f32; PARTS])>,
) {
    let mut data = TrackDataContainer::new(kind);
    for (time, parts) in keys {
        for (curve, value) in data.curves_mut().iter_mut().zip(parts) {
            curve.add_key(CurveKey::new(time, value, CurveKeyKind::Linear));
        }
    }
    track.set_data_container(data);
}
