use crate::{
    director::Director,
    runtime::{Caption, Controller},
};
use fyrox::scene::graph::Graph;

/// The caption that applies to the player now, with its actions replaced by their bindings.
pub(crate) fn caption(director: &Director, graph: &Graph, on_pad: bool) -> Option<String> {
    let world = director.world(graph);
    let (player, controller) = director.player_state()?;
    let applies = |caption: &&Caption| {
        (caption.actor.is_none() || controller.actor == Some(*caption.actor))
            && (caption.zone.is_none() || director.player_actor().is_some_and(|actor| actor.zones.is_in(*caption.zone)))
            && (caption.cutscene.is_none() || director.is_playing(*caption.cutscene))
    };
    let captions = director.captions.keys().filter_map(|&node| world.script::<Caption>(node));
    let text = captions.filter(applies).max_by_key(|caption| *caption.priority)?.text.replace('|', "\n");
    let brain = world.script::<Controller>(player)?.player_brain(player, &world)?;
    Some(brain.actions.iter().fold(text, |text, action| {
        let label =
            Some(action.label(on_pad)).filter(|label| !label.is_empty()).unwrap_or_else(|| action.label(!on_pad));
        text.replace(&format!("{{{}}}", action.name), &format!("[{label}]"))
    }))
}

pub(super) fn readout(director: &Director) -> String {
    let mut lines = Vec::new();
    if let Some(actor) = director.player_actor() {
        lines.push(format!("Movement  {}", actor.mode.map_or("none", |mode| mode.name)));
        lines.push(format!("Gait  {}", actor.status.gait.as_ref()));
        lines.push(format!("Speed  {:.1} m/s", actor.status.speed()));
    }
    if let Some((_, rig)) = director.main_rig() {
        lines.push(format!("Camera  {}", rig.mode().map_or("none", |mode| mode.name)));
        let angle = rig.raw_pose().and_then(|pose| pose.angle());
        lines.extend(angle.map(|angle| format!("Angle  {:.0}°, threshold {:.0}°", angle.degrees, angle.threshold)));
    }
    lines.join("\n")
}
