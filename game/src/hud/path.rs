//! The line that shows a player where the ship will coast to.

use crate::{
    director::SceneState,
    math::Vec3,
    movement::free::Free,
    runtime::CutsceneState,
    world::{Drawing, Ink, Line},
};
use fyrox::scene::graph::Graph;

/// It is empty unless the player coasts in gravity.
pub(crate) fn predicted_path(state: &SceneState, graph: &Graph) -> Vec<Vec3> {
    let world = state.scene.world(graph);
    let path = || {
        let actor = state.player_actor().filter(|actor| !actor.is_held())?;
        let flight = world.script::<Free>(actor.mode?.node)?;
        Some(flight.path(actor.body.as_ref()?, &world, state.scene.motions.tick_length()))
    };
    path().unwrap_or_default()
}

/// It is drawn over the picture, so the part that is behind something is dashed. A cutscene has none.
pub(super) fn of_player(state: &SceneState, graph: &Graph) -> Drawing {
    /// It begins this many of the actor's radii away, so that it does not cross its model.
    const CLEARANCE: f32 = 3.0;
    /// The share of each hidden line that is drawn.
    const DASH: f32 = 0.25;

    let world = state.scene.world(graph);
    let eye = state.main_rig().and_then(|(_, rig)| rig.output).map(|output| output.pose.position);
    let body = state.player_actor().and_then(|actor| actor.body);
    let Some((eye, body)) = eye.zip(body).filter(|_| !state.cutscenes.values().any(CutsceneState::is_playing)) else {
        return Drawing::default();
    };
    let path = predicted_path(state, graph);
    let is_clear_of_actor = |point: &Vec3| (point - body.centre).norm() > CLEARANCE * body.radius();
    let line = |ends: &[Vec3]| {
        let is_hidden = world.first_solid(eye, ends[0], &[body.node]).is_some();
        let to = if is_hidden { ends[0].lerp(&ends[1], DASH) } else { ends[1] };
        Line { from: ends[0], to, ink: Ink::Probe }
    };
    let lines = path.windows(2).filter(|ends| ends.iter().all(is_clear_of_actor)).map(line).collect();
    Drawing { lines, ..Drawing::default() }
}
