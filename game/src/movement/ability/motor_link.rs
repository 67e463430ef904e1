//! What passes between the ground motor and abilities. The motor reports with each `Drive`, and hears in the next
//! tick how that was amended.

use crate::{
    math::{clamp, Frame, Vec3, Vec3Ext},
    world::Body,
};
use serde::{Deserialize, Serialize};

/// How an actor that walks handles. For a game's own mode, these are plain gravity and the usual limits.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[doc(alias("handling", "motor"))]
pub struct Walker {
    /// The gravity on it while it rises, in metres a second squared.
    pub rising_gravity: f32,
    /// The same while it falls.
    pub falling_gravity: f32,
    /// The highest step that it walks up, in metres.
    pub step_height: f32,
    /// The steepest ground that it stands on, in degrees.
    pub slope_limit: f32,
    /// The velocity of what it stands on, or last stood on. Its own motion is relative to that, in the air too.
    pub ground_velocity: Vec3,
}

impl Walker {
    pub(super) fn guessed(body: &Body, ground_velocity: Vec3) -> Self {
        /// As a share of its height.
        const STEP_SHARE: f32 = 0.2;
        /// In degrees.
        const SLOPE_LIMIT: f32 = 45.0;

        Self {
            rising_gravity: body.gravity.norm(),
            falling_gravity: body.gravity.norm(),
            step_height: body.height() * STEP_SHARE,
            slope_limit: SLOPE_LIMIT,
            ground_velocity,
        }
    }

    /// The speed along up for a tick of `dt` seconds that begins a rise of `height` metres.
    pub fn jump_speed(&self, height: f32, dt: f32) -> f32 {
        // Half a tick of gravity puts every later tick exactly on the parabola, at any tick rate.
        ((2.0 * self.rising_gravity * height.max(0.0)).sqrt() - self.rising_gravity * dt / 2.0).max(0.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MotorReport {
    pub walker: Walker,
    pub stick: Vec3,
    /// As the actor now crouches, sprints or walks.
    pub top_speed: f32,
    /// Also in the tick in which it jumps off that.
    pub has_floor: bool,
    pub was_struck: bool,
    pub conveyor: Vec3,
    /// How much longer a press that the motor has no use for is remembered, in seconds.
    pub spare_jump_press: Option<f32>,
    pub timers: JumpTimers,
}

/// The ledge grace and the jump buffer, in seconds. The actor keeps them, so that they outlive a change of mode.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct JumpTimers {
    pub coyote_time_left: Option<f32>,
    pub buffer_left: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LiftOff {
    /// Letting go of the button cuts it short.
    Jump,
    Plain,
}

/// Moving air or water, which an actor's own motion is relative to.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Current {
    /// As much of its velocity as it has had time to give. For a walker, this is across up.
    pub velocity: Vec3,
    /// In metres a second squared.
    pub strength: f32,
}

impl Current {
    /// Speeds `velocity` up along the current, to no more than the current and the `wanted` velocity make together.
    pub fn push(&self, velocity: Vec3, wanted: Vec3, dt: f32) -> Vec3 {
        let Some(way) = self.velocity.direction() else { return velocity };
        velocity + way * clamp((self.velocity + wanted - velocity).dot(&way), 0.0, self.strength * dt)
    }
}

/// What abilities did to one tick's `Drive`.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Amendment {
    /// What the body was pushed to.
    pub velocity: Vec3,
    /// The actor neither stands nor lands in the next tick.
    pub lift_off: Option<LiftOff>,
    /// Of a wall or a ledge that has taken the ground's place.
    pub ground_velocity: Option<Vec3>,
    pub heading: Option<Frame>,
    pub spends_jump: bool,
    /// A press of jump waits.
    pub has_control: bool,
    /// For the motor, which must keep it from pushing the actor up steep faces.
    pub current: Option<Current>,
    /// The velocity of a current that any other mode is to take for rest.
    pub drift: Option<Vec3>,
}
