//! A camera that is bolted to its target.
//!
//! Its own frame cannot be the one that the sticks are relative to: the actor turns to face that
//! frame, and this one always faces as the actor does. So it keeps a separate *aim*, which the
//! player turns and the actor follows.

use super::{
    level_view::{LevelView, PitchRange},
    mode::LOST_TARGET,
    CameraContext, CameraMode, CameraPose,
};
use crate::{
    base::{script, MemoryFormat, NodeHandle},
    math::{clamp, rotation_by, Frame, Pose, Turn, Vec3, Vec3Ext},
    world::World,
};
use serde::{Deserialize, Serialize};

/// How far the aim may get ahead of a flying actor, in radians. Any further, and the actor would
/// take the short way round to it, against the stick.
const MAX_LEAD: f32 = 3.0;
/// A turn is taken in steps of at most this many radians, so that a flick cannot pass the half turn either.
const STEP: f32 = 0.1;
/// Bounds the work for an enormous turn, whose steps are then longer.
const MOST_STEPS: f32 = 1000.0;
/// For a walking actor's aim. It stops short of straight up and down, where there is no heading.
const PITCHES: PitchRange = PitchRange { min: -85.0, rest: 0.0, max: 85.0 };

script! {
    /// Fixed in its target's own space, with no lag: first person, cockpit or chase plane. Look and roll turn an aim, which the actor follows.
    pub struct HardOffset("c63a69c0-aee4-4268-9a0d-7b4376e7a62e") {
        /// The node to be fixed to. Empty means the actor.
        #[reflect(tag = "points at: node")]
        target: NodeHandle = NodeHandle::NONE,
        /// Where the camera is, in metres right, up and forward of the target.
        #[reflect(min_value = -10000.0, max_value = 10000.0, step = 0.05, tag = "unit: m")]
        offset: Vec3 = Vec3::new(0.0, 1.4, -5.0),
        /// How far the view is tilted, in degrees up from the target's forward.
        #[reflect(min_value = -180.0, max_value = 180.0, step = 1.0, tag = "unit: °")]
        pitch: f32 = 0.0,
        /// Faces the aim and not the target's forward, so that a walker can look up and down in first person.
        faces_aim: bool = false,
        /// Keeps the camera out of solids.
        collides: bool = false,
    }
}

/// Whichever is not in use follows the other, for when the actor takes off or lands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Aim {
    flying: Frame,
    walking: LevelView,
}

impl Aim {
    fn walk(&mut self, context: &CameraContext) {
        self.walking.look(context, PITCHES);
        self.flying = self.walking.frame();
    }

    fn fly(&mut self, context: &CameraContext) {
        let body = context.body;
        let Turn { yaw, pitch, roll } = context.turn;
        let steps = clamp((Vec3::new(yaw, pitch, roll).norm() / STEP).ceil(), 1.0, MOST_STEPS);
        let step = Turn { yaw: yaw / steps, pitch: pitch / steps, roll: roll / steps };
        for _ in 0..steps as usize {
            let lead = body.frame.error_to(self.flying.turned(step)).clamp_length(MAX_LEAD);
            self.flying = body.frame.rotated(rotation_by(lead));
        }
        self.walking.heading = self.flying.levelled(body.up);
    }
}

impl CameraMode for HardOffset {
    type Memory = Aim;

    fn memory_format(&self) -> MemoryFormat<Aim> {
        MemoryFormat::serde()
    }

    fn start(&self, context: &CameraContext) -> Aim {
        Aim {
            flying: context.body.frame,
            walking: LevelView::start(&CameraContext { previous: None, ..*context }, 0.0),
        }
    }

    fn pose(&self, aim: &mut Aim, context: &CameraContext) -> CameraPose {
        let body = context.body;
        if context.subject.is_upright {
            aim.walk(context);
        } else {
            aim.fly(context);
        }
        let mount = context.world.optional(context.node, *self.target, LOST_TARGET).unwrap_or(body.pose());
        let facing = if *self.faces_aim { aim.flying } else { mount.frame };
        let tilted = facing.turned(Turn { pitch: self.pitch.to_radians(), ..Turn::default() });
        let pose = Pose::new(mount.point(*self.offset), tilted);
        let pivot = if *self.collides { body.collider_centre() } else { pose.position };
        CameraPose { input_frame: Some(aim.flying), pivot, ..CameraPose::fixed(pose) }.colliding(*self.collides)
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.optional(node, *self.target, LOST_TARGET);
    }
}
