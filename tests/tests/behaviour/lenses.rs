//! Fields of view, aspects and projections.

use fyrox::{
    core::math::Rect,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::camera::{Camera, Projection},
};
use strum::IntoEnumIterator;
use tests::*;

fn camera_node(stage: &mut Stage) -> &mut Camera {
    stage.simulation.graph_mut()[stage.player.rig].as_camera_mut()
}

fn flat_size(stage: &mut Stage) -> f32 {
    let Projection::Orthographic(lens) = stage.drawn(1.0, SCREEN).projection() else { panic!("it is not flat") };
    lens.vertical_size
}

#[test]
fn every_mode_can_have_its_own_field_of_view_which_blends_and_takes_the_players_widening() {
    for camera in CameraKind::iter() {
        let mut stage = Stage::walker();
        *stage.edit::<Comfort>(stage.player.comfort).field_of_view = 10.0;
        *stage.rig().blend_time = 1.0;
        *stage.rig().easing = Easing::Linear;
        assert_near(stage.step().field_of_view(), 75.0, 0.01);
        stage.use_camera(camera);
        internal::set_field(&mut stage.simulation, stage.player.camera, "field_of_view", "35").unwrap();
        assert_near(stage.run(0.5).field_of_view(), 60.0, 0.01);
        assert_near(stage.run(1.0).field_of_view(), 45.0, 0.01);
    }
}

#[test]
fn a_render_target_or_a_viewport_sets_the_aspect() {
    let square = || Some(TextureResource::new_render_target(256, 256));
    let set_ups: [&dyn Fn(&mut Stage); 3] = [
        &|stage| _ = camera_node(stage).set_render_target(square()),
        &|stage| stage.simulation.scene_mut().rendering_options.render_target = square(),
        &|stage| _ = camera_node(stage).set_viewport(Rect::new(0.0, 0.0, 9.0 / 16.0, 1.0)),
    ];
    for set_up in set_ups {
        let mut stage = Stage::walker();
        set_up(&mut stage);
        stage.extend(stage.player.rig, |it: &mut Composer| *it.screen_point = Vec2::new(0.5, 0.0));
        let matrix = stage.step().drawn(1.0, SCREEN).projection_matrix();
        assert_near(matrix.m11, matrix.m22, 1e-4);
        // The rig reckons with the same aspect as is drawn.
        let centre = stage.run(3.0).now().body.centre;
        assert_near(stage.on_screen(centre, SCREEN).x, 0.5, 0.101);
    }
}

#[test]
fn an_orthographic_camera_zooms_by_its_size_and_the_game_can_still_set_that() {
    let mut stage = Stage::walker();
    camera_node(&mut stage).set_projection(Projection::Orthographic(Default::default()));
    assert_eq!(flat_size(stage.step()), 5.0);
    stage.intent.zoom = -1.0;
    // The default `max_zoom`.
    assert_near(flat_size(stage.run(3.0)), 12.5, 1e-3);

    if let Projection::Orthographic(lens) = camera_node(&mut stage).projection_mut() {
        lens.vertical_size = 2.0;
    }
    assert_near(flat_size(stage.step()), 5.0, 1e-3);
    assert_near(flat_size(stage.reload().step()), 5.0, 1e-3);

    // A sight that magnifies four times.
    let mut stage = Stage::ready(MovementKind::Turret);
    camera_node(&mut stage).set_projection(Projection::Orthographic(Default::default()));
    stage.intent.zoom = 1.0;
    let narrowing = (65f32 / 8.0).to_radians().tan() / (65f32 / 2.0).to_radians().tan();
    assert_near(flat_size(stage.run(3.0)), 5.0 * narrowing, 1e-3);
}

#[test]
fn a_composer_slides_an_orthographic_camera() {
    let mut stage = Stage::walker();
    camera_node(&mut stage).set_projection(Projection::Orthographic(Default::default()));
    stage.extend(stage.player.camera, |it: &mut Composer| *it.screen_point = Vec2::new(-0.6, 0.2));
    let now = stage.run(1.0).now();
    assert_under((stage.on_screen(now.body.centre, SCREEN) - Vec2::new(-0.6, 0.2)).norm(), 0.01);
    assert_eq!(now.camera.shown.frame, now.camera.raw.frame);
    // It trails by no more than the dead zone once the actor has stopped.
    let centre = stage.stick(1.0, 0.0).run(1.0).stick(0.0, 0.0).run(3.0).now().body.centre;
    assert_near(stage.on_screen(centre, SCREEN).x, -0.5, 0.01);
    assert_eq!(stage.warnings(), [""; 0]);
}

#[test]
fn a_pause_shows_the_players_widening_of_a_modes_own_field_of_view() {
    let mut stage = Stage::walker();
    *stage.camera::<GroundedFreeLook>().field_of_view = 30.0;
    stage.run(0.2).director().set_time_scale(0.0);
    *stage.edit::<Comfort>(stage.player.comfort).field_of_view = 20.0;
    assert_near(stage.run(0.1).field_of_view(), 50.0, 0.01);
}
