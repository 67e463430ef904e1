//! The `CameraExtension` trait, and the scripts that are built on it. Those use only what a game's own extension can.

// `builtin.rs` registers each one.
pub(crate) mod composer;
pub(crate) mod confiner;
pub(crate) mod noise;
pub(crate) mod speed_zoom;

use super::{CameraPose, Lens};
use crate::{
    base::{Memory, MemoryFormat, NodeHandle},
    math::{is_sane, wrap_angle, Pose, Turn, Vec2, Vec3, Vec3Ext},
    world::{Body, Sketch, World},
};
use fyrox::script::ScriptTrait;

/// When an extension runs, which decides what it can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CameraStage {
    /// Before collision. Only this stage can move a perspective camera.
    Body,
    /// After collision, for turning the view and changing the lens, or sliding an orthographic camera. The crosshair
    /// goes with it.
    Aim,
    /// Last, for shake and the like. The crosshair stays where it was, and the player's `shake` setting scales it.
    Noise,
}

/// What an extension does to the camera in one tick. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct Correction {
    /// How far it moves the camera, in world space. Not every [stage](CameraStage) can.
    pub shift: Vec3,
    /// How far it turns the view, about the view's own axes.
    pub turn: Turn,
    /// What it adds to the vertical field of view, in radians.
    pub widening: f32,
}

impl Correction {
    /// Sets [`Self::shift`].
    pub fn shifted(self, shift: Vec3) -> Self {
        Self { shift, ..self }
    }

    /// Sets [`Self::turn`].
    pub fn turned(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// Sets [`Self::widening`].
    pub fn widened(self, widening: f32) -> Self {
        Self { widening, ..self }
    }

    pub(crate) fn is_sane(&self) -> bool {
        let Turn { yaw, pitch, roll } = self.turn;
        is_sane(self.shift) && is_sane(Vec3::new(yaw, pitch, roll)) && self.widening.is_finite()
    }

    /// `lens` is the rig's, which the pose's `lens_scale` is a factor on.
    pub(crate) fn applied_to(&self, pose: &CameraPose, lens: &Lens) -> CameraPose {
        let lens_scale = pose.lens_scale + self.widening / lens.field_of_view;
        if self.shift == Vec3::zeros() && self.turn.is_zero() {
            return CameraPose { lens_scale, ..*pose };
        }
        CameraPose { lens_scale, ..pose.placed(pose.position + self.shift, pose.frame.turned(self.turn)) }
    }
}

/// What an extension knows in one tick.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct ExtensionContext<'a> {
    /// The node that holds the extension's script.
    pub node: NodeHandle,
    /// Where that node is. For one under the camera, that is where it would be if the camera had not moved.
    pub home: Pose,
    /// The length of the tick, in seconds. It is zero when a frame asks how pending mouse motion will look.
    pub dt: f32,
    /// The camera so far.
    pub pose: CameraPose,
    /// The actor that it shows.
    pub body: &'a Body,
    /// That actor's velocity relative to what it stands on, in metres a second.
    pub velocity: Vec3,
    /// How far the player turns the view in this tick. It is zero for a mode that takes no look.
    pub turn: Turn,
    /// The strengths of this tick's shakes that have no source, added up, from 0 to 1.
    pub shake: f32,
    /// The strongest of those that have one, as this camera feels it.
    pub nearby_shake: f32,
    /// Whether the player lets cameras recentre by themselves.
    pub may_recenter: bool,
    /// The rest of the scene.
    pub world: World<'a>,
    pub(crate) lens: Lens,
    pub(crate) has_horizon: bool,
}

impl ExtensionContext<'_> {
    /// Half the width and half the height of the picture, this many metres ahead of the camera.
    pub fn half_size_at(&self, depth: f32) -> Vec2 {
        self.lens.half_size_at(depth)
    }

    /// Whether the camera is orthographic. Such a view is framed by sliding it, where another is turned.
    pub fn is_orthographic(&self) -> bool {
        self.lens.flat_size.is_some()
    }

    /// The turn that makes the view face a direction, and leaves its horizon as level as it was.
    pub fn turn_toward(&self, direction: Vec3) -> Turn {
        let from = self.pose.frame;
        let up = self.body.up;
        let swing = from.swing_to(direction.direction().unwrap_or(from.forward()));
        if !self.has_horizon {
            return swing;
        }
        let swung = from.turned(swing);
        let gained_roll = wrap_angle(swung.roll_to_level(up) - from.roll_to_level(up));
        Turn { roll: gained_roll * from.levelness(up) * swung.levelness(up), ..swing }
    }
}

/// A script that corrects what a camera shows, whatever its mode: a lean, a kick, a framing rule. Register it with
/// [`Tether::with_extension`](crate::Tether::with_extension).
///
/// It goes on the node of a camera mode or of a rig, or on a child of that. A mode's blends in and out with the mode.
/// No extension changes the frame that the sticks are relative to.
///
/// `game/examples/lean.rs` is a whole one.
#[doc(alias("camera effect", "camera modifier"))]
pub trait CameraExtension: ScriptTrait {
    /// What it remembers between ticks. It starts afresh with its mode's shot or, on a rig, at a cut.
    type Memory: Clone + Default + 'static;

    /// When it runs. Those of one stage run in the order of their nodes, a mode's before the rig's.
    fn stage(&self) -> CameraStage;

    /// Works out one tick.
    fn correct(&self, memory: &mut Self::Memory, context: &ExtensionContext) -> Correction;

    /// How the memory goes into a saved game. Without this, it starts afresh when the game is loaded.
    fn memory_format(&self) -> MemoryFormat<Self::Memory> {
        MemoryFormat::unsaved()
    }

    /// Reports set-up mistakes through [`World::warn`].
    fn check(&self, _node: NodeHandle, _world: &World) {}

    /// Draws its gizmos.
    fn sketch(&self, _sketch: &mut Sketch) {}
}

/// A [`CameraExtension`] with its memory's type erased, so that the rig can run any of them.
pub(crate) trait AnyExtension {
    fn stage(&self) -> CameraStage;
    fn correct(&self, memory: &mut Memory, context: &ExtensionContext) -> Correction;
    /// The correction that would result, leaving the memory as it is.
    fn preview(&self, memory: &Memory, context: &ExtensionContext) -> Correction;
    fn check(&self, node: NodeHandle, world: &World);
    fn sketch(&self, sketch: &mut Sketch);
}

impl<T: CameraExtension> AnyExtension for T {
    fn stage(&self) -> CameraStage {
        CameraExtension::stage(self)
    }

    fn correct(&self, memory: &mut Memory, context: &ExtensionContext) -> Correction {
        let correct = |memory: &mut T::Memory| CameraExtension::correct(self, memory, context);
        memory.with::<T, _, _>(&self.memory_format(), T::Memory::default, correct)
    }

    fn preview(&self, memory: &Memory, context: &ExtensionContext) -> Correction {
        CameraExtension::correct(self, &mut memory.cloned(&self.memory_format()).unwrap_or_default(), context)
    }

    fn check(&self, node: NodeHandle, world: &World) {
        CameraExtension::check(self, node, world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        CameraExtension::sketch(self, sketch);
    }
}
