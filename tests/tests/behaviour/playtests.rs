//! Each fault is planted in a level, and the same level without it must be clean. [`Course::report`] plays every
//! replay.

use crate::for_seeds;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    script::ScriptTrait,
};
use std::num::NonZero;
use tests::{
    internal::{FindingKind, FindingKind::*, PlaytestError, Progress, Reach, Report},
    *,
};

/// Stands in for a game's own script.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9a1c6d2e-40b7-4f35-8d09-c5e7b3a1f864")]
struct Score;

impl ScriptTrait for Score {}

/// A game's own mode, which walks and cannot jump.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3e7b90d4-62af-4c18-b5d3-8f1a4c60e927")]
struct Trudge;

impl ScriptTrait for Trudge {}

impl MovementMode for Trudge {
    type Memory = ();

    fn drive(&self, _: &mut (), context: &MoveContext) -> Drive {
        /// In metres a second.
        const SPEED: f32 = 3.0;

        let body = context.body;
        let mut drive = Drive::falling(body, context.dt);
        drive.grounded = context.world.first_solid(body.centre, body.feet() - body.up * 0.1, &[body.node]).is_some();
        drive.velocity =
            context.frame.stick_on(body.up, context.intent.movement) * SPEED + body.up * drive.velocity.dot(&body.up);
        drive.spin = Vec3::zeros();
        drive.gait = if drive.grounded { Gait::Walk } else { Gait::Fall };
        drive
    }
}

/// Ground that is `side` metres square, with the middle of its top there.
fn island(stage: &mut Stage, top: Vec3, side: f32) -> NodeHandle {
    stage.block(top - Vec3::y() * 0.5, v(side, 1.0, side))
}

/// A walker that respawns, on an island of 4 m.
fn start_on(mut stage: Stage) -> Stage {
    stage.ability(|respawn: &mut Respawn| *respawn.fall_distance = 15.0);
    island(&mut stage, Vec3::zeros(), 4.0);
    stage
}

fn start() -> Stage {
    start_on(Stage::void(MovementKind::Grounded))
}

/// An island of 4 m with a goal on it.
fn goal_at(stage: &mut Stage, top: Vec3) -> NodeHandle {
    island(stage, top, 4.0);
    stage.add::<Goal>(top, |_| {})
}

/// Four walls round a square of `side` metres, which stand on its middle.
fn walls(stage: &mut Stage, middle: Vec3, side: f32, height: f32) {
    for out in [Vec3::x(), -Vec3::x(), Vec3::z(), -Vec3::z()] {
        let size = v(side + 1.0, height, side + 1.0) - out.abs() * (side + 0.5);
        stage.block(middle + out * (side / 2.0 + 0.25) + Vec3::y() * height / 2.0, size);
    }
}

fn report(stage: &mut Stage) -> Report {
    Course::of(stage).report()
}

fn kinds(report: &Report) -> Vec<FindingKind> {
    report.findings.iter().map(|finding| finding.kind).collect()
}

/// Whether a way to the only goal is found. Nothing else may be wrong with the level.
#[track_caller]
fn is_reached(stage: &mut Stage) -> bool {
    let report = report(stage);
    let errors: Vec<_> =
        report.findings.iter().filter(|it| it.kind.is_error()).map(|it| (it.kind, it.position)).collect();
    let expected = usize::from(report.goals.is_empty());
    assert!(errors.len() == expected && errors.iter().all(|it| it.0 == Unreachable), "{errors:?}");
    !report.goals.is_empty()
}

/// The goal that `build` makes is found only once `help` has added something.
#[track_caller]
fn assert_needs(build: impl Fn(&mut Stage), help: impl Fn(&mut Stage)) {
    let mut stage = start();
    build(&mut stage);
    assert!(!is_reached(&mut stage), "it is reached without help");
    help(&mut stage);
    assert!(is_reached(&mut stage), "it is not reached with help");
}

#[test]
fn a_goal_over_too_wide_a_gap_is_not_found_and_never_called_impossible() {
    for (gap, expected) in [(3.0, vec![]), (12.0, vec![Unreachable])] {
        let mut stage = start();
        let goal = goal_at(&mut stage, Vec3::z() * (4.0 + gap));
        let report = report(&mut stage);
        assert_eq!(kinds(&report), expected);
        assert!(report
            .findings
            .iter()
            .all(|it| it.node == goal && it.message.contains("No way to this goal was found")));
        assert_near(report.reached_area(), if expected.is_empty() { 32.0 } else { 16.0 }, 2.0);
    }
}

#[test]
fn a_way_over_a_thin_fence_into_a_forbidden_goal_is_found() {
    for (height, expected) in [(1.2, vec![Forbidden]), (2.5, vec![])] {
        let mut stage = start();
        let goal = goal_at(&mut stage, Vec3::z() * 4.0);
        *stage.edit::<Goal>(goal).must = Must::NotBeReached;
        stage.block(v(0.0, height / 2.0, 2.0), v(12.0, height, 0.1));
        assert_eq!(kinds(&report(&mut stage)), expected);
    }
}

#[test]
fn a_goal_in_the_air_is_jumped_at() {
    for (height, expected) in [(1.9, true), (2.6, false)] {
        let mut stage = start();
        stage.add(v(1.0, height, 1.0), |goal: &mut Goal| *goal.size = Vec3::repeat(0.5));
        assert_eq!(is_reached(&mut stage), expected);
    }
}

#[test]
fn a_pit_is_a_trap_under_any_up_unless_it_is_shallow_or_deadly_or_the_end() {
    let with_pit = |depth: f32, degrees: f32| {
        let mut stage = start_on(Stage::void(MovementKind::Grounded).tilted(turn(v(1.0, 0.3, 0.6), degrees)));
        let floor = v(0.0, -depth, 4.5);
        island(&mut stage, floor, 5.0);
        walls(&mut stage, floor, 4.0, depth);
        (stage, floor)
    };
    let errors =
        |stage: &mut Stage| report(stage).findings.into_iter().filter(|it| it.kind.is_error()).collect::<Vec<_>>();
    for degrees in [0.0, 50.0] {
        let (mut stage, floor) = with_pit(3.0, degrees);
        let [trap] = &errors(&mut stage)[..] else { panic!("there is not one finding") };
        assert_eq!(trap.kind, Trap);
        assert_near((stage.tilt.inverse() * trap.position).y, floor.y, 0.05);
        assert_eq!(errors(&mut with_pit(1.2, degrees).0).len(), 0);
    }

    let (mut stage, floor) = with_pit(3.0, 0.0);
    let red_tiles = report(&mut stage).ground.into_iter().filter(|tile| tile.reach == Reach::Trap);
    assert_near(red_tiles.map(|tile| assert_near(tile.centre.y, floor.y, 0.01)).count() as f32, 16.0, 9.0);
    stage.trigger(floor, v(4.0, 2.0, 4.0), [Effect::Respawn]);
    assert_eq!(errors(&mut stage).len(), 0);
    let (mut stage, floor) = with_pit(3.0, 0.0);
    stage.add::<Goal>(floor, |_| {});
    assert_eq!(errors(&mut stage).len(), 0);
}

#[test]
fn a_fall_is_endless_unless_something_brings_the_player_back() {
    let mut stage = Stage::void(MovementKind::Grounded);
    let floor = island(&mut stage, Vec3::zeros(), 6.0);
    let found = report(&mut stage);
    assert_eq!((kinds(&found), found.findings[0].node), (vec![EndlessFall], floor));
    assert_near(found.findings[0].position.xz().amax(), 3.0, 0.4);

    stage.trigger(Vec3::y() * -600.0, v(400.0, 10.0, 400.0), [Effect::Respawn]);
    assert_eq!(kinds(&report(&mut stage)), []);
}

#[test]
fn a_pit_that_a_long_jump_overshoots_and_a_small_hole_are_endless_falls() {
    for (side, expected) in [(22.0, vec![EndlessFall]), (50.0, vec![])] {
        let mut stage = Stage::void(MovementKind::Grounded);
        island(&mut stage, Vec3::zeros(), 4.0);
        stage.trigger(Vec3::y() * -10.0, v(side, 2.0, side), [Effect::Respawn]);
        assert_eq!(kinds(&report(&mut stage)), expected);
    }
    for (hole, expected) in [(1.0, vec![EndlessFall]), (0.3, vec![])] {
        let mut stage = Stage::void(MovementKind::Grounded);
        walls(&mut stage, Vec3::zeros(), 9.0, 3.0);
        for out in [Vec3::x(), -Vec3::x(), Vec3::z(), -Vec3::z()] {
            stage.block(v(1.7, -0.5, 2.3) + out * (7.0 + hole / 2.0), v(14.0, 1.0, 14.0));
        }
        assert_eq!(kinds(&report(&mut stage)), expected);
    }
}

#[test]
fn launchers_that_throw_at_each_other_and_a_checkpoint_over_nothing_are_named() {
    let mut stage = start();
    island(&mut stage, Vec3::z() * 20.0, 4.0);
    let pads = [1.5, 20.0].map(|z| stage.add(Vec3::z() * z, |pad: &mut Launcher| *pad.size = Vec3::repeat(0.8)));
    for (pad, other) in [(pads[0], pads[1]), (pads[1], pads[0])] {
        *stage.edit::<Launcher>(pad).target = other;
    }
    let run = |stage: &mut Stage| Course::of(stage).playtest().run(&Progress::default()).unwrap();
    let found = run(&mut stage);
    assert!(kinds(&found).contains(&Trap) && found.findings.iter().all(|finding| pads.contains(&finding.node)));

    let mut stage = start();
    let checkpoint = stage.add::<Checkpoint>(Vec3::z() * 3.0, |_| {});
    let found = run(&mut stage);
    assert_eq!((kinds(&found), found.findings[0].node), (vec![EndlessFall], checkpoint));
}

#[test]
fn a_bridge_that_falls_for_good_locks_the_player_out_of_the_goal() {
    for (comes_back, expected) in [(false, vec![Trap]), (true, vec![])] {
        let mut stage = start();
        goal_at(&mut stage, Vec3::z() * 16.0);
        let bridge = stage.block(v(0.0, -0.5, 8.0), v(2.0, 1.0, 12.0));
        stage.trigger(v(-1.5, 0.5, -1.5), Vec3::repeat(0.6), [Effect::Disable(bridge)]);
        if comes_back {
            stage.trigger(v(1.5, 0.5, -1.5), Vec3::repeat(0.6), [Effect::Enable(bridge)]);
        }
        assert_eq!(kinds(&report(&mut stage)), expected);
    }

    // This one is set off again by each leap over where it was.
    let mut stage = start();
    goal_at(&mut stage, Vec3::z() * 18.0);
    let bridge = stage.block(v(0.0, -0.5, 9.0), v(2.0, 1.0, 14.0));
    let boards = stage.trigger(v(0.0, 0.5, 9.0), v(2.0, 1.0, 12.0), [Effect::Disable(bridge)]);
    *stage.edit::<Trigger>(boards).delay = 4.0;
    assert_eq!(kinds(&report(&mut stage)), [Trap]);
}

#[test]
fn it_sprints_for_a_door_that_shuts_again() {
    for (seconds, expected) in [(3.5, true), (1.0, false)] {
        let mut stage = start();
        stage.block(v(0.0, -0.5, 10.0), v(4.0, 1.0, 16.0));
        goal_at(&mut stage, Vec3::z() * 20.0);
        let door = stage.block(v(0.0, 3.0, 16.0), v(16.0, 6.0, 0.5));
        for (effect, delay) in [(Effect::Disable(door), 0.0), (Effect::Enable(door), seconds)] {
            let plate = stage.trigger(v(1.5, 0.5, 0.0), Vec3::repeat(0.8), [effect]);
            *stage.edit::<Trigger>(plate).delay = delay;
        }
        assert_eq!(is_reached(&mut stage), expected);
    }
}

#[test]
fn it_jumps_round_a_wall_into_a_vent_and_an_updraught_and_off_a_ladder() {
    for (length, expected) in [(4.5, true), (16.0, false)] {
        let mut stage = start();
        goal_at(&mut stage, Vec3::x() * 4.5);
        stage.block(v(2.25, 3.0, 0.0), v(0.5, 8.0, length));
        assert_eq!(is_reached(&mut stage), expected);
    }
    let vent = |stage: &mut Stage| {
        goal_at(stage, Vec3::z() * 8.0);
        stage.block(v(0.0, 6.3, 4.0), v(16.0, 8.0, 4.0));
        stage.block(v(0.0, -3.0, 4.0), v(16.0, 8.0, 4.0));
    };
    let mut stage = start();
    vent(&mut stage);
    assert!(is_reached(&mut stage));

    let updraught = |wind: &mut Wind| {
        *wind.velocity = Vec3::y() * 8.0;
        *wind.size = v(3.0, 13.0, 3.0);
    };
    assert_needs(|it| _ = goal_at(it, v(0.0, 8.0, 11.0)), |it| _ = it.add(v(0.0, -3.0, 6.0), updraught));
    let ladder = |ladder: &mut Ladder| ladder.size.y = 7.0;
    assert_needs(|it| _ = goal_at(it, v(0.0, 3.5, -2.0)), |it| _ = it.add(Vec3::z() * 1.5, ladder));
}

#[test]
fn a_jump_is_rated_by_the_easiest_way_that_the_player_has() {
    let mut stage = start();
    goal_at(&mut stage, Vec3::z() * 11.2);
    let hardest = |stage: &mut Stage| report(stage).jumps.swap_remove(0);
    assert_eq!(hardest(&mut stage).difficulty(), internal::Difficulty::Hard);
    stage.ability::<Dash>(|_| {});
    let jump = hardest(&mut stage);
    assert_eq!((jump.difficulty(), jump.needs.contains(&"a dash")), (internal::Difficulty::Easy, true));
}

#[test]
fn the_camera_is_squeezed_in_a_closet_and_not_in_the_corners_of_a_room() {
    for (side, expected) in [(2.0, vec![Camera]), (8.0, vec![])] {
        let mut stage = Stage::void(MovementKind::Grounded);
        island(&mut stage, Vec3::zeros(), side + 1.0);
        walls(&mut stage, Vec3::zeros(), side, 5.0);
        assert_eq!(kinds(&report(&mut stage)), expected);
    }
}

#[test]
fn a_wall_hides_the_player_from_a_fixed_camera_unless_it_fades() {
    let mut stage = start();
    let camera = stage.tripod(v(0.0, 2.0, -10.0), Vec3::z());
    *stage.rig().mode = camera;
    assert_eq!(kinds(&report(&mut stage)), []);
    let wall = stage.block(v(1.5, 2.0, -3.0), v(2.0, 4.0, 0.2));
    let found = report(&mut stage);
    assert_eq!(kinds(&found), [Camera]);
    assert_over(found.findings[0].position.x, 0.5);
    stage.edit::<Fadeable>(wall);
    assert_eq!(kinds(&report(&mut stage)), []);

    // With its back to the player, it is enough that it can be turned round.
    stage.graph()[camera].set_rotation(turn(Vec3::y(), 120.0));
    assert_eq!(kinds(&report(&mut stage)), []);
    *stage.edit::<Stationary>(camera).look_limit = 20.0;
    assert_eq!(kinds(&report(&mut stage)), [Camera]);
}

/// How many ticks there are in which a press of jump gets a player that sprints along +Z from `start` to a goal.
fn brute_force_window(build: impl Fn() -> Stage, start: f32, ledge: Vec3) -> usize {
    let works = |&take_off: &u32| {
        let mut stage = build();
        stage.place(Vec3::z() * start);
        stage.run(0.1).hold(Button::Sprint).intent.movement = Vec2::y();
        (0..take_off + 70).any(|tick| {
            if tick == take_off {
                stage.hold(Button::Jump);
            }
            let now = stage.step().now();
            now.status.grounded && now.position.z > ledge.z && now.position.y > ledge.y - 0.05
        })
    };
    (40..110).filter(works).count()
}

#[test]
fn it_agrees_with_a_brute_force_search_of_jump_timings_over_gaps_and_ledges() {
    for_seeds(8, |random| {
        let rise = random.gen_range(-1.5..1.8_f32);
        // From easy to too wide.
        let ledge = v(0.0, rise, random.gen_range(6.0..9.0) - 1.2 * rise);
        let build = || {
            let mut stage = Stage::void(MovementKind::Grounded);
            stage.block(v(0.0, -0.5, -6.0), v(1.5, 1.0, 12.0));
            stage.block(ledge + v(0.0, -3.0, 4.0), v(1.5, 6.0, 8.0));
            stage
        };
        let ticks = brute_force_window(build, -11.0, ledge);

        let mut stage = build();
        stage.place(Vec3::z() * -3.0);
        stage.ability(|respawn: &mut Respawn| *respawn.fall_distance = 5.0);
        stage.add::<Goal>(ledge + Vec3::z() * 4.0, |_| {});
        let report = report(&mut stage);
        let jump = report.jumps.iter().find(|jump| jump.to().z > ledge.z);
        println!("{ledge:?}: {ticks} ticks, and {:?} ms", jump.map(|jump| jump.milliseconds));
        // Where a run begins decides whether its last tick is just before the edge, or just after.
        let brute_force = (ticks as f32 * 1000.0 / 60.0).min(500.0);
        assert_near(jump.map_or(0.0, |jump| jump.milliseconds as f32), brute_force, 1000.0 / 60.0 + 1.0);
        assert_eq!(report.goals.len(), usize::from(jump.is_some()));
    });
}

#[test]
fn it_hops_along_narrow_posts_and_walks_a_slanting_beam() {
    let far = v(9.0, 0.0, 20.0);
    let goal = |stage: &mut Stage| _ = goal_at(stage, far);
    assert_needs(goal, |stage| {
        for post in 1..5 {
            stage.block(far * post as f32 / 5.0 - Vec3::y() * 2.0, v(0.6, 4.0, 0.6));
        }
    });
    assert_needs(goal, |stage| {
        *stage.movement::<Grounded>().jump_height = 0.0;
        let rotation = Frame::facing(far, Vec3::y()).0;
        Slab { centre: far / 2.0 - Vec3::y() * 0.2, size: v(0.5, 0.4, 20.0), rotation }.build(stage);
    });
}

#[test]
fn it_uses_air_jumps_dashes_mantles_and_wall_jumps() {
    assert_needs(|it| _ = goal_at(it, v(0.0, 2.3, 6.0)), |it| _ = it.ability::<AirJump>(|_| {}));
    assert_needs(|it| _ = goal_at(it, v(0.0, 0.0, 14.5)), |it| _ = it.ability::<Dash>(|_| {}));
    assert_needs(|it| _ = goal_at(it, v(0.0, 2.8, 4.0)), |it| _ = it.ability::<Mantle>(|_| {}));
    let shaft = |stage: &mut Stage| {
        for side in [-2.2, 2.2] {
            stage.block(v(side, 3.5, 0.0), v(2.0, 7.0, 4.0));
        }
        stage.add::<Goal>(v(2.2, 7.0, 0.0), |_| {});
    };
    assert_needs(shaft, |it| _ = it.ability::<WallJump>(|_| {}));
}

#[test]
fn it_uses_ladders_launchers_trampolines_updraughts_and_teleports() {
    const TOP: Vec3 = v(0.0, 5.0, 4.0);

    let tower = |stage: &mut Stage| {
        goal_at(stage, TOP);
        stage.block(v(0.0, 2.0, 4.0), v(4.0, 4.0, 4.0));
    };
    assert_needs(tower, |it| _ = it.add(v(1.0, 0.0, 1.6), |ladder: &mut Ladder| ladder.size.y = TOP.y));
    assert_needs(tower, |stage| {
        let target = stage.marker(TOP);
        stage.add(v(1.5, 0.0, -1.5), |launcher: &mut Launcher| {
            *launcher.target = target;
            *launcher.size = Vec3::repeat(0.5);
        });
    });
    assert_needs(tower, |stage| {
        let pad = stage.block(v(1.3, 0.1, 0.0), v(1.2, 0.2, 1.2));
        *stage.edit::<Surface>(pad).bounce = 6.0;
    });
    assert_needs(tower, |stage| {
        stage.add(v(1.2, 0.0, 1.0), |wind: &mut Wind| {
            *wind.velocity = Vec3::y() * 8.0;
            *wind.size = v(1.5, 6.0, 1.5);
        });
    });
    assert_needs(tower, |stage| {
        let spot = stage.marker(TOP + Vec3::x() * 1.5);
        stage.trigger(v(-1.6, 0.5, -1.6), v(0.3, 1.0, 0.3), [Effect::Teleport(spot)]);
    });
}

#[test]
fn it_waits_for_a_ferry_and_for_a_lift() {
    for (goal, berths) in [
        (v(0.0, 0.0, 30.0), [v(0.0, -0.2, 26.0), v(0.0, -0.2, 4.0)]),
        (v(0.0, 12.0, 7.5), [v(0.0, 11.8, 3.8), v(0.0, -0.2, 3.8)]),
    ] {
        let platform = |stage: &mut Stage| {
            let platform = stage.block(berths[0], v(3.0, 0.4, 3.0));
            stage.send(platform, &berths, false, 4.0);
        };
        assert_needs(|it| _ = goal_at(it, goal), platform);
    }
}

#[test]
fn it_fetches_a_key_presses_a_button_and_waits_for_the_door() {
    for has_key in [false, true] {
        let mut stage = start();
        goal_at(&mut stage, Vec3::z() * 4.0);
        let berths = [v(0.0, 3.0, 2.0), v(0.0, 9.0, 2.0)];
        let door = stage.block(berths[0], v(16.0, 6.0, 0.3));
        stage.send(door, &berths, false, 1.5);
        *stage.edit::<RailFollower>(door).running = false;
        *stage.edit::<RailFollower>(door).at_end = AtEnd::Stop;
        let button = stage.trigger(v(1.5, 0.5, 1.0), Vec3::repeat(1.0), [Effect::StartFollower(door)]);
        *stage.edit::<Trigger>(button).when = Condition::ActionPressed;
        *stage.edit::<Trigger>(button).delay = 2.0;
        stage.graph()[button].set_enabled(false);
        island(&mut stage, Vec3::z() * -6.0, 3.0);
        if has_key {
            stage.trigger(v(0.0, 0.5, -6.0), Vec3::repeat(1.0), [Effect::Enable(button)]);
        }
        assert_eq!(is_reached(&mut stage), has_key);
    }
}

#[test]
fn it_crouches_through_a_tunnel() {
    for (height, expected) in [(1.3, true), (0.8, false)] {
        let mut stage = start();
        island(&mut stage, Vec3::z() * 4.0, 4.0);
        goal_at(&mut stage, Vec3::z() * 8.0);
        stage.block(v(0.0, height + 3.0, 4.0), v(16.0, 6.0, 4.0));
        assert_eq!(is_reached(&mut stage), expected);
    }
}

#[test]
fn it_walks_all_round_a_planet_and_keeps_to_a_side_on_plane() {
    const RADIUS: f32 = 6.0;

    let mut stage = Stage::on_planet(RADIUS);
    let goal = stage.add::<Goal>(Vec3::y() * -RADIUS, |_| {});
    stage.graph()[goal].set_rotation(turn(Vec3::x(), 179.0));
    let found = report(&mut stage);
    assert_eq!((kinds(&found), found.goals.len()), (vec![], 1));
    assert!(found.ground.iter().all(|tile| tile.reach == Reach::Reached));

    for (aside, expected) in [(0.0, true), (4.0, false)] {
        let mut stage = start_on(Stage::void(MovementKind::Planar));
        goal_at(&mut stage, v(aside, 0.5, 7.0));
        assert_eq!(is_reached(&mut stage), expected);
    }
}

#[test]
fn it_plays_a_games_own_mode() {
    let registry = internal::registry(&Tether::new().with_movement::<Trudge>("Trudge"));
    for (gap, expected) in [(0.0, vec![]), (4.0, vec![Unreachable])] {
        let mut stage = start();
        goal_at(&mut stage, Vec3::z() * (4.0 + gap));
        let actor = stage.player.actor;
        let mode = stage.ability::<Trudge>(|_| {});
        *stage.edit::<Actor>(actor).movement = mode;
        let playtest = internal::Playtest::new(&registry, stage.simulation.scene_mut().clone());
        assert_eq!(kinds(&playtest.run(&Progress::default()).unwrap()), expected);
    }
}

#[test]
fn it_gives_the_same_answer_on_any_number_of_threads_and_stops_at_its_limit() {
    let mut stage = start();
    goal_at(&mut stage, v(1.0, 1.0, 9.0));
    stage.loose_crate(v(1.2, 0.5, 1.2));
    let course = Course::of(&mut stage);
    let run = |threads, most_ticks| {
        let mut playtest = course.playtest();
        playtest.threads = NonZero::new(threads).unwrap();
        playtest.most_ticks = most_ticks;
        playtest.run(&Progress::default()).unwrap()
    };
    let whole = run(1, u64::MAX);
    assert!(whole == run(3, u64::MAX) && whole.goals.len() == 1);

    let cut_short = run(2, 100);
    assert!(!cut_short.is_complete && cut_short.ticks < whole.ticks / 4);
    assert!(cut_short.not_tried[0].contains("limit") && cut_short.findings[0].message.contains("limit"));
    assert_eq!(kinds(&cut_short), [Unreachable]);
}

#[test]
fn it_says_why_it_cannot_begin_and_what_it_has_left_out() {
    let run = |stage: &mut Stage| Course::of(stage).playtest().run(&Progress::default());
    assert_eq!(run(&mut Stage::void(MovementKind::Grounded)), Err(PlaytestError::NoGround));
    assert_eq!(run(&mut Stage::space(MovementKind::Grounded)), Err(PlaytestError::NoGround));
    let mut stage = start();
    let controller = stage.player.controller;
    stage.graph().remove_node(controller);
    assert_eq!(run(&mut stage), Err(PlaytestError::NoPlayer));

    let flier = run(&mut Stage::space(MovementKind::Free)).unwrap();
    assert!(flier.findings.is_empty() && flier.not_tried[0].contains("flier"), "{flier:?}");
    let mut stage = start();
    stage.add::<Score>(Vec3::zeros(), |_| {});
    assert!(run(&mut stage).unwrap().not_tried[0].contains("own scripts"));

    let cancelled = Progress::default();
    cancelled.cancel();
    assert_eq!(Course::of(&mut start()).playtest().run(&cancelled), Err(PlaytestError::Cancelled));
}
