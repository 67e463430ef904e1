use tests::{defaults::*, *};

fn possess(stage: &mut Stage, actor: NodeHandle) -> &mut Stage {
    stage.simulation.director_mut().possess(stage.player.controller, actor);
    stage
}

#[test]
fn a_swap_carries_the_stick_over_but_no_held_or_buffered_jump() {
    let mut stage = Stage::walker();
    let first = stage.player.actor;
    let second = stage.other_walker(v(5.0, 0.0, 0.0));
    stage.place(v(0.0, 1.0, 0.0));
    stage.stick(0.0, 1.0).until(|it| it.position.y < 0.3);
    stage.hold(Button::Jump).step();
    possess(&mut stage, second).run(1.5);
    assert_eq!(stage.jumps(), 0);
    assert_under(stage.body_of(first).velocity.norm(), 0.01);
    assert_near(stage.body_of(second).velocity.z, TOP_SPEED, 0.01);
}

#[test]
fn a_hundred_swaps_leave_one_owner_and_the_camera_on_it() {
    let mut stage = Stage::walker();
    let actors = [stage.other_walker(v(20.0, 0.0, 0.0)), stage.player.actor];
    for swap in 0..101 {
        let taken = actors[swap % 2];
        let left = actors[1 - swap % 2];
        let director = possess(&mut stage, taken).step().simulation.director();
        assert_eq!((director.controller_of(taken), director.controller_of(left)), (director.player(), None));
    }
    stage.run(1.0);
    assert_under((stage.now().camera.shown.look_at - v(20.0, 1.9, 0.0)).norm(), 0.01);
}

#[test]
fn taking_an_actor_suspends_its_brain_and_releasing_it_hands_it_back() {
    let mut stage = Stage::walker();
    let other = stage.other_walker(v(5.0, 0.0, 0.0));
    let own = stage.brain(other, |it: &mut Timed| it.action.clear());
    let player = stage.player.controller;
    stage.run(1.0);
    assert_near(stage.body_of(other).velocity.z, TOP_SPEED, 0.01);
    possess(&mut stage, other).run(1.0);
    assert_under(stage.body_of(other).velocity.norm(), 0.01);
    assert!(stage.events.contains(&Event::Released { controller: own, actor: other }));
    assert!(stage.events.contains(&Event::Possessed { controller: player, actor: other }));
    stage.director().release(player);
    stage.run(1.0);
    assert_near(stage.body_of(other).velocity.z, TOP_SPEED, 0.01);
    assert_eq!(stage.director().controller_of(other), Some(own));
}

#[test]
fn the_button_takes_the_possessable_actor_nearest_the_middle_and_the_camera_blends_over() {
    let mut stage = Stage::walker();
    let places = [v(0.0, 0.0, 8.0), v(2.0, 0.0, 10.0), v(-5.0, 0.0, 8.0), v(0.5, 0.0, 40.0)];
    let [barred, nearest, _aside, _out_of_range] = places.map(|place| stage.other_walker(place));
    *stage.edit::<Actor>(barred).possessable = false;
    stage.run(0.2);
    let moments = stage.tap(Button::Possess).watch(1.5);
    assert_eq!(stage.now().body.node, nearest);
    let steps = moments.windows(2).map(|pair| (pair[1].camera.shown.position - pair[0].camera.shown.position).norm());
    assert_under(most(steps), 0.4);
}

#[test]
fn the_button_does_not_reach_through_walls() {
    let mut stage = Stage::walker();
    stage.other_walker(v(0.0, 0.0, 8.0));
    stage.block(v(0.0, 3.0, 5.0), v(10.0, 6.0, 0.2));
    stage.run(0.2);
    stage.tap(Button::Possess).run(0.2);
    assert_eq!(stage.now().body.node, stage.player.actor);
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
    let other = stage.other_walker(v(5.0, 0.0, 0.0));
    stage.run(0.1);
    possess(&mut stage, other).run(0.1);
    // The player's first actor, and then the other.
    assert_eq!(stage.edit::<Listener>(listener).possessions, 2);
}

#[track_caller]
fn assert_paired_one_to_one(director: &Director, actors: &[NodeHandle], controllers: &[NodeHandle]) {
    for &actor in actors {
        assert!(director.controller_of(actor).is_none_or(|by| director.actor_of(by) == Some(actor)));
    }
    for &controller in controllers {
        assert!(director.actor_of(controller).is_none_or(|on| director.controller_of(on) == Some(controller)));
    }
}

#[test]
fn any_possessions_cutscenes_and_deletions_keep_pairs_one_to_one_and_the_player_in_control() {
    for seed in 0..20 {
        let mut stage = Stage::walker();
        let mut random = StdRng::seed_from_u64(seed);
        let mut actors = vec![stage.player.actor];
        let mut controllers = vec![stage.player.controller];
        for index in 1..6 {
            actors.push(stage.other_walker(v(3.0 * index as f32, 0.0, 0.0)));
            controllers.push(stage.brain::<Timed>(actors[index], |_| {}));
        }
        let spare = stage.other_walker(v(0.0, 0.0, -60.0));
        let spot = stage.marker(v(0.0, 0.0, 5.0));
        let wide = stage.tripod(v(0.0, 5.0, -9.0), Vec3::z());
        let steps = vec![Step::Camera(wide), Step::GoTo(spot), Step::Wait(1.0)];
        let mut cutscene = || {
            stage.add(Vec3::zeros(), |cutscene: &mut Cutscene| {
                *cutscene.steps = steps.clone();
                *cutscene.start = Start::FromCode;
            })
        };
        let cutscenes = [cutscene(), cutscene(), cutscene()];
        for _ in 0..60 {
            let mut any = |nodes: &[NodeHandle]| nodes[random.gen_range(0..nodes.len())];
            let actor = any(&actors);
            let controller = any(&controllers);
            let cutscene = any(&cutscenes);
            // Anything may be deleted but the player's controller, which is the first, and the spare actor.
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
            stage.run(0.05);
            assert_paired_one_to_one(stage.director(), &actors, &controllers);
        }
        stage.run(20.0);
        assert!(cutscenes.iter().all(|&cutscene| !stage.director().is_playing(cutscene)), "seed {seed}");
        possess(&mut stage, spare).stick(0.0, 1.0).run(1.0);
        assert_near(stage.now().velocity.norm(), TOP_SPEED, 0.01);
    }
}
