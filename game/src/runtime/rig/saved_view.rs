//! The player's view, kept while a cutscene has it.

use super::{blend_stack::ShotStart, Shot};
use crate::{
    base::{Memory, NodeHandle},
    math::Vec3,
    registry::ScriptWorld,
    world::Body,
};
use serde::{Deserialize, Serialize};

/// An actor that is this far from where it was has moved, in metres.
const MOVED: f32 = 0.5;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedView {
    actor: NodeHandle,
    position: Vec3,
    /// There is none if the scene opens with the cutscene.
    shot: Option<SavedShot>,
}

#[derive(Serialize, Deserialize)]
struct SavedShot {
    mode: NodeHandle,
    memory: Memory,
}

impl SavedView {
    pub fn keep(shot: Option<&Shot>, body: &Body, world: &ScriptWorld) -> Self {
        let shot = shot.filter(|shot| shot.subject.body.node == body.node);
        let shot = shot.map(|shot| SavedShot { mode: shot.mode.node, memory: shot.copy_memory(world) });
        Self { actor: body.node, position: body.position, shot }
    }

    pub fn memory(&mut self) -> Option<&mut Memory> {
        self.shot.as_mut().map(|shot| &mut shot.memory)
    }

    pub fn has_moved(&self, body: &Body) -> bool {
        body.node != self.actor || (body.position - self.position).norm() > MOVED
    }

    /// The view that the player had or, if that no longer fits, one from behind the actor.
    pub fn give_back(self, mode: NodeHandle, body: &Body) -> ShotStart {
        let has_moved = self.has_moved(body);
        match self.shot {
            Some(shot) if shot.mode == mode && !has_moved => ShotStart::Resumed(shot.memory),
            _ => ShotStart::Behind,
        }
    }
}
