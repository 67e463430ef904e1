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

/// Fills `corners`, which is empty, with the turns on the way, the last one first.
pub(super) fn plan(world: &World, (from, to): (Vec3, Vec3), up: Vec3, radius: f32, corners: &mut Vec<Vec3>) -> Way {
    let graph = world.graph();
    let way = world.around.navmeshes.iter().find_map(|(&node, chart)| {
        crate::script::live(graph, node)?;
        let (navmesh, mut chart) = (graph.try_get_of_type::<NavigationalMesh>(node).ok()?, chart.borrow_mut());
        let Some((floor, corridor)) = chart.of(&navmesh.navmesh_ref()) else {
            world.warn(
                node,
                "has no triangles, or a vertex that is no real place, so it is ignored. Repair or delete it.",
            );
            return None;
        };
        // Fyrox's navmesh ignores its node's transform.
        let to_world = navmesh.global_transform();
        let to_mesh = to_world.try_inverse()?;
        let outward = |point: Vec3| to_world.transform_point(&point.into()).coords;
        let nearest = |point: Vec3| floor.nearest(to_mesh.transform_point(&point.into()).coords);
        let start = nearest(from).filter(|start| (outward(start.position) - from).norm() < ON_MESH)?;
        let end = nearest(to)?;

        let Some(crossings) = floor.crossings(start, end) else { return Some(Way::Blocked) };
        corridor.begin(up);
        for (before, posts) in crossings {
            corridor.add_gate(outward(before), posts.map(|it| Post { position: outward(it.position), ..it }), radius);
        }
        let (start, end) = (outward(start.position), outward(end.position));
        corners.extend(corridor.turns(start, end));
        corners.extend(Some(end).filter(|end| (end - to).across(up).norm() >= AT_GOAL));
        corners.reverse();
        Some(Way::Around)
    });
    way.unwrap_or_default()
}
