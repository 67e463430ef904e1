//! Normals and tangents are optional in a file, but Fyrox cannot light a surface without them. It
//! works out tangents where there are texture coordinates, and nothing else.

use super::document::Document;
use crate::math::{Vec3, Vec3Ext};
use fyrox::asset::io::ResourceIo;
use gltf::{mesh::Mode, Primitive, Semantic};
use serde_json::Value;

/// The vectors that one primitive lacks, made up for each of its vertices.
#[derive(Default)]
struct Missing {
    normals: Option<Vec<Vec3>>,
    tangents: Option<Vec<Vec3>>,
}

/// The indices of the accessors that hold those.
struct NewAccessors {
    normals: Option<usize>,
    tangents: Option<usize>,
}

/// Gives each primitive the normals and tangents that it lacks.
pub(super) async fn complete_vertices(document: &mut Document, io: &dyn ResourceIo) {
    let lacks = |attributes: &Value| {
        attributes["NORMAL"].is_null() || (attributes["TANGENT"].is_null() && attributes["TEXCOORD_0"].is_null())
    };
    if !document.primitives_mut().any(|primitive| primitive.get("attributes").is_some_and(lacks)) {
        return;
    }
    let Some((gltf, buffers)) = document.with_buffers(io).await else { return };

    let mut additions = Vec::new();
    for primitive in gltf.meshes().flat_map(|mesh| mesh.primitives()) {
        let missing = missing_from(&primitive, &buffers).unwrap_or_default();
        additions.push(missing.add_to(document));
    }
    for (primitive, added) in document.primitives_mut().zip(additions) {
        let Some(attributes) = primitive.get_mut("attributes").and_then(Value::as_object_mut) else { continue };
        if let Some(accessor) = added.normals {
            attributes.insert("NORMAL".into(), accessor.into());
        }
        if let Some(accessor) = added.tangents {
            attributes.insert("TANGENT".into(), accessor.into());
        }
    }
}

impl Missing {
    fn add_to(self, document: &mut Document) -> NewAccessors {
        /// A tangent's fourth part says which way the bitangent points.
        const RIGHT_HANDED: f32 = 1.0;

        let normal_parts = |normal: Vec3| [normal.x, normal.y, normal.z];
        let tangent_parts = |tangent: Vec3| [tangent.x, tangent.y, tangent.z, RIGHT_HANDED];
        NewAccessors {
            normals: self.normals.map(|normals| document.add_accessor(normals.into_iter().map(normal_parts))),
            tangents: self.tangents.map(|tangents| document.add_accessor(tangents.into_iter().map(tangent_parts))),
        }
    }
}

/// `None` if the primitive's vertices cannot be read.
fn missing_from(primitive: &Primitive, buffers: &[Option<Vec<u8>>]) -> Option<Missing> {
    let reader = primitive.reader(|buffer| buffers.get(buffer.index())?.as_deref());
    let given: Option<Vec<Vec3>> = reader.read_normals().map(|normals| normals.map(Vec3::from).collect());
    let mut missing = Missing::default();
    if given.is_none() {
        let positions: Vec<Vec3> = reader.read_positions()?.map(Vec3::from).collect();
        let corners = match reader.read_indices() {
            Some(indices) => indices.into_u32().map(|index| index as usize).collect(),
            None => (0..positions.len()).collect(),
        };
        missing.normals = Some(smooth_normals(&positions, &triangles(primitive.mode(), corners))?);
    }
    if primitive.get(&Semantic::Tangents).is_none() && primitive.get(&Semantic::TexCoords(0)).is_none() {
        // With no texture to line up with, any direction along the surface will do.
        let normals = given.as_ref().or(missing.normals.as_ref())?;
        missing.tangents = Some(normals.iter().map(|normal| Vec3::x().tangent_to(*normal)).collect());
    }
    Some(missing)
}

fn triangles(mode: Mode, corners: Vec<usize>) -> Vec<[usize; 3]> {
    // Every other triangle of a strip is wound backward, so its last two corners are swapped.
    let of_strip = |index: usize, three: &[usize]| [three[0], three[1 + index % 2], three[2 - index % 2]];
    match mode {
        Mode::Triangles => corners.chunks_exact(3).map(|three| [three[0], three[1], three[2]]).collect(),
        Mode::TriangleStrip => corners.windows(3).enumerate().map(|(index, three)| of_strip(index, three)).collect(),
        Mode::TriangleFan => corners.windows(2).skip(1).map(|edge| [edge[0], edge[1], corners[0]]).collect(),
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => Vec::new(),
    }
}

/// Each vertex gets the mean normal of its triangles, by area. `None` if one names no vertex.
fn smooth_normals(positions: &[Vec3], triangles: &[[usize; 3]]) -> Option<Vec<Vec3>> {
    let mut sums = vec![Vec3::zeros(); positions.len()];
    for &[a, b, c] in triangles {
        let first = positions.get(a)?;
        // A cross product is twice as long as the triangle's area, which does the weighting.
        let normal = (positions.get(b)? - first).cross(&(positions.get(c)? - first));
        for corner in [a, b, c] {
            sums[corner] += normal;
        }
    }
    Some(sums.iter().map(|sum| sum.try_normalize(0.0).unwrap_or_else(Vec3::y)).collect())
}
