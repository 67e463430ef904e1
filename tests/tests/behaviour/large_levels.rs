//! A level of many things plays as a small one does.

use tests::{defaults::*, *};

/// Rows of 40, 20 m apart, that begin 100 m from the player.
fn far(index: usize) -> Vec3 {
    v(100.0 + (index % 40) as f32 * 20.0, 0.0, (index / 40) as f32 * 20.0)
}

#[test]
fn a_far_trigger_that_is_moved_or_widened_on_to_the_player_fires_at_once() {
    let mut stage = Stage::walker();
    let signal = |index: usize| [Effect::Signal(index.to_string())];
    let triggers: Vec<_> = (0..600).map(|index| stage.trigger(far(index), Vec3::repeat(4.0), signal(index))).collect();
    stage.run(0.5).graph()[triggers[417]].set_position(Vec3::zeros());
    assert_eq!(stage.step().step().signals(), ["417"]);
    *stage.edit::<Zone>(triggers[599]).size = Vec3::repeat(5000.0);
    assert_eq!(stage.step().step().signals(), ["417", "599"]);
}

/// A sphere of gravity, as the test keeps track of it.
struct Field {
    node: NodeHandle,
    centre: Vec3,
    radius: f32,
    priority: i32,
    is_enabled: bool,
}

#[test]
fn among_many_fields_that_come_go_and_move_the_right_one_pulls() {
    const REACH: f32 = 40.0;

    crate::for_seeds(4, |random| {
        let mut stage = Stage::space(MovementKind::Free);
        let mut fields: Vec<Field> = Vec::new();
        let mut pulled_ticks = 0;
        for _ in 0..400 {
            let centre = any_vector(random, REACH);
            let pick = random.gen_range(0..fields.len().max(1));
            match random.gen_range(0..8) {
                0..3 => {
                    let radius = random.gen_range(5.0..30.0);
                    let priority = random.gen_range(0..3);
                    let node = stage.add(centre, |field: &mut GravityField| {
                        *field.radius = radius;
                        *field.priority = priority;
                    });
                    fields.push(Field { node, centre, radius, priority, is_enabled: true });
                }
                _ if fields.is_empty() => {}
                3 => stage.graph().remove_node(fields.swap_remove(pick).node),
                4 if fields[pick].is_enabled => {
                    fields[pick].is_enabled = false;
                    stage.graph()[fields[pick].node].set_enabled(false);
                }
                _ => {
                    fields[pick].centre = centre;
                    stage.graph()[fields[pick].node].set_position(centre);
                }
            }
            stage.place(any_vector(random, REACH));
            let body = stage.step().now().body;

            let distance = |field: &Field| (field.centre - body.centre).norm();
            let around = fields.iter().filter(|field| field.is_enabled && distance(field) < field.radius);
            let winner = around.min_by(|a, b| b.priority.cmp(&a.priority).then(distance(a).total_cmp(&distance(b))));
            let expected = winner.map_or(Vec3::zeros(), |field| (field.centre - body.centre).normalize() * GRAVITY);
            assert_under((body.gravity - expected).norm(), 1e-3);
            pulled_ticks += usize::from(winner.is_some());
        }
        assert!(pulled_ticks > 100);
    });
}

#[test]
fn among_thousands_of_fadeables_the_one_in_the_way_fades() {
    const BEHIND_PLAYER: Vec3 = v(0.0, 1.5, -2.0);

    let mut stage = Stage::void(MovementKind::Grounded);
    stage.block(v(0.0, -1.0, 0.0), v(4000.0, 2.0, 4000.0));
    let paint = kit::Paint::matte(kit::colors::GREEN);
    let mut tree = |index| {
        let place = far(index) + BEHIND_PLAYER;
        let tree = paint.solid(stage.graph(), NodeHandle::NONE, "Tree", kit::Solid::Cube, place, v(1.0, 3.0, 1.0));
        stage.edit::<Fadeable>(tree);
        tree
    };
    let trees: Vec<_> = (0..3000).map(&mut tree).collect();
    let faded = |stage: &mut Stage| -> Vec<_> {
        (0..trees.len()).filter(|&index| stage.director().opacity(trees[index]) < 1.0).collect()
    };

    // Fyrox itself places a mesh one step after it is moved, and a far one is looked at once in eight ticks.
    stage.run(0.5).graph()[trees[1234]].set_position(BEHIND_PLAYER);
    assert_eq!(faded(stage.run(9.0 / 60.0)), [1234]);

    let actor = stage.player.actor;
    stage.director().teleport(actor, Pose::new(far(2999), Frame::default()));
    assert!(faded(stage.step()).contains(&2999));
    assert_eq!(faded(stage.run(1.0)), [2999]);
}

/// A winding way of 60 points, made of this many rails, with a marker that rides it.
fn railway(count: usize) -> (Stage, Vec<NodeHandle>, NodeHandle) {
    const POINTS: usize = 60;

    let mut stage = Stage::walker();
    let points: Vec<_> = (0..POINTS).map(|index| v(20.0 + (index % 3) as f32, 5.0, index as f32 * 2.0)).collect();
    let rails: Vec<_> = points.chunks(POINTS / count).map(|points| stage.rail(points, false)).collect();
    for pair in rails.windows(2) {
        *stage.edit::<Rail>(pair[0]).next = pair[1];
    }
    let rider = stage.add(points[0], |follower: &mut RailFollower| {
        *follower.rail = rails[count / 2];
        *follower.speed = 60.0;
        *follower.at_end = AtEnd::Stop;
    });
    (stage, rails, rider)
}

#[test]
fn joined_rails_are_ridden_as_one() {
    for count in [20, 60] {
        let (mut joined, _, rider) = railway(count);
        let (mut whole, _, whole_rider) = railway(1);
        for _ in whole.ticks(4.0) {
            let apart = joined.step().pose_of(rider).position - whole.step().pose_of(whole_rider).position;
            assert_under(apart.norm(), 1e-3);
        }
        assert_eq!(joined.warnings(), [""; 0]);
    }
}

#[test]
fn a_way_follows_a_change_to_any_of_its_rails() {
    type Change = fn(&mut Stage, &[NodeHandle]);

    let changes: [(Change, f32); 6] = [
        (|_, _| {}, 118.0),
        (|stage, rails| stage.graph()[rails[19]].set_position(Vec3::z() * 10.0), 128.0),
        (|stage, rails| _ = kit::empty(stage.graph(), rails[19], "Point", v(20.0, 5.0, 130.0)), 130.0),
        (|stage, rails| stage.graph().remove_node(rails[19]), 112.0),
        (|stage, rails| _ = stage.graph()[rails[18]].set_enabled(false), 106.0),
        (|stage, rails| *stage.edit::<Rail>(rails[15]).next = NodeHandle::NONE, 94.0),
    ];
    for (change, end) in changes {
        let (mut stage, rails, rider) = railway(20);
        change(stage.run(0.2), &rails);
        assert_near(stage.run(5.0).pose_of(rider).position.z, end, 0.01);
    }
}
