//! The entries for players, movement modes and brains.

use super::{solid::is_static_body, EntryBuilder, ExistingNodes};
use crate::edits::EditScript;
use fyrox::{core::log::Log, graph::SceneGraph};
use fyrox_tether::{
    internal::{fields, PointsAt, PresetTarget, Role, ScriptKind, TaggedField},
    scripts::{Actor, AimAt, CameraRig, Controller, Cutscene, Follow, LockTarget, Patrol},
    NodeHandle, Vec3,
};
use fyrox_tether_kit::{self as kit, colors, v, Build, CameraKind, MovementKind, Paint, Player, Solid};
use fyroxed_base::command::Command;

/// In metres.
const FLOOR_SIZE: Vec3 = v(60.0, 1.0, 60.0);
/// The side of one square of the floor's pattern, in metres.
const FLOOR_SQUARE: f32 = 2.0;
/// From the ground where a rider starts.
const RIDER_RAIL: [Vec3; 4] = [v(0.0, 2.0, -10.0), v(0.0, 2.0, 10.0), v(-10.0, 6.0, 35.0), v(5.0, 4.0, 60.0)];
const PATROL_ROUTE: [Vec3; 3] = [v(0.0, 0.0, 6.0), v(6.0, 0.0, 6.0), v(0.0, 0.0, 0.0)];

/// A player, and the node that holds all of it.
#[derive(Clone, Copy)]
pub(super) struct NewPlayer {
    pub root: NodeHandle,
    pub nodes: Player,
}

impl EntryBuilder<'_> {
    /// Builds what the mode's preset asks for.
    pub(super) fn player(&mut self, movement: &ScriptKind) -> Option<NewPlayer> {
        let preset = movement.preset()?;
        let camera = match self.registry.preset_camera(movement, &preset) {
            Ok(camera) => camera,
            Err(fault) => {
                Log::err(format!("Tether cannot make a {} Player. {fault}", movement.name));
                return None;
            }
        };
        let build = preset.body.into();
        let player = self.player_of(&format!("{} Player", movement.name), build, movement, camera);
        self.fill_handles(player.nodes.movement, preset.target, |_| (player.root, -Vec3::y() * start_height(build)));
        Some(player)
    }

    pub(super) fn player_of(
        &mut self,
        name: &str,
        build: Build,
        movement: &ScriptKind,
        camera: &ScriptKind,
    ) -> NewPlayer {
        self.give_floor(build);
        self.has_made_player = true;
        let root = self.group(name, Vec3::y() * start_height(build));
        let nodes = kit::player_of(self.graph, root, build, movement, camera);
        build.dress(self.graph, nodes.actor);
        kit::respawn(self.graph, nodes.actor);
        NewPlayer { root, nodes }
    }

    /// Gives a scene with no fixed ground a floor, unless the body is a ship's.
    pub(super) fn give_floor(&mut self, build: Build) {
        let is_bare = !self.graph.traverse_iter(self.content).any(|(_, node)| is_static_body(node));
        if is_bare && build != Build::Ship {
            let centre = self.site.ground.position - Vec3::y() * FLOOR_SIZE.y / 2.0;
            let floor = kit::fixed_box(self.graph, self.content, "Floor", centre, FLOOR_SIZE);
            let paint = Paint::chequered(colors::STEEL, FLOOR_SIZE.x / FLOOR_SQUARE);
            paint.solid(self.graph, floor, "Mesh", Solid::Cube, Vec3::zeros(), FLOOR_SIZE);
            self.add_root(floor);
        }
    }

    /// It goes to the selected zone, `When` or actor, or else to the player's, and becomes its movement.
    pub(super) fn movement(&mut self, movement: &ScriptKind, existing: &ExistingNodes) -> Option<NodeHandle> {
        let moves = |&node: &NodeHandle| {
            !self.graph[node].has_script::<Cutscene>() && !self.graph[node].has_script::<CameraRig>()
        };
        let Some(user) = existing.mode_user.filter(moves).or(existing.player) else {
            Log::err(format!(
                "Tether found no actor or zone for {}. Select one, or create a player first.",
                movement.label()
            ));
            return None;
        };
        let mode = kit::mode(self.graph, user, movement);
        self.fill_handles(mode, movement.preset()?.target, |builder| (builder.still_place(mode), Vec3::zeros()));
        self.changes.extend(EditScript::set_handle(self.graph, user, "movement", mode).map(Command::new));
        Some(self.add_root(mode))
    }

    /// Gives a new movement mode the rail and the target that its fields are tagged as pointing at. `home` gives their
    /// parent, and where the ground is in it.
    fn fill_handles(
        &mut self,
        mode: NodeHandle,
        target: Option<PresetTarget>,
        home: impl Fn(&mut Self) -> (NodeHandle, Vec3),
    ) {
        // There is one target at most, and the first field that can point at it gets it.
        let mut unused_target = target.map(|target| {
            let (parent, ground) = home(self);
            self.ball(parent, "Target", ground + target.position, target.diameter)
        });
        for field in self.fields_of(mode) {
            let node = match &field.tag.points_at {
                Some(PointsAt::Script(name)) if name == "Rail" => {
                    let (parent, ground) = home(self);
                    self.rail_through(parent, "Rail", &RIDER_RAIL.map(|point| ground + point))
                }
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
            self.point(mode, &field, node);
        }
    }

    pub(super) fn fields_of(&self, node: NodeHandle) -> Vec<TaggedField> {
        self.graph[node].scripts().flat_map(TaggedField::all_of).collect()
    }

    /// Sets a handle in a new node's script.
    pub(super) fn point(&mut self, node: NodeHandle, field: &TaggedField, at: NodeHandle) {
        if let Some(script) = self.graph[node].script_mut(0) {
            fields::edit(script, &field.name, |handle| fields::put(handle, at));
        }
    }

    pub(super) fn ball(&mut self, parent: NodeHandle, name: &str, centre: Vec3, diameter: f32) -> NodeHandle {
        let ball = kit::empty(self.graph, parent, name, centre);
        Paint::matte(colors::TEAL).solid(self.graph, ball, "Mesh", Solid::Ball, Vec3::zeros(), Vec3::repeat(diameter));
        ball
    }

    /// A walker that patrols a triangle.
    pub(super) fn ai_actor(&mut self, existing: &ExistingNodes) -> Option<NodeHandle> {
        Some(self.walker_with(self.registry.named(Role::Brain, "Patrol")?, existing))
    }

    /// It goes to the selected actor, unless that is the player's. Otherwise it comes with a walker.
    pub(super) fn brain(&mut self, brain: &ScriptKind, existing: &ExistingNodes) -> NodeHandle {
        let Some(actor) = existing.actor.filter(|&actor| Some(actor) != existing.player) else {
            return self.walker_with(brain, existing);
        };
        let known_controller = self.graph.find_first_by_script::<Controller>(actor).map(|(node, _)| node);
        let controller =
            known_controller.unwrap_or_else(|| kit::scripted::<Controller>(self.graph, actor, "Controller", |_| {}));
        let node = kit::mode(self.graph, controller, brain);
        self.give_goals(node, existing, |builder| builder.still_place(node));
        if known_controller.is_some() {
            self.changes.extend(EditScript::set_handle(self.graph, controller, "brain", node).map(Command::new));
        }
        self.add_root(if known_controller.is_some() { node } else { controller });
        node
    }

    fn walker_with(&mut self, brain: &ScriptKind, existing: &ExistingNodes) -> NodeHandle {
        self.give_floor(Build::Walker);
        let root = self.group("AI Actor", Vec3::zeros());
        let (actor, _) = kit::actor(self.graph, root, "Walker", Build::Walker, MovementKind::Grounded);
        Build::Walker.dress(self.graph, actor);
        let camera = CameraKind::GroundedFreeLook.add(self.graph, actor);
        *kit::edit::<Actor>(self.graph, actor).camera = camera;

        let controller = kit::scripted::<Controller>(self.graph, actor, "Controller", |_| {});
        let node = kit::mode(self.graph, controller, brain);
        self.give_goals(node, existing, |_| root);
        root
    }

    /// Points each of a new brain's handles at a route, at the player or at a marker. `home` gives their parent.
    fn give_goals(&mut self, brain: NodeHandle, existing: &ExistingNodes, home: impl Fn(&mut Self) -> NodeHandle) {
        let minds_player = self.graph[brain].has_script::<Follow>() || self.graph[brain].has_script::<AimAt>();
        for field in self.fields_of(brain).iter().filter(|field| field.tag.points_at == Some(PointsAt::Node)) {
            let goal = existing.player.filter(|_| minds_player).unwrap_or_else(|| {
                let parent = home(self);
                if !self.graph[brain].has_script::<Patrol>() {
                    return kit::empty(self.graph, parent, "Target", PATROL_ROUTE[0]);
                }
                let route = kit::empty(self.graph, parent, "Route", Vec3::zeros());
                for (index, &point) in PATROL_ROUTE.iter().enumerate() {
                    kit::empty(self.graph, route, &format!("Waypoint {}", index + 1), point);
                }
                route
            });
            self.point(brain, field, goal);
        }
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
