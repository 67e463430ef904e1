//! Steering: working the sticks to get somewhere, for any actor and within its own limits.
//!
//! A pilot never touches a body. In each tick it chooses a velocity, and writes the sticks that a
//! player would use to get it, so the movement mode's speeds and turning rates hold for a brain too.
//!
//! 1. Plan. A walker gets a list of corners from `path.rs`; a flyer goes straight. The plan is kept
//!    until the goal moves far enough, the actor stalls, or it changes between walking and flying. While
//!    a crowd's plans wait their turn, each goes on with its old one.
//! 2. Seek. Corners that have been reached are dropped, and the next one gives the direction.
//! 3. Arrive. The speed is one from which the actor's own braking stops it at the end of the
//!    path, and slows it for the next corner. `sticks.rs` turns the velocity into sticks.
//! 4. Judge. The trip is over when the actor is at rest on the spot. It has failed when there is no
//!    path, or when what is left of the path has not shrunk for some seconds. Steering goes on
//!    after either, so an actor that is pushed away or set free carries on.

use super::{
    level_leg::level_leg,
    path::{self, Asker, PathKind, Refused},
    sticks, BrainContext,
};
use crate::{
    base::Intent,
    math::{pursuit_speed, Vec3, Vec3Ext},
    movement::{ControlScheme, Handling},
    world::Body,
};
use serde::{Deserialize, Serialize};

/// Within this of where it should stop, an actor is on the spot, in metres.
const ARRIVAL_RADIUS: f32 = 0.1;
/// The sticks ask for a stop within this, in metres. It is smaller, so that the actor rests well inside.
const STOP_RADIUS: f32 = ARRIVAL_RADIUS / 2.0;
/// An actor that has arrived stays so within this, in metres. It is larger, so that settling is not a new trip.
const SETTLE_RADIUS: f32 = 2.0 * ARRIVAL_RADIUS;
/// Slower than this, an actor on the spot is at rest, in metres a second.
const AT_REST: f32 = 0.2;

/// A goal that has moved this far is a new one, in metres.
const GOAL_MOVED: f32 = 0.5;
/// A far goal must move by this share of its distance to get a new plan at once. That also keeps a
/// crowd with one goal from planning all in one tick.
const FAR_GOAL_MOVED: f32 = 0.1;
/// An actor that has not got closer for this long needs a new plan, in seconds.
const REPLAN_AFTER_STALL: f32 = 1.0;
/// It gets one no more often than this, in seconds, because a search is costly.
const REPLAN_EVERY: f32 = 2.0;

/// How a trip is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Debug, Default, Serialize, Deserialize)]
#[doc(alias("steering", "navigation agent", "pathfinding", "funnel"))]
#[serde(default)]
pub struct Pilot {
    /// Where the goal was when it last counted as a new one. `None` before the first trip.
    goal: Option<Vec3>,
    path_kind: PathKind,
    /// The turns still to make. The next one is last, so that reaching it is a `pop`.
    corners: Vec<Vec3>,
    /// Where the goal was when the path was planned.
    planned_goal: Vec3,
    /// In seconds.
    plan_age: f32,
    /// The length of the path at the last progress, in metres.
    best_distance: f32,
    /// The time since then, in seconds.
    stall_time: f32,
    has_arrived: bool,
    flies: bool,
    /// The actor was taken to fly, but could not get down to its goal.
    is_grounded_after_all: bool,
    /// It has been on a navmesh, and so does not walk off a cliff beside one.
    has_been_on_navmesh: bool,
    /// For how many ticks it has been refused a new plan.
    ticks_waited: u32,
}

/// What is left of a trip, in one tick.
struct Approach {
    /// To the next corner, or else to the end. A walker's is level.
    leg: Vec3,
    /// Along the path to where the actor should stop, in metres.
    stop_distance: f32,
    /// Along the path to its end, in metres. Unlike `stop_distance`, it counts the next leg's rise or fall.
    path_length: f32,
    /// The path ends at an edge, too far from the goal to count as there.
    is_cut_off: bool,
    /// False if the goal is on another storey, above or below the actor.
    is_level_with_goal: bool,
}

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
        let context = &BrainContext { handling: self.handling(context), ..*context };
        let body = context.body;
        let flies = matches!(context.handling.controls, ControlScheme::Flight { .. });
        // A walker's goals and corners lie on the ground.
        let here = if flies { body.centre } else { body.feet() };

        self.update_plan(context, here, goal, flies);
        self.drop_reached_corners(body, here);
        // The old plan is safe only as far as the goal that it was made for.
        let is_waiting = self.ticks_waited > 0;
        let approach = self.approach(context, here, if is_waiting { self.planned_goal } else { goal }, short_by);
        let velocity = self.desired_velocity(context, &approach, pace);
        sticks::move_at(context, velocity, approach.stop_distance, intent);
        if is_waiting {
            return Journey::Underway;
        }
        self.judge(context, &approach)
    }

    /// Turns the actor, or a turret's barrel, toward a point. Returns whether it faces it.
    pub fn face(context: &BrainContext, point: Vec3, intent: &mut Intent) -> bool {
        let Some(direction) = (point - context.body.centre).direction() else { return true };
        sticks::turn_toward(context, direction, intent)
    }

    /// A game's own mode that shows no sign of walking is taken to fly, until that gets it nowhere.
    fn handling(&mut self, context: &BrainContext) -> Handling {
        if self.stall_time > REPLAN_AFTER_STALL {
            self.is_grounded_after_all = is_level_with_feet(context, self.goal);
        }
        self.is_grounded_after_all &= context.handling.is_guess;
        if self.is_grounded_after_all {
            Handling { controls: ControlScheme::Walk, ..context.handling }
        } else {
            context.handling
        }
    }

    /// Plans again if the plan no longer fits the goal or the actor.
    fn update_plan(&mut self, context: &BrainContext, here: Vec3, goal: Vec3, flies: bool) {
        let is_new_trip = self.flies != flies || self.goal.is_none();
        self.flies = flies;
        if is_new_trip {
            self.set_plan(PathKind::Straight, here);
            self.corners.clear();
        }
        // Otherwise an actor that keeps pace with a moving goal would seem to have stalled.
        if is_new_trip || self.goal.is_some_and(|old_goal| (old_goal - goal).norm() > GOAL_MOVED) {
            self.goal = Some(goal);
            self.reset_stall(f32::INFINITY);
        }

        self.plan_age += context.dt;
        let drift = (self.planned_goal - goal).norm();
        let is_blocked = self.path_kind == PathKind::Blocked;
        let is_outdated = drift > GOAL_MOVED && (is_blocked || drift > FAR_GOAL_MOVED * (goal - here).norm());
        let is_stuck = self.plan_age > REPLAN_EVERY && self.stall_time > REPLAN_AFTER_STALL;
        if is_new_trip || is_outdated || is_stuck || self.ticks_waited > 0 {
            self.plan(context, goal);
        }
    }

    fn plan(&mut self, context: &BrainContext, goal: Vec3) {
        if self.flies {
            return self.set_plan(PathKind::Straight, goal);
        }
        let Self { ticks_waited, has_been_on_navmesh, .. } = *self;
        let asker = Asker { body: context.body, goal, ticks_waited, has_been_on_navmesh };
        match path::plan(&context.world, asker, &mut self.corners) {
            Ok(kind) => self.set_plan(kind, goal),
            Err(Refused) => self.ticks_waited = ticks_waited.saturating_add(1),
        }
    }

    fn set_plan(&mut self, kind: PathKind, goal: Vec3) {
        self.path_kind = kind;
        self.planned_goal = goal;
        self.plan_age = 0.0;
        self.ticks_waited = 0;
        self.has_been_on_navmesh |= kind != PathKind::Straight;
    }

    /// A corner is reached once the body covers it, seen from above.
    fn drop_reached_corners(&mut self, body: &Body, here: Vec3) {
        let is_reached = |corner: &Vec3| (corner - here).project_on_plane(body.up).norm() < body.hull.radius;
        while self.corners.last().is_some_and(is_reached) {
            self.corners.pop();
        }
    }

    fn approach(&self, context: &BrainContext, here: Vec3, goal: Vec3, short_by: f32) -> Approach {
        let body = context.body;
        let end = if let PathKind::Partial(edge) = self.path_kind { edge } else { goal };
        let next = self.corners.last().copied().unwrap_or(end);
        let leg = if self.flies { next - here } else { level_leg(context, here, next) };
        let later_legs = self.length_after_next_corner(end);

        // The gap between the path's end and the goal uses up some of `short_by`. If less than the
        // body's radius is left, the actor waits that far back from the edge.
        let spare = short_by - (goal - end).project_on_plane(body.up).norm();
        let is_cut_off = end != goal && spare < body.hull.radius;
        let stop_short_by = if is_cut_off { body.hull.radius } else { spare };
        let mut stop_distance = (leg.norm() + later_legs - stop_short_by).max(0.0);
        if is_cut_off {
            stop_distance = path::room_in_queue(&context.world, body, leg).min(stop_distance);
        }

        let height = 2.0 * body.hull.half_height;
        Approach {
            leg,
            stop_distance,
            path_length: (next - here).norm() + later_legs,
            is_cut_off,
            is_level_with_goal: self.flies || (goal - here).dot(&body.up).abs() < height + short_by,
        }
    }

    /// Measured back from the end, which is the order that the corners are kept in.
    fn length_after_next_corner(&self, end: Vec3) -> f32 {
        let mut length = 0.0;
        let mut later_point = end;
        for &corner in &self.corners {
            length += (later_point - corner).norm();
            later_point = corner;
        }
        length
    }

    fn desired_velocity(&self, context: &BrainContext, approach: &Approach, pace: f32) -> Vec3 {
        /// The most speed for each metre that is left, per second, so that the end of a trip is gentle.
        const ARRIVAL_GAIN: f32 = 4.0;
        /// The actor brakes as if to stop this far past a corner, in metres, and so takes it without stopping.
        const CORNER_RUN_OUT: f32 = 0.3;

        let should_move = self.path_kind != PathKind::Blocked && approach.stop_distance > STOP_RADIUS;
        if !should_move {
            return Vec3::zeros();
        }

        let handling = context.handling;
        // The corner's own limit keeps a heavy actor from swinging wide. It plans with half the braking,
        // as `pursuit_speed` does.
        let corner_speed = if self.corners.is_empty() {
            f32::INFINITY
        } else {
            (handling.braking * (approach.leg.norm() + CORNER_RUN_OUT)).sqrt()
        };
        let speed = pursuit_speed(approach.stop_distance, handling.braking, context.dt)
            .min(approach.stop_distance * ARRIVAL_GAIN)
            .min(corner_speed)
            .min(handling.top_speed * pace);
        approach.leg.direction().unwrap_or_default() * speed
    }

    fn judge(&mut self, context: &BrainContext, approach: &Approach) -> Journey {
        let is_settling = approach.stop_distance < SETTLE_RADIUS;
        if approach.is_cut_off && is_settling {
            // Waiting at an edge is a stall, so it goes on planning, and finds a way that opens later.
            self.stall_time += context.dt;
            return Journey::Unreachable;
        }

        self.has_arrived &= is_settling;
        let is_on_the_spot = approach.stop_distance < ARRIVAL_RADIUS || self.has_arrived;
        if is_on_the_spot && approach.is_level_with_goal {
            self.reset_stall(f32::INFINITY);
            // On a conveyor, it stays on the spot by walking.
            let holds_its_place = context.drift != Vec3::zeros() && context.body.velocity.norm() < AT_REST;
            self.has_arrived |= context.status.speed() < AT_REST || holds_its_place;
            return if self.has_arrived { Journey::Arrived } else { Journey::Underway };
        }

        if context.is_held {
            self.reset_stall(f32::INFINITY);
            return Journey::Underway;
        }
        self.track_progress(approach.path_length, context.dt);
        if self.path_kind == PathKind::Blocked || self.stall_time > stall_limit(context) {
            Journey::Unreachable
        } else {
            Journey::Underway
        }
    }

    fn track_progress(&mut self, path_length: f32, dt: f32) {
        /// The path must shrink by this, in metres, so that jitter against a wall is not progress.
        const LEAST_PROGRESS: f32 = 0.1;

        self.stall_time += dt;
        if path_length < self.best_distance - LEAST_PROGRESS {
            self.reset_stall(path_length);
        }
    }

    fn reset_stall(&mut self, distance_to_beat: f32) {
        self.best_distance = distance_to_beat;
        self.stall_time = 0.0;
    }
}

/// Whether a goal is about level with the actor's feet.
fn is_level_with_feet(context: &BrainContext, goal: Option<Vec3>) -> bool {
    let body = context.body;
    goal.is_some_and(|goal| (goal - body.feet()).dot(&body.up).abs() < 2.0 * body.hull.half_height)
}

/// How long an actor may go without getting closer before its goal is unreachable, in seconds.
fn stall_limit(context: &BrainContext) -> f32 {
    /// What every actor is allowed, in seconds.
    const PATIENCE: f32 = 4.0;
    /// The most that is added, in seconds, so that an actor with no brakes gives up too.
    const LONGEST_TURN_ROUND: f32 = 30.0;

    // A sluggish actor may first have to shed its speed in the wrong direction, and come back.
    let turn_round_time = 2.0 * context.handling.top_speed / context.handling.braking;
    PATIENCE + turn_round_time.min(LONGEST_TURN_ROUND)
}
