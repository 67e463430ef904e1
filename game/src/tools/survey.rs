//! A look at a scene that is not running: its problems, its gizmos and its cameras' views.

mod checks;

use super::{
    fields,
    sketch::{Drawing, Sketch},
};
use crate::{
    camera::{CameraContext, Controls, Lens, Picture, Subject},
    control::possession,
    math::*,
    memory::Memory,
    movement::{Handling, MoveContext},
    physics::Chassis,
    registry,
    script::{family, filled, lineage},
    scripts::{Actor, CameraRig, Controller, Zone},
    world::{Occupancy, Presence, World, Zones},
    Body, Director, Intent, NodeHandle, Status, Tether,
};
use fyrox::{graph::SceneGraph, scene::graph::Graph, script::Script};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Movement,
    Camera,
    Brain,
    Part,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScriptInfo {
    pub node: NodeHandle,
    /// Among the node's scripts.
    pub index: usize,
    pub label: String,
    pub role: Role,
}

/// It is true of the graph as it was, so make a new one after an edit. It never changes the graph.
pub struct Survey {
    director: Director,
    root: NodeHandle,
}

impl Survey {
    pub fn new(tether: &Tether, graph: &Graph) -> Self {
        Self::within(tether, graph, graph.get_root())
    }

    /// Leaves out what is not under `root`, such as the editor's own nodes.
    pub fn within(tether: &Tether, graph: &Graph, root: NodeHandle) -> Self {
        let mut director = Director::new(tether.registry());
        for (handle, node) in graph.pair_iter().filter(|(node, _)| lineage(graph, *node).any(|it| it == root)) {
            director.list(handle, node);
        }
        director.around.rails.survey(graph);
        director.around.gravity.survey(graph);
        Self { director, root }
    }

    fn world<'a>(&'a self, graph: &'a Graph) -> World<'a> {
        self.director.around.world(graph)
    }

    /// The scripts on a node that Tether knows.
    pub fn scripts(&self, graph: &Graph, node: NodeHandle) -> Vec<ScriptInfo> {
        let info = |index, script: &Script| {
            let kind = self.director.around.registry.kind(script)?;
            let role = match kind.role {
                registry::Role::Movement(_) => Role::Movement,
                registry::Role::Camera(_) => Role::Camera,
                registry::Role::Brain(_) => Role::Brain,
                registry::Role::Part(_) => Role::Part,
            };
            Some(ScriptInfo { node, index, label: kind.label(), role })
        };
        let Ok(it) = graph.try_get_node(node) else { return Vec::new() };
        (0..it.script_count()).filter_map(|index| info(index, it.script(index)?)).collect()
    }

    /// Every node with such a script.
    pub fn nodes(&self) -> impl Iterator<Item = NodeHandle> + '_ {
        self.director.scripted.keys().copied()
    }

    fn players<'a>(&'a self, world: World<'a>) -> impl Iterator<Item = NodeHandle> + 'a {
        let is_player = move |node: &NodeHandle| {
            world.script::<Controller>(*node).is_some_and(|it| it.player_brain(*node, &world).is_some())
        };
        self.director.controllers.keys().copied().filter(is_player)
    }

    pub fn player_actor(&self, graph: &Graph) -> Option<NodeHandle> {
        let world = self.world(graph);
        let first = self.players(world).next()?;
        possession::first_claim(first, &world).map(|(actor, _)| actor)
    }

    pub fn rig(&self, graph: &Graph) -> Option<NodeHandle> {
        self.director.rigs.keys().copied().find(|&rig| self.world(graph).script::<CameraRig>(rig).is_some())
    }

    /// The names of the player's buttons: all actions but the five axes, and Tether's own even if unbound.
    pub fn buttons(&self, graph: &Graph) -> Vec<String> {
        let world = self.world(graph);
        let brains =
            self.players(world).filter_map(|node| world.script::<Controller>(node)?.player_brain(node, &world));
        let mut names: Vec<_> =
            <crate::Button as strum::VariantNames>::VARIANTS.iter().map(|name| name.to_string()).collect();
        for action in brains.flat_map(|(_, brain)| brain.actions.iter()) {
            if action.name.parse::<crate::control::Axis>().is_err() && !names.contains(&action.name) {
                names.push(action.name.clone());
            }
        }
        names
    }

    /// The movement and the camera that an actor starts with, zones included.
    pub fn starting_modes(&self, graph: &Graph, actor: NodeHandle) -> (Option<NodeHandle>, Option<NodeHandle>) {
        let world = self.world(graph);
        let mut zones = Zones::default();
        let mut inside = Occupancy::default();
        zones.nodes = self.director.zones.nodes.clone();
        if let Some(body) = self.body(actor, &world) {
            // As in the first tick, which comes before any mode has said how the actor handles.
            inside.move_to(Some(Presence::of(&body, Handling::default().is_upright())), 0.0);
            zones.survey(&world, inside.corners());
            zones.place(&world, actor, &Intent::default(), &mut inside);
        }
        let script = world.script::<Actor>(actor);
        let own_camera = script.and_then(|it| world.registry().camera(graph, *it.camera));
        let rig_camera = || self.rig(graph).and_then(|rig| world.script::<CameraRig>(rig)?.default_mode(rig, &world));
        (
            inside.movement.or_else(|| Some(script?.default_mode(actor, &world)?.node)),
            inside.camera.map(|it| it.mode).or_else(|| Some(own_camera.or_else(rig_camera)?.node)),
        )
    }

    /// Points along a rail, about `spacing` metres apart.
    pub fn rail_points(&self, graph: &Graph, rail: NodeHandle, spacing: f32) -> Vec<Vec3> {
        let Some(track) = self.world(graph).rail(rail, rail) else { return Vec::new() };
        let count = (track.route.length() / spacing).ceil();
        (0..=count as usize).map(|point| track.at(point as f32 / count * track.route.length()).position).collect()
    }

    /// The modes that a node uses or, for a mode, the node itself: (movement, camera).
    pub fn modes_of(&self, graph: &Graph, node: NodeHandle) -> (Option<NodeHandle>, Option<NodeHandle>) {
        let (world, registry) = (self.world(graph), &self.director.around.registry);
        let (movement, camera) =
            (|node| Some(registry.movement(graph, node)?.node), |node| Some(registry.camera(graph, node)?.node));
        if let Some(actor) = world.script::<Actor>(node) {
            let is_players = self.player_actor(graph) == Some(node);
            let of_rig = || self.modes_of(graph, self.rig(graph).filter(|&rig| is_players && rig != node)?).1;
            (actor.default_mode(node, &world).map(|it| it.node), camera(*actor.camera).or_else(of_rig))
        } else if let Some(rig) = world.script::<CameraRig>(node) {
            (None, rig.default_mode(node, &world).map(|it| it.node))
        } else if let Some(zone) = world.script::<Zone>(node) {
            (movement(*zone.movement), camera(*zone.camera))
        } else {
            (movement(node), camera(node))
        }
    }

    /// The actor, rig or zone that a selected node belongs to: itself, an ancestor or, for a prefab's root, a child.
    pub fn owner(&self, graph: &Graph, node: NodeHandle) -> Option<NodeHandle> {
        let is_scripted = |node: &NodeHandle| self.director.scripted.contains_key(node);
        let is_actor = |node: &NodeHandle| self.director.actors.contains_key(node);
        let is_root = node == self.root;
        Some(node)
            .filter(is_scripted)
            .or_else(|| family(graph, node).find(is_actor).filter(|_| !is_root))
            .or_else(|| lineage(graph, node).find(is_scripted))
    }

    fn body(&self, actor: NodeHandle, world: &World) -> Option<Body> {
        let measured =
            Chassis::measure(world.graph(), actor).and_then(|chassis| Body::sense(actor, &chassis, None, world));
        measured.or_else(|| world.pose(actor).map(Body::at))
    }

    /// Who a mode would act on. For a zone's mode that is the player, as if just inside the zone.
    fn subject(&self, mode: NodeHandle, world: &World) -> Subject {
        let graph = world.graph();
        let names = |zone: &Zone| *zone.movement == mode || *zone.camera == mode;
        let zone = self
            .director
            .zones
            .nodes
            .keys()
            .find_map(|&node| Some((node, world.script::<Zone>(node).filter(|it| names(it))?)));
        let uses = |node: &NodeHandle| {
            world.script::<Actor>(*node).is_some_and(|it| *it.movement == mode || *it.camera == mode)
        };
        let actor = (lineage(graph, mode).find(|node| self.director.actors.contains_key(node)))
            .or_else(|| self.director.actors.keys().copied().find(uses))
            .or_else(|| filled(*zone?.1.only_actor))
            .or_else(|| self.player_actor(graph));
        let mut body =
            actor.and_then(|actor| self.body(actor, world)).unwrap_or(Body::at(world.pose(mode).unwrap_or_default()));
        if let Some(volume) = zone
            .and_then(|(node, zone)| Some(zone.volume(world.pose(node)?)))
            .filter(|it| !it.contains(body.centre, 0.0))
        {
            let shift = volume.inner_point() - body.centre;
            (body.position, body.centre) = (body.position + shift, body.centre + shift);
        }
        let movement = zone.and_then(|(_, zone)| filled(*zone.movement)).or_else(|| self.modes_of(graph, actor?).0);
        let mut subject = Subject::still(body);
        if let Some(movement) = movement.and_then(|node| world.registry().movement(graph, node)) {
            let context = MoveContext {
                node: movement.node,
                dt: 1.0 / 60.0,
                body: &body,
                intent: &Intent::default(),
                frame: body.frame,
                turn: Turn::default(),
                world: *world,
                eye: None,
                status: Status::IDLE,
                changed_hands: false,
            };
            subject.focus = movement.script.focus(&mut Memory::default(), &context);
            subject.is_upright = movement.script.drive(&mut Memory::default(), &context).handling.is_upright();
        }
        subject
    }

    /// The gizmos of a node's scripts and of the modes that it uses.
    pub fn sketch(&self, graph: &Graph, node: NodeHandle, drawing: &mut Drawing) {
        let world = self.world(graph);
        let (movement, camera) = self.modes_of(graph, node);
        for node in [Some(node), movement.filter(|&mode| mode != node)].into_iter().flatten() {
            Sketch::new(node, self.subject(node, &world).body, world, drawing).scripts();
        }
        let Some((mode, picture)) =
            camera.and_then(|mode| Some((mode, Viewfinder::new(mode).picture(self, graph, Turn::default())?)))
        else {
            return;
        };
        let (pose, body) = (picture.pose, self.subject(mode, &world).body);
        let mut sketch = Sketch::new(mode, body, world, drawing);
        sketch.camera(picture);
        // By convention, these two fields are the lengths of the arm's two parts.
        for (field, from, to) in
            [("camera_distance", pose.pivot, pose.position), ("look_at_distance", body.position, pose.pivot)]
        {
            let mut value = None;
            for script in graph[mode].scripts() {
                script.field(field, &mut |it| value = value.or(it.and_then(fields::numbers).map(|parts| parts[0])));
            }
            if let Some((value, along)) =
                value.zip((to - from).direction()).filter(|_| pose.solidity > 0.0 || pose.pivot != pose.position)
            {
                sketch.length_handle(field, from, along, value);
            }
        }
    }

    /// The gizmos that show without being selected: zones, rails and gravity fields.
    pub fn sketch_furniture(&self, graph: &Graph, except: Option<NodeHandle>, drawing: &mut Drawing) {
        let (around, handles) = (&self.director.around, drawing.handles.len());
        let furniture =
            self.director.zones.nodes.keys().chain(around.rails.laid.keys()).chain(around.gravity.nodes.keys());
        for &node in furniture.filter(|&&node| Some(node) != except) {
            Sketch::new(node, Body::at(Pose::default()), self.world(graph), drawing).scripts();
        }
        drawing.handles.truncate(handles);
    }
}

pub struct View {
    pub pose: Pose,
    /// In radians.
    pub field_of_view: f32,
    /// Any limited angle and its threshold, in degrees.
    pub angle: Option<(f32, f32)>,
}

/// A camera mode run on a still scene, to preview it.
pub struct Viewfinder {
    pub mode: NodeHandle,
    memory: Memory,
}

impl Viewfinder {
    pub fn new(mode: NodeHandle) -> Self {
        Self { mode, memory: Memory::default() }
    }

    fn picture(&mut self, survey: &Survey, graph: &Graph, turn: Turn) -> Option<Picture> {
        let world = survey.world(graph);
        let subject = survey.subject(self.mode, &world);
        let rig = survey.rig(graph).and_then(|rig| world.script::<CameraRig>(rig));
        let mut lens = rig.map_or(Lens::default(), |rig| rig.lens(0.0, Lens::default().aspect, Lens::default().near));
        let controls = Controls { dt: 1.0 / 60.0, turn, lens, ..Controls::default() };
        let context = CameraContext::new(self.mode, world.pose(self.mode)?, &subject, controls, world);
        let pose = world.registry().camera(graph, self.mode)?.script.pose(&mut self.memory, &context);
        lens.field_of_view *= pose.lens_scale;
        pose.is_sane().then_some(Picture { pose, lens })
    }

    /// Turns the view, and returns it.
    pub fn look(&mut self, survey: &Survey, graph: &Graph, turn: Turn) -> Option<View> {
        let Picture { pose, lens } = self.picture(survey, graph, turn)?;
        Some(View { pose: pose.pose(), field_of_view: lens.field_of_view, angle: pose.angle() })
    }
}
