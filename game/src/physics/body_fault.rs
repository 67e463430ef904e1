//! Why a node cannot be an actor's body, in words for a designer.

use super::{mass, parts::is_ragdolled, pose_of, rigid_body, CharacterBody};
use crate::{
    base::{self_and_ancestors, NodeHandle},
    math::Vec3,
};
use fyrox::scene::{graph::Graph, rigidbody::RigidBodyType};

/// A scale this near to 1 is only rounding.
const SCALE_TOLERANCE: f32 = 1e-3;

/// The first reason why a node cannot serve as an actor's body, with its remedy.
pub(crate) fn body_fault(graph: &Graph, node: NodeHandle) -> Option<&'static str> {
    let fault = match rigid_body(graph, node) {
        None => "has an Actor script but is no rigid body. Move the script to a Rigid Body node.",
        Some(body) if body.body_type() != RigidBodyType::Dynamic && !is_ragdolled(graph, node) => {
            "is not a dynamic body, so forces cannot move it. Set its Body Type to Dynamic."
        }
        Some(body) if mass::colliders(graph, body).all(|(_, collider)| collider.is_sensor()) => {
            "has no collider. Add a Collider as a direct child, and leave Is Sensor off."
        }
        Some(_) if CharacterBody::measure(graph, node).is_none() || pose_of(graph, node).is_none() => {
            "has no usable size, mass or position. Give it a positive mass and a collider with volume."
        }
        Some(_) if is_scaled(graph, node) => {
            "is scaled, or has a scaled parent, and colliders ignore scale. Set the scale to 1 and resize the collider."
        }
        Some(_) => return None,
    };
    Some(fault)
}

/// Whether a node or any of its ancestors is scaled.
pub(crate) fn is_scaled(graph: &Graph, node: NodeHandle) -> bool {
    let scale_of = |node: NodeHandle| **graph[node].local_transform().scale();
    self_and_ancestors(graph, node).any(|node| (scale_of(node) - Vec3::repeat(1.0)).amax() > SCALE_TOLERANCE)
}
