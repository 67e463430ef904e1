//! The words on the screen: the player's caption, and the read-out that comes with the gizmos.

use crate::{
    director::Director,
    input::{Action, DeviceKind},
    runtime::{Caption, Controller},
};
use fyrox::scene::graph::Graph;

/// The caption that applies to the player now, with its actions replaced by their bindings.
pub(crate) fn caption(director: &Director, graph: &Graph, device: DeviceKind) -> Option<String> {
    let world = director.world(graph);
    let (player, controller) = director.player_state()?;
    let is_in_zone = |zone| director.player_actor().is_some_and(|actor| actor.zones.is_in(zone));
    // A condition that is left empty always holds.
    let applies = |caption: &&Caption| {
        (caption.actor.is_none() || controller.actor == Some(*caption.actor))
            && (caption.zone.is_none() || is_in_zone(*caption.zone))
            && (caption.cutscene.is_none() || director.is_playing(*caption.cutscene))
    };
    let captions = director.captions.keys().filter_map(|&node| world.script::<Caption>(node));
    let winner = captions.filter(applies).max_by_key(|caption| *caption.priority)?;
    let brain = world.script::<Controller>(player)?.player_brain(player, &world)?;
    Some(fill_in(&winner.text, &brain.actions, device))
}

/// Breaks the line at each `|`, and turns `{jump}` into that action's bindings, such as `[Space]`.
fn fill_in(template: &str, actions: &[Action], device: DeviceKind) -> String {
    let mut text = template.replace('|', "\n");
    for action in actions {
        let placeholder = format!("{{{}}}", action.name);
        let bindings = format!("[{}]", action.label(device));
        text = text.replace(&placeholder, &bindings);
    }
    text
}

/// The player's modes and what they are doing, a line each.
pub(super) fn readout(director: &Director) -> String {
    let mut lines = Vec::new();
    if let Some(actor) = director.player_actor() {
        lines.push(format!("Movement  {}", actor.mode.map_or("none", |mode| mode.name)));
        lines.push(format!("Gait  {}", actor.status.gait.as_ref()));
        lines.push(format!("Speed  {:.1} m/s", actor.status.speed()));
    }
    if let Some((_, rig)) = director.main_rig() {
        lines.push(format!("Camera  {}", rig.mode().map_or("none", |mode| mode.name)));
        if let Some(angle) = rig.raw_pose().and_then(|pose| pose.angle()) {
            lines.push(format!("Angle  {:.0}°, threshold {:.0}°", angle.degrees, angle.threshold));
        }
    }
    lines.join("\n")
}
