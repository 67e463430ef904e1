//! Worlds with a gravity of their own, and the ways between them.

use super::{Level, Look, Sparks};
use fyrox::core::color::Color;
use fyrox_tether::{scripts::*, Frame, NodeHandle, Vec3};
use fyrox_tether_kit::{colors, v, Solid};

/// A place to stand.
#[derive(Clone, Copy)]
pub struct Spot {
    pub position: Vec3,
    pub up: Vec3,
}

impl Spot {
    pub const fn new(position: Vec3, up: Vec3) -> Self {
        Self { position, up }
    }

    /// On a ball about the origin.
    pub fn on_ball(radius: f32, direction: Vec3) -> Self {
        Self::new(direction.normalize() * radius, direction.normalize())
    }
}

impl Level<'_> {
    /// Turns a node so that its own up is along `up`.
    pub fn stand(&mut self, node: NodeHandle, up: Vec3) {
        self.graph()[node].set_rotation(Frame::default().levelled(up.normalize()).0);
    }

    /// Gives a ball real gravity, of `strength` at its surface.
    pub fn inverse_square(&mut self, world: NodeHandle, radius: f32, strength: f32, reach: f32) -> &mut GravityField {
        let field = self.edit::<GravityField>(world);
        *field.falloff = Falloff::InverseSquare;
        *field.surface_radius = radius;
        *field.strength = strength;
        *field.radius = reach;
        field
    }

    pub fn shaped_gravity(&mut self, world: NodeHandle, pull: Pull, reach: f32) -> &mut GravityField {
        let field = self.edit::<GravityField>(world);
        *field.pull = pull;
        *field.radius = reach;
        field
    }

    pub fn sphere_zone(&mut self, name: &str, centre: Vec3, radius: f32) -> NodeHandle {
        self.script(name, centre, |zone: &mut Zone| {
            *zone.shape = Shape::Sphere;
            *zone.radius = radius;
        })
    }

    /// A glowing pad that throws whoever steps on it to another spot.
    pub fn launch_pad(&mut self, from: Spot, to: Spot, height: f32) -> NodeHandle {
        const COLOR: Color = colors::YELLOW;
        /// In metres.
        const WIDTH: f32 = 2.4;

        let target = self.marker("Landing", to.position);
        self.hoop(to.position, to.up, WIDTH / 2.0, Look::glowing(colors::CYAN));
        let pad = self.script("Launcher", from.position, |launcher: &mut Launcher| {
            *launcher.target = target;
            *launcher.height = height;
            *launcher.size = v(WIDTH, 1.0, WIDTH);
        });
        self.stand(pad, from.up);
        self.within_group(pad, |level| {
            level.ornament("Pad", Solid::Cylinder, Vec3::y() * -0.2, v(WIDTH, 0.26, WIDTH), Look::glowing(COLOR));
            let rising = Sparks {
                velocity: Vec3::y() * 4.0,
                per_second: 24,
                lifetime: 2.0,
                size: 0.25,
                ..Sparks::motes(COLOR, 0.9)
            };
            level.sparks("Sparks", Vec3::zeros(), rising);
        });
        pad
    }

    /// Lights along the twelve edges of a box.
    pub fn outline(&mut self, centre: Vec3, size: Vec3, color: Color) {
        /// In metres.
        const THICKNESS: f32 = 0.12;

        for axis in 0..3 {
            for (first, second) in [(-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)] {
                let corner = Vec3::ith((axis + 1) % 3, first) + Vec3::ith((axis + 2) % 3, second);
                let bar = Vec3::ith(axis, size[axis]).add_scalar(THICKNESS);
                let edge =
                    self.ornament("Edge", Solid::Cube, centre + corner.component_mul(&size), bar, Look::glowing(color));
                self.graph()[edge].set_cast_shadows(false);
            }
        }
    }
}
