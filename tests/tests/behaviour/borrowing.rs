//! The scene keeps what the designer authored, whatever the game does to an actor in play.

use fyrox::scene::{graph::Graph, rigidbody::RigidBodyMassPropertiesType};
use kit::{colors, Paint, Solid};
use tests::{defaults::*, *};

/// Every setting of a body and its colliders that Tether might touch.
fn settings(graph: &Graph, actor: NodeHandle) -> String {
    let body = graph[actor].as_rigid_body();
    let locks = [body.is_x_rotation_locked(), body.is_y_rotation_locked(), body.is_z_rotation_locked()];
    let slowing = [body.gravity_scale(), body.lin_damping(), body.ang_damping()];
    let flags = [body.is_can_sleep(), body.is_ccd_enabled()];
    let mut text = format!("{locks:?} {slowing:?} {flags:?} {:?} {:?}", body.mass_properties_type(), *body.properties);
    for collider in body.children().iter().filter(|&&child| graph[child].is_collider()) {
        let collider = graph[*collider].as_collider();
        let friction = (collider.friction(), collider.friction_combine_rule());
        let place = **collider.local_transform().position();
        text += &format!(" {:?} {place:?} {friction:?} {:?}", collider.shape(), collider.solver_groups());
        text += &format!(" {:?}", *collider.properties);
    }
    text
}

/// A walker whose settings are none of them Tether's.
fn particular_walker() -> Stage {
    let mut stage = Stage::walker();
    let body = stage.player_body();
    body.set_gravity_scale(0.7);
    body.set_lin_damping(0.2);
    body.lock_rotations(true);
    stage.collider(stage.player.actor).set_friction(0.4);
    stage
}

/// Goes on in a new engine from a plain `Scene::save`.
fn save_plainly_and_load(stage: &mut Stage) {
    save(stage.simulation.scene_mut(), "plain.rgs");
    stage.simulation = Simulation::open(Tether::new(), "plain.rgs").unwrap();
}

fn material_shader(stage: &mut Stage, mesh: NodeHandle) -> String {
    let material = stage.graph()[mesh].as_mesh().surfaces()[0].material().clone();
    let shader = material.data_ref().shader().clone();
    let name = shader.data_ref().definition.name.clone();
    name
}

#[test]
fn a_plain_save_in_play_loads_as_authored_any_number_of_times() {
    let _project = Project::enter();
    let mut stage = particular_walker();
    let actor = stage.player.actor;
    let authored = settings(stage.graph(), actor);
    for round in 0..4 {
        if round % 2 == 0 {
            stage.hold(Button::Crouch);
        }
        stage.stick(0.0, 1.0).run(0.3);
        save_plainly_and_load(&mut stage);
        assert_near(stage.release().run(1.0).now().position.y, 0.0, 0.005);
        assert_near(stage.jump_height(), JUMP_HEIGHT, 0.02);
    }
    stage.director().suspend(actor);
    assert_eq!(settings(stage.step().graph(), actor), authored);
}

#[test]
fn a_copy_that_a_script_makes_of_a_crouching_walker_is_as_authored() {
    let mut stage = particular_walker();
    let mut source = stage.player.actor;
    let authored = settings(stage.graph(), source);
    stage.hold(Button::Crouch);
    for round in 1..4 {
        stage.run(0.3).step_with_script(move |scene| {
            let (copy, _) = scene.graph.copy_node_inplace(source, &mut |_, _| true);
            scene.graph[copy].set_name(format!("Copy {round}"));
            scene.graph[copy].set_position(v(2.0 * round as f32, 0.0, 0.0));
        });
        source = stage.graph().find_by_name_from_root(&format!("Copy {round}")).unwrap().0;
        assert_near(stage.run(1.0).body_of(source).position.y, 0.0, 0.005);
    }
    stage.graph()[source].remove_all_scripts();
    assert_eq!(settings(stage.step().graph(), source), authored);
}

#[test]
fn a_copy_that_is_no_actor_gets_its_settings_back_too() {
    let mut stage = particular_walker();
    let actor = stage.player.actor;
    let authored = settings(stage.graph(), actor);
    let (decoy, _) = stage.run(0.3).graph().copy_node_inplace(actor, &mut |_, _| true);
    stage.graph()[decoy].remove_all_scripts();
    assert_eq!(settings(stage.step().graph(), decoy), authored);
}

#[test]
fn what_is_faded_in_a_plain_save_or_a_copy_comes_back_whole() {
    let _project = Project::enter();
    let mut stage = Stage::walker();
    let paint = Paint::matte(colors::YELLOW);
    let bush = paint.solid(stage.graph(), NodeHandle::NONE, "Bush", Solid::Cube, v(0.0, 1.5, -2.0), v(1.0, 3.0, 1.0));
    stage.edit::<Fadeable>(bush);
    let own_shader = material_shader(&mut stage, bush);
    assert_ne!(material_shader(stage.run(0.5), bush), own_shader);

    let (copy, _) = stage.graph().copy_node_inplace(bush, &mut |_, _| true);
    stage.graph()[copy].set_position(v(20.0, 0.0, 0.0));
    assert_eq!(stage.run(0.1).graph()[copy].as_mesh().surfaces()[0].material().key(), paint.0.key());

    save_plainly_and_load(&mut stage);
    stage.graph()[bush].set_position(v(-20.0, 0.0, 0.0));
    assert_eq!(material_shader(stage.run(0.5), bush), own_shader);
    assert_eq!([bush, copy].map(|mesh| stage.graph()[mesh].children().len()), [0, 0]);
}

#[test]
fn an_actor_that_is_saved_in_first_person_shows_again_and_its_camera_has_its_lens_back() {
    let _project = Project::enter();
    let mut stage = Stage::walker();
    let kit::Player { actor, rig, camera, .. } = stage.player;
    let model =
        Paint::matte(colors::YELLOW).solid(stage.graph(), actor, "Model", Solid::Cube, Vec3::y(), Vec3::repeat(0.5));
    stage.graph()[rig].as_camera_mut().projection_mut().set_z_near(0.5);
    let own_shader = material_shader(&mut stage, model);
    stage.use_camera(CameraKind::HardOffset);
    *stage.camera::<HardOffset>().offset = v(0.0, 1.5, 0.0);
    stage.run(0.3).simulation.draw(1.0, SCREEN);
    assert_eq!(stage.director().opacity(actor), 0.0);
    assert_under(stage.graph()[rig].as_camera().projection().z_near(), 0.3);

    save_plainly_and_load(&mut stage);
    *stage.rig().mode = camera;
    assert_eq!(material_shader(stage.step(), model), own_shader);
    assert_eq!(stage.graph()[rig].as_camera().projection().z_near(), 0.5);
}

#[test]
fn a_body_whose_actor_script_is_removed_in_mid_air_falls_by_its_own_settings() {
    let mut stage = particular_walker();
    let actor = stage.player.actor;
    let authored = settings(stage.graph(), actor);
    stage.run(0.2).hold(Button::Jump).run(0.3).graph()[actor].remove_all_scripts();
    assert_eq!(settings(stage.step().graph(), actor), authored);
    assert_near(stage.run(4.0).pose_of(actor).position.y, 0.0, 0.01);
}

#[test]
fn a_body_with_rotation_locks_that_is_given_back_in_a_turn_does_not_spin_on() {
    let mut stage = particular_walker();
    let actor = stage.player.actor;
    assert_over(stage.run(0.2).stick(0.0, -1.0).run(0.1).now().body.spin.norm(), 10.0);
    stage.director().suspend(actor);
    assert_eq!(stage.run(0.1).now().body.spin, Vec3::zeros());
}

#[test]
fn what_the_game_changes_in_play_is_kept_when_the_body_is_given_back() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    stage.run(0.2).player_body().set_gravity_scale(3.0);
    // It reads the floating capsule, and changes only the radius.
    if let ColliderShape::Capsule(capsule) = stage.collider(actor).shape_mut() {
        capsule.radius = 0.25;
    }
    stage.run(1.0);
    assert_near(stage.now().body.feet().y, 0.0, 0.005);
    assert_near(stage.jump_height(), JUMP_HEIGHT, 0.02);

    stage.director().suspend(actor);
    assert_eq!(stage.step().player_body().gravity_scale(), 3.0);
    assert_eq!(stage.player_body().mass_properties_type(), RigidBodyMassPropertiesType::Default);
    let ColliderShape::Capsule(capsule) = stage.collider(actor).shape() else { panic!("it is no capsule") };
    assert_eq!(capsule.radius, 0.25);
    assert_near((capsule.end - capsule.begin).norm(), 1.8 - 2.0 * WALKER_RADIUS, 1e-5);
}

#[test]
fn a_mass_that_changes_in_every_tick_does_not_matter() {
    let mass_at = |tick: u32| 40.0 + (tick % 7) as f32 * 30.0;
    for is_from_script in [false, true] {
        let mut stage = Stage::walker();
        let actor = stage.player.actor;
        let mut ticks = 0;
        if is_from_script {
            stage.on_update(move |scene| {
                ticks += 1;
                scene.graph[actor].as_rigid_body_mut().set_mass(mass_at(ticks));
            });
        }
        stage.stick(1.0, 0.0);
        let mut heights = Vec::new();
        for tick in 0..150 {
            if !is_from_script {
                stage.player_body().set_mass(mass_at(tick));
            }
            if tick == 60 {
                assert_near(stage.now().velocity.norm(), TOP_SPEED, 0.01);
                stage.hold(Button::Jump);
            }
            heights.push(stage.step().now().position.y);
        }
        assert_near(most(heights), JUMP_HEIGHT, 0.02);
        assert_near(bearing(stage.now().body.frame.forward()), 90.0, 0.1);
    }
}

#[test]
fn a_new_density_takes_effect_and_the_actor_is_still_as_tuned() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    stage.run(0.2).collider(actor).set_density(Some(3000.0));
    stage.run(0.2).hold(Button::Crouch).run(0.2).release().stick(0.0, 1.0).run(1.0);
    assert_near(stage.now().velocity.z, TOP_SPEED, 0.01);
    assert_near(stage.jump_height(), JUMP_HEIGHT, 0.02);
}

#[test]
fn a_script_that_sets_the_velocity_on_landing_gets_the_same_bounce_each_time() {
    const SPEED: f32 = 10.0;

    Stage::every_way(|mut stage| {
        stage.floor();
        stage.place(v(0.0, 2.3, 0.0));
        let up = stage.tilt * Vec3::y();
        stage.on_event(move |scene, event| {
            if let Event::Landed { actor, .. } = event {
                scene.graph[actor].as_rigid_body_mut().set_lin_vel(up * SPEED);
            }
        });
        let heights: Vec<_> = stage.watch(8.0).iter().map(|now| now.position.y).collect();
        let peaks: Vec<_> = heights.windows(3).filter(|it| it[1] > 3.0 && it[1] > it[0] && it[1] >= it[2]).collect();
        assert!(peaks.len() >= 5);
        for peak in peaks {
            assert_near(peak[1], SPEED * SPEED / (2.0 * GRAVITY * GRAVITY_SCALE), 0.03);
        }
    });
}

#[test]
fn so_does_a_plugin_that_sets_it_between_ticks() {
    let mut stage = Stage::walker();
    stage.place(v(0.0, 2.3, 0.0));
    for _ in 0..3 {
        stage.until(|now| now.status.grounded);
        stage.player_body().set_lin_vel(v(0.0, 10.0, 0.0));
        assert_near(most(stage.watch(1.0).iter().map(|now| now.position.y)), 3.4, 0.03);
    }
}

#[test]
fn a_script_that_only_nudges_the_velocity_does_not_spoil_a_jump() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    stage.on_update(move |scene| {
        let body = scene.graph[actor].as_rigid_body_mut();
        body.set_lin_vel(body.lin_vel() + v(0.1, 0.0, 0.0));
    });
    assert_near(stage.run(0.3).jump_height(), JUMP_HEIGHT, 0.02);
}

#[test]
fn an_actor_with_a_brain_that_starts_disabled_walks_once_it_is_enabled() {
    let mut stage = Stage::walker();
    let guard = stage.other_walker(v(5.0, 0.0, 0.0));
    let spot = stage.marker(v(5.0, 0.0, 6.0));
    stage.brain(guard, |it: &mut MoveTo| *it.target = spot);
    stage.graph()[guard].set_enabled(false);
    stage.run(0.5).graph()[guard].set_enabled(true);
    assert_near(stage.run(3.0).body_of(guard).position.z, 6.0, 0.15);
}

#[test]
fn a_lock_outlasts_a_new_sensor_and_its_end_by_a_teleport_or_a_change_of_mode_is_announced() {
    let ends: [fn(&mut Stage); 3] = [
        |stage| stage.simulation.director_mut().teleport(stage.player.actor, Pose::default()),
        |stage| stage.simulation.director_mut().suspend(stage.player.actor),
        |stage| {
            let walk = stage.add::<Grounded>(Vec3::zeros(), |_| {});
            stage.switch(Switch::default().movement(walk));
        },
    ];
    for end in ends {
        let mut stage = Stage::flat(MovementKind::TargetLock);
        let actor = stage.player.actor;
        stage.add::<LockTarget>(v(0.0, 1.0, 8.0), |_| {});
        stage.run(0.2).tap(Button::Lock);
        let block = stage.block(Vec3::zeros(), Vec3::repeat(1.0));
        stage.collider(block).set_is_sensor(true);
        let sensor = stage.graph()[block].children()[0];
        stage.graph().link_nodes(sensor, actor);
        assert!(stage.run(0.3).now().target.is_some());

        end(&mut stage);
        assert!(stage.run(0.2).now().target.is_none());
        assert_eq!(stage.count(|event| *event == Event::LockChanged { actor, target: None }), 1);
    }
}

#[test]
fn a_top_speed_that_is_set_to_zero_in_a_run_stops_the_actor_in_its_time_to_stop() {
    for movement in [MovementKind::Grounded, MovementKind::Planar, MovementKind::ObjectOrbit, MovementKind::RailOrbit] {
        let mut stage = Stage::ready(movement);
        let is_rail = movement == MovementKind::RailOrbit;
        stage.run(3.0).stick(if is_rail { 0.0 } else { 1.0 }, if is_rail { 1.0 } else { 0.0 }).run(3.0);
        assert_over(stage.now().velocity.norm(), 4.0);
        internal::set_field(&mut stage.simulation, stage.player.movement, "top_speed", "0").unwrap();
        let expected = match movement {
            MovementKind::ObjectOrbit => *ObjectOrbit::default().time_to_top_speed,
            MovementKind::RailOrbit => *RailOrbit::default().time_to_top_speed,
            _ => *Grounded::default().time_to_stop,
        };
        assert_near(stage.until(|now| now.velocity.norm() < 0.05), expected, 3.0 * stage.dt);
    }
}

#[test]
fn a_crate_that_is_made_dynamic_in_play_is_pulled_by_a_gravity_field() {
    let mut stage = Stage::space(MovementKind::Free);
    stage.add::<GravityField>(v(50.0, 0.0, 0.0), |_| {});
    let block = stage.block(v(70.0, 0.0, 0.0), Vec3::repeat(1.0));
    stage.run(0.5).body(block).set_body_type(RigidBodyType::Dynamic);
    assert_near(stage.run(1.0).body(block).lin_vel().x, -GRAVITY, 0.4);
}

#[test]
fn warnings_are_bounded_however_many_followers_lose_their_target() {
    let mut stage = Stage::walker();
    for _ in 0..400 {
        let follower = stage.other_walker(v(5.0, 0.0, 0.0));
        stage.brain::<Follow>(follower, |_| {});
        stage.step().graph().remove_node(follower);
    }
    let warnings = stage.warnings();
    assert_eq!(warnings.len(), 21);
    assert!(warnings[20].contains("the rest are left out"), "{}", warnings[20]);
}
