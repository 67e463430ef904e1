use super::{Funnel, NavMeshQuery};
use fyrox::utils::navmesh::Navmesh;

/// A navmesh made ready for searching, the first time that a way is planned on it.
#[derive(Default)]
pub(crate) struct NavMeshCache {
    floor: Option<NavMeshQuery>,
    corridor: Funnel,
    is_checked: bool,
}

impl NavMeshCache {
    /// A game can edit a navmesh between any two ticks, and Fyrox does not say when it has.
    pub fn invalidate(&mut self) {
        self.is_checked = false;
    }

    pub fn of(&mut self, navmesh: &Navmesh) -> Option<(&mut NavMeshQuery, &mut Funnel)> {
        let (triangles, vertices) = (navmesh.triangles(), navmesh.vertices());
        if !self.is_checked && !self.floor.as_ref().is_some_and(|floor| floor.is_made_of(triangles, vertices)) {
            (self.floor, self.corridor) =
                (NavMeshQuery::new(triangles, vertices), Funnel::with_capacity(triangles.len()));
        }
        self.is_checked = true;
        Some((self.floor.as_mut()?, &mut self.corridor))
    }
}
