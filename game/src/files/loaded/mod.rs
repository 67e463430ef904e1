//! What shows only in a scene that has loaded, and would make Fyrox hang or panic in a later tick.
//!
//! By now a node has what it inherits from its prefab, and lacks whatever Fyrox has silently failed to read.

mod animation;
mod shapes;

use super::damage::CORRECT;
use crate::math::Vec3;
use fyrox::{
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        animation::{absm::AnimationBlendingStateMachine, AnimationPlayer},
        collider::Collider,
        graph::Graph,
        joint::Joint,
        light::BaseLight,
        node::Node,
        rigidbody::RigidBody,
        sound::Sound,
    },
};
use std::time::Duration;

pub(super) fn check(graph: &Graph) -> Result<(), String> {
    if !graph.is_valid_handle(graph.get_root()) {
        return Err(format!("has a root that is no longer in the prefab that it comes from. {CORRECT}"));
    }
    for node in graph.linear_iter() {
        if let Some(fault) = scale_fault(node).or_else(|| fault_of_its_type(node, graph)) {
            return Err(format!("is damaged: the node \"{}\" {fault}. {CORRECT}", node.name()));
        }
    }
    Ok(())
}

fn fault_of_its_type(node: &Node, graph: &Graph) -> Option<String> {
    if let Some(collider) = node.cast::<Collider>() {
        shapes::fault(collider, graph)
    } else if let Some(player) = node.cast::<AnimationPlayer>() {
        animation::fault_of_clips(player)
    } else if let Some(machine) = node.cast::<AnimationBlendingStateMachine>() {
        animation::fault_of_machine(machine)
    } else {
        let time = node.cast::<Sound>()?.playback_time();
        Duration::try_from_secs_f32(time).is_err().then(|| format!("has {time:?} in `PlaybackTime`, which is no time"))
    }
}

/// To find the rotation of a body or a light, Fyrox turns a guess about one axis until it fits better or worse. The
/// change goes by the second largest scale, and the rounding by the square of the largest. If that hides the change,
/// it goes on for ever.
fn scale_fault(node: &Node) -> Option<String> {
    /// Safely under four over the precision of an `f32`. It allows 5,000 times in one direction alone.
    const MOST_STRETCH: f32 = 1.5e7;

    let is_physical = node.cast::<RigidBody>().is_some() || node.cast::<Joint>().is_some();
    if !is_physical && node.component_ref::<BaseLight>().is_none() {
        return None;
    }
    let transform = node.global_transform();
    let scale = Vec3::from_fn(|axis, _| transform.column(axis).norm());
    let mut sorted: [f32; 3] = scale.into();
    sorted.sort_by(f32::total_cmp);
    let [_, second, largest] = sorted;
    let is_usable = largest * largest <= MOST_STRETCH * (second + 1.0) && largest.is_finite();
    let fault =
        || format!("has a `LocalScale` of {:?} with its parents', which is too large for Fyrox", scale.as_slice());
    // One that is no number has been reported from the file.
    (!is_usable && (is_physical || !largest.is_nan())).then(fault)
}
