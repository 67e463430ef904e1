use super::{CameraExtension, CameraStage, Correction, ExtensionContext};
use crate::{
    base::{script, NodeHandle},
    math::{turned_toward, Pose, Vec3, Vec3Ext},
    world::{Ink, Shape, Sketch, World},
};

script! {
    /// Keeps the camera inside a volume. Put it under a camera mode, or under the rig for all of them.
    pub struct Confiner("4a6e91d0-c5f2-4837-9b1c-e07d38a2f65b") {
        /// The node that the volume is about. Empty means this one, which rides along if it is under an actor.
        #[reflect(tag = "points at: node")]
        centre: NodeHandle = NodeHandle::NONE,
        /// Whether the volume is a sphere of Radius or a box of Size.
        shape: Shape = Shape::Box,
        /// The reach of a sphere, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m, only if: shape is Sphere")]
        radius: f32 = 15.0,
        /// The sides of a box, in metres. A side of 0 holds the camera on a plane.
        #[reflect(min_value = 0.0, max_value = 100000.0, step = 0.5, tag = "unit: m, only if: shape is Box")]
        size: Vec3 = Vec3::new(30.0, 20.0, 30.0),
        /// How far inside the edge the camera starts to slow down, in metres. 0 stops it dead.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.1, tag = "unit: m")]
        softness: f32 = 0.5,
        /// Turns a held camera to stay on what it was facing, and on the actor. Off keeps its direction, as a side-on game needs.
        turns: bool = true,
    }
}

impl Confiner {
    fn named_centre(&self, node: NodeHandle, world: &World) -> Option<Pose> {
        let centre = world.pose(*self.centre);
        if self.centre.is_some() && centre.is_none() {
            world.warn(node, "has lost its `centre`, and uses its own node. Pick another node, or clear the field.");
        }
        centre
    }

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

/// Toward what the camera was facing, as far as that leaves the actor on the screen.
fn direction_from(position: Vec3, context: &ExtensionContext) -> Vec3 {
    /// The share of the screen, from its middle, that the actor is kept within.
    const SAFE_AREA: f32 = 0.7;

    let pose = context.pose;
    let to_look_at = (pose.look_at - position).direction().unwrap_or(pose.frame.forward());
    let Some(to_actor) = (context.body.centre - position).direction() else { return to_look_at };
    let unconfined = pose.frame.forward().angle_to(context.body.centre - pose.position);
    let allowed = (context.half_size_at(1.0).min() * SAFE_AREA).atan().max(unconfined);
    turned_toward(to_actor, to_look_at, allowed)
}

impl CameraExtension for Confiner {
    type Memory = ();

    fn stage(&self) -> CameraStage {
        CameraStage::Body
    }

    fn correct(&self, _: &mut (), context: &ExtensionContext) -> Correction {
        let pose = context.pose;
        let centre = self.named_centre(context.node, &context.world).unwrap_or(context.home);
        let place = centre.locate(pose.position);
        let held = if *self.shape == Shape::Sphere {
            place.clamp_length(self.held_under(place.norm(), *self.radius))
        } else {
            place.zip_map(&self.size, |amount, side| self.held_under(amount.abs(), side / 2.0).copysign(amount))
        };
        if held == place {
            return Correction::default();
        }
        let shift = centre.frame.to_world(held - place);
        let moved = Correction::default().shifted(shift);
        if *self.turns {
            moved.turned(context.turn_toward(direction_from(pose.position + shift, context)))
        } else {
            moved
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.named_centre(node, world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let pose = sketch.world.pose(*self.centre).unwrap_or(sketch.pose);
        if *self.shape == Shape::Sphere {
            sketch.sphere(pose.position, *self.radius, Ink::Limit);
            sketch.length_handle("radius", pose.position, pose.frame.right(), *self.radius);
        } else {
            sketch.cuboid(pose, *self.size / 2.0, Ink::Limit);
            sketch.size_handles(pose, *self.size);
        }
    }
}
