use super::{CameraExtension, CameraStage, Correction, ExtensionContext};
use crate::{
    base::script,
    math::{Vec3, Vec3Ext},
    world::{Ink, Shape, Sketch},
};

script! {
    /// Keeps the camera inside a volume about this node. Put it under a camera mode, or under the rig for all of them.
    pub struct Confiner("4a6e91d0-c5f2-4837-9b1c-e07d38a2f65b") {
        /// Whether the volume is a sphere of Radius or a box of Size.
        shape: Shape = Shape::Box,
        /// The reach of a sphere, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m")]
        radius: f32 = 15.0,
        /// The sides of a box, in metres. A side of 0 holds the camera on a plane.
        #[reflect(min_value = 0.0, max_value = 100000.0, step = 0.5, tag = "unit: m")]
        size: Vec3 = Vec3::new(30.0, 20.0, 30.0),
        /// How far inside the edge the camera starts to slow down, in metres. 0 stops it dead.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.1, tag = "unit: m")]
        softness: f32 = 0.5,
        /// Turns a held camera to stay on what it was facing. Off keeps its direction, as a side-on game needs.
        turns: bool = true,
    }
}

impl Confiner {
    /// A distance from the middle, brought smoothly under `most`.
    fn held_under(&self, distance: f32, most: f32) -> f32 {
        let soft = self.softness.min(most);
        let free = most - soft;
        if distance <= free || soft <= 0.0 {
            return distance.min(most);
        }
        free + soft * ((distance - free) / soft).tanh()
    }
}

impl CameraExtension for Confiner {
    type Memory = ();

    fn stage(&self) -> CameraStage {
        CameraStage::Body
    }

    fn correct(&self, _: &mut (), context: &ExtensionContext) -> Correction {
        let pose = context.pose;
        let place = context.home.locate(pose.position);
        let held = if *self.shape == Shape::Sphere {
            place.clamp_length(self.held_under(place.norm(), *self.radius))
        } else {
            place.zip_map(&self.size, |amount, side| self.held_under(amount.abs(), side / 2.0).copysign(amount))
        };
        if held == place {
            return Correction::default();
        }
        let shift = context.home.frame.to_world(held - place);
        let moved = Correction::default().shifted(shift);
        if *self.turns {
            moved.turned(context.turn_toward(pose.look_at - (pose.position + shift)))
        } else {
            moved
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let pose = sketch.pose;
        if *self.shape == Shape::Sphere {
            sketch.sphere(pose.position, *self.radius, Ink::Limit);
            sketch.length_handle("radius", pose.position, pose.frame.right(), *self.radius);
        } else {
            sketch.cuboid(pose, *self.size / 2.0, Ink::Limit);
        }
    }
}
