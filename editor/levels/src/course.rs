//! The obstacle course and the skate park.

use crate::{
    art::TILE,
    assets::Prefab,
    level::{Level, Look, RailShape},
};
use fyrox::{
    core::{algebra::Vector2, math::TriangleDefinition},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::{ColliderShape, GeometrySource},
        mesh::{
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceData, SurfaceResource},
            vertex::StaticVertex,
        },
        rigidbody::RigidBodyType,
        terrain::{Layer, TerrainBuilder},
    },
};
use fyrox_tether::{scripts::*, NodeHandle, Vec2, Vec3};
use fyrox_tether_kit::{self as kit, colors, v, Solid};
use std::f32::consts::PI;

pub const WALKING: &str = "{move} walk   {look} look   {jump} jump   {sprint} sprint   {crouch} crouch   {zoom} zoom";

/// Everything keeps more than 15 m from the start, and off the two axes through it.
pub fn grounded(level: &mut Level) {
    level.controls(WALKING);
    level.place(Prefab::PlayerWalker, "Player", Vec3::zeros());
    level.section("Ground");
    level.floor(160.0);
    stairs_and_slopes(level);
    platforms(level);
    rough_ground(level);
    camera_trials(level);
}

fn stairs_and_slopes(level: &mut Level) {
    level.section("Stairs and Slopes");
    for step in 0..10 {
        let base = v(8.0, 0.0, 18.15 + 0.3 * step as f32);
        let height = 0.2 * (step + 1) as f32;
        level.pillar("Stair", base, v(4.0, height, 0.3), colors::ORANGE);
    }
    level.pillar("Deck", v(14.0, 0.0, 24.0), v(16.0, 2.0, 6.0), colors::WHITE);
    let slopes = [(12.5, 25.0f32, colors::GREEN), (16.0, 44.0, colors::YELLOW), (19.5, 55.0, colors::RED)];
    for (x, degrees, color) in slopes {
        let foot = v(x, 0.0, 21.0 - 2.0 / degrees.to_radians().tan());
        level.ramp(&format!("Slope {degrees}"), foot, v(x, 2.0, 21.0), 3.0, color);
        // Otherwise the player could crawl in under it, where the camera has no room.
        let depth = 0.8 / degrees.to_radians().tan();
        level.pillar("Support", v(x, 0.0, 21.0 - depth / 2.0), v(2.9, 1.1, depth), color);
    }
    for (index, gap) in [1.5, 5.5, 10.5].into_iter().enumerate() {
        level.pillar("Ledge", v(14.0, 0.0, 28.0 + gap), v(3.0, 2.0 + 0.5 * index as f32, 2.0), colors::TEAL);
    }
    for (index, height) in [0.15, 0.3, 0.5, 1.0].into_iter().enumerate() {
        let base = v(-6.0 - 3.0 * index as f32, 0.0, 19.0);
        level.pillar(&format!("Step {height}"), base, v(2.0, height, 2.0), colors::VIOLET);
    }
    level.section("Props");
    for (x, y) in [(-8.0, 0.5), (-9.2, 0.5), (-10.4, 0.5), (-8.6, 1.5), (-9.8, 1.5)] {
        level.crate_at(v(x, y, 26.0));
    }
}

fn platforms(level: &mut Level) {
    level.section("Platforms");
    let lift = level.block("Lift", v(26.0, 0.1, 10.0), v(3.0, 0.3, 3.0), colors::YELLOW);
    level.send_along(lift, &[v(26.0, 0.1, 10.0), v(26.0, 3.85, 10.0)], RailShape::Open, 1.5);
    level.pillar("Landing", v(30.0, 0.0, 10.0), v(4.0, 4.0, 4.0), colors::WHITE);
    let ferry = level.block("Ferry", v(34.0, 3.85, 10.0), v(3.0, 0.3, 3.0), colors::YELLOW);
    level.send_along(ferry, &[v(33.7, 3.85, 10.0), v(44.3, 3.85, 10.0)], RailShape::Open, 3.0);
    level.pillar("Far Landing", v(48.0, 0.0, 10.0), v(4.0, 4.0, 4.0), colors::WHITE);
    for (name, centre, size, degrees_per_second, color) in [
        ("Turntable", v(24.0, 0.12, -12.0), v(8.0, 0.2, 8.0), 45.0f32, colors::TEAL),
        ("Sweeper", v(38.0, 0.9, -12.0), v(9.0, 0.6, 0.6), 130.0, colors::RED),
    ] {
        let spinner = level.block(name, centre, size, color);
        level.set_body(spinner, RigidBodyType::KinematicVelocityBased, 1.0);
        level.graph()[spinner].as_rigid_body_mut().set_ang_vel(Vec3::y() * degrees_per_second.to_radians());
    }
}

/// The side of each square of hillocks, in metres.
const HILLOCKS_SIDE: f32 = 16.0;

/// The height of hillocks that are level with the floor all round the edge of their square.
fn hillock_height(at: Vec2) -> f32 {
    let swell = (at.x / HILLOCKS_SIDE * PI).sin() * (at.y / HILLOCKS_SIDE * PI).sin();
    swell * (0.9 + 0.5 * (at.x * 0.9).sin() * (at.y * 0.7).cos()) - 0.02
}

fn hillock_normal(at: Vec2) -> Vec3 {
    /// The distance over which the slope is measured, in metres.
    const STEP: f32 = 0.01;

    let drop_along = |direction: Vec2| hillock_height(at) - hillock_height(at + direction * STEP);
    v(drop_along(Vec2::x()), STEP, drop_along(Vec2::y())).normalize()
}

/// Seams between boxes, and the same hillocks as a triangle mesh and as a height field.
fn rough_ground(level: &mut Level) {
    level.section("Rough Ground");
    for tile in 0..14 {
        let color = [colors::WHITE, colors::TEAL][tile % 2];
        level.pillar("Tile", v(-18.0 - tile as f32, 0.0, 7.0), v(1.0, 0.2, 3.0), color);
    }
    mesh_hills(level, v(-40.0, 0.0, 14.0));
    terrain_dunes(level, v(-40.0, 0.0, 34.0));
}

fn mesh_hills(level: &mut Level, corner: Vec3) {
    let group = level.group;
    let paint = level.paint(Look::grid(colors::GREEN));
    let mesh = paint.mesh(level.graph(), group, "Hills Mesh", corner, hillocks_surface());
    let shape = ColliderShape::trimesh(vec![GeometrySource(mesh)]);
    kit::body(level.graph(), group, "Hills", Vec3::zeros(), RigidBodyType::Static, shape);
}

fn hillocks_surface() -> SurfaceResource {
    /// Along each side.
    const CELLS: u32 = 24;

    let mut vertices = Vec::new();
    for z in 0..=CELLS {
        for x in 0..=CELLS {
            let at = Vec2::new(x as f32, z as f32) * HILLOCKS_SIDE / CELLS as f32;
            let position = v(at.x, hillock_height(at), at.y);
            vertices.push(StaticVertex::from_pos_uv_normal(position, at / TILE, hillock_normal(at)));
        }
    }
    let mut triangles = Vec::new();
    for z in 0..CELLS {
        for x in 0..CELLS {
            // The cell's first vertex in its own row, and in the next.
            let near = z * (CELLS + 1) + x;
            let far = near + CELLS + 1;
            triangles.push(TriangleDefinition([near, far, near + 1]));
            triangles.push(TriangleDefinition([near + 1, far, far + 1]));
        }
    }
    let vertices = VertexBuffer::new(vertices.len(), vertices).expect("the count is the vector's own");
    let mut data = SurfaceData::new(vertices, TriangleBuffer::new(triangles));
    data.calculate_tangents().expect("the vertices have every attribute");
    SurfaceResource::new_embedded(data)
}

fn terrain_dunes(level: &mut Level, corner: Vec3) {
    // A terrain needs a material of its own kind, which borrows the grid from an ordinary one.
    let grid = level.paint(Look::grid(colors::GREEN)).0.data_ref().texture("diffuseTexture");
    let layer = Layer::default();
    layer.material.data_ref().bind("diffuseTexture", grid);
    layer.material.data_ref().set_property("diffuseColor", colors::YELLOW);
    layer.material.data_ref().set_property("texCoordScale", Vec2::repeat(HILLOCKS_SIDE / TILE));
    let mut terrain = TerrainBuilder::new(BaseBuilder::new().with_name("Dunes Terrain"))
        .with_chunk_size(Vec2::repeat(HILLOCKS_SIDE))
        .with_width_chunks(0..1)
        .with_length_chunks(0..1)
        .with_height_map_size(Vector2::repeat(35))
        .with_mask_size(Vector2::repeat(4))
        .with_layers(vec![layer])
        .build_node();
    terrain.as_terrain_mut().for_each_height_map_pixel(|height, at| *height = hillock_height(at));
    terrain.set_position(corner);

    let group = level.group;
    let terrain = level.graph().add_node(terrain);
    level.graph().link_nodes(terrain, group);
    // A height field's collider is centred on its body, while a terrain starts at its corner.
    let middle = corner + v(HILLOCKS_SIDE / 2.0, 0.0, HILLOCKS_SIDE / 2.0);
    let shape = ColliderShape::heightfield(GeometrySource(terrain));
    kit::body(level.graph(), group, "Dunes", middle, RigidBodyType::Static, shape);
}

/// Things that hide the player, and places with no room for the camera.
fn camera_trials(level: &mut Level) {
    level.section("Foliage and Posts");
    for index in 0..6 {
        let along = index as f32;
        level.tree(v(-17.0 - 3.5 * along, 0.0, -8.0 - 3.0 * (index % 2) as f32), Vec3::y());
        let post = level.pillar("Post", v(-7.0, 0.0, -16.0 - 2.5 * along), v(0.6, 4.0, 0.6), colors::ORANGE);
        level.edit::<Fadeable>(post);
        let position = v(-18.0 - 3.5 * along, 0.8, -15.0);
        let bush = level.ornament("Bush", Solid::Ball, position, v(2.6, 2.6, 2.0), Look::matte(colors::GREEN));
        level.edit::<Fadeable>(bush);
    }
    level.section("Tunnel");
    level.block("Roof", v(8.0, 1.45, -24.0), v(4.0, 0.5, 10.0), colors::VIOLET);
    for side in [-1.0, 1.0] {
        level.pillar("Wall", v(8.0 + side * 1.5, 0.0, -24.0), v(1.0, 1.2, 10.0), colors::VIOLET);
    }
    level.section("Tight Room");
    let room = v(-18.0, 0.0, -26.0);
    level.block("Roof", room + v(0.0, 2.6, 0.0), v(4.0, 0.4, 4.0), colors::TEAL);
    level.pillar("Wall", room + v(0.0, 0.0, -1.8), v(3.2, 2.4, 0.4), colors::TEAL);
    for side in [-1.0, 1.0] {
        level.pillar("Wall", room + v(side * 1.8, 0.0, 0.0), v(0.4, 2.4, 4.0), colors::TEAL);
        level.pillar("Doorpost", room + v(side * 1.1, 0.0, 1.8), v(1.0, 2.4, 0.4), colors::TEAL);
    }
}

pub fn skate(level: &mut Level) {
    level.controls("{move} push, brake and turn   {jump} ollie   {sprint} push harder   {look} look");
    let player = level.place(Prefab::PlayerWalker, "Player", Vec3::zeros());
    tune_for_skating(level, player);
    ride_a_board(level, player);

    level.section("Park");
    level.floor(180.0);
    level.ramp("Kicker", v(0.0, 0.0, 30.0), v(0.0, 1.6, 35.0), 6.0, colors::ORANGE);
    level.ramp("Landing", v(0.0, 0.0, 54.0), v(0.0, 1.4, 44.0), 8.0, colors::TEAL);
    for side in [-1.0, 1.0] {
        level.ramp("Bank", v(side * 20.0, 0.0, 18.0), v(side * 20.0, 2.5, 26.0), 8.0, colors::YELLOW);
        level.ramp("Bank", v(side * 20.0, 0.0, 34.0), v(side * 20.0, 2.5, 26.0), 8.0, colors::YELLOW);
        let curve = |step: usize| {
            let angle = (step as f32 * 10.0).to_radians();
            v(side * (38.0 + 9.0 * angle.sin()), 9.0 * (1.0 - angle.cos()), -10.0)
        };
        for step in 0..6 {
            level.ramp("Quarter Pipe", curve(step), curve(step + 1), 30.0, colors::VIOLET);
        }
    }
}

/// Skating is the ordinary ground mode and its camera, with other settings.
fn tune_for_skating(level: &mut Level, player: NodeHandle) {
    let movement = level.find::<Grounded>(player);
    let skating = level.edit::<Grounded>(movement);
    *skating.steering = Steering::Heading;
    *skating.top_speed = 11.0;
    *skating.sprint_speed = 16.0;
    *skating.crouch_speed = 11.0;
    *skating.time_to_top_speed = 1.4;
    *skating.time_to_stop = 0.9;
    *skating.turn_speed = 130.0;
    *skating.slope_limit = 70.0;
    *skating.air_control = 0.1;

    let camera = level.find::<GroundedFreeLook>(level.root_of(player));
    let camera = level.edit::<GroundedFreeLook>(camera);
    *camera.auto_recenter = true;
    *camera.recenter_delay = 0.3;
    *camera.recenter_half_life = 0.12;
    *camera.camera_distance = 5.0;
}

/// The figure stands still on a board, so its legs do not run.
fn ride_a_board(level: &mut Level, player: NodeHandle) {
    let driver = level.find::<AnimationDriver>(player);
    level.edit::<AnimationDriver>(driver).velocity_point.clear();
    let paint = level.paint(Look::glowing(colors::TEAL));
    paint.solid(level.graph(), player, "Board", Solid::Ball, v(0.0, 0.03, 0.0), v(0.55, 0.07, 1.3));
}
