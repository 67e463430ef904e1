//! Standing on one-way floors, and dropping through them.
//!
//! Such a floor holds only feet that were above it. Nothing else about it stops the actor.

use super::{probe::Ground, tick::Tick, Motor};
use crate::{
    base::{self_and_ancestors, Button},
    math::Vec3,
    world::OneWay,
};

impl Motor {
    /// How far above the feet a one-way floor still holds, in metres. It is negative in a drop.
    pub(super) fn one_way_reach(&mut self, own_velocity: Vec3, tick: &Tick) -> f32 {
        /// Feet in the air that are this little under a floor are on it, in metres.
        const TOLERANCE: f32 = 0.05;
        /// In a drop, floors within this of the one that was left let the actor through too, in metres.
        const SAME_LEVEL: f32 = 0.15;

        let rise = own_velocity.dot(&tick.up());
        let is_standing = self.ground_contact.is_some() || (self.is_new() && tick.context.status.grounded);
        let reach = if is_standing { tick.posture.clearance } else { TOLERANCE + (-rise).max(0.0) * tick.dt() };

        let dropped = self.drop_depth.map(|depth| depth - rise * tick.dt());
        self.drop_depth = dropped.filter(|&depth| !is_standing && rise <= 0.0 && depth - SAME_LEVEL < reach);
        self.drop_depth.map_or(reach, |depth| depth - SAME_LEVEL)
    }

    /// Leaves a one-way floor downward if the actor jumps while it crouches. Returns whether it does.
    pub(super) fn drop_through(&mut self, floor: &Ground, tick: &Tick) -> bool {
        let context = tick.context;
        let is_asked = context.intent.held(Button::Crouch) && context.intent.pressed(Button::Jump);
        let one_way =
            || self_and_ancestors(context.world.graph(), floor.collider).find_map(|it| context.world.script(it));
        if !is_asked || tick.is_jump_held_back() || !one_way().is_some_and(|one_way: &OneWay| *one_way.droppable) {
            return false;
        }
        self.drop_depth = Some(-floor.gap);
        self.ground_contact = None;
        true
    }
}
