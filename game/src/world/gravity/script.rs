//! The `GravityField` script: its settings, checks and gizmo.

use super::field::Strength;
use crate::{
    base::{choice, non_empty, script, NodeHandle},
    math::{Pose, Vec3, Vec3Ext},
    world::{Fixture, Ink, Shape, Sketch, Volume, World},
};

const NO_COLLIDER: &str = "pulls toward its colliders, but has none that it can use, and so pulls toward its middle. \
                           Put it on or under a rigid body with a primitive or a mesh collider.";
const STICKS_OUT: &str = "has colliders that reach out of its gravity, where an actor would walk off them. \
                          Raise its `radius` or `size`.";
const ALL_UNDERGROUND: &str = "ends inside its `surface_radius`, so its pull never reaches its `strength`. \
                               Raise `radius`, or lower `surface_radius`.";

choice! {
    /// Which way a gravity field pulls.
    pub enum Pull("f30f98ac-663f-4c7a-adbb-52e5e3fa002c") {
        /// Toward the node: a planet.
        #[default]
        Point,
        /// Along the node's own down.
        Directional,
        /// No gravity at all.
        None,
        /// Toward the nearest point of its body's colliders: a world of any shape.
        Collider,
        /// Toward a line along the node's own up: a cylinder.
        Line,
        /// Toward a circle about the node's own up: a torus.
        Ring,
        /// Toward the nearest point of a rail: a winding tube.
        Rail,
    }
}

choice! {
    /// How a gravity field weakens with distance.
    pub enum Falloff("5b0e7c52-91d4-4a8f-b6e3-27c9d84f1a06") {
        /// It is the same everywhere.
        #[default]
        None,
        /// Evenly, from the surface to nothing at the edge of the volume.
        Linear,
        /// To a quarter at twice the distance, as real gravity does. This gives ellipses.
        InverseSquare,
    }
}

script! {
    /// Replaces the scene's gravity inside a volume, for actors and loose props.
    pub struct GravityField("d6e87b20-a65d-456f-8d54-084450b8fab3") {
        /// Which way it pulls.
        pull: Pull = Pull::Point,
        /// How hard it pulls at the surface, in metres a second squared. Earth's is 9.81; a negative value pushes.
        #[reflect(min_value = -200.0, max_value = 200.0, step = 0.5, tag = "unit: m/s²")]
        strength: f32 = 9.81,
        /// Whether the volume is a sphere of Radius or a box of Size.
        shape: Shape = Shape::Sphere,
        /// The reach of a sphere, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m, only if: shape is Sphere")]
        radius: f32 = 30.0,
        /// The sides of a box, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m, only if: shape is Box")]
        size: Vec3 = Vec3::repeat(10.0),
        /// Where fields overlap, the highest rank wins, and then the nearest.
        #[reflect(min_value = -1000.0, max_value = 1000.0)]
        priority: i32 = 0,
        /// How it weakens with distance. Orbits need InverseSquare.
        #[reflect(tag = "unless: pull is None")]
        falloff: Falloff = Falloff::None,
        /// How far the surface is from the centre, in metres. The pull has its Strength there, and fades to nothing at the centre.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m, unless: falloff is None")]
        surface_radius: f32 = 10.0,
        /// Pulls outward, for the inside of a station.
        #[reflect(tag = "unless: pull is None")]
        inverted: bool = false,
        /// The length of a Line, in metres. Past its ends, it pulls toward them. 0 runs through the whole volume.
        #[reflect(min_value = 0.0, max_value = 100000.0, step = 0.5, tag = "unit: m, only if: pull is Line")]
        length: f32 = 0.0,
        /// The radius of a Ring, to the middle of its tube, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m, only if: pull is Ring")]
        ring_radius: f32 = 10.0,
        /// The node with the Rail script. Empty means this one.
        #[reflect(tag = "points at: Rail, only if: pull is Rail")]
        rail: NodeHandle = NodeHandle::NONE,
        /// The distance over which it gives way to a field of the same rank, in metres. 0 changes at once.
        #[reflect(min_value = 0.0, max_value = 100000.0, step = 0.5, tag = "unit: m")]
        blend_distance: f32 = 0.0,
    }
}

// Release 0.1 had this, and a node handle would take it away though it is only two numbers.
impl std::panic::UnwindSafe for GravityField {}

impl GravityField {
    pub(super) fn volume(&self, pose: Pose) -> Volume {
        Volume::new(pose, &self.shape, *self.radius, *self.size)
    }

    pub(super) fn rail_of(&self, node: NodeHandle) -> NodeHandle {
        non_empty(*self.rail).unwrap_or(node)
    }

    /// How hard a `Point` field would pull at this distance from its node, if its volume reached that far.
    pub(crate) fn attraction_at(&self, distance: f32) -> Option<f32> {
        let depth = self.volume(Pose::default()).depth(Vec3::x() * distance);
        let pull = Strength::of(self).at(distance - *self.surface_radius, depth);
        let attraction = if *self.inverted { -pull } else { pull };
        (!matches!(*self.pull, Pull::Directional | Pull::None) && attraction > 0.0).then_some(attraction)
    }

    fn check_colliders(&self, node: NodeHandle, world: &World) {
        let Some((volume, field)) = world.scene.gravity.field_of(node, world.graph(), &world.scene.rails) else {
            return;
        };
        let Some(shape) = field.attractor.body_shape() else { return world.warn(node, NO_COLLIDER) };
        let is_covered = |point| volume.contains(field.origin.to_world(point), 0.0);
        if !*self.inverted && !shape.extremities().all(is_covered) {
            world.advise(node, STICKS_OUT);
        }
    }

    /// What it pulls toward, where that is not seen already.
    fn sketch_attractor(&self, sketch: &mut Sketch) {
        let Pose { position, frame } = sketch.pose;
        match *self.pull {
            Pull::Point if *self.falloff != Falloff::None => {
                sketch.sphere(position, *self.surface_radius, Ink::Gravity);
                sketch.length_handle("surface_radius", position, frame.forward(), *self.surface_radius);
            }
            Pull::Line => {
                let half_length = if *self.length > 0.0 { *self.length / 2.0 } else { self.reach().y };
                sketch.line(position - frame.up() * half_length, position + frame.up() * half_length, Ink::Gravity);
            }
            Pull::Ring => {
                sketch.circle(position, frame.up(), *self.ring_radius, Ink::Gravity);
                sketch.length_handle("ring_radius", position, frame.forward(), *self.ring_radius);
            }
            _ => {}
        }
    }

    /// Of the volume, along each of its axes.
    fn reach(&self) -> Vec3 {
        match *self.shape {
            Shape::Sphere => Vec3::repeat(*self.radius),
            Shape::Box => *self.size / 2.0,
        }
    }
}

impl Fixture for GravityField {
    fn check(&self, node: NodeHandle, world: &World) {
        let ends_underground = *self.falloff != Falloff::None && self.reach().max() <= *self.surface_radius;
        match *self.pull {
            Pull::Collider => self.check_colliders(node, world),
            Pull::Rail => _ = world.rail(node, self.rail_of(node)),
            Pull::Point if ends_underground && !*self.inverted => world.advise(node, ALL_UNDERGROUND),
            _ => {}
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        // Both are shares of the way from the middle to the edge.
        const ARROW_START: f32 = 0.9;
        const ARROW_LENGTH: f32 = 0.25;

        let world = sketch.world;
        let Some((volume, field)) = world.scene.gravity.field_of(sketch.node, world.graph(), &world.scene.rails) else {
            return;
        };
        volume.sketch(sketch, Ink::Gravity);
        self.sketch_attractor(sketch);
        for side in [Vec3::x(), Vec3::y(), Vec3::z()].into_iter().flat_map(|axis| [axis, -axis]) {
            let from = sketch.pose.point(side.component_mul(&self.reach()) * ARROW_START);
            if let Some(down) = field.read(from, &volume).gravity.pull.direction() {
                sketch.arrow(from, from + down * self.reach().min() * ARROW_LENGTH, Ink::Gravity);
            }
        }
    }
}
