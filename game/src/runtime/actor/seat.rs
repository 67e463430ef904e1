//! An actor that rides on another body.
//!
//! It stays a dynamic body, but passes through everything. In each tick it is put at its seat, and
//! pushed to the seat's velocity, which it therefore has when it is let off.

use super::ActorState;
use crate::{
    base::{self_and_ancestors, Gait, NodeHandle},
    math::{Pose, Vec3},
    movement::{Drive, Handling},
    physics::{self, Filter, Hit, MovingBase},
    world::{Body, SceneContext},
};
use fyrox::scene::graph::Graph;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub node: NodeHandle,
    motion: MovingBase,
}

impl Seat {
    pub fn on(node: NodeHandle) -> Self {
        Self { node, motion: MovingBase::default() }
    }

    /// The rigid body that it is on or under.
    pub fn carrier(&self, graph: &Graph) -> Option<NodeHandle> {
        self_and_ancestors(graph, self.node).find(|&node| physics::rigid_body(graph, node).is_some())
    }

    /// `handling` is kept, so that the camera goes on treating the actor as it did.
    pub(super) fn drive(&self, body: &Body, handling: Handling, dt: f32) -> Drive {
        Drive {
            velocity: self.motion.velocity_at(body.centre, dt),
            spin: self.motion.turn.scaled_axis() / dt,
            gait: Gait::Idle,
            reported_velocity: Some(Vec3::zeros()),
            is_passable: true,
            handling,
            ..Drive::coasting(body)
        }
    }
}

impl ActorState {
    /// Puts a seated actor where its seat now is. One whose seat is deleted or disabled is let off.
    pub fn ride(&mut self, node: NodeHandle, scene: &SceneContext, graph: &mut Graph, dt: f32) {
        let Some(seat) = &mut self.seat else { return };
        let pose = scene.world(graph).pose(seat.node).and_then(|_| seat.motion.track(graph, seat.node, dt));
        match pose {
            Some(pose) => physics::put(graph, node, pose),
            None => self.unseat(node, graph),
        }
    }

    /// Lets the actor off, with the velocity that it has. If it is inside its carrier, it steps out.
    pub fn unseat(&mut self, node: NodeHandle, graph: &mut Graph) {
        let Some(seat) = self.seat.take() else { return };
        self.upsets.was_launched = true;
        let Some((body, pose)) = self.body.zip(physics::pose_of(graph, node)) else { return };
        let Some(carrier) = seat.carrier(graph) else { return };
        let centre = pose.position + pose.frame.0 * body.hull.centre;
        let body = Body { position: pose.position, centre, frame: pose.frame, ..body };
        if let Some(shift) = way_out(&body, carrier, graph) {
            physics::put(graph, node, Pose::new(pose.position + shift, pose.frame));
        }
    }
}

/// The shift to the first free place beside the carrier: on the left, the right, behind, ahead or on top.
/// `None` for an actor that is clear of it already, as on a deck.
fn way_out(body: &Body, carrier: NodeHandle, graph: &Graph) -> Option<Vec3> {
    /// How far from the seat the carrier's side is looked for, in metres.
    const REACH: f32 = 10.0;
    /// The room that is left beside the carrier, in metres.
    const GAP: f32 = 0.1;
    /// The swept capsule is this share of the actor's height, so that the floor under its feet does not count.
    const HEIGHT_SHARE: f32 = 0.7;

    let hull = body.hull;
    let spine = body.frame.up() * (hull.half_height * HEIGHT_SHARE - hull.radius).max(0.0);
    let radius = hull.end_radius();
    let is_carrier = |other| physics::is_part_of(graph, other, carrier);
    let not_carrier = |_, other| !is_carrier(other);
    let only_carrier = body.filter(&not_carrier);
    let sweep = |from: Vec3, along: Vec3, filter: Filter| -> Option<Hit> {
        physics::capsule_cast(graph, from, spine, radius, along, filter)
    };

    physics::capsule_overlap(graph, body.centre, spine, radius, only_carrier)?;
    let frame = body.frame;
    let shift_toward = |way: Vec3| {
        let side = sweep(body.centre + way * REACH, -way * REACH, only_carrier)?;
        let hidden_height = way.dot(&frame.up()) * hull.half_height * (1.0 - HEIGHT_SHARE);
        Some(way * (REACH - side.distance + GAP + hidden_height))
    };
    let is_free = |shift: &Vec3| sweep(body.centre, *shift, body.filter(&|_, other| is_carrier(other))).is_none();
    let ways = [-frame.right(), frame.right(), -frame.forward(), frame.forward(), frame.up()];
    ways.into_iter().filter_map(shift_toward).find(is_free)
}
