use fyrox::{core::reflect::Reflect, scene::rigidbody::RigidBody, script::Script};
use std::collections::HashSet;
use strum::IntoEnumIterator;
use tests::{internal::fields, *};

const BAD: [f32; 6] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0, -5.0, 1e30];

/// The player's modes.
#[derive(Clone, Copy, Debug)]
struct Pair {
    movement: MovementKind,
    camera: CameraKind,
}

/// Between them, these have every mode.
fn pairs() -> impl Iterator<Item = Pair> {
    let usual = MovementKind::iter().map(|movement| Pair { movement, camera: movement.camera() });
    let unpaired = [CameraKind::Stationary, CameraKind::HardOffset, CameraKind::Dolly, CameraKind::Group];
    usual.chain(unpaired.map(|camera| Pair { movement: MovementKind::Free, camera }))
}

/// Every script at work: the player's pair of modes, and around it all that is no mode.
fn busy_stage(pair: Pair) -> Stage {
    let mut stage = Stage::ready(pair.movement);
    stage.simulation.graph_mut().remove_node(stage.player.camera);
    stage.use_camera(pair.camera);
    let player = stage.player.actor;
    let camera = stage.player.camera;

    let platform = stage.block(v(4.0, 0.2, 0.0), Vec3::repeat(1.0));
    stage.send(platform, &[v(4.0, 0.2, 0.0), v(4.0, 0.2, 9.0)], false, 2.0);
    stage.edit::<Fadeable>(platform);
    stage.edit::<LockTarget>(platform);
    stage.edit::<Goal>(platform);
    let route = *stage.edit::<RailFollower>(platform).rail;

    let prop = stage.block(v(-20.0, 0.5, 0.0), Vec3::repeat(1.0));
    stage.body(prop).set_body_type(RigidBodyType::Dynamic);
    stage.add(v(-20.0, 0.0, 5.0), |field: &mut GravityField| *field.radius = 8.0);
    stage.add(Vec3::zeros(), |zone: &mut Zone| *zone.camera = camera);
    let moon = stage.planet(v(-18.0, 12.0, 2.0), 2.0, 5.0, 15.0);
    stage.orbit(moon, platform, 60.0);
    stage.add::<Caption>(Vec3::zeros(), |_| {});
    stage.add(Vec3::zeros(), |cutscene: &mut Cutscene| *cutscene.steps = vec![Step::Camera(camera), Step::Wait(0.1)]);

    // Its many nodes are tried with one pair only, for the sake of time.
    if pair.camera == CameraKind::GroundedFreeLook {
        stage.wear_figure();
    }
    stage.extend::<Composer>(camera, |_| {});
    stage.extend(camera, |it: &mut Confiner| *it.size = Vec3::repeat(2.0));
    stage.extend::<Noise>(stage.player.rig, |_| {});
    stage.extend::<SpeedZoom>(stage.player.rig, |_| {});
    stage.ability(|it: &mut When| {
        *it.action = "crouch".into();
        *it.camera = camera;
    });
    stage.ability::<AirJump>(|_| {});
    stage.ability::<Dash>(|_| {});
    stage.ability(|it: &mut ActionClip| *it.action = "crouch".into());
    stage.ability(|it: &mut Mantle| *it.hangs = true);
    stage.ability::<WallJump>(|_| {});
    stage.ability::<Respawn>(|_| {});
    stage.add::<Checkpoint>(Vec3::zeros(), |_| {});
    stage.add::<Wind>(v(-20.0, 0.0, 0.0), |_| {});
    stage.add::<Ladder>(v(0.0, 0.0, 0.3), |_| {});
    stage.add(v(-18.0, 0.0, 0.0), |it: &mut Launcher| *it.target = platform);
    let pad = stage.block(v(-18.0, 0.0, 3.0), v(2.0, 0.1, 4.0));
    stage.edit::<Surface>(pad);
    stage.edit::<OneWay>(pad);
    stage.trigger(Vec3::zeros(), Vec3::repeat(5.0), [Effect::Shake(0.5)]);

    let others = [0.0, 1.0, 2.0, 3.0, 4.0].map(|z| stage.actor(v(-18.0, 0.0, z), MovementKind::Grounded).0);
    stage.brain(others[0], |brain: &mut MoveTo| *brain.target = platform);
    stage.brain(others[1], |brain: &mut Patrol| *brain.route = route);
    stage.brain(others[2], |brain: &mut Follow| *brain.target = player);
    stage.brain(others[3], |brain: &mut AimAt| *brain.target = player);
    stage.brain::<Timed>(others[4], |_| {});
    stage
}

/// All but the graph's root. Each busy stage of one pair has the same.
fn nodes_of(pair: Pair) -> Vec<NodeHandle> {
    busy_stage(pair).graph().pair_iter().skip(1).map(|(node, _)| node).collect()
}

fn play_and_look_for_nan(stage: &mut Stage, random: &mut StdRng, case: &str) {
    for _ in 0..4 {
        stage.fidget(random).tap(Button::Dash).run(0.1).simulation.draw(0.5, SCREEN);
    }
    internal::inspect(&stage.simulation).problems(stage.simulation.graph());
    for node in stage.simulation.graph().linear_iter() {
        let speeds = node.cast::<RigidBody>().map_or(0.0, |body| body.lin_vel().norm() + body.ang_vel().norm());
        assert!((node.global_transform().sum() + speeds).is_finite(), "{case} ruined {}", node.name());
    }
}

/// The names of a script's numbers and vectors.
fn numeric_fields(script: &Script) -> Vec<String> {
    let mut names = Vec::new();
    script.fields_ref(&mut |all| {
        let numeric = all.iter().filter(|field| fields::numbers(field.value.field_value_as_reflect()).is_some());
        names.extend(numeric.map(|field| field.name.to_owned()));
    });
    names
}

/// Where a field is on a busy stage.
struct FieldPlace<'a> {
    node: NodeHandle,
    script: usize,
    name: &'a str,
}

fn try_bad_values(pair: Pair, place: FieldPlace, random: &mut StdRng) {
    for value in BAD {
        // A value in the scene is repaired as it loads. One that code sets later is not.
        for delay in [0.0, 0.2] {
            let mut stage = busy_stage(pair);
            let holder = &mut stage.run(delay).graph()[place.node];
            let case = format!("{value} in {}.{} after {delay} s", holder.name(), place.name);
            fields::edit(holder.script_mut(place.script).unwrap(), place.name, |field| {
                let parts = fields::numbers(field).unwrap().len();
                fields::put_numbers(field, &vec![value; parts]);
            });
            play_and_look_for_nan(&mut stage, random, &case);
        }
    }
}

#[test]
fn no_value_in_any_field_panics_or_reaches_the_physics_as_nan() {
    let mut random = StdRng::seed_from_u64(1);
    let mut tried = HashSet::new();
    for pair in pairs() {
        for (node, holder) in busy_stage(pair).graph().pair_iter() {
            for (index, script) in holder.scripts().enumerate() {
                for name in numeric_fields(script) {
                    if tried.insert((script.id(), name.clone())) {
                        try_bad_values(pair, FieldPlace { node, script: index, name: &name }, &mut random);
                    }
                }
            }
        }
    }
    for (label, script) in internal::all_scripts(&Tether::new()) {
        for name in numeric_fields(&script) {
            assert!(tried.contains(&(script.id(), name)), "put a {label} on the busy stage");
        }
    }
}

#[test]
fn no_value_in_an_intent_or_a_command_panics_or_reaches_the_physics_as_nan() {
    let mut random = StdRng::seed_from_u64(2);
    for pair in pairs() {
        for value in BAD {
            let frame = Frame(Quat::new_unchecked([value; 4].into()));
            let mut stage = busy_stage(pair);
            stage.run(0.3).once(|intent| {
                intent.movement = Vec2::repeat(value);
                intent.look = Vec2::repeat(value);
                intent.look_delta = Vec2::repeat(value);
                intent.roll = value;
                intent.lift = value;
                intent.zoom = value;
                intent.zoom_delta = value;
                intent.frame = Some(frame);
            });
            let actor = stage.player.actor;
            stage.director().teleport(actor, Pose::new(Vec3::repeat(value), Frame::default()));
            stage.director().teleport(actor, Pose::new(Vec3::y(), frame));
            stage.director().shake(value);
            stage.switch(Switch::default().blend(value, Easing::In));
            play_and_look_for_nan(&mut stage, &mut random, &format!("{value} for {pair:?}"));
        }
    }
}

#[test]
fn a_tick_whose_length_is_no_positive_number_changes_nothing() {
    for pair in pairs() {
        let play = |interruptions: &[f32]| {
            let mut stage = busy_stage(pair);
            stage.stick(0.5, 1.0).look(0.3, 0.1).hold(Button::Jump).run(0.3);
            for &dt in interruptions {
                stage.simulation.step(dt);
            }
            format!("{:?}", stage.run(0.3).simulation.snapshot())
        };
        assert_eq!(play(&[f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0, -5.0]), play(&[]), "{pair:?}");
    }
}

#[test]
fn no_tick_however_short_or_long_panics_or_ruins_a_body() {
    crate::for_seeds(3, |random| {
        for pair in pairs() {
            for dt in [f32::MIN_POSITIVE, 1e-20, 1e-6, 1.0, 5.0, 100.0, 1e30] {
                let mut stage = busy_stage(pair);
                stage.fidget(random).run(0.3).simulation.step(dt);
                play_and_look_for_nan(&mut stage, random, &format!("a tick of {dt:e} s with {pair:?}"));
            }
        }
    });
}

#[test]
fn no_value_in_a_body_or_a_collider_panics_or_ruins_another_body() {
    let mut random = StdRng::seed_from_u64(3);
    for value in BAD {
        let mut try_spoilt = |what: &str, spoil: &dyn Fn(&mut Stage, NodeHandle)| {
            let mut stage = Stage::walker();
            let (other, _) = stage.actor(v(0.5, 0.0, 3.0), MovementKind::Grounded);
            spoil(&mut stage, other);
            play_and_look_for_nan(&mut stage, &mut random, &format!("a {what} of {value}"));
            assert_over(stage.now().position.y, -0.2);
        };
        try_spoilt("mass", &|stage, other| _ = stage.body(other).set_mass(value));
        try_spoilt("radius", &|stage, other| _ = stage.collider(other).set_shape(ColliderShape::capsule_y(0.5, value)));
    }
}

#[test]
fn any_node_can_be_deleted_at_any_tick() {
    let mut random = StdRng::seed_from_u64(4);
    for pair in pairs() {
        for node in nodes_of(pair) {
            let mut stage = busy_stage(pair);
            let case = format!("deleting {} with {pair:?}", stage.graph()[node].name());
            stage.fidget(&mut random).run(random.gen_range(0.0..0.3));
            stage.graph().remove_node(node);
            play_and_look_for_nan(&mut stage, &mut random, &case);
        }
    }
}

#[test]
fn any_node_can_be_disabled_at_any_tick_and_the_game_goes_on_when_it_is_enabled() {
    let mut random = StdRng::seed_from_u64(6);
    for pair in pairs() {
        for node in nodes_of(pair) {
            // The first is before the scene's first tick.
            for delay in [0.0, random.gen_range(0.02..0.3)] {
                let mut stage = busy_stage(pair);
                let case = format!("disabling {} after {delay} s with {pair:?}", stage.graph()[node].name());
                stage.fidget(&mut random).run(delay);
                for is_enabled in [false, true] {
                    stage.graph()[node].set_enabled(is_enabled);
                    play_and_look_for_nan(&mut stage, &mut random, &case);
                }
                assert_everyone_plays(&mut stage, pair, &case);
            }
        }
    }
}

#[track_caller]
fn assert_everyone_plays(stage: &mut Stage, pair: Pair, case: &str) {
    let simulation = &stage.simulation;
    for (node, _) in simulation.graph().pair_iter().filter(|(_, node)| node.has_script::<Actor>()) {
        assert!(simulation.actor(node).is_some_and(|actor| actor.mode.is_some()), "{case} left an actor with no mode");
        assert!(simulation.director().controller_of(node).is_some(), "{case} left an actor with no controller");
    }
    assert_eq!(stage.now().mode, pair.movement.as_ref(), "{case}");
    assert_eq!(stage.now().camera.mode, pair.camera.as_ref(), "{case}");
}
