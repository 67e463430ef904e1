use crate::math::{axis_angle, rotation_between, Frame, Turn, Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// Keeps a stick's direction in the world when the camera changes under it.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct HeldFrame(Option<Held>);

#[derive(Debug, Serialize, Deserialize)]
struct Held {
    frame: Frame,
    stick: Vec2,
    up: Vec3,
}

impl HeldFrame {
    /// A stick that is pushed less than this has been let go.
    const RELEASED: f32 = 0.1;
    /// A stick that has swung further than this, in degrees, is relative to the new camera's frame.
    const CLEARLY_MOVED: f32 = 30.0;

    pub fn hold(&mut self, frame: Frame, stick: Vec2, up: Vec3) {
        self.0.get_or_insert(Held { frame, stick, up });
    }

    /// The frame that is still held, if any. The player's own turning still steers it.
    pub fn advance(&mut self, stick: Vec2, turn: Turn, up: Vec3, is_upright: bool) -> Option<Frame> {
        self.0.take_if(|held| {
            stick.norm().min(held.stick.norm()) < Self::RELEASED
                || stick.angle(&held.stick).to_degrees() > Self::CLEARLY_MOVED
        });
        let held = self.0.as_mut()?;
        held.frame = if is_upright {
            held.frame.rotated(axis_angle(up, -turn.yaw) * rotation_between(held.up, up))
        } else {
            held.frame.turned(turn)
        };
        held.up = up;
        Some(held.frame)
    }
}
