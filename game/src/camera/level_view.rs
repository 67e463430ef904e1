//! Yaw and pitch with a level horizon, which the cameras for walking actors share.

use super::{pose::Pitch, CameraContext};
use crate::{
    math::{axis_angle, clamp, decay, rotation_between, rotation_by, Frame, Quat, Turn, Vec2, Vec3, Vec3Ext},
    world::Body,
};
use serde::{Deserialize, Serialize};

/// The fastest that the horizon tips when up changes, in radians a second. A rate, unlike a
/// half-life, leaves no lag on a planet.
const HORIZON_SPEED: f32 = 3.0;
/// Two ups are the same if the square of their difference is no more than this.
const SAME_UP: f32 = 1e-12;
/// The time in which the recenter button closes half the angle, in seconds.
const RECENTER_HALF_LIFE: f32 = 0.08;
/// Recentring ends this near to its goal, in radians.
const RECENTERED: f32 = 1e-3;

/// A pitch within this of its rest is one that the player has not set, in radians.
const UNTOUCHED: f32 = 0.01;
/// Cameras whose rest pitches differ by more than this are different kinds of view, such as from behind and from
/// above, so the pitch of one is no use to the other. In radians.
const SAME_KIND_OF_VIEW: f32 = 0.55;

/// In degrees above level.
#[derive(Clone, Copy)]
pub(super) struct PitchRange {
    pub min: f32,
    /// Where recentring takes it.
    pub rest: f32,
    pub max: f32,
}

/// A heading about up and a pitch, which keep the horizon level wherever up goes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct LevelView {
    pub heading: Frame,
    /// In radians above level.
    pitch: f32,
    /// The heading that the recenter button chose, while the view is on its way there.
    recenter_goal: Option<Vec3>,
    #[serde(default)]
    lag: HorizonLag,
}

/// How far the picture is behind the heading. In shaped gravity the heading turns with up at once, so that a held stick
/// goes straight on over an edge, and the picture swings after it on a critically damped spring.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct HorizonLag {
    /// From the heading to the picture, as an axis times an angle.
    turn: Vec3,
    /// Of the picture, in radians a second.
    spin: Vec3,
}

impl HorizonLag {
    /// Of the spring, in radians a second. A square edge then swings the picture at up to about 200° a second.
    const STIFFNESS: f32 = 6.5;
    /// It has caught up when it is this near, in radians and in radians a second.
    const SETTLED: f32 = 1e-4;

    /// Leaves the picture where it is, as the heading tips.
    fn hold_back(&mut self, tip: Quat) {
        self.turn = (rotation_by(self.turn) * tip.inverse()).scaled_axis();
    }

    /// A step of the spring's exact motion, which is stable at any tick rate.
    fn relax(&mut self, dt: f32) {
        /// In radians. A square edge stays under it. Round a thin pole, the lag would otherwise grow without end.
        const EASY_LAG: f32 = 1.6;
        /// What each radian more adds to the stiffness.
        const STIFFENING: f32 = 40.0;

        let stiffness = Self::STIFFNESS + STIFFENING * (self.turn.norm() - EASY_LAG).max(0.0);
        let fading = (-stiffness * dt).exp();
        let drift = (self.spin + self.turn * stiffness) * dt;
        self.turn = (self.turn + drift) * fading;
        self.spin = (self.spin - drift * stiffness) * fading;
        if self.turn.norm() + self.spin.norm() < Self::SETTLED {
            *self = Self::default();
        }
    }

    fn rotation(&self) -> Option<Quat> {
        (self.turn != Vec3::zeros()).then(|| rotation_by(self.turn))
    }
}

impl LevelView {
    /// Heads as the previous camera did, or else as the actor does, and keeps a pitch that the player has set.
    pub fn start(context: &CameraContext, rest_degrees: f32) -> Self {
        let rest = rest_degrees.to_radians();
        let carries_over =
            |pitch: &Pitch| (pitch.now - pitch.rest).abs() > UNTOUCHED && (pitch.rest - rest).abs() < SAME_KIND_OF_VIEW;
        let pitch = context.previous_look.pitch.filter(carries_over).map_or(rest, |pitch| pitch.now);
        let heading = context.previous.unwrap_or(context.body.frame).levelled(context.body.up);
        Self { heading, pitch, recenter_goal: None, lag: HorizonLag::default() }
    }

    /// Takes in one tick's look and recenter button.
    pub fn look(&mut self, context: &CameraContext, pitches: PitchRange) {
        self.tip_horizon(context.body, context.dt);
        self.heading = self.heading.turned(Turn { yaw: context.turn.yaw + context.platform_turn, ..Turn::default() });
        let carry = axis_angle(self.heading.up(), -context.platform_turn);
        self.recenter_goal = self.recenter_goal.map(|goal| carry * goal);
        self.pitch += context.turn.pitch;
        self.recenter(context, pitches.rest);
        self.pitch = clamp(self.pitch, pitches.min.to_radians(), pitches.max.to_radians());
    }

    fn tip_horizon(&mut self, body: &Body, dt: f32) {
        if (self.heading.up() - body.up).norm_squared() > SAME_UP {
            let mut tip = rotation_between(self.heading.up(), body.up);
            if body.field.is_shaped {
                self.lag.hold_back(tip);
                self.recenter_goal = self.recenter_goal.map(|goal| tip * goal);
            } else {
                tip = rotation_by(tip.scaled_axis().clamp_length(HORIZON_SPEED * dt));
            }
            self.heading = self.heading.rotated(tip);
        }
        if self.lag.rotation().is_some() {
            self.lag.relax(dt);
        }
    }

    fn recenter(&mut self, context: &CameraContext, rest_degrees: f32) {
        if context.recenter {
            // The goal is fixed when the button is pressed: an actor that runs sideways would lead it round for ever.
            self.recenter_goal = Some(context.body.frame.forward());
        } else if !context.turn.is_zero() {
            self.recenter_goal = None;
        }
        let Some(goal) = self.recenter_goal else { return };
        let angle_left = self.ease_to(goal, rest_degrees, decay(RECENTER_HALF_LIFE, context.dt));
        self.recenter_goal = (angle_left > RECENTERED).then_some(goal);
    }

    /// Goes `share` of the way to a heading and a pitch. Returns the angle that was left to go.
    pub fn ease_to(&mut self, ahead: Vec3, pitch_degrees: f32, share: f32) -> f32 {
        let up = self.heading.up();
        let yaw_error = self.heading.forward().angle_about(ahead, up);
        let pitch_error = pitch_degrees.to_radians() - self.pitch;
        self.heading = self.heading.rotated(axis_angle(up, yaw_error * share));
        self.pitch += pitch_error * share;
        Vec2::new(yaw_error, pitch_error).norm()
    }

    /// For the next camera to start with.
    pub fn pitch(&self, rest_degrees: f32) -> Pitch {
        Pitch { now: self.pitch, rest: rest_degrees.to_radians() }
    }

    pub fn shown_heading(&self) -> Frame {
        self.lag.rotation().map_or(self.heading, |lag| self.heading.rotated(lag))
    }

    /// Of the picture.
    pub fn frame(&self) -> Frame {
        self.pitched(self.shown_heading())
    }

    /// What the sticks are relative to, while that is not the picture.
    pub fn stick_frame(&self) -> Option<Frame> {
        self.lag.rotation().map(|_| self.pitched(self.heading))
    }

    fn pitched(&self, heading: Frame) -> Frame {
        heading.turned(Turn { pitch: self.pitch, ..Turn::default() })
    }
}
