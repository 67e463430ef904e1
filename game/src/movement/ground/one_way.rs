//! Standing on one-way floors, and dropping through them.
//!
//! Such a floor holds only feet that were above it. Nothing else about it stops the actor.

use super::{probe::Ground, tick::Tick, Motor};
use crate::{
    base::{self_and_ancestors, Button},
    math::Vec3,
    world::OneWay,
};
use serde::{Deserialize, Serialize};

/// How far the feet have dropped through a one-way floor.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Descent {
    /// In metres.
    depth: f32,
    /// The floor's.
    normal: Vec3,
}

impl Motor {
    /// How far above the feet a one-way floor still holds, in metres. It is negative in a drop.
    pub(super) fn one_way_reach(&mut self, own_velocity: Vec3, tick: &Tick) -> f32 {
        /// Feet in the air that are this little under a floor are on it, in metres.
        const TOLERANCE: f32 = 0.05;
        /// In a drop, floors within this of the one that was left let the actor through too, in metres.
        const SAME_LEVEL: f32 = 0.15;
        /// Rising faster than this, as by an air jump, ends a drop, in metres a second.
        const TURNING_BACK: f32 = 1.0;

        let rise = own_velocity.dot(&tick.up());
        let is_standing = self.ground_contact.is_some() || (self.is_new() && tick.context.status.grounded);
        let reach = if is_standing { tick.posture.clearance } else { TOLERANCE + (-rise).max(0.0) * tick.dt() };

        self.descent = self.descent.filter(|_| !is_standing).and_then(|Descent { depth, normal }| {
            let rise = own_velocity.dot(&normal) / normal.dot(&tick.up());
            let depth = depth - rise * tick.dt();
            (rise < TURNING_BACK && depth - SAME_LEVEL < reach).then_some(Descent { depth, normal })
        });
        self.descent.map_or(reach, |descent| descent.depth - SAME_LEVEL)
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
        self.descent = Some(Descent { depth: -floor.gap, normal: floor.normal });
        self.ground_contact = None;
        true
    }
}
