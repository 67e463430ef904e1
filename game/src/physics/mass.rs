//! Fyrox hides a body's true mass and inertia, so they are worked out here as rapier does.

use super::{mesh_collider::mesh_sources, rigid_body, rigid_body_mut, LARGEST_SHAPE};
use crate::{
    base::NodeHandle,
    math::{is_sane, Frame, Quat, Vec3},
};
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
use parry3d::{
    mass_properties::MassProperties,
    math::{Pose3, Vector},
    shape::SharedShape,
};

/// A mass of this or more is a mistake, in kilograms.
pub(super) const HEAVIEST: f32 = 1e12;
/// What an unusable mass is replaced with, in kilograms.
const FALLBACK_MASS: f32 = 1.0;
/// The radius of the ball that an unusable shape is replaced with, in metres.
const FALLBACK_RADIUS: f32 = 0.5;

/// A body's whole mass, kept because it is slow to work out.
#[derive(Clone, Copy, Debug)]
pub(super) struct CachedMass {
    /// The body's `mass` field at the time, which leaves out its colliders.
    own: f32,
    pub whole: MassProperties,
}

impl CachedMass {
    pub fn new(body: &RigidBody, whole: MassProperties) -> Self {
        Self { own: body.mass(), whole }
    }

    pub fn is_outdated(&self, body: &RigidBody) -> bool {
        self.own != body.mass()
    }
}

/// A body's enabled colliders. Fyrox uses only those that are its direct children.
pub(super) fn colliders<'a>(graph: &'a Graph, body: &'a RigidBody) -> impl Iterator<Item = (NodeHandle, &'a Collider)> {
    body.children().iter().filter_map(|&child| {
        let collider = graph.try_get_node(child).ok()?.cast::<Collider>()?;
        collider.is_enabled().then_some((child, collider))
    })
}

/// A collider's pose in its body's space.
pub(super) fn placement(collider: &Collider) -> Pose3 {
    let transform = collider.local_transform();
    Pose3::from_parts((**transform.position()).into(), (**transform.rotation()).into())
}

pub(super) fn primitive(collider: &Collider) -> Option<SharedShape> {
    Some(match collider.shape() {
        ColliderShape::Ball(ball) => SharedShape::ball(ball.radius),
        ColliderShape::Cylinder(cylinder) => {
            SharedShape::cylinder(cylinder.half_height.max(0.0), cylinder.radius.max(0.0))
        }
        ColliderShape::Cone(cone) => SharedShape::cone(cone.half_height, cone.radius),
        ColliderShape::Cuboid(cuboid) => {
            SharedShape::cuboid(cuboid.half_extents.x, cuboid.half_extents.y, cuboid.half_extents.z)
        }
        ColliderShape::Capsule(capsule) => {
            SharedShape::capsule(capsule.begin.into(), capsule.end.into(), capsule.radius)
        }
        _ => return None,
    })
}

/// Gives a body plain values for a mass or a size that would ruin the physics of every other body too.
pub(crate) fn sanitize(graph: &mut Graph, node: NodeHandle) {
    let Some(body) = rigid_body(graph, node) else { return };
    let unusable: Vec<_> =
        colliders(graph, body).filter(|(_, collider)| has_unusable_size(collider)).map(|(node, _)| node).collect();
    for collider in unusable {
        if let Some(collider) = graph[collider].cast_mut::<Collider>() {
            collider.set_shape(ColliderShape::ball(FALLBACK_RADIUS));
        }
    }
    let Some(body) = rigid_body_mut(graph, node) else { return };
    if !(0.0..HEAVIEST).contains(&body.mass()) {
        body.set_mass(FALLBACK_MASS);
    }
}

/// Whether a primitive's size is negative, enormous or not a number.
pub(super) fn has_unusable_size(collider: &Collider) -> bool {
    let Some(shape) = primitive(collider) else { return false };
    let half_size = shape.compute_local_aabb().half_extents();
    half_size.to_array().iter().any(|side| !(0.0..LARGEST_SHAPE).contains(side))
}

/// A mesh collider's triangles, in its own space.
#[derive(Default)]
pub(super) struct Triangles {
    pub vertices: Vec<Vector>,
    pub indices: Vec<[u32; 3]>,
}

impl Triangles {
    /// `None` for a collider that is no mesh, or whose mesh is empty or damaged.
    pub fn of(graph: &Graph, collider: &Collider) -> Option<Self> {
        let sources = mesh_sources(collider)?;
        let into_collider = collider.global_transform_without_scaling().try_inverse()?;
        let mut all = Self::default();
        for mesh in sources.iter().filter_map(|source| graph.try_get_node(source.0).ok()?.cast::<Mesh>()) {
            let matrix = into_collider * mesh.global_transform();
            for surface in mesh.surfaces() {
                let data = surface.data_ref().data_ref();
                let data = data.as_loaded_ref()?;
                let first = all.vertices.len() as u32;
                for vertex in data.vertex_buffer.iter() {
                    let position = vertex.read_3_f32(VertexAttributeUsage::Position).ok()?;
                    let position = matrix.transform_point(&position.into()).coords;
                    if !is_sane(position) {
                        return None;
                    }
                    all.vertices.push(position.into());
                }
                all.indices.extend(data.geometry_buffer.iter().map(|triangle| triangle.0.map(|index| first + index)));
            }
        }
        // Parry would panic on an index that has no vertex.
        let is_whole = all.indices.iter().flatten().all(|&index| (index as usize) < all.vertices.len());
        (is_whole && !all.indices.is_empty()).then_some(all)
    }

    fn convex_hull(&self) -> Option<SharedShape> {
        let (vertices, indices) = parry3d::transformation::try_convex_hull(&self.vertices).ok()?;
        SharedShape::convex_mesh(vertices, &indices)
    }
}

/// The collider's shape, unless it is flat or broken. A mesh counts as its convex hull.
pub(super) fn solid_shape(graph: &Graph, collider: &Collider) -> Option<SharedShape> {
    let shape = primitive(collider).or_else(|| Triangles::of(graph, collider)?.convex_hull())?;
    let volume = shape.mass_properties(1.0).mass();
    (volume > 0.0 && volume < HEAVIEST).then_some(shape)
}

fn density(collider: &Collider) -> f32 {
    collider.density().unwrap_or(1.0)
}

/// In its body's space.
pub(super) fn of_primitive(collider: &Collider) -> Option<MassProperties> {
    Some(primitive(collider)?.mass_properties(density(collider)).transform_by(&placement(collider)))
}

/// Exact, except for a `Polyhedron`, which counts as its convex hull.
fn estimate_collider(graph: &Graph, collider: &Collider) -> Option<MassProperties> {
    if let ColliderShape::Trimesh(_) = collider.shape() {
        let mesh = Triangles::of(graph, collider)?;
        return Some(MassProperties::from_trimesh(density(collider), &mesh.vertices, &mesh.indices));
    }
    Some(solid_shape(graph, collider)?.mass_properties(density(collider)))
}

/// Fyrox cuts a `Polyhedron` into convex parts, and only doing the same gives the same mass.
fn exact_collider(graph: &Graph, collider: &Collider) -> Option<MassProperties> {
    let estimate = estimate_collider(graph, collider)?;
    if let ColliderShape::Polyhedron(_) = collider.shape() {
        let mesh = Triangles::of(graph, collider)?;
        let parts = SharedShape::convex_decomposition(&mesh.vertices, &mesh.indices);
        return Some(parts.mass_properties(density(collider)));
    }
    Some(estimate)
}

/// The body's own mass together with that of its colliders. It takes as long as Fyrox does to make them.
pub(super) fn exact(graph: &Graph, body: &RigidBody) -> MassProperties {
    total(graph, body, exact_collider)
}

/// The same, but quick, and too heavy for a concave `Polyhedron`.
pub(super) fn estimate(graph: &Graph, body: &RigidBody) -> MassProperties {
    total(graph, body, estimate_collider)
}

fn total(graph: &Graph, body: &RigidBody, weigh: fn(&Graph, &Collider) -> Option<MassProperties>) -> MassProperties {
    with_own(sum(graph, body, weigh), body)
}

/// Of a body's colliders alone. It takes as long as [`exact`].
pub(super) fn of_colliders(graph: &Graph, body: &RigidBody) -> MassProperties {
    sum(graph, body, exact_collider)
}

fn sum(graph: &Graph, body: &RigidBody, weigh: fn(&Graph, &Collider) -> Option<MassProperties>) -> MassProperties {
    let mut total = MassProperties::default();
    for (_, collider) in colliders(graph, body) {
        if let Some(part) = weigh(graph, collider) {
            total += part.transform_by(&placement(collider));
        }
    }
    total
}

/// Adds a body's own mass to that of its colliders.
pub(super) fn with_own(mut total: MassProperties, body: &RigidBody) -> MassProperties {
    match body.mass_properties_type() {
        RigidBodyMassPropertiesType::Default => total.set_mass(total.mass() + body.mass(), true),
        RigidBodyMassPropertiesType::Additional { center_of_mass, principal_inertia } => {
            total += MassProperties::new(center_of_mass.into(), body.mass(), principal_inertia.into());
        }
    }
    total
}

/// The change of spin that a torque impulse makes. Inertia is a plain factor only along the principal axes.
pub(super) fn spin_from(mass: &MassProperties, frame: Frame, torque_impulse: Vec3) -> Vec3 {
    let axes = frame.0 * Quat::from(mass.principal_inertia_local_frame);
    axes * axes.inverse_transform_vector(&torque_impulse).component_mul(&mass.inv_principal_inertia.into())
}
