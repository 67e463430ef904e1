//! Dynamic bodies under and against an actor, and forces on it.

use fyrox::scene::{
    base::BaseBuilder,
    graph::physics::CoefficientCombineRule,
    joint::{JointBuilder, JointParams, RevoluteJoint},
};
use tests::{defaults::*, *};

/// A raft on a floor without friction, with the player on it.
fn raft(stage: &mut Stage, kilograms: f32) -> NodeHandle {
    let ice = stage.floor();
    stage.collider(ice).set_friction(0.0);
    stage.collider(ice).set_friction_combine_rule(CoefficientCombineRule::Min);
    stage.place(v(0.0, 0.3, 0.0));
    stage.prop(v(0.0, 0.15, 0.0), v(8.0, 0.3, 8.0), kilograms)
}

#[test]
fn walking_into_the_rail_of_a_raft_does_not_drive_it() {
    Stage::every_way(|mut stage| {
        let raft = raft(&mut stage, 400.0);
        // The rail is built on a body of its own, and its collider is then moved to the raft.
        let shape = ColliderShape::cuboid(4.0, 0.6, 0.05);
        let holder =
            kit::body(stage.simulation.graph_mut(), stage.root, "Rail", Vec3::zeros(), RigidBodyType::Static, shape);
        let rail = stage.graph()[holder].children()[0];
        stage.graph().link_nodes(rail, raft);
        stage.graph()[rail].set_position(v(0.0, 0.75, 2.0));
        stage.run(0.5);
        stage.stick(0.0, 1.0).run(1.5);
        let raft_speeds = stage.ticks(10.0).map(|_| stage.step().body(raft).lin_vel().norm());
        assert_under(most(raft_speeds), 0.5);
        // The walker is against the rail, whose near face is at 1.95 m.
        assert_near(stage.pose_of(raft).locate(stage.now().position).z, 1.65, 0.05);
    });
}

#[test]
fn a_walker_and_a_raft_keep_their_momentum_between_them() {
    for kilograms in [40.0, 400.0] {
        Stage::every_way(|mut stage| {
            let raft = raft(&mut stage, kilograms);
            stage.run(0.5);
            let walker = stage.stick(0.0, 0.4).run(1.2).now().velocity.z;
            let drift = (stage.tilt.inverse() * stage.body(raft).lin_vel()).z;
            assert_near(walker - drift, 2.0, 0.05);
            assert_near(walker * WALKER_MASS, -drift * kilograms, 10.0);
            stage.stick(0.0, 0.0).run(2.0);
            assert_under(stage.body(raft).lin_vel().norm(), 0.05);
        });
    }
}

#[test]
fn the_heavier_end_of_a_seesaw_sinks() {
    for (load, actor_sinks) in [(30.0, true), (200.0, false)] {
        Stage::every_way(|mut stage| {
            stage.floor();
            let pivot = v(0.0, 0.5, 0.0);
            let root = stage.root;
            let post = stage.block(v(3.0, 0.25, 0.0), Vec3::repeat(0.5));
            let plank = stage.prop(pivot, v(1.5, 0.1, 6.0), 15.0);
            let hinge = JointBuilder::new(BaseBuilder::new())
                .with_params(JointParams::RevoluteJoint(RevoluteJoint::default()))
                .with_body1(post.transmute())
                .with_body2(plank.transmute())
                .build(stage.graph());
            stage.graph().link_nodes(hinge, root);
            stage.graph()[hinge].set_position(pivot);
            stage.prop(v(0.0, 0.8, -2.0), Vec3::repeat(0.5), load);
            stage.place(v(0.0, 0.55, 2.0));

            let rest = stage.run(4.0).watch(1.0);
            // An end is on the floor when the plank is 0.3 m from level, 2 m out.
            let expected = if actor_sinks { 0.25 } else { 0.85 };
            assert_under(most(rest.iter().map(|it| (it.position.y - expected).abs())), 0.05);
            assert_under(most(rest.iter().map(|it| it.velocity.norm())), 0.05);
        });
    }
}

#[test]
fn a_steady_force_that_beats_its_weight_lifts_the_actor() {
    for weights in [0.9, 2.5, 4.0, 8.0] {
        Stage::every_way(|mut stage| {
            stage.floor();
            let force = stage.tilt * Vec3::y() * weights * WALKER_MASS * GRAVITY;
            stage.run(0.5);
            for _ in stage.ticks(1.0) {
                stage.player_body().apply_force(force);
                stage.step();
            }
            // Rising, it weighs `gravity_scale` times as much.
            let expected = (weights - GRAVITY_SCALE).max(0.0) * GRAVITY / 2.0;
            assert_near(stage.now().position.y, expected, 0.02 + 0.2 * expected);
        });
    }
}

#[test]
fn no_friction_rule_lets_an_actor_hang_on_a_wall() {
    use CoefficientCombineRule::*;
    for rule in [Average, Min, Multiply, Max, ClampedSum] {
        Stage::every_way(|mut stage| {
            stage.floor();
            let wall = stage.block(v(0.0, 10.0, 1.0), v(40.0, 20.0, 1.0));
            stage.collider(wall).set_friction(5.0);
            stage.collider(wall).set_friction_combine_rule(rule);
            stage.place(v(0.0, 5.0, 0.0));
            let fall = stage.stick(0.0, 1.0).until(|it| it.status.grounded);
            assert_near(fall, (2.0 * 5.0 / (GRAVITY * FALL_GRAVITY_SCALE)).sqrt(), 0.07);
        });
    }
}

#[test]
fn an_actor_that_lands_on_another_throws_neither() {
    for aside in [0.0, 0.1, 0.25, 0.45] {
        Stage::every_way(|mut stage| {
            stage.floor();
            let other = stage.other_walker(Vec3::zeros());
            stage.place(v(aside, 3.0, 0.0));
            let moments = stage.watch(4.0);
            assert_under(most(moments.iter().map(|it| it.position.y)), 3.01);
            let above = stage.now().position;
            let below = stage.body_of(other);
            let moments = stage.watch(1.0);
            assert_under(most(moments.iter().map(|it| (it.position - above).norm())), 0.01);
            assert_under((stage.body_of(other).position - below.position).norm(), 0.005);
            assert_under(below.position.norm(), 1.0);
            assert_near((stage.tilt.inverse() * below.position).y, 0.0, 0.05);
            assert!(stage.now().status.grounded);
        });
    }
}

/// It rests on the floor, so the height of its centre is its radius.
fn ball(stage: &mut Stage, centre: Vec3, kilograms: f32) -> NodeHandle {
    let ball = stage.prop(centre, Vec3::repeat(1.0), 1.0);
    stage.collider(ball).set_shape(ColliderShape::ball(centre.y));
    stage.body(ball).set_mass(kilograms);
    ball
}

#[test]
fn a_ball_rolls_out_from_under_an_actor_and_carries_it_nowhere() {
    for (radius, kilograms) in [(0.25, 3.0), (0.15, 1.0), (0.3, 200.0)] {
        Stage::every_way(|mut stage| {
            stage.floor();
            ball(&mut stage, v(0.02, radius, 0.03), kilograms);
            stage.place(Vec3::y() * 2.0 * radius);
            let moments = stage.watch(6.0);
            assert_under(most(moments.iter().map(|it| it.velocity.xz().norm())), fall_speed(2.0 * radius));
            assert_under(stage.now().position.norm(), 6.0 * radius);
        });
    }
}

#[test]
fn a_light_ball_that_rolls_into_an_actor_does_not_carry_it_off() {
    Stage::every_way(|mut stage| {
        stage.floor();
        let ball = ball(&mut stage, v(0.0, 0.15, -4.0), 2.0);
        let tilt = stage.tilt;
        stage.run(0.3);
        stage.body(ball).set_lin_vel(tilt * v(0.0, 0.0, 4.0));
        stage.run(4.0);
        assert_under(stage.now().position.norm(), 0.1);
    });
}

struct Prop {
    node: NodeHandle,
    size: Vec3,
}

/// Four loose boxes lower than a step, in a row along Z, of 1 kg to 500 kg.
fn any_low_props(stage: &mut Stage, random: &mut StdRng) -> Vec<Prop> {
    let prop = |index| {
        let size = v(random.gen_range(0.4..2.0), random.gen_range(0.05..0.33), random.gen_range(0.4..1.4));
        let centre = v(random.gen_range(-0.3..0.3), size.y / 2.0, 1.5 + 1.5 * index as f32);
        let kilograms = 10f32.powf(random.gen_range(0.0..2.7));
        Prop { node: stage.prop(centre, size, kilograms), size }
    };
    (0..4).map(prop).collect()
}

#[test]
fn loose_things_underfoot_gain_no_energy_from_nowhere_and_all_comes_to_rest() {
    crate::for_seeds(64, |random| {
        let mut stage = Stage::any_way(random);
        stage.floor();
        let props = any_low_props(&mut stage, random);
        let push = random.gen_range(0.3..1.0);
        let jump_at = random.gen_range(0.0..1.2) / push;
        let stop_at = random.gen_range(0.3..1.3) / push;
        stage.run(0.3);
        stage.stick(0.0, push);
        for tick in stage.ticks(8.0) {
            let time = tick as f32 * stage.dt;
            if time > stop_at {
                stage.stick(0.0, 0.0);
            }
            if time > jump_at {
                stage.hold(Button::Jump);
            }
            let now = stage.step().now();
            let heights = -0.2..STEP_HEIGHT + JUMP_HEIGHT + 0.1;
            assert!(heights.contains(&now.position.y), "it is at {:?}", now.position);
            assert!(now.velocity.xz().norm() < TOP_SPEED * push + 1.0, "it was sped up to {:?}", now.velocity);
            // Nothing leaves a blow faster than what struck it came, and 8 m/s is a landing.
            let fastest = most(props.iter().map(|prop| stage.body(prop.node).lin_vel().norm()));
            assert!(fastest < 8.0, "a prop reached {fastest} m/s");
        }
        let feet = stage.now().position;
        assert!(feet.z > 0.7 * TOP_SPEED * push * stop_at - 0.5, "it stopped at {feet:?}");
        assert!(stage.now().velocity.norm() < 0.02 && stage.now().status.gait == Gait::Idle, "{:?}", stage.now());
        for Prop { node: prop, size } in props {
            let pose = stage.pose_of(prop);
            let core = Slab { centre: pose.position, size: size.add_scalar(-0.04), rotation: pose.frame.0 };
            assert!(core.distance_to(feet) > 0.0 && pose.position.y > 0.0, "{feet:?} is in {core:?}");
            assert!(stage.body(prop).lin_vel().norm() < 0.02, "a prop still moves");
        }
    });
}
