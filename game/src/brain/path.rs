//! Pathfinding: a walker's way to a spot, around obstacles where a navmesh covers it.
//!
//! The first navmesh that the walker stands on is used. The feet and the goal are moved to their
//! nearest points on it, and `nav` finds the triangles between those. The edges that this crosses
//! are narrowed by the walker's radius where they end at the mesh's rim, and the funnel pulls the
//! path taut through them, which leaves only its corners.
//!
//! A navmesh often stops short of the ground that it lies on, so a goal may be past its edge.
//! Raycasts then look for ground along the rest of the way: with ground the path goes on to the goal,
//! and without it the path ends at the edge. With no navmesh underfoot, the path is a straight line.

use crate::{
    base::{enabled_node, NodeHandle},
    math::{Vec3, Vec3Ext},
    nav::{NavMeshCache, Post},
    physics::{raycast, sphere_cast},
    world::{Body, World},
};
use fyrox::{graph::SceneGraph, scene::navmesh::NavigationalMesh};
use serde::{Deserialize, Serialize};

/// A walker whose feet are this near a navmesh stands on it, in metres.
const ON_MESH: f32 = 1.5;
/// A path that ends this near its goal, seen from above, needs no corner at the navmesh's edge, in metres.
const AT_GOAL: f32 = 0.3;
/// A goal further than this past the edge, seen from above, is off the navmesh, in metres.
const AT_EDGE: f32 = 0.05;

/// What came of planning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum PathKind {
    /// No navmesh has a say.
    #[default]
    Straight,
    /// It leads over a navmesh, all the way to the goal.
    Complete,
    /// It ends at this point on the navmesh's edge, because there is no ground from there to the goal.
    Partial(Vec3),
    /// There is no way, so the actor stands still.
    Blocked,
}

/// Fills `corners`, which is empty, with the turns on the way, the last one first.
pub(super) fn plan(world: &World, body: &Body, goal: Vec3, corners: &mut Vec<Vec3>) -> PathKind {
    for (&node, cache) in &world.scene.navmeshes {
        if let Some(kind) = plan_on_navmesh(node, &mut cache.borrow_mut(), world, body, goal, corners) {
            return kind;
        }
    }
    PathKind::Straight
}

/// `None` if this navmesh is disabled or unusable, or the walker is not on it.
fn plan_on_navmesh(
    node: NodeHandle,
    cache: &mut NavMeshCache,
    world: &World,
    body: &Body,
    goal: Vec3,
    corners: &mut Vec<Vec3>,
) -> Option<PathKind> {
    enabled_node(world.graph(), node)?;
    let navmesh = world.graph().try_get_of_type::<NavigationalMesh>(node).ok()?;
    let Some((query, funnel)) = cache.of(&navmesh.navmesh_ref()) else {
        world.warn(node, "has no triangles, or a vertex that is no real place, so it is ignored. Repair or delete it.");
        return None;
    };

    // Fyrox's navmesh ignores its node's transform, so the search is in the mesh's own space.
    let transform = navmesh.global_transform();
    let inverse = transform.try_inverse()?;
    let to_world = |point: Vec3| transform.transform_point(&point.into()).coords;
    let to_mesh = |point: Vec3| inverse.transform_point(&point.into()).coords;

    let feet = body.feet();
    let start = query.nearest(to_mesh(feet)).filter(|start| (to_world(start.position) - feet).norm() < ON_MESH)?;
    let end = query.nearest(to_mesh(goal))?;
    let Some(crossings) = query.crossings(start, end) else { return Some(PathKind::Blocked) };

    // The funnel is in world space, where the walker's radius is right however the mesh is scaled.
    funnel.begin(body.up);
    for (point_before, posts) in crossings {
        let posts = posts.map(|post| Post { position: to_world(post.position), ..post });
        funnel.add_gate(to_world(point_before), posts, body.hull.radius);
    }
    let mesh_end = to_world(end.position);
    corners.extend(funnel.turns(to_world(start.position), mesh_end));

    let kind = finish_path(world, body, mesh_end, goal, corners);
    corners.reverse();
    Some(kind)
}

/// Deals with the stretch from the last point on the navmesh to the goal.
fn finish_path(world: &World, body: &Body, mesh_end: Vec3, goal: Vec3, corners: &mut Vec<Vec3>) -> PathKind {
    let beyond_edge = (mesh_end - goal).project_on_plane(body.up).norm();
    if beyond_edge > AT_EDGE && !has_ground(world, body, mesh_end, goal) {
        return PathKind::Partial(mesh_end);
    }
    // Ground was found only on the line from this point, so the walker must leave the mesh here.
    if beyond_edge >= AT_GOAL {
        corners.push(mesh_end);
    }
    PathKind::Complete
}

/// Whether a walker would find ground all along the straight line between two points.
///
/// It raycasts down once in each stride of the walker's radius, and starts the next stride from
/// the ground that it found, so it follows slopes and the curve of a planet.
pub(super) fn has_ground(world: &World, body: &Body, from: Vec3, to: Vec3) -> bool {
    /// Bounds the raycasts of one plan. Ground further off is left for a later plan.
    const MOST_STRIDES: usize = 100;
    /// In the walker's heights. A ray starts half of one above the ground, so a drop of up to a
    /// whole one is a way down, and not a fall.
    const RAY_LENGTH: f32 = 1.5;

    let height = 2.0 * body.hull.half_height;
    let stride = body.hull.radius;
    let mut place = from;
    for _ in 0..MOST_STRIDES {
        let up = (-world.scene.gravity.at(place)).direction().unwrap_or(body.up);
        let remaining = (to - place).project_on_plane(up);
        let next_place = place + remaining.clamp_length(stride);
        let ray_start = next_place + up * height / 2.0;
        let ray = -up * height * RAY_LENGTH;
        let Some(ground) = body.cast(|filter| raycast(world.graph(), ray_start, ray, filter)) else {
            return false;
        };
        if remaining.norm() <= stride {
            break;
        }
        // A ray that starts in a wall says nothing of the ground's height.
        place = if ground.distance > 0.0 { ground.point } else { next_place };
    }
    true
}

/// How far a walker can go along `leg` before it would push another actor, who may be waiting at the same edge.
pub(super) fn room_in_queue(world: &World, body: &Body, leg: Vec3) -> f32 {
    let ignores = |_collider, other_body| !world.is_actor(other_body);
    let actor_ahead = sphere_cast(world.graph(), body.centre, body.hull.radius, leg, body.filter(&ignores));
    // It leaves a gap of its own radius.
    actor_ahead.map_or(f32::INFINITY, |hit| (hit.distance - body.hull.radius).max(0.0))
}
