//! Adjusting bones after the state machine has posed them.
//!
//! A clip writes a bone's position, rotation and scale. Adjustments go into its rotation offset and its pre-rotation,
//! which no clip touches. So they never build up, and they last through a pause.

use super::{legs::BonePoint, rest_pose::ADJUSTMENT, transform_point, Anatomy, Leg, Matrix};
use crate::math::{axis_angle, clamp, is_sane, rotation_between, Frame, Quat, Vec3, Vec3Ext};
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, transform::Transform},
};
use std::cell::Cell;

struct PosedBone {
    /// In the skeleton.
    index: usize,
    transform: Transform,
    /// In the actor's space. `None` until it is asked for, and again after the bone has been moved.
    matrix: Cell<Option<Matrix>>,
}

/// A copy of each bone that is being worked on. It is kept so that a tick need not allocate.
#[derive(Default)]
pub(crate) struct PoserBuffer(Vec<PosedBone>);

/// It works on copies, because Fyrox sends itself a message for every change to a node. All is in the actor's space.
pub(crate) struct Poser<'a> {
    anatomy: &'a Anatomy,
    bones: &'a mut Vec<PosedBone>,
}

impl<'a> Poser<'a> {
    /// Starts from the pose that the clips have given. `None` if a bone has been deleted.
    pub fn new(anatomy: &'a Anatomy, graph: &Graph, buffer: &'a mut PoserBuffer) -> Option<Self> {
        let skeleton = &anatomy.skeleton;
        let bones = &mut buffer.0;
        bones.clear();
        let soles = anatomy.legs.iter().flatten().flat_map(|leg| [leg.sole[0], leg.tip]).map(|point| point.bone);
        for tip in anatomy.adjustable().chain(soles) {
            for index in skeleton.lineage(tip).take_while(|&index| index != 0) {
                if bones.iter().any(|known| known.index == index) {
                    break;
                }
                let bone = &skeleton.bones[index];
                let mut transform = graph.try_get_node(bone.node).ok()?.local_transform().clone();
                transform
                    .set_rotation_offset(**bone.rest.rotation_offset())
                    .set_pre_rotation(**bone.rest.pre_rotation());
                bones.push(PosedBone { index, transform, matrix: Cell::new(None) });
            }
        }
        Some(Self { anatomy, bones })
    }

    /// Writes what has changed to the scene.
    pub fn finish(self, graph: &mut Graph) {
        for index in self.anatomy.adjustable() {
            let Some(PosedBone { transform: new, .. }) = self.posed(index) else { continue };
            let (offset, rotation) = (**new.rotation_offset(), **new.pre_rotation());
            let node = &mut graph[self.anatomy.skeleton.bones[index].node];
            if (ADJUSTMENT.read)(node) != (offset, rotation) && is_sane(offset) && Frame(rotation).is_sane() {
                (ADJUSTMENT.write)(node, (offset, rotation));
            }
        }
    }

    fn posed(&self, bone: usize) -> Option<&PosedBone> {
        self.bones.iter().find(|posed| posed.index == bone)
    }

    fn matrix(&self, bone: usize) -> Matrix {
        let at_rest = &self.anatomy.skeleton.bones[bone];
        let Some((parent, posed)) = at_rest.parent.zip(self.posed(bone)) else { return at_rest.matrix };
        posed.matrix.get().unwrap_or_else(|| {
            let matrix = self.matrix(parent) * posed.transform.matrix();
            posed.matrix.set(Some(matrix));
            matrix
        })
    }

    pub fn joint(&self, bone: usize) -> Vec3 {
        self.anatomy.skeleton.bones[bone].joint_under(&self.matrix(bone))
    }

    pub fn point(&self, point: BonePoint) -> Vec3 {
        transform_point(&self.matrix(point.bone), point.offset)
    }

    /// Turns a bone about its own joint, and shifts it.
    pub fn adjust(&mut self, bone: usize, turn: Quat, shift: Vec3) {
        // A loose foot goes with its shin, as any other does.
        let under = self.anatomy.skeleton.subtree(bone);
        for leg in self.anatomy.legs.iter().flatten().map(|leg| leg.bones) {
            if leg.knee.is_some_and(|knee| under.contains(&knee)) && !under.contains(&leg.foot) {
                let arm = self.joint(leg.foot) - self.joint(bone);
                self.adjust(leg.foot, turn, shift + turn * arm - arm);
            }
        }

        let Some(parent) = self.anatomy.skeleton.bones[bone].parent else { return };
        let space = self.matrix(parent).fixed_view::<3, 3>(0, 0).into_owned();
        let Some(into_parent) = space.try_inverse() else { return };
        for moved in self.bones.iter().filter(|posed| under.contains(&posed.index)) {
            moved.matrix.set(None);
        }
        let Some(PosedBone { transform, .. }) = self.bones.iter_mut().find(|it| it.index == bone) else { return };
        transform.set_rotation_offset(**transform.rotation_offset() + into_parent * shift);
        if let Some(axis) = turn.imag().direction().and_then(|axis| (into_parent * axis).try_normalize(0.0)) {
            // In a mirror, a turn goes the other way round.
            let angle = 2.0 * turn.imag().norm().atan2(turn.w) * space.determinant().signum();
            transform.set_pre_rotation(axis_angle(axis, angle) * **transform.pre_rotation());
        }
    }

    pub fn shift(&mut self, bone: usize, shift: Vec3) {
        self.adjust(bone, Quat::identity(), shift);
    }

    pub fn turn_about(&mut self, bone: usize, pivot: Vec3, turn: Quat) {
        let arm = self.joint(bone) - pivot;
        self.adjust(bone, turn, turn * arm - arm);
    }

    /// Two-bone IK: brings the ankle as near to `goal` as the leg reaches, and turns the foot by `tilt`.
    /// A leg with no knee is moved as a whole.
    #[doc(alias("inverse kinematics", "IK"))]
    pub fn reach(&mut self, leg: &Leg, goal: Vec3, tilt: Quat) {
        /// How much the rig's own way of bending counts beside the clip's, as a share of the leg's length.
        const KNEE_BIAS: f32 = 0.02;
        /// A leg is never folded shorter than this share of its length.
        const SHORTEST: f32 = 0.15;

        let Some(knee_bone) = leg.bones.knee else {
            self.adjust(leg.bones.hip, tilt, Vec3::zeros());
            self.shift(leg.bones.hip, goal - self.point(leg.ankle));
            return;
        };
        let hip = self.joint(leg.bones.hip);
        let knee = self.joint(knee_bone);
        let ankle = self.point(leg.ankle);
        let Some((line, new_line)) = (ankle - hip).direction().zip((goal - hip).direction()) else { return };

        // The knee keeps the side that the clip gave it, unless that leg is straight or bent the wrong way.
        let natural = self.matrix(leg.bones.hip).transform_vector(&leg.knee_way).normalize().tangent_to(line);
        let bend = Some((knee - hip).project_on_plane(line)).filter(|bend| bend.dot(&natural) > 0.0);
        let pole = (bend.unwrap_or_default() + natural * KNEE_BIAS * leg.length).tangent_to(line);

        // The law of cosines places the knee.
        let thigh = (knee - hip).norm();
        let shin = (ankle - knee).norm();
        let span = clamp((goal - hip).norm(), (thigh - shin).abs().max(SHORTEST * (thigh + shin)), thigh + shin);
        let along = (thigh * thigh - shin * shin + span * span) / (2.0 * span);
        let aside = (thigh * thigh - along * along).max(0.0).sqrt();
        let new_thigh = new_line * along + rotation_between(line, new_line) * pole * aside;

        let thigh_turn = turn_between(knee - hip, new_thigh);
        let shin_turn = turn_between(thigh_turn * (ankle - knee), new_line * span - new_thigh);
        self.adjust(leg.bones.hip, thigh_turn, Vec3::zeros());
        self.adjust(knee_bone, shin_turn, Vec3::zeros());
        if leg.has_ankle() {
            self.adjust(leg.bones.foot, tilt * (shin_turn * thigh_turn).inverse(), Vec3::zeros());
        }
    }

    /// How far from its hip a leg's ankle can be, with the knee all but straight.
    pub fn span(&self, leg: &Leg) -> f32 {
        /// A knee snaps as it comes quite straight.
        const STRAIGHTEST: f32 = 0.995;

        let hip = self.joint(leg.bones.hip);
        let ankle = self.point(leg.ankle);
        let knee = leg.bones.knee.map_or(hip, |knee| self.joint(knee));
        (STRAIGHTEST * ((knee - hip).norm() + (ankle - knee).norm())).max((ankle - hip).norm())
    }
}

fn turn_between(from: Vec3, to: Vec3) -> Quat {
    from.direction().zip(to.direction()).map(|(from, to)| rotation_between(from, to)).unwrap_or_default()
}
