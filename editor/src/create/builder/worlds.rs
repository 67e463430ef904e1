//! The entries for worlds with a gravity of their own.

use super::EntryBuilder;
use fyrox::{
    core::color::Color,
    scene::{collider::ColliderShape, rigidbody::RigidBodyType},
};
use fyrox_tether::{
    scripts::{Falloff, GravityField, Orbiter, Pull},
    NodeHandle, Vec3,
};
use fyrox_tether_kit::{self as kit, colors, Paint, Solid};

/// Lengths are in metres.
struct Globe {
    name: &'static str,
    radius: f32,
    /// Of its gravity.
    reach: f32,
    color: Color,
}

const PLANET: Globe = Globe { name: "Planet", radius: 12.0, reach: 120.0, color: colors::TEAL };
const MOON: Globe = Globe { name: "Moon", radius: 4.0, reach: 12.0, color: colors::WHITE };
// In metres.
const MOON_DISTANCE: f32 = 40.0;
const CUBE_SIDE: f32 = 10.0;
const CUBE_REACH: f32 = 20.0;

impl EntryBuilder<'_> {
    /// The top of the planet is where the designer is looking.
    pub(super) fn planet_and_moon(&mut self) -> NodeHandle {
        let root = self.group("Planet and Moon", -Vec3::y() * PLANET.radius);
        let planet = self.globe(root, PLANET, Vec3::zeros());
        let moon = self.globe(root, MOON, Vec3::z() * MOON_DISTANCE);
        *kit::edit::<GravityField>(self.graph, moon).priority = 1;
        *kit::edit::<Orbiter>(self.graph, moon).primary = planet;
        root
    }

    pub(super) fn cube_world(&mut self) -> NodeHandle {
        let cube = self.block(self.content, "Cube World", Vec3::zeros(), Vec3::repeat(CUBE_SIDE), colors::VIOLET);
        let field = kit::edit::<GravityField>(self.graph, cube);
        *field.pull = Pull::Collider;
        *field.radius = CUBE_REACH;
        self.place(cube, -Vec3::y() * CUBE_SIDE / 2.0)
    }

    fn globe(&mut self, parent: NodeHandle, globe: Globe, centre: Vec3) -> NodeHandle {
        /// Along each side of its texture.
        const SQUARES: f32 = 16.0;

        let shape = ColliderShape::ball(globe.radius);
        let body = kit::body(self.graph, parent, globe.name, centre, RigidBodyType::Static, shape);
        let size = Vec3::repeat(2.0 * globe.radius);
        Paint::chequered(globe.color, SQUARES).solid(self.graph, body, "Mesh", Solid::Ball, Vec3::zeros(), size);
        let field = kit::edit::<GravityField>(self.graph, body);
        *field.falloff = Falloff::InverseSquare;
        *field.surface_radius = globe.radius;
        *field.radius = globe.reach;
        body
    }
}
