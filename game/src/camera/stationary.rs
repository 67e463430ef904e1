//! A camera on a tripod: it never moves, but can track a target and be turned by the player.

use super::{mode::LOST_TARGET, CameraContext, CameraMode, CameraPose};
use crate::{
    base::{script, MemoryFormat, NodeHandle},
    math::{axis_angle, clamp, decay, Follower, Frame, Pose, Vec3, Vec3Ext},
    world::World,
};
use serde::{Deserialize, Serialize};

/// The time in which recentring closes half the angle, in seconds.
const RECENTER_HALF_LIFE: f32 = 0.15;
/// The fastest that tracking rolls the view back to level, in radians a second.
const LEVELLING_SPEED: f32 = 3.0;

script! {
    /// Stays where its node is, facing as its node does. Look and roll turn it, and it can track.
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
        #[reflect(min_value = 0.1, max_value = 10000.0, step = 0.5, tag = "unit: m, drags: pivot arm")]
        look_at_distance: f32 = 10.0,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tripod {
    home: Pose,
    /// Where it would face if the player had not turned it.
    rest: Frame,
    /// The player's turning, relative to that.
    turned: Frame,
    tracked: Option<Follower>,
    is_recentering: bool,
}

impl Stationary {
    /// Turns the tripod's rest frame to face `target`.
    fn track(&self, tripod: &mut Tripod, target: Vec3, dt: f32) {
        let is_first_tick = tripod.tracked.is_none();
        let follower = tripod.tracked.get_or_insert(Follower::at(target));
        let smoothed = follower.follow(target, *self.follow_half_life, f32::INFINITY, dt);
        let toward = (smoothed - tripod.home.position).direction().unwrap_or(tripod.rest.forward());
        let facing = tripod.rest.carried_to(toward);

        // Straight below there is no level. Levelling at a limited rate takes the view past without a flip.
        let up = tripod.home.frame.up();
        let max_roll =
            if is_first_tick { f32::INFINITY } else { LEVELLING_SPEED * dt * up.project_on_plane(toward).norm() };
        let roll = clamp(facing.up().angle_about(up, toward), -max_roll, max_roll);
        tripod.rest = facing.rotated(axis_angle(toward, roll));
    }
}

impl CameraMode for Stationary {
    type Memory = Tripod;

    fn memory_format(&self) -> MemoryFormat<Tripod> {
        MemoryFormat::serde()
    }

    fn start(&self, context: &CameraContext) -> Tripod {
        Tripod {
            home: context.home,
            rest: context.home.frame,
            turned: Frame::default(),
            tracked: None,
            is_recentering: false,
        }
    }

    fn pose(&self, tripod: &mut Tripod, context: &CameraContext) -> CameraPose {
        let named = context.world.optional(context.node, *self.target, LOST_TARGET).map(|pose| pose.position);
        if let Some(target) = named.or(self.tracks_actor.then_some(context.body.centre)) {
            self.track(tripod, target, context.dt);
        }
        tripod.is_recentering = context.recenter || (tripod.is_recentering && context.turn.is_zero());
        let share = if tripod.is_recentering { decay(RECENTER_HALF_LIFE, context.dt) } else { 0.0 };
        tripod.turned = tripod.turned.turned(context.turn).eased_to(Frame::default(), share);
        let pose = Pose::new(tripod.home.position, tripod.turned.rotated(tripod.rest.0));
        CameraPose { look_at: pose.point(Vec3::z() * *self.look_at_distance), ..CameraPose::fixed(pose) }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.optional(node, *self.target, LOST_TARGET);
    }
}
