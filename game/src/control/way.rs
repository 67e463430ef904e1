//! The way to a spot, around obstacles where a navmesh covers it.

use crate::{math::*, world::World};
use fyrox::{graph::SceneGraph, scene::navmesh::NavigationalMesh};

/// A point this near a navmesh counts as on it, in metres.
const ON_MESH: f32 = 1.5;
/// A path that ends this near its goal, seen from above, gets there, in metres.
const AT_GOAL: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Way {
    /// No navmesh has a say.
    #[default]
    Straight,
    Around,
    Blocked,
}

/// Fills `corners` with the turns on the way, the last one first.
pub(super) fn plan(world: &World, (from, to): (Vec3, Vec3), up: Vec3, radius: f32, corners: &mut Vec<Vec3>) -> Way {
    let graph = world.graph();
    let on_mesh = |&node| {
        crate::script::live(graph, node)?;
        let node = graph.try_get_of_type::<NavigationalMesh>(node).ok()?;
        // Fyrox's navmesh ignores its node's transform.
        let (mesh, to_world) = (node.navmesh_ref(), node.global_transform());
        let to_mesh = to_world.try_inverse()?;
        let outward = |point: Vec3| to_world.transform_point(&point.into()).coords;
        let nearest = |point: Vec3| {
            let (nearest, triangle) = mesh.query_closest(to_mesh.transform_point(&point.into()).coords)?;
            Some((outward(nearest), triangle))
        };
        let (start, end) = (nearest(from).filter(|(start, _)| (start - from).norm() < ON_MESH)?, nearest(to)?);

        let vertex = |index| outward(mesh.vertices()[index as usize]);
        let Some(turns) = Floor { triangles: mesh.triangles(), vertex: &vertex, up }.turns(start, end, radius) else {
            return Some(Way::Blocked);
        };
        corners.extend(Some(end.0).filter(|end| (end - to).across(up).norm() >= AT_GOAL));
        corners.extend(turns.iter().rev());
        Some(Way::Around)
    };
    world.around.navmeshes.keys().find_map(on_mesh).unwrap_or_default()
}
