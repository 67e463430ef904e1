//! The things that a trigger or a cutscene can do, and what each needs. `director/effects.rs` does them.

use super::has_script;
use crate::{
    base::{choice, non_empty, NodeHandle, ShortName},
    registry::{Role, ScriptWorld},
    runtime::{Actor, Cutscene},
    world::RailFollower,
};
use fyrox::{
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph, sound::Sound},
};
use serde::{Deserialize, Serialize};

choice! {
    /// Something that a trigger or a cutscene does.
    #[derive(Serialize, Deserialize)]
    pub enum Effect("6ad2c419-85e3-4f70-bc58-3e9170d4a2b6") {
        /// Does nothing.
        #[default]
        Nothing,
        /// Puts the actor at a node, at rest and facing the way that it does. A walker stands on it.
        Teleport(NodeHandle),
        /// Puts the actor back at its last checkpoint or, with none, on the last firm ground.
        Respawn,
        /// Makes the actor's controller take the actor on this node.
        Possess(#[reflect(tag = "points at: Actor")] NodeHandle),
        /// Imposes modes on the actor, until the next such effect. With both empty, it has its own again.
        SwitchModes {
            /// The node with the movement mode.
            #[reflect(tag = "points at: movement")]
            movement: NodeHandle,
            /// The node with the camera mode.
            #[reflect(tag = "points at: camera")]
            camera: NodeHandle,
        },
        /// Starts the cutscene on a node, unless it is playing.
        StartCutscene(#[reflect(tag = "points at: Cutscene")] NodeHandle),
        /// Enables a node, with all that is under it.
        Enable(NodeHandle),
        /// Disables a node, with all that is under it.
        Disable(NodeHandle),
        /// Sets the `RailFollower` on a node running.
        StartFollower(#[reflect(tag = "points at: RailFollower")] NodeHandle),
        /// Stops it where it is.
        StopFollower(#[reflect(tag = "points at: RailFollower")] NodeHandle),
        /// Turns it back the way that it came.
        ReverseFollower(#[reflect(tag = "points at: RailFollower")] NodeHandle),
        /// Plays a clip from its start.
        PlayAnimation {
            /// The animation player, or a model that has one.
            player: NodeHandle,
            /// The clip's name. Empty means the first.
            clip: String,
        },
        /// Plays the sound on or under a node, from its start.
        PlaySound(NodeHandle),
        /// Shakes the camera, with a strength from 0 to 1.
        Shake(#[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)] f32),
        /// Replaces this scene with the one at a path, such as data/levels/next.rgs.
        LoadScene(String),
        /// Sends a signal of this name to triggers and to game code.
        Signal(String),
        /// Shakes the cameras that are near a node.
        ShakeAt {
            /// Where the shake comes from. Empty means this node.
            source: NodeHandle,
            /// How strong it is there, from 0 to 1.
            #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
            strength: f32,
            /// The distance at which it has faded to nothing, in metres.
            #[reflect(min_value = 0.0, max_value = 100000.0, step = 1.0)]
            radius: f32,
        },
    }
}

fn first_under(
    graph: &Graph,
    root: NodeHandle,
    is_wanted: fn(&fyrox::scene::node::Node) -> bool,
) -> Option<NodeHandle> {
    graph
        .is_valid_handle(root)
        .then(|| graph.find_handle(root, &mut |node| is_wanted(node)))
        .filter(|node| node.is_some())
}

pub(crate) fn animation_player_under(graph: &Graph, root: NodeHandle) -> Option<NodeHandle> {
    first_under(graph, root, |node| node.cast::<AnimationPlayer>().is_some())
}

pub(crate) fn sound_under(graph: &Graph, root: NodeHandle) -> Option<NodeHandle> {
    first_under(graph, root, |node| node.cast::<Sound>().is_some())
}

impl Effect {
    /// The node that it acts on or leads to.
    pub(crate) fn target(&self) -> Option<NodeHandle> {
        match *self {
            Self::Teleport(node)
            | Self::Possess(node)
            | Self::StartCutscene(node)
            | Self::Enable(node)
            | Self::Disable(node)
            | Self::StartFollower(node)
            | Self::StopFollower(node)
            | Self::ReverseFollower(node)
            | Self::PlayAnimation { player: node, .. }
            | Self::PlaySound(node) => Some(node),
            Self::ShakeAt { source, .. } => non_empty(source),
            _ => None,
        }
    }

    /// Whether it changes the game, and is not only seen or heard.
    pub(crate) fn is_lasting(&self) -> bool {
        !matches!(self, Self::Nothing | Self::PlaySound(_) | Self::Shake(_) | Self::ShakeAt { .. })
    }

    /// Warns at `source` if it is not.
    pub(crate) fn is_usable(&self, source: NodeHandle, world: &ScriptWorld) -> bool {
        let Some(fault) = self.fault(world) else { return true };
        world.warn(source, &format!("has the effect {}, which {fault}, or remove the effect.", self.as_ref()));
        false
    }

    /// The rest of a sentence about it, with the remedy.
    pub(crate) fn fault(&self, world: &ScriptWorld) -> Option<String> {
        let graph = world.graph();
        let lacks_mode = |node: NodeHandle, role| node.is_some() && !world.has_role(node, role);
        let fault = match *self {
            _ if self.target().is_some_and(|node| !graph.is_valid_handle(node)) => "names no node. Pick one",
            Self::Possess(node) if !has_script::<Actor>(node, world) => {
                "names no actor. Pick a node with an Actor script"
            }
            Self::SwitchModes { movement, .. } if lacks_mode(movement, Role::Movement) => {
                "names a `movement` that has no movement mode. Pick a node with one"
            }
            Self::SwitchModes { camera, .. } if lacks_mode(camera, Role::Camera) => {
                "names a `camera` that has no camera mode. Pick a node with one"
            }
            Self::StartCutscene(node) if !has_script::<Cutscene>(node, world) => {
                "names no cutscene. Pick a node with a Cutscene script"
            }
            Self::StartFollower(node) | Self::StopFollower(node) | Self::ReverseFollower(node)
                if !has_script::<RailFollower>(node, world) =>
            {
                "names no follower. Pick a node with a RailFollower script"
            }
            Self::PlayAnimation { player, ref clip } => return clip_fault(graph, player, clip),
            Self::PlaySound(node) if sound_under(graph, node).is_none() => "names no sound. Pick a Sound node",
            Self::Shake(strength) if !(0.0..=1.0).contains(&strength) => "is out of range. Set it between 0 and 1",
            Self::ShakeAt { strength, .. } if !(strength > 0.0 && strength <= 1.0) => {
                "has no usable `strength`. Set it above 0, and up to 1"
            }
            Self::ShakeAt { radius, .. } if radius.is_nan() || radius <= 0.0 => "has no `radius`. Set it above 0",
            Self::LoadScene(ref path) if path.is_empty() => "names no scene. Give a path, such as data/levels/next.rgs",
            Self::Signal(ref name) if name.is_empty() => "has no name. Give it one",
            Self::Signal(ref name) if name.len() > ShortName::LONGEST => "has a name of more than 64 bytes. Shorten it",
            _ => return None,
        };
        Some(fault.into())
    }
}

fn clip_fault(graph: &Graph, model: NodeHandle, clip: &str) -> Option<String> {
    let player = animation_player_under(graph, model).and_then(|it| graph.try_get_of_type::<AnimationPlayer>(it).ok());
    let names: Vec<_> = player.iter().flat_map(|player| player.animations().iter()).map(|clip| clip.name()).collect();
    if names.is_empty() {
        return Some("names a node with no clips. Pick an animation player that has some".into());
    }
    let is_known = clip.is_empty() || names.contains(&clip);
    (!is_known).then(|| format!("names the unknown clip \"{clip}\". Use one of {}", names.join(", ")))
}
