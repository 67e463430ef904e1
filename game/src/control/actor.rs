use super::{ControllerState, Intent};
use crate::{
    memory::Memory,
    movement::{AnyMovement, Drive, Focus, Handling, MoveContext},
    physics::{self, Chassis},
    registry::{named_or_near, Found},
    script::prelude::*,
    world::{Imposed, Occupancy, Surroundings},
    Body, Event,
};
use fyrox::scene::graph::Graph;

const NO_MOVEMENT: &str = "has no movement mode. Add a child with one, such as Grounded Movement, or set `movement`.";

script! {
    /// Makes a dynamic rigid body controllable. It reads its controller and never a device.
    pub struct Actor("fafa2891-1a1c-40f4-b8a7-6dbf547393b9") {
        /// The node with the default movement mode. Empty means the first one on this node or its children.
        movement: NodeHandle = NodeHandle::NONE,
        /// The node with the camera mode to use while the player has this actor. Empty leaves it to the rig.
        camera: NodeHandle = NodeHandle::NONE,
        /// Whether the player's possess button can take this actor. Code and cutscenes always can.
        possessable: bool = true,
    }
}

impl Actor {
    pub(crate) fn default_mode<'a>(
        &self,
        node: NodeHandle,
        world: &World<'a>,
    ) -> Option<Found<'a, dyn AnyMovement + 'a>> {
        named_or_near(world.graph(), *self.movement, node, |node| world.registry().movement(world.graph(), node))
    }
}

impl Part for Actor {
    fn check(&self, node: NodeHandle, world: &World) {
        physics::check_body(node, world);
        match self.default_mode(node, world) {
            None => world.warn(node, NO_MOVEMENT),
            Some(mode) if self.movement.is_some() && mode.node != *self.movement => {
                world.warn(
                    node,
                    "names a `movement` that has no movement mode. Pick a node with one, or clear the field.",
                );
            }
            Some(_) => {}
        }
        if self.camera.is_some() && world.registry().camera(world.graph(), *self.camera).is_none() {
            world.warn(node, "names a `camera` that has no camera mode. Pick a node with one, or clear the field.");
        }
    }
}

/// What a body is doing. As a number, it is the index that [`AnimationDriver`](crate::AnimationDriver) writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum_macros::AsRefStr)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Gait {
    #[default]
    Idle,
    Walk,
    Sprint,
    Crouch,
    Jump,
    Fall,
    Land,
    Fly,
}

/// Which way a body moves, relative to its facing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Direction {
    #[default]
    Forward,
    Back,
    Left,
    Right,
}

/// What an actor publishes about itself. It comes from the body, so it is right for any brain.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Status {
    /// What it is doing.
    pub gait: Gait,
    /// Whether it stands on something.
    pub grounded: bool,
    /// Relative to what it stands on, as metres a second to its own right, up and forward.
    pub velocity: Vec3,
}

impl Default for Status {
    fn default() -> Self {
        Self::IDLE
    }
}

impl Status {
    pub(crate) const IDLE: Self = Self { gait: Gait::Idle, grounded: false, velocity: Vec3::new(0.0, 0.0, 0.0) };

    /// In metres a second.
    pub fn speed(&self) -> f32 {
        self.velocity.norm()
    }

    /// The nearest of the four directions. At rest it is forward.
    pub fn direction(&self) -> Direction {
        match (self.velocity.x, self.velocity.z) {
            (right, ahead) if right.hypot(ahead) < 0.05 || ahead >= right.abs() => Direction::Forward,
            (right, ahead) if -ahead >= right.abs() => Direction::Back,
            (right, _) if right > 0.0 => Direction::Right,
            _ => Direction::Left,
        }
    }
}

#[derive(Default)]
pub(crate) struct ActorState {
    /// `None` while the node is disabled or cannot serve as a body.
    pub body: Option<Body>,
    pub chassis: Option<Chassis>,
    pub controller: Option<NodeHandle>,
    pub claimant: Option<(NodeHandle, u64)>,
    pub changed_hands: bool,
    pub was_teleported: bool,
    pub zones: Occupancy,
    pub forced_movement: Option<NodeHandle>,
    pub forced_camera: Option<Imposed>,
    pub mode: Option<(NodeHandle, &'static str)>,
    pub focus: Option<Focus>,
    pub status: Status,
    pub handling: Handling,
    memory: Memory,
}

impl ActorState {
    /// Reads the body, and takes it over first if it is new or has been changed.
    pub fn sense(&mut self, node: NodeHandle, around: &Surroundings, graph: &mut Graph) {
        let earlier_up = self.body.take().map(|body| body.up);
        let is_live = around.world(graph).script::<Actor>(node).is_some();
        let is_outdated =
            |it: &mut Chassis| physics::rigid_body(graph, node).is_none_or(|body| it.is_outdated(graph, body));
        if let Some(chassis) = self.chassis.take_if(|it| !is_live || is_outdated(it)) {
            chassis.release(graph);
            self.memory = Memory::default();
        }
        if is_live && self.chassis.is_none() {
            physics::check_body(node, &around.world(graph));
            physics::defuse(graph, node);
            self.chassis = Chassis::adopt(graph, node);
        }
        self.body = self.chassis.as_ref().and_then(|it| Body::sense(node, it, earlier_up, &around.world(graph)));
    }

    pub fn teleport(&mut self, node: NodeHandle, pose: Pose, graph: &mut Graph) {
        physics::teleport(graph, node, pose);
        *self = Self {
            chassis: self.chassis.take(),
            controller: self.controller,
            forced_movement: self.forced_movement,
            forced_camera: self.forced_camera,
            mode: self.mode,
            was_teleported: true,
            ..Self::default()
        };
    }

    /// Derives the active mode: an override from code, then a zone's, then the default.
    pub fn choose_mode(&mut self, node: NodeHandle, world: &World) {
        let find = |node| world.registry().movement(world.graph(), node);
        let mode = [self.forced_movement, self.zones.movement].into_iter().flatten().find_map(find);
        let mode = mode.or_else(|| world.script::<Actor>(node)?.default_mode(node, world));
        let mode = mode.map(|mode| (mode.node, mode.name));
        if mode.is_none() && self.body.is_some() {
            world.warn(node, NO_MOVEMENT);
        }
        if self.mode != mode {
            self.memory = Memory::default();
            if let (Some(_), Some((mode, _))) = (self.mode, mode) {
                world.emit(Event::MovementChanged { actor: node, mode });
            }
            self.mode = mode;
        }
    }

    fn run<R>(
        &mut self,
        controller: Option<&ControllerState>,
        (world, dt): (World, f32),
        work: impl FnOnce(&dyn AnyMovement, &mut Memory, &MoveContext) -> R,
    ) -> Option<R> {
        let (body, (node, _)) = (self.body.as_ref()?, self.mode?);
        let idle = Intent::default();
        let context = MoveContext {
            node,
            dt,
            body,
            intent: controller.map_or(&idle, |it| &it.intent),
            frame: controller.map_or(body.frame, |it| it.frame(body)),
            turn: controller.map(|it| it.turn).unwrap_or_default(),
            world,
            eye: controller.and_then(|it| it.eye),
            status: self.status,
            changed_hands: self.changed_hands,
        };
        Some(work(world.registry().movement(world.graph(), node)?.script, &mut self.memory, &context))
    }

    /// Asks the mode what it attends to, for the camera.
    pub fn find_focus(&mut self, controller: &ControllerState, world: World, dt: f32) {
        self.focus =
            self.run(Some(controller), (world, dt), |mode, memory, context| mode.focus(memory, context)).flatten();
    }

    pub fn drive(&mut self, controller: Option<&ControllerState>, around: &Surroundings, graph: &mut Graph, dt: f32) {
        self.was_teleported = false;
        let (Some(body), Some(chassis)) = (self.body, &mut self.chassis) else { return };
        if !chassis.is_ready() {
            return chassis.wait();
        }
        let world = around.world(graph);
        let drive = self.run(controller, (world, dt), |mode, memory, context| mode.drive(memory, context));
        let drive = drive.unwrap_or_else(|| Drive::falling(&body, dt));
        if drive.gait != self.status.gait {
            world.emit(Event::GaitChanged { actor: body.node, gait: drive.gait });
        }
        let Some(chassis) = &mut self.chassis else { return };
        if !chassis.push(graph, body.node, body.frame, (drive.velocity, drive.spin), dt) {
            self.memory = Memory::default();
            let mode = self.mode.map_or(body.node, |(mode, _)| mode);
            return around.world(graph).warn(
                mode,
                "asked for an impossible speed, which was ignored. Bring its settings back into their ranges.",
            );
        }
        chassis.reshape(graph, drive.stance);
        chassis.set_passable(graph, drive.is_passable);
        if let Some(load) = drive.load {
            load.apply(graph);
        }
        self.handling = drive.handling;
        self.status = Status {
            gait: drive.gait,
            grounded: drive.grounded,
            velocity: body.frame.to_own(drive.own_velocity.unwrap_or(body.velocity)),
        };
    }
}
