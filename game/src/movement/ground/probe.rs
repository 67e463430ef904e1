//! Finding the ground.
//!
//! One raycast goes down where the actor will be after the coming step. If the ground there runs
//! on from the ground of the last tick, that settles it, and on open ground it always does.
//!
//! Otherwise a facet's normal says little: it may be a bevel, a riser or a pebble. So it is compared
//! with the ground under the feet, and the slope is only what both facets and the rise between them
//! agree on. What is left over is a step, which the legs' spring takes. Where the ground has dropped
//! away, `edge` looks for one that the ray slipped past. `profile` judges a steep facet by the whole
//! face that it is part of.

use super::{
    edge::Edge,
    motor::GroundContact,
    posture::Posture,
    slope::{agreed, climb_of, Walls},
    Tuning,
};
use crate::{
    base::NodeHandle,
    math::{Vec3, Vec3Ext},
    movement::MoveContext,
    physics::{is_rolling, raycast, Hit},
};

/// Ground runs on if it is within this of where it was expected, in metres.
pub(super) const SMOOTH: f32 = 0.015;
/// Ground that is this much lower than expected may be a crack or an edge, in metres.
const SUDDEN_DROP: f32 = 0.03;
/// An actor that is within this of where it meant to step got there, in metres.
const ON_COURSE: f32 = 0.001;
/// The least cosine by which a facet's height is worked out, so that an upright one has one.
const UPRIGHT: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ground {
    /// Where it was found, which need not be under the feet.
    pub point: Vec3,
    /// From the feet down to the surface's plane. It is negative when the legs are bent.
    pub gap: f32,
    pub normal: Vec3,
    pub body: NodeHandle,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Underfoot {
    pub floor: Option<Ground>,
    /// A face under the feet that is too steep to stand on and too high to step over.
    pub steep: Option<Ground>,
    /// Such faces beside the floor.
    pub walls: Walls,
    /// The floor again, if it is an edge.
    pub edge: Option<Edge>,
}

impl Underfoot {
    pub fn on(floor: Ground) -> Self {
        Self { floor: Some(floor), ..Self::default() }
    }
}

pub(super) struct Probe<'a> {
    pub context: &'a MoveContext<'a>,
    pub tuning: &'a Tuning,
    pub posture: &'a Posture,
    /// How far below the feet ground counts.
    pub reach: f32,
    /// A body that is crushing the actor, and so is no ground.
    pub ignores: Option<NodeHandle>,
    /// The edge that the actor stood still on in the last tick, if it still does.
    pub planted: Option<Edge>,
}

impl Probe<'_> {
    /// For an actor that stands, and is about to move by `stride` across up.
    /// `foreseen` is what the ray ahead met, which one tick leaves for the next.
    pub fn follow(&self, footing: &GroundContact, stride: Vec3, foreseen: &mut Option<Ground>) -> Underfoot {
        let ahead = self.ray_ahead(stride, footing.expected_gap);
        let foreseen = std::mem::replace(foreseen, ahead);
        if let Some(floor) = ahead.filter(|ground| self.runs_on(footing, ground, stride)) {
            return Underfoot::on(floor);
        }
        let Some(way) = stride.direction() else { return self.under_feet(ahead, footing.expected_gap) };
        let below = foreseen.and_then(|ground| self.reached(ground)).or_else(|| self.ray(Vec3::zeros()));
        let mut under = self.under_feet(below, footing.expected_gap);
        let Some(floor) = &mut under.floor else { return under };

        let up = self.up();
        let floor_height = -floor.gap;
        let ahead = ahead.map(|ground| self.judge(ground)).unwrap_or_default();
        let next = match ahead.floor {
            // At the foot of a cliff, a level patch may be only a wrinkle in it.
            Some(next) if footing.is_by_wall && ahead.steep.is_none() => self.as_foothold(next),
            _ => ahead,
        };
        let next = match next.floor.and_then(|next| self.riser_over_a_step(&next, floor_height, stride)) {
            Some(riser) => Underfoot { steep: Some(riser), ..Underfoot::default() },
            None => next,
        };
        let in_the_way = next.steep.filter(|face| self.height_of(face.point) > floor_height - SUDDEN_DROP);
        under.walls.extend(in_the_way.map(|face| face.normal));

        let next_normal = next.floor.map_or(footing.normal, |next| next.normal);
        let gradient = |axis: Vec3| agreed(climb_of(axis, floor.normal, up), climb_of(axis, next_normal, up));
        let rise = next.floor.map(|next| (self.height_of(next.point) - floor_height) / stride.norm());
        let along = rise.map_or(gradient(way), |rise| agreed(gradient(way), rise));
        let side = up.cross(&way);
        floor.normal = (up - way * along - side * gradient(side)).normalize();
        under
    }

    /// For an actor in the air, which can come down by `descent` in the coming step.
    pub fn search(&self, descent: f32) -> Underfoot {
        let under = self.under_feet(self.ray(Vec3::zeros()), 0.0);
        match under.floor {
            Some(floor) if floor.gap <= descent + SUDDEN_DROP && under.walls.is_empty() => {
                let landing = self.as_foothold(floor);
                Underfoot { steep: under.steep.or(landing.steep), ..landing }
            }
            _ => under,
        }
    }

    /// Ground that was found a tick ago, if it is still there and the feet are now over it.
    fn reached(&self, ground: Ground) -> Option<Ground> {
        let world = &self.context.world;
        let is_under_feet = (ground.point - self.posture.feet).project_on_plane(self.up()).norm() < ON_COURSE;
        let is_still =
            || world.scene.platforms.motion_at(world.graph(), ground.body, ground.point, self.up()).is_still();
        (is_under_feet && is_still()).then(|| Ground { gap: -self.height_of(ground.point), ..ground })
    }

    fn runs_on(&self, footing: &GroundContact, ground: &Ground, stride: Vec3) -> bool {
        let bend = || climb_of(stride, ground.normal, self.up()) - climb_of(stride, footing.normal, self.up());
        self.is_floor(ground.normal) && (ground.gap - footing.expected_gap).abs() <= SMOOTH && bend().abs() <= SMOOTH
    }

    /// `below` is what the ray under the feet met.
    fn under_feet(&self, below: Option<Ground>, expected_gap: f32) -> Underfoot {
        let under = below.map(|ground| self.judge(ground)).unwrap_or_default();
        if under.floor.is_some_and(|floor| floor.gap <= expected_gap + SUDDEN_DROP) {
            return under;
        }
        match self.edge(expected_gap).filter(|edge| under.floor.is_none_or(|it| edge.floor.gap < it.gap - SMOOTH)) {
            Some(edge) => Underfoot { steep: under.steep, edge: Some(edge), ..Underfoot::on(edge.floor) },
            None => under,
        }
    }

    pub(super) fn up(&self) -> Vec3 {
        self.context.body.up
    }

    /// Above the feet.
    pub(super) fn height_of(&self, point: Vec3) -> f32 {
        (point - self.posture.feet).dot(&self.up())
    }

    pub(super) fn is_floor(&self, normal: Vec3) -> bool {
        self.tuning.can_stand_on(normal, self.up())
    }

    pub(super) fn passes(&self, body: NodeHandle) -> bool {
        body == self.context.body.node
            || Some(body) == self.ignores
            || is_rolling(self.context.world.graph(), body, self.up())
    }

    pub(super) fn cast(&self, from: Vec3, along: Vec3) -> Option<Hit> {
        raycast(self.context.world.graph(), from, along, self.context.body.filter(&|_, other| self.passes(other)))
    }

    /// A ray that starts inside something finds nothing.
    pub(super) fn ray_down(&self, from: Vec3, length: f32) -> Option<Ground> {
        self.cast(from, -self.up() * length).filter(|hit| hit.distance > 0.0).map(|hit| self.ground_at(hit))
    }

    pub(super) fn ground_at(&self, hit: Hit) -> Ground {
        let gap = (self.posture.feet - hit.point).dot(&hit.normal) / hit.normal.dot(&self.up()).max(UPRIGHT);
        Ground { point: hit.point, gap, normal: hit.normal, body: hit.body }
    }

    /// A ray from inside the actor's own collider costs half as much again, so this one starts at its lowest point.
    /// If the ground has dropped away from there, the ray may have started under a mesh.
    fn ray_ahead(&self, stride: Vec3, expected_gap: f32) -> Option<Ground> {
        /// So that it still meets a step that is exactly as high as the collider floats, in metres.
        const LEEWAY: f32 = 0.001;
        let start = self.posture.clearance + LEEWAY;
        let ground = self.ray_down(self.posture.feet + stride + self.up() * start, start + self.reach);
        ground.filter(|ground| ground.gap <= expected_gap + SMOOTH).or_else(|| self.ray(stride))
    }

    fn ray(&self, aside: Vec3) -> Option<Ground> {
        self.ray_down(self.posture.feet + aside + self.up() * self.posture.lift, self.posture.lift + self.reach)
    }
}
