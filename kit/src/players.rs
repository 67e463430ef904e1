//! Actors and players, wired.

use crate::{
    figure, models,
    nodes::{attach, body, edit, scripted, v},
};
use fyrox::scene::{
    base::BaseBuilder, camera::CameraBuilder, collider::ColliderShape, graph::Graph, rigidbody::RigidBodyType,
};
use fyrox_tether::{scripts::*, NodeHandle, Vec3};
use strum_macros::{AsRefStr, EnumIter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
pub enum MovementKind {
    Grounded,
    Free,
    ObjectOrbit,
    ChaseOrbit,
    RailOrbit,
    TargetLock,
    Planar,
    Turret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
pub enum CameraKind {
    GroundedFreeLook,
    FreeOrbit,
    ObjectHalfOrbit,
    ChaseHalfOrbit,
    FreeRail,
    GroundedTargetLock,
    Planar,
    Turret,
    Stationary,
    HardOffset,
}

/// A body's shape, and the model that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// A capsule 1.8 m by 0.3 m, with its origin at its feet.
    Walker,
    Ship,
    Gun,
    Drone,
}

impl MovementKind {
    pub fn add(self, graph: &mut Graph, parent: NodeHandle) -> NodeHandle {
        let name = &format!("{} Movement", self.as_ref());
        match self {
            Self::Grounded => scripted::<Grounded>(graph, parent, name, |_| {}),
            Self::Free => scripted::<Free>(graph, parent, name, |_| {}),
            Self::ObjectOrbit => scripted::<ObjectOrbit>(graph, parent, name, |_| {}),
            Self::ChaseOrbit => scripted::<ChaseOrbit>(graph, parent, name, |_| {}),
            Self::RailOrbit => scripted::<RailOrbit>(graph, parent, name, |_| {}),
            Self::TargetLock => scripted::<TargetLock>(graph, parent, name, |_| {}),
            Self::Planar => scripted::<Planar>(graph, parent, name, |_| {}),
            Self::Turret => scripted::<Turret>(graph, parent, name, |_| {}),
        }
    }

    /// The camera and the body that go with it.
    pub fn partners(self) -> (CameraKind, Build) {
        match self {
            Self::Grounded => (CameraKind::GroundedFreeLook, Build::Walker),
            Self::Free => (CameraKind::FreeOrbit, Build::Ship),
            Self::ObjectOrbit => (CameraKind::ObjectHalfOrbit, Build::Ship),
            Self::ChaseOrbit => (CameraKind::ChaseHalfOrbit, Build::Ship),
            Self::RailOrbit => (CameraKind::FreeRail, Build::Ship),
            Self::TargetLock => (CameraKind::GroundedTargetLock, Build::Walker),
            Self::Planar => (CameraKind::Planar, Build::Walker),
            Self::Turret => (CameraKind::Turret, Build::Gun),
        }
    }
}

impl CameraKind {
    pub fn add(self, graph: &mut Graph, parent: NodeHandle) -> NodeHandle {
        let name = &format!("{} Camera", self.as_ref());
        match self {
            Self::GroundedFreeLook => scripted::<GroundedFreeLook>(graph, parent, name, |_| {}),
            Self::FreeOrbit => scripted::<FreeOrbit>(graph, parent, name, |_| {}),
            Self::ObjectHalfOrbit => scripted::<ObjectHalfOrbit>(graph, parent, name, |_| {}),
            Self::ChaseHalfOrbit => scripted::<ChaseHalfOrbit>(graph, parent, name, |_| {}),
            Self::FreeRail => scripted::<FreeRail>(graph, parent, name, |_| {}),
            Self::GroundedTargetLock => scripted::<GroundedTargetLock>(graph, parent, name, |_| {}),
            Self::Planar => scripted::<PlanarCamera>(graph, parent, name, |_| {}),
            Self::Turret => scripted::<TurretCamera>(graph, parent, name, |_| {}),
            Self::Stationary => scripted::<Stationary>(graph, parent, name, |_| {}),
            Self::HardOffset => scripted::<HardOffset>(graph, parent, name, |_| {}),
        }
    }

    /// A camera with a rig and this mode. Returns both.
    pub fn rig(self, graph: &mut Graph, parent: NodeHandle) -> (NodeHandle, NodeHandle) {
        let camera = CameraBuilder::new(BaseBuilder::new()).with_z_near(0.05).with_z_far(2000.0);
        let rig = attach(graph, parent, "Camera", v(0.0, 3.0, -5.0), camera.build_node());
        let mode = self.add(graph, rig);
        *edit::<CameraRig>(graph, rig).mode = mode;
        (rig, mode)
    }
}

impl Build {
    /// Adds the model.
    pub fn dress(self, graph: &mut Graph, actor: NodeHandle) {
        match self {
            Self::Walker => figure::figure(graph, actor),
            Self::Ship => models::ship(graph, actor),
            Self::Gun => models::gun(graph, actor),
            Self::Drone => models::drone(graph, actor),
        }
    }
}

/// An actor with no model yet. Returns it and its movement's node.
pub fn actor(
    graph: &mut Graph,
    parent: NodeHandle,
    name: &str,
    build: Build,
    movement: MovementKind,
) -> (NodeHandle, NodeHandle) {
    let (shape, mass) = match build {
        Build::Walker => (ColliderShape::capsule(v(0.0, 0.3, 0.0), v(0.0, 1.5, 0.0), 0.3), 80.0),
        Build::Ship => (ColliderShape::ball(0.8), 500.0),
        Build::Gun => (ColliderShape::ball(0.5), 500.0),
        Build::Drone => (ColliderShape::ball(0.5), 40.0),
    };
    let actor = body(graph, parent, name, Vec3::zeros(), RigidBodyType::Dynamic, shape);
    graph[actor].as_rigid_body_mut().set_mass(mass);
    let movement = movement.add(graph, actor);
    *edit::<Actor>(graph, actor).movement = movement;
    (actor, movement)
}

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub actor: NodeHandle,
    pub movement: NodeHandle,
    pub controller: NodeHandle,
    pub brain: NodeHandle,
    pub comfort: NodeHandle,
    pub rig: NodeHandle,
    pub camera: NodeHandle,
}

/// An actor with no model yet, a controller with the player's brain, and a camera, side by side under `parent`.
pub fn player(graph: &mut Graph, parent: NodeHandle, movement: MovementKind) -> Player {
    let (camera, build) = movement.partners();
    let (actor, movement) = actor(graph, parent, "Player", build, movement);
    let controller = scripted(graph, parent, "Controller", |it: &mut Controller| *it.actor = actor);
    let brain = scripted::<PlayerBrain>(graph, controller, "Input", |_| {});
    let comfort = scripted::<Comfort>(graph, controller, "Comfort", |_| {});
    let (rig, camera) = camera.rig(graph, parent);
    Player { actor, movement, controller, brain, comfort, rig, camera }
}
