//! The regions and fields of a file in one of Fyrox's own formats, found in one pass.
//!
//! Fyrox's reader trusts a file: it recurses without limit, allocates whatever a length says, and finds a list's items
//! by searching from the first. An outline checks each length against the file, copies nothing, and leaves values
//! undecoded until they are asked for. So a file can be judged before Fyrox sees it, in linear time.

mod binary;
mod field;
mod text;

pub(super) use field::{Field, Kind};

use super::damage::{self, RESTORE};
use crate::base::NodeHandle;
use fyrox::core::visitor::{Format, Visitor};

/// Far more than a scene needs. Fyrox's parser recurses, so unbounded nesting would overflow the stack.
const DEEPEST_NESTING: usize = 200;

#[derive(Default)]
pub(super) struct Outline<'a> {
    /// Each is followed by its descendants.
    regions: Vec<Entry<'a>>,
    /// In the order of their regions.
    fields: Vec<Field<'a>>,
}

struct Entry<'a> {
    name: &'a [u8],
    first_field: usize,
    /// The index after its last descendant.
    end: usize,
}

pub(super) fn is_native(bytes: &[u8]) -> bool {
    Visitor::detect_format_from_slice(bytes) != Format::Unknown
}

impl<'a> Outline<'a> {
    pub fn of(bytes: &'a [u8]) -> Result<Self, String> {
        let format = Visitor::detect_format_from_slice(bytes);
        if format == Format::Binary {
            return binary::read(bytes);
        }
        // Fyrox loads a value with conflict markers in it as zeros.
        if let Some(cause) = damage::find(bytes) {
            return Err(cause);
        }
        if format == Format::Unknown {
            return Err("is not a Fyrox scene. Give an .rgs file that the editor saved".into());
        }
        text::read(bytes)
    }

    pub fn root(&self) -> Region<'_> {
        Region { outline: self, index: 0 }
    }

    /// Begins a region, whose fields and children are added next. Returns what [`Self::close`] takes.
    fn open(&mut self, name: &'a [u8], depth: usize) -> Result<usize, String> {
        if depth > DEEPEST_NESTING {
            return Err(format!("is nested deeper than the limit of {DEEPEST_NESTING}. {RESTORE}"));
        }
        self.regions.push(Entry { name, first_field: self.fields.len(), end: 0 });
        Ok(self.regions.len() - 1)
    }

    fn close(&mut self, region: usize) {
        self.regions[region].end = self.regions.len();
    }
}

#[derive(Clone, Copy)]
pub(super) struct Region<'a> {
    outline: &'a Outline<'a>,
    index: usize,
}

impl<'a> Region<'a> {
    fn entry(self) -> &'a Entry<'a> {
        &self.outline.regions[self.index]
    }

    pub fn name(self) -> String {
        String::from_utf8_lossy(self.entry().name).into()
    }

    pub fn is(self, name: &str) -> bool {
        self.entry().name == name.as_bytes()
    }

    pub fn fields(self) -> &'a [Field<'a>] {
        let Outline { regions, fields } = self.outline;
        let end = regions.get(self.index + 1).map_or(fields.len(), |next| next.first_field);
        &fields[self.entry().first_field..end]
    }

    pub fn field(self, name: &str) -> Option<&'a Field<'a>> {
        self.fields().iter().find(|field| field.is(name))
    }

    pub fn whole_number(self, field: &str) -> Option<u64> {
        self.field(field)?.whole_number()
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let end = self.entry().end;
        let inside = move |index: usize| (index < end).then_some(Self { index, ..self });
        std::iter::successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.is(name))
    }

    pub fn at(self, path: &[&str]) -> Option<Self> {
        path.iter().try_fold(self, |region, name| region.child(name))
    }

    /// Itself and its descendants, in the file's order.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| Self { index, ..self })
    }

    /// The items of a list of regions. `None` if it has fewer than its length says.
    pub fn items(self) -> Option<Vec<Self>> {
        let length = usize::try_from(self.whole_number("Length")?).ok()?;
        if length > self.children().count() {
            return None;
        }
        let mut items = vec![None; length];
        for child in self.children() {
            // Of two with one name, Fyrox takes the first.
            if let Some(slot) = child.item_number().and_then(|number| items.get_mut(number)) {
                slot.get_or_insert(child);
            }
        }
        items.into_iter().collect()
    }

    fn item_number(self) -> Option<usize> {
        std::str::from_utf8(self.entry().name.strip_prefix(b"Item")?).ok()?.parse().ok()
    }

    pub fn as_handle(self) -> Option<NodeHandle> {
        let part = |name| u32::try_from(self.whole_number(name)?).ok();
        Some(NodeHandle::new(part("Index")?, part("Generation")?))
    }

    /// What is in an `Option`, unless that is `None`.
    pub fn as_some(self) -> Option<Self> {
        self.child("Data").filter(|_| self.whole_number("IsSome") != Some(0))
    }
}
