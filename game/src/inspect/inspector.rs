//! How a still scene is wired.

use crate::{
    base::{is_on_or_under, script_on, self_and_ancestors, self_and_children, Axis, Button, Intent, NodeHandle},
    brain::player::PlayerBrain,
    director::SceneState,
    math::Vec3,
    movement::Handling,
    physics::CharacterBody,
    registry::{Registry, Role, ScriptWorld},
    runtime::{possession, Actor, CameraRig, Contest, Controller, ModeSlot, When, Zone, ZoneOverlaps, ZoneProbe},
    world::{Body, Orbits, Problems, World},
};
use fyrox::{
    fxhash::{FxHashMap, FxHashSet},
    graph::SceneGraph,
    scene::graph::Graph,
    script::ScriptTrait,
};
use std::rc::Rc;
use strum::VariantNames;

/// A script that Tether knows, and where it is.
#[derive(Clone, Debug, PartialEq)]
pub struct ScriptInfo {
    pub node: NodeHandle,
    /// Among the node's scripts.
    pub index: usize,
    pub label: String,
    pub role: Role,
}

/// The nodes of a movement mode and a camera mode.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Modes {
    pub movement: Option<NodeHandle>,
    pub camera: Option<NodeHandle>,
}

impl Modes {
    fn winning(contest: Contest, world: &ScriptWorld) -> Self {
        let winner = |slot| contest.winning_mode(slot, world).map(|winner| winner.mode.node);
        Self { movement: winner(ModeSlot::Movement), camera: winner(ModeSlot::Camera) }
    }
}

/// It is true of the graph as it was, so make a new one after an edit. It never changes the graph.
pub struct SceneInspector {
    /// One that has its index, and never ticks.
    pub(super) state: SceneState,
    pub(super) root: NodeHandle,
    // The rest is looked up once, because the checks ask for it at every node.
    /// The first controller that has a player's brain.
    pub(super) player: Option<NodeHandle>,
    player_actor: Option<NodeHandle>,
    rig: Option<NodeHandle>,
    /// For a mode, the first zone that names it.
    pub(super) zones_by_mode: FxHashMap<NodeHandle, NodeHandle>,
    /// For a mode, the first actor that names it.
    pub(super) actors_by_mode: FxHashMap<NodeHandle, NodeHandle>,
}

impl SceneInspector {
    pub fn new(registry: Rc<Registry>, graph: &Graph) -> Self {
        Self::within(registry, graph, graph.get_root())
    }

    /// Leaves out what is not under `root`, such as the editor's own nodes.
    pub fn within(registry: Rc<Registry>, graph: &Graph, root: NodeHandle) -> Self {
        let mut state = SceneState::new(registry);
        *state.scene.problems.get_mut() = Problems::unlimited();
        // In the order that the game meets them, which decides who the first player is.
        for (handle, node) in graph.pair_iter() {
            if is_on_or_under(graph, handle, root) {
                state.register(handle, node);
            }
        }
        state.scene.rails.refresh(graph);
        Orbits::plan(&mut state.scene, graph, 0.0);
        state.scene.refresh_gravity(graph);
        state.zones.refresh(&state.scene.world(graph));

        let world = state.world(graph);
        let player = state.controllers.keys().copied().find(|&node| player_brain(node, &world).is_some());
        Self {
            root,
            player,
            player_actor: player.and_then(|player| possession::first_claim(player, &world)).map(|claim| claim.actor),
            rig: state.rigs.keys().copied().find(|&rig| script_on::<CameraRig>(graph, rig).is_some()),
            zones_by_mode: by_mode(state.zones.nodes.keys(), graph, |zone: &Zone| [*zone.movement, *zone.camera]),
            actors_by_mode: by_mode(state.actors.keys(), graph, |actor: &Actor| [*actor.movement, *actor.camera]),
            state,
        }
    }

    pub(super) fn world<'a>(&'a self, graph: &'a Graph) -> ScriptWorld<'a> {
        self.state.world(graph)
    }

    /// The scripts on a node that Tether knows.
    pub fn scripts(&self, graph: &Graph, handle: NodeHandle) -> Vec<ScriptInfo> {
        let Ok(node) = graph.try_get_node(handle) else { return Vec::new() };
        let info = |index| {
            let kind = self.state.registry.kind_of(node.script(index)?)?;
            Some(ScriptInfo { node: handle, index, label: kind.label(), role: kind.role() })
        };
        (0..node.script_count()).filter_map(info).collect()
    }

    /// Every node with such a script.
    pub fn nodes(&self) -> impl Iterator<Item = NodeHandle> + '_ {
        self.state.scripted.keys().copied()
    }

    pub fn player_actor(&self) -> Option<NodeHandle> {
        self.player_actor
    }

    /// The scripted nodes under an actor and, for the player's, those under its controller and the rig.
    pub fn parts_of_actor(&self, graph: &Graph, actor: NodeHandle) -> Vec<NodeHandle> {
        let of_player = [self.player, self.rig].into_iter().flatten().filter(|_| self.player_actor == Some(actor));
        let tops = [actor].into_iter().filter(|actor| self.state.actors.contains_key(actor)).chain(of_player);
        let parts = tops.flat_map(|top| graph.traverse_handle_iter(top));
        // A controller may be under its actor.
        let mut seen = FxHashSet::default();
        parts.filter(|part| self.state.scripted.contains_key(part) && seen.insert(*part)).collect()
    }

    /// The actor or the movement mode that an ability on this node would belong to.
    pub fn ability_owner(&self, graph: &Graph, node: NodeHandle) -> Option<NodeHandle> {
        self.world(graph).ability_owner(node)
    }

    /// What a new camera extension for this node goes under: a rig, or the camera mode that the node is or names.
    pub fn extension_owner(&self, graph: &Graph, node: NodeHandle) -> Option<NodeHandle> {
        let node = self.extended_node(graph, node).unwrap_or(node);
        let is_rig = script_on::<CameraRig>(graph, node).is_some();
        is_rig.then_some(node).or_else(|| self.modes_of(graph, node).camera)
    }

    /// The parent of a node that holds an extension and no camera mode.
    fn extended_node(&self, graph: &Graph, node: NodeHandle) -> Option<NodeHandle> {
        let world = self.world(graph);
        let is_extension = world.has_role(node, Role::Extension) && !world.has_role(node, Role::Camera);
        (is_extension && !graph[node].has_script::<CameraRig>()).then(|| graph[node].parent())
    }

    /// The first rig that is enabled.
    pub fn rig(&self) -> Option<NodeHandle> {
        self.rig
    }

    /// The names of the player's buttons: all actions but the five axes, and Tether's own even if unbound.
    pub fn buttons(&self, graph: &Graph) -> Vec<String> {
        let world = self.world(graph);
        let brains = self.state.controllers.keys().filter_map(|&node| player_brain(node, &world));
        let mut names: Vec<_> = Button::VARIANTS.iter().map(|name| name.to_string()).collect();
        for action in brains.flat_map(|brain| brain.actions.iter()) {
            if action.name.parse::<Axis>().is_err() && !names.contains(&action.name) {
                names.push(action.name.clone());
            }
        }
        names
    }

    /// The modes that an actor starts with, zones included.
    pub fn starting_modes(&self, graph: &Graph, actor: NodeHandle) -> Modes {
        let world = self.world(graph);
        let mut overlaps = ZoneOverlaps::default();
        if let Some(body) = body_of(actor, &world) {
            // As in the first tick, which comes before any mode has said how the actor handles.
            overlaps.move_to(Some(ZoneProbe::of(&body, Handling::default().is_upright())), 0.0);
            self.state.zones.update_overlaps(&world, actor, &Intent::default(), &mut overlaps);
        }
        let rig = self.rig().unwrap_or_default();
        Modes::winning(Contest { zones: overlaps.overrides, actor, rig, ..Contest::default() }, &world)
    }

    /// The modes that an actor, a rig, a zone, a `When` or an extension uses or, for a mode, the node itself.
    pub fn modes_of(&self, graph: &Graph, node: NodeHandle) -> Modes {
        let world = self.world(graph);
        let mut contest = Contest::default();
        if world.is_actor(node) {
            contest.actor = node;
            if self.player_actor() == Some(node) {
                contest.rig = self.rig().unwrap_or_default();
            }
        } else if world.script::<CameraRig>(node).is_some() {
            contest.rig = node;
        } else if let Some(zone) = world.script::<Zone>(node) {
            contest.zones = zone.overrides(&world);
        } else if let Some(when) = world.script::<When>(node) {
            contest.when = when.overrides(&world);
        } else if let Some(owner) = self.extended_node(graph, node) {
            return self.modes_of(graph, owner);
        } else {
            return Modes { movement: world.movement(node).map(|_| node), camera: world.camera(node).map(|_| node) };
        }
        Modes::winning(contest, &world)
    }

    /// Points along a rail, about `spacing` metres apart.
    pub fn rail_points(&self, graph: &Graph, rail: NodeHandle, spacing: f32) -> Vec<Vec3> {
        let Some(track) = self.world(graph).rail(rail, rail) else { return Vec::new() };
        let length = track.spline.length();
        let gaps = (length / spacing).ceil();
        (0..=gaps as usize).map(|point| track.at(point as f32 / gaps * length).position).collect()
    }

    /// The scripted node that a selected one belongs to: itself, an ancestor or, for the root of a prefab or of a
    /// created entry, a child.
    pub fn owner(&self, graph: &Graph, node: NodeHandle) -> Option<NodeHandle> {
        let is_scripted = |node: &NodeHandle| self.state.scripted.contains_key(node);
        let is_actor = |node: &NodeHandle| self.state.actors.contains_key(node);
        let is_root = node == self.root;
        Some(node)
            .filter(is_scripted)
            .or_else(|| self_and_children(graph, node).find(is_actor).filter(|_| !is_root))
            .or_else(|| self_and_ancestors(graph, node).find(is_scripted))
            .or_else(|| self_and_children(graph, node).nth(1).filter(is_scripted).filter(|_| !is_root))
    }
}

/// For each mode, the first of some nodes whose script names it.
fn by_mode<'a, T: ScriptTrait>(
    nodes: impl Iterator<Item = &'a NodeHandle>,
    graph: &Graph,
    modes_of: fn(&T) -> [NodeHandle; 2],
) -> FxHashMap<NodeHandle, NodeHandle> {
    let mut users = FxHashMap::default();
    for &node in nodes {
        for mode in script_on(graph, node).into_iter().flat_map(modes_of) {
            users.entry(mode).or_insert(node);
        }
    }
    users
}

pub(super) fn player_brain<'a>(controller: NodeHandle, world: &ScriptWorld<'a>) -> Option<&'a PlayerBrain> {
    world.script::<Controller>(controller)?.player_brain(controller, world)
}

/// An actor's body as the game would measure it or, if it has no usable one, a stand-in at its node.
pub(super) fn body_of(actor: NodeHandle, world: &World) -> Option<Body> {
    let character = CharacterBody::measure(world.graph(), actor);
    let measured = character.and_then(|character| Body::sense(actor, &character, None, world));
    measured.or_else(|| world.pose(actor).map(Body::at))
}
