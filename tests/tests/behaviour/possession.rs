use tests::*;

fn possess(stage: &mut Stage, actor: NodeHandle) -> &mut Stage {
    stage.simulation.director_mut().possess(stage.player.controller, actor);
    stage
}

#[test]
fn a_swap_carries_the_stick_over_but_no_held_or_buffered_jump() {
    let mut stage = Stage::walker();
    let (first, (second, _)) = (stage.player.actor, stage.actor(v(5.0, 0.0, 0.0), MovementKind::Grounded));
    stage.place(v(0.0, 1.0, 0.0));
    stage.stick(0.0, 1.0).until(|it| it.position.y < 0.3);
    stage.hold(Button::Jump).step();
    possess(&mut stage, second).run(1.5);
    assert_eq!(stage.jumps(), 0);
    assert_under(stage.body_of(first).velocity.norm(), 0.01);
    assert_near(stage.body_of(second).velocity.z, 5.0, 0.01);
}

#[test]
fn a_hundred_swaps_leave_one_owner_and_the_camera_on_it() {
    let mut stage = Stage::walker();
    let actors = [stage.actor(v(20.0, 0.0, 0.0), MovementKind::Grounded).0, stage.player.actor];
    for swap in 0..101 {
        let (taken, left) = (actors[swap % 2], actors[1 - swap % 2]);
        let director = possess(&mut stage, taken).step().simulation.director();
        assert_eq!((director.controller_of(taken), director.controller_of(left)), (director.player(), None));
    }
    assert_under((stage.run(1.0).now().camera.shown.look_at - v(20.0, 1.9, 0.0)).norm(), 0.01);
}

#[test]
fn taking_an_actor_suspends_its_brain_and_releasing_it_hands_it_back() {
    let mut stage = Stage::walker();
    let (other, _) = stage.actor(v(5.0, 0.0, 0.0), MovementKind::Grounded);
    let (own, player) = (stage.brain(other, |it: &mut Timed| it.action.clear()), stage.player.controller);
    assert_near(stage.run(1.0).body_of(other).velocity.z, 5.0, 0.01);
    assert_under(possess(&mut stage, other).run(1.0).body_of(other).velocity.norm(), 0.01);
    assert!(stage.events.contains(&Event::Released { controller: own, actor: other }));
    assert!(stage.events.contains(&Event::Possessed { controller: player, actor: other }));
    stage.director().release(player);
    assert_near(stage.run(1.0).body_of(other).velocity.z, 5.0, 0.01);
    assert_eq!(stage.director().controller_of(other), Some(own));
}

#[test]
fn the_button_takes_the_possessable_actor_nearest_the_middle_and_the_camera_blends_over() {
    let mut stage = Stage::walker();
    let places = [v(0.0, 0.0, 8.0), v(2.0, 0.0, 10.0), v(-5.0, 0.0, 8.0), v(0.5, 0.0, 40.0)];
    let [barred, nearest, _aside, _out_of_range] = places.map(|place| stage.actor(place, MovementKind::Grounded).0);
    *stage.edit::<Actor>(barred).possessable = false;
    let moments = stage.run(0.2).tap(Button::Possess).watch(1.5);
    assert_eq!(stage.now().body.node, nearest);
    let steps = moments.windows(2).map(|pair| (pair[1].camera.shown.position - pair[0].camera.shown.position).norm());
    assert_under(most(steps), 0.4);
}

#[test]
fn the_button_does_not_reach_through_walls() {
    let mut stage = Stage::walker();
    stage.actor(v(0.0, 0.0, 8.0), MovementKind::Grounded);
    stage.block(v(0.0, 3.0, 5.0), v(10.0, 6.0, 0.2));
    assert_eq!(stage.run(0.2).tap(Button::Possess).run(0.2).now().body.node, stage.player.actor);
}

#[test]
fn events_reach_scripts_that_subscribe() {
    use fyrox::{
        core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
        plugin::error::GameResult,
        script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
    };

    #[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
    #[type_uuid(id = "b9e14cb1-1c7b-4294-9095-39f36bca170b")]
    struct Listener {
        possessions: u32,
    }
    impl ScriptTrait for Listener {
        fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
            context.message_dispatcher.subscribe_to::<Event>(context.handle);
            Ok(())
        }

        fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, _: &mut ScriptMessageContext) -> GameResult {
            self.possessions += u32::from(matches!(message.downcast_ref(), Some(Event::Possessed { .. })));
            Ok(())
        }
    }

    let mut stage = Stage::walker();
    let listener = stage.add::<Listener>(Vec3::zeros(), |_| {});
    let (other, _) = stage.actor(v(5.0, 0.0, 0.0), MovementKind::Grounded);
    possess(stage.run(0.1), other).run(0.1);
    assert_eq!(stage.edit::<Listener>(listener).possessions, 2);
}

#[test]
fn any_possessions_cutscenes_and_deletions_keep_pairs_one_to_one_and_the_player_in_control() {
    for seed in 0..20 {
        let (mut stage, mut random) = (Stage::walker(), StdRng::seed_from_u64(seed));
        let (mut actors, mut controllers) = (vec![stage.player.actor], vec![stage.player.controller]);
        for index in 1..6 {
            actors.push(stage.actor(v(3.0 * index as f32, 0.0, 0.0), MovementKind::Grounded).0);
            controllers.push(stage.brain::<Timed>(actors[index], |_| {}));
        }
        let (spare, _) = stage.actor(v(0.0, 0.0, -60.0), MovementKind::Grounded);
        let (spot, wide) = (stage.marker(v(0.0, 0.0, 5.0)), stage.tripod(v(0.0, 5.0, -9.0), Vec3::z()));
        let steps = vec![Step::Camera(wide), Step::GoTo(spot), Step::Wait(1.0)];
        let mut cutscene =
            || stage.add(Vec3::zeros(), |it: &mut Cutscene| (*it.steps, *it.start) = (steps.clone(), Start::FromCode));
        let cutscenes = [cutscene(), cutscene(), cutscene()];
        for _ in 0..60 {
            let mut any = |nodes: &[NodeHandle]| nodes[random.gen_range(0..nodes.len())];
            let (actor, controller, cutscene) = (any(&actors), any(&controllers), any(&cutscenes));
            let doomed = any(&[&actors[..], &controllers[1..], &cutscenes, &[spot, wide]].concat());
            match random.gen_range(0..12) {
                0..=3 => stage.director().possess(controller, actor),
                4..=5 => _ = possess(&mut stage, actor),
                6 if controller != controllers[0] => stage.director().release(controller),
                7..=8 => stage.director().start_cutscene(cutscene),
                9 => stage.director().skip_cutscene(cutscene),
                10 if stage.graph().is_valid_handle(doomed) => stage.graph().remove_node(doomed),
                _ => {}
            }
            let director = stage.run(0.05).simulation.director();
            assert!(actors
                .iter()
                .all(|&it| director.controller_of(it).is_none_or(|by| director.actor_of(by) == Some(it))));
            assert!(controllers
                .iter()
                .all(|&it| director.actor_of(it).is_none_or(|on| director.controller_of(on) == Some(it))));
        }
        stage.run(20.0);
        assert!(cutscenes.iter().all(|&it| !stage.director().is_playing(it)), "seed {seed}");
        assert_near(possess(&mut stage, spare).stick(0.0, 1.0).run(1.0).now().velocity.norm(), 5.0, 0.01);
    }
}
