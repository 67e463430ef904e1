//! Finding the ground under a sole. All is in the actor's own space.

use super::playback::Tread;
use crate::{
    animation::level,
    base::Footing,
    math::{Pose, Vec3, Vec3Ext},
    physics,
    world::{Body, World},
};

/// The ground round an actor, as the physics step has left it.
pub(super) struct Terrain<'a> {
    pub world: World<'a>,
    pub body: &'a Body,
    pub pose: Pose,
    /// The height that the clips take for the floor's.
    pub floor: f32,
    /// The character's, in metres.
    pub height: f32,
    /// On stairs, the body trails behind this.
    pub footing: Footing,
    /// Of the ground, in the world, in radians a second.
    pub spin: Vec3,
    pub tread: Tread,
}

/// A piece of ground, taken to be flat.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub point: Vec3,
    pub normal: Vec3,
}

impl Patch {
    /// Its height above or below a point.
    pub fn height_at(&self, point: Vec3) -> f32 {
        self.point.y - level(point - self.point).dot(&self.normal) / self.normal.y
    }
}

impl Terrain<'_> {
    pub fn to_world(&self, point: Vec3) -> Vec3 {
        self.pose.position + self.pose.frame.0 * point
    }

    pub fn to_own(&self, point: Vec3) -> Vec3 {
        self.pose.frame.0.inverse_transform_vector(&(point - self.pose.position))
    }

    /// How far the last step has taken the actor over its ground.
    pub fn travel(&self, dt: f32) -> Vec3 {
        -self.to_own(self.body.position + self.footing.velocity * dt)
    }

    /// Whether the game has put the actor somewhere else, in this tick or since it was at `last_position`.
    pub fn was_moved(&self, last_position: Option<Vec3>, dt: f32) -> bool {
        /// As a share of the character's height. No collision turns a body aside by this much in one tick.
        const LEAST_JUMP: f32 = 0.15;

        let start = self.pose.position - self.body.velocity * dt;
        let is_far = |from: Vec3| (start - from).norm() > LEAST_JUMP * self.height;
        is_far(self.body.position) || last_position.is_some_and(is_far)
    }

    /// `None` over a drop, and for anything too steep or too high to put a foot on.
    pub fn under(&self, point: Vec3) -> Option<Patch> {
        /// How far above and below its footing ground is looked for, as a share of the character's height.
        const REACH: f32 = 0.25;
        /// A foot that is out in front, or behind, may be this much higher or lower for each metre.
        const STAIR_GRADIENT: f32 = 0.7;
        /// The cosine of 55°.
        const STEEPEST: f32 = 0.57;

        let reach = REACH * self.height + STAIR_GRADIENT * level(point).norm();
        let from = self.to_world(level(point) + Vec3::y() * (self.to_own(self.footing.point).y + reach));
        let hit = self.body.ground_under(from, 2.0 * reach, &self.world)?;
        let normal = self.pose.frame.0.inverse_transform_vector(&hit.normal);
        (normal.y > STEEPEST).then(|| Patch { point: self.to_own(hit.point), normal })
    }

    /// For a sole with its ends on different steps, the least shift that puts it properly on one of them.
    pub fn off_the_edge(&self, ends: [Option<Patch>; 2]) -> Option<Vec3> {
        /// A lower step than this share of the character's height is only rough ground.
        const LEAST_STEP: f32 = 0.02;
        /// How much of a sole must be on the upper step.
        const LEAST_SUPPORT: f32 = 0.8;
        /// From a toe to the step in front of it, in metres.
        const GAP: f32 = 0.005;

        let ends = [ends[0]?, ends[1]?];
        let [low, high] = if ends[0].point.y < ends[1].point.y { ends } else { [ends[1], ends[0]] };
        let step = (high.point.y - low.height_at(high.point)).min(high.height_at(low.point) - low.point.y);
        if step < LEAST_STEP * self.height {
            return None;
        }
        let along = level(high.point - low.point);
        let from = self.to_world(high.point - along - Vec3::y() * LEAST_STEP * self.height / 2.0);
        let riser =
            self.body.cast(|filter| physics::raycast(self.world.graph(), from, self.pose.frame.0 * along, filter))?;

        // The foot slips straight on or off the step, however it is turned.
        let onto_step = level(-self.pose.frame.0.inverse_transform_vector(&riser.normal)).direction()?;
        let depth = along.dot(&onto_step);
        let overlap = depth * (1.0 - riser.distance / along.norm());
        let wanted_overlap =
            if overlap < LEAST_SUPPORT * depth / 2.0 { -GAP } else { overlap.max(LEAST_SUPPORT * depth) };
        (wanted_overlap != overlap).then(|| onto_step * (wanted_overlap - overlap))
    }
}
