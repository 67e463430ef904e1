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
        let side = |axis: usize, sign: f32| {
            let mut wall = Self::new(Vec3::y() * size.y / 2.0, size.add_scalar(2.0));
            (wall.centre[axis], wall.size[axis]) = (wall.centre[axis] + sign * (size[axis] + 1.0) / 2.0, 1.0);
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

    /// Zero inside.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        (self.local(point).abs() - self.size / 2.0).sup(&Vec3::zeros()).norm()
    }

    pub fn cuts(&self, from: Vec3, to: Vec3) -> bool {
        let (start, along) = (self.local(from), self.local(to) - self.local(from));
        let (mut enter, mut leave) = (0.0f32, 1.0f32);
        for axis in 0..3 {
            let [a, b] = [-0.5, 0.5].map(|side| (side * self.size[axis] - start[axis]) / along[axis]);
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        }
        enter < leave
    }
}

/// The corners of a level square about the origin, and the two triangles of each cell.
fn grid(side: f32, cells: u32) -> (Vec<Vec3>, impl Iterator<Item = [TriangleDefinition; 2]>) {
    let along = move |line: u32| (line as f32 / cells as f32 - 0.5) * side;
    let corners = (0..=cells).flat_map(|z| (0..=cells).map(move |x| v(along(x), 0.0, along(z))));
    let rows = (0..cells).flat_map(move |z| (0..cells).map(move |x| (z * (cells + 1) + x, (z + 1) * (cells + 1) + x)));
    (
        corners.collect(),
        rows.map(|(near, far)| [[near, far, near + 1], [near + 1, far, far + 1]].map(TriangleDefinition)),
    )
}

/// A square navmesh about the origin, of the cells whose centre is clear. Its node is moved, as a designer's may be.
pub fn navmesh_of_cells(graph: &mut Graph, side: f32, cells: u32, is_clear: impl Fn(Vec3) -> bool) -> NodeHandle {
    let ((corners, cells), shift) = (grid(side, cells), v(3.0, 0.0, 5.0));
    let cells = cells.filter(|[near, far]| is_clear((corners[near[0] as usize] + corners[far[2] as usize]) / 2.0));
    let navmesh = Navmesh::new(cells.flatten().collect(), corners.iter().map(|corner| corner - shift).collect());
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
    let (corners, cells) = grid(side, cells);
    let corners: Vec<_> = corners.iter().map(|at| v(at.x, height(at.x, at.z), at.z)).collect();
    let shape = ColliderShape::trimesh(vec![mesh_of(graph, NodeHandle::NONE, &corners, cells.flatten().collect())]);
    kit::body(graph, NodeHandle::NONE, "Ground", Vec3::zeros(), RigidBodyType::Static, shape)
}

/// A square height field about the origin.
pub fn height_field(graph: &mut Graph, side: f32, height: impl Fn(f32, f32) -> f32) -> NodeHandle {
    let mut terrain = TerrainBuilder::new(BaseBuilder::new())
        .with_chunk_size(Vec2::repeat(side))
        .with_width_chunks(0..1)
        .with_length_chunks(0..1)
        .with_height_map_size(Vector2::repeat(67))
        .build_node();
    terrain.as_terrain_mut().for_each_height_map_pixel(|it, at| *it = height(at.x - side / 2.0, at.y - side / 2.0));
    let shape = ColliderShape::heightfield(GeometrySource(graph.add_node(terrain)));
    kit::body(graph, NodeHandle::NONE, "Ground", Vec3::zeros(), RigidBodyType::Static, shape)
}
