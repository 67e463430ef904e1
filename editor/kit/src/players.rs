//! Actors and players, wired.

use crate::{
    figure, models,
    nodes::{attach, body, edit, empty, scripted, v},
};
use fyrox::scene::{
    base::BaseBuilder, camera::CameraBuilder, collider::ColliderShape, graph::Graph, rigidbody::RigidBodyType,
    sound::listener::ListenerBuilder,
};
use fyrox_tether::{
    internal::{self, PresetBody, PresetParts, Role, ScriptKind},
    scripts::{Actor, CameraRig, Comfort, Controller, FreeOrbit, PlayerBrain, Respawn},
    NodeHandle, Tether, Vec3,
};
use strum_macros::{AsRefStr, EnumIter, EnumString};

/// The nearest that a camera sees, in metres. It is short, so that a camera can come close to a wall.
const Z_NEAR: f32 = 0.05;
/// The farthest that a camera sees, in metres. It takes in the levels' distant planets.
const Z_FAR: f32 = 2000.0;

/// Tether's own movement modes, for levels and tests to name. The Create menu asks the registry instead.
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

/// The same for its camera modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter, EnumString)]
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
    Dolly,
    Group,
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

fn builtin(role: Role, name: &str) -> ScriptKind {
    let registry = internal::registry(&Tether::new());
    registry.named(role, name).expect("each variant is named after a built-in mode").clone()
}

impl MovementKind {
    pub fn add(self, graph: &mut Graph, parent: NodeHandle) -> NodeHandle {
        mode(graph, parent, &self.kind())
    }

    /// The camera that goes with it.
    pub fn camera(self) -> CameraKind {
        self.preset().camera.parse().expect("a built-in preset names a built-in camera")
    }

    /// The body that goes with it.
    pub fn build(self) -> Build {
        self.preset().body.into()
    }

    pub fn kind(self) -> ScriptKind {
        builtin(Role::Movement, self.as_ref())
    }

    fn preset(self) -> PresetParts {
        self.kind().preset().expect("every movement mode has a preset")
    }
}

impl CameraKind {
    pub fn add(self, graph: &mut Graph, parent: NodeHandle) -> NodeHandle {
        mode(graph, parent, &self.kind())
    }

    pub fn kind(self) -> ScriptKind {
        builtin(Role::Camera, self.as_ref())
    }
}

impl From<PresetBody> for Build {
    fn from(body: PresetBody) -> Self {
        match body {
            PresetBody::Walker => Self::Walker,
            PresetBody::Ship => Self::Ship,
            PresetBody::Turret => Self::Gun,
        }
    }
}

impl Build {
    fn shape(self) -> ColliderShape {
        match self {
            Self::Walker => ColliderShape::capsule(v(0.0, 0.3, 0.0), v(0.0, 1.5, 0.0), 0.3),
            Self::Ship => ColliderShape::ball(0.8),
            Self::Gun | Self::Drone => ColliderShape::ball(0.5),
        }
    }

    /// In kilograms.
    fn mass(self) -> f32 {
        match self {
            Self::Walker => 80.0,
            Self::Ship | Self::Gun => 500.0,
            Self::Drone => 40.0,
        }
    }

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

/// A node with a mode, named after that mode.
pub fn mode(graph: &mut Graph, parent: NodeHandle, kind: &ScriptKind) -> NodeHandle {
    let node = empty(graph, parent, &kind.label(), Vec3::zeros());
    (kind.attach)(&mut graph[node]);
    // Without this, looking down leaves the actor over the middle of the screen for good.
    if let Some(orbit) = graph[node].try_get_script_mut::<FreeOrbit>() {
        *orbit.auto_recenter = true;
    }
    node
}

/// Keeps a player from falling for ever.
pub fn respawn(graph: &mut Graph, actor: NodeHandle) -> NodeHandle {
    scripted::<Respawn>(graph, actor, "Respawn", |_| {})
}

#[derive(Clone, Copy, Debug)]
pub struct RigNodes {
    pub rig: NodeHandle,
    pub mode: NodeHandle,
}

/// A camera with a rig, this mode, and a listener for sounds.
pub fn rig(graph: &mut Graph, parent: NodeHandle, camera: &ScriptKind) -> RigNodes {
    let node = CameraBuilder::new(BaseBuilder::new()).with_z_near(Z_NEAR).with_z_far(Z_FAR).build_node();
    let rig = attach(graph, parent, "Camera", v(0.0, 3.0, -5.0), node);
    let mode = mode(graph, rig, camera);
    *edit::<CameraRig>(graph, rig).mode = mode;
    attach(graph, rig, "Listener", Vec3::zeros(), ListenerBuilder::new(BaseBuilder::new()).build_node());
    RigNodes { rig, mode }
}

/// An actor with no model yet. Returns it and its movement's node.
pub fn actor(
    graph: &mut Graph,
    parent: NodeHandle,
    name: &str,
    build: Build,
    movement: MovementKind,
) -> (NodeHandle, NodeHandle) {
    let nodes = actor_of(graph, parent, name, build, &movement.kind());
    (nodes.actor, nodes.movement)
}

struct ActorNodes {
    actor: NodeHandle,
    movement: NodeHandle,
}

fn actor_of(graph: &mut Graph, parent: NodeHandle, name: &str, build: Build, movement: &ScriptKind) -> ActorNodes {
    let actor = body(graph, parent, name, Vec3::zeros(), RigidBodyType::Dynamic, build.shape());
    graph[actor].as_rigid_body_mut().set_mass(build.mass());
    let movement = mode(graph, actor, movement);
    *edit::<Actor>(graph, actor).movement = movement;
    ActorNodes { actor, movement }
}

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub actor: NodeHandle,
    pub movement: NodeHandle,
    pub controller: NodeHandle,
    pub brain: NodeHandle,
    pub comfort: NodeHandle,
    pub rig: NodeHandle,
    /// The camera mode's node. The camera itself is `rig`.
    pub camera: NodeHandle,
}

/// An actor with no model yet, a controller with the player's brain, and a camera, side by side under `parent`.
pub fn player(graph: &mut Graph, parent: NodeHandle, movement: MovementKind) -> Player {
    player_of(graph, parent, movement.build(), &movement.kind(), &movement.camera().kind())
}

/// As [`player`], with any registered modes.
pub fn player_of(
    graph: &mut Graph,
    parent: NodeHandle,
    build: Build,
    movement: &ScriptKind,
    camera: &ScriptKind,
) -> Player {
    let ActorNodes { actor, movement } = actor_of(graph, parent, "Player", build, movement);
    let controller = scripted(graph, parent, "Controller", |controller: &mut Controller| *controller.actor = actor);
    let brain = scripted::<PlayerBrain>(graph, controller, "Input", |_| {});
    let comfort = scripted::<Comfort>(graph, controller, "Comfort", |_| {});
    let RigNodes { rig, mode: camera } = rig(graph, parent, camera);
    Player { actor, movement, controller, brain, comfort, rig, camera }
}
