//! What the panel can show, and which scripts it shows for each.

use crate::{
    chooser::Choice,
    edits::ScriptAddress,
    form::{Section, Shown},
    node_names,
};
use fyrox::{scene::graph::Graph, script::Script};
use fyrox_tether::{
    internal::{Modes, Role, SceneInspector, ScriptInfo},
    scripts::{Actor, CameraRig, Comfort, Controller, Cutscene, PlayerBrain, Trigger, Zone},
    NodeHandle,
};

/// The list's headings, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Actors,
    Rigs,
    Input,
    Abilities,
    Zones,
    Events,
    Brains,
    Modes,
    Others,
}

impl Heading {
    fn of(script: &Script, role: Role) -> Self {
        match role {
            _ if script.cast::<Actor>().is_some() => Self::Actors,
            _ if script.cast::<CameraRig>().is_some() => Self::Rigs,
            _ if script.cast::<PlayerBrain>().is_some() || script.cast::<Comfort>().is_some() => Self::Input,
            _ if script.cast::<Zone>().is_some() => Self::Zones,
            _ if script.cast::<Trigger>().is_some() || script.cast::<Cutscene>().is_some() => Self::Events,
            _ if script.cast::<Controller>().is_some() => Self::Brains,
            Role::Ability => Self::Abilities,
            Role::Brain => Self::Brains,
            Role::Movement | Role::Camera | Role::Extension => Self::Modes,
            Role::Component => Self::Others,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Actors => "Actors",
            Self::Rigs => "Camera rigs",
            Self::Input => "Input",
            Self::Abilities => "Abilities and level pieces",
            Self::Zones => "Zones",
            Self::Events => "Triggers and cutscenes",
            Self::Brains => "Brains and controllers",
            Self::Modes => "Modes and camera extensions",
            Self::Others => "Others",
        }
    }
}

/// Every node that has one of Tether's scripts, under the first heading that suits it.
pub(super) fn choices(scene_inspector: &SceneInspector, graph: &Graph, content: NodeHandle) -> Vec<Choice<NodeHandle>> {
    let heading_of = |script: &ScriptInfo| Some(Heading::of(ScriptAddress::of(script).get(graph)?, script.role));
    let with_heading = |node| Some((scene_inspector.scripts(graph, node).iter().filter_map(heading_of).min()?, node));
    let mut rows: Vec<_> = scene_inspector.nodes().filter_map(with_heading).collect();
    rows.sort_by_key(|&(heading, node)| (heading, graph[node].name()));

    let nodes: Vec<_> = rows.iter().map(|&(_, node)| node).collect();
    let labels = node_names::telling_apart(graph, &nodes, content);
    rows.into_iter().zip(labels).map(|((heading, node), label)| Choice::new(heading.words(), label, node)).collect()
}

/// The scripts of the movement and the camera that a subject uses, and its own. An actor's are tuned least, and so
/// come last. A search also finds the rest of an actor, such as its abilities and its input.
pub(super) fn sections(subject: NodeHandle, scene_inspector: &SceneInspector, graph: &Graph) -> Vec<Section> {
    let Modes { movement, camera } = scene_inspector.modes_of(graph, subject);
    // Two modes may share a node with each other or with the subject, and each node is shown once.
    let mut nodes: Vec<_> = movement.into_iter().chain(camera).filter(|&mode| mode != subject).collect();
    nodes.dedup();
    nodes.insert(if graph[subject].has_script::<Actor>() { nodes.len() } else { 0 }, subject);

    let mut sections = Vec::new();
    for &node in &nodes {
        sections.extend(sections_of(node, Shown::Always, scene_inspector, graph));
    }
    for node in scene_inspector.parts_of_actor(graph, subject).into_iter().filter(|part| !nodes.contains(part)) {
        sections.extend(sections_of(node, Shown::InSearches, scene_inspector, graph));
    }
    sections
}

fn sections_of(node: NodeHandle, shown: Shown, scene_inspector: &SceneInspector, graph: &Graph) -> Vec<Section> {
    let name = graph[node].name();
    let section = |script: ScriptInfo| {
        let title = if name == script.label { name.into() } else { format!("{name}: {}", script.label) };
        Section { address: ScriptAddress::of(&script), title, shown }
    };
    scene_inspector.scripts(graph, node).into_iter().map(section).collect()
}
