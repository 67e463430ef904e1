//! A model's nodes at rest, and where a clip puts them.

use super::{rest_pose::rest_transform, transform_point, Matrix};
use crate::{
    base::{NodeHandle, NodeMap},
    math::Vec3,
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        animation::prelude::{Animation, AnimationContainer, Track, TrackValue, ValueBinding},
        camera::Camera,
        graph::Graph,
        transform::Transform,
    },
};
use std::ops::Range;

const LEG_WORDS: [&str; 4] = ["leg", "thigh", "foot", "ankle"];

/// Any node of a model, whether it bends a skin or carries a mesh of its own.
pub struct Bone {
    pub node: NodeHandle,
    pub parent: Option<usize>,
    pub rest: Transform,
    /// From its own space at rest to the skeleton's.
    pub matrix: Matrix,
    /// Whether any clip moves it.
    pub is_animated: bool,
    /// Whether its name has a word for a leg in it. That only settles what its shape leaves open.
    pub(super) is_called_leg: bool,
    /// The index after its last descendant.
    end: usize,
}

impl Bone {
    /// The point that it turns about, at rest.
    pub fn joint(&self) -> Vec3 {
        self.joint_under(&self.matrix)
    }

    /// In FBX, that need not be the node's origin.
    pub(super) fn joint_under(&self, matrix: &Matrix) -> Vec3 {
        transform_point(matrix, **self.rest.rotation_pivot())
    }
}

/// A bone is known by its index. Each comes straight before its descendants, and the root is first.
pub struct Skeleton {
    pub bones: Vec<Bone>,
    indices: NodeMap<usize>,
}

impl Skeleton {
    /// The enabled nodes under `root`, at rest. `space` stands in for the root's own transform.
    pub fn of(graph: &Graph, root: NodeHandle, space: Matrix, clips: &AnimationContainer) -> Self {
        let mut skeleton = Self { bones: Vec::new(), indices: NodeMap::default() };
        skeleton.add(graph, root, None, space);
        for binding in clips.iter().flat_map(|clip| clip.track_bindings().values()) {
            if let Some(bone) = skeleton.index_of(binding.target()) {
                skeleton.bones[bone].is_animated = true;
            }
        }
        skeleton
    }

    fn add(&mut self, graph: &Graph, handle: NodeHandle, parent: Option<usize>, space: Matrix) {
        let Ok(node) = graph.try_get_node(handle) else { return };
        let index = self.bones.len();
        self.indices.insert(handle, index);
        let rest = rest_transform(graph, handle);
        let matrix = if parent.is_some() { space * rest.matrix() } else { space };
        let name = node.name().to_lowercase();
        let is_called_leg = LEG_WORDS.iter().any(|word| name.contains(word));
        self.bones.push(Bone { node: handle, parent, rest, matrix, is_animated: false, is_called_leg, end: index });
        for &child in node.children() {
            let Ok(node) = graph.try_get_node(child) else { continue };
            if node.is_enabled() && node.cast::<Camera>().is_none() {
                self.add(graph, child, Some(index), matrix);
            }
        }
        self.bones[index].end = self.bones.len();
    }

    pub(crate) fn index_of(&self, node: NodeHandle) -> Option<usize> {
        self.indices.get(&node).copied()
    }

    /// A bone and all that is under it.
    pub fn subtree(&self, bone: usize) -> Range<usize> {
        bone..self.bones[bone].end
    }

    /// A bone, then its parent, and so on to the root.
    pub(crate) fn lineage(&self, bone: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(bone), |&bone| self.bones[bone].parent)
    }

    pub(super) fn children(&self, bone: usize) -> impl Iterator<Item = usize> + '_ {
        self.subtree(bone).filter(move |&other| self.bones[other].parent == Some(bone))
    }

    /// The lowest bone that both are on or under.
    pub(super) fn common_ancestor(&self, one: usize, other: usize) -> usize {
        self.lineage(one).find(|&ancestor| self.subtree(ancestor).contains(&other)).unwrap_or_default()
    }

    /// Gives `look` the bones' matrices at each of some times of a clip. Only `tips` and their ancestors are posed.
    pub(super) fn sample(
        &self,
        clip: &Animation,
        tips: &[usize],
        times: impl Iterator<Item = f32>,
        mut look: impl FnMut(&[Matrix]),
    ) {
        let mut posed: Vec<_> = tips.iter().flat_map(|&tip| self.lineage(tip)).collect();
        posed.sort_unstable();
        posed.dedup();

        let data = clip.tracks_data().state();
        let mut tracks_by_bone = vec![Vec::new(); self.bones.len()];
        for track in data.data_ref().into_iter().flat_map(|data| data.tracks()) {
            let binding = clip.track_bindings().get(&track.id()).filter(|binding| binding.is_enabled());
            if let Some(bone) = binding.and_then(|binding| self.index_of(binding.target())) {
                tracks_by_bone[bone].push(track);
            }
        }

        let mut matrices: Vec<_> = self.bones.iter().map(|bone| bone.matrix).collect();
        for time in times {
            for &index in &posed {
                let bone = &self.bones[index];
                if let Some(parent) = bone.parent {
                    matrices[index] = matrices[parent] * local_matrix(&bone.rest, &tracks_by_bone[index], time);
                }
            }
            look(&matrices);
        }
    }
}

fn local_matrix(rest: &Transform, tracks: &[&Track], time: f32) -> Matrix {
    if tracks.is_empty() {
        return rest.matrix();
    }
    let mut transform = rest.clone();
    for track in tracks {
        match (track.value_binding(), track.data_container().fetch(time)) {
            (ValueBinding::Position, Some(TrackValue::Vector3(position))) => transform.set_position(position),
            (ValueBinding::Rotation, Some(TrackValue::UnitQuaternion(rotation))) => transform.set_rotation(rotation),
            (ValueBinding::Scale, Some(TrackValue::Vector3(scale))) => transform.set_scale(scale),
            _ => continue,
        };
    }
    transform.matrix()
}
