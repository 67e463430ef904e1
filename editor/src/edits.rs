//! Undoable changes. They work in Play too, which is what makes tuning live.

use fyrox::{
    core::{reflect::Reflect, variable::InheritableVariable},
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        animation::absm::{AnimationBlendingStateMachine, Machine},
        base::Base,
        collider::{Collider, ColliderShape},
        graph::{Graph, SubGraph},
        node::Node,
        rigidbody::RigidBody,
        transform::Transform,
    },
    script::Script,
};
use fyrox_tether::{
    internal::{fields, ScriptInfo, ScriptKind},
    NodeHandle, Pose, Vec3,
};
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};

/// Where a script is in a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScriptAddress {
    pub node: NodeHandle,
    /// Among the node's scripts.
    pub index: usize,
}

impl ScriptAddress {
    pub fn of(script: &ScriptInfo) -> Self {
        Self { node: script.node, index: script.index }
    }

    /// The first of a node's scripts that is wanted.
    pub fn find(graph: &Graph, node: NodeHandle, is_wanted: impl Fn(&Script) -> bool) -> Option<Self> {
        let count = graph.try_get_node(node).ok()?.script_count();
        (0..count).map(|index| Self { node, index }).find(|address| address.get(graph).is_some_and(&is_wanted))
    }

    pub fn get(self, graph: &Graph) -> Option<&Script> {
        graph.try_get_node(self.node).ok()?.script(self.index)
    }

    pub fn get_mut(self, graph: &mut Graph) -> Option<&mut Script> {
        graph.try_get_node_mut(self.node).ok()?.script_mut(self.index)
    }
}

/// Swaps one of a node's scripts for a changed copy.
#[derive(Debug)]
pub(crate) struct EditScript {
    address: ScriptAddress,
    /// The version that is not in the scene: the changed one before the command is done, and the original after.
    other_version: Script,
    field: String,
}

impl EditScript {
    /// `None` if `change` leaves the field as it is.
    pub fn new(graph: &Graph, address: ScriptAddress, field: &str, change: impl FnOnce(&mut Script)) -> Option<Self> {
        let original = address.get(graph)?;
        let mut changed = original.clone();
        change(&mut changed);
        if fields::text_of(&changed, field) == fields::text_of(original, field) {
            return None;
        }
        Some(Self::replace(address, field, changed))
    }

    pub fn replace(address: ScriptAddress, field: &str, changed: Script) -> Self {
        Self { address, other_version: changed, field: field.into() }
    }

    /// Points the handle field of this name, on whichever of a node's scripts has it, at `value`.
    pub fn set_handle(graph: &Graph, node: NodeHandle, field: &str, value: NodeHandle) -> Option<Self> {
        let change = |script: &mut Script| fields::edit(script, field, |handle| fields::put(handle, value));
        (0..graph[node].script_count()).find_map(|index| Self::new(graph, ScriptAddress { node, index }, field, change))
    }
}

/// A script that is changed in the scene itself while something is dragged, so that gizmos follow the pointer.
pub(crate) struct Draft {
    pub address: ScriptAddress,
    original: Script,
}

impl Draft {
    pub fn begin(address: ScriptAddress, graph: &Graph) -> Option<Self> {
        Some(Self { address, original: address.get(graph)?.clone() })
    }

    /// Puts the script back as it was, for a command to make the change. Returns it as it had become.
    pub fn put_back(self, graph: &mut Graph) -> Option<Script> {
        Some(std::mem::replace(self.address.get_mut(graph)?, self.original))
    }
}

/// Puts a node at a pose in the world, at once.
pub(crate) fn put_at(graph: &mut Graph, node: NodeHandle, pose: Pose) {
    let parent = graph[node].parent();
    graph.update_hierarchical_data_for_descendants(parent);
    let to_local = graph[parent].global_transform().try_inverse().unwrap_or_default();
    let rotation = graph.global_rotation(parent).inverse() * pose.frame.0;
    let position = to_local.transform_point(&pose.position.into()).coords;
    graph[node].local_transform_mut().set_position(position).set_rotation(rotation);
    graph.update_hierarchical_data_for_descendants(node);
}

fn graph_of(context: &mut dyn CommandContext) -> &mut Graph {
    &mut context.get_mut::<GameSceneContext>().scene.graph
}

impl CommandTrait for EditScript {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("Set {}", self.field)
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        if let Some(script) = self.address.get_mut(graph_of(context)) {
            std::mem::swap(script, &mut self.other_version);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        // A swap is its own reverse.
        self.execute(context);
    }
}

/// Gives a node one more script, at its defaults.
#[derive(Debug)]
pub(crate) struct AddScript {
    node: NodeHandle,
    attach: fn(&mut Node),
}

impl AddScript {
    pub fn new(node: NodeHandle, kind: &ScriptKind) -> Self {
        Self { node, attach: kind.attach }
    }
}

impl CommandTrait for AddScript {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Add Script".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        (self.attach)(&mut graph_of(context)[self.node]);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        // `remove_script` leaves the work to a running game.
        let base: &mut Base = &mut graph_of(context)[self.node];
        base.field_mut("scripts", &mut |scripts| {
            let Some(scripts) = scripts else { return };
            scripts.as_list_mut(&mut |list| drop(list.and_then(|list| list.reflect_pop())));
        });
    }
}

/// Disables a node that is enabled.
#[derive(Debug)]
pub(crate) struct Disable(pub NodeHandle);

impl Disable {
    fn set_enabled(&self, is_enabled: bool, context: &mut dyn CommandContext) {
        if let Ok(node) = graph_of(context).try_get_node_mut(self.0) {
            node.set_enabled(is_enabled);
        }
    }
}

impl CommandTrait for Disable {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Disable".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.set_enabled(false, context);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.set_enabled(true, context);
    }
}

/// Adds nodes that were built in the scene and then taken out of it.
#[derive(Debug)]
pub(crate) struct AddNodes {
    root: NodeHandle,
    parent: NodeHandle,
    /// The nodes while they are out of the scene, where their handles stay reserved.
    detached: Option<SubGraph>,
}

impl AddNodes {
    pub fn take(graph: &mut Graph, root: NodeHandle) -> Self {
        let parent = graph[root].parent();
        Self { root, parent, detached: Some(graph.take_reserve_sub_graph(root)) }
    }
}

impl CommandTrait for AddNodes {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Add Nodes".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = graph_of(context);
        if let Some(nodes) = self.detached.take() {
            graph.put_sub_graph_back(nodes);
            graph.link_nodes(self.root, self.parent);
            graph.update_hierarchical_data_for_descendants(self.root);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.detached = Some(graph_of(context).take_reserve_sub_graph(self.root));
    }

    /// Frees the reserved handles, when the command leaves the history while it is undone.
    fn finalize(&mut self, context: &mut dyn CommandContext) {
        if let Some(nodes) = self.detached.take() {
            graph_of(context).forget_sub_graph(nodes);
        }
    }
}

/// Swaps a node's parent and transform for others.
#[derive(Debug)]
pub(crate) struct Relink {
    node: NodeHandle,
    parent: NodeHandle,
    /// Among that parent's children.
    index: usize,
    transform: Transform,
}

impl Relink {
    /// The command that would put a node back where it now is.
    pub fn as_it_is(graph: &Graph, node: NodeHandle) -> Self {
        let parent = graph[node].parent();
        let index = graph[parent].child_position(node).unwrap_or_default();
        Self { node, parent, index, transform: graph[node].local_transform().clone() }
    }

    /// Does it, and returns its reverse.
    pub fn done(&self, graph: &mut Graph) -> Self {
        let reverse = Self::as_it_is(graph, self.node);
        graph.link_nodes(self.node, self.parent);
        let last = graph[self.parent].children().len() - 1;
        graph[self.parent].set_child_position(self.node, self.index.min(last));
        graph[self.node].set_local_transform(self.transform.clone());
        graph.update_hierarchical_data_for_descendants(self.node);
        reverse
    }

    fn swap(&mut self, graph: &mut Graph) {
        *self = self.done(graph);
    }
}

/// Makes a command of a type whose `swap` is its own reverse.
macro_rules! swapping_command {
    ($kind:ty, $name:literal) => {
        impl CommandTrait for $kind {
            fn name(&mut self, _: &dyn CommandContext) -> String {
                $name.into()
            }

            fn execute(&mut self, context: &mut dyn CommandContext) {
                self.swap(graph_of(context));
            }

            fn revert(&mut self, context: &mut dyn CommandContext) {
                self.swap(graph_of(context));
            }
        }
    };
}

swapping_command!(Relink, "Move Node");

#[derive(Debug)]
pub(crate) struct SetShape {
    pub collider: NodeHandle,
    pub shape: ColliderShape,
}

impl SetShape {
    fn swap(&mut self, graph: &mut Graph) {
        if let Ok(collider) = graph.try_get_mut_of_type::<Collider>(self.collider) {
            self.shape = collider.set_shape(self.shape.clone());
        }
    }
}

swapping_command!(SetShape, "Set Shape");

#[derive(Debug)]
pub(crate) struct SetVelocity {
    body: NodeHandle,
    velocity: Vec3,
}

impl SetVelocity {
    pub fn new(body: NodeHandle, velocity: Vec3) -> Self {
        Self { body, velocity }
    }

    fn swap(&mut self, graph: &mut Graph) {
        if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(self.body) {
            self.velocity = body.set_lin_vel(self.velocity);
        }
    }
}

swapping_command!(SetVelocity, "Set Velocity");

#[derive(Debug)]
pub(crate) struct SetMachine {
    pub node: NodeHandle,
    pub machine: InheritableVariable<Machine>,
}

impl SetMachine {
    fn swap(&mut self, graph: &mut Graph) {
        if let Ok(node) = graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(self.node) {
            std::mem::swap(node.machine_mut(), &mut self.machine);
        }
    }
}

swapping_command!(SetMachine, "Set State Machine");
