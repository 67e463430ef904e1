//! The third-person camera for walking: it orbits a point above the actor's feet.

use super::{
    level_view::{LevelView, PitchRange},
    mode::camera_script,
    CameraContext, CameraMode, CameraPose, Look,
};
use crate::{
    base::{MemoryFormat, NodeHandle},
    math::{clamp, decay, Follower, Vec3, Vec3Ext},
    world::World,
};
use serde::{Deserialize, Serialize};

/// Recentring acts only while the actor heads within this many degrees of straight away.
const HEADING_AWAY: f32 = 40.0;
/// An actor slower than this heads nowhere, in metres a second.
const LEAST_TRAVEL_SPEED: f32 = 0.5;

camera_script! {
    /// Behind and a little above a walking actor, with a level horizon.
    pub struct GroundedFreeLook("cca79aa1-60d2-4540-9d33-8970ebcdf0af") {
        /// How far the camera is from the look-at point, in metres.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.25, tag = "unit: m, drags: camera arm")]
        camera_distance: f32 = 4.0,
        /// How high the look-at point is above the actor's feet, in metres.
        #[reflect(min_value = -100.0, max_value = 100.0, step = 0.05, tag = "unit: m")]
        look_at_height: f32 = 1.9,
        /// How far the view is moved to the right, over the shoulder, in metres.
        #[reflect(min_value = -100.0, max_value = 100.0, step = 0.05, tag = "unit: m")]
        shoulder_offset: f32 = 0.0,
        /// Where the view points at rest, in degrees above level.
        #[reflect(min_value = -89.0, max_value = 89.0, step = 1.0, tag = "unit: °")]
        rest_pitch: f32 = -15.0,
        /// How far down the view can point, in degrees above level.
        #[reflect(min_value = -89.0, max_value = 89.0, step = 1.0, tag = "unit: °, group: Limits")]
        min_pitch: f32 = -75.0,
        /// How far up the view can point, in degrees above level.
        #[reflect(min_value = -89.0, max_value = 89.0, step = 1.0, tag = "unit: °, group: Limits")]
        max_pitch: f32 = 55.0,
        /// How near zooming brings the camera, as a factor on Camera Distance.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.05, tag = "unit: ×, group: Limits")]
        min_zoom: f32 = 0.4,
        /// How far zooming takes the camera, as a factor on Camera Distance.
        #[reflect(min_value = 1.0, max_value = 20.0, step = 0.1, tag = "unit: ×, group: Limits")]
        max_zoom: f32 = 2.5,
        /// The time in which the camera closes half its lag behind the actor, in seconds. 0 has no lag.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s, group: Following")]
        follow_half_life: f32 = 0.0,
        /// The same for rising and sinking, in seconds. More calms stairs and jumps.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s, group: Following")]
        height_half_life: f32 = 0.08,
        /// The most that the camera lags, in metres.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.1, tag = "unit: m, group: Following")]
        max_lag: f32 = 1.0,
        /// Swings in behind an actor that heads away, after Recenter Delay without look.
        #[reflect(tag = "group: Recentering")]
        auto_recenter: bool = false,
        /// How long it waits for that, in seconds.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1, tag = "unit: s, group: Recentering, only if: auto_recenter is true")]
        recenter_delay: f32 = 1.0,
        /// The time in which that closes half the angle, in seconds.
        #[reflect(min_value = 0.01, max_value = 30.0, step = 0.05, tag = "unit: s, group: Recentering, only if: auto_recenter is true")]
        recenter_half_life: f32 = 0.4,
        /// Keeps the camera out of solids.
        #[reflect(tag = "group: Following")]
        collides: bool = true,
        /// Lowers the look-at point as the actor crouches, which a close camera needs.
        #[reflect(tag = "group: Following")]
        follows_crouch: bool = false,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FreeLook {
    view: LevelView,
    /// Both trail the feet. One gives the lag across up and the other along it, each with its own half-life.
    horizontal: Follower,
    vertical: Follower,
    /// A factor on the camera's distance. One from another camera may be beyond this one's limits, and is kept
    /// for the way back.
    zoom: f32,
    /// Since the player last turned the view, in seconds.
    idle_time: f32,
}

impl GroundedFreeLook {
    /// Swings in behind an actor that heads away, once the player has left the view alone.
    fn recenter_when_idle(&self, memory: &mut FreeLook, context: &CameraContext) {
        memory.idle_time = if context.turn.is_zero() { memory.idle_time + context.dt } else { 0.0 };
        let is_due = *self.auto_recenter && context.may_recenter && memory.idle_time > *self.recenter_delay;
        if !is_due {
            return;
        }
        // Following an actor that moves across the view would bend its path into a circle.
        let heading = memory.view.heading;
        let travel = context.subject.velocity.project_on_plane(heading.up());
        let heads_away =
            travel.norm() > LEAST_TRAVEL_SPEED && travel.angle_to(heading.forward()).to_degrees() < HEADING_AWAY;
        if heads_away {
            let share = decay(*self.recenter_half_life, context.dt);
            memory.view.ease_to(context.body.frame.forward(), *self.rest_pitch, share);
        }
    }

    /// The feet or, to follow a crouch, as far under them as the head has sunk.
    fn followed_point(&self, context: &CameraContext) -> Vec3 {
        let body = context.body;
        body.feet() - body.up * if *self.follows_crouch { body.stance.lower } else { 0.0 }
    }

    /// The point to orbit: above the feet, lagging behind them, and over the shoulder.
    fn follow_actor(&self, memory: &mut FreeLook, up: Vec3, context: &CameraContext) -> Vec3 {
        let feet = self.followed_point(context);
        let max_lag = *self.max_lag;
        context.carry(&mut memory.horizontal);
        context.carry(&mut memory.vertical);
        let horizontal_lag = memory.horizontal.follow(feet, *self.follow_half_life, max_lag, context.dt) - feet;
        // Only the part along up is limited, or running would use up the lag that calms stairs.
        let vertical_lag = memory.vertical.follow(feet, *self.height_half_life, f32::INFINITY, context.dt) - feet;
        let height = *self.look_at_height + clamp(vertical_lag.dot(&up), -max_lag, max_lag);
        let shoulder = memory.view.shown_heading().right() * *self.shoulder_offset;
        feet + horizontal_lag.project_on_plane(up) + up * height + shoulder
    }
}

impl CameraMode for GroundedFreeLook {
    type Memory = FreeLook;

    fn field_of_view(&self) -> Option<f32> {
        self.own_field_of_view()
    }

    fn memory_format(&self) -> MemoryFormat<FreeLook> {
        MemoryFormat::serde()
    }

    fn start(&self, context: &CameraContext) -> FreeLook {
        let feet = Follower::at(self.followed_point(context));
        FreeLook {
            view: LevelView::start(context, *self.rest_pitch),
            horizontal: feet,
            vertical: feet,
            zoom: context.previous_look.zoom.unwrap_or(1.0),
            idle_time: 0.0,
        }
    }

    fn pose(&self, memory: &mut FreeLook, context: &CameraContext) -> CameraPose {
        memory.view.look(context, PitchRange { min: *self.min_pitch, rest: *self.rest_pitch, max: *self.max_pitch });
        let up = memory.view.shown_heading().up();
        self.recenter_when_idle(memory, context);
        let look_at = self.follow_actor(memory, up, context);
        let zoom = context.zoomed(memory.zoom, *self.min_zoom, *self.max_zoom);
        if context.zoom != 0.0 && self.min_zoom != self.max_zoom {
            memory.zoom = zoom;
        }
        let look = Look { pitch: Some(memory.view.pitch(*self.rest_pitch)), zoom: Some(memory.zoom) };
        let pose = CameraPose::orbiting(look_at, memory.view.frame(), *self.camera_distance * zoom);
        CameraPose { look, flat_scale: zoom, input_frame: memory.view.stick_frame(), ..pose }.colliding(*self.collides)
    }

    fn check(&self, node: NodeHandle, world: &World) {
        if *self.min_pitch > *self.max_pitch {
            world.warn(node, "has a `min_pitch` above its `max_pitch`. Swap them.");
        }
    }
}
