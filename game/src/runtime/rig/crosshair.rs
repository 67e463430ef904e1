//! What is in the middle of the screen.

use crate::{
    camera::Subject,
    math::{clamp, Pose, Vec3, Vec3Ext},
    physics::{raycast, Filter, Hit},
    world::{Body, World},
};

/// How far ahead a solid is looked for, in metres.
const RANGE: f32 = 1000.0;

/// What is under the middle of the screen, without shake or noise.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[doc(alias("reticle", "aim point"))]
pub struct Crosshair {
    /// Where the search began: on the camera's line of sight, level with the actor, so that nothing behind the actor is
    /// aimed at. If the actor cannot see that place, it is the camera itself.
    pub origin: Vec3,
    /// On the first solid, or 1,000 m ahead if there is none. Shoot from the muzzle toward this.
    pub point: Vec3,
    /// That solid. It is never the actor itself.
    pub hit: Option<Hit>,
}

impl Crosshair {
    pub(super) fn find(eye: Pose, subject: &Subject, world: &World) -> Self {
        let actor = &subject.body;
        let ignores = |_, body| world.counts_as(body, actor.node);
        let ray = |from: Vec3, along: Vec3| raycast(world.graph(), from, along, Filter::ignoring(&ignores));
        // A camera that does not face the actor may be level with it only under the floor.
        let level = level_with(actor, eye);
        let [head, _] = subject.head_and_chest();
        let origin = if ray(head, level - head).is_none() { level } else { eye.position };
        let along = eye.frame.forward() * RANGE;
        let hit = ray(origin, along);
        Self { origin, point: hit.map_or(origin + along, |hit| hit.point), hit }
    }
}

/// The point on a line of sight that is as far ahead as the actor, or the eye itself if that is further.
pub(super) fn level_with(actor: &Body, eye: Pose) -> Vec3 {
    // Measured at the part of the body that is nearest to the line. A steep line would reach its middle only
    // after it had gone through the floor.
    let across = |vector: Vec3| vector.project_on_plane(eye.frame.forward());
    let spine = actor.at_height(1.0) - actor.at_height(0.0);
    let share = across(eye.position - actor.at_height(0.0)).dot(&spine) / across(spine).norm_squared();
    let nearest = actor.at_height(clamp(share, 0.0, 1.0));
    eye.point(Vec3::z() * eye.locate(nearest).z.max(0.0))
}
