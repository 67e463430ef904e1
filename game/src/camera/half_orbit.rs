//! Cameras that orbit one point while they face another, and are blocked at a threshold.
//!
//! The camera sits on a sphere about the orbited point, behind it as seen from the target. Its place
//! is a *swing* from straight behind: a flat vector whose length is the angle. The allowed swings
//! are then a disc, so the camera slides round the limit, and meets no pole or corner.

use super::{
    mode::{camera_script, LOST_TARGET},
    pose::AngleLimit,
    CameraContext, CameraMode, CameraPose,
};
use crate::{
    base::{MemoryFormat, NodeHandle},
    math::{decay, Follower, Frame, Pose, Turn, Vec2, Vec3, Vec3Ext},
    movement::Focus,
    world::World,
};
use serde::{Deserialize, Serialize};

/// The time in which recentring closes half the angle, in seconds.
const RECENTER_HALF_LIFE: f32 = 0.15;
/// How far ahead of the actor the camera looks when there is nothing to face, in metres.
const NOTHING_AHEAD: f32 = 20.0;
/// A swing smaller than this has no direction, in radians.
const NO_SWING: f32 = 1e-9;

/// Where on its sphere a camera sits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct OrbitPlace {
    /// From straight behind, to the right and up, as an angle in radians.
    swing: Vec2,
    is_recentering: bool,
}

/// The settings of a half orbit. Its angles are between camera and target, in degrees, so 180 is straight behind.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    pub distance: f32,
    pub threshold: f32,
    pub rest_angle: f32,
}

impl Arm {
    fn rest_swing(self) -> Vec2 {
        Vec2::y() * (180.0 - self.rest_angle).to_radians()
    }

    fn max_swing(self) -> f32 {
        (180.0 - self.threshold).max(0.0).to_radians()
    }

    pub fn rest_place(self) -> OrbitPlace {
        OrbitPlace { swing: self.rest_swing(), is_recentering: false }
    }

    /// `base` is the point to orbit, and its frame faces `target`.
    pub fn pose(self, place: &mut OrbitPlace, base: Pose, target: Vec3, context: &CameraContext) -> CameraPose {
        let look = Vec2::new(context.turn.yaw, context.turn.pitch);
        place.is_recentering = context.recenter || (place.is_recentering && look == Vec2::zeros());
        if place.is_recentering {
            place.swing = place.swing.lerp(&self.rest_swing(), decay(RECENTER_HALF_LIFE, context.dt));
        }
        // To turn the view right, the camera has to go left.
        place.swing = (place.swing - look).cap_magnitude(self.max_swing());

        let angle = place.swing.norm();
        let aside = place.swing.try_normalize(NO_SWING).unwrap_or_default() * angle.sin();
        let position = base.point(Vec3::new(aside.x, aside.y, -angle.cos()) * self.distance);
        let to_target = (target - position).direction().unwrap_or(base.frame.forward());
        let frame = base.frame.carried_to(to_target);
        let limit = AngleLimit { apex: base.position, axis: base.frame.forward(), threshold: self.threshold };
        CameraPose { position, look_at: target, limit: Some(limit), ..CameraPose::orbiting(base.position, frame, 0.0) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HalfOrbit {
    /// Faces the target from the actor, and is carried by the least rotation as that changes.
    base_frame: Frame,
    place: OrbitPlace,
    actor: Follower,
}

/// Two scripts that differ only in their names, UUIDs and descriptions.
macro_rules! half_orbit {
    ($(#[doc = $doc:tt])* $name:ident($id:tt)) => {
        camera_script! {
            $(#[doc = $doc])*
            pub struct $name($id) {
                /// How far the camera is from the actor, in metres.
                #[reflect(min_value = 0.1, max_value = 10000.0, step = 0.25, tag = "unit: m, drags: camera arm")]
                camera_distance: f32 = 8.0,
                /// The least angle between camera and target, seen from the actor, in degrees. 90 allows the whole half sphere behind; more keeps the actor on screen.
                #[reflect(min_value = 1.0, max_value = 179.0, step = 1.0, tag = "unit: °, drags: angle limit")]
                angle_threshold: f32 = 150.0,
                /// That same angle at rest, in degrees. Less lifts the camera, so that the actor does not hide the target.
                #[reflect(min_value = 1.0, max_value = 180.0, step = 1.0, tag = "unit: °")]
                rest_angle: f32 = 160.0,
                /// The node to face. Empty means whatever the actor orbits, chases or is locked on.
                #[reflect(tag = "points at: node")]
                target: NodeHandle = NodeHandle::NONE,
                /// The time in which the camera closes half its lag behind the actor, in seconds. 0 has no lag.
                #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
                follow_half_life: f32 = 0.0,
                /// Keeps the camera out of solids.
                collides: bool = true,
            }
        }

        impl $name {
            fn arm(&self) -> Arm {
                Arm { distance: *self.camera_distance, threshold: *self.angle_threshold, rest_angle: *self.rest_angle }
            }
        }

        impl CameraMode for $name {
            type Memory = HalfOrbit;

            fn field_of_view(&self) -> Option<f32> {
                self.own_field_of_view()
            }

            fn memory_format(&self) -> MemoryFormat<HalfOrbit> {
                MemoryFormat::serde()
            }

            fn start(&self, context: &CameraContext) -> HalfOrbit {
                HalfOrbit::new(self.arm(), context)
            }

            fn pose(&self, orbit: &mut HalfOrbit, context: &CameraContext) -> CameraPose {
                let max_lag = *self.camera_distance;
                context.carry(&mut orbit.actor);
                let actor = orbit.actor.follow(context.body.position, *self.follow_half_life, max_lag, context.dt);
                orbit.pose(self.arm(), actor, *self.target, context).colliding(*self.collides)
            }

            fn check(&self, node: NodeHandle, world: &World) {
                world.optional(node, *self.target, LOST_TARGET);
            }
        }
    };
}

half_orbit! {
    /// Orbits the actor while it faces the object that the actor orbits.
    ObjectHalfOrbit("5174fd69-6dca-4609-87c2-1279115da318")
}

half_orbit! {
    /// Orbits the actor while it faces the object that the actor chases.
    ChaseHalfOrbit("aa88044f-dc50-4744-bd03-ed8dc0cccb10")
}

impl HalfOrbit {
    pub(super) fn new(arm: Arm, context: &CameraContext) -> Self {
        Self {
            base_frame: context.previous.unwrap_or(context.body.frame),
            place: arm.rest_place(),
            actor: Follower::at(context.body.position),
        }
    }

    /// With nothing to face, `look` turns the whole orbit, so that the player can still fly.
    pub(super) fn pose(&mut self, arm: Arm, actor: Vec3, target: NodeHandle, context: &CameraContext) -> CameraPose {
        let named = context.target(target).map(|pose| pose.position);
        let Some(target) = named.or_else(|| context.focus.as_ref().and_then(Focus::target)) else {
            self.base_frame = self.base_frame.turned(context.turn);
            let base = Pose::new(actor, self.base_frame);
            // The turn is spent, and must not swing the camera as well.
            let without_turn = CameraContext { turn: Turn::default(), ..*context };
            return arm.pose(&mut self.place, base, base.point(Vec3::z() * NOTHING_AHEAD), &without_turn);
        };
        let toward = (target - actor).direction().unwrap_or(self.base_frame.forward());
        self.base_frame = self.base_frame.carried_to(toward).rolled(context.turn.roll);
        arm.pose(&mut self.place, Pose::new(actor, self.base_frame), target, context)
    }
}
