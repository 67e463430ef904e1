//! Telling a step from a wall.
//!
//! A steep facet is followed down its fall line to the foot of its face, and up to the top. If
//! they are within a step of each other, it is a kerb, a riser, a log or a stone, and is walked
//! over whatever its shape. Otherwise it is a wall, and only its very foot can be stood on.

use super::{
    probe::{Ground, GroundProbe, ProbeResult, HEIGHT_TOLERANCE},
    slope::agreed_gradient,
};
use crate::{
    math::{clamp, Vec3, Vec3Ext},
    physics::Contact,
};

/// The least depth of a tread, as a share of the capsule's radius. Anything narrower is a wrinkle.
const TREAD_SHARE: f32 = 0.4;
/// The most samples that follow a face in either direction, which bounds the cost of a tick.
const MOST_SAMPLES: usize = 12;
/// Feet this little above the foot of a face stand, in metres. Any higher, they slide down it.
const FOOT_OF_FACE_HEIGHT: f32 = 0.05;
/// So that a thing of exactly the step height is a step, in metres.
const STEP_MARGIN: f32 = 0.005;

/// Where a steep face ends below.
struct FaceFoot {
    ground: Ground,
    /// The lowest that the face gets, above the actor's feet.
    height: f32,
    /// Whether it is the very next sample down the face.
    is_adjacent: bool,
}

impl GroundProbe<'_> {
    /// Whether a facet is a floor, part of a step, or part of a wall.
    pub(super) fn classify(&self, facet: Ground) -> ProbeResult {
        if self.is_floor(facet.normal) {
            return ProbeResult::on_floor(facet);
        }
        let mut found = ProbeResult::on_steep(facet);
        let Some(foot) = self.find_foot_of_face(&facet) else { return found };
        let height = self.height_of(facet.point);
        if self.face_ends_below(&facet, foot.height + self.tuning.step_height + STEP_MARGIN) {
            // A step counts as level, so that the spring takes it and its slope throws nobody up.
            return ProbeResult::on_floor(Ground { gap: -height, normal: self.up(), ..facet });
        }
        // Without a floor at a wall's very foot, an actor that walks into it would be falling there.
        if foot.is_adjacent && height - foot.height <= FOOT_OF_FACE_HEIGHT {
            found.walls.add(facet.normal);
            let normal = if self.is_floor(foot.ground.normal) {
                Some(foot.ground.normal)
            } else {
                // Two steep faces meet here, as in a ditch.
                found.walls.add(foot.ground.normal);
                found.walls.joint_normal(self.up()).filter(|normal| self.is_floor(*normal))
            };
            found.floor = normal.map(|normal| Ground { gap: -height, normal, ..facet });
        }
        found
    }

    /// Gives a floor the slope of the ground for a tread around it, which may be too steep.
    pub(super) fn classify_by_surroundings(&self, floor: Ground) -> ProbeResult {
        let up = self.up();
        let tread = self.tread();
        let gradient_toward = |direction: Vec3| {
            let beside = self.ground_near(floor.point + direction * tread);
            beside.map_or(0.0, |beside| (beside.point - floor.point).dot(&up) / tread)
        };
        // Both sides must agree, or the edge of a level tread would count as a slope.
        let gradient = |axis: Vec3| axis * agreed_gradient(gradient_toward(axis), -gradient_toward(-axis));
        let axis = floor.normal.tangent_to(up);
        let normal = (up - gradient(axis) - gradient(up.cross(&axis))).normalize();
        if self.is_floor(normal) {
            ProbeResult::on_floor(Ground { normal, ..floor })
        } else {
            ProbeResult::on_steep(Ground { normal, ..floor })
        }
    }

    /// The face in front of a floor that is more than a step up. A collider that floats higher than
    /// a step, to clear steep slopes, would pass over it.
    pub(super) fn riser_above_step_height(&self, next: &Ground, floor_height: f32, travel: Vec3) -> Option<Ground> {
        let limit = floor_height + self.tuning.step_height + STEP_MARGIN;
        let float_height = || self.tuning.float_height(self.context.body.hull);
        if self.height_of(next.point) <= limit || float_height() <= self.tuning.step_height {
            return None;
        }
        let face = self.raycast(self.posture.feet + self.up() * limit, travel)?;
        (!self.is_floor(face.normal)).then(|| self.ground_at(face))
    }

    /// The stair in front of one that the collider has met. On steep stairs that happens before the feet are over it.
    pub(super) fn stair_before(&self, contact: &Contact, floor: &Ground) -> Option<Ground> {
        let up = self.up();
        let step = self.tuning.step_height + STEP_MARGIN;
        let on_tread = contact.point + contact.normal.project_on_plane(up).direction()? * self.tread();
        let step_above_floor = on_tread + up * (step - floor.gap - self.height_of(on_tread));
        let stair = self.raycast_down(step_above_floor, step - HEIGHT_TOLERANCE)?;
        // Part of a slope is no stair.
        let is_raised = (stair.point - floor.point).dot(&floor.normal) > HEIGHT_TOLERANCE;
        let is_within_a_step = (contact.point - stair.point).dot(&up) <= step;
        let is_stair = self.is_floor(stair.normal) && is_raised && is_within_a_step;
        is_stair.then(|| Ground { gap: -self.height_of(stair.point), normal: up, ..stair })
    }

    /// `None` if the face goes on down for more than a step.
    fn find_foot_of_face(&self, facet: &Ground) -> Option<FaceFoot> {
        let downhill = facet.normal.tangent_to(self.up());
        let spacing = self.sample_spacing(facet);
        let start = self.height_of(facet.point);
        let mut lowest = start;
        let mut last = facet.point;
        for index in 0..MOST_SAMPLES {
            let ground = self.ground_near(last + downhill * spacing)?;
            lowest = lowest.min(self.height_of(ground.point));
            if start - lowest > self.tuning.step_height + STEP_MARGIN {
                return None;
            }
            let stops_falling = self.is_floor(ground.normal)
                || ground.normal.dot(&downhill) < 0.0
                || !self.is_steep_rise(ground.point, last, spacing);
            // A shelf that is narrower than a tread does not end the face, or a rough cliff would be stairs.
            let falls_again = || {
                let beyond = self.ground_near(ground.point + downhill * self.tread());
                beyond.is_some_and(|beyond| self.is_steep_rise(beyond.point, ground.point, self.tread()))
            };
            if stops_falling && !falls_again() {
                return Some(FaceFoot { ground, height: lowest, is_adjacent: index == 0 });
            }
            last = ground.point;
        }
        None
    }

    /// Whether the face has a top or a tread lower than `height` above the feet.
    fn face_ends_below(&self, facet: &Ground, height: f32) -> bool {
        let up = self.up();
        let spacing = self.sample_spacing(facet);
        let uphill = -facet.normal.tangent_to(up);
        let left_to_rise = height - self.height_of(facet.point);
        let above = facet.point + up * left_to_rise;
        let Some(wall) = self.raycast(above, uphill * spacing * MOST_SAMPLES as f32) else { return true };

        // Something is higher than that, but it may be the next stair. So look for a tread on the way
        // to it, which is two spacings with no steep rise.
        let mut two_back = facet.point;
        let mut one_back = facet.point;
        for index in (1..MOST_SAMPLES).take_while(|&index| spacing * (index as f32) < wall.distance) {
            let from = above + uphill * spacing * index as f32;
            let Some(ground) = self.raycast_down(from, left_to_rise + self.tuning.step_height) else { return true };
            if index >= 2 && !self.is_steep_rise(two_back, ground.point, 2.0 * spacing) {
                return true;
            }
            two_back = one_back;
            one_back = ground.point;
        }
        false
    }

    /// The ground within a step above or below a point.
    fn ground_near(&self, point: Vec3) -> Option<Ground> {
        let step = self.tuning.step_height + STEP_MARGIN;
        self.raycast_down(point + self.up() * step, 2.0 * step)
    }

    /// Whether the way up between two points, which are `run` apart across up, is over the slope limit.
    fn is_steep_rise(&self, from: Vec3, to: Vec3, run: f32) -> bool {
        let rise = (to - from).dot(&self.up());
        rise > 0.0 && run / run.hypot(rise) < self.tuning.least_floor_cosine()
    }

    fn tread(&self) -> f32 {
        self.context.body.hull.radius * TREAD_SHARE
    }

    /// Half a tread, unless the face is so gentle that the samples would not cover a step of it.
    fn sample_spacing(&self, facet: &Ground) -> f32 {
        let run_per_rise = facet.normal.dot(&self.up()) / facet.normal.project_on_plane(self.up()).norm();
        let covering = self.tuning.step_height * run_per_rise / (MOST_SAMPLES - 2) as f32;
        clamp(covering, self.tread() / 2.0, self.context.body.hull.radius)
    }
}
