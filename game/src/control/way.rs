//! The way to a spot, around obstacles where a navmesh covers it.

use crate::{math::*, world::World};
use fyrox::{
    graph::SceneGraph,
    scene::navmesh::NavigationalMesh,
    utils::{astar::PathKind, navmesh::NavmeshAgent},
};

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
    corners.clear();
    let graph = world.graph();
    let on_mesh = |&node| {
        crate::script::live(graph, node)?;
        let node = graph.try_get_of_type::<NavigationalMesh>(node).ok()?;
        // Fyrox's path finder ignores the node's transform.
        let to_world = node.global_transform();
        let to_mesh = to_world.try_inverse()?;
        let outward = |point: Vec3| to_world.transform_point(&point.into()).coords;
        let inward = |point: Vec3| to_mesh.transform_point(&point.into()).coords;
        let mesh = node.navmesh_ref();
        let gap = |point| Some(outward(mesh.query_closest(inward(point))?.0) - point);
        gap(from).filter(|gap| gap.norm() < ON_MESH)?;
        let end = to + gap(to)?;

        let mut agent = NavmeshAgent::new();
        agent.set_radius(radius);
        // `NavmeshAgent::update` would call a partial path full.
        if !matches!(agent.calculate_path(&mesh, inward(from), inward(to)), Ok(PathKind::Full)) {
            return Some(Way::Blocked);
        }
        let ends_at_goal = (end - to).across(up).norm() < AT_GOAL;
        let path = agent.path().iter().skip(1).rev().skip(usize::from(ends_at_goal));
        corners.extend(path.map(|&corner| outward(corner)));
        Some(Way::Around)
    };
    world.around.navmeshes.keys().find_map(on_mesh).unwrap_or_default()
}
