//! The scene as scripts see it, and what is kept there for all of them.

use super::{problems::Problems, Gravity, Motions, Orbits, Rails};
use crate::{
    animation::Clips,
    base::{
        enabled_node, is_on_or_under, non_empty, script_on, self_and_ancestors, Event, NodeHandle, NodeMap, NodeSet,
        Problem, Severity,
    },
    math::{Pose, Vec3, Vec3Ext},
    nav::{NavMeshCache, PlanBudget},
    physics::{self, is_part_of, Filter, Hit, Hull, Platforms},
};
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use std::{cell::RefCell, rc::Rc};

/// What a director keeps on behalf of every script in its scene.
pub(crate) struct SceneContext {
    pub rails: Rails,
    pub gravity: Gravity,
    pub orbits: Orbits,
    pub motions: Motions,
    pub platforms: Platforms,
    pub sensors: NodeSet,
    pub lock_targets: NodeSet,
    pub surfaces: NodeSet,
    pub one_ways: NodeSet,
    pub navmeshes: NodeMap<RefCell<NavMeshCache>>,
    pub plan_budget: RefCell<PlanBudget>,
    /// Room to plan a path in, so that one which is refused leaves the old one whole.
    pub new_corners: RefCell<Vec<Vec3>>,
    /// Each seated actor, with the rigid body that carries it.
    pub carriers: NodeMap<NodeHandle>,
    /// Of each actor, as it was when last enabled.
    pub hulls: NodeMap<Hull>,
    /// Of each actor that has an `Animator`.
    pub clips: NodeMap<Rc<Clips>>,
    /// Of this tick.
    pub events: RefCell<Vec<Event>>,
    pub problems: RefCell<Problems>,
    /// The actions that the game's code reads.
    pub required_actions: Vec<&'static str>,
    /// The `Actor` script is in a higher layer, so it is recognised by a function from there.
    is_actor: fn(&Node) -> bool,
}

impl SceneContext {
    pub fn new(is_actor: fn(&Node) -> bool, required_actions: Vec<&'static str>) -> Self {
        Self {
            rails: Rails::default(),
            gravity: Gravity::default(),
            orbits: Orbits::default(),
            motions: Motions::default(),
            platforms: Platforms::default(),
            sensors: NodeSet::default(),
            lock_targets: NodeSet::default(),
            surfaces: NodeSet::default(),
            one_ways: NodeSet::default(),
            navmeshes: NodeMap::default(),
            plan_budget: RefCell::default(),
            new_corners: RefCell::default(),
            carriers: NodeMap::default(),
            hulls: NodeMap::default(),
            clips: NodeMap::default(),
            events: RefCell::default(),
            problems: RefCell::default(),
            required_actions,
            is_actor,
        }
    }

    /// Reads the gravity fields where they now are.
    pub fn refresh_gravity(&mut self, graph: &Graph) {
        self.gravity.refresh(graph, &self.rails, &self.orbits);
    }

    pub fn world<'a>(&'a self, graph: &'a Graph) -> World<'a> {
        World { graph, scene: self }
    }
}

/// The scene as modes and brains see it. They can look, but change nothing.
#[derive(Clone, Copy)]
#[doc(alias = "scene")]
pub struct World<'a> {
    graph: &'a Graph,
    pub(crate) scene: &'a SceneContext,
}

impl<'a> World<'a> {
    /// The scene's nodes.
    pub fn graph(&self) -> &'a Graph {
        self.graph
    }

    /// Where a node is now, or `None` if it is missing, deleted or disabled.
    /// Unlike Fyrox's global transform, this is not a step behind for a rigid body.
    pub fn pose(&self, node: NodeHandle) -> Option<Pose> {
        enabled_node(self.graph, node)?;
        physics::pose_of(self.graph, node)
    }

    /// The first solid on the way between two points, apart from the bodies in `except`. An actor's own bodies,
    /// such as a hit box under its hand, count as that actor.
    #[doc(alias("raycast", "line of sight"))]
    pub fn first_solid(&self, from: Vec3, to: Vec3, except: &[NodeHandle]) -> Option<Hit> {
        let is_excepted = |body, other| body == other || (self.is_actor(other) && is_part_of(self.graph, body, other));
        let ignores = |_, body| except.iter().any(|&other| is_excepted(body, other));
        physics::raycast(self.graph, from, to - from, Filter::ignoring(&ignores))
    }

    /// Against the gravity at a pose or, where there is none, that pose's own up.
    pub fn up_at(&self, pose: Pose) -> Vec3 {
        (-self.scene.gravity.at(pose.position)).direction().unwrap_or_else(|| pose.frame.up())
    }

    /// Reports a set-up mistake, once however often it is called. The message continues a
    /// sentence that begins with the node's name, and should give the remedy.
    pub fn warn(&self, node: NodeHandle, message: &str) {
        self.report(node, message, Severity::Error);
    }

    /// As [`Self::warn`], for a level that works, but probably not as meant. It does not fail `executor check`.
    pub(crate) fn advise(&self, node: NodeHandle, message: &str) {
        self.report(node, message, Severity::Advice);
    }

    /// The pose of a node that `user` cannot do without, or a warning.
    pub(crate) fn needed(&self, user: NodeHandle, node: NodeHandle, message: &str) -> Option<Pose> {
        self.pose(node).or_else(|| {
            self.warn(user, message);
            None
        })
    }

    /// The pose of a node that `user` may leave empty, with a warning if it is named but gone.
    pub(crate) fn optional(&self, user: NodeHandle, node: NodeHandle, message: &str) -> Option<Pose> {
        self.needed(user, non_empty(node)?, message)
    }

    /// Whether `node` is no part of `actor`. A mode that keeps station on its own actor would run away with it.
    pub(crate) fn is_apart(&self, user: NodeHandle, node: NodeHandle, actor: NodeHandle) -> bool {
        let is_apart = !is_on_or_under(self.graph, node, actor);
        if !is_apart {
            self.warn(
                user,
                "names a part of the actor that it moves, which is ignored. Pick a node outside that actor.",
            );
        }
        is_apart
    }

    /// Whether a camera on `actor` passes through a body: the actor, its parts, its riders, or what it is seated on.
    pub(crate) fn counts_as(&self, body: NodeHandle, actor: NodeHandle) -> bool {
        let is_in = |other| is_part_of(self.graph, body, other);
        let is_companion = |(&rider, &carrier): (&NodeHandle, &NodeHandle)| {
            (rider == actor && is_in(carrier)) || (is_in(rider) && is_part_of(self.graph, carrier, actor))
        };
        is_in(actor) || self.scene.carriers.iter().any(is_companion)
    }

    /// Whether a node is an enabled actor.
    pub fn is_actor(&self, node: NodeHandle) -> bool {
        enabled_node(self.graph, node).is_some_and(self.scene.is_actor)
    }

    /// The size of an enabled actor.
    pub(crate) fn hull_of(&self, actor: NodeHandle) -> Option<Hull> {
        self.scene.hulls.get(&actor).copied().filter(|_| self.is_actor(actor))
    }

    /// The actor that a node is on or under, or an empty handle.
    pub(crate) fn actor_over(&self, node: NodeHandle) -> NodeHandle {
        self_and_ancestors(self.graph, node).find(|&ancestor| self.is_actor(ancestor)).unwrap_or_default()
    }

    fn report(&self, node: NodeHandle, message: &str, severity: Severity) {
        let problem = || Problem { node, name: self.name(node), message: message.into(), severity };
        self.scene.problems.borrow_mut().report(node, message, problem);
    }

    /// Mode nodes are often all called the same, so the parent's name comes too.
    pub(crate) fn name(&self, node: NodeHandle) -> String {
        let Ok(node) = self.graph.try_get_node(node) else {
            return "a deleted node".into();
        };
        match self.graph.try_get_node(node.parent()) {
            Ok(parent) if parent.parent().is_some() => format!("{}/{}", parent.name(), node.name()),
            _ => node.name().into(),
        }
    }

    pub(crate) fn emit(&self, event: Event) {
        self.scene.events.borrow_mut().push(event);
    }

    /// Those of an enabled node, which may have several.
    pub(crate) fn scripts<T: ScriptTrait>(&self, node: NodeHandle) -> impl Iterator<Item = &'a T> {
        enabled_node(self.graph, node).into_iter().flat_map(|node| node.try_get_scripts())
    }

    pub(crate) fn script<T: ScriptTrait>(&self, node: NodeHandle) -> Option<&'a T> {
        script_on(self.graph, node)
    }
}
