//! Ground detection: how far below the feet the ground is, and which way it slopes.
//!
//! The probe uses raycasts, because they are cheap and err by a centimetre at most, while a sphere
//! cast can err by 20 cm. For an actor that stands, one ray goes down where the feet will be after
//! the coming physics step. If the ground there continues the plane of the last tick, that settles
//! it. So open ground costs one ray a tick, and more are cast only where the ground changes.
//!
//! There, one *facet* (the triangle or side that a ray happens to meet) says little: it may be a
//! bevel, a riser or a pebble, and following its normal would throw the actor up. So the ground
//! ahead is compared with the ground under the feet, and the slope is only what both facets and the
//! rise between them agree on. What is left over is a step, which the legs' spring takes.
//!
//! Two cases have files of their own. Where the ground has dropped away, `edge` sweeps a sphere for
//! a ledge that the ray slipped past. Where a facet is too steep to stand on, `steps` measures the
//! whole face that it is part of, to tell a step from a wall.
//!
//! The probe only reports what is there. `support` decides whether that holds the actor up.

use super::{
    edge::Edge,
    motor::GroundContact,
    posture::Posture,
    slope::{agreed_gradient, climb_of, Walls},
    Tuning,
};
use crate::{
    base::NodeHandle,
    math::{Vec3, Vec3Ext},
    movement::MoveContext,
    physics::{cast_for_floor, is_rolling, raycast, Filter, Hit},
};
use serde::{Deserialize, Serialize};

/// Two heights within this of each other are the same ground, in metres. A ray can err by a centimetre.
pub(super) const HEIGHT_TOLERANCE: f32 = 0.015;
/// Ground that is this much lower than expected may be a crack or an edge, in metres.
const SUDDEN_DROP: f32 = 0.03;

/// A piece of surface that a cast found.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Ground {
    /// Where it was found, which need not be under the feet.
    pub point: Vec3,
    /// From the feet down to the surface's plane. It is negative when the legs are bent.
    pub gap: f32,
    pub normal: Vec3,
    pub body: NodeHandle,
    #[serde(default)]
    pub collider: NodeHandle,
}

#[derive(Clone, Debug, Default)]
pub(super) struct ProbeResult {
    /// Ground that can be stood on.
    pub floor: Option<Ground>,
    /// A face under the feet that is too steep to stand on and too high to step over.
    pub steep: Option<Ground>,
    /// Such faces beside the floor.
    pub walls: Walls,
    /// The floor again, if it is an edge.
    pub edge: Option<Edge>,
}

impl ProbeResult {
    pub fn on_floor(floor: Ground) -> Self {
        Self { floor: Some(floor), ..Self::default() }
    }

    pub fn on_steep(face: Ground) -> Self {
        Self { steep: Some(face), ..Self::default() }
    }
}

pub(super) struct GroundProbe<'a> {
    pub context: &'a MoveContext<'a>,
    pub tuning: &'a Tuning,
    pub posture: &'a Posture,
    /// How far below the feet ground counts.
    pub reach: f32,
    /// How far above the feet a one-way floor counts.
    pub one_way_reach: f32,
    /// A body that is crushing the actor, and so is no ground.
    pub crusher: Option<NodeHandle>,
    /// The edge that the actor stood still on in the last tick, if it still does.
    pub standing_edge: Option<Edge>,
}

impl GroundProbe<'_> {
    /// For an actor that stands, and is about to move by `travel` across up.
    /// `ground_ahead` is what the ray ahead met, which one tick leaves for the next.
    pub fn follow_ground(
        &self,
        contact: &GroundContact,
        travel: Vec3,
        ground_ahead: &mut Option<Ground>,
    ) -> ProbeResult {
        let ahead = self.raycast_ahead(travel, contact.expected_gap);
        let last_ahead = std::mem::replace(ground_ahead, ahead);
        if let Some(floor) = ahead.filter(|ground| self.continues_plane(contact, ground, travel)) {
            return ProbeResult::on_floor(floor);
        }
        // At rest, the ray ahead is the ray under the feet.
        let Some(direction) = travel.direction() else { return self.ground_underfoot(ahead, contact.expected_gap) };

        let below =
            last_ahead.and_then(|ground| self.reuse(ground)).or_else(|| self.raycast_from_middle(Vec3::zeros()));
        let mut found = self.ground_underfoot(below, contact.expected_gap);
        let Some(floor) = &mut found.floor else { return found };
        let floor_height = -floor.gap;

        // A steep face that falls away from the floor is a drop, which the actor may walk off.
        let next = self.classify_ahead(ahead, contact, floor_height, travel);
        let wall = next.steep.filter(|face| self.height_of(face.point) > floor_height - SUDDEN_DROP);
        found.walls.extend(wall.map(|face| face.normal));

        // Only the slope that every measurement shows is followed. The rest is left to the spring.
        let up = self.up();
        let next_normal = next.floor.map_or(contact.normal, |next| next.normal);
        let gradient = |axis: Vec3| agreed_gradient(climb_of(axis, floor.normal, up), climb_of(axis, next_normal, up));
        let measured = next.floor.map(|next| (self.height_of(next.point) - floor_height) / travel.norm());
        let along = measured.map_or(gradient(direction), |measured| agreed_gradient(gradient(direction), measured));
        let side = up.cross(&direction);
        floor.normal = (up - direction * along - side * gradient(side)).normalize();
        found
    }

    /// For an actor in the air, which can come down by `descent` in the coming physics step.
    pub fn find_landing(&self, descent: f32) -> ProbeResult {
        let found = self.ground_or_edge(self.raycast_from_middle(Vec3::zeros()), 0.0);
        match found.floor {
            // Without this check, an actor could climb a cliff by jumping from one wrinkle in it to the next.
            Some(floor) if floor.gap <= descent + SUDDEN_DROP && found.walls.is_empty() => {
                let landing = self.classify_by_surroundings(floor);
                ProbeResult { steep: found.steep.or(landing.steep), ..landing }
            }
            _ => found,
        }
    }

    /// Whether the ground that the actor is about to step on is a floor or is in its way.
    fn classify_ahead(
        &self,
        ahead: Option<Ground>,
        contact: &GroundContact,
        floor_height: f32,
        travel: Vec3,
    ) -> ProbeResult {
        let ahead = ahead.map(|ground| self.classify(ground)).unwrap_or_default();
        let next = match ahead.floor {
            // At the foot of a cliff, a level patch may be only a wrinkle in it.
            Some(floor) if contact.is_by_wall && ahead.steep.is_none() => self.classify_by_surroundings(floor),
            _ => ahead,
        };
        let riser = next.floor.and_then(|floor| self.riser_above_step_height(&floor, floor_height, travel));
        riser.map_or(next, ProbeResult::on_steep)
    }

    /// Ground that was found a tick ago, if it has not moved and the feet are now over it. It saves a raycast.
    fn reuse(&self, ground: Ground) -> Option<Ground> {
        /// An actor that is within this of where it meant to step got there, in metres.
        const ARRIVAL_TOLERANCE: f32 = 0.001;

        let world = &self.context.world;
        let is_under_feet = (ground.point - self.posture.feet).project_on_plane(self.up()).norm() < ARRIVAL_TOLERANCE;
        let is_still =
            || world.scene.platforms.motion_at(world.graph(), ground.body, ground.point, self.up()).is_still();
        (is_under_feet && is_still()).then(|| Ground { gap: -self.height_of(ground.point), ..ground })
    }

    /// Whether `ground` is a floor at the height and with the slope that the last tick expected.
    fn continues_plane(&self, contact: &GroundContact, ground: &Ground, travel: Vec3) -> bool {
        let bend = || climb_of(travel, ground.normal, self.up()) - climb_of(travel, contact.normal, self.up());
        self.is_floor(ground.normal)
            && (ground.gap - contact.expected_gap).abs() <= HEIGHT_TOLERANCE
            && bend().abs() <= HEIGHT_TOLERANCE
    }

    /// For an actor that stands. A ray can slip between two triangles, and at the bottom of a ditch there is no edge to
    /// stand on instead. So before the actor falls, a ray that has met nothing is cast again from a little aside.
    fn ground_underfoot(&self, below: Option<Ground>, expected_gap: f32) -> ProbeResult {
        /// In metres, to the actor's right and forward. It is along no seam that is likely.
        const ASIDE: Vec3 = Vec3::new(0.0007, 0.0, 0.0011);

        let found = self.ground_or_edge(below, expected_gap);
        if below.is_some() || found.floor.is_some() {
            return found;
        }
        let aside = self.raycast_from_middle(self.context.body.frame.to_world(ASIDE));
        aside.map_or(found, |ground| self.classify(ground))
    }

    /// `below` is what the ray under the feet met. If that has dropped away, a higher edge takes its
    /// place. Otherwise the actor would fall into every crack, and off a ledge as soon as its middle was past it.
    fn ground_or_edge(&self, below: Option<Ground>, expected_gap: f32) -> ProbeResult {
        let found = below.map(|ground| self.classify(ground)).unwrap_or_default();
        if found.floor.is_some_and(|floor| floor.gap <= expected_gap + SUDDEN_DROP) {
            return found;
        }
        let is_higher = |edge: &Edge| found.floor.is_none_or(|floor| edge.floor.gap < floor.gap - HEIGHT_TOLERANCE);
        match self.find_edge(expected_gap).filter(is_higher) {
            Some(edge) => ProbeResult { steep: found.steep, edge: Some(edge), ..ProbeResult::on_floor(edge.floor) },
            None => found,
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

    /// Whether a body is no ground: what crushes the actor, a ball that rolls from under it, or one that a plane stands in for.
    pub(super) fn ignores(&self, body: NodeHandle) -> bool {
        Some(body) == self.crusher
            || self.is_field_ground(body)
            || is_rolling(self.context.world.graph(), body, self.up())
    }

    /// Runs a cast that meets any ground, and the one-way floors that it `holds` for.
    pub(super) fn cast(&self, cast: impl Fn(Filter) -> Option<Hit>, holds: impl Fn(&Hit) -> bool) -> Option<Hit> {
        let world = &self.context.world;
        let ignores = |_, other| self.ignores(other);
        let filter = self.context.body.filter(&ignores);
        if world.scene.one_ways.is_empty() {
            return cast(filter);
        }
        cast_for_floor(world.graph(), filter, self.up(), cast, holds)
    }

    pub(super) fn raycast(&self, from: Vec3, along: Vec3) -> Option<Hit> {
        // It goes by the floor's plane, because a one-way ramp that holds the feet is above them further up.
        let holds = |hit: &Hit| self.is_floor(hit.normal) && -self.ground_at(*hit).gap <= self.one_way_reach;
        let solid = self.cast(|filter| raycast(self.context.world.graph(), from, along, filter), holds);
        solid.into_iter().chain(self.raycast_field_ground(from, along)).min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// A ray that starts inside something finds nothing.
    pub(super) fn raycast_down(&self, from: Vec3, length: f32) -> Option<Ground> {
        self.raycast(from, -self.up() * length).filter(|hit| hit.distance > 0.0).map(|hit| self.ground_at(hit))
    }

    /// Extends the facet that was hit to under the feet, so that gaps found at different points compare.
    pub(super) fn ground_at(&self, hit: Hit) -> Ground {
        /// The least cosine of a facet's slope, so that a vertical one does not divide by zero.
        const LEAST_COSINE: f32 = 0.05;

        let gap = (self.posture.feet - hit.point).dot(&hit.normal) / hit.normal.dot(&self.up()).max(LEAST_COSINE);
        Ground { point: hit.point, gap, normal: hit.normal, body: hit.body, collider: hit.collider }
    }

    /// A ray from inside the actor's own collider costs half as much again, so this one starts at its lowest point.
    /// If the ground has dropped away from there, the ray may have started under a mesh, and is cast again from higher.
    fn raycast_ahead(&self, travel: Vec3, expected_gap: f32) -> Option<Ground> {
        /// So that it still meets a step that is exactly as high as the collider floats, in metres.
        const LEEWAY: f32 = 0.001;

        let start = self.posture.clearance + LEEWAY;
        let ground = self.raycast_down(self.posture.feet + travel + self.up() * start, start + self.reach);
        ground
            .filter(|ground| ground.gap <= expected_gap + HEIGHT_TOLERANCE)
            .or_else(|| self.raycast_from_middle(travel))
    }

    /// Down from the height of the collider's middle, at `offset` across up.
    fn raycast_from_middle(&self, offset: Vec3) -> Option<Ground> {
        let height = self.posture.middle_height;
        self.raycast_down(self.posture.feet + offset + self.up() * height, height + self.reach)
    }
}
