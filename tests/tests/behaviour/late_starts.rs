//! Nodes that are enabled, and scripts that are added, while the game runs.

use tests::*;

#[test]
fn a_walker_that_was_disabled_in_part_or_whole_runs_and_jumps_as_before() {
    let Grounded { top_speed, jump_height, .. } = Grounded::default();
    let nodes: Vec<_> = Stage::walker().graph().pair_iter().skip(1).map(|(node, _)| node).collect();
    for node in nodes {
        for delay in [0.0, 0.5] {
            let mut stage = Stage::walker();
            println!("{} after {delay} s", stage.graph()[node].name());
            stage.stick(0.0, 1.0).run(delay).graph()[node].set_enabled(false);
            // Short enough that a walker with no floor, or no collider, is still above the floor's top.
            stage.run(0.1).graph()[node].set_enabled(true);

            let running = stage.run(2.0).now();
            assert_near(running.velocity.z, *top_speed, 0.01);
            assert_near(running.position.y, 0.0, 0.01);
            assert_under((running.camera.shown.look_at - running.body.centre).norm(), 1.5);
            let jump = stage.hold(Button::Jump).watch(1.0);
            assert_near(most(jump.iter().map(|now| now.position.y)), *jump_height, 0.02);
        }
    }
}

#[test]
fn a_player_that_is_enabled_late_takes_its_actor_from_that_actors_own_brain() {
    let parts: [fn(kit::Player) -> NodeHandle; 2] = [|player| player.controller, |player| player.brain];
    for part in parts {
        let mut stage = Stage::walker();
        // Made after that brain, so that it would lose a tie.
        let (actor, _) = stage.actor(v(5.0, 0.0, 0.0), MovementKind::Grounded);
        let own_controller = stage.brain::<Timed>(actor, |_| {});
        let controller = stage.add(Vec3::zeros(), |controller: &mut Controller| *controller.actor = actor);
        let brain = kit::scripted::<PlayerBrain>(stage.graph(), controller, "Input", |_| {});
        let late = part(kit::Player { controller, brain, ..stage.player });

        stage.graph()[late].set_enabled(false);
        assert_eq!(stage.run(0.2).director().controller_of(actor), Some(own_controller));
        stage.graph()[late].set_enabled(true);
        assert_eq!(stage.run(0.2).director().controller_of(actor), Some(controller));
    }
}

#[test]
fn a_controller_that_code_directs_before_it_is_enabled_keeps_to_that() {
    let mut stage = Stage::walker();
    let controller = stage.player.controller;
    let (other, _) = stage.actor(v(5.0, 0.0, 0.0), MovementKind::Grounded);
    stage.graph()[controller].set_enabled(false);
    stage.run(0.2).director().possess(controller, other);
    stage.run(0.2).graph()[controller].set_enabled(true);
    assert_eq!(stage.run(0.2).director().actor_of(controller), Some(other));
}

#[test]
fn a_cutscene_can_be_started_along_with_enabling_it_or_any_part_of_the_player() {
    let parts: [fn(&Stage, NodeHandle) -> NodeHandle; 4] = [
        |_, cutscene| cutscene,
        |stage, _| stage.player.actor,
        |stage, _| stage.player.controller,
        |stage, _| stage.root,
    ];
    for (index, part) in parts.into_iter().enumerate() {
        let mut stage = Stage::walker();
        let cutscene = stage.add(Vec3::zeros(), make_pause);
        let late = part(&stage, cutscene);
        stage.graph()[late].set_enabled(false);
        stage.run(0.2).graph()[late].set_enabled(true);
        stage.director().start_cutscene(cutscene);
        assert!(stage.run(0.2).director().is_playing(cutscene), "part {index}");
    }
}

#[test]
fn a_command_finds_a_script_that_was_just_added_to_an_old_node() {
    let mut stage = Stage::walker();
    let [cutscene, controller] = [(); 2].map(|()| stage.marker(Vec3::zeros()));
    let (other, _) = stage.actor(v(5.0, 0.0, 0.0), MovementKind::Grounded);
    stage.run(0.2);
    make_pause(stage.edit(cutscene));
    *stage.edit::<Controller>(controller).actor = other;
    stage.director().start_cutscene(cutscene);
    stage.director().release(controller);

    assert!(stage.run(0.2).director().is_playing(cutscene));
    assert_eq!(stage.director().controller_of(other), None);
    assert_eq!(stage.warnings(), [""; 0]);
}

fn make_pause(cutscene: &mut Cutscene) {
    *cutscene.start = Start::FromCode;
    *cutscene.steps = vec![Step::Wait(5.0)];
}
