//! The words on the screen: the player's caption, and the read-out that comes with the gizmos.

use crate::{
    director::SceneState,
    input::{Action, DeviceKind, Rebindings},
    runtime::{Caption, Controller},
};
use fyrox::scene::graph::Graph;

/// The prompts and the caption that apply to the player now, with their actions replaced by their bindings.
pub(crate) fn caption(
    state: &SceneState,
    graph: &Graph,
    rebindings: &Rebindings,
    device: DeviceKind,
) -> Option<String> {
    let world = state.world(graph);
    let (player, controller) = state.player_state()?;
    let is_in_zone = |zone| state.player_actor().is_some_and(|actor| actor.zones.is_in(zone));
    // A condition that is left empty always holds.
    let applies = |caption: &&Caption| {
        (caption.actor.is_none() || controller.actor == Some(*caption.actor))
            && (caption.zone.is_none() || is_in_zone(*caption.zone))
            && (caption.cutscene.is_none() || state.is_playing(*caption.cutscene))
    };
    let captions = state.captions.keys().filter_map(|&node| world.script::<Caption>(node));
    let winner = captions.filter(applies).max_by_key(|caption| *caption.priority);

    let mut lines: Vec<String> = Vec::new();
    for (_, trigger) in state.pressable_triggers(graph).filter(|(_, trigger)| !trigger.prompt.is_empty()) {
        let line = format!("{{{}}} {}", *trigger.action, *trigger.prompt);
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines.extend(winner.map(|caption| (*caption.text).clone()));
    let brain = world.script::<Controller>(player)?.player_brain(player, &world)?;
    (!lines.is_empty()).then(|| fill_in(&lines.join("|"), &brain.actions, rebindings, device))
}

/// Breaks the line at each `|`, and turns `{jump}` into that action's bindings, such as `[Space]`.
fn fill_in(template: &str, actions: &[Action], rebindings: &Rebindings, device: DeviceKind) -> String {
    let mut text = template.replace('|', "\n");
    for action in actions {
        let placeholder = format!("{{{}}}", action.name);
        let bindings = format!("[{}]", rebindings.applied_to(action).label(device));
        text = text.replace(&placeholder, &bindings);
    }
    text
}

/// The player's modes and what they are doing, a line each.
pub(super) fn readout(state: &SceneState) -> String {
    let mut lines = Vec::new();
    if let Some(actor) = state.player_actor() {
        lines.push(format!("Movement  {}", actor.mode.map_or("none", |mode| mode.name)));
        lines.push(format!("Gait  {}", actor.status.gait.as_ref()));
        lines.extend(actor.abilities.requests.pose.map(|pose| format!("Ability  {pose}")));
        lines.push(format!("Speed  {:.1} m/s", actor.status.speed()));
    }
    if let Some((_, rig)) = state.main_rig() {
        lines.push(format!("Camera  {}", rig.mode().map_or("none", |mode| mode.name)));
        if let Some(angle) = rig.raw_pose().and_then(|pose| pose.angle()) {
            lines.push(format!("Angle  {:.0}°, threshold {:.0}°", angle.degrees, angle.threshold));
        }
    }
    lines.join("\n")
}
