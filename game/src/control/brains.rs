//! Ready-made brains. Each is a few settings around a [`Pilot`].

use super::{Brain, BrainContext, Button, Intent, Journey, Pilot};
use crate::{script::prelude::*, Event};
use fyrox::graph::SceneGraph;

const NO_TARGET: &str = "has no `target`, or it was deleted, so the actor waits. Set it to a node.";
const NO_WAYPOINTS: &str = "has no waypoints. Set `route` to a node whose children mark them.";

/// A pilot that tells game code, once, how its trip to a node ended.
#[derive(Debug, Default)]
pub struct Trip {
    pilot: Pilot,
    told: Option<(NodeHandle, Journey)>,
}

impl Trip {
    pub(super) fn go_to(
        &mut self,
        context: &BrainContext,
        spot: NodeHandle,
        pace: f32,
        intent: &mut Intent,
    ) -> Option<Journey> {
        let (world, actor) = (&context.world, context.body.node);
        let journey = self.pilot.go_to(context, world.pose(spot)?.position, 0.0, pace, intent);
        if self.told.replace((spot, journey)) != Some((spot, journey)) {
            match journey {
                Journey::Underway => {}
                Journey::Arrived => world.emit(Event::Arrived { actor, spot }),
                Journey::Unreachable => {
                    world.emit(Event::Unreachable { actor, spot });
                    let spot = world.name(spot);
                    world.advise(
                        context.node,
                        &format!("cannot reach \"{spot}\". Clear the way, or cover it with a navmesh."),
                    );
                }
            }
        }
        Some(journey)
    }
}

script! {
    /// Goes to a spot and stops there, around obstacles where the scene has a navmesh.
    pub struct MoveTo("a3658699-3829-4f42-bca4-9f0b1a96f7fe") {
        /// The node that marks the spot.
        target: NodeHandle = NodeHandle::NONE,
        /// The share of the actor's top speed to use, from 0.05 to 1.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.05)]
        pace: f32 = 1.0,
    }
}

impl Brain for MoveTo {
    type Memory = Trip;

    fn think(&self, trip: &mut Trip, context: &BrainContext, intent: &mut Intent) {
        if trip.go_to(context, *self.target, *self.pace, intent).is_none() {
            context.world.warn(context.node, NO_TARGET);
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.needed(node, *self.target, NO_TARGET);
    }
}

script! {
    /// Visits waypoints in turn, for ever. One that cannot be reached is passed over.
    pub struct Patrol("b7a6bc4c-4166-4441-a581-edb7f1a6e99c") {
        /// The node whose children, in their order, are the waypoints.
        route: NodeHandle = NodeHandle::NONE,
        /// The share of the actor's top speed to use, from 0.05 to 1.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.05)]
        pace: f32 = 0.5,
        /// How long it waits at each waypoint, in seconds.
        #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.1)]
        pause: f32 = 0.5,
        /// Goes back along the waypoints from the last one, and not straight to the first.
        back_and_forth: bool = false,
    }
}

#[derive(Debug, Default)]
pub struct Round {
    trip: Trip,
    legs_done: usize,
    waited: f32,
}

impl Patrol {
    fn waypoints<'a>(&self, node: NodeHandle, world: &World<'a>) -> &'a [NodeHandle] {
        let waypoints = world.graph().try_get_node(*self.route).map_or(&[][..], |route| route.children());
        if waypoints.is_empty() {
            world.warn(node, NO_WAYPOINTS);
        }
        waypoints
    }
}

impl Brain for Patrol {
    type Memory = Round;

    fn think(&self, round: &mut Round, context: &BrainContext, intent: &mut Intent) {
        let waypoints = self.waypoints(context.node, &context.world);
        let Some(last) = waypoints.len().checked_sub(1) else { return };
        let index = match *self.back_and_forth {
            true => last - last.abs_diff(round.legs_done % (2 * last).max(1)),
            false => round.legs_done % waypoints.len(),
        };
        if round.trip.go_to(context, waypoints[index], *self.pace, intent) != Some(Journey::Underway) {
            round.waited += context.dt;
            if round.waited >= *self.pause {
                (round.legs_done, round.waited) = (round.legs_done + 1, 0.0);
            }
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.waypoints(node, world);
    }
}

script! {
    /// Keeps near a node that moves.
    pub struct Follow("7a06ecc4-2faf-4aca-95c6-17cd8bff4f8b") {
        /// The node to follow.
        target: NodeHandle = NodeHandle::NONE,
        /// How near it comes, in metres.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.1)]
        distance: f32 = 2.5,
        /// The share of the actor's top speed to use, from 0.05 to 1.
        #[reflect(min_value = 0.05, max_value = 1.0, step = 0.05)]
        pace: f32 = 1.0,
    }
}

impl Brain for Follow {
    type Memory = Pilot;

    fn think(&self, pilot: &mut Pilot, context: &BrainContext, intent: &mut Intent) {
        if let Some(target) = context.world.needed(context.node, *self.target, NO_TARGET) {
            pilot.go_to(context, target.position, *self.distance, *self.pace, intent);
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.needed(node, *self.target, NO_TARGET);
    }
}

script! {
    /// Aims a turret at a node, or turns any other actor to face it.
    pub struct AimAt("0a0d70ff-42cd-4c35-b73e-027876a95448") {
        /// The node to aim at.
        target: NodeHandle = NodeHandle::NONE,
        /// It aims only at a target within this many metres.
        #[reflect(min_value = 0.0, max_value = 100000.0, step = 1.0)]
        range: f32 = 50.0,
        /// An action to hold while on target, such as your game's fire. Empty holds none.
        action: String = "",
    }
}

impl Brain for AimAt {
    type Memory = ();

    fn think(&self, _: &mut (), context: &BrainContext, intent: &mut Intent) {
        let target = context.world.needed(context.node, *self.target, NO_TARGET);
        let Some(target) = target.filter(|it| (it.position - context.body.centre).norm() <= *self.range) else {
            return;
        };
        if Pilot::face(context, target.position, intent) && !self.action.is_empty() {
            intent.hold(&*self.action);
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.needed(node, *self.target, NO_TARGET);
    }
}

script! {
    /// Holds a direction, and presses a button every few seconds.
    pub struct Timed("2a905ff3-f201-49cc-a05b-84acab610079") {
        /// The move stick, right and up from -1 to 1, as the actor faced when it started.
        #[reflect(min_value = -1.0, max_value = 1.0, step = 0.1)]
        direction: Vec2 = Vec2::y(),
        /// The action to press. Empty presses none.
        action: String = Button::Jump.as_ref(),
        /// The time from one press to the next, in seconds.
        #[reflect(min_value = 0.05, max_value = 3600.0, step = 0.1)]
        interval: f32 = 2.0,
        /// How long each press lasts, in seconds.
        #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.1)]
        hold_time: f32 = 0.5,
    }
}

#[derive(Debug, Default)]
pub struct Beat {
    /// With the up that it was last carried to, so that the direction holds round a planet.
    frame: Option<(Frame, Vec3)>,
    since_press: f32,
    has_pressed: bool,
}

impl Brain for Timed {
    type Memory = Beat;

    fn think(&self, beat: &mut Beat, context: &BrainContext, intent: &mut Intent) {
        let body = context.body;
        let frame = beat.frame.map_or(body.frame, |(frame, up)| frame.rotated(arc(up, body.up)));
        beat.frame = Some((frame, body.up));
        (intent.frame, intent.movement) = (Some(frame), *self.direction);
        beat.since_press += context.dt;
        if self.action.is_empty() {
            return;
        }
        if beat.since_press >= *self.interval {
            (beat.since_press, beat.has_pressed) = (beat.since_press - *self.interval, true);
            intent.press(&*self.action);
        }
        if beat.has_pressed && beat.since_press < *self.hold_time {
            intent.hold(&*self.action);
        }
    }
}
