//! The `CameraMode` trait, and what a mode is told.

use super::{CameraPose, Lens, Look};
use crate::{
    base::{Memory, MemoryFormat, NodeHandle},
    math::{clamp, Follower, Frame, Pose, Turn, Vec3},
    movement::Focus,
    world::{Body, World},
};
use fyrox::script::ScriptTrait;
use serde::{Deserialize, Serialize};

/// The warning of every mode that has a `target` field.
pub(super) const LOST_TARGET: &str =
    "has lost its `target`, so the camera attends to the actor. Pick another node, or clear the field.";

/// As `script!`, with the settings that every camera mode has after its own.
macro_rules! camera_script {
    ($(#[doc = $doc:tt])* pub struct $name:ident($id:tt) { $($fields:tt)* }) => {
        $crate::base::script! {
            $(#[doc = $doc])*
            pub struct $name($id) {
                $($fields)*
                /// Its own vertical field of view, in degrees. 0 leaves it to the rig.
                #[reflect(min_value = 0.0, max_value = 150.0, step = 1.0, tag = "unit: °")]
                field_of_view: f32 = 0.0,
            }
        }

        impl $name {
            fn own_field_of_view(&self) -> Option<f32> {
                Some(*self.field_of_view).filter(|&degrees| degrees > 0.0)
            }
        }
    };
}

pub(super) use camera_script;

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
    /// Where the mode's node is. For one under the camera, that is where it would be if the camera had not moved.
    pub home: Pose,
    /// How far what the actor stands or sits on has turned to the right since the last tick, in radians.
    pub platform_turn: f32,
    pub(crate) subject: &'a Subject,
    pub(crate) lens: Lens,
    pub(crate) may_recenter: bool,
    /// The most that the view should turn by itself in this tick, in radians.
    pub(crate) max_turn: f32,
    /// How the player had set the camera that this mode takes over from.
    pub(crate) previous_look: Look,
    /// How long this mode had been running before a teleport started it afresh, in seconds.
    pub(crate) previous_time: f32,
}

/// An actor as a camera sees it. A shot keeps the last one, and so outlives its actor.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Subject {
    pub body: Body,
    pub focus: Option<Focus>,
    pub is_upright: bool,
    /// Relative to what it stands on.
    pub velocity: Vec3,
    /// What it stands or sits on, unless that is something light that it kicks about.
    pub platform: Option<NodeHandle>,
}

impl Subject {
    pub fn still(body: Body) -> Self {
        Self { body, focus: None, is_upright: false, velocity: Vec3::zeros(), platform: None }
    }

    /// The points that a camera keeps in sight. A flier's chest is its middle.
    pub fn head_and_chest(&self) -> [Vec3; 2] {
        let shares_of_height = if self.is_upright { [0.88, 0.7] } else { [0.75, 0.5] };
        shares_of_height.map(|share| self.body.at_height(share))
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
    /// In radians a second.
    pub max_turn_speed: f32,
    pub platform_turn: f32,
    pub lens: Lens,
}

impl ViewInput {
    /// The same with no time passing, and nothing but this turn.
    pub fn instant(self, turn: Turn) -> Self {
        Self { turn, dt: 0.0, zoom: 0.0, recenter: false, platform_turn: 0.0, ..self }
    }

    /// The most that the view may turn in this tick: what the player asks for, and what the designer allows.
    pub fn allowed_turn(&self) -> f32 {
        let Turn { yaw, pitch, roll } = self.turn;
        yaw.hypot(pitch) + roll.abs() + self.platform_turn.abs() + self.max_turn_speed * self.dt
    }
}

impl<'a> CameraContext<'a> {
    pub(crate) fn new(node: NodeHandle, home: Pose, subject: &'a Subject, input: ViewInput, world: World<'a>) -> Self {
        Self {
            node,
            dt: input.dt,
            turn: input.turn,
            zoom: input.zoom,
            recenter: input.recenter,
            body: &subject.body,
            focus: subject.focus,
            previous: None,
            world,
            home,
            platform_turn: input.platform_turn,
            subject,
            lens: input.lens,
            may_recenter: input.may_recenter,
            max_turn: input.max_turn_speed * input.dt,
            previous_look: Look::default(),
            previous_time: 0.0,
        }
    }

    /// Where a mode's `target` is, if it names one that is there.
    pub(super) fn target(&self, target: NodeHandle) -> Option<Pose> {
        self.world.optional(self.node, target, LOST_TARGET)
    }

    /// Of the orbiter whose field the actor is in, over the last step.
    pub(super) fn carried_velocity(&self) -> Vec3 {
        let carriage = self.body.field.carriage;
        carriage.velocity - carriage.change
    }

    /// Makes a camera lag only behind the actor's own motion, and not behind that of its planet.
    pub(super) fn carry(&self, follower: &mut Follower) {
        follower.carried_at(self.carried_velocity(), self.dt);
    }

    /// The zoom `factor` after this tick's zooming. It may always be 1, whatever the limits say.
    pub(crate) fn zoomed(&self, factor: f32, min_factor: f32, max_factor: f32) -> f32 {
        /// What one notch of the wheel multiplies the factor by, so that each feels the same near and far.
        const PER_NOTCH: f32 = 0.9;

        let change = if self.zoom == 0.0 { 1.0 } else { PER_NOTCH.powf(self.zoom) };
        let limited = |factor: f32| clamp(factor, min_factor.min(1.0), max_factor.max(1.0));
        limited(limited(factor) * change)
    }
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

    /// Its own vertical field of view, in degrees, in place of the rig's. The player's widening is added to it.
    fn field_of_view(&self) -> Option<f32> {
        None
    }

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

/// Runs a mode with its own lens, and fills in what follows from the pose that it gives.
fn pose_of<T: CameraMode>(
    mode: &T,
    context: &CameraContext,
    run: impl FnOnce(&CameraContext) -> CameraPose,
) -> CameraPose {
    let rigs_lens = context.lens;
    let lens = mode.field_of_view().map_or(rigs_lens, |degrees| rigs_lens.chosen(degrees));
    let pose = run(&CameraContext { lens, ..*context });
    CameraPose {
        lens_scale: pose.lens_scale * (lens.field_of_view / rigs_lens.field_of_view),
        anchor: pose.collides().then(|| context.body.collider_centre()),
        ..pose
    }
}

impl<T: CameraMode> AnyCamera for T {
    fn pose(&self, memory: &mut Memory, context: &CameraContext) -> CameraPose {
        pose_of(self, context, |context| {
            let start = || self.start(context);
            memory.with::<T, _, _>(&self.memory_format(), start, |memory| CameraMode::pose(self, memory, context))
        })
    }

    fn preview(&self, memory: &Memory, context: &CameraContext) -> Option<CameraPose> {
        let mut copy = memory.cloned(&self.memory_format())?;
        Some(pose_of(self, context, |context| CameraMode::pose(self, &mut copy, context)))
    }

    fn copy(&self, memory: &Memory) -> Memory {
        let format = self.memory_format();
        memory.cloned(&format).map(|value| Memory::of::<T, _>(value, &format)).unwrap_or_default()
    }

    fn check(&self, node: NodeHandle, world: &World) {
        CameraMode::check(self, node, world);
    }
}
