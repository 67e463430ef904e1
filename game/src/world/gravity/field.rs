//! One gravity field in one tick, and what it does at a point.

use super::{attractor::Attractor, Falloff, GravityField};
use crate::{
    base::NodeHandle,
    math::{is_sane, Pose, Vec3},
    world::{Carriage, Volume},
};

/// The gravity at one point.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LocalGravity {
    /// In metres a second squared.
    pub pull: Vec3,
    /// The node of the field that has most say here. `None` for the scene's own gravity.
    pub field: Option<NodeHandle>,
    /// How that field is carried by an `Orbiter`.
    pub carriage: Carriage,
    /// Whether up may turn sharply here, as it does round an edge.
    pub is_shaped: bool,
    /// What a coasting body needs to get away from an inverse-square field, in metres a second. Otherwise 0.
    pub escape_speed: f32,
    pub ground: Option<FieldGround>,
}

/// The solid that a field pulls straight toward.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FieldGround {
    pub body: NodeHandle,
    pub collider: NodeHandle,
    /// Down to it, in metres.
    pub distance: f32,
}

#[derive(PartialEq)]
pub(super) struct Strength {
    at_surface: f32,
    falloff: Falloff,
    surface_radius: f32,
}

impl Strength {
    pub fn of(script: &GravityField) -> Self {
        Self {
            at_surface: *script.strength,
            falloff: (*script.falloff).clone(),
            surface_radius: *script.surface_radius,
        }
    }

    /// At a height above the surface, and a depth inside the field's volume.
    pub fn at(&self, height: f32, depth: f32) -> f32 {
        let radius = self.surface_radius + height;
        let share = match self.falloff {
            Falloff::None => 1.0,
            // As inside a ball of even density. It also keeps the centre from being infinite.
            _ if height <= 0.0 => radius / self.surface_radius,
            Falloff::Linear => depth.max(0.0) / (depth.max(0.0) + height),
            Falloff::InverseSquare => (self.surface_radius / radius).powi(2),
        };
        self.at_surface * share
    }
}

#[derive(PartialEq)]
pub(super) struct Field {
    pub node: NodeHandle,
    /// The rigid body that it is on or under, if that must not be pulled by it.
    pub body: Option<NodeHandle>,
    pub attractor: Attractor,
    /// Of the attractor.
    pub origin: Pose,
    pub is_inverted: bool,
    pub strength: Strength,
    pub priority: i32,
    pub blend_distance: f32,
    pub carriage: Carriage,
}

/// One field's claim on a point.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub gravity: LocalGravity,
    /// The nearest field wins. In metres.
    pub distance: f32,
    /// Inside its volume, in metres.
    pub depth: f32,
    pub blend_distance: f32,
}

impl Field {
    pub fn read(&self, point: Vec3, volume: &Volume) -> Reading {
        let bearing = self.attractor.bearing(point, self.origin, self.is_inverted);
        let has_falloff = self.strength.falloff != Falloff::None;
        let height = if self.attractor.is_surface() {
            bearing.distance.max(0.0)
        } else if has_falloff {
            bearing.distance - self.strength.surface_radius
        } else {
            bearing.distance
        };
        let depth = volume.depth(point);
        let strength = self.strength.at(height, depth);
        let pull = bearing.down.map(|down| down * strength).filter(|&pull| is_sane(pull)).unwrap_or_default();

        let has_orbits = self.strength.falloff == Falloff::InverseSquare && !self.is_inverted && strength > 0.0;
        let escape_speed = || (2.0 * strength * (self.strength.surface_radius + height)).sqrt();
        let ground = bearing.ground.zip(self.body).filter(|_| strength > 0.0);
        let gravity = LocalGravity {
            pull,
            field: Some(self.node),
            carriage: self.carriage,
            is_shaped: self.attractor.is_shaped(),
            escape_speed: if has_orbits { escape_speed() } else { 0.0 },
            ground: ground.map(|(collider, body)| FieldGround { body, collider, distance: bearing.distance }),
        };
        let distance = match self.attractor {
            Attractor::Nothing | Attractor::Plane => (point - self.origin.position).norm(),
            _ => height.abs(),
        };
        Reading { gravity, distance, depth, blend_distance: self.blend_distance }
    }
}
