//! Keeping the same point under the crosshair through a change of camera.
//!
//! The new shot is first turned to face the point. On the way between the two, collision can still
//! move the line of sight aside, so for a while the picture is turned to what the new shot faces.

use super::{crosshair::level_with, Crosshair, Shot, ShotContext};
use crate::{
    camera::{CameraPose, Probe, SpringArm},
    math::{smoothstep, Frame, Pose, Turn, Vec3, Vec3Ext},
};
use serde::{Deserialize, Serialize};

/// Turning a view also moves its line of sight a little, so a point is aimed at this many times.
const ROUNDS: usize = 8;
/// For a point nearer than this across the ground, in metres, the view would swing right round. It keeps its direction.
const NEAREST_AIM: f32 = 2.0;
/// How long after the blend the picture is held, while the arm settles, in seconds. It is let go of gently.
const SETTLING_TIME: f32 = 1.5;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct HeldAim {
    /// From level with the actor to the point, in metres.
    range: f32,
    /// In seconds.
    time_left: f32,
}

impl Shot {
    /// Turns a view that the player aims, so that it faces what `before` did once collision has moved both.
    ///
    /// Extensions are left out. They would add their corrections again, and each change would turn the view further.
    pub(super) fn aim_as(&mut self, before: &Shot, context: &ShotContext, probe: &Probe) {
        self.run_mode(&context.instant(Turn::default()));
        if self.pose.look.pitch.is_none() {
            return;
        }
        let eye = SpringArm::default().resolve(before.pose, &Probe { subject: &before.subject, ..*probe }).pose();
        let found = Crosshair::find(eye, &before.subject, &context.world);
        if (found.point - found.origin).project_on_plane(probe.up()).norm() < NEAREST_AIM {
            self.turn_to(eye.frame, context);
            return;
        }
        // The actor has moved on by a tick since.
        let point = found.point + (self.subject.body.centre - before.subject.body.centre);
        for _ in 0..ROUNDS {
            let line = self.line_of_sight(self.pose, probe);
            let direction = (point - line.position).direction().unwrap_or(line.frame.forward());
            self.turn_to(Frame::facing(direction, probe.up()), context);
        }
        let range = (point - self.line_of_sight(self.pose, probe).position).norm();
        self.held_aim = Some(HeldAim { range, time_left: SETTLING_TIME });
    }

    /// Takes in one tick, and turns what is shown to the point that this shot faces, if it is holding one.
    /// `rigs_shift` is how far the rig's extensions have moved the camera.
    pub(super) fn hold_aim(&mut self, shown: CameraPose, rigs_shift: Vec3, probe: &Probe, dt: f32) -> CameraPose {
        let Some(mut held) = self.held_aim else { return shown };
        if self.weight() >= 1.0 {
            held.time_left -= dt;
        }
        self.held_aim = (held.time_left > 0.0).then_some(held);

        let point = self.line_of_sight(self.framed.moved(rigs_shift), probe).point(Vec3::z() * held.range);
        let Some(direction) = (point - shown.position).direction() else { return shown };
        let facing = shown.frame.carried_to(direction);
        let level = facing.rolled(facing.roll_to_level(probe.up()) - shown.frame.roll_to_level(probe.up()));
        shown.placed(shown.position, shown.frame.eased_to(level, smoothstep(2.0 * held.time_left / SETTLING_TIME)))
    }

    /// From level with the actor, once the arm has settled.
    fn line_of_sight(&self, pose: CameraPose, probe: &Probe) -> Pose {
        let eye = SpringArm::default().resolve(pose, probe).pose();
        Pose::new(level_with(&self.subject.body, eye), eye.frame)
    }
}
