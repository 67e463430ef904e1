//! Holding a subject at a place on the screen, by turning the view or, for an orthographic one, sliding it.
//!
//! The view keeps the way that it faced in the last tick, and the subject's place is measured in
//! that. Inside the dead zone it stays there. Outside, it is eased back to the zone's edge, and is
//! never let past the hard limit.

use super::{CameraExtension, CameraStage, Correction, ExtensionContext};
use crate::{
    base::{script, MemoryFormat, NodeHandle},
    math::{clamp, decay, rotation_between, smoothstep, Frame, Pose, Turn, Vec2, Vec3, Vec3Ext},
    world::World,
};
use serde::{Deserialize, Serialize};

const LOST_TARGET: &str = "has lost its `target`, so it holds the actor. Pick another node, or clear the field.";
/// Turning the view also levels it, which moves the subject a little, so it is done this many times.
const ROUNDS: usize = 10;
/// A subject that is less than this share of its distance ahead is beside or behind the camera.
const LEAST_DEPTH: f32 = 0.05;

script! {
    /// Turns the view to hold a subject at a point on the screen. Put it under a camera mode, or under the rig for all of them.
    pub struct Composer("b8d24f6a-7c31-4e95-a0b3-1f6e9c5d7280") {
        /// The node to hold. Empty means the middle of the actor.
        #[reflect(tag = "points at: node")]
        target: NodeHandle = NodeHandle::NONE,
        /// Where to hold it, right and up from the middle of the screen, from -1 to 1 at its edges.
        #[reflect(min_value = -1.0, max_value = 1.0, step = 0.05)]
        screen_point: Vec2 = Vec2::zeros(),
        /// How far it can move from that point, sideways and up, before the view follows, from 0 to 2 for a whole screen.
        #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
        dead_zone: Vec2 = Vec2::repeat(0.1),
        /// The furthest that it ever gets from that point, from 0 to 2 likewise.
        #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
        hard_limit: Vec2 = Vec2::repeat(0.5),
        /// The time in which it comes half way back to the dead zone, in seconds. 0 never lets it leave.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        half_life: f32 = 0.2,
    }
}

/// The last tick's view, without this and with it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Composed {
    before: Pose,
    after: Pose,
}

impl Composed {
    /// The same correction, made to another view.
    fn carried_to(&self, view: Pose) -> Pose {
        let forward = view.frame.to_world(self.before.frame.to_own(self.after.frame.forward()));
        Pose::new(view.point(self.before.locate(self.after.position)), Frame::facing(forward, view.frame.up()))
    }
}

impl Composer {
    /// Where the subject belongs after this tick, if it is at `place` on the screen.
    fn allowed_place(&self, place: Vec2, dt: f32) -> Vec2 {
        let within = |offset: Vec2, most: Vec2| offset.zip_map(&most, |amount, most| clamp(amount, -most, most));
        let offset = place - *self.screen_point;
        let eased = offset.lerp(&within(offset, *self.dead_zone), decay(*self.half_life, dt));
        *self.screen_point + within(eased, *self.hard_limit)
    }

    /// Which way the view faces after this tick. `held` is the view that it would keep, and is `None` at first.
    fn turned(&self, held: Option<Pose>, subject: Vec3, context: &ExtensionContext) -> Vec3 {
        let facing = |forward: Vec3| context.pose.frame.turned(context.turn_toward(forward));
        let to_subject = subject - context.pose.position;
        let mut forward = held.map_or(to_subject, |held| held.frame.forward());
        let Some(toward) = to_subject.direction() else { return forward };

        let half_size = context.half_size_at(1.0);
        let seen = facing(forward).to_own(toward);
        let place = seen.xy().component_div(&half_size) / seen.z.max(LEAST_DEPTH);
        let place = if held.is_some() { self.allowed_place(place, context.dt) } else { *self.screen_point };
        let through_place = place.component_mul(&half_size).push(1.0).normalize();
        for _ in 0..ROUNDS {
            let view = facing(forward);
            forward = rotation_between(view.to_world(through_place), toward) * view.forward();
        }
        forward
    }

    /// The same for where an orthographic camera is.
    fn slid(&self, held: Option<Pose>, subject: Vec3, context: &ExtensionContext) -> Vec3 {
        let frame = context.pose.frame;
        let half_size = context.half_size_at(1.0);
        let place_from = |eye: Vec3| frame.to_own(subject - eye).xy().component_div(&half_size);
        let place = held.map_or(*self.screen_point, |held| self.allowed_place(place_from(held.position), context.dt));
        let aside = (place_from(context.pose.position) - place).component_mul(&half_size);
        context.pose.position + frame.to_world(aside.push(0.0))
    }
}

impl CameraExtension for Composer {
    type Memory = Option<Composed>;

    fn stage(&self) -> CameraStage {
        CameraStage::Aim
    }

    fn correct(&self, memory: &mut Option<Composed>, context: &ExtensionContext) -> Correction {
        let target = context.world.pose(*self.target).map(|pose| pose.position);
        if target.is_none() {
            self.check(context.node, &context.world);
        }
        let subject = target.unwrap_or(context.body.centre);
        let before = Pose::new(context.pose.position, context.pose.frame);
        // The player's own turning is never held back.
        let held = memory.map(|last| if context.turn.is_zero() { last.after } else { last.carried_to(before) });

        if context.is_orthographic() {
            let after = Pose::new(self.slid(held, subject, context), before.frame);
            *memory = Some(Composed { before, after });
            return Correction::default().shifted(after.position - before.position);
        }
        let forward = self.turned(held, subject, context);
        *memory =
            Some(Composed { before, after: Pose::new(before.position, Frame::facing(forward, before.frame.up())) });

        // From within the actor, as in first person, there is nothing to compose.
        let reach = if target.is_some() { 0.0 } else { context.body.height() / 2.0 };
        let share = smoothstep(2.0 * ((subject - before.position).norm() - reach) / reach.max(f32::EPSILON));
        let Turn { yaw, pitch, roll } = context.turn_toward(forward);
        Correction::default().turned(Turn { yaw: yaw * share, pitch: pitch * share, roll: roll * share })
    }

    fn memory_format(&self) -> MemoryFormat<Option<Composed>> {
        MemoryFormat::serde()
    }

    fn check(&self, node: NodeHandle, world: &World) {
        if self.target.is_some() && world.pose(*self.target).is_none() {
            world.warn(node, LOST_TARGET);
        }
        if (*self.dead_zone - *self.hard_limit).max() > 0.0 {
            world.warn(
                node,
                "has a `dead_zone` that reaches past its `hard_limit`. Shrink the one, or widen the other.",
            );
        }
    }
}
