//! The obstacle course and the skate park.

use crate::{
    level::{Finish, Level},
    studio::Prefab,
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
        level.pillar(
            "Stair",
            v(8.0, 0.0, 18.15 + 0.3 * step as f32),
            v(4.0, 0.2 * (step + 1) as f32, 0.3),
            colors::ORANGE,
        );
    }
    level.pillar("Deck", v(14.0, 0.0, 24.0), v(16.0, 2.0, 6.0), colors::WHITE);
    for (x, degrees, color) in [(12.5, 25.0f32, colors::GREEN), (16.0, 44.0, colors::YELLOW), (19.5, 55.0, colors::RED)]
    {
        let foot = v(x, 0.0, 21.0 - 2.0 / degrees.to_radians().tan());
        level.ramp(&format!("Slope {degrees}"), foot, v(x, 2.0, 21.0), 3.0, color);
    }
    for (index, gap) in [1.5, 5.5, 10.5].into_iter().enumerate() {
        level.pillar("Ledge", v(14.0, 0.0, 28.0 + gap), v(3.0, 2.0 + 0.5 * index as f32, 2.0), colors::TEAL);
    }
    for (index, height) in [0.15, 0.3, 0.5, 1.0].into_iter().enumerate() {
        level.pillar(
            &format!("Step {height}"),
            v(-6.0 - 3.0 * index as f32, 0.0, 19.0),
            v(2.0, height, 2.0),
            colors::VIOLET,
        );
    }
    level.section("Props");
    for (x, y) in [(-8.0, 0.5), (-9.2, 0.5), (-10.4, 0.5), (-8.6, 1.5), (-9.8, 1.5)] {
        level.crate_at(v(x, y, 26.0));
    }
}

fn platforms(level: &mut Level) {
    level.section("Platforms");
    let lift = level.block("Lift", v(26.0, 0.1, 10.0), v(3.0, 0.3, 3.0), colors::YELLOW);
    level.send_along(lift, &[v(26.0, 0.1, 10.0), v(26.0, 3.85, 10.0)], false, 1.5);
    level.pillar("Landing", v(30.0, 0.0, 10.0), v(4.0, 4.0, 4.0), colors::WHITE);
    let ferry = level.block("Ferry", v(34.0, 3.85, 10.0), v(3.0, 0.3, 3.0), colors::YELLOW);
    level.send_along(ferry, &[v(33.7, 3.85, 10.0), v(44.3, 3.85, 10.0)], false, 3.0);
    level.pillar("Far Landing", v(48.0, 0.0, 10.0), v(4.0, 4.0, 4.0), colors::WHITE);
    for (name, centre, size, degrees, color) in [
        ("Turntable", v(24.0, 0.12, -12.0), v(8.0, 0.2, 8.0), 45.0f32, colors::TEAL),
        ("Sweeper", v(38.0, 0.9, -12.0), v(9.0, 0.6, 0.6), 130.0, colors::RED),
    ] {
        let spinner = level.block(name, centre, size, color);
        level.set_body(spinner, RigidBodyType::KinematicVelocityBased, 1.0);
        level.graph()[spinner].as_rigid_body_mut().set_ang_vel(Vec3::y() * degrees.to_radians());
    }
}

/// Hillocks that are level with the floor all round the edge of a square.
fn hillocks(at: Vec2, side: f32) -> f32 {
    let swell = (at.x / side * PI).sin() * (at.y / side * PI).sin();
    swell * (0.9 + 0.5 * (at.x * 0.9).sin() * (at.y * 0.7).cos()) - 0.02
}

fn rough_ground(level: &mut Level) {
    const SIDE: f32 = 16.0;
    const CELLS: u32 = 24;
    level.section("Rough Ground");
    for tile in 0..14 {
        level.pillar(
            "Tile",
            v(-18.0 - tile as f32, 0.0, 7.0),
            v(1.0, 0.2, 3.0),
            [colors::WHITE, colors::TEAL][tile % 2],
        );
    }
    let corners =
        (0..=CELLS).flat_map(|z| (0..=CELLS).map(move |x| Vec2::new(x as f32, z as f32) * SIDE / CELLS as f32));
    let normal = |at: Vec2| {
        v(
            hillocks(at, SIDE) - hillocks(at + Vec2::x() * 0.01, SIDE),
            0.01,
            hillocks(at, SIDE) - hillocks(at + Vec2::y() * 0.01, SIDE),
        )
    };
    let vertices: Vec<_> = corners
        .map(|at| StaticVertex::from_pos_uv_normal(v(at.x, hillocks(at, SIDE), at.y), at / 2.0, normal(at).normalize()))
        .collect();
    let cells = (0..CELLS).flat_map(|z| (0..CELLS).map(move |x| (z * (CELLS + 1) + x, (z + 1) * (CELLS + 1) + x)));
    let triangles = cells
        .flat_map(|(near, far)| [[near, far, near + 1], [near + 1, far, far + 1]])
        .map(TriangleDefinition)
        .collect();
    let vertices = VertexBuffer::new(vertices.len(), vertices).expect("the count is the vector's own");
    let mut data = SurfaceData::new(vertices, TriangleBuffer::new(triangles));
    data.calculate_tangents().expect("the vertices have every attribute");
    let (group, paint) = (level.group, level.paint(colors::GREEN, Finish::Grid));
    let mesh = paint.mesh(level.graph(), group, "Hills Mesh", v(-40.0, 0.0, 14.0), SurfaceResource::new_embedded(data));
    kit::body(
        level.graph(),
        group,
        "Hills",
        Vec3::zeros(),
        RigidBodyType::Static,
        ColliderShape::trimesh(vec![GeometrySource(mesh)]),
    );

    let layer = Layer::default();
    layer.material.data_ref().bind("diffuseTexture", paint.0.data_ref().texture("diffuseTexture"));
    layer.material.data_ref().set_property("diffuseColor", colors::YELLOW);
    layer.material.data_ref().set_property("texCoordScale", Vec2::repeat(SIDE / 2.0));
    let mut terrain = TerrainBuilder::new(BaseBuilder::new().with_name("Dunes Terrain"))
        .with_chunk_size(Vec2::repeat(SIDE))
        .with_width_chunks(0..1)
        .with_length_chunks(0..1)
        .with_height_map_size(Vector2::repeat(35))
        .with_mask_size(Vector2::repeat(4))
        .with_layers(vec![layer])
        .build_node();
    terrain.as_terrain_mut().for_each_height_map_pixel(|height, at| *height = hillocks(at, SIDE));
    terrain.set_position(v(-40.0, 0.0, 34.0));
    let terrain = level.graph().add_node(terrain);
    level.graph().link_nodes(terrain, group);
    // A height field's collider is centred on its body, while a terrain starts at its corner.
    let middle = v(-40.0 + SIDE / 2.0, 0.0, 34.0 + SIDE / 2.0);
    kit::body(
        level.graph(),
        group,
        "Dunes",
        middle,
        RigidBodyType::Static,
        ColliderShape::heightfield(GeometrySource(terrain)),
    );
}

fn camera_trials(level: &mut Level) {
    level.section("Foliage and Posts");
    for index in 0..6 {
        let along = index as f32;
        level.tree(v(-17.0 - 3.5 * along, 0.0, -8.0 - 3.0 * (index % 2) as f32), Vec3::y());
        let post = level.pillar("Post", v(-7.0, 0.0, -16.0 - 2.5 * along), v(0.6, 4.0, 0.6), colors::ORANGE);
        level.edit::<Fadeable>(post);
        let bush = level.ornament(
            "Bush",
            Solid::Ball,
            v(-18.0 - 3.5 * along, 0.8, -15.0),
            v(2.6, 2.6, 2.0),
            (colors::GREEN, Finish::Matte),
        );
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
    let movement = level.find::<Grounded>(player);
    let skating = level.edit::<Grounded>(movement);
    *skating.steering = Steering::Heading;
    (*skating.top_speed, *skating.sprint_speed, *skating.crouch_speed) = (11.0, 16.0, 11.0);
    (*skating.time_to_top_speed, *skating.time_to_stop, *skating.turn_speed) = (1.4, 0.9, 130.0);
    (*skating.slope_limit, *skating.air_control, *skating.air_turn_factor) = (70.0, 0.1, 1.0);
    let camera = level.find::<GroundedFreeLook>(level.root_of(player));
    let camera = level.edit::<GroundedFreeLook>(camera);
    (*camera.auto_recenter, *camera.recenter_delay, *camera.recenter_half_life, *camera.camera_distance) =
        (true, 0.3, 0.12, 5.0);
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

/// The figure stands still on a board, so its legs do not run.
fn ride_a_board(level: &mut Level, player: NodeHandle) {
    let driver = level.find::<AnimationDriver>(player);
    level.edit::<AnimationDriver>(driver).velocity_point.clear();
    let paint = level.paint(colors::TEAL, Finish::Glowing);
    paint.solid(level.graph(), player, "Board", Solid::Ball, v(0.0, 0.03, 0.0), v(0.55, 0.07, 1.3));
}
