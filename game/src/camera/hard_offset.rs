//! A camera that is bolted to its target.
//!
//! Its own frame cannot be the one that the sticks are relative to: the actor turns to face that
//! frame, and this one always faces as the actor does. So it keeps a separate *aim*, which the
//! player turns and the actor follows.

use super::{
    level_view::{LevelView, PitchRange},
    mode::{camera_script, LOST_TARGET},
    CameraContext, CameraMode, CameraPose, Look,
};
use crate::{
    base::{MemoryFormat, NodeHandle},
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
/// A camera within this of the side of a walker's body is its eye, and crouches with it. In metres.
const EYE_REACH: f32 = 0.25;
/// How fast that eye sinks and rises, in metres a second.
const CROUCH_SPEED: f32 = 7.0;

camera_script! {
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
    /// How far crouching has lowered the eye, in metres.
    #[serde(default)]
    drop: f32,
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

impl HardOffset {
    /// How far below its standing place the camera belongs, in metres.
    fn crouch_drop(&self, mount: Pose, context: &CameraContext) -> f32 {
        let body = context.body;
        let is_on_actor = self.target.is_none() || context.world.actor_over(*self.target) == body.node;
        let from_centre = mount.point(*self.offset) - body.centre;
        let is_eye = is_on_actor && from_centre.project_on_plane(body.up).norm() < body.hull.radius + EYE_REACH;
        // A target such as a head bone may have gone down already.
        let below_top = body.hull.half_height - from_centre.dot(&body.up);
        let lowered = if self.target.is_none() { 0.0 } else { (below_top - EYE_REACH).max(0.0) };
        if is_eye {
            (body.stance.lower - lowered).max(0.0)
        } else {
            0.0
        }
    }

    fn mount(&self, context: &CameraContext) -> Pose {
        context.target(*self.target).unwrap_or(context.body.pose())
    }
}

impl CameraMode for HardOffset {
    type Memory = Aim;

    fn field_of_view(&self) -> Option<f32> {
        self.own_field_of_view()
    }

    fn memory_format(&self) -> MemoryFormat<Aim> {
        MemoryFormat::serde()
    }

    fn start(&self, context: &CameraContext) -> Aim {
        // In first person it goes on looking where the player was. Otherwise the actor would swing round to that.
        let keeps_look = *self.faces_aim && context.previous_look.pitch.is_some();
        let fresh = CameraContext { previous: None, previous_look: Look::default(), ..*context };
        Aim {
            flying: context.body.frame,
            walking: LevelView::start(if keeps_look { context } else { &fresh }, PITCHES.rest),
            drop: self.crouch_drop(self.mount(context), context),
        }
    }

    fn pose(&self, aim: &mut Aim, context: &CameraContext) -> CameraPose {
        let body = context.body;
        if context.subject.is_upright {
            aim.walk(context);
        } else {
            aim.fly(context);
        }
        let mount = self.mount(context);
        let most_drop = CROUCH_SPEED * context.dt;
        aim.drop += clamp(self.crouch_drop(mount, context) - aim.drop, -most_drop, most_drop);

        let facing = if *self.faces_aim { aim.flying } else { mount.frame };
        let tilted = facing.turned(Turn { pitch: self.pitch.to_radians(), ..Turn::default() });
        let pose = Pose::new(mount.point(*self.offset) - body.up * aim.drop, tilted);
        let pivot = if *self.collides { body.collider_centre() } else { pose.position };
        let is_players_pitch = *self.faces_aim && context.subject.is_upright;
        let look = Look { pitch: is_players_pitch.then(|| aim.walking.pitch(PITCHES.rest)), zoom: None };
        let stick_frame = aim.walking.stick_frame().filter(|_| context.subject.is_upright).unwrap_or(aim.flying);
        let pose = CameraPose { input_frame: Some(stick_frame), pivot, look, ..CameraPose::fixed(pose) };
        pose.colliding(*self.collides).rigid()
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.optional(node, *self.target, LOST_TARGET);
    }
}
