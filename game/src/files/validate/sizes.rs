//! That lists and meshes are as large as they say. Fyrox copies and indexes by what they say.

use super::saved_graph::{is_base, name_in};
use crate::files::{
    damage::RESTORE,
    outline::{Field, Kind, Region},
};

/// Of a scene's nodes, or of any other list. The time that Fyrox takes to read one grows with its square.
const LONGEST_LIST: u64 = 100_000;

pub(super) fn check(root: Region) -> Result<(), String> {
    let mut last_node = None;
    for region in root.walk() {
        if is_base(region) {
            last_node = Some(region);
        }
        let place = || last_node.map(|base| format!(" of the node \"{}\"", name_in(base))).unwrap_or_default();
        // A path has the length of its `Data`.
        let length = region.whole_number("Length").filter(|_| region.field("Data").is_none());
        if let Some(length) = length.filter(|&length| length > LONGEST_LIST) {
            let items =
                if region.is("Records") { "nodes".into() } else { format!("in `{}`{}", region.name(), place()) };
            return Err(format!("has {length} {items}, which is over the limit of {LONGEST_LIST}. Split it up"));
        }
        if !region.fields().iter().all(is_sound_array) || !is_sound_mesh(region) {
            return Err(format!("has a damaged mesh or image{}. {RESTORE}", place()));
        }
    }
    Ok(())
}

/// True of a field that is no array.
fn is_sound_array(field: &Field) -> bool {
    /// By the number of the type: integers of each size, unsigned and signed, and then `f32` and `f64`.
    const ELEMENT_SIZES: [u32; 10] = [1, 1, 2, 2, 4, 4, 8, 8, 4, 8];

    field.kind != Kind::Array
        || field.array_layout().is_some_and(|array| {
            ELEMENT_SIZES.get(usize::from(array.element_type)) == Some(&array.element_size)
                && array.length % array.element_size as usize == 0
        })
}

/// True of a region that is no mesh.
fn is_sound_mesh(region: Region) -> bool {
    let Some(vertices) = region.child("VertexBuffer") else { return true };
    let Some(count) = vertex_count(vertices) else { return false };
    let Some(triangles) = region.child("GeometryBuffer") else { return true };
    let Some(bytes) = triangles.field("Data").and_then(Field::blob) else { return false };
    let mut corners = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes);
    bytes.len() % size_of::<[u32; 3]>() == 0 && corners.all(|corner| u64::from(corner) < count)
}

/// `None` unless the buffer holds that many, each with a position.
fn vertex_count(buffer: Region) -> Option<u64> {
    const POSITION_SIZE: u64 = size_of::<[f32; 3]>() as u64;

    let count = buffer.whole_number("VertexCount")?;
    if count == 0 {
        return Some(0);
    }
    let size = buffer.whole_number("VertexSize")?;
    let length = buffer.field("Data")?.array_layout()?.length as u64;
    let position = buffer.child("SparseLayout")?.items()?.first()?.child("ItemData")?.as_some()?;
    let has_position = position.whole_number("Offset")?.saturating_add(POSITION_SIZE) <= size;
    (has_position && count.checked_mul(size) == Some(length)).then_some(count)
}
