//! Pauses and slow motion.

use fyrox::{
    gui::message::KeyCode,
    scene::{
        animation::{Animation, AnimationContainer, AnimationPlayer, AnimationPlayerBuilder},
        base::BaseBuilder,
    },
};
use tests::{
    defaults::*,
    input::{DeviceEvent, InputOwner},
    *,
};

type SetPaused = fn(&mut Stage, bool);

/// Each way that a game has to pause. The last two come between a tick and its step.
const PAUSES: [SetPaused; 5] = [
    |stage, is_paused| stage.director().set_time_scale(if is_paused { 0.0 } else { 1.0 }),
    |stage, is_paused| *stage.graph().physics.enabled = !is_paused,
    |stage, is_paused| *stage.simulation.scene_mut().enabled = !is_paused,
    |stage, is_paused| _ = stage.step_with_script(move |scene| *scene.graph.physics.enabled = !is_paused),
    |stage, is_paused| {
        if is_paused {
            stage.step_with_script(|scene| *scene.enabled = false);
        } else {
            *stage.simulation.scene_mut().enabled = true;
        }
    },
];

/// A walker that jumps along a moving deck.
fn busy_stage() -> Stage {
    let mut stage = Stage::void(MovementKind::Grounded);
    let deck = stage.block(v(0.0, -0.5, 0.0), v(60.0, 1.0, 60.0));
    stage.send(deck, &[v(0.0, -0.5, 0.0), v(40.0, 4.0, 0.0)], false, 3.0);
    stage.stick(0.3, 1.0).look(0.2, 0.0).run(1.0).hold(Button::Jump);
    stage
}

fn run_until(stage: &mut Stage, time: f64) -> Moment {
    while stage.simulation.snapshot().time < time {
        stage.step();
    }
    stage.now()
}

#[test]
fn after_any_kind_of_pause_the_game_goes_on_as_if_there_had_been_none() {
    let unpaused = run_until(&mut busy_stage(), 2.505);
    for (kind, set_paused) in PAUSES.into_iter().enumerate() {
        // At take-off, in the air, and about the landing.
        for ticks in [1, 2, 20, 46, 47, 48] {
            println!("pause {kind} after {ticks} ticks");
            let mut stage = busy_stage();
            stage.run(ticks as f32 / 60.0);
            set_paused(&mut stage, true);
            stage.run(3.0);
            set_paused(&mut stage, false);
            let resumed = run_until(&mut stage, 2.505);
            assert_under((resumed.position - unpaused.position).norm(), 1e-3);
            assert_under(degrees_apart(resumed.camera.shown.frame, unpaused.camera.shown.frame), 0.01);
        }
    }
}

#[test]
fn what_is_pressed_in_a_pause_does_nothing_afterward() {
    for set_paused in PAUSES {
        let mut stage = Stage::walker();
        stage.hear(DeviceEvent::FocusGained).run(0.3);
        set_paused(&mut stage, true);
        stage.hear(DeviceEvent::Key(KeyCode::Space, true)).hear(DeviceEvent::MouseMotion(Vec2::x() * 500.0));
        stage.hear(DeviceEvent::Key(KeyCode::KeyW, true)).run(0.2);
        let actor = stage.player.actor;
        assert!(!stage.director().intent(actor).unwrap().held(Button::Jump));
        set_paused(&mut stage, false);

        // A key that moves is a stick, and works as soon as the game does.
        assert_near(stage.run(1.0).now().velocity.z, TOP_SPEED, 0.01);
        assert_eq!(stage.jumps(), 0);
        stage.hear(DeviceEvent::Key(KeyCode::Space, false)).hear(DeviceEvent::Key(KeyCode::Space, true)).run(0.2);
        assert_eq!(stage.jumps(), 1);
    }
}

#[test]
fn a_jump_is_as_high_and_four_times_as_long_at_a_quarter_of_the_speed() {
    let slow_down: [fn(&mut Stage); 2] = [
        |stage| stage.director().set_time_scale(0.25),
        |stage| stage.simulation.graph_mut().physics.integration_parameters.dt = Some(stage.dt / 4.0),
    ];
    let rise_time = (2.0 * JUMP_HEIGHT / (GRAVITY * GRAVITY_SCALE)).sqrt();
    for slow_down in slow_down {
        let mut stage = Stage::walker();
        slow_down(stage.run(0.3));
        stage.hold(Button::Jump).run(0.1);
        assert_near(0.1 + stage.until(|now| now.velocity.y <= 0.0), 4.0 * rise_time, 0.05);
        assert_near(stage.now().position.y, JUMP_HEIGHT, 0.01);
    }
}

#[test]
fn slow_motion_slows_animations_and_leaves_nothing_behind_in_a_plain_save_or_a_copy() {
    let _project = Project::enter();
    let mut stage = Stage::walker();
    let mut clip = Animation::default();
    clip.set_time_slice(0.0..100.0);
    clip.set_speed(2.0).set_enabled(true);
    let mut clips = AnimationContainer::new();
    clips.add(clip);
    let player: NodeHandle =
        AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(clips).build(stage.graph()).transmute();
    let played_in_a_second = |stage: &mut Stage, node: NodeHandle| {
        let time = |stage: &mut Stage| {
            stage.graph()[node].cast::<AnimationPlayer>().unwrap().animations().iter().next().unwrap().time_position()
        };
        let before = time(stage);
        time(stage.run(1.0)) - before
    };

    stage.director().set_time_scale(0.25);
    assert_near(played_in_a_second(&mut stage, player), 0.5, 1e-3);
    stage.director().set_time_scale(0.0);
    assert_eq!(played_in_a_second(&mut stage, player), 0.0);
    let (copy, _) = stage.graph().copy_node_inplace(player, &mut |_, _| true);
    save(stage.simulation.scene_mut(), "paused.rgs");
    stage.director().set_time_scale(1.0);
    assert_near(played_in_a_second(&mut stage, copy), 2.0, 1e-3);

    stage.simulation = Simulation::open(Tether::new(), "paused.rgs").unwrap();
    assert_near(played_in_a_second(&mut stage, player), 2.0, 1e-3);
    assert_near(stage.jump_height(), JUMP_HEIGHT, 0.01);
    assert_eq!(stage.graph().physics.integration_parameters.dt, None);
}

#[test]
fn the_picture_stands_still_in_a_pause() {
    let mut stage = busy_stage();
    stage.director().set_time_scale(0.0);
    let rig = stage.player.rig;
    let places = [0.0, 0.9, 0.3].map(|share| {
        stage.step().simulation.draw(share, SCREEN);
        stage.graph()[rig].global_position()
    });
    assert!(places.iter().all(|place| *place == places[0]), "{places:?}");
}

#[test]
fn a_teleport_in_a_pause_holds() {
    for set_paused in PAUSES {
        let mut stage = Stage::walker();
        let actor = stage.player.actor;
        set_paused(stage.stick(0.0, 1.0).run(0.5), true);
        stage.director().teleport(actor, Pose::new(v(9.0, 0.0, 0.0), Frame::default()));
        set_paused(stage.stick(0.0, 0.0).run(0.2), false);
        assert_under((stage.run(0.5).now().position - v(9.0, 0.0, 0.0)).norm(), 0.02);
    }
}

/// As slow motion starts, and as it ends.
const CHANGES_OF_SCALE: [[f32; 2]; 2] = [[1.0, 0.1], [0.1, 1.0]];

#[test]
fn a_jump_from_a_platform_just_after_a_change_of_time_scale_takes_the_platforms_own_velocity() {
    let velocity = v(6.0, 2.0, 0.0);
    for (add_deck, [before, after]) in STEADY_DECKS.into_iter().flat_map(|deck| CHANGES_OF_SCALE.map(|it| (deck, it))) {
        for ticks_later in 0..4 {
            let mut stage = Stage::void(MovementKind::Grounded);
            let deck = add_deck(&mut stage, velocity);
            stage.run(2.0).director().set_time_scale(before);
            stage.run(0.2).director().set_time_scale(after);
            stage.run(ticks_later as f32 * stage.dt).hold(Button::Jump);
            let over_deck =
                |stage: &mut Stage| stage.pose_of(stage.player.actor).position - stage.pose_of(deck).position;
            let start = over_deck(&mut stage);
            let flight: Vec<_> = stage.ticks(0.6 / after).map(|_| over_deck(stage.step()) - start).collect();
            // A clip is seen up to two ticks late, in which the deck goes 20 cm on and 7 cm up.
            assert_near(most(flight.iter().map(|place| place.y)), JUMP_HEIGHT, 0.08);
            assert_under(most(flight.iter().map(|place| place.x.abs())), 0.25);
        }
    }
}

#[test]
fn a_rider_and_a_turret_keep_their_carriers_speed_through_a_change_of_time_scale() {
    const SPEED: f32 = 8.0;

    for (add_deck, [before, after]) in STEADY_DECKS.into_iter().flat_map(|deck| CHANGES_OF_SCALE.map(|it| (deck, it))) {
        for ticks_later in 1..4 {
            let mut stage = Stage::void(MovementKind::Grounded);
            let rider = stage.player.actor;
            let deck = add_deck(&mut stage, Vec3::x() * SPEED);
            let seat = kit::empty(stage.graph(), deck, "Seat", v(0.0, 2.0, 0.0));
            let (turret, mode) = stage.actor(v(0.0, 2.0, 5.0), MovementKind::Turret);
            *stage.edit::<Turret>(mode).mount = deck;
            stage.director().seat(rider, seat);
            stage.run(3.0).director().set_time_scale(before);
            stage.run(1.0).director().set_time_scale(after);
            stage.run(ticks_later as f32 * stage.dt).director().unseat(rider);
            assert_near(stage.step().body_of(rider).velocity.x, SPEED, 0.1);
            assert_near(stage.body_of(turret).velocity.x, SPEED, 2.0);
        }
    }
}

fn space_bar(is_down: bool) -> DeviceEvent {
    DeviceEvent::Key(KeyCode::Space, is_down)
}

#[test]
fn the_press_that_ends_a_pause_does_not_jump_and_the_next_one_does() {
    for has_run in [true, false] {
        let mut stage = Stage::walker();
        stage.run(if has_run { 0.5 } else { 0.0 }).director().set_time_scale(0.0);
        stage.run(0.1).hear(space_bar(true)).director().set_time_scale(1.0);
        assert_eq!(stage.run(0.5).jumps(), 0);
        stage.hear(space_bar(false)).director().set_time_scale(0.0);
        stage.run(0.1).director().set_time_scale(1.0);
        assert_eq!(stage.hear(space_bar(true)).run(0.5).jumps(), 1);
    }
}

#[test]
fn a_jump_that_is_held_through_a_pause_menu_keeps_its_height() {
    let mut stage = Stage::walker();
    let link = stage.run(0.5).link();
    stage.hear(space_bar(true)).run(0.05).director().set_time_scale(0.0);
    link.give_input_to(InputOwner::Menu);
    stage.run(0.5).director().set_time_scale(1.0);
    link.give_input_to(InputOwner::Game);
    assert_near(most(stage.watch(1.0).iter().map(|now| now.position.y)), JUMP_HEIGHT, 0.01);
}

#[test]
fn what_code_presses_for_the_player_in_a_pause_does_nothing_afterward() {
    let mut stage = Stage::walker();
    let mut jumping = Intent::default();
    jumping.hold(Button::Jump);
    stage.run(0.5);
    for scale in [0.0, 0.0, 1.0, 1.0, 1.0] {
        stage.director().set_time_scale(scale);
        stage.simulation.director_mut().steer(stage.player.controller, jumping.clone());
        stage.step();
    }
    assert_eq!(stage.jumps(), 0);
}
