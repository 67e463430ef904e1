//! The shape of the capsule: floating, crouched or tucked.
//!
//! The designer's capsule reaches from the feet to the head. Its lower end is *raised* to float and
//! to tuck, and its upper end is *lowered* to crouch. Both come out of the hull's *slack*, which is
//! how much shorter it can get.

use super::{
    probe::{Ground, HEIGHT_TOLERANCE},
    tick::Tick,
    Tuning,
};
use crate::{
    base::Button,
    math::{clamp, Vec3},
    movement::MoveContext,
    physics::{sphere_cast, Contact, Stance},
};

const TOO_SHORT: &str = "has a `step_height` that its actor's capsule is too short for, so the actor hovers. Lower it.";

/// The share of the capsule's radius that a swept sphere has, so that a wall at the shoulder does not count.
pub(super) const SWEEP_RADIUS_SHARE: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub(super) struct Posture {
    pub stance: Stance,
    pub is_crouched: bool,
    /// Where the ground should be.
    pub feet: Vec3,
    /// From the feet up to the bottom of the collider.
    pub clearance: f32,
    /// From the feet up to the middle of the collider.
    pub middle_height: f32,
}

impl Posture {
    /// `tuck` is how far the feet are drawn up. `headroom` is a height that the actor must fit under.
    pub fn choose(tuning: &Tuning, tuck: f32, headroom: Option<f32>, context: &MoveContext) -> Self {
        let body = context.body;
        let hull = body.hull;
        let float_height = tuning.float_height(hull);
        let float_raise = float_height.min(hull.slack);
        // A collider that cannot be shortened hovers by the rest.
        let hover = float_height - float_raise;
        if hover > 0.0 && hull.slack > 0.0 {
            context.world.advise(context.node, TOO_SHORT);
        }
        let height = 2.0 * hull.half_height + hover;

        // Standing up waits for room, or the capsule would grow into the ceiling.
        let wants_crouch = context.intent.held(Button::Crouch) || headroom.is_some();
        let is_crouched = wants_crouch || (body.stance.lower > 0.0 && !has_room_to_stand(context));
        let crouch_lower = clamp(height - tuning.crouch_height, 0.0, hull.slack - float_raise);
        let lower = if is_crouched { crouch_lower } else { 0.0 };
        // Under less than a crouch, the capsule gives up its length and then its float.
        let lower = headroom.map_or(lower, |room| clamp(height - room, lower, hull.slack));
        let raise = (float_raise + tuck.max(0.0)).min(hull.slack - lower);
        Self {
            stance: Stance { raise, lower },
            is_crouched,
            feet: body.feet() - body.up * hover,
            clearance: hover + raise,
            middle_height: (hover + raise + height - lower) / 2.0,
        }
    }
}

/// The height under a level ceiling that keeps the legs from lifting the actor on to a step.
pub(super) fn headroom_over_step(floor: &Ground, tick: &Tick) -> Option<f32> {
    /// The cosine of a ceiling that is level. One that slopes is a wall.
    const LEVEL_COSINE: f32 = 0.99;

    let up = tick.up();
    let is_ceiling = |contact: &&Contact| contact.normal.dot(&up) < -LEVEL_COSINE && !tick.is_pushable(contact);
    let ceiling = tick.contacts.iter().find(is_ceiling)?;
    let are_legs_bent = floor.gap < -HEIGHT_TOLERANCE;
    are_legs_bent.then(|| (ceiling.point - tick.posture.feet).dot(&up) + floor.gap)
}

/// Sweeps the capsule's upper end to where it is when the actor stands.
fn has_room_to_stand(context: &MoveContext) -> bool {
    let body = context.body;
    let hull = body.hull;
    let upper_end = body.centre + body.up * (hull.half_height - body.stance.lower - hull.radius);
    let radius = hull.radius * SWEEP_RADIUS_SHARE;
    // The slimmer sphere goes further, to reach the same height.
    let rise = body.up * (body.stance.lower + hull.radius * (1.0 - SWEEP_RADIUS_SHARE));
    body.cast(|filter| sphere_cast(context.world.graph(), upper_end, radius, rise, filter)).is_none()
}
