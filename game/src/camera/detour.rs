//! The path of a blend, which goes round the actor where a straight one would go through it.
//!
//! Mixing two poses swings their arms, but takes their pivots straight from one to the other. That
//! path is bent toward an arc about the actor, by as much as the line between the two cameras would
//! pass near. The bend is scaled down until the whole arc clears the walls.

use super::{swing::Swing, CameraPose, Probe};
use crate::math::{clamp, smoothstep, Vec3, Vec3Ext};
use serde::{Deserialize, Serialize};

// How near a straight path comes to the actor, as a share of its nearer end's distance.
/// From here in, the path is the whole arc.
const THROUGH_ACTOR: f32 = 0.4;
/// From here out, it stays straight.
const PAST_ACTOR: f32 = 0.75;
/// An arc is tried for room in this many parts.
const ARC_PARTS: usize = 12;
/// A pan of more than this is nearly a half turn, and may go either way round. In radians.
const EITHER_WAY: f32 = 2.4;
/// It goes the longer way if that has this many times the room.
const ROOMIER: f32 = 2.0;

/// What a blend remembers of its path.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Transition {
    swing: Swing,
    /// The share of the bend that the walls allow.
    room: f32,
}

/// A blend's two ends in one tick.
#[derive(Clone, Copy)]
pub(crate) struct Ends<'a> {
    pub from: &'a CameraPose,
    pub to: &'a CameraPose,
    /// The middle of the actor.
    pub actor: Vec3,
}

impl Transition {
    pub fn plan(ends: Ends, probe: &Probe) -> Self {
        let planned = |swing: Swing| {
            let room_at = |part: usize| {
                let Bend { straight, to_arc } = ends.bend(swing, part as f32 / ARC_PARTS as f32);
                probe.pivot_reach(straight.pivot, to_arc).share
            };
            Self { swing, room: (1..ARC_PARTS).map(room_at).fold(1.0, f32::min) }
        };
        let shorter = planned(Swing::shortest(ends.from.frame, ends.to.frame, probe.up()));
        if shorter.room == 1.0 || shorter.swing.pan.abs() < EITHER_WAY {
            return shorter;
        }
        let longer = planned(shorter.swing.other_way_round());
        if longer.room > ROOMIER * shorter.room {
            longer
        } else {
            shorter
        }
    }

    /// Takes in one tick, and returns the pose that is `weight` of the way.
    pub fn advance(&mut self, ends: Ends, weight: f32, up: Vec3, dt: f32) -> CameraPose {
        self.swing = self.swing.followed(ends.from.frame, ends.to.frame, up, dt);
        let Bend { straight, to_arc } = ends.bend(self.swing, weight);
        let shift = to_arc * self.room;
        // Collision starts from inside the actor only while both ends do, or a pillar would snatch the camera in.
        let anchor_shift = if ends.from.collides() && ends.to.collides() { Vec3::zeros() } else { shift };
        CameraPose { anchor: straight.anchor.map(|anchor| anchor + anchor_shift), ..straight.moved(shift) }
    }
}

/// One place on a blend's path.
struct Bend {
    straight: CameraPose,
    to_arc: Vec3,
}

impl Ends<'_> {
    fn bend(&self, swing: Swing, weight: f32) -> Bend {
        let straight = self.from.blended(self.to, weight, swing.frame_at(weight));
        let need = self.need_to_bend();
        if need == 0.0 {
            return Bend { straight, to_arc: Vec3::zeros() };
        }
        let on_arc = self.actor + straight.frame.to_world(self.own_offset_on_arc(weight));
        Bend { straight, to_arc: (on_arc - straight.position) * need }
    }

    /// From 0 to 1.
    fn need_to_bend(&self) -> f32 {
        let from = self.from.position - self.actor;
        let to = self.to.position - self.actor;
        let Some(way) = (to - from).direction() else { return 0.0 };
        let nearest = from + way * clamp(-from.dot(&way), 0.0, (to - from).norm());
        let nearer_end = from.norm().min(to.norm());
        if nearest.norm() >= nearer_end * PAST_ACTOR {
            return 0.0;
        }
        smoothstep((PAST_ACTOR - nearest.norm() / nearer_end) / (PAST_ACTOR - THROUGH_ACTOR))
    }

    /// From the actor to the camera, in the camera's own space, so that an actor whom both ends show stays on screen.
    fn own_offset_on_arc(&self, weight: f32) -> Vec3 {
        let [from, to] = [self.from, self.to].map(|pose| pose.frame.to_own(pose.position - self.actor));
        let [from_way, to_way] = [from, to].map(|offset| offset.direction().unwrap_or_default());
        // Cameras that face the same way from either side of the actor have no turn to follow, and go over it.
        let opposition = (1.0 - from_way.dot(&to_way)) / 2.0;
        let lift = Vec3::y() * opposition * 4.0 * weight * (1.0 - weight);
        let way = (from_way.lerp(&to_way, weight) + lift).direction().unwrap_or_else(Vec3::y);
        way * (from.norm() + (to.norm() - from.norm()) * weight)
    }
}
