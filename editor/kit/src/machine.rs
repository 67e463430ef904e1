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

pub(crate) const GAIT_COUNT: usize = 8;
/// The machine's parameters that the `AnimationDriver` writes.
const GAIT_PARAMETER: &str = "gait";
pub(crate) const VELOCITY_PARAMETER: &str = "velocity";

struct GaitClip {
    /// How long blending into it takes, in seconds.
    blend_time: f32,
    /// The words that a clip for it may be named by, best first.
    keywords: &'static [&'static str],
}

const IDLE: GaitClip = GaitClip { blend_time: 0.15, keywords: &["idle", "stand"] };

/// In the order of `Gait`.
const GAITS: [GaitClip; GAIT_COUNT] = [
    IDLE,
    GaitClip { blend_time: 0.1, keywords: &["walk", "jog", "run"] },
    GaitClip { blend_time: 0.15, keywords: &["sprint", "run", "jog", "walk"] },
    GaitClip { blend_time: 0.1, keywords: &["crouch", "sneak"] },
    GaitClip { blend_time: 0.08, keywords: &["jumpidle", "jumploop", "jump", "fall"] },
    GaitClip { blend_time: 0.2, keywords: &["fall", "jumpidle", "jumploop", "jump"] },
    GaitClip { blend_time: 0.05, keywords: &["land"] },
    GaitClip { blend_time: 0.3, keywords: &["fly", "swim", "fall", "jumpidle"] },
];

/// Adds a machine and its driver beside `clips`. It has one state, which blends by the gait's index:
/// transitions cannot be interrupted, and would leave a model sliding in its jump pose after a quick landing.
pub(crate) fn gait_machine(
    graph: &mut Graph,
    clips: NodeHandle,
    mut layer: MachineLayer,
    poses: [Handle<PoseNode>; GAIT_COUNT],
) -> NodeHandle {
    let inputs = poses
        .into_iter()
        .zip(GAITS)
        .map(|(pose_source, gait)| IndexedBlendInput { blend_time: gait.blend_time, pose_source });
    let root = layer.add_node(PoseNode::make_blend_animations_by_index(GAIT_PARAMETER.into(), inputs.collect()));
    let state = layer.add_state(State::new("Move", root));
    lay_out(&mut layer, state);
    layer.set_entry_state(state);

    let mut machine = Machine::new();
    machine.layers_mut()[0] = layer;
    machine.set_parameter(GAIT_PARAMETER, Parameter::Index(0));
    machine.set_parameter(VELOCITY_PARAMETER, Parameter::SamplingPoint(Vec2::zeros()));
    let builder = AnimationBlendingStateMachineBuilder::new(BaseBuilder::new())
        .with_machine(machine)
        .with_animation_player(clips.transmute());
    let node = attach(graph, graph[clips].parent(), "Animation", Vec3::zeros(), builder.build_node());
    *edit::<AnimationDriver>(graph, node).velocity_point = VELOCITY_PARAMETER.into();
    node
}

/// Puts every pose node in `state`, and in columns, for the state machine editor to show.
fn lay_out(layer: &mut MachineLayer, state: Handle<State>) {
    const NODES_PER_COLUMN: usize = 6;
    /// The room for each node on that editor's canvas, in pixels.
    const CELL: Vec2 = Vec2::new(260.0, 110.0);

    let handles: Vec<_> = layer.nodes().pair_iter().map(|(handle, _)| handle).collect();
    for (index, handle) in handles.into_iter().enumerate() {
        let column = index / NODES_PER_COLUMN;
        let row = index % NODES_PER_COLUMN;
        let node = layer.node_mut(handle);
        node.parent_state = state;
        node.position = Vec2::new(column as f32 * CELL.x, row as f32 * CELL.y);
    }
}

/// Gives an imported model a machine, choosing its clips by their names. `None` if all its clips have one already.
pub fn animate(graph: &mut Graph, model: NodeHandle) -> Option<NodeHandle> {
    let (player_node, player) = graph
        .traverse_iter(model)
        .filter(|&(handle, _)| !has_machine(graph, handle))
        .find_map(|(handle, node)| Some((handle, node.cast::<AnimationPlayer>()?)))?;
    let clips: Vec<_> =
        player.animations().pair_iter().map(|(handle, animation)| NamedClip::new(handle, animation.name())).collect();

    let idle = best_clip(&clips, &IDLE).or(clips.first())?;
    let mut layer = MachineLayer::new();
    let poses = GAITS.map(|gait| {
        let clip = best_clip(&clips, &gait).unwrap_or(idle);
        layer.add_node(PoseNode::make_play_animation(clip.handle))
    });
    Some(gait_machine(graph, player_node, layer, poses))
}

/// Whether any state machine in the scene plays that node's clips.
fn has_machine(graph: &Graph, player: NodeHandle) -> bool {
    let mut machines = graph.linear_iter().filter_map(|node| node.cast::<AnimationBlendingStateMachine>());
    machines.any(|machine| machine.animation_player() == player.transmute::<AnimationPlayer>())
}

struct NamedClip {
    handle: Handle<Animation>,
    /// In lower case, with only its letters and digits, so that Jump_Idle and JumpIdle are alike.
    plain_name: String,
}

impl NamedClip {
    fn new(handle: Handle<Animation>, name: &str) -> Self {
        Self { handle, plain_name: name.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "") }
    }
}

fn best_clip<'a>(clips: &'a [NamedClip], gait: &GaitClip) -> Option<&'a NamedClip> {
    gait.keywords.iter().find_map(|keyword| {
        let matching = clips.iter().filter(|clip| clip.plain_name.contains(keyword));
        // The shortest name is the plainest clip: Idle, and not Sit_Chair_Idle.
        matching.min_by_key(|clip| clip.plain_name.len())
    })
}
