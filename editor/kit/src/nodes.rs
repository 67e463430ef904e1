//! Single nodes, added to a graph in one call.

use fyrox::{
    core::color::Color,
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        graph::Graph,
        light::{directional::DirectionalLightBuilder, BaseLightBuilder},
        node::Node,
        pivot::PivotBuilder,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
    },
    script::ScriptTrait,
};
use fyrox_tether::{scripts::Rail, Frame, NodeHandle, Vec3};

/// Of every collider that is made here. Fyrox's default of 0 would let props slide for ever.
const FRICTION: f32 = 0.7;

/// A short way to write a vector.
pub const fn v(x: f32, y: f32, z: f32) -> Vec3 {
    Vec3::new(x, y, z)
}

/// Adds a node that is already built.
pub fn attach(graph: &mut Graph, parent: NodeHandle, name: &str, position: Vec3, mut node: Node) -> NodeHandle {
    node.set_name(name);
    node.set_position(position);
    let node = graph.add_node(node);
    if parent.is_some() {
        graph.link_nodes(node, parent);
    }
    node
}

/// A parent of `NodeHandle::NONE` is the scene's root, here and in all the others.
pub fn empty(graph: &mut Graph, parent: NodeHandle, name: &str, position: Vec3) -> NodeHandle {
    attach(graph, parent, name, position, PivotBuilder::new(BaseBuilder::new()).build_node())
}

/// A node with one script, at its defaults but for what `set` changes.
pub fn scripted<T: ScriptTrait + Default>(
    graph: &mut Graph,
    parent: NodeHandle,
    name: &str,
    set: impl FnOnce(&mut T),
) -> NodeHandle {
    let mut script = T::default();
    set(&mut script);
    let node = PivotBuilder::new(BaseBuilder::new().with_script(script)).build_node();
    attach(graph, parent, name, Vec3::zeros(), node)
}

/// The node's script of this type, which is added if it has none.
pub fn edit<T: ScriptTrait + Default>(graph: &mut Graph, node: NodeHandle) -> &mut T {
    if !graph[node].has_script::<T>() {
        graph[node].add_script(T::default());
    }
    graph[node].try_get_script_mut().expect("it was just added")
}

/// A rigid body with one collider.
pub fn body(
    graph: &mut Graph,
    parent: NodeHandle,
    name: &str,
    position: Vec3,
    kind: RigidBodyType,
    shape: ColliderShape,
) -> NodeHandle {
    let node = RigidBodyBuilder::new(BaseBuilder::new()).with_body_type(kind).build_node();
    let body = attach(graph, parent, name, position, node);
    collider(graph, body, shape);
    body
}

pub fn collider(graph: &mut Graph, body: NodeHandle, shape: ColliderShape) -> NodeHandle {
    let collider = ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).with_friction(FRICTION);
    attach(graph, body, "Collider", Vec3::zeros(), collider.build_node())
}

pub fn fixed_box(graph: &mut Graph, parent: NodeHandle, name: &str, centre: Vec3, size: Vec3) -> NodeHandle {
    let shape = ColliderShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0);
    body(graph, parent, name, centre, RigidBodyType::Static, shape)
}

pub fn rail(graph: &mut Graph, parent: NodeHandle, name: &str, points: &[Vec3], closed: bool) -> NodeHandle {
    let rail = scripted(graph, parent, name, |rail: &mut Rail| *rail.closed = closed);
    for (index, point) in points.iter().enumerate() {
        empty(graph, rail, &format!("Point {}", index + 1), *point);
    }
    rail
}

/// A directional light from over a new player's shoulder.
pub fn sun(graph: &mut Graph, parent: NodeHandle) -> NodeHandle {
    let direction = v(-0.45, -0.8, 0.4);
    let light = BaseLightBuilder::new(BaseBuilder::new())
        .with_color(Color::opaque(255, 240, 220))
        .with_intensity(1.8)
        .with_scatter_enabled(false);
    let sun = attach(graph, parent, "Sun", v(0.0, 20.0, 0.0), DirectionalLightBuilder::new(light).build_node());
    // Fyrox's directional lights shine along their own down.
    let tilt = Frame::facing(direction.cross(&Vec3::x()), -direction);
    graph[sun].set_rotation(tilt.0);
    sun
}
