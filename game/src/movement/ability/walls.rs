//! Keeping a walker that an ability drives clear of walls and steep ground.
//!
//! A body that is driven at those in every tick is lifted by each touch, and so climbs them.

use super::{casts::WIDTH_SHARE, AbilityContext, Walker};
use crate::{
    math::{Vec3, Vec3Ext},
    physics::Hit,
};

// In metres:
const LOOK_AHEAD: f32 = 0.1;
/// It stops this far short.
const GAP: f32 = 0.005;

impl AbilityContext<'_> {
    /// What is left of a walker's level `step` once it stops short of walls, steep ground and props that outweigh it,
    /// or slides along them. Stairs do not count. For an actor that does not walk, it is the whole step.
    #[doc(alias = "collide and slide")]
    pub fn clear_of_walls(&self, mut step: Vec3) -> Vec3 {
        /// It slides along one face, and then perhaps another. With more in its way, it is in a corner.
        const MOST_FACES: usize = 2;

        for _ in 0..=MOST_FACES {
            let Some(correction) = correction(step, self) else { return step };
            step += correction;
        }
        Vec3::zeros()
    }
}

/// What must be added to a step for it to end just short of the first face in its way.
fn correction(step: Vec3, context: &AbilityContext) -> Option<Vec3> {
    // In metres:
    const TOE_HEIGHT: f32 = 0.02;
    const ROUNDING: f32 = 1e-4;

    let body = context.body;
    let (walker, ahead) = context.walker.zip(step.direction())?;
    let reach = step + ahead * LOOK_AHEAD;
    // `overhang` is how much further the actor sticks out than what was cast.
    let correction_for = |hit: Hit, overhang: f32| {
        let outward = hit.normal.project_on_plane(body.up);
        let away = outward.direction()?;
        let room = -ahead.dot(&hit.normal) * hit.distance - overhang - GAP;
        let excess = -step.dot(&away) - room.max(0.0) / outward.norm();
        (excess > ROUNDING && is_obstacle(&hit, away, walker, context)).then(|| away * excess)
    };
    let for_body =
        context.sweep(body.feet(), reach).and_then(|hit| correction_for(hit, (1.0 - WIDTH_SHARE) * body.radius()));
    // The body floats, so its feet meet a slope that is only a little too steep before it does.
    for_body.or_else(|| correction_for(context.raycast(body.feet() + body.up * TOE_HEIGHT, reach)?, TOE_HEIGHT))
}

/// The legs lift it over a stair, and the physics pushes a light prop aside.
fn is_obstacle(hit: &Hit, away: Vec3, walker: Walker, context: &AbilityContext) -> bool {
    let body = context.body;
    let over_the_edge = hit.point - away * LOOK_AHEAD + body.up * walker.step_height;
    let is_stair = || {
        let is_low = (hit.point - body.feet()).dot(&body.up) < 2.0 * walker.step_height;
        let tread = context.floor_under(over_the_edge, walker.step_height + LOOK_AHEAD);
        context.footing().is_some() && is_low && tread.is_some()
    };
    let is_light = || {
        let motion = context.world.scene.platforms.motion_at(context.world.graph(), hit.body, hit.point, body.up);
        motion.loose.is_some_and(|prop| prop.mass < body.mass)
    };
    !(context.can_stand_on(hit.normal) || is_stair() || is_light())
}
