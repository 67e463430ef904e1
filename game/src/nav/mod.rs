//! Pathfinding on a navmesh: an A* search of its triangles, then the funnel. Nothing here knows the scene.

mod budget;
mod cache;
mod funnel;
mod planner;
mod query;
#[cfg(test)]
mod tests;

pub(crate) use budget::{Effort, PlanBudget};
pub(crate) use cache::NavMeshCache;
use funnel::{Funnel, Post};
pub(crate) use planner::{Placement, Planner, Request};
use query::NavMeshQuery;
