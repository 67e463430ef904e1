use super::{CameraExtension, CameraStage, Correction, ExtensionContext};
use crate::{
    base::{script, MemoryFormat, NodeHandle},
    math::{clamp, decay},
    world::World,
};

script! {
    /// Widens the view as the actor speeds up. Put it under a camera mode, or under the rig for all of them.
    pub struct SpeedZoom("6d3f08b5-92a7-4c1d-be64-7f15e8c0a293") {
        /// What is added to the field of view at Full Speed, in degrees. A negative value narrows it.
        #[reflect(min_value = -60.0, max_value = 60.0, step = 1.0, tag = "unit: °")]
        widening: f32 = 10.0,
        /// The speed from which it starts to widen, in metres a second, relative to what the actor stands on.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.5, tag = "unit: m/s")]
        start_speed: f32 = 5.0,
        /// The speed at which it is widest, in metres a second.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.5, tag = "unit: m/s")]
        full_speed: f32 = 8.0,
        /// The time in which the view goes half way to a new width, in seconds.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05, tag = "unit: s")]
        half_life: f32 = 0.25,
    }
}

impl CameraExtension for SpeedZoom {
    /// The share of `widening` that shows. A shot begins with what its speed asks for.
    type Memory = Option<f32>;

    fn stage(&self) -> CameraStage {
        CameraStage::Noise
    }

    fn correct(&self, shown: &mut Option<f32>, context: &ExtensionContext) -> Correction {
        let span = (*self.full_speed - *self.start_speed).max(f32::EPSILON);
        let wanted = clamp((context.velocity.norm() - *self.start_speed) / span, 0.0, 1.0);
        let share = shown.get_or_insert(wanted);
        *share += (wanted - *share) * decay(*self.half_life, context.dt);
        Correction::default().widened(self.widening.to_radians() * *share)
    }

    fn memory_format(&self) -> MemoryFormat<Option<f32>> {
        MemoryFormat::serde()
    }

    fn check(&self, node: NodeHandle, world: &World) {
        if *self.full_speed < *self.start_speed {
            world.warn(node, "has a `full_speed` below its `start_speed`. Swap them.");
        }
    }
}
