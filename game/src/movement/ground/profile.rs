//! Judging a facet by the ground around it.
//!
//! A steep facet is followed down its fall line to the foot of its face, and up to the top. If
//! they are within a step of each other, it is a kerb, a riser, a log or a stone, and is walked
//! over whatever its shape. Otherwise it is a wall, and only its very foot can be stood on.

use super::{
    probe::{Ground, Probe, Underfoot, SMOOTH},
    slope::agreed,
};
use crate::{
    math::{clamp, Vec3, Vec3Ext},
    physics::Contact,
};

/// The least depth of a tread, as a share of the capsule's radius. Anything narrower is a wrinkle.
const TREAD: f32 = 0.4;
/// The most rays that follow a face in either direction.
const MOST_SAMPLES: usize = 12;
/// Feet this near the foot of a face stand, in metres.
const AT_THE_FOOT: f32 = 0.05;
/// So that a thing of exactly the step height is a step, in metres.
const STEP_MARGIN: f32 = 0.005;

/// Where a steep face ends below.
struct Foot {
    ground: Ground,
    /// The lowest that the face gets, above the actor's feet.
    height: f32,
    /// Whether it is the very next thing down the face.
    is_adjacent: bool,
}

impl Probe<'_> {
    pub(super) fn judge(&self, facet: Ground) -> Underfoot {
        if self.is_floor(facet.normal) {
            return Underfoot::on(facet);
        }
        let mut under = Underfoot { steep: Some(facet), ..Underfoot::default() };
        let Some(foot) = self.foot_of(&facet) else { return under };
        let height = self.height_of(facet.point);
        if self.ends_below(&facet, foot.height + self.tuning.step_height + STEP_MARGIN) {
            return Underfoot::on(Ground { gap: -height, normal: self.up(), ..facet });
        }
        if foot.is_adjacent && height - foot.height <= AT_THE_FOOT {
            under.walls.add(facet.normal);
            let normal = if self.is_floor(foot.ground.normal) {
                Some(foot.ground.normal)
            } else {
                under.walls.add(foot.ground.normal);
                under.walls.joint_normal(self.up()).filter(|normal| self.is_floor(*normal))
            };
            under.floor = normal.map(|normal| Ground { gap: -height, normal, ..facet });
        }
        under
    }

    /// Gives a floor the slope of the ground for a tread around it, which may be too steep.
    pub(super) fn as_foothold(&self, floor: Ground) -> Underfoot {
        let (up, tread) = (self.up(), self.tread());
        let rise_toward = |way: Vec3| {
            let beside = self.sample(floor.point + way * tread);
            beside.map_or(0.0, |beside| (beside.point - floor.point).dot(&up) / tread)
        };
        let gradient = |axis: Vec3| axis * agreed(rise_toward(axis), -rise_toward(-axis));
        let axis = floor.normal.tangent_to(up);
        let normal = (up - gradient(axis) - gradient(up.cross(&axis))).normalize();
        if self.is_floor(normal) {
            Underfoot::on(Ground { normal, ..floor })
        } else {
            Underfoot { steep: Some(Ground { normal, ..floor }), ..Underfoot::default() }
        }
    }

    /// The face in front of a floor that is more than a step up. A collider that floats higher than
    /// a step, to clear steep slopes, would pass over it.
    pub(super) fn riser_over_a_step(&self, next: &Ground, floor_height: f32, stride: Vec3) -> Option<Ground> {
        let limit = floor_height + self.tuning.step_height + STEP_MARGIN;
        if self.height_of(next.point) <= limit || self.tuning.float(self.context.body.hull) <= self.tuning.step_height {
            return None;
        }
        let face = self.cast(self.posture.feet + self.up() * limit, stride)?;
        (!self.is_floor(face.normal)).then(|| self.ground_at(face))
    }

    /// The stair in front of one that the collider has met. On steep stairs that happens before the feet are over it.
    pub(super) fn stair_before(&self, contact: &Contact, floor: &Ground) -> Option<Ground> {
        let up = self.up();
        let step = self.tuning.step_height + STEP_MARGIN;
        let place = contact.point + contact.normal.project_on_plane(up).direction()? * self.tread();
        let above = place + up * (step - floor.gap - self.height_of(place));
        let stair = self.ray_down(above, step - SMOOTH).filter(|stair| self.is_floor(stair.normal))?;
        // Part of a slope is no stair.
        let is_raised = (stair.point - floor.point).dot(&floor.normal) > SMOOTH;
        let is_within_a_step = (contact.point - stair.point).dot(&up) <= step;
        (is_raised && is_within_a_step).then(|| Ground { gap: -self.height_of(stair.point), normal: up, ..stair })
    }

    /// `None` if the face goes on down for more than a step.
    fn foot_of(&self, facet: &Ground) -> Option<Foot> {
        let downhill = facet.normal.tangent_to(self.up());
        let spacing = self.spacing(facet);
        let start = self.height_of(facet.point);
        let mut lowest = start;
        let mut last = facet.point;
        for index in 0..MOST_SAMPLES {
            let ground = self.sample(last + downhill * spacing)?;
            lowest = lowest.min(self.height_of(ground.point));
            if start - lowest > self.tuning.step_height + STEP_MARGIN {
                return None;
            }
            let stops_falling = self.is_floor(ground.normal)
                || ground.normal.dot(&downhill) < 0.0
                || !self.is_steep_rise(ground.point, last, spacing);
            let falls_again = || {
                let beyond = self.sample(ground.point + downhill * self.tread());
                beyond.is_some_and(|beyond| self.is_steep_rise(beyond.point, ground.point, self.tread()))
            };
            if stops_falling && !falls_again() {
                return Some(Foot { ground, height: lowest, is_adjacent: index == 0 });
            }
            last = ground.point;
        }
        None
    }

    /// Whether the face has a top or a tread lower than `height` above the feet.
    fn ends_below(&self, facet: &Ground, height: f32) -> bool {
        let up = self.up();
        let spacing = self.spacing(facet);
        let uphill = -facet.normal.tangent_to(up);
        let left_to_rise = height - self.height_of(facet.point);
        let above = facet.point + up * left_to_rise;
        let Some(wall) = self.cast(above, uphill * spacing * MOST_SAMPLES as f32) else { return true };

        // Something is higher than that, but it may be the next stair.
        let mut points = [facet.point; 2];
        for index in (1..MOST_SAMPLES).take_while(|&index| spacing * (index as f32) < wall.distance) {
            let from = above + uphill * spacing * index as f32;
            let Some(ground) = self.ray_down(from, left_to_rise + self.tuning.step_height) else { return true };
            if index >= 2 && !self.is_steep_rise(points[0], ground.point, 2.0 * spacing) {
                return true;
            }
            points = [points[1], ground.point];
        }
        false
    }

    /// The ground within a step above or below a point.
    fn sample(&self, near: Vec3) -> Option<Ground> {
        let step = self.tuning.step_height + STEP_MARGIN;
        self.ray_down(near + self.up() * step, 2.0 * step)
    }

    fn is_steep_rise(&self, from: Vec3, to: Vec3, run: f32) -> bool {
        let rise = (to - from).dot(&self.up());
        rise > 0.0 && run / run.hypot(rise) < self.tuning.least_floor_cosine()
    }

    fn tread(&self) -> f32 {
        self.context.body.hull.radius * TREAD
    }

    /// Half a tread, unless the face is so gentle that the samples would not cover a step of it.
    fn spacing(&self, facet: &Ground) -> f32 {
        let run_per_rise = facet.normal.dot(&self.up()) / facet.normal.project_on_plane(self.up()).norm();
        let covering = self.tuning.step_height * run_per_rise / (MOST_SAMPLES - 2) as f32;
        clamp(covering, self.tread() / 2.0, self.context.body.hull.radius)
    }
}
