//! Scenery, in the one style that all the levels share.

use super::Level;
use crate::art::TILE;
use fyrox::{
    core::{algebra::Matrix4, color::Color},
    scene::{
        collider::ColliderShape,
        mesh::{
            buffer::{VertexAttributeUsage, VertexReadTrait, VertexWriteTrait},
            surface::{SurfaceData, SurfaceResource},
        },
        rigidbody::RigidBodyType,
    },
};
use fyrox_tether::{
    internal::{self, SceneInspector},
    scripts::Fadeable,
    Frame, NodeHandle, Tether, Vec2, Vec3,
};
use fyrox_tether_kit::{self as kit, colors, v, Paint, Solid};

/// A colour and a finish.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    rgb: [u8; 3],
    finish: Finish,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Finish {
    Matte,
    Glowing,
    Grid,
}

impl Look {
    pub fn matte(color: Color) -> Self {
        Self::new(color, Finish::Matte)
    }

    pub fn glowing(color: Color) -> Self {
        Self::new(color, Finish::Glowing)
    }

    /// Matte, with the grid texture.
    pub fn grid(color: Color) -> Self {
        Self::new(color, Finish::Grid)
    }

    fn new(color: Color, finish: Finish) -> Self {
        Self { rgb: [color.r, color.g, color.b], finish }
    }
}

impl Level<'_> {
    pub fn paint(&mut self, look: Look) -> Paint {
        let [red, green, blue] = look.rgb;
        let color = Color::opaque(red, green, blue);
        let paint = self.paints.entry(look).or_insert_with(|| match look.finish {
            Finish::Matte => Paint::matte(color),
            Finish::Glowing => Paint::glowing(color),
            Finish::Grid => {
                let paint = Paint::matte(color);
                paint.0.data_ref().bind("diffuseTexture", self.assets.grid.clone());
                paint
            }
        });
        paint.clone()
    }

    /// A shape with no collider.
    pub fn ornament(&mut self, name: &str, solid: Solid, position: Vec3, size: Vec3, look: Look) -> NodeHandle {
        self.paint(look).solid(&mut self.scene.graph, self.group, name, solid, position, size)
    }

    pub fn beacon(&mut self, position: Vec3, size: f32, color: Color) -> NodeHandle {
        let beacon = self.ornament("Beacon", Solid::Ball, position, Vec3::repeat(size), Look::glowing(color));
        self.graph()[beacon].set_cast_shadows(false);
        beacon
    }

    /// A solid box whose grid is in metres.
    pub fn block(&mut self, name: &str, centre: Vec3, size: Vec3, color: Color) -> NodeHandle {
        let block = kit::fixed_box(&mut self.scene.graph, self.group, name, centre, size);
        self.box_mesh(block, size, color);
        block
    }

    pub fn box_mesh(&mut self, parent: NodeHandle, size: Vec3, color: Color) {
        let data = self.boxes.entry(size.map(f32::to_bits).into()).or_insert_with(|| gridded_box(size)).clone();
        self.paint(Look::grid(color)).mesh(self.graph(), parent, "Mesh", Vec3::zeros(), data);
    }

    /// A block that stands on `base`.
    pub fn pillar(&mut self, name: &str, base: Vec3, size: Vec3, color: Color) -> NodeHandle {
        self.block(name, base + Vec3::y() * size.y / 2.0, size, color)
    }

    /// A slab whose top runs from `foot` to `head`.
    pub fn ramp(&mut self, name: &str, foot: Vec3, head: Vec3, width: f32, color: Color) -> NodeHandle {
        /// In metres.
        const THICKNESS: f32 = 0.4;

        let frame = Frame::facing(head - foot, Vec3::y());
        let centre = (foot + head - frame.up() * THICKNESS) / 2.0;
        let size = v(width, THICKNESS, (head - foot).norm());
        let ramp = self.block(name, centre, size, color);
        self.graph()[ramp].set_rotation(frame.0);
        ramp
    }

    /// A fenced square with its top at a height of 0, and a tower of another colour in each corner to steer by.
    /// Returns the towers.
    pub fn floor(&mut self, side: f32) -> Vec<NodeHandle> {
        for edge in [-0.5, 0.5].map(|half| half * (side + 1.0)) {
            self.pillar("Fence", v(edge, -1.0, 0.0), v(1.0, 3.2, side + 2.0), colors::NAVY);
            self.pillar("Fence", v(0.0, -1.0, edge), v(side, 3.2, 1.0), colors::NAVY);
        }
        self.block("Floor", v(0.0, -1.0, 0.0), v(side, 2.0, side), colors::STEEL);
        let mut towers = Vec::new();
        for (quadrant, color) in [
            (v(1.0, 0.0, 1.0), colors::ORANGE),
            (v(-1.0, 0.0, 1.0), colors::TEAL),
            (v(1.0, 0.0, -1.0), colors::VIOLET),
            (v(-1.0, 0.0, -1.0), colors::YELLOW),
        ] {
            let corner = quadrant * (side / 2.0 - 4.0);
            towers.push(self.pillar("Tower", corner, v(4.0, 16.0, 4.0), color));
            self.beacon(corner + Vec3::y() * 18.0, 2.0, color);
        }
        towers
    }

    pub fn globe(&mut self, name: &str, centre: Vec3, radius: f32, color: Color) -> NodeHandle {
        let shape = ColliderShape::ball(radius);
        let globe = kit::body(&mut self.scene.graph, self.group, name, centre, RigidBodyType::Static, shape);
        // It has a material of its own, because the grid's scale goes with its size.
        let paint = Paint::matte(color);
        paint.0.data_ref().bind("diffuseTexture", self.assets.grid.clone());
        let tiles = (radius * 0.6).round().clamp(3.0, 12.0);
        // It is twice as far round the equator as from pole to pole.
        paint.0.data_ref().set_property("texCoordScale", Vec2::new(2.0 * tiles, tiles));
        let mesh = paint.mesh(&mut self.scene.graph, globe, "Mesh", Vec3::zeros(), self.assets.globe.clone());
        self.graph()[mesh].set_uniform_scale(radius);
        globe
    }

    pub fn crate_at(&mut self, centre: Vec3) {
        /// In kilograms.
        const MASS: f32 = 20.0;

        let prop = self.block("Crate", centre, Vec3::repeat(1.0), colors::YELLOW);
        self.set_body(prop, RigidBodyType::Dynamic, MASS);
    }

    /// Lights along a rail, where the game's own geometry puts it.
    pub fn light_rail(&mut self, rail: NodeHandle, spacing: f32) {
        let scene_inspector = SceneInspector::new(internal::registry(&Tether::new()), &self.scene.graph);
        let points = scene_inspector.rail_points(&self.scene.graph, rail, spacing);
        let lights = self.marker("Rail Lights", Vec3::zeros());
        self.within_group(lights, |level| {
            for pair in points.windows(2) {
                let along = pair[1] - pair[0];
                let middle = (pair[0] + pair[1]) / 2.0;
                let size = v(0.16, 0.16, along.norm() * 0.7);
                let light = level.ornament("Light", Solid::Cube, middle, size, Look::glowing(colors::CYAN));
                level.face(light, along, Vec3::y());
            }
        });
    }

    /// A fadeable tree with a solid trunk.
    pub fn tree(&mut self, base: Vec3, up: Vec3) {
        let trunk = ColliderShape::capsule(Vec3::zeros(), v(0.0, 2.0, 0.0), 0.18);
        let tree = kit::body(&mut self.scene.graph, self.group, "Tree", base, RigidBodyType::Static, trunk);
        self.graph()[tree].set_rotation(Frame::default().levelled(up).0);
        self.edit::<Fadeable>(tree);
        let bark = self.paint(Look::matte(colors::NAVY));
        bark.solid(self.graph(), tree, "Trunk", Solid::Cylinder, v(0.0, -0.2, 0.0), v(0.35, 2.4, 0.35));
        let leaves = self.paint(Look::matte(colors::GREEN));
        leaves.solid(self.graph(), tree, "Crown", Solid::Ball, v(0.0, 2.9, 0.0), v(2.6, 2.2, 2.6));
    }
}

/// A box of this size whose texture is not stretched with it, so that the grid is in metres on every face.
fn gridded_box(size: Vec3) -> SurfaceResource {
    let mut data = SurfaceData::make_cube(Matrix4::identity());
    for mut vertex in data.vertex_buffer.modify().iter_mut() {
        let Ok(corner) = vertex.read_3_f32(VertexAttributeUsage::Position) else { continue };
        let Ok(normal) = vertex.read_3_f32(VertexAttributeUsage::Normal) else { continue };
        let from_corner = corner.add_scalar(0.5).component_mul(&size);
        // The two coordinates that are not along the face's normal.
        let on_face = [from_corner.zy(), from_corner.xz(), from_corner.xy()][normal.iamax()];
        vertex.write_3_f32(VertexAttributeUsage::Position, corner.component_mul(&size)).ok();
        vertex.write_2_f32(VertexAttributeUsage::TexCoord0, on_face / TILE).ok();
    }
    SurfaceResource::new_embedded(data)
}
