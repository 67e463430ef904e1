//! The entry that makes a character of the selected model.

use super::{actors::NewPlayer, solid::is_static_body, EntryBuilder, ExistingNodes};
use crate::edits::{Disable, EditScript, Relink, ScriptAddress, SetShape};
use fyrox::{
    core::log::Log,
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph, node::Node},
    script::Script,
};
use fyrox_tether::{
    internal::{fields, self_and_ancestors, USUAL_HEIGHT},
    scripts::{ActionClip, Actor, Grounded, GroundedFreeLook},
    Frame, NodeHandle, Pose, Vec3,
};
use fyrox_tether_kit::{self as kit, Build, MovementKind};
use fyroxed_base::{command::Command, scene::commands::graph::DeleteSubGraphCommand};

impl EntryBuilder<'_> {
    /// The model goes to the actor that it is under, or else to the player, or else to a new player.
    pub(super) fn character(&mut self, existing: &ExistingNodes) -> Option<NodeHandle> {
        let model =
            selected_model(self.graph, existing.selection.first().copied(), self.content).map_err(Log::err).ok()?;
        let files = kit::clip_files(self.resources, &self.graph[model]);
        let known_actor = actor_over(self.graph, model).or(existing.player);
        let new_player = known_actor.is_none().then(|| self.player_at(model));
        let actor = known_actor.or(new_player.map(|player| player.nodes.actor))?;

        let as_it_was = Relink::as_it_is(self.graph, model);
        let character = kit::character(self.graph, actor, model, &files);
        // The model is put back until the undo step moves it.
        self.changes.push(Command::new(as_it_was.done(self.graph)));
        if let Some(NewPlayer { nodes: player, .. }) = new_player {
            let size = character.height / USUAL_HEIGHT;
            *kit::edit::<Grounded>(self.graph, player.movement).crouch_height *= size;
            *kit::edit::<Grounded>(self.graph, player.movement).step_height *= size.min(1.0);
            *kit::edit::<GroundedFreeLook>(self.graph, player.camera).look_at_height *= size;
        } else {
            self.add_root(character.holder);
            self.keep_heights_within(actor, character.height);
        }

        self.changes.extend(character.capsule.map(|(collider, shape)| Command::new(SetShape { collider, shape })));
        self.changes.extend(character.rivals.into_iter().map(|node| Command::new(Disable(node))));
        // As Make Solid gives it. The actor would carry it about.
        let is_solid =
            |node: &NodeHandle| *node != model && is_static_body(&self.graph[*node]) && is_bare(self.graph, *node);
        let solids: Vec<_> = self.graph.traverse_handle_iter(model).filter(is_solid).collect();
        for node in character.replaced.into_iter().chain(solids) {
            // A part of a prefab would only come back when the scene is next opened.
            let removal = if is_part_of_prefab(&self.graph[node]) {
                Command::new(Disable(node))
            } else {
                // So that Undo puts it back among its siblings where it was.
                self.changes.push(Command::new(Relink::as_it_is(self.graph, node)));
                Command::new(DeleteSubGraphCommand::new(node))
            };
            self.changes.push(removal);
        }
        Some(new_player.map_or(character.holder, |player| player.root))
    }

    /// It is where the model stands, and not where the designer is looking.
    fn player_at(&mut self, model: NodeHandle) -> NewPlayer {
        self.site.ground = Pose::new(self.graph[model].global_position(), Frame::default());
        self.give_floor(Build::Walker);
        self.has_made_player = true;
        let root = self.group("Grounded Player", Vec3::zeros());
        let nodes = kit::player(self.graph, root, MovementKind::Grounded);
        kit::respawn(self.graph, nodes.actor);
        NewPlayer { root, nodes }
    }

    /// A small character would otherwise be no shorter crouched than it is standing, and too short for its own step.
    fn keep_heights_within(&mut self, actor: NodeHandle, height: f32) {
        // As shares of its height:
        const HIGHEST_CROUCH: f32 = 0.85;
        const HIGHEST_STEP: f32 = 0.35;

        let usual = Grounded::default();
        let limits = [
            ("crouch_height", *usual.crouch_height, HIGHEST_CROUCH),
            ("step_height", *usual.step_height, HIGHEST_STEP),
        ];
        let lower = |script: &mut Script| {
            for (field, usual, highest) in limits {
                if fields::numbers_of(script, field).is_some_and(|now| now[0] > highest * height) {
                    fields::put_within_range(script, field, usual * height / USUAL_HEIGHT);
                }
            }
        };
        let edit = |address| limits.iter().find_map(|(field, ..)| EditScript::new(self.graph, address, field, lower));
        for (node, data) in self.graph.traverse_iter(actor) {
            let addresses = (0..data.script_count()).map(|index| ScriptAddress { node, index });
            self.changes.extend(addresses.filter_map(edit).map(Command::new));
        }
    }

    /// Gives a new `ActionClip` the likeliest clip that its actor has, so that it works at once.
    pub(super) fn suggest_clip(&mut self, ability: NodeHandle) {
        const KEYWORDS: [&str; 6] = ["roll", "dodge_forward", "dodge", "attack", "jump", ""];

        let Some(actor) = actor_over(self.graph, ability) else { return };
        let players = self.graph.traverse_iter(actor).filter(|(_, node)| node.is_globally_enabled());
        let players = players.filter_map(|(_, node)| node.cast::<AnimationPlayer>());
        let names: Vec<_> = players.flat_map(|it| it.animations().iter().map(|clip| clip.name().to_owned())).collect();
        let name = KEYWORDS.iter().find_map(|keyword| names.iter().find(|name| name.to_lowercase().contains(keyword)));
        if let Some((script, name)) = self.graph[ability].try_get_script_mut::<ActionClip>().zip(name) {
            script.clip.set_value_and_mark_modified(name.clone());
        }
    }
}

fn actor_over(graph: &Graph, node: NodeHandle) -> Option<NodeHandle> {
    self_and_ancestors(graph, node).find(|&node| graph[node].has_script::<Actor>())
}

/// Whether a body has nothing under it but colliders.
fn is_bare(graph: &Graph, body: NodeHandle) -> bool {
    graph.traverse_iter(body).skip(1).all(|(_, node)| node.is_collider())
}

fn is_part_of_prefab(node: &Node) -> bool {
    node.resource().is_some() && !node.is_resource_instance_root()
}

/// The whole model that the selection means. A click in the scene view selects only one of its meshes.
fn selected_model(graph: &Graph, selected: Option<NodeHandle>, content: NodeHandle) -> Result<NodeHandle, String> {
    const NO_MODEL: &str = "Tether found no model to make a character of. Drag one into the scene, and select it.";

    let selected = selected.filter(|&node| node != content).ok_or(NO_MODEL)?;
    let has = |node, kind: fn(&Node) -> bool| graph.traverse_iter(node).any(|(_, node)| kind(node));
    let is_model = |&node: &NodeHandle| {
        let is_seen = has(node, |node| node.is_mesh() || node.cast::<AnimationPlayer>().is_some());
        node != content && is_seen && !has(node, |node| node.has_script::<Actor>())
    };
    let is_imported = |node: &NodeHandle| graph[*node].is_resource_instance_root() && is_model(node);

    let actor = actor_over(graph, selected);
    let lineage = || self_and_ancestors(graph, selected).take_while(|&node| Some(node) != actor);
    let in_actor = || {
        let top = lineage().last().or(actor).filter(|_| actor.is_some())?;
        // One that has just been dragged on to the actor is its last child.
        let mut children = graph[top].children().iter().rev().copied();
        children.find(is_imported).or(Some(top))
    };
    let model = lineage().find(is_imported).or_else(in_actor).or(Some(selected)).filter(is_model).ok_or(NO_MODEL)?;
    if is_part_of_prefab(&graph[model]) {
        let name = graph[model].name();
        return Err(format!(
            "Tether cannot move \"{name}\", which is a part of a prefab. Open that prefab, and do it there."
        ));
    }
    Ok(model)
}
