//! How an ability looks at the scene. Each cast meets only what would stop the actor's body.

use super::AbilityContext;
use crate::{
    base::NodeHandle,
    math::Vec3,
    physics::{self, Hit},
};

/// A swept capsule is this share of the body's width, so that a wall which it touches does not count.
pub(super) const WIDTH_SHARE: f32 = 0.93;

impl AbilityContext<'_> {
    /// The first solid on the way from `from` to `from + along`.
    pub fn raycast(&self, from: Vec3, along: Vec3) -> Option<Hit> {
        self.body.cast(|filter| physics::raycast(self.world.graph(), from, along, filter))
    }

    /// The first solid that the body would meet if its feet went from `feet` to `feet + along`. A walker's body floats
    /// a step's height above its feet, so the ground and anything as low does not count.
    #[doc(alias("shape cast", "capsule cast"))]
    pub fn sweep(&self, feet: Vec3, along: Vec3) -> Option<Hit> {
        let body = self.body;
        let stance = self.drive.stance;
        let axis = if self.walker.is_some() { body.up } else { body.frame.up() };
        let centre = body.centre + (feet - body.feet()) + axis * (stance.raise - stance.lower) / 2.0;
        let radius = body.hull.end_radius();
        let spine = axis * (body.hull.half_height - radius - (stance.raise + stance.lower) / 2.0).max(0.0);
        body.cast(|filter| {
            physics::capsule_cast(self.world.graph(), centre, spine, radius * WIDTH_SHARE, along, filter)
        })
    }

    /// The first ground within `depth` metres under a point, if a walker can stand on it. One-way floors count.
    #[doc(alias = "ground")]
    pub fn floor_under(&self, point: Vec3, depth: f32) -> Option<Hit> {
        self.body.ground_under(point, depth, &self.world).filter(|hit| self.can_stand_on(hit.normal))
    }

    /// Whether a floor holds only feet that come from above.
    pub fn is_one_way(&self, floor: &Hit) -> bool {
        physics::is_one_way(self.world.graph(), floor.collider)
    }

    /// Whether ground with this normal is within the walker's slope limit.
    pub fn can_stand_on(&self, normal: Vec3) -> bool {
        /// In degrees, so that a slope of exactly the limit is a floor despite rounding.
        const TOLERANCE: f32 = 0.01;

        self.walker
            .is_some_and(|walker| normal.dot(&self.body.up) >= (walker.slope_limit + TOLERANCE).to_radians().cos())
    }

    /// The velocity that keeps a point fixed to a rigid body in the coming step, however that body is moved.
    pub fn velocity_of(&self, body: NodeHandle, point: Vec3) -> Vec3 {
        self.world.scene.platforms.motion_at(self.world.graph(), body, point, self.body.up).velocity
    }
}
