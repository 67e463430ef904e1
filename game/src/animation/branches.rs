//! Finding which parts of a skeleton are its legs.
//!
//! They are two branches that hang side by side and reach the floor. So may the tails of a coat, a sword in each hand
//! and the rig's own controls, and each of those is told from legs in a way of its own.

use super::{least, level, most, Skeleton, Skin};
use crate::math::Vec3;

// As shares of the model's height:
const SHORTEST_LEG: f32 = 0.04;
const LEAST_HIP_WIDTH: f32 = 0.02;
/// Two heights that differ by less are the same.
const SAME_HEIGHT: f32 = 0.04;
/// A tail or a base may reach this much lower than the feet.
const MOST_OVERHANG: f32 = 0.15;
/// The same for what hangs well to one side, as a sword does.
const MOST_OVERHANG_ASIDE: f32 = 0.35;

/// A part of the skeleton that hangs down, and so may be a leg.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub top: usize,
    /// The bone with its lowest point.
    pub tip: usize,
    pub joint: Vec3,
    pub floor: f32,
}

impl Branch {
    fn from(top: usize, skeleton: &Skeleton, skin: &Skin) -> Option<Self> {
        /// How far its lowest point may be to one side, as a share of its length and of the model's height.
        const MOST_SLANT: f32 = 0.7;
        const FOOT_LENGTH: f32 = 0.2;

        let (tip, lowest) = skin.outline(skeleton, top).min_by(|(_, one), (_, other)| one.y.total_cmp(&other.y))?;
        let branch = Self { top, tip, joint: skeleton.bones[top].joint(), floor: lowest.y };
        let most_aside = (MOST_SLANT * branch.length()).max(FOOT_LENGTH * skin.height());
        let hangs = level(lowest - branch.joint).norm() < most_aside;
        (hangs && lowest.y < skin.bottom + MOST_OVERHANG_ASIDE * skin.height()).then_some(branch)
    }

    pub fn length(&self) -> f32 {
        self.joint.y - self.floor
    }

    /// From its top to its tip.
    pub fn chain(&self, skeleton: &Skeleton) -> Vec<usize> {
        let mut chain: Vec<_> = skeleton.lineage(self.tip).filter(|&bone| bone >= self.top).collect();
        chain.reverse();
        chain
    }

    fn mirrors(&self, other: &Self, skeleton: &Skeleton, height: f32) -> bool {
        let is_apart = !skeleton.subtree(self.top).contains(&other.top);
        let unevenness = (self.joint.y - other.joint.y).abs().max((self.floor - other.floor).abs());
        is_apart
            && unevenness < SAME_HEIGHT * height
            && level(self.joint - other.joint).norm() > LEAST_HIP_WIDTH * height
    }

    /// Whether its last part lies along the floor, as a foot does.
    fn ends_flat(&self, skeleton: &Skeleton, skin: &Skin) -> bool {
        let extent = |axis: usize| {
            let parts = || skin.outline(skeleton, self.tip).map(|(_, point)| point[axis]);
            most(parts()) - least(parts())
        };
        extent(1) < extent(0).max(extent(2))
    }

    /// For a foot that hangs from the root, as an IK target does, the thigh and shin that end at it.
    fn limb_over(&self, other_foot: &Self, branches: &[Self], skeleton: &Skeleton, skin: &Skin) -> Option<Self> {
        /// A branch that is longer than this share of the model's height is more than a foot.
        const TALLEST_FOOT: f32 = 0.15;
        /// As a share of the way to the other foot. The pelvis is at a half.
        const MOST_ASIDE: f32 = 0.45;

        let tallest_foot = TALLEST_FOOT * skin.height();
        if self.length() > tallest_foot {
            return None;
        }
        let most_aside = MOST_ASIDE * (other_foot.joint - self.joint).norm();
        let ends_here = |limb: &Self| {
            let is_over_foot = |joint: Vec3| level(joint - self.joint).norm() < most_aside;
            let is_over = is_over_foot(limb.joint) && is_over_foot(skeleton.bones[limb.tip].joint());
            let is_apart = !skeleton.subtree(limb.top).contains(&self.top);
            let reaches = limb.floor < self.floor + tallest_foot;
            is_over && is_apart && reaches && limb.joint.y > self.floor + tallest_foot && limb.tip != limb.top
        };
        let limbs = branches.iter().copied().filter(ends_here).filter(|limb| skin.covers(skeleton, limb.top));
        let longest = limbs.reduce(|best, limb| if limb.length() > best.length() { limb } else { best })?;
        Some(Self { floor: self.floor, ..longest })
    }
}

pub(super) fn all_branches(skeleton: &Skeleton, skin: &Skin) -> Vec<Branch> {
    (1..skeleton.bones.len()).filter_map(|top| Branch::from(top, skeleton, skin)).collect()
}

/// The legs that a pair belongs to, if it is only two loose feet.
pub(super) fn limbs_over(
    pair: &[Branch; 2],
    branches: &[Branch],
    skeleton: &Skeleton,
    skin: &Skin,
) -> Option<[Branch; 2]> {
    let limb_over = |side: usize| pair[side].limb_over(&pair[1 - side], branches, skeleton, skin);
    Some([limb_over(0)?, limb_over(1)?])
}

pub(super) fn best_pair(branches: &[Branch], skeleton: &Skeleton, skin: &Skin) -> Option<[Branch; 2]> {
    const NEARLY_AS_LONG: f32 = 0.8;
    const NEARLY_AS_NARROW: f32 = 1.3;

    let mut pairs = Vec::new();
    for (index, one) in branches.iter().enumerate() {
        let others = branches[index + 1..].iter().filter(|other| one.mirrors(other, skeleton, skin.height()));
        pairs.extend(others.map(|other| [*one, *other]));
    }
    let is_long_enough = |branch: &Branch| branch.length() > SHORTEST_LEG * skin.height();
    pairs.retain(|pair| pair.iter().all(is_long_enough) || limbs_over(pair, branches, skeleton, skin).is_some());
    pairs.retain(|pair| could_stand_on(pair, skeleton, skin));

    // A rig's controls often copy its legs, but move nothing.
    prefer(&mut pairs, |branch| skin.covers(skeleton, branch.top));
    prefer(&mut pairs, |branch| branch.chain(skeleton).into_iter().any(|bone| skeleton.bones[bone].is_called_leg));
    prefer(&mut pairs, |branch| branch.ends_flat(skeleton, skin));
    let floor = least(pairs.iter().map(|[one, _]| one.floor));
    pairs.retain(|[one, _]| one.floor < floor + SAME_HEIGHT * skin.height());
    let length = |[one, other]: &[Branch; 2]| one.length() + other.length();

    // Of an animal's four legs, a front one and a hind one are no pair.
    let longest = most(pairs.iter().map(length));
    pairs.retain(|pair| length(pair) >= longest.min(NEARLY_AS_LONG * longest));
    let width = |pair: &[Branch; 2]| {
        let [one, other] = pair.map(|branch| skeleton.bones[branch.tip].joint());
        level(one - other).norm()
    };
    let narrowest = least(pairs.iter().map(width));
    pairs.retain(|pair| width(pair) <= NEARLY_AS_NARROW * narrowest);
    // Of several as long, the first is the highest in the skeleton.
    pairs.into_iter().rev().max_by(|one, other| length(one).total_cmp(&length(other)))
}

/// Keeps only the pairs that are like this, if there are any.
fn prefer(pairs: &mut Vec<[Branch; 2]>, is_likely: impl Fn(&Branch) -> bool) {
    let are_likely = |pair: &[Branch; 2]| pair.iter().all(&is_likely);
    if pairs.iter().any(are_likely) {
        pairs.retain(are_likely);
    }
}

/// Whether nothing near them reaches far lower, as the body of a ghost does between its arms.
fn could_stand_on([one, other]: &[Branch; 2], skeleton: &Skeleton, skin: &Skin) -> bool {
    let lowest_allowed = one.floor - MOST_OVERHANG * skin.height();
    let middle = (one.joint + other.joint) / 2.0;
    let width = (one.joint - other.joint).norm();
    let is_in_the_way = |point: Vec3| point.y < lowest_allowed && level(point - middle).norm() < width;
    skin.bottom >= lowest_allowed || !skin.outline(skeleton, 0).any(|(_, point)| is_in_the_way(point))
}
