//! The entry that gives imported models colliders.
//!
//! A model gets a static body under it, with one collider made of its own triangles. So the collider fits whatever its
//! shape, and goes with the model when that is moved, scaled or copied.

use super::{EntryBuilder, ExistingNodes};
use fyrox::{
    core::log::Log,
    fxhash::FxHashSet,
    graph::SceneGraph,
    scene::{
        animation::AnimationPlayer,
        collider::{Collider, ColliderShape, GeometrySource},
        graph::Graph,
        mesh::Mesh,
        node::Node,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use fyrox_tether::{
    internal::{meshes_of, self_and_ancestors},
    scripts::{Ladder, LockTarget},
    NodeHandle, Vec3,
};
use fyrox_tether_kit as kit;

const NOTHING_TO_DO: &str = "Tether found nothing to make solid. Select a model that has no collider yet, \
                             and is not animated by bones or part of a dynamic body.";

impl EntryBuilder<'_> {
    /// Returns the models.
    pub(super) fn make_solid(&mut self, existing: &ExistingNodes) -> Vec<NodeHandle> {
        let mut covered = meshes_of_colliders(self.graph);
        let mut made_solid = Vec::new();
        for model in existing.selection.iter().flat_map(|&node| models_at(self.graph, node)).collect::<Vec<_>>() {
            let needs_collider = |&node: &NodeHandle| needs_collider(self.graph, node, model) && covered.insert(node);
            let meshes: Vec<_> = self.graph.traverse_handle_iter(model).filter(needs_collider).collect();
            if meshes.is_empty() {
                continue;
            }
            let shape =
                ColliderShape::trimesh(meshes.into_iter().map(|mesh| GeometrySource(mesh.transmute())).collect());
            let root = match body_over(self.graph, model) {
                // So that it rides along, if that is a moving platform.
                Some(body) => kit::collider(self.graph, body, shape),
                None => self.static_body(model, shape),
            };
            self.add_root(root);
            made_solid.push(model);
        }
        if made_solid.is_empty() {
            Log::err(NOTHING_TO_DO);
        }
        made_solid
    }

    /// Fyrox puts a mesh collider in the wrong place if its body is offset under a scaled node, or is mirrored. So
    /// the body is at the origin of the outermost scaled node, and undoes that node's scale.
    fn static_body(&mut self, model: NodeHandle, shape: ColliderShape) -> NodeHandle {
        let scale_of = |node: NodeHandle| **self.graph[node].local_transform().scale();
        let scaled = self_and_ancestors(self.graph, model).filter(|&node| scale_of(node) != Vec3::repeat(1.0));
        let parent = scaled.last().unwrap_or(model);
        let unscaling = scale_of(parent).map(|scale| if scale.is_normal() { scale.recip() } else { 1.0 });
        let body = kit::body(self.graph, parent, "Solid", Vec3::zeros(), RigidBodyType::Static, shape);
        self.graph[body].local_transform_mut().set_scale(unscaling);
        body
    }
}

/// The whole model that a node is part of or, for a group, the scenery that is in it.
fn models_at(graph: &Graph, node: NodeHandle) -> Vec<NodeHandle> {
    let is_part = graph[node].resource().is_some();
    let whole = self_and_ancestors(graph, node).find(|&it| is_part && graph[it].is_resource_instance_root());
    let mut models = Vec::new();
    let top = whole.unwrap_or(node);
    let mut unseen = vec![top];
    while let Some(node) = unseen.pop() {
        if node != top && !is_scenery(graph, node) {
            continue;
        }
        if graph[node].is_resource_instance_root() || graph[node].is_mesh() {
            models.push(node);
        } else {
            unseen.extend(graph[node].children());
        }
    }
    models
}

/// A model that has clips is taken for a character, which may not have been made one yet.
fn is_scenery(graph: &Graph, handle: NodeHandle) -> bool {
    let node = &graph[handle];
    let has_clips = |node: &Node| node.cast().is_some_and(|it: &AnimationPlayer| it.animations().alive_count() > 0);
    let is_animated = node.is_resource_instance_root() && graph.traverse_iter(handle).any(|(_, part)| has_clips(part));
    !is_animated && !node.has_script::<Ladder>() && !node.has_script::<LockTarget>()
}

pub(super) fn is_static_body(node: &Node) -> bool {
    node.cast().is_some_and(|body: &RigidBody| body.body_type() == RigidBodyType::Static)
}

fn body_over(graph: &Graph, node: NodeHandle) -> Option<NodeHandle> {
    self_and_ancestors(graph, node).find(|&it| graph[it].is_rigid_body())
}

fn needs_collider(graph: &Graph, node: NodeHandle, model: NodeHandle) -> bool {
    let Some(mesh) = graph[node].cast::<Mesh>().filter(|mesh| mesh.is_globally_enabled()) else { return false };
    let is_rigid = !mesh.surfaces().is_empty() && mesh.surfaces().iter().all(|surface| surface.bones().is_empty());
    let Some(body) = body_over(graph, node) else { return is_rigid };

    // A mesh that came with its body, or was built on it, shows a collider that is there already.
    let is_put_on_body =
        body != model && body_over(graph, model) == Some(body) && graph[model].is_resource_instance_root();
    let is_dynamic = graph[body].cast().is_some_and(|it: &RigidBody| it.body_type() == RigidBodyType::Dynamic);
    is_rigid && is_put_on_body && !is_dynamic
}

fn meshes_of_colliders(graph: &Graph) -> FxHashSet<NodeHandle> {
    graph.linear_iter().filter_map(|node| meshes_of(node.cast::<Collider>()?)).flatten().collect()
}
