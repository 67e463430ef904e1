//! A scene's nodes, as its file has them.

use crate::{
    base::{NodeHandle, Problem, Severity},
    files::{
        damage::RESTORE,
        outline::{Field, Outline, Region},
    },
};
use fyrox::core::uuid::Uuid;

pub struct SavedGraph<'a> {
    pub region: Region<'a>,
    pub root: NodeHandle,
    /// By index, with `None` where a node was removed.
    pub slots: Vec<Option<SavedNode<'a>>>,
}

pub struct SavedNode<'a> {
    pub handle: NodeHandle,
    pub type_id: Uuid,
    /// All of the node.
    pub data: Region<'a>,
    /// The part that every type of node has.
    pub base: Region<'a>,
    pub parent: NodeHandle,
    pub children: Vec<NodeHandle>,
}

pub struct SavedScript {
    pub node: NodeHandle,
    pub type_id: Uuid,
}

impl<'a> SavedGraph<'a> {
    pub fn read(outline: &'a Outline<'a>) -> Result<Self, String> {
        let damaged = |part: &str| format!("is damaged: {part} is incomplete. {RESTORE}");
        let region = outline.root().at(&["Scene", "Graph"]);
        let region = region.ok_or("holds no scene. Give an .rgs file that the editor saved")?;
        let root = region.child("Root").and_then(Region::as_handle).ok_or_else(|| damaged("its `Root`"))?;
        let records = region.at(&["Pool", "Records"]).and_then(Region::items);

        let mut slots = Vec::new();
        for (index, record) in (0..).zip(records.ok_or_else(|| damaged("its list of nodes"))?) {
            let is_vacant = record.child("Payload").is_some_and(|payload| payload.whole_number("IsSome") == Some(0));
            if is_vacant {
                slots.push(None);
                continue;
            }
            let name = || record.walk().find(|&region| is_base(region)).map_or_else(|| record.name(), name_in);
            let node = SavedNode::read(index, record).ok_or_else(|| damaged(&format!("the node \"{}\"", name())))?;
            slots.push(Some(node));
        }
        Ok(Self { region, root, slots })
    }

    pub fn nodes(&self) -> impl Iterator<Item = &SavedNode<'a>> {
        self.slots.iter().flatten()
    }

    pub fn node(&self, handle: NodeHandle) -> Option<&SavedNode<'a>> {
        self.slots.get(handle.index() as usize)?.as_ref().filter(|node| node.handle == handle)
    }

    pub fn scripts(&self) -> Vec<SavedScript> {
        let mut scripts = Vec::new();
        for node in self.nodes() {
            scripts.extend(node.script_ids().map(|type_id| SavedScript { node: node.handle, type_id }));
        }
        scripts
    }
}

impl<'a> SavedNode<'a> {
    fn read(index: u32, record: Region<'a>) -> Option<Self> {
        // A handle of generation 0 is no handle.
        let generation = u32::try_from(record.whole_number("Generation")?).ok().filter(|&it| it > 0)?;
        let payload = record.child("Payload")?.as_some()?;
        let data = payload.child("NodeData")?;
        let base = data.walk().find(|&region| is_base(region))?;
        Some(Self {
            handle: NodeHandle::new(index, generation),
            type_id: payload.field("TypeUuid")?.uuid()?,
            data,
            base,
            parent: base.child("Parent")?.as_handle()?,
            children: base.child("Children")?.items()?.into_iter().map(Region::as_handle).collect::<Option<_>>()?,
        })
    }

    pub fn index(&self) -> usize {
        self.handle.index() as usize
    }

    pub fn name(&self) -> String {
        name_in(self.base)
    }

    pub fn script_ids(&self) -> impl Iterator<Item = Uuid> + 'a {
        let slots = self.base.child("Scripts").into_iter().flat_map(Region::children);
        slots.filter_map(|slot| slot.field("TypeUuid")?.uuid()).filter(|id| !id.is_nil())
    }

    /// Why the file is refused. `fault` continues a sentence that begins with the node's name.
    pub fn refusal(&self, fault: &str) -> String {
        format!("is damaged: the node \"{}\" (Item{}) {fault}", self.name(), self.index())
    }

    /// The same, for a file that can be played.
    pub fn flaw(&self, fault: &str) -> Problem {
        Problem { node: self.handle, name: self.name(), message: format!("{fault}."), severity: Severity::Error }
    }
}

/// Each type of node keeps its base under a name of its own, so that is known by a field.
pub fn is_base(region: Region) -> bool {
    region.field("IsResourceInstance").is_some()
}

pub fn name_in(base: Region) -> String {
    base.field("Name").map(Field::string).unwrap_or_default()
}
