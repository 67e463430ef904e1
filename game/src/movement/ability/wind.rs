//! Wind speeds a body up until it moves with the air, and leaves its motion across that alone.
//!
//! It does so apart along up and across it. Along a slanted wind as a whole, what gravity added across that would
//! be turned into speed without end.

use super::{Ability, AbilityContext, Precedence, Walker};
use crate::{
    base::{enabled_node, script, script_on, NodeHandle, NodeSet},
    math::{box_at, clamp, is_sane, Pose, Vec3, Vec3Ext},
    physics::{self, Motion},
    world::{Gravity, Ink, Sketch, Volume, VolumeIndex, World},
};
use fyrox::scene::graph::Graph;
use parry3d::bounding_volume::Aabb;

script! {
    /// Carries the walkers, fliers and loose props in its box. They can still walk or fly against it.
    pub struct Wind("f7a3c985-41de-4b07-a2e6-1d8b9054c7e3") {
        /// How the air moves, in metres a second to this node's right, up and forward.
        #[reflect(min_value = -400.0, max_value = 400.0, step = 0.5, tag = "unit: m/s")]
        velocity: Vec3 = Vec3::new(0.0, 0.0, 3.0),
        /// How fast it brings things to that speed, in metres a second squared. To lift, it must beat their gravity.
        #[reflect(min_value = 0.0, max_value = 2000.0, step = 1.0, tag = "unit: m/s²")]
        strength: f32 = 40.0,
        /// The sides of the box, which stands on this node, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m")]
        size: Vec3 = Vec3::new(6.0, 6.0, 10.0),
    }
}

impl Wind {
    fn blowing(&self, pose: Pose) -> Vec3 {
        pose.frame.to_world(*self.velocity)
    }

    /// What it adds in one tick to a velocity, by the part of the `air` that is `part`.
    fn gain(&self, velocity: Vec3, part: Vec3, air: Vec3, dt: f32) -> Vec3 {
        let Some(way) = part.direction() else { return Vec3::zeros() };
        way * clamp((part - velocity).dot(&way), 0.0, self.strength_of(part, air) * dt)
    }

    fn strength_of(&self, part: Vec3, air: Vec3) -> f32 {
        air.direction().map_or(0.0, |_| *self.strength * part.norm() / air.norm())
    }

    fn lift(&self, draught: Vec3, air: Vec3, walker: Walker, context: &mut AbilityContext) {
        let lifts = draught.dot(&context.body.up) > 0.0 && self.strength_of(draught, air) > walker.falling_gravity;
        if context.drive.grounded && !lifts {
            return;
        }
        context.drive.velocity += self.gain(context.own_velocity(), draught, air, context.dt);
        if context.drive.grounded {
            context.leave_ground();
        }
    }
}

/// A scene's winds, as they act on loose props.
#[derive(Default)]
pub(crate) struct Winds {
    pub nodes: NodeSet,
    placed: VolumeIndex<Wind>,
}

impl Winds {
    pub fn refresh(&mut self, graph: &Graph) {
        self.placed.refresh(self.nodes.keys().filter_map(|&node| {
            let wind = script_on::<Wind>(graph, node).filter(|wind| is_sane(*wind.velocity))?;
            Some((Volume::standing_on(physics::pose_of(graph, node)?, *wind.size), wind.clone()))
        }));
    }

    /// False only if the last refresh changed nothing there.
    pub fn has_changed_in(&self, bounds: &Aabb) -> bool {
        self.placed.has_changed_in(bounds)
    }

    /// Carries a loose body by the fastest of the winds that it is in.
    pub fn blow(&self, prop: NodeHandle, gravity: &Gravity, graph: &mut Graph, dt: f32) {
        /// So that a prop whose origin is at its base is in a box that stands on the same floor, in metres.
        const MARGIN: f32 = 0.1;

        let Some(position) = enabled_node(graph, prop).and_then(|_| physics::position_of(graph, prop)) else { return };
        let around = || self.placed.near(box_at(position)).filter(|(volume, _)| volume.contains(position, MARGIN));
        let Some(fastest) = around().map(|(_, wind)| wind.velocity.norm()).reduce(f32::max) else { return };
        for (volume, wind) in around().filter(|(_, wind)| wind.velocity.norm() == fastest) {
            let Some(motion) = physics::motion_of(graph, prop) else { return };
            let air = wind.blowing(volume.pose);
            let level = gravity.at(position).direction().map_or(air, |down| air.project_on_plane(down));
            let gain = wind.gain(motion.velocity, level, air, dt) + wind.gain(motion.velocity, air - level, air, dt);
            if gain.norm() > 0.0 {
                physics::set_motion(graph, prop, Motion { velocity: motion.velocity + gain, ..motion });
            }
        }
    }
}

impl Ability for Wind {
    type Memory = ();

    fn wants_to_run(&self, _: &mut (), context: &AbilityContext) -> bool {
        context.is_inside && !context.is_controlled()
    }

    fn run(&self, _: &mut (), context: &mut AbilityContext) {
        let Some(pose) = context.world.pose(context.node) else { return };
        let air = self.blowing(pose);
        let Some(walker) = context.walker else { return context.carry(air, *self.strength) };
        let level = air.project_on_plane(context.body.up);
        context.carry(level, self.strength_of(level, air));
        self.lift(air - level, air, walker, context);
    }

    fn precedence(&self) -> Precedence {
        Precedence::Additive
    }

    fn volume(&self) -> Option<Vec3> {
        Some(*self.size)
    }

    fn check(&self, node: NodeHandle, world: &World) {
        if self.velocity.direction().is_none() {
            world.advise(node, "has no `velocity`, and so carries nothing. Give it one.");
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        /// As shares of the box's sides.
        const OFFSETS: [f32; 2] = [-0.25, 0.25];

        let Some(way) = self.blowing(sketch.pose).direction() else { return };
        let half_arrow = way * self.size.min() / 4.0;
        for (right, up, ahead) in OFFSETS.into_iter().flat_map(|right| OFFSETS.map(|up| (right, up, right * up * 4.0)))
        {
            let middle = sketch.pose.point(Vec3::new(right, 0.5 + up, ahead).component_mul(&self.size));
            sketch.arrow(middle - half_arrow, middle + half_arrow, Ink::Good);
        }
    }
}
