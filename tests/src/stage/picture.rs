//! What would be drawn, read from the Camera node alone.

use crate::{Stage, Vec2, Vec3};
use fyrox::scene::camera::{Camera, Projection};

impl Stage {
    /// The Camera node, placed for a frame that is `share` of a tick after the last but one.
    pub fn drawn(&mut self, share: f32, screen: Vec2) -> &Camera {
        self.simulation.draw(share, screen);
        self.simulation.graph()[self.player.rig].as_camera()
    }

    /// Where a point of the world is in the picture: right and up, with 1 at the edges. Infinite behind the camera.
    pub fn on_screen(&mut self, point: Vec3, screen: Vec2) -> Vec2 {
        let clip = self.drawn(1.0, screen).view_projection_matrix() * point.push(1.0);
        if clip.w > 0.0 {
            clip.xy() / clip.w
        } else {
            Vec2::repeat(f32::INFINITY)
        }
    }

    /// In degrees.
    pub fn field_of_view(&mut self) -> f32 {
        let Projection::Perspective(lens) = self.drawn(1.0, crate::SCREEN).projection() else { panic!("it is flat") };
        lens.fov.to_degrees()
    }

    pub fn near_plane(&mut self, share: f32, screen: Vec2) -> [Vec3; 4] {
        let camera = self.drawn(share, screen);
        let Projection::Perspective(lens) = camera.projection() else { panic!("the camera is flat") };
        let up = camera.up_vector() * (lens.fov / 2.0).tan();
        let side = camera.side_vector() * up.norm() * screen.x / screen.y;
        [up + side, up - side, -up - side, side - up]
            .map(|corner| camera.global_position() + (camera.look_vector() + corner) * lens.z_near)
    }
}
