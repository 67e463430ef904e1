use super::{mode::camera_script, CameraContext, CameraMode, CameraPose};
use crate::{
    base::MemoryFormat,
    math::{Pose, Vec3},
};

camera_script! {
    /// Sights along the barrel, which is the actor's forward.
    pub struct TurretCamera("09cc1792-1cdc-4ee6-8481-908217d1e2b1") {
        /// Where the sight is, in metres right, up and forward of the actor.
        #[reflect(min_value = -1000.0, max_value = 1000.0, step = 0.05, tag = "unit: m")]
        offset: Vec3 = Vec3::new(0.0, 0.9, -1.8),
        /// The most that zooming magnifies, as a factor.
        #[reflect(min_value = 1.0, max_value = 40.0, step = 0.5, tag = "unit: ×")]
        max_zoom: f32 = 4.0,
        /// Keeps the camera out of solids, such as the ground behind a raised barrel.
        collides: bool = true,
    }
}

impl CameraMode for TurretCamera {
    /// The zoom, as a factor on the field of view.
    type Memory = f32;

    fn field_of_view(&self) -> Option<f32> {
        self.own_field_of_view()
    }

    fn memory_format(&self) -> MemoryFormat<f32> {
        MemoryFormat::serde()
    }

    fn start(&self, _: &CameraContext) -> f32 {
        1.0
    }

    fn pose(&self, zoom: &mut f32, context: &CameraContext) -> CameraPose {
        let body = context.body;
        let sight = CameraPose::fixed(Pose::new(body.pose().point(*self.offset), body.frame));
        *zoom = context.zoomed(*zoom, self.max_zoom.recip(), 1.0);
        CameraPose { lens_scale: *zoom, pivot: body.centre, ..sight }.colliding(*self.collides).rigid()
    }
}
