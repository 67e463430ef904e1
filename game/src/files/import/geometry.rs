//! Normals and tangents are optional in a file, but Fyrox cannot light a surface without them. It
//! works out tangents where there are texture coordinates, and nothing else.

use super::document::Document;
use crate::math::{Vec3, Vec3Ext};
use fyrox::asset::io::ResourceIo;
use gltf::{mesh::Mode, Primitive, Semantic};
use serde_json::{json, Value};

/// glTF's code for 32-bit floats.
const FLOAT: u32 = 5126;

/// What one primitive lacks.
#[derive(Default)]
struct Missing {
    normals: Option<Vec<Vec3>>,
    tangents: Option<Vec<Vec3>>,
}

pub(super) async fn complete_vertices(document: &mut Document, io: &dyn ResourceIo) {
    let lacks = |attributes: &Value| {
        attributes["NORMAL"].is_null() || (attributes["TANGENT"].is_null() && attributes["TEXCOORD_0"].is_null())
    };
    if !document.primitives_mut().any(|primitive| primitive.get("attributes").is_some_and(lacks)) {
        return;
    }
    let Ok(root) = serde_json::from_value(Value::Object(document.json.clone())) else { return };
    let Ok(gltf) = gltf::Document::from_json(root) else { return };
    let mut buffers = Vec::new();
    for buffer in document.list("buffers") {
        buffers.push(document.read_buffer(buffer["uri"].as_str().unwrap_or_default(), io).await);
    }

    let mut additions = Vec::new();
    for primitive in gltf.meshes().flat_map(|mesh| mesh.primitives()) {
        let Missing { normals, tangents } = missing_from(&primitive, &buffers).unwrap_or_default();
        let normals = normals.map(|all| add_accessor(document, all.iter().map(|it| [it.x, it.y, it.z])));
        let tangents = tangents.map(|all| add_accessor(document, all.iter().map(|it| [it.x, it.y, it.z, 1.0])));
        additions.push([("NORMAL", normals), ("TANGENT", tangents)]);
    }
    for (primitive, added) in document.primitives_mut().zip(additions) {
        let Some(attributes) = primitive.get_mut("attributes").and_then(Value::as_object_mut) else { continue };
        attributes.extend(added.into_iter().filter_map(|(name, accessor)| Some((name.into(), accessor?.into()))));
    }
}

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
    let strip = |(index, it): (usize, &[usize])| [it[0], it[1 + index % 2], it[2 - index % 2]];
    match mode {
        Mode::Triangles => corners.chunks_exact(3).map(|it| [it[0], it[1], it[2]]).collect(),
        Mode::TriangleStrip => corners.windows(3).enumerate().map(strip).collect(),
        Mode::TriangleFan => corners.windows(2).skip(1).map(|it| [it[0], it[1], corners[0]]).collect(),
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => Vec::new(),
    }
}

/// Each vertex gets the mean normal of its triangles, by area. `None` if one names no vertex.
fn smooth_normals(positions: &[Vec3], triangles: &[[usize; 3]]) -> Option<Vec<Vec3>> {
    let mut sums = vec![Vec3::zeros(); positions.len()];
    for &[a, b, c] in triangles {
        let first = positions.get(a)?;
        let normal = (positions.get(b)? - first).cross(&(positions.get(c)? - first));
        [a, b, c].into_iter().for_each(|corner| sums[corner] += normal);
    }
    Some(sums.iter().map(|sum| sum.try_normalize(0.0).unwrap_or_else(Vec3::y)).collect())
}

/// Returns its index.
fn add_accessor<const N: usize>(document: &mut Document, vectors: impl ExactSizeIterator<Item = [f32; N]>) -> usize {
    let count = vectors.len();
    let view = document.add_view(vectors.flatten().flat_map(f32::to_le_bytes).collect());
    let accessor = json!({ "bufferView": view, "componentType": FLOAT, "count": count, "type": format!("VEC{N}") });
    document.append("accessors", accessor)
}
