use super::{one_way::check_has_collider, Fixture, Ink, Sketch, World};
use crate::{
    base::{script, self_and_ancestors, NodeHandle},
    math::{Vec3, Vec3Ext},
};

script! {
    /// Changes how walkers move on the colliders on and under its node: ice, mud, a conveyor or a trampoline.
    pub struct Surface("c2a94e70-8f1b-4d35-a6c7-51e8b3d0f924") {
        /// A factor on how fast a walker starts, stops and turns. 0.1 is ice.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05, tag = "unit: ×")]
        grip: f32 = 1.0,
        /// A factor on a walker's speeds. 0.5 is mud.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05, tag = "unit: ×")]
        speed: f32 = 1.0,
        /// How fast it carries a walker along itself, in metres a second to this node's right, up and forward.
        #[reflect(min_value = -100.0, max_value = 100.0, step = 0.5, tag = "unit: m/s")]
        conveyor: Vec3 = Vec3::zeros(),
        /// How high it throws a walker that touches it, in metres. 0 is no bounce.
        #[reflect(min_value = 0.0, max_value = 200.0, step = 0.1, tag = "unit: m")]
        bounce: f32 = 0.0,
        /// The share of a fall's height that it gives back, from 0 to 1, where that is more than Bounce.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        rebound: f32 = 0.0,
    }
}

impl Fixture for Surface {
    fn check(&self, node: NodeHandle, world: &World) {
        check_has_collider(node, world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        /// In metres.
        const BOUNCE_RING_RADIUS: f32 = 0.5;

        let pose = sketch.pose;
        if *self.conveyor != Vec3::zeros() {
            sketch.arrow(pose.position, pose.point(*self.conveyor), Ink::Good);
        }
        if *self.bounce > 0.0 {
            let up = sketch.world.up_at(pose);
            sketch.arrow(pose.position, pose.position + up * *self.bounce, Ink::Good);
            sketch.circle(pose.position + up * *self.bounce, up, BOUNCE_RING_RADIUS, Ink::Good);
            sketch.length_handle("bounce", pose.position, up, *self.bounce);
        }
    }
}

/// A [`Surface`] where a walker stands on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Underfoot {
    pub node: NodeHandle,
    pub grip: f32,
    pub speed: f32,
    /// In the world, along the floor.
    pub conveyor: Vec3,
    pub bounce: f32,
    pub rebound: f32,
}

impl Underfoot {
    /// Ground with no `Surface`.
    pub const PLAIN: Self = Self {
        node: NodeHandle::NONE,
        grip: 1.0,
        speed: 1.0,
        conveyor: Vec3::new(0.0, 0.0, 0.0),
        bounce: 0.0,
        rebound: 0.0,
    };
}

impl World<'_> {
    /// The nearest `Surface` on or over a collider, for a floor with this normal.
    pub(crate) fn underfoot(&self, collider: NodeHandle, normal: Vec3) -> Underfoot {
        if self.scene.surfaces.is_empty() {
            return Underfoot::PLAIN;
        }
        let found = self_and_ancestors(self.graph(), collider).find_map(|node| {
            let surface = self.script::<Surface>(node)?;
            let belt = self.pose(node)?.frame.to_world(*surface.conveyor);
            Some(Underfoot {
                node,
                grip: surface.grip.max(0.0),
                speed: surface.speed.max(0.0),
                // On a slope it keeps its speed.
                conveyor: belt.project_on_plane(normal).direction().map_or(Vec3::zeros(), |way| way * belt.norm()),
                bounce: *surface.bounce,
                rebound: *surface.rebound,
            })
        });
        found.unwrap_or(Underfoot::PLAIN)
    }
}
