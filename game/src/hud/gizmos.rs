use crate::{
    director::Director,
    math::Pose,
    world::{Body, Drawing, Sketch},
};
use fyrox::scene::graph::Graph;

/// The gizmos of a running game: every script's but the movement modes', and the player's present modes.
pub(super) fn of_game(director: &Director, graph: &Graph) -> Drawing {
    let world = director.world(graph);
    let actor = director.player_actor();
    let body = actor.and_then(|actor| actor.body).unwrap_or(Body::at(Pose::default()));
    let active_movement = actor.and_then(|actor| actor.mode).map(|mode| mode.node);

    let mut drawing = Drawing::default();
    for &node in director.scripted.keys() {
        if Some(node) == active_movement || world.movement(node).is_none() {
            world.sketch_scripts(node, body, &mut drawing);
        }
    }
    if let Some((node, rig)) = director.main_rig() {
        if let Some(pose) = rig.raw_pose() {
            Sketch::new(node, body, *world, &mut drawing).camera_limits(&pose);
        }
    }
    // Nothing can be dragged in a game.
    drawing.handles.clear();
    drawing
}
