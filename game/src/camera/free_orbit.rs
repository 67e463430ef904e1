use super::{mode::AngleLimit, CameraContext, CameraMode, CameraPose};
use crate::{
    base::script,
    math::{axis_angle, decay, rotation_between, rotation_by, Follower, Frame, Turn, Vec2, Vec3, Vec3Ext},
};

/// A turn is taken in steps of at most this many degrees, so that a flick cannot cross the cone.
const STEP: f32 = 1.0;
const MOST_STEPS: f32 = 4000.0;

script! {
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
        #[reflect(min_value = 0.0, max_value = 30.0, step = 0.05, tag = "unit: s")]
        recenter_half_life: f32 = 0.15,
        /// Recentres by itself after Recenter Delay without look.
        auto_recenter: bool = false,
        /// How long it waits for that, in seconds.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1, tag = "unit: s")]
        recenter_delay: f32 = 1.5,
        /// Rolls the view back level with the actor's up while the player does not roll.
        levels: bool = false,
        /// The time in which levelling halves the roll, in seconds.
        #[reflect(min_value = 0.01, max_value = 30.0, step = 0.05, tag = "unit: s")]
        level_half_life: f32 = 0.6,
        /// The time in which the camera closes half its lag behind the actor, in seconds. 0 has no lag.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        follow_half_life: f32 = 0.0,
        /// Keeps the camera out of solids.
        collides: bool = true,
    }
}

#[derive(Clone, Debug)]
pub struct Gimbal {
    view: Frame,
    /// The unit direction from the actor to the look-at point.
    boom: Vec3,
    actor: Follower,
    is_recentering: bool,
    idle_for: f32,
}

/// The sine and the cosine of the threshold.
type Cone = (f32, f32);

impl FreeOrbit {
    /// Carries the look-at point by the least rotation that restores the threshold.
    fn restore_threshold(gimbal: &mut Gimbal, (sine, cosine): Cone) {
        let ahead = gimbal.view.forward();
        let aside = gimbal.boom.project_on_plane(ahead);
        if gimbal.boom.dot(&ahead) * sine > aside.norm() * cosine {
            gimbal.boom = ahead * cosine + aside.direction().unwrap_or_else(|| gimbal.view.up()) * sine;
        }
    }

    fn look(gimbal: &mut Gimbal, Turn { yaw, pitch, .. }: Turn, cone: Cone) {
        let angle = Vec2::new(yaw, pitch).norm();
        // A cosine changes by no more than its angle does.
        if gimbal.boom.dot(&gimbal.view.forward()) + angle < cone.1 {
            gimbal.view = gimbal.view.turned(Turn { yaw, pitch, roll: 0.0 });
            return;
        }
        let steps = (angle.to_degrees() / STEP).ceil().min(MOST_STEPS);
        for _ in 0..steps as usize {
            gimbal.view = gimbal.view.turned(Turn { yaw: yaw / steps, pitch: pitch / steps, roll: 0.0 });
            Self::restore_threshold(gimbal, cone);
        }
    }

    fn roll(gimbal: &mut Gimbal, angle: f32) {
        let roll = axis_angle(gimbal.view.forward(), angle);
        (gimbal.view, gimbal.boom) = (gimbal.view.rotated(roll), (roll * gimbal.boom).normalize());
    }

    fn recenter(&self, gimbal: &mut Gimbal, context: &CameraContext) {
        let looks = context.turn.yaw != 0.0 || context.turn.pitch != 0.0;
        gimbal.idle_for = if looks { 0.0 } else { gimbal.idle_for + context.dt };
        let is_due = *self.auto_recenter && context.may_recenter && gimbal.idle_for > *self.recenter_delay;
        gimbal.is_recentering = context.recenter || is_due || (gimbal.is_recentering && !looks);
        if gimbal.is_recentering {
            let way = rotation_between(gimbal.boom, gimbal.view.up()).scaled_axis();
            gimbal.boom = rotation_by(way * decay(*self.recenter_half_life, context.dt)) * gimbal.boom;
        }
    }
}

impl CameraMode for FreeOrbit {
    type Memory = Gimbal;

    fn start(&self, context: &CameraContext) -> Gimbal {
        let view = context.previous.unwrap_or(context.body.frame);
        Gimbal {
            view,
            boom: view.up(),
            actor: Follower::at(context.body.position),
            is_recentering: false,
            idle_for: 0.0,
        }
    }

    fn pose(&self, gimbal: &mut Gimbal, context: &CameraContext) -> CameraPose {
        let cone = self.angle_threshold.to_radians().sin_cos();
        Self::look(gimbal, context.turn, cone);
        if context.turn.roll != 0.0 {
            Self::roll(gimbal, context.turn.roll);
        } else if *self.levels {
            let (view, up) = (gimbal.view, context.body.up);
            // Looking along up there is no level, so the pull fades out there.
            let share = decay(*self.level_half_life, context.dt) * up.project_on_plane(view.forward()).norm_squared();
            Self::roll(gimbal, view.up().angle_about(up, view.forward()) * share);
        }
        self.recenter(gimbal, context);
        Self::restore_threshold(gimbal, cone);

        let actor =
            gimbal.actor.follow(context.body.position, *self.follow_half_life, *self.camera_distance, context.dt);
        let look_at = actor + gimbal.boom * *self.look_at_distance;
        let limit = AngleLimit { apex: look_at, axis: -gimbal.boom, threshold: *self.angle_threshold };
        CameraPose { limit: Some(limit), ..CameraPose::orbiting(look_at, gimbal.view, *self.camera_distance) }
            .colliding(*self.collides)
    }
}
