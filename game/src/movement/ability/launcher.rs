//! A launcher fixes the shape and the time of an arc, and steers the actor along it. The arc moves with its target.

use super::{Ability, AbilityContext, Precedence};
use crate::{
    base::{script, MemoryFormat, NodeHandle},
    math::{clamp, Vec3, Vec3Ext},
    world::{Ink, NodeTracker, Sketch, World},
};
use serde::{Deserialize, Serialize};

const NO_TARGET: &str = "has no `target`. Set it to an enabled node, where actors should land.";

/// For a flier, and where there is no gravity, in metres a second squared.
const USUAL_GRAVITY: f32 = 15.0;
/// A flight whose velocity is changed by more than this has hit something, in metres a second.
const BLOCKED: f32 = 1.5;
/// An actor that is this far from its arc has had its target teleported, and gets a new arc, in metres.
const LOST: f32 = 2.0;
/// The sine of half of 140°, which is the furthest round a planet that an arc goes.
const MOST_CURVATURE: f32 = 0.94;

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
    arc: Arc,
    /// In seconds.
    duration: f32,
    time_left: f32,
    /// The actor has been thrown, and has not left the box since. A ceiling would otherwise make a trap of it.
    is_spent: bool,
}

/// A parabola where up is the same at both ends. Otherwise it leaves by the one up, and comes down by the other.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Arc {
    /// From its start to its end.
    chord: Vec3,
    /// At its start and its end. A parabola is a quarter of this above the middle of its chord.
    bulges: [Vec3; 2],
}

impl Arc {
    fn new(chord: Vec3, ups: [Vec3; 2], height: f32) -> Self {
        let mean_up = (ups[0] + ups[1]) / 2.0;
        let rise = chord.dot(&mean_up);
        let apex = rise.max(0.0) + height;
        let bulge = (apex.sqrt() + (apex - rise).sqrt()).powi(2);
        // Round a planet, it must clear the ground that rises between its ends.
        let sine = clamp(curvature(chord, ups), 0.0, MOST_CURVATURE);
        let over_ground = mean_up.direction().unwrap_or_default() * chord.norm() * sine.asin().tan();
        Self { chord, bulges: ups.map(|up| up * bulge + over_ground) }
    }

    /// From its end to the point that is a `share` of the flight's time along it.
    fn offset_at(&self, share: f32) -> Vec3 {
        (self.bulges[0].lerp(&self.bulges[1], share) * share - self.chord) * (1.0 - share)
    }

    /// In seconds.
    fn duration(&self, gravity: f32) -> f32 {
        (2.0 * self.bulges[0].norm() / gravity).sqrt()
    }
}

/// The sine of half the angle that a chord spans round a planet. It is 0 on flat ground.
fn curvature(chord: Vec3, ups: [Vec3; 2]) -> f32 {
    (ups[1] - ups[0]).dot(&chord.direction().unwrap_or_default()) / 2.0
}

impl Ability for Launcher {
    type Memory = LauncherMemory;

    fn wants_to_run(&self, memory: &mut LauncherMemory, context: &AbilityContext) -> bool {
        if memory.target.track(&context.world, *self.target, context.dt).is_none() {
            context.world.warn(context.node, NO_TARGET);
            return false;
        }
        if context.is_running {
            memory.time_left > context.dt / 2.0 && context.external_velocity.norm() < BLOCKED
        } else {
            context.is_inside && !memory.is_spent
        }
    }

    fn run(&self, memory: &mut LauncherMemory, context: &mut AbilityContext) {
        let world = context.world;
        let Some((pad, target)) = world.pose(context.node).zip(world.pose(*self.target)) else { return };
        let dt = context.dt;
        let centre = context.body.centre;
        let ups = [pad, target].map(|pose| world.up_at(pose));
        // A walker's feet go to the target, and a flier's middle.
        let end = context.walker.map_or(target.position, |walker| {
            // A target that is a platform's own origin is inside it.
            let top = context.floor_under(target.position + ups[1] * walker.step_height, walker.step_height);
            top.map_or(target.position, |top| top.point) + ups[1] * context.body.height() / 2.0
        });
        let expected = || end + memory.arc.offset_at(1.0 - memory.time_left / memory.duration);
        if !context.is_running || context.within_plane(expected() - centre).norm() > LOST {
            let gravity = context.walker.map(|walker| walker.rising_gravity).filter(|&gravity| gravity > 0.0);
            memory.arc = Arc::new(end - centre, ups, *self.height);
            // A whole number of ticks, so that the last one ends on the target.
            memory.duration = (memory.arc.duration(gravity.unwrap_or(USUAL_GRAVITY)) / dt).ceil() * dt;
            memory.time_left = memory.duration;
        }
        let is_last_tick = memory.time_left < 1.5 * dt;
        memory.time_left = if is_last_tick { 0.0 } else { memory.time_left - dt };

        let target_velocity = memory.target.velocity_at(target.position, dt);
        let next = end + memory.arc.offset_at(1.0 - memory.time_left / memory.duration);
        context.set_ground_velocity(target_velocity);
        context.drive.velocity = target_velocity + (next - centre) / dt;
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
            world.warn(node, "has its `target` in its own box, so an actor lands in it again. Move the target out.");
        }
        if curvature(target.position - pose.position, [pose, target].map(|it| world.up_at(it))) > MOST_CURVATURE {
            world.warn(node, "has its `target` too far round a planet. Get there by a second launcher.");
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        const SEGMENTS: usize = 32;
        /// In metres.
        const TARGET_RING_RADIUS: f32 = 0.5;

        let Some(target) = sketch.world.pose(*self.target) else { return };
        let ups = [sketch.pose, target].map(|pose| sketch.world.up_at(pose));
        let arc = Arc::new(target.position - sketch.pose.position, ups, *self.height);
        let point_at = |share: f32| target.position + arc.offset_at(share);
        sketch.path((0..=SEGMENTS).map(|segment| point_at(segment as f32 / SEGMENTS as f32)), Ink::Good);
        sketch.circle(target.position, ups[1], TARGET_RING_RADIUS, Ink::Good);
    }
}
