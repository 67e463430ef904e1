//! What an `Animator` plays, and when.

use fyrox::{
    core::uuid::Uuid,
    scene::{
        animation::{
            absm::prelude::{MachineLayer, PoseNode, State},
            prelude::*,
        },
        graph::Graph,
    },
};
use tests::{defaults::*, rigs::*, *};

fn figure() -> Stage {
    let mut stage = Stage::walker();
    stage.wear_figure();
    stage
}

fn clips_under(stage: &mut Stage, actor: NodeHandle) -> &mut AnimationContainer {
    let (player, _) = stage.graph().find(actor, &mut |node| node.cast::<AnimationPlayer>().is_some()).unwrap();
    stage.graph()[player].cast_mut::<AnimationPlayer>().unwrap().animations_mut().get_value_mut_silent()
}

fn clip<'a>(stage: &'a mut Stage, name: &str) -> &'a mut Animation {
    clips_under(stage, stage.player.actor).find_by_name_mut(name).unwrap().1
}

/// The clips that Fyrox has sampled in the last step.
fn sampled(stage: &mut Stage, actor: NodeHandle) -> Vec<String> {
    let clips = clips_under(stage, actor).iter().filter(|clip| !clip.pose().poses().is_empty());
    clips.map(|clip| clip.name().into()).collect()
}

fn playing(stage: &mut Stage) -> Vec<String> {
    sampled(stage, stage.player.actor)
}

#[test]
fn only_the_clips_that_suit_its_speed_and_direction_are_sampled() {
    let mut stage = figure();
    *stage.movement::<Grounded>().facing = Facing::Frame;
    assert_eq!(playing(stage.run(0.2)), ["Idle"]);
    assert_eq!(playing(stage.stick(0.0, 0.3).run(1.0)), ["Walk"]);
    assert_eq!(playing(stage.stick(0.0, 0.65).run(1.0)), ["Walk", "Jog"]);
    assert_eq!(playing(stage.stick(-1.0, 0.0).run(1.0)), ["Run Left"]);
    assert_eq!(playing(stage.stick(0.0, -1.0).run(1.0)), ["Run Back"]);
    assert_eq!(playing(stage.stick(0.0, 1.0).hold(Button::Sprint).run(1.0)), ["Run"]);
    assert_eq!(playing(stage.release().hold(Button::Crouch).stick(0.0, 0.0).run(1.0)), ["Crouch Idle"]);
}

#[test]
fn each_jump_and_landing_starts_from_its_start() {
    let mut stage = figure();
    for pause in [0.1, 0.45, 0.77] {
        stage.run(pause).hold(Button::Jump).until(|now| now.status.gait == Gait::Jump);
        assert_eq!(clip(&mut stage, "Jump").time_position(), 0.0);
        stage.until(|now| now.status.gait == Gait::Land);
        assert_eq!(clip(stage.release(), "Land").time_position(), 0.0);
        assert_near(clip(stage.run(0.1), "Land").time_position(), 0.1, 1e-4);
    }
}

#[test]
fn an_ability_shows_its_own_clip() {
    let mut stage = figure();
    stage.ability::<Dash>(|_| {});
    stage.ability::<AirJump>(|_| {});
    assert!(playing(stage.run(0.2).tap(Button::Dash).run(0.1)).contains(&"Dash".into()));
    stage.run(1.0).hold(Button::Jump).run(0.3).release().step();
    assert_eq!(playing(stage.hold(Button::Jump).run(0.35)), ["Air Jump"]);
}

#[test]
fn a_clip_that_travels_or_leaps_is_held_in_place() {
    for naming in [Naming::Mixamo, Naming::Blender] {
        let run = Move::Stride(Stride { travels: true, ..Stride::new(4.0, 0.0) });
        let rig = Rig { naming, ..Rig::plain(&[("Idle", Move::Idle), ("Run", run), ("Jump", Move::Jump)]) };
        let mut stage = Stage::walker();
        stage.wear(&rig);
        let hips = stage.named(&rig.name(Part::Hips));
        for tick in 0..240 {
            stage.stick(0.0, f32::from(tick < 200));
            if tick == 100 {
                stage.hold(Button::Jump);
            }
            let offset = stage.step().point_on(hips, Vec3::zeros()) - stage.pose_of(stage.player.actor).position;
            assert!(offset.xz().norm() < 0.02 && offset.y < rig.leg_length() + 0.02, "{offset} in tick {tick}");
        }
    }
}

#[test]
fn legs_that_the_idle_leaves_alone_come_back_to_rest() {
    let rig = Rig::plain(&[("Idle", Move::Rest), ("Run", Move::going(4.0, 0.0))]);
    let mut stage = Stage::walker();
    let soles = stage.wear(&rig);
    stage.stick(0.0, 1.0).run(0.83).stick(0.0, 0.0).run(1.0);
    let [left, right] = soles.now(&mut stage);
    assert_under((left[0] - right[0] - Vec3::x() * 0.2).norm(), 0.01);
}

#[test]
fn a_footstep_names_each_foot_in_turn_as_it_lands_and_the_ground_under_it() {
    Stage::every_way(|mut stage| {
        let boards = [1.0, -1.0].map(|side| stage.block(v(side * 5.0, -1.0, 0.0), v(10.0, 2.0, 200.0)));
        let soles = stage.wear_figure();
        stage.run(1.0);
        let mut feet = Vec::new();
        for _ in stage.stick(0.0, 1.0).ticks(6.0) {
            for event in stage.step().simulation.events() {
                let Event::Footstep { foot, ground, point, .. } = event else { continue };
                let side = usize::from(foot == Foot::Right);
                assert_eq!(ground, boards[side]);
                assert_under((soles.now(&mut stage)[side][0] - stage.tilt.inverse() * point).norm(), 0.35);
                feet.push(foot);
            }
        }
        // Its jog has two steps in 0.6 s, at the top speed.
        assert_near(feet.len() as f32, 20.0, 1.0);
        assert!(feet.windows(2).all(|pair| pair[0] != pair[1]));

        stage.stick(0.0, 0.0).run(0.3).events.clear();
        stage.run(1.0).look(1.0, 0.0).hold(Button::Jump).run(2.0);
        assert_eq!(stage.count(|event| matches!(event, Event::Footstep { .. })), 0);
    });
}

#[test]
fn a_designers_signal_fires_once_a_cycle_and_only_from_a_clip_that_shows() {
    let mut stage = figure();
    for name in ["Jog", "Run Back"] {
        clip(&mut stage, name).add_signal(AnimationSignal::new(Uuid::new_v4(), "Puff", 0.0));
    }
    clip(stage.stick(0.0, 1.0).run(1.0), "Jog").take_events();
    assert_near(clip(stage.run(6.0), "Jog").take_events().len() as f32, 6.0 * TOP_SPEED / 3.0, 1.0);
    assert!(clip(&mut stage, "Run Back").take_events().is_empty());
}

#[test]
fn it_leans_into_a_turn_by_no_more_than_it_is_allowed() {
    let mut stage = figure();
    let head = stage.named("Head");
    for (look, lean) in [(0.0, 0.0), (1.0, 8.0), (-1.0, -8.0)] {
        stage.stick(0.0, 1.0).look(look, 0.0).run(1.0);
        let place = stage.pose_of(stage.player.actor).locate(stage.point_on(head, Vec3::zeros()));
        assert_near(place.x.atan2(place.y).to_degrees(), lean, 1.5);
    }
}

#[test]
fn distant_and_unseen_actors_are_posed_less_often_and_still_step() {
    let mut stage = figure();
    for (place, poses) in
        [(v(3.0, 0.0, 8.0), 32), (v(3.0, 0.0, 35.0), 16), (v(3.0, 0.0, 90.0), 8), (v(3.0, 0.0, -30.0), 4)]
    {
        let actor = stage.other_walker(place);
        Build::Walker.dress(stage.graph(), actor);
        let spot = stage.marker(place + Vec3::x() * 20.0);
        stage.brain(actor, |brain: &mut Follow| *brain.target = spot);
        stage.run(0.5).events.clear();
        let (knee, _) = stage.graph().find_by_name(actor, "LeftKnee").unwrap();
        let bends: Vec<_> = (0..=32).map(|_| stage.step().pose_of(knee)).collect();
        assert_eq!(bends.windows(2).filter(|pair| pair[0] != pair[1]).count(), poses, "at {place}");
        assert!(stage.count(|event| matches!(event, Event::Footstep { actor: who, .. } if *who == actor)) > 0);
        stage.graph().remove_node(actor);
    }
}

#[test]
fn the_machine_is_an_ordinary_one_whose_parts_have_names() {
    let mut stage = figure();
    let node = stage.named("Animation");
    let machine = stage.graph()[node].as_absm().machine().clone();
    let [layer] = machine.layers() else { panic!("it has one layer") };
    assert_eq!((layer.name(), layer.state(layer.entry_state()).name.as_str()), ("Body", "Locomotion"));
    assert!(machine.parameters().get("Run Back weight").is_some());
    let clip_count = layer.nodes().iter().filter(|node| matches!(node, PoseNode::PlayAnimation(_))).count();
    assert_eq!(clip_count, stage.edit::<Animator>(node).clips.len());
}

#[test]
fn a_pause_holds_the_pose_and_a_saved_game_goes_on_from_it() {
    crate::for_seeds(4, |random| {
        let mut stage = Stage::walker();
        let soles = stage.wear_figure();
        stage.ability::<ActionClip>(|roll| *roll.action = "sprint".into());
        for _ in 0..random.gen_range(30..120) {
            stage.fidget(random).step();
        }
        let mut twin = Stage::walker();
        let folder = Project::stay_out();
        stage.simulation.save_game(folder.path("game.sav")).unwrap();
        twin.simulation = Simulation::open(Tether::new(), folder.path("game.sav")).unwrap();
        twin.intent = stage.intent.clone();

        let pose = soles.now(&mut stage);
        stage.director().set_time_scale(0.0);
        assert_eq!(soles.now(stage.run(0.3)), pose);
        stage.director().set_time_scale(1.0);
        for _ in 0..30 {
            let apart = soles.now(stage.step())[0][0] - soles.now(twin.step())[0][0];
            assert_under(apart.norm(), 0.01);
        }
    });
}

#[test]
fn a_copy_that_is_made_in_mid_stride_is_measured_at_rest() {
    let mut stage = figure();
    stage.stick(0.0, 1.0).hold(Button::Crouch).run(1.1);
    let actor = stage.player.actor;
    // Fyrox's `copy_node_inplace` loses grandchildren, so the copy goes by way of another graph.
    let copy_to = |from: &Graph, node, to: &mut Graph| {
        from.copy_node(node, to, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {}).0
    };
    let mut clipboard = Graph::new();
    let copy = copy_to(stage.graph(), actor, &mut clipboard);
    let copy = copy_to(&clipboard, copy, stage.graph());
    stage.simulation.graph_mut().link_nodes(copy, stage.root);
    stage.graph()[copy].set_position(v(3.0, 0.0, 9.0));
    let (hips, _) = stage.run(1.0).graph().find_by_name(copy, "Hips").unwrap();
    assert_near(stage.point_on(hips, Vec3::zeros()).y, 0.885, 0.01);
    assert_eq!(stage.warnings(), [""; 0]);
}

#[test]
fn disabling_it_leaves_the_pose_for_the_game_to_take_over() {
    let mut stage = Stage::void(MovementKind::Grounded);
    stage.slope(Vec3::zeros(), 30.0);
    let soles = stage.wear_figure();
    let pose = soles.now(stage.run(1.0));
    let [animator, knee] = ["Animation", "LeftKnee"].map(|name| stage.named(name));
    stage.graph()[animator].set_enabled(false);
    assert_under((soles.now(stage.run(0.2))[0][1] - pose[0][1]).norm(), 0.005);
    assert_eq!(**stage.graph()[knee].local_transform().pre_rotation(), Quat::identity());
}

#[test]
fn taps_of_the_stick_add_up_to_footsteps() {
    let mut stage = figure();
    for _ in 0..20 {
        stage.stick(0.0, 1.0).run(0.1).stick(0.0, 0.0).run(0.4);
    }
    // Its steps are from 0.5 to 1.5 m long.
    let metres = stage.now().position.z;
    assert_over(stage.count(|event| matches!(event, Event::Footstep { .. })) as f32, metres / 1.5);
}

#[test]
fn a_designers_layer_that_poses_the_legs_has_them_to_itself() {
    let mut stage = figure();
    let node = stage.named("Animation");
    stage.edit::<Animator>(node).clips.retain(|choice| choice.state != ClipState::Hang);
    let actor = stage.player.actor;
    let (hang, _) = clips_under(&mut stage, actor).find_by_name_ref("Hang").unwrap();
    clip(&mut stage, "Hang").set_enabled(true).set_speed(0.0);
    let mut layer = MachineLayer::new();
    let pose = layer.add_node(PoseNode::make_play_animation(hang));
    let state = layer.add_state(State::new("Carried", pose));
    layer.set_entry_state(state);
    stage.graph()[node].as_absm_mut().machine_mut().add_layer(layer);

    let hips = stage.named("Hips");
    *stage.movement::<Grounded>().facing = Facing::Frame;
    stage.run(0.2).stick(0.5, 1.0).run(2.0);
    assert_eq!(**stage.graph()[hips].local_transform().pre_rotation(), Quat::identity());
    assert_eq!(stage.count(|event| matches!(event, Event::Footstep { .. })), 0);
}

#[test]
fn disabling_its_actor_is_no_mistake() {
    let mut stage = figure();
    let actor = stage.other_walker(v(3.0, 0.0, 3.0));
    Build::Walker.dress(stage.graph(), actor);
    stage.run(0.2).graph()[actor].set_enabled(false);
    assert_eq!(stage.run(0.2).warnings(), [""; 0]);
}
