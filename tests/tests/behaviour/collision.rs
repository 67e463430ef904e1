use crate::courses::cluttered_room;
use fyrox::scene::{
    camera::Projection,
    collider::{BitMask, InteractionGroups},
};
use tests::*;

/// From the Camera node, as it would be drawn.
fn near_plane(stage: &mut Stage, share: f32, screen: Vec2) -> [Vec3; 4] {
    stage.simulation.draw(share, screen);
    let camera = stage.simulation.graph()[stage.player.rig].as_camera();
    let Projection::Perspective(lens) = camera.projection() else { panic!("the camera is flat") };
    let up = camera.up_vector() * (lens.fov / 2.0).tan();
    let side = camera.side_vector() * up.norm() * screen.x / screen.y;
    [up + side, up - side, -up - side, side - up]
        .map(|it| camera.global_position() + (camera.look_vector() + it) * lens.z_near)
}

fn touches(slabs: &[Slab], corners: [Vec3; 4]) -> bool {
    let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)];
    slabs.iter().any(|slab| edges.iter().any(|&(from, to)| slab.cuts(corners[from], corners[to])))
}

fn arm(now: &Moment) -> f32 {
    (now.camera.shown.position - now.camera.shown.look_at).norm()
}

fn set_near(stage: &mut Stage, near: f32) {
    stage.simulation.graph_mut()[stage.player.rig].as_camera_mut().projection_mut().set_z_near(near);
}

#[test]
fn the_near_plane_stays_inside_a_room_with_the_actor_in_its_corner() {
    for (screen, near) in [(SCREEN, 0.05), (Vec2::new(2100.0, 900.0), 0.05), (Vec2::new(2100.0, 900.0), 0.5)] {
        let (mut stage, room) = (Stage::void(MovementKind::Grounded), Slab::room(v(6.0, 2.4, 6.0)));
        room.iter().for_each(|slab| _ = slab.build(&mut stage));
        stage.place(v(2.69, 0.0, 2.69));
        set_near(&mut stage, near);
        *stage.camera::<GroundedFreeLook>().shoulder_offset = 0.75;
        for tick in 0..1200 {
            stage.flick(5.0, if tick < 400 { 0.2 } else { -0.2 });
            for corner in near_plane(&mut stage, 1.0, screen) {
                assert!(corner.xz().amax() < 3.0 && (0.0..2.4).contains(&corner.y), "{corner:?}");
            }
        }
    }
}

#[test]
fn in_cluttered_rooms_the_near_plane_is_never_in_a_solid_and_the_pivot_is_never_hidden() {
    const TICKS: usize = 100_000;
    const ROOMS: usize = 25;
    for seed in 0..ROOMS as u64 {
        let (mut stage, mut random) = (Stage::void(MovementKind::Grounded), StdRng::seed_from_u64(100 + seed));
        let slabs = cluttered_room(&mut stage, &mut random);
        *stage.camera::<GroundedFreeLook>().shoulder_offset = random.gen_range(-1.0..1.0);
        *stage.rig().field_of_view = random.gen_range(40.0..110.0);
        set_near(&mut stage, random.gen_range(0.02..0.3));
        let screen = Vec2::new(random.gen_range(900.0..2400.0), 900.0);
        stage.step().simulation.draw(0.0, screen);
        for tick in 0..TICKS / ROOMS {
            if tick % 25 == 0 {
                stage.fidget(&mut random);
            }
            let camera = stage.step().now().camera.shown;
            let is_hidden = slabs.iter().any(|slab| slab.cuts(camera.position, camera.pivot));
            assert!(!is_hidden, "seed {seed}, tick {tick}: {camera:?}");
            let corners = near_plane(&mut stage, random.gen_range(0.0..1.0), screen);
            assert!(!touches(&slabs, corners), "seed {seed}, tick {tick}: {camera:?}");
        }
    }
}

#[test]
fn a_wall_shortens_the_arm_in_that_tick_and_it_eases_back() {
    let mut stage = Stage::walker();
    let wall = Slab::new(v(-6.0, 3.0, -2.0), v(3.0, 6.0, 0.4));
    wall.build(&mut stage);
    let moments = stage.stick(1.0, 0.0).watch(5.0);
    assert!(moments.iter().all(|it| !wall.cuts(it.camera.shown.position, it.camera.shown.look_at)));
    assert_under(least(moments.iter().map(arm)), 1.9);
    assert_under(most(moments.windows(2).map(|it| arm(&it[1]) - arm(&it[0]))), 0.15);
    assert_near(arm(&stage.now()), 4.0, 0.01);
    assert_under(spread(moments.iter().map(|it| (it.camera.raw.position - it.camera.raw.look_at).norm())), 1e-3);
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
    assert!(!touches(&[wall], near_plane(stage.step(), 0.0, SCREEN)));
}

#[test]
fn the_camera_stays_above_one_huge_box() {
    let mut stage = Stage::void(MovementKind::Grounded);
    stage.block(v(0.0, -500.0, 0.0), Vec3::repeat(1000.0));
    for _ in 0..600 {
        let corners = near_plane(stage.stick(0.3, 1.0).flick(1.0, 0.15), 1.0, SCREEN);
        assert_over(least(corners.map(|corner| corner.y)), 0.0);
    }
}
