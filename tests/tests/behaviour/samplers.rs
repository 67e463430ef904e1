//! The figures of a crowd are posed without their state machines, and nobody should be able to tell.

use fyrox::{
    generic_animation::{machine::node::AnimationEventCollectionStrategy, track::TrackBinding},
    scene::animation::{
        absm::prelude::{MachineLayer, PoseNode, State},
        prelude::*,
    },
};
use tests::*;

fn named(stage: &mut Stage, actor: NodeHandle, name: &str) -> NodeHandle {
    stage.graph().find_by_name(actor, name).unwrap().0
}

struct Figure {
    stage: Stage,
    actor: NodeHandle,
    machine: NodeHandle,
}

impl Figure {
    /// It patrols in front of the player.
    fn new(detail_distance: f32) -> Self {
        let mut stage = Stage::walker();
        let actor = stage.ai_actor(v(0.0, 0.0, 5.0));
        let machine = named(&mut stage, actor, "Animation");
        *stage.edit::<Animator>(machine).detail_distance = detail_distance;
        Self { stage, actor, machine }
    }

    /// A `detail_distance` of 0 always leaves the posing to the machine.
    fn with_and_without_machine() -> [Self; 2] {
        [0.0, 100.0].map(Self::new)
    }

    fn clips(&mut self) -> &mut AnimationContainer {
        let player = named(&mut self.stage, self.actor, "Clips");
        self.stage.graph()[player].cast_mut::<AnimationPlayer>().unwrap().animations_mut()
    }

    fn is_posed_by_machine(&mut self) -> bool {
        !self.stage.graph()[self.machine].as_absm().machine().pose().poses().is_empty()
    }

    /// Where the ends of its limbs are.
    fn limbs(&mut self) -> [Vec3; 5] {
        ["Head", "LeftElbow", "RightElbow", "LeftAnkle", "RightAnkle"].map(|name| {
            let joint = named(&mut self.stage, self.actor, name);
            self.stage.point_on(joint, Vec3::repeat(0.2))
        })
    }

    fn has_swinging_legs(&mut self) -> bool {
        let knee = named(&mut self.stage, self.actor, "LeftKnee");
        let before = self.stage.pose_of(knee).frame;
        most((0..20).map(|_| degrees_apart(self.stage.step().pose_of(knee).frame, before))) > 10.0
    }
}

fn assert_alike_for(seconds: f32, [one, other]: &mut [Figure; 2]) {
    for _ in one.stage.ticks(seconds) {
        one.stage.step();
        other.stage.step();
        assert_under(most(one.limbs().iter().zip(other.limbs()).map(|(a, b)| (a - b).norm())), 1e-4);
    }
}

#[test]
fn the_pose_is_the_one_that_the_machine_would_give() {
    let mut figures = Figure::with_and_without_machine();
    assert_alike_for(4.0, &mut figures);
    for Figure { stage, actor, .. } in &mut figures {
        stage.director().launch(*actor, v(2.0, 6.0, 0.0));
    }
    assert_alike_for(3.0, &mut figures);
    assert_eq!(figures.each_mut().map(Figure::is_posed_by_machine), [true, false]);
}

#[test]
fn the_machine_takes_over_without_a_break_when_the_player_does() {
    let mut figures = Figure::with_and_without_machine();
    assert_alike_for(1.0, &mut figures);
    for Figure { stage, actor, .. } in &mut figures {
        let controller = stage.player.controller;
        stage.stick(0.0, 1.0).director().possess(controller, *actor);
    }
    assert_alike_for(1.0, &mut figures);
    assert_eq!(figures.each_mut().map(Figure::is_posed_by_machine), [true, true]);
}

#[test]
fn a_layer_that_the_game_adds_in_play_is_shown() {
    let mut figures = Figure::with_and_without_machine();
    assert_alike_for(1.0, &mut figures);
    for figure in &mut figures {
        let clips = figure.clips();
        let mut hang = clips.find_by_name_ref("Hang").unwrap().1.clone();
        hang.set_name("Carried");
        hang.set_enabled(true);
        let mut layer = MachineLayer::new();
        let pose = layer.add_node(PoseNode::make_play_animation(clips.add(hang)));
        let state = layer.add_state(State::new("Carried", pose));
        layer.set_entry_state(state);
        layer.set_weight(0.5);
        figure.stage.graph()[figure.machine].as_absm_mut().machine_mut().add_layer(layer);
    }
    assert_alike_for(1.0, &mut figures);
    assert_eq!(figures.each_mut().map(Figure::is_posed_by_machine), [true, true]);
}

#[test]
fn a_machine_that_loses_its_animator_plays_on() {
    let mut figure = Figure::new(100.0);
    let machine = figure.machine;
    let index = figure.stage.run(1.0).graph()[machine].scripts().position(|it| it.cast::<Animator>().is_some());
    figure.stage.graph()[machine].remove_script(index.unwrap());
    assert!(figure.has_swinging_legs() && figure.is_posed_by_machine());
}

#[test]
fn its_signals_can_be_had_from_the_machine() {
    let counts = Figure::with_and_without_machine().map(|mut figure| {
        for clip in figure.clips().iter_mut() {
            clip.add_signal(AnimationSignal::new(Default::default(), "step", 0.1));
        }
        let count_in_tick = |_| {
            let machine = figure.stage.step().graph()[figure.machine].as_absm().machine().clone();
            let clips = figure.clips();
            let strategy = AnimationEventCollectionStrategy::All;
            let signals = machine.layers()[0].collect_active_animations_events(machine.parameters(), clips, strategy);
            clips.clear_animation_events();
            signals.events.len()
        };
        (0..180).map(count_in_tick).sum::<usize>()
    });
    assert!(counts[0] > 3 && counts[0] == counts[1], "{counts:?}");
}

#[test]
fn a_property_track_that_the_game_adds_in_play_is_applied() {
    let mut figure = Figure::new(100.0);
    let lamp = figure.stage.run(1.0).marker(Vec3::zeros());
    for clip in figure.clips().iter_mut() {
        let binding = ValueBinding::Property { name: "base.visibility".into(), value_type: ValueType::Bool };
        let track = Track::new(TrackDataContainer::new(TrackValueKind::Real), binding);
        clip.add_track_with_binding(TrackBinding::new(lamp), track);
    }
    assert!(!figure.stage.step().graph()[lamp].visibility());
}

#[test]
fn a_script_that_disables_it_has_the_last_word_on_the_pose() {
    let Figure { mut stage, actor, machine } = Figure::new(100.0);
    let knee = named(stage.run(1.0), actor, "LeftKnee");
    let bend = turn(Vec3::x(), 170.0);
    stage.step_with_script(move |scene| {
        scene.graph[machine].set_enabled(false);
        scene.graph[knee].set_rotation(bend);
    });
    assert_eq!(stage.pose_of(knee).frame.0, bend);
}

#[test]
fn one_that_takes_up_a_hit_box_out_of_sight_is_posed_in_every_tick() {
    let mut stage = Stage::walker();
    let actor = stage.ai_actor(v(0.0, 0.0, -30.0));
    let knee = named(stage.run(0.5), actor, "LeftKnee");
    let kind = RigidBodyType::KinematicPositionBased;
    kit::body(stage.graph(), knee, "Hit box", Vec3::zeros(), kind, ColliderShape::ball(0.1));
    let bends: Vec<_> = (0..30).map(|_| stage.step().pose_of(knee)).collect();
    assert!(bends.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn one_that_comes_into_view_is_drawn_between_ticks() {
    let mut stage = Stage::walker();
    let actor = stage.ai_actor(v(0.0, 0.0, -30.0));
    let model = named(&mut stage, actor, "Model");
    stage.run(0.5).flick(180.0, 0.0).run(0.5);
    let [early, late] = [0.0, 0.5].map(|share| {
        stage.simulation.draw(share, SCREEN);
        stage.graph()[model].global_position()
    });
    // It patrols at half of its top speed.
    assert_near((late - early).norm(), defaults::TOP_SPEED / 2.0 * stage.dt / 2.0, 0.001);
}
