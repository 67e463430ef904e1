//! What triggers and cutscenes do.

use fyrox::{
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        animation::{AnimationContainer, AnimationPlayer, AnimationPlayerBuilder},
        base::BaseBuilder,
        sound::{SoundBuilder, Status as SoundStatus},
        Scene,
    },
};
use tests::*;

/// Has a trigger do these now.
fn fire(stage: &mut Stage, effects: impl Into<Vec<Effect>>) -> &mut Stage {
    stage.add(Vec3::zeros(), |it: &mut Trigger| {
        *it.when = Condition::SceneStarts;
        *it.effects = effects.into();
    });
    stage.step().step()
}

#[test]
fn a_teleport_stands_a_walker_upright_on_the_spot_wherever_its_origin_is() {
    Stage::every_way(|mut stage| {
        stage.floor();
        let actor = stage.player.actor;
        stage.collider(actor).set_position(v(0.0, -0.9, 0.0));
        stage.place(v(0.0, 0.9, 0.0));
        let spot = stage.marker(v(10.0, 0.0, 5.0));
        stage.graph()[spot].set_rotation(turn(Vec3::y(), 90.0) * turn(Vec3::x(), 20.0));
        let there = fire(stage.run(0.2), [Effect::Teleport(spot)]).now();
        assert_under((there.position - v(10.0, 0.9, 5.0)).norm(), 0.01);
        assert_under(degrees(there.body.frame.forward(), stage.tilt * Vec3::x()), 0.1);
    });
}

#[test]
fn one_trigger_switches_modes_another_switches_back_and_neither_undoes_code() {
    let mut stage = Stage::walker();
    let movement = stage.add::<Free>(Vec3::zeros(), |_| {});
    let camera = stage.add::<FreeOrbit>(Vec3::zeros(), |_| {});
    let tripod = stage.tripod(v(0.0, 3.0, -9.0), Vec3::z());
    let modes = |now: Moment| (now.mode, now.camera.mode);
    stage.switch(Switch::default().camera(tripod));
    assert_eq!(modes(fire(&mut stage, [Effect::SwitchModes { movement, camera }]).now()), ("Free", "FreeOrbit"));
    let back = Effect::SwitchModes { movement: NodeHandle::NONE, camera: NodeHandle::NONE };
    assert_eq!(modes(fire(&mut stage, [back]).now()), ("Grounded", "Stationary"));
}

#[test]
fn it_possesses_shakes_and_starts_a_cutscene_that_it_has_just_enabled() {
    let mut stage = Stage::walker();
    let other = stage.other_walker(v(5.0, 0.0, 0.0));
    let cutscene = stage.add(Vec3::zeros(), |it: &mut Cutscene| {
        *it.start = Start::FromCode;
        *it.steps = vec![Step::Wait(1.0)];
    });
    stage.graph()[cutscene].set_enabled(false);
    let effects =
        [Effect::Possess(other), Effect::Shake(1.0), Effect::Enable(cutscene), Effect::StartCutscene(cutscene)];
    let now = fire(stage.run(0.1), effects).run(0.1).now();
    assert!(now.body.node == other && stage.simulation.director().is_playing(cutscene));
    assert_over(degrees_apart(now.camera.shown.frame, now.camera.raw.frame), 0.05);
    assert_eq!(stage.warnings(), [""; 0]);
}

#[test]
fn a_door_that_is_disabled_lets_the_player_through() {
    let mut stage = Stage::walker();
    let door = stage.block(v(0.0, 2.0, 2.0), v(9.0, 4.0, 0.5));
    assert_under(stage.stick(0.0, 1.0).run(1.0).now().position.z, 2.0);
    assert_over(fire(&mut stage, [Effect::Disable(door)]).run(1.0).now().position.z, 4.0);
    assert_over(fire(&mut stage, [Effect::Enable(door)]).stick(0.0, -1.0).run(2.0).now().position.z, 2.0);
}

#[test]
fn a_follower_waits_starts_stops_and_reverses_with_its_rider() {
    let mut stage = Stage::void(MovementKind::Grounded);
    let lift = stage.block(v(0.0, -0.5, 0.0), v(4.0, 1.0, 4.0));
    stage.send(lift, &[v(0.0, -20.5, 0.0), v(0.0, 19.5, 0.0)], false, 2.0);
    *stage.edit::<RailFollower>(lift).running = false;
    assert_near(stage.run(1.0).now().position.y, 0.0, 0.01);
    for (effect, speed) in [
        (Effect::StartFollower(lift), 2.0),
        (Effect::ReverseFollower(lift), -2.0),
        (Effect::StopFollower(lift), 0.0),
        (Effect::StartFollower(lift), -2.0),
    ] {
        let from = fire(&mut stage, [effect]).run(0.5).reload().step().now().position.y;
        assert_near(stage.run(1.0).now().position.y - from, speed, 0.02);
    }
}

#[test]
fn a_clip_and_a_sound_play_from_their_start() {
    let mut stage = Stage::void(MovementKind::Grounded);
    let deck = STEADY_DECKS[0](&mut stage, Vec3::x());
    let (player, _) = stage.graph().find_from_root(&mut |node| node.cast::<AnimationPlayer>().is_some()).unwrap();
    let sound = SoundBuilder::new(BaseBuilder::new()).build(stage.graph());
    let play = Effect::PlayAnimation { player, clip: String::new() };
    assert_over(stage.run(2.0).pose_of(deck).position.x, 1.9);
    fire(&mut stage, [play, Effect::PlaySound(sound.transmute())]);
    assert_under(stage.pose_of(deck).position.x, 0.05);
    assert_eq!(stage.graph()[sound].status(), SoundStatus::Playing);

    fire(&mut stage, [Effect::PlayAnimation { player, clip: "Opne".into() }]);
    stage.assert_one_warning(&["PlayAnimation", "unknown clip \"Opne\"", "Use one of"]);
}

#[test]
fn each_effect_with_no_target_gets_one_message_and_the_rest_are_still_done() {
    let has_target = |effect: &Effect| format!("{effect:?}").contains(&format!("{:?}", NodeHandle::new(999, 1)));
    for effect in every_script::every_effect(NodeHandle::new(999, 1)).into_iter().filter(has_target) {
        let mut stage = Stage::walker();
        let name = effect.as_ref().to_owned();
        assert_eq!(fire(&mut stage, [effect, Effect::Signal("after".into())]).signals(), ["after"]);
        stage.assert_one_warning(&[&name, "Pick", "or remove the effect"]);
        assert_eq!(stage.checked(), stage.warnings());
    }
}

#[test]
fn a_cutscene_does_effects_in_their_turn_and_those_that_last_even_if_it_is_skipped() {
    for skips in [false, true] {
        let mut stage = Stage::walker();
        let other = stage.other_walker(v(5.0, 0.0, 0.0));
        let signal = |name: &str| Step::Do(Effect::Signal(name.into()));
        let steps = vec![signal("first"), Step::Do(Effect::Possess(other)), Step::Wait(1.0), signal("last")];
        stage.add(Vec3::zeros(), |it: &mut Cutscene| *it.steps = steps);
        assert_eq!(stage.run(0.5).signals(), ["first"]);
        if skips {
            stage.tap(Button::Skip).step();
        } else {
            stage.run(0.6);
        }
        assert_eq!(stage.signals(), ["first", "last"]);
        assert_eq!(stage.run(2.0).now().body.node, other);
        assert_eq!((stage.signals().len(), stage.count(|event| matches!(event, Event::CutsceneEnded { .. }))), (2, 1));
    }
}

#[test]
fn a_scene_is_replaced_by_the_next_and_one_that_fails_to_load_leaves_it_running() {
    let project = Project::enter();
    project.write("data/damaged.rgs", &project.read("data/levels/free.rgs")[..9000]);
    for path in ["data/nowhere.rgs", "data/damaged.rgs", "data", "../outside.rgs"] {
        let mut stage = Stage::walker();
        assert_over(fire(&mut stage, [Effect::LoadScene(path.into())]).stick(0.0, 1.0).run(1.0).now().position.z, 4.0);
        stage.assert_one_warning(&["Trigger", "could not load a scene, so this one goes on", path]);
    }
    let mut stage = Stage::walker();
    let first = stage.simulation.scene_handle();
    let now = fire(&mut stage, [Effect::LoadScene("data/levels/free.rgs".into())]).step().now();
    assert_eq!((now.mode, stage.simulation.snapshot().time as f32), ("Free", stage.dt));
    assert!(
        stage.simulation.scene_handle() != first
            && stage.link().player_scene() == Some(stage.simulation.scene_handle())
    );
}

#[test]
fn a_scene_that_loads_itself_as_it_starts_is_stopped() {
    let _project = Project::enter();
    let mut stage = Stage::walker();
    stage.add(Vec3::zeros(), |it: &mut Trigger| {
        *it.when = Condition::SceneStarts;
        *it.effects = vec![Effect::LoadScene("data/again.rgs".into())];
    });
    save(stage.simulation.scene_mut(), "data/again.rgs");
    assert_over(stage.run(2.0).simulation.snapshot().time as f32, 1.0);
    stage.assert_one_warning(&["load each other for ever", "`delay`"]);
}

#[test]
fn each_copy_of_a_prefab_acts_on_its_own_nodes() {
    const PREFAB: &str = "data/prefabs/door.rgs";
    let _project = Project::enter();
    let mut prefab = Scene::new();
    let door = kit::empty(&mut prefab.graph, NodeHandle::NONE, "Door", Vec3::zeros());
    let effects = every_script::every_effect(door);
    *kit::edit::<Trigger>(&mut prefab.graph, door).effects = effects.clone();
    *kit::edit::<Cutscene>(&mut prefab.graph, door).steps = effects.into_iter().map(Step::Do).collect();
    save(&mut prefab, PREFAB);

    let engine = internal::headless_engine(Tether::new());
    engine.resource_manager.update_or_load_registry();
    let model = block_on(engine.resource_manager.request::<Model>(PREFAB)).unwrap();
    let mut level = Scene::new();
    let roots = [(); 2].map(|_| model.instantiate(&mut level));
    save(&mut level, "level.rgs");
    let game = Simulation::open(Tether::new(), "level.rgs").unwrap();
    for root in roots {
        let (door, node) = game.graph().find_by_name(root, "Door").unwrap();
        let expected = every_script::every_effect(door);
        assert_eq!(*node.try_get_script::<Trigger>().unwrap().effects, expected);
        assert_eq!(
            *node.try_get_script::<Cutscene>().unwrap().steps,
            expected.into_iter().map(Step::Do).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_key_that_is_held_through_a_change_of_scene_is_not_pressed_again() {
    let _project = Project::enter();
    let mut stage = Stage::walker();
    stage.add(Vec3::zeros(), |it: &mut Trigger| {
        *it.when = Condition::ActionPressed;
        *it.effects = vec![Effect::LoadScene("data/again.rgs".into())];
    });
    save(stage.simulation.scene_mut(), "data/again.rgs");
    for _ in 0..2 {
        stage.run(0.5).hear(input::DeviceEvent::Key(fyrox::gui::message::KeyCode::KeyG, true)).run(1.0);
        assert_near(stage.simulation.snapshot().time as f32, 1.0, 0.05);
        stage.hear(input::DeviceEvent::Key(fyrox::gui::message::KeyCode::KeyG, false));
    }
}

#[test]
fn a_cutscene_that_is_skipped_or_loses_its_actor_leaves_the_level_as_if_it_had_played() {
    let mut stage = Stage::walker();
    let other = stage.other_walker(v(5.0, 0.0, 0.0));
    let spot = stage.marker(v(5.0, 0.0, 9.0));
    let steps = vec![Step::Wait(5.0), Step::Do(Effect::Possess(other)), Step::Do(Effect::Teleport(spot))];
    stage.add(Vec3::zeros(), |it: &mut Cutscene| *it.steps = steps);
    let now = stage.run(0.2).tap(Button::Skip).run(0.2).now();
    assert!(now.body.node == other && (now.position - v(5.0, 0.0, 9.0)).norm() < 0.02, "{}", now.position);

    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    let steps = vec![Step::Do(Effect::Disable(actor)), Step::Wait(1.0), Step::Do(Effect::Enable(actor))];
    stage.add(Vec3::zeros(), |it: &mut Cutscene| *it.steps = steps);
    assert_over(stage.run(1.5).stick(0.0, 1.0).run(1.0).now().position.z, 4.0);
}

#[test]
fn possess_is_for_the_controller_that_set_it_off() {
    let mut stage = Stage::walker();
    let hero = stage.player.actor;
    stage.brain::<Timed>(hero, |it| *it.direction = Vec2::zeros());
    let turret = stage.other_walker(v(10.0, 0.0, 0.0));
    stage.other_walker(v(20.0, 0.0, 0.0));
    let idlers_zone = stage.trigger(v(20.0, 0.0, 0.0), Vec3::repeat(2.0), [Effect::Possess(turret)]);
    *stage.edit::<Trigger>(idlers_zone).who = Who::AnyActor;
    assert_eq!(stage.run(0.3).now().body.node, hero);

    stage.trigger(Vec3::zeros(), Vec3::repeat(2.0), [Effect::Possess(turret)]);
    let back = stage.trigger(Vec3::zeros(), Vec3::repeat(2.0), [Effect::Possess(hero)]);
    *stage.edit::<Trigger>(back).delay = 1.0;
    assert_eq!(stage.run(0.5).now().body.node, turret);
    assert_eq!(stage.run(1.0).now().body.node, hero);
}

#[test]
fn a_door_opens_and_shuts_again_and_again_by_two_clips() {
    let mut stage = Stage::walker();
    let places = [v(5.0, 0.0, 0.0), v(5.0, 3.0, 0.0)];
    let door = stage.marker(places[0]);
    let mut clips = AnimationContainer::new();
    clips.add(kit::slide_clip("Open", door, places, 0.5));
    clips.add(kit::slide_clip("Shut", door, [places[1], places[0]], 0.5));
    let player =
        AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(clips).build(stage.graph()).transmute();
    for (clip, place) in [("Open", places[1]), ("Shut", places[0])].repeat(2) {
        fire(&mut stage, [Effect::PlayAnimation { player, clip: clip.into() }]);
        assert_under((stage.run(1.0).pose_of(door).position - place).norm(), 0.01);
    }
}
