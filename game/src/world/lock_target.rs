use super::{Fixture, Ink, Sketch};
use crate::{base::script, math::Vec3};

script! {
    /// Marks its node as something that `TargetLock` can lock on to.
    pub struct LockTarget("a30a0829-5f71-4c9f-85cb-54620fdd1df2") {
        /// The point to face, in metres right, up and forward of the node.
        #[reflect(min_value = -1000.0, max_value = 1000.0, step = 0.1, tag = "unit: m")]
        offset: Vec3 = Vec3::zeros(),
        /// Roughly how big the target is, in metres. The camera keeps that much in view.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1, tag = "unit: m")]
        radius: f32 = 0.5,
    }
}

impl Fixture for LockTarget {
    fn sketch(&self, sketch: &mut Sketch) {
        let centre = sketch.pose.point(*self.offset);
        sketch.sphere(centre, *self.radius, Ink::Limit);
        sketch.length_handle("radius", centre, sketch.pose.frame.right(), *self.radius);
    }
}
