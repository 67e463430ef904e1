use fyrox::scene::animation::absm::prelude::*;
use tests::{defaults::*, *};

fn node_named(stage: &mut Stage, name: &str) -> NodeHandle {
    let (node, _) = stage.graph().find_by_name_from_root(name).unwrap();
    node
}

/// A walker with the kit's model, which strafes, and the node of its state machine and driver.
fn figure() -> (Stage, NodeHandle) {
    let mut stage = Stage::walker();
    *stage.movement::<Grounded>().facing = Facing::Frame;
    Build::Walker.dress(stage.simulation.graph_mut(), stage.player.actor);
    let driver = node_named(&mut stage, "Animation");
    (stage, driver)
}

fn machine(stage: &mut Stage, node: NodeHandle) -> &mut Machine {
    stage.graph()[node].as_absm_mut().machine_mut().get_value_mut_silent()
}

#[test]
fn the_driver_writes_an_index_rules_weights_and_a_point() {
    let (mut stage, node) = figure();
    machine(&mut stage, node)
        .set_parameter("way", Parameter::Index(0))
        .set_parameter("speed", Parameter::Weight(0.0))
        .set_parameter("sprints", Parameter::Rule(false));
    let driver = stage.edit::<AnimationDriver>(node);
    *driver.direction_index = "way".into();
    *driver.speed_weight = "speed".into();
    *driver.sprint_rule = "sprints".into();
    // The stick, and the index of that direction.
    for (right, up, way) in [(0.0, 1.0, 0), (0.0, -1.0, 1), (-1.0, 0.0, 2), (1.0, 0.0, 3)] {
        stage.stick(right, up).hold(Button::Sprint).run(1.0);
        let parameters = machine(&mut stage, node).parameters();
        let written = ["gait", "way", "sprints", "speed", "velocity"].map(|name| *parameters.get(name).unwrap());
        let sprint_gait = Parameter::Index(2);
        assert_eq!(written[..3], [sprint_gait, Parameter::Index(way), Parameter::Rule(true)]);
        let [.., Parameter::Weight(speed), Parameter::SamplingPoint(point)] = written else { panic!("{written:?}") };
        assert_near(speed, SPRINT_SPEED, 0.01);
        assert_under((point - Vec2::new(right, up) * SPRINT_SPEED).norm(), 0.01);
    }
}

#[test]
fn the_rule_that_is_named_as_an_abilitys_pose_is_on_while_that_shows() {
    let (mut stage, node) = figure();
    stage.ability::<Dash>(|_| {});
    machine(&mut stage, node).set_parameter("dash", Parameter::Rule(false));
    let is_on = |stage: &mut Stage| machine(stage, node).parameters().get("dash") == Some(&Parameter::Rule(true));
    assert!(is_on(stage.run(0.2).tap(Button::Dash)) && is_on(stage.run(0.1)));
    assert!(!is_on(stage.run(0.2)));
}

#[test]
fn the_figure_swings_its_legs_only_while_it_walks_and_lowers_its_hips_to_crouch() {
    let (mut stage, _) = figure();
    let knee = node_named(&mut stage, "LeftKnee");
    let hips = node_named(&mut stage, "Hips");
    // How far the knee goes to and fro in a second.
    let swing = |stage: &mut Stage| {
        let lead = |_| {
            let graph = stage.step().graph();
            (graph[knee].global_position() - graph[hips].global_position()).z
        };
        spread((0..60).map(lead).collect::<Vec<_>>())
    };
    stage.run(0.5);
    assert_under(swing(&mut stage), 0.02);
    stage.stick(0.0, 1.0).run(0.5);
    assert_over(swing(&mut stage), 0.4);
    stage.hold(Button::Crouch).run(0.5);
    assert_under(stage.graph()[hips].global_position().y, 0.5);
}

#[test]
fn the_gait_comes_from_the_body_and_not_from_the_keys() {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 2.0, 1.0), v(9.0, 4.0, 1.0));
    stage.stick(0.0, 1.0).hold(Button::Sprint).run(1.0);
    assert_eq!(stage.now().status.gait, Gait::Idle);
    assert_eq!(Stage::space(MovementKind::Free).step().now().status.gait, Gait::Fly);
}

#[test]
fn a_parameter_that_the_machine_lacks_gets_one_warning_and_is_not_created() {
    let (mut stage, node) = figure();
    *stage.edit::<AnimationDriver>(node).gait_index = "giat".into();
    stage.run(0.5).assert_one_warning(&["Animation", "gait_index", "giat"]);
    assert!(machine(&mut stage, node).parameters().get("giat").is_none());
}
