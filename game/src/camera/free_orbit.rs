//! The camera for space, which has no up and no poles.
//!
//! It orbits a look-at point that floats at the end of a *boom* from the actor. If the boom pointed
//! the way that the camera faces, the actor would be between the camera and that point, and hide
//! it. So a cone about the view's forward is closed to the boom. The view turns freely, and where
//! the cone meets the boom, it pushes the boom along.

use super::{mode::camera_script, pose::AngleLimit, CameraContext, CameraMode, CameraPose};
use crate::{
    base::MemoryFormat,
    math::{axis_angle, decay, rotation_between, rotation_by, Follower, Frame, Quat, Turn, Vec2, Vec3, Vec3Ext},
};
use serde::{Deserialize, Serialize};

/// A turn is taken in steps of at most this many degrees, so that a flick cannot cross the cone.
const STEP: f32 = 1.0;
/// Bounds the work for an enormous turn, whose steps are then longer.
const MOST_STEPS: f32 = 4000.0;

camera_script! {
    /// For space: faces a point that floats near the actor, and can loop and roll for ever.
    pub struct FreeOrbit("ecc75ecb-a168-4a16-b10c-f25b81baefcb") {
        /// How far the camera is from the look-at point, in metres.
        #[reflect(min_value = 0.1, max_value = 10000.0, step = 0.25, tag = "unit: m, drags: camera arm")]
        camera_distance: f32 = 7.0,
        /// How far the look-at point floats from the actor, in metres. More keeps the actor further from the middle of the screen.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.1, tag = "unit: m, drags: pivot arm")]
        look_at_distance: f32 = 1.8,
        /// The least angle between actor and camera, seen from the look-at point, in degrees. More keeps the actor from covering the middle.
        #[reflect(min_value = 0.0, max_value = 179.0, step = 1.0, tag = "unit: °, drags: angle limit")]
        angle_threshold: f32 = 60.0,
        /// The time in which recentring takes the look-at point half way back above the actor, in seconds.
        #[reflect(min_value = 0.0, max_value = 30.0, step = 0.05, tag = "unit: s, group: Recentering")]
        recenter_half_life: f32 = 0.15,
        /// Recentres by itself after Recenter Delay without look.
        #[reflect(tag = "group: Recentering")]
        auto_recenter: bool = false,
        /// How long it waits for that, in seconds.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1, tag = "unit: s, group: Recentering, only if: auto_recenter is true")]
        recenter_delay: f32 = 1.5,
        /// Rolls the view back level with the actor's up while the player does not roll.
        #[reflect(tag = "group: Recentering")]
        levels: bool = false,
        /// The time in which levelling halves the roll, in seconds.
        #[reflect(min_value = 0.01, max_value = 30.0, step = 0.05, tag = "unit: s, group: Recentering, only if: levels is true")]
        level_half_life: f32 = 0.6,
        /// The time in which the camera closes half its lag behind the actor, in seconds. 0 has no lag.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        follow_half_life: f32 = 0.0,
        /// Keeps the camera out of solids.
        collides: bool = true,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gimbal {
    view: Frame,
    /// The unit direction from the actor to the look-at point.
    boom: Vec3,
    actor: Follower,
    is_recentering: bool,
    /// Since the player last looked, in seconds.
    idle_time: f32,
}

/// The threshold angle, about the view's forward, that the boom stays out of.
#[derive(Clone, Copy)]
struct Cone {
    sine: f32,
    cosine: f32,
}

impl Cone {
    fn of_degrees(degrees: f32) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        Self { sine, cosine }
    }
}

impl Gimbal {
    /// Carries the look-at point by the least rotation that restores the threshold.
    fn push_boom_out_of(&mut self, cone: Cone) {
        let ahead = self.view.forward();
        let aside = self.boom.project_on_plane(ahead);
        let is_inside = self.boom.dot(&ahead) * cone.sine > aside.norm() * cone.cosine;
        if is_inside {
            let outward = aside.direction().unwrap_or_else(|| self.view.up());
            self.boom = ahead * cone.cosine + outward * cone.sine;
        }
    }

    fn look(&mut self, turn: Turn, cone: Cone) {
        let Turn { yaw, pitch, .. } = turn;
        let angle = Vec2::new(yaw, pitch).norm();
        // A cosine changes by no more than its angle does.
        let stays_clear = self.boom.dot(&self.view.forward()) + angle < cone.cosine;
        if stays_clear {
            self.view = self.view.turned(Turn { yaw, pitch, roll: 0.0 });
            return;
        }
        let steps = (angle.to_degrees() / STEP).ceil().min(MOST_STEPS);
        for _ in 0..steps as usize {
            self.view = self.view.turned(Turn { yaw: yaw / steps, pitch: pitch / steps, roll: 0.0 });
            self.push_boom_out_of(cone);
        }
    }

    /// The boom rolls with the view, so that the actor keeps its place on the screen.
    fn roll(&mut self, angle: f32) {
        self.rotate(axis_angle(self.view.forward(), angle));
    }

    fn rotate(&mut self, rotation: Quat) {
        self.view = self.view.rotated(rotation);
        self.boom = (rotation * self.boom).normalize();
    }
}

impl FreeOrbit {
    /// Rolls the view part of the way to level with the actor's up.
    fn level(&self, gimbal: &mut Gimbal, context: &CameraContext) {
        let up = context.body.up;
        let ahead = gimbal.view.forward();
        // Looking along up there is no level, so the pull fades out there.
        let share = decay(*self.level_half_life, context.dt) * up.project_on_plane(ahead).norm_squared();
        gimbal.roll(gimbal.view.roll_to_level(up) * share);
    }

    /// Brings the boom round to the screen's up, until the player looks again.
    fn recenter(&self, gimbal: &mut Gimbal, context: &CameraContext) {
        let is_looking = context.turn.yaw != 0.0 || context.turn.pitch != 0.0;
        gimbal.idle_time = if is_looking { 0.0 } else { gimbal.idle_time + context.dt };
        let is_due = *self.auto_recenter && context.may_recenter && gimbal.idle_time > *self.recenter_delay;
        gimbal.is_recentering = context.recenter || is_due || (gimbal.is_recentering && !is_looking);
        if gimbal.is_recentering {
            let whole_turn = rotation_between(gimbal.boom, gimbal.view.up()).scaled_axis();
            gimbal.boom = rotation_by(whole_turn * decay(*self.recenter_half_life, context.dt)) * gimbal.boom;
        }
    }
}

impl CameraMode for FreeOrbit {
    type Memory = Gimbal;

    fn field_of_view(&self) -> Option<f32> {
        self.own_field_of_view()
    }

    fn memory_format(&self) -> MemoryFormat<Gimbal> {
        MemoryFormat::serde()
    }

    fn start(&self, context: &CameraContext) -> Gimbal {
        let view = context.previous.unwrap_or(context.body.frame);
        Gimbal {
            view,
            boom: view.up(),
            actor: Follower::at(context.body.position),
            is_recentering: false,
            idle_time: 0.0,
        }
    }

    fn pose(&self, gimbal: &mut Gimbal, context: &CameraContext) -> CameraPose {
        let cone = Cone::of_degrees(*self.angle_threshold);
        if context.platform_turn != 0.0 {
            gimbal.rotate(axis_angle(context.body.up, -context.platform_turn));
        }
        gimbal.look(context.turn, cone);
        if context.turn.roll != 0.0 {
            gimbal.roll(context.turn.roll);
        } else if *self.levels {
            self.level(gimbal, context);
        }
        self.recenter(gimbal, context);
        // Recentring, or a change of the threshold, can also leave the boom inside.
        gimbal.push_boom_out_of(cone);

        context.carry(&mut gimbal.actor);
        let actor =
            gimbal.actor.follow(context.body.position, *self.follow_half_life, *self.camera_distance, context.dt);
        let look_at = actor + gimbal.boom * *self.look_at_distance;
        let limit = AngleLimit { apex: look_at, axis: -gimbal.boom, threshold: *self.angle_threshold };
        let pose = CameraPose::orbiting(look_at, gimbal.view, *self.camera_distance);
        CameraPose { limit: Some(limit), ..pose }.colliding(*self.collides)
    }
}
