//! Finding modes and brains in a scene, whatever their types.

use super::{Registry, Role, ScriptKind};
use crate::{
    base::{enabled_node, fields, non_empty, self_and_ancestors, self_and_children, NodeHandle},
    brain::AnyBrain,
    camera::{AnyCamera, AnyExtension},
    math::Vec3,
    movement::{AnyAbility, AnyMovement},
    world::{Body, Drawing, Ink, SceneContext, Sketch, Volume, World},
};
use fyrox::{graph::SceneGraph, scene::graph::Graph, script::Script};
use serde::{Deserialize, Serialize};
use std::ops::Deref;

const NO_OWNER: &str = "is an ability of no actor. Move it under an actor, or under a movement mode.";

/// A [`World`] with the registry beside it, for the code that runs modes and brains.
#[derive(Clone, Copy)]
pub(crate) struct ScriptWorld<'a> {
    world: World<'a>,
    pub registry: &'a Registry,
}

/// A script found in the scene, seen through the trait of its role.
pub(crate) struct Found<'a, T: ?Sized> {
    pub node: NodeHandle,
    pub name: &'static str,
    pub script: &'a T,
}

/// What is remembered of a mode that is in use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ActiveMode {
    pub node: NodeHandle,
    /// Empty in a game that has just been loaded, until [`Self::find_name`].
    #[serde(skip)]
    pub name: &'static str,
}

impl ActiveMode {
    pub fn find_name<T: ?Sized>(&mut self, found: Option<Found<T>>) {
        self.name = found.map_or(self.name, |found| found.name);
    }
}

impl<T: ?Sized> Found<'_, T> {
    pub fn as_active(&self) -> ActiveMode {
        ActiveMode { node: self.node, name: self.name }
    }
}

impl Registry {
    pub(crate) fn world<'a>(&'a self, scene: &'a SceneContext, graph: &'a Graph) -> ScriptWorld<'a> {
        ScriptWorld { world: scene.world(graph), registry: self }
    }
}

impl<'a> Deref for ScriptWorld<'a> {
    type Target = World<'a>;

    fn deref(&self) -> &World<'a> {
        &self.world
    }
}

impl<'a> ScriptWorld<'a> {
    pub fn movement(&self, node: NodeHandle) -> Option<Found<'a, dyn AnyMovement + 'a>> {
        self.find(node, ScriptKind::as_movement)
    }

    pub fn camera(&self, node: NodeHandle) -> Option<Found<'a, dyn AnyCamera + 'a>> {
        self.find(node, ScriptKind::as_camera)
    }

    pub fn brain(&self, node: NodeHandle) -> Option<Found<'a, dyn AnyBrain + 'a>> {
        self.find(node, ScriptKind::as_brain)
    }

    /// The ability that is a node's script of this index, even if the node is disabled.
    pub fn ability(&self, node: NodeHandle, index: usize) -> Option<Found<'a, dyn AnyAbility + 'a>> {
        let script = self.graph().try_get_node(node).ok()?.script(index)?;
        let kind = self.registry.kind_of(script)?;
        Some(Found { node, name: kind.name, script: kind.as_ability(script)? })
    }

    /// Those of an enabled node, each with its index.
    pub fn abilities(&self, node: NodeHandle) -> impl Iterator<Item = (usize, Found<'a, dyn AnyAbility + 'a>)> + '_ {
        let count = enabled_node(self.graph(), node).map_or(0, |node| node.script_count());
        (0..count).filter_map(move |index| Some((index, self.ability(node, index)?)))
    }

    /// The camera extension that is an enabled node's script of this index.
    pub fn extension(&self, node: NodeHandle, index: usize) -> Option<Found<'a, dyn AnyExtension + 'a>> {
        let script = enabled_node(self.graph(), node)?.script(index)?;
        let kind = self.registry.kind_of(script)?;
        Some(Found { node, name: kind.name, script: kind.as_extension(script)? })
    }

    /// The extensions on a mode's or a rig's node and on its children, each with its index on its own node. Those on a
    /// child that is a camera mode are that mode's.
    pub fn extensions_of(
        &self,
        owner: NodeHandle,
    ) -> impl Iterator<Item = (usize, Found<'a, dyn AnyExtension + 'a>)> + '_ {
        let on_node = move |node| {
            let count = self.graph().try_get_node(node).map_or(0, |node| node.script_count());
            (0..count).filter_map(move |index| Some((index, self.extension(node, index)?)))
        };
        let is_owners = move |node| node == owner || self.camera(node).is_none();
        self_and_children(self.graph(), owner).flat_map(on_node).filter(move |(_, found)| is_owners(found.node))
    }

    /// Whether a node has a script with this role, even if it is disabled.
    pub fn has_role(&self, node: NodeHandle, role: Role) -> bool {
        self.graph().try_get_node(node).is_ok_and(|node| self.registry.has_role(node, role))
    }

    /// The nearest actor or movement mode on or over a node, which an ability there belongs to.
    pub fn ability_owner(&self, node: NodeHandle) -> Option<NodeHandle> {
        self_and_ancestors(self.graph(), node).find(|&node| self.is_actor(node) || self.movement(node).is_some())
    }

    fn find<T: ?Sized>(
        &self,
        node: NodeHandle,
        cast: impl Fn(&ScriptKind, &'a Script) -> Option<&'a T>,
    ) -> Option<Found<'a, T>> {
        self.known_scripts(node)
            .find_map(|(_, kind, script)| Some(Found { node, name: kind.name, script: cast(kind, script)? }))
    }

    /// What a handle field names or, failing that, the first match on its owner or the children.
    pub fn named_or_near<T>(
        &self,
        named: NodeHandle,
        owner: NodeHandle,
        find: impl Fn(&Self, NodeHandle) -> Option<T>,
    ) -> Option<T> {
        non_empty(named)
            .and_then(|node| find(self, node))
            .or_else(|| self_and_children(self.graph(), owner).find_map(|node| find(self, node)))
    }

    /// Lets each script on a node report its set-up mistakes.
    pub fn check_scripts(&self, node: NodeHandle) {
        for (_, kind, script) in self.known_scripts(node) {
            if let Some(movement) = kind.as_movement(script) {
                movement.check(node, self);
            } else if let Some(camera) = kind.as_camera(script) {
                camera.check(node, self);
            } else if let Some(brain) = kind.as_brain(script) {
                brain.check(node, self);
            } else if let Some(ability) = kind.as_ability(script) {
                if ability.volume().is_none() && self.ability_owner(node).is_none() {
                    self.warn(node, NO_OWNER);
                }
                ability.check(node, self);
            } else if let Some(extension) = kind.as_extension(script) {
                extension.check(node, self);
            } else if let Some(component) = kind.as_component(script) {
                component.check(node, self);
            }
        }
    }

    /// Lets each script on a node draw its gizmos, as for an actor with this body.
    pub fn sketch_scripts(&self, node: NodeHandle, body: Body, drawing: &mut Drawing) {
        let mut sketch = Sketch::new(node, body, self.world, drawing);
        for (index, kind, script) in self.known_scripts(node) {
            sketch.script = index;
            if let Some(movement) = kind.as_movement(script) {
                movement.sketch(&mut sketch);
            } else if let Some(brain) = kind.as_brain(script) {
                brain.sketch(&mut sketch);
            } else if let Some(ability) = kind.as_ability(script) {
                if let Some(size) = ability.volume() {
                    sketch.cuboid(Volume::standing_on(sketch.pose, size).pose, size / 2.0, Ink::Zone);
                    // The volume may have a margin round `size`, or be worked out from other fields.
                    if let Some(&[x, y, z]) = fields::numbers_of(script, "size").as_deref() {
                        let size = Vec3::new(x, y, z);
                        sketch.face_handles(Volume::standing_on(sketch.pose, size).pose, size, Vec3::y() * -0.5);
                    }
                }
                ability.sketch(&mut sketch);
            } else if let Some(extension) = kind.as_extension(script) {
                extension.sketch(&mut sketch);
            } else if let Some(component) = kind.as_component(script) {
                component.sketch(&mut sketch);
            }
        }
    }

    /// The registered scripts of a node, if it is enabled, each with its index.
    fn known_scripts(&self, node: NodeHandle) -> impl Iterator<Item = (usize, &'a ScriptKind, &'a Script)> {
        let registry = self.registry;
        let node = enabled_node(self.graph(), node);
        (0..node.map_or(0, |node| node.script_count())).filter_map(move |index| {
            let script = node?.script(index)?;
            Some((index, registry.kind_of(script)?, script))
        })
    }
}
