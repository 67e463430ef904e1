use super::{
    ground::{ground_script, HeadingRequest, Motor, MoveRequest, Tuning},
    Drive, MoveContext, MovementMode, PlayerPreset,
};
use crate::{
    base::{choice, script, MemoryFormat},
    math::{Vec3, Vec3Ext},
    world::Sketch,
};

choice! {
    /// Where a walking actor faces.
    pub enum Facing("4573f3ca-6cbc-4b95-a6a4-21f76d9302d8") {
        /// Where it goes, diagonals too.
        #[default]
        Movement,
        /// The way the frame heads, so that it strafes.
        Frame,
    }
}

choice! {
    /// What the move stick means.
    pub enum Steering("240ad018-81a8-4126-8243-7b42de66f863") {
        /// A direction on the screen.
        #[default]
        FrameRelative,
        /// Left and right turn, up accelerates and down brakes: skaters and vehicles.
        Heading,
    }
}

ground_script! {
    /// Walks, sprints, crouches and jumps on anything: floors, platforms and whole planets.
    pub struct Grounded("c068f7f6-bac3-4cd8-89f2-a78c2cd325a4") {
        /// Movement turns the actor to where it goes. Frame keeps it facing the camera's heading, so that it strafes.
        #[reflect(tag = "group: Steering, only if: steering is FrameRelative")]
        facing: Facing = Facing::Movement,
        /// FrameRelative goes where the stick points. Heading turns and accelerates, like a skater.
        #[reflect(tag = "group: Steering")]
        steering: Steering = Steering::FrameRelative,
        /// With Heading steering, how fast momentum bends toward the facing, per second. 0 is ice.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 0.5, tag = "unit: 1/s, group: Steering, only if: steering is Heading")]
        grip: f32 = 8.0,
        /// With Heading steering, how fast a coasting actor slows, in metres a second squared.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1, tag = "unit: m/s², group: Steering, only if: steering is Heading")]
        rolling_drag: f32 = 0.6,
    }
}

/// Where the stick points on the ground, with a length of up to 1.
pub(super) fn stick_on_ground(context: &MoveContext) -> Vec3 {
    context.frame.stick_on(context.body.up, context.intent.movement)
}

/// Walking where the stick points, and facing that way.
pub(super) fn follow_stick(context: &MoveContext) -> MoveRequest {
    let stick = stick_on_ground(context);
    MoveRequest::Toward { stick, facing: stick.direction() }
}

impl MovementMode for Grounded {
    type Memory = Motor;

    fn memory_format(&self) -> MemoryFormat<Motor> {
        MemoryFormat::serde()
    }

    fn drive(&self, motor: &mut Motor, context: &MoveContext) -> Drive {
        let request = match (&*self.steering, &*self.facing) {
            (Steering::Heading, _) => MoveRequest::Heading(HeadingRequest {
                stick: context.intent.movement,
                grip: *self.grip,
                drag: *self.rolling_drag,
            }),
            (Steering::FrameRelative, Facing::Frame) => {
                let (_, forward) = context.frame.laid_on(context.body.up);
                MoveRequest::Toward { stick: stick_on_ground(context), facing: Some(forward) }
            }
            (Steering::FrameRelative, Facing::Movement) => follow_stick(context),
        };
        motor.drive(&self.tuning().for_actor(context), request, context)
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let (_, forward) = sketch.body.frame.laid_on(sketch.body.up);
        self.tuning().sketch(sketch, forward);
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::walker()
    }
}
