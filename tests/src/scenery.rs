//! Boxes, meshes, height fields and navmeshes for a stage.

use crate::{kit, v, ColliderShape, NodeHandle, Quat, RigidBodyType, Stage, Vec2, Vec3};
use fyrox::{
    core::{algebra::Vector2, math::TriangleDefinition},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::GeometrySource,
        graph::Graph,
        mesh::{
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceData, SurfaceResource},
            vertex::StaticVertex,
        },
        navmesh::NavigationalMeshBuilder,
        terrain::TerrainBuilder,
    },
    utils::navmesh::Navmesh,
};

/// A box with geometry of its own, to judge the physics' queries by.
#[derive(Clone, Copy, Debug)]
pub struct Slab {
    pub centre: Vec3,
    pub size: Vec3,
    pub rotation: Quat,
}

impl Slab {
    pub fn new(centre: Vec3, size: Vec3) -> Self {
        Self { centre, size, rotation: Quat::identity() }
    }

    /// The floor, the walls and the ceiling of a room that stands on the origin.
    pub fn room(size: Vec3) -> Vec<Self> {
        const THICKNESS: f32 = 1.0;
        let side = |axis: usize, sign: f32| {
            // Each runs on past the corners, so that there is no gap between them.
            let mut wall = Self::new(Vec3::y() * size.y / 2.0, size.add_scalar(2.0 * THICKNESS));
            wall.centre[axis] += sign * (size[axis] + THICKNESS) / 2.0;
            wall.size[axis] = THICKNESS;
            wall
        };
        (0..3).flat_map(|axis| [side(axis, -1.0), side(axis, 1.0)]).collect()
    }

    pub fn build(&self, stage: &mut Stage) -> NodeHandle {
        let block = stage.block(self.centre, self.size);
        stage.graph()[block].set_rotation(self.rotation);
        block
    }

    fn local(&self, point: Vec3) -> Vec3 {
        self.rotation.inverse() * (point - self.centre)
    }

    /// Whether it is a post or a bar, which a camera's arm may pass.
    pub fn is_thin(&self) -> bool {
        self.size.iter().filter(|&&side| side < 0.7).count() >= 2
    }

    /// Zero inside.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        (self.local(point).abs() - self.size / 2.0).sup(&Vec3::zeros()).norm()
    }

    /// Whether the line between two points passes through it.
    pub fn cuts(&self, from: Vec3, to: Vec3) -> bool {
        let start = self.local(from);
        let along = self.local(to) - start;
        // The share of the line that is between every pair of opposite faces.
        let mut enter = 0.0f32;
        let mut leave = 1.0f32;
        for axis in 0..3 {
            let [a, b] = [-0.5, 0.5].map(|side| (side * self.size[axis] - start[axis]) / along[axis]);
            enter = enter.max(a.min(b));
            leave = leave.min(a.max(b));
        }
        enter < leave
    }
}

/// A level square about the origin.
struct Grid {
    corners: Vec<Vec3>,
    /// The two triangles of each cell.
    cells: Vec<[TriangleDefinition; 2]>,
}

impl Grid {
    fn new(side: f32, cells: u32) -> Self {
        let along = |line: u32| (line as f32 / cells as f32 - 0.5) * side;
        let corners = (0..=cells).flat_map(|z| (0..=cells).map(move |x| v(along(x), 0.0, along(z))));
        let cell = |x: u32, z: u32| {
            let near = z * (cells + 1) + x;
            let far = near + cells + 1;
            [[near, far, near + 1], [near + 1, far, far + 1]].map(TriangleDefinition)
        };
        let cells = (0..cells).flat_map(|z| (0..cells).map(move |x| cell(x, z)));
        Self { corners: corners.collect(), cells: cells.collect() }
    }
}

/// A square navmesh about the origin, of the cells whose centre is clear. Its node is moved, as a designer's may be.
pub fn navmesh_of_cells(graph: &mut Graph, side: f32, cells: u32, is_clear: impl Fn(Vec3) -> bool) -> NodeHandle {
    let Grid { corners, cells } = Grid::new(side, cells);
    let shift = v(3.0, 0.0, 5.0);
    let centre = |[near, far]: &[TriangleDefinition; 2]| (corners[near[0] as usize] + corners[far[2] as usize]) / 2.0;
    let triangles = cells.into_iter().filter(|cell| is_clear(centre(cell))).flatten().collect();
    let navmesh = Navmesh::new(triangles, corners.iter().map(|corner| corner - shift).collect());
    let node = NavigationalMeshBuilder::new(BaseBuilder::new().with_name("Navmesh")).with_navmesh(navmesh).build(graph);
    graph[node].set_position(shift);
    node.transmute()
}

/// A mesh node for a collider to take its shape from.
fn mesh_of(graph: &mut Graph, parent: NodeHandle, corners: &[Vec3], faces: Vec<TriangleDefinition>) -> GeometrySource {
    let vertices = corners.iter().map(|at| StaticVertex::from_pos_uv(*at, Vec2::zeros())).collect();
    let data = SurfaceData::new(VertexBuffer::new(corners.len(), vertices).unwrap(), TriangleBuffer::new(faces));
    let paint = kit::Paint::matte(kit::colors::GREEN);
    GeometrySource(paint.mesh(graph, parent, "Mesh", Vec3::zeros(), SurfaceResource::new_embedded(data)))
}

/// The same, from loose triangles.
pub fn mesh_collider(graph: &mut Graph, parent: NodeHandle, triangles: &[[Vec3; 3]]) -> GeometrySource {
    let faces = (0..triangles.len() as u32).map(|face| TriangleDefinition([0, 1, 2].map(|corner| 3 * face + corner)));
    mesh_of(graph, parent, triangles.as_flattened(), faces.collect())
}

/// A square triangle mesh about the origin, with `cells` cells a side.
pub fn mesh_ground(graph: &mut Graph, side: f32, cells: u32, height: impl Fn(f32, f32) -> f32) -> NodeHandle {
    let Grid { corners, cells } = Grid::new(side, cells);
    let corners: Vec<_> = corners.iter().map(|at| v(at.x, height(at.x, at.z), at.z)).collect();
    let mesh = mesh_of(graph, NodeHandle::NONE, &corners, cells.into_flattened());
    let shape = ColliderShape::trimesh(vec![mesh]);
    kit::body(graph, NodeHandle::NONE, "Ground", Vec3::zeros(), RigidBodyType::Static, shape)
}

/// A square height field about the origin.
pub fn height_field(graph: &mut Graph, side: f32, height: impl Fn(f32, f32) -> f32) -> NodeHandle {
    /// Fyrox wants a power of two, and three more.
    const PIXELS: u32 = 64 + 3;

    let mut terrain = TerrainBuilder::new(BaseBuilder::new())
        .with_chunk_size(Vec2::repeat(side))
        .with_width_chunks(0..1)
        .with_length_chunks(0..1)
        .with_height_map_size(Vector2::repeat(PIXELS))
        .build_node();
    terrain.as_terrain_mut().for_each_height_map_pixel(|pixel, at| {
        *pixel = height(at.x - side / 2.0, at.y - side / 2.0);
    });
    let shape = ColliderShape::heightfield(GeometrySource(graph.add_node(terrain)));
    kit::body(graph, NodeHandle::NONE, "Ground", Vec3::zeros(), RigidBodyType::Static, shape)
}
