//! What a rig does to one shot in a scene that is not running, for the editor's preview.

use super::{
    blend_stack::MOST_SHOTS,
    extensions::{Extensions, Owner},
    obstacles::Obstacles,
    CameraRig, Shot, ShotContext,
};
use crate::{
    base::NodeHandle,
    camera::{CameraPose, CameraStage, SpringArm},
};

#[derive(Default)]
pub(crate) struct StillRig {
    extensions: Extensions,
}

impl StillRig {
    /// The stages of `correcting.rs` that hold still: there is no blend, no easing out and no noise.
    pub fn correct(&mut self, shot: &mut Shot, node: NodeHandle, rig: &CameraRig, context: &ShotContext) -> CameraPose {
        let subject = &shot.subject.clone();
        let owner = Owner { node, subject };
        let confined = self.extensions.run(CameraStage::Body, shot.framed, owner, context);

        let obstacles = Obstacles { rig, world: *context.world, actors: [subject.body.node; MOST_SHOTS], subject };
        let lens = context.input.lens.scaled_for(&confined).fitted(subject.body.hull.radius);
        let clear = obstacles.probe(lens, |probe| SpringArm::default().resolve(confined, probe));

        let aimed = shot.extend(CameraStage::Aim, clear, context);
        self.extensions.run(CameraStage::Aim, aimed, owner, context)
    }
}
