//! Saved games.

use crate::for_seeds;
use std::fs;
use tests::{defaults::*, *};

const DT: f32 = 1.0 / 60.0;

/// A player who changes their mind a few times a second.
fn random_play(random: &mut StdRng, ticks: usize) -> Vec<Intent> {
    let mut hands = Stage::void(MovementKind::Free);
    let mut next = |tick: usize| {
        if tick == 0 || random.gen_bool(0.05) {
            hands.fidget(random);
            if random.gen_bool(0.1) {
                hands.intent.hold(Button::Possess);
            }
        }
        hands.intent.clone()
    };
    (0..ticks).map(&mut next).collect()
}

fn play(simulation: &mut Simulation, intents: &[Intent]) {
    for intent in intents {
        simulation.give(Some(intent.clone()));
        simulation.step(DT);
    }
}

/// Every actor and the camera must be within 5 cm and 1°.
#[track_caller]
fn assert_alike(loaded: &Simulation, uncut: &Simulation) {
    for (node, _) in uncut.graph().pair_iter() {
        if let Some(expected) = uncut.actor(node) {
            let found = loaded.actor(node).unwrap();
            assert_eq!((&found.name, found.mode), (&expected.name, expected.mode));
            assert_under((found.body.position - expected.body.position).norm(), 0.05);
            assert_under(degrees_apart(found.body.frame, expected.body.frame), 1.0);
        }
    }
    let [found, expected] = [loaded, uncut].map(Simulation::snapshot);
    assert_eq!(found.time, expected.time);
    assert_eq!(found.actor.map(|actor| actor.name), expected.actor.map(|actor| actor.name));
    let [found, expected] = [found.camera.unwrap(), expected.camera.unwrap()];
    assert_eq!(found.mode, expected.mode);
    assert_under((found.shown.position - expected.shown.position).norm(), 0.05);
    assert_under(degrees_apart(found.shown.frame, expected.shown.frame), 1.0);
}

#[test]
fn random_play_that_is_saved_and_loaded_in_any_level_goes_on_as_the_uncut_play_does() {
    const CUTS: usize = 3;
    const ONE_SECOND: usize = 60;

    for_seeds(1, |random| {
        let project = Project::enter();
        let mut levels = project.scenes();
        levels.retain(|scene| !scene.contains("prefabs"));
        levels.sort();
        assert_eq!(levels.len(), 17);
        for level in levels {
            let mut uncut = Simulation::open(Tether::new(), &level).unwrap();
            for cut in 0..CUTS {
                let ticks = random.gen_range(1..300);
                println!("{level}, cut {cut}");
                let intents = random_play(random, ticks + ONE_SECOND);
                play(&mut uncut, &intents[..ticks]);
                uncut.save_game("cut.sav").unwrap();
                let mut loaded = Simulation::open(Tether::new(), "cut.sav").unwrap();
                play(&mut uncut, &intents[ticks..]);
                play(&mut loaded, &intents[ticks..]);
                assert_alike(&loaded, &uncut);
            }
        }
    });
}

/// Plays a stage twice, and saves and loads one of them after each of these times.
pub fn assert_goes_on(build: impl Fn() -> Stage, cuts: &[f32]) {
    let mut uncut = build();
    let mut loaded = build();
    for &seconds in cuts {
        uncut.run(seconds);
        loaded.run(seconds).reload();
    }
    assert_alike(&loaded.run(1.0).simulation, &uncut.run(1.0).simulation);
    assert_eq!(loaded.events.len(), uncut.events.len(), "{:?}\n{:?}", loaded.events, uncut.events);
}

#[test]
fn a_jump_on_a_lift_goes_on_from_mid_air() {
    let build = || {
        let mut stage = Stage::void(MovementKind::Grounded);
        let lift = stage.block(v(0.0, -0.5, 0.0), v(30.0, 1.0, 30.0));
        stage.send(lift, &[v(0.0, -0.5, 0.0), v(4.0, 4.0, 0.0)], false, 3.0);
        stage.stick(0.4, 0.2).run(1.5).hold(Button::Jump);
        stage
    };
    assert_goes_on(build, &[0.1, 0.2, 0.4, 0.2]);
}

#[test]
fn possession_overrides_locks_and_orders_go_on() {
    let build = || {
        let mut stage = Stage::walker();
        let kit::Player { controller, actor, .. } = stage.player;
        let (knight, _) = stage.actor(v(4.0, 0.0, 0.0), MovementKind::Grounded);
        let duel = stage.add::<TargetLock>(Vec3::zeros(), |_| {});
        let camera = stage.add::<GroundedTargetLock>(Vec3::zeros(), |_| {});
        stage.add::<LockTarget>(v(4.0, 1.0, 9.0), |_| {});
        stage.step().director().possess(controller, knight);
        stage.director().impose(knight, duel, Switch::default().movement(duel).camera(camera));
        stage.director().set_speed_scale(knight, 0.6);
        stage.director().block(knight, Control::Jumping);
        stage.director().set_time_scale(0.5);
        stage.run(0.5).tap(Button::Lock).stick(1.0, 0.0).hold(Button::Jump);
        assert!(stage.step().now().target.is_some());
        // This one is still waiting for its tick as the game is first saved.
        stage.director().launch(actor, v(-2.0, 12.0, 0.0));
        stage
    };
    assert_goes_on(build, &[0.0, 0.3, 1.0]);
}

#[test]
fn a_cutscene_and_a_patrol_go_on_and_neither_starts_again() {
    let build = || {
        let mut stage = Stage::walker();
        let spot = stage.marker(v(0.0, 0.0, 6.0));
        let tripod = stage.tripod(v(5.0, 3.0, 0.0), -Vec3::x());
        let steps = vec![Step::Camera(tripod), Step::GoTo(spot), Step::Press("jump".into()), Step::Wait(0.6)];
        stage.add(Vec3::zeros(), |it: &mut Cutscene| *it.steps = steps);
        let guard = stage.other_walker(v(10.0, 0.0, 0.0));
        let route = stage.marker(Vec3::zeros());
        for corner in [v(10.0, 0.0, 4.0), v(14.0, 0.0, 4.0), v(14.0, 0.0, 0.0)] {
            kit::empty(stage.graph(), route, "Waypoint", corner);
        }
        stage.brain(guard, |it: &mut Patrol| *it.route = route);
        stage
    };
    assert_goes_on(build, &[0.4, 1.0, 0.6, 0.7, 2.0]);
}

#[test]
fn a_game_that_a_script_has_paused_in_the_tick_of_a_jump_is_loaded_running_and_jumps() {
    let mut stage = Stage::walker();
    stage.run(0.3).hold(Button::Jump).step_with_script(|scene| *scene.graph.physics.enabled = false);
    let heights = stage.run(0.2).reload().watch(1.0);
    assert_near(most(heights.iter().map(|now| now.position.y)), JUMP_HEIGHT, 0.01);
}

#[test]
fn a_game_that_is_saved_again_before_its_first_tick_loses_nothing() {
    let mut stage = Stage::walker();
    stage.flick(70.0, 0.0).reload().reload().step();
    assert_near(bearing(stage.now().camera.raw.frame.forward()), 70.0, 0.01);
}

#[test]
fn a_link_saves_at_the_end_of_the_frame_also_for_a_disabled_scene() {
    let project = Project::stay_out();
    let mut stage = Stage::walker();
    stage.stick(0.0, 1.0).run(1.0);
    *stage.simulation.scene_mut().enabled = false;
    let saving = stage.link().save_game(stage.simulation.scene_handle(), "slots/one.sav");
    assert!(saving.outcome().is_none());
    stage.step();
    saving.outcome().unwrap().unwrap();
    assert_eq!(fs::read_dir(project.path("slots")).unwrap().count(), 1);

    let scene = stage.link().open("slots/one.sav").unwrap();
    stage.simulation = Simulation::new(Tether::new(), scene);
    assert_near(stage.step().now().velocity.z, TOP_SPEED, 0.01);
}

#[test]
fn a_save_that_fails_says_why_and_leaves_what_was_there() {
    let project = Project::stay_out();
    let mut stage = Stage::walker();
    project.write("file", "Work");
    fs::create_dir(project.path("folder")).unwrap();
    for path in ["file/game.sav", "folder"] {
        let error = stage.step().simulation.save_game(path).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{path} cannot be written")), "{error}");
    }
    assert_eq!(project.read("file"), "Work");
    assert_eq!(fs::read_dir(project.path("")).unwrap().count(), 2);
}

/// A reader that has the old file open would see it change if it were written in place.
#[test]
fn a_new_save_takes_the_old_ones_place_and_never_writes_into_it() {
    let project = Project::stay_out();
    let mut stage = Stage::walker();
    stage.step().simulation.save_game("game.sav").unwrap();
    let old = fs::read(project.path("game.sav")).unwrap();
    fs::hard_link(project.path("game.sav"), project.path("held")).unwrap();
    stage.stick(0.0, 1.0).run(0.5).simulation.save_game("game.sav").unwrap();
    assert!(fs::read(project.path("held")).unwrap() == old);
    assert!(fs::read(project.path("game.sav")).unwrap() != old);
}

#[test]
fn a_damaged_or_newer_saved_game_gets_a_clear_error() {
    let project = Project::stay_out();
    Stage::walker().step().simulation.save_game("good.sav").unwrap();
    let good = fs::read(project.path("good.sav")).unwrap();
    let error_of = |bytes: &[u8]| {
        project.write("bad.sav", bytes);
        Simulation::open(Tether::new(), "bad.sav").err().expect("it is refused").to_string()
    };

    let mut random = StdRng::seed_from_u64(1);
    let opening = "Tether saved game ".len();
    for _ in 0..20 {
        let at = random.gen_range(opening + 1..good.len());
        let mut flipped = good.clone();
        flipped[at] ^= 1 << random.gen_range(0..8);
        for bytes in [&good[..at], &flipped] {
            assert!(error_of(bytes).starts_with("bad.sav is a saved game that is damaged or cut short"));
        }
    }
    for bytes in [&good[..0], &good[..opening / 2], &good[1..]] {
        assert!(error_of(bytes).starts_with("bad.sav is a saved game that is damaged or cut short"));
    }
    let newer = [b"Tether saved game 2", &good[opening + 1..]].concat();
    assert!(error_of(&newer).starts_with("bad.sav was saved by a newer version of the game"));
}

/// A failure here is a broken promise to users. Never rewrite the fixture: add new ones beside it.
///
/// Its player has possessed a second walker, is locked on under an imposed mode at 0.6 of its speed, and is in a held
/// jump from a lift. A guard waits at the second of three waypoints, and a cutscene has played.
#[test]
fn a_game_saved_in_the_first_format_goes_on() {
    let _project = Project::stay_out();
    let mut game = Simulation::open(Tether::new(), Project::checkout().join("tests/fixtures/saves/1.sav")).unwrap();
    let mut intent = Intent::default();
    intent.movement = Vec2::x();
    intent.hold(Button::Jump);
    game.give(Some(intent));
    let mut events = Vec::new();
    for _ in 0..150 {
        game.step(DT);
        events.extend(game.events());
    }

    let Snapshot { actor, camera, target, time, .. } = game.snapshot();
    let actor = actor.unwrap();
    assert_near(time as f32, 3.2 + 2.5, 1e-3);
    assert_eq!((actor.name.as_str(), actor.mode), ("Knight", Some("TargetLock")));
    assert_eq!((camera.unwrap().mode, target), ("GroundedTargetLock", Some(v(4.0, 4.0, 9.0))));
    assert_near(actor.status.speed(), 0.6 * TOP_SPEED, 0.1);
    let notable = |event: &&Event| !matches!(event, Event::GaitChanged { .. } | Event::Arrived { .. });
    let notable: Vec<_> = events.iter().filter(notable).collect();
    let [Event::Landed { impact_speed, .. }] = notable[..] else { panic!("{notable:?}") };
    assert_near(*impact_speed, fall_speed(JUMP_HEIGHT), 0.2);
    let third_waypoint = game.graph().find_by_name_from_root("Third").unwrap().0;
    assert!(events.iter().any(|event| matches!(event, Event::Arrived { spot, .. } if *spot == third_waypoint)));
    assert_eq!(game.director().problems(), []);
}
