//! The copies of a level that a playtest plays.

use super::switches::Switches;
use crate::{
    base::{self_and_ancestors, NodeHandle},
    director::Baseline,
    inspect::SceneInspector,
    plugin::Tether,
    registry::Registry,
    runtime::{AnimationDriver, Animator, Caption},
    simulation::Simulation,
    world::{Goal, Rail},
};
use fyrox::{
    asset::untyped::UntypedResource,
    core::{parking_lot::Mutex, reflect::Reflect},
    fxhash::FxHashSet,
    generic_animation::track::TrackBinding,
    graph::SceneGraph,
    scene::{
        animation::{absm::AnimationBlendingStateMachine, AnimationPlayer},
        collider::Collider,
        graph::Graph,
        joint::Joint,
        navmesh::NavigationalMesh,
        node::Node,
        rigidbody::RigidBody,
        sound::Sound,
        Scene,
    },
    script::Script,
};
use std::{any::TypeId, rc::Rc};

pub(super) struct Level {
    registry: Registry,
    /// As the game has it, but for scripts that Tether does not know. Replays are made in this.
    whole: Mutex<Scene>,
    /// Without what is only seen, which takes most of a tick. The search is made in this.
    bare: Mutex<Scene>,
    /// Of the bare scene.
    pub baseline: Baseline,
    pub switches: Switches,
    pub goals: Vec<NodeHandle>,
    pub player_actor: Option<NodeHandle>,
    /// The names of the nodes that have lost a script.
    pub unknown_scripts: Vec<String>,
}

impl Level {
    pub fn new(registry: &Registry, mut scene: Scene) -> Self {
        scene.graph.update_hierarchical_data();
        let unknown_scripts = remove_scripts(&mut scene.graph, |script| registry.kind_of(script).is_none());
        let graph = &scene.graph;
        let player_actor = SceneInspector::new(Rc::new(registry.clone()), graph).player_actor();
        let switches = Switches::of(graph, registry);
        let may_be_enabled =
            |node| self_and_ancestors(graph, node).all(|it| graph[it].is_enabled() || switches.toggles(it));
        let goals = graph.pair_iter().filter(|&(handle, node)| node.has_script::<Goal>() && may_be_enabled(handle));
        let goals = goals.map(|(handle, _)| handle).collect();

        let (mut bare, _) = scene.clone_one_to_one();
        remove_scripts(&mut bare.graph, is_only_seen);
        remove_scenery(&mut bare.graph);
        Self {
            registry: registry.clone(),
            baseline: Baseline::of(&bare.graph),
            whole: Mutex::new(scene),
            bare: Mutex::new(bare),
            switches,
            goals,
            player_actor,
            unknown_scripts,
        }
    }

    pub fn play_whole(&self) -> Simulation {
        self.play(&self.whole)
    }

    pub fn play_bare(&self) -> Simulation {
        self.play(&self.bare)
    }

    /// Looks at the level as it was authored.
    pub fn still<R>(&self, look: impl FnOnce(&Graph) -> R) -> R {
        look(&self.whole.lock().graph)
    }

    pub fn name_of(&self, node: NodeHandle) -> String {
        self.still(|graph| graph.try_get_node(node).map(|node| node.name_owned()).unwrap_or_default())
    }

    fn play(&self, scene: &Mutex<Scene>) -> Simulation {
        let mut tether = Tether::new();
        tether.link.session.borrow_mut().registry = Rc::new(self.registry.clone());
        tether.hooks.is_quiet = true;
        let (copy, _) = scene.lock().clone_one_to_one();
        Simulation::new(tether, copy)
    }
}

fn is_only_seen(script: &Script) -> bool {
    script.cast::<Animator>().is_some()
        || script.cast::<AnimationDriver>().is_some()
        || script.cast::<Caption>().is_some()
}

/// Returns the names of the nodes that had one.
fn remove_scripts(graph: &mut Graph, is_unwanted: impl Fn(&Script) -> bool) -> Vec<String> {
    let mut names = Vec::new();
    for (_, node) in graph.pair_iter_mut() {
        let unwanted: Vec<_> =
            (0..node.script_count()).filter(|&it| node.script(it).is_some_and(&is_unwanted)).collect();
        // Fyrox would only queue a removal, and then run the script's `on_deinit` without its plugin.
        for &index in &unwanted {
            if let Some(script) = node.script_mut(index) {
                *script = Script::new(Removed);
            }
        }
        names.extend(unwanted.first().map(|_| node.name_owned()));
    }
    names
}

/// Removes each node that nothing in the physics or in a script depends on.
fn remove_scenery(graph: &mut Graph) {
    let mut needed = FxHashSet::default();
    let need = |needed: &mut FxHashSet<NodeHandle>, node| needed.extend(self_and_ancestors(graph, node));
    for (handle, node) in graph.pair_iter().filter(|(_, node)| takes_part(node)) {
        need(&mut needed, handle);
        let ways = node.has_script::<Rail>().then_some(handle);
        for named in named_by(node).into_iter().chain(ways).filter(|&it| graph.is_valid_handle(it)) {
            need(&mut needed, named);
            // Those of a rail or of a route are its points.
            needed.extend(graph[named].children());
        }
    }

    let moves_needed_node = |player: &AnimationPlayer| {
        let mut tracks = player.animations().iter().flat_map(|clip| clip.track_bindings().values());
        tracks.any(|track| needed.contains(&TrackBinding::target(track)))
    };
    let is_needed_player = |node| graph.try_get_of_type(node).is_ok_and(moves_needed_node);
    let is_needed_machine = |it: &AnimationBlendingStateMachine| is_needed_player(it.animation_player().transmute());
    let animators =
        graph.pair_iter().filter(|&(it, node)| is_needed_player(it) || node.cast().is_some_and(is_needed_machine));
    for animator in animators.map(|(handle, _)| handle).collect::<Vec<_>>() {
        need(&mut needed, animator);
    }

    let is_top_of_scenery = |(handle, node): &(_, &Node)| !needed.contains(handle) && needed.contains(&node.parent());
    for node in graph.pair_iter().filter(is_top_of_scenery).map(|(handle, _)| handle).collect::<Vec<_>>() {
        graph.remove_node(node);
    }
}

fn takes_part(node: &Node) -> bool {
    node.scripts().any(|script| script.cast::<Removed>().is_none())
        || node.cast::<RigidBody>().is_some()
        || node.cast::<Collider>().is_some()
        || node.cast::<Joint>().is_some()
        || node.cast::<NavigationalMesh>().is_some()
        || node.cast::<Sound>().is_some()
}

/// The nodes that a node's scripts, or its collider's shape, point at.
fn named_by(node: &Node) -> Vec<NodeHandle> {
    let shape = node.cast::<Collider>().map(|collider| collider.shape() as &dyn Reflect);
    let mut named = Vec::new();
    for settings in node.scripts().map(|script| script as &dyn Reflect).chain(shape) {
        let mut note = |field: &dyn Reflect| field.downcast_ref::<NodeHandle>(&mut |handle| named.extend(handle));
        settings.apply_recursively(&mut note, &[TypeId::of::<UntypedResource>()]);
    }
    named
}

use removed::Removed;

mod removed {
    crate::base::import_derives!();

    /// Takes the place of a script that is left out.
    #[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
    #[type_uuid(id = "5b8e1f40-a7c2-4d93-86e5-f09d3c2b7a61")]
    pub struct Removed;

    impl fyrox::script::ScriptTrait for Removed {}
}
