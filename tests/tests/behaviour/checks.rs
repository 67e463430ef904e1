use fyrox::gui::{key::KeyBinding, message::KeyCode};
use strum::IntoEnumIterator;
use tests::{input::*, *};

fn problems(stage: &Stage) -> Vec<String> {
    internal::inspect(&stage.simulation).problems(stage.simulation.graph()).iter().map(Problem::to_string).collect()
}

fn bind(stage: &mut Stage, source: Source) {
    stage.edit::<PlayerBrain>(stage.player.brain).actions.push(Action::new("fire").bind(source, Push::Positive));
}

#[test]
fn a_ready_player_has_no_problems() {
    for movement in MovementKind::iter() {
        assert_eq!(problems(&Stage::ready(movement)), [""; 0]);
    }
}

/// Makes a mistake, and checks that the editor's one problem has these words.
#[track_caller]
fn stage_with_one_problem(movement: MovementKind, words: [&str; 3], mistake: impl FnOnce(&mut Stage)) -> Stage {
    let mut stage = Stage::ready(movement);
    mistake(&mut stage);
    let found = problems(&stage);
    assert!(found.len() == 1 && words.iter().all(|word| found[0].contains(word)), "{words:?}: {found:#?}");
    stage
}

#[track_caller]
fn assert_editor_and_game_report(movement: MovementKind, words: [&str; 3], mistake: impl FnOnce(&mut Stage)) {
    stage_with_one_problem(movement, words, mistake).run(0.5).assert_one_warning(&words);
}

/// The checks that need the whole scene are the editor's and `check`'s. A game may be putting its scene together.
#[track_caller]
fn assert_only_editor_reports(movement: MovementKind, words: [&str; 3], mistake: impl FnOnce(&mut Stage)) {
    assert_eq!(stage_with_one_problem(movement, words, mistake).run(0.5).warnings(), [""; 0]);
}

#[test]
fn each_mistake_in_a_body_gives_one_message_with_the_node_and_the_remedy() {
    assert_editor_and_game_report(MovementKind::Grounded, ["Player", "scaled", "Set the scale to 1"], |stage| {
        stage.player_body().set_uniform_scale(2.0);
    });
    assert_editor_and_game_report(MovementKind::Grounded, ["Player", "not a dynamic", "Set its"], |stage| {
        stage.player_body().set_body_type(RigidBodyType::Static);
    });
    assert_editor_and_game_report(MovementKind::Grounded, ["Player", "no collider", "Add a Collider"], |stage| {
        let collider = stage.player_body().children()[0];
        stage.graph().remove_node(collider);
    });
}

#[test]
fn each_mistake_in_a_script_gives_one_message_with_the_node_and_the_remedy() {
    assert_editor_and_game_report(MovementKind::Grounded, ["Player", "no movement", "Add a"], |stage| {
        stage.simulation.graph_mut().remove_node(stage.player.movement);
    });
    assert_editor_and_game_report(MovementKind::ObjectOrbit, ["ObjectOrbit", "`target`", "Set it"], |stage| {
        *stage.movement::<ObjectOrbit>().target = NodeHandle::NONE;
    });
    assert_editor_and_game_report(MovementKind::RailOrbit, ["RailOrbit", "`rail`", "Set it"], |stage| {
        *stage.movement::<RailOrbit>().rail = stage.root;
    });
    assert_editor_and_game_report(MovementKind::Grounded, ["Grounded", "`jump_height`", "between 0 and"], |stage| {
        *stage.movement::<Grounded>().jump_height = -1.0;
    });
    assert_editor_and_game_report(MovementKind::Grounded, ["FreeLook", "`min_pitch`", "Swap"], |stage| {
        *stage.camera::<GroundedFreeLook>().min_pitch = 80.0;
    });
    assert_editor_and_game_report(
        MovementKind::Grounded,
        ["Input", "both `jump` and `fire`", "another binding"],
        |stage| {
            bind(stage, Source::key(KeyCode::Space));
        },
    );
    assert_editor_and_game_report(MovementKind::Grounded, ["Input", "no key", "Pick a key"], |stage| {
        bind(stage, Source::Key(KeyBinding::NotSet));
    });
    assert_editor_and_game_report(MovementKind::Grounded, ["Controller", "no actor", "Set `actor`"], |stage| {
        *stage.edit::<Controller>(stage.player.controller).actor = stage.root;
    });
}

#[test]
fn each_mistake_in_the_whole_scene_gives_one_message_with_the_node_and_the_remedy() {
    assert_only_editor_reports(MovementKind::Grounded, ["Own Controller", "second controller", "remove it"], |stage| {
        stage.brain::<Timed>(stage.player.actor, |_| {});
        stage.brain::<Timed>(stage.player.actor, |_| {});
    });
    assert_only_editor_reports(MovementKind::Grounded, ["Controller", "no camera", "Add an"], |stage| {
        stage.simulation.graph_mut().remove_node(stage.player.rig);
    });
    assert_only_editor_reports(MovementKind::Grounded, ["Camera", "second camera", "Disable"], |stage| {
        kit::rig(stage.graph(), NodeHandle::NONE, &CameraKind::FreeOrbit.kind());
    });
    assert_only_editor_reports(MovementKind::Grounded, ["Zone", "`jmup`", "one of jump"], |stage| {
        stage.add(Vec3::zeros(), |zone: &mut Zone| *zone.exit_action = "jmup".into());
    });
    assert_only_editor_reports(MovementKind::ObjectOrbit, ["HalfOrbit", "leave the screen", "Raise"], |stage| {
        *stage.camera::<ObjectHalfOrbit>().angle_threshold = 90.0;
    });
    assert_only_editor_reports(MovementKind::Free, ["FreeOrbit", "leave the screen", "Raise"], |stage| {
        *stage.camera::<FreeOrbit>().look_at_distance = 9.0;
    });
}

#[test]
fn a_mode_that_names_its_own_actor_does_not_run_away_with_it() {
    use MovementKind::*;
    for (movement, field) in
        [(ObjectOrbit, "target"), (ChaseOrbit, "target"), (RailOrbit, "rail"), (Planar, "plane"), (Turret, "mount")]
    {
        let mut stage = Stage::ready(movement);
        let kit::Player { actor, movement: mode, .. } = stage.player;
        let part = kit::rail(stage.graph(), actor, "Part", &[Vec3::zeros(), Vec3::z()], false);
        stage.graph()[part].set_position(v(1.0, 1.0, 1.0));
        internal::set_field(&mut stage.simulation, mode, field, "Part").unwrap();
        assert_eq!(problems(&stage).len(), 1, "{movement:?}");
        assert_under(stage.run(2.0).now().velocity.norm(), 0.01);
        stage.assert_one_warning(&[movement.as_ref(), "outside that actor"]);
    }
}

#[test]
fn a_step_height_that_lifts_a_capsule_gets_one_warning() {
    let mut stage = Stage::walker();
    *stage.movement::<Grounded>().step_height = 1.5;
    stage.run(0.5).assert_one_warning(&["Grounded", "`step_height`", "hovers"]);
}

#[test]
fn an_action_that_the_games_code_reads_must_be_in_the_data() {
    struct GameActions;
    impl strum::VariantNames for GameActions {
        const VARIANTS: &[&str] = &["jump", "fire"];
    }
    let mut stage = Stage::with(Tether::new().with_actions::<GameActions>(), MovementKind::Free);
    stage.run(0.5).assert_one_warning(&["Input", "`fire`"]);
}

#[test]
fn a_scaled_volume_is_said_to_ignore_its_scale() {
    let words = ["is scaled", "ignores scale", "handles"];
    assert_only_editor_reports(MovementKind::Grounded, words, |stage| {
        let zone = stage.add::<Zone>(v(50.0, 0.0, 0.0), |_| {});
        stage.graph()[zone].set_uniform_scale(2.0);
    });
    assert_only_editor_reports(MovementKind::Grounded, words, |stage| {
        let group = stage.marker(v(50.0, 0.0, 0.0));
        stage.graph()[group].set_uniform_scale(0.5);
        kit::scripted::<Checkpoint>(stage.graph(), group, "Checkpoint", |_| {});
    });
}

#[test]
fn a_scaled_piece_is_said_to_keep_its_colliders_size() {
    assert_only_editor_reports(MovementKind::Grounded, ["is scaled", "collider ignores scale", "resize"], |stage| {
        let pad = stage.block(v(50.0, 0.0, 0.0), v(4.0, 0.2, 4.0));
        stage.edit::<Surface>(pad);
        stage.graph()[pad].set_uniform_scale(3.0);
    });
}

#[test]
fn a_second_script_that_would_never_be_read_is_reported() {
    assert_only_editor_reports(MovementKind::Grounded, ["second Zone", "does nothing", "Remove"], |stage| {
        let node = stage.trigger(v(50.0, 0.0, 0.0), Vec3::repeat(2.0), [Effect::Shake(0.5)]);
        let trigger = stage.edit::<Trigger>(node).clone();
        stage.graph()[node].add_script(trigger);
        stage.graph()[node].add_script(Zone::default());
    });
}

#[test]
fn an_action_that_misses_its_name_by_a_capital_or_a_space_is_reported() {
    for name in ["Jump", "jump "] {
        assert_editor_and_game_report(MovementKind::Grounded, [name, "no `jump`", "rename"], |stage| {
            let actions = &mut stage.edit::<PlayerBrain>(stage.player.brain).actions;
            actions.iter_mut().find(|action| action.name == "jump").unwrap().name = name.into();
        });
    }
}

#[test]
fn steps_are_counted_from_one_as_the_editor_shows_them() {
    stage_with_one_problem(MovementKind::Grounded, ["step 2 ", "names no node", "Pick"], |stage| {
        let steps = vec![Step::Wait(1.0), Step::GoTo(NodeHandle::NONE)];
        stage.add(Vec3::zeros(), |cutscene: &mut Cutscene| *cutscene.steps = steps);
    });
}
