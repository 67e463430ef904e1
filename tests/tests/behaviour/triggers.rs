//! What sets a trigger off. `effects.rs` has what it then does.

use tests::*;

const ROOM: Vec3 = v(4.0, 4.0, 2.0);

fn signal(name: &str) -> [Effect; 1] {
    [Effect::Signal(name.into())]
}

fn trigger(stage: &mut Stage, when: Condition, effects: impl Into<Vec<Effect>>) -> NodeHandle {
    stage.add(Vec3::zeros(), |it: &mut Trigger| {
        *it.when = when;
        *it.effects = effects.into();
    })
}

fn on_signal(stage: &mut Stage, name: &str, effects: impl Into<Vec<Effect>>) -> NodeHandle {
    let node = trigger(stage, Condition::Signal, effects);
    *stage.edit::<Trigger>(node).signal = name.into();
    node
}

fn zone_events(stage: &Stage) -> Vec<(&'static str, NodeHandle)> {
    let read = |event: &Event| match *event {
        Event::ZoneEntered { zone, .. } => Some(("entered", zone)),
        Event::ZoneLeft { zone, .. } => Some(("left", zone)),
        _ => None,
    };
    stage.events.iter().filter_map(read).collect()
}

fn there_and_back(stage: &mut Stage) -> &mut Stage {
    stage.stick(0.0, 1.0).run(1.5).stick(0.0, -1.0).run(1.6)
}

#[test]
fn two_triggers_on_one_zone_hear_it_entered_and_left_always_or_once() {
    for (once, expected) in [(false, &["in", "out", "in", "out"][..]), (true, &["in", "out", "out"])] {
        let mut stage = Stage::walker();
        let node = stage.trigger(v(0.0, 0.0, 4.0), ROOM, signal("in"));
        *stage.edit::<Trigger>(node).once = once;
        let mut leaving = Trigger::default();
        *leaving.when = Condition::LeavesZone;
        *leaving.effects = signal("out").into();
        stage.graph()[node].add_script(leaving);
        assert_eq!(there_and_back(&mut stage).signals(), expected);
    }
}

#[test]
fn game_code_hears_each_zone_entered_and_left_once_however_that_happens() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    let all = stage.add(Vec3::zeros(), |it: &mut Zone| *it.size = Vec3::repeat(200.0));
    let home = stage.add(Vec3::zeros(), |it: &mut Zone| *it.size = ROOM);
    let thin = stage.add(v(30.0, 10.0, 0.0), |it: &mut Zone| *it.size = v(4.0, 0.01, 4.0));
    stage.run(0.2).director().teleport(actor, Pose::new(v(30.0, 90.0, 0.0), Frame::default()));
    stage.run(4.0).graph()[actor].set_enabled(false);
    stage.run(0.2).graph()[actor].set_enabled(true);
    stage.run(0.2).graph().remove_node(all);
    let expected = [("entered", all), ("entered", home), ("left", home), ("entered", thin), ("left", thin)];
    let then = [("left", all), ("entered", all), ("left", all)];
    assert_eq!(zone_events(stage.run(0.2)), [&expected[..], &then].concat());
}

#[test]
fn it_is_for_the_player_any_actor_or_one() {
    for (who, expected) in
        [(Who::Player, [true, false, false]), (Who::AnyActor, [true; 3]), (Who::OneActor, [false, false, true])]
    {
        let mut stage = Stage::walker();
        let actors = [stage.player.actor, stage.other_walker(v(1.0, 0.0, 0.0)), stage.other_walker(v(-1.0, 0.0, 0.0))];
        let node = stage.trigger(Vec3::zeros(), ROOM, signal("in"));
        *stage.edit::<Trigger>(node).who = who;
        *stage.edit::<Trigger>(node).actor = actors[2];
        stage.run(0.3);
        let is_from =
            |one| stage.count(|event| matches!(*event, Event::Signal { actor, .. } if actor == Some(one))) == 1;
        assert_eq!(actors.map(is_from), expected);
    }
}

#[test]
fn a_press_works_and_its_prompt_shows_only_in_the_zone_and_until_it_is_spent() {
    let mut stage = Stage::walker();
    let lever = stage.trigger(v(0.0, 0.0, 5.0), ROOM, signal("pulled"));
    let settings = stage.edit::<Trigger>(lever);
    *settings.when = Condition::ActionPressed;
    *settings.prompt = "Pull the lever".into();
    *settings.once = true;
    assert_eq!(internal::caption(&stage.run(0.1).tap(Button::Interact).simulation), None);
    stage.stick(0.0, 1.0).run(1.0).stick(0.0, 0.0).run(0.3);
    assert_eq!(internal::caption(&stage.simulation).as_deref(), Some("[G] Pull the lever"));
    assert!(stage.signals().is_empty());
    stage.tap(Button::Interact).step().tap(Button::Interact).step();
    assert_eq!((stage.signals(), internal::caption(&stage.simulation)), (vec!["pulled".into()], None));
}

#[test]
fn the_start_is_heard_once_and_a_delay_is_kept_at_any_rate_and_through_a_save() {
    Stage::every_way(|mut stage| {
        stage.floor();
        let node = trigger(&mut stage, Condition::SceneStarts, signal("go"));
        *stage.edit::<Trigger>(node).delay = 1.0;
        stage.run(0.5).reload().graph()[node].set_enabled(false);
        assert!(stage.run(0.5).signals().is_empty());
        assert_eq!(stage.step().signals(), ["go"]);
        stage.graph()[node].set_enabled(true);
        assert_eq!(stage.reload().run(2.0).signals(), ["go"]);
    });
}

#[test]
fn an_actors_event_sets_it_off_and_about_narrows_that() {
    let mut stage = Stage::walker();
    let dash = stage.ability::<Dash>(|_| {});
    stage.ability::<AirJump>(|_| {});
    for (event, about, name) in
        [(ActorEvent::Landed, NodeHandle::NONE, "landed"), (ActorEvent::StartedAbility, dash, "dashed")]
    {
        let node = trigger(&mut stage, Condition::ActorEvent, signal(name));
        *stage.edit::<Trigger>(node).event = event;
        *stage.edit::<Trigger>(node).about = about;
    }
    stage.run(0.2).tap(Button::Jump).run(0.1).tap(Button::Jump).run(0.1).tap(Button::Dash).run(1.0);
    assert_eq!(stage.signals(), ["dashed", "landed"]);
}

#[test]
fn signals_pass_from_code_through_triggers_a_tick_at_a_time_and_wait_out_a_pause() {
    let mut stage = Stage::walker();
    on_signal(&mut stage, "second", signal("third"));
    on_signal(&mut stage, "first", signal("second"));
    stage.step().director().set_time_scale(0.0);
    stage.director().signal("first");
    assert!(stage.run(0.2).signals().is_empty());
    stage.director().set_time_scale(1.0);
    for count in 1..=3 {
        assert_eq!(stage.step().signals(), ["first", "second", "third"][..count]);
    }
}

#[test]
fn triggers_that_set_each_other_off_for_ever_get_one_message_and_stop() {
    let loops: [fn(&mut Stage); 3] = [
        |stage| {
            trigger(stage, Condition::SceneStarts, signal("ping"));
            on_signal(stage, "ping", [signal("pong"), signal("pong")].concat());
            on_signal(stage, "pong", [signal("ping"), signal("ping")].concat());
        },
        |stage| {
            let spots = [0.0, 10.0].map(|x| stage.marker(v(x, 0.0, 0.0)));
            stage.trigger(Vec3::zeros(), ROOM, [Effect::Teleport(spots[1])]);
            stage.trigger(v(10.0, 0.0, 0.0), ROOM, [Effect::Teleport(spots[0])]);
        },
        |stage| {
            trigger(stage, Condition::SceneStarts, [Effect::Respawn]);
            let node = trigger(stage, Condition::ActorEvent, [Effect::Respawn]);
            *stage.edit::<Trigger>(node).event = ActorEvent::Respawned;
        },
    ];
    for build in loops {
        let mut stage = Stage::walker();
        build(&mut stage);
        let problems = stage.checked();
        assert!(problems.len() == 1 && problems[0].contains("sets itself off for ever"), "{problems:?}");
        stage.run(2.0).assert_one_warning(&["set each other off for ever", "`once`"]);
        stage.events.clear();
        assert_eq!(stage.run(0.5).events, []);
    }
}

#[test]
fn a_loop_with_a_delay_is_a_timer_and_a_signal_in_every_tick_is_no_loop() {
    let mut stage = Stage::walker();
    trigger(&mut stage, Condition::SceneStarts, signal("tick"));
    let timer = on_signal(&mut stage, "tick", signal("tick"));
    *stage.edit::<Trigger>(timer).delay = 0.1;
    on_signal(&mut stage, "poke", [Effect::Shake(0.1)]);
    for _ in stage.ticks(10.0) {
        stage.step().director().signal("poke");
    }
    assert_eq!(stage.signals().iter().filter(|name| *name == "tick").count(), 100);
    assert!(stage.checked().is_empty() && stage.warnings().is_empty());
}

#[test]
fn each_mistake_in_a_trigger_gets_one_message_with_its_remedy() {
    type Mistake = fn(&mut Trigger);
    let cases: [(Mistake, &str); 6] = [
        (|it| *it.when = Condition::LeavesZone, "has no zone. Add a Zone script"),
        (|it| *it.when = Condition::Signal, "has no `signal`. Name one"),
        (|it| *it.who = Who::OneActor, "has no `actor`. Pick"),
        (|it| *it.action = "use".into(), "unknown action `use`. Add it"),
        (|it| *it.prompt = "{jupm}".into(), "unknown action `jupm`"),
        (|it| it.effects.push(Effect::LoadScene("data/nowhere.rgs".into())), "data/nowhere.rgs, which does not exist"),
    ];
    for (spoil, words) in cases {
        let mut stage = Stage::walker();
        let node = trigger(&mut stage, Condition::ActionPressed, []);
        spoil(stage.edit(node));
        let problems = stage.checked();
        assert!(problems.len() == 1 && problems[0].contains(words), "{problems:?}");
    }
}

#[test]
fn leave_goes_back_through_the_actors_before_and_never_round_again() {
    let mut stage = Stage::walker();
    let kit::Player { controller, actor: first, .. } = stage.player;
    let second = stage.other_walker(v(3.0, 0.0, 0.0));
    let gone = stage.other_walker(v(6.0, 0.0, 0.0));
    let (turret, _) = stage.actor(v(9.0, 2.0, 0.0), MovementKind::Turret);
    for actor in [second, gone, turret] {
        stage.step().director().possess(controller, actor);
    }
    stage.step().graph().remove_node(gone);
    *stage.edit::<Controller>(controller).can_leave = false;
    assert_eq!(stage.tap(Button::Leave).step().now().body.node, turret);
    *stage.edit::<Controller>(controller).can_leave = true;
    for expected in [second, first, first] {
        assert_eq!(stage.reload().tap(Button::Leave).step().now().body.node, expected);
    }
}

#[test]
fn an_effect_sees_what_an_earlier_one_has_enabled_or_disabled() {
    for enables in [true, false] {
        let mut stage = Stage::walker();
        let group = stage.marker(Vec3::zeros());
        let listener = on_signal(&mut stage, "go", signal("heard"));
        stage.graph().link_nodes(listener, group);
        stage.graph()[group].set_enabled(!enables);
        let change = if enables { Effect::Enable(group) } else { Effect::Disable(group) };
        trigger(&mut stage, Condition::SceneStarts, [change, Effect::Signal("go".into())]);
        assert_eq!(stage.run(0.2).signals().len(), 1 + usize::from(enables));
    }
}

#[test]
fn loops_through_a_cutscene_a_zone_that_is_switched_or_possession_are_stopped_with_one_warning() {
    let loops: [fn(&mut Stage); 3] = [
        |stage| {
            let steps = vec![Step::Do(Effect::Signal("again".into()))];
            let cutscene = stage.add(Vec3::zeros(), |it: &mut Cutscene| *it.steps = steps);
            on_signal(stage, "again", [Effect::StartCutscene(cutscene)]);
        },
        |stage| {
            let zone = stage.add::<Zone>(Vec3::zeros(), |_| {});
            for (when, effect) in
                [(Condition::EntersZone, Effect::Disable(zone)), (Condition::LeavesZone, Effect::Enable(zone))]
            {
                let node = trigger(stage, when, [effect]);
                *stage.edit::<Trigger>(node).zone = zone;
            }
        },
        |stage| {
            let actors = [stage.player.actor, stage.other_walker(v(5.0, 0.0, 0.0))];
            for actor in actors {
                let node = trigger(stage, Condition::ActorEvent, [Effect::Possess(actor)]);
                let back = stage.edit::<Trigger>(node);
                *back.event = ActorEvent::Released;
                *back.who = Who::OneActor;
                *back.actor = actor;
            }
            trigger(stage, Condition::SceneStarts, [Effect::Possess(actors[1])]);
        },
    ];
    for build in loops {
        let mut stage = Stage::walker();
        build(&mut stage);
        stage.run(5.0).events.clear();
        assert_eq!(stage.run(1.0).events.len(), 0);
        stage.assert_one_warning(&["set each other off for ever"]);
    }
}

#[test]
fn what_only_looks_like_a_loop_gets_no_message() {
    let mut stage = Stage::walker();
    // A zone that sends the player to its own middle, by way of a signal.
    let middle = stage.marker(v(20.0, 0.0, 0.0));
    stage.trigger(v(20.0, 0.0, 0.0), ROOM, signal("centre"));
    on_signal(&mut stage, "centre", [Effect::Teleport(middle)]);
    // Pads that lead to each other, for different actors.
    let other = stage.other_walker(v(60.0, 0.0, 0.0));
    let places = [v(30.0, 0.0, 0.0), v(40.0, 0.0, 0.0)];
    let spots = places.map(|place| stage.marker(place));
    stage.trigger(places[0], ROOM, [Effect::Teleport(spots[1])]);
    let pad = stage.trigger(places[1], ROOM, [Effect::Teleport(spots[0])]);
    *stage.edit::<Zone>(pad).only_actor = other;
    // A coin in every tick, for more ticks than a chain may last.
    for index in 0..80 {
        let coin = stage.trigger(v(0.0, 0.5, 3.0 + index as f32 / 13.0), v(1.0, 1.0, 0.01), signal("coin"));
        stage.edit::<Trigger>(coin).effects.push(Effect::Disable(coin));
    }
    assert_eq!(stage.checked(), [""; 0]);
    assert_eq!(stage.stick(0.0, 1.0).run(2.5).signals().len(), 80);
    assert_eq!(stage.warnings(), [""; 0]);
}

#[test]
fn a_trigger_or_an_ability_that_begins_disabled_is_checked_too() {
    let mut stage = Stage::walker();
    let effects = [Effect::Disable(NodeHandle::NONE), Effect::LoadScene("data/nowhere.rgs".into())];
    let door = trigger(&mut stage, Condition::ActionPressed, effects);
    *stage.edit::<Trigger>(door).action = "opne".into();
    let power_up = stage.ability(|it: &mut Dash| *it.action = "dsah".into());
    for node in [door, power_up] {
        stage.graph()[node].set_enabled(false);
    }
    let problems = stage.checked();
    for words in ["names no node", "data/nowhere.rgs", "`opne`", "`dsah`"] {
        assert_eq!(problems.iter().filter(|problem| problem.contains(words)).count(), 1, "{problems:?}");
    }
}

#[test]
fn a_player_who_is_deleted_in_a_zone_leaves_it() {
    let mut stage = Stage::walker();
    let zone = stage.trigger(Vec3::zeros(), ROOM, signal("left"));
    *stage.edit::<Trigger>(zone).when = Condition::LeavesZone;
    let other = stage.other_walker(v(0.5, 0.0, 0.0));
    let player = stage.player.controller;
    stage.step().director().possess(player, other);
    stage.run(0.1).graph().remove_node(other);
    assert_eq!(stage.run(0.1).signals(), ["left"]);
}
