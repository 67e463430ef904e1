//! The shape of the capsule: floating, crouched or tucked.

use super::Tuning;
use crate::{
    base::Button,
    math::{clamp, Vec3},
    movement::MoveContext,
    physics::{sphere_cast, Stance},
};

/// The share of the capsule's radius that a swept ball has, so that a wall at the shoulder does not count.
pub(super) const SLIM: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub(super) struct Posture {
    pub stance: Stance,
    pub crouched: bool,
    /// Where the ground should be.
    pub feet: Vec3,
    /// From the feet up to the bottom of the collider.
    pub clearance: f32,
    /// From the feet up to the middle of the collider.
    pub lift: f32,
}

impl Posture {
    /// `tuck` is how far the feet are drawn up. `headroom` is what something that comes down leaves.
    pub fn choose(tuning: &Tuning, tuck: f32, headroom: Option<f32>, context: &MoveContext) -> Self {
        let (body, hull) = (context.body, context.body.hull);
        let float = tuning.float(hull);
        let drawn_in = float.min(hull.slack);
        // A collider that cannot be shortened hovers by the rest.
        let hover = float - drawn_in;
        if hover > 0.0 && hull.slack > 0.0 {
            context.world.advise(
                context.node,
                "has a `step_height` that its actor's capsule is too short for, so the actor hovers. Lower it.",
            );
        }
        let height = 2.0 * hull.half_height + hover;

        let wants_crouch = context.intent.held(Button::Crouch) || headroom.is_some();
        let crouch = clamp(height - tuning.crouch_height, 0.0, hull.slack - drawn_in);
        let crouched = wants_crouch || (body.stance.lower > 0.0 && !has_headroom(context));
        let lower = if crouched { crouch } else { 0.0 };
        // Under less than a crouch, the capsule gives up its length and then its float.
        let lower = headroom.map_or(lower, |room| clamp(height - room, lower, hull.slack));
        let raise = (drawn_in + tuck.max(0.0)).min(hull.slack - lower);
        Self {
            stance: Stance { raise, lower },
            crouched,
            feet: body.feet() - body.up * hover,
            clearance: hover + raise,
            lift: (hover + raise + height - lower) / 2.0,
        }
    }
}

fn has_headroom(context: &MoveContext) -> bool {
    let (body, hull) = (context.body, context.body.hull);
    let crown = body.centre + body.up * (hull.half_height - body.stance.lower - hull.radius);
    let rise = body.up * (body.stance.lower + hull.radius * (1.0 - SLIM));
    body.cast(|filter| sphere_cast(context.world.graph(), crown, hull.radius * SLIM, rise, filter)).is_none()
}
