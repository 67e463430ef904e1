//! A level as it is being built: its actors, scripts and wiring. What is seen in it is in `scenery`.

mod atmosphere;
mod scenery;
mod worlds;

use crate::assets::{Assets, Prefab};
pub use atmosphere::Sparks;
use fyrox::{
    core::color::Color,
    fxhash::FxHashMap,
    resource::model::ModelResourceExtension,
    scene::{
        graph::Graph, mesh::surface::SurfaceResource, rigidbody::RigidBodyType, skybox::SkyBoxBuilder,
        EnvironmentLightingSource, Scene,
    },
    script::ScriptTrait,
};
use fyrox_tether::{scripts::*, Frame, NodeHandle, Vec3};
use fyrox_tether_kit::{self as kit, CameraKind, MovementKind, Paint};
pub use scenery::Look;
use std::error::Error;
pub use worlds::Spot;

pub struct Level<'a> {
    pub scene: Scene,
    pub assets: &'a Assets,
    /// What new scenery goes under.
    pub group: NodeHandle,
    /// Scenery that looks the same shares one material.
    paints: FxHashMap<Look, Paint>,
    /// And blocks of one size share one mesh. The key is the bits of that size.
    boxes: FxHashMap<[u32; 3], SurfaceResource>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RailShape {
    /// With two ends.
    Open,
    Loop,
}

impl<'a> Level<'a> {
    pub fn new(assets: &'a Assets) -> Result<Self, Box<dyn Error>> {
        let mut scene = Scene::new();
        let sky = SkyBoxBuilder::from_texture(&assets.sky_side)
            .with_top(assets.sky_top.clone())
            .with_bottom(assets.sky_bottom.clone());
        scene.set_skybox(Some(sky.build().map_err(|error| format!("{error:?}"))?));
        scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
        scene.rendering_options.ambient_lighting_color = Color::opaque(135, 140, 175);
        kit::sun(&mut scene.graph, NodeHandle::NONE);
        Ok(Self { scene, assets, group: NodeHandle::NONE, paints: FxHashMap::default(), boxes: FxHashMap::default() })
    }

    pub fn graph(&mut self) -> &mut Graph {
        &mut self.scene.graph
    }

    pub fn without_gravity(&mut self) {
        *self.graph().physics.gravity = Vec3::zeros();
    }

    /// Starts a named group for the scenery that follows.
    pub fn section(&mut self, name: &str) -> NodeHandle {
        self.group = kit::empty(self.graph(), NodeHandle::NONE, name, Vec3::zeros());
        self.group
    }

    /// Puts the scenery that `build` makes under `group`, and then goes back to the present one.
    pub fn within_group(&mut self, group: NodeHandle, build: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.group, group);
        build(self);
        self.group = outer;
    }

    pub fn marker(&mut self, name: &str, position: Vec3) -> NodeHandle {
        kit::empty(&mut self.scene.graph, self.group, name, position)
    }

    pub fn script<T: ScriptTrait + Default>(
        &mut self,
        name: &str,
        position: Vec3,
        set: impl FnOnce(&mut T),
    ) -> NodeHandle {
        let node = kit::scripted(&mut self.scene.graph, self.group, name, set);
        self.graph()[node].set_position(position);
        node
    }

    pub fn edit<T: ScriptTrait + Default>(&mut self, node: NodeHandle) -> &mut T {
        kit::edit(self.graph(), node)
    }

    /// The first node at or under `root` that has this script.
    pub fn find<T: ScriptTrait>(&self, root: NodeHandle) -> NodeHandle {
        self.scene.graph.find_first_by_script::<T>(root).expect("the prefab has that script").0
    }

    pub fn face(&mut self, node: NodeHandle, forward: Vec3, up: Vec3) {
        self.graph()[node].set_rotation(Frame::facing(forward, up).0);
    }

    /// Places a prefab, and returns its actor, which gets the name.
    pub fn place(&mut self, prefab: Prefab, name: &str, position: Vec3) -> NodeHandle {
        let root = self.assets.prefab(prefab).instantiate(&mut self.scene);
        let actor = self.find::<Actor>(root);
        self.graph()[root].set_name(format!("{name} Prefab"));
        self.graph()[root].set_position(position);
        self.graph()[actor].set_name(name);
        actor
    }

    /// The root of the prefab that an actor was placed with.
    pub fn root_of(&self, actor: NodeHandle) -> NodeHandle {
        self.scene.graph[actor].parent()
    }

    /// Gives a placed player another default movement, and returns its node.
    pub fn give_movement(&mut self, player: NodeHandle, movement: MovementKind) -> NodeHandle {
        let mode = movement.add(self.graph(), player);
        *self.edit::<Actor>(player).movement = mode;
        self.give_camera(player, movement.camera());
        mode
    }

    pub fn give_camera(&mut self, player: NodeHandle, camera: CameraKind) -> NodeHandle {
        let rig = self.find::<CameraRig>(self.root_of(player));
        let mode = camera.add(self.graph(), rig);
        *self.edit::<CameraRig>(rig).mode = mode;
        mode
    }

    pub fn zone(&mut self, name: &str, centre: Vec3, size: Vec3) -> NodeHandle {
        self.script(name, centre, |zone: &mut Zone| *zone.size = size)
    }

    /// Adds a trigger to a node, beside any that it has.
    pub fn on(&mut self, node: NodeHandle, when: Condition, effects: Vec<Effect>, set: impl FnOnce(&mut Trigger)) {
        let mut trigger = Trigger::default();
        *trigger.when = when;
        *trigger.effects = effects;
        set(&mut trigger);
        self.graph()[node].add_script(trigger);
    }

    pub fn caption(&mut self, text: &str) -> NodeHandle {
        self.script("Caption", Vec3::zeros(), |caption: &mut Caption| *caption.text = text.into())
    }

    /// A caption that lists the controls. A `|` starts a new line.
    pub fn controls(&mut self, text: &str) {
        self.caption(&format!("{text}|Click to capture the mouse, Escape for the menu.   F3 shows gizmos."));
    }

    pub fn set_body(&mut self, node: NodeHandle, kind: RigidBodyType, mass: f32) {
        let body = self.graph()[node].as_rigid_body_mut();
        body.set_body_type(kind);
        body.set_mass(mass);
    }

    pub fn rail(&mut self, name: &str, points: &[Vec3], shape: RailShape) -> NodeHandle {
        kit::rail(&mut self.scene.graph, self.group, name, points, shape == RailShape::Loop)
    }

    pub fn upright_rail(&mut self, name: &str, points: &[Vec3]) -> NodeHandle {
        let rail = self.rail(name, points, RailShape::Open);
        *self.edit::<Rail>(rail).upright = true;
        rail
    }

    /// A camera mode that travels through these points in this many seconds.
    pub fn dolly_shot(&mut self, parent: NodeHandle, points: &[Vec3], duration: f32) -> NodeHandle {
        let rail = self.upright_rail("Dolly Rail", points);
        let shot = CameraKind::Dolly.add(self.graph(), parent);
        let dolly = self.edit::<Dolly>(shot);
        *dolly.rail = rail;
        *dolly.travel = Travel::ByTime;
        *dolly.duration = duration;
        shot
    }

    /// Sends a node back and forth, or round and round.
    pub fn send_along(&mut self, node: NodeHandle, points: &[Vec3], shape: RailShape, speed: f32) {
        let rail = self.rail(&format!("{} Rail", self.scene.graph[node].name()), points, shape);
        let follower = self.edit::<RailFollower>(node);
        *follower.rail = rail;
        *follower.speed = speed;
    }

    /// Makes an actor patrol these points by a controller of its own.
    pub fn patrol(&mut self, actor: NodeHandle, points: &[Vec3], pace: f32) {
        let route = self.marker(&format!("{} Route", self.scene.graph[actor].name()), Vec3::zeros());
        for point in points {
            kit::empty(self.graph(), route, "Waypoint", *point);
        }
        self.give_brain(actor, |patrol: &mut Patrol| {
            *patrol.route = route;
            *patrol.pace = pace;
        });
    }

    pub fn give_brain<T: ScriptTrait + Default>(&mut self, actor: NodeHandle, set: impl FnOnce(&mut T)) {
        let controller = kit::scripted::<Controller>(self.graph(), actor, "Own Controller", |_| {});
        kit::scripted(self.graph(), controller, "Brain", set);
    }
}
