use super::{Fixture, Ink, Shape, Sketch, Volume, VolumeIndex};
use crate::{
    base::{choice, enabled_node, script, script_on, NodeHandle, NodeSet},
    math::{box_at, is_sane, Pose, Vec3, Vec3Ext},
    physics,
};
use fyrox::scene::graph::Graph;
use parry3d::bounding_volume::Aabb;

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
    }
}

script! {
    /// Replaces the scene's gravity inside a volume, for actors and loose props.
    pub struct GravityField("d6e87b20-a65d-456f-8d54-084450b8fab3") {
        /// Which way it pulls.
        pull: Pull = Pull::Point,
        /// How hard it pulls, in metres a second squared. Earth's is 9.81; a negative value pushes.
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
    }
}

impl GravityField {
    fn at(&self, pose: Pose) -> (Volume, Field) {
        let field = Field { pull: (*self.pull).clone(), strength: *self.strength, priority: *self.priority };
        (Volume::new(pose, &self.shape, *self.radius, *self.size), field)
    }
}

impl Fixture for GravityField {
    fn sketch(&self, sketch: &mut Sketch) {
        // Both are shares of the way from the middle to the edge.
        const ARROW_START: f32 = 0.9;
        const ARROW_LENGTH: f32 = 0.25;

        let (volume, field) = self.at(sketch.pose);
        volume.sketch(sketch, Ink::Gravity);
        let reach = match *self.shape {
            Shape::Sphere => Vec3::repeat(*self.radius),
            Shape::Box => *self.size / 2.0,
        };
        for side in [Vec3::x(), Vec3::y(), Vec3::z()].into_iter().flat_map(|axis| [axis, -axis]) {
            let from = sketch.pose.point(side.component_mul(&reach) * ARROW_START);
            if let Some(down) = field.pull_at(from, sketch.pose).direction() {
                sketch.arrow(from, from + down * reach.min() * ARROW_LENGTH, Ink::Gravity);
            }
        }
    }
}

/// What a gravity field does within its volume.
#[derive(PartialEq)]
struct Field {
    pull: Pull,
    strength: f32,
    priority: i32,
}

impl Field {
    fn pull_at(&self, point: Vec3, source: Pose) -> Vec3 {
        let down = match self.pull {
            Pull::Point => (source.position - point).direction(),
            Pull::Directional => Some(-source.frame.up()),
            Pull::None => None,
        };
        down.map(|down| down * self.strength).filter(|&pull| is_sane(pull)).unwrap_or_default()
    }
}

/// The gravity of a scene in this tick.
#[derive(Default)]
pub(crate) struct Gravity {
    pub nodes: NodeSet,
    fields: VolumeIndex<Field>,
    of_scene: Vec3,
    /// As of the last refresh but one.
    of_scene_before: Vec3,
}

impl Gravity {
    /// Reads the fields where they now are.
    pub fn refresh(&mut self, graph: &Graph) {
        self.of_scene_before = std::mem::replace(&mut self.of_scene, physics::scene_gravity(graph));
        let placed = |&node: &NodeHandle| {
            let field = script_on::<GravityField>(graph, node)?;
            Some(field.at(physics::pose_of(graph, node)?))
        };
        self.fields.refresh(self.nodes.keys().filter_map(placed));
    }

    /// Whether there is no field, and the last refresh did not take one away either.
    pub fn is_uniform(&self) -> bool {
        self.nodes.is_empty() && !self.fields.has_changed()
    }

    /// False only if the last refresh changed nothing there.
    pub fn has_changed_in(&self, bounds: &Aabb) -> bool {
        self.of_scene != self.of_scene_before || self.fields.has_changed_in(bounds)
    }

    /// The pull of the highest ranked field round a point, and of those the nearest.
    pub fn at(&self, point: Vec3) -> Vec3 {
        if self.fields.is_empty() {
            return self.of_scene;
        }
        let distance = |volume: &Volume| (volume.pose.position - point).norm_squared();
        self.fields
            .near(box_at(point))
            .filter(|(volume, _)| volume.contains(point, 0.0))
            .max_by(|a, b| a.1.priority.cmp(&b.1.priority).then(distance(&b.0).total_cmp(&distance(&a.0))))
            .map_or(self.of_scene, |(volume, field)| field.pull_at(point, volume.pose))
    }

    /// The physics gives props the scene's gravity already, so they get only the difference.
    pub fn pull_prop(&self, graph: &mut Graph, node: NodeHandle, prop: &mut physics::Prop) {
        match enabled_node(graph, node).and_then(|_| physics::pose_of(graph, node)) {
            Some(pose) => prop.pull(graph, node, self.at(pose.position) - self.of_scene),
            None => *prop = physics::Prop::default(),
        }
    }
}
