//! A camera on a tripod: it goes only where its node does, but can track a target and be turned by the player.

use super::{
    mode::{camera_script, LOST_TARGET},
    pan_tilt::PanTilt,
    CameraContext, CameraMode, CameraPose,
};
use crate::{
    base::{MemoryFormat, NodeHandle},
    math::{clamp, decay, Frame, Pose, Turn, Vec2, Vec3},
    world::World,
};
use serde::{Deserialize, Serialize};

/// The time in which the recenter button closes half the angle, in seconds.
const RECENTER_HALF_LIFE: f32 = 0.15;
/// The same for recentring by itself, which the player does not expect.
const AUTO_RECENTER_HALF_LIFE: f32 = 0.3;
/// A `look_limit` of this many degrees is none.
const NO_LIMIT: f32 = 180.0;

camera_script! {
    /// Stays at its node, facing as its node does, and rides whatever carries that. Look and roll turn it, and it can track.
    pub struct Stationary("92cfbbb9-aaad-4615-a3cc-8e845f819f3e") {
        /// A node to keep facing. Look then turns the view away from it.
        #[reflect(tag = "points at: node")]
        target: NodeHandle = NodeHandle::NONE,
        /// Tracks the actor when there is no Target.
        tracks_actor: bool = false,
        /// The time in which tracking closes half its lag, in seconds. 0 has no lag.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        follow_half_life: f32 = 0.1,
        /// How far from the camera the look-at point slides, in metres.
        #[reflect(min_value = 0.1, max_value = 10000.0, step = 0.5, tag = "unit: m, drags: pivot arm, group: Looking Around")]
        look_at_distance: f32 = 10.0,
        /// How far the player can turn and roll the view, in degrees. 0 locks it, and 180 is no limit.
        #[reflect(min_value = 0.0, max_value = 180.0, step = 1.0, tag = "unit: °, group: Looking Around")]
        look_limit: f32 = NO_LIMIT,
        /// Comes back to its subject, or to its node's facing, after Recenter Delay without look.
        #[reflect(tag = "group: Looking Around")]
        auto_recenter: bool = false,
        /// How long it waits for that, in seconds.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1, tag = "unit: s, group: Looking Around, only if: auto_recenter is true")]
        recenter_delay: f32 = 1.0,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tripod {
    /// Which way its node faced in the last tick.
    mount: Frame,
    /// Where it would face if the player had not turned it.
    head: PanTilt,
    /// The player's turning, relative to that.
    turned: Frame,
    is_recentering: bool,
    /// Since the player last turned the view, in seconds.
    idle_time: f32,
}

impl Stationary {
    /// The player's turning after one more turn.
    fn look(&self, turned: Frame, turn: Turn) -> Frame {
        if *self.look_limit >= NO_LIMIT {
            return turned.turned(turn);
        }
        // As a swing from straight ahead, the allowed turns are a disc, and going round its rim builds up no roll.
        let most = self.look_limit.to_radians();
        let so_far = Frame::default().turn_to(turned);
        let swing = Vec2::new(so_far.yaw + turn.yaw, so_far.pitch + turn.pitch).cap_magnitude(most);
        let roll = clamp(so_far.roll + turn.roll, -most, most);
        Frame::default().turned(Turn { yaw: swing.x, pitch: swing.y, roll })
    }

    /// The share of the player's turning that is undone in this tick.
    fn recentering(&self, tripod: &mut Tripod, context: &CameraContext) -> f32 {
        let is_idle = context.turn.is_zero();
        tripod.idle_time = if is_idle { tripod.idle_time + context.dt } else { 0.0 };
        tripod.is_recentering = context.recenter || (tripod.is_recentering && is_idle);
        if tripod.is_recentering {
            decay(RECENTER_HALF_LIFE, context.dt)
        } else if *self.auto_recenter && context.may_recenter && tripod.idle_time > *self.recenter_delay {
            decay(AUTO_RECENTER_HALF_LIFE, context.dt)
        } else {
            0.0
        }
    }
}

impl CameraMode for Stationary {
    type Memory = Tripod;

    fn field_of_view(&self) -> Option<f32> {
        self.own_field_of_view()
    }

    fn memory_format(&self) -> MemoryFormat<Tripod> {
        MemoryFormat::serde()
    }

    fn start(&self, context: &CameraContext) -> Tripod {
        let mount = context.home.frame;
        Tripod { mount, head: PanTilt::at(mount), turned: Frame::default(), is_recentering: false, idle_time: 0.0 }
    }

    fn pose(&self, tripod: &mut Tripod, context: &CameraContext) -> CameraPose {
        let home = context.home;
        let last_mount = std::mem::replace(&mut tripod.mount, home.frame);
        let target =
            context.target(*self.target).map(|pose| pose.position).or(self.tracks_actor.then_some(context.body.centre));
        if let Some(target) = target {
            tripod.head.track(home, target, *self.follow_half_life, context);
        } else if last_mount != home.frame {
            tripod.head.frame = tripod.head.frame.rotated(home.frame.0 * last_mount.0.inverse());
        }

        let share = self.recentering(tripod, context);
        tripod.turned = self.look(tripod.turned, context.turn).eased_to(Frame::default(), share);
        let pose = Pose::new(home.position, tripod.turned.rotated(tripod.head.frame.0));
        CameraPose { look_at: pose.point(Vec3::z() * *self.look_at_distance), ..CameraPose::fixed(pose) }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.optional(node, *self.target, LOST_TARGET);
    }
}
