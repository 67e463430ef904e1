//! How the bodies that actors stand on move, however they are moved.
//!
//! A body that the physics moves has a velocity to read. One that a script, an animation or a rail
//! places has only its poses, so it is watched every tick, whether or not anyone stands on it just
//! then. A step counts as velocity once the next one bears it out. The rest of a step (a start, a
//! reversal, a teleport) is *slip*: a rider follows it, but gets no momentum from it.

use super::{mass, pose_of, rigid_body};
use crate::{
    base::NodeHandle,
    math::{is_sane, rotation_by, Pose, Vec3, Vec3Ext},
};
use fyrox::{
    fxhash::FxBuildHasher,
    scene::{
        graph::Graph,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use indexmap::IndexMap;
use parry3d::mass_properties::MassProperties;
use std::cell::RefCell;

/// A body that nobody has asked about for this long is no longer watched, in seconds.
const WATCH_TIME: f32 = 3.0;
/// Two steps agree if they differ by less than this acceleration, in metres or radians a second squared.
const SMOOTH_ACCELERATION: f32 = 60.0;
/// Two poses nearer than this are the same but for rounding, in metres or radians.
const SAME_POSE: f32 = 1e-4;
/// Room for this many bodies is made at the start, so that walking on to a new one does not allocate.
const USUAL_COUNT: usize = 64;

/// How one point of a body will move in the coming step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PlatformMotion {
    /// The velocity that keeps a point fixed to the body. It repeats the whole step, turn
    /// included, which is what stops drift on a turntable.
    pub velocity: Vec3,
    /// In radians a second.
    pub spin: Vec3,
    /// The distance that the point moves, or has moved, beyond what its velocities account for.
    pub slip: Vec3,
    /// `None` for a body that nothing can push.
    pub loose: Option<Looseness>,
}

impl PlatformMotion {
    pub fn is_still(&self) -> bool {
        self.loose.is_none() && self.velocity == Vec3::zeros() && self.slip == Vec3::zeros()
    }
}

/// How a dynamic body gives way at one point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Looseness {
    /// In kilograms.
    pub mass: f32,
    /// The most that an impulse along up changes the point's velocity, per newton second.
    pub give_along_up: f32,
    /// The same for an impulse across up.
    pub give_across_up: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Twist {
    velocity: Vec3,
    spin: Vec3,
}

impl Twist {
    fn clamp(from: Pose, to: Pose, dt: f32) -> Self {
        Self { velocity: (to.position - from.position) / dt, spin: from.frame.error_to(to.frame) / dt }
    }

    fn of(body: &RigidBody) -> Self {
        Self { velocity: body.lin_vel(), spin: body.ang_vel() }
    }

    /// As much of this as the step before bears out.
    fn borne_out_by(self, before: Self, dt: f32) -> Self {
        let agreed = |now: Vec3, before: Vec3| {
            if (now - before).norm() <= SMOOTH_ACCELERATION * dt {
                now
            } else if now.dot(&before) > 0.0 {
                now.clamp_length(before.norm())
            } else {
                Vec3::zeros()
            }
        };
        Self { velocity: agreed(self.velocity, before.velocity), spin: agreed(self.spin, before.spin) }
    }
}

#[derive(Default)]
struct Watched {
    /// Where the scene graph has it.
    pose: Pose,
    /// The point that `twist` turns about.
    pivot: Vec3,
    /// For the coming step.
    twist: Twist,
    /// The latest step as it was seen.
    seen: Option<Twist>,
    /// Where it should be after the coming step, and where it should have been before it.
    goal: Pose,
    last_goal: Pose,
    /// Where a rail is about to carry it.
    announced: Option<Pose>,
    /// Whether the physics is moving it by its own velocity.
    is_simulated: bool,
    is_loose: bool,
    /// The body's `mass` field, and the whole mass that went with it.
    weighed: Option<(f32, MassProperties)>,
    unasked_for: f32,
}

impl Watched {
    fn meet(graph: &Graph, node: NodeHandle, dt: f32) -> Option<Self> {
        let pose = pose_of(graph, node)?;
        let body = rigid_body(graph, node)?;
        let mut watched = Self { pose, pivot: pose.position, ..Self::default() };
        if body.body_type() != RigidBodyType::Static {
            watched.read_velocity(graph, body, pose);
        }
        watched.goal = watched.stepped(pose, dt);
        watched.last_goal = pose;
        Some(watched)
    }

    /// Returns false if the body is gone.
    fn advance(&mut self, graph: &Graph, node: NodeHandle, dt: f32) -> bool {
        let Some((pose, body)) = pose_of(graph, node).zip(rigid_body(graph, node)) else { return false };
        self.last_goal = self.goal;
        let has_velocity = Twist::of(body) != Twist::default();
        let is_simulated = match body.body_type() {
            RigidBodyType::Dynamic => true,
            // Without a velocity, it may be one that a script places.
            RigidBodyType::KinematicVelocityBased => has_velocity || self.is_simulated,
            RigidBodyType::Static | RigidBodyType::KinematicPositionBased => false,
        };
        if is_simulated {
            self.read_velocity(graph, body, pose);
            self.goal = self.stepped(pose, dt);
        } else {
            self.is_loose = false;
            self.watch_placing(body, pose, dt);
        }
        self.is_simulated = is_simulated && has_velocity;
        self.pose = pose;
        true
    }

    fn read_velocity(&mut self, graph: &Graph, body: &RigidBody, pose: Pose) {
        if self.weighed.is_none_or(|(own, _)| own != body.mass()) {
            self.weighed = Some((body.mass(), mass::estimate(graph, body)));
        }
        let twist = Twist::of(body);
        self.twist = if is_sane(twist.velocity) && is_sane(twist.spin) { twist } else { Twist::default() };
        self.is_loose = body.body_type() == RigidBodyType::Dynamic;
        self.pivot = pose.position + pose.frame.0 * Vec3::from(self.mass().local_com);
    }

    fn watch_placing(&mut self, body: &RigidBody, pose: Pose, dt: f32) {
        if self.announced.is_none() && pose == self.pose {
            self.twist = Twist::default();
            self.seen = Some(self.twist);
            self.goal = pose;
            return;
        }
        let (from, to) = self.announced.map_or((self.pose, pose), |next| (pose, next));
        let is_step_to_come = self.announced.take().is_some() || is_ahead_of_physics(body, pose);
        let seen = Twist::clamp(from, to, dt);
        self.twist = self.seen.replace(seen).map_or(seen, |before| seen.borne_out_by(before, dt));
        self.pivot = if is_step_to_come { from.position } else { to.position };
        self.goal = if is_step_to_come { to } else { self.stepped(to, dt) };
    }

    fn mass(&self) -> MassProperties {
        self.weighed.map(|(_, whole)| whole).unwrap_or_default()
    }

    fn stepped(&self, pose: Pose, dt: f32) -> Pose {
        let frame = pose.frame.rotated(rotation_by(self.twist.spin * dt));
        Pose::new(pose.position + self.velocity_at(pose.position, dt) * dt, frame)
    }

    fn velocity_at(&self, point: Vec3, dt: f32) -> Vec3 {
        let arm = point - self.pivot;
        self.twist.velocity + (rotation_by(self.twist.spin * dt) * arm - arm) / dt
    }

    fn motion_at(&self, point: Vec3, up: Vec3, dt: f32) -> PlatformMotion {
        if !self.is_loose && self.twist == Twist::default() && self.goal == self.last_goal {
            return PlatformMotion::default();
        }
        let velocity = self.velocity_at(point, dt);
        let spin = self.twist.spin;
        if self.is_loose {
            return PlatformMotion { velocity, spin, slip: Vec3::zeros(), loose: self.looseness(point, up) };
        }
        let shift = self.goal.point(self.last_goal.locate(point)) - point;
        PlatformMotion { velocity, spin, slip: shift - velocity * dt, loose: None }
    }

    /// What holds a body (a floor, a hinge) is unknown, so this is for a free one, which gives most.
    fn looseness(&self, point: Vec3, up: Vec3) -> Option<Looseness> {
        let mass = self.mass();
        let arm = point - self.pivot;
        let response = |impulse: Vec3| {
            impulse * mass.inv_mass + mass::spin_from(&mass, self.pose.frame, arm.cross(&impulse)).cross(&arm)
        };
        let side = arm.tangent_to(up);
        let [along_up, along_side, along_third] = [up, side, up.cross(&side)].map(response);
        Some(Looseness {
            mass: mass.mass(),
            give_along_up: along_up.norm(),
            give_across_up: along_side.norm().max(along_third.norm()),
        })
        .filter(|it| it.mass > 0.0 && (it.give_along_up + it.give_across_up).is_finite())
    }
}

/// Whether a loose body is turning over too fast to give a foothold, as a ball or a log soon does.
pub(crate) fn is_rolling(graph: &Graph, node: NodeHandle, up: Vec3) -> bool {
    /// In radians a second.
    const ROLLING: f32 = 2.5;
    let loose = rigid_body(graph, node).filter(|body| body.body_type() == RigidBodyType::Dynamic);
    loose.is_some_and(|body| body.ang_vel().project_on_plane(up).norm() > ROLLING)
}

/// Whether a node has been placed since the last step, so that the physics has yet to hear of it.
/// The global transform of a body that the physics itself moved is behind too, but that has a velocity.
fn is_ahead_of_physics(body: &RigidBody, pose: Pose) -> bool {
    let unheard = Twist::clamp(Pose::from_matrix(&body.global_transform()), pose, 1.0);
    let was_stepped = body.body_type() != RigidBodyType::Static && Twist::of(body) != Twist::default();
    !was_stepped && unheard.velocity.norm() + unheard.spin.norm() > SAME_POSE
}

/// The bodies that actors have lately stood on or been about to. All actors share them.
pub(crate) struct Platforms {
    watched: RefCell<IndexMap<NodeHandle, Watched, FxBuildHasher>>,
    dt: f32,
}

impl Default for Platforms {
    fn default() -> Self {
        Self { watched: IndexMap::with_capacity_and_hasher(USUAL_COUNT, Default::default()).into(), dt: 1.0 }
    }
}

impl Platforms {
    /// Says where the coming step will put a body, so that riders need not wait to see.
    pub fn announce(&self, node: NodeHandle, pose: Pose) {
        if let Some(watched) = self.watched.borrow_mut().get_mut(&node) {
            watched.announced = Some(pose);
        }
    }

    /// Runs once a tick, after any announcements.
    pub fn advance(&mut self, graph: &Graph, dt: f32) {
        self.dt = dt;
        self.watched.get_mut().retain(|&node, watched| {
            watched.unasked_for += dt;
            watched.unasked_for < WATCH_TIME && watched.advance(graph, node, dt)
        });
    }

    pub fn motion_at(&self, graph: &Graph, node: NodeHandle, point: Vec3, up: Vec3) -> PlatformMotion {
        let mut all = self.watched.borrow_mut();
        if !all.contains_key(&node) {
            all.extend(Watched::meet(graph, node, self.dt).map(|watched| (node, watched)));
        }
        all.get_mut(&node).map_or_else(PlatformMotion::default, |watched| {
            watched.unasked_for = 0.0;
            watched.motion_at(point, up, self.dt)
        })
    }
}
