//! Gravity toward colliders, lines, rings and rails, and fields that blend.

use fyrox::scene::collider::GeometrySource;
use tests::*;

/// Of a walker's middle, in metres.
const HEIGHT: f32 = 0.9;

fn walker() -> Stage {
    let mut stage = Stage::space(MovementKind::Grounded);
    *stage.movement::<Grounded>().top_speed = 8.0;
    stage
}

fn pull(stage: &mut Stage, node: NodeHandle, pull: Pull) -> &mut GravityField {
    let field = stage.edit::<GravityField>(node);
    *field.pull = pull;
    *field.radius = 60.0;
    field
}

fn mesh_body(stage: &mut Stage, mesh: GeometrySource) -> NodeHandle {
    let root = stage.root;
    let body = kit::body(
        stage.graph(),
        root,
        "World",
        Vec3::zeros(),
        RigidBodyType::Static,
        ColliderShape::trimesh(vec![mesh]),
    );
    stage.graph().link_nodes(mesh.0, body);
    body
}

/// With its triangles facing outward.
fn box_mesh(stage: &mut Stage, size: Vec3) -> NodeHandle {
    let paint = kit::Paint::matte(kit::colors::GREEN);
    let mesh = paint.solid(stage.graph(), NodeHandle::NONE, "Mesh", kit::Solid::Cube, Vec3::zeros(), size);
    mesh_body(stage, GeometrySource(mesh))
}

fn torus(stage: &mut Stage, ring_radius: f32, tube_radius: f32) -> NodeHandle {
    let surface = kit::Torus { ring_radius, tube_radius, segments: [96, 48], tiles: Vec2::zeros() }.surface();
    let mesh =
        kit::Paint::matte(kit::colors::GREEN).mesh(stage.graph(), NodeHandle::NONE, "Mesh", Vec3::zeros(), surface);
    mesh_body(stage, GeometrySource(mesh))
}

/// A walker on top of a box about the origin, heading `yaw` degrees from +Z.
fn on_box(size: Vec3, is_mesh: bool, yaw: f32) -> Stage {
    let mut stage = walker();
    let world = if is_mesh { box_mesh(&mut stage, size) } else { stage.block(Vec3::zeros(), size) };
    pull(&mut stage, world, Pull::Collider);
    stage.place(Vec3::y() * size.y / 2.0);
    stage.player_body().set_rotation(turn(Vec3::y(), yaw));
    stage
}

/// Holds the stick for 20 s. `normal_at` gives the true way up over a face, and nothing beside an edge.
#[track_caller]
fn assert_laps(stage: &mut Stage, normal_at: impl Fn(Vec3) -> Option<Vec3>) -> Vec<Moment> {
    let moments = stage.run(0.2).stick(0.0, 1.0).run(0.5).watch(20.0);
    assert!(moments.iter().all(|now| now.status.grounded));
    let lean = |now: &Moment| Some(degrees(now.body.frame.up(), normal_at(now.body.centre)?));
    assert_under(most(moments.iter().filter_map(lean).chain([0.0])), 1.0);
    let length: f32 = moments.windows(2).map(|pair| (pair[1].body.centre - pair[0].body.centre).norm()).sum();
    assert_about(length, 8.0 * 20.0);
    assert_under(sharpest_turn(&moments) / stage.dt, 240.0);
    // The camera is never pulled in by the edge that it swings round.
    assert_under(longest_step(&moments) / stage.dt, 25.0);
    assert!(stage.warnings().is_empty() && stage.landings().is_empty());
    moments
}

fn over_box(size: Vec3, point: Vec3) -> Vec3 {
    point - point.sup(&(-size / 2.0)).inf(&(size / 2.0))
}

fn face_normal(size: Vec3, point: Vec3) -> Option<Vec3> {
    let offset = over_box(size, point);
    (offset.iter().filter(|part| **part != 0.0).count() == 1).then(|| offset.normalize())
}

#[test]
fn a_walker_laps_a_cube_and_a_beam_upright_and_at_full_speed() {
    let beam = v(4.0, 4.0, 30.0);
    for (size, yaw) in [(Vec3::repeat(10.0), 0.0), (Vec3::repeat(10.0), 33.0), (beam, 0.0), (beam, 90.0), (beam, 60.0)]
    {
        for (is_mesh, hertz) in [(false, 60.0), (true, 60.0), (false, 30.0), (true, 144.0)] {
            println!("{size:?}, {yaw}°, mesh {is_mesh}, {hertz} Hz");
            let moments = assert_laps(&mut on_box(size, is_mesh, yaw).at_rate(hertz), |point| face_normal(size, point));
            assert_under(most(moments.iter().map(|now| (over_box(size, now.body.centre).norm() - HEIGHT).abs())), 0.03);
            assert_under(least(moments.iter().map(|now| now.body.centre.y)), -size.y / 2.0);
        }
    }
}

#[test]
fn a_held_stick_goes_straight_on_round_a_thin_beam_with_any_walking_camera() {
    for camera in [CameraKind::GroundedFreeLook, CameraKind::GroundedTargetLock, CameraKind::HardOffset] {
        let size = v(1.0, 1.0, 30.0);
        let mut stage = on_box(size, false, 70.0);
        stage.use_camera(camera);
        // On the unrolled surface, a straight line keeps its angle to the beam.
        let along = stage.stick(0.0, 1.0).run(0.7).watch(3.5).into_iter().map(|now| now.velocity.z).collect::<Vec<_>>();
        assert_under(most(along.iter().map(|speed| (speed - 8.0 * 70f32.to_radians().cos()).abs())), 0.1);
    }
}

#[test]
fn a_walker_laps_a_torus_either_way_by_a_ring_or_by_its_mesh() {
    for kind in [Pull::Ring, Pull::Collider] {
        for yaw in [0.0, 90.0, 40.0] {
            println!("{kind:?}, {yaw}°");
            let mut stage = walker();
            let world = torus(&mut stage, 14.0, 4.0);
            *pull(&mut stage, world, kind.clone()).ring_radius = 14.0;
            stage.place(v(14.0, 4.0, 0.0));
            stage.player_body().set_rotation(turn(Vec3::y(), yaw));
            let from_ring = |point: Vec3| point - v(point.x, 0.0, point.z).normalize() * 14.0;
            let moments = assert_laps(&mut stage, |point| (kind == Pull::Ring).then(|| from_ring(point)));
            // A mesh has facets of 7.5°.
            assert_under(most(moments.iter().map(|now| degrees(now.body.frame.up(), from_ring(now.body.centre)))), 4.5);
            assert_under(most(moments.iter().map(|now| (from_ring(now.body.centre).norm() - 4.9).abs())), 0.08);
        }
    }
}

#[test]
fn a_walker_laps_the_inside_of_a_room_and_of_a_ring() {
    for (is_mesh, inverted) in [(true, true), (true, false), (false, true), (false, false)] {
        println!("mesh {is_mesh}, inverted {inverted}");
        let mut stage = walker();
        let room = if is_mesh { box_mesh(&mut stage, Vec3::repeat(12.0)) } else { room_of_slabs(&mut stage) };
        *pull(&mut stage, room, Pull::Collider).inverted = inverted;
        stage.place(Vec3::y() * -6.0);
        let normal_at = |point: Vec3| {
            let is_clear_of_corners = point.iter().filter(|part| part.abs() > 3.8).count() == 1;
            is_clear_of_corners.then(|| Vec3::ith(point.iamax(), -point[point.iamax()]))
        };
        let moments = assert_laps(&mut stage, normal_at);
        assert_over(most(moments.iter().map(|now| now.body.centre.y)), 5.0);
    }

    let mut stage = walker();
    let tube = torus(&mut stage, 20.0, 6.0);
    let field = pull(&mut stage, tube, Pull::Ring);
    *field.ring_radius = 20.0;
    *field.inverted = true;
    stage.place(v(20.0, -6.0, 0.0));
    stage.player_body().set_rotation(turn(Vec3::y(), 60.0));
    assert_laps(&mut stage, |point| Some(v(point.x, 0.0, point.z).normalize() * 20.0 - point));
}

/// One body of six boxes, round a cube of 12 m.
fn room_of_slabs(stage: &mut Stage) -> NodeHandle {
    let room = stage.block(Vec3::zeros(), Vec3::repeat(1.0));
    stage.collider(room).set_is_sensor(true);
    for Slab { centre, size, .. } in Slab::room(Vec3::repeat(12.0)) {
        let wall = kit::collider(stage.graph(), room, ColliderShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0));
        stage.graph()[wall].set_position(centre - Vec3::y() * 6.0);
    }
    room
}

/// The way that a field at the origin pulls a ship at a point.
fn down_at(point: Vec3, build: impl FnOnce(&mut Stage)) -> Vec3 {
    let mut stage = Stage::space(MovementKind::Free);
    build(&mut stage);
    stage.place(point);
    stage.step().now().body.gravity / 9.81
}

#[test]
fn each_pull_is_toward_its_nearest_point_and_away_from_it_when_inverted() {
    let point = v(6.0, 9.0, 8.0);
    for (kind, length, nearest) in [
        (Pull::Line, 0.0, v(0.0, 9.0, 0.0)),
        (Pull::Line, 8.0, v(0.0, 4.0, 0.0)),
        (Pull::Ring, 0.0, v(3.0, 0.0, 4.0)),
        (Pull::Rail, 0.0, v(6.0, 2.0, 0.0)),
        (Pull::Collider, 0.0, v(6.0, 1.0, 1.0)),
    ] {
        for (inverted, sign) in [(false, 1.0), (true, -1.0)] {
            let down = down_at(point, |stage| {
                let body = stage.block(Vec3::zeros(), v(20.0, 2.0, 2.0));
                let rail = stage.rail(&[v(-20.0, 2.0, 0.0), v(20.0, 2.0, 0.0)], false);
                let field = pull(stage, body, kind.clone());
                *field.length = length;
                *field.ring_radius = 5.0;
                *field.rail = rail;
                *field.inverted = inverted;
            });
            assert_under((down - (nearest - point).normalize() * sign).norm(), 1e-4);
        }
    }
}

#[test]
fn there_is_no_pull_on_a_line_or_in_the_middle_of_a_ring() {
    for kind in [Pull::Point, Pull::Line, Pull::Ring] {
        assert_eq!(
            down_at(Vec3::zeros(), |stage| _ = stage.add(Vec3::zeros(), |it: &mut GravityField| *it.pull = kind)),
            Vec3::zeros()
        );
    }
}

#[test]
fn a_field_that_lacks_its_shape_says_so_and_pulls_toward_its_node() {
    for (kind, words) in [(Pull::Collider, "rigid body"), (Pull::Rail, "`rail`")] {
        let mut stage = Stage::space(MovementKind::Free);
        stage.add(Vec3::x() * 9.0, |field: &mut GravityField| *field.pull = kind);
        assert_eq!(stage.run(0.2).now().body.gravity, Vec3::x() * 9.81);
        stage.assert_one_warning(&["GravityField", words]);
    }
    let mut stage = walker();
    let beam = stage.block(Vec3::y() * -2.0, v(4.0, 4.0, 130.0));
    pull(&mut stage, beam, Pull::Collider);
    assert!(stage.checked().concat().contains("Raise its `radius`"));
}

#[test]
fn the_pull_follows_a_collider_that_is_resized_in_play() {
    let mut stage = Stage::space(MovementKind::Free);
    let block = stage.block(v(5.0, -5.0, 0.0), Vec3::repeat(2.0));
    pull(&mut stage, block, Pull::Collider);
    assert_near(degrees(stage.run(0.1).now().body.gravity, -Vec3::y()), 45.0, 0.01);
    stage.collider(block).set_shape(ColliderShape::cuboid(9.0, 1.0, 1.0));
    assert_under(degrees(stage.run(0.1).now().body.gravity, -Vec3::y()), 0.01);
}

#[test]
fn a_loose_world_is_not_pulled_by_itself() {
    let mut stage = Stage::space(MovementKind::Free);
    let rock = stage.prop(v(9.0, 0.0, 0.0), v(4.0, 2.0, 3.0), 500.0);
    pull(&mut stage, rock, Pull::Collider);
    assert_eq!(stage.run(1.0).position_of(rock), v(9.0, 0.0, 0.0));
}

/// Two planets 40 m apart along X.
fn pair(stage: &mut Stage, blend_distance: f32) {
    for x in [-20.0, 20.0] {
        stage.add(Vec3::x() * x, |field: &mut GravityField| {
            *field.radius = 40.0;
            *field.blend_distance = blend_distance;
        });
    }
}

#[test]
fn at_a_tie_one_field_wins_whole_or_both_blend_evenly() {
    let tie = v(0.0, 20.0, 0.0);
    assert_near(down_at(tie, |stage| pair(stage, 0.0)).norm(), 1.0, 1e-5);
    assert_under((down_at(tie, |stage| pair(stage, 6.0)) + Vec3::y() * 0.5f32.sqrt()).norm(), 1e-5);
    assert_under(down_at(Vec3::zeros(), |stage| pair(stage, 6.0)).norm(), 1e-5);
    // Well over on one side, the other has no say.
    assert_under((down_at(v(8.0, 0.0, 0.0), |stage| pair(stage, 6.0)) - Vec3::x()).norm(), 1e-5);
}

#[test]
fn blended_gravity_never_leaps_at_a_tie_or_at_the_edge_of_a_volume() {
    for (blend_distance, is_smooth) in [(6.0, true), (0.0, false)] {
        let mut stage = Stage::space(MovementKind::Free);
        pair(&mut stage, blend_distance);
        stage.add(v(-20.0, 22.0, 0.0), |field: &mut GravityField| *field.radius = 7.0);
        stage.place(v(-35.0, 18.0, 0.0));
        *stage.movement::<Free>().top_speed = 5.0;
        let moments = stage.stick(-1.0, 0.0).watch(12.0);
        let leap = most(moments.windows(2).map(|pair| (pair[1].body.gravity - pair[0].body.gravity).norm()));
        assert_eq!(leap < 1.0, is_smooth, "{leap}");
    }
}

#[test]
fn a_jump_a_crate_and_a_step_work_on_a_face_as_on_a_floor() {
    let size = Vec3::repeat(20.0);
    let mut stage = on_box(size, true, 0.0);
    let prop = stage.loose_crate(v(14.0, 3.0, 3.0));
    stage.block(v(0.0, 10.1, 4.0), v(4.0, 0.2, 4.0));
    assert_about(stage.run(0.5).jump_height(), 1.3);
    stage.stick(0.0, 0.3).until(|now| now.position.z > 4.0);
    assert_near(stage.stick(0.0, 0.0).run(2.0).now().position.y, 10.2, 0.01);
    assert_under((stage.position_of(prop) - v(10.5, 3.0, 3.0)).norm(), 0.05);
}

#[test]
fn a_walker_stands_still_on_an_edge_and_respawns_upright_on_any_face() {
    for is_mesh in [false, true] {
        let mut stage = on_box(Vec3::repeat(10.0), is_mesh, 0.0);
        stage.stick(0.0, 0.1).until(|now| now.body.up.z > 0.6);
        let stopped = stage.stick(0.0, 0.0).run(1.0).now();
        assert_under((stage.run(5.0).now().body.centre - stopped.body.centre).norm(), 0.002);

        let spot = stage.marker(v(-4.95, 2.0, 1.0));
        stage.add(Vec3::zeros(), |trigger: &mut Trigger| {
            *trigger.when = Condition::ActionPressed;
            *trigger.effects = vec![Effect::Teleport(spot)];
        });
        let placed = stage.tap(Button::Interact).run(0.1).now();
        assert_under((placed.body.centre - v(-5.9, 2.0, 1.0)).norm(), 0.01);
        assert_under(degrees(placed.body.frame.up(), -Vec3::x()), 0.5);
    }
}

#[test]
fn random_play_on_an_orbiting_tumbled_box_never_leaves_it_or_sinks_in_and_survives_a_save() {
    for seed in seeds(6) {
        let mut random = StdRng::seed_from_u64(seed);
        let size = any_vector(&mut random, 6.0).add_scalar(8.0);
        let mut stage = on_box(size, random.gen(), 0.0).tilted(Quat::from_scaled_axis(any_vector(&mut random, 1.5)));
        let root = stage.root;
        let world = stage.graph().find_first_by_script::<GravityField>(root).unwrap().0;
        let star = stage.marker(Vec3::x() * 200.0);
        stage.orbit(world, star, 50.0);
        for round in 0..40 {
            stage.fidget(&mut random);
            if round == 20 {
                stage.reload();
            }
            for _ in stage.ticks(0.4) {
                let centre = stage.position_of(world);
                let offset = stage.step().now().body.centre - centre;
                let height = over_box(size, stage.tilt.inverse() * offset).norm();
                assert!((0.45..12.0).contains(&height), "seed {seed}: {height}");
            }
        }
    }
}

#[test]
fn a_held_stick_laps_a_cube_under_a_camera_that_does_not_turn_with_up() {
    let walking =
        [CameraKind::FreeOrbit, CameraKind::Stationary].map(|camera| (MovementKind::Grounded, camera, Vec2::y()));
    for (movement, camera, stick) in walking.into_iter().chain([(MovementKind::Planar, CameraKind::Planar, Vec2::x())])
    {
        let mut stage = Stage::space(movement);
        stage.use_camera(camera);
        let cube = stage.block(Vec3::y() * -5.0, Vec3::repeat(10.0));
        pull(&mut stage, cube, Pull::Collider);
        let moments = stage.run(0.2).stick(stick.x, stick.y).run(0.5).watch(20.0);
        assert_over(least(moments.iter().map(|now| now.velocity.norm())), 4.9);
        assert_under(least(moments.iter().map(|now| now.body.centre.y)), -10.8);
    }
}

#[test]
fn the_camera_keeps_up_with_a_walker_that_goes_round_and_round_a_pebble() {
    let moments = on_box(Vec3::repeat(1.0), false, 0.0).stick(0.0, 1.0).watch(8.0);
    assert_under(most(moments.iter().map(|now| degrees(now.camera.raw.frame.up(), now.body.up))), 110.0);
}

#[test]
fn a_brain_walks_round_edges_to_a_spot_on_any_face() {
    for spot in [v(5.0, 0.0, 0.0), v(-2.0, 4.0, -5.0), v(0.0, -5.0, 0.0), v(3.0, -5.0, 1.0)] {
        let mut stage = on_box(Vec3::repeat(10.0), false, 0.0);
        let other = stage.other_walker(v(2.0, 5.0, 3.0));
        let marker = stage.marker(spot);
        stage.brain(other, |brain: &mut MoveTo| *brain.target = marker);
        assert_under((stage.run(10.0).position_of(other) - spot).norm(), 0.3);
        assert!(stage.warnings().is_empty());
    }
}
