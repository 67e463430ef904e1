//! A camera that keeps several things in view, from one direction.
//!
//! It faces the weighted middle of its members, and backs off until each one's ball is inside the
//! screen's margin. Both are smoothed, and the margin is the room for that lag: the edge of the
//! screen itself is a hard limit.

mod members;

use super::{mode::camera_script, CameraContext, CameraMode, CameraPose};
use crate::{
    base::{MemoryFormat, NodeHandle},
    math::{decay, Follower},
    world::World,
};
use fyrox::graph::SceneGraph;
use members::{Ball, Members};
use serde::{Deserialize, Serialize};

const MOST_MEMBERS: usize = 8;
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
    members: Members,
    middle: Follower,
    /// How far back the camera wants to be or, for an orthographic one, how much it wants to show. In metres.
    reach: Option<f32>,
}

impl Group {
    /// The members that count in this tick, each once.
    fn balls<'a>(&'a self, context: &'a CameraContext) -> impl Iterator<Item = Ball> + 'a {
        let body = context.body;
        let listed = &self.members[..self.members.len().min(MOST_MEMBERS)];
        let is_listed = listed.iter().any(|member| member.node == body.node);
        let actor =
            Ball { node: body.node, centre: body.centre, radius: body.hull.reach(), weight: *self.actor_weight };

        let ball_of = move |(index, member): (usize, &GroupMember)| {
            let is_first = listed[..index].iter().all(|earlier| earlier.node != member.node);
            let pose = context.world.pose(member.node).filter(|_| is_first && member.is_in_range())?;
            // A walker's node is at its feet.
            let hull = context.world.hull_of(member.node);
            let centre = pose.position + pose.frame.0 * hull.map(|hull| hull.centre).unwrap_or_default();
            let radius = hull.map_or(0.0, |hull| hull.reach()).max(member.radius);
            Some(Ball { node: member.node, centre, radius, weight: member.weight })
        };
        let balls = listed.iter().enumerate().filter_map(ball_of).chain((!is_listed).then_some(actor));
        balls.filter(|ball| ball.weight > 0.0)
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
        let members = Members::new(self.balls(context), context.body.centre);
        Framing { middle: Follower::at(members.weighted_middle()), members, reach: None }
    }

    fn pose(&self, framing: &mut Framing, context: &CameraContext) -> CameraPose {
        let members = &mut framing.members;
        if context.dt > 0.0 {
            members.advance(self.balls(context), *self.join_time, context.dt);
        }
        let frame = context.home.frame;
        let lens = &context.lens;
        let goal = members.weighted_middle();
        context.carry(&mut framing.middle);
        let middle = framing.middle.follow(goal, *self.follow_half_life, f32::INFINITY, context.dt);

        // An orthographic camera's own size stands in for the least distance.
        let least = lens.flat_size.map_or(*self.min_distance, |_| lens.half_size_at(1.0).y / lens.half_size().y);
        // Making room for where the middle is going keeps the distance from lagging behind it.
        let reach_from =
            |middle| members.reach_to_show(middle, frame, lens, HARD_LIMIT - *self.margin, |it| it.presence);
        let wanted = reach_from(middle).max(reach_from(goal)).max(least);
        let eased =
            framing.reach.map_or(wanted, |reach| reach + (wanted - reach) * decay(*self.follow_half_life, context.dt));
        let needed = members.reach_to_show(middle, frame, lens, HARD_LIMIT, |it| it.hold);
        let reach = *framing.reach.insert(eased.max(needed));

        let distance = lens.flat_size.map_or(reach, |_| *self.min_distance + members.depth_in_front(middle, frame));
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
