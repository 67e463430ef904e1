//! The settings of bodies and colliders that Tether borrows, and what an actor's are set to.
//!
//! An actor's gravity, damping and friction are taken away, which leaves nothing but contacts
//! between the velocity that a mode asks for and the one that it gets.

use crate::{
    base::{give_back, AnySetting, Lender, NodeHandle, Setting},
    math::Vec3,
};
use fyrox::scene::{
    collider::{BitMask, CapsuleShape, Collider, ColliderShape, InteractionGroups},
    graph::{
        physics::{CoefficientCombineRule, PhysicsWorld},
        Graph,
    },
    rigidbody::{RigidBody, RigidBodyMassPropertiesType},
};

/// Of two colliders' friction rules the later in the list wins, so `Min` with 0 loses to a wall
/// that has `Max`. `ClampedSum` beats them all, and with this its sum is never above 0.
const NO_FRICTION: f32 = -1e6;
const NO_FRICTION_RULE: CoefficientCombineRule = CoefficientCombineRule::ClampedSum;

/// A setting with a getter and a setter.
macro_rules! setting {
    ($name:literal, $read:ident, $write:ident) => {
        Setting { name: $name, read: |lender| lender.$read(), write: |lender, value| _ = lender.$write(value) }
    };
}

const CAN_SLEEP: Setting<RigidBody, bool> = setting!("can_sleep", is_can_sleep, set_can_sleep);
const CCD: Setting<RigidBody, bool> = setting!("ccd", is_ccd_enabled, enable_ccd);
const GRAVITY_SCALE: Setting<RigidBody, f32> = setting!("gravity_scale", gravity_scale, set_gravity_scale);
const LINEAR_DAMPING: Setting<RigidBody, f32> = setting!("lin_damping", lin_damping, set_lin_damping);
const ANGULAR_DAMPING: Setting<RigidBody, f32> = setting!("ang_damping", ang_damping, set_ang_damping);
const X_LOCK: Setting<RigidBody, bool> = setting!("x_rotation_locked", is_x_rotation_locked, lock_x_rotations);
const Y_LOCK: Setting<RigidBody, bool> = setting!("y_rotation_locked", is_y_rotation_locked, lock_y_rotations);
const Z_LOCK: Setting<RigidBody, bool> = setting!("z_rotation_locked", is_z_rotation_locked, lock_z_rotations);

/// The centre of mass and the added inertia, if the body has them.
pub(super) const INERTIA: Setting<RigidBody, Option<[Vec3; 2]>> = Setting {
    name: "mass_properties",
    read: |body| match body.mass_properties_type() {
        RigidBodyMassPropertiesType::Default => None,
        RigidBodyMassPropertiesType::Additional { center_of_mass, principal_inertia } => {
            Some([center_of_mass, principal_inertia])
        }
    },
    write: |body, value| {
        body.set_mass_properties_type(match value {
            None => RigidBodyMassPropertiesType::Default,
            Some([center_of_mass, principal_inertia]) => {
                RigidBodyMassPropertiesType::Additional { center_of_mass, principal_inertia }
            }
        });
    },
};

const FRICTION: Setting<Collider, f32> = setting!("friction", friction, set_friction);

const FRICTION_RULE: Setting<Collider, String> = Setting {
    name: "friction_combine_rule",
    read: |collider| collider.friction_combine_rule().as_ref().into(),
    write: |collider, rule| _ = collider.set_friction_combine_rule(rule.parse().unwrap_or_default()),
};

/// The solver memberships of a collider that everything passes through.
pub(super) const NO_GROUP: u32 = 0;

pub(super) const SOLVER_MEMBERSHIPS: Setting<Collider, u32> = Setting {
    name: "solver_memberships",
    read: |collider| collider.solver_groups().memberships.0,
    write: |collider, mask| {
        collider.set_solver_groups(InteractionGroups { memberships: BitMask(mask), ..collider.solver_groups() });
    },
};

pub(super) const SOLVER_FILTER: Setting<Collider, u32> = Setting {
    name: "solver_filter",
    read: |collider| collider.solver_groups().filter.0,
    write: |collider, mask| {
        collider.set_solver_groups(InteractionGroups { filter: BitMask(mask), ..collider.solver_groups() });
    },
};

pub(super) const COLLIDER_POSITION: Setting<Collider, Vec3> = Setting {
    name: "collider_position",
    read: |collider| **collider.local_transform().position(),
    write: |collider, position| _ = collider.local_transform_mut().set_position(position),
};

pub(super) const CAPSULE_BEGIN: Setting<CapsuleShape, Vec3> =
    Setting { name: "capsule_begin", read: |capsule| capsule.begin, write: |capsule, point| capsule.begin = point };

pub(super) const CAPSULE_END: Setting<CapsuleShape, Vec3> =
    Setting { name: "capsule_end", read: |capsule| capsule.end, write: |capsule, point| capsule.end = point };

impl Lender for CapsuleShape {
    fn of(graph: &Graph, node: NodeHandle) -> Option<&Self> {
        let ColliderShape::Capsule(capsule) = Collider::of(graph, node)?.shape() else { return None };
        Some(capsule)
    }

    fn of_mut(graph: &mut Graph, node: NodeHandle) -> Option<&mut Self> {
        let ColliderShape::Capsule(capsule) = Collider::of_mut(graph, node)?.shape_mut() else { return None };
        Some(capsule)
    }
}

/// The physics is no node, so the records of its settings are on the root.
impl Lender for PhysicsWorld {
    fn of(graph: &Graph, _: NodeHandle) -> Option<&Self> {
        Some(&graph.physics)
    }

    fn of_mut(graph: &mut Graph, _: NodeHandle) -> Option<&mut Self> {
        Some(&mut graph.physics)
    }
}

const OF_BODIES: [&dyn AnySetting; 9] =
    [&CAN_SLEEP, &CCD, &GRAVITY_SCALE, &LINEAR_DAMPING, &ANGULAR_DAMPING, &X_LOCK, &Y_LOCK, &Z_LOCK, &INERTIA];

const OF_COLLIDERS: [&dyn AnySetting; 7] =
    [&FRICTION, &FRICTION_RULE, &SOLVER_MEMBERSHIPS, &SOLVER_FILTER, &COLLIDER_POSITION, &CAPSULE_BEGIN, &CAPSULE_END];

/// Gives a body or a collider all its own settings back.
pub(crate) fn give_back_settings(graph: &mut Graph, node: NodeHandle) {
    give_back(&OF_BODIES, graph, node);
    give_back(&OF_COLLIDERS, graph, node);
}

/// A rotation lock keeps a spin from changing, so a body that was given back in a turn would spin for ever.
pub(crate) fn stop_locked_spin(graph: &mut Graph, node: NodeHandle) {
    let Some(body) = RigidBody::of_mut(graph, node) else { return };
    let locks = [body.is_x_rotation_locked(), body.is_y_rotation_locked(), body.is_z_rotation_locked()];
    if locks.contains(&true) {
        body.set_ang_vel(Vec3::from_fn(|axis, _| if locks[axis] { 0.0 } else { body.ang_vel()[axis] }));
    }
}

/// Takes over a body, so that tuned outcomes hold whatever its physics settings were.
pub(super) fn borrow_body(graph: &mut Graph, node: NodeHandle) {
    // A slow body would fall asleep, and a fast one would tunnel through thin walls.
    CAN_SLEEP.borrow_as(graph, node, false);
    CCD.borrow_as(graph, node, true);
    // The movement mode decides how the body falls and slows.
    for setting in [GRAVITY_SCALE, LINEAR_DAMPING, ANGULAR_DAMPING] {
        setting.borrow_as(graph, node, 0.0);
    }
    // Rotation locks use the world's axes, so they are wrong on a planet.
    for lock in [X_LOCK, Y_LOCK, Z_LOCK] {
        lock.borrow_as(graph, node, false);
    }
}

/// Whether a body is still as [`borrow_body`] left it.
pub(super) fn is_body_borrowed(body: &RigidBody) -> bool {
    let is_locked = body.is_x_rotation_locked() || body.is_y_rotation_locked() || body.is_z_rotation_locked();
    let is_slowed = body.gravity_scale() != 0.0 || body.lin_damping() != 0.0 || body.ang_damping() != 0.0;
    !body.is_can_sleep() && body.is_ccd_enabled() && !is_locked && !is_slowed && (INERTIA.read)(body).is_some()
}

pub(super) fn borrow_collider(graph: &mut Graph, node: NodeHandle) {
    FRICTION.borrow_as(graph, node, NO_FRICTION);
    FRICTION_RULE.borrow_as(graph, node, NO_FRICTION_RULE.as_ref().into());
}

/// Whether a collider is still as [`borrow_collider`] left it.
pub(super) fn is_collider_borrowed(collider: &Collider) -> bool {
    collider.friction() == NO_FRICTION && collider.friction_combine_rule() == NO_FRICTION_RULE
}
