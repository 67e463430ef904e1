use super::{Funnel, NavMeshQuery};
use fyrox::utils::navmesh::Navmesh;

/// A navmesh made ready for searching, the first time that a path is planned on it.
#[derive(Default)]
pub(crate) struct NavMeshCache {
    query: Option<NavMeshQuery>,
    funnel: Funnel,
    /// Whether `query` has been compared with the navmesh since it was last invalidated.
    is_checked: bool,
}

impl NavMeshCache {
    /// A game can edit a navmesh between any two ticks, and Fyrox does not say when it has.
    pub fn invalidate(&mut self) {
        self.is_checked = false;
    }

    /// What plans a path on this navmesh, rebuilt first if that has changed. `None` if it is unusable.
    pub fn of(&mut self, navmesh: &Navmesh) -> Option<(&mut NavMeshQuery, &mut Funnel)> {
        let triangles = navmesh.triangles();
        let vertices = navmesh.vertices();
        let is_current =
            self.is_checked || self.query.as_ref().is_some_and(|query| query.is_made_of(triangles, vertices));
        if !is_current {
            self.query = NavMeshQuery::new(triangles, vertices);
            // No path crosses a triangle twice, so no path will make the funnel grow.
            self.funnel = Funnel::with_capacity(triangles.len());
        }
        self.is_checked = true;
        Some((self.query.as_mut()?, &mut self.funnel))
    }
}
