//! The part of a Fyrox state machine that an `Animator` drives: one blend node, with an input and a weight per clip.

use crate::{
    base::NodeHandle,
    math::{clamp, Vec2},
};
use fyrox::{
    core::{pool::Handle, reflect::ResolvePath},
    scene::animation::{
        absm::prelude::{
            BlendPose, Machine, MachineLayer, Parameter, ParameterDefinition, PoseNode, PoseWeight, State,
        },
        Animation, AnimationContainer,
    },
};

const LAYER: &str = "Body";
const STATE: &str = "Locomotion";
const WEIGHT_SUFFIX: &str = " weight";

/// Where the blend node is.
#[derive(Clone, Copy, Debug, Default)]
pub struct BlendPlace {
    pub(crate) layer: usize,
    node: Handle<PoseNode>,
}

/// A clip, and the name of the parameter that is its weight.
pub struct Input {
    clip: Handle<Animation>,
    pub(crate) parameter: String,
}

/// One for each different clip, in their order.
pub fn inputs(clips: &AnimationContainer, handles: impl IntoIterator<Item = Handle<Animation>>) -> Vec<Input> {
    let mut inputs: Vec<Input> = Vec::new();
    for clip in handles {
        if inputs.iter().all(|input| input.clip != clip) {
            inputs.push(Input { clip, parameter: format!("{}{WEIGHT_SUFFIX}", clips[clip].name()) });
        }
    }
    inputs
}

/// Makes the blend node have exactly these inputs. A machine that has no such node gets a new layer with one.
pub fn connect(machine: &mut Machine, wanted: &[Input]) -> BlendPlace {
    let place = find_blend(machine).unwrap_or_else(|| add_blend(machine));
    let old_parameters = replace_inputs(&mut machine.layers_mut()[place.layer], place.node, wanted);

    // Fyrox has no call that removes a parameter.
    machine.parameters_mut().get_resolve_path_mut::<Vec<ParameterDefinition>>("parameters", &mut |all| {
        if let Ok(all) = all {
            all.retain(|parameter| !old_parameters.contains(&parameter.name));
        }
    });
    for (index, input) in wanted.iter().enumerate() {
        machine.set_parameter(&input.parameter, Parameter::Weight(if index == 0 { 1.0 } else { 0.0 }));
    }
    place
}

fn parameter_of(input: &BlendPose) -> Option<&String> {
    match &input.weight {
        PoseWeight::Parameter(name) => Some(name).filter(|name| name.ends_with(WEIGHT_SUFFIX)),
        PoseWeight::Constant(_) => None,
    }
}

/// It is known by its inputs, so that a designer may rename its state, or put other nodes round it.
fn find_blend(machine: &Machine) -> Option<BlendPlace> {
    machine.layers().iter().enumerate().find_map(|(index, layer)| {
        let is_ours = |(_, node): &(_, &PoseNode)| {
            let PoseNode::BlendAnimations(blend) = node else { return false };
            let is_in_our_state = layer.states().try_borrow(node.parent_state).is_ok_and(|state| state.name == STATE);
            let has_our_inputs = blend.pose_sources.iter().all(|input| parameter_of(input).is_some());
            has_our_inputs && (is_in_our_state || !blend.pose_sources.is_empty())
        };
        layer.nodes().pair_iter().find(is_ours).map(|(node, _)| BlendPlace { layer: index, node })
    })
}

fn add_blend(machine: &mut Machine) -> BlendPlace {
    /// On the canvases of Fyrox's state machine editor, in pixels.
    const STATE_POSITION: Vec2 = Vec2::new(60.0, 60.0);
    const BLEND_POSITION: Vec2 = Vec2::new(420.0, 20.0);

    let mut layer = MachineLayer::new();
    layer.set_name(LAYER);
    let node = layer.add_node(PoseNode::make_blend_animations(Vec::new()));
    let state = layer.add_state(State { position: STATE_POSITION, ..State::new(STATE, node) });
    layer.set_entry_state(state);
    layer.node_mut(node).parent_state = state;
    layer.node_mut(node).position = BLEND_POSITION;
    machine.add_layer(layer);
    BlendPlace { layer: machine.layers().len() - 1, node }
}

/// Returns the parameters of the inputs that it had.
fn replace_inputs(layer: &mut MachineLayer, blend: Handle<PoseNode>, wanted: &[Input]) -> Vec<String> {
    /// From the blend node to its first input, and from each input to the next, in pixels.
    const FIRST_INPUT: Vec2 = Vec2::new(-400.0, 0.0);
    const NEXT_INPUT: Vec2 = Vec2::new(0.0, 64.0);

    let state = layer.node(blend).parent_state;
    let position = layer.node(blend).position;
    let input = |(index, Input { clip, parameter }): (usize, &Input)| {
        let mut node = PoseNode::make_play_animation(*clip);
        node.parent_state = state;
        node.position = position + FIRST_INPUT + NEXT_INPUT * index as f32;
        BlendPose::with_param_weight(parameter, layer.add_node(node))
    };
    let mut inputs: Vec<_> = wanted.iter().enumerate().map(input).collect();
    if let PoseNode::BlendAnimations(blend) = layer.node_mut(blend) {
        std::mem::swap(&mut blend.pose_sources, &mut inputs);
    }
    for old in &inputs {
        layer.nodes_mut().try_free(old.pose_source).ok();
    }
    inputs.iter().filter_map(parameter_of).cloned().collect()
}

impl BlendPlace {
    /// Whether the machine does nothing but play the blend node.
    pub(crate) fn is_all_of(self, machine: &Machine) -> bool {
        let [layer] = machine.layers() else { return false };
        layer.mask().inner().is_empty() && layer.states().iter().all(|state| state.root == self.node)
    }

    /// How much of a bone's pose comes from the blend node's state, from 0 to 1.
    pub(crate) fn share_of_pose(self, machine: &Machine, bone: Option<NodeHandle>) -> f32 {
        let share = |layer: &MachineLayer| {
            let state = layer.nodes().try_borrow(self.node).ok()?.parent_state;
            Some(match layer.transitions().try_borrow(layer.active_transition()) {
                Ok(transition) if transition.dest() == state => transition.blend_factor(),
                Ok(transition) if transition.source() == state => 1.0 - transition.blend_factor(),
                _ => f32::from(layer.active_state() == state),
            })
        };
        let poses_bone = |layer: &&MachineLayer| {
            bone.and_then(|bone| layer.pose().poses().get(&bone)).is_some_and(|pose| !pose.values.values.is_empty())
        };
        let layers_over = machine.layers().iter().skip(self.layer + 1).filter(poses_bone);
        let uncovered: f32 = layers_over.map(|layer| 1.0 - clamp(layer.weight(), 0.0, 1.0)).product();
        uncovered * machine.layers().get(self.layer).and_then(share).unwrap_or(0.0)
    }
}

/// Whether a designer has added a layer or a state.
pub(crate) fn has_own_states(machine: &Machine) -> bool {
    let mut states = machine.layers().iter().flat_map(|layer| layer.states().iter());
    states.any(|state| state.name != STATE)
}

/// Stops a clip from being sampled, and empties its last pose, which Fyrox would go on copying and blending.
pub(crate) fn silence(clip: &mut Animation) {
    let bindings = std::mem::take(clip.track_bindings_mut());
    clip.tick(0.0);
    *clip.track_bindings_mut() = bindings;
    clip.set_enabled(false);
}
