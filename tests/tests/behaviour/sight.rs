//! Keeping the actor in view, and the camera calm while it does.

use crate::{
    collision::{player_for, set_near, touches, NEVER_COLLIDE},
    courses::cluttered_room,
    for_seeds,
};
use strum::IntoEnumIterator;
use tests::*;

/// The longest that the actor may be hidden, in seconds.
const PATIENCE: f32 = 0.7;

/// Those of a body whose collider is the stage's own, or the top and the middle of a ball.
fn head_and_chest(stage: &mut Stage) -> [Vec3; 2] {
    let body = stage.now().body;
    let pose = Pose::new(body.position, body.frame);
    let collider = stage.collider(body.node);
    let lift = collider.local_transform().position().y;
    match collider.shape() {
        ColliderShape::Capsule(capsule) => {
            let bottom = capsule.begin.y - capsule.radius + lift;
            let height = capsule.end.y + capsule.radius + lift - bottom;
            [0.88, 0.7].map(|share| pose.point(Vec3::y() * (bottom + height * share)))
        }
        _ => [pose.point(Vec3::y() * body.radius() / 2.0), body.centre],
    }
}

fn sees(slabs: &[Slab], eye: Vec3, points: [Vec3; 2]) -> bool {
    points.iter().any(|&point| slabs.iter().all(|slab| !slab.cuts(eye, point)))
}

fn arm(now: &Moment) -> f32 {
    (now.camera.shown.position - now.camera.shown.pivot).norm()
}

#[test]
fn an_actor_behind_a_low_wall_shows_in_time_and_the_camera_then_rests() {
    Stage::every_way(|mut stage| {
        stage.floor();
        let wall = Slab::new(v(0.0, 0.95, -0.8), v(8.0, 1.9, 0.4));
        wall.build(&mut stage);
        let waiting = stage.watch(0.15);
        assert_over(least(waiting.iter().map(arm)), 3.99);

        let coming_in = stage.watch(PATIENCE - 0.15);
        let level = stage.tilt.inverse();
        let points = head_and_chest(&mut stage).map(|point| level * point);
        assert!(sees(&[wall], level * stage.now().camera.shown.position, points));
        assert_under(longest_step(&coming_in) / stage.dt, 20.0);
        assert_under(longest_step(&stage.run(0.5).watch(2.0)), 2e-3);

        // It goes back out, without a jump, once the actor has walked clear.
        assert_under(longest_step(&stage.stick(0.0, 0.4).watch(4.0)) / stage.dt, 12.0);
        assert_near(arm(&stage.now()), 4.0, 0.01);
    });
}

#[test]
fn a_ship_under_a_slab_is_shown_and_kept_on_the_screen() {
    let mut stage = Stage::space(MovementKind::Free);
    let slab = Slab::new(v(0.0, -0.5, -2.0), v(6.0, 4.0, 0.5));
    slab.build(&mut stage);
    let moments = stage.watch(PATIENCE);
    let points = head_and_chest(&mut stage);
    assert!(sees(&[slab], stage.now().camera.shown.position, points));
    assert_under(stage.on_screen(points[0], SCREEN).amax(), 0.9);
    assert_under(sharpest_turn(&moments), 3.0);
}

#[test]
fn a_ship_with_a_wall_behind_it_stays_on_the_screen() {
    for (movement, gap) in [(MovementKind::Free, 2.0), (MovementKind::Free, 0.9), (MovementKind::RailOrbit, 2.0)] {
        let mut stage = Stage::ready(movement);
        let ship = stage.run(3.0).now().body.centre;
        stage.block(ship - Vec3::z() * (gap + 0.5), v(40.0, 40.0, 1.0));
        assert_under(sharpest_turn(&stage.watch(1.5)), 2.5);
        assert_under(stage.on_screen(ship, SCREEN).amax(), 0.8);
    }
}

#[test]
fn a_rig_can_leave_the_actor_hidden() {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 0.95, -0.8), v(8.0, 1.9, 0.4));
    *stage.rig().keeps_in_sight = false;
    assert_near(arm(&stage.run(1.0).now()), 4.0, 1e-3);
}

#[test]
fn a_thin_post_that_passes_does_not_move_the_camera() {
    for (width, behind, stick) in [(0.05, 1.0, 0.2), (0.15, 2.0, 0.3), (0.25, 3.0, 1.0), (0.2, 0.6, 1.0)] {
        let mut stage = Stage::walker();
        stage.block(v(-2.0, 3.0, -behind), v(width, 6.0, width));
        let moments = stage.stick(stick, 0.0).watch(4.0);
        assert_under(stage.now().position.x, -3.0);
        assert_over(least(moments.iter().map(arm)), 3.999);
    }
}

#[test]
fn a_post_that_the_camera_would_touch_or_that_stays_in_the_way_brings_it_in() {
    for (centre, stick) in [(v(-2.0, 3.0, -3.86), 0.5), (v(0.0, 3.0, -2.0), 0.0)] {
        let mut stage = Stage::walker();
        let post = Slab::new(centre, v(0.25, 6.0, 0.25));
        post.build(&mut stage);
        let mut shortest = f32::INFINITY;
        for _ in stage.stick(stick, 0.0).ticks(1.5) {
            assert!(!touches(&[post], stage.step().near_plane(0.5, SCREEN)));
            shortest = shortest.min(arm(&stage.now()));
        }
        assert_under(shortest, -centre.z);
    }
}

#[test]
fn another_actor_behind_the_player_fades_and_does_not_move_the_camera() {
    for behind in [0.8, 1.5, 3.86] {
        let mut stage = Stage::walker();
        stage.run(0.1).flick(0.0, 15.0 + 3.0);
        let other = stage.other_walker(v(-3.0, 0.0, -behind));
        let goal = stage.marker(v(4.0, 0.0, -behind));
        stage.brain(other, |it: &mut MoveTo| {
            *it.target = goal;
            *it.pace = 0.25;
        });
        let mut faintest = 1.0f32;
        for _ in stage.ticks(6.0) {
            assert_over(arm(&stage.step().now()), 3.999);
            faintest = faintest.min(stage.director().opacity(other));
        }
        assert_under(faintest, 0.35);
        assert_eq!(stage.director().opacity(other), 1.0);
    }
}

#[test]
fn an_actor_beside_or_ahead_does_not_fade_and_a_giant_one_is_a_wall() {
    let mut stage = Stage::walker();
    let others = [v(0.65, 0.0, 0.0), v(0.0, 0.0, 0.65)].map(|place| stage.other_walker(place));
    let (giant, _) = stage.actor(v(0.0, 2.6, -5.0), MovementKind::Free);
    stage.collider(giant).set_shape(ColliderShape::ball(2.5));
    stage.run(1.0);
    assert_eq!(others.map(|other| stage.director().opacity(other)), [1.0; 2]);
    assert_under(arm(&stage.now()), 2.6);
}

#[test]
fn the_camera_slides_under_a_low_ceiling_and_keeps_the_actor_on_screen() {
    for (height, look_down, least_arm) in [(2.1, 0.0, 3.5), (2.1, 20.0, 3.0), (2.5, 30.0, 2.5), (2.1, 60.0, 0.5)] {
        Stage::every_way(|mut stage| {
            stage.floor();
            stage.block(v(0.0, height + 0.5, 0.0), v(60.0, 1.0, 60.0));
            stage.step().flick(0.0, -look_down).run(1.0);
            assert_over(arm(&stage.now()), least_arm);
            assert_under(longest_step(&stage.watch(1.0)), 5e-3);
            for _ in stage.stick(0.4, 0.6).ticks(1.0) {
                let level = stage.tilt.inverse();
                let corners = stage.step().near_plane(0.5, SCREEN);
                assert_under(most(corners.map(|corner| (level * corner).y)), height);
            }
            for point in head_and_chest(&mut stage) {
                assert_under(stage.on_screen(point, SCREEN).amax(), 0.9);
            }
        });
    }
}

#[test]
fn a_leaning_wall_does_not_send_the_camera_to_the_floor() {
    let mut stage = Stage::walker();
    Slab { centre: v(0.0, 2.0, -2.5), size: v(20.0, 12.0, 1.0), rotation: turn(Vec3::x(), 20.0) }.build(&mut stage);
    assert_over(least(stage.watch(2.0).iter().map(|now| now.camera.shown.position.y)), 1.85);
}

#[test]
fn the_camera_ducks_through_a_door_and_into_a_tunnel_without_pulling_in() {
    for depth in [0.3, 30.0] {
        let mut stage = Stage::walker();
        stage.block(v(0.0, 4.2, 4.0 + depth / 2.0), v(10.0, 4.0, depth));
        let moments = stage.stick(0.0, 1.0).watch(4.0);
        assert_over(least(moments.iter().map(arm)), 3.5);
        assert_under(longest_step(&moments), 0.25);
    }
}

#[test]
fn a_ducked_camera_stays_back_as_the_actor_stands_up_or_steps_up_beyond_a_door() {
    let mut stage = Stage::walker();
    stage.block(v(0.0, 3.2, 5.0), v(10.0, 4.0, 6.0));
    stage.hold(Button::Crouch).stick(0.0, 1.0).until(|now| now.position.z > 7.5);
    // It does ease in, because the lintel then hides the head.
    let moments = stage.release().watch(2.0);
    assert_over(least(moments.iter().map(arm)), 2.5);
    assert_under(longest_step(&moments), 0.3);

    let mut stage = Stage::walker();
    stage.block(v(0.0, 4.1, 4.0), v(10.0, 4.0, 0.3));
    stage.block(v(0.0, 0.0, 15.0), v(10.0, 0.5, 20.0));
    let moments = stage.stick(0.0, 1.0).watch(3.0);
    assert_over(least(moments.iter().map(arm)), 3.5);
    assert_under(longest_step(&moments), 0.25);
}

#[test]
fn up_covered_stairs_the_camera_keeps_its_distance_and_the_head_on_screen() {
    let mut stage = Stage::walker();
    for step in (0..40).map(|step| step as f32) {
        stage.block(v(0.0, 0.17 * step - 0.33, 2.0 + 0.28 * step), v(4.0, 1.0, 0.28));
        stage.block(v(0.0, 0.17 * step + 3.07, 2.0 + 0.28 * step), v(4.0, 1.0, 0.28));
    }
    let moments = stage.stick(0.0, 0.5).watch(4.0);
    assert_over(stage.now().position.y, 3.0);
    // The edge where the roof begins hides the head for a moment, and the camera eases in past that.
    assert_over(least(moments.iter().map(arm)), 3.0);
    assert_under(longest_step(&moments), 0.25);
    assert_over(arm(&stage.now()), 3.8);
    let [head, _] = head_and_chest(&mut stage);
    assert_under(stage.on_screen(head, SCREEN).amax(), 0.9);
}

#[test]
fn a_still_scene_gives_a_still_camera() {
    for_seeds(150, |random| {
        let mut stage = Stage::walker();
        for _ in 0..3 {
            let centre = v(0.0, 2.0, -2.8) + any_vector(random, 1.0);
            let size = any_vector(random, 0.7).add_scalar(0.8);
            Slab { centre, size, rotation: Quat::from_scaled_axis(any_vector(random, 0.6)) }.build(&mut stage);
        }
        assert_under(longest_step(&stage.run(5.0).watch(1.0)), 0.02);
    });
}

#[test]
fn a_railing_or_a_leaning_brace_that_passes_does_not_move_the_camera() {
    let railing =
        |gap: f32| (0..20).map(move |bar| Slab::new(v(-2.0 - gap * bar as f32, 2.0, -1.5), v(0.04, 4.0, 0.04)));
    let turned = |rotation, side| vec![Slab { centre: v(-3.0, 2.0, -1.0), size: v(side, 6.0, side), rotation }];
    let mut rows = [0.15, 0.22, 0.35, 0.4].map(|gap| railing(gap).collect()).to_vec();
    rows.extend([
        turned(turn(Vec3::z(), 45.0), 0.15),
        turned(turn(Vec3::y(), 45.0), 0.22),
        turned(turn(Vec3::y(), 20.0), 0.28),
    ]);
    for slabs in rows {
        let mut stage = Stage::walker();
        for slab in &slabs {
            slab.build(&mut stage);
        }
        println!("{:?}", slabs.last());
        assert_over(least(stage.stick(1.0, 0.0).watch(2.5).iter().map(arm)), 3.9);
    }
}

#[test]
fn a_wall_beside_a_shoulder_camera_does_not_lower_it() {
    let mut stage = Stage::walker();
    *stage.camera::<GroundedFreeLook>().shoulder_offset = 0.8;
    stage.block(v(-0.85, 3.0, 0.0), v(1.0, 6.0, 30.0));
    let camera = stage.run(0.5).now().camera;
    assert_over(camera.shown.position.x, -0.3);
    assert_near(camera.shown.position.y, camera.raw.position.y, 1e-3);
}

#[test]
fn a_first_person_eye_crouches_into_a_tunnel_and_a_chase_camera_stays_put() {
    for (offset, drops) in [(v(0.0, 1.65, 0.0), true), (v(0.0, 1.65, -5.0), false)] {
        let mut stage = Stage::walker();
        stage.use_camera(CameraKind::HardOffset);
        *stage.camera::<HardOffset>().offset = offset;
        *stage.camera::<HardOffset>().faces_aim = true;
        stage.block(v(0.0, 1.7, 4.0), v(4.0, 1.0, 4.0));
        let moments = stage.run(0.2).hold(Button::Crouch).stick(0.0, 1.0).watch(2.0);
        let eye = stage.now().camera.shown.position.y;
        assert_over(stage.now().position.z, 3.0);
        assert!(if drops { (0.7..1.1).contains(&eye) } else { eye > 1.6 }, "{eye}");
        assert_under(longest_step(&moments), 0.2);
        assert_near(stage.release().run(2.0).now().camera.shown.position.y, 1.65, 0.01);
    }
}

#[test]
fn a_free_orbit_that_is_created_clears_the_middle_of_the_screen() {
    let mut stage = Stage::space(MovementKind::Free);
    stage.step().flick(0.0, -90.0).step();
    assert_under(stage.on_screen(Vec3::zeros(), SCREEN).norm(), 0.01);
    assert_under(stage.run(3.0).on_screen(Vec3::zeros(), SCREEN).y, -0.35);
}

/// Plays at random in a cluttered room, and blends at random among every mode that collides, and two tripods.
fn play_through_blends(first: CameraKind, random: &mut StdRng, ticks: usize) {
    const TICKS_BETWEEN_FIDGETS: usize = 40;
    const PLACES_ON_ARM: usize = 40;

    let mut stage = player_for(first);
    let slabs = cluttered_room(&mut stage, random);
    let rig = stage.player.rig;
    let mut modes = Vec::new();
    for kind in CameraKind::iter().filter(|kind| !NEVER_COLLIDE.contains(kind)) {
        let mode = kind.add(stage.graph(), rig);
        internal::set_field(&mut stage.simulation, mode, "collides", "true").unwrap();
        modes.push(mode);
    }
    let tripods = [v(10.0, 9.0, 10.0), v(-10.0, 8.0, -9.0)].map(|place| stage.tripod(place, -place));
    modes.extend(tripods.into_iter().chain([stage.player.camera; 4]));
    stage.extend(rig, |it: &mut SpeedZoom| *it.start_speed = 0.0);
    *stage.rig().field_of_view = random.gen_range(40.0..100.0);
    set_near(&mut stage, random.gen_range(0.02..0.3));
    let screen = Vec2::new(random.gen_range(900.0..2400.0), 900.0);
    stage.step().simulation.draw(0.0, screen);

    let mut hidden_time = 0.0;
    // Until which tick a tripod has a part in the picture. It is not meant to move for the actor.
    let mut tripod_shows_until = 0;
    for tick in 0..ticks {
        if tick % TICKS_BETWEEN_FIDGETS == 0 {
            stage.fidget(random);
            // Standing still is when an actor stays hidden.
            if random.gen_bool(0.4) {
                stage.release().stick(0.0, 0.0).look(0.0, 0.0);
            }
        }
        if random.gen_bool(0.005) {
            let mode = modes[random.gen_range(0..modes.len())];
            let time = random.gen_range(0.0..1.5);
            let blend_end = tick + (time / stage.dt) as usize + 2;
            if tripods.contains(&mode) {
                tripod_shows_until = usize::MAX;
            } else if tripod_shows_until > tick {
                tripod_shows_until = blend_end;
            }
            stage.switch(Switch::default().camera(mode).blend(time, Easing::Smooth));
        }
        let CameraSnapshot { mode, shown, .. } = stage.step().now().camera;
        let corners = stage.near_plane(random.gen_range(0.0..1.0), screen);
        assert!(!touches(&slabs, corners), "{mode} is in a solid in tick {tick}: {shown:?}");

        let points = head_and_chest(&mut stage);
        let place = |index: usize| shown.pivot.lerp(&shown.position, index as f32 / PLACES_ON_ARM as f32);
        let could_see = || (0..PLACES_ON_ARM).any(|index| sees(&slabs, place(index), points));
        let is_hidden = tick >= tripod_shows_until && !sees(&slabs, shown.position, points) && could_see();
        hidden_time = if is_hidden { hidden_time + stage.dt } else { 0.0 };
        assert!(hidden_time <= PATIENCE, "{mode} has lost the actor by tick {tick}: {shown:?}");
    }
}

/// Each seed is 9 runs of 3,000 ticks, so these are 108,000.
#[test]
fn through_random_blends_the_near_plane_is_never_in_a_solid_and_the_actor_is_soon_seen() {
    for_seeds(4, |random| {
        for camera in CameraKind::iter().filter(|kind| !NEVER_COLLIDE.contains(kind)) {
            play_through_blends(camera, random, 3000);
        }
    });
}
