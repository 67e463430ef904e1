//! A launcher fixes the time of the flight, and in every tick gives the actor the velocity that would fall on to the
//! target in the time that is left. For a target that stands still, that is one parabola.

use super::{Ability, AbilityContext, Precedence};
use crate::{
    base::{script, MemoryFormat, NodeHandle},
    math::{Vec3, Vec3Ext},
    world::{Ink, NodeTracker, Sketch, World},
};
use serde::{Deserialize, Serialize};

const NO_TARGET: &str = "has no `target`. Set it to an enabled node, where actors should land.";

/// For a flier, and where there is no gravity, in metres a second squared.
const USUAL_GRAVITY: f32 = 15.0;
/// A flight whose velocity is changed by more than this has hit something, in metres a second.
const BLOCKED: f32 = 1.5;

script! {
    /// Throws an actor that comes into its box along an arc, and lands it at a node.
    pub struct Launcher("d09c4f61-b8e2-47a3-95d0-7c3a1e8b62f4") {
        /// Where the actor lands. It may move.
        #[reflect(tag = "points at: node")]
        target: NodeHandle = NodeHandle::NONE,
        /// How far the arc rises above its higher end, in metres.
        #[reflect(min_value = 0.1, max_value = 1000.0, step = 0.25, tag = "unit: m")]
        height: f32 = 3.0,
        /// The sides of the box, which stands on this node, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m")]
        size: Vec3 = Vec3::new(2.0, 0.5, 2.0),
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LauncherMemory {
    target: NodeTracker,
    /// Against the gravity of the arc, and as long, in metres a second squared.
    lift: Vec3,
    time_left: f32,
    /// A flight has been cut short, and the actor has neither landed nor left the box since.
    is_spent: bool,
}

impl Launcher {
    /// The time of the flight from `from` to `to` under a gravity of 1, in seconds.
    fn unit_time(&self, from: Vec3, to: Vec3, up: Vec3) -> f32 {
        let rise = (to - from).dot(&up);
        let apex = rise.max(0.0) + *self.height;
        (2.0 * apex).sqrt() + (2.0 * (apex - rise)).sqrt()
    }
}

/// The point of the actor that goes to the target.
fn lead_point(context: &AbilityContext) -> Vec3 {
    context.walker.map_or(context.body.centre, |_| context.body.feet())
}

impl Ability for Launcher {
    type Memory = LauncherMemory;

    fn wants_to_run(&self, memory: &mut LauncherMemory, context: &AbilityContext) -> bool {
        memory.is_spent &= !context.has_footing;
        if memory.target.track(&context.world, *self.target, context.dt).is_none() {
            context.world.warn(context.node, NO_TARGET);
            return false;
        }
        if context.is_running {
            memory.time_left > 0.0 && context.external_velocity.norm() < BLOCKED
        } else {
            context.is_inside && !memory.is_spent
        }
    }

    fn run(&self, memory: &mut LauncherMemory, context: &mut AbilityContext) {
        let Some(target) = context.world.pose(*self.target) else { return };
        let dt = context.dt;
        let from = lead_point(context);
        if !context.is_running {
            let gravity = context.walker.map(|walker| walker.rising_gravity).filter(|&gravity| gravity > 0.0);
            let unit_time = self.unit_time(from, target.position, context.body.up);
            // The flight is a whole number of ticks, and its gravity is fitted to that, so the arc keeps its height.
            memory.time_left = (unit_time / gravity.unwrap_or(USUAL_GRAVITY).sqrt() / dt).ceil() * dt;
            memory.lift = context.body.up * (unit_time / memory.time_left).powi(2);
        }
        let is_last_tick = memory.time_left < 1.5 * dt;
        let time = if is_last_tick { dt } else { memory.time_left };
        memory.time_left = time - dt;

        context.set_ground_velocity(memory.target.velocity_at(target.position, dt));
        context.drive.velocity = memory.target.velocity_at(target.position, dt);
        context.drive.velocity += (target.position - from) / time + memory.lift * (time - dt) / 2.0;
        if !is_last_tick {
            context.leave_ground();
        }
        context.take_control();
        context.show("launch");
    }

    fn end(&self, memory: &mut LauncherMemory, context: &mut AbilityContext) {
        memory.is_spent = true;
        if memory.time_left <= 0.0 && !context.is_interrupted {
            // It stops where it lands, and a walker's legs take the fall.
            let own_velocity = context.own_velocity();
            let fall = own_velocity - own_velocity.project_on_plane(context.body.up);
            let fall =
                if context.drive.grounded { fall.dot(&context.body.up).min(0.0) * context.body.up } else { fall };
            context.set_own_velocity(context.walker.map_or(Vec3::zeros(), |_| fall));
        }
    }

    fn precedence(&self) -> Precedence {
        Precedence::Exclusive(50)
    }

    fn volume(&self) -> Option<Vec3> {
        Some(*self.size)
    }

    fn memory_format(&self) -> MemoryFormat<LauncherMemory> {
        MemoryFormat::serde()
    }

    fn check(&self, node: NodeHandle, world: &World) {
        let Some((pose, target)) = world.pose(node).zip(world.pose(*self.target)) else {
            return world.warn(node, NO_TARGET);
        };
        let offset = pose.locate(target.position) - Vec3::y() * self.size.y / 2.0;
        if (offset.abs() - *self.size / 2.0).max() <= 0.0 {
            world.warn(node, "has its `target` in its own box, so it throws an actor for ever. Move the target out.");
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        const SEGMENTS: usize = 32;
        /// In metres.
        const TARGET_RING_RADIUS: f32 = 0.5;

        let Some(target) = sketch.world.pose(*self.target) else { return };
        let from = sketch.pose.position;
        let up = sketch.world.up_at(sketch.pose);
        let bulge = up * self.unit_time(from, target.position, up).powi(2) / 2.0;
        let point_at = |share: f32| from.lerp(&target.position, share) + bulge * share * (1.0 - share);
        sketch.path((0..=SEGMENTS).map(|segment| point_at(segment as f32 / SEGMENTS as f32)), Ink::Good);
        sketch.circle(target.position, up, TARGET_RING_RADIUS, Ink::Good);
    }
}
