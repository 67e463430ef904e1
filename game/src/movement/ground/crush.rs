//! Being caught between something that moves and a floor or a wall.
//!
//! The solver would force the actor through one of them. So it first ducks, then is eased aside
//! to the nearest place that is clear. If the room runs out all the same, game code is told, and
//! the body is made passable until there is room again: the legs alone keep it on its floor.

use super::{motor::Tick, posture::SLIM, probe::Ground};
use crate::{
    base::{Event, NodeHandle},
    math::{axis_angle, clamp, Vec3, Vec3Ext},
    physics::{meet_ball, raycast, sphere_cast, Contact},
};
use std::f32::consts::TAU;

/// Slower than this, in metres a second, a thing is not closing in.
const CLOSING: f32 = 0.02;
/// A contact whose normal points down by more than this cosine is from above.
const FROM_ABOVE: f32 = 0.7;
/// An actor that is pushed sideways is eased aside this long before it would meet a wall, in seconds.
const WARNING_TIME: f32 = 0.4;
/// The room that is kept clear beyond the collider, in metres.
const MARGIN: f32 = 0.03;
/// The ways out that are tried: so many directions, each for so many of the capsule's radii.
const EXIT_DIRECTIONS: usize = 8;
const FURTHEST_EXIT: usize = 10;
/// The slowest that the actor is eased aside, in metres a second.
const SLOWEST_ESCAPE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Above,
    /// The level direction to the crusher, and how far above the floor it pushes.
    Beside {
        toward: Vec3,
        height: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Crush {
    pub by: NodeHandle,
    side: Side,
    /// What will be left between the crusher and the floor or wall once this step and the next are taken.
    room: f32,
    /// The velocity that eases the actor aside.
    escape: Option<Vec3>,
    /// There is no room for the body at its smallest.
    pub is_pinned: bool,
    is_reported: bool,
}

impl Crush {
    /// The height that the actor must fit under.
    pub fn headroom(&self) -> Option<f32> {
        (self.side == Side::Above).then_some(self.room)
    }

    /// The level velocity that takes the place of the actor's own.
    pub fn imposed_velocity(&self) -> Option<Vec3> {
        self.escape.or(self.is_pinned.then(Vec3::zeros))
    }

    /// Goes on with a crush, or notices a new one among the tick's contacts. `carried` is the floor's velocity.
    pub fn watch(known: Option<Self>, floor: Option<Ground>, carried: Vec3, tick: &Tick) -> Option<Self> {
        let sole = tick.posture.feet - tick.context.body.up * floor.map_or(0.0, |floor| floor.gap);
        let vice = Vice { tick, carried, sole };
        let touches = tick.contacts.iter().filter(|contact| floor.is_none_or(|floor| contact.body != floor.body));
        let suspects = known.into_iter().chain(touches.filter_map(|contact| vice.suspect(contact)));
        // In the air there is nothing to be pressed down on to.
        suspects.filter(|it| floor.is_some() || it.side != Side::Above).find_map(|it| vice.measure(it))
    }
}

struct Vice<'a> {
    tick: &'a Tick<'a>,
    carried: Vec3,
    /// The floor under the actor.
    sole: Vec3,
}

impl Vice<'_> {
    fn suspect(&self, contact: &Contact) -> Option<Crush> {
        let body = self.tick.context.body;
        // A loose body crushes only from above, and only if it is too heavy to push.
        let side = if contact.normal.dot(&body.up) < -FROM_ABOVE {
            (!self.tick.is_light(contact)).then_some(Side::Above)?
        } else {
            let loose = self.tick.motion_of(contact.body, contact.point).loose;
            let toward = -contact.normal.project_on_plane(body.up).direction().filter(|_| loose.is_none())?;
            Side::Beside { toward, height: (contact.point - self.sole).dot(&body.up) }
        };
        let crush = Crush { by: contact.body, side, room: 0.0, escape: None, is_pinned: false, is_reported: false };
        (self.closing_speed(&crush) > CLOSING).then_some(crush)
    }

    /// `None` once the danger is over.
    fn measure(&self, mut crush: Crush) -> Option<Crush> {
        let (context, tuning, hull) = (self.tick.context, self.tick.tuning, self.tick.context.body.hull);
        let closing = self.closing_speed(&crush).max(0.0);
        let (anvil, least, enough) = match crush.side {
            Side::Above => (self.sole, hull.least_height(), tuning.crouch_height.max(hull.least_height() + MARGIN)),
            Side::Beside { toward, height } => {
                let warning = closing * WARNING_TIME + MARGIN;
                // A pinned actor is passable, and so need not touch the wall.
                let within = hull.radius + if crush.is_pinned { warning.max(hull.radius) } else { warning };
                let wall = self.wall_behind(crush.by, toward, height, within)?;
                (wall, 2.0 * hull.radius - 2.0 * MARGIN, 2.0 * hull.radius + warning)
            }
        };
        let allowance = 2.0 * closing * context.dt + MARGIN;
        let room_now = self.room(&crush, anvil, hull.radius)?;
        crush.room = room_now - allowance;
        crush.is_pinned = crush.room < least;
        let is_cramped = crush.room < enough;
        if closing <= CLOSING && !crush.is_pinned && !(is_cramped && crush.side == Side::Above) {
            return None;
        }
        let time_left = ((crush.room - least) / closing).max(context.dt);
        let fastest = tuning.sprint_speed.max(tuning.top_speed);
        let exit = is_cramped.then(|| self.nearest_exit(&crush, anvil, enough + allowance + MARGIN)).flatten();
        crush.escape = exit.map(|exit| exit.normalize() * clamp(exit.norm() / time_left, SLOWEST_ESCAPE, fastest));

        // The crusher may yet stop, so the event waits until the room has really run out.
        let is_trapped = exit.is_none() && crush.side == Side::Above;
        let is_crushed = room_now < if is_trapped { enough } else { least };
        if is_crushed && !std::mem::replace(&mut crush.is_reported, true) {
            context.world.emit(Event::Crushed { actor: context.body.node, by: crush.by });
        }
        Some(crush)
    }

    fn toward(&self, crush: &Crush) -> Vec3 {
        match crush.side {
            Side::Above => self.tick.context.body.up,
            Side::Beside { toward, .. } => toward,
        }
    }

    fn closing_speed(&self, crush: &Crush) -> f32 {
        let motion = self.tick.motion_of(crush.by, self.tick.context.body.centre);
        // A floor that only slides under the feet cannot press them against a wall.
        let carried = if crush.side == Side::Above { self.carried } else { Vec3::zeros() };
        (carried - motion.velocity - motion.slip / self.tick.context.dt).dot(&self.toward(crush))
    }

    fn wall_behind(&self, by: NodeHandle, toward: Vec3, height: f32, within: f32) -> Option<Vec3> {
        let (body, graph) = (self.tick.context.body, self.tick.context.world.graph());
        let passes = |_, other| other == body.node || other == by;
        let from = body.collider_centre();
        let radius = body.hull.end_radius() * SLIM;
        let wall = sphere_cast(graph, from, radius, -toward * (within - radius), body.filter(&passes))?;
        let is_firm = self.tick.motion_of(wall.body, wall.point).loose.is_none();
        is_firm.then(|| self.sole + body.up * height + toward * (wall.point - from).dot(&toward))
    }

    /// How far the crusher is from `anvil`, anywhere within `radius` of the line between them.
    /// The ball starts beyond the anvil, because the crusher may be all the way down on it.
    fn room(&self, crush: &Crush, anvil: Vec3, radius: f32) -> Option<f32> {
        let body = self.tick.context.body;
        let graph = self.tick.context.world.graph();
        let toward = self.toward(crush);
        let range = 2.0 * body.hull.half_height + self.tick.posture.clearance;
        let passes = |_, other| other != crush.by;
        let hit = meet_ball(graph, anvil - toward * radius, radius, toward * range, body.filter(&passes))?;
        Some(if hit.distance > 0.0 { (hit.point - anvil).dot(&toward) } else { 0.0 })
    }

    /// The offset to the nearest place with `enough` room that the actor can slide to. One with a floor comes first.
    fn nearest_exit(&self, crush: &Crush, anvil: Vec3, enough: f32) -> Option<Vec3> {
        let (body, graph, up) = (self.tick.context.body, self.tick.context.world.graph(), self.tick.context.body.up);
        let radius = body.hull.radius;
        let (first, count) = match crush.side {
            Side::Above => (body.frame.forward().tangent_to(up), EXIT_DIRECTIONS),
            Side::Beside { toward, .. } => (up.cross(&toward), 2),
        };
        let passes = |_, other| other == body.node || other == crush.by;
        let middle = self.sole + up * (self.tick.posture.clearance + body.hull.end_radius());
        let exits = (0..count).filter_map(|index| {
            let way = axis_angle(up, TAU * index as f32 / count as f32) * first;
            let mut offsets = (1..=FURTHEST_EXIT).map(|radii| way * radius * radii as f32);
            let exit = offsets
                .find(|offset| self.room(crush, anvil + offset, radius + MARGIN).is_none_or(|it| it >= enough))?;
            sphere_cast(graph, middle, body.hull.end_radius() * SLIM, exit, body.filter(&passes))
                .is_none()
                .then_some(exit)
        });
        let cost = |exit: &Vec3| {
            let drop = (middle - self.sole).norm() + self.tick.tuning.step_height;
            let has_floor = raycast(graph, middle + exit, -up * drop, body.filter(&passes)).is_some();
            (!has_floor, (exit.norm() / radius).round() as usize)
        };
        exits.min_by_key(cost)
    }
}
