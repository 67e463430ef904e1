//! Foot placement.

use tests::{art::*, rigs::*, *};

/// In metres.
const SOLE_TOLERANCE: f32 = 0.02;

/// The figure or a generated rig, with the names of one leg's hip, knee and ankle.
fn any_walker(stage: &mut Stage, random: &mut StdRng) -> (Soles, [NodeHandle; 3]) {
    if random.gen() {
        return (stage.wear_figure(), ["LeftHip", "LeftKnee", "LeftAnkle"].map(|name| stage.named(name)));
    }
    let clips =
        Rig::plain(&[("Idle", Move::Idle), ("Walk", Move::going(1.3, 0.0)), ("Run", Move::going(4.5, 0.0))]).clips;
    let rig = Rig { clips, ..Rig::any(random) };
    (stage.wear(&rig), [Part::Thigh(1.0), Part::Shin(1.0), Part::Foot(1.0)].map(|part| stage.named(&rig.name(part))))
}

fn stairs() -> Piece {
    Piece::Moulding(stairs_outline(1.0, 40, 0.18, 0.3, 0.0), Make::Boxes)
}

fn slope() -> Piece {
    Piece::Moulding(vec![Vec2::new(1.0, 0.0), Vec2::new(13.0, 12.0 * 30f32.to_radians().tan())], Make::Mesh)
}

/// How far a sole is over the ground at its heel, its middle and its toe.
fn gaps([heel, toe]: [Vec3; 2], ground: &Piece) -> [f32; 3] {
    // A point that is only just in a riser is as near to the stairs as one that is only just under a tread.
    let gap = |point: Vec3| point.y - ground.top(point);
    let is_riser = |point: Vec3| ground.top(point) - ground.top(point - Vec3::z() * SOLE_TOLERANCE) > 0.1;
    [heel, (heel + toe) / 2.0, toe].map(|point| if is_riser(point) { gap(point).max(0.0) } else { gap(point) })
}

#[test]
fn both_soles_stand_on_stairs_and_on_a_slope_whichever_way_it_faces() {
    crate::for_seeds(16, |random| {
        let ground = if random.gen() { stairs() } else { slope() };
        let mut stage = Stage::any_way(random);
        ground.build(&mut stage);
        let (soles, _) = any_walker(&mut stage, random);
        let spot = v(0.0, 0.0, random.gen_range(3.0..6.0));
        stage.place(spot + Vec3::y() * (ground.top(spot) + 0.2));
        stage.player_body().set_rotation(turn(Vec3::y(), random.gen_range(-179.0..179.0)));
        for sole in soles.now(stage.run(1.5)) {
            let gaps = gaps(sole, &ground);
            assert!(least(gaps) > -SOLE_TOLERANCE && gaps[1].abs() < SOLE_TOLERANCE, "{gaps:?}");
        }
    });
}

#[test]
fn going_up_and_down_no_foot_sinks_each_step_lands_and_no_knee_flips() {
    crate::for_seeds(12, |random| {
        let ground = if random.gen() { stairs() } else { slope() };
        let mut stage = Stage::any_way(random);
        stage.floor();
        ground.build(&mut stage);
        let (soles, leg) = any_walker(&mut stage, random);
        let speed = random.gen_range(1.0..5.0);
        println!("{speed} m/s on {}", if ground.top(v(0.0, 0.0, 1.1)) > 0.1 { "stairs" } else { "a slope" });
        for way in [1.0, -1.0] {
            let mut gaps_by_tick = Vec::new();
            for _ in stage.stick(0.0, way * speed / 5.0).run(0.4).ticks(6.0 / speed) {
                gaps_by_tick.push(least(soles.now(stage.step()).into_iter().flat_map(|sole| gaps(sole, &ground))));
                let [hip, knee, ankle] = leg.map(|bone| stage.point_on(bone, Vec3::zeros()));
                let left = -stage.pose_of(stage.player.actor).frame.right();
                assert_over((knee - hip).cross(&(ankle - knee)).dot(&left), -1e-3);
            }
            assert_over(least(gaps_by_tick.iter().copied()), -SOLE_TOLERANCE);
            let longest_step = stage.ticks(0.5).len();
            assert!(gaps_by_tick.windows(longest_step).all(|gaps| least(gaps.iter().copied()) < SOLE_TOLERANCE));
        }
    });
}

#[test]
fn in_the_air_the_feet_are_as_the_clips_have_them() {
    let [placed, plain] = [true, false].map(|is_placed| {
        let mut stage = Stage::void(MovementKind::Grounded);
        stage.slope(Vec3::zeros(), 30.0);
        let soles = stage.wear_figure();
        let animator = stage.named("Animation");
        *stage.edit::<Animator>(animator).foot_placement = is_placed;
        [soles.now(stage.run(1.0)), soles.now(stage.hold(Button::Jump).run(0.25))].map(|soles| soles[0][1])
    });
    assert_over((placed[0] - plain[0]).norm(), 0.05);
    assert_under((placed[1] - plain[1]).norm(), 0.001);
}

#[test]
fn a_foot_stays_planted_on_a_moving_deck() {
    crate::for_seeds(4, |random| {
        let mut stage = Stage::any_way(random);
        let deck = stage.block(-Vec3::y(), v(80.0, 2.0, 80.0));
        stage.body(deck).set_body_type(RigidBodyType::KinematicPositionBased);
        stage.send(deck, &[-Vec3::y(), v(0.0, 50.0, 100.0)], false, 3.0);
        let (soles, _) = any_walker(&mut stage, random);
        stage.run(0.5).stick(0.0, 0.3).run(1.0);
        assert_under(soles.slip_on(&mut stage, 2.0, |stage| stage.pose_of(deck).position + Vec3::y()), 0.15);
    });
}

#[test]
fn a_designer_can_name_the_feet() {
    let mut stage = Stage::walker();
    stage.wear_figure();
    let [animator, left, right, head] = ["Animation", "LeftAnkle", "RightAnkle", "Head"].map(|name| stage.named(name));
    // Swapped, so that it shows.
    *stage.edit::<Animator>(animator).left_foot = right;
    *stage.edit::<Animator>(animator).right_foot = left;
    stage.stick(0.0, 1.0).run(1.0);
    let side = |event: &Event| match event {
        Event::Footstep { foot: Foot::Left, point, .. } => Some(point.x),
        _ => None,
    };
    assert_near(stage.events.iter().find_map(side).unwrap(), -0.11, 0.01);
    assert_eq!(stage.warnings(), [""; 0]);

    *stage.edit::<Animator>(animator).left_foot = stage.root;
    *stage.edit::<Animator>(animator).right_foot = head;
    assert!(stage.run(0.5).warnings().iter().any(|warning| warning.contains("left_foot")));
}

#[test]
fn a_model_never_changes_the_bodys_path() {
    crate::for_seeds(4, |random| {
        let mut stages = [Stage::walker(), Stage::walker()];
        stages[0].wear_figure();
        for stage in &mut stages {
            stairs().build(stage);
        }
        for _ in 0..400 {
            stages[1].intent = stages[0].fidget(random).intent.clone();
            assert_eq!(stages[0].step().now().position, stages[1].step().now().position);
        }
    });
}

/// The most that an end of a sole has moved along the ground while it was on it, added up over `seconds`.
fn skid(soles: &Soles, stage: &mut Stage, seconds: f32) -> f32 {
    /// In metres.
    const ON_FLOOR: f32 = 0.004;

    let mut before = soles.now(stage);
    let mut skids = [0.0; 2];
    for _ in stage.ticks(seconds) {
        let now = soles.now(stage.step());
        for side in 0..2 {
            let planted = before[side].iter().zip(now[side]).filter(|(before, now)| before.y.max(now.y) < ON_FLOOR);
            skids[side] += planted.map(|(before, now)| (now - before).xz().norm()).reduce(f32::min).unwrap_or(0.0);
        }
        before = now;
    }
    most(skids)
}

#[test]
fn it_shuffles_its_feet_into_place_when_it_stops_or_turns_on_the_spot() {
    crate::for_seeds(6, |random| {
        let mut stage = Stage::walker();
        *stage.movement::<Grounded>().facing = Facing::Frame;
        let (soles, _) = any_walker(&mut stage, random);
        let stance = |stage: &mut Stage| soles.now(stage).map(|sole| stage.pose_of(stage.player.actor).locate(sole[0]));
        let at_first = stance(stage.run(0.5));

        stage.stick(0.0, 0.3).run(random.gen_range(1.0..2.0)).stick(0.0, 0.0);
        assert_under(skid(&soles, &mut stage, 1.2), 0.08);
        assert_under(most(stance(&mut stage).iter().zip(at_first).map(|(now, first)| (now - first).norm())), 0.01);

        stage.events.clear();
        let heading = stage.pose_of(stage.player.actor).frame.forward();
        assert_under(skid(&soles, stage.look(0.3, 0.0), 2.0), 0.08);
        assert_over(degrees(heading, stage.pose_of(stage.player.actor).frame.forward()), 60.0);
        assert_eq!(stage.count(|event| matches!(event, Event::Footstep { .. })), 0);
    });
}

#[test]
fn on_a_turntable_it_stands_with_its_feet_down_however_that_is_moved() {
    for mover in Mover::ALL {
        let mut stage = Stage::void(MovementKind::Grounded);
        let path = |time: f32| Pose::new(Vec3::zeros(), Frame(turn(Vec3::y(), 40.0 * time)));
        let mut turntable = Platform::new(&mut stage, v(16.0, 0.5, 16.0), mover, path);
        let soles = stage.wear_figure();
        stage.place(v(3.0, 0.3, 0.0));
        turntable.carry(&mut stage, 2.0);
        for _ in stage.ticks(2.0) {
            turntable.step(&mut stage);
            let heights = soles.now(&mut stage).map(|sole| sole[0].y - stage.now().position.y);
            assert_under(most(heights), 0.003);
        }
    }
}

#[test]
fn a_sole_that_is_longer_than_the_tread_comes_to_rest() {
    crate::for_seeds(6, |random| {
        let mut stage = Stage::walker();
        Piece::Moulding(stairs_outline(1.0, 40, 0.12, 0.18, 0.0), Make::Boxes).build(&mut stage);
        let soles = stage.wear_figure();
        stage.stick(0.0, 0.4).run(random.gen_range(1.0..2.0)).stick(0.0, 0.0).run(2.0);
        let at_rest = soles.now(&mut stage);
        for _ in stage.ticks(1.0) {
            let now = soles.now(stage.step());
            assert_under(most((0..2).map(|side| (now[side][0] - at_rest[side][0]).norm())), 0.005);
        }
    });
}

#[test]
fn turned_round_by_the_game_it_does_not_cross_its_legs() {
    let mut stage = Stage::walker();
    let soles = stage.wear_figure();
    let actor = stage.player.actor;
    stage.run(0.5).director().teleport(actor, Pose::new(Vec3::zeros(), Frame::facing(-Vec3::z(), Vec3::y())));
    for _ in 0..20 {
        let [left, right] = soles.now(stage.step());
        assert_near(right[0].x - left[0].x, 0.22, 0.03);
    }
}

#[test]
fn the_hips_never_jolt_on_the_way_down_stairs() {
    crate::for_seeds(6, |random| {
        let mut stage = Stage::walker();
        stairs().build(&mut stage);
        let (_, [hip, ..]) = any_walker(&mut stage, random);
        let speed = random.gen_range(1.0..5.0);
        let top = v(0.0, 0.0, 11.0);
        stage.place(top + Vec3::y() * stairs().top(top));
        stage.stick(0.0, -speed / 5.0).run(0.5);
        let over_body =
            |stage: &mut Stage| stage.point_on(hip, Vec3::zeros()).y - stage.pose_of(stage.player.actor).position.y;
        let heights: Vec<_> = stage.ticks(6.0 / speed).map(|_| over_body(stage.step())).collect();
        // With the clip's own bob, it is never more than a third of a stair in one tick.
        assert_under(most(heights.windows(2).map(|pair| (pair[1] - pair[0]).abs())), 0.06);
    });
}

#[test]
fn short_legs_that_crouch_on_tall_stairs_keep_their_ankles_under_their_hips() {
    let rig = Rig { leg_share: 0.25, ..Rig::plain(&[("Idle", Move::Idle), ("Walk", Move::going(0.8, 0.0))]) };
    let mut stage = Stage::walker();
    stairs().build(&mut stage);
    stage.wear(&rig);
    let leg = [Part::Thigh(1.0), Part::Foot(1.0)].map(|part| stage.named(&rig.name(part)));
    for _ in stage.stick(0.0, 0.5).hold(Button::Crouch).ticks(5.0) {
        stage.step();
        let [hip, ankle] = leg.map(|bone| stage.point_on(bone, Vec3::zeros()));
        assert_over(hip.y - ankle.y, 0.02);
    }
    assert_over(stage.now().position.y, 1.0);
}

#[test]
fn a_model_goes_with_its_body_to_another_height() {
    for is_told in [true, false] {
        let mut stage = Stage::walker();
        stage.block(v(0.0, 4.0, 0.0), v(9.0, 2.0, 9.0));
        let soles = stage.wear_figure();
        let actor = stage.player.actor;
        for height in [5.0, 0.0] {
            if is_told {
                stage.run(0.5).director().teleport(actor, Pose::new(Vec3::y() * height, Frame::default()));
            } else {
                stage.run(0.5).player_body().set_position(Vec3::y() * height);
            }
            for _ in 0..10 {
                assert_near(soles.now(stage.step())[0][0].y, height, SOLE_TOLERANCE);
            }
        }
    }
}

#[test]
fn short_legs_that_stand_across_two_stairs_draw_their_feet_in() {
    let rig = Rig { leg_share: 0.25, ..Rig::plain(&[("Idle", Move::Idle)]) };
    let steep = Piece::Moulding(stairs_outline(1.0, 20, 0.18, 0.16, 0.0), Make::Boxes);
    let mut stage = Stage::walker();
    steep.build(&mut stage);
    let soles = stage.wear(&rig);
    let actor = stage.player.actor;
    // Side on, at places all across one tread.
    for place in 0..8 {
        let spot = v(0.0, 0.0, 2.01 + 0.02 * place as f32);
        let pose = Pose::new(spot + Vec3::y() * (steep.top(spot) + 0.2), Frame::facing(Vec3::x(), Vec3::y()));
        stage.step().director().teleport(actor, pose);
        for sole in soles.now(stage.run(1.5)) {
            assert_near(gaps(sole, &steep)[1], 0.0, SOLE_TOLERANCE);
        }
    }
}
