//! The other files that a file names, which it does by the ids in their `.meta` files.

use super::saved_graph::{is_base, name_in};
use crate::files::outline::Region;
use fyrox::core::uuid::Uuid;
use indexmap::IndexMap;

/// What a file is needed for, from the least need to the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// By another resource, as a texture is by a material. The scene plays without it.
    Indirect,
    /// By a node, a script or the sky.
    Direct,
    /// As the prefab or the model that a node comes from.
    Prefab,
}

pub struct Reference {
    pub id: Uuid,
    pub need: Need,
    /// The name of a node that has it.
    pub node: Option<String>,
}

pub(super) fn of_scene(root: Region) -> Vec<Reference> {
    Search::run(root, Need::Direct)
}

pub(super) fn of_resource(root: Region) -> Vec<Reference> {
    Search::run(root, Need::Indirect)
}

#[derive(Default)]
struct Search<'a> {
    found: IndexMap<Uuid, Reference>,
    /// The base of the node that is being searched.
    node: Option<Region<'a>>,
}

impl<'a> Search<'a> {
    fn run(root: Region<'a>, need: Need) -> Vec<Reference> {
        let mut search = Self::default();
        search.visit(root, need);
        search.found.into_values().collect()
    }

    fn visit(&mut self, region: Region<'a>, need: Need) {
        if let Some(id) = external_id(region) {
            if self.found.get(&id).is_none_or(|known| known.need < need) {
                self.found.insert(id, Reference { id, need, node: self.node.map(name_in) });
            }
        }
        let is_node = is_base(region);
        if is_node {
            self.node = Some(region);
        }
        for child in region.children() {
            match need {
                Need::Direct if is_node && child.is("Resource") => self.visit(child, Need::Prefab),
                _ if child.is("Embedded") => self.visit(child, Need::Indirect),
                _ => self.visit(child, need),
            }
        }
        if region.is("NodeData") {
            self.node = None;
        }
    }
}

/// A resource that is in a file of its own is saved as nothing but its id.
fn external_id(region: Region) -> Option<Uuid> {
    let [field] = region.fields() else { return None };
    (field.is("Uuid") && region.children().next().is_none()).then(|| field.uuid())?
}
