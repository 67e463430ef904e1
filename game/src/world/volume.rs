use super::{Ink, Sketch};
use crate::{
    base::choice,
    math::{Pose, Vec3},
};
use parry3d::{
    bounding_volume::Aabb,
    query::{PointQuery, Ray, RayCast},
    shape::Segment,
};

choice! {
    /// The form of a zone or a gravity field, centred on its node. The node's scale is ignored.
    pub enum Shape("6483bfd3-2ca3-4d26-abd9-b87535de29e7") {
        /// A ball of `radius`.
        #[default]
        Sphere,
        /// A box of `size`, turned with the node.
        Box,
    }
}

/// A sphere or a box, in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Volume {
    pub pose: Pose,
    /// Of the sphere, or of the ball through the box's corners.
    radius: f32,
    /// `None` for a sphere.
    half_size: Option<Vec3>,
}

impl Volume {
    pub fn new(pose: Pose, shape: &Shape, radius: f32, size: Vec3) -> Self {
        match shape {
            Shape::Sphere => Self { pose, radius, half_size: None },
            Shape::Box => Self { pose, radius: size.norm() / 2.0, half_size: Some(size / 2.0) },
        }
    }

    /// A box whose bottom is centred on a pose.
    pub fn standing_on(pose: Pose, size: Vec3) -> Self {
        Self::new(Pose::new(pose.point(Vec3::y() * size.y / 2.0), pose.frame), &Shape::Box, 0.0, size)
    }

    /// The radius of a ball round the volume, once grown by `margin`. A box's corner moves out by less than twice that.
    fn reach(&self, margin: f32) -> f32 {
        self.radius + 2.0 * margin
    }

    pub fn contains(&self, point: Vec3, margin: f32) -> bool {
        (point - self.pose.position).norm_squared() <= self.reach(margin).powi(2)
            && self.half_size.is_none_or(|half| (self.pose.locate(point).abs() - half).max() <= margin)
    }

    /// How far inside a point is, in metres.
    pub fn depth(&self, point: Vec3) -> f32 {
        match self.half_size {
            Some(half) => (half - self.pose.locate(point).abs()).min(),
            None => self.radius - (point - self.pose.position).norm(),
        }
    }

    /// Whether any of the straight line between two points is inside.
    pub fn is_crossed(&self, from: Vec3, to: Vec3, margin: f32) -> bool {
        if from == to {
            return self.contains(from, margin);
        }
        let distance = Segment::new(from.into(), to.into()).distance_to_local_point(self.pose.position.into(), true);
        distance <= self.reach(margin)
            && self.half_size.is_none_or(|half| {
                let from = self.pose.locate(from);
                let to = self.pose.locate(to);
                let grown = Aabb::from_half_extents(Default::default(), half.add_scalar(margin).into());
                grown.intersects_local_ray(&Ray::new(from.into(), (to - from).into()), 1.0)
            })
    }

    /// A typical place for an actor. A sphere's middle is likely to hold what is orbited.
    pub fn inner_point(&self) -> Vec3 {
        /// Well inside a sphere, and well clear of its middle.
        const SHARE_OF_RADIUS: f32 = 0.7;

        let behind = if self.half_size.is_some() { 0.0 } else { self.radius * SHARE_OF_RADIUS };
        self.pose.point(-Vec3::z() * behind)
    }

    /// A box round the volume, once grown by `margin`.
    pub fn bounding_box(&self, margin: f32) -> Aabb {
        /// Game code can put any number in a field, and a search tree needs finite ones. In metres.
        const WIDEST: f32 = 1e8;

        let reach = self.reach(margin).abs().min(WIDEST);
        Aabb::from_half_extents(self.pose.position.into(), Vec3::repeat(reach).into())
    }

    /// Draws it with handles, for a script with the fields `radius` and `size`.
    pub fn sketch(&self, sketch: &mut Sketch, ink: Ink) {
        match self.half_size {
            Some(half) => {
                sketch.cuboid(self.pose, half, ink);
                sketch.size_handles(self.pose, half * 2.0);
            }
            None => {
                sketch.sphere(self.pose.position, self.radius, ink);
                sketch.length_handle("radius", self.pose.position, self.pose.frame.right(), self.radius);
            }
        }
    }
}
