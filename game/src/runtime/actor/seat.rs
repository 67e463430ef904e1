//! An actor that rides on another body.
//!
//! It stays a dynamic body, but passes through everything. In each tick it is put at its seat, and
//! pushed to the seat's velocity, which it therefore has when it is let off.

use super::ActorState;
use crate::{
    base::{self_and_ancestors, Gait, NodeHandle},
    math::{Pose, Vec3},
    movement::{Drive, Handling},
    physics::{self, Filter, Hit, Motion, MovingBase},
    world::{Body, SceneContext, World},
};
use fyrox::scene::{graph::Graph, rigidbody::RigidBodyType};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub node: NodeHandle,
    motion: MovingBase,
    /// As it was last sensed, for a rider that is let off while it is disabled.
    rider: Option<Body>,
}

impl Seat {
    pub fn on(node: NodeHandle) -> Self {
        Self { node, motion: MovingBase::default(), rider: None }
    }

    /// The rigid body that it is on or under.
    pub fn carrier(&self, graph: &Graph) -> Option<NodeHandle> {
        self_and_ancestors(graph, self.node).find(|&node| physics::rigid_body(graph, node).is_some())
    }

    /// A carrier that can move is followed as a platform is, so that its teleport gives no momentum.
    fn motion_of(&self, body: &Body, world: &World, dt: f32) -> Motion {
        let graph = world.graph();
        let can_move = |&node: &NodeHandle| {
            physics::rigid_body(graph, node).is_some_and(|it| it.body_type() != RigidBodyType::Static)
        };
        match self.carrier(graph).filter(can_move) {
            Some(carrier) => {
                let motion = world.scene.platforms.motion_at(graph, carrier, body.centre, body.up);
                Motion { velocity: motion.velocity, spin: motion.spin }
            }
            None => {
                Motion { velocity: self.motion.velocity_at(body.centre, dt), spin: self.motion.turn.scaled_axis() / dt }
            }
        }
    }

    /// `handling` is kept, so that the camera goes on treating the actor as it did.
    pub(super) fn drive(&self, body: &Body, handling: Handling, world: &World, dt: f32) -> Drive {
        let Motion { velocity, spin } = self.motion_of(body, world, dt);
        Drive {
            velocity,
            spin,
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
        seat.rider = self.body.or(seat.rider);
        let pose =
            scene.world(graph).pose(seat.node).and_then(|_| scene.world(graph).track(&mut seat.motion, seat.node, dt));
        match pose {
            Some(pose) => physics::put(graph, node, pose),
            None => self.unseat(node, scene, graph),
        }
    }

    /// Lets the actor off at its seat, with its carrier's velocity. If it is inside its carrier, it steps out.
    pub fn unseat(&mut self, node: NodeHandle, scene: &SceneContext, graph: &mut Graph) {
        let Some(seat) = self.seat.take() else { return };
        self.upsets.was_launched = true;
        let Some(body) = self.body.or(seat.rider) else { return };
        let Some((carrier, seat_pose)) = seat.carrier(graph).zip(physics::pose_of(graph, seat.node)) else { return };

        // Casts meet the carrier where the last step left it and its rider, even if it has been teleported since.
        let stepped = self.body.and_then(|_| physics::pose_of(graph, node)).unwrap_or(seat_pose);
        let centre = stepped.point(body.hull.centre);
        let body = Body { position: stepped.position, centre, frame: stepped.frame, ..body };
        let way_out = stepped.frame.to_own(way_out(&body, carrier, graph).unwrap_or_default());
        physics::put(graph, node, Pose::new(seat_pose.position + seat_pose.frame.to_world(way_out), seat_pose.frame));

        let velocity = scene.platforms.velocity_now(graph, carrier, seat_pose.point(body.hull.centre), body.up);
        if let Some(velocity) = velocity.filter(|_| physics::is_dynamic(graph, carrier)) {
            self.launch(node, velocity, graph);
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
