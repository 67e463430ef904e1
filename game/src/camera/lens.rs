//! The shape of what a camera sees.

use crate::math::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Lens {
    /// Vertical, in radians.
    pub field_of_view: f32,
    /// The width of the picture over its height.
    pub aspect: f32,
    /// The distance to the near plane, in metres.
    pub near: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self { field_of_view: 60f32.to_radians(), aspect: 16.0 / 9.0, near: 0.025 }
    }
}

impl Lens {
    /// Half the width and half the height of the picture, one metre away.
    pub fn half_size(&self) -> Vec2 {
        Vec2::new(self.aspect, 1.0) * (self.field_of_view / 2.0).tan()
    }

    /// From the middle of the picture to its nearest edge, in radians.
    pub fn narrowest_half_angle(&self) -> f32 {
        self.half_size().min().atan()
    }

    /// The radius of the ball around the camera that holds the near plane, however it is turned.
    pub fn radius(&self) -> f32 {
        self.near * self.half_size().push(1.0).norm()
    }
}
