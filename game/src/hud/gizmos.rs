use crate::{
    director::SceneState,
    math::Pose,
    world::{Body, Drawing, Sketch},
};
use fyrox::scene::graph::Graph;

/// The gizmos of a running game: every script's but the movement modes', and the player's present modes.
pub(super) fn of_game(state: &SceneState, graph: &Graph) -> Drawing {
    let world = state.world(graph);
    let actor = state.player_actor();
    let body = actor.and_then(|actor| actor.body).unwrap_or(Body::at(Pose::default()));
    let active_movement = actor.and_then(|actor| actor.mode).map(|mode| mode.node);

    let mut drawing = Drawing::default();
    for &node in state.scripted.keys() {
        if Some(node) == active_movement || world.movement(node).is_none() {
            world.sketch_scripts(node, body, &mut drawing);
        }
    }
    if let Some((node, rig)) = state.main_rig() {
        if let Some(pose) = rig.raw_pose() {
            Sketch::new(node, body, *world, &mut drawing).camera_limits(&pose);
        }
    }
    // Nothing can be dragged in a game.
    drawing.handles.clear();
    drawing
}
