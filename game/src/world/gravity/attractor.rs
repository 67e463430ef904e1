//! What a field pulls toward, and which way that is from a point.

use crate::{
    base::NodeHandle,
    math::{clamp, smoothstep, Pose, Vec3, Vec3Ext},
    physics::{BodyShape, NearestSurface},
};
use parry3d::{query::PointQuery, shape::Polyline};
use std::rc::Rc;

/// Two are equal only if they are the same one, so that a tick need not compare their triangles.
pub(super) struct Shared<T>(pub Rc<T>);

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Each is given in the space of its field's origin.
#[derive(PartialEq)]
pub(super) enum Attractor {
    Nothing,
    Point,
    Plane,
    Line { half_length: f32 },
    Ring { radius: f32 },
    Curve(Shared<Polyline>),
    Body(Shared<BodyShape>),
}

/// An attractor, as seen from one point.
#[derive(Clone, Copy, Default)]
pub(super) struct Bearing {
    /// The way that it pulls. `None` on a point, a line or a ring itself.
    pub down: Option<Vec3>,
    /// From it, in metres.
    pub distance: f32,
    /// The solid that lies that far down.
    pub ground: Option<NodeHandle>,
}

impl Attractor {
    pub fn is_shaped(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Point | Self::Plane)
    }

    /// Whether distances are from the surface itself, and not from a centre that lies under it.
    pub fn is_surface(&self) -> bool {
        matches!(self, Self::Plane | Self::Body(_))
    }

    pub fn body_shape(&self) -> Option<&BodyShape> {
        let Self::Body(shape) = self else { return None };
        Some(&shape.0)
    }

    pub fn bearing(&self, point: Vec3, origin: Pose, is_inverted: bool) -> Bearing {
        let sign = if is_inverted { -1.0 } else { 1.0 };
        let toward = |target: Vec3| Bearing {
            down: (target - point).direction().map(|down| down * sign),
            distance: (target - point).norm(),
            ground: None,
        };
        let up = origin.frame.up();
        let offset = point - origin.position;
        match self {
            Self::Nothing => Bearing::default(),
            Self::Point => toward(origin.position),
            Self::Plane => Bearing { down: Some(-up * sign), distance: offset.dot(&up) * sign, ground: None },
            Self::Line { half_length } => {
                toward(origin.position + up * clamp(offset.dot(&up), -half_length, *half_length))
            }
            // On the axis all of the ring is as near, and its middle is where that pulls.
            Self::Ring { radius } => {
                toward(origin.position + offset.project_on_plane(up).direction().unwrap_or_default() * *radius)
            }
            Self::Curve(curve) => {
                let nearest = curve.0.project_local_point(origin.to_local(point).into(), false).point;
                toward(origin.to_world(nearest.into()))
            }
            Self::Body(shape) => {
                let local = bearing_of_body(&shape.0, origin.to_local(point), is_inverted).unwrap_or_default();
                Bearing { down: local.down.map(|down| origin.frame.0 * down), ..local }
            }
        }
    }
}

/// In the body's own space.
fn bearing_of_body(shape: &BodyShape, point: Vec3, is_inverted: bool) -> Option<Bearing> {
    /// A ray starts this far off the surface that it leaves, in metres.
    const CLEARANCE: f32 = 0.01;

    let mut nearest = shape.nearest(point)?;
    // The walls of a room are its floor, whichever way their triangles face. So only open space is pushed away.
    let is_room = || shape.is_met_by(point + nearest.outward * (CLEARANCE - nearest.distance), nearest.outward);
    let is_repelled = is_inverted && !is_room();
    if is_repelled {
        return Some(Bearing { down: Some(nearest.outward), distance: nearest.distance.abs(), ground: None });
    }
    nearest.outward = round_inside_corner(shape, point, nearest);
    let ground = shape.is_whole_solid().then_some(nearest.collider);
    Some(Bearing { down: Some(-nearest.outward), distance: nearest.distance, ground })
}

/// The way out of the nearest surface, leaning away from a second one that is nearly as near. Round an outside edge
/// the nearest point turns by itself, but in an inside corner it leaps from the floor to the wall.
fn round_inside_corner(shape: &BodyShape, point: Vec3, nearest: NearestSurface) -> Vec3 {
    /// How much further off the second surface is when up begins to turn, in metres, in a square corner.
    const ROUNDING: f32 = 1.2;
    /// Faces whose normals' cosine is this near to 1 are the same.
    const FLAT: f32 = 1e-4;
    /// Faces that are more nearly opposite than this cosine are a floor and its ceiling.
    const OPPOSITE: f32 = -0.9;

    // A step back from the first surface brings the second into view.
    let Some(second) = shape.nearest(point + nearest.outward * ROUNDING) else { return nearest.outward };
    let cosine = second.outward.dot(&nearest.outward);
    if !(OPPOSITE..1.0 - FLAT).contains(&cosine) || second.distance < 0.0 {
        return nearest.outward;
    }
    // From 0 where the second just comes into view to 1 where both are as near.
    let nearness = (nearest.distance + ROUNDING - second.distance) / (ROUNDING * (1.0 - cosine));
    let weight = 2.0 * smoothstep(nearness.min(1.0) / 2.0);
    (nearest.outward + second.outward * weight).direction().unwrap_or(nearest.outward)
}
