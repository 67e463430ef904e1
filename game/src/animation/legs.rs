//! The bones of a model's legs.
//!
//! A leg may be one rigid piece, have a knee, or have a knee and an ankle, with any number of twist and toe bones
//! besides. Its foot may be loose: a child of the root, which clips keep at the end of the shin.

use super::{
    branches::{all_branches, best_pair, limbs_over, Branch},
    least, level, mean, most, transform_point, Matrix, Skeleton, Skin,
};
use crate::{base::NodeHandle, math::Vec3};

/// The feet that a designer has named. An empty handle leaves that one to be found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FootOverrides {
    pub left: NodeHandle,
    pub right: NodeHandle,
}

/// A leg, before it is known which way the model faces.
#[derive(Clone, Copy, Debug)]
pub struct LegBones {
    pub hip: usize,
    pub knee: Option<usize>,
    /// What the sole moves with. With no ankle it is the knee and, with no knee either, the hip.
    pub foot: usize,
    /// The height of the sole at rest.
    pub floor: f32,
}

impl LegBones {
    /// The one that is further toward +X comes first, unless the designer has said which is left.
    pub fn find(skeleton: &Skeleton, skin: &Skin, overrides: FootOverrides) -> Option<[Self; 2]> {
        let branches = all_branches(skeleton, skin);
        let both =
            |pair: [Branch; 2], known_feet: [Option<usize>; 2]| match limbs_over(&pair, &branches, skeleton, skin) {
                Some(limbs) => [0, 1].map(|side| Self::along(limbs[side], Some(pair[side].top), skeleton, skin)),
                None => [0, 1].map(|side| Self::along(pair[side], known_feet[side], skeleton, skin)),
            };
        let found = best_pair(&branches, skeleton, skin).map(|mut pair| {
            pair.sort_by(|one, other| other.joint.x.total_cmp(&one.joint.x));
            both(pair, [None; 2])
        });
        if overrides == FootOverrides::default() {
            return found;
        }
        let left = skeleton.index_of(overrides.left).or(found.map(|[left, _]| left.foot))?;
        let right = skeleton.index_of(overrides.right).or(found.map(|[_, right]| right.foot))?;
        let fork = skeleton.common_ancestor(left, right);
        let branch_to = |foot: usize| {
            let top = skeleton.lineage(foot).take_while(|&bone| bone != fork).last()?;
            let floor = least(skin.outline(skeleton, foot).map(|(_, point)| point.y));
            let branch = Branch { top, tip: foot, joint: skeleton.bones[top].joint(), floor };
            (branch.length() > 0.0).then_some(branch)
        };
        Some(both([branch_to(left)?, branch_to(right)?], [Some(left), Some(right)]))
    }

    /// Picks the hip, the knee and the ankle out of a branch, by their heights.
    fn along(branch: Branch, known_foot: Option<usize>, skeleton: &Skeleton, skin: &Skin) -> Self {
        // As shares of the branch's length:
        const HIGHEST_ANKLE: f32 = 0.38;
        /// A joint above this is still a part of the pelvis, and the thigh begins at the last such.
        const LOWEST_HIP: f32 = 0.85;

        let share = |bone: usize| (skeleton.bones[bone].joint().y - branch.floor) / branch.length();
        // A mesh that only hangs on a joint is not one itself.
        let is_joint = |&bone: &usize| bone == branch.top || !skin.is_plain_mesh(skeleton, bone);
        let mut chain = branch.chain(skeleton);

        let ankle = known_foot.or(chain.iter().copied().find(|&bone| share(bone) < HIGHEST_ANKLE));
        chain.retain(|bone| ankle.is_none_or(|ankle| !skeleton.subtree(ankle).contains(bone)) && is_joint(bone));
        let hip = chain.iter().copied().take_while(|&bone| share(bone) > LOWEST_HIP).last().unwrap_or(branch.top);
        let middle = (share(hip) + ankle.map_or(0.0, share)) / 2.0;
        let off_middle = |bone: &usize| (share(*bone) - middle).abs();
        let below_hip = chain.iter().copied().filter(|&bone| bone > hip);
        let knee = below_hip.min_by(|one, other| off_middle(one).total_cmp(&off_middle(other)));

        // Bare bones end at the ankle or the toes, and stand on the model's origin.
        let is_bare = !skin.covers(skeleton, branch.top);
        let floor =
            if is_bare && (0.0..HIGHEST_ANKLE * branch.length()).contains(&branch.floor) { 0.0 } else { branch.floor };
        Self { hip, knee, foot: ankle.or(knee).unwrap_or(hip), floor }
    }

    /// From the hip to the floor, at rest.
    pub fn length(&self, skeleton: &Skeleton) -> f32 {
        skeleton.bones[self.hip].joint().y - self.floor
    }

    /// The lowest points of the foot at rest, each with its bone.
    fn sole_points(&self, skeleton: &Skeleton, skin: &Skin) -> Vec<(usize, Vec3)> {
        /// As a share of the leg's length. It takes in a toe that curves up.
        const SOLE_THICKNESS: f32 = 0.06;

        let points = || skin.outline(skeleton, self.foot);
        let ceiling = least(points().map(|(_, point)| point.y)) + SOLE_THICKNESS * self.length(skeleton);
        let is_bare = !skin.covers(skeleton, self.foot);
        points().filter(|(_, point)| is_bare || point.y <= ceiling).collect()
    }

    /// From the ankle to the middle of the sole, along the floor. Toes stick out further than heels do.
    pub fn toe_offset(&self, skeleton: &Skeleton, skin: &Skin) -> Vec3 {
        let points = self.sole_points(skeleton, skin);
        let middle = |axis: usize| {
            let parts = || points.iter().map(move |(_, point)| point[axis]);
            (least(parts()) + most(parts())) / 2.0
        };
        level(Vec3::new(middle(0), 0.0, middle(2)) - skeleton.bones[self.foot].joint())
    }
}

/// A point that moves with a bone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BonePoint {
    pub bone: usize,
    /// In that bone's own space.
    pub offset: Vec3,
}

impl BonePoint {
    fn at(point: Vec3, bone: usize, skeleton: &Skeleton) -> Self {
        let inverse = skeleton.bones[bone].matrix.try_inverse().unwrap_or_default();
        Self { bone, offset: transform_point(&inverse, point) }
    }

    pub(super) fn under(&self, matrices: &[Matrix]) -> Vec3 {
        transform_point(&matrices[self.bone], self.offset)
    }
}

/// A leg of a model that faces +Z.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub bones: LegBones,
    /// What it stands on: the heel and the ball of the foot. With no toe bone, the second is the tip.
    pub sole: [BonePoint; 2],
    /// The front end of the toes. Clips often let it sink into the floor, so it is no guide to what is planted.
    pub tip: BonePoint,
    /// The end of the shin.
    pub ankle: BonePoint,
    /// The way that the knee bends, in the thigh's own space.
    pub knee_way: Vec3,
    pub length: f32,
}

impl Leg {
    pub fn new(bones: LegBones, skeleton: &Skeleton, skin: &Skin) -> Self {
        /// A knee that is further back than this share of the leg's length is a bird's.
        const BIRD_KNEE: f32 = 0.06;

        let length = bones.length(skeleton);
        let points = bones.sole_points(skeleton, skin);
        let x = mean(points.iter().map(|(_, point)| point.x));
        let end_toward = |way: f32| {
            let end = points.iter().max_by(|(_, one), (_, other)| (way * one.z).total_cmp(&(way * other.z)));
            let (bone, point) = end.copied().unwrap_or((bones.foot, Vec3::zeros()));
            BonePoint::at(Vec3::new(x, bones.floor, point.z), bone, skeleton)
        };

        let joint = |bone: usize| skeleton.bones[bone].joint();
        let tip = end_toward(1.0);
        let toes = skeleton.lineage(tip.bone).take_while(|&bone| bone != bones.foot).last();
        let toes = toes.filter(|&toes| !skin.is_plain_mesh(skeleton, toes) && joint(toes).z > joint(bones.foot).z);
        let ball = toes.map(|toes| BonePoint::at(Vec3::new(x, bones.floor, joint(toes).z), bones.foot, skeleton));
        let has_ankle = bones.foot != bones.knee.unwrap_or(bones.hip);
        let ankle = if has_ankle { joint(bones.foot) } else { level(joint(bones.foot)) + Vec3::y() * bones.floor };
        let knee_lead = bones.knee.map_or(0.0, |knee| joint(knee).z - (joint(bones.hip).z + ankle.z) / 2.0);
        let knee_way = if knee_lead < -BIRD_KNEE * length { -Vec3::z() } else { Vec3::z() };
        let into_thigh = skeleton.bones[bones.hip].matrix.try_inverse().unwrap_or_default();
        Self {
            bones,
            sole: [end_toward(-1.0), ball.unwrap_or(tip)],
            tip,
            ankle: BonePoint::at(ankle, bones.foot, skeleton),
            knee_way: into_thigh.transform_vector(&knee_way),
            length,
        }
    }

    pub fn has_ankle(&self) -> bool {
        self.bones.knee != Some(self.bones.foot)
    }
}
