//! The nearest point of a body's colliders. Fyrox has no such query, so their shapes are made again here.

use super::{
    mass::{self, Triangles},
    mesh_collider::mesh_sources,
    meshes_of, rigid_body,
};
use crate::{
    base::{enabled_node, NodeHandle},
    math::{Quat, Vec3, Vec3Ext},
};
use fyrox::{
    core::algebra::Matrix4,
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        rigidbody::RigidBody,
    },
};
use parry3d::{
    bounding_volume::Aabb,
    math::Pose3,
    query::{PointQuery, PointQueryWithLocation, Ray},
    shape::{SharedShape, TriMesh},
};

/// A point and the surface that is nearest to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NearestSurface {
    /// Out of the surface: its normal on a face, and straight toward the point beside an edge.
    pub outward: Vec3,
    /// Along that, in metres. It is negative inside.
    pub distance: f32,
    pub collider: NodeHandle,
}

/// What a collider's shape was made from.
#[derive(Debug)]
struct Recipe {
    node: NodeHandle,
    shape: ColliderShape,
    position: Vec3,
    rotation: Quat,
    mesh_placement: Matrix4<f32>,
}

impl Recipe {
    fn of(node: NodeHandle, collider: &Collider, graph: &Graph) -> Self {
        Self {
            node,
            shape: collider.shape_value(),
            position: **collider.local_transform().position(),
            rotation: **collider.local_transform().rotation(),
            mesh_placement: mesh_placement(collider, graph).unwrap_or_default(),
        }
    }

    fn is(&self, node: NodeHandle, collider: &Collider, graph: &Graph) -> bool {
        /// It is well over the rounding of a body that moves far from the origin.
        const TOLERANCE: f32 = 0.01;

        self.node == node
            && self.shape == *collider.shape()
            && self.position == **collider.local_transform().position()
            && self.rotation == **collider.local_transform().rotation()
            && (self.mesh_placement - mesh_placement(collider, graph).unwrap_or_default()).amax() < TOLERANCE
    }
}

/// Of a mesh collider's first mesh, in the collider's space.
fn mesh_placement(collider: &Collider, graph: &Graph) -> Option<Matrix4<f32>> {
    let mesh = graph.try_get_node(mesh_sources(collider)?.first()?.0).ok()?;
    Some(collider.global_transform_without_scaling().try_inverse()? * mesh.global_transform())
}

#[derive(Debug)]
struct Part {
    collider: NodeHandle,
    placement: Pose3,
    shape: SharedShape,
}

impl Part {
    fn of(node: NodeHandle, collider: &Collider, graph: &Graph) -> Option<Self> {
        let shape = match mass::primitive(collider) {
            Some(primitive) => Some(primitive).filter(|_| !mass::has_unusable_size(collider))?,
            None => {
                let Triangles { vertices, indices } = Triangles::of(graph, collider)?;
                SharedShape::trimesh(vertices, indices).ok()?
            }
        };
        Some(Self { collider: node, placement: mass::placement(collider), shape })
    }

    fn nearest(&self, point: Vec3) -> Option<NearestSurface> {
        let point = self.placement.inverse_transform_point(point.into()).into();
        let (outward, distance) = match self.shape.as_trimesh() {
            Some(mesh) => nearest_on_mesh(mesh, point)?,
            None => nearest_on_convex(&self.shape, point)?,
        };
        let outward = Quat::from(self.placement.rotation) * outward;
        Some(NearestSurface { outward, distance, collider: self.collider })
    }
}

/// The way out of the surface, and the distance along it.
fn nearest_on_convex(shape: &SharedShape, point: Vec3) -> Option<(Vec3, f32)> {
    /// Nearer to the surface than this, in metres, rounding would choose the direction.
    const ON_SURFACE: f32 = 0.002;
    /// Such a point is judged from this many times as far from the shape's middle.
    const LIFT: f32 = 1.01;

    let outward_at = |point: Vec3| {
        let projection = shape.project_local_point(point.into(), false);
        let offset = point - Vec3::from(projection.point);
        (if projection.is_inside { -offset } else { offset }, offset)
    };
    let (mut outward, offset) = outward_at(point);
    if offset.norm() < ON_SURFACE {
        let middle = Vec3::from(shape.compute_local_aabb().center());
        outward = outward_at(middle + (point - offset - middle) * LIFT).0;
    }
    let outward = outward.direction()?;
    Some((outward, offset.dot(&outward)))
}

/// The same for a mesh, which has no inside.
fn nearest_on_mesh(mesh: &TriMesh, point: Vec3) -> Option<(Vec3, f32)> {
    /// A spot that a designer has put on the ground may be sunk this far in it, in metres.
    const SKIN: f32 = 0.15;

    let (projection, (triangle, _)) = mesh.project_local_point_and_get_location(point.into(), false);
    let offset = point - Vec3::from(projection.point);
    let front = mesh.triangle(triangle).normal().filter(|_| offset.norm() < SKIN);
    let outward = front.map(Vec3::from).or_else(|| offset.direction())?;
    Some((outward, offset.dot(&outward)))
}

/// A body's solid colliders or, if it has none, its sensors. All points and directions are in the body's own space.
#[derive(Debug, Default)]
pub(crate) struct BodyShape {
    recipes: Vec<Recipe>,
    parts: Vec<Part>,
    is_solid: bool,
}

fn has_solids(graph: &Graph, body: &RigidBody) -> bool {
    mass::colliders(graph, body).any(|(_, collider)| !collider.is_sensor())
}

fn shaping_colliders<'a>(graph: &'a Graph, body: &'a RigidBody) -> impl Iterator<Item = (NodeHandle, &'a Collider)> {
    let is_solid = has_solids(graph, body);
    mass::colliders(graph, body).filter(move |(_, collider)| collider.is_sensor() != is_solid)
}

impl BodyShape {
    pub fn of(graph: &Graph, node: NodeHandle) -> Self {
        let Some(body) = rigid_body(graph, node) else { return Self::default() };
        let colliders = || shaping_colliders(graph, body);
        Self {
            recipes: colliders().map(|(node, collider)| Recipe::of(node, collider, graph)).collect(),
            parts: colliders().filter_map(|(node, collider)| Part::of(node, collider, graph)).collect(),
            is_solid: has_solids(graph, body),
        }
    }

    pub fn is_outdated(&self, graph: &Graph, node: NodeHandle) -> bool {
        let Some(body) = rigid_body(graph, node) else { return !self.recipes.is_empty() };
        let mut recipes = self.recipes.iter();
        let are_known = shaping_colliders(graph, body)
            .all(|(node, collider)| recipes.next().is_some_and(|recipe| recipe.is(node, collider, graph)));
        !are_known || recipes.next().is_some() || self.is_solid != has_solids(graph, body)
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// Whether this is all of the body that can be stood on. A height field, for one, is left out.
    pub fn is_whole_solid(&self) -> bool {
        self.is_solid && self.parts.len() == self.recipes.len()
    }

    /// The points of its surface that are nearest to the corners of a box round each collider.
    pub fn extremities(&self) -> impl Iterator<Item = Vec3> + '_ {
        self.parts.iter().flat_map(|part| {
            let corners = part.shape.compute_local_aabb().vertices();
            corners.map(|corner| {
                part.placement.transform_point(part.shape.project_local_point(corner, false).point).into()
            })
        })
    }

    pub fn nearest(&self, point: Vec3) -> Option<NearestSurface> {
        self.parts.iter().filter_map(|part| part.nearest(point)).min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// Whether a ray of any length meets it.
    pub fn is_met_by(&self, from: Vec3, direction: Vec3) -> bool {
        let ray = Ray::new(from.into(), direction.into());
        self.parts.iter().any(|part| part.shape.intersects_ray(&part.placement, &ray, f32::MAX))
    }
}

/// The body with the solid that is nearest to a point, and how far away that is. It looks at the whole scene.
pub(crate) fn nearest_body(
    graph: &Graph,
    point: Vec3,
    ignores: impl Fn(NodeHandle) -> bool,
) -> Option<(NodeHandle, f32)> {
    let measure = |node: NodeHandle| {
        let collider = enabled_node(graph, node)?.cast::<Collider>().filter(|collider| !collider.is_sensor())?;
        let body = collider.parent();
        rigid_body(graph, body).filter(|_| !ignores(body))?;
        Some((body, distance_to(graph, node, collider, point)?))
    };
    graph.pair_iter().filter_map(|(node, _)| measure(node)).min_by(|a, b| a.1.total_cmp(&b.1))
}

/// A mesh counts as the box round it.
fn distance_to(graph: &Graph, node: NodeHandle, collider: &Collider, point: Vec3) -> Option<f32> {
    if let Some(shape) = mass::primitive(collider) {
        let pose = super::pose_of(graph, node)?;
        return Some(shape.distance_to_local_point(pose.to_local(point).into(), true));
    }
    let boxes =
        meshes_of(collider)?.into_iter().filter_map(|mesh| Some(graph.try_get_node(mesh).ok()?.world_bounding_box()));
    let distances = boxes.map(|it| Aabb::new(it.min.into(), it.max.into()).distance_to_local_point(point.into(), true));
    distances.reduce(f32::min)
}
