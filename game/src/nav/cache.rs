use super::{NavMeshQuery, Planner};
use crate::math::Vec3;
use fyrox::utils::navmesh::Navmesh;

/// A navmesh made ready for searching.
#[derive(Default)]
pub(crate) struct NavMeshCache {
    planner: Option<Planner>,
    /// Whether that has been compared with the navmesh in this tick.
    is_checked: bool,
}

impl NavMeshCache {
    /// A game can edit a navmesh between any two ticks, and Fyrox does not say when it has.
    pub fn begin_tick(&mut self) {
        self.is_checked = false;
        if let Some(planner) = &mut self.planner {
            planner.forget_paths();
        }
    }

    /// See [`Planner::has_path_near`].
    pub fn has_path_near(&self, ends: [Vec3; 2]) -> bool {
        self.planner.as_ref().is_some_and(|planner| planner.has_path_near(ends))
    }

    /// What plans a path on this navmesh, rebuilt first if that has changed. `None` if it is unusable.
    pub fn of(&mut self, navmesh: &Navmesh) -> Option<&mut Planner> {
        let triangles = navmesh.triangles();
        let vertices = navmesh.vertices();
        let is_current =
            self.is_checked || self.planner.as_ref().is_some_and(|it| it.query.is_made_of(triangles, vertices));
        if !is_current {
            self.planner = NavMeshQuery::new(triangles, vertices).map(|query| Planner::new(query, triangles.len()));
        }
        self.is_checked = true;
        self.planner.as_mut()
    }
}
