//! A camera that keeps several things in view, from one direction.
//!
//! It faces the weighted middle of its members, and backs off until each one's ball is inside the
//! screen's margin. Both are smoothed, and the margin is the room for that lag: the edge of the
//! screen itself is a hard limit.
//!
//! A member that comes is drawn out of the middle over `join_time`, and one that goes is drawn back
//! into it from where it was last seen. One that is teleported does both.

use super::{mode::camera_script, CameraContext, CameraMode, CameraPose, Lens};
use crate::{
    base::{MemoryFormat, NodeHandle},
    math::{clamp, decay, smoothstep, Follower, Frame, Vec3},
    world::World,
};
use fyrox::graph::SceneGraph;
use serde::{Deserialize, Serialize};

const MOST_MEMBERS: usize = 8;
/// Room for the members and the actor, and for as many again that are leaving.
const MOST_TRACKED: usize = 2 * (MOST_MEMBERS + 1);
/// A member that gains more speed than this in one tick was teleported, in metres a second.
const HARDEST_LURCH: f32 = 150.0;
/// The share of the screen, from its middle, that no member ever leaves.
const HARD_LIMIT: f32 = 0.99;

/// One of the things that a `Group` camera keeps in view.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d47b0a19-83e6-4c52-b1f9-26a5c8e07d34")]
#[visit(optional)]
#[non_exhaustive]
pub struct GroupMember {
    /// It counts while it is enabled. An actor counts with its whole body.
    pub node: NodeHandle,
    /// How hard it draws the middle of the view to itself. 0 leaves it out.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub weight: f32,
    /// How much round it is kept in view, in metres.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.1)]
    pub radius: f32,
}

impl Default for GroupMember {
    fn default() -> Self {
        Self::new(NodeHandle::NONE)
    }
}

impl GroupMember {
    /// With a weight of 1, and a radius of 1 m.
    pub fn new(node: NodeHandle) -> Self {
        Self { node, weight: 1.0, radius: 1.0 }
    }

    fn is_in_range(&self) -> bool {
        (0.0..=100.0).contains(&self.weight) && (0.0..=10000.0).contains(&self.radius)
    }
}

camera_script! {
    /// Keeps up to 8 things and the actor in view, on a screen of any shape. It faces as its node does.
    pub struct Group("71e5d3c8-0f4a-49b7-8c62-b93a2d6e15f7") {
        /// What to keep in view. A member that is disabled or deleted is let go of gently.
        members: Vec<GroupMember> = Vec::new(),
        /// How hard the actor draws the middle of the view to itself, from 0 to 100. 0 leaves it out, unless it is one of Members.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
        actor_weight: f32 = 1.0,
        /// The nearest that the camera comes to the middle of the group, in metres.
        #[reflect(min_value = 0.1, max_value = 10000.0, step = 0.25, tag = "unit: m")]
        min_distance: f32 = 6.0,
        /// The share of the screen that is left free round the group, from 0 to 0.9.
        #[reflect(min_value = 0.0, max_value = 0.9, step = 0.05)]
        margin: f32 = 0.2,
        /// The time in which the camera closes half its lag, in seconds. 0 has no lag.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        follow_half_life: f32 = 0.15,
        /// How long the view takes to make room for a member that comes, and to close up after one, in seconds.
        #[reflect(min_value = 0.05, max_value = 30.0, step = 0.1, tag = "unit: s")]
        join_time: f32 = 1.0,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Framing {
    /// Not a `Vec`, because the rig copies this in every frame.
    tracked: [Option<Tracked>; MOST_TRACKED],
    middle: Follower,
    /// Where the view stays with nobody to show: the middle when somebody last was.
    rest: Vec3,
    /// How far back the camera wants to be or, for an orthographic one, how much it wants to show. In metres.
    reach: Option<f32>,
}

/// A member as it is in this tick.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Ball {
    node: NodeHandle,
    centre: Vec3,
    radius: f32,
    weight: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Tracked {
    ball: Ball,
    last_step: Vec3,
    /// How far it has joined, from 0 to 1.
    presence: f32,
    /// How much the hard limit holds for it, from 0 to 1. That grows once it has joined, or it would jerk the view.
    hold: f32,
    is_present: bool,
}

impl Framing {
    /// Takes in where a member is. A new one starts with `presence`, and a known one goes `change` of the way to
    /// its new weight and radius.
    fn see(&mut self, ball: Ball, presence: f32, change: f32, dt: f32) {
        let step_of = |it: &Tracked| (it.ball.node == ball.node).then(|| ball.centre - it.ball.centre);
        let is_same = |it: &&mut Tracked| {
            step_of(it).is_some_and(|step| step.norm().min((step - it.last_step).norm()) < HARDEST_LURCH * dt)
        };
        if let Some(known) = self.tracked.iter_mut().flatten().find(is_same) {
            let ease = |from: f32, to: f32| from + (to - from) * change;
            known.last_step = ball.centre - known.ball.centre;
            known.ball = Ball {
                weight: ease(known.ball.weight, ball.weight),
                radius: ease(known.ball.radius, ball.radius),
                ..ball
            };
            known.is_present = true;
            return;
        }
        // If it takes the same step again, it was only fast.
        let last_step = self.members().filter_map(step_of).min_by(|a, b| a.norm().total_cmp(&b.norm()));
        // With no place free, it takes that of whichever has most nearly left.
        let claim = |place: &Option<Tracked>| place.map_or(-1.0, |it| it.presence + f32::from(it.is_present));
        if let Some(place) = self.tracked.iter_mut().min_by(|a, b| claim(a).total_cmp(&claim(b))) {
            *place = Some(Tracked {
                ball,
                last_step: last_step.unwrap_or_default(),
                presence,
                hold: presence,
                is_present: true,
            });
        }
    }

    fn members(&self) -> impl Iterator<Item = &Tracked> {
        self.tracked.iter().flatten()
    }

    /// A member that is joining moves this evenly with its presence, however heavy it is and even if it is alone.
    fn weighted_middle(&self) -> Vec3 {
        /// That of the place where the view rests, which counts only while nobody has wholly joined.
        const REST_WEIGHT: f32 = 1e-3;

        let presence_of = |it: &Tracked| smoothstep(it.presence);
        let rest_weight = REST_WEIGHT * (1.0 - self.members().map(presence_of).fold(0.0, f32::max));
        let weight_of = |(index, it): (usize, &Tracked)| {
            let others = self.members().enumerate().filter(|&(other, _)| other != index);
            let of_others: f32 = others.map(|(_, other)| other.ball.weight * presence_of(other)).sum();
            let holding_back =
                (1.0 - presence_of(it)) * it.ball.weight / (of_others + rest_weight).max(f32::MIN_POSITIVE);
            it.ball.weight * presence_of(it) / (1.0 + holding_back)
        };
        let weights = || self.members().enumerate().map(weight_of);
        let total = rest_weight + weights().sum::<f32>();
        let pull = |(it, weight): (&Tracked, f32)| (it.ball.centre - self.rest) * (weight / total);
        self.rest + self.members().zip(weights()).map(pull).sum::<Vec3>()
    }

    /// How far toward the camera from `middle` any member reaches.
    fn depth_in_front(&self, middle: Vec3, frame: Frame) -> f32 {
        let depth_of =
            |it: &Tracked| (it.ball.radius - frame.to_own(it.ball.centre - middle).z) * smoothstep(it.presence);
        self.members().map(depth_of).fold(0.0, f32::max)
    }

    /// The least reach from `middle` that shows every member within `share` of the screen, as far as `part` says.
    fn reach_to_show(&self, middle: Vec3, frame: Frame, lens: &Lens, share: f32, part: fn(&Tracked) -> f32) -> f32 {
        let slopes = lens.half_size() * share;
        let reach_for = |it: &Tracked| {
            let presence = smoothstep(part(it));
            let seen = frame.to_own(it.ball.centre - middle) * presence;
            let radius = it.ball.radius * presence;
            let for_side = |aside: f32, slope: f32| match lens.flat_size {
                Some(_) => (aside.abs() + radius) / slope,
                // The ball touches the plane through that side of the screen.
                None => (aside.abs() + radius * slope.hypot(1.0)) / slope - seen.z,
            };
            for_side(seen.x, slopes.x).max(for_side(seen.y, slopes.y))
        };
        self.members().map(reach_for).fold(0.0, f32::max)
    }
}

impl Group {
    /// The members that count in this tick, each once.
    fn balls<'a>(&'a self, context: &'a CameraContext) -> impl Iterator<Item = Ball> + 'a {
        let body = context.body;
        let listed = &self.members[..self.members.len().min(MOST_MEMBERS)];
        let is_listed = listed.iter().any(|member| member.node == body.node);
        let actor = Ball {
            node: body.node,
            centre: body.centre,
            radius: body.hull.half_height.max(body.hull.radius),
            weight: *self.actor_weight,
        };

        let ball_of = move |(index, member): (usize, &GroupMember)| {
            let is_first = listed[..index].iter().all(|earlier| earlier.node != member.node);
            let pose = context.world.pose(member.node).filter(|_| is_first && member.is_in_range())?;
            // A walker's node is at its feet.
            let hull = context.world.hull_of(member.node);
            let centre = pose.position + pose.frame.0 * hull.map(|hull| hull.centre).unwrap_or_default();
            let radius = hull.map_or(0.0, |hull| hull.half_height.max(hull.radius)).max(member.radius);
            Some(Ball { node: member.node, centre, radius, weight: member.weight })
        };
        let balls = listed.iter().enumerate().filter_map(ball_of).chain((!is_listed).then_some(actor));
        balls.filter(|ball| ball.weight > 0.0)
    }

    fn track_members(&self, framing: &mut Framing, context: &CameraContext) {
        let change = context.dt / *self.join_time;
        for tracked in framing.tracked.iter_mut().flatten() {
            tracked.is_present = false;
        }
        for ball in self.balls(context) {
            framing.see(ball, 0.0, decay(*self.join_time / 4.0, context.dt), context.dt);
        }
        for place in &mut framing.tracked {
            let Some(tracked) = place else { continue };
            tracked.presence = clamp(tracked.presence + if tracked.is_present { change } else { -change }, 0.0, 1.0);
            tracked.hold = if tracked.presence == 1.0 { (tracked.hold + change).min(1.0) } else { 0.0 };
            place.take_if(|tracked| tracked.presence == 0.0 && !tracked.is_present);
        }
    }
}

impl CameraMode for Group {
    type Memory = Framing;

    fn field_of_view(&self) -> Option<f32> {
        self.own_field_of_view()
    }

    fn memory_format(&self) -> MemoryFormat<Framing> {
        MemoryFormat::serde()
    }

    fn start(&self, context: &CameraContext) -> Framing {
        let mut framing = Framing {
            tracked: [None; MOST_TRACKED],
            middle: Follower::at(context.body.centre),
            rest: context.body.centre,
            reach: None,
        };
        for ball in self.balls(context) {
            framing.see(ball, 1.0, 1.0, 0.0);
        }
        framing.middle = Follower::at(framing.weighted_middle());
        framing
    }

    fn pose(&self, framing: &mut Framing, context: &CameraContext) -> CameraPose {
        if context.dt > 0.0 {
            self.track_members(framing, context);
        }
        let frame = context.home.frame;
        let lens = &context.lens;
        let goal = framing.weighted_middle();
        if framing.members().any(|member| member.presence == 1.0) {
            framing.rest = goal;
        }
        let middle = framing.middle.follow(goal, *self.follow_half_life, f32::INFINITY, context.dt);

        // An orthographic camera's own size stands in for the least distance.
        let least = lens.flat_size.map_or(*self.min_distance, |_| lens.half_size_at(1.0).y / lens.half_size().y);
        // Making room for where the middle is going keeps the distance from lagging behind it.
        let reach_from =
            |middle| framing.reach_to_show(middle, frame, lens, HARD_LIMIT - *self.margin, |it| it.presence);
        let wanted = reach_from(middle).max(reach_from(goal)).max(least);
        let eased =
            framing.reach.map_or(wanted, |reach| reach + (wanted - reach) * decay(*self.follow_half_life, context.dt));
        let needed = framing.reach_to_show(middle, frame, lens, HARD_LIMIT, |it| it.hold);
        let reach = *framing.reach.insert(eased.max(needed));

        let distance = lens.flat_size.map_or(reach, |_| *self.min_distance + framing.depth_in_front(middle, frame));
        let pose = CameraPose::orbiting(middle, frame, distance);
        CameraPose { flat_scale: reach / least, ..pose }.colliding(false)
    }

    fn check(&self, node: NodeHandle, world: &World) {
        if self.members.len() > MOST_MEMBERS {
            world.warn(node, "has more than 8 `members`, and shows only the first 8. Remove the rest.");
        }
        if self.members.iter().any(|member| !world.graph().is_valid_handle(member.node)) {
            world.warn(node, "has one of its `members` that names no node. Pick one, or remove that member.");
        }
        if !self.members.iter().all(GroupMember::is_in_range) {
            let message = "has one of its `members` out of range, which is left out. \
                           Set its `weight` between 0 and 100, and its `radius` between 0 and 10000.";
            world.warn(node, message);
        }
    }
}
