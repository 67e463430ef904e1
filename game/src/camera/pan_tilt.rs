//! A tripod's head, which pans about up and tilts, and so follows anything with a level horizon.

use super::CameraContext;
use crate::math::{axis_angle, clamp, Follower, Frame, Pose, Turn, Vec2, Vec3, Vec3Ext};
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_PI_2;

/// Near straight up or down a pan spins the picture. This is the fastest that it does, in radians a second.
const SPIN_SPEED: f32 = 3.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct PanTilt {
    pub frame: Frame,
    /// `None` until it first tracks.
    target: Option<Follower>,
}

impl PanTilt {
    pub fn at(frame: Frame) -> Self {
        Self { frame, target: None }
    }

    /// Turns to `target` from `mount`, no faster than the rig allows. The first time, it is there at once.
    pub fn track(&mut self, mount: Pose, target: Vec3, half_life: f32, context: &CameraContext) {
        let is_first_tick = self.target.is_none();
        let follower = self.target.get_or_insert(Follower::at(target));
        context.carry(follower);
        let smoothed = follower.follow(target, half_life, f32::INFINITY, context.dt);
        let toward = (smoothed - mount.position).direction().unwrap_or(self.frame.forward());

        // A mount that is only pitched is meant to be level. One that is rolled keeps its slant.
        let gravity_up = context.world.up_at(mount);
        let up = if mount.frame.is_level(gravity_up) { gravity_up } else { mount.frame.up() };
        let elevation = |direction: Vec3| FRAC_PI_2 - direction.angle_to(up);
        let heading = self.frame.heading(up);
        let pitch = elevation(self.frame.forward());
        let bearing = toward.project_on_plane(up).direction().unwrap_or(heading.forward());
        let mut step = Vec2::new(heading.forward().angle_about(bearing, up), elevation(toward) - pitch);

        if !is_first_tick {
            let most_pan = SPIN_SPEED * context.dt / pitch.sin().abs().max(f32::EPSILON);
            step.x = clamp(step.x, -most_pan, most_pan);
            step = step.cap_magnitude(context.max_turn);
        }
        let panned = heading.rotated(axis_angle(up, step.x));
        self.frame = panned.turned(Turn { pitch: pitch + step.y, ..Turn::default() });
    }
}
