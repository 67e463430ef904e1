//! Ditches, cliffs and ledges.

use tests::{art::*, *};

/// A V along X, with its bottom at the origin.
fn ditch(stage: &mut Stage, degrees: f32, make: Make) {
    let rim = Vec2::new(degrees.to_radians().cos(), degrees.to_radians().sin()) * 12.0;
    Piece::Moulding(vec![Vec2::new(-rim.x, rim.y), Vec2::zeros(), rim], make).build(stage);
    stage.intent.frame = Some(Frame(stage.tilt));
    // A capsule of 0.3 m fits no deeper.
    stage.place(Vec3::y() * 0.3 / degrees.to_radians().cos());
}

fn ditches() -> impl Iterator<Item = (f32, Make)> {
    [47.0, 55.0, 65.0, 75.0, 86.0].into_iter().flat_map(|it| [(it, Make::Mesh), (it, Make::Boxes)])
}

#[test]
fn a_walker_in_a_ditch_stops_when_the_stick_does() {
    for (degrees, make) in ditches() {
        Stage::every_way(|mut stage| {
            println!("{degrees}°, {make:?}");
            ditch(&mut stage, degrees, make);
            let let_go = stage.run(1.0).stick(1.0, 0.0).run(1.5).now();
            assert_near(let_go.velocity.x, -5.0, 0.1);
            let rest = stage.stick(0.0, 0.0).run(0.5).watch(1.0);
            assert!(rest.iter().all(|it| it.status.gait == Gait::Idle), "{:?}", rest[0]);
            assert_under(most(rest.iter().map(|it| (it.position - rest[0].position).norm())), 0.01);
            assert_under((rest[0].position - let_go.position).norm(), 0.5);
        });
    }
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
                let jump = [stage.hold(Button::Jump).watch(0.4), stage.release().watch(0.1)].concat();
                highest = highest.max(most(jump.iter().map(|it| it.position.y)));
            }
            assert_over(stage.jumps() as f32, 3.0);
            assert_under(highest - bottom, 1.3 + 0.35 + 0.05);
            assert_near(stage.stick(0.0, 0.0).run(2.0).now().position.y, bottom, 0.1);
        });
    }
}

#[test]
fn a_jump_mounts_a_ledge_up_to_a_step_above_its_top_and_no_higher() {
    const REACH: f32 = 1.3 + 0.35;
    for (height, is_mounted) in [(REACH - 0.05, true), (REACH + 0.05, false), (1.85, false)] {
        Stage::every_way(|mut stage| {
            stage.floor();
            stage.block(v(0.0, height / 2.0, 30.0), v(20.0, height, 40.0));
            let mut mounts = 0;
            for take_off in 0..30 {
                stage.release().stick(0.0, 0.0).run(0.3).place(v(0.0, 0.0, 2.0));
                stage.stick(0.0, 1.0).hold(Button::Sprint).until(|it| it.position.z > 5.0 + 0.15 * take_off as f32);
                mounts += usize::from(stage.hold(Button::Jump).run(1.5).now().position.y > height - 0.1);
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
        let hop = |_| [stage.hold(Button::Jump).watch(0.43), stage.release().watch(0.07)].concat();
        assert_under(most((0..12).flat_map(hop).map(|it| it.position.y)), 1.3 + 0.35);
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
            let wedged = (0.3f32.powi(2) - (width / 2.0).powi(2)).sqrt() - 0.65;
            assert_near(least(stage.watch(3.0).iter().map(|it| it.position.y)), wedged, 0.05);
            assert_eq!(stage.landings().len(), 1);
            assert_near(stage.landings()[0], (2.0 * 9.81 * 1.9 * (drop - wedged)).sqrt(), 0.5);
        });
    }
}
