//! Ground as artists make it: bevelled, round, leaning and rough.

use tests::{art::*, defaults::*, *};

/// Lays a floor with these pieces on it, and makes the stick's up +Z.
fn lay(stage: &mut Stage, pieces: &[Piece]) {
    stage.floor();
    for piece in pieces {
        piece.build(stage);
    }
    stage.intent.frame = Some(Frame(stage.tilt));
}

/// Walks at a piece from 40 starts, which between them meet it at every point of a stride.
fn from_forty_starts(stage: &mut Stage, stick: f32, mut judge: impl FnMut(&[Moment])) {
    /// In metres. Forty of them are longer than the stride of a tick at 30 Hz.
    const STAGGER: f32 = 0.0047;
    for start in 0..40 {
        let from = v(0.0, 0.0, -STAGGER * start as f32);
        stage.stick(0.0, 0.0).place(from);
        stage.run(0.3);
        // The same distance at any pace.
        let walk = stage.stick(0.0, stick).watch(0.7 / stick);
        judge(&walk);
    }
}

#[test]
fn stairs_whose_risers_lean_back_and_kerbs_with_steep_faces_are_crossed() {
    let stairs = stairs_outline(1.0, 4, 0.18, 0.28, 10.0);
    let kerb = kerb_outline(1.0, 0.15, 60.0, 20.0);
    let lip = kerb_outline(1.0, 0.03, 60.0, 20.0);
    for (outline, top) in [(stairs, 0.72), (kerb, 0.15), (lip, 0.03)] {
        for (make, stick) in [(Make::Mesh, 1.0), (Make::Mesh, 0.4), (Make::Boxes, 1.0), (Make::Boxes, 0.4)] {
            Stage::every_way(|mut stage| {
                lay(&mut stage, &[Piece::Moulding(outline.clone(), make)]);
                from_forty_starts(&mut stage, stick, |walk| {
                    let end = walk.last().unwrap().position;
                    assert!(end.z > 2.6 && (end.y - top).abs() < 0.03, "{top} m, {make:?}, {stick}: {end:?}");
                });
            });
        }
    }
}

#[test]
fn the_bevels_of_planks_do_not_throw_the_feet_up() {
    const THICKNESS: f32 = 0.05;
    for (make, stick) in [(Make::Mesh, 1.0), (Make::Mesh, 0.4), (Make::Boxes, 1.0)] {
        let plank = |index| Piece::Moulding(plank_outline(-1.0 + 0.2 * index as f32, THICKNESS, 0.01, 0.2), make);
        Stage::every_way(|mut stage| {
            lay(&mut stage, &(0..30).map(plank).collect::<Vec<_>>());
            from_forty_starts(&mut stage, stick, |walk| {
                assert_under(most(walk.iter().map(|it| (it.position.y - THICKNESS).abs())), 0.03);
                assert_over(walk.last().unwrap().position.z, 2.6);
            });
        });
    }
}

#[test]
fn a_leaning_face_that_is_higher_than_a_step_still_stops_the_walker() {
    for (degrees, make) in [(50.0, Make::Mesh), (60.0, Make::Boxes), (80.0, Make::Mesh)] {
        Stage::every_way(|mut stage| {
            lay(&mut stage, &[Piece::Moulding(kerb_outline(2.0, 0.6, degrees, 20.0), make)]);
            let walk = stage.stick(0.3, 1.0).watch(3.0);
            assert_under(most(walk.iter().map(|it| it.position.y)), 0.2);
            stage.stick(0.0, 0.0).run(1.0);
            assert_eq!(stage.now().status.gait, Gait::Idle);
        });
    }
}

#[test]
fn open_ground_costs_one_ray_a_tick() {
    let grounds: [fn(&mut Stage) -> NodeHandle; 3] = [
        |stage| stage.floor(),
        |stage| stage.slope(Vec3::zeros(), 25.0),
        |stage| mesh_ground(stage.graph(), 80.0, 80, |x, z| 0.4 * (z * 0.2).sin() * (x * 0.2).cos()),
    ];
    for ground in grounds {
        let mut stage = Stage::void(MovementKind::Grounded);
        ground(&mut stage);
        // A camera makes casts of its own.
        stage.simulation.graph_mut().remove_node(stage.player.rig);
        stage.intent.frame = Some(Frame::default());
        stage.run(0.5);
        let before = internal::casts();
        stage.run(1.0);
        stage.stick(0.3, 1.0).run(2.0);
        stage.stick(0.0, 0.0).run(1.0);
        // Four seconds of ticks.
        assert_eq!(internal::casts() - before, 240);
        assert_over(stage.body_of(stage.player.actor).position.norm(), 9.0);
    }
}

/// Something to walk over.
struct Obstacle {
    pieces: Vec<Piece>,
    /// Where it ends, along Z.
    end: f32,
}

/// Something lower than a step that begins at `z`.
fn any_low_thing(random: &mut StdRng, z: f32) -> Obstacle {
    let height: f32 = random.gen_range(0.02..STEP_HEIGHT - 0.005);
    let depth = random.gen_range(0.12..1.0);
    let make = if random.gen() { Make::Mesh } else { Make::Boxes };
    let moulding = |outline: Vec<Vec2>| {
        let end = outline.last().unwrap().x;
        Obstacle { pieces: vec![Piece::Moulding(outline, make)], end }
    };
    // A round thing lies on the floor, or is sunk in it.
    let radius: f32 = random.gen_range(height / 2.0..2.0 * height);
    let centre = v(0.0, height - radius, z + radius);
    match random.gen_range(0..6) {
        0 => moulding(kerb_outline(z, height, random.gen_range(30.0..89.0), depth)),
        1 => moulding(plank_outline(z, height, random.gen_range(0.1..0.9) * height.min(depth / 2.0), depth)),
        2 => moulding(hump_outline(z, height, depth, random.gen_range(3..12))),
        3 => Obstacle { pieces: vec![Piece::Log { centre, radius }], end: z + 2.0 * radius },
        4 => {
            let spacing = (2.0 * radius).max(0.3);
            let row = (-20..=20).map(|index| centre + Vec3::x() * spacing * index as f32);
            Obstacle { pieces: row.map(|centre| Piece::Stone { centre, radius }).collect(), end: z + 2.0 * radius }
        }
        _ => {
            let cell = random.gen_range(0.1..0.4);
            let columns = (16.0 / cell) as usize;
            let rows = 5;
            let rubble = Piece::rubble(z, cell, columns, rows, || random.gen_range(0.0..height));
            Obstacle { pieces: vec![rubble], end: z + cell * rows as f32 }
        }
    }
}

/// Four low things, one after another from z = 1.
fn any_low_course(random: &mut StdRng) -> Obstacle {
    let mut course = Obstacle { pieces: Vec::new(), end: 1.0 };
    for _ in 0..4 {
        let gap = random.gen_range(0.0..0.6);
        let thing = any_low_thing(random, course.end + gap);
        course.pieces.extend(thing.pieces);
        course.end = thing.end;
    }
    course
}

/// At any pace, and somewhat aslant.
fn assert_crosses(stage: &mut Stage, course: &Obstacle, random: &mut StdRng) {
    let push = random.gen_range(0.25..1.0);
    let heading = random.gen_range(-0.6..0.6f32);
    // Recenter stands for a button that leaves the pace alone.
    let paces = [(Button::Sprint, SPRINT_SPEED), (Button::Crouch, CROUCH_SPEED), (Button::Recenter, TOP_SPEED)];
    let (button, top_speed) = paces[random.gen_range(0..3)];
    let speed = push * top_speed;
    stage.stick(push * heading.sin(), push * heading.cos()).hold(button);
    // On a slope of 45°, the same pace covers 0.7 of the distance.
    let walk = stage.watch(0.3 + (course.end + 0.3) / (0.7 * speed * heading.cos()));
    assert!(stage.now().position.z > course.end, "it stopped at {:?}", stage.now().position);
    assert!(most(walk.iter().map(|it| it.velocity.xz().norm())) < speed * 1.02, "it was sped up");
    assert!(most(walk.iter().map(|it| it.position.y)) < STEP_HEIGHT + 0.05, "it was thrown up");
    assert!(stage.landings().iter().all(|&speed| speed < 4.0), "{:?}", stage.landings());
}

/// Drops on to any part of the course, jumps about on it, and lets go.
fn assert_jumps_about(stage: &mut Stage, course: &Obstacle, random: &mut StdRng) {
    stage.release().stick(0.0, 0.0).run(0.3);
    stage.place(v(random.gen_range(-2.0..2.0), 0.5, random.gen_range(1.0..course.end)));
    stage.run(0.4);
    let stick = any_vector(random, 0.4);
    let mut moments = stage.stick(stick.x, stick.y).watch(random.gen_range(0.0..0.4));
    moments.extend(stage.hold(Button::Jump).watch(random.gen_range(0.1..1.2)));
    moments.extend(stage.release().stick(0.0, 0.0).watch(1.5));
    assert!(most(moments.iter().map(|it| it.position.y)) < STEP_HEIGHT + JUMP_HEIGHT + 0.05);
    assert!(most(moments.iter().map(|it| it.velocity.xz().norm())) < TOP_SPEED * stick.xy().norm() + 0.1);
}

fn assert_rests_on(stage: &mut Stage, course: &Obstacle) {
    let ground = |at: Vec3| most(course.pieces.iter().map(|piece| piece.top(at)));
    let rest = stage.watch(0.5);
    let is_still = |now: &Moment| now.velocity.norm() < 0.01 && now.status.gait == Gait::Idle;
    let stirs = rest.iter().find(|now| !is_still(now));
    assert!(stirs.is_none(), "it does not rest: {stirs:?}");
    let feet = stage.now().position;
    assert!(feet.y > ground(feet) - 0.02, "{feet:?} is under {}", ground(feet));
    assert!(feet.y < STEP_HEIGHT + 0.01, "it hangs at {feet:?}");
}

#[test]
fn anything_lower_than_a_step_is_crossed_jumped_on_and_rested_on() {
    crate::for_seeds(96, |random| {
        let course = any_low_course(random);
        let mut stage = Stage::any_way(random);
        lay(&mut stage, &course.pieces);
        assert_crosses(&mut stage, &course, random);
        for _ in 0..3 {
            assert_jumps_about(&mut stage, &course, random);
            assert_rests_on(&mut stage, &course);
        }
    });
}

#[test]
fn stairs_so_steep_that_the_capsule_meets_them_first_are_climbed() {
    for (make, going) in [(Make::Boxes, 0.2), (Make::Mesh, 0.15)] {
        Stage::every_way(|mut stage| {
            lay(&mut stage, &[Piece::Moulding(stairs_outline(2.0, 8, 0.25, going, 0.0), make)]);
            stage.stick(0.0, 0.5).run(5.0);
            assert_near(stage.now().position.y, 2.0, 0.01);
        });
    }
}

#[test]
fn the_step_height_holds_when_the_capsule_floats_higher_to_clear_steep_slopes() {
    for (kerb, expected) in [(0.09, 0.09), (0.13, 0.0), (0.3, 0.0)] {
        Stage::every_way(|mut stage| {
            lay(&mut stage, &[Piece::Moulding(kerb_outline(2.0, kerb, 90.0, 20.0), Make::Mesh)]);
            *stage.movement::<Grounded>().step_height = 0.1;
            *stage.movement::<Grounded>().slope_limit = 60.0;
            let end = stage.stick(0.2, 1.0).run(2.0).now().position;
            assert!((end.y - expected).abs() < 0.01 && (end.z > 2.0) == (expected > 0.0), "{kerb}: {end:?}");
        });
    }
}

#[test]
fn a_walker_ducks_on_to_a_step_under_a_low_ceiling() {
    Stage::every_way(|mut stage| {
        lay(&mut stage, &[Piece::Moulding(kerb_outline(2.0, 0.3, 90.0, 20.0), Make::Boxes)]);
        stage.block(v(0.0, 2.4, 0.0), v(9.0, 1.0, 40.0));
        stage.stick(0.0, 1.0).run(2.0);
        let end = stage.stick(0.0, 0.0).run(1.0).now();
        assert_near(end.position.y, 0.3, 0.01);
        assert_eq!(end.status.gait, Gait::Crouch);
    });
}

#[test]
fn a_skater_with_no_drag_keeps_its_height_in_a_bowl() {
    let mut stage = Stage::void(MovementKind::Grounded);
    *stage.movement::<Grounded>().steering = Steering::Heading;
    *stage.movement::<Grounded>().rolling_drag = 0.0;
    // A half pipe of radius 4 m.
    mesh_ground(stage.graph(), 7.8, 22, |_, z| 4.0 - (16.0 - z * z).sqrt());
    stage.place(v(0.1, 0.8, -2.4));
    let moments = stage.run(20.0).watch(5.0);
    assert_near(most(moments.iter().map(|it| it.position.y)), 0.8, 0.1);
}
