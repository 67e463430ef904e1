//! What an actor publishes about itself.

use super::NodeHandle;
use crate::math::Vec3;
use serde::{Deserialize, Serialize};

/// What a body is doing. As a number, it is the index that [`AnimationDriver`](crate::scripts::AnimationDriver) writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum_macros::AsRefStr, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
#[doc(alias("locomotion", "locomotion state", "animation state"))]
pub enum Gait {
    #[default]
    Idle,
    Walk,
    Sprint,
    Crouch,
    Jump,
    Fall,
    Land,
    Fly,
}

/// Which way a body moves, relative to its facing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    #[default]
    Forward,
    Back,
    Left,
    Right,
}

/// One of a character's own two feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Foot {
    Left,
    Right,
}

/// What an actor stands on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[doc(alias("ground", "floor", "platform"))]
pub struct Footing {
    /// The ground's rigid body.
    pub body: NodeHandle,
    /// On the ground, under the feet.
    pub point: Vec3,
    /// Out of the ground there.
    pub normal: Vec3,
    /// Of the ground there, in metres a second.
    pub velocity: Vec3,
}

/// What an actor publishes about itself. It comes from the body, so it is right for any brain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Status {
    /// What it is doing.
    pub gait: Gait,
    /// Whether it stands on something.
    pub grounded: bool,
    /// Relative to what it stands on, as metres a second to its own right, up and forward.
    pub velocity: Vec3,
}

impl Default for Status {
    fn default() -> Self {
        Self::IDLE
    }
}

impl Status {
    pub(crate) const IDLE: Self = Self { gait: Gait::Idle, grounded: false, velocity: Vec3::new(0.0, 0.0, 0.0) };

    /// In metres a second.
    pub fn speed(&self) -> f32 {
        self.velocity.norm()
    }

    /// The nearest of the four directions. At rest it is forward.
    pub fn direction(&self) -> Direction {
        /// Slower than this, in metres a second, a body has no direction of its own.
        const AT_REST: f32 = 0.05;

        let right = self.velocity.x;
        let ahead = self.velocity.z;
        if right.hypot(ahead) < AT_REST || ahead >= right.abs() {
            Direction::Forward
        } else if -ahead >= right.abs() {
            Direction::Back
        } else if right > 0.0 {
            Direction::Right
        } else {
            Direction::Left
        }
    }
}
