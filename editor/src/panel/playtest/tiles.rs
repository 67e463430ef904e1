//! Colouring the ground by what a playtest has reached.

use super::picture::{color_of_finding, REACHED};
use fyrox::{
    core::{color::Color, math::TriangleDefinition, pool::Handle},
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{Surface, SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
            Mesh, MeshBuilder, RenderPath,
        },
    },
};
use fyrox_tether::{
    internal::{FindingKind, Reach, Report},
    Frame, Vec2,
};

const NOT_FOUND: Color = Color::WHITE;
/// Of 255.
const OPACITY: u8 = 150;
const STALE_OPACITY: u8 = 45;
// As shares of a tile's side.
const HALF_SIZE: f32 = 0.4;
const LIFT: f32 = 0.04;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Age {
    Fresh,
    Stale,
}

/// The mesh is beside the designer's nodes and the editor's own, so it is not listed, picked or saved.
pub(super) fn add_tiles(report: &Report, age: Age, graph: &mut Graph) -> Handle<Mesh> {
    let colors = [
        (Reach::NotFound, NOT_FOUND),
        (Reach::Reached, REACHED),
        (Reach::BadView, color_of_finding(FindingKind::Camera)),
        (Reach::Trap, color_of_finding(FindingKind::Trap)),
    ];
    let opacity = if age == Age::Stale { STALE_OPACITY } else { OPACITY };
    let surfaces =
        colors.into_iter().filter_map(|(reach, color)| surface(report, reach, color.with_new_alpha(opacity)));
    MeshBuilder::new(BaseBuilder::new().with_name("Playtest Tiles").with_cast_shadows(false))
        .with_surfaces(surfaces.collect())
        // It is unlit, and can be seen through.
        .with_render_path(RenderPath::Forward)
        .build(graph)
}

fn surface(report: &Report, reach: Reach, color: Color) -> Option<Surface> {
    let mut vertices = Vec::new();
    let mut triangles = Vec::new();
    for tile in report.ground.iter().filter(|tile| tile.reach == reach) {
        let first = vertices.len() as u32;
        triangles.extend([[0, 1, 2], [0, 2, 3]].map(|corners| TriangleDefinition(corners.map(|it| first + it))));
        let (right, ahead) = Frame::default().laid_on(tile.normal);
        for corner in [right + ahead, ahead - right, -right - ahead, right - ahead] {
            let position = tile.centre + (corner * HALF_SIZE + tile.normal * LIFT) * report.tile_side;
            vertices.push(StaticVertex::from_pos_uv_normal(position, Vec2::zeros(), tile.normal));
        }
    }
    let vertices = VertexBuffer::new(vertices.len(), vertices).ok().filter(|_| !triangles.is_empty())?;
    let data = SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::new(triangles)));
    let mut material = Material::standard();
    material.set_property("diffuseColor", color);
    Some(SurfaceBuilder::new(data).with_material(MaterialResource::new_embedded(material)).build())
}
