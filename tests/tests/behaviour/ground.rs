use tests::{defaults::*, *};

/// An empty stage under the usual gravity, and one under gravity along +X.
fn both_ways_up() -> [Stage; 2] {
    [Quat::identity(), turn(Vec3::z(), 90.0)].map(|tilt| Stage::void(MovementKind::Grounded).tilted(tilt))
}

fn walker_on(ground: impl FnOnce(&mut Stage) -> NodeHandle) -> Stage {
    let mut stage = Stage::void(MovementKind::Grounded);
    ground(&mut stage);
    stage
}

#[track_caller]
fn assert_grounded(moments: &[Moment]) {
    assert_eq!(moments.iter().find(|it| !it.status.grounded).map(|it| it.position), None);
}

#[test]
fn speed_follows_the_stick_and_the_buttons() {
    let speed = |stage: &mut Stage| stage.run(1.0).now().velocity.z;
    assert_near(speed(Stage::walker().stick(0.0, 0.5)), TOP_SPEED / 2.0, 0.01);
    assert_near(speed(Stage::walker().stick(0.0, 1.0).hold(Button::Sprint)), SPRINT_SPEED, 0.01);
    assert_near(speed(Stage::walker().stick(0.0, 1.0).hold(Button::Crouch)), CROUCH_SPEED, 0.01);
}

#[test]
fn facing_follows_the_movement_or_the_frame() {
    for (facing, expected) in [(Facing::Movement, v(-1.0, 0.0, -1.0)), (Facing::Frame, Vec3::z())] {
        let mut stage = Stage::walker();
        *stage.movement::<Grounded>().facing = facing;
        stage.stick(1.0, -1.0).run(1.0);
        assert_under(degrees(stage.now().body.frame.forward(), expected), 0.1);
    }
}

#[test]
fn it_stands_still_on_a_slope_just_under_the_limit() {
    for mut stage in both_ways_up() {
        stage.slope(Vec3::zeros(), 44.0);
        let settled = stage.run(1.0).now().position;
        stage.run(10.0);
        assert_under((stage.now().position - settled).norm(), 0.01);
        assert_eq!(stage.now().status.gait, Gait::Idle);
    }
}

#[test]
fn running_and_jumping_at_a_slope_over_the_limit_gains_no_lasting_height() {
    for mut stage in both_ways_up() {
        stage.floor();
        stage.slope(v(0.0, 0.0, 2.0), 50.0);
        stage.stick(0.0, 1.0);
        let mut moments = Vec::new();
        for _ in 0..20 {
            moments.extend(stage.hold(Button::Jump).watch(0.4));
            moments.extend(stage.release().watch(0.1));
        }
        assert_under(most(moments.iter().map(|it| it.position.y)), 2.6);
        stage.run(2.0);
        assert_under(stage.now().position.y, 0.1);
    }
}

#[test]
fn it_slides_down_a_slope_over_the_limit() {
    for mut stage in both_ways_up() {
        stage.slope(Vec3::zeros(), 50.0);
        stage.run(1.5);
        assert_under(stage.now().position.y, -3.0);
    }
}

#[test]
fn stairs_are_walked_up_and_down_without_leaving_them() {
    for angle in [0.0f32, 30.0] {
        for mut stage in both_ways_up() {
            stage.floor();
            for step in 0..10 {
                stage.block(v(0.0, 0.2 * step as f32 + 0.1, 12.0 + 0.3 * step as f32), v(30.0, 0.2, 20.0));
            }
            let (right, up) = angle.to_radians().sin_cos();
            let moments = stage.stick(right, up).watch(2.0);
            assert_grounded(&moments);
            assert_near(stage.now().position.y, 2.0, 0.01);
            let moments = stage.stick(-right, -up).watch(2.5);
            assert_grounded(&moments);
            assert_near(stage.now().position.y, 0.0, 0.01);
        }
    }
}

#[test]
fn a_step_is_climbed_up_to_the_step_height_and_blocks_above_it() {
    for (height, expected) in [(0.34, 0.34), (0.5, 0.0)] {
        for (right, sprints) in [(0.0, false), (0.0, true), (0.6, false)] {
            for mut stage in both_ways_up() {
                stage.floor();
                stage.block(v(0.0, height / 2.0, 32.0), v(100.0, height, 60.0));
                if sprints {
                    stage.hold(Button::Sprint);
                }
                stage.stick(right, 1.0).run(4.0);
                assert_near(stage.now().position.y, expected, 0.03);
            }
        }
    }
}

#[test]
fn seams_between_boxes_and_triangles_cost_no_speed_or_height() {
    let mut boxes = Stage::void(MovementKind::Grounded);
    for z in 0..40 {
        boxes.block(v(0.0, -0.5, z as f32), Vec3::repeat(1.0));
    }
    let mesh = walker_on(|stage| mesh_ground(stage.graph(), 80.0, 80, |_, _| 0.0));
    let field = walker_on(|stage| height_field(stage.graph(), 80.0, |_, _| 0.0));
    for mut stage in [boxes, mesh, field] {
        let moments = stage.stick(0.0, 1.0).hold(Button::Sprint).run(0.4).watch(4.4);
        assert_grounded(&moments);
        assert_over(least(moments.iter().map(|it| it.velocity.z)), 7.8);
        assert_under(most(moments.iter().map(|it| it.position.y.abs())), 0.01);
    }
}

#[test]
fn it_keeps_to_the_ground_over_crests() {
    let hills = |x: f32, z: f32| 0.8 * (z * 0.7).sin() * (x * 0.3).cos();
    let mesh = walker_on(|stage| mesh_ground(stage.graph(), 80.0, 100, hills));
    let field = walker_on(|stage| height_field(stage.graph(), 80.0, hills));
    for mut stage in [mesh, field] {
        stage.place(Vec3::y());
        stage.run(1.0);
        let moments = stage.stick(0.3, 1.0).hold(Button::Sprint).watch(4.0);
        assert_grounded(&moments);
        assert_over(stage.now().position.z, 24.0);
    }
}

#[test]
fn height_is_steady_on_one_huge_box() {
    let mut stage = walker_on(|stage| stage.block(v(0.0, -500.0, 0.0), Vec3::repeat(1000.0)));
    let mut moments = stage.watch(2.0);
    moments.extend(stage.stick(0.6, 0.8).hold(Button::Sprint).watch(20.0));
    assert_under(most(moments.iter().map(|it| it.position.y.abs())), 0.01);
}

#[test]
fn it_stands_on_a_ledge_with_its_middle_just_over_the_edge() {
    let mut stage = walker_on(|stage| stage.block(v(0.0, -1.0, -2.1), v(4.0, 2.0, 4.0)));
    let moments = stage.watch(3.0);
    assert_grounded(&moments);
    assert_under(stage.now().position.norm(), 0.01);
}

#[test]
fn a_crouch_released_in_a_tunnel_stays_low_and_mobile_until_it_is_clear() {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 1.7, 5.0), v(6.0, 1.0, 6.0));
    stage.stick(0.0, 1.0).run(1.0);
    assert_under(stage.now().position.z, 2.0);
    stage.hold(Button::Crouch).until(|it| it.position.z > 3.0);
    let inside = stage.release().watch(2.0);
    assert!(inside.iter().all(|now| now.status.gait == Gait::Crouch && now.velocity.z > 1.95));
    stage.until(|it| it.status.gait == Gait::Walk);
    // The tunnel ends at 8 m, and the capsule's back clears it a radius later.
    assert_near(stage.now().position.z, 8.3, 0.2);
}

#[test]
fn a_sloping_ceiling_stops_the_actor_and_does_not_press_it_into_the_floor() {
    for mut stage in [Stage::walker(), skater(8.0)] {
        let ceiling = Slab { centre: v(0.0, 2.0, 15.0), size: v(20.0, 0.4, 16.0), rotation: turn(Vec3::x(), 17.0) };
        ceiling.build(&mut stage);
        let moments = stage.stick(0.0, 1.0).watch(6.0);
        assert_over(least(moments.iter().map(|it| it.position.y)), -0.1);
        assert_under(stage.now().position.z, 16.0);
    }
}

#[test]
fn it_pushes_a_prop() {
    let mut stage = Stage::walker();
    let prop = stage.block(v(0.0, 0.5, 2.0), Vec3::repeat(1.0));
    stage.body(prop).set_body_type(RigidBodyType::Dynamic);
    stage.body(prop).set_mass(20.0);
    stage.stick(0.0, 1.0).run(1.2);
    assert_over(stage.body(prop).global_position().z, 4.0);
}

#[test]
fn a_blow_is_not_cancelled_at_once() {
    let mut stage = Stage::walker();
    stage.run(0.5);
    stage.player_body().apply_impulse(v(WALKER_MASS * 6.0, 0.0, 0.0));
    stage.run(0.2);
    // Its own braking would stop it in 0.15 s.
    assert_over(stage.now().velocity.x, 4.5);
    stage.run(1.0);
    assert_under(stage.now().velocity.norm(), 0.01);
}

#[test]
fn a_collider_that_is_no_capsule_walks_too() {
    let mut stage = Stage::walker();
    stage.collider(stage.player.actor).set_shape(ColliderShape::cuboid(0.4, 0.4, 0.4));
    stage.place(Vec3::y());
    stage.run(1.0);
    let moments = stage.stick(0.0, 1.0).watch(1.0);
    assert_grounded(&moments);
    assert_near(stage.now().velocity.z, TOP_SPEED, 0.01);
}

#[test]
fn a_lap_of_a_planet_follows_a_great_circle_smoothly() {
    let lap = Stage::on_planet(20.0).stick(0.0, 1.0).run(1.0).watch(27.0);
    assert_grounded(&lap);
    assert_under(least(lap.iter().map(|it| it.position.y)), -19.9);
    assert_over(lap.last().unwrap().position.z, 0.0);
    let off_the_circle = |now: &Moment| now.position.x.hypot(now.position.norm() - 20.0);
    assert_under(most(lap.iter().map(off_the_circle)), 0.2);
    let body_turn = |pair: &[Moment]| degrees_apart(pair[0].body.frame, pair[1].body.frame);
    assert_under(most(lap.windows(2).map(body_turn)), 1.0);
    let camera_turn = |pair: &[Moment]| degrees_apart(pair[0].camera.shown.frame, pair[1].camera.shown.frame);
    assert_under(most(lap.windows(2).map(camera_turn)), 1.0);
}

#[test]
fn loose_props_fall_toward_a_planet() {
    let mut stage = Stage::on_planet(20.0);
    let prop = stage.block(v(40.0, 0.0, 0.0), Vec3::repeat(1.0));
    stage.body(prop).set_body_type(RigidBodyType::Dynamic);
    stage.run(1.0);
    assert_under((stage.body(prop).lin_vel() - v(-GRAVITY, 0.0, 0.0)).norm(), 0.2);
    stage.run(4.0);
    assert_near(stage.body(prop).global_position().norm(), 20.5, 0.05);
}

#[test]
fn the_gravity_field_of_highest_priority_wins() {
    let mut stage = Stage::void(MovementKind::Grounded);
    stage.add(v(10.0, 0.0, 0.0), |it: &mut GravityField| *it.strength = 4.0);
    stage.step();
    assert_eq!(stage.now().body.gravity.map(f32::round), v(4.0, 0.0, 0.0));
    stage.add(Vec3::zeros(), |field: &mut GravityField| {
        *field.pull = Pull::None;
        *field.priority = 1;
    });
    let weightless = stage.step().now().body;
    assert_eq!((weightless.gravity, weightless.up.map(f32::round)), (Vec3::zeros(), -Vec3::x()));
}

fn skater(grip: f32) -> Stage {
    let mut stage = Stage::walker();
    let skating = stage.movement::<Grounded>();
    *skating.steering = Steering::Heading;
    *skating.grip = grip;
    *skating.rolling_drag = 0.0;
    *skating.top_speed = 12.0;
    *skating.turn_speed = 90.0;
    stage
}

#[test]
fn grip_bends_a_skaters_momentum_toward_its_facing_and_adds_no_speed() {
    for (grip, expected) in [(8.0, -Vec3::x()), (0.0, Vec3::z())] {
        let mut stage = skater(grip);
        stage.stick(0.0, 1.0).run(1.0);
        // A quarter turn, at its `turn_speed`.
        stage.stick(1.0, 0.0).run(1.0);
        let now = stage.stick(0.0, 0.0).run(1.0).now();
        assert_under(degrees(now.body.frame.forward(), -Vec3::x()), 0.5);
        assert_under((now.velocity - expected * 12.0).norm(), 0.1);
    }
}

#[test]
fn a_skater_carries_its_momentum_off_a_ramp() {
    let mut stage = skater(8.0);
    let rotation = turn(-Vec3::x(), 25.0);
    let ramp = Slab { centre: v(0.0, 0.0, 10.0) - rotation * Vec3::y() * 0.5, size: v(6.0, 1.0, 8.0), rotation };
    ramp.build(&mut stage);
    stage.stick(0.0, 1.0).until(|it| !it.status.grounded);
    assert_under(degrees(stage.now().velocity, rotation * Vec3::z()), 3.0);
    assert_near(stage.now().velocity.norm(), 12.0, 0.5);
}

#[test]
fn a_floor_outside_its_solver_groups_does_not_hold_it() {
    use fyrox::scene::collider::{BitMask, InteractionGroups};
    Stage::every_way(|mut stage| {
        let ghost = stage.block(v(0.0, -0.25, 0.0), v(9.0, 0.5, 9.0));
        let player = stage.player.actor;
        stage.block(v(0.0, -5.5, 0.0), v(9.0, 1.0, 9.0));
        stage.collider(ghost).set_solver_groups(InteractionGroups::new(BitMask(2), BitMask::all()));
        stage.collider(player).set_solver_groups(InteractionGroups::new(BitMask(1), BitMask(1)));
        stage.run(2.0);
        assert_near(stage.now().position.y, -5.0, 0.01);
    });
}

/// Two uprights on a bar, which fill a small part of their convex hull.
fn goalposts() -> Vec<[Vec3; 3]> {
    let bars = [
        Slab::new(v(0.0, 0.1, 0.0), v(2.0, 0.2, 2.0)),
        Slab::new(v(-0.9, 1.1, 0.0), v(0.2, 1.8, 2.0)),
        Slab::new(v(0.9, 1.1, 0.0), v(0.2, 1.8, 2.0)),
    ];
    let triangles = |Slab { centre, size, .. }| {
        let (corners, faces) = parry3d::shape::Cuboid::new((size / 2.0).into()).to_trimesh();
        faces.into_iter().map(move |face| face.map(|corner| centre + Vec3::from(corners[corner as usize])))
    };
    bars.into_iter().flat_map(triangles).collect()
}

#[test]
fn a_light_actor_with_a_concave_mesh_moves_as_tuned() {
    use fyrox::scene::collider::ConvexPolyhedronShape;
    for is_polyhedron in [false, true] {
        Stage::every_way(|mut stage| {
            stage.floor();
            let player = stage.player.actor;
            let geometry_source = mesh_collider(stage.graph(), player, &goalposts());
            let shape = if is_polyhedron {
                ColliderShape::Polyhedron(ConvexPolyhedronShape { geometry_source })
            } else {
                ColliderShape::trimesh(vec![geometry_source])
            };
            stage.collider(player).set_shape(shape);
            stage.player_body().set_mass(1.0);
            *stage.movement::<Grounded>().time_to_top_speed = 1.0;
            stage.run(1.0);
            stage.stick(0.0, 1.0).run(0.5);
            assert_near(stage.now().velocity.z, 2.5, 0.2);
            let run = stage.run(1.0).watch(1.0);
            assert_under(most(run.iter().map(|now| (now.velocity - v(0.0, 0.0, 5.0)).norm())), 0.02);
        });
    }
}
