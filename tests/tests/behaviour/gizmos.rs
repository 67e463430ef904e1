//! What the editor draws of a scene that is not running.

use tests::*;

/// The gizmos that show with nothing selected.
fn drawing(stage: &Stage) -> internal::Drawing {
    let mut drawing = internal::Drawing::default();
    internal::inspect(&stage.simulation).sketch_unselected(stage.simulation.graph(), None, &mut drawing);
    drawing
}

fn has_line(stage: &Stage, from: Vec3, to: Vec3) -> bool {
    drawing(stage).lines.iter().any(|line| (line.from - from).norm() < 1e-3 && (line.to - to).norm() < 1e-3)
}

#[test]
fn a_patrols_route_is_drawn_as_it_will_be_walked() {
    let stops = [v(0.0, 0.0, 5.0), v(5.0, 0.0, 5.0), v(5.0, 0.0, 0.0)];
    for back_and_forth in [false, true] {
        let mut stage = Stage::walker();
        let route = stage.marker(Vec3::zeros());
        for stop in stops {
            kit::empty(stage.graph(), route, "Waypoint", stop);
        }
        let walker = stage.other_walker(v(3.0, 0.0, 3.0));
        stage.brain(walker, |patrol: &mut Patrol| {
            *patrol.route = route;
            *patrol.back_and_forth = back_and_forth;
        });
        assert!(has_line(&stage, stops[0], stops[1]) && has_line(&stage, stops[1], stops[2]));
        assert_eq!(has_line(&stage, stops[2], stops[0]), !back_and_forth);
    }
}

#[test]
fn a_trigger_is_linked_to_its_zone_its_targets_and_those_that_hear_its_signal() {
    let [zone_at, trigger_at, door_at, listener_at, deaf_at] = [1.0, 2.0, 3.0, 4.0, 5.0].map(|it| v(it * 9.0, it, 0.0));
    let mut stage = Stage::walker();
    let zone = stage.add::<Zone>(zone_at, |_| {});
    let door = stage.marker(door_at);
    stage.add(trigger_at, |trigger: &mut Trigger| {
        *trigger.zone = zone;
        *trigger.effects = vec![Effect::Disable(door), Effect::Signal("open".into())];
    });
    for (place, signal) in [(listener_at, "open"), (deaf_at, "shut")] {
        stage.add(place, |trigger: &mut Trigger| {
            *trigger.when = Condition::Signal;
            *trigger.signal = signal.into();
        });
    }
    assert!(has_line(&stage, zone_at, trigger_at) && has_line(&stage, trigger_at, door_at));
    assert!(has_line(&stage, trigger_at, listener_at) && !has_line(&stage, trigger_at, deaf_at));
    assert!(drawing(&stage).handles.is_empty());
}

#[test]
fn every_box_has_a_handle_in_the_middle_of_each_face() {
    const SIZE: Vec3 = v(2.0, 4.0, 6.0);
    let mut stage = Stage::walker();
    let place = v(10.0, 1.0, 0.0);
    let boxed_field = |field: &mut GravityField| {
        *field.shape = Shape::Box;
        *field.size = SIZE;
    };
    // Each with the height of its middle above its node.
    let boxes = [
        (stage.add(place, |zone: &mut Zone| *zone.size = SIZE), 0.0),
        (stage.add(place, |confiner: &mut Confiner| *confiner.size = SIZE), 0.0),
        (stage.add(place, boxed_field), 0.0),
        (stage.add(place, |wind: &mut Wind| *wind.size = SIZE), 2.0),
        (stage.add(place, |ladder: &mut Ladder| *ladder.size = SIZE), 2.0),
    ];
    let tilt = turn(v(1.0, 2.0, 3.0).normalize(), 50.0);
    for (node, height) in boxes {
        stage.graph()[node].set_rotation(tilt);
        let mut drawing = internal::Drawing::default();
        internal::inspect(&stage.simulation).sketch(stage.simulation.graph(), node, &mut drawing);
        for (axis, side) in (0..3).flat_map(|axis| [(axis, -0.5), (axis, 0.5)]) {
            let face = place + tilt * (Vec3::y() * height + Vec3::ith(axis, side * SIZE[axis]));
            let is_there = |handle: &internal::DragHandle| (handle.point_at(handle.value) - face).norm() < 1e-3;
            assert!(drawing.handles.iter().any(is_there), "{}: {face:?}", stage.graph()[node].name());
        }
    }
}

fn preview(stage: &Stage) -> internal::View {
    let mut preview = internal::CameraPreview::new(stage.player.camera);
    preview.look(&internal::inspect(&stage.simulation), stage.simulation.graph(), Turn::default()).unwrap()
}

#[test]
fn a_preview_is_what_the_game_shows_by_a_wall_and_with_the_rigs_extensions() {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 2.0, -2.5), v(20.0, 8.0, 1.0));
    stage.extend(stage.player.rig, |composer: &mut Composer| {
        *composer.screen_point = Vec2::new(0.4, 0.0);
        *composer.dead_zone = Vec2::zeros();
        *composer.half_life = 0.0;
    });
    // The editor steps the physics alone, and with no time passing.
    for _ in 0..3 {
        internal::step_engine(&mut stage.simulation, 0.0);
    }
    let view = preview(&stage);
    let shown = stage.run(2.0).simulation.snapshot().camera.unwrap().shown;
    assert_over(view.pose.position.z, -2.0);
    assert_under((view.pose.position - shown.position).norm(), 0.02);
    assert_under(degrees_apart(view.pose.frame, shown.frame), 3.0);
    assert_eq!(view.faded_actor, None);
}

#[test]
fn a_preview_in_first_person_leaves_the_actor_out() {
    let mut stage = Stage::walker();
    stage.use_camera(CameraKind::HardOffset);
    let eye = stage.player.camera;
    kit::eye(stage.graph(), eye);
    assert_eq!(preview(&stage).faded_actor, Some(stage.player.actor));
}
