//! The nodes that each Create entry makes.
//!
//! They are built in the scene itself, so that their handles can be wired to each other and to the nodes that are there
//! already. They are then taken out again, with those handles reserved, for a command to put back.
//!
//! All that an entry needs is under one node, which is selected. Fyrox rewires a copy only within such a tree.

mod actors;
mod cameras;
mod character;
mod directing;
mod gameplay;
mod solid;
mod worlds;

use super::{site::Site, Entry};
use crate::edits::{put_at, AddNodes, AddScript};
use fyrox::{
    asset::manager::ResourceManager,
    graph::{SceneGraph, SceneGraphNode},
    scene::{graph::Graph, light::BaseLight},
};
use fyrox_tether::{
    internal::{self_and_ancestors, Registry, ScriptKind},
    scripts::{Actor, CameraRig, Rail},
    NodeHandle, Pose, Vec3,
};
use fyrox_tether_kit as kit;
use fyroxed_base::command::{Command, CommandGroup};

/// A sun shines the same from anywhere. From here, its icon does not hide the middle of a level that is seen from above.
const SUN_PLACE: Vec3 = Vec3::new(15.0, 8.0, -15.0);

/// The nodes of the scene that an entry may be added to.
pub(super) struct ExistingNodes {
    pub selection: Vec<NodeHandle>,
    /// The actor that the selection belongs to.
    pub actor: Option<NodeHandle>,
    /// The nearest cutscene, zone, `When`, actor or rig that it belongs to.
    pub mode_user: Option<NodeHandle>,
    /// The selected actor or movement mode, or else the player's actor.
    pub ability_owner: Option<NodeHandle>,
    /// The player's actor.
    pub player: Option<NodeHandle>,
    pub rig: Option<NodeHandle>,
    /// The selected rig, or the camera mode that the selected node is or uses.
    pub camera_owner: Option<NodeHandle>,
}

/// Builds one entry.
pub(super) struct EntryBuilder<'a> {
    graph: &'a mut Graph,
    registry: &'a Registry,
    resources: &'a ResourceManager,
    /// What the designer's nodes are under.
    content: NodeHandle,
    site: Site,
    /// The top of each new tree of nodes. Undo would leave behind any that is not listed here.
    new_roots: Vec<NodeHandle>,
    /// To the nodes that were there already, once the new ones are in.
    changes: Vec<Command>,
    pub has_made_player: bool,
}

impl<'a> EntryBuilder<'a> {
    pub fn new(
        graph: &'a mut Graph,
        registry: &'a Registry,
        resources: &'a ResourceManager,
        content: NodeHandle,
        site: Site,
    ) -> Self {
        Self {
            graph,
            registry,
            resources,
            content,
            site,
            new_roots: Vec::new(),
            changes: Vec::new(),
            has_made_player: false,
        }
    }

    /// Returns the nodes to select. There are none if nothing could be built.
    pub fn build(&mut self, entry: &Entry, existing: &ExistingNodes) -> Vec<NodeHandle> {
        let to_select = match entry {
            Entry::MakeSolid => self.make_solid(existing),
            Entry::Script(script) => self.script(script, existing),
            _ => Vec::from_iter(self.build_tree(entry, existing)),
        };
        if !to_select.is_empty() {
            self.give_light();
        }
        to_select
    }

    fn build_tree(&mut self, entry: &Entry, existing: &ExistingNodes) -> Option<NodeHandle> {
        Some(match entry {
            Entry::Player(movement) => self.player(movement)?.root,
            Entry::Movement(movement) => self.movement(movement, existing)?,
            Entry::Camera(camera) => self.camera(camera, existing),
            Entry::Extension(extension) => self.extension(extension, existing)?,
            Entry::Ability(piece) if piece.is_level_piece() => self.level_piece(piece),
            Entry::Ability(ability) => self.ability(ability, existing)?,
            Entry::Brain(brain) => self.brain(brain, existing),
            Entry::FirstPerson => self.first_person(),
            Entry::ShoulderAim => self.shoulder_aim(existing)?,
            Entry::When => self.when(existing)?,
            Entry::Surface => self.surface(),
            Entry::OneWay => self.one_way(),
            Entry::Trigger => self.trigger(),
            Entry::AiActor => self.ai_actor(existing)?,
            Entry::Zone => self.zone(),
            Entry::Rail => self.rail(),
            Entry::GravityField => self.gravity_field(),
            Entry::PlanetAndMoon => self.planet_and_moon(),
            Entry::CubeWorld => self.cube_world(),
            Entry::LockTarget => self.lock_target(),
            Entry::MovingPlatform => self.moving_platform(),
            Entry::Door => self.door(),
            Entry::Goal => self.goal(),
            Entry::Pit => self.pit(),
            Entry::Caption => self.caption(),
            Entry::Cutscene => self.cutscene(),
            Entry::Shot => self.shot(existing),
            Entry::Character => self.character(existing)?,
            Entry::MakeSolid | Entry::Script(_) => return None,
        })
    }

    /// Takes what was built out of the scene, and adds the commands that put it back to `undo_step`.
    pub fn move_into(self, undo_step: &mut CommandGroup) {
        for root in self.new_roots {
            undo_step.push(AddNodes::take(self.graph, root));
        }
        for change in self.changes {
            undo_step.push_command(change);
        }
    }

    fn add_root(&mut self, root: NodeHandle) -> NodeHandle {
        self.new_roots.push(root);
        root
    }

    /// Makes a new node the root of an entry, at `offset` from where the designer is looking.
    fn place(&mut self, root: NodeHandle, offset: Vec3) -> NodeHandle {
        let ground = self.site.ground;
        put_at(self.graph, root, Pose::new(ground.point(offset), ground.frame));
        self.add_root(root)
    }

    fn group(&mut self, name: &str, offset: Vec3) -> NodeHandle {
        let group = kit::empty(self.graph, self.content, name, Vec3::zeros());
        self.place(group, offset)
    }

    /// A parent for what a new script points at, which must stay still. It is that script's own node, unless an actor
    /// or a rig would carry that about.
    fn still_place(&mut self, user: NodeHandle) -> NodeHandle {
        let moves =
            |node: NodeHandle| self.graph[node].has_script::<Actor>() || self.graph[node].has_script::<CameraRig>();
        if !self_and_ancestors(self.graph, user).any(moves) {
            return user;
        }
        self.group(&format!("For {}", self.graph[user].name()), Vec3::zeros())
    }

    fn rail_through(&mut self, parent: NodeHandle, name: &str, points: &[Vec3]) -> NodeHandle {
        let rail = kit::rail(self.graph, parent, name, points, false);
        *kit::edit::<Rail>(self.graph, rail).upright = true;
        rail
    }

    fn give_light(&mut self) {
        if self.graph.traverse_iter(self.content).all(|(_, node)| !node.has_component::<BaseLight>()) {
            let sun = kit::sun(self.graph, self.content);
            self.graph[sun].set_position(SUN_PLACE);
            self.add_root(sun);
        }
    }

    /// It goes on each selected node or, with none, on a node of its own.
    fn script(&mut self, script: &ScriptKind, existing: &ExistingNodes) -> Vec<NodeHandle> {
        if existing.selection.is_empty() {
            let node = kit::mode(self.graph, self.content, script);
            return vec![self.place(node, Vec3::zeros())];
        }
        self.changes.extend(existing.selection.iter().map(|&node| Command::new(AddScript::new(node, script))));
        existing.selection.clone()
    }
}
