//! Running the extensions of one mode, or of the rig.

use super::ShotContext;
use crate::{
    base::{Memory, NodeHandle},
    camera::{AnyExtension, CameraPose, CameraStage, Correction, CorrectionLimit, ExtensionContext, Subject},
    math::Vec3,
    runtime::ScriptPlace,
};
use serde::{Deserialize, Serialize};

const IMPOSSIBLE_CORRECTION: &str =
    "gave an impossible camera correction, which was ignored. Bring its settings back into their ranges.";
const LATE_SHIFT: &str = "moves the camera after collision, which is ignored. Give the extension the stage `Body`.";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Extensions {
    memories: Vec<(ScriptPlace, Memory)>,
    pub limit: CorrectionLimit,
}

/// Whose extensions to run, and on whom.
#[derive(Clone, Copy)]
pub(crate) struct Owner<'a> {
    /// A mode's or a rig's.
    pub node: NodeHandle,
    pub subject: &'a Subject,
}

impl Extensions {
    pub fn memories(&mut self) -> impl Iterator<Item = &mut Memory> {
        self.memories.iter_mut().map(|(_, memory)| memory)
    }

    /// `pose` after one tick of the extensions of a stage.
    pub fn run(&mut self, stage: CameraStage, pose: CameraPose, owner: Owner, context: &ShotContext) -> CameraPose {
        // One that is disabled starts afresh.
        self.memories.retain(|(place, _)| context.world.extension(place.node, place.index).is_some());
        corrected(stage, pose, owner, context, |place, extension, extension_context| {
            let index = self.memories.iter().position(|(kept, _)| *kept == place).unwrap_or_else(|| {
                self.memories.push((place, Memory::default()));
                self.memories.len() - 1
            });
            let memory = &mut self.memories[index].1;
            let correction = extension.correct(memory, extension_context);
            if !correction.is_sane() {
                *memory = Memory::default();
            }
            correction
        })
    }

    /// `pose` as the `Body` stage would leave it, with nothing remembered.
    pub fn preview(&self, pose: CameraPose, owner: Owner, context: &ShotContext) -> CameraPose {
        corrected(CameraStage::Body, pose, owner, context, |place, extension, extension_context| {
            let kept = self.memories.iter().find(|(kept, _)| *kept == place);
            extension.preview(kept.map_or(&Memory::Empty, |(_, memory)| memory), extension_context)
        })
    }
}

/// Each extension sees what those before it have done.
fn corrected(
    stage: CameraStage,
    pose: CameraPose,
    owner: Owner,
    context: &ShotContext,
    mut ask: impl FnMut(ScriptPlace, &dyn AnyExtension, &ExtensionContext) -> Correction,
) -> CameraPose {
    let world = &context.world;
    let of_stage = world.extensions_of(owner.node).filter(|(_, extension)| extension.script.stage() == stage);
    of_stage.fold(pose, |pose, (index, extension)| {
        let node = extension.node;
        let extension_context = context.for_extension(node, pose, owner.subject);
        let mut correction = ask(ScriptPlace { node, index }, extension.script, &extension_context);
        if !correction.is_sane() {
            world.warn(node, IMPOSSIBLE_CORRECTION);
            return pose;
        }
        let may_shift =
            stage == CameraStage::Body || (stage == CameraStage::Aim && extension_context.is_orthographic());
        if !may_shift && correction.shift != Vec3::zeros() {
            world.warn(node, LATE_SHIFT);
            correction.shift = Vec3::zeros();
        }
        correction.applied_to(&pose, &context.input.lens)
    })
}

impl<'a> ShotContext<'a> {
    pub(super) fn for_extension(
        &self,
        node: NodeHandle,
        pose: CameraPose,
        subject: &'a Subject,
    ) -> ExtensionContext<'a> {
        ExtensionContext {
            node,
            home: self.home.place_of(node, &self.world).unwrap_or_default(),
            dt: self.input.dt,
            pose,
            body: &subject.body,
            velocity: subject.velocity,
            turn: self.input.turn,
            shake: self.shakes.anywhere,
            nearby_shake: self.shakes.nearby,
            may_recenter: self.input.may_recenter,
            world: *self.world,
            // An orbit round a flier loops and rolls. A tripod is level, whatever it films.
            has_horizon: subject.is_upright || pose.pivot == pose.position,
            lens: self.input.lens.scaled_for(&pose),
        }
    }
}
