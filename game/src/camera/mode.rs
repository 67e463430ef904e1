//! The `CameraMode` trait, what a mode is told, and the pose that it gives back.

use super::Lens;
use crate::{
    base::{Memory, MemoryFormat, NodeHandle},
    math::{clamp, is_sane, Frame, Pose, Turn, Vec3, Vec3Ext},
    movement::Focus,
    world::{Body, World},
};
use fyrox::script::ScriptTrait;
use serde::{Deserialize, Serialize};

/// The warning of every mode that has a `target` field.
pub(super) const LOST_TARGET: &str =
    "has lost its `target`, so the camera attends to the actor. Pick another node, or clear the field.";

/// What a camera mode knows in one tick.
#[derive(Clone, Copy)]
pub struct CameraContext<'a> {
    /// The node that holds the mode's script.
    pub node: NodeHandle,
    /// The length of the tick, in seconds. It is zero when a frame asks how pending mouse motion will look.
    pub dt: f32,
    /// How far the player turns the view in this tick.
    pub turn: Turn,
    /// How far the player zooms in, in wheel notches.
    pub zoom: f32,
    /// Whether the player has just asked to recentre.
    pub recenter: bool,
    /// The actor to show.
    pub body: &'a Body,
    /// What its movement mode attends to.
    pub focus: Option<Focus>,
    /// The frame of the camera that this mode takes over from, for it to start near.
    pub previous: Option<Frame>,
    /// The rest of the scene.
    pub world: World<'a>,
    pub(crate) subject: &'a Subject,
    pub(crate) lens: Lens,
    pub(crate) may_recenter: bool,
    /// Where the designer put the mode's node, even if that is under the camera and so moves.
    pub(crate) home: Pose,
}

/// An actor as a camera sees it. A shot keeps the last one, and so outlives its actor.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Subject {
    pub body: Body,
    pub focus: Option<Focus>,
    pub is_upright: bool,
    /// Relative to what it stands on.
    pub velocity: Vec3,
}

impl Subject {
    pub fn still(body: Body) -> Self {
        Self { body, focus: None, is_upright: false, velocity: Vec3::zeros() }
    }
}

/// What the player does to the view in one tick, and with what.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ViewInput {
    pub dt: f32,
    pub turn: Turn,
    pub zoom: f32,
    pub recenter: bool,
    pub may_recenter: bool,
    pub lens: Lens,
}

impl<'a> CameraContext<'a> {
    pub(crate) fn new(node: NodeHandle, home: Pose, subject: &'a Subject, input: ViewInput, world: World<'a>) -> Self {
        let ViewInput { dt, turn, zoom, recenter, may_recenter, lens } = input;
        let body = &subject.body;
        let focus = subject.focus;
        Self { node, dt, turn, zoom, recenter, body, focus, previous: None, world, subject, lens, may_recenter, home }
    }

    /// The zoom `factor` after this tick's zooming. It may always be 1, whatever the limits say.
    pub(crate) fn zoomed(&self, factor: f32, min_factor: f32, max_factor: f32) -> f32 {
        /// What one notch of the wheel multiplies the factor by, so that each feels the same near and far.
        const PER_NOTCH: f32 = 0.9;

        let change = if self.zoom == 0.0 { 1.0 } else { PER_NOTCH.powf(self.zoom) };
        clamp(factor * change, min_factor.min(1.0), max_factor.max(1.0))
    }
}

/// An angle that a camera keeps above a threshold.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct AngleLimit {
    pub apex: Vec3,
    /// The angle is between this unit direction and the camera, as seen from the apex.
    pub axis: Vec3,
    /// In degrees.
    pub threshold: f32,
}

/// Where a camera is against its angle threshold, in degrees.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "public only through `internal`")]
pub struct LimitedAngle {
    pub degrees: f32,
    pub threshold: f32,
}

/// What a camera mode computes: a value that blending, collision and shake then pass on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CameraPose {
    /// Where the camera is.
    pub position: Vec3,
    /// Which way it faces.
    pub frame: Frame,
    /// The point that it faces.
    pub look_at: Vec3,
    /// The point that it swings about, and that collision pulls it toward.
    pub pivot: Vec3,
    /// A factor on the rig's field of view.
    pub lens_scale: f32,
    /// How much collision moves it, from 0 to 1. It is between them only in a blend.
    pub(crate) collision_weight: f32,
    /// A point inside the actor, from which collision finds its way out.
    pub(crate) anchor: Option<Vec3>,
    /// The frame for movement, where that is not the camera's.
    pub(crate) input_frame: Option<Frame>,
    pub(crate) limit: Option<AngleLimit>,
}

impl CameraPose {
    /// A camera that faces `pivot` from `distance` away, and is kept out of walls.
    pub fn orbiting(pivot: Vec3, frame: Frame, distance: f32) -> Self {
        Self {
            position: pivot - frame.forward() * distance,
            frame,
            look_at: pivot,
            pivot,
            lens_scale: 1.0,
            collision_weight: 1.0,
            anchor: None,
            input_frame: None,
            limit: None,
        }
    }

    /// A camera at a pose, which collision leaves alone.
    pub fn fixed(pose: Pose) -> Self {
        let look_at = pose.point(Vec3::z());
        Self { look_at, ..Self::orbiting(pose.position, pose.frame, 0.0) }.colliding(false)
    }

    /// Chooses whether collision moves the camera.
    pub fn colliding(mut self, collides: bool) -> Self {
        self.collision_weight = if collides { 1.0 } else { 0.0 };
        self
    }

    pub(crate) fn pose(&self) -> Pose {
        Pose::new(self.position, self.frame)
    }

    /// What the sticks are relative to.
    pub(crate) fn view(&self) -> Frame {
        self.input_frame.unwrap_or(self.frame)
    }

    /// How near the camera is to its limit, if it has one.
    pub(crate) fn angle(&self) -> Option<LimitedAngle> {
        let limit = self.limit?;
        let degrees = limit.axis.angle_to(self.position - limit.apex).to_degrees();
        Some(LimitedAngle { degrees, threshold: limit.threshold })
    }

    pub(crate) fn is_sane(&self) -> bool {
        self.pose().is_sane()
            && is_sane(self.look_at)
            && is_sane(self.pivot)
            && self.lens_scale.is_finite()
            && self.input_frame.is_none_or(Frame::is_sane)
    }
}

/// What is drawn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct CameraOutput {
    pub pose: CameraPose,
    pub lens: Lens,
}

/// A script that computes where a camera is. Register it with
/// [`Tether::with_camera`](crate::Tether::with_camera).
///
/// `game/examples/own_modes.rs` is a whole one.
pub trait CameraMode: ScriptTrait {
    /// What the mode remembers between ticks. The rig keeps it, and copies it to look ahead.
    type Memory: Clone + 'static;

    /// The memory of a camera at rest: on first use, on a change of actor and after a teleport.
    fn start(&self, context: &CameraContext) -> Self::Memory;

    /// Works out one tick's raw pose.
    fn pose(&self, memory: &mut Self::Memory, context: &CameraContext) -> CameraPose;

    /// How the memory goes into a saved game. Without this, it starts afresh when the game is loaded.
    fn memory_format(&self) -> MemoryFormat<Self::Memory> {
        MemoryFormat::unsaved()
    }

    /// Reports set-up mistakes through [`World::warn`].
    fn check(&self, _node: NodeHandle, _world: &World) {}
}

/// A [`CameraMode`] with its memory's type erased, so that the rig can run any of them.
pub(crate) trait AnyCamera {
    fn pose(&self, memory: &mut Memory, context: &CameraContext) -> CameraPose;
    /// The pose that would result, leaving the memory as it is.
    fn preview(&self, memory: &Memory, context: &CameraContext) -> Option<CameraPose>;
    fn copy(&self, memory: &Memory) -> Memory;
    fn check(&self, node: NodeHandle, world: &World);
}

impl<T: CameraMode> AnyCamera for T {
    fn pose(&self, memory: &mut Memory, context: &CameraContext) -> CameraPose {
        let pose = memory.with::<T, _, _>(
            &self.memory_format(),
            || self.start(context),
            |memory| CameraMode::pose(self, memory, context),
        );
        CameraPose { anchor: Some(context.body.collider_centre()), ..pose }
    }

    fn preview(&self, memory: &Memory, context: &CameraContext) -> Option<CameraPose> {
        Some(CameraMode::pose(self, &mut memory.cloned(&self.memory_format())?, context))
    }

    fn copy(&self, memory: &Memory) -> Memory {
        let format = self.memory_format();
        memory.cloned(&format).map(|value| Memory::of::<T, _>(value, &format)).unwrap_or_default()
    }

    fn check(&self, node: NodeHandle, world: &World) {
        CameraMode::check(self, node, world);
    }
}
