//! One camera mode, running on one actor.

use super::{
    aiming::HeldAim,
    extensions::{Extensions, Owner},
    shake::Shakes,
    Home,
};
use crate::{
    base::{Blend, Memory, NodeHandle},
    camera::{
        CameraContext, CameraPose, CameraStage, CorrectionLimit, Ends, Look, Probe, Subject, Transition, TurnLimit,
        ViewInput,
    },
    math::{Frame, Pose, Turn},
    registry::{ActiveMode, ScriptWorld},
};
use serde::{Deserialize, Serialize};

const IMPOSSIBLE_POSE: &str =
    "gave an impossible camera pose, which was ignored. Bring its settings back into their ranges.";

/// A platform that turns faster than this has been put somewhere else, in radians a second.
const FASTEST_PLATFORM: f32 = 20.0;

/// What is the same for all of a rig's shots in one tick.
#[derive(Clone, Copy)]
pub(crate) struct ShotContext<'a> {
    pub world: ScriptWorld<'a>,
    pub input: ViewInput,
    pub home: Home,
    pub shakes: Shakes,
}

impl<'a> ShotContext<'a> {
    pub fn new(world: ScriptWorld<'a>, input: ViewInput, home: Home) -> Self {
        Self { world, input, home, shakes: Shakes::default() }
    }

    /// See [`ViewInput::instant`].
    pub fn instant(&self, turn: Turn) -> Self {
        Self::new(self.world, self.input.instant(turn), self.home)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Shot {
    pub mode: ActiveMode,
    pub subject: Subject,
    /// As the mode last gave it.
    pub pose: CameraPose,
    /// That, held to the turn limit and moved by the mode's extensions. It is what blends.
    #[serde(default = "nowhere")]
    pub framed: CameraPose,
    /// That, over the shots below it.
    #[serde(default = "nowhere")]
    pub(super) blended: CameraPose,
    pub(super) memory: Memory,
    #[serde(default)]
    pub(super) extensions: Extensions,
    /// Where its mode's node is.
    home: Pose,
    #[serde(default, rename = "handover")]
    pub(super) previous: Previous,
    /// What the actor was on in the last tick, and which way that faced.
    platform: Option<(NodeHandle, Frame)>,
    #[serde(default)]
    turn_limit: TurnLimit,
    /// The player's turn in this tick, if its mode takes that. A dolly does not, nor a locked view.
    #[serde(skip)]
    look: Turn,
    pub(super) held_aim: Option<HeldAim>,
    blend: Blend,
    elapsed: f32,
    /// From the pose below, once the blend has begun.
    transition: Option<Transition>,
}

/// For a pose that an older saved game lacks, and that the next tick works out.
fn nowhere() -> CameraPose {
    CameraPose::fixed(Pose::default())
}

/// What a shot is told of the one before, for its mode to start near.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Previous {
    pub frame: Option<Frame>,
    pub look: Look,
    /// How long the same mode had been running before a teleport, in seconds.
    #[serde(default)]
    pub age: f32,
}

impl Shot {
    /// It has `pose` until its mode has given one.
    pub fn new(mode: ActiveMode, subject: Subject, pose: CameraPose, blend: Blend, context: &ShotContext) -> Self {
        Self {
            mode,
            subject,
            pose,
            framed: pose,
            blended: pose,
            memory: Memory::default(),
            extensions: Extensions::default(),
            home: context.home.place_of(mode.node, &context.world).unwrap_or(context.home.pose),
            previous: Previous::default(),
            platform: None,
            turn_limit: TurnLimit::default(),
            look: Turn::default(),
            held_aim: None,
            blend,
            elapsed: 0.0,
            transition: None,
        }
    }

    pub fn actor(&self) -> NodeHandle {
        self.subject.body.node
    }

    pub fn is_of(&self, mode: NodeHandle, actor: NodeHandle) -> bool {
        self.mode.node == mode && self.actor() == actor
    }

    pub fn copy_memory(&self, world: &ScriptWorld) -> Memory {
        world.camera(self.mode.node).map(|mode| mode.script.copy(&self.memory)).unwrap_or_default()
    }

    /// What the next shot of `actor` is told. A zoom outlasts modes that have none.
    pub(super) fn handover(&self, actor: NodeHandle) -> Previous {
        let look = Look { zoom: self.pose.look.zoom.or(self.previous.look.zoom), ..self.pose.look };
        Previous {
            frame: Some(self.pose.frame),
            look: if actor == self.actor() { look } else { Look::default() },
            age: 0.0,
        }
    }

    /// Since its mode took over, in seconds.
    pub fn age(&self) -> f32 {
        self.previous.age + self.elapsed
    }

    pub fn weight(&self) -> f32 {
        self.blend.weight(self.elapsed)
    }

    pub(super) fn blended_over(&mut self, below: CameraPose, probe: &Probe, dt: f32) -> CameraPose {
        let weight = self.weight();
        let ends = Ends { from: &below, to: &self.framed, actor: self.subject.body.collider_centre() };
        let transition = self.transition.get_or_insert_with(|| Transition::plan(ends, probe));
        self.blended = transition.advance(ends, weight, probe.up(), dt);
        self.blended
    }

    /// Takes in one tick. If its mode is gone, it holds its last pose.
    pub fn advance(&mut self, context: &ShotContext) {
        self.elapsed += context.input.dt;
        if context.world.camera(self.mode.node).is_none() {
            return;
        }
        // A view that was fixed to the actor that it steers would spin it, so such a node counts as planted.
        if context.world.actor_over(self.mode.node) != self.actor() || self.actor().is_none() {
            self.home = context.home.place_of(self.mode.node, &context.world).unwrap_or(self.home);
        }
        let input = ViewInput { platform_turn: self.platform_turn(context), ..context.input };
        let context = &ShotContext { input, ..*context };
        self.look = if self.takes_look(context) { input.turn } else { Turn::default() };
        self.run_mode(context);
        let input = self.as_taken(context).input;

        if self.pose.is_cut {
            self.forget_turning();
        }
        let up = self.subject.body.up;
        let steady = self.turn_limit.follow(self.pose, up, &input);
        let extended = self.extend(CameraStage::Body, steady, context);
        let frame = self.extensions.limit.follow(steady.frame, extended.frame, up, &input);
        self.framed = if frame == extended.frame { extended } else { extended.placed(extended.position, frame) };
    }

    /// For a cut, which may turn the view by any angle.
    pub(super) fn forget_turning(&mut self) {
        self.turn_limit = TurnLimit::default();
        self.extensions.limit = CorrectionLimit::default();
    }

    fn takes_look(&self, context: &ShotContext) -> bool {
        let frame_after = |turn| self.preview(&context.instant(turn)).map(|pose| pose.frame);
        !context.input.turn.is_zero() && frame_after(context.input.turn) != frame_after(Turn::default())
    }

    /// Without a turn that its mode has ignored, which must not count as the player's for what follows.
    pub(super) fn as_taken<'a>(&self, context: &ShotContext<'a>) -> ShotContext<'a> {
        ShotContext { input: ViewInput { turn: self.look, ..context.input }, ..*context }
    }

    /// See [`CameraContext::platform_turn`].
    fn platform_turn(&mut self, context: &ShotContext) -> f32 {
        let now = self.subject.platform.and_then(|node| Some((node, context.world.pose(node)?.frame)));
        let before = std::mem::replace(&mut self.platform, now);
        let Some(((_, from), (_, to))) = before.zip(now).filter(|(before, now)| before.0 == now.0 && before != now)
        else {
            return 0.0;
        };
        let turn = -from.error_to(to).dot(&self.subject.body.up);
        if turn.abs() < FASTEST_PLATFORM * context.input.dt {
            turn
        } else {
            0.0
        }
    }

    pub(super) fn run_mode(&mut self, context: &ShotContext) {
        let Some(mode) = context.world.camera(self.mode.node) else { return };
        let mode_context = CameraContext {
            previous: self.previous.frame,
            previous_look: self.previous.look,
            previous_time: self.previous.age,
            ..CameraContext::new(mode.node, self.home, &self.subject, context.input, *context.world)
        };
        let pose = mode.script.pose(&mut self.memory, &mode_context);
        if pose.is_sane() {
            self.pose = pose;
        } else {
            self.memory = Memory::default();
            context.world.warn(mode.node, IMPOSSIBLE_POSE);
        }
    }

    /// `pose` after one tick of its mode's extensions of a stage.
    pub fn extend(&mut self, stage: CameraStage, pose: CameraPose, context: &ShotContext) -> CameraPose {
        let owner = Owner { node: extension_owner(self.mode, context), subject: &self.subject };
        let context = self.as_taken(context);
        self.extensions.run(stage, pose, owner, &context)
    }

    /// The raw pose that its mode would give for an instant, with nothing remembered.
    pub(super) fn preview(&self, instant: &ShotContext) -> Option<CameraPose> {
        let mode = instant.world.camera(self.mode.node)?;
        let context = CameraContext::new(mode.node, self.home, &self.subject, instant.input, *instant.world);
        mode.script.preview(&self.memory, &context).filter(CameraPose::is_sane)
    }

    /// The same after its mode's extensions.
    pub(super) fn preview_framed(&self, instant: &ShotContext) -> Option<CameraPose> {
        let owner = Owner { node: extension_owner(self.mode, instant), subject: &self.subject };
        Some(self.extensions.preview(self.preview(instant)?, owner, instant))
    }
}

/// A mode on the rig's own node has no extensions, because those there are the rig's.
fn extension_owner(mode: ActiveMode, context: &ShotContext) -> NodeHandle {
    if mode.node == context.home.rig {
        NodeHandle::NONE
    } else {
        mode.node
    }
}
