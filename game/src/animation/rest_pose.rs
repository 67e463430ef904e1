//! Borrowing a model's bones.

use super::Anatomy;
use crate::{
    base::{AnySetting, Lender, NodeHandle, NodeSet, Setting, Value},
    math::{Quat, Vec3},
};
use fyrox::{
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph, node::Node, transform::Transform},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct BonePose {
    position: Vec3,
    rotation: Quat,
    scale: Vec3,
    rotation_offset: Vec3,
    pre_rotation: Quat,
}

impl Value for BonePose {}

impl BonePose {
    fn write_to(self, transform: &mut Transform) {
        transform.set_position(self.position).set_rotation(self.rotation).set_scale(self.scale);
        transform.set_rotation_offset(self.rotation_offset).set_pre_rotation(self.pre_rotation);
    }
}

impl Lender for Node {
    fn of(graph: &Graph, node: NodeHandle) -> Option<&Self> {
        graph.try_get_node(node).ok()
    }

    fn of_mut(graph: &mut Graph, node: NodeHandle) -> Option<&mut Self> {
        graph.try_get_node_mut(node).ok()
    }
}

/// A model is measured at rest, so one that is saved or copied in mid-stride must be able to go back to that.
const REST_POSE: Setting<Node, BonePose> = Setting {
    name: "rest_pose",
    read: |node| {
        let transform = node.local_transform();
        BonePose {
            position: **transform.position(),
            rotation: **transform.rotation(),
            scale: **transform.scale(),
            rotation_offset: **transform.rotation_offset(),
            pre_rotation: **transform.pre_rotation(),
        }
    },
    write: |node, pose| pose.write_to(node.local_transform_mut()),
};

/// For the nodes that no clip moves. The game may move those as it likes.
pub(super) const ADJUSTMENT: Setting<Node, (Vec3, Quat)> = Setting {
    name: "bone_adjustment",
    read: |node| (**node.local_transform().rotation_offset(), **node.local_transform().pre_rotation()),
    write: |node, (offset, rotation)| {
        node.local_transform_mut().set_rotation_offset(offset).set_pre_rotation(rotation);
    },
};

impl Value for (Vec3, Quat) {}

/// A node's transform as it was authored, also in a game that is running.
pub(super) fn rest_transform(graph: &Graph, node: NodeHandle) -> Transform {
    let mut transform = graph[node].local_transform().clone();
    if let Some((offset, rotation)) = ADJUSTMENT.authored(graph, node) {
        transform.set_rotation_offset(offset).set_pre_rotation(rotation);
    }
    if let Some(pose) = REST_POSE.authored(graph, node) {
        pose.write_to(&mut transform);
    }
    transform
}

pub(crate) fn give_back_bone(graph: &mut Graph, node: NodeHandle) {
    REST_POSE.give_back(graph, node);
    ADJUSTMENT.give_back(graph, node);
}

impl Anatomy {
    pub(crate) fn borrow_bones(&self, graph: &mut Graph) {
        for bone in self.skeleton.bones.iter().skip(1).filter(|bone| bone.is_animated) {
            REST_POSE.borrow(graph, bone.node);
        }
        for bone in self.adjustable().map(|bone| &self.skeleton.bones[bone]).filter(|bone| !bone.is_animated) {
            ADJUSTMENT.borrow(graph, bone.node);
        }
    }

    /// Moves each adjustment into the bone's own position and rotation, where others expect its pose to be.
    pub(crate) fn bake_adjustments(&self, graph: &mut Graph) {
        for bone in self.adjustable().map(|bone| &self.skeleton.bones[bone]) {
            let Ok(node) = graph.try_get_node_mut(bone.node) else { continue };
            let (offset, pre_rotation) = (ADJUSTMENT.read)(node);
            let transform = node.local_transform_mut();
            if bone.is_animated {
                transform.offset(offset - **bone.rest.rotation_offset());
                transform.set_rotation(bone.rest.pre_rotation().inverse() * pre_rotation * **transform.rotation());
            }
            transform.set_rotation_offset(**bone.rest.rotation_offset()).set_pre_rotation(**bone.rest.pre_rotation());
        }
    }
}

/// Notes the pose of every bone that a player's clips move, unless that has been done. The player would also play
/// all of its clips at once until its state machine's first turn, so that is stopped.
pub(crate) fn keep_rest_pose(graph: &mut Graph, player: NodeHandle) {
    let Ok(player) = graph.try_get_mut_of_type::<AnimationPlayer>(player) else { return };
    player.set_auto_apply(false);
    let bindings = player.animations().iter().flat_map(|clip| clip.track_bindings().values());
    let bones: NodeSet = bindings.map(|binding| (binding.target(), ())).collect();
    for &bone in bones.keys() {
        if !REST_POSE.is_borrowed(graph, bone) {
            REST_POSE.borrow(graph, bone);
        }
    }
}
