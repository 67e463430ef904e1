//! Cameras that orbit one point while they face another, and are blocked at a threshold.

use super::{mode::AngleLimit, CameraContext, CameraMode, CameraPose};
use crate::{
    base::{script, NodeHandle},
    math::{decay, Follower, Frame, Pose, Turn, Vec2, Vec3, Vec3Ext},
    movement::Focus,
    world::World,
};

const RECENTER_HALF_LIFE: f32 = 0.15;
/// How far ahead of the actor the camera looks when there is nothing to face, in metres.
pub(super) const NOTHING_AHEAD: f32 = 20.0;

/// Where on its half sphere a camera sits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Perch {
    /// From straight behind, to the right and up, as an angle in radians. The allowed places are a disc.
    swing: Vec2,
    is_recentering: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Arm {
    pub distance: f32,
    /// In degrees.
    pub threshold: f32,
    pub rest_angle: f32,
}

impl Arm {
    fn rest(self) -> Vec2 {
        Vec2::y() * (180.0 - self.rest_angle).to_radians()
    }

    pub fn start(self) -> Perch {
        Perch { swing: self.rest(), is_recentering: false }
    }

    /// `base` is the point to orbit, and its frame faces `target`.
    pub fn pose(self, perch: &mut Perch, base: Pose, target: Vec3, context: &CameraContext) -> CameraPose {
        let look = Vec2::new(context.turn.yaw, context.turn.pitch);
        perch.is_recentering = context.recenter || (perch.is_recentering && look == Vec2::zeros());
        if perch.is_recentering {
            perch.swing = perch.swing.lerp(&self.rest(), decay(RECENTER_HALF_LIFE, context.dt));
        }
        perch.swing = (perch.swing - look).cap_magnitude((180.0 - self.threshold).max(0.0).to_radians());

        let angle = perch.swing.norm();
        let aside = perch.swing.try_normalize(1e-9).unwrap_or_default() * angle.sin();
        let position = base.point(Vec3::new(aside.x, aside.y, -angle.cos()) * self.distance);
        let frame = base.frame.carried_to((target - position).direction().unwrap_or(base.frame.forward()));
        let limit = AngleLimit { apex: base.position, axis: base.frame.forward(), threshold: self.threshold };
        CameraPose { position, look_at: target, limit: Some(limit), ..CameraPose::orbiting(base.position, frame, 0.0) }
    }
}

#[derive(Clone, Debug)]
pub struct HalfOrbit {
    /// Faces the target from the actor, and is carried by the least rotation as that changes.
    carried: Frame,
    perch: Perch,
    actor: Follower,
}

macro_rules! half_orbit {
    ($(#[doc = $doc:tt])* $name:ident($id:tt)) => {
        script! {
            $(#[doc = $doc])*
            pub struct $name($id) {
                /// How far the camera is from the actor, in metres.
                #[reflect(min_value = 0.1, max_value = 10000.0, step = 0.25, tag = "unit: m, drags: camera arm")]
                camera_distance: f32 = 8.0,
                /// The least angle between camera and target, seen from the actor, in degrees. 90 allows the whole half sphere behind; more keeps the actor on screen.
                #[reflect(min_value = 90.0, max_value = 179.0, step = 1.0, tag = "unit: °, drags: angle limit")]
                angle_threshold: f32 = 150.0,
                /// That same angle at rest, in degrees. Less lifts the camera, so that the actor does not hide the target.
                #[reflect(min_value = 90.0, max_value = 180.0, step = 1.0, tag = "unit: °")]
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

            fn start(&self, context: &CameraContext) -> HalfOrbit {
                HalfOrbit::new(self.arm(), context)
            }

            fn pose(&self, orbit: &mut HalfOrbit, context: &CameraContext) -> CameraPose {
                let actor = orbit.actor.follow(context.body.position, *self.follow_half_life, *self.camera_distance, context.dt);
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

pub(super) const LOST_TARGET: &str =
    "has lost its `target`, so the camera attends to the actor. Pick another node, or clear the field.";

impl HalfOrbit {
    pub(super) fn new(arm: Arm, context: &CameraContext) -> Self {
        Self {
            carried: context.previous.unwrap_or(context.body.frame),
            perch: arm.start(),
            actor: Follower::at(context.body.position),
        }
    }

    /// With nothing to face, `look` turns the whole orbit, so that the player can still fly.
    pub(super) fn pose(&mut self, arm: Arm, actor: Vec3, named: NodeHandle, context: &CameraContext) -> CameraPose {
        let named = context.world.optional(context.node, named, LOST_TARGET).map(|pose| pose.position);
        let Some(target) = named.or_else(|| context.focus.as_ref().and_then(Focus::target)) else {
            self.carried = self.carried.turned(context.turn);
            let base = Pose::new(actor, self.carried);
            let still = CameraContext { turn: Turn::default(), ..*context };
            return arm.pose(&mut self.perch, base, base.point(Vec3::z() * NOTHING_AHEAD), &still);
        };
        let toward = (target - actor).direction().unwrap_or(self.carried.forward());
        self.carried = self.carried.carried_to(toward).turned(Turn { roll: context.turn.roll, ..Turn::default() });
        arm.pose(&mut self.perch, Pose::new(actor, self.carried), target, context)
    }
}
