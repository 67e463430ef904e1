//! Awkward things to walk over, each with geometry of its own to judge the physics by.

use crate::{kit, scenery::mesh_collider, turn, v, ColliderShape, NodeHandle, RigidBodyType, Slab, Stage, Vec2, Vec3};
use std::f32::consts::PI;

/// How far a moulding or a log runs to either side of the Z axis, in metres.
const HALF_WIDTH: f32 = 30.0;

/// How far the landing at the top of stairs runs on from their foot, in metres.
const LANDING_END: f32 = 60.0;

/// How thick the boxes of a moulding are at most, in metres. None is thicker than it is long.
const BOARD_THICKNESS: f32 = 0.05;

/// The kind of collider that a moulding is built with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Make {
    Mesh,
    Boxes,
}

/// A thing that lies on a floor at y = 0.
#[derive(Clone, Debug)]
pub enum Piece {
    /// An outline of (z, y) points in order of z, drawn out along X.
    Moulding(Vec<Vec2>, Make),
    /// A cylinder along X.
    Log { centre: Vec3, radius: f32 },
    /// A ball.
    Stone { centre: Vec3, radius: f32 },
    /// A mesh.
    Rubble(Vec<[Vec3; 3]>),
}

/// A block from `z` onward, whose faces rise at `degrees` to a level top that is `depth` deep.
pub fn kerb_outline(z: f32, height: f32, degrees: f32, depth: f32) -> Vec<Vec2> {
    let run = height / degrees.to_radians().tan();
    [(0.0, 0.0), (run, height), (run + depth, height), (2.0 * run + depth, 0.0)]
        .map(|(along, y)| Vec2::new(z + along, y))
        .into()
}

/// A block whose upper edges are cut off at 45°.
pub fn plank_outline(z: f32, height: f32, bevel: f32, depth: f32) -> Vec<Vec2> {
    let side = height - bevel;
    [(0.0, 0.0), (0.0, side), (bevel, height), (depth - bevel, height), (depth, side), (depth, 0.0)]
        .map(|(along, y)| Vec2::new(z + along, y))
        .into()
}

/// Half an ellipse, in flat facets.
pub fn hump_outline(z: f32, height: f32, depth: f32, facets: u32) -> Vec<Vec2> {
    let point = |angle: f32| Vec2::new(z + depth * (1.0 - angle.cos()) / 2.0, height * angle.sin());
    (0..=facets).map(|facet| point(PI * facet as f32 / facets as f32)).collect()
}

/// Stairs whose risers lean back by `lean` degrees, up to a long landing.
pub fn stairs_outline(z: f32, count: u32, rise: f32, going: f32, lean: f32) -> Vec<Vec2> {
    let riser = |stair: u32| {
        let foot = Vec2::new(z + going * stair as f32, rise * stair as f32);
        [foot, foot + Vec2::new(rise * lean.to_radians().tan(), rise)]
    };
    let landing_end = Vec2::new(z + LANDING_END, rise * count as f32);
    (0..count).flat_map(riser).chain([landing_end]).collect()
}

impl Piece {
    /// A band across the Z axis, from `z` onward, with a height for each corner of its square cells.
    pub fn rubble(z: f32, cell: f32, columns: usize, rows: usize, mut height: impl FnMut() -> f32) -> Self {
        let mut corner = |column: usize, row: usize| {
            let y = if row == 0 || row == rows { 0.0 } else { height() };
            v((column as f32 - columns as f32 / 2.0) * cell, y, z + row as f32 * cell)
        };
        let line = |row: usize| (0..=columns).map(|column| corner(column, row)).collect();
        let lines: Vec<Vec<_>> = (0..=rows).map(line).collect();
        let mut triangles = Vec::new();
        for pair in lines.windows(2) {
            for (near, far) in pair[0].windows(2).zip(pair[1].windows(2)) {
                triangles.extend([[near[0], far[0], near[1]], [near[1], far[0], far[1]]]);
            }
        }
        Self::Rubble(triangles)
    }

    pub fn build(&self, stage: &mut Stage) {
        match self {
            Self::Moulding(outline, Make::Mesh) => {
                let triangles: Vec<_> = outline.windows(2).flat_map(|edge| strip(edge[0], edge[1])).collect();
                fixed_mesh(stage, &triangles);
            }
            Self::Moulding(outline, Make::Boxes) => {
                for edge in outline.windows(2) {
                    board(edge[0], edge[1]).build(stage);
                }
            }
            Self::Log { centre, radius } => {
                let log = fixed(stage, *centre, ColliderShape::cylinder(HALF_WIDTH, *radius));
                stage.graph()[log].set_rotation(turn(Vec3::z(), 90.0));
            }
            Self::Stone { centre, radius } => _ = fixed(stage, *centre, ColliderShape::ball(*radius)),
            Self::Rubble(triangles) => _ = fixed_mesh(stage, triangles),
        }
    }

    /// The height of its upper surface, or of the floor, above or below a point.
    pub fn top(&self, at: Vec3) -> f32 {
        let dome = |centre: &Vec3, radius: f32, aside: f32| {
            (aside < radius).then(|| centre.y + (radius * radius - aside * aside).sqrt())
        };
        let top = match self {
            Self::Moulding(outline, _) => {
                let edge = outline.windows(2).find(|edge| edge[0].x < at.z && at.z <= edge[1].x);
                edge.map(|edge| edge[0].lerp(&edge[1], (at.z - edge[0].x) / (edge[1].x - edge[0].x)).y)
            }
            Self::Log { centre, radius } => dome(centre, *radius, (at.z - centre.z).abs()),
            Self::Stone { centre, radius } => dome(centre, *radius, (at - centre).xz().norm()),
            Self::Rubble(triangles) => triangles.iter().find_map(|triangle| height_on(triangle, at)),
        };
        top.unwrap_or_default().max(0.0)
    }
}

fn fixed(stage: &mut Stage, position: Vec3, shape: ColliderShape) -> NodeHandle {
    kit::body(stage.simulation.graph_mut(), stage.root, "Art", position, RigidBodyType::Static, shape)
}

/// A static body of these triangles.
pub fn fixed_mesh(stage: &mut Stage, triangles: &[[Vec3; 3]]) -> NodeHandle {
    let shape = ColliderShape::trimesh(vec![mesh_collider(stage.simulation.graph_mut(), stage.root, triangles)]);
    fixed(stage, Vec3::zeros(), shape)
}

/// The two triangles that an edge of an outline is drawn out into.
fn strip(from: Vec2, to: Vec2) -> [[Vec3; 3]; 2] {
    let ends = |point: Vec2| [-HALF_WIDTH, HALF_WIDTH].map(|x| v(x, point.y, point.x));
    let near = ends(from);
    let far = ends(to);
    [[near[0], far[0], near[1]], [near[1], far[0], far[1]]]
}

/// A box whose upper face is that edge.
fn board(from: Vec2, to: Vec2) -> Slab {
    let along = to - from;
    let middle = (from + to) / 2.0;
    let thickness = along.norm().min(BOARD_THICKNESS);
    let rotation = turn(-Vec3::x(), along.y.atan2(along.x).to_degrees());
    let centre = v(0.0, middle.y, middle.x) - rotation * Vec3::y() * thickness / 2.0;
    Slab { centre, size: v(2.0 * HALF_WIDTH, thickness, along.norm()), rotation }
}

/// The height of a triangle above or below a point, by barycentric weights. `None` if the point is beside it.
fn height_on([a, b, c]: &[Vec3; 3], at: Vec3) -> Option<f32> {
    let area = |from: &Vec3, to: &Vec3| (from - at).xz().perp(&(to - at).xz());
    let areas = v(area(b, c), area(c, a), area(a, b));
    let weights = areas / areas.sum();
    (weights.min() >= 0.0).then(|| weights.dot(&v(a.y, b.y, c.y)))
}
