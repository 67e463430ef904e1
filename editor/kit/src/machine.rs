//! State machines that play a pose for each gait.

use crate::nodes::{attach, edit};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        animation::{absm::prelude::*, prelude::*},
        base::BaseBuilder,
        graph::Graph,
    },
};
use fyrox_tether::{scripts::AnimationDriver, NodeHandle, Vec2, Vec3};

/// By the gait's index: the seconds to blend into it, and the words that a clip for it may be named by, best first.
const GAITS: [(f32, &[&str]); 8] = [
    (0.15, &["idle", "stand"]),
    (0.1, &["walk", "jog", "run"]),
    (0.15, &["sprint", "run", "jog", "walk"]),
    (0.1, &["crouch", "sneak"]),
    (0.08, &["jumpidle", "jumploop", "jump", "fall"]),
    (0.2, &["fall", "jumpidle", "jumploop", "jump"]),
    (0.05, &["land"]),
    (0.3, &["fly", "swim", "fall", "jumpidle"]),
];

/// Adds a machine and its driver beside `clips`. It has one state, which blends by the gait's index:
/// transitions cannot be interrupted, and would leave a model sliding in its jump pose after a quick landing.
pub(crate) fn gait_machine(
    graph: &mut Graph,
    clips: NodeHandle,
    mut layer: MachineLayer,
    poses: [Handle<PoseNode>; GAITS.len()],
) -> NodeHandle {
    let inputs = poses
        .into_iter()
        .zip(GAITS)
        .map(|(pose_source, (blend_time, _))| IndexedBlendInput { blend_time, pose_source });
    let root = layer.add_node(PoseNode::make_blend_animations_by_index("gait".into(), inputs.collect()));
    let state = layer.add_state(State::new("Move", root));
    let nodes: Vec<_> = layer.nodes().pair_iter().map(|(node, _)| node).collect();
    for (index, node) in nodes.into_iter().enumerate() {
        let node = layer.node_mut(node);
        (node.parent_state, node.position) = (state, Vec2::new((index / 6) as f32 * 260.0, (index % 6) as f32 * 110.0));
    }
    layer.set_entry_state(state);

    let mut machine = Machine::new();
    machine.layers_mut()[0] = layer;
    machine
        .set_parameter("gait", Parameter::Index(0))
        .set_parameter("velocity", Parameter::SamplingPoint(Vec2::zeros()));
    let machine = AnimationBlendingStateMachineBuilder::new(BaseBuilder::new())
        .with_machine(machine)
        .with_animation_player(clips.transmute());
    let machine = attach(graph, graph[clips].parent(), "Animation", Vec3::zeros(), machine.build_node());
    *edit::<AnimationDriver>(graph, machine).velocity_point = "velocity".into();
    machine
}

/// Gives an imported model a machine, choosing its clips by their names. `None` if all its clips have one already.
pub fn animate(graph: &mut Graph, model: NodeHandle) -> Option<NodeHandle> {
    let machines = || graph.linear_iter().filter_map(|node| node.cast::<AnimationBlendingStateMachine>());
    let is_free = |node: &NodeHandle| machines().all(|it| it.animation_player() != node.transmute::<AnimationPlayer>());
    let (node, player) = graph
        .traverse_iter(model)
        .filter(|(node, _)| is_free(node))
        .find_map(|(node, it)| Some((node, it.cast::<AnimationPlayer>()?)))?;
    let letters = |name: &str| name.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let clips: Vec<_> = player.animations().pair_iter().map(|(clip, it)| (clip, letters(it.name()))).collect();
    // The shortest name is the plainest clip: Idle, and not Sit_Chair_Idle.
    let named = |words: &[&str]| {
        words
            .iter()
            .find_map(|word| clips.iter().filter(|(_, name)| name.contains(word)).min_by_key(|(_, name)| name.len()))
    };
    let idle = named(GAITS[0].1).or(clips.first())?;
    let mut layer = MachineLayer::new();
    let poses = GAITS.map(|(_, words)| layer.add_node(PoseNode::make_play_animation(named(words).unwrap_or(idle).0)));
    Some(gait_machine(graph, node, layer, poses))
}
