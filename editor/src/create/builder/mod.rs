//! The nodes that each Create entry makes.
//!
//! They are built in the scene itself, so that their handles can be wired to each other and to the nodes that are there
//! already. They are then taken out again, with those handles reserved, for a command to put back.

mod cameras;
mod character;
mod gameplay;

use super::Entry;
use crate::edits::AddNodes;
use fyrox::{
    asset::manager::ResourceManager,
    core::log::Log,
    graph::SceneGraph,
    scene::{collider::Collider, graph::Graph, light::directional::DirectionalLight},
    script::ScriptTrait,
};
use fyrox_tether::{
    internal::{fields, PointsAt, PresetTarget, Registry, ScriptKind, TaggedField},
    scripts::{Actor, Controller, GravityField, LockTarget, Patrol, Rail, Zone},
    NodeHandle, Vec3,
};
use fyrox_tether_kit::{self as kit, colors, v, Build, CameraKind, MovementKind, Paint, Player, Solid};
use fyroxed_base::command::{Command, CommandGroup};

/// Where a new zone or gravity field goes: ahead of where a new player starts, and clear of it.
const VOLUME_POSITION: Vec3 = v(0.0, 3.0, 14.0);
/// In metres. From `VOLUME_POSITION`, it does not reach a new player.
const GRAVITY_FIELD_RADIUS: f32 = 10.0;
/// In metres.
const FLOOR_SIZE: Vec3 = v(60.0, 1.0, 60.0);
/// The side of one square of the floor's pattern, in metres.
const FLOOR_SQUARE: f32 = 2.0;

/// The nodes of the scene that an entry may be added to.
#[derive(Clone, Copy)]
pub(super) struct ExistingNodes {
    pub selected: Option<NodeHandle>,
    /// The actor, rig or zone that the selected node belongs to.
    pub owner: Option<NodeHandle>,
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
    ) -> Self {
        Self { graph, registry, resources, content, new_roots: Vec::new(), changes: Vec::new(), has_made_player: false }
    }

    /// Returns the node to select, or `None` if nothing could be built.
    pub fn build(&mut self, entry: &Entry, existing: ExistingNodes) -> Option<NodeHandle> {
        match entry {
            Entry::Player(movement) => self.player(movement).map(|player| player.actor),
            Entry::FirstPerson => Some(self.first_person()),
            Entry::ShoulderAim => self.shoulder_aim(existing),
            Entry::When => self.when(existing),
            Entry::Extension(extension) => self.extension(extension, existing),
            Entry::Camera(camera) => Some(self.camera(camera, existing)),
            Entry::Ability(piece) if piece.is_level_piece() => Some(self.level_piece(piece)),
            Entry::Ability(ability) => self.ability(ability, existing),
            Entry::Surface => Some(self.surface()),
            Entry::OneWay => Some(self.one_way()),
            Entry::Trigger => Some(self.trigger()),
            Entry::AiActor => Some(self.ai_actor()),
            Entry::Zone => Some(self.zone()),
            Entry::Rail => Some(self.rail()),
            Entry::GravityField => Some(self.gravity_field()),
            Entry::Character => self.character(existing),
        }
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

    fn group(&mut self, name: &str, position: Vec3) -> NodeHandle {
        let group = kit::empty(self.graph, self.content, name, position);
        self.add_root(group)
    }

    /// Builds what the mode's preset asks for.
    fn player(&mut self, movement: &ScriptKind) -> Option<Player> {
        let preset = movement.preset()?;
        let camera = match self.registry.preset_camera(movement, &preset) {
            Ok(camera) => camera,
            Err(fault) => {
                Log::err(format!("Tether cannot make a {} Player. {fault}", movement.name));
                return None;
            }
        };
        let player = self.player_of(&format!("{} Player", movement.name), preset.body.into(), movement, camera);
        self.fill_handles(player.movement, preset.target);
        Some(player)
    }

    fn player_of(&mut self, name: &str, build: Build, movement: &ScriptKind, camera: &ScriptKind) -> Player {
        self.make_scene_playable(build);
        self.has_made_player = true;
        let root = self.group(name, Vec3::y() * start_height(build));
        let player = kit::player_of(self.graph, root, build, movement, camera);
        build.dress(self.graph, player.actor);
        kit::respawn(self.graph, player.actor);
        player
    }

    /// Gives a scene with nothing solid what it takes to play: a sun and, unless the body is a ship's, a floor.
    fn make_scene_playable(&mut self, build: Build) {
        if self.graph.traverse_iter(self.content).any(|(_, node)| node.cast::<Collider>().is_some()) {
            return;
        }
        if !self.graph.traverse_iter(self.content).any(|(_, node)| node.cast::<DirectionalLight>().is_some()) {
            let sun = kit::sun(self.graph, self.content);
            self.add_root(sun);
        }
        if build != Build::Ship {
            self.floor();
        }
    }

    /// Its top is at a height of 0.
    fn floor(&mut self) {
        let centre = v(0.0, -FLOOR_SIZE.y / 2.0, 0.0);
        let floor = kit::fixed_box(self.graph, self.content, "Floor", centre, FLOOR_SIZE);
        let paint = Paint::chequered(colors::STEEL, FLOOR_SIZE.x / FLOOR_SQUARE);
        paint.solid(self.graph, floor, "Mesh", Solid::Cube, Vec3::zeros(), FLOOR_SIZE);
        self.add_root(floor);
    }

    /// Gives a new movement mode the rail and the target that its fields are tagged as pointing at.
    fn fill_handles(&mut self, mode: NodeHandle, target: Option<PresetTarget>) {
        // There is one target at most, and the first field that can point at it gets it.
        let mut unused_target = target.map(|target| self.target(target));
        let all_fields: Vec<_> = self.graph[mode].scripts().flat_map(TaggedField::all_of).collect();
        for field in all_fields {
            let node = match &field.tag.points_at {
                Some(PointsAt::Script(name)) if name == "Rail" => self.rail(),
                Some(PointsAt::Script(name)) if name == "LockTarget" => {
                    let Some(target) = unused_target.take() else { continue };
                    kit::edit::<LockTarget>(self.graph, target);
                    target
                }
                Some(PointsAt::Node) => {
                    let Some(target) = unused_target.take() else { continue };
                    target
                }
                _ => continue,
            };
            if let Some(script) = self.graph[mode].script_mut(0) {
                fields::edit(script, &field.name, |handle| fields::put(handle, node));
            }
        }
    }

    fn target(&mut self, preset: PresetTarget) -> NodeHandle {
        let target = self.group("Target", preset.position);
        let size = Vec3::repeat(preset.diameter);
        Paint::matte(colors::TEAL).solid(self.graph, target, "Mesh", Solid::Ball, Vec3::zeros(), size);
        target
    }

    /// A walker that patrols a triangle.
    fn ai_actor(&mut self) -> NodeHandle {
        self.make_scene_playable(Build::Walker);
        let root = self.group("AI Actor", v(3.0, 0.0, 3.0));
        let (actor, _) = kit::actor(self.graph, root, "Walker", Build::Walker, MovementKind::Grounded);
        Build::Walker.dress(self.graph, actor);
        let camera = CameraKind::GroundedFreeLook.add(self.graph, actor);
        *kit::edit::<Actor>(self.graph, actor).camera = camera;

        let route = kit::empty(self.graph, root, "Route", Vec3::zeros());
        for point in [v(0.0, 0.0, 6.0), v(6.0, 0.0, 6.0), Vec3::zeros()] {
            kit::empty(self.graph, route, "Waypoint", point);
        }
        let controller = kit::scripted::<Controller>(self.graph, actor, "Controller", |_| {});
        kit::scripted(self.graph, controller, "Patrol", |patrol: &mut Patrol| *patrol.route = route);
        actor
    }

    fn zone(&mut self) -> NodeHandle {
        let zone = self.volume::<Zone>("Zone", |_| {});
        let camera = self.camera_mode(&CameraKind::Stationary.kind(), zone);
        *kit::edit::<Zone>(self.graph, zone).camera = camera;
        zone
    }

    fn gravity_field(&mut self) -> NodeHandle {
        self.volume("Gravity Field", |field: &mut GravityField| *field.radius = GRAVITY_FIELD_RADIUS)
    }

    fn volume<T: ScriptTrait + Default>(&mut self, name: &str, set: impl FnOnce(&mut T)) -> NodeHandle {
        let volume = kit::scripted(self.graph, self.content, name, set);
        self.graph[volume].set_position(VOLUME_POSITION);
        self.add_root(volume)
    }

    fn rail(&mut self) -> NodeHandle {
        self.rail_through("Rail", &[v(0.0, 2.0, -10.0), v(0.0, 2.0, 10.0), v(-10.0, 6.0, 35.0), v(5.0, 4.0, 60.0)])
    }

    fn rail_through(&mut self, name: &str, points: &[Vec3]) -> NodeHandle {
        let rail = kit::rail(self.graph, self.content, name, points, false);
        *kit::edit::<Rail>(self.graph, rail).upright = true;
        self.add_root(rail)
    }
}

/// How high a new player's origin is, in metres. A walker's is at its feet, and the others' are at their middles.
fn start_height(build: Build) -> f32 {
    match build {
        Build::Walker => 0.0,
        Build::Gun => 1.5,
        Build::Ship | Build::Drone => 5.0,
    }
}
