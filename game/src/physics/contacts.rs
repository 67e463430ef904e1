//! What an actor's colliders touched in the last step. Fyrox allocates to answer, so ask only with cause.

use super::{mass, query::interact, rigid_body};
use crate::{
    base::NodeHandle,
    math::{Vec3, Vec3Ext},
};
use fyrox::{
    core::arrayvec::ArrayVec,
    graph::SceneGraph,
    scene::{collider::Collider, graph::Graph},
};

/// Surfaces this near count as touching, in metres.
const TOUCHING: f32 = 0.01;
/// Contacts with one body whose normals are within this cosine are one, and the deepest is the true one.
/// The others are the edges of the neighbouring triangles, which would make a smooth mesh seem cupped.
const SAME_NORMAL: f32 = 0.82;
/// Any more are dropped, so that the list needs no allocation.
const MOST_CONTACTS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// Out of the other body, toward the actor.
    pub normal: Vec3,
    pub point: Vec3,
    /// How far the two overlap, in metres.
    pub depth: f32,
    pub body: NodeHandle,
}

pub(crate) type Contacts = ArrayVec<Contact, MOST_CONTACTS>;

pub(crate) fn contacts_of(graph: &Graph, node: NodeHandle) -> Contacts {
    let mut contacts = Contacts::new();
    let Some(body) = rigid_body(graph, node) else { return contacts };
    for (handle, own) in mass::colliders(graph, body) {
        let handle = handle.transmute::<Collider>();
        for pair in own.contacts(&graph.physics) {
            let Ok(other) = graph.try_get(pair.other(handle)) else { continue };
            // The physics also lists pairs that its solver lets pass through each other.
            if !interact(own.solver_groups(), other.solver_groups()) {
                continue;
            }
            // A manifold's normal points out of the pair's first collider, which may be either one.
            let is_own_first = pair.collider1 == handle;
            for manifold in &pair.manifolds {
                let Some(touch) = manifold.points.iter().find(|point| point.dist < TOUCHING) else { continue };
                let normal = if is_own_first { -manifold.normal } else { manifold.normal };
                let Some(normal) = normal.direction() else { continue };
                let local_point = if is_own_first { touch.local_p1 } else { touch.local_p2 };
                let point = own.global_transform().transform_point(&local_point.into()).coords;
                add_or_merge(&mut contacts, Contact { normal, point, depth: -touch.dist, body: other.parent() });
            }
        }
    }
    contacts
}

fn add_or_merge(contacts: &mut Contacts, contact: Contact) {
    let is_same = |known: &Contact| known.body == contact.body && known.normal.dot(&contact.normal) > SAME_NORMAL;
    if let Some(known) = contacts.iter_mut().find(|known| is_same(known)) {
        if known.depth < contact.depth {
            *known = contact;
        }
    } else if !contacts.is_full() {
        contacts.push(contact);
    }
}
