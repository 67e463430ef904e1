//! Saying what a playtest has left out.

use super::{bot::Bot, discoveries::Discoveries, era::Era, level::Level};
use crate::{base::NodeHandle, movement::ability::action_clip::ActionClip, physics, runtime::When};
use fyrox::graph::SceneGraph;

pub(super) const TRICKS: &str =
    "Trick moves, such as a kick off one wall, or a jump far round one. A player may know of one.";
pub(super) const ENDS_AT_ONCE: &str = "Anything, because the level loads another before the player can move.";

/// The first few, and how many more there are.
fn list(names: impl Iterator<Item = String>) -> Option<String> {
    const MOST_NAMED: usize = 5;

    let names: Vec<_> = names.collect::<indexmap::IndexSet<_>>().into_iter().collect();
    let (named, others) = names.split_at(names.len().min(MOST_NAMED));
    let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
    (!named.is_empty()).then(|| named.join(", ") + &more)
}

/// What the level has that the search does not use. `bot` is at the start.
pub(super) fn of_level(bot: &Bot) -> Vec<String> {
    let level = bot.level;
    let state = bot.state();
    let graph = bot.graph();
    let named = |is_meant: &dyn Fn(NodeHandle) -> bool| {
        list(graph.pair_iter().filter(|&(node, _)| is_meant(node)).map(|(_, node)| node.name_owned()))
    };
    let is_unknown_ability = |node: NodeHandle| {
        let is_own = |script| !state.registry.is_built_in(script);
        state.abilities.nodes.contains_key(&node)
            && (graph[node].scripts().any(is_own) || graph[node].has_script::<ActionClip>())
    };
    let is_other_actor = |node| state.actors.contains_key(&node) && Some(node) != state.played_actor();
    let is_prop = |node| physics::is_dynamic(graph, node) && !state.actors.contains_key(&node);
    let switches_movement = |node: NodeHandle| graph[node].try_get_scripts::<When>().any(|it| it.movement.is_some());
    let sentences = [
        list(level.unknown_scripts.iter().cloned())
            .map(|it| format!("The game's own scripts on {it}. The search and its replays were played without them.")),
        named(&is_unknown_ability).map(|it| format!("The buttons of the abilities on {it}.")),
        named(&switches_movement).map(|it| format!("Changing the movement on purpose through {it}.")),
        named(&is_other_actor).map(|it| format!("Taking over other actors with the possess button: {it}.")),
        named(&is_prop).map(|it| format!("Pushing props into place: {it}.")),
    ];
    sentences.into_iter().flatten().collect()
}

pub(super) fn of_modes(modes: impl Iterator<Item = Option<NodeHandle>>, level: &Level) -> Option<String> {
    let name = |mode: Option<NodeHandle>| mode.map_or("having no actor".into(), |mode| level.name_of(mode));
    list(modes.map(name)).map(|it| {
        format!("What does not walk, such as a flier, a turret or `Heading` steering, and where it leads: {it}.")
    })
}

/// For a player that does not walk.
pub(super) fn of_goals(level: &Level) -> Option<String> {
    list(level.goals.iter().map(|&goal| level.name_of(goal)))
        .map(|it| format!("Any goal, so these are unchecked: {it}."))
}

pub(super) fn of_search(found: &Discoveries, level: &Level) -> Vec<String> {
    let sentences = [
        (!found.is_complete).then(|| "The rest of the level, because the search met its limit.".into()),
        of_modes(found.other_modes.iter().copied(), level),
        found.eras.iter().any(Era::passes).then(|| "Close races against the level's timers and doors.".into()),
        found.has_skipped_eras.then(|| "Every order and combination of the level's doors and switches.".into()),
    ];
    sentences.into_iter().flatten().collect()
}
