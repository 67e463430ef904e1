//! The player's view, kept while a cutscene has it.

use super::shots::{Opening, Shot};
use crate::{math::*, memory::Memory, world::World, Body, NodeHandle};

/// An actor that is this far from where it was has moved, in metres.
const MOVED: f32 = 0.5;

pub(super) struct LentView {
    actor: NodeHandle,
    position: Vec3,
    /// The player's mode and its memory. There is none if the scene opens with the cutscene.
    shot: Option<(NodeHandle, Memory)>,
}

impl LentView {
    pub fn keep(shot: Option<&Shot>, body: &Body, world: &World) -> Self {
        let shot = shot.filter(|shot| shot.subject.body.node == body.node);
        Self { actor: body.node, position: body.position, shot: shot.map(|shot| (shot.mode, shot.copy_memory(world))) }
    }

    pub fn has_moved(&self, body: &Body) -> bool {
        body.node != self.actor || (body.position - self.position).norm() > MOVED
    }

    /// The view that the player had or, if that no longer fits, one from behind the actor.
    pub fn give_back(self, mode: NodeHandle, body: &Body) -> Opening {
        let has_moved = self.has_moved(body);
        match self.shot {
            Some((kept, memory)) if kept == mode && !has_moved => Opening::Resumed(memory),
            _ => Opening::Behind,
        }
    }
}
