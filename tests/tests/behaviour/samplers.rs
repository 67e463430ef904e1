//! The figures of a crowd are posed without their state machines, and nobody should be able to tell.

use fyrox::scene::animation::{
    absm::prelude::{MachineLayer, PoseNode, State},
    AnimationPlayer,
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
    for Figure { stage, actor, machine } in &mut figures {
        let clips = named(stage, *actor, "Clips");
        let clips = stage.graph()[clips].cast_mut::<AnimationPlayer>().unwrap().animations_mut();
        let mut hang = clips.find_by_name_ref("Hang").unwrap().1.clone();
        hang.set_name("Carried");
        hang.set_enabled(true);
        let mut layer = MachineLayer::new();
        let pose = layer.add_node(PoseNode::make_play_animation(clips.add(hang)));
        let state = layer.add_state(State::new("Carried", pose));
        layer.set_entry_state(state);
        layer.set_weight(0.5);
        stage.graph()[*machine].as_absm_mut().machine_mut().add_layer(layer);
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
fn a_machine_that_is_saved_while_it_is_stopped_runs_again() {
    let mut figure = Figure::new(100.0);
    figure.stage.run(1.0).reload();
    *figure.stage.edit::<Animator>(figure.machine).detail_distance = 0.0;
    assert!(figure.has_swinging_legs() && figure.is_posed_by_machine());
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
