use tests::*;

/// Where the face of each ledge is.
const FACE: f32 = 1.5;

fn ledge(stage: &mut Stage, height: f32) -> NodeHandle {
    stage.block(v(0.0, height / 2.0, FACE + 10.0), v(8.0, height, 20.0))
}

fn climber(set: impl FnOnce(&mut Mantle)) -> Stage {
    let mut stage = Stage::walker();
    stage.ability(set);
    stage
}

fn jump_at_it(stage: &mut Stage) -> &mut Stage {
    stage.stick(0.0, 1.0).run(0.5).hold(Button::Jump)
}

fn hanger() -> Stage {
    let mut stage = climber(|it| *it.hangs = true);
    ledge(&mut stage, 3.0);
    jump_at_it(&mut stage).until(|now| now.shows("hang"));
    stage.release().stick(0.0, 0.0).run(1.0);
    stage
}

#[test]
fn with_a_jump_it_reaches_three_and_a_quarter_metres_and_never_3_4() {
    for (height, is_climbed) in [(1.9, true), (2.5, true), (3.25, true), (3.4, false)] {
        for sprints in [false, true] {
            Setting::each(|mut stage| {
                stage.wall(v(0.0, height / 2.0, 14.0), v(8.0, height, 20.0));
                stage.ability::<Mantle>(|_| {});
                if sprints {
                    stage.hold(Button::Sprint);
                }
                stage.stick(0.0, 1.0);
                stage.till(|stage| stage.feet().z > 2.5);
                stage.hold(Button::Jump);
                assert_near(stage.after(2.0).y, if is_climbed { height } else { 0.0 }, 0.02);
                assert_eq!(stage.starts("Mantle"), usize::from(is_climbed), "{height} m");
            });
        }
    }
}

#[test]
fn it_needs_the_air_and_the_stick_and_leaves_a_low_ledge_to_the_jump() {
    let mut stage = climber(|_| {});
    ledge(&mut stage, 1.9);
    stage.stick(0.0, 1.0).run(1.0);
    for (right, up) in [(0.0, 0.0), (0.0, -0.1), (0.3, 0.0)] {
        stage.stick(right, up).hold(Button::Jump).run(1.0).release().step();
    }
    assert_eq!(stage.starts("Mantle"), 0);

    let mut stage = climber(|_| {});
    ledge(&mut stage, 1.0);
    assert_near(jump_at_it(&mut stage).run(1.5).now().position.y, 1.0, 0.02);
    assert_eq!(stage.starts("Mantle"), 0);
}

#[test]
fn stairs_and_slopes_are_never_grabbed() {
    for (rise, tread) in [(0.18, 0.28), (0.33, 0.25), (0.0, 0.0)] {
        let mut stage = climber(|_| {});
        if rise == 0.0 {
            stage.slope(v(0.0, 0.0, FACE), 44.0);
        }
        for step in (0..60).filter(|_| rise > 0.0) {
            stage.block(v(0.0, rise * (step as f32 + 0.5), FACE + 10.0 + tread * step as f32), v(4.0, rise, 20.0));
        }
        stage.stick(0.0, 1.0);
        for hop in 0..12 {
            stage.hold(Button::Jump).run(0.03 * hop as f32).release().run(0.1);
        }
        assert_over(stage.now().position.y, 2.0);
        assert_eq!(stage.starts("Mantle"), 0);
    }
}

#[test]
fn a_ledge_with_no_room_on_the_way_is_left_alone() {
    let over_top = (v(0.0, 3.9, FACE + 1.0), v(8.0, 0.1, 2.0));
    let over_head = (v(0.0, 3.6, FACE - 0.5), v(8.0, 0.1, 1.0));
    let pane = (v(0.0, 3.0, FACE - 0.02), v(8.0, 6.0, 0.02));
    for (centre, size) in [over_top, over_head, pane] {
        let mut stage = climber(|_| {});
        ledge(&mut stage, 2.6);
        stage.block(centre, size);
        assert_near(jump_at_it(&mut stage).run(2.0).now().position.y, 0.0, 0.02);
        assert_eq!(stage.starts("Mantle"), 0);
    }
}

#[test]
fn it_climbs_a_floating_slab_and_stays_on_a_narrow_wall() {
    for (centre, size) in [(v(0.0, 2.95, 3.0), v(4.0, 0.1, 3.0)), (v(0.0, 1.5, FACE + 0.1), v(4.0, 3.0, 0.2))] {
        let mut stage = climber(|_| {});
        stage.block(centre, size);
        stage.step().stick(0.0, 0.5).hold(Button::Jump).until(|now| now.shows("mantle"));
        assert_near(stage.stick(0.0, 0.0).run(2.0).now().position.y, 3.0, 0.02);
    }
}

#[test]
fn a_blow_or_a_ledge_that_goes_makes_it_give_up() {
    for blow in [Some(v(0.0, 0.0, -4.0)), Some(v(3.0, 0.0, 0.0)), Some(v(0.0, -3.0, 0.0)), None] {
        let mut stage = climber(|_| {});
        let ledge = ledge(&mut stage, 3.0);
        jump_at_it(&mut stage).until(|now| now.shows("mantle"));
        stage.stick(0.0, 0.0).run(0.1);
        match blow {
            Some(blow) => stage.player_body().apply_impulse(blow * defaults::WALKER_MASS),
            None => stage.graph().remove_node(ledge),
        }
        assert!(stage.run(0.05).now().pose.is_none(), "{blow:?}");
        assert_near(stage.run(2.0).now().position.y, 0.0, 0.02);
    }
}

#[test]
fn it_rides_a_ledge_that_moves_apart_from_the_ground() {
    for mover in Mover::ALL {
        let mut stage = climber(|_| {});
        let path = |time: f32| Pose::new(v(1.5 * time, 2.4 + 0.3 * time, FACE + 4.0), Frame::default());
        let mut platform = Platform::new(&mut stage, v(16.0, 2.0, 8.0), mover, path);
        platform.carry(stage.stick(0.0, 1.0), 0.5);
        stage.hold(Button::Jump);
        let grabbed = std::iter::repeat_with(|| (platform.step(&mut stage), stage.now()));
        let (grabbed_at, _) = grabbed.take(60).find(|(_, now)| now.shows("mantle")).expect("it grabs");
        let end = *platform.carry(stage.stick(0.0, 0.0), 1.5).last().unwrap();
        assert!(end.y.abs() < 0.03 && (end.x - grabbed_at.x).abs() < 0.1, "{mover:?}: {grabbed_at} to {end}");
    }
}

#[test]
fn a_hanging_actor_stays_shimmies_to_the_end_and_no_further() {
    let mut stage = hanger();
    let start = stage.now().position;
    assert_under((start - v(0.0, 3.0 - 1.8, FACE - 0.33)).norm(), 0.02);
    assert_about(stage.stick(-1.0, 0.0).run(1.0).step().now().position.x, 1.5);
    let end = stage.run(4.0).now();
    assert!(end.shows("hang"));
    assert_near(end.position.x, 4.0 - defaults::WALKER_RADIUS, 0.05);
    assert_near(end.position.y, start.y, 0.01);
}

#[test]
fn a_hanging_actor_climbs_or_drops_when_it_is_told_to() {
    type Order = fn(&mut Stage) -> &mut Stage;
    let orders: [(Order, f32); 4] = [
        (|stage| stage.tap(Button::Jump), 3.0),
        (|stage| stage.stick(0.0, 1.0), 3.0),
        (|stage| stage.tap(Button::Crouch).hold(Button::Crouch), 0.0),
        (|stage| stage.stick(0.0, -1.0), 0.0),
    ];
    for (order, height) in orders {
        assert_near(order(&mut hanger()).run(2.0).now().position.y, height, 0.02);
    }
}

/// A ledge 2.5 m high, whose face leans back by `lean` degrees and is turned by `skew`.
fn turned_ledge(stage: &mut Stage, lean: f32, skew: f32) {
    let rotation = turn(Vec3::y(), skew) * turn(Vec3::x(), lean);
    let centre = v(0.0, 2.5, FACE + 2.5 * lean.to_radians().tan()) + rotation * v(0.0, -2.0, 1.0);
    Slab { centre, size: v(12.0, 4.0, 2.0), rotation }.build(stage);
}

#[test]
fn it_climbs_faces_that_lean_corners_plinths_bevels_eaves_and_narrow_shelves() {
    let shapes: [fn(&mut Stage); 8] = [
        |stage| turned_ledge(stage, 5.0, 0.0),
        |stage| turned_ledge(stage, 14.0, 0.0),
        |stage| {
            let rotation = turn(Vec3::x(), -25.0);
            let centre = v(0.0, 2.4, FACE + 2.0) + rotation * v(0.0, -0.05, 2.0);
            Slab { centre, size: v(8.0, 0.1, 4.0), rotation }.build(stage);
        },
        |stage| [-45.0, 45.0].into_iter().for_each(|skew| turned_ledge(stage, 0.0, skew)),
        |stage| {
            let rotation = turn(Vec3::y(), 45.0);
            Slab { centre: v(0.0, 1.25, FACE + 2.8), size: v(4.0, 2.5, 4.0), rotation }.build(stage);
        },
        |stage| {
            ledge(stage, 2.5);
            stage.block(v(0.0, 0.8, FACE), v(8.0, 1.6, 0.1));
        },
        |stage| {
            // A square bar on its edge makes a 45° bevel, 5 cm wide, between two blocks.
            ledge(stage, 2.45);
            stage.block(v(0.0, 1.25, FACE + 10.05), v(8.0, 2.5, 20.0));
            let side = 0.05 * std::f32::consts::SQRT_2;
            let rotation = turn(Vec3::x(), 45.0);
            Slab { centre: v(0.0, 2.45, FACE + 0.05), size: v(8.0, side, side), rotation }.build(stage);
        },
        |stage| {
            ledge(stage, 2.5);
            stage.block(v(0.0, 5.0, FACE + 1.4), v(8.0, 10.0, 2.0));
        },
    ];
    for (index, build) in shapes.into_iter().enumerate() {
        println!("shape {index}");
        Stage::every_way(|mut stage| {
            stage.floor();
            stage.ability::<Mantle>(|_| {});
            build(&mut stage);
            jump_at_it(&mut stage).until(|now| now.shows("mantle"));
            assert_near(stage.stick(0.0, 0.0).run(1.5).now().position.y, 2.5, 0.15);
        });
    }
}

#[test]
fn side_on_it_climbs_a_ledge_that_is_askew_to_the_plane() {
    let mut stage = Stage::flat(MovementKind::Planar);
    stage.ability::<Mantle>(|_| {});
    turned_ledge(&mut stage, 0.0, 40.0);
    stage.stick(1.0, 0.0).run(0.6).hold(Button::Jump).until(|now| now.shows("mantle"));
    assert_near(stage.stick(0.0, 0.0).run(1.5).now().position.y, 2.5, 0.02);
}

#[test]
fn a_shimmy_crosses_seams_and_ends_when_the_collider_goes() {
    let mut stage = climber(|it| *it.hangs = true);
    let blocks = [0.0, 1.0, 2.0, 3.0].map(|x| stage.block(v(x, 1.5, FACE + 1.0), v(0.98, 3.0, 2.0)));
    jump_at_it(&mut stage).until(|now| now.shows("hang"));
    stage.release().stick(0.0, 0.0).run(0.5).stick(-1.0, 0.0).run(2.0).stick(0.0, 0.0);
    assert_about(stage.step().now().position.x, 3.0);
    stage.collider(blocks[3]).set_enabled(false);
    assert_near(stage.run(1.0).now().position.y, 0.0, 0.02);
}
