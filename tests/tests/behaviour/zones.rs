use strum::IntoEnumIterator;
use tests::{defaults::*, *};

/// The movement mode and the camera mode.
fn modes(now: &Moment) -> (&'static str, &'static str) {
    (now.mode, now.camera.mode)
}

#[test]
fn the_zone_of_highest_priority_wins_each_channel_and_leaving_brings_back_what_was_there() {
    let mut stage = Stage::walker();
    let flight = stage.add(Vec3::zeros(), |it: &mut Free| *it.top_speed = 5.0);
    let orbit = stage.add::<FreeOrbit>(Vec3::zeros(), |_| {});
    let tripod = stage.tripod(Vec3::y() * 3.0, Vec3::z());
    stage.add(v(0.0, 0.0, 10.0), |zone: &mut Zone| {
        *zone.camera = tripod;
        *zone.priority = 1;
        zone.size.z = 2.0;
    });
    stage.add(v(0.0, 0.0, 10.0), |zone: &mut Zone| {
        *zone.movement = flight;
        *zone.camera = orbit;
    });
    stage.intent.frame = Some(Frame::default());
    let moments = stage.stick(0.0, 1.0).watch(4.0);
    let mut seen: Vec<_> = moments.iter().map(modes).collect();
    seen.dedup();
    let walking = ("Grounded", "GroundedFreeLook");
    let flying = ("Free", "FreeOrbit");
    assert_eq!(seen, [walking, flying, ("Free", "Stationary"), flying, walking]);
    assert_eq!(stage.count(|event| matches!(event, Event::MovementChanged { .. })), 2);
}

#[test]
fn code_outranks_a_zone_until_it_switches_back() {
    let mut stage = Stage::walker();
    let flight = stage.add::<Free>(Vec3::zeros(), |_| {});
    let turret = stage.add::<Turret>(Vec3::zeros(), |_| {});
    stage.add(Vec3::zeros(), |it: &mut Zone| *it.movement = flight);
    stage.switch(Switch::default().movement(turret)).step();
    assert_eq!(stage.now().mode, "Turret");
    stage.switch(Switch::default()).step();
    assert_eq!(stage.now().mode, "Free");
}

#[test]
fn an_exit_action_frees_the_actor_until_it_has_left() {
    let mut stage = Stage::walker();
    let turret = stage.add::<Turret>(Vec3::zeros(), |_| {});
    stage.add(Vec3::zeros(), |zone: &mut Zone| {
        *zone.movement = turret;
        *zone.exit_action = "crouch".into();
    });
    stage.run(0.1);
    stage.tap(Button::Crouch).stick(0.0, 1.0).run(1.5);
    assert_eq!(stage.now().mode, "Grounded");
    stage.stick(0.0, -1.0).run(1.5);
    assert_eq!(stage.now().mode, "Turret");
}

#[test]
fn a_switch_between_any_two_movement_modes_leaves_no_jump_in_position() {
    for from in MovementKind::iter() {
        for to in MovementKind::iter() {
            let mut stage = Stage::ready(from);
            let mode = to.add(stage.simulation.graph_mut(), stage.root);
            stage.furnish(mode, to);
            let mut moments = stage.stick(0.6, 0.8).watch(0.5);
            moments.extend(stage.switch(Switch::default().movement(mode)).watch(2.0));
            assert_eq!(stage.now().mode, to.as_ref());
            for pair in moments.windows(2) {
                let step = pair[1].body.centre - pair[0].body.centre;
                let is_travel = (step - pair[1].velocity * stage.dt).norm() < 0.02 && step.norm() < 0.5;
                assert!(is_travel, "{from:?} to {to:?}: {step:?} at {:?}", pair[1].velocity);
            }
        }
    }
}

/// How often the player has changed to this movement mode.
fn zone_changes(stage: &Stage, mode: NodeHandle) -> usize {
    stage.count(|event| *event == Event::MovementChanged { actor: stage.player.actor, mode })
}

#[test]
fn a_low_zone_on_the_floor_notices_the_feet() {
    for height in [0.3, 0.1] {
        Stage::every_way(|mut stage| {
            stage.floor();
            let wading = stage.add::<Grounded>(Vec3::zeros(), |_| {});
            stage.add(v(0.0, height / 2.0, 3.0), |zone: &mut Zone| {
                *zone.movement = wading;
                *zone.size = v(2.0, height, 2.0);
            });
            stage.stick(0.0, 1.0).run(1.5);
            assert_eq!(zone_changes(&stage, wading), 1);
        });
    }
}

#[test]
fn thin_zones_fire_at_any_speed() {
    for speed in [35.0, 55.0] {
        Stage::every_way(|mut stage| {
            stage.floor();
            *stage.movement::<Grounded>().top_speed = speed;
            let inside = stage.add(Vec3::zeros(), |it: &mut Grounded| *it.top_speed = speed);
            for index in 0..20 {
                let place = v(0.0, 1.0, 20.0 + 6.1 * index as f32);
                stage.add(place, |zone: &mut Zone| {
                    *zone.movement = inside;
                    *zone.size = v(8.0, 4.0, 0.25);
                });
            }
            stage.stick(0.0, 1.0).until(|it| it.position.z > 142.0);
            assert_eq!(zone_changes(&stage, inside), 20);
        });
    }
}

#[test]
fn a_teleport_fires_no_zone_that_lies_between() {
    let mut stage = Stage::walker();
    let inside = stage.add::<Grounded>(Vec3::zeros(), |_| {});
    stage.add(v(0.0, 1.0, 10.0), |zone: &mut Zone| {
        *zone.movement = inside;
        *zone.size = v(8.0, 4.0, 2.0);
    });
    stage.run(0.2);
    stage.place(v(0.0, 0.0, 20.0));
    stage.run(0.2);
    assert_eq!(zone_changes(&stage, inside), 0);
}

#[test]
fn a_low_fyrox_sensor_notices_a_walker_and_does_not_slow_it() {
    Stage::every_way(|mut stage| {
        stage.floor();
        let plate = stage.block(v(0.0, 0.05, 3.0), v(2.0, 0.1, 2.0));
        stage.collider(plate).set_is_sensor(true);
        stage.block(v(0.0, 0.15, 14.0), v(4.0, 0.3, 20.0));
        stage.stick(0.0, 1.0).run(0.2);
        let mut felt = Vec::new();
        for _ in stage.ticks(1.0) {
            let now = stage.step().now();
            let graph = stage.simulation.graph();
            let sensor = graph[graph[plate].children()[0]].as_collider();
            if sensor.intersects(&graph.physics).any(|pair| pair.has_any_active_contact) {
                felt.push(now.position.z);
            }
            assert_near(now.velocity.z, TOP_SPEED, 0.05);
        }
        assert!(felt.first().is_some_and(|z| (1.5..2.3).contains(z)) && felt[felt.len() - 1] > 3.0, "{felt:?}");
    });
}
