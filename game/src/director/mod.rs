//! Tether's memory of one scene, and the calls that game code makes on it.

mod animating;
mod bodies;
mod bookmark;
mod calls;
mod clock;
mod commands;
mod draw;
mod effects;
mod index;
mod props;
mod respawning;
mod saving;
mod shift;
mod snapshot;
mod stages;
mod tick;
mod triggers;

pub(crate) use bookmark::{Baseline, Bookmark};
pub use calls::Director;
pub(crate) use clock::{hold_until_met, is_tick_length};
pub use commands::Switch;
pub(crate) use effects::NextScene;
pub(crate) use respawning::{is_set_off_by_standing, is_stood_in, respawns, ARENA_OVERRUN, DEADLY_CHECKPOINT};
pub use snapshot::{ActorSnapshot, CameraSnapshot, Snapshot};

use crate::{
    base::{NodeHandle, NodeMap, NodeSet, Problem},
    math::Vec2,
    movement::ability::wind::Winds,
    physics::{LateLaunches, Prop},
    registry::{Registry, ScriptWorld},
    runtime::{
        AbilityIndex, Actor, ActorState, AnimatorState, ControllerState, CutsceneState, EffectQueue, Fades,
        PosingBuffers, RigState, Viewpoint, Zones,
    },
    world::{RailProgress, SceneContext},
};
use bodies::Bodies;
use clock::Clock;
use commands::Command;
use draw::LastPoses;
use fyrox::scene::graph::{event::GraphEvent, Graph};
use props::Sleepers;
use shift::HeldBody;
use std::{
    any::TypeId,
    cell::{Cell, RefCell},
    rc::Rc,
    sync::mpsc::Receiver,
};
use tick::Step;
use triggers::TriggerState;

/// All that Tether remembers of a scene. A [`Director`] is a game's view of it.
pub(crate) struct SceneState {
    pub registry: Rc<Registry>,
    pub scene: SceneContext,

    // The index, with the state that is kept for each node on it.
    pub actors: NodeMap<ActorState>,
    pub controllers: NodeMap<ControllerState>,
    pub rigs: NodeMap<RigState>,
    pub cutscenes: NodeMap<CutsceneState>,
    pub triggers: NodeMap<TriggerState>,
    pub animators: NodeMap<AnimatorState>,
    pub abilities: AbilityIndex,
    pub captions: NodeSet,
    pub zones: Zones,
    pub fades: Fades,
    /// Every node with a script that Tether knows.
    pub scripted: NodeSet,
    followers: NodeMap<RailProgress>,
    animation_drivers: NodeSet,
    winds: Winds,
    whens: NodeSet,
    bodies: Bodies,
    /// Dynamic bodies that are no actors.
    props: NodeMap<Prop>,
    /// All that can move, and so is drawn between ticks.
    movers: NodeMap<Option<LastPoses>>,
    /// They are left out of `movers`.
    sleepers: Sleepers,
    /// The actors whose models no camera can see in this tick.
    unseen: NodeSet,

    /// `None` before the first tick.
    graph_events: Option<Receiver<GraphEvent>>,
    /// Nodes that are new or have changed since the last tick.
    unindexed: Vec<NodeHandle>,
    /// In a cell, because several directors may look at the state between ticks, and each can add to this.
    commands: RefCell<Vec<Command>>,
    pub effects: EffectQueue,
    /// The plugin loads it as the next frame begins.
    pub next_scene: Option<NextScene>,
    /// It has replaced another, and the player may still hold the key that did that.
    pub ignores_held_buttons: Cell<bool>,
    claims_made: u64,
    /// What the scene is rendered to, in pixels.
    screen: Vec2,
    clock: Clock,
    step: Step,
    /// A node has been seen with a script that is not one of Tether's.
    has_game_scripts: bool,
    late_launches: LateLaunches,

    // Kept so that a tick or a frame need not allocate.
    held_bodies: Vec<HeldBody>,
    viewpoints: Vec<Viewpoint>,
    posing_buffers: PosingBuffers,
}

impl SceneState {
    pub fn new(registry: Rc<Registry>) -> Self {
        /// Until a frame has been drawn.
        const USUAL_SCREEN: Vec2 = Vec2::new(1600.0, 900.0);

        Self {
            scene: SceneContext::new(Actor::is_on, registry.actions.clone()),
            registry,
            actors: NodeMap::default(),
            controllers: NodeMap::default(),
            rigs: NodeMap::default(),
            cutscenes: NodeMap::default(),
            triggers: NodeMap::default(),
            animators: NodeMap::default(),
            abilities: AbilityIndex::default(),
            captions: NodeSet::default(),
            zones: Zones::default(),
            fades: Fades::default(),
            scripted: NodeSet::default(),
            followers: NodeMap::default(),
            animation_drivers: NodeSet::default(),
            winds: Winds::default(),
            whens: NodeSet::default(),
            bodies: Bodies::default(),
            props: NodeMap::default(),
            movers: NodeMap::default(),
            sleepers: Sleepers::default(),
            unseen: NodeSet::default(),
            graph_events: None,
            unindexed: Vec::new(),
            commands: RefCell::default(),
            effects: EffectQueue::default(),
            next_scene: None,
            ignores_held_buttons: Cell::new(false),
            claims_made: 0,
            screen: USUAL_SCREEN,
            clock: Clock::default(),
            step: Step::default(),
            has_game_scripts: false,
            late_launches: LateLaunches::default(),
            held_bodies: Vec::new(),
            viewpoints: Vec::new(),
            posing_buffers: PosingBuffers::default(),
        }
    }

    /// Takes up a new table of scripts, in which those of the types in `unloaded` have new code or none.
    pub fn replace_registry(&mut self, registry: Rc<Registry>, unloaded: &[TypeId]) {
        self.registry = registry;
        let of_actors =
            self.actors.values_mut().flat_map(|actor| actor.abilities.memories().chain([&mut actor.memory]));
        let of_brains = self.controllers.values_mut().map(|controller| &mut controller.memory);
        for memory in of_actors.chain(of_brains).chain(self.rigs.values_mut().flat_map(RigState::memories)) {
            memory.abandon_if_of(unloaded);
        }
    }

    pub fn world<'a>(&'a self, graph: &'a Graph) -> ScriptWorld<'a> {
        self.registry.world(&self.scene, graph)
    }

    /// Since the start, in seconds.
    pub fn time(&self) -> f64 {
        self.clock.time
    }

    pub fn problems(&self) -> Vec<Problem> {
        self.scene.problems.borrow().list.clone()
    }

    pub fn is_playing(&self, cutscene: NodeHandle) -> bool {
        self.cutscenes.get(&cutscene).is_some_and(CutsceneState::is_playing)
    }

    /// The first controller with a player's brain.
    pub fn player(&self) -> Option<NodeHandle> {
        self.controllers.iter().find(|(_, controller)| controller.is_player).map(|(&node, _)| node)
    }

    pub fn player_state(&self) -> Option<(NodeHandle, &ControllerState)> {
        self.player().map(|player| (player, &self.controllers[&player]))
    }

    pub fn player_actor(&self) -> Option<&ActorState> {
        self.actors.get(&self.played_actor()?)
    }

    /// The node of the actor that the player has.
    pub fn played_actor(&self) -> Option<NodeHandle> {
        self.player_state()?.1.actor
    }

    /// The rig that follows the player or, failing that, any rig.
    pub fn main_rig(&self) -> Option<(NodeHandle, &RigState)> {
        let rigs = || self.rigs.iter().filter(|(_, rig)| rig.output.is_some()).map(|(&node, rig)| (node, rig));
        rigs().find(|(_, rig)| rig.controller == self.player()).or_else(|| rigs().next())
    }
}
