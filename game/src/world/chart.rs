use crate::math::{Corridor, Floor};
use fyrox::utils::navmesh::Navmesh;

/// A navmesh made ready for searching, the first time that a way is planned on it.
#[derive(Default)]
pub(crate) struct Chart {
    floor: Option<Floor>,
    corridor: Corridor,
    is_checked: bool,
}

impl Chart {
    /// A game can edit a navmesh between any two ticks, and Fyrox does not say when it has.
    pub fn doubt(&mut self) {
        self.is_checked = false;
    }

    pub fn of(&mut self, navmesh: &Navmesh) -> Option<(&mut Floor, &mut Corridor)> {
        let (triangles, vertices) = (navmesh.triangles(), navmesh.vertices());
        if !self.is_checked && !self.floor.as_ref().is_some_and(|floor| floor.is_made_of(triangles, vertices)) {
            (self.floor, self.corridor) = (Floor::new(triangles, vertices), Corridor::with_capacity(triangles.len()));
        }
        self.is_checked = true;
        Some((self.floor.as_mut()?, &mut self.corridor))
    }
}
