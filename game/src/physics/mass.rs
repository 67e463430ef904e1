//! Fyrox hides a body's true mass and inertia, so they are worked out here as rapier does.

use super::{rigid_body, rigid_body_mut};
use crate::{math::*, NodeHandle};
use fyrox::{
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        mesh::{
            buffer::{VertexAttributeUsage, VertexReadTrait},
            Mesh,
        },
        rigidbody::{RigidBody, RigidBodyMassPropertiesType},
    },
};
use parry3d::{mass_properties::MassProperties, math::Pose3, shape::SharedShape};

/// In kilograms.
pub(super) const HEAVIEST: f32 = 1e12;

pub(super) fn colliders<'a>(graph: &'a Graph, body: &'a RigidBody) -> impl Iterator<Item = (NodeHandle, &'a Collider)> {
    body.children().iter().filter_map(|&child| {
        let collider = graph.try_get_node(child).ok()?.cast::<Collider>()?;
        collider.is_enabled().then_some((child, collider))
    })
}

pub(super) fn placement(collider: &Collider) -> Pose3 {
    let transform = collider.local_transform();
    Pose3::from_parts((**transform.position()).into(), (**transform.rotation()).into())
}

fn primitive(collider: &Collider) -> Option<SharedShape> {
    Some(match collider.shape() {
        ColliderShape::Ball(ball) => SharedShape::ball(ball.radius),
        ColliderShape::Cylinder(it) => SharedShape::cylinder(it.half_height.max(0.0), it.radius.max(0.0)),
        ColliderShape::Cone(cone) => SharedShape::cone(cone.half_height, cone.radius),
        ColliderShape::Cuboid(it) => SharedShape::cuboid(it.half_extents.x, it.half_extents.y, it.half_extents.z),
        ColliderShape::Capsule(it) => SharedShape::capsule(it.begin.into(), it.end.into(), it.radius),
        _ => return None,
    })
}

/// Gives a body plain values for a mass or a size that would ruin the physics of every other body too.
pub(crate) fn defuse(graph: &mut Graph, node: NodeHandle) -> Option<()> {
    let body = rigid_body(graph, node)?;
    let is_ruinous = |shape: SharedShape| {
        let half = shape.compute_local_aabb().half_extents();
        half.to_array().iter().any(|side| !(0.0..1e4).contains(side))
    };
    let ruinous = colliders(graph, body).filter(|(_, it)| primitive(it).is_some_and(is_ruinous));
    for collider in ruinous.map(|(node, _)| node).collect::<Vec<_>>() {
        graph[collider].cast_mut::<Collider>()?.set_shape(ColliderShape::ball(0.5));
    }
    rigid_body_mut(graph, node).filter(|it| !(0.0..HEAVIEST).contains(&it.mass()))?.set_mass(1.0);
    Some(())
}

/// The collider's shape, unless it is flat or broken. A mesh counts as its convex hull.
pub(super) fn solid_shape(graph: &Graph, collider: &Collider) -> Option<SharedShape> {
    let shape = match collider.shape() {
        ColliderShape::Polyhedron(it) => hull(graph, collider, &[it.geometry_source.0])?,
        ColliderShape::Trimesh(it) => {
            hull(graph, collider, &it.sources.iter().map(|source| source.0).collect::<Vec<_>>())?
        }
        _ => primitive(collider)?,
    };
    let volume = shape.mass_properties(1.0).mass();
    (volume > 0.0 && volume < HEAVIEST).then_some(shape)
}

fn hull(graph: &Graph, collider: &Collider, sources: &[NodeHandle]) -> Option<SharedShape> {
    let into_collider = collider.global_transform_without_scaling().try_inverse()?;
    let mut points = Vec::new();
    for mesh in sources.iter().filter_map(|&node| graph.try_get_node(node).ok()?.cast::<Mesh>()) {
        let matrix = into_collider * mesh.global_transform();
        for surface in mesh.surfaces() {
            let data = surface.data_ref().data_ref();
            let positions = data.as_loaded_ref()?.vertex_buffer.iter();
            points.extend(
                positions
                    .filter_map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position).ok())
                    .map(|position| parry3d::math::Vector::from(matrix.transform_point(&position.into()).coords)),
            );
        }
    }
    let (vertices, triangles) = parry3d::transformation::try_convex_hull(&points).ok()?;
    SharedShape::convex_mesh(vertices, &triangles)
}

/// The body's own mass together with that of its colliders.
pub(super) fn mass_properties(graph: &Graph, body: &RigidBody) -> MassProperties {
    let of_collider = |(_, collider): (_, &Collider)| {
        let properties = solid_shape(graph, collider)?.mass_properties(collider.density().unwrap_or(1.0));
        Some(properties.transform_by(&placement(collider)))
    };
    let mut total = colliders(graph, body).filter_map(of_collider).fold(MassProperties::default(), |a, b| a + b);
    match body.mass_properties_type() {
        RigidBodyMassPropertiesType::Default => total.set_mass(total.mass() + body.mass(), true),
        RigidBodyMassPropertiesType::Additional { center_of_mass, principal_inertia } => {
            total += MassProperties::new(center_of_mass.into(), body.mass(), principal_inertia.into());
        }
    }
    total
}

/// The torque impulse that changes a body's spin by `change`.
pub(super) fn torque_impulse(mass: &MassProperties, frame: Frame, change: Vec3) -> Vec3 {
    let axes = frame.0 * Quat::from(mass.principal_inertia_local_frame);
    axes * axes.inverse_transform_vector(&change).component_mul(&mass.principal_inertia().into())
}
