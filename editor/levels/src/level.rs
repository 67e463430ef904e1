//! Scenery, in the one look that all the levels share.

use crate::{
    art::TILE,
    studio::{Prefab, Studio},
};
use fyrox::{
    core::{algebra::Matrix4, color::Color},
    fxhash::FxHashMap,
    resource::model::ModelResourceExtension,
    scene::{
        collider::ColliderShape,
        graph::Graph,
        mesh::{
            buffer::{VertexAttributeUsage::*, VertexReadTrait, VertexWriteTrait},
            surface::{SurfaceData, SurfaceResource},
        },
        rigidbody::RigidBodyType,
        skybox::SkyBoxBuilder,
        EnvironmentLightingSource, Scene,
    },
    script::ScriptTrait,
};
use fyrox_tether::{scripts::*, Frame, NodeHandle, Vec2, Vec3};
use fyrox_tether_kit::{self as kit, colors, v, CameraKind, MovementKind, Paint, Solid};
use std::error::Error;

pub struct Level<'a> {
    pub scene: Scene,
    studio: &'a Studio,
    /// What new scenery goes under.
    pub group: NodeHandle,
    paints: FxHashMap<([u8; 3], Finish), Paint>,
    boxes: FxHashMap<[u32; 3], SurfaceResource>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Finish {
    Matte,
    Glowing,
    Grid,
}

impl<'a> Level<'a> {
    pub fn new(studio: &'a Studio) -> Result<Self, Box<dyn Error>> {
        let mut scene = Scene::new();
        let sky = SkyBoxBuilder::from_texture(&studio.sky[0])
            .with_top(studio.sky[1].clone())
            .with_bottom(studio.sky[2].clone());
        scene.set_skybox(Some(sky.build().map_err(|error| format!("{error:?}"))?));
        scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
        scene.rendering_options.ambient_lighting_color = Color::opaque(135, 140, 175);
        kit::sun(&mut scene.graph, NodeHandle::NONE);
        Ok(Self { scene, studio, group: NodeHandle::NONE, paints: FxHashMap::default(), boxes: FxHashMap::default() })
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
        let root = self.studio.prefab(prefab).instantiate(&mut self.scene);
        let actor = self.find::<Actor>(root);
        self.graph()[root].set_name(format!("{name} Prefab"));
        self.graph()[root].set_position(position);
        self.graph()[actor].set_name(name);
        actor
    }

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

    pub fn caption(&mut self, text: &str) -> NodeHandle {
        self.script("Caption", Vec3::zeros(), |it: &mut Caption| *it.text = text.into())
    }

    pub fn controls(&mut self, text: &str) {
        self.caption(&format!("{text}|Click to capture the mouse, Escape to free it.   F3 shows gizmos."));
    }

    pub fn paint(&mut self, color: Color, finish: Finish) -> Paint {
        let grid = &self.studio.grid;
        let mix = || {
            let paint = if finish == Finish::Glowing { Paint::glowing(color) } else { Paint::matte(color) };
            if finish == Finish::Grid {
                paint.0.data_ref().bind("diffuseTexture", grid.clone());
            }
            paint
        };
        self.paints.entry(([color.r, color.g, color.b], finish)).or_insert_with(mix).clone()
    }

    /// A shape with no collider.
    pub fn ornament(
        &mut self,
        name: &str,
        solid: Solid,
        position: Vec3,
        size: Vec3,
        paint: (Color, Finish),
    ) -> NodeHandle {
        self.paint(paint.0, paint.1).solid(&mut self.scene.graph, self.group, name, solid, position, size)
    }

    pub fn beacon(&mut self, position: Vec3, size: f32, color: Color) -> NodeHandle {
        let beacon = self.ornament("Beacon", Solid::Ball, position, Vec3::repeat(size), (color, Finish::Glowing));
        self.graph()[beacon].set_cast_shadows(false);
        beacon
    }

    /// A solid box whose grid is in metres.
    pub fn block(&mut self, name: &str, centre: Vec3, size: Vec3, color: Color) -> NodeHandle {
        let block = kit::fixed_box(&mut self.scene.graph, self.group, name, centre, size);
        let data = self.boxes.entry(size.map(f32::to_bits).into()).or_insert_with(|| gridded_box(size)).clone();
        self.paint(color, Finish::Grid).mesh(self.graph(), block, "Mesh", Vec3::zeros(), data);
        block
    }

    /// A block that stands on `base`.
    pub fn pillar(&mut self, name: &str, base: Vec3, size: Vec3, color: Color) -> NodeHandle {
        self.block(name, base + Vec3::y() * size.y / 2.0, size, color)
    }

    /// A slab whose top runs from `foot` to `head`.
    pub fn ramp(&mut self, name: &str, foot: Vec3, head: Vec3, width: f32, color: Color) -> NodeHandle {
        const THICKNESS: f32 = 0.4;
        let frame = Frame::facing(head - foot, Vec3::y());
        let ramp = self.block(
            name,
            (foot + head - frame.up() * THICKNESS) / 2.0,
            v(width, THICKNESS, (head - foot).norm()),
            color,
        );
        self.graph()[ramp].set_rotation(frame.0);
        ramp
    }

    pub fn floor(&mut self, side: f32) {
        for edge in [-0.5, 0.5].map(|half| half * (side + 1.0)) {
            self.pillar("Fence", v(edge, -1.0, 0.0), v(1.0, 3.2, side + 2.0), colors::NAVY);
            self.pillar("Fence", v(0.0, -1.0, edge), v(side, 3.2, 1.0), colors::NAVY);
        }
        self.block("Floor", v(0.0, -1.0, 0.0), v(side, 2.0, side), colors::STEEL);
        for (index, color) in [colors::ORANGE, colors::TEAL, colors::VIOLET, colors::YELLOW].into_iter().enumerate() {
            let corner = v([1.0, -1.0][index % 2], 0.0, [1.0, -1.0][index / 2]) * (side / 2.0 - 4.0);
            self.pillar("Tower", corner, v(4.0, 16.0, 4.0), color);
            self.beacon(corner + Vec3::y() * 18.0, 2.0, color);
        }
    }

    pub fn globe(&mut self, name: &str, centre: Vec3, radius: f32, color: Color) -> NodeHandle {
        let globe = kit::body(
            &mut self.scene.graph,
            self.group,
            name,
            centre,
            RigidBodyType::Static,
            ColliderShape::ball(radius),
        );
        let paint = Paint::matte(color);
        paint.0.data_ref().bind("diffuseTexture", self.studio.grid.clone());
        let tiles = (radius * 0.6).round().clamp(3.0, 12.0);
        paint.0.data_ref().set_property("texCoordScale", Vec2::new(2.0 * tiles, tiles));
        let mesh = paint.mesh(&mut self.scene.graph, globe, "Mesh", Vec3::zeros(), self.studio.globe.clone());
        self.graph()[mesh].set_uniform_scale(radius);
        globe
    }

    pub fn set_body(&mut self, node: NodeHandle, kind: RigidBodyType, mass: f32) {
        let body = self.graph()[node].as_rigid_body_mut();
        body.set_body_type(kind);
        body.set_mass(mass);
    }

    pub fn crate_at(&mut self, centre: Vec3) {
        let prop = self.block("Crate", centre, Vec3::repeat(1.0), colors::YELLOW);
        self.set_body(prop, RigidBodyType::Dynamic, 20.0);
    }

    pub fn rail(&mut self, name: &str, points: &[Vec3], closed: bool) -> NodeHandle {
        kit::rail(&mut self.scene.graph, self.group, name, points, closed)
    }

    /// Lights along a rail, where the game's own geometry puts it.
    pub fn light_rail(&mut self, rail: NodeHandle, spacing: f32) {
        let inspector = fyrox_tether::internal::SceneInspector::new(
            fyrox_tether::internal::registry(&fyrox_tether::Tether::new()),
            &self.scene.graph,
        );
        let places = inspector.rail_points(&self.scene.graph, rail, spacing);
        let group = self.group;
        self.group = self.marker("Rail Lights", Vec3::zeros());
        for pair in places.windows(2) {
            let size = v(0.16, 0.16, (pair[1] - pair[0]).norm() * 0.7);
            let light =
                self.ornament("Light", Solid::Cube, (pair[0] + pair[1]) / 2.0, size, (colors::CYAN, Finish::Glowing));
            self.face(light, pair[1] - pair[0], Vec3::y());
        }
        self.group = group;
    }

    /// Sends a node back and forth, or round and round.
    pub fn send_along(&mut self, node: NodeHandle, points: &[Vec3], closed: bool, speed: f32) {
        let rail = self.rail(&format!("{} Rail", self.scene.graph[node].name()), points, closed);
        let follower = self.edit::<RailFollower>(node);
        (*follower.rail, *follower.speed) = (rail, speed);
    }

    /// A fadeable tree with a solid trunk.
    pub fn tree(&mut self, base: Vec3, up: Vec3) {
        let trunk = ColliderShape::capsule(Vec3::zeros(), v(0.0, 2.0, 0.0), 0.18);
        let tree = kit::body(&mut self.scene.graph, self.group, "Tree", base, RigidBodyType::Static, trunk);
        self.graph()[tree].set_rotation(Frame::default().levelled(up).0);
        self.edit::<Fadeable>(tree);
        self.paint(colors::NAVY, Finish::Matte).solid(
            self.graph(),
            tree,
            "Trunk",
            Solid::Cylinder,
            v(0.0, -0.2, 0.0),
            v(0.35, 2.4, 0.35),
        );
        self.paint(colors::GREEN, Finish::Matte).solid(
            self.graph(),
            tree,
            "Crown",
            Solid::Ball,
            v(0.0, 2.9, 0.0),
            v(2.6, 2.2, 2.6),
        );
    }

    /// Makes an actor patrol these points by a controller of its own.
    pub fn patrol(&mut self, actor: NodeHandle, points: &[Vec3], pace: f32) {
        let route = self.marker(&format!("{} Route", self.scene.graph[actor].name()), Vec3::zeros());
        for point in points {
            kit::empty(self.graph(), route, "Waypoint", *point);
        }
        self.give_brain(actor, |it: &mut Patrol| (*it.route, *it.pace) = (route, pace));
    }

    pub fn give_brain<T: ScriptTrait + Default>(&mut self, actor: NodeHandle, set: impl FnOnce(&mut T)) {
        let controller = kit::scripted::<Controller>(self.graph(), actor, "Own Controller", |_| {});
        kit::scripted(self.graph(), controller, "Brain", set);
    }
}

fn gridded_box(size: Vec3) -> SurfaceResource {
    let mut data = SurfaceData::make_cube(Matrix4::identity());
    for mut vertex in data.vertex_buffer.modify().iter_mut() {
        let (Ok(corner), Ok(normal)) = (vertex.read_3_f32(Position), vertex.read_3_f32(Normal)) else { continue };
        let from_corner = corner.add_scalar(0.5).component_mul(&size);
        let on_face = [from_corner.zy(), from_corner.xz(), from_corner.xy()][normal.iamax()];
        vertex.write_3_f32(Position, corner.component_mul(&size)).ok();
        vertex.write_2_f32(TexCoord0, on_face / TILE).ok();
    }
    SurfaceResource::new_embedded(data)
}
