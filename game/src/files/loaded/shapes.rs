//! The meshes and terrains that colliders take their shapes from.

use crate::{base::NodeHandle, files::validate::LARGEST, physics::meshes_of};
use fyrox::{
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        mesh::{
            buffer::{VertexAttributeUsage, VertexReadTrait},
            surface::Surface,
            Mesh,
        },
        terrain::{Chunk, Terrain},
    },
};

pub(super) fn fault(collider: &Collider, graph: &Graph) -> Option<String> {
    let is_sound = |source: NodeHandle| {
        let Ok(node) = graph.try_get_node(source) else { return true };
        let has_sound_mesh = node.cast::<Mesh>().is_none_or(|mesh| mesh.surfaces().iter().all(is_sound_surface));
        has_sound_mesh && node.cast::<Terrain>().is_none_or(is_sound_terrain)
    };
    let sources = match collider.shape() {
        ColliderShape::Heightfield(shape) => vec![shape.geometry_source.0],
        _ => meshes_of(collider)?,
    };
    let damaged = sources.into_iter().find(|&source| !is_sound(source))?;
    Some(format!("takes its shape from \"{}\", whose points or size are damaged", graph[damaged].name()))
}

fn is_usable(length: f32) -> bool {
    length.abs() <= LARGEST
}

fn is_sound_surface(surface: &Surface) -> bool {
    let data = surface.data_ref().data_ref();
    let Some(data) = data.as_loaded_ref() else { return false };
    let mut places = data.vertex_buffer.iter().map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position));
    places.all(|place| place.is_ok_and(|place| place.iter().copied().all(is_usable)))
}

fn is_sound_terrain(terrain: &Terrain) -> bool {
    /// A height map has a margin of one point, and shares an edge with the next.
    const FEWEST_POINTS: u32 = 4;

    let chunks = terrain.chunks_ref();
    !chunks.is_empty()
        && terrain.chunk_size().iter().copied().all(is_usable)
        && terrain.height_map_size().min() >= FEWEST_POINTS
        && chunks.iter().all(|chunk| is_sound_chunk(chunk, terrain))
}

fn is_sound_chunk(chunk: &Chunk, terrain: &Terrain) -> bool {
    let place = chunk.grid_position();
    let is_in_grid = terrain.width_chunks().contains(&place.x) && terrain.length_chunks().contains(&place.y);
    let points = terrain.height_map_size().cast::<u64>().product();
    let are_sound = |heights: &[f32]| heights.len() as u64 == points && heights.iter().copied().all(is_usable);
    let map = chunk.heightmap().data_ref();
    is_in_grid && map.as_loaded_ref().and_then(|map| map.data_of_type()).is_some_and(are_sound)
}
