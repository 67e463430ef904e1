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

#[test]
fn each_mistake_gives_one_message_with_the_node_and_the_remedy() {
    use MovementKind::{Free as Flying, Grounded as Walking, ObjectOrbit as Orbiting, RailOrbit as Riding};
    type Mistake = fn(&mut Stage);
    let cases: [(MovementKind, Mistake, [&str; 3]); 17] = [
        (Walking, |it| it.player_body().set_uniform_scale(2.0), ["Player", "scaled", "Set the scale to 1"]),
        (
            Walking,
            |it| _ = it.player_body().set_body_type(RigidBodyType::Static),
            ["Player", "not a dynamic", "Set its"],
        ),
        (
            Walking,
            |it| {
                let collider = it.player_body().children()[0];
                it.graph().remove_node(collider);
            },
            ["Player", "no collider", "Add a Collider"],
        ),
        (Walking, |it| it.simulation.graph_mut().remove_node(it.player.movement), ["Player", "no movement", "Add a"]),
        (Orbiting, |it| *it.movement::<ObjectOrbit>().target = NodeHandle::NONE, ["ObjectOrbit", "`target`", "Set it"]),
        (Riding, |it| *it.movement::<RailOrbit>().rail = it.root, ["RailOrbit", "`rail`", "Set it"]),
        (Walking, |it| *it.movement::<Grounded>().jump_height = -1.0, ["Grounded", "`jump_height`", "between 0 and"]),
        (Walking, |it| *it.camera::<GroundedFreeLook>().min_pitch = 80.0, ["FreeLook", "`min_pitch`", "Swap"]),
        (
            Walking,
            |it| [(); 2].into_iter().for_each(|()| _ = it.brain::<Timed>(it.player.actor, |_| {})),
            ["Own Controller", "second controller", "remove it"],
        ),
        (Walking, |it| it.simulation.graph_mut().remove_node(it.player.rig), ["Controller", "no camera", "Add an"]),
        (
            Walking,
            |it| _ = kit::rig(it.graph(), NodeHandle::NONE, &CameraKind::FreeOrbit.kind()),
            ["Camera", "second camera", "Disable"],
        ),
        (Walking, |it| bind(it, Source::key(KeyCode::Space)), ["Input", "both `jump` and `fire`", "another binding"]),
        (Walking, |it| bind(it, Source::Key(KeyBinding::NotSet)), ["Input", "no key", "Pick a key"]),
        (
            Walking,
            |it| _ = it.add(Vec3::zeros(), |zone: &mut Zone| *zone.exit_action = "jmup".into()),
            ["Zone", "`jmup`", "one of jump"],
        ),
        (
            Walking,
            |it| *it.edit::<Controller>(it.player.controller).actor = it.root,
            ["Controller", "no actor", "Set `actor`"],
        ),
        (
            Orbiting,
            |it| *it.camera::<ObjectHalfOrbit>().angle_threshold = 90.0,
            ["HalfOrbit", "leave the screen", "Raise"],
        ),
        (Flying, |it| *it.camera::<FreeOrbit>().look_at_distance = 9.0, ["FreeOrbit", "leave the screen", "Raise"]),
    ];
    for (movement, make, words) in cases {
        let mut stage = Stage::ready(movement);
        make(&mut stage);
        let found = problems(&stage);
        assert!(found.len() == 1 && words.iter().all(|it| found[0].contains(it)), "{words:?}: {found:#?}");
        assert!(stage.run(0.5).warnings().len() <= 1, "{:#?}", stage.warnings());
    }
}

#[test]
fn a_mode_that_names_its_own_actor_does_not_run_away_with_it() {
    use MovementKind::*;
    for (movement, field) in
        [(ObjectOrbit, "target"), (ChaseOrbit, "target"), (RailOrbit, "rail"), (Planar, "plane"), (Turret, "mount")]
    {
        let mut stage = Stage::ready(movement);
        let (actor, mode) = (stage.player.actor, stage.player.movement);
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
