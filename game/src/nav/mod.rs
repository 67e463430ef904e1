//! Pathfinding on a navmesh: an A* search of its triangles, then the funnel. Nothing here knows the scene.

mod cache;
mod funnel;
mod query;
#[cfg(test)]
mod tests;

pub(crate) use cache::NavMeshCache;
pub(crate) use funnel::{Funnel, Post};
pub(crate) use query::NavMeshQuery;
