//! Models put together from the engine's own primitives.

use crate::nodes::{attach, empty, v};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{color::Color, uuid::Uuid},
    material::{Material, MaterialResource},
    resource::texture::{TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension},
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            surface::{self, SurfaceBuilder, SurfaceResource},
            MeshBuilder,
        },
    },
};
use fyrox_tether::{NodeHandle, Vec2, Vec3};
use std::f32::consts::FRAC_PI_2;

pub mod colors {
    use fyrox::core::color::Color;

    pub const WHITE: Color = Color::opaque(232, 234, 240);
    pub const STEEL: Color = Color::opaque(140, 152, 178);
    pub const NAVY: Color = Color::opaque(52, 62, 96);
    pub const ORANGE: Color = Color::opaque(250, 140, 60);
    pub const TEAL: Color = Color::opaque(70, 190, 185);
    pub const CYAN: Color = Color::opaque(110, 225, 255);
    pub const GREEN: Color = Color::opaque(110, 185, 110);
    pub const RED: Color = Color::opaque(225, 85, 90);
    pub const YELLOW: Color = Color::opaque(250, 210, 100);
    pub const VIOLET: Color = Color::opaque(155, 125, 220);
}

/// Each is one unit across and centred, but for the two that stand on their base.
#[derive(Clone, Copy)]
pub enum Solid {
    Cube,
    Ball,
    /// Standing on its base.
    Cylinder,
    /// Standing on its base.
    Cone,
}

/// A material, and ways to make meshes of it.
#[derive(Clone)]
pub struct Paint(pub MaterialResource);

/// An opaque square texture, `side` pixels across, with the grey that `grey_at` gives for each x and y.
fn grey_texture(side: u32, grey_at: impl Fn(u32, u32) -> u8) -> TextureResource {
    let kind = TextureKind::Rectangle { width: side, height: side };
    let greys = (0..side * side).map(|pixel| grey_at(pixel % side, pixel / side));
    let bytes = greys.flat_map(|grey| [grey, grey, grey, u8::MAX]).collect();
    TextureResource::from_bytes(Uuid::new_v4(), kind, TexturePixelKind::RGBA8, bytes, ResourceKind::Embedded)
        .expect("there is a grey for each pixel")
}

impl Paint {
    pub fn matte(color: Color) -> Self {
        let mut material = Material::standard();
        material.set_property("diffuseColor", color);
        Self(MaterialResource::new_embedded(material))
    }

    pub fn glowing(color: Color) -> Self {
        /// How much light it gives off, as a share of white.
        const GLOW_STRENGTH: f32 = 0.9;

        let paint = Self::matte(color);
        paint.0.data_ref().bind("emissionTexture", grey_texture(1, |_, _| u8::MAX));
        paint.0.data_ref().set_property("emissionStrength", Vec3::repeat(GLOW_STRENGTH));
        paint
    }

    /// With this many squares along each side of a face, to read motion by.
    pub fn chequered(color: Color, squares: f32) -> Self {
        /// The side of one square, in pixels. The texture is two squares across.
        const SQUARE: u32 = 16;
        const LIGHT_GREY: u8 = 255;
        const DARK_GREY: u8 = 205;

        let paint = Self::matte(color);
        let texture = grey_texture(2 * SQUARE, |x, y| if x / SQUARE == y / SQUARE { LIGHT_GREY } else { DARK_GREY });
        paint.0.data_ref().bind("diffuseTexture", texture);
        paint.0.data_ref().set_property("texCoordScale", Vec2::repeat(squares / 2.0));
        paint
    }

    pub fn mesh(
        &self,
        graph: &mut Graph,
        parent: NodeHandle,
        name: &str,
        position: Vec3,
        data: SurfaceResource,
    ) -> NodeHandle {
        let surface = SurfaceBuilder::new(data).with_material(self.0.clone()).build();
        let node = MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![surface]).build_node();
        attach(graph, parent, name, position, node)
    }

    pub fn solid(
        &self,
        graph: &mut Graph,
        parent: NodeHandle,
        name: &str,
        solid: Solid,
        position: Vec3,
        size: Vec3,
    ) -> NodeHandle {
        // The engine's round shapes have a radius of 1, so they are 2 across.
        let (data, scale) = match solid {
            Solid::Cube => (&surface::CUBE, size),
            Solid::Ball => (&surface::SPHERE, size / 2.0),
            Solid::Cylinder => (&surface::CYLINDER, size.component_mul(&v(0.5, 1.0, 0.5))),
            Solid::Cone => (&surface::CONE, size.component_mul(&v(0.5, 1.0, 0.5))),
        };
        let mesh = self.mesh(graph, parent, name, position, data.resource.clone());
        graph[mesh].set_scale(scale);
        mesh
    }
}

pub(crate) fn ship(graph: &mut Graph, actor: NodeHandle) {
    let model = empty(graph, actor, "Model", Vec3::zeros());
    let hull = Paint::matte(colors::WHITE);
    let trim = Paint::matte(colors::ORANGE);
    let glow = Paint::glowing(colors::CYAN);
    hull.solid(graph, model, "Hull", Solid::Ball, Vec3::zeros(), v(0.85, 0.55, 2.3));
    Paint::matte(colors::NAVY).solid(graph, model, "Canopy", Solid::Ball, v(0.0, 0.2, 0.3), v(0.48, 0.4, 0.95));
    trim.solid(graph, model, "Fin", Solid::Cube, v(0.0, 0.4, -0.75), v(0.06, 0.5, 0.45));
    for side in [-1.0, 1.0] {
        let wing = trim.solid(graph, model, "Wing", Solid::Cube, v(side * 0.7, -0.05, -0.35), v(1.1, 0.07, 0.65));
        graph[wing].set_rotation_y(side * 0.4);
        hull.solid(graph, model, "Pod", Solid::Ball, v(side * 1.15, -0.05, -0.5), v(0.28, 0.28, 1.0));
        glow.solid(graph, model, "Jet", Solid::Ball, v(side * 1.15, -0.05, -0.95), v(0.2, 0.2, 0.25));
    }
}

pub(crate) fn gun(graph: &mut Graph, actor: NodeHandle) {
    let model = empty(graph, actor, "Model", Vec3::zeros());
    Paint::matte(colors::WHITE).solid(graph, model, "Housing", Solid::Ball, Vec3::zeros(), v(1.0, 0.9, 1.1));
    let trim = Paint::matte(colors::ORANGE);
    for side in [-1.0, 1.0] {
        let barrel = trim.solid(graph, model, "Barrel", Solid::Cylinder, v(side * 0.2, 0.1, 0.2), v(0.14, 1.6, 0.14));
        graph[barrel].set_rotation_x(FRAC_PI_2);
    }
}

pub(crate) fn drone(graph: &mut Graph, actor: NodeHandle) {
    let model = empty(graph, actor, "Model", Vec3::zeros());
    Paint::matte(colors::RED).solid(graph, model, "Shell", Solid::Ball, Vec3::zeros(), Vec3::repeat(0.9));
    Paint::matte(colors::NAVY).solid(graph, model, "Ring", Solid::Cylinder, v(0.0, -0.05, 0.0), v(1.3, 0.1, 1.3));
    Paint::glowing(colors::YELLOW).solid(graph, model, "Eye", Solid::Ball, v(0.0, 0.17, 0.34), Vec3::repeat(0.3));
}

/// Rails and rungs on the front of a ladder's box, which has this size.
pub fn ladder_model(graph: &mut Graph, ladder: NodeHandle, size: Vec3) {
    /// In metres.
    const BAR: f32 = 0.07;
    /// In metres.
    const RUNG_SPACING: f32 = 0.4;

    let model = empty(graph, ladder, "Model", v(0.0, 0.0, (size.z - BAR) / 2.0));
    let paint = Paint::matte(colors::YELLOW);
    for side in [-0.35, 0.35] {
        paint.solid(graph, model, "Rail", Solid::Cube, v(side * size.x, size.y / 2.0, 0.0), v(BAR, size.y, BAR));
    }
    for rung in 1..(size.y / RUNG_SPACING).round() as usize {
        let position = Vec3::y() * rung as f32 * RUNG_SPACING;
        paint.solid(graph, model, "Rung", Solid::Cube, position, v(0.7 * size.x, BAR, BAR));
    }
}
