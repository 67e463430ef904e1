//! Making a character of any model.

use fyrox::scene::animation::AnimationPlayer;
use tests::{rigs::*, *};

/// Each state, with a usual name for its clip, and what that does.
fn full_set() -> Vec<(ClipState, &'static str, Move)> {
    let crouched = Stride { is_crouched: true, ..Stride::new(1.0, 0.0) };
    vec![
        (ClipState::Idle, "Idle", Move::Idle),
        (ClipState::Walk, "Walking", Move::going(1.3, 0.0)),
        (ClipState::Jog, "Jog_Fwd", Move::going(3.2, 0.0)),
        (ClipState::Run, "Sprint", Move::going(5.5, 0.0)),
        (ClipState::WalkBack, "WalkBackwards", Move::going(1.1, 180.0)),
        (ClipState::RunLeft, "Strafe Left", Move::going(3.0, 70.0)),
        (ClipState::RunRight, "Strafe Right", Move::going(3.0, -90.0)),
        (ClipState::CrouchIdle, "crouch_idle", Move::CrouchIdle),
        (ClipState::CrouchWalk, "sneak", Move::Stride(crouched)),
        (ClipState::Jump, "Jump", Move::Jump),
        (ClipState::Fall, "Falling Idle", Move::Fall),
        (ClipState::Land, "Landing", Move::Land),
    ]
}

/// Any rig, with the full set in any order, beside clips that are of no use. Returns the table that it should get.
fn any_character(random: &mut StdRng) -> (Rig, Vec<(ClipState, String, Move)>) {
    let mut rig = Rig::any(random);
    let naming = random.gen_range(0..4);
    let mut expected = Vec::new();
    for (state, name, mut what) in full_set() {
        if let Move::Stride(stride) = &mut what {
            stride.start = random.gen();
            stride.travels = random.gen();
            stride.cycles = random.gen_range(1..3) as f32;
        }
        let name = [
            name.into(),
            format!("Rig|{}", name.to_lowercase()),
            format!("Hitman_{name}"),
            format!("Take {}", random.gen::<u32>()),
        ];
        expected.push((state, name[naming].clone(), what));
    }
    rig.clips = expected.iter().map(|(_, name, what)| (name.clone(), *what)).collect();
    rig.clips.extend([("Bind".into(), Move::Rest), ("Big Wave Hello".into(), Move::Wave)]);
    rig.clips.push(("Take 1 b".into(), Move::Dodge(v(0.0, 0.0, 2.0))));
    let turns = random.gen_range(0..rig.clips.len());
    rig.clips.rotate_left(turns);
    (rig, expected)
}

fn table(stage: &mut Stage) -> internal::ClipTable {
    let animator = stage.named("Animation");
    internal::inspect(&stage.simulation).clip_table(stage.simulation.graph(), animator).unwrap()
}

/// In the order of the states.
fn chosen(stage: &mut Stage) -> Vec<String> {
    table(stage).rows.into_iter().filter_map(|row| row.clip).collect()
}

fn assert_fits(stage: &mut Stage, rig: &Rig) {
    let [head, left, right] = [Part::Head, Part::Foot(1.0), Part::Foot(-1.0)].map(|part| {
        let bone = stage.named(&rig.name(part));
        stage.point_on(bone, Vec3::zeros())
    });
    let ankle = 0.05 * rig.height;
    assert_under((left - v(0.1, ankle, 0.0)).norm().max((right - v(-0.1, ankle, 0.0)).norm()), 0.015);
    assert_near(head.y, rig.height - (rig.height - rig.leg_length()) / 3.0, 0.015);
    assert_near(stage.step().now().body.height(), rig.height, 0.01);
}

#[test]
fn any_rig_is_stood_up_and_its_clips_are_chosen_by_what_they_do() {
    crate::for_seeds(12, |random| {
        let (rig, expected) = any_character(random);
        println!("{rig:?}");
        let mut stage = Stage::walker();
        stage.wear(&rig);
        let rows: Vec<_> = table(&mut stage).rows.into_iter().filter(|row| row.clip.is_some()).collect();
        let chosen: Vec<_> = rows.iter().map(|row| (row.state, row.clip.clone().unwrap())).collect();
        assert_eq!(chosen, expected.iter().map(|(state, name, _)| (*state, name.clone())).collect::<Vec<_>>());
        for (row, (.., what)) in rows.iter().zip(&expected) {
            if let Move::Stride(stride) = what {
                // In place, a planted foot's own speed varies by a fifth, and a sprint has only four keys of it.
                assert_near(row.speed.unwrap() / stride.speed, 1.0, if stride.travels { 0.01 } else { 0.2 });
            }
        }
        assert_eq!(stage.checked(), [""; 0]);
        assert_fits(&mut stage, &rig);
    });
}

#[test]
fn the_planted_foot_of_any_rig_stands_still_at_any_speed_and_in_any_direction() {
    crate::for_seeds(8, |random| {
        let (rig, _) = any_character(random);
        let mut stage = Stage::any_way(random);
        stage.floor();
        *stage.movement::<Grounded>().facing = Facing::Frame;
        let soles = stage.wear(&rig);
        for round in 0..6 {
            let is_crouched = round >= 4;
            let speed = random.gen_range(0.4..if is_crouched { 2.0 } else { 8.0 });
            let (right, ahead) = random.gen_range(-3.2f32..3.2).sin_cos();
            println!("{speed} m/s toward {right}, {ahead}");
            *stage.movement::<Grounded>().top_speed = speed;
            *stage.movement::<Grounded>().crouch_speed = speed;
            if is_crouched {
                stage.hold(Button::Crouch);
            }
            assert_under(soles.slip(stage.stick(right, ahead).run(0.7), 1.5), 0.15);
        }
    });
}

#[test]
fn a_model_of_any_believable_height_is_converted_from_its_units() {
    for (height, units) in [(1.8, 0.01), (0.95, 100.0), (3.2, 100.0), (0.8, 1000.0)] {
        let rig = Rig { height, units, ..Rig::plain(&[]) };
        let mut stage = Stage::walker();
        *stage.movement::<Grounded>().step_height = 0.1;
        stage.wear(&rig);
        assert_fits(&mut stage, &rig);
    }
}

#[test]
fn a_low_run_and_a_low_idle_are_no_crouch_where_they_are_called_plain_ones() {
    let run = Move::Stride(Stride { is_crouched: true, ..Stride::new(4.0, 0.0) });
    let mut stage = Stage::walker();
    stage.wear(&Rig::plain(&[("Combat_Idle", Move::CrouchIdle), ("Walk", Move::going(1.2, 0.0)), ("Run", run)]));
    let rows = table(&mut stage).rows.into_iter().filter(|row| row.clip.is_some());
    assert_eq!(rows.map(|row| row.state).collect::<Vec<_>>(), [ClipState::Idle, ClipState::Walk, ClipState::Run]);
}

#[test]
fn clips_that_only_sound_like_a_state_are_left_out() {
    let clips = [("Fall Flat", Move::Collapse), ("Flying_Knee", Move::Jump), ("Rocket_Launcher", Move::Wave)];
    for clips in [&clips[..1], &[&clips[..], &[("Idle", Move::Idle)]].concat()] {
        let mut stage = Stage::walker();
        stage.wear(&Rig::plain(clips));
        assert!(chosen(&mut stage).iter().all(|clip| clip == "Idle"));
    }
}

#[test]
fn clips_of_one_name_are_told_apart() {
    let moves = [Move::Idle, Move::going(1.3, 0.0), Move::going(4.5, 0.0)];
    let mut stage = Stage::walker();
    stage.wear(&Rig::plain(&moves.map(|what| ("Hero", what))));
    assert_eq!(chosen(&mut stage), ["Hero", "Hero 2", "Hero 3"]);

    let project = Project::empty();
    for (file, what) in ["Idle", "Walk", "Run"].into_iter().zip(moves) {
        project.write(&format!("data/{file}.glb"), Rig::plain(&[("Hero", what)]).glb());
    }
    let mut stage = Stage::walker();
    stage.wear_file("data/Idle.glb");
    assert_eq!(chosen(&mut stage), ["Idle", "Walk", "Run"]);
}

#[test]
fn of_two_characters_in_one_folder_each_gets_its_own_clips() {
    for separator in ['@', '_'] {
        let project = Project::empty();
        for (name, speed) in [("Ghoul", 0.8), ("Knight", 1.6)] {
            let walk = Move::Stride(Stride { travels: true, ..Stride::new(speed, 0.0) });
            project.write(&format!("data/{name}.glb"), Rig::plain(&[]).glb());
            project.write(&format!("data/{name}{separator}Walk.glb"), Rig::plain(&[("Take", walk)]).glb());
        }
        project.write("data/Knight_Idle.glb", Rig::plain(&[("Take", Move::Idle)]).glb());
        project.write("data/Jump_Idle.glb", Rig::plain(&[("Take", Move::Fall)]).glb());
        let mut stage = Stage::walker();
        stage.wear_file("data/Knight.glb");
        assert!(chosen(&mut stage).contains(&"Jump_Idle".into()));
        assert_near(table(&mut stage).rows.iter().find_map(|row| row.speed).unwrap(), 1.6, 0.02);
    }
}

#[test]
fn a_library_of_clips_is_used_and_another_character_is_not() {
    let project = Project::empty();
    project.write("data/Hero.glb", Rig::plain(&[("Idle", Move::Idle), ("Wave", Move::Wave)]).glb());
    project.write("data/Animations.glb", Rig::plain(&[("Idle", Move::Wave), ("Run", Move::going(4.0, 0.0))]).glb());
    project.write("data/Villain.glb", Rig::plain(&[("Walk", Move::going(1.0, 0.0)), ("Jump", Move::Jump)]).glb());
    let mut stage = Stage::walker();
    stage.wear_file("data/Hero.glb");
    assert_eq!(chosen(&mut stage), ["Idle", "Run"]);
}

#[test]
fn fbx_clips_of_another_build_move_a_gltf_model_and_do_not_stretch_it() {
    let project = Project::empty();
    let rig = Rig { naming: Naming::Mixamo, axes: 7, ..Rig::plain(&[]) };
    let other = Rig { units: 100.0, leg_share: 0.47, ..rig.clone() };
    project.write("data/Hero.glb", rig.glb());
    project.write("data/Idle.fbx", other.fbx(Move::Idle, false));
    project.write("data/Run.fbx", other.fbx(Move::going(4.0, 0.0), false));
    let mut stage = Stage::walker();
    stage.wear_file("data/Hero.glb");
    let soles = stage.soles_of(&rig);
    let bones = [Part::Head, Part::Chest, Part::Shin(1.0), Part::Foot(1.0)].map(|part| stage.named(&rig.name(part)));
    let lengths = |stage: &mut Stage| {
        let [head, chest, knee, ankle] = bones.map(|bone| stage.point_on(bone, Vec3::zeros()));
        v(head.y - chest.y, (knee - ankle).norm(), 0.0)
    };
    let at_rest = lengths(&mut stage);
    assert_under(soles.slip(stage.stick(0.0, 1.0).run(0.7), 1.5), 0.15);
    assert_under((lengths(&mut stage) - at_rest).norm(), 0.002);
}

#[test]
fn a_game_that_is_running_is_checked_by_its_rest_pose() {
    let mut stage = Stage::walker();
    stage.wear_figure();
    stage.ability::<ActionClip>(|_| {});
    let at_rest = table(&mut stage);
    stage.run(0.3).tap(Button::Interact).run(0.3);
    assert_eq!(table(&mut stage), at_rest);
}

#[test]
fn a_clip_goes_where_its_feet_say_whatever_its_name_says() {
    let clips = [("Idle", Move::Idle), ("Run", Move::going(1.2, 180.0)), ("Walk_Left", Move::going(4.0, 0.0))];
    let mut stage = Stage::walker();
    stage.wear(&Rig::plain(&clips));
    let rows = table(&mut stage).rows;
    let clip_for = |state| rows.iter().find(|row| row.state == state).unwrap().clip.as_deref();
    assert_eq!([ClipState::WalkBack, ClipState::Run].map(clip_for), [Some("Run"), Some("Walk_Left")]);
}

#[test]
fn fbx_clips_that_come_one_to_a_file_are_found_and_named_after_their_files() {
    let project = Project::empty();
    let mut random = StdRng::seed_from_u64(5);
    let rig = Rig { naming: Naming::Mixamo, units: 100.0, ..Rig::any(&mut random) };
    let run = Move::Stride(Stride { travels: true, ..Stride::new(4.5, 0.0) });
    std::fs::create_dir(project.path("data/Animations")).unwrap();
    project.write("data/Hero.fbx", rig.fbx(Move::Rest, true));
    project.write("data/Breathing Idle.fbx", rig.fbx(Move::Idle, true));
    project.write("data/Hero@Walking.FBX", rig.fbx(Move::going(1.4, 0.0), false));
    // This one was made on a taller skeleton.
    project.write("data/Animations/Running.fbx", Rig { units: 120.0, ..rig.clone() }.fbx(run, false));
    project.write("data/Jump.fbx", rig.fbx(Move::Jump, false));
    project.write("data/Sprint.fbx", Rig { naming: Naming::Numbered, ..rig.clone() }.fbx(Move::going(7.0, 0.0), false));
    project.write("data/Damaged.fbx", "Objects: {");

    let mut stage = Stage::walker();
    stage.wear_file("data/Hero.fbx");
    let soles = stage.soles_of(&rig);
    assert_eq!(chosen(&mut stage), ["Breathing Idle", "Walking", "Running", "Jump"]);
    assert_fits(&mut stage, &rig);
    assert_under(soles.slip(stage.stick(0.0, 1.0).run(0.7), 1.5), 0.15);
    assert_eq!(stage.warnings(), [""; 0]);
}

#[test]
fn a_model_that_lacks_something_still_plays_and_gets_one_message_that_says_what() {
    type Clips<'a> = &'a [(&'a str, Move)];
    let cases: [(Clips, &[&str]); 4] = [
        (&[], &["clips", "rest pose"]),
        (&[("Take", Move::going(4.0, 0.0))], &["Idle", "Jump"]),
        (&[("Take", Move::Wave)], &["Walk or Run", "Jump"]),
        (
            &[("Idle", Move::Idle), ("Walk", Move::going(1.2, 0.0)), ("Jump", Move::Jump)],
            &["top_speed", "5.0 m/s", "reach 2."],
        ),
    ];
    for (clips, words) in cases {
        let rig = Rig::plain(clips);
        let mut stage = Stage::walker();
        let soles = stage.wear(&rig);
        let checked = stage.checked();
        stage.stick(0.0, 1.0).run(1.0).tap(Button::Jump).run(0.5).stick(0.0, 0.0).run(1.5).assert_one_warning(words);
        assert_eq!(checked, stage.warnings());
        assert_over(stage.now().position.z, 5.0);
        assert_near(least(soles.now(&mut stage).as_flattened().iter().map(|end| end.y)), 0.0, 0.02);
    }
}

#[test]
fn a_model_with_no_legs_is_fitted_and_plays_its_clips_by_name() {
    let mut stage = Stage::walker();
    let root = stage.root;
    let model = kit::empty(stage.graph(), root, "Slime", v(7.0, 0.0, 7.0));
    let paint = kit::Paint::matte(kit::colors::GREEN);
    let blob = paint.solid(stage.graph(), model, "Blob", kit::Solid::Cube, Vec3::zeros(), Vec3::repeat(120.0));
    let mut clips = fyrox::scene::animation::AnimationContainer::new();
    for name in ["jump", "walk", "idle"] {
        clips.add(kit::slide_clip(name, blob, [Vec3::zeros(), Vec3::y()], 1.0));
    }
    let mut player = AnimationPlayer::default();
    player.set_animations(clips);
    let player = stage.graph().add_node(player.into());
    stage.graph().link_nodes(player, model);
    kit::character(stage.simulation.graph_mut(), stage.player.actor, model, &[]).finish(stage.graph());

    assert_eq!(chosen(&mut stage), ["idle", "walk", "jump"]);
    assert_near(stage.point_on(blob, -Vec3::y() / 2.0).norm(), 0.0, 1e-3);
    stage.stick(0.0, 1.0).run(1.0).assert_one_warning(&["legs", "left_foot"]);
    assert_near(stage.now().body.height(), 1.2, 0.01);
    assert_eq!(stage.count(|event| matches!(event, Event::Footstep { .. })), 0);
}

#[test]
fn a_clip_that_the_model_lacks_is_named_in_one_error() {
    let mut stage = Stage::walker();
    stage.wear_figure();
    let animator = stage.named("Animation");
    stage.edit::<Animator>(animator).clips.push(ClipChoice::new(ClipState::CrouchLeft, "Crab"));
    stage.run(0.5).assert_one_warning(&["Animation", "Crab", "CrouchLeft"]);
}

#[test]
fn an_animal_with_four_equal_legs_keeps_its_facing_and_stands_on_its_middle() {
    let mut stage = Stage::walker();
    let root = stage.root;
    let paint = kit::Paint::matte(kit::colors::GREEN);
    let model = kit::empty(stage.graph(), root, "Dog", Vec3::zeros());
    paint.solid(stage.graph(), model, "Trunk", kit::Solid::Cube, v(0.0, 0.8, 0.0), v(0.4, 0.4, 1.2));
    let corners = [v(0.15, 0.6, 0.5), v(-0.15, 0.6, 0.5), v(0.15, 0.6, -0.5), v(-0.15, 0.6, -0.5)];
    let hips = corners.map(|corner| {
        let hip = kit::empty(stage.graph(), model, "Limb", corner);
        paint.solid(stage.graph(), hip, "Mesh", kit::Solid::Cube, v(0.0, -0.3, 0.0), v(0.1, 0.6, 0.1));
        hip
    });
    kit::character(stage.simulation.graph_mut(), stage.player.actor, model, &[]).finish(stage.graph());
    for (hip, corner) in hips.into_iter().zip(corners) {
        assert_under((stage.point_on(hip, Vec3::zeros()) - corner).norm(), 0.01);
    }
}

#[test]
fn a_model_that_has_just_been_replaced_is_no_second_animator() {
    let project = Project::empty();
    let clips: Vec<_> = full_set().into_iter().map(|(_, name, what)| (name, what)).collect();
    project.write("data/hero.glb", Rig::plain(&clips).glb());
    let mut stage = Stage::walker();
    stage.wear_figure();
    stage.wear_file("data/hero.glb");
    assert_eq!(stage.checked(), [""; 0]);
}

#[test]
fn uneven_footwork_is_taken_for_a_run_only_if_it_is_called_one() {
    let lunge = Move::Stride(Stride { right_lag: 0.2, ..Stride::new(4.0, 0.0) });
    for (name, is_taken) in [("Combo", false), ("Run", true)] {
        let mut stage = Stage::walker();
        stage.wear(&Rig::plain(&[("Idle", Move::Idle), ("Walk", Move::going(1.2, 0.0)), (name, lunge)]));
        assert_eq!(chosen(&mut stage).contains(&name.into()), is_taken);
    }
}
