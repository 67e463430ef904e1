use super::{chart::Chart, Gravity, Rails};
use crate::{
    director::Roster,
    math::*,
    physics::{self, Filter, Hit, MovingBases},
    registry::Registry,
    script::{lineage, live, script_on},
    Event, NodeHandle, Problem, Severity,
};
use fyrox::{
    fxhash::{hash64, FxHashSet},
    graph::SceneGraph,
    scene::graph::Graph,
    script::ScriptTrait,
};
use std::{cell::RefCell, rc::Rc};

/// What a director keeps on behalf of every script in its scene.
#[derive(Default)]
pub(crate) struct Surroundings {
    pub registry: Rc<Registry>,
    pub rails: Rails,
    pub gravity: Gravity,
    pub bases: MovingBases,
    pub sensors: Roster<()>,
    pub lock_targets: Roster<()>,
    pub navmeshes: Roster<RefCell<Chart>>,
    pub events: RefCell<Vec<Event>>,
    pub problems: RefCell<Vec<Problem>>,
    pub reported: RefCell<FxHashSet<(NodeHandle, u64)>>,
}

impl Surroundings {
    pub fn world<'a>(&'a self, graph: &'a Graph) -> World<'a> {
        World { graph, around: self }
    }
}

/// The scene as modes and brains see it. They can look, but change nothing.
#[derive(Clone, Copy)]
pub struct World<'a> {
    graph: &'a Graph,
    pub(crate) around: &'a Surroundings,
}

impl<'a> World<'a> {
    /// The scene's nodes.
    pub fn graph(&self) -> &'a Graph {
        self.graph
    }

    /// Where a node is now, or `None` if it is missing, deleted or disabled.
    /// Unlike Fyrox's global transform, this is not a step behind for a rigid body.
    pub fn pose(&self, node: NodeHandle) -> Option<Pose> {
        live(self.graph, node)?;
        physics::pose_of(self.graph, node)
    }

    /// The first solid on the way between two points, apart from the bodies in `except`.
    pub fn first_solid(&self, from: Vec3, to: Vec3, except: &[NodeHandle]) -> Option<Hit> {
        let ignores = |_, body| except.contains(&body);
        physics::cast_ray(self.graph, from, to - from, Filter::ignoring(&ignores))
    }

    /// Reports a set-up mistake, once however often it is called. The message continues a
    /// sentence that begins with the node's name, and should give the remedy.
    pub fn warn(&self, node: NodeHandle, message: &str) {
        self.report(node, message, Severity::Error);
    }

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
        node.is_some().then(|| self.needed(user, node, message))?
    }

    /// Whether `node` is no part of `actor`. A mode that keeps station on its own actor would run away with it.
    pub(crate) fn is_apart(&self, user: NodeHandle, node: NodeHandle, actor: NodeHandle) -> bool {
        let is_apart = lineage(self.graph, node).all(|it| it != actor);
        if !is_apart {
            self.warn(
                user,
                "names a part of the actor that it moves, which is ignored. Pick a node outside that actor.",
            );
        }
        is_apart
    }

    /// The actor that a node is on or under, or an empty handle.
    pub(crate) fn actor_over(&self, node: NodeHandle) -> NodeHandle {
        lineage(self.graph, node).find(|&it| self.script::<crate::Actor>(it).is_some()).unwrap_or_default()
    }

    fn report(&self, node: NodeHandle, message: &str, severity: Severity) {
        if self.around.reported.borrow_mut().insert((node, hash64(message))) {
            let problem = Problem { node, name: self.name(node), message: message.into(), severity };
            self.around.problems.borrow_mut().push(problem);
        }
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
        self.around.events.borrow_mut().push(event);
    }

    pub(crate) fn script<T: ScriptTrait>(&self, node: NodeHandle) -> Option<&'a T> {
        script_on(self.graph, node)
    }

    pub(crate) fn registry(&self) -> &'a Registry {
        &self.around.registry
    }
}
