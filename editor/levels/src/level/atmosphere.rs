//! What gives the levels in space their mood: the sky, lights, painted worlds, particles and sounds.

use super::{Level, Look};
use crate::{art::TILE, sounds::Sound, space_art::Picture};
use fyrox::{
    core::{
        color::Color,
        color_gradient::{ColorGradient, GradientPoint},
    },
    graph::SceneGraph,
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder,
        collider::{ColliderShape, GeometrySource},
        light::{point::PointLightBuilder, BaseLightBuilder},
        node::Node,
        particle_system::{
            emitter::{base::BaseEmitterBuilder, sphere::SphereEmitterBuilder},
            CoordinateSystem, ParticleSystemBuilder,
        },
        rigidbody::RigidBodyType,
        skybox::SkyBoxBuilder,
        sound::{SoundBuilder, Status},
    },
};
use fyrox_tether::{NodeHandle, Vec2, Vec3};
use fyrox_tether_kit::{self as kit, colors, Paint, Torus};
use std::f32::consts::{FRAC_PI_2, TAU};

/// Fyrox moves a particle by its velocity in each tick, and not in each second.
const TICKS_PER_SECOND: f32 = 60.0;

/// A stream of soft points of light.
#[derive(Clone, Copy)]
pub struct Sparks {
    /// As each is born, and as it dies.
    pub colors: [Color; 2],
    pub per_second: u32,
    /// In seconds.
    pub lifetime: f32,
    /// The radius of each, in metres.
    pub size: f32,
    /// Of the ball that they are born in, in metres.
    pub spread: f32,
    /// In metres a second.
    pub velocity: Vec3,
    /// The most that is added to that, along each axis.
    pub scatter: f32,
    /// With `World`, they stay behind as their node moves on.
    pub space: CoordinateSystem,
}

impl Sparks {
    /// They hang in the air.
    pub fn motes(color: Color, spread: f32) -> Self {
        Self {
            colors: [color; 2],
            per_second: 12,
            lifetime: 4.0,
            size: 0.14,
            spread,
            velocity: Vec3::zeros(),
            scatter: 0.3,
            space: CoordinateSystem::Local,
        }
    }

    pub fn trail(colors: [Color; 2], size: f32, lifetime: f32) -> Self {
        Self {
            colors,
            per_second: 60,
            scatter: 0.05,
            lifetime,
            size,
            space: CoordinateSystem::World,
            ..Self::motes(colors[0], 0.02)
        }
    }

    fn gradient(&self) -> ColorGradient {
        let [young, old] = self.colors;
        // A trail must begin at its engine, and anything else fades in.
        let first_opacity = if self.space == CoordinateSystem::World { u8::MAX } else { 0 };
        let mut gradient = ColorGradient::new();
        for (age, color) in
            [(0.0, young.with_new_alpha(first_opacity)), (0.1, young), (0.45, old), (1.0, old.with_new_alpha(0))]
        {
            gradient.add_point(GradientPoint::new(age, color));
        }
        gradient
    }
}

impl Level<'_> {
    fn attach(&mut self, node: Node, name: &str, position: Vec3) -> NodeHandle {
        kit::attach(&mut self.scene.graph, self.group, name, position, node)
    }

    /// No gravity, a nebula, and a darker night side.
    pub fn in_deep_space(&mut self) {
        let face = |picture| self.assets.picture(picture);
        let sky = SkyBoxBuilder::from_texture(&face(Picture::NebulaFront))
            .with_back(face(Picture::NebulaBack))
            .with_left(face(Picture::NebulaLeft))
            .with_right(face(Picture::NebulaRight))
            .with_top(face(Picture::NebulaTop))
            .with_bottom(face(Picture::NebulaBottom));
        self.scene.set_skybox(Some(sky.build().expect("the faces are all of one size")));
        self.scene.rendering_options.ambient_lighting_color = Color::opaque(96, 100, 150);
        self.without_gravity();
    }

    /// It casts no shadows.
    pub fn lamp(&mut self, position: Vec3, color: Color, reach: f32, intensity: f32) -> NodeHandle {
        let light = BaseLightBuilder::new(BaseBuilder::new().with_cast_shadows(false))
            .with_color(color)
            .with_intensity(intensity)
            .with_scatter_enabled(false);
        self.attach(PointLightBuilder::new(light).with_radius(reach).build_node(), "Lamp", position)
    }

    /// A solid ball with a picture on it.
    pub fn world(&mut self, name: &str, centre: Vec3, radius: f32, picture: Picture) -> NodeHandle {
        /// Of the sun, as a share of white.
        const GLARE: f32 = 1.6;

        let shape = ColliderShape::ball(radius);
        let world = kit::body(&mut self.scene.graph, self.group, name, centre, RigidBodyType::Static, shape);
        let paint = Paint::matte(Color::WHITE);
        paint.0.data_ref().bind("diffuseTexture", self.assets.picture(picture));
        if matches!(picture, Picture::Sun) {
            paint.0.data_ref().bind("emissionTexture", self.assets.picture(picture));
            paint.0.data_ref().set_property("emissionStrength", Vec3::repeat(GLARE));
        }
        let mesh = paint.mesh(&mut self.scene.graph, world, "Mesh", Vec3::zeros(), self.assets.globe.clone());
        self.graph()[mesh].set_uniform_scale(radius);
        // The mesh has its poles along Z.
        self.graph()[mesh].set_rotation_x(-FRAC_PI_2);
        world
    }

    /// A thin ring about `axis`, with no collider.
    pub fn hoop(&mut self, centre: Vec3, axis: Vec3, radius: f32, look: Look) -> NodeHandle {
        let hoop = self.paint(look).mesh(&mut self.scene.graph, self.group, "Hoop", centre, self.assets.hoop.clone());
        self.graph()[hoop].set_uniform_scale(radius);
        self.graph()[hoop].set_cast_shadows(false);
        self.stand(hoop, axis);
        hoop
    }

    /// A ring to walk on, about the body's own up.
    pub fn ring_world(&mut self, centre: Vec3, ring_radius: f32, tube_radius: f32) -> NodeHandle {
        let tiles = Vec2::new(ring_radius, tube_radius).map(|radius| (TAU * radius / TILE).round());
        let surface = Torus { ring_radius, tube_radius, segments: [72, 32], tiles }.surface();
        let mesh =
            self.paint(Look::grid(colors::VIOLET)).mesh(self.graph(), NodeHandle::NONE, "Mesh", Vec3::zeros(), surface);
        let shape = ColliderShape::trimesh(vec![GeometrySource(mesh)]);
        let ring = kit::body(&mut self.scene.graph, self.group, "Ring", centre, RigidBodyType::Static, shape);
        self.graph().link_nodes(mesh, ring);
        ring
    }

    pub fn sparks(&mut self, name: &str, position: Vec3, sparks: Sparks) -> NodeHandle {
        /// In metres.
        const SEEN_FROM: f32 = 2000.0;

        let Sparks { per_second, lifetime, size, .. } = sparks;
        // Fyrox wants no range to be empty.
        let speeds = |axis: usize| {
            let scatter = sparks.scatter.max(f32::EPSILON.sqrt());
            (sparks.velocity[axis] - scatter) / TICKS_PER_SECOND..(sparks.velocity[axis] + scatter) / TICKS_PER_SECOND
        };
        let shrinking = size / lifetime;
        let emitter = BaseEmitterBuilder::new()
            .with_spawn_rate(per_second)
            .with_max_particles((per_second as f32 * lifetime * 1.5) as u32)
            .with_lifetime_range(0.8 * lifetime..lifetime)
            .with_size_range(0.8 * size..size)
            .with_size_modifier_range(-0.6 * shrinking..-0.4 * shrinking)
            .with_x_velocity_range(speeds(0))
            .with_y_velocity_range(speeds(1))
            .with_z_velocity_range(speeds(2))
            .resurrect_particles(true);
        let mut material = Material::standard_particle_system();
        material.bind("diffuseTexture", self.assets.picture(Picture::Spark));
        material.set_property("useLighting", false);
        // Fyrox culls them all by a box of one metre at their node.
        let base = BaseBuilder::new().with_cast_shadows(false).with_frustum_culling(false);
        let system = ParticleSystemBuilder::new(base)
            .with_emitters(vec![SphereEmitterBuilder::new(emitter).with_radius(sparks.spread).build()])
            .with_material(MaterialResource::new_embedded(material))
            .with_acceleration(Vec3::zeros())
            .with_color_over_lifetime_gradient(sparks.gradient())
            .with_coordinate_system(sparks.space)
            .with_visible_distance(SEEN_FROM);
        self.attach(system.build_node(), name, position)
    }

    /// It is heard the same everywhere. A loop plays from the start, and any other waits to be played.
    pub fn sound(&mut self, sound: Sound) -> NodeHandle {
        let builder = SoundBuilder::new(BaseBuilder::new())
            .with_buffer(Some(self.assets.sound(sound)))
            .with_spatial_blend_factor(0.0)
            .with_looping(sound.loops())
            .with_status(if sound.loops() { Status::Playing } else { Status::Stopped });
        self.attach(builder.build_node(), sound.as_ref(), Vec3::zeros())
    }
}
