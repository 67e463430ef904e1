//! Tether's memory of one scene, and the calls that game code makes on it.

mod commands;
mod draw;
mod index;
mod snapshot;
mod stages;
mod tick;

pub use commands::Switch;
pub use snapshot::{ActorSnapshot, CameraSnapshot, Snapshot};

use crate::{
    base::{Intent, NodeHandle, NodeMap, NodeSet, Problem, Status},
    math::Pose,
    physics::Prop,
    registry::{Registry, ScriptWorld},
    runtime::{Actor, ActorState, ControllerState, CutsceneState, Fades, RigState, Zones},
    world::{RailProgress, SceneContext},
};
use commands::Command;
use draw::LastPoses;
use fyrox::scene::graph::{event::GraphEvent, Graph};
use std::{rc::Rc, sync::mpsc::Receiver};

/// Runs the Tether scripts of one scene. Scripts hold only settings. What Tether remembers of them
/// from tick to tick is here, and where things are and how they move is in the scene.
///
/// Calls that change something take effect at the start of the next tick, so they also work on a
/// node that was spawned a moment ago.
///
/// ```
/// use fyrox::script::ScriptContext;
/// use fyrox_tether::{NodeHandle, Tether};
///
/// fn board(ship: NodeHandle, context: &mut ScriptContext) {
///     let director = context.plugins.get_mut::<Tether>().director(context.scene_handle);
///     if let Some(player) = director.player() {
///         director.possess(player, ship);
///     }
/// }
/// ```
#[doc(alias("manager", "subsystem"))]
pub struct Director {
    pub(crate) registry: Rc<Registry>,
    pub(crate) scene: SceneContext,

    // The index, with the state that is kept for each node on it.
    pub(crate) actors: NodeMap<ActorState>,
    pub(crate) controllers: NodeMap<ControllerState>,
    pub(crate) rigs: NodeMap<RigState>,
    pub(crate) cutscenes: NodeMap<CutsceneState>,
    pub(crate) captions: NodeSet,
    pub(crate) zones: Zones,
    pub(crate) fades: Fades,
    /// Every node with a script that Tether knows.
    pub(crate) scripted: NodeSet,
    followers: NodeMap<RailProgress>,
    animation_drivers: NodeSet,
    /// Dynamic bodies that are no actors.
    props: NodeMap<Prop>,
    /// All that can move, and so is drawn between ticks.
    movers: NodeMap<Option<LastPoses>>,

    /// `None` before the first tick.
    graph_events: Option<Receiver<GraphEvent>>,
    /// Nodes that are new or have changed since the last tick.
    unindexed: Vec<NodeHandle>,
    commands: Vec<Command>,
    claims_made: u64,
    /// The width of the picture over its height.
    aspect: f32,
    time: f64,
}

impl Director {
    pub(crate) fn new(registry: Rc<Registry>) -> Self {
        /// Until a frame has been drawn.
        const USUAL_ASPECT: f32 = 16.0 / 9.0;

        Self {
            scene: SceneContext::new(Actor::is_on, registry.actions.clone()),
            registry,
            actors: NodeMap::default(),
            controllers: NodeMap::default(),
            rigs: NodeMap::default(),
            cutscenes: NodeMap::default(),
            captions: NodeSet::default(),
            zones: Zones::default(),
            fades: Fades::default(),
            scripted: NodeSet::default(),
            followers: NodeMap::default(),
            animation_drivers: NodeSet::default(),
            props: NodeMap::default(),
            movers: NodeMap::default(),
            graph_events: None,
            unindexed: Vec::new(),
            commands: Vec::new(),
            claims_made: 0,
            aspect: USUAL_ASPECT,
            time: 0.0,
        }
    }

    /// Makes a controller drive an actor. It lets go of its last one, and the actor's own
    /// controller is suspended until it is released.
    pub fn possess(&mut self, controller: NodeHandle, actor: NodeHandle) {
        self.commands.push(Command::Possess { controller, actor: Some(actor) });
    }

    /// Makes a controller let go of its actor, which goes back to the controller it had before.
    pub fn release(&mut self, controller: NodeHandle) {
        self.commands.push(Command::Possess { controller, actor: None });
    }

    /// Overrides an actor's movement, its camera or both, above any zone, until the next switch.
    #[doc(alias = "override")]
    pub fn switch(&mut self, actor: NodeHandle, switch: Switch) {
        self.commands.push(Command::Switch { actor, switch });
    }

    /// Puts an actor somewhere else, at rest, with its camera settled behind it.
    #[doc(alias("warp", "respawn"))]
    pub fn teleport(&mut self, actor: NodeHandle, pose: Pose) {
        self.commands.push(Command::Teleport { actor, pose });
    }

    /// Shakes every camera, with a strength from 0 to 1.
    pub fn shake(&mut self, strength: f32) {
        for rig in self.rigs.values_mut() {
            rig.add_shake(strength);
        }
    }

    /// Starts a cutscene, unless it is playing.
    pub fn start_cutscene(&mut self, cutscene: NodeHandle) {
        self.commands.push(Command::StartCutscene(cutscene));
    }

    /// Ends a cutscene at once, whether or not the player may skip it.
    pub fn skip_cutscene(&mut self, cutscene: NodeHandle) {
        self.commands.push(Command::SkipCutscene(cutscene));
    }

    /// The first controller with a player's brain.
    pub fn player(&self) -> Option<NodeHandle> {
        self.controllers.iter().find(|(_, controller)| controller.is_player).map(|(&node, _)| node)
    }

    /// The actor that a controller drives. A suspended controller has none.
    pub fn actor_of(&self, controller: NodeHandle) -> Option<NodeHandle> {
        self.controllers.get(&controller)?.actor
    }

    /// The controller that drives an actor.
    pub fn controller_of(&self, actor: NodeHandle) -> Option<NodeHandle> {
        self.actors.get(&actor)?.controller
    }

    /// What an actor is being told in this tick, whichever brain tells it.
    pub fn intent(&self, actor: NodeHandle) -> Option<&Intent> {
        Some(&self.controllers.get(&self.controller_of(actor)?)?.intent)
    }

    /// What an actor is doing.
    pub fn status(&self, actor: NodeHandle) -> Option<Status> {
        Some(self.actors.get(&actor)?.status)
    }

    /// Whether a cutscene is playing.
    pub fn is_playing(&self, cutscene: NodeHandle) -> bool {
        self.cutscenes.get(&cutscene).is_some_and(CutsceneState::is_playing)
    }

    /// How much of a fadeable node or an actor shows, from 0 to 1.
    pub fn opacity(&self, node: NodeHandle) -> f32 {
        self.fades.opacity(node)
    }

    /// Every set-up mistake met so far. Each has also gone to Fyrox's log, once.
    pub fn problems(&self) -> Vec<Problem> {
        self.scene.problems.borrow().clone()
    }

    pub(crate) fn world<'a>(&'a self, graph: &'a Graph) -> ScriptWorld<'a> {
        self.registry.world(&self.scene, graph)
    }

    pub(crate) fn player_state(&self) -> Option<(NodeHandle, &ControllerState)> {
        self.player().map(|player| (player, &self.controllers[&player]))
    }

    pub(crate) fn player_actor(&self) -> Option<&ActorState> {
        self.actors.get(&self.player_state()?.1.actor?)
    }

    /// The rig that follows the player or, failing that, any rig.
    pub(crate) fn main_rig(&self) -> Option<(NodeHandle, &RigState)> {
        let rigs = || self.rigs.iter().filter(|(_, rig)| rig.output.is_some()).map(|(&node, rig)| (node, rig));
        rigs().find(|(_, rig)| rig.controller == self.player()).or_else(|| rigs().next())
    }
}
