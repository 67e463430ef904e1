//! Predicts the coming step of one moving platform. `platforms.rs` says why and when.

use super::{
    mass::{self, CachedMass},
    pose_of, rigid_body,
    tick_lengths::TickLengths,
    Looseness, PlatformMotion,
};
use crate::{
    base::NodeHandle,
    math::{is_sane, rotation_by, Pose, Vec3, Vec3Ext},
};
use fyrox::scene::{
    graph::Graph,
    rigidbody::{RigidBody, RigidBodyType},
};
use parry3d::mass_properties::MassProperties;
use serde::{Deserialize, Serialize};

/// Two steps agree if they differ by less than this acceleration, in metres or radians a second squared.
const SMOOTH_ACCELERATION: f32 = 60.0;
/// Two poses nearer than this are the same but for rounding, in metres or radians.
const SAME_POSE: f32 = 1e-4;

/// A linear and an angular velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Twist {
    velocity: Vec3,
    spin: Vec3,
}

impl Twist {
    fn between(from: Pose, to: Pose, dt: f32) -> Self {
        Self { velocity: (to.position - from.position) / dt, spin: from.frame.error_to(to.frame) / dt }
    }

    fn of(body: &RigidBody) -> Self {
        Self { velocity: body.lin_vel(), spin: body.ang_vel() }
    }

    fn is_zero(self) -> bool {
        self == Self::default()
    }

    /// As much of this as the step before confirms.
    fn confirmed_by(self, before: Self, dt: f32) -> Self {
        let confirmed = |now: Vec3, before: Vec3| {
            if (now - before).norm() <= SMOOTH_ACCELERATION * dt {
                now
            } else if now.dot(&before) > 0.0 {
                // A jolt onward may be a teleport, which must not fling the rider.
                now.clamp_length(before.norm())
            } else {
                // A sudden start or reversal.
                Vec3::zeros()
            }
        };
        Self { velocity: confirmed(self.velocity, before.velocity), spin: confirmed(self.spin, before.spin) }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TrackedBody {
    /// Where a rail is about to carry it.
    pub announced: Option<Pose>,
    /// Since an actor last asked about it, in seconds.
    pub unused_time: f32,
    /// Where the scene graph has it.
    pose: Pose,
    /// The point that `twist` turns about.
    pivot: Vec3,
    /// For the coming step.
    twist: Twist,
    /// The latest step as it was seen, confirmed or not.
    last_step: Option<Twist>,
    /// Where it should be after the coming step.
    predicted: Pose,
    /// Where it should have been before it. Riders are there, so a wrong prediction is made good a tick later.
    last_predicted: Pose,
    /// Whether the physics is moving it by its own velocity.
    is_simulated: bool,
    /// Whether it is dynamic, so that a rider can push it.
    is_loose: bool,
    /// Whether its last step was seen before the physics had taken it, as a clip's is.
    is_placed_ahead: bool,
    /// It has just been loaded, so the physics has caught up with it however it is placed.
    #[serde(skip)]
    pub is_newly_loaded: bool,
    ticks: TickLengths,
    #[serde(skip)]
    mass: Option<CachedMass>,
}

impl TrackedBody {
    pub fn new(graph: &Graph, node: NodeHandle, dt: f32) -> Option<Self> {
        let pose = pose_of(graph, node)?;
        let body = rigid_body(graph, node)?;
        let mut tracked = Self { pose, pivot: pose.position, ..Self::default() };
        if body.body_type() != RigidBodyType::Static {
            tracked.read_velocity(graph, body, pose);
        }
        tracked.predicted = tracked.after_step(pose, dt);
        tracked.last_predicted = pose;
        tracked.ticks.begin_tick(dt);
        Some(tracked)
    }

    /// Returns false if the body is gone.
    pub fn advance(&mut self, graph: &Graph, node: NodeHandle, dt: f32) -> bool {
        let Some(pose) = pose_of(graph, node) else { return false };
        let Some(body) = rigid_body(graph, node) else { return false };
        self.ticks.begin_tick(dt);
        self.last_predicted = self.predicted;
        let has_velocity = !Twist::of(body).is_zero();
        let is_simulated = match body.body_type() {
            RigidBodyType::Dynamic => true,
            // Without a velocity, it may be one that a script places.
            RigidBodyType::KinematicVelocityBased => has_velocity || self.is_simulated,
            RigidBodyType::Static | RigidBodyType::KinematicPositionBased => false,
        };
        if is_simulated {
            self.read_velocity(graph, body, pose);
            self.predicted = self.after_step(pose, dt);
        } else {
            self.is_loose = false;
            self.predict_from_poses(body, pose, dt);
        }
        self.is_simulated = is_simulated && has_velocity;
        self.is_newly_loaded = false;
        self.pose = pose;
        true
    }

    fn read_velocity(&mut self, graph: &Graph, body: &RigidBody, pose: Pose) {
        if self.mass.is_none_or(|mass| mass.is_outdated(body)) {
            self.mass = Some(CachedMass::new(body, mass::estimate(graph, body)));
        }
        let twist = Twist::of(body);
        self.twist = if is_sane(twist.velocity) && is_sane(twist.spin) { twist } else { Twist::default() };
        self.is_loose = body.body_type() == RigidBodyType::Dynamic;
        // The physics turns a body about its centre of mass, which need not be its origin.
        self.pivot = pose.position + pose.frame.0 * Vec3::from(self.whole_mass().local_com);
    }

    /// For a body that is placed, and so has no velocity to read.
    fn predict_from_poses(&mut self, body: &RigidBody, pose: Pose, dt: f32) {
        let announced = self.announced.take();
        if announced.is_none() && pose == self.pose {
            self.twist = Twist::default();
            self.last_step = Some(self.twist);
            self.predicted = pose;
            return;
        }
        // The latest step that is known: the announced one, or else the one since the last tick.
        let from = if announced.is_some() { pose } else { self.pose };
        let to = announced.unwrap_or(pose);
        let time = if announced.is_some() { dt } else { self.time_taken(from, to) };
        let step = Twist::between(from, to, time);
        self.twist = self.last_step.map_or(step, |before| step.confirmed_by(before, time));
        self.last_step = Some(step);

        if !self.is_newly_loaded {
            self.is_placed_ahead = is_ahead_of_physics(body, pose);
        }
        if announced.is_some() || self.is_placed_ahead {
            self.pivot = from.position;
            self.predicted = to;
        } else {
            // The physics has taken that step already, so expect another like it.
            self.pivot = to.position;
            self.predicted = self.after_step(to, dt);
        }
    }

    fn time_taken(&self, from: Pose, to: Pose) -> f32 {
        let Twist { velocity: shift, spin: turn } = Twist::between(from, to, 1.0);
        self.ticks.time_taken([shift, turn], [self.twist.velocity, self.twist.spin])
    }

    fn whole_mass(&self) -> MassProperties {
        self.mass.map(|mass| mass.whole).unwrap_or_default()
    }

    fn after_step(&self, pose: Pose, dt: f32) -> Pose {
        let frame = pose.frame.rotated(rotation_by(self.twist.spin * dt));
        Pose::new(pose.position + self.velocity_at(pose.position, dt) * dt, frame)
    }

    /// Along the chord of the point's arc. Along the tangent, a rider would spiral outward.
    fn velocity_at(&self, point: Vec3, dt: f32) -> Vec3 {
        let arm = point - self.pivot;
        self.twist.velocity + (rotation_by(self.twist.spin * dt) * arm - arm) / dt
    }

    pub fn motion_at(&self, point: Vec3, up: Vec3, dt: f32) -> PlatformMotion {
        // Still ground must give exactly no motion, which the sums below would miss by their rounding.
        if !self.is_loose && self.twist.is_zero() && self.predicted == self.last_predicted {
            return PlatformMotion::default();
        }
        let velocity = self.velocity_at(point, dt);
        let spin = self.twist.spin;
        if self.is_loose {
            return PlatformMotion { velocity, spin, slip: Vec3::zeros(), loose: self.looseness(point, up) };
        }
        let shift = self.predicted.point(self.last_predicted.locate(point)) - point;
        PlatformMotion { velocity, spin, slip: shift - velocity * dt, loose: None }
    }

    /// What holds a body (a floor, a hinge) is unknown, so this is for a free one, which gives most.
    fn looseness(&self, point: Vec3, up: Vec3) -> Option<Looseness> {
        let mass = self.whole_mass();
        let arm = point - self.pivot;
        // How much a unit impulse changes the point's velocity, by moving the body and by turning it.
        let give = |impulse: Vec3| {
            let spin = mass::spin_from(&mass, self.pose.frame, arm.cross(&impulse));
            (impulse * mass.inv_mass + spin.cross(&arm)).norm()
        };
        let outward = arm.tangent_to(up);
        let give_along_up = give(up);
        let give_across_up = give(outward).max(give(up.cross(&outward)));
        let is_usable = mass.mass() > 0.0 && (give_along_up + give_across_up).is_finite();
        is_usable.then_some(Looseness { mass: mass.mass(), give_along_up, give_across_up })
    }
}

/// Whether a node has been placed since the last step, so that the physics has yet to hear of it.
/// The global transform of a body that the physics itself moved is behind too, but that has a velocity.
fn is_ahead_of_physics(body: &RigidBody, pose: Pose) -> bool {
    // Over one second, a twist is the distance and the angle themselves.
    let lead = Twist::between(Pose::from_matrix(&body.global_transform()), pose, 1.0);
    let was_stepped = body.body_type() != RigidBodyType::Static && !Twist::of(body).is_zero();
    !was_stepped && lead.velocity.norm() + lead.spin.norm() > SAME_POSE
}
