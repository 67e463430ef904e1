use super::{CameraContext, CameraMode, CameraPose};
use crate::{
    base::{script, NodeHandle},
    math::{axis_angle, clamp, decay, rotation_between, rotation_by, Follower, Frame, Turn, Vec2, Vec3, Vec3Ext},
    world::World,
};

/// The fastest that the horizon tips when up changes, in radians a second. A rate, unlike a
/// half-life, leaves no lag on a planet.
const HORIZON_SPEED: f32 = 3.0;
/// Recentring acts only while the actor heads within this many degrees of straight away.
const HEADING_AWAY: f32 = 40.0;

script! {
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
        #[reflect(min_value = -89.0, max_value = 89.0, step = 1.0, tag = "unit: °")]
        min_pitch: f32 = -75.0,
        /// How far up the view can point, in degrees above level.
        #[reflect(min_value = -89.0, max_value = 89.0, step = 1.0, tag = "unit: °")]
        max_pitch: f32 = 55.0,
        /// How near zooming brings the camera, as a factor on Camera Distance.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.05, tag = "unit: ×")]
        min_zoom: f32 = 0.4,
        /// How far zooming takes the camera, as a factor on Camera Distance.
        #[reflect(min_value = 1.0, max_value = 20.0, step = 0.1, tag = "unit: ×")]
        max_zoom: f32 = 2.5,
        /// The time in which the camera closes half its lag behind the actor, in seconds. 0 has no lag.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        follow_half_life: f32 = 0.0,
        /// The same for rising and sinking, in seconds. More calms stairs and jumps.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        height_half_life: f32 = 0.08,
        /// The most that the camera lags, in metres.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.1, tag = "unit: m")]
        max_lag: f32 = 1.0,
        /// Swings in behind an actor that heads away, after Recenter Delay without look.
        auto_recenter: bool = false,
        /// How long it waits for that, in seconds.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1, tag = "unit: s")]
        recenter_delay: f32 = 1.0,
        /// The time in which that closes half the angle, in seconds.
        #[reflect(min_value = 0.01, max_value = 30.0, step = 0.05, tag = "unit: s")]
        recenter_half_life: f32 = 0.4,
        /// Keeps the camera out of solids.
        collides: bool = true,
    }
}

/// A heading about up and a pitch, which keep the horizon level wherever up goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct LevelView {
    pub heading: Frame,
    /// In radians above level.
    pub pitch: f32,
    /// The heading that the recenter button chose, while the view is on its way there.
    goal: Option<Vec3>,
}

impl LevelView {
    pub fn start(context: &CameraContext, pitch: f32) -> Self {
        let heading = context.previous.unwrap_or(context.body.frame).levelled(context.body.up);
        Self { heading, pitch: pitch.to_radians(), goal: None }
    }

    /// The pitches are in degrees.
    pub fn look(&mut self, context: &CameraContext, [least, rest, most]: [f32; 3]) {
        const BUTTON_HALF_LIFE: f32 = 0.08;
        if (self.heading.up() - context.body.up).norm_squared() > 1e-12 {
            let tip = rotation_between(self.heading.up(), context.body.up)
                .scaled_axis()
                .clamp_length(HORIZON_SPEED * context.dt);
            self.heading = self.heading.rotated(rotation_by(tip));
        }
        self.heading = self.heading.turned(Turn { yaw: context.turn.yaw, ..Turn::default() });
        self.pitch += context.turn.pitch;
        // The goal is fixed when the button is pressed: an actor that runs sideways would lead it round for ever.
        self.goal =
            context.recenter.then(|| context.body.frame.forward()).or(self.goal.filter(|_| context.turn.is_zero()));
        if let Some(goal) = self.goal {
            let share = decay(BUTTON_HALF_LIFE, context.dt);
            self.goal = (self.ease_to(goal, rest, share) > 1e-3).then_some(goal);
        }
        self.pitch = clamp(self.pitch, least.to_radians(), most.to_radians());
    }

    /// Returns the angle that was left to go.
    fn ease_to(&mut self, ahead: Vec3, pitch: f32, share: f32) -> f32 {
        let up = self.heading.up();
        let off = Vec2::new(self.heading.forward().angle_about(ahead, up), pitch.to_radians() - self.pitch);
        self.heading = self.heading.rotated(axis_angle(up, off.x * share));
        self.pitch += off.y * share;
        off.norm()
    }

    pub fn frame(&self) -> Frame {
        self.heading.turned(Turn { pitch: self.pitch, ..Turn::default() })
    }
}

#[derive(Clone, Debug)]
pub struct FreeLook {
    view: LevelView,
    along: Follower,
    height: Follower,
    zoom: f32,
    idle_for: f32,
}

impl CameraMode for GroundedFreeLook {
    type Memory = FreeLook;

    fn start(&self, context: &CameraContext) -> FreeLook {
        let feet = Follower::at(context.body.feet());
        FreeLook {
            view: LevelView::start(context, *self.rest_pitch),
            along: feet,
            height: feet,
            zoom: 1.0,
            idle_for: 0.0,
        }
    }

    fn pose(&self, memory: &mut FreeLook, context: &CameraContext) -> CameraPose {
        let (dt, feet) = (context.dt, context.body.feet());
        memory.view.look(context, [*self.min_pitch, *self.rest_pitch, *self.max_pitch]);
        let heading = memory.view.heading;
        let (up, travel) = (heading.up(), context.subject.velocity.project_on_plane(heading.up()));

        memory.idle_for = if context.turn.is_zero() { memory.idle_for + dt } else { 0.0 };
        // Following an actor that moves across the view would bend its path into a circle.
        let heads_away = || travel.norm() > 0.5 && travel.angle_to(heading.forward()).to_degrees() < HEADING_AWAY;
        if *self.auto_recenter && context.may_recenter && memory.idle_for > *self.recenter_delay && heads_away() {
            memory.view.ease_to(context.body.frame.forward(), *self.rest_pitch, decay(*self.recenter_half_life, dt));
        }

        let along = memory.along.follow(feet, *self.follow_half_life, *self.max_lag, dt) - feet;
        let height = (memory.height.follow(feet, *self.height_half_life, f32::INFINITY, dt) - feet).dot(&up);
        let height = *self.look_at_height + clamp(height, -*self.max_lag, *self.max_lag);
        let look_at =
            feet + along.project_on_plane(up) + up * height + memory.view.heading.right() * *self.shoulder_offset;
        let distance = context.zoomed(&mut memory.zoom, *self.camera_distance, (*self.min_zoom, *self.max_zoom));
        CameraPose::orbiting(look_at, memory.view.frame(), distance).colliding(*self.collides)
    }

    fn check(&self, node: NodeHandle, world: &World) {
        if *self.min_pitch > *self.max_pitch {
            world.warn(node, "has a `min_pitch` above its `max_pitch`. Swap them.");
        }
    }
}
