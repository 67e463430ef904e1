//! The size of an actor's colliders, and the capsule that can be made shorter.

use super::settings::{CAPSULE_BEGIN, CAPSULE_END, COLLIDER_POSITION};
use crate::{
    base::NodeHandle,
    math::{Vec3, Vec3Ext},
};
use fyrox::scene::{
    collider::{CapsuleShape, Collider, ColliderShape},
    graph::Graph,
};
use serde::{Deserialize, Serialize};

/// A collider that slides this far in one step has its contacts found anew, in metres.
const FRESH_CONTACTS: f32 = 1.0 / 256.0;
/// A capsule whose axis is within this cosine of the body's up stands upright.
const UPRIGHT: f32 = 0.99;

/// The size of an actor's colliders when it stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hull {
    /// In the body's own space.
    pub centre: Vec3,
    pub half_height: f32,
    pub radius: f32,
    /// How much shorter it can be made. Only a lone upright capsule has any.
    pub slack: f32,
}

impl Hull {
    /// The radius of the largest ball that fits in either end.
    pub fn end_radius(&self) -> f32 {
        self.radius.min(self.half_height)
    }

    /// How far it reaches from its middle, up or aside.
    pub fn reach(&self) -> f32 {
        self.half_height.max(self.radius)
    }

    /// The height with all the slack taken up.
    pub fn least_height(&self) -> f32 {
        2.0 * self.half_height - self.slack
    }
}

impl Default for Hull {
    fn default() -> Self {
        Self { centre: Vec3::zeros(), half_height: 0.5, radius: 0.5, slack: 0.0 }
    }
}

/// How far each end of the capsule is drawn in, in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Stance {
    /// The bottom end, upward.
    pub raise: f32,
    /// The top end, downward.
    pub lower: f32,
}

/// A body's only solid collider, if that is an upright capsule. No other can be reshaped.
#[derive(Clone, Debug)]
pub(super) struct UprightCapsule {
    pub collider: NodeHandle,
    /// At its full length, from its lower end to its upper.
    full: CapsuleShape,
    /// How far its node has been moved from where it was authored, in its own space.
    offset: Vec3,
}

impl UprightCapsule {
    pub fn of(node: NodeHandle, collider: &Collider) -> Option<Self> {
        let ColliderShape::Capsule(capsule) = collider.shape() else { return None };
        let axis = **collider.local_transform().rotation() * (capsule.end - capsule.begin);
        let rise = axis.direction()?.y;
        let mut full = capsule.clone();
        if rise < 0.0 {
            std::mem::swap(&mut full.begin, &mut full.end);
        }
        (rise.abs() > UPRIGHT).then_some(Self { collider: node, full, offset: Vec3::zeros() })
    }

    /// From the centre of its lower end to that of its upper.
    pub fn spine(&self) -> Vec3 {
        self.full.end - self.full.begin
    }

    /// Draws the ends in or lets them out.
    pub fn reshape(&mut self, graph: &mut Graph, from: Stance, to: Stance) {
        let axis = self.spine().direction().unwrap_or_default();
        let offset = self.offset_for(from, to, axis);
        if offset != self.offset {
            let shift = **graph[self.collider].local_transform().rotation() * offset;
            COLLIDER_POSITION.borrow_with(graph, self.collider, |authored| authored + shift);
            self.offset = offset;
        }
        CAPSULE_BEGIN.borrow_as(graph, self.collider, self.full.begin + axis * to.raise - offset);
        CAPSULE_END.borrow_as(graph, self.collider, self.full.end - axis * to.lower - offset);
    }

    /// The physics keeps a contact for as long as the collider's origin does not slide, even on an
    /// end that is no longer there. So the origin slides, and the shape goes back by as much.
    fn offset_for(&self, from: Stance, to: Stance, axis: Vec3) -> Vec3 {
        let is_shrinking = to.raise > from.raise || to.lower > from.lower;
        if is_shrinking {
            // Out and back by turns, so that it slides every time but never wanders.
            let is_at_home = self.offset == Vec3::zeros();
            if is_at_home {
                Vec3::x().tangent_to(axis) * FRESH_CONTACTS
            } else {
                Vec3::zeros()
            }
        } else if to == Stance::default() {
            // At full length, the collider is as it was authored.
            Vec3::zeros()
        } else {
            self.offset
        }
    }
}
