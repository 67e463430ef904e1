//! An actor's rigid body: setting it up, measuring it, reshaping it and pushing it.
//!
//! The body stays dynamic, so that the physics stops it at walls and lets it push and be pushed.
//! Its gravity, damping and friction are taken away, which leaves nothing but contacts between the
//! velocity that a mode asks for and the one that it gets. That velocity is reached by an impulse,
//! so the body's true mass has to be known at every step.

use super::{mass, read_back, rigid_body, rigid_body_mut, Groups, STEPS_TO_APPEAR};
use crate::{
    base::NodeHandle,
    math::{rotation_by, Frame, Vec3, Vec3Ext},
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        collider::{BitMask, CapsuleShape, Collider, ColliderShape, InteractionGroups},
        graph::{physics::CoefficientCombineRule, Graph},
        rigidbody::{RigidBody, RigidBodyMassPropertiesType, RigidBodyType},
    },
};
use parry3d::{bounding_volume::BoundingVolume, mass_properties::MassProperties};

/// No mode may ask for more, in metres or radians a second.
const SPEED_LIMIT: f32 = 1e5;
/// Of two colliders' friction rules the later in the list wins, so `Min` with 0 loses to a wall
/// that has `Max`. `ClampedSum` beats them all, and with this its sum is never above 0.
const NO_FRICTION: f32 = -1e6;
/// A collider that slides this far in one step has its contacts found anew, in metres.
const FRESH_CONTACTS: f32 = 1.0 / 256.0;
/// The inertia that is added about each axis, as a factor on the mass times the square of the hull's reach.
/// With its natural inertia, a slim capsule is tipped by every edge that it brushes.
const EXTRA_INERTIA: f32 = 20.0;
/// A capsule whose axis is within this cosine of the body's up stands upright.
const UPRIGHT: f32 = 0.99;

/// The size of an actor's colliders when it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hull {
    /// In the body's own space.
    pub centre: Vec3,
    pub half_height: f32,
    pub radius: f32,
    /// How much shorter it can be made. Only a lone upright capsule has any.
    pub slack: f32,
}

impl Hull {
    /// The radius of the largest ball that fits in either end.
    pub fn end_radius(&self) -> f32 {
        self.radius.min(self.half_height)
    }

    /// The height with all the slack taken up.
    pub fn least_height(&self) -> f32 {
        2.0 * self.half_height - self.slack
    }
}

impl Default for Hull {
    fn default() -> Self {
        Self { centre: Vec3::zeros(), half_height: 0.5, radius: 0.5, slack: 0.0 }
    }
}

/// How far each end of the capsule is drawn in, in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stance {
    /// The bottom end, upward.
    pub raise: f32,
    /// The top end, downward.
    pub lower: f32,
}

/// A body's only solid collider, if that is an upright capsule. No other can be reshaped.
#[derive(Clone, Debug)]
struct UprightCapsule {
    collider: NodeHandle,
    /// At its full length, from its lower end to its upper.
    full: CapsuleShape,
}

impl UprightCapsule {
    fn of(node: NodeHandle, collider: &Collider) -> Option<Self> {
        let ColliderShape::Capsule(capsule) = collider.shape() else { return None };
        let axis = **collider.local_transform().rotation() * (capsule.end - capsule.begin);
        let rise = axis.direction()?.y;
        let mut full = capsule.clone();
        if rise < 0.0 {
            std::mem::swap(&mut full.begin, &mut full.end);
        }
        (rise.abs() > UPRIGHT).then_some(Self { collider: node, full })
    }

    /// From the centre of its lower end to that of its upper.
    fn spine(&self) -> Vec3 {
        self.full.end - self.full.begin
    }
}

/// A collider's shape as Tether last left it. Any other is game code's doing.
#[derive(Clone, Debug)]
struct KnownShape {
    collider: NodeHandle,
    shape: ColliderShape,
}

/// The solver groups that a collider gets back when its body is solid again.
#[derive(Clone, Debug)]
struct SavedGroups {
    collider: NodeHandle,
    solver: InteractionGroups,
}

#[derive(Clone, Debug)]
pub(crate) struct CharacterBody {
    pub hull: Hull,
    pub stance: Stance,
    capsule: Option<UprightCapsule>,
    /// How far the capsule's node has been moved from where it was authored, in its own space.
    capsule_offset: Vec3,
    /// What the physics uses for the coming step's impulses: it takes up changes a step late.
    mass: MassProperties,
    /// The body's `mass` field when it was measured.
    known_mass: f32,
    known_shapes: Vec<KnownShape>,
    /// Empty, except while the body passes through everything.
    saved_groups: Vec<SavedGroups>,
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
        let has_usable_mass = mass.mass() > 0.0 && mass.mass() < mass::HEAVIEST;
        has_usable_mass.then(|| Self {
            hull,
            stance: Stance::default(),
            capsule,
            capsule_offset: Vec3::zeros(),
            mass,
            known_mass: body.mass(),
            known_shapes: mass::colliders(graph, body)
                .map(|(node, collider)| KnownShape { collider: node, shape: collider.shape_value() })
                .collect(),
            saved_groups: Vec::new(),
            steps_to_wait: STEPS_TO_APPEAR,
        })
    }

    /// Takes over a body, so that tuned outcomes hold whatever its physics settings were.
    pub fn adopt(graph: &mut Graph, node: NodeHandle) -> Option<Self> {
        let measured = Self::measure(graph, node)?;
        let body = rigid_body_mut(graph, node).filter(|body| body.body_type() == RigidBodyType::Dynamic)?;
        // A slow body would fall asleep, and a fast one would tunnel through thin walls.
        body.set_can_sleep(false);
        body.enable_ccd(true);
        // The movement mode decides how the body falls and slows.
        body.set_gravity_scale(0.0);
        body.set_lin_damping(0.0);
        body.set_ang_damping(0.0);
        // Rotation locks use the world's axes, so they are wrong on a planet.
        body.lock_rotations(false);
        let reach = measured.hull.half_height.max(measured.hull.radius);
        body.set_mass_properties_type(RigidBodyMassPropertiesType::Additional {
            center_of_mass: measured.hull.centre,
            principal_inertia: Vec3::repeat(EXTRA_INERTIA * measured.mass() * reach * reach),
        });
        for known in &measured.known_shapes {
            let collider = graph[known.collider].cast_mut::<Collider>()?;
            collider.set_friction(NO_FRICTION);
            collider.set_friction_combine_rule(CoefficientCombineRule::ClampedSum);
        }
        // It is weighed again because the inertia has just changed, and the first time was an estimate.
        let mass = mass::exact(graph, rigid_body(graph, node)?);
        (mass.mass() > 0.0).then_some(Self { mass, ..measured })
    }

    pub fn mass(&self) -> f32 {
        self.mass.mass()
    }

    /// For a body that [`super::wake_scene`] has brought into the physics.
    pub fn skip_wait(&mut self) {
        self.steps_to_wait = 0;
    }

    /// What the body collides with, and so what it can stand on.
    pub fn groups(&self, graph: &Graph) -> Groups {
        let mut colliders =
            self.known_shapes.iter().filter_map(|known| graph.try_get_of_type::<Collider>(known.collider).ok());
        let Some(solid) = colliders.find(|collider| !collider.is_sensor()) else { return Groups::default() };
        // While it is passable its groups are empty, and its casts would find no ground.
        let solver = self.saved_groups.first().map_or(solid.solver_groups(), |saved| saved.solver);
        Groups { collision: solid.collision_groups(), solver }
    }

    /// Lets everything pass through the body, or makes it solid again.
    pub fn set_passable(&mut self, graph: &mut Graph, is_passable: bool) {
        if is_passable {
            self.make_passable(graph);
        } else {
            self.make_solid(graph);
        }
    }

    /// Empties the solver groups. The collision groups stay, so that sensors still notice the body.
    fn make_passable(&mut self, graph: &mut Graph) {
        let is_passable_already = !self.saved_groups.is_empty();
        if is_passable_already {
            return;
        }
        for known in &self.known_shapes {
            let Ok(collider) = graph.try_get_mut_of_type::<Collider>(known.collider) else { continue };
            if !collider.is_sensor() {
                let solver = collider.set_solver_groups(InteractionGroups::new(BitMask(0), BitMask(0)));
                self.saved_groups.push(SavedGroups { collider: known.collider, solver });
            }
        }
    }

    fn make_solid(&mut self, graph: &mut Graph) {
        for saved in self.saved_groups.drain(..) {
            if let Ok(collider) = graph.try_get_mut_of_type::<Collider>(saved.collider) {
                collider.set_solver_groups(saved.solver);
            }
        }
    }

    /// Counts one of the steps in which the body is not ready.
    pub fn wait(&mut self) {
        self.steps_to_wait -= 1;
    }

    /// Whether the physics has had time to make the body, so that it can be pushed.
    pub fn is_ready(&self) -> bool {
        self.steps_to_wait == 0
    }

    /// Whether game code has changed the body's kind, mass or colliders.
    pub fn is_outdated(&self, graph: &Graph, body: &RigidBody) -> bool {
        let present_shapes = mass::colliders(graph, body).map(|(node, collider)| (node, collider.shape()));
        let known_shapes = self.known_shapes.iter().map(|known| (known.collider, &known.shape));
        body.body_type() != RigidBodyType::Dynamic || body.mass() != self.known_mass || !present_shapes.eq(known_shapes)
    }

    /// Gives the capsule its full length back, unless game code has replaced it.
    pub fn release(mut self, graph: &mut Graph) {
        self.reshape(graph, Stance::default());
        self.make_solid(graph);
    }

    /// Gives the body this velocity and spin by an impulse and a torque impulse.
    /// Returns false, and leaves the body alone, if they are not fit for the physics.
    pub fn push(
        &mut self,
        graph: &mut Graph,
        node: NodeHandle,
        frame: Frame,
        velocity: Vec3,
        spin: Vec3,
        dt: f32,
    ) -> bool {
        let is_usable = velocity.norm() < SPEED_LIMIT && spin.norm() < SPEED_LIMIT;
        if !is_usable {
            return false;
        }
        let Some(body) = rigid_body_mut(graph, node) else { return true };

        // Fyrox misreads a body that ends a step at a half turn, so the spin is bent to just miss one.
        let parent = frame.0 * body.local_transform().rotation().inverse();
        let reached = frame.rotated(rotation_by(spin * dt));
        let safe = read_back::avoid_half_turn_under(Frame(parent), reached);
        let spin = if safe == reached { spin } else { spin + reached.error_to(safe) / dt };

        body.apply_impulse((velocity - body.lin_vel()) * self.mass());
        body.apply_torque_impulse(mass::torque_impulse(&self.mass, frame, spin - body.ang_vel()));
        true
    }

    /// Draws the capsule's ends in or lets them out, as for floating over steps and for crouching.
    pub fn reshape(&mut self, graph: &mut Graph, stance: Stance) {
        if stance == self.stance || !(stance.raise + stance.lower).is_finite() {
            return;
        }
        let Some(capsule) = &self.capsule else { return };
        let axis = capsule.spine().direction().unwrap_or_default();
        let offset = self.capsule_offset_for(stance, axis);
        let Some(known) = self.known_shapes.iter_mut().find(|known| known.collider == capsule.collider) else { return };
        let Ok(collider) = graph.try_get_mut_of_type::<Collider>(capsule.collider) else { return };
        // A shape that game code has set is not Tether's to overwrite.
        if *collider.shape() != known.shape {
            return;
        }
        let weigh = |collider: &Collider| mass::of_primitive(collider).unwrap_or_default();
        let mass_before = weigh(collider);

        if offset != self.capsule_offset {
            let shift = **collider.local_transform().rotation() * (offset - self.capsule_offset);
            collider.local_transform_mut().offset(shift);
            self.capsule_offset = offset;
        }
        let begin = capsule.full.begin + axis * stance.raise - offset;
        let end = capsule.full.end - axis * stance.lower - offset;
        known.shape = ColliderShape::capsule(begin, end, capsule.full.radius);
        collider.set_shape(known.shape.clone());
        // A collider's mass goes with its volume.
        self.mass = self.mass + weigh(collider) - mass_before;
        self.stance = stance;
    }

    /// The physics keeps a contact for as long as the collider's origin does not slide, even on an
    /// end that is no longer there. So the origin slides, and the shape goes back by as much.
    fn capsule_offset_for(&self, stance: Stance, axis: Vec3) -> Vec3 {
        let is_shrinking = stance.raise > self.stance.raise || stance.lower > self.stance.lower;
        if is_shrinking {
            // Out and back by turns, so that it slides every time but never wanders.
            let is_at_home = self.capsule_offset == Vec3::zeros();
            if is_at_home {
                Vec3::x().tangent_to(axis) * FRESH_CONTACTS
            } else {
                Vec3::zeros()
            }
        } else if stance == Stance::default() {
            // At full length, the collider is as it was authored.
            Vec3::zeros()
        } else {
            self.capsule_offset
        }
    }
}
