//! The shape of what a camera sees.

use super::CameraPose;
use crate::math::{clamp, Vec2};
use serde::{Deserialize, Serialize};

// The range of a field of view that a designer chooses, which also holds once the player has widened it. In degrees.
const MIN_CHOSEN_FOV: f32 = 5.0;
const MAX_CHOSEN_FOV: f32 = 150.0;

// What a mode or an extension may scale it to, in radians.
const MIN_SCALED_FOV: f32 = 0.01;
const MAX_SCALED_FOV: f32 = 2.8;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Lens {
    /// Vertical, in radians.
    pub field_of_view: f32,
    /// What the player adds to any chosen field of view, in degrees.
    pub widening: f32,
    /// The width of the picture over its height.
    pub aspect: f32,
    /// The distance to the near plane, in metres.
    pub near: f32,
    /// Half the height of an orthographic camera's picture as the scene has it, in metres.
    pub flat_size: Option<f32>,
    /// A factor on that, which stands in for zoom and for changes of the field of view.
    pub flat_scale: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            field_of_view: 60f32.to_radians(),
            widening: 0.0,
            aspect: 16.0 / 9.0,
            near: 0.025,
            flat_size: None,
            flat_scale: 1.0,
        }
    }
}

impl Lens {
    /// With a designer's field of view, in degrees, and the player's widening.
    pub fn chosen(self, degrees: f32) -> Self {
        self.with_field_of_view(clamp(degrees + self.widening, MIN_CHOSEN_FOV, MAX_CHOSEN_FOV).to_radians())
    }

    /// As a pose asks.
    pub fn scaled_for(self, pose: &CameraPose) -> Self {
        Self { flat_scale: self.flat_scale * pose.flat_scale, ..self }.scaled(pose.lens_scale)
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.with_field_of_view(clamp(self.field_of_view * factor, MIN_SCALED_FOV, MAX_SCALED_FOV))
    }

    fn with_field_of_view(self, field_of_view: f32) -> Self {
        let growth = (field_of_view / 2.0).tan() / (self.field_of_view / 2.0).tan();
        Self { field_of_view, flat_scale: self.flat_scale * growth, ..self }
    }

    /// Half the width and half the height of a perspective picture, one metre away.
    pub fn half_size(&self) -> Vec2 {
        Vec2::new(self.aspect, 1.0) * (self.field_of_view / 2.0).tan()
    }

    /// The same at any depth, for either projection.
    pub fn half_size_at(&self, depth: f32) -> Vec2 {
        self.flat_size.map_or(self.half_size() * depth, |size| Vec2::new(self.aspect, 1.0) * size * self.flat_scale)
    }

    /// How far aside and up of the middle a camera that has come in or ducked keeps its actor, in radians.
    pub fn safe_angles(&self) -> Vec2 {
        /// As a share of the way to the edge.
        const SAFE_AREA: f32 = 0.7;

        self.half_size().map(|half| (half * SAFE_AREA).atan())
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
