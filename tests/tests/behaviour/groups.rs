//! The `Group` camera.

use crate::for_seeds;
use tests::*;

/// A camera that looks ahead and down at these places, and at the actor.
fn group_of(mut stage: Stage, places: &[Vec3]) -> (Stage, Vec<NodeHandle>) {
    stage.floor();
    let members: Vec<_> = places.iter().map(|&place| stage.marker(place)).collect();
    let mode = stage
        .add(Vec3::zeros(), |it: &mut Group| *it.members = members.iter().copied().map(GroupMember::new).collect());
    stage.graph()[mode].set_rotation(Frame::facing(v(0.0, -0.6, 1.0), Vec3::y()).0);
    stage.player.camera = mode;
    *stage.rig().mode = mode;
    (stage, members)
}

/// The most that the camera's step changes from one tick to the next, in metres.
fn jerk(moments: &[Moment]) -> f32 {
    let places: Vec<_> = moments.iter().map(|now| now.camera.shown.position).collect();
    most(places.windows(3).map(|three| (three[0] - three[1] * 2.0 + three[2]).norm()))
}

#[test]
fn two_to_eight_moving_members_stay_in_view_at_any_aspect() {
    for_seeds(24, |random| {
        let starts: Vec<_> = (0..random.gen_range(2..=8)).map(|_| any_vector(random, 15.0)).collect();
        let sways: Vec<_> = starts.iter().map(|_| any_vector(random, 12.0)).collect();
        let (mut stage, members) = group_of(Stage::any_way(random), &starts);
        for member in stage.camera::<Group>().members.iter_mut() {
            member.weight = random.gen_range(0.1..5.0);
        }
        *stage.camera::<Group>().field_of_view = [0.0, 30.0, 100.0][random.gen_range(0..3)];
        if random.gen_bool(0.3) {
            let rig = stage.player.rig;
            let flat = fyrox::scene::camera::Projection::Orthographic(Default::default());
            stage.graph()[rig].as_camera_mut().set_projection(flat);
        }
        let screen = Vec2::new([9.0 / 16.0, 1.0, 16.0 / 9.0, 21.0 / 9.0][random.gen_range(0..4)], 1.0) * 900.0;
        stage.simulation.draw(0.0, screen);

        for tick in stage.ticks(4.0) {
            let phase = (2.0 * tick as f32 * stage.dt).sin();
            let places: Vec<_> = starts.iter().zip(&sways).map(|(start, sway)| start + sway * phase).collect();
            for (&member, &place) in members.iter().zip(&places) {
                stage.graph()[member].set_position(place);
            }
            let now = stage.step().now();
            let view = now.camera.shown.frame;
            // The rim of each one's ball, which has a radius of 1 m.
            let rims = places.iter().flat_map(|place| {
                [view.up(), -view.up(), view.right(), -view.right()].map(|way| stage.tilt * place + way)
            });
            let points: Vec<_> = rims.chain([now.body.feet()]).collect();
            assert_over(
                least(points.iter().map(|point| (point - now.camera.shown.position).dot(&view.forward()))),
                0.0,
            );
            assert_under(most(points.into_iter().map(|point| stage.on_screen(point, screen).amax())), 1.0);
        }
    });
}

#[test]
fn a_heavier_member_is_nearer_the_middle_and_the_group_fills_the_screen_to_its_margin() {
    let (mut stage, _) = group_of(Stage::void(MovementKind::Grounded), &[v(-10.0, 0.9, 0.0), v(10.0, 0.9, 0.0)]);
    *stage.camera::<Group>().actor_weight = 0.0;
    stage.camera::<Group>().members[0].weight = 3.0;
    assert_near(stage.run(3.0).now().camera.shown.look_at.x, -5.0, 0.01);
    assert_near(stage.on_screen(v(11.0, 0.9, 0.0), SCREEN).x.abs(), 0.78, 0.03);
}

#[test]
fn members_come_and_go_without_a_jerk() {
    type Change = fn(&mut Stage, NodeHandle);
    let leaves: [Change; 5] = [
        |stage, member| _ = stage.graph()[member].set_enabled(false),
        |stage, member| stage.graph().remove_node(member),
        |stage, _| stage.camera::<Group>().members[1].weight = 0.0,
        |stage, _| _ = stage.camera::<Group>().members.pop(),
        |stage, member| stage.graph()[member].set_position(v(2.0, 1.0, 0.0)),
    ];
    for leave in leaves {
        let (mut stage, members) =
            group_of(Stage::void(MovementKind::Grounded), &[v(3.0, 1.0, 0.0), v(-25.0, 1.0, 5.0)]);
        let mut moments = stage.run(1.0).watch(0.1);
        leave(&mut stage, members[1]);
        moments.extend(stage.watch(3.0));
        let arm = |now: &Moment| (now.camera.shown.position - now.camera.shown.look_at).norm();
        assert_over(arm(&moments[0]), 15.0);
        assert_near(arm(&stage.now()), 6.0, 0.05);

        let newcomer = stage.marker(v(30.0, 1.0, 0.0));
        stage.camera::<Group>().members.push(GroupMember::new(newcomer));
        moments.extend(stage.watch(1.1));
        assert_under(stage.on_screen(v(30.0, 1.0, 0.0), SCREEN).amax(), 1.0);
        // Over 20 m in about a second. A step in speed alone would be ten times this.
        assert_under(jerk(&moments), 0.05);
    }
}

#[test]
fn a_group_with_nobody_stays_where_it_is_and_mistakes_are_reported() {
    let (mut stage, members) = group_of(Stage::void(MovementKind::Grounded), &[v(30.0, 1.0, 0.0)]);
    *stage.camera::<Group>().actor_weight = 0.0;
    let before = stage.run(1.0).now().camera.shown.position;
    stage.graph()[members[0]].set_enabled(false);
    assert_under((stage.run(3.0).now().camera.shown.position - before).norm(), 0.01);
    assert_eq!(stage.checked(), [""; 0]);

    stage.camera::<Group>().members[0].weight = f32::NAN;
    stage.camera::<Group>().members.extend(vec![GroupMember::default(); 8]);
    assert_eq!(stage.checked().len(), 3, "{:?}", stage.checked());
    crate::cameras::assert_finite(&stage.run(0.5).now());
}

#[test]
fn a_heavy_member_or_a_lone_one_joins_as_gently_as_any() {
    for (actor_weight, weight) in [(1.0, 50.0), (0.0, 1.0)] {
        let (mut stage, _) = group_of(Stage::void(MovementKind::Grounded), &[]);
        *stage.camera::<Group>().actor_weight = actor_weight;
        let mut moments = stage.run(0.5).watch(0.1);
        let mut member = GroupMember::new(stage.marker(v(20.0, 1.0, 0.0)));
        member.weight = weight;
        stage.camera::<Group>().members.push(member);
        moments.extend(stage.watch(3.0));
        assert_over(stage.now().camera.shown.look_at.x, 19.0);
        assert_under(jerk(&moments), 0.05);
    }
}
