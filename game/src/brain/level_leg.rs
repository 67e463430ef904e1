//! Which way a walker must head, on ground that may curve out of sight.

use super::BrainContext;
use crate::math::{Vec3, Vec3Ext};

/// The way from `here` to `next` for a walker, which can only steer along the ground.
pub(super) fn level_leg(context: &BrainContext, here: Vec3, next: Vec3) -> Vec3 {
    /// A spot that is less far below than this is never taken to be round a planet, in metres.
    const HORIZON_DROP: f32 = 3.0;

    let body = context.body;
    let offset = next - here;
    if let Some(way) = way_over_edge(context, offset, next) {
        return way * offset.norm();
    }
    // A spot that is far below, where gravity pulls the other way, is over a planet's horizon. Seen
    // from above it may be underfoot, so keep its whole distance. Any heading leads there.
    let is_beyond_horizon =
        offset.dot(&body.up) < -HORIZON_DROP && context.world.scene.gravity.at(next).dot(&body.gravity) < 0.0;
    if is_beyond_horizon {
        offset.tangent_to(body.up) * offset.norm()
    } else {
        offset.project_on_plane(body.up)
    }
}

/// In shaped gravity, the level direction toward a spot on another face. Seen from above, that may be underfoot.
fn way_over_edge(context: &BrainContext, offset: Vec3, spot: Vec3) -> Option<Vec3> {
    /// Ups within this cosine (10°) of each other are of one face, and within it of opposite, of opposite faces.
    const PARALLEL: f32 = 0.985;

    let body = context.body;
    let its_up = body.field.is_shaped.then(|| (-context.world.scene.gravity.at(spot)).direction())??;
    let cosine = its_up.dot(&body.up);
    let is_round_outside = offset.dot(&body.up) < 0.0 && offset.dot(&its_up) > -body.radius();
    if cosine < -PARALLEL {
        // Any heading leads there.
        return Some(body.frame.forward().tangent_to(body.up));
    }
    (cosine < PARALLEL && is_round_outside).then(|| (offset + its_up * offset.norm()).tangent_to(body.up))
}
