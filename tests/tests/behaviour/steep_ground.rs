//! Ditches, cliffs and ledges.

use tests::{art::*, defaults::*, *};

/// A V along X, with its bottom at the origin.
fn ditch(stage: &mut Stage, degrees: f32, make: Make) {
    let rim = Vec2::new(degrees.to_radians().cos(), degrees.to_radians().sin()) * 12.0;
    Piece::Moulding(vec![Vec2::new(-rim.x, rim.y), Vec2::zeros(), rim], make).build(stage);
    stage.intent.frame = Some(Frame(stage.tilt));
    // The capsule fits no deeper.
    stage.place(Vec3::y() * WALKER_RADIUS / degrees.to_radians().cos());
}

fn ditches() -> impl Iterator<Item = (f32, Make)> {
    // All are steeper than the default `slope_limit`.
    [47.0, 55.0, 65.0, 75.0, 86.0].into_iter().flat_map(|degrees| [(degrees, Make::Mesh), (degrees, Make::Boxes)])
}

#[test]
fn a_walker_in_a_ditch_stops_when_the_stick_does() {
    for (degrees, make) in ditches() {
        Stage::every_way(|mut stage| {
            println!("{degrees}°, {make:?}");
            ditch(&mut stage, degrees, make);
            stage.run(1.0);
            let let_go = stage.stick(1.0, 0.0).run(1.5).now();
            assert_near(let_go.velocity.x, -5.0, 0.1);
            let rest = stage.stick(0.0, 0.0).run(0.5).watch(1.0);
            assert!(rest.iter().all(|it| it.status.gait == Gait::Idle), "{:?}", rest[0]);
            assert_under(most(rest.iter().map(|now| (now.position - rest[0].position).norm())), 0.01);
            assert_under((rest[0].position - let_go.position).norm(), 0.5);
        });
    }
}

#[test]
fn a_ray_that_slips_through_the_seam_at_the_bottom_of_a_ditch_is_no_fall() {
    crate::for_seeds(12, |random| {
        let mut stage = Stage::any_way(random);
        ditch(&mut stage, random.gen_range(46.0..49.0), Make::Mesh);
        let walk = stage.run(1.0).stick(1.0, 0.0).run(0.2).watch(1.4);
        assert!(walk.iter().all(|now| now.status.grounded));
    });
}

#[test]
fn jumping_in_a_ditch_gains_no_lasting_height() {
    for (degrees, make) in ditches() {
        Stage::every_way(|mut stage| {
            println!("{degrees}°, {make:?}");
            ditch(&mut stage, degrees, make);
            let bottom = stage.run(1.0).now().position.y;
            let mut highest = bottom;
            for hop in 0..12 {
                stage.stick(0.1, if hop % 4 == 3 { -1.0 } else { 1.0 });
                let mut jump = stage.hold(Button::Jump).watch(0.4);
                jump.extend(stage.release().watch(0.1));
                highest = highest.max(most(jump.iter().map(|it| it.position.y)));
            }
            assert_over(stage.jumps() as f32, 3.0);
            assert_under(highest - bottom, JUMP_HEIGHT + STEP_HEIGHT + 0.05);
            stage.stick(0.0, 0.0).run(2.0);
            assert_near(stage.now().position.y, bottom, 0.1);
        });
    }
}

#[test]
fn a_jump_mounts_a_ledge_up_to_a_step_above_its_top_and_no_higher() {
    const REACH: f32 = JUMP_HEIGHT + STEP_HEIGHT;
    for (height, is_mounted) in [(REACH - 0.05, true), (REACH + 0.05, false), (1.85, false)] {
        Stage::every_way(|mut stage| {
            stage.floor();
            stage.block(v(0.0, height / 2.0, 30.0), v(20.0, height, 40.0));
            let mut mounts = 0;
            for take_off in 0..30 {
                stage.release().stick(0.0, 0.0).run(0.3);
                stage.place(v(0.0, 0.0, 2.0));
                let take_off_z = 5.0 + 0.15 * take_off as f32;
                stage.stick(0.0, 1.0).hold(Button::Sprint).until(|it| it.position.z > take_off_z);
                stage.hold(Button::Jump).run(1.5);
                if stage.now().position.y > height - 0.1 {
                    mounts += 1;
                }
            }
            assert_eq!(mounts > 0, is_mounted, "{height} m was mounted {mounts} times");
        });
    }
}

#[test]
fn hopping_climbs_no_gully_that_is_too_steep() {
    for pitch in [47f32, 50.0] {
        let mut stage = Stage::void(MovementKind::Grounded);
        let side = 60f32.to_radians().tan();
        let rise = pitch.to_radians().tan();
        mesh_ground(stage.graph(), 24.0, 24, |x, z| if z >= 2.0 { x.abs() * side + (z - 2.0) * rise } else { 0.0 });
        stage.stick(0.0, 1.0).run(2.0);
        let mut moments = Vec::new();
        for _ in 0..12 {
            moments.extend(stage.hold(Button::Jump).watch(0.43));
            moments.extend(stage.release().watch(0.07));
        }
        assert_under(most(moments.iter().map(|it| it.position.y)), JUMP_HEIGHT + STEP_HEIGHT);
    }
}

#[test]
fn a_fall_into_a_crack_narrower_than_the_body_ends_in_one_true_landing() {
    for (width, drop) in [(0.45f32, 7.0), (0.5, 3.0), (0.45, 1.0)] {
        Stage::every_way(|mut stage| {
            for side in [-1.0, 1.0] {
                stage.block(v(side * (5.0 + width / 2.0), -2.0, 0.0), v(10.0, 4.0, 40.0));
            }
            stage.place(Vec3::y() * drop);
            // The middle of the capsule's round end is 0.65 m above the feet.
            let wedged = (WALKER_RADIUS.powi(2) - (width / 2.0).powi(2)).sqrt() - 0.65;
            let moments = stage.watch(3.0);
            assert_near(least(moments.iter().map(|it| it.position.y)), wedged, 0.05);
            assert_eq!(stage.landings().len(), 1);
            assert_near(stage.landings()[0], fall_speed(drop - wedged), 0.5);
        });
    }
}
