//! An actor's rigid body: measuring it, borrowing it, reshaping it and pushing it.
//!
//! The body stays dynamic, so that the physics stops it at walls and lets it push and be pushed.
//! The velocity that a mode asks for is reached by an impulse, so the body's true mass has to be
//! known at every step. An impulse meets the mass that the *last* step was taken with.
//!
//! The game may change the body at any time. Tether then gives everything back, so that the node is
//! as authored apart from that change, and measures and borrows it again.

use super::{
    hull::UprightCapsule,
    mass, noise, read_back, rigid_body, rigid_body_mut,
    settings::{self, INERTIA, NO_GROUP, SOLVER_MEMBERSHIPS},
    Groups, Hull, Stance, STEPS_TO_APPEAR,
};
use crate::{
    base::{AnySetting, NodeHandle},
    math::{rotation_by, Frame, Quat, Vec3},
};
use fyrox::{
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        collider::{BitMask, Collider, ColliderShape},
        graph::Graph,
        rigidbody::RigidBody,
    },
};
use parry3d::{bounding_volume::BoundingVolume, mass_properties::MassProperties};
use serde::{Deserialize, Serialize};

/// No mode may ask for more, in metres or radians a second.
const SPEED_LIMIT: f32 = 1e5;
/// The inertia that is added about each axis, as a factor on the mass times the square of the hull's reach.
/// With its natural inertia, a slim capsule is tipped by every edge that it brushes.
const EXTRA_INERTIA: f32 = 20.0;

/// A velocity and a spin.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Motion {
    pub velocity: Vec3,
    pub spin: Vec3,
}

impl Motion {
    pub fn is_possible(&self) -> bool {
        self.velocity.norm() < SPEED_LIMIT && self.spin.norm() < SPEED_LIMIT
    }
}

/// An impulse that waits for the physics step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    pub body: NodeHandle,
    /// The body's velocity without it.
    pub from: Vec3,
    /// What it adds to that.
    pub change: Vec3,
    pub mass: f32,
}

/// A collider as Tether last left it. Any difference is the game's doing.
#[derive(Clone, Debug)]
struct KnownCollider {
    node: NodeHandle,
    shape: ColliderShape,
    position: Vec3,
    rotation: Quat,
    density: Option<f32>,
    is_sensor: bool,
}

impl KnownCollider {
    fn of(node: NodeHandle, collider: &Collider) -> Self {
        Self {
            node,
            shape: collider.shape_value(),
            position: **collider.local_transform().position(),
            rotation: **collider.local_transform().rotation(),
            density: collider.density(),
            is_sensor: collider.is_sensor(),
        }
    }

    fn is(&self, node: NodeHandle, collider: &Collider) -> bool {
        self.node == node
            && self.shape == *collider.shape()
            && self.position == **collider.local_transform().position()
            && self.rotation == **collider.local_transform().rotation()
            && self.density == collider.density()
            && self.is_sensor == collider.is_sensor()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct CharacterBody {
    pub hull: Hull,
    pub stance: Stance,
    /// Otherwise it is only watched, and the game or plain physics moves it.
    pub is_borrowed: bool,
    node: NodeHandle,
    capsule: Option<UprightCapsule>,
    colliders: Vec<KnownCollider>,
    /// What the coming step's impulses meet.
    mass: MassProperties,
    /// The colliders' part of the mass as the nodes now are.
    collider_mass: MassProperties,
    /// The body's `mass` field when it was measured.
    own_mass: f32,
    /// The nodes have changed since `mass` was worked out.
    needs_weighing: bool,
    /// The solver memberships that it has when solid, while it passes through everything.
    solid_memberships: Option<BitMask>,
    /// The impulse that waits for the step, and the spin that the body had before it was given a new one.
    pending: Option<[Vec3; 2]>,
    /// Until the physics has surely made the body.
    steps_to_wait: u8,
}

impl CharacterBody {
    /// Reads a body without changing it. `None` if it has no usable size or mass.
    pub fn measure(graph: &Graph, node: NodeHandle) -> Option<Self> {
        let body = rigid_body(graph, node)?;
        let solids = || mass::colliders(graph, body).filter(|(_, collider)| !collider.is_sensor());
        let bounds_of = |collider| Some(mass::solid_shape(graph, collider)?.compute_aabb(&mass::placement(collider)));
        let bounds = solids().filter_map(|(_, collider)| bounds_of(collider)).reduce(|a, b| a.merged(&b))?;
        let only_solid = solids().next().filter(|_| solids().count() == 1);
        let capsule = only_solid.and_then(|(node, collider)| UprightCapsule::of(node, collider));
        let half_size = bounds.half_extents();
        let hull = Hull {
            centre: bounds.center().into(),
            half_height: half_size.y,
            radius: half_size.x.min(half_size.z),
            slack: capsule.as_ref().map_or(0.0, |capsule| capsule.spine().norm()),
        };
        let mass = mass::estimate(graph, body);
        is_usable(mass.mass()).then(|| Self {
            hull,
            stance: Stance::default(),
            is_borrowed: false,
            node,
            capsule,
            colliders: mass::colliders(graph, body).map(|(node, collider)| KnownCollider::of(node, collider)).collect(),
            mass,
            collider_mass: MassProperties::default(),
            own_mass: body.mass(),
            needs_weighing: false,
            solid_memberships: None,
            pending: None,
            steps_to_wait: STEPS_TO_APPEAR,
        })
    }

    /// Takes over a body that has just been measured.
    pub fn borrowed(mut self, graph: &mut Graph) -> Option<Self> {
        settings::borrow_body(graph, self.node);
        self.add_inertia(graph, self.mass());
        for collider in &self.colliders {
            settings::borrow_collider(graph, collider.node);
        }
        self.is_borrowed = true;
        // It is weighed again because the inertia has just changed, and the first time was an estimate.
        let body = rigid_body(graph, self.node)?;
        self.collider_mass = mass::of_colliders(graph, body);
        self.mass = mass::with_own(self.collider_mass, body);
        (self.mass() > 0.0).then_some(self)
    }

    fn add_inertia(&self, graph: &mut Graph, mass: f32) {
        let reach = self.hull.half_height.max(self.hull.radius);
        let inertia = Vec3::repeat(EXTRA_INERTIA * mass * reach * reach);
        INERTIA.borrow_as(graph, self.node, Some([self.hull.centre, inertia]));
    }

    /// Carries on from an earlier measurement of the same body, which is still in the physics as that left it.
    pub fn follow(&mut self, earlier: &Self, graph: &mut Graph) {
        self.steps_to_wait = earlier.steps_to_wait;
        for collider in &self.colliders {
            let same_node = earlier.colliders.iter().find(|known| known.node == collider.node);
            if same_node.is_some_and(|known| known.density != collider.density) {
                remake_collider(graph, self.node, collider.node);
            }
        }
        if !self.is_borrowed {
            return;
        }
        let fits = earlier.stance.raise + earlier.stance.lower <= self.hull.slack;
        if fits {
            self.reshape(graph, earlier.stance);
        }
        if self.is_ready() {
            self.mass = earlier.mass;
            self.needs_weighing = true;
        }
    }

    /// Leaves the body and its colliders as they were authored, apart from what the game has changed.
    pub fn give_back(&self, graph: &mut Graph) {
        settings::give_back_settings(graph, self.node);
        for collider in &self.colliders {
            settings::give_back_settings(graph, collider.node);
        }
    }

    pub fn mass(&self) -> f32 {
        self.mass.mass()
    }

    /// Whether the game has changed anything but the body's `mass` field to another usable value.
    pub fn is_outdated(&self, graph: &Graph) -> bool {
        let Some(body) = rigid_body(graph, self.node) else { return true };
        let has_usable_mass = body.mass() >= 0.0 && is_usable(body.mass() + self.collider_mass.mass());
        let has_own_settings = self.is_borrowed && !settings::is_body_borrowed(body);
        let is_reweighed = body.mass() != self.own_mass && !(self.is_borrowed && has_usable_mass);
        has_own_settings || is_reweighed || !self.has_known_colliders(graph, body)
    }

    fn has_known_colliders(&self, graph: &Graph, body: &RigidBody) -> bool {
        let mut known = self.colliders.iter();
        let are_all_known = mass::colliders(graph, body).all(|(node, collider)| {
            known.next().is_some_and(|known| known.is(node, collider))
                && (!self.is_borrowed || settings::is_collider_borrowed(collider))
        });
        are_all_known && known.next().is_none()
    }

    /// Takes in a change of the `mass` field, which needs no new measurement and may come in every tick.
    pub fn follow_mass(&mut self, graph: &mut Graph) {
        let Some(own_mass) = rigid_body(graph, self.node).map(RigidBody::mass) else { return };
        if own_mass != self.own_mass {
            self.own_mass = own_mass;
            self.add_inertia(graph, own_mass + self.collider_mass.mass());
            self.needs_weighing = true;
        }
    }

    /// Notes the mass that the physics has just stepped with, which a script may have changed since the tick.
    pub fn finish_step(&mut self, graph: &mut Graph) {
        // A body that a script has disabled keeps its impulses until it is enabled, however much later that is.
        let disabled_body = rigid_body_mut(graph, self.node).filter(|body| !body.is_globally_enabled());
        if let Some(([impulse, spin_before], body)) = self.pending.take().zip(disabled_body) {
            body.apply_impulse(-impulse);
            body.set_ang_vel(spin_before);
        }

        self.steps_to_wait = self.steps_to_wait.saturating_sub(1);
        let Some(body) = rigid_body(graph, self.node) else { return };
        let is_reshaped = !self.has_known_colliders(graph, body);
        let is_reweighed = body.mass() != self.own_mass || (self.is_borrowed && !settings::is_body_borrowed(body));
        let needs_weighing = std::mem::take(&mut self.needs_weighing);
        let mass = if is_reshaped {
            mass::estimate(graph, body)
        } else if self.is_borrowed && (is_reweighed || needs_weighing) {
            mass::with_own(self.collider_mass, body)
        } else {
            return;
        };
        if is_usable(mass.mass()) {
            self.mass = mass;
        }
    }

    /// For a body that [`super::wake_scene`] has brought into the physics.
    pub fn skip_wait(&mut self) {
        self.steps_to_wait = 0;
    }

    /// For a body that the physics is about to make anew.
    pub fn wait_again(&mut self) {
        self.steps_to_wait = STEPS_TO_APPEAR;
    }

    /// Whether the physics has had time to make the body, so that it can be pushed.
    pub fn is_ready(&self) -> bool {
        self.steps_to_wait == 0
    }

    fn solids(&self) -> impl Iterator<Item = NodeHandle> + '_ {
        self.colliders.iter().filter(|collider| !collider.is_sensor).map(|collider| collider.node)
    }

    /// What the body collides with, and so what it can stand on.
    pub fn groups(&self, graph: &Graph) -> Groups {
        let solid = self.solids().find_map(|node| graph.try_get_of_type::<Collider>(node).ok());
        let Some(solid) = solid else { return Groups::default() };
        // While it is passable it is in no group, and its casts would find no ground.
        let mut solver = solid.solver_groups();
        solver.memberships = self.solid_memberships.unwrap_or(solver.memberships);
        Groups { collision: solid.collision_groups(), solver }
    }

    /// Lets everything pass through the body, or makes it solid again. The collision groups stay, so that
    /// sensors still notice it.
    pub fn set_passable(&mut self, graph: &mut Graph, is_passable: bool) {
        if is_passable == self.solid_memberships.is_some() {
            return;
        }
        self.solid_memberships = is_passable.then(|| self.groups(graph).solver.memberships);
        for collider in self.solids() {
            if is_passable {
                SOLVER_MEMBERSHIPS.borrow_as(graph, collider, NO_GROUP);
            } else {
                SOLVER_MEMBERSHIPS.give_back(graph, collider);
            }
        }
    }

    /// Gives the body a velocity by an impulse, and a spin.
    pub fn push(
        &mut self,
        graph: &mut Graph,
        frame: Frame,
        Motion { velocity, spin }: Motion,
        dt: f32,
    ) -> Option<Push> {
        let body = rigid_body_mut(graph, self.node)?;

        // Fyrox misreads a body that ends a step at a half turn, so the spin is bent to just miss one.
        let parent = frame.0 * body.local_transform().rotation().inverse();
        let reached = frame.rotated(rotation_by(spin * dt));
        let safe = read_back::avoid_half_turn_under(Frame(parent), reached);
        let spin = if safe == reached { spin } else { spin + reached.error_to(safe) / dt };

        // It is set, because the rounding of a torque impulse would tilt an upright body by next to nothing.
        let spin = noise::clean_spin(spin);
        let spin_before = body.ang_vel();
        if spin != spin_before {
            body.set_ang_vel(spin);
        }
        // Nor does an impulse cancel a velocity exactly.
        let from = noise::clean_velocity(body.lin_vel());
        if from != body.lin_vel() {
            body.set_lin_vel(from);
        }

        let push = Push { body: self.node, from, change: noise::clean_velocity(velocity) - from, mass: self.mass() };
        let impulse = push.change * push.mass;
        // Any impulse makes the physics look at the body anew.
        if impulse != Vec3::zeros() {
            body.apply_impulse(impulse);
        }
        self.pending = Some([impulse, spin_before]);
        Some(push)
    }

    /// Draws the capsule's ends in or lets them out, as for floating over steps and for crouching.
    pub fn reshape(&mut self, graph: &mut Graph, stance: Stance) {
        if stance == self.stance || !(stance.raise + stance.lower).is_finite() {
            return;
        }
        let Some(capsule) = &mut self.capsule else { return };
        let node = capsule.collider;
        let weigh = |graph: &Graph| graph[node].cast().and_then(mass::of_primitive).unwrap_or_default();
        let mass_before = weigh(graph);
        capsule.reshape(graph, self.stance, stance);
        self.stance = stance;

        // A collider's mass goes with its volume.
        self.mass = self.mass + weigh(graph) - mass_before;
        self.collider_mass = self.collider_mass + weigh(graph) - mass_before;
        let known = self.colliders.iter_mut().find(|known| known.node == node);
        if let Some((known, collider)) = known.zip(graph[node].cast()) {
            *known = KnownCollider::of(node, collider);
        }
    }
}

fn is_usable(mass: f32) -> bool {
    mass > 0.0 && mass < mass::HEAVIEST
}

/// Fyrox reads a collider's density only as it makes it, which it does again after the node is linked.
fn remake_collider(graph: &mut Graph, body: NodeHandle, collider: NodeHandle) {
    let Some(place) = graph[body].child_position(collider) else { return };
    graph.link_nodes(collider, body);
    graph[body].set_child_position(collider, place);
}
