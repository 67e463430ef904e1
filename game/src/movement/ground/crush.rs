//! Being caught between something that moves (the *crusher*) and a floor or a wall (the *backstop*).
//!
//! The solver would force the actor through one of them. So it first ducks, then is eased aside
//! to the nearest place that is clear. If the room runs out all the same, game code is told, and
//! the body is made passable until there is room again: the legs alone keep it on its floor.

use super::{posture::SWEEP_RADIUS_SHARE, probe::Ground, tick::Tick};
use crate::{
    base::{Event, NodeHandle},
    math::{axis_angle, clamp, Vec3, Vec3Ext},
    physics::{raycast, sphere_cast, sphere_cast_or_overlap, Contact},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Slower than this, in metres a second, a thing is not closing in.
const LEAST_CLOSING_SPEED: f32 = 0.02;
/// A contact whose normal points down by more than this cosine is from above.
const FROM_ABOVE_COSINE: f32 = 0.7;
/// An actor that is pushed sideways is eased aside this long before it would meet a wall, in seconds.
const WARNING_TIME: f32 = 0.4;
/// The room that is kept clear beyond the collider, in metres.
const MARGIN: f32 = 0.03;
/// How many ways out from under a crusher are tried. Each costs several casts.
const EXIT_DIRECTIONS: usize = 8;
/// How far each way out is tried, in the capsule's radii.
const FURTHEST_EXIT: usize = 10;
/// The slowest that the actor is eased aside, in metres a second.
const SLOWEST_ESCAPE: f32 = 2.0;

/// Where the crusher is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Side {
    Above,
    Beside {
        /// The level direction to the crusher.
        toward: Vec3,
        /// How far above the floor it pushes.
        height: f32,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Crush {
    pub crusher: NodeHandle,
    side: Side,
    /// What will be left between the crusher and the backstop once this step and the next are taken.
    room: f32,
    /// The velocity that eases the actor aside.
    escape_velocity: Option<Vec3>,
    /// There is no room for the body at its smallest.
    pub is_pinned: bool,
    /// Game code has had its one event.
    is_reported: bool,
}

impl Crush {
    /// The height that the actor must fit under.
    pub fn headroom(&self) -> Option<f32> {
        (self.side == Side::Above).then_some(self.room)
    }

    /// The level velocity that takes the place of the actor's own. A pinned actor is held still,
    /// because it is passable and could walk through walls.
    pub fn imposed_velocity(&self) -> Option<Vec3> {
        self.escape_velocity.or(self.is_pinned.then(Vec3::zeros))
    }

    /// Goes on with a crush, or notices a new one among the tick's contacts.
    pub fn update(known: Option<Self>, floor: Option<Ground>, floor_velocity: Vec3, tick: &Tick) -> Option<Self> {
        let floor_point = tick.posture.feet - tick.up() * floor.map_or(0.0, |floor| floor.gap);
        let probe = CrushProbe { tick, floor_velocity, floor_point };
        let contacts = tick.contacts.iter().filter(|contact| floor.is_none_or(|floor| contact.body != floor.body));
        let candidates = known.into_iter().chain(contacts.filter_map(|contact| probe.candidate(contact)));
        // In the air there is nothing to be pressed down on to.
        candidates.filter(|crush| floor.is_some() || crush.side != Side::Above).find_map(|crush| probe.measure(crush))
    }
}

/// What the actor is pressed against, and how much room it needs from there.
struct Backstop {
    point: Vec3,
    /// With less than this, in metres, the actor is pinned.
    least_room: f32,
    /// With less than this, it looks for a way out.
    enough_room: f32,
}

struct CrushProbe<'a> {
    tick: &'a Tick<'a>,
    floor_velocity: Vec3,
    /// The floor under the actor, or its feet in the air.
    floor_point: Vec3,
}

impl CrushProbe<'_> {
    /// A crush that is yet to be measured, if the contact is with something that closes in.
    fn candidate(&self, contact: &Contact) -> Option<Crush> {
        let crush = Crush {
            crusher: contact.body,
            side: self.side_of(contact)?,
            room: 0.0,
            escape_velocity: None,
            is_pinned: false,
            is_reported: false,
        };
        (self.closing_speed(&crush) > LEAST_CLOSING_SPEED).then_some(crush)
    }

    /// `None` for what cannot crush. A loose body does so only from above, and only if it is too heavy to push.
    fn side_of(&self, contact: &Contact) -> Option<Side> {
        let up = self.tick.up();
        if contact.normal.dot(&up) < -FROM_ABOVE_COSINE {
            return (!self.tick.is_pushable(contact)).then_some(Side::Above);
        }
        if self.tick.motion_of(contact.body, contact.point).loose.is_some() {
            return None;
        }
        let toward = -contact.normal.project_on_plane(up).direction()?;
        Some(Side::Beside { toward, height: (contact.point - self.floor_point).dot(&up) })
    }

    /// Measures the room, plans the escape, and reports a crush. `None` once the danger is over.
    fn measure(&self, mut crush: Crush) -> Option<Crush> {
        let context = self.tick.context;
        let is_above = crush.side == Side::Above;
        let closing_speed = self.closing_speed(&crush).max(0.0);
        let Backstop { point, least_room, enough_room } = self.backstop(&crush, closing_speed)?;

        // Two steps of closing are allowed for, so that the actor has ducked or become passable before it is needed.
        let allowance = 2.0 * closing_speed * context.dt + MARGIN;
        let room_now = self.room(&crush, point, context.body.hull.radius)?;
        crush.room = room_now - allowance;
        crush.is_pinned = crush.room < least_room;
        let is_cramped = crush.room < enough_room;
        // A press that has stopped lower than a crouch still keeps the actor down.
        if closing_speed <= LEAST_CLOSING_SPEED && !crush.is_pinned && !(is_cramped && is_above) {
            return None;
        }

        let exit = if is_cramped { self.nearest_exit(&crush, point, enough_room + allowance + MARGIN) } else { None };
        let time_left = ((crush.room - least_room) / closing_speed).max(context.dt);
        let fastest = self.tick.tuning.fastest_speed();
        crush.escape_velocity =
            exit.map(|exit| exit.normalize() * clamp(exit.norm() / time_left, SLOWEST_ESCAPE, fastest));

        // The crusher may yet stop, so the event waits until the room has really run out.
        let is_trapped = exit.is_none() && is_above;
        let crushing_room = if is_trapped { enough_room } else { least_room };
        if room_now < crushing_room && !crush.is_reported {
            crush.is_reported = true;
            context.world.emit(Event::Crushed { actor: context.body.node, by: crush.crusher });
        }
        Some(crush)
    }

    /// `None` if the actor is pushed sideways with no wall near, which is only a push.
    fn backstop(&self, crush: &Crush, closing_speed: f32) -> Option<Backstop> {
        let hull = self.tick.context.body.hull;
        match crush.side {
            Side::Above => Some(Backstop {
                point: self.floor_point,
                least_room: hull.least_height(),
                enough_room: self.tick.tuning.crouch_height.max(hull.least_height() + MARGIN),
            }),
            Side::Beside { toward, height } => {
                let warning_distance = closing_speed * WARNING_TIME + MARGIN;
                // A pinned actor is passable, and so need not touch the wall.
                let beyond_hull = if crush.is_pinned { warning_distance.max(hull.radius) } else { warning_distance };
                Some(Backstop {
                    point: self.wall_behind(crush.crusher, toward, height, hull.radius + beyond_hull)?,
                    least_room: 2.0 * hull.radius - 2.0 * MARGIN,
                    enough_room: 2.0 * hull.radius + warning_distance,
                })
            }
        }
    }

    fn toward_crusher(&self, crush: &Crush) -> Vec3 {
        match crush.side {
            Side::Above => self.tick.up(),
            Side::Beside { toward, .. } => toward,
        }
    }

    fn closing_speed(&self, crush: &Crush) -> f32 {
        let motion = self.tick.motion_of(crush.crusher, self.tick.context.body.centre);
        // A floor that only slides under the feet cannot press them against a wall.
        let backstop_velocity = if crush.side == Side::Above { self.floor_velocity } else { Vec3::zeros() };
        (backstop_velocity - motion.velocity - motion.slip / self.tick.dt()).dot(&self.toward_crusher(crush))
    }

    /// The point of a firm wall that is opposite the crusher, at `height` above the floor.
    fn wall_behind(&self, crusher: NodeHandle, toward: Vec3, height: f32, within: f32) -> Option<Vec3> {
        let body = self.tick.context.body;
        let graph = self.tick.context.world.graph();
        let ignores = |_, other| other == crusher;
        let from = body.collider_centre();
        let radius = body.hull.end_radius() * SWEEP_RADIUS_SHARE;
        let wall = sphere_cast(graph, from, radius, -toward * (within - radius), body.filter(&ignores))?;
        let is_firm = self.tick.motion_of(wall.body, wall.point).loose.is_none();
        is_firm.then(|| self.floor_point + body.up * height + toward * (wall.point - from).dot(&toward))
    }

    /// How far the crusher is from `backstop`, anywhere within `radius` of the line between them.
    /// The sphere starts beyond the backstop, because the crusher may be all the way down on it.
    fn room(&self, crush: &Crush, backstop: Vec3, radius: f32) -> Option<f32> {
        let body = self.tick.context.body;
        let graph = self.tick.context.world.graph();
        let toward = self.toward_crusher(crush);
        let range = 2.0 * body.hull.half_height + self.tick.posture.clearance;
        let ignores = |_, other| other != crush.crusher;
        let hit =
            sphere_cast_or_overlap(graph, backstop - toward * radius, radius, toward * range, body.filter(&ignores))?;
        Some(if hit.distance > 0.0 { (hit.point - backstop).dot(&toward) } else { 0.0 })
    }

    /// The offset to the nearest place with `enough_room` that the actor can slide to.
    fn nearest_exit(&self, crush: &Crush, backstop: Vec3, enough_room: f32) -> Option<Vec3> {
        let body = self.tick.context.body;
        let graph = self.tick.context.world.graph();
        let up = body.up;
        let radius = body.hull.radius;
        // Between two walls, the only ways out are left and right.
        let first_direction = match crush.side {
            Side::Above => body.frame.forward().tangent_to(up),
            Side::Beside { toward, .. } => up.cross(&toward),
        };
        let direction_count = if crush.side == Side::Above { EXIT_DIRECTIONS } else { 2 };

        let ignores = |_, other| other == crush.crusher;
        let lower_end = self.floor_point + up * (self.tick.posture.clearance + body.hull.end_radius());
        let has_room =
            |offset: &Vec3| self.room(crush, backstop + offset, radius + MARGIN).is_none_or(|room| room >= enough_room);
        let is_reachable = |offset: &Vec3| {
            let sweep_radius = body.hull.end_radius() * SWEEP_RADIUS_SHARE;
            sphere_cast(graph, lower_end, sweep_radius, *offset, body.filter(&ignores)).is_none()
        };
        let exits = (0..direction_count).filter_map(|index| {
            let direction = axis_angle(up, TAU * index as f32 / direction_count as f32) * first_direction;
            let mut offsets = (1..=FURTHEST_EXIT).map(|radii| direction * radius * radii as f32);
            offsets.find(has_room).filter(is_reachable)
        });

        // An exit with a floor comes before any without, so that the actor is not eased off a cliff.
        exits.min_by_key(|exit| {
            let depth = (lower_end - self.floor_point).norm() + self.tick.tuning.step_height;
            let is_over_a_drop = raycast(graph, lower_end + exit, -up * depth, body.filter(&ignores)).is_none();
            let radii = (exit.norm() / radius).round() as usize;
            (is_over_a_drop, radii)
        })
    }
}
