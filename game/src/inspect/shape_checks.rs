//! The checks for volumes and colliders that are not where the scene seems to have them.

use crate::{
    base::{is_on_or_under, NodeHandle},
    camera::extension::confiner::Confiner,
    physics,
    registry::ScriptWorld,
    runtime::Zone,
    world::{Goal, GravityField, OneWay, RailFollower, Surface, World},
};
use fyrox::{graph::SceneGraph, scene::collider::Collider};

/// The scale tool leaves a volume or a plain collider as it was, which is easy to miss.
pub(super) fn check_scale(node: NodeHandle, world: &ScriptWorld) {
    const SCALED_VOLUME: &str = "is scaled, or has a scaled parent, and its volume ignores scale. \
                                 Set the scale to 1, and drag its handles or set its `size` or `radius`.";
    const SCALED_COLLIDER: &str = "is scaled, or has a scaled parent, and its collider ignores scale. \
                                   Set the scale to 1, and resize the collider and the mesh under it.";

    let graph = world.graph();
    let has_volume = world.script::<Zone>(node).is_some()
        || world.script::<Goal>(node).is_some()
        || world.script::<GravityField>(node).is_some()
        || world.script::<Confiner>(node).is_some_and(|confiner| confiner.centre.is_none())
        || world.abilities(node).any(|(_, ability)| ability.script.volume().is_some());
    if has_volume && physics::is_scaled(graph, node) {
        world.advise(node, SCALED_VOLUME);
    }

    let is_piece = world.script::<RailFollower>(node).is_some()
        || world.script::<Surface>(node).is_some()
        || world.script::<OneWay>(node).is_some();
    let is_plain =
        |&child: &NodeHandle| graph[child].cast::<Collider>().is_some_and(|it| physics::meshes_of(it).is_none());
    if is_piece && graph[node].children().iter().any(is_plain) && physics::is_scaled(graph, node) {
        world.advise(node, SCALED_COLLIDER);
    }
}

/// Those under `root`. A later edit of the level can part one from its mesh.
pub(super) fn check_mesh_colliders(root: NodeHandle, world: &World) {
    const NO_MESH: &str = "is a mesh collider with no mesh. Delete it.";
    const RIDES_ALONE: &str = "rides a rail, and its mesh does not. Delete it, and use Make Solid on the model again.";
    const MISPLACED: &str = "will not be where its mesh is, because its body is under a scaled node. \
                             Delete it, and use Make Solid on the model again.";

    let graph = world.graph();
    for (node, data) in graph.traverse_iter(root).filter(|(_, node)| node.is_globally_enabled()) {
        let Some(mut meshes) = data.cast::<Collider>().and_then(physics::meshes_of) else { continue };
        meshes.retain(|&mesh| graph.is_valid_handle(mesh));
        let body = data.parent();
        let is_on_body = |&mesh: &NodeHandle| is_on_or_under(graph, mesh, body);
        if meshes.is_empty() {
            world.advise(node, NO_MESH);
        } else if world.script::<RailFollower>(body).is_some() && !meshes.iter().any(is_on_body) {
            world.advise(node, RIDES_ALONE);
        } else if physics::misplaces_meshes(graph, body) {
            world.advise(node, MISPLACED);
        }
    }
}
