//! An action that plays a clip.

use tests::{defaults::*, rigs::*, *};

/// Of the figure's roll, in metres and in seconds.
const ROLL: f32 = 3.0;
const ROLL_TIME: f32 = 0.75;

fn give_roll(stage: &mut Stage, set: impl FnOnce(&mut ActionClip)) {
    stage.wear_figure();
    stage.ability(set);
}

fn roller(set: impl FnOnce(&mut ActionClip)) -> Stage {
    let mut stage = Stage::walker();
    give_roll(&mut stage, set);
    stage
}

#[test]
fn ten_loops_of_any_rigs_clip_go_ten_times_as_far_with_no_spike() {
    crate::for_seeds(6, |random| {
        let stride = Stride { travels: true, ..Stride::new(3.0, random.gen_range(-180.0..180.0)) };
        let rig = Rig { clips: vec![("Charge".into(), Move::Stride(stride))], ..Rig::any(random) };
        let mut stage = Stage::any_way(random);
        stage.floor();
        stage.wear(&rig);
        stage.ability(|ability: &mut ActionClip| {
            *ability.clip = "Charge".into();
            *ability.repeats = true;
        });
        // A loop takes 0.6 s.
        let moments = stage.run(0.3).hold(Button::Interact).watch(5.7);
        assert!(moments[1..].iter().all(|now| (now.velocity.norm() - stride.speed).abs() < 0.1));
        let end = stage.release().run(1.0).now().position;
        assert_under((end - turn(Vec3::y(), stride.bearing) * Vec3::z() * 18.0).norm(), 0.01 * 18.0);
        assert_eq!(stage.starts("ActionClip"), 1);
    });
}

#[test]
fn a_roll_goes_as_far_as_its_clip_the_way_that_the_stick_points_and_stops() {
    Stage::every_way(|mut stage| {
        stage.floor();
        give_roll(&mut stage, |_| {});
        let hips = stage.named("Hips");
        stage.run(0.3).stick(1.0, 0.0).tap(Button::Interact).stick(0.0, 0.0);
        for _ in stage.ticks(1.5) {
            let offset = stage.step().point_on(hips, Vec3::zeros()) - stage.pose_of(stage.player.actor).position;
            assert_under(offset.xz().norm(), 0.55);
        }
        assert_under((stage.now().position + Vec3::x() * ROLL).norm(), 0.02 * ROLL);
        assert_under(degrees(stage.pose_of(stage.player.actor).frame.forward(), -Vec3::x()), 1.0);
    });
}

#[test]
fn a_wall_stops_it() {
    let mut stage = roller(|_| {});
    stage.block(v(0.0, 2.0, 2.0), v(9.0, 4.0, 0.05));
    let end = stage.run(0.3).tap(Button::Interact).run(1.5).now();
    assert_under((end.position - v(0.0, 0.0, 2.0 - 0.025 - end.body.radius())).norm(), 0.02);
}

#[test]
fn it_falls_off_a_ledge_as_a_walker_does() {
    let [rolling, walking] = [true, false].map(|rolls| {
        let mut stage = Stage::void(MovementKind::Grounded);
        stage.block(-Vec3::y(), v(2.0, 2.0, 1.0));
        give_roll(&mut stage, |_| {});
        stage.run(0.3);
        if rolls {
            stage.tap(Button::Interact);
        }
        stage.stick(0.0, f32::from(!rolls)).until(|now| now.position.y < -0.5);
        stage.now().velocity.y
    });
    assert_near(rolling / walking, 1.0, 0.1);
}

#[test]
fn it_follows_slopes_and_stairs_and_rides_a_platform() {
    for degrees in [30.0f32, -30.0] {
        let mut stage = Stage::void(MovementKind::Grounded);
        stage.slope(Vec3::zeros(), degrees);
        give_roll(&mut stage, |_| {});
        let moments = stage.run(0.5).tap(Button::Interact).watch(1.5);
        assert!(moments.iter().all(|now| now.status.grounded));
        assert_about(stage.now().position.z, ROLL);
    }

    let mut stage = roller(|_| {});
    art::Piece::Moulding(art::stairs_outline(0.6, 20, 0.18, 0.3, 0.0), art::Make::Boxes).build(&mut stage);
    assert_about(stage.run(0.3).tap(Button::Interact).run(1.5).now().position.z, ROLL);

    let mut stage = Stage::void(MovementKind::Grounded);
    let deck = stage.block(-Vec3::y(), v(20.0, 2.0, 20.0));
    stage.body(deck).set_body_type(RigidBodyType::KinematicPositionBased);
    stage.send(deck, &[-Vec3::y(), v(100.0, 30.0, 0.0)], false, 4.0);
    give_roll(&mut stage, |_| {});
    let on_deck = |stage: &mut Stage| stage.pose_of(stage.player.actor).position - stage.pose_of(deck).position;
    let start = on_deck(stage.run(1.5));
    assert_under((on_deck(stage.tap(Button::Interact).run(1.5)) - start - Vec3::z() * ROLL).norm(), 0.02 * ROLL);
}

#[test]
fn without_root_motion_the_stick_goes_on_moving_it() {
    let mut stage = roller(|roll| *roll.root_motion = false);
    let moments = stage.stick(0.0, 1.0).run(1.0).tap(Button::Interact).watch(0.5);
    assert!(moments.iter().all(|now| now.shows("Roll") && (now.velocity.z - TOP_SPEED).abs() < 0.01));
}

#[test]
fn a_press_near_the_end_plays_it_again_and_one_in_the_air_does_nothing() {
    let mut stage = roller(|roll| *roll.rate = 1.5);
    stage.run(0.3).tap(Button::Interact).run(ROLL_TIME / 1.5 - 0.1).tap(Button::Interact).run(1.0);
    stage.hold(Button::Jump).run(0.2).tap(Button::Interact).run(1.5);
    assert_about(stage.now().position.z, 2.0 * ROLL);
}

#[test]
fn a_game_that_is_saved_in_the_middle_finishes_it() {
    let mut stage = roller(|_| {});
    assert_about(stage.run(0.3).tap(Button::Interact).run(0.3).reload().run(1.0).now().position.z, ROLL);
}

#[test]
fn a_missing_clip_or_animator_is_named() {
    let stage = roller(|roll| *roll.clip = "Cartwheel".into());
    assert!(matches!(&stage.checked()[..], [message] if message.contains("Cartwheel") && message.contains("Idle")));

    let mut stage = Stage::walker();
    stage.ability::<ActionClip>(|_| {});
    assert!(matches!(&stage.checked()[..], [message] if message.contains("Animator")));
    stage.run(0.2).tap(Button::Interact).run(0.2).tap(Button::Interact).assert_one_warning(&["clip", "Animator"]);
}

#[test]
fn it_climbs_neither_a_face_that_is_too_steep_to_walk_up_nor_the_corner_of_two() {
    crate::for_seeds(12, |random| {
        let mut stage = Stage::any_way(random);
        stage.floor();
        give_roll(&mut stage, |roll| *roll.repeats = true);
        let steepness = [50.0, 60.0, 75.0, 87.5][random.gen_range(0..4)];
        let spread = if random.gen() { 0.0 } else { 50.0 };
        let foot = v(0.0, 0.0, random.gen_range(1.0..3.0));
        for bearing in [spread, -spread] {
            let rotation = turn(Vec3::y(), bearing) * turn(-Vec3::x(), steepness);
            Slab { centre: foot - rotation * Vec3::y(), size: v(30.0, 2.0, 30.0), rotation }.build(&mut stage);
        }
        let moments = stage.run(0.3).hold(Button::Interact).watch(3.0);
        assert_under(most(moments.iter().map(|now| now.position.y)), *Grounded::default().step_height);
    });
}

#[test]
fn it_pushes_a_light_prop_aside_and_stops_at_a_heavy_one() {
    let [light, heavy] = [10.0, 500.0].map(|kilograms| {
        let mut stage = roller(|_| {});
        let prop = stage.prop(v(0.0, 0.5, 1.5), Vec3::repeat(1.0), kilograms);
        stage.run(0.3).tap(Button::Interact).run(1.5).pose_of(prop).position.z - 1.5
    });
    assert_over(light, 1.0);
    assert_near(heavy, 0.0, 0.01);
}

#[test]
fn a_rate_of_nothing_does_not_keep_the_actor_for_good() {
    let mut stage = roller(|roll| *roll.rate = 0.0);
    assert!(!stage.run(0.3).tap(Button::Interact).run(8.0).now().shows("Roll"));
}
