//! An actor's rigid body: setting it up, measuring it, reshaping it and pushing it.

use super::{mass, pose_of, read_back, rigid_body, rigid_body_mut, Groups, STEPS_TO_APPEAR};
use crate::{
    base::{self_and_ancestors, NodeHandle},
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
    pub raise: f32,
    pub lower: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct CharacterBody {
    pub hull: Hull,
    pub stance: Stance,
    capsule: Option<(NodeHandle, CapsuleShape)>,
    /// How far the capsule's node has been moved from where it was authored, in its own space.
    offset: Vec3,
    /// What the physics uses for the coming step's impulses: it takes up changes a step late.
    mass: MassProperties,
    seen_mass: f32,
    seen_shapes: Vec<(NodeHandle, ColliderShape)>,
    /// The colliders' own solver groups, while the body passes through everything.
    set_aside: Vec<(NodeHandle, InteractionGroups)>,
    steps_to_wait: u8,
}

impl CharacterBody {
    pub fn measure(graph: &Graph, node: NodeHandle) -> Option<Self> {
        let body = rigid_body(graph, node)?;
        let solids = || mass::colliders(graph, body).filter(|(_, collider)| !collider.is_sensor());
        let bounds = solids()
            .filter_map(|(_, it)| Some(mass::solid_shape(graph, it)?.compute_aabb(&mass::placement(it))))
            .reduce(|a, b| a.merged(&b))?;
        let capsule = solids().next().filter(|_| solids().count() == 1);
        let capsule = capsule.and_then(|(node, collider)| Some((node, upright_capsule(collider)?)));
        let half = bounds.half_extents();
        let hull = Hull {
            centre: bounds.center().into(),
            half_height: half.y,
            radius: half.x.min(half.z),
            slack: capsule.as_ref().map_or(0.0, |(_, it)| (it.end - it.begin).norm()),
        };
        let mass = mass::estimate(graph, body);
        (mass.mass() > 0.0 && mass.mass() < mass::HEAVIEST).then(|| Self {
            hull,
            stance: Stance::default(),
            capsule,
            offset: Vec3::zeros(),
            mass,
            seen_mass: body.mass(),
            seen_shapes: mass::colliders(graph, body).map(|(node, it)| (node, it.shape_value())).collect(),
            set_aside: Vec::new(),
            steps_to_wait: STEPS_TO_APPEAR,
        })
    }

    /// Takes over a body, so that tuned outcomes hold whatever its physics settings were.
    pub fn adopt(graph: &mut Graph, node: NodeHandle) -> Option<Self> {
        let measured = Self::measure(graph, node)?;
        let body = rigid_body_mut(graph, node).filter(|it| it.body_type() == RigidBodyType::Dynamic)?;
        body.set_can_sleep(false);
        body.enable_ccd(true);
        body.set_gravity_scale(0.0);
        body.set_lin_damping(0.0);
        body.set_ang_damping(0.0);
        body.lock_rotations(false);
        // With its natural inertia, a slim capsule is tipped by every edge that it brushes.
        let reach = measured.hull.half_height.max(measured.hull.radius);
        body.set_mass_properties_type(RigidBodyMassPropertiesType::Additional {
            center_of_mass: measured.hull.centre,
            principal_inertia: Vec3::repeat(20.0 * measured.mass() * reach * reach),
        });
        for (collider, _) in &measured.seen_shapes {
            let collider = graph[*collider].cast_mut::<Collider>()?;
            collider.set_friction(NO_FRICTION);
            collider.set_friction_combine_rule(CoefficientCombineRule::ClampedSum);
        }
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
            self.seen_shapes.iter().filter_map(|(node, _)| graph.try_get_of_type::<Collider>(*node).ok());
        let Some(solid) = colliders.find(|it| !it.is_sensor()) else { return Groups::default() };
        let solver = self.set_aside.first().map_or(solid.solver_groups(), |(_, own)| *own);
        Groups { collision: solid.collision_groups(), solver }
    }

    /// Lets everything pass through the body, or makes it solid again.
    pub fn set_passable(&mut self, graph: &mut Graph, is_passable: bool) {
        if !is_passable {
            for (node, own) in self.set_aside.drain(..) {
                if let Ok(collider) = graph.try_get_mut_of_type::<Collider>(node) {
                    collider.set_solver_groups(own);
                }
            }
        } else if self.set_aside.is_empty() {
            for (node, _) in &self.seen_shapes {
                if let Some(collider) = graph.try_get_mut_of_type::<Collider>(*node).ok().filter(|it| !it.is_sensor()) {
                    let own = collider.set_solver_groups(InteractionGroups::new(BitMask(0), BitMask(0)));
                    self.set_aside.push((*node, own));
                }
            }
        }
    }

    pub fn wait(&mut self) {
        self.steps_to_wait -= 1;
    }

    pub fn is_ready(&self) -> bool {
        self.steps_to_wait == 0
    }

    /// Whether game code has changed the body's kind, mass or colliders.
    pub fn is_outdated(&self, graph: &Graph, body: &RigidBody) -> bool {
        let present = mass::colliders(graph, body).map(|(node, it)| (node, it.shape()));
        body.body_type() != RigidBodyType::Dynamic
            || body.mass() != self.seen_mass
            || !present.eq(self.seen_shapes.iter().map(|(node, shape)| (*node, shape)))
    }

    /// Gives the capsule its full length back, unless game code has replaced it.
    pub fn release(mut self, graph: &mut Graph) {
        self.reshape(graph, Stance::default());
        self.set_passable(graph, false);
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
        if !(velocity.norm() < SPEED_LIMIT && spin.norm() < SPEED_LIMIT) {
            return false;
        }
        let Some(body) = rigid_body_mut(graph, node) else { return true };
        let parent = frame.0 * body.local_transform().rotation().inverse();
        let reached = frame.rotated(rotation_by(spin * dt));
        let safe = read_back::avoid_under(Frame(parent), reached);
        let spin = if safe == reached { spin } else { spin + reached.error_to(safe) / dt };
        body.apply_impulse((velocity - body.lin_vel()) * self.mass());
        body.apply_torque_impulse(mass::torque_impulse(&self.mass, frame, spin - body.ang_vel()));
        true
    }

    pub fn reshape(&mut self, graph: &mut Graph, stance: Stance) {
        if stance == self.stance || !(stance.raise + stance.lower).is_finite() {
            return;
        }
        let Some((node, full)) = &self.capsule else { return };
        let Some((_, seen)) = self.seen_shapes.iter_mut().find(|(seen, _)| seen == node) else { return };
        let Ok(collider) = graph.try_get_mut_of_type::<Collider>(*node) else { return };
        if collider.shape() != seen {
            return;
        }
        let weigh = |collider: &Collider| mass::of_primitive(collider).unwrap_or_default();
        let before = weigh(collider);
        let along = (full.end - full.begin).direction().unwrap_or_default();

        // The physics keeps a contact for as long as the collider's origin does not slide, even on an
        // end that is no longer there. So the origin slides, and the shape goes back by as much.
        let is_drawn_in = stance.raise > self.stance.raise || stance.lower > self.stance.lower;
        let offset = match is_drawn_in {
            true if self.offset == Vec3::zeros() => Vec3::x().tangent_to(along) * FRESH_CONTACTS,
            false if stance != Stance::default() => self.offset,
            _ => Vec3::zeros(),
        };
        if offset != self.offset {
            let shift = **collider.local_transform().rotation() * (offset - self.offset);
            collider.local_transform_mut().offset(shift);
            self.offset = offset;
        }
        let begin = full.begin + along * stance.raise - offset;
        let end = full.end - along * stance.lower - offset;
        *seen = ColliderShape::capsule(begin, end, full.radius);
        collider.set_shape(seen.clone());
        self.mass = self.mass + weigh(collider) - before;
        self.stance = stance;
    }
}

/// The collider's capsule, from its lower end to its upper, if it stands along the body's up.
fn upright_capsule(collider: &Collider) -> Option<CapsuleShape> {
    let ColliderShape::Capsule(capsule) = collider.shape() else { return None };
    let rise = (**collider.local_transform().rotation() * (capsule.end - capsule.begin)).direction()?.y;
    let (begin, end) = if rise > 0.0 { (capsule.begin, capsule.end) } else { (capsule.end, capsule.begin) };
    (rise.abs() > 0.99).then_some(CapsuleShape { begin, end, radius: capsule.radius })
}

/// The first reason why a node cannot serve as an actor's body, with its remedy.
pub(crate) fn body_fault(graph: &Graph, node: NodeHandle) -> Option<&'static str> {
    let scaled = |node: NodeHandle| (**graph[node].local_transform().scale() - Vec3::repeat(1.0)).amax() > 1e-3;
    let fault = match rigid_body(graph, node) {
        None => "has an Actor script but is no rigid body. Move the script to a Rigid Body node.",
        Some(body) if body.body_type() != RigidBodyType::Dynamic => {
            "is not a dynamic body, so forces cannot move it. Set its Body Type to Dynamic."
        }
        Some(body) if mass::colliders(graph, body).all(|(_, it)| it.is_sensor()) => {
            "has no collider. Add a Collider as a direct child, and leave Is Sensor off."
        }
        Some(_) if CharacterBody::measure(graph, node).is_none() || pose_of(graph, node).is_none() => {
            "has no usable size, mass or position. Give it a positive mass and a collider with volume."
        }
        Some(_) if self_and_ancestors(graph, node).any(scaled) => {
            "is scaled, or has a scaled parent, and colliders ignore scale. Set the scale to 1 and resize the collider."
        }
        Some(_) => return None,
    };
    Some(fault)
}
