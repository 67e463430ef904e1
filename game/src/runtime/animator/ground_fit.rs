//! Finding the ground under a sole. All is in the actor's own space.

use super::playback::Tread;
use crate::{
    animation::{level, most},
    base::Footing,
    math::{Pose, Vec3, Vec3Ext},
    physics::{self, PlatformMotion},
    world::{Body, World},
};

/// A lower step than this share of the character's height is only rough ground.
const LEAST_STEP: f32 = 0.02;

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
    /// Of the ground at the footing, in the world.
    pub motion: PlatformMotion,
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

    /// The actor's over its ground, in metres a second.
    pub fn speed(&self) -> f32 {
        (self.body.velocity - self.footing.velocity).norm()
    }

    /// How far the last step has taken the actor over its ground.
    pub fn travel(&self, dt: f32) -> Vec3 {
        -self.to_own(self.body.position + self.footing.velocity * dt + self.motion.slip)
    }

    /// Whether the game has put the actor somewhere else or turned it round, in this tick or since `last_pose`.
    pub fn was_moved(&self, last_pose: Option<Pose>, dt: f32) -> bool {
        /// As a share of the character's height. No collision turns a body aside by this much in one tick.
        const LEAST_JUMP: f32 = 0.15;
        /// In degrees. Nor does an actor turn by this much.
        const LEAST_TURN: f32 = 45.0;

        let start = self.pose.position - self.body.velocity * dt;
        let is_far = |from: Pose| {
            (start - from.position).norm() > LEAST_JUMP * self.height
                || from.frame.0.angle_to(&self.pose.frame.0) > LEAST_TURN.to_radians()
        };
        is_far(Pose::new(self.body.position, self.body.frame)) || last_pose.is_some_and(is_far)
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

    /// The shift that puts a sole properly on one step. `ground` is what is now under its two `ends`.
    pub fn off_the_edge(&self, ends: [Vec3; 2], mut ground: [Option<Patch>; 2]) -> Vec3 {
        /// Off one edge, a long sole may be over the next.
        const MOST_EDGES: usize = 3;

        let top = |ground: [Option<Patch>; 2]| most(ground.iter().flatten().map(|patch| patch.point.y));
        let mut shift = Vec3::zeros();
        for _ in 0..MOST_EDGES {
            let Some(more) = self.off_one_edge(ground) else { break };
            let there = ends.map(|end| self.under(end + shift + more));
            // One that is longer than the tread overhangs it. Its toes would otherwise go into the next step.
            if top(there) > top(ground) + LEAST_STEP * self.height {
                break;
            }
            shift += more;
            ground = there;
        }
        shift
    }

    /// For a sole with its ends on different steps, the least shift that puts it on one of them.
    fn off_one_edge(&self, ends: [Option<Patch>; 2]) -> Option<Vec3> {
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
        ((wanted_overlap - overlap).abs() > GAP / 2.0).then(|| onto_step * (wanted_overlap - overlap))
    }
}
