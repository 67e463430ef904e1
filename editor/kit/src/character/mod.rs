//! Making a character of any model: standing it on an actor's feet, and choosing its clips.

mod candidate;
mod choice;
mod clip_files;
mod clip_name;
mod fit;
mod retarget;

pub use clip_files::{clip_files, ClipFile};

use crate::nodes::{attach, edit, empty, v};
use fit::Fit;
use fyrox::{
    graph::SceneGraph,
    scene::{
        animation::{absm::prelude::*, prelude::*},
        base::BaseBuilder,
        collider::{Collider, ColliderShape},
        graph::Graph,
        node::Node,
    },
};
use fyrox_tether::{
    internal::{clip_named, machine},
    scripts::{AnimationDriver, Animator, ClipChoice},
    NodeHandle, Vec2, Vec3,
};

/// The node under an actor that its model hangs from.
const HOLDER: &str = "Model";

/// What [`character`] has made, and what is left to do to the nodes that were there already.
pub struct Character {
    /// New, with the model under it.
    pub holder: NodeHandle,
    /// In metres.
    pub height: f32,
    /// The actor's collider, and the shape that fits the model. `None` unless that is a lone capsule.
    pub capsule: Option<(NodeHandle, ColliderShape)>,
    /// The actor's earlier models.
    pub replaced: Vec<NodeHandle>,
    /// The players and state machines of the model that would fight the new ones, and are to be disabled.
    pub rivals: Vec<NodeHandle>,
}

/// Moves `model` to the origin of a new node under `actor`, and changes nothing else that was there.
pub fn character(graph: &mut Graph, actor: NodeHandle, model: NodeHandle, files: &[ClipFile]) -> Character {
    let holder = empty(graph, actor, HOLDER, Vec3::zeros());
    graph.link_nodes(model, holder);
    graph[model].set_position(Vec3::zeros());
    let is_replaced = |&child: &NodeHandle| child != holder && is_model(graph, child);
    let replaced = graph[actor].children().iter().copied().filter(is_replaced).collect();

    let player = clip_files::player_for(graph, holder, model, files);
    let clips =
        graph[player].cast::<AnimationPlayer>().map(|player| (**player.animations()).clone()).unwrap_or_default();
    let is_rival = |&(handle, node): &(NodeHandle, &Node)| handle != player && node.is_enabled() && animates(node);
    let rivals = graph.traverse_iter(model).filter(is_rival).map(|(handle, _)| handle).collect();

    let fit = Fit::of(graph, holder, model, &clips);
    let (capsule, feet) = lone_capsule(graph, actor).unzip();
    let feet = feet.unwrap_or_default();
    let transform = graph[holder].local_transform_mut();
    transform.set_rotation(fit.rotation).set_scale(Vec3::repeat(fit.scale)).set_position(fit.position + feet);
    add_animator(graph, holder, player, fit.table);

    let capsule = capsule.map(|collider| {
        let into_collider = graph[collider].local_transform().matrix().try_inverse().unwrap_or_default();
        let end = |height: f32| into_collider.transform_point(&(feet + v(0.0, height, 0.0)).into()).coords;
        (collider, ColliderShape::capsule(end(fit.radius), end(fit.height - fit.radius), fit.radius))
    });
    Character { holder, height: fit.height, capsule, replaced, rivals }
}

impl Character {
    /// Does the rest at once, where there is no undo to keep.
    pub fn finish(&self, graph: &mut Graph) {
        if let Some((collider, shape)) = &self.capsule {
            graph[*collider].as_collider_mut().set_shape(shape.clone());
        }
        for &node in self.replaced.iter().chain(&self.rivals) {
            graph[node].set_enabled(false);
        }
    }
}

fn animates(node: &Node) -> bool {
    node.cast::<AnimationPlayer>().is_some() || node.cast::<AnimationBlendingStateMachine>().is_some()
}

/// A lamp or a marker that the actor carries is not.
fn is_model(graph: &Graph, node: NodeHandle) -> bool {
    let has = |kind: fn(&Node) -> bool| graph.traverse_iter(node).any(|(_, node)| kind(node));
    let has_machine = has(|node| node.has_script::<Animator>() || node.has_script::<AnimationDriver>());
    graph[node].is_enabled() && (graph[node].name() == HOLDER || has_machine || (has(animates) && has(Node::is_mesh)))
}

/// The actor's one solid collider if that is a capsule, and the point under it.
fn lone_capsule(graph: &Graph, actor: NodeHandle) -> Option<(NodeHandle, Vec3)> {
    let solid = |&node: &NodeHandle| Some((node, graph[node].cast::<Collider>().filter(|it| !it.is_sensor())?));
    let [(node, collider)] = graph[actor].children().iter().filter_map(solid).collect::<Vec<_>>()[..] else {
        return None;
    };
    let ColliderShape::Capsule(capsule) = collider.shape() else { return None };
    let [one, other] =
        [capsule.begin, capsule.end].map(|end| collider.local_transform().matrix().transform_point(&end.into()));
    Some((node, v(one.x, one.y.min(other.y) - capsule.radius, one.z)))
}

/// Adds a state machine with an `Animator`. It also has a driver and two parameters, for a designer's own states.
pub(crate) fn add_animator(graph: &mut Graph, parent: NodeHandle, player: NodeHandle, table: Vec<ClipChoice>) {
    const VELOCITY_PARAMETER: &str = "velocity";

    let mut machine = Machine::default();
    machine.set_parameter(&AnimationDriver::default().gait_index, Parameter::Index(0));
    machine.set_parameter(VELOCITY_PARAMETER, Parameter::SamplingPoint(Vec2::zeros()));
    connect(&mut machine, graph, player, &table);
    let builder = AnimationBlendingStateMachineBuilder::new(BaseBuilder::new())
        .with_machine(machine)
        .with_animation_player(player.transmute());
    let node = attach(graph, parent, "Animation", Vec3::zeros(), builder.build_node());
    *edit::<Animator>(graph, node).clips = table;
    *edit::<AnimationDriver>(graph, node).velocity_point = VELOCITY_PARAMETER.into();
}

/// Makes a machine show a table's clips in Fyrox's state machine editor, as the game will play them.
pub fn connect(machine: &mut Machine, graph: &Graph, player: NodeHandle, table: &[ClipChoice]) {
    let Ok(player) = graph.try_get_of_type::<AnimationPlayer>(player) else { return };
    let clips = player.animations();
    let handles = table.iter().filter_map(|choice| clip_named(clips, &choice.clip)).map(|(handle, _)| handle);
    machine::connect(machine, &machine::inputs(clips, handles));
}
