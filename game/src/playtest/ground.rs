//! Feeling the ground with rays, to decide what is worth playing. Nothing that is reported as reached rests on this
//! alone, except the plain floor between two places that were.

use super::{athlete::Athlete, level::Level};
use crate::{
    base::NodeHandle,
    director::SceneState,
    math::{Pose, Vec3, Vec3Ext},
    movement::ability::checkpoint::Checkpoint,
    physics::{self, Hit},
    registry::ScriptWorld,
    runtime::{Trigger, Zone},
    world::{Body, Goal, Volume},
};

/// Between two rays along a way, in metres. The capsule bridges any crack that they miss.
const PACE: f32 = 0.4;

/// A volume that changes what happens to the player, or what it sees.
pub(super) struct Region {
    pub node: NodeHandle,
    pub volume: Volume,
    pub kind: RegionKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RegionKind {
    /// Such as a wind, which acts all the time that the player is inside.
    Piece,
    /// A goal, or a zone that does something at its edge.
    Zone,
    /// A zone that only changes the camera.
    View,
}

/// What ends a straight way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum WayEnd {
    Open,
    Wall,
    LowCeiling,
    Drop,
    /// The edge of a [`Region`].
    Border,
}

#[derive(Clone, Copy)]
pub(super) struct Way {
    /// The last point on the ground.
    pub last: Vec3,
    /// How it heads there.
    pub heading: Vec3,
    /// In metres.
    pub length: f32,
    pub end: WayEnd,
    /// Nothing on it blows, carries or bounces, so it can be walked both ways.
    pub is_plain: bool,
}

pub(super) struct Ground<'a> {
    pub state: &'a SceneState,
    pub world: ScriptWorld<'a>,
    pub athlete: Athlete,
    pub regions: Vec<Region>,
}

impl<'a> Ground<'a> {
    pub fn new(state: &'a SceneState, world: ScriptWorld<'a>, athlete: Athlete, level: &Level) -> Self {
        let of_triggers =
            |&node: &NodeHandle| world.scripts::<Trigger>(node).filter_map(move |it| it.find_zone(node, &world));
        let with_effects: Vec<_> = level.switches.causes.keys().flat_map(of_triggers).collect();
        let zones = state.zones.nodes.keys().filter_map(|&node| {
            let zone = world.script::<Zone>(node)?;
            let acts = with_effects.contains(&node) || zone.movement.is_some();
            let kind = acts.then_some(RegionKind::Zone).or(zone.camera.is_some().then_some(RegionKind::View))?;
            Some(Region { node, volume: zone.volume(world.pose(node)?), kind })
        });
        let goals = level.goals.iter().filter_map(|&node| {
            Some(Region { node, volume: world.script::<Goal>(node)?.volume(world.pose(node)?), kind: RegionKind::Zone })
        });
        let pieces = state.abilities.nodes.keys().filter(|&&node| world.script::<Checkpoint>(node).is_none());
        let pieces = pieces.filter_map(|&node| {
            let size = world.abilities(node).find_map(|(_, ability)| ability.script.volume())?;
            Some(Region { node, volume: Volume::standing_on(world.pose(node)?, size), kind: RegionKind::Piece })
        });
        Self { state, world, athlete, regions: zones.chain(goals).chain(pieces).collect() }
    }

    /// Against gravity. `None` where there is none.
    pub fn up_at(&self, point: Vec3) -> Option<Vec3> {
        (-self.world.scene.gravity.at(point)).direction()
    }

    /// It passes through one-way floors, and through other actors, who may be gone in a moment.
    pub fn ray(&self, from: Vec3, along: Vec3) -> Option<Hit> {
        let is_actor = |_, body| self.world.is_actor(body);
        physics::raycast(self.world.graph(), from, along, self.athlete.body.filter(&is_actor))
    }

    /// One-way floors count.
    pub fn floor_under(&self, point: Vec3, up: Vec3, depth: f32) -> Option<Hit> {
        Body { up, ..self.athlete.body }.ground_under(point, depth, &self.world)
    }

    /// Whether the body fits between its knees and the top of its head as it crouches, and there is no wall in it.
    pub fn has_room_at(&self, feet: Vec3, up: Vec3) -> bool {
        /// As a share of the body's radius.
        const SLIMMED: f32 = 0.9;

        let radius = self.athlete.body.radius() * SLIMMED;
        let centre = feet + up * (self.athlete.tuning.float_height(self.athlete.body.hull) + radius);
        let is_actor = |_, body| self.world.is_actor(body);
        let filter = self.athlete.body.filter(&is_actor);
        physics::capsule_overlap(self.world.graph(), centre, Vec3::zeros(), radius, filter).is_none()
    }

    pub fn has_solid_within(&self, point: Vec3, radius: f32) -> bool {
        let anything = physics::Filter::ignoring(&|_, _| false);
        physics::capsule_overlap(self.world.graph(), point, Vec3::zeros(), radius, anything).is_some()
    }

    /// Whether a trigger would respawn the player there.
    pub fn is_deadly(&self, feet: Vec3) -> bool {
        let actor = self.athlete.body.node;
        self.state.is_deadly(Pose::new(feet, self.athlete.body.frame), actor, Some(actor), 0.0, &self.world)
    }

    fn is_in(&self, region: &Region, feet: Vec3, up: Vec3) -> bool {
        /// As a share of the height.
        const ANKLE: f32 = 0.02;

        let height = self.athlete.body.height();
        region.volume.is_crossed(feet + up * height * ANKLE, feet + up * height / 2.0, 0.0)
    }

    /// Follows the ground from `feet` for up to `length` metres.
    pub fn trace(&self, feet: Vec3, heading: Vec3, length: f32) -> Way {
        let tuning = &self.athlete.tuning;
        let height = self.athlete.body.height();
        let step = tuning.float_height(self.athlete.body.hull);
        let mut way = Way { last: feet, heading, length: 0.0, end: WayEnd::Open, is_plain: true };
        let Some(mut up) = self.up_at(feet + self.athlete.body.up * step) else {
            return Way { end: WayEnd::Drop, ..way };
        };
        let floor_at = |point: Vec3, up: Vec3| self.floor_under(point + up * step, up, 2.0 * step);
        let is_floor = |floor: &Hit, up| tuning.can_stand_on(floor.normal, up);
        let mut normal = floor_at(feet, up).filter(|floor| is_floor(floor, up)).map_or(up, |floor| floor.normal);
        let nearby: Vec<_> =
            self.regions.iter().filter(|region| region.volume.contains(feet, length + height)).collect();

        let paces = (length / (PACE * self.athlete.scale())).ceil().max(1.0);
        for _ in 0..paces as usize {
            way.heading = way.heading.tangent_to(up);
            // Along the slope that it is on.
            let along = (way.heading - up * way.heading.dot(&normal) / up.dot(&normal)) * length / paces;
            let is_blocked_at = |height: f32| self.ray(way.last + up * height, along).is_some();
            let floor = floor_at(way.last + along, up);
            way.end = match floor {
                _ if is_blocked_at(step) => WayEnd::Wall,
                _ if is_blocked_at(height) && is_blocked_at(tuning.crouch_height.min(height)) => WayEnd::Wall,
                _ if is_blocked_at(height) => WayEnd::LowCeiling,
                Some(floor) if is_floor(&floor, up) => WayEnd::Open,
                _ => WayEnd::Drop,
            };
            let Some(floor) = floor.filter(|_| way.end == WayEnd::Open) else { break };
            if nearby.iter().any(|region| self.is_in(region, way.last, up) != self.is_in(region, floor.point, up)) {
                return Way { end: WayEnd::Border, ..way };
            }
            let underfoot = self.world.underfoot(floor.collider, floor.normal);
            let is_in_piece = nearby.iter().any(|it| it.kind == RegionKind::Piece && self.is_in(it, floor.point, up));
            way.is_plain &= !is_in_piece && underfoot.bounce <= 0.0 && underfoot.conveyor == Vec3::zeros();
            way.last = floor.point;
            way.length += length / paces;
            normal = floor.normal;
            up = self.up_at(floor.point + up * step).unwrap_or(up);
        }
        way
    }

    /// The way from one point on the ground to another, if it is unbroken and wide enough.
    pub fn way_between(&self, from: Vec3, to: Vec3) -> Option<Way> {
        let up = self.up_at(from)?;
        let across = (to - from).project_on_plane(up);
        let way = self.trace(from, across.tangent_to(up), across.norm());
        let is_level = (way.last - to).dot(&up).abs() <= self.athlete.tuning.float_height(self.athlete.body.hull);
        (way.end == WayEnd::Open && is_level && self.is_wide_open(from, to, up)).then_some(way)
    }

    /// A point beside the end of a wall that is between two points on the ground.
    pub fn way_round(&self, from: Vec3, to: Vec3, up: Vec3) -> Option<Vec3> {
        // In metres.
        const SPACING: f32 = 0.5;
        const FURTHEST: f32 = 4.0;

        let side = (to - from).cross(&up).direction().filter(|_| self.athlete.plane.is_none())?;
        let distances = (1..=(FURTHEST / SPACING) as usize).map(|index| index as f32 * SPACING);
        let mut points = distances
            .flat_map(|aside| [aside, -aside])
            .map(|aside| from.lerp(&to, 0.5) + side * aside * self.athlete.scale());
        points.find(|&via| self.is_wide_open(from, via, up) && self.is_wide_open(via, to, up))
    }

    /// Whether the body's waist passes along the line between two points.
    fn is_wide_open(&self, from: Vec3, to: Vec3, up: Vec3) -> bool {
        /// As a share of the body's radius.
        const SLIMMED: f32 = 0.8;

        let body = &self.athlete.body;
        let waist = from + up * (self.athlete.tuning.float_height(body.hull) + body.radius());
        let is_actor = |_, other| self.world.is_actor(other);
        physics::sphere_cast(self.world.graph(), waist, body.radius() * SLIMMED, to - from, body.filter(&is_actor))
            .is_none()
    }

    /// Whether the player cannot stand upright there.
    pub fn is_low(&self, feet: Vec3, up: Vec3) -> bool {
        let half = up * self.athlete.body.height() / 2.0;
        self.ray(feet + half, half).is_some()
    }

    /// The middle of the hole that a way ends at. `None` if that is no small one.
    pub fn middle_of_hole(&self, way: &Way, up: Vec3) -> Option<Vec3> {
        // In metres.
        const SPACING: f32 = 0.1;
        const WIDEST: f32 = 1.6;

        let scale = self.athlete.scale();
        let step = self.athlete.tuning.step_height;
        let distance_to_floor = |from: Vec3, toward: Vec3| {
            let mut distances = (1..=(WIDEST / SPACING) as usize).map(|index| index as f32 * SPACING * scale);
            distances.find(|&distance| self.floor_under(from + toward * distance + up * step, up, 2.0 * step).is_some())
        };
        let middle_along = |from: Vec3, axis: Vec3| {
            Some(from + axis * (distance_to_floor(from, axis)? - distance_to_floor(from, -axis)?) / 2.0)
        };
        let first = middle_along(way.last + way.heading * PACE * scale, way.heading)?;
        let second = middle_along(first, way.heading.cross(&up)).unwrap_or(first);
        Some(middle_along(second, way.heading).unwrap_or(second))
    }

    /// Whether there is room to go up, across and down from one point on the ground to another.
    pub fn has_arc(&self, from: Vec3, to: Vec3, up: Vec3) -> bool {
        let waist = self.athlete.body.height() / 2.0;
        let rise = (to - from).dot(&up);
        [0.0, self.athlete.tuning.jump_height].into_iter().any(|extra| {
            let top = from + up * (rise.max(0.0) + waist + extra);
            let corners = [from + up * waist, top, top + (to - from).project_on_plane(up), to + up * waist];
            corners.windows(2).all(|leg| self.ray(leg[0], leg[1] - leg[0]).is_none())
        })
    }
}
