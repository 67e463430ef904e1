//! Working the sticks to get somewhere, for any actor and within its own limits.

use super::{
    path::{self, Way},
    BrainContext,
};
use crate::{
    base::Intent,
    math::{pursuit_speed, Frame, Vec2, Vec3, Vec3Ext},
    movement::ControlScheme,
};

/// How a trip is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias("path status"))]
pub enum Journey {
    /// Not there yet.
    #[default]
    Underway,
    /// At the spot and at rest.
    Arrived,
    /// There is no way there, or the actor has stopped getting closer. It keeps trying.
    Unreachable,
}

/// Steers an actor by writing intent. A brain keeps one in its memory.
#[derive(Debug, Default)]
#[doc(alias("steering", "navigation agent", "pathfinding", "funnel"))]
pub struct Pilot {
    goal: Option<Vec3>,
    way: Way,
    /// Where the goal was when the way was planned.
    planned_to: Vec3,
    corners: Vec<Vec3>,
    nearest: f32,
    stalled_for: f32,
    planned_for: f32,
    has_arrived: bool,
    flies: bool,
    /// It has been on a navmesh, and so does not walk off a cliff beside one.
    has_been_on_navmesh: bool,
}

/// The pilot aims to stop within this, in metres.
const ON_THE_SPOT: f32 = 0.1;
/// A goal that has moved this far is a new one, in metres.
const GOAL_MOVED: f32 = 0.5;
/// A far goal must move by this share of its distance to get a new plan at once. That also keeps a
/// crowd with one goal from planning all in one tick.
const FAR_GOAL_MOVED: f32 = 0.1;
/// Without getting closer for this long, in seconds, the spot is unreachable.
const PATIENCE: f32 = 4.0;
const REPLAN_EVERY: f32 = 2.0;
/// Facing counts as done within this many degrees.
const FACING: f32 = 2.0;

impl Pilot {
    /// Heads for `goal`, and stops `short_by` metres before it. `pace` is a share of top speed.
    pub fn go_to(
        &mut self,
        context: &BrainContext,
        goal: Vec3,
        short_by: f32,
        pace: f32,
        intent: &mut Intent,
    ) -> Journey {
        let (body, handling) = (context.body, context.handling);
        let flies = matches!(handling.controls, ControlScheme::Flight { .. });
        let here = if flies { body.centre } else { body.feet() };
        self.replan(context, here, goal, flies);
        while self
            .corners
            .last()
            .is_some_and(|corner| (corner - here).project_on_plane(body.up).norm() < body.hull.radius)
        {
            self.corners.pop();
        }
        let end = if let Way::AsFarAs(edge) = self.way { edge } else { goal };
        let next = self.corners.last().copied().unwrap_or(end);
        let legs =
            self.corners.iter().scan(end, |after, &corner| Some((std::mem::replace(after, corner) - corner).norm()));
        let beyond: f32 = legs.sum();
        let offset = next - here;
        // A spot that is far below is over a planet's horizon, and any heading leads there.
        let beyond_horizon =
            !flies && offset.dot(&body.up) < -3.0 && context.world.scene.gravity.at(next).dot(&body.gravity) < 0.0;
        let along = if flies {
            offset
        } else if beyond_horizon {
            offset.tangent_to(body.up) * offset.norm()
        } else {
            offset.project_on_plane(body.up)
        };
        // It waits a little back from an edge, unless it is near enough to the goal before that.
        let spare = short_by - (goal - end).project_on_plane(body.up).norm();
        let is_cut_off = end != goal && spare < body.hull.radius;
        let left = (along.norm() + beyond - if is_cut_off { body.hull.radius } else { spare }).max(0.0);

        let left = if is_cut_off { path::room_in_queue(&context.world, body, along).min(left) } else { left };

        // The corner's own limit keeps a heavy actor from swinging wide.
        let at_corner =
            if self.corners.is_empty() { f32::INFINITY } else { (handling.braking * (along.norm() + 0.3)).sqrt() };
        let speed = pursuit_speed(left, handling.braking, context.dt)
            .min(left * 4.0)
            .min(at_corner)
            .min(handling.top_speed * pace);
        let direction = along.direction().unwrap_or_default();
        let is_moving_on = self.way != Way::Blocked && left > ON_THE_SPOT / 2.0;
        self.steer(context, if is_moving_on { direction * speed } else { Vec3::zeros() }, left, intent);

        let is_level = flies || (goal - here).dot(&body.up).abs() < 2.0 * body.hull.half_height + short_by;
        if is_cut_off && left < 2.0 * ON_THE_SPOT {
            self.stalled_for += context.dt;
            return Journey::Unreachable;
        }
        // Settling on the spot is not a new trip.
        self.has_arrived &= left < 2.0 * ON_THE_SPOT;
        if (left < ON_THE_SPOT || self.has_arrived) && is_level {
            (self.nearest, self.stalled_for) = (f32::INFINITY, 0.0);
            self.has_arrived |= context.status.speed() < 0.2;
            return if self.has_arrived { Journey::Arrived } else { Journey::Underway };
        }
        let remaining = offset.norm() + beyond;
        self.stalled_for += context.dt;
        if remaining < self.nearest - 0.1 {
            (self.nearest, self.stalled_for) = (remaining, 0.0);
        }
        // A slow actor may first have to shed its speed in the wrong direction.
        let patience = PATIENCE + (2.0 * handling.top_speed / handling.braking).min(30.0);
        if self.way == Way::Blocked || self.stalled_for > patience {
            Journey::Unreachable
        } else {
            Journey::Underway
        }
    }

    fn replan(&mut self, context: &BrainContext, here: Vec3, goal: Vec3, flies: bool) {
        let changed_mode = std::mem::replace(&mut self.flies, flies) != flies;
        let is_new_trip = changed_mode || self.goal.is_none();
        if is_new_trip || self.goal.is_some_and(|old| (old - goal).norm() > GOAL_MOVED) {
            (self.goal, self.nearest, self.stalled_for) = (Some(goal), f32::INFINITY, 0.0);
        }
        self.planned_for += context.dt;
        let moved = (self.planned_to - goal).norm();
        let is_urgent =
            moved > GOAL_MOVED && (self.way == Way::Blocked || moved > FAR_GOAL_MOVED * (goal - here).norm());
        let is_due = self.planned_for > REPLAN_EVERY && self.stalled_for > 1.0;
        if is_new_trip || is_urgent || is_due {
            let (body, corners) = (context.body, &mut self.corners);
            (self.planned_for, self.planned_to) = (0.0, goal);
            corners.clear();
            self.way = match flies {
                true => Way::Straight,
                false => path::plan(&context.world, body, goal, corners),
            };
            let is_astray = self.way == Way::Straight && self.has_been_on_navmesh && !flies;
            self.has_been_on_navmesh |= self.way != Way::Straight;
            if is_astray && !path::has_ground(&context.world, body, here, goal) {
                self.way = Way::Blocked;
            }
        }
    }

    fn steer(&self, context: &BrainContext, velocity: Vec3, left: f32, intent: &mut Intent) {
        /// Nearer than this, in metres, the actor keeps its facing and does not spin on the spot.
        const FACES_FROM: f32 = 1.0;
        let (body, handling) = (context.body, context.handling);
        let ahead = velocity.direction().filter(|_| left > FACES_FROM).unwrap_or(body.frame.forward());
        let (frame, wish) = match handling.controls {
            ControlScheme::Flight { coasts: true } => {
                // Only thrust changes the velocity, so point it at the error.
                let error = velocity - body.velocity;
                let thrust = error.direction().filter(|_| error.norm() > 0.01).unwrap_or_default();
                (body.frame.carried_to(ahead), thrust * velocity.dot(&thrust).max(0.01))
            }
            ControlScheme::Flight { coasts: false } => (body.frame.carried_to(ahead), velocity),
            ControlScheme::Walk => (Frame::facing(ahead.tangent_to(body.up), body.up), velocity),
            ControlScheme::Heading => {
                let off = -body.frame.forward().angle_about(velocity, body.up);
                let wanted = velocity.norm() * off.cos().max(0.0);
                let brakes = context.status.speed() > wanted + 0.05;
                intent.movement =
                    Vec2::new((off * 3.0).clamp(-0.7, 0.7), if brakes { -0.7 } else { wanted / handling.top_speed });
                return;
            }
            ControlScheme::Aim => return,
        };
        let stick = frame.to_own(wish / handling.top_speed);
        (intent.frame, intent.movement, intent.lift) = (Some(frame), stick.xz(), stick.y);
    }

    /// Turns the actor, or a turret's barrel, toward a point. Returns whether it faces it.
    pub fn face(context: &BrainContext, point: Vec3, intent: &mut Intent) -> bool {
        /// Enough stick to turn a walker, and too little to take it anywhere.
        const NUDGE: f32 = 0.02;
        let body = context.body;
        let Some(toward) = (point - body.centre).direction() else { return true };
        let yaw = -body.frame.forward().angle_about(toward, body.up);
        let is_facing = |angle: f32| angle.abs().to_degrees() < FACING;
        match context.handling.controls {
            ControlScheme::Flight { .. } => intent.frame = Some(body.frame.carried_to(toward)),
            ControlScheme::Aim => {
                let own = body.frame.to_own(toward);
                let off = Vec2::new(own.x.atan2(own.z), own.y.atan2(own.x.hypot(own.z)));
                intent.movement = (off * 6.0).cap_magnitude(1.0);
            }
            ControlScheme::Heading => {
                intent.movement.x = (yaw * 3.0).clamp(-1.0, 1.0);
                return is_facing(yaw);
            }
            ControlScheme::Walk => {
                intent.frame = Some(Frame::facing(toward.tangent_to(body.up), body.up));
                intent.movement.y = if is_facing(yaw) { 0.0 } else { NUDGE };
                return is_facing(yaw);
            }
        }
        is_facing(body.frame.forward().angle_to(toward))
    }
}
