//! A ring-shaped mesh. The engine's own has its normals wrong.

use crate::nodes::v;
use fyrox::{
    core::math::TriangleDefinition,
    scene::mesh::{
        buffer::{TriangleBuffer, VertexBuffer},
        surface::{SurfaceData, SurfaceResource},
        vertex::StaticVertex,
    },
};
use fyrox_tether::{Vec2, Vec3};
use std::f32::consts::TAU;

/// It lies round the Y axis.
#[derive(Clone, Copy)]
pub struct Torus {
    /// To the middle of its tube, in metres.
    pub ring_radius: f32,
    pub tube_radius: f32,
    /// How many pieces it has round its ring, and round its tube.
    pub segments: [u32; 2],
    /// How often a texture repeats, in the same two directions.
    pub tiles: Vec2,
}

impl Torus {
    pub fn surface(self) -> SurfaceResource {
        let [round_ring, round_tube] = self.segments;
        let vertex = |ring: u32, tube: u32| {
            let share = Vec2::new(ring as f32 / round_ring as f32, tube as f32 / round_tube as f32);
            let outward = v((share.x * TAU).cos(), 0.0, (share.x * TAU).sin());
            let normal = outward * (share.y * TAU).cos() + Vec3::y() * (share.y * TAU).sin();
            let position = outward * self.ring_radius + normal * self.tube_radius;
            StaticVertex::from_pos_uv_normal(position, share.component_mul(&self.tiles), normal)
        };
        let quad = |ring: u32, tube: u32| {
            let near = ring * (round_tube + 1) + tube;
            let far = near + round_tube + 1;
            [[near, near + 1, far], [near + 1, far + 1, far]].map(TriangleDefinition)
        };
        let vertices: Vec<_> =
            (0..=round_ring).flat_map(|ring| (0..=round_tube).map(move |tube| vertex(ring, tube))).collect();
        let triangles = (0..round_ring).flat_map(|ring| (0..round_tube).flat_map(move |tube| quad(ring, tube)));
        let vertices = VertexBuffer::new(vertices.len(), vertices).expect("the count is that of the list");
        let mut data = SurfaceData::new(vertices, TriangleBuffer::new(triangles.collect()));
        data.calculate_tangents().expect("each vertex has a normal and a texture coordinate");
        SurfaceResource::new_embedded(data)
    }
}
