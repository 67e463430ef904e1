//! The parts of a character that Tether measures clips by, and adjusts.

use super::{least, FootOverrides, Leg, LegBones, Skeleton, Skin};

pub struct Anatomy {
    pub(crate) skeleton: Skeleton,
    /// In metres, and never zero.
    pub height: f32,
    /// The height of its soles at rest.
    pub floor: f32,
    /// Left, then right.
    pub(crate) legs: Option<[Leg; 2]>,
    /// The bone that carries the whole body. `None` if there is nothing to show.
    pub(crate) hips: Option<usize>,
    /// The children of the hips that are not legs.
    pub(crate) upper_body: Vec<usize>,
}

impl Anatomy {
    /// Of a model that stands upright and faces +Z.
    pub fn of(skeleton: Skeleton, skin: &Skin, overrides: FootOverrides) -> Self {
        /// Keeps shares of the height finite, in metres.
        const LEAST_HEIGHT: f32 = 0.01;
        /// Legs under this share of the height are feet that are not joined to the shins. Turning the body would tear
        /// them off.
        const LOOSE_FEET: f32 = 0.1;

        let height = skin.height().max(LEAST_HEIGHT);
        let legs =
            LegBones::find(&skeleton, skin, overrides).map(|legs| legs.map(|leg| Leg::new(leg, &skeleton, skin)));
        let hips = hips_of(&skeleton, skin, legs.as_ref());
        let mut upper_body = Vec::new();
        if let Some((hips, legs)) = hips.zip(legs).filter(|(_, [leg, _])| leg.length > LOOSE_FEET * height) {
            let is_leg = |bone: usize| {
                legs.iter()
                    .any(|leg| [leg.bones.hip, leg.bones.foot].iter().any(|part| skeleton.subtree(bone).contains(part)))
            };
            upper_body.extend(skeleton.children(hips).filter(|&bone| !is_leg(bone) && skin.covers(&skeleton, bone)));
        }
        let floor = legs.map_or(skin.bottom, |legs| least(legs.map(|leg| leg.bones.floor)));
        Self { skeleton, height, floor, legs, hips, upper_body }
    }

    pub fn has_legs(&self) -> bool {
        self.legs.is_some()
    }

    /// From the hips to the floor, in metres. With no legs, it is what they would be.
    pub fn leg_length(&self) -> f32 {
        self.legs.map_or(self.height / 2.0, |[left, _]| left.length)
    }

    /// Every bone that may be turned or shifted after the clips have posed it.
    pub(crate) fn adjustable(&self) -> impl Iterator<Item = usize> + '_ {
        let trunk = self.hips.into_iter().flat_map(|hips| self.skeleton.lineage(hips));
        let legs =
            self.legs.iter().flatten().flat_map(|leg| [Some(leg.bones.hip), leg.bones.knee, Some(leg.bones.foot)]);
        trunk.chain(legs.flatten()).chain(self.upper_body.iter().copied()).filter(|&bone| bone != 0)
    }
}

/// The lowest bone that has both the legs and the head under it. It is never the root, which is the actor's body.
fn hips_of(skeleton: &Skeleton, skin: &Skin, legs: Option<&[Leg; 2]>) -> Option<usize> {
    let (head, _) = skin.outline(skeleton, 0).max_by(|(_, one), (_, other)| one.y.total_cmp(&other.y))?;
    let model = skeleton.lineage(head).take_while(|&bone| bone != 0).last();
    let Some([left, right]) = legs else {
        // The highest bone that clips move is the one that would travel.
        return skeleton.lineage(head).filter(|&bone| bone != 0 && skeleton.bones[bone].is_animated).last().or(model);
    };
    let fork = skeleton.common_ancestor(left.bones.hip, right.bones.hip);
    // What is highest may be no part of the model, such as a marker over its head.
    [skeleton.common_ancestor(fork, head), fork].into_iter().find(|&bone| bone != 0)
}
