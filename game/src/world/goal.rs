use super::{Fixture, Ink, Sketch, Volume};
use crate::{
    base::{choice, script},
    math::{Pose, Vec3},
};

choice! {
    /// What a playtest expects of a `Goal`.
    pub enum Must("d41f7b92-5c3e-4a86-b0d9-27e8a6c15f34") {
        /// The player has to be able to get there.
        #[default]
        BeReached,
        /// The player has to be kept out.
        NotBeReached,
    }
}

script! {
    /// A box that a playtest must, or must not, find a way into. It does nothing in play.
    pub struct Goal("7c09e5a3-b148-4d62-9f7a-e3b50c8d2146") {
        /// Whether the player has to be able to get here, or has to be kept out.
        must: Must = Must::BeReached,
        /// The sides of the box, which stands on this node, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m")]
        size: Vec3 = Vec3::new(2.0, 2.0, 2.0),
    }
}

impl Goal {
    pub(crate) fn volume(&self, pose: Pose) -> Volume {
        Volume::standing_on(pose, *self.size)
    }
}

impl Fixture for Goal {
    fn sketch(&self, sketch: &mut Sketch) {
        let ink = match *self.must {
            Must::BeReached => Ink::Good,
            Must::NotBeReached => Ink::Limit,
        };
        let centre = self.volume(sketch.pose).pose;
        sketch.cuboid(centre, *self.size / 2.0, ink);
        sketch.face_handles(centre, *self.size, Vec3::y() * -0.5);
    }
}
