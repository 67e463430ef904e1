//! How fast a view turns, and what turns it.

use crate::for_seeds;
use strum::IntoEnumIterator;
use tests::*;

/// The rig's default `max_turn_speed`, in degrees a second.
const MAX_TURN_SPEED: f32 = 360.0;
/// In degrees.
const ROUNDING: f32 = 0.05;

/// A camera of this kind that faces `target`, on an actor that stands at the origin. `None` if it cannot face one.
fn facing(camera: CameraKind, mut stage: Stage, target: NodeHandle) -> Option<Stage> {
    stage.use_camera(camera);
    match camera {
        CameraKind::Stationary | CameraKind::Dolly | CameraKind::ObjectHalfOrbit | CameraKind::ChaseHalfOrbit => {
            let mode = stage.player.camera;
            let script = stage.graph()[mode].script_mut(0).unwrap();
            internal::fields::edit(script, "target", |field| internal::fields::put(field, target));
            internal::set_field(&mut stage.simulation, mode, "follow_half_life", "0").unwrap();
        }
        CameraKind::GroundedTargetLock => {
            let actor = stage.player.actor;
            let graph = stage.simulation.graph_mut();
            let lock = MovementKind::TargetLock.add(graph, actor);
            *stage.edit::<TargetLock>(lock).target = target;
            *stage.edit::<Actor>(actor).movement = lock;
        }
        CameraKind::GroundedFreeLook => {
            stage.extend(stage.player.camera, |it: &mut Composer| *it.target = target);
        }
        CameraKind::FreeOrbit => {
            stage.extend(stage.player.rig, |it: &mut Composer| *it.target = target);
        }
        _ => return None,
    }
    Some(stage)
}

#[test]
fn a_fast_target_overhead_underneath_or_through_the_camera_or_the_actor_never_whips_the_view() {
    for_seeds(12, |random| {
        for camera in CameraKind::iter() {
            let mut stage = Stage::any_way(random);
            stage.floor();
            let way = any_vector(random, 1.0).component_mul(&v(1.0, 0.0, 1.0)).normalize();
            let target = stage.marker(-way * 15.0 + Vec3::y());
            let Some(mut stage) = facing(camera, stage, target) else { continue };
            let start = stage.run(1.0).now();
            let near = if random.gen() { start.camera.shown.position } else { start.body.centre };
            let passes =
                stage.tilt.inverse() * near + Vec3::y() * [0.0, 0.0, 0.05, 1.0, -1.0, 6.0][random.gen_range(0..6)];
            let speed = random.gen_range(10.0..200.0);

            let mut moments = vec![start];
            for tick in stage.ticks(5.0) {
                let along = (tick as f32 * stage.dt * speed - 15.0).min(15.0);
                stage.graph()[target].set_position(passes + way * along);
                moments.push(stage.step().now());
            }
            println!("{camera:?}");
            assert_under(sharpest_turn(&moments), MAX_TURN_SPEED * stage.dt + ROUNDING);
            // Limiting is no excuse for losing it.
            let end = stage.tilt * (passes + way * 15.0);
            assert_under(stage.on_screen(end, SCREEN).amax(), 1.0);
            if matches!(camera, CameraKind::Stationary | CameraKind::Dolly | CameraKind::GroundedTargetLock) {
                assert_under(steepest_roll(&moments), 1.0);
            }
        }
    });
}

#[test]
fn a_half_orbit_whose_target_goes_through_the_actor_swings_round_with_the_actor_on_screen() {
    let mut stage = Stage::space(MovementKind::Free);
    let target = stage.marker(v(0.0, 0.0, 10.0));
    let mut stage = facing(CameraKind::ChaseHalfOrbit, stage, target).unwrap();
    *stage.rig().max_turn_speed = 120.0;
    let mut moments = stage.watch(0.1);
    stage.graph()[target].set_position(v(0.01, 0.0, -10.0));
    for _ in stage.ticks(2.0) {
        let now = stage.step().now();
        assert_under(stage.on_screen(Vec3::zeros(), SCREEN).amax(), 0.9);
        // The rule still holds on the raw pose.
        assert_near(degrees(now.camera.raw.position, -Vec3::z()), 160.0, 0.1);
        moments.push(now);
    }
    assert_near(sharpest_turn(&moments), 2.0, ROUNDING);
    assert_under(longest_step(&moments), 8.0 * 2.1f32.to_radians());
    assert_eq!(stage.now().camera.shown.position, stage.now().camera.raw.position);
}

#[test]
fn the_limit_never_slows_the_player_or_a_bolted_camera() {
    let lag = |now: &Moment| degrees_apart(now.camera.raw.frame, now.camera.shown.frame);
    for camera in [CameraKind::GroundedFreeLook, CameraKind::FreeOrbit, CameraKind::Stationary, CameraKind::HardOffset]
    {
        let mut stage = Stage::walker();
        stage.use_camera(camera);
        *stage.rig().max_turn_speed = 10.0;
        assert_under(lag(&stage.run(0.1).flick(150.0, 20.0).now()), ROUNDING);
        assert_under(most(stage.tap(Button::Recenter).watch(1.0).iter().map(lag)), ROUNDING);
        assert_under(most(stage.stick(1.0, -0.3).look(1.0, 0.2).watch(1.0).iter().map(lag)), ROUNDING);
    }
}

#[test]
fn a_half_orbit_takes_any_threshold_from_1_to_179() {
    for threshold in [1.0, 30.0, 89.0, 179.0] {
        for (right, up) in [(1.0, 0.0), (0.0, -1.0), (-0.6, 0.8)] {
            let mut stage = Stage::ready(MovementKind::ObjectOrbit);
            *stage.camera::<ObjectHalfOrbit>().angle_threshold = threshold;
            let moments = stage.look(right, up).watch(8.0);
            let angle = |now: &Moment| {
                degrees(now.camera.raw.position - now.body.position, now.target.unwrap() - now.body.position)
            };
            assert_near(least(moments.iter().map(angle)), threshold, 0.02);
            assert_under(sharpest_turn(&moments), 3.0 + MAX_TURN_SPEED * stage.dt + ROUNDING);
            assert_eq!(stage.warnings(), [""; 0]);
        }
    }
}

#[test]
fn a_view_turns_with_the_platform_that_its_actor_rides() {
    const SPIN: f32 = 40.0;
    let cameras =
        [CameraKind::GroundedFreeLook, CameraKind::GroundedTargetLock, CameraKind::FreeOrbit, CameraKind::HardOffset];
    for (camera, mover) in cameras.into_iter().zip(Mover::ALL) {
        Stage::every_way(|mut stage| {
            stage.use_camera(camera);
            let path = |time: f32| Pose::new(Vec3::zeros(), Frame(turn(Vec3::y(), SPIN * time)));
            let mut table = Platform::new(&mut stage, v(16.0, 0.5, 16.0), mover, path);
            stage.place(v(3.0, 0.0, 0.0));
            table.carry(&mut stage, 1.0);
            let before = stage.now().camera.raw.frame;
            table.carry(&mut stage, 2.0);
            let turned = before.rotated(turn(stage.now().body.up, 2.0 * SPIN));
            assert_under(degrees_apart(stage.now().camera.shown.frame, turned), 0.2);
        });
    }
}

#[test]
fn a_rig_can_ignore_platforms_and_a_light_crate_never_turns_it() {
    let mut stage = Stage::void(MovementKind::Grounded);
    *stage.rig().turns_with_platforms = false;
    let path = |time: f32| Pose::new(Vec3::zeros(), Frame(turn(Vec3::y(), 40.0 * time)));
    Platform::new(&mut stage, v(16.0, 0.5, 16.0), Mover::Velocity, path).carry(&mut stage, 2.0);
    assert_near(bearing(stage.now().camera.raw.frame.forward()), 0.0, 0.01);

    let mut stage = Stage::walker();
    let light = stage.prop(v(0.0, 0.5, 0.0), v(2.0, 1.0, 2.0), 30.0);
    stage.place(Vec3::y());
    for _ in stage.run(0.5).ticks(1.0) {
        stage.body(light).set_ang_vel(Vec3::y());
        stage.step();
    }
    assert_over(degrees_apart(stage.pose_of(light).frame, Frame::default()), 10.0);
    assert_near(bearing(stage.now().camera.raw.frame.forward()), 0.0, 0.01);
}

fn tripod_stage(set: impl FnOnce(&mut Stationary)) -> Stage {
    let mut stage = Stage::walker();
    stage.player.camera = stage.tripod(v(0.0, 4.0, -6.0), v(0.0, -1.0, 2.0));
    *stage.rig().mode = stage.player.camera;
    set(stage.camera());
    stage
}

#[test]
fn a_stationary_camera_limits_or_locks_look() {
    for limit in [0.0, 25.0] {
        let mut stage = tripod_stage(|it| *it.look_limit = limit);
        let rest = stage.step().now().camera.raw.frame;
        let aside = |now: &Moment| degrees(now.camera.raw.frame.forward(), rest.forward());
        for (right, up) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            assert_near(most(stage.look(right, up).watch(2.0).iter().map(aside)), limit, 0.01);
        }
        // Going round the rim has built up no roll, and it leaves the rim at once.
        assert_near(stage.now().camera.raw.frame.right().dot(&rest.up()), 0.0, 1e-3);
        assert_near(aside(&stage.look(0.0, 1.0).step().now()), (limit - 3.0).max(0.0), 0.01);
        stage.look(0.0, 0.0).intent.roll = 1.0;
        let rolled = stage.run(2.0).now().camera.raw.frame;
        assert_near(degrees(rolled.right(), rest.right()), limit, 0.1);
    }
}

#[test]
fn a_stationary_camera_comes_back_to_its_subject_unless_the_player_has_turned_that_off() {
    for is_allowed in [true, false] {
        let mut stage = tripod_stage(|it| {
            *it.tracks_actor = true;
            *it.auto_recenter = true;
        });
        *stage.edit::<Comfort>(stage.player.comfort).recentering = is_allowed;
        let aside = |now: Moment| degrees(now.camera.raw.frame.forward(), now.body.centre - now.camera.raw.position);
        assert_near(aside(stage.run(0.5).flick(40.0, 0.0).run(0.9).now()), 40.0, 0.1);
        assert_near(aside(stage.run(4.0).now()), if is_allowed { 0.0 } else { 40.0 }, 0.1);
    }
}

#[test]
fn a_tripod_that_was_pitched_down_tracks_with_a_level_horizon() {
    let mut stage = tripod_stage(|it| *it.tracks_actor = true);
    stage.intent.frame = Some(Frame::default());
    assert_under(steepest_roll(&stage.stick(1.0, 0.0).watch(3.0)), 0.1);
}

#[test]
fn a_stationary_camera_rides_whatever_carries_its_node_or_the_rig() {
    for carries_rig in [false, true] {
        let mut stage = Stage::walker();
        let cart = stage.marker(v(0.0, 2.0, -10.0));
        stage.send(cart, &[v(0.0, 2.0, -10.0), v(10.0, 2.0, -8.0), v(14.0, 2.0, 4.0)], false, 4.0);
        *stage.edit::<RailFollower>(cart).turns = true;
        stage.use_camera(CameraKind::Stationary);
        let carried = if carries_rig { stage.player.rig } else { stage.player.camera };
        stage.graph().link_nodes(carried, cart);
        stage.graph()[carried].set_position(Vec3::y());
        for _ in stage.step().ticks(3.0) {
            stage.step().simulation.draw(0.5, SCREEN);
        }
        let cart = stage.pose_of(cart);
        let camera = stage.now().camera.shown;
        assert_over(cart.position.x, 8.0);
        assert_under((camera.position - cart.point(Vec3::y())).norm(), 0.1);
        assert_under(degrees_apart(camera.frame, cart.frame), 1.0);
    }
}

#[test]
fn look_that_a_locked_view_ignores_does_not_lift_the_limit() {
    let mut stage = Stage::walker();
    let target = stage.marker(v(0.0, 3.0, 6.0));
    let mut stage = facing(CameraKind::GroundedTargetLock, stage, target).unwrap();
    *stage.rig().max_turn_speed = 60.0;
    let mut moments = stage.run(1.0).look(0.0, 1.0).watch(0.1);
    stage.graph()[target].set_position(v(0.1, 3.0, -6.0));
    moments.extend(stage.watch(1.0));
    assert_near(sharpest_turn(&moments), 1.0, ROUNDING);
}
