use crate::courses::cluttered_room;
use fyrox::scene::collider::{BitMask, InteractionGroups};
use strum::IntoEnumIterator;
use tests::*;

pub const NEVER_COLLIDE: [CameraKind; 3] = [CameraKind::Stationary, CameraKind::Dolly, CameraKind::Group];

pub fn touches(slabs: &[Slab], corners: [Vec3; 4]) -> bool {
    let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)];
    slabs.iter().any(|slab| edges.iter().any(|&(from, to)| slab.cuts(corners[from], corners[to])))
}

fn arm(now: &Moment) -> f32 {
    (now.camera.shown.position - now.camera.shown.look_at).norm()
}

pub fn set_near(stage: &mut Stage, near: f32) {
    stage.simulation.graph_mut()[stage.player.rig].as_camera_mut().projection_mut().set_z_near(near);
}

#[test]
fn the_near_plane_stays_inside_a_room_with_the_actor_in_its_corner() {
    for (screen, near) in [(SCREEN, 0.05), (Vec2::new(2100.0, 900.0), 0.05), (Vec2::new(2100.0, 900.0), 0.5)] {
        let mut stage = Stage::void(MovementKind::Grounded);
        let room = Slab::room(v(6.0, 2.4, 6.0));
        for slab in &room {
            slab.build(&mut stage);
        }
        stage.place(v(2.69, 0.0, 2.69));
        set_near(&mut stage, near);
        *stage.camera::<GroundedFreeLook>().shoulder_offset = 0.75;
        for tick in 0..1200 {
            stage.flick(5.0, if tick < 400 { 0.2 } else { -0.2 });
            for corner in stage.near_plane(1.0, screen) {
                assert!(corner.xz().amax() < 3.0 && (0.0..2.4).contains(&corner.y), "{corner:?}");
            }
        }
    }
}

/// Plays at random with any lens, and looks at a frame between each two ticks.
fn assert_camera_stays_clear(stage: &mut Stage, slabs: &[Slab], random: &mut StdRng, ticks: usize) {
    const TICKS_BETWEEN_FIDGETS: usize = 25;

    *stage.rig().field_of_view = random.gen_range(40.0..110.0);
    set_near(stage, random.gen_range(0.02..0.3));
    let screen = Vec2::new(random.gen_range(900.0..2400.0), 900.0);
    stage.step().simulation.draw(0.0, screen);
    for tick in 0..ticks {
        if tick % TICKS_BETWEEN_FIDGETS == 0 {
            stage.fidget(random);
        }
        let CameraSnapshot { mode, shown, .. } = stage.step().now().camera;
        let is_hidden = slabs.iter().any(|slab| !slab.is_thin() && slab.cuts(shown.position, shown.pivot));
        assert!(!is_hidden, "{mode} lost its pivot in tick {tick}: {shown:?}");
        let corners = stage.near_plane(random.gen_range(0.0..1.0), screen);
        assert!(!touches(slabs, corners), "{mode} is in a solid in tick {tick}: {shown:?}");
    }
}

#[test]
fn in_cluttered_rooms_the_near_plane_is_never_in_a_solid_and_the_pivot_is_never_hidden() {
    for seed in 100..125 {
        println!("seed {seed}");
        let mut random = StdRng::seed_from_u64(seed);
        let mut stage = Stage::void(MovementKind::Grounded);
        let slabs = cluttered_room(&mut stage, &mut random);
        *stage.camera::<GroundedFreeLook>().shoulder_offset = random.gen_range(-1.0..1.0);
        assert_camera_stays_clear(&mut stage, &slabs, &mut random, 4000);
    }
}

/// A player with this camera, set to collide, and with any target or rail within a cluttered room.
pub fn player_for(camera: CameraKind) -> Stage {
    let movement = MovementKind::iter().find(|movement| movement.camera() == camera).unwrap_or(MovementKind::Grounded);
    let mut stage = Stage::void(movement);
    stage.use_camera(camera);
    internal::set_field(&mut stage.simulation, stage.player.camera, "collides", "true").unwrap();
    if movement.build() != Build::Walker {
        stage.place(Vec3::y());
    }

    let target = stage.marker(v(0.0, 2.0, 6.0));
    match movement {
        MovementKind::ObjectOrbit => *stage.movement::<ObjectOrbit>().target = target,
        MovementKind::ChaseOrbit => *stage.movement::<ChaseOrbit>().target = target,
        MovementKind::TargetLock => *stage.movement::<TargetLock>().target = target,
        MovementKind::RailOrbit => {
            let ring = [v(0.0, 3.0, 0.0), v(6.0, 2.0, 7.0), v(-8.0, 6.0, 8.0), v(-7.0, 2.0, -8.0)];
            *stage.movement::<RailOrbit>().rail = stage.rail(&ring, true);
        }
        _ => {}
    }
    stage
}

#[test]
fn every_camera_that_collides_stays_clear_in_cluttered_rooms() {
    crate::for_seeds(6, |random| {
        for camera in CameraKind::iter().filter(|camera| !NEVER_COLLIDE.contains(camera)) {
            let mut stage = player_for(camera);
            let slabs = cluttered_room(&mut stage, random);
            assert_camera_stays_clear(&mut stage, &slabs, random, 1500);
            assert_eq!(stage.now().camera.mode, camera.as_ref());
        }
    });
}

#[test]
fn a_stationary_camera_stays_where_it_was_put_behind_a_wall() {
    let mut stage = Stage::walker();
    let place = v(0.0, 2.0, -8.0);
    *stage.rig().mode = stage.tripod(place, Vec3::z());
    stage.block(v(0.0, 3.0, -4.0), v(20.0, 6.0, 0.4));
    for now in stage.stick(1.0, 0.0).watch(1.0) {
        assert_under((now.camera.shown.position - place).norm(), 1e-5);
    }
}

#[test]
fn a_wall_shortens_the_arm_in_that_tick_and_it_eases_back() {
    let mut stage = Stage::walker();
    let wall = Slab::new(v(-6.0, 3.0, -2.0), v(3.0, 6.0, 0.4));
    wall.build(&mut stage);
    let moments = stage.stick(1.0, 0.0).watch(5.0);
    assert!(moments.iter().all(|now| !wall.cuts(now.camera.shown.position, now.camera.shown.look_at)));
    assert_under(least(moments.iter().map(arm)), 1.9);
    assert_under(most(moments.windows(2).map(|pair| arm(&pair[1]) - arm(&pair[0]))), 0.15);
    assert_near(arm(&stage.now()), 4.0, 0.01);
    assert_under(spread(moments.iter().map(|now| (now.camera.raw.position - now.camera.raw.look_at).norm())), 1e-3);
}

#[test]
fn fadeable_posts_sensors_and_other_groups_do_not_push_the_camera() {
    let mut stage = Stage::walker();
    let [post, sensor, glass] = [-3.0, -6.0, -9.0].map(|x| stage.block(v(x, 3.0, -2.0), v(1.0, 6.0, 1.0)));
    stage.edit::<Fadeable>(post);
    let [sensor, glass] = [sensor, glass].map(|body| stage.graph()[body].children()[0]);
    stage.graph()[sensor].as_collider_mut().set_is_sensor(true);
    stage.graph()[glass].as_collider_mut().set_collision_groups(InteractionGroups::new(BitMask(2), BitMask::all()));
    *stage.rig().collides_with = BitMask(1);
    assert_over(least(stage.stick(1.0, 0.0).watch(3.0).iter().map(arm)), 3.999);
}

#[test]
fn a_camera_that_starts_inside_a_wall_is_out_of_it_in_the_first_frame() {
    let mut stage = Stage::walker();
    let wall = Slab::new(v(0.0, 5.0, -6.0), Vec3::repeat(10.0));
    wall.build(&mut stage);
    assert!(!touches(&[wall], stage.step().near_plane(0.0, SCREEN)));
}

#[test]
fn the_camera_stays_above_one_huge_box() {
    let mut stage = Stage::void(MovementKind::Grounded);
    stage.block(v(0.0, -500.0, 0.0), Vec3::repeat(1000.0));
    for _ in 0..600 {
        let corners = stage.stick(0.3, 1.0).flick(1.0, 0.15).near_plane(1.0, SCREEN);
        assert_over(least(corners.map(|corner| corner.y)), 0.0);
    }
}

#[test]
fn a_wide_near_plane_stays_out_of_a_wall_that_the_actor_is_partly_in() {
    let mut stage = Stage::space(MovementKind::Free);
    set_near(&mut stage, 0.4);
    // As deep as a hard impact takes the ship, whose radius is 0.8 m, for a tick.
    let wall = Slab::new(v(0.9, 0.0, 0.0), v(1.0, 40.0, 40.0));
    wall.build(&mut stage);
    assert!(!touches(&[wall], stage.step().near_plane(1.0, SCREEN)));
}

#[test]
fn a_lens_that_is_widened_after_collision_stays_out_of_a_wall() {
    let mut stage = Stage::walker();
    set_near(&mut stage, 0.1);
    *stage.camera::<GroundedFreeLook>().shoulder_offset = 1.0;
    stage.extend(stage.player.rig, |it: &mut SpeedZoom| *it.widening = 60.0);
    let wall = Slab::new(v(-1.0, 3.0, 0.0), v(1.0, 6.0, 100.0));
    wall.build(&mut stage);
    assert_over(stage.stick(0.0, 1.0).hold(Button::Sprint).run(2.0).field_of_view(), 120.0);
    assert!(!touches(&[wall], stage.near_plane(1.0, SCREEN)));
}
