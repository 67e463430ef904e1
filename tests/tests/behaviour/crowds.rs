//! Many walkers that want paths at once.

use tests::{defaults::*, *};

/// The navmesh has a gap where a wall would be, across +Z, with a way round at each end.
const WALL_Z: f32 = 30.0;
const WALL_HALF_LENGTH: f32 = 50.0;
const WALL_HALF_WIDTH: f32 = 1.0;
const BEHIND_WALL: Vec3 = v(0.0, 0.0, WALL_Z + 8.0);

/// The most that a tick of a few hundred actors may search: its three allowances, and the whole navmesh besides.
const MOST_WORK: usize = 3 * 20_000 + 2 * 120 * 120;

fn is_in_wall(point: Vec3) -> bool {
    (point.z - WALL_Z).abs() < WALL_HALF_WIDTH && point.x.abs() < WALL_HALF_LENGTH
}

fn walled() -> Stage {
    let mut stage = Stage::walker();
    stage.place(v(0.0, 0.0, -100.0));
    navmesh_of_cells(stage.graph(), 120.0, 120, |cell| !is_in_wall(cell));
    stage
}

/// Rows of 15, 2 m apart, in front of the wall.
fn place_in_crowd(index: usize) -> Vec3 {
    v((index % 15) as f32 * 2.0 - 10.0, 0.0, (index / 15) as f32 * -2.0)
}

/// It passes through the others, so that its way is all its own doing.
fn follower(stage: &mut Stage, position: Vec3, target: NodeHandle) -> NodeHandle {
    use fyrox::scene::collider::{BitMask, InteractionGroups};

    let actor = stage.other_walker(position);
    stage.collider(actor).set_collision_groups(InteractionGroups::new(BitMask(2), BitMask(!2)));
    stage.brain(actor, |brain: &mut Follow| *brain.target = target);
    actor
}

fn is_walking(stage: &Stage, actor: NodeHandle) -> bool {
    stage.body_of(actor).velocity.xz().norm() > TOP_SPEED / 2.0
}

#[test]
fn a_crowd_that_is_sent_round_a_wall_sets_off_soon_and_takes_short_ways() {
    /// Where the two ways round are nearly equal, a search can take the longer, by up to 9%. Joining it adds up to 10%.
    const MOST_DETOUR: f32 = 1.09 * 1.1;

    let mut stage = walled();
    let target = stage.marker(BEHIND_WALL);
    let starts: Vec<_> = (0..150).map(place_in_crowd).collect();
    let crowd: Vec<_> = starts.iter().map(|&start| follower(&mut stage, start, target)).collect();
    for _ in stage.ticks(0.5) {
        assert!(internal::planning_work(&stage.step().simulation) < MOST_WORK);
    }
    assert!(crowd.iter().all(|&actor| is_walking(&stage, actor)));

    let mut walked = vec![0.0; crowd.len()];
    for _ in stage.ticks(30.0) {
        stage.step();
        for (&actor, walked) in crowd.iter().zip(&mut walked) {
            let body = stage.body_of(actor);
            assert!(!is_in_wall(body.position), "{:?}", body.position);
            *walked += body.velocity.norm() * stage.dt;
        }
    }
    let mut detours = Vec::new();
    for ((actor, start), walked) in crowd.into_iter().zip(starts).zip(walked) {
        assert_under((stage.body_of(actor).position - BEHIND_WALL).norm(), 3.0);
        let end = v(WALL_HALF_LENGTH.copysign(start.x), 0.0, WALL_Z);
        detours.push(walked / ((end - start).norm() + (BEHIND_WALL - end).norm()));
    }
    assert_under(detours.iter().sum::<f32>() / detours.len() as f32, 1.05);
    assert_under(most(detours), MOST_DETOUR);
}

#[test]
fn one_that_is_past_the_wall_does_not_join_a_neighbour_that_is_not() {
    let mut stage = walled();
    let target = stage.marker(BEHIND_WALL + Vec3::z() * 15.0);
    for index in 0..10 {
        follower(&mut stage, v(index as f32 * 0.1, 0.0, WALL_Z - 1.5), target);
    }
    let past = follower(&mut stage, v(0.0, 0.0, WALL_Z + 1.5), target);
    let velocity = stage.run(1.0).body_of(past).velocity;
    assert_under(degrees(velocity, Vec3::z()), 5.0);
    assert_near(velocity.norm(), TOP_SPEED, 0.1);
}

#[test]
fn the_last_to_ask_is_not_starved_by_those_whose_goals_never_rest() {
    let mut stage = walled();
    // They are too far apart to share a path, and each wants a new one in every tick.
    let restless: Vec<_> = (0..30).map(|_| stage.marker(BEHIND_WALL)).collect();
    for (index, &target) in restless.iter().enumerate() {
        let actor = follower(&mut stage, v((index % 5) as f32 * 15.0 - 30.0, 0.0, (index / 5) as f32 * -11.0), target);
        stage.director().set_speed_scale(actor, 0.0);
    }
    let target = stage.marker(BEHIND_WALL + Vec3::z() * 20.0);
    let last = follower(&mut stage, v(7.0, 0.0, 20.0), target);
    let near = stage.marker(v(40.0, 0.0, 10.0));
    let companion = follower(&mut stage, v(40.0, 0.0, 0.0), near);
    let mut random = StdRng::seed_from_u64(0);
    let set_off = stage.ticks(1.5).find(|&tick| {
        for &target in &restless {
            stage.graph()[target].set_position(BEHIND_WALL + Vec3::x() * random.gen_range(-30.0..30.0));
        }
        assert!(internal::planning_work(&stage.step().simulation) < MOST_WORK);
        // A short, straight way does not wait at all.
        assert!(tick != 6 || is_walking(&stage, companion));
        is_walking(&stage, last)
    });
    assert!(set_off.is_some_and(|tick| tick > 8), "{set_off:?}");
}

#[test]
fn one_that_waits_for_a_plan_stays_put_and_does_not_give_up() {
    let mut stage = walled();
    let crowd: Vec<_> = (0..40)
        .map(|index| {
            let start = v((index % 5) as f32 * 15.0 - 30.0, 0.0, WALL_Z - 1.5 - (index / 5) as f32 * 11.0);
            let spot = stage.marker(BEHIND_WALL + v((index * 7 % 40) as f32 - 20.0, 0.0, (index % 3) as f32 * 10.0));
            let actor = stage.other_walker(start);
            stage.brain(actor, |brain: &mut MoveTo| *brain.target = spot);
            actor
        })
        .rev()
        .collect();
    for _ in stage.ticks(2.0) {
        stage.step();
        assert!(crowd.iter().all(|&actor| !is_in_wall(stage.body_of(actor).position)));
    }
    assert!(crowd.iter().all(|&actor| is_walking(&stage, actor)));
    assert_eq!(stage.count(|event| matches!(event, Event::Arrived { .. } | Event::Unreachable { .. })), 0);
}

#[test]
fn a_game_that_is_saved_while_plans_wait_goes_on_as_it_would_have() {
    let [(mut played, crowd), (mut loaded, _)] = [(); 2].map(|()| {
        let mut stage = walled();
        let target = stage.marker(BEHIND_WALL);
        let crowd: Vec<_> = (0..60).map(|index| follower(&mut stage, place_in_crowd(index) * 3.0, target)).collect();
        stage.run(0.1);
        (stage, crowd)
    });
    assert!(!crowd.iter().all(|&actor| is_walking(&played, actor)));
    loaded.reload();
    for _ in played.ticks(1.0) {
        assert_eq!(
            internal::planning_work(&played.step().simulation),
            internal::planning_work(&loaded.step().simulation)
        );
    }
    for actor in crowd {
        assert_under((played.body_of(actor).position - loaded.body_of(actor).position).norm(), 0.001);
    }
}
