//! The way to a spot, around obstacles where a navmesh covers it.

use crate::{
    base::enabled_node,
    math::{Vec3, Vec3Ext},
    nav::Post,
    physics::{raycast, sphere_cast},
    world::{Body, World},
};
use fyrox::{graph::SceneGraph, scene::navmesh::NavigationalMesh};

/// A point this near a navmesh counts as on it, in metres.
const ON_MESH: f32 = 1.5;
/// A path that ends this near its goal, seen from above, gets there, in metres.
const AT_GOAL: f32 = 0.3;
/// A goal further than this past the edge, seen from above, is off the navmesh, in metres.
const AT_EDGE: f32 = 0.05;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Way {
    /// No navmesh has a say.
    #[default]
    Straight,
    Around,
    /// The goal is past the navmesh's edge, and there is no ground between them.
    AsFarAs(Vec3),
    Blocked,
}

/// How far a walker can go before it would push another actor, who may be waiting at the same edge.
pub(super) fn room_in_queue(world: &World, body: &Body, along: Vec3) -> f32 {
    let passes = |_, other| other == body.node || !world.is_actor(other);
    let other = sphere_cast(world.graph(), body.centre, body.hull.radius, along, body.filter(&passes));
    other.map_or(f32::INFINITY, |other| (other.distance - body.hull.radius).max(0.0))
}

/// Whether a walker would find ground all along the straight line between two points.
pub(super) fn has_ground(world: &World, body: &Body, from: Vec3, to: Vec3) -> bool {
    /// Each ray is a stride of the walker's radius. Ground further off is left for a later plan.
    const MOST_STRIDES: usize = 100;
    let height = 2.0 * body.hull.half_height;
    let stride = body.hull.radius;
    let mut place = from;
    for _ in 0..MOST_STRIDES {
        let up = (-world.scene.gravity.at(place)).direction().unwrap_or(body.up);
        let left = (to - place).project_on_plane(up);
        // A drop of up to the walker's own height is a way down, and not a fall.
        let above = place + left.clamp_length(stride) + up * height / 2.0;
        let Some(ground) = body.cast(|filter| raycast(world.graph(), above, -up * height * 1.5, filter)) else {
            return false;
        };
        if left.norm() <= stride {
            break;
        }
        // A ray that starts in a wall says nothing of the floor's height.
        place = if ground.distance > 0.0 { ground.point } else { place + left.clamp_length(stride) };
    }
    true
}

/// Fills `corners`, which is empty, with the turns on the way, the last one first.
pub(super) fn plan(world: &World, body: &Body, to: Vec3, corners: &mut Vec<Vec3>) -> Way {
    let graph = world.graph();
    let from = body.feet();
    let (up, radius) = (body.up, body.hull.radius);
    let way = world.scene.navmeshes.iter().find_map(|(&node, chart)| {
        enabled_node(graph, node)?;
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
        let beyond_edge = (end - to).project_on_plane(up).norm();
        let is_cut_off = beyond_edge > AT_EDGE && !has_ground(world, body, end, to);
        corners.extend((beyond_edge >= AT_GOAL && !is_cut_off).then_some(end));
        corners.reverse();
        Some(if is_cut_off { Way::AsFarAs(end) } else { Way::Around })
    });
    way.unwrap_or_default()
}
