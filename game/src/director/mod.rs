//! Tether's memory of one scene, and the calls that game code makes on it.

mod draw;
mod enrol;
mod orders;
mod snapshot;
mod tick;

pub use orders::Switch;
pub use snapshot::{ActorSnapshot, CameraSnapshot, Snapshot};

use crate::{
    camera::{Fades, RigState},
    control::{ActorState, ControllerState, Performance},
    physics::Prop,
    registry::Registry,
    world::{Progress, Surroundings, Zones},
    Intent, NodeHandle, Pose, Problem, Status,
};
use fyrox::{fxhash::FxBuildHasher, scene::graph::event::GraphEvent};
use orders::Order;
use std::{rc::Rc, sync::mpsc::Receiver};

/// The nodes that have one kind of script, each with what is remembered for it, in a fixed order.
pub(crate) type Roster<T> = indexmap::IndexMap<NodeHandle, T, FxBuildHasher>;

/// Runs the Tether scripts of one scene. Scripts hold only settings; all that changes is here.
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
#[derive(Default)]
pub struct Director {
    pub(crate) around: Surroundings,
    pub(crate) actors: Roster<ActorState>,
    pub(crate) controllers: Roster<ControllerState>,
    pub(crate) rigs: Roster<RigState>,
    pub(crate) cutscenes: Roster<Performance>,
    pub(crate) captions: Roster<()>,
    pub(crate) zones: Zones,
    pub(crate) fades: Fades,
    /// Every node with a script that Tether knows.
    pub(crate) scripted: Roster<()>,
    followers: Roster<Progress>,
    drivers: Roster<()>,
    props: Roster<Prop>,
    /// Bodies that can move, with their poses at the last two ticks.
    movers: Roster<Option<[Pose; 2]>>,
    changes: Option<Receiver<GraphEvent>>,
    newcomers: Vec<NodeHandle>,
    orders: Vec<Order>,
    claims_made: u64,
    aspect: Option<f32>,
    time: f64,
}

impl Director {
    pub(crate) fn new(registry: Rc<Registry>) -> Self {
        Self { around: Surroundings { registry, ..Surroundings::default() }, ..Self::default() }
    }

    /// Makes a controller drive an actor. It lets go of its last one, and the actor's own
    /// controller is suspended until it is released.
    pub fn possess(&mut self, controller: NodeHandle, actor: NodeHandle) {
        self.orders.push(Order::Possess { controller, actor: Some(actor) });
    }

    /// Makes a controller let go of its actor, which goes back to the controller it had before.
    pub fn release(&mut self, controller: NodeHandle) {
        self.orders.push(Order::Possess { controller, actor: None });
    }

    /// Overrides an actor's movement, its camera or both, above any zone, until the next switch.
    pub fn switch(&mut self, actor: NodeHandle, switch: Switch) {
        self.orders.push(Order::Switch { actor, switch });
    }

    /// Puts an actor somewhere else, at rest, with its camera settled behind it.
    pub fn teleport(&mut self, actor: NodeHandle, pose: Pose) {
        self.orders.push(Order::Teleport { actor, pose });
    }

    /// Shakes every camera, with a strength from 0 to 1.
    pub fn shake(&mut self, strength: f32) {
        self.rigs.values_mut().for_each(|rig| rig.add_shake(strength));
    }

    /// Starts a cutscene, unless it is playing.
    pub fn start_cutscene(&mut self, cutscene: NodeHandle) {
        self.orders.push(Order::StartCutscene(cutscene));
    }

    /// Ends a cutscene at once, whether or not the player may skip it.
    pub fn skip_cutscene(&mut self, cutscene: NodeHandle) {
        self.orders.push(Order::SkipCutscene(cutscene));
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
        self.cutscenes.get(&cutscene).is_some_and(Performance::is_playing)
    }

    /// How much of a fadeable node or an actor shows, from 0 to 1.
    pub fn opacity(&self, node: NodeHandle) -> f32 {
        self.fades.opacity(node)
    }

    /// Every set-up mistake met so far. Each has also gone to Fyrox's log, once.
    pub fn problems(&self) -> Vec<Problem> {
        self.around.problems.borrow().clone()
    }

    pub(crate) fn player_state(&self) -> Option<(NodeHandle, &ControllerState)> {
        self.player().map(|player| (player, &self.controllers[&player]))
    }

    pub(crate) fn player_actor(&self) -> Option<&ActorState> {
        self.actors.get(&self.player_state()?.1.actor?)
    }

    /// The rig that follows the player or, failing that, any rig.
    pub(crate) fn main_rig(&self) -> Option<(NodeHandle, &RigState)> {
        let rigs = || self.rigs.iter().filter(|(_, rig)| rig.picture.is_some()).map(|(&node, rig)| (node, rig));
        rigs().find(|(_, rig)| rig.controller == self.player()).or_else(|| rigs().next())
    }
}
