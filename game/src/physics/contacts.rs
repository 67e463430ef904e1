//! What an actor's colliders touched in the last step. Fyrox allocates to answer, so ask only with cause.

use super::{mass, query::interact, rigid_body};
use crate::{
    base::NodeHandle,
    math::{Vec3, Vec3Ext},
};
use fyrox::{core::arrayvec::ArrayVec, graph::SceneGraph, scene::graph::Graph};

/// Surfaces this near count as touching, in metres.
const TOUCHING: f32 = 0.01;
/// Contacts with one body whose normals are within this cosine are one, and the deepest is the true one.
/// The others are the edges of the neighbouring triangles, which would make a smooth mesh seem cupped.
const SAME_NORMAL: f32 = 0.82;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// Out of the other body, toward the actor.
    pub normal: Vec3,
    pub point: Vec3,
    /// How far the two overlap, in metres.
    pub depth: f32,
    pub body: NodeHandle,
}

pub(crate) type Contacts = ArrayVec<Contact, 6>;

pub(crate) fn contacts_of(graph: &Graph, node: NodeHandle) -> Contacts {
    let mut contacts = Contacts::new();
    for (handle, own) in rigid_body(graph, node).into_iter().flat_map(|body| mass::colliders(graph, body)) {
        for pair in own.contacts(&graph.physics) {
            let Ok(other) = graph.try_get(pair.other(handle.transmute())) else { continue };
            if !interact(own.solver_groups(), other.solver_groups()) {
                continue;
            }
            let is_first = pair.collider1 == handle.transmute::<fyrox::scene::collider::Collider>();
            for manifold in &pair.manifolds {
                let Some(found) = manifold.points.iter().find(|point| point.dist < TOUCHING) else { continue };
                let (normal, local_point) =
                    if is_first { (-manifold.normal, found.local_p1) } else { (manifold.normal, found.local_p2) };
                let Some(normal) = normal.direction() else { continue };
                let point = own.global_transform().transform_point(&local_point.into()).coords;
                let contact = Contact { normal, point, depth: -found.dist, body: other.parent() };
                match contacts.iter_mut().find(|it| it.body == contact.body && it.normal.dot(&normal) > SAME_NORMAL) {
                    Some(known) if known.depth < contact.depth => *known = contact,
                    Some(_) => {}
                    None => _ = contacts.try_push(contact),
                }
            }
        }
    }
    contacts
}
