//! What a tick left behind, for tests and traces.

use super::SceneState;
use crate::{
    base::{NodeHandle, Status},
    camera::CameraPose,
    math::Vec3,
    world::Body,
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};

/// The player's actor and camera after a tick, as they would be drawn together.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Snapshot {
    /// Since the start, in seconds.
    pub time: f64,
    /// `None` while the player has no actor.
    pub actor: Option<ActorSnapshot>,
    /// `None` in a scene with no working rig.
    pub camera: Option<CameraSnapshot>,
    /// What is orbited, chased or locked, or the centre point on a rail.
    pub target: Option<Vec3>,
}

/// An actor in a [`Snapshot`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ActorSnapshot {
    /// Its node's name.
    pub name: String,
    /// The name of its movement mode.
    pub mode: Option<&'static str>,
    /// Where it is and how it moves.
    pub body: Body,
    /// What it is doing.
    pub status: Status,
}

/// A camera in a [`Snapshot`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CameraSnapshot {
    /// The name of its mode.
    pub mode: &'static str,
    /// What the mode computed.
    pub raw: CameraPose,
    /// That, after blending, collision and shake.
    pub shown: CameraPose,
}

impl SceneState {
    pub fn actor_snapshot(&self, node: NodeHandle, graph: &Graph) -> Option<ActorSnapshot> {
        let actor = self.actors.get(&node)?;
        Some(ActorSnapshot {
            name: graph.try_get_node(node).ok()?.name_owned(),
            mode: actor.mode.map(|mode| mode.name),
            body: actor.body?,
            status: actor.status,
        })
    }

    pub fn snapshot(&self, graph: &Graph) -> Snapshot {
        let camera = self.main_rig().and_then(|(_, rig)| {
            Some(CameraSnapshot { mode: rig.mode()?.name, raw: rig.raw_pose()?, shown: rig.output?.pose })
        });
        Snapshot {
            time: self.clock.time,
            actor: self.player_state().and_then(|(_, player)| self.actor_snapshot(player.actor?, graph)),
            camera,
            target: self.player_actor().and_then(|actor| actor.focus?.target()),
        }
    }
}
