use fyrox::scene::{
    animation::{absm::prelude::*, prelude::*},
    base::BaseBuilder,
};
use tests::*;

fn figure() -> (Stage, NodeHandle) {
    let mut stage = Stage::walker();
    *stage.movement::<Grounded>().facing = Facing::Frame;
    Build::Walker.dress(stage.simulation.graph_mut(), stage.player.actor);
    let driver = stage.graph().find_by_name_from_root("Animation").unwrap().0;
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
    (*driver.direction_index, *driver.speed_weight, *driver.sprint_rule) =
        ("way".into(), "speed".into(), "sprints".into());
    for ((right, up), way) in [(0.0, 1.0), (0.0, -1.0), (-1.0, 0.0), (1.0, 0.0)].into_iter().zip(0..) {
        stage.stick(right, up).hold(Button::Sprint).run(1.0);
        let written = ["gait", "way", "sprints", "speed", "velocity"]
            .map(|it| *machine(&mut stage, node).parameters().get(it).unwrap());
        assert_eq!(written[..3], [Parameter::Index(2), Parameter::Index(way), Parameter::Rule(true)]);
        let [.., Parameter::Weight(speed), Parameter::SamplingPoint(point)] = written else { panic!("{written:?}") };
        assert_near(speed, 8.0, 0.01);
        assert_under((point - Vec2::new(right, up) * 8.0).norm(), 0.01);
    }
}

#[test]
fn the_figure_swings_its_legs_only_while_it_walks_and_lowers_its_hips_to_crouch() {
    let (mut stage, _) = figure();
    let [knee, hips] = ["LeftKnee", "Hips"].map(|name| stage.graph().find_by_name_from_root(name).unwrap().0);
    let swing = |stage: &mut Stage| {
        let lead = |_| (stage.step().graph()[knee].global_position() - stage.graph()[hips].global_position()).z;
        spread((0..60).map(lead).collect::<Vec<_>>())
    };
    assert_under(swing(stage.run(0.5)), 0.02);
    assert_over(swing(stage.stick(0.0, 1.0).run(0.5)), 0.4);
    assert_under(stage.hold(Button::Crouch).run(0.5).graph()[hips].global_position().y, 0.5);
}

#[test]
fn an_imported_model_gets_the_plainest_clip_for_each_gait_and_idles_where_it_has_none() {
    let (mut stage, mut clips) = (Stage::walker(), AnimationContainer::new());
    for name in ["Sit_Chair_Idle", "Idle", "Walking_Backwards", "Walking", "Run", "Jump_Full", "Jump_Idle"] {
        let mut clip = Animation::default();
        clip.set_name(name);
        clips.add(clip);
    }
    let player = AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(clips.clone()).build(stage.graph());
    let actor = stage.player.actor;
    stage.graph().link_nodes(player, actor);
    let node = kit::animate(stage.graph(), actor).unwrap();
    let chosen = machine(&mut stage, node).layers()[0].nodes().iter().filter_map(|pose| match pose {
        PoseNode::PlayAnimation(pose) => Some(clips[pose.animation].name()),
        _ => None,
    });
    let expected = ["Idle", "Walking", "Run", "Idle", "Jump_Idle", "Jump_Idle", "Idle", "Jump_Idle"];
    assert_eq!(chosen.collect::<Vec<_>>(), expected);
    assert_eq!(stage.run(0.1).warnings(), [""; 0]);
    assert_eq!(kit::animate(stage.graph(), actor), None);
}

#[test]
fn the_gait_comes_from_the_body_and_not_from_the_keys() {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 2.0, 1.0), v(9.0, 4.0, 1.0));
    assert_eq!(stage.stick(0.0, 1.0).hold(Button::Sprint).run(1.0).now().status.gait, Gait::Idle);
    assert_eq!(Stage::space(MovementKind::Free).step().now().status.gait, Gait::Fly);
}

#[test]
fn a_parameter_that_the_machine_lacks_gets_one_warning_and_is_not_created() {
    let (mut stage, node) = figure();
    *stage.edit::<AnimationDriver>(node).gait_index = "giat".into();
    stage.run(0.5).assert_one_warning(&["Animation", "gait_index", "giat"]);
    assert!(machine(&mut stage, node).parameters().get("giat").is_none());
}
