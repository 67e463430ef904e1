//! `--set`: changing one field before the run.

use super::Failure;
use crate::{
    base::NodeHandle,
    inspect::{set_field, Modes, SceneInspector},
    registry::Registry,
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use std::{rc::Rc, str::FromStr};

#[derive(Clone)]
pub struct Override {
    /// `camera`, `movement` or a node's name.
    what: String,
    field: String,
    value: String,
}

impl FromStr for Override {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const USAGE: &str = "write it as in camera.angle_threshold=40";

        let (path, value) = text.split_once('=').ok_or(USAGE)?;
        // At the last dot, because a node's name may have dots of its own.
        let (what, field) = path.rsplit_once('.').ok_or(USAGE)?;
        Ok(Self { what: what.into(), field: field.into(), value: value.into() })
    }
}

impl Override {
    pub fn apply_all(overrides: &[Self], registry: &Rc<Registry>, graph: &mut Graph) -> Result<(), Failure> {
        for setting in overrides {
            let failure = |cause| Failure::Other(format!("--set {}.{}: {cause}", setting.what, setting.field));
            setting.apply(registry, graph).map_err(failure)?;
        }
        Ok(())
    }

    fn apply(&self, registry: &Rc<Registry>, graph: &mut Graph) -> Result<(), String> {
        let node = match self.what.as_str() {
            "movement" => player_modes(registry, graph).movement.ok_or("the player has no movement mode")?,
            "camera" => player_modes(registry, graph).camera.ok_or("the player has no camera mode")?,
            name => node_named(name, graph)?,
        };
        set_field(registry, graph, node, &self.field, &self.value)
    }
}

/// The modes that the player starts in.
fn player_modes(registry: &Rc<Registry>, graph: &Graph) -> Modes {
    let scene_inspector = SceneInspector::new(registry.clone(), graph);
    let player = scene_inspector.player_actor();
    player.map(|actor| scene_inspector.starting_modes(graph, actor)).unwrap_or_default()
}

fn node_named(name: &str, graph: &Graph) -> Result<NodeHandle, String> {
    let named: Vec<_> = graph.pair_iter().filter(|(_, node)| node.name() == name).map(|(handle, _)| handle).collect();
    let Some(&first) = named.first() else {
        return Err(format!("no node is called \"{name}\". Use camera, movement or a node's name"));
    };
    // A prefab's root often shares its actor's name, so only nodes with scripts count.
    let scripted: Vec<_> = named.into_iter().filter(|&node| graph[node].has_scripts_assigned()).collect();
    match scripted[..] {
        // It has no field to set, and `set_field` says so.
        [] => Ok(first),
        [node] => Ok(node),
        _ => Err(format!("{} nodes are called \"{name}\". Rename the one that you mean", scripted.len())),
    }
}
