//! The geometry of slopes and walls. Nothing here looks at the scene.

use crate::math::{clamp, Vec3, Vec3Ext};
use fyrox::core::arrayvec::ArrayVec;

/// How fast a level velocity climbs on a surface.
pub(super) fn climb_of(level: Vec3, normal: Vec3, up: Vec3) -> f32 {
    -level.dot(&normal) / normal.dot(&up)
}

/// The gentler of two gradients, or none if they disagree on which way is up. A slope shows in
/// every measurement, while a step, a bevel or a ledge shows in only some.
pub(super) fn agreed(a: f32, b: f32) -> f32 {
    clamp(a, b.min(0.0), b.max(0.0))
}

/// The normals of the faces that an actor may not move into.
#[derive(Clone, Debug, Default)]
pub(super) struct Walls(ArrayVec<Vec3, 8>);

impl Walls {
    /// A face that is level to within this sine stops nothing.
    const LEVEL: f32 = 0.05;
    /// Allows for rounding when a direction lies along a face.
    const ALONG: f32 = 1e-3;

    pub fn add(&mut self, normal: Vec3) {
        self.0.try_push(normal).ok();
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What is left of a level velocity on a floor, once it goes into none of the walls.
    pub fn stop(&self, level: Vec3, floor: Vec3, up: Vec3) -> Vec3 {
        if self.is_empty() {
            return level;
        }
        // Along a sloping floor the actor also rises or sinks, which changes what counts as into a wall.
        let outward = |wall: &Vec3| {
            let outward = (wall - floor * wall.dot(&up) / floor.dot(&up)).project_on_plane(up);
            outward.direction().filter(|_| outward.norm() > Self::LEVEL)
        };
        let walls = || self.0.iter().filter_map(outward);
        let is_clear = |velocity: &Vec3| walls().all(|wall| velocity.dot(&wall) >= -Self::ALONG * level.norm());
        let slides = walls().filter(|wall| level.dot(wall) < 0.0).map(|wall| level.project_on_plane(wall));
        std::iter::once(level).chain(slides).find(is_clear).unwrap_or_default()
    }

    /// The normal of the floor that the walls make together, as the sides of a ditch do. It is
    /// square to the way that gravity would slide a body between them.
    pub fn joint_normal(&self, up: Vec3) -> Option<Vec3> {
        let down_faces = self.0.iter().map(|&wall| -up.project_on_plane(wall));
        let pairs = self.0.iter().enumerate().flat_map(|(index, a)| self.0[..index].iter().map(move |b| a.cross(b)));
        let down_creases = pairs.filter_map(|crease| crease.direction()).map(|crease| -crease * crease.dot(&up));
        let is_open = |slide: &Vec3| self.0.iter().all(|wall| slide.dot(wall) >= -Self::ALONG);
        let slides = std::iter::once(-up).chain(down_faces).chain(down_creases).filter(is_open);
        let steepest = slides.max_by(|a, b| a.norm_squared().total_cmp(&b.norm_squared())).unwrap_or_default();
        (up + steepest).direction()
    }
}

impl Extend<Vec3> for Walls {
    fn extend<T: IntoIterator<Item = Vec3>>(&mut self, normals: T) {
        normals.into_iter().for_each(|normal| self.add(normal));
    }
}
