//! The geometry of slopes and walls. Nothing here looks at the scene.

use crate::math::{clamp, Vec3, Vec3Ext};
use fyrox::core::arrayvec::ArrayVec;

/// The most faces that are kept, so that a tick does not allocate. Any more are ignored.
const MOST_WALLS: usize = 8;
/// A face that is parallel to the floor to within about this sine stops nothing.
const LEAST_WALL_SINE: f32 = 0.05;
/// Allows for rounding when a direction lies along a face, as a sine.
const ALONG_FACE_TOLERANCE: f32 = 1e-3;

/// How fast a level velocity climbs on a surface. For a unit direction, that is the gradient.
pub(super) fn climb_of(level: Vec3, normal: Vec3, up: Vec3) -> f32 {
    -level.dot(&normal) / normal.dot(&up)
}

/// The gentler of two gradients, or none if they disagree on which way is up. A slope shows in
/// every measurement, while a step, a bevel or a ledge shows in only some.
pub(super) fn agreed_gradient(a: f32, b: f32) -> f32 {
    clamp(a, b.min(0.0), b.max(0.0))
}

/// The normals of the faces that an actor may not move into.
#[derive(Clone, Debug, Default)]
pub(super) struct Walls {
    normals: ArrayVec<Vec3, MOST_WALLS>,
}

impl Walls {
    pub fn add(&mut self, normal: Vec3) {
        self.normals.try_push(normal).ok();
    }

    pub fn is_empty(&self) -> bool {
        self.normals.is_empty()
    }

    /// What is left of a level velocity on a floor, once it goes into none of the walls: all of it,
    /// its slide along one wall, or in a corner nothing.
    pub fn clip_velocity(&self, level: Vec3, floor_normal: Vec3, up: Vec3) -> Vec3 {
        if self.is_empty() {
            return level;
        }
        // Along a sloping floor the actor also rises or sinks, which changes what counts as into a wall.
        let outward = |wall: &Vec3| {
            let outward = (wall - floor_normal * wall.dot(&up) / floor_normal.dot(&up)).project_on_plane(up);
            outward.direction().filter(|_| outward.norm() > LEAST_WALL_SINE)
        };
        let walls = || self.normals.iter().filter_map(outward);
        let is_clear =
            |velocity: &Vec3| walls().all(|wall| velocity.dot(&wall) >= -ALONG_FACE_TOLERANCE * level.norm());
        let slides = walls().filter(|wall| level.dot(wall) < 0.0).map(|wall| level.project_on_plane(wall));
        std::iter::once(level).chain(slides).find(is_clear).unwrap_or_default()
    }

    /// The normal of the floor that the walls make together, as the sides of a ditch do. It is
    /// square to the way that gravity would slide a body between them.
    pub fn joint_normal(&self, up: Vec3) -> Option<Vec3> {
        let normals = &self.normals;
        // A body falls freely, slides down one face, or slides down the crease between two.
        let down_faces = normals.iter().map(|&wall| -up.project_on_plane(wall));
        let creases =
            normals.iter().enumerate().flat_map(|(index, a)| normals[..index].iter().map(move |b| a.cross(b)));
        let down_creases = creases.filter_map(|crease| crease.direction()).map(|crease| -crease * crease.dot(&up));

        // It takes the steepest of those ways that goes into no face.
        let is_open = |slide: &Vec3| normals.iter().all(|wall| slide.dot(wall) >= -ALONG_FACE_TOLERANCE);
        let slides = std::iter::once(-up).chain(down_faces).chain(down_creases).filter(is_open);
        let steepest = slides.max_by(|a, b| a.norm_squared().total_cmp(&b.norm_squared())).unwrap_or_default();
        (up + steepest).direction()
    }
}

impl Extend<Vec3> for Walls {
    fn extend<T: IntoIterator<Item = Vec3>>(&mut self, normals: T) {
        for normal in normals {
            self.add(normal);
        }
    }
}
