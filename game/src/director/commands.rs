//! What game code has asked for since the last tick.

use super::Director;
use crate::{
    base::{non_empty, Blend, Easing, NodeHandle, NodeMap},
    math::Pose,
    runtime::{possession, ClaimRank, ModeOverride, ModeOverrides},
};
use fyrox::scene::graph::Graph;

/// Modes to put in place of an actor's own. The default imposes none, and so undoes a switch.
///
/// ```
/// use fyrox_tether::{Director, Easing, NodeHandle, Switch};
///
/// fn take_off(director: &mut Director, hero: NodeHandle, flight: NodeHandle, orbit: NodeHandle) {
///     director.switch(hero, Switch::default().movement(flight).camera(orbit).blend(0.5, Easing::Out));
/// }
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Switch {
    movement: NodeHandle,
    camera: NodeHandle,
    blend: Option<Blend>,
}

impl Switch {
    /// Imposes the movement mode on this node.
    pub fn movement(self, movement: NodeHandle) -> Self {
        Self { movement, ..self }
    }

    /// Imposes the camera mode on this node.
    pub fn camera(self, camera: NodeHandle) -> Self {
        Self { camera, ..self }
    }

    /// Changes the camera over this many seconds, and not over the rig's own time. Zero is a cut.
    pub fn blend(self, seconds: f32, easing: Easing) -> Self {
        Self { blend: Some(Blend::new(seconds, easing)), ..self }
    }
}

pub(super) enum Command {
    Possess { controller: NodeHandle, actor: Option<NodeHandle> },
    Switch { actor: NodeHandle, switch: Switch },
    Teleport { actor: NodeHandle, pose: Pose },
    StartCutscene(NodeHandle),
    SkipCutscene(NodeHandle),
}

/// Why a command could not be applied, or not wholly.
struct Refusal {
    node: NodeHandle,
    message: &'static str,
}

const NO_ACTOR: &str = "was given to code as an actor, but has no Actor script. Pass the rigid body that has one.";
const NO_CONTROLLER: &str =
    "was given to code as a controller, but has no Controller script. Pass the node that has one.";
const NO_CUTSCENE: &str = "was given to code as a cutscene, but has no Cutscene script. Pass the node that has one.";
const NO_MODE: &str = "was given to `switch`, but has no mode of that kind. Pass the node that has the mode's script.";
const IMPOSSIBLE_PLACE: &str = "was teleported to an impossible place, and stays where it is. Pass a finite pose.";

/// The state of a node, or the refusal for one that has none.
fn state_of<'a, T>(map: &'a mut NodeMap<T>, node: NodeHandle, message: &'static str) -> Result<&'a mut T, Refusal> {
    map.get_mut(&node).ok_or(Refusal { node, message })
}

impl Director {
    /// Finds the scripts that code has just added to old nodes, if a command needs them before they have started.
    pub(super) fn reindex_for_commands(&mut self) {
        for command in &self.commands {
            let mut need = |node: NodeHandle, is_listed: bool| self.unindexed.extend((!is_listed).then_some(node));
            match *command {
                Command::Possess { controller, actor } => {
                    need(controller, self.controllers.contains_key(&controller));
                    if let Some(actor) = actor {
                        need(actor, self.actors.contains_key(&actor));
                    }
                }
                Command::Switch { actor, .. } | Command::Teleport { actor, .. } => {
                    need(actor, self.actors.contains_key(&actor));
                }
                Command::StartCutscene(node) | Command::SkipCutscene(node) => {
                    need(node, self.cutscenes.contains_key(&node));
                }
            }
        }
    }

    pub(super) fn apply_commands(&mut self, graph: &mut Graph) {
        let mut commands = std::mem::take(&mut self.commands);
        for command in commands.drain(..) {
            if let Err(Refusal { node, message }) = self.apply(command, graph) {
                self.scene.world(graph).warn(node, message);
            }
        }
        // The emptied list goes back, so that it need not be allocated again.
        self.commands = commands;
    }

    fn apply(&mut self, command: Command, graph: &mut Graph) -> Result<(), Refusal> {
        match command {
            Command::Possess { controller, actor } => self.apply_possess(controller, actor)?,
            Command::Switch { actor, switch } => self.apply_switch(actor, switch, graph)?,
            Command::Teleport { actor, pose } => self.apply_teleport(actor, pose, graph)?,
            Command::StartCutscene(node) => state_of(&mut self.cutscenes, node, NO_CUTSCENE)?.cue(),
            Command::SkipCutscene(node) => state_of(&mut self.cutscenes, node, NO_CUTSCENE)?.is_skipped = true,
        }
        Ok(())
    }

    fn apply_possess(&mut self, controller: NodeHandle, actor: Option<NodeHandle>) -> Result<(), Refusal> {
        if let Some(actor) = actor {
            state_of(&mut self.actors, actor, NO_ACTOR)?;
        }
        let controller = state_of(&mut self.controllers, controller, NO_CONTROLLER)?;
        possession::claim(controller, actor, ClaimRank::InPlay(self.claims_made));
        self.claims_made += 1;
        Ok(())
    }

    fn apply_switch(&mut self, actor: NodeHandle, switch: Switch, graph: &Graph) -> Result<(), Refusal> {
        state_of(&mut self.actors, actor, NO_ACTOR)?.switched = ModeOverrides {
            movement: non_empty(switch.movement).map(ModeOverride::to),
            // Kept even with no camera, because its blend is then the way back from the last one.
            camera: Some(ModeOverride { mode: switch.camera, blend: switch.blend }),
        };

        let world = self.world(graph);
        let bad_movement = non_empty(switch.movement).filter(|&node| world.movement(node).is_none());
        let bad_camera = non_empty(switch.camera).filter(|&node| world.camera(node).is_none());
        match bad_movement.or(bad_camera) {
            Some(node) => Err(Refusal { node, message: NO_MODE }),
            None => Ok(()),
        }
    }

    fn apply_teleport(&mut self, actor: NodeHandle, pose: Pose, graph: &mut Graph) -> Result<(), Refusal> {
        if !pose.is_sane() {
            return Err(Refusal { node: actor, message: IMPOSSIBLE_PLACE });
        }
        state_of(&mut self.actors, actor, NO_ACTOR)?.teleport(actor, pose, graph);
        // No frame may be drawn on the way there.
        self.movers.insert(actor, None);
        Ok(())
    }
}
