//! The pose that a camera mode gives back.

use super::Lens;
use crate::math::{is_sane, Frame, Pose, Vec3, Vec3Ext};
use serde::{Deserialize, Serialize};

/// How the player has set a view, for the next mode to start with.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Look {
    pub pitch: Option<Pitch>,
    /// A factor on the camera's distance.
    pub zoom: Option<f32>,
}

/// In radians above level.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pitch {
    pub now: f32,
    pub rest: f32,
}

/// An angle that a camera keeps above a threshold.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct AngleLimit {
    pub apex: Vec3,
    /// The angle is between this unit direction and the camera, as seen from the apex.
    pub axis: Vec3,
    /// In degrees.
    pub threshold: f32,
}

/// Where a camera is against its angle threshold, in degrees.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "public only through `internal`")]
pub struct LimitedAngle {
    pub degrees: f32,
    pub threshold: f32,
}

/// What a camera mode computes: a value that extensions, blending and collision then pass on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CameraPose {
    /// Where the camera is.
    pub position: Vec3,
    /// Which way it faces.
    pub frame: Frame,
    /// The point that it faces.
    pub look_at: Vec3,
    /// The point that it swings about, and that collision pulls it toward.
    pub pivot: Vec3,
    /// A factor on the rig's field of view.
    pub lens_scale: f32,
    /// How much collision moves it, from 0 to 1. It is between them only in a blend.
    pub(crate) collision_weight: f32,
    /// A point inside the actor, from which collision finds its way out. A camera that does not collide has none.
    pub(crate) anchor: Option<Vec3>,
    /// The frame for movement, where that is not the camera's.
    pub(crate) input_frame: Option<Frame>,
    pub(crate) limit: Option<AngleLimit>,
    #[serde(default)]
    pub(crate) is_rigid: bool,
    /// The camera has jumped here, and nothing may be shown on the way.
    #[serde(default)]
    pub(crate) is_cut: bool,
    /// A factor on an orthographic camera's size, since that shows no more from further away.
    #[serde(default = "unscaled")]
    pub(crate) flat_scale: f32,
    #[serde(default)]
    pub(crate) look: Look,
}

/// For a factor that an older saved game lacks.
pub(crate) fn unscaled() -> f32 {
    1.0
}

impl CameraPose {
    /// A camera that faces `pivot` from `distance` away, and is kept out of walls.
    pub fn orbiting(pivot: Vec3, frame: Frame, distance: f32) -> Self {
        Self {
            position: pivot - frame.forward() * distance,
            frame,
            look_at: pivot,
            pivot,
            lens_scale: 1.0,
            collision_weight: 1.0,
            anchor: None,
            input_frame: None,
            limit: None,
            is_rigid: false,
            is_cut: false,
            flat_scale: 1.0,
            look: Look::default(),
        }
    }

    /// A camera at a pose, which collision leaves alone.
    pub fn fixed(pose: Pose) -> Self {
        let look_at = pose.point(Vec3::z());
        Self { look_at, ..Self::orbiting(pose.position, pose.frame, 0.0) }.colliding(false)
    }

    /// Chooses whether collision moves the camera.
    pub fn colliding(mut self, collides: bool) -> Self {
        self.collision_weight = if collides { 1.0 } else { 0.0 };
        self
    }

    /// Frees the camera from the rig's `max_turn_speed`, for one that is bolted to something and must never lag it.
    pub fn rigid(self) -> Self {
        Self { is_rigid: true, ..self }
    }

    /// Moved to `position` and turned to `frame`. The pivot stays, unless the camera is its own.
    pub(crate) fn placed(&self, position: Vec3, frame: Frame) -> Self {
        let pivot = if self.pivot == self.position { position } else { self.pivot };
        Self { position, frame, pivot, look_at: position + frame.forward() * self.look_distance(), ..*self }
    }

    pub(crate) fn look_distance(&self) -> f32 {
        (self.look_at - self.position).norm()
    }

    pub(crate) fn collides(&self) -> bool {
        self.collision_weight > 0.0
    }

    pub(crate) fn pose(&self) -> Pose {
        Pose::new(self.position, self.frame)
    }

    /// What the sticks are relative to.
    pub(crate) fn view(&self) -> Frame {
        self.input_frame.unwrap_or(self.frame)
    }

    /// Whether the sticks' frame turns with the actor's up, as that of the walking cameras does.
    pub(crate) fn follows_up(&self) -> bool {
        self.look.pitch.is_some() || self.input_frame.is_some()
    }

    /// How near the camera is to its limit, if it has one.
    pub(crate) fn angle(&self) -> Option<LimitedAngle> {
        let limit = self.limit?;
        let degrees = limit.axis.angle_to(self.position - limit.apex).to_degrees();
        Some(LimitedAngle { degrees, threshold: limit.threshold })
    }

    pub(crate) fn is_sane(&self) -> bool {
        self.pose().is_sane()
            && is_sane(self.look_at)
            && is_sane(self.pivot)
            && (self.lens_scale * self.flat_scale).is_finite()
            && self.input_frame.is_none_or(Frame::is_sane)
    }
}

/// What is drawn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct CameraOutput {
    pub pose: CameraPose,
    pub lens: Lens,
}
