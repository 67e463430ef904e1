use tests::{defaults::*, *};

fn cutscene(stage: &mut Stage, steps: Vec<Step>, set: impl FnOnce(&mut Cutscene)) -> NodeHandle {
    stage.add(Vec3::zeros(), |cutscene: &mut Cutscene| {
        *cutscene.steps = steps;
        set(cutscene);
    })
}

#[test]
fn a_cutscene_plays_its_steps_in_order_and_hands_back() {
    let mut stage = Stage::walker();
    let spot = stage.marker(v(0.0, 0.0, 6.0));
    let sight = stage.marker(v(9.0, 0.0, 6.0));
    let wide = stage.tripod(v(0.0, 4.0, 12.0), -Vec3::z());
    let steps =
        vec![Step::Camera(wide), Step::GoTo(spot), Step::Face(sight), Step::Press("jump".into()), Step::Wait(1.0)];
    let cutscene = cutscene(&mut stage, steps, |_| {});
    stage.stick(1.0, 0.0).until(|it| it.position.y > 1.2);
    let now = stage.now();
    assert_eq!(now.camera.mode, "Stationary");
    assert_under((now.position.xz() - Vec2::new(0.0, 6.0)).norm(), 0.2);
    assert_under(degrees(now.body.frame.forward(), Vec3::x()), 3.0);
    let now = stage.run(2.0).now();
    assert!(stage.events.contains(&Event::CutsceneEnded { cutscene }));
    assert!(now.camera.mode == "GroundedFreeLook" && now.velocity.norm() > 4.9);
}

#[test]
fn the_player_keeps_the_channel_that_a_cutscene_does_not_take() {
    for (takes_movement, takes_view) in [(true, true), (true, false), (false, true)] {
        let mut stage = Stage::walker();
        cutscene(&mut stage, vec![Step::Wait(5.0)], |cutscene| {
            *cutscene.takes_movement = takes_movement;
            *cutscene.takes_view = takes_view;
        });
        let now = stage.stick(0.0, 1.0).look(0.5, 0.0).run(1.0).now();
        let stood_still = now.position.norm() < 0.01;
        let kept_its_view = now.camera.raw.frame.forward().x.abs() < 0.01;
        assert_eq!((stood_still, kept_its_view), (takes_movement, takes_view));
    }
}

#[test]
fn the_skip_button_ends_a_skippable_cutscene_and_code_ends_any() {
    for skippable in [true, false] {
        let mut stage = Stage::walker();
        let cutscene = cutscene(&mut stage, vec![Step::Wait(50.0)], |it| *it.skippable = skippable);
        stage.run(0.5);
        stage.tap(Button::Skip);
        assert_eq!(stage.director().is_playing(cutscene), !skippable);
        stage.director().skip_cutscene(cutscene);
        stage.stick(0.0, 1.0).run(0.5);
        assert_near(stage.now().velocity.z, TOP_SPEED, 0.01);
    }
}

#[test]
fn a_zone_starts_a_cutscene_once_or_on_every_entry() {
    for (repeats, starts) in [(false, 1), (true, 2)] {
        let mut stage = Stage::walker();
        let zone = stage.add::<Zone>(v(0.0, 0.0, 8.0), |_| {});
        cutscene(&mut stage, vec![Step::Wait(0.2)], |cutscene| {
            *cutscene.start = Start::InZone;
            *cutscene.zone = zone;
            *cutscene.repeats = repeats;
        });
        stage.stick(0.0, 1.0).run(1.5);
        stage.stick(0.0, -1.0).run(1.5);
        stage.stick(0.0, 1.0).run(2.0);
        assert_eq!(stage.count(|event| matches!(event, Event::CutsceneStarted { .. })), starts);
    }
}

#[test]
fn a_step_that_cannot_finish_does_not_lock_the_player_out() {
    let mut stage = Stage::walker();
    let sky = stage.marker(v(0.0, 50.0, 0.0));
    let steps = vec![Step::GoTo(sky), Step::GoTo(NodeHandle::NONE)];
    let cutscene = cutscene(&mut stage, steps, |it| *it.skippable = false);
    stage.run(6.0);
    assert!(!stage.director().is_playing(cutscene));
}

struct Interrupted {
    stage: Stage,
    /// What the player had before the cutscene.
    view: Frame,
    cutscene: NodeHandle,
}

/// A player who has looked to one side, and then sets off a cutscene that ends with a view from in front.
fn after_a_look_aside(first: impl FnOnce(&mut Stage) -> Step) -> Interrupted {
    let mut stage = Stage::walker();
    stage.run(0.2);
    let view = stage.flick(70.0, -15.0).run(0.5).now().camera.raw.frame;
    let front = stage.tripod(v(0.0, 2.0, 12.0), -Vec3::z());
    let steps = vec![Step::Camera(front), first(&mut stage), Step::Wait(2.0)];
    let cutscene = cutscene(&mut stage, steps, |_| {});
    Interrupted { stage, view, cutscene }
}

#[test]
fn a_cutscene_gives_back_the_view_that_the_player_had() {
    for is_skipped in [false, true] {
        let Interrupted { mut stage, view, cutscene } = after_a_look_aside(|_| Step::Wait(0.5));
        if is_skipped {
            stage.run(1.5);
            stage.tap(Button::Skip);
        }
        stage.run(4.5);
        assert_under(degrees_apart(stage.now().camera.shown.frame, view), 1.0);
        assert!(stage.events.contains(&Event::CutsceneEnded { cutscene }));
    }
}

#[test]
fn a_cutscene_that_moved_the_actor_gives_back_a_view_from_behind_it() {
    let Interrupted { mut stage, .. } = after_a_look_aside(|stage| Step::GoTo(stage.marker(v(6.0, 0.0, 0.0))));
    // Held all through, as an impatient player does.
    let now = stage.stick(0.0, 1.0).run(6.5).now();
    assert_under(degrees(now.camera.shown.frame.levelled(Vec3::y()).forward(), Vec3::x()), 3.0);
    assert_under(degrees(now.velocity, Vec3::x()), 3.0);
}
