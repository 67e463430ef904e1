//! What holds of every ability, and of all of them together.

#[allow(dead_code, reason = "its `main` is for those who run it")]
#[path = "../../../game/examples/glide.rs"]
mod glide;

use crate::{for_seeds, saves::assert_goes_on};
use tests::*;

type Change = fn(&mut Stage);
type Play = fn(&mut Stage) -> &mut Stage;

fn with_every_ability(mut stage: Stage, hangs: bool) -> Stage {
    stage.ability::<AirJump>(|_| {});
    stage.ability::<Dash>(|_| {});
    stage.ability(|it: &mut Mantle| *it.hangs = hangs);
    stage.ability::<WallJump>(|_| {});
    stage.ability::<Respawn>(|_| {});
    stage
}

#[test]
fn a_glide_is_added_from_outside_in_under_60_lines() {
    assert!(include_str!("../../../game/examples/glide.rs").lines().count() < 60);
    let mut stage = Stage::with(glide::tether(), MovementKind::Grounded);
    stage.ability::<glide::Glide>(|_| {});
    stage.ability::<Dash>(|_| {});
    let gliding = stage.run(1.0).hold(Button::Jump).stick(0.0, 1.0).run(1.0).now();
    assert!(gliding.shows("glide"));
    assert_under((gliding.velocity - v(0.0, -1.5, defaults::TOP_SPEED)).norm(), 0.01);
    assert!(stage.tap(Button::Dash).now().shows("dash") && stage.run(0.3).now().shows("glide"));
}

#[test]
fn an_ability_under_a_mode_works_only_in_that_mode_and_ends_with_it() {
    let mut stage = Stage::walker();
    let other = stage.add::<Grounded>(Vec3::zeros(), |_| {});
    kit::scripted::<Dash>(stage.graph(), other, "Dash", |_| {});
    assert_eq!(stage.run(0.2).tap(Button::Dash).starts("Dash"), 0);
    assert!(stage.switch(Switch::default().movement(other)).step().tap(Button::Dash).step().now().shows("dash"));
    let after = stage.switch(Switch::default()).step().step().now();
    assert!(after.pose.is_none() && after.velocity.norm() < 0.1, "{}", after.velocity);
}

#[test]
fn any_brain_uses_them() {
    let mut stage = Stage::walker();
    let other = stage.other_walker(v(5.0, 0.0, 0.0));
    stage.edit::<Dash>(other);
    stage.brain(other, |it: &mut Timed| {
        *it.action = "dash".into();
        *it.interval = 1.0;
        *it.direction = Vec2::zeros();
    });
    let dashes = stage.run(3.5).starts("Dash");
    assert!(dashes >= 3);
    assert_about(stage.body_of(other).position.z, 4.0 * dashes as f32);
}

#[test]
fn whatever_interrupts_an_ability_ends_it_once_and_leaves_the_actor_free() {
    let interruptions: [fn(&mut Stage, NodeHandle); 6] = [
        |stage, actor| stage.director().teleport(actor, Pose::default()),
        |stage, actor| stage.director().launch(actor, v(0.0, 3.0, 0.0)),
        |stage, actor| {
            stage.director().suspend(actor);
            stage.run(0.1).director().resume(actor);
        },
        |stage, actor| {
            stage.graph()[actor].set_enabled(false);
            stage.run(0.1).graph()[actor].set_enabled(true);
        },
        |stage, _| {
            let (dash, _) = stage.simulation.graph().find_by_name_from_root("Ability").unwrap();
            stage.graph()[dash].set_enabled(false);
        },
        |stage, _| {
            let (dash, _) = stage.simulation.graph().find_by_name_from_root("Ability").unwrap();
            stage.graph().remove_node(dash);
        },
    ];
    for (index, interrupt) in interruptions.into_iter().enumerate() {
        let mut stage = Stage::walker();
        stage.ability(|it: &mut Dash| *it.duration = 2.0);
        let actor = stage.player.actor;
        interrupt(stage.run(0.2).tap(Button::Dash).run(0.2), actor);
        let now = stage.run(1.2).now();
        assert!(now.pose.is_none() && now.status.gait == Gait::Idle, "{index}: {:?}", now.status);
        assert_eq!(stage.count(|event| matches!(event, Event::AbilityEnded { .. })), 1, "{index}");
        assert_near(stage.jump_height(), defaults::JUMP_HEIGHT, 0.02);
    }
}

#[test]
fn an_ability_of_no_actor_or_with_an_action_that_the_player_lacks_is_reported() {
    let cases: [(Change, &str); 3] = [
        (|stage| _ = stage.add::<Dash>(Vec3::zeros(), |_| {}), "is an ability of no actor. Move it"),
        (|stage| _ = stage.ability(|it: &mut Dash| *it.action = "dsah".into()), "unknown action `dsah`. Add it"),
        (
            |stage| {
                stage.ability::<Dash>(|_| {});
                let brain = stage.player.brain;
                stage.edit::<PlayerBrain>(brain).actions.retain(|action| action.name != "dash");
            },
            "uses the action `dash`, which the player lacks. Add it",
        ),
    ];
    for (spoil, words) in cases {
        let mut stage = Stage::walker();
        spoil(&mut stage);
        let problems = stage.checked();
        assert!(problems.len() == 1 && problems[0].contains(words), "{problems:?}");
    }
}

#[test]
fn a_games_own_action_called_dash_works_as_it_did() {
    let mut stage = Stage::walker();
    let key = fyrox::gui::message::KeyCode::KeyK;
    let own = input::Action::new("dash").bind(input::Source::key(key), input::Push::Negative);
    let kit::Player { brain, actor, .. } = stage.player;
    stage.edit::<PlayerBrain>(brain).actions.push(own);
    stage.hear(input::DeviceEvent::Key(key, true)).step();
    assert_eq!(stage.simulation.director().intent(actor).unwrap().axis("dash"), -Vec2::x());
    assert_eq!(stage.checked(), [""; 0]);
}

#[test]
fn saving_in_the_middle_of_each_goes_on() {
    let beginnings: [(&str, Play); 9] = [
        ("air_jump", |stage| stage.tap(Button::Jump).run(0.2).hold(Button::Jump)),
        ("dash", |stage| stage.stick(1.0, 0.0).hold(Button::Dash)),
        ("mantle", |stage| {
            stage.block(v(0.0, 0.85, 3.0), v(8.0, 1.7, 3.0));
            stage.stick(0.0, 1.0).run(0.4).hold(Button::Jump)
        }),
        ("hang", |stage| {
            stage.block(v(0.0, 1.5, 3.0), v(8.0, 3.0, 3.0));
            stage.stick(0.5, 0.7).run(0.4).hold(Button::Jump)
        }),
        ("wall_slide", |stage| {
            stage.block(v(0.0, 5.0, 2.0), v(8.0, 10.0, 3.0));
            stage.stick(0.0, 1.0).hold(Button::Jump)
        }),
        ("wall_jump", |stage| {
            stage.block(v(0.0, 5.0, 2.0), v(8.0, 10.0, 3.0));
            stage.stick(0.0, 1.0).hold(Button::Jump).run(0.3).release().step().hold(Button::Jump)
        }),
        ("ladder", |stage| {
            stage.block(v(0.0, 2.0, 2.9), v(8.0, 4.0, 3.0));
            stage.add::<Ladder>(v(0.0, 0.0, 1.0), |_| {});
            stage.stick(0.0, 1.0)
        }),
        ("launch", |stage| {
            let target = stage.marker(v(5.0, 0.0, 15.0));
            stage.add(Vec3::zeros(), |it: &mut Launcher| *it.target = target);
            stage
        }),
        ("dash", |stage| {
            let deck = stage.block(v(0.0, 0.2, 0.0), v(30.0, 0.1, 30.0));
            stage.edit::<OneWay>(deck);
            *stage.edit::<Surface>(deck).bounce = 1.0;
            stage.add::<Wind>(Vec3::zeros(), |_| {});
            stage.run(0.3).hold(Button::Dash)
        }),
    ];
    for (pose, begin) in beginnings {
        println!("{pose}");
        let build = || {
            let mut stage = with_every_ability(Stage::walker(), true);
            begin(stage.run(0.2)).until(|now| now.shows(pose));
            stage
        };
        assert_goes_on(build, &[0.0, 0.05, 0.1, 0.3]);
    }
}

#[test]
fn a_saved_game_remembers_the_air_moves_the_fall_and_the_checkpoint() {
    let mut stage = with_every_ability(Stage::void(MovementKind::Grounded), false);
    stage.block(v(0.0, -1.0, 0.0), v(4.0, 2.0, 4.0));
    stage.add::<Checkpoint>(v(1.0, 0.0, 0.0), |_| {});
    stage.stick(0.0, 1.0).run(1.0).stick(0.0, 0.0).tap(Button::Jump).tap(Button::Dash).run(1.5).reload();
    stage.tap(Button::Jump).tap(Button::Dash).run(1.5);
    assert_eq!((stage.starts("AirJump"), stage.starts("Dash"), stage.starts("Respawn")), (1, 1, 1));
    assert_under((stage.now().position - Vec3::x()).norm(), 0.01);
}

/// A room with paper-thin walls, full of things to climb.
fn playground(random: &mut StdRng) -> Stage {
    const HALF_SIDE: f32 = 6.0;

    let mut stage = with_every_ability(Stage::any_way(random), random.gen());
    stage.block(v(0.0, -0.01, 0.0), v(40.0, 0.02, 40.0));
    stage.block(v(0.0, 9.0, 0.0), v(40.0, 0.02, 40.0));
    for side in [-HALF_SIDE, HALF_SIDE] {
        stage.block(v(side, 4.5, 0.0), v(0.02, 9.0, 40.0));
        stage.block(v(0.0, 4.5, side), v(40.0, 9.0, 0.02));
        // Ledges beyond the walls, to tempt a mantle.
        stage.block(v(side * 1.1, 1.0, 0.0), v(1.1, 2.0, 12.0));
    }
    for _ in 0..6 {
        let place = turn(Vec3::y(), random.gen_range(0.0..360.0)) * Vec3::z() * random.gen_range(3.0..HALF_SIDE);
        let size = v(random.gen_range(0.1..2.5), random.gen_range(0.3..3.5), random.gen_range(0.1..2.5));
        let block = stage.block(place + Vec3::y() * size.y / 2.0, size);
        stage.graph()[block].set_rotation(turn(Vec3::y(), random.gen_range(0.0..90.0)));
        if random.gen_bool(0.2) {
            stage.edit::<OneWay>(block);
        }
    }
    stage.add::<Ladder>(v(0.0, 0.0, HALF_SIDE - 0.4), |_| {});
    stage
}

#[test]
fn button_mashing_never_gives_an_extra_air_move_passes_a_thin_wall_or_leaves_the_actor_stuck() {
    for_seeds(24, |random| {
        let mut stage = playground(random);
        let (mut air_jumps, mut air_dashes) = (0, 0);
        for _ in stage.ticks(20.0) {
            if random.gen_bool(f64::from(2.0 * stage.dt)) {
                let stick = any_vector(random, 1.0).xy().normalize();
                stage.stick(stick.x, stick.y);
            }
            if random.gen_bool(f64::from(10.0 * stage.dt)) {
                stage.release();
                for (button, chance) in [(Button::Jump, 0.5), (Button::Dash, 0.3), (Button::Crouch, 0.05)] {
                    if random.gen_bool(chance) {
                        stage.hold(button);
                    }
                }
            }
            stage.events.clear();
            let now = stage.step().now();
            let has_footing = now.status.grounded || now.shows("ladder") || !stage.landings().is_empty();
            let has_wall_jumped = stage.jumps() == 1 && stage.starts("AirJump") == 0 && !now.shows("air_jump");
            air_jumps = if has_footing || has_wall_jumped { 0 } else { air_jumps + usize::from(now.shows("air_jump")) };
            air_dashes = if has_footing { 0 } else { air_dashes + stage.starts("Dash") };
            assert!(air_jumps <= 1 && air_dashes <= 1, "{air_jumps} air jumps and {air_dashes} dashes");
            assert!(now.position.xz().amax() < 6.0 && (-0.3..9.0).contains(&now.position.y), "{}", now.position);
        }
        // Crouch lets go of anything.
        let rested = stage.release().stick(0.0, 0.0).hold(Button::Crouch).run(2.0).release().run(0.5).now();
        assert!(rested.pose.is_none() && rested.status.grounded, "{rested:?}");
        assert_over(stage.jump_height(), 1.0);
        assert_eq!(stage.warnings(), [""; 0]);
    });
}
