//! Colliders that are made from meshes.

use super::{is_scaled, matrix_within};
use crate::{base::NodeHandle, math::Quat};
use fyrox::{
    core::math::Matrix4Ext,
    scene::{
        collider::{Collider, ColliderShape, GeometrySource},
        graph::Graph,
    },
};

/// `None` for a collider of any other shape.
pub(super) fn mesh_sources(collider: &Collider) -> Option<&[GeometrySource]> {
    match collider.shape() {
        ColliderShape::Trimesh(shape) => Some(&shape.sources),
        ColliderShape::Polyhedron(shape) => Some(std::slice::from_ref(&shape.geometry_source)),
        _ => None,
    }
}

/// The same, as nodes.
pub fn meshes_of(collider: &Collider) -> Option<Vec<NodeHandle>> {
    Some(mesh_sources(collider)?.iter().map(|source| source.0.transmute()).collect())
}

/// Fyrox makes such a collider for where its body would be if nothing were scaled, and puts it where the body is.
pub(crate) fn misplaces_meshes(graph: &Graph, body: NodeHandle) -> bool {
    /// In metres, and in radians.
    const TOLERANCE: f32 = 0.01;
    /// As many as Fyrox takes to find a body's rotation.
    const ITERATIONS: usize = 16;

    if !is_scaled(graph, body) {
        return false;
    }
    let unscaled = graph.isometric_global_transform(body);
    let Some(real) = matrix_within(graph, body, NodeHandle::NONE) else { return false };
    let rotation = Quat::from_matrix_eps(&real.basis(), f32::EPSILON, ITERATIONS, Quat::identity());
    let turn = rotation.to_rotation_matrix().matrix() - unscaled.basis();
    (real.position() - unscaled.position()).norm() > TOLERANCE || turn.amax() > TOLERANCE
}
