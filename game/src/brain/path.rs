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
//!
//! A tick has a budget for all this. A walker that is refused asks again in the next one.

use crate::{
    base::{enabled_node, NodeHandle},
    math::{Vec3, Vec3Ext},
    nav::{Effort, NavMeshCache, Placement, PlanBudget, Planner, Request},
    physics::{casts, raycast, sphere_cast},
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

/// A walker that wants a path.
#[derive(Clone, Copy)]
pub(super) struct Asker<'a> {
    pub body: &'a Body,
    pub goal: Vec3,
    pub ticks_waited: u32,
    /// If so, it does not take a straight line that leads over a drop.
    pub has_been_on_navmesh: bool,
}

/// The tick's budget has no room for a plan.
pub(super) struct Refused;

/// Fills `corners` with the turns on the way, the last one first. A refusal leaves it as it was.
pub(super) fn plan(world: &World, asker: Asker, corners: &mut Vec<Vec3>) -> Result<PathKind, Refused> {
    /// In metres.
    const NEAR_GOAL: f32 = 20.0;

    let budget = &mut *world.scene.plan_budget.borrow_mut();
    let new_corners = &mut *world.scene.new_corners.borrow_mut();
    let navmeshes = &world.scene.navmeshes;
    let feet = asker.body.feet();
    let is_worth_trying = |effort| match effort {
        Effort::Join => navmeshes.values().any(|cache| cache.borrow().has_path_near([feet, asker.goal])),
        Effort::Search => true,
        Effort::Glance => (asker.goal - feet).norm() < NEAR_GOAL,
    };
    for effort in [Effort::Join, Effort::Search, Effort::Glance] {
        let is_allowed = navmeshes.is_empty() || budget.allows(effort, asker.ticks_waited);
        if !is_allowed || !is_worth_trying(effort) {
            continue;
        }
        new_corners.clear();
        if let Ok(kind) = plan_by(effort, budget, world, asker, new_corners) {
            corners.clear();
            corners.extend(new_corners.iter().rev());
            return Ok(kind);
        }
    }
    budget.note_refusal(asker.ticks_waited);
    Err(Refused)
}

/// Charges the budget for all that it does, also if that comes to nothing.
fn plan_by(
    effort: Effort,
    budget: &mut PlanBudget,
    world: &World,
    asker: Asker,
    corners: &mut Vec<Vec3>,
) -> Result<PathKind, Refused> {
    /// A ray takes about as long as searching this many triangles.
    const WORK_PER_CAST: usize = 10;

    let casts_before = casts();
    let on_navmesh = world.scene.navmeshes.iter().find_map(|(&node, cache)| {
        let cache = &mut *cache.borrow_mut();
        let (planner, placement) = planner_of(node, cache, world)?;
        let work_before = planner.query.work();
        let request = request_on(planner, placement, asker);
        let kind = request.map(|request| plan_on_navmesh(effort, planner, request, world, asker, corners));
        budget.spend(effort, planner.query.work() - work_before);
        kind
    });
    let kind = on_navmesh.unwrap_or_else(|| {
        let Asker { body, goal, has_been_on_navmesh, .. } = asker;
        let is_over_drop = has_been_on_navmesh && !has_ground(world, body, body.feet(), goal);
        Ok(if is_over_drop { PathKind::Blocked } else { PathKind::Straight })
    });
    budget.spend(effort, casts().wrapping_sub(casts_before) * WORK_PER_CAST);
    kind
}

/// `None` if this navmesh is disabled or unusable.
fn planner_of<'a>(
    node: NodeHandle,
    cache: &'a mut NavMeshCache,
    world: &World,
) -> Option<(&'a mut Planner, Placement)> {
    enabled_node(world.graph(), node)?;
    let navmesh = world.graph().try_get_of_type::<NavigationalMesh>(node).ok()?;
    let Some(planner) = cache.of(&navmesh.navmesh_ref()) else {
        world.warn(node, "has no triangles, or a vertex that is no real place, so it is ignored. Repair or delete it.");
        return None;
    };
    Some((planner, Placement::new(navmesh.global_transform())?))
}

/// `None` if the walker is not on this navmesh.
fn request_on(planner: &mut Planner, placement: Placement, Asker { body, goal, .. }: Asker) -> Option<Request> {
    let feet = body.feet();
    let start =
        planner.nearest(feet, placement).filter(|it| (placement.to_world(it.position) - feet).norm() < ON_MESH)?;
    let end = planner.nearest(goal, placement)?;
    Some(Request { placement, start, end, up: body.up, clearance: body.hull.radius })
}

fn plan_on_navmesh(
    effort: Effort,
    planner: &mut Planner,
    request: Request,
    world: &World,
    asker: Asker,
    corners: &mut Vec<Vec3>,
) -> Result<PathKind, Refused> {
    match effort {
        Effort::Join => planner.join(request, corners).ok_or(Refused)?,
        Effort::Glance if !planner.query.is_direct(request.start, request.end) => return Err(Refused),
        Effort::Search | Effort::Glance => {
            if planner.search(request, corners).is_none() {
                return Ok(PathKind::Blocked);
            }
        }
    }
    let mesh_end = request.placement.to_world(request.end.position);
    Ok(finish_path(world, asker.body, mesh_end, asker.goal, corners))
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
fn has_ground(world: &World, body: &Body, from: Vec3, to: Vec3) -> bool {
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
