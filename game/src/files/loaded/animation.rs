//! Clips and state machines, whose ranges and handles Fyrox uses unchecked.

use fyrox::{
    core::pool::{Handle, Pool},
    fxhash::FxHashMap,
    scene::animation::{
        absm::{AnimationBlendingStateMachine, MachineLayer, PoseNode},
        AnimationPlayer,
    },
};

pub(super) fn fault_of_clips(player: &AnimationPlayer) -> Option<String> {
    let clip = player.animations().iter().find(|clip| {
        let slice = clip.time_slice();
        !(0.0..=f32::MAX).contains(&(slice.end - slice.start))
    })?;
    Some(format!("has {:?} as the `TimeSlice` of the clip \"{}\"", clip.time_slice(), clip.name()))
}

pub(super) fn fault_of_machine(machine: &AnimationBlendingStateMachine) -> Option<String> {
    let described = |layer: &MachineLayer| Some(format!("has {} in the layer \"{}\"", fault_of(layer)?, layer.name()));
    machine.machine().layers().iter().find_map(described)
}

fn dangles<T: 'static>(handle: Handle<T>, pool: &Pool<T>) -> bool {
    handle.is_some() && !pool.is_valid_handle(handle)
}

fn fault_of(layer: &MachineLayer) -> Option<&'static str> {
    let states = layer.states();
    let poses = layer.nodes();
    // The other kinds of pose pass over an input that is gone.
    let has_lost_an_input = |pose: &PoseNode| {
        matches!(pose, PoseNode::BlendAnimationsByIndex(_)) && pose.children().iter().any(|&it| dangles(it, poses))
    };
    if dangles(layer.active_state(), states) {
        Some("an `ActiveState` that does not exist")
    } else if dangles(layer.active_transition(), layer.transitions()) {
        Some("an `ActiveTransition` that does not exist")
    } else if layer.transitions().iter().any(|it| states.is_valid_handle(it.source()) && dangles(it.dest(), states)) {
        Some("a transition to a state that does not exist")
    } else if poses.iter().any(has_lost_an_input) {
        Some("a blend of a pose that does not exist")
    } else {
        has_loop(poses).then_some("a pose that is blended from itself")
    }
}

/// Takes away the poses that nothing uses, over and over. Those of a loop are left.
fn has_loop(poses: &Pool<PoseNode>) -> bool {
    let mut users: FxHashMap<_, usize> = poses.pair_iter().map(|(pose, _)| (pose, 0)).collect();
    for input in poses.iter().flat_map(PoseNode::children) {
        users.entry(input).and_modify(|count| *count += 1);
    }
    let mut unused: Vec<_> = users.iter().filter(|(_, &count)| count == 0).map(|(&pose, _)| pose).collect();
    while let Some(pose) = unused.pop() {
        users.remove(&pose);
        for input in poses[pose].children() {
            let Some(count) = users.get_mut(&input) else { continue };
            *count -= 1;
            if *count == 0 {
                unused.push(input);
            }
        }
    }
    !users.is_empty()
}
