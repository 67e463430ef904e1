//! Wind speeds a body up along itself until it moves with the air, and leaves its motion across that alone.
//!
//! A mode's braking would cancel any force, so for an actor the gain is counted from the body's speed in the last
//! tick, and not from what the mode has made of that.

use super::{Ability, AbilityContext, Precedence};
use crate::{
    base::{enabled_node, script, script_on, MemoryFormat, NodeHandle},
    math::{is_sane, Pose, Vec3, Vec3Ext},
    physics::{self, Motion},
    world::{Ink, NodeTracker, Sketch, Volume, World},
};
use fyrox::scene::graph::Graph;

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

    /// Carries the loose bodies that are in the box of the wind on `node`, if it has one.
    pub(crate) fn blow_props(node: NodeHandle, props: impl Iterator<Item = NodeHandle>, graph: &mut Graph, dt: f32) {
        let wind = script_on::<Self>(graph, node).zip(physics::pose_of(graph, node));
        let Some((wind, pose)) = wind else { return };
        let air = wind.blowing(pose);
        let Some(way) = air.direction().filter(|_| is_sane(air)) else { return };
        let volume = Volume::standing_on(pose, *wind.size);
        let most_gain = *wind.strength * dt;
        for prop in props {
            let is_inside = physics::position_of(graph, prop).is_some_and(|position| volume.contains(position, 0.0));
            let Some(motion) = is_inside.then(|| physics::motion_of(graph, prop)).flatten() else { continue };
            let gain = (air - motion.velocity).dot(&way).min(most_gain);
            if gain > 0.0 && enabled_node(graph, prop).is_some() {
                physics::set_motion(graph, prop, Motion { velocity: motion.velocity + way * gain, ..motion });
            }
        }
    }
}

impl Ability for Wind {
    type Memory = NodeTracker;

    fn wants_to_run(&self, tracker: &mut NodeTracker, context: &AbilityContext) -> bool {
        tracker.track(&context.world, context.node, context.dt);
        context.is_inside && !context.is_controlled()
    }

    fn run(&self, tracker: &mut NodeTracker, context: &mut AbilityContext) {
        let Some(pose) = context.world.pose(context.node) else { return };
        let body = context.body;
        let air = self.blowing(pose);
        let Some(way) = air.direction() else { return };

        let gravity = context.walker.map_or(0.0, |walker| walker.falling_gravity);
        let lifts = *self.strength * way.dot(&body.up) > gravity;
        // On the ground, only what blows along it counts.
        let floor = context.footing().filter(|_| !lifts);
        let air = floor.map_or(air, |floor| air.project_on_plane(floor.normal));
        let Some(way) = air.direction() else { return };
        let weight = if floor.is_some() { 0.0 } else { gravity * way.dot(&body.up) };

        let carried = air + tracker.velocity_at(body.centre, context.dt) + context.stick * context.top_speed;
        let reachable = body.velocity.dot(&way) + (*self.strength - weight) * context.dt;
        let gain = carried.dot(&way).min(reachable) - context.drive.velocity.dot(&way);
        context.drive.velocity += way * gain.max(0.0);
        if lifts && context.drive.grounded {
            context.leave_ground();
        }
    }

    fn precedence(&self) -> Precedence {
        Precedence::Additive
    }

    fn volume(&self) -> Option<Vec3> {
        Some(*self.size)
    }

    fn memory_format(&self) -> MemoryFormat<NodeTracker> {
        MemoryFormat::serde()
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
