use super::{Claimant, Contest, ControllerState, ModeOverrides, ModeSlot, ZoneOverlaps};
use crate::{
    base::{script, script_on, Event, Intent, Memory, NodeHandle, Status},
    camera::Subject,
    math::Pose,
    movement::{AnyMovement, Drive, Focus, Handling, MoveContext},
    physics::{self, CharacterBody},
    registry::{ActiveMode, Component, ScriptWorld},
    world::{Body, SceneContext, World},
};
use fyrox::scene::{graph::Graph, node::Node};

const NO_MOVEMENT: &str = "has no movement mode. Add a child with one, such as Grounded Movement, or set `movement`.";
const IMPOSSIBLE_SPEED: &str =
    "asked for an impossible speed, which was ignored. Bring its settings back into their ranges.";

script! {
    /// Makes a dynamic rigid body controllable. It reads its controller and never a device.
    pub struct Actor("fafa2891-1a1c-40f4-b8a7-6dbf547393b9") {
        /// The node with the default movement mode. Empty means the first one on this node or its children.
        #[reflect(tag = "points at: movement")]
        movement: NodeHandle = NodeHandle::NONE,
        /// The node with the camera mode to use while the player has this actor. Empty leaves it to the rig.
        #[reflect(tag = "points at: camera")]
        camera: NodeHandle = NodeHandle::NONE,
        /// Whether the player's possess button can take this actor. Code and cutscenes always can.
        possessable: bool = true,
    }
}

impl Actor {
    pub(crate) fn is_on(node: &Node) -> bool {
        node.has_script::<Self>()
    }

    /// The node with the movement mode that is used when nothing overrides it.
    pub(crate) fn default_mode(&self, node: NodeHandle, world: &ScriptWorld) -> Option<NodeHandle> {
        world.named_or_near(*self.movement, node, ScriptWorld::movement).map(|mode| mode.node)
    }
}

impl Component for Actor {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        check_body(node, world);
        match self.default_mode(node, world) {
            None => world.warn(node, NO_MOVEMENT),
            Some(mode) if self.movement.is_some() && mode != *self.movement => {
                world.warn(
                    node,
                    "names a `movement` that has no movement mode. Pick a node with one, or clear the field.",
                );
            }
            Some(_) => {}
        }
        if self.camera.is_some() && world.camera(*self.camera).is_none() {
            world.warn(node, "names a `camera` that has no camera mode. Pick a node with one, or clear the field.");
        }
    }
}

fn check_body(node: NodeHandle, world: &World) {
    if let Some(fault) = physics::body_fault(world.graph(), node) {
        world.warn(node, fault);
    }
}

#[derive(Default)]
pub(crate) struct ActorState {
    /// `None` while the node is disabled or cannot serve as a body.
    pub body: Option<Body>,
    pub character: Option<CharacterBody>,
    pub controller: Option<NodeHandle>,
    /// The best claim on it so far, while pairs are being made.
    pub claimant: Option<Claimant>,
    /// It has a different controller than in the last tick.
    pub changed_hands: bool,
    pub was_teleported: bool,
    pub zones: ZoneOverlaps,
    /// What code last asked for.
    pub switched: ModeOverrides,
    pub mode: Option<ActiveMode>,
    pub focus: Option<Focus>,
    pub status: Status,
    pub handling: Handling,
    /// That of the active movement mode.
    memory: Memory,
}

impl ActorState {
    /// Reads the body, and takes it over first if it is new or has been changed.
    pub fn sense(&mut self, node: NodeHandle, scene: &SceneContext, graph: &mut Graph) {
        let earlier_up = self.body.take().map(|body| body.up);
        let is_enabled = script_on::<Actor>(graph, node).is_some();
        let is_outdated = |character: &mut CharacterBody| {
            physics::rigid_body(graph, node).is_none_or(|body| character.is_outdated(graph, body))
        };
        if let Some(character) = self.character.take_if(|character| !is_enabled || is_outdated(character)) {
            character.release(graph);
            self.memory = Memory::default();
        }
        if is_enabled && self.character.is_none() {
            check_body(node, &scene.world(graph));
            physics::sanitize(graph, node);
            self.character = CharacterBody::adopt(graph, node);
        }
        if let Some(character) = &self.character {
            self.body = Body::sense(node, character, earlier_up, &scene.world(graph));
        }
    }

    /// Moves the body, and forgets all that belonged to the old place.
    pub fn teleport(&mut self, node: NodeHandle, pose: Pose, graph: &mut Graph) {
        physics::teleport(graph, node, pose);
        *self = Self {
            character: self.character.take(),
            controller: self.controller,
            switched: self.switched,
            mode: self.mode,
            was_teleported: true,
            ..Self::default()
        };
    }

    /// The overrides that are in force on it.
    pub fn contest(&self) -> Contest {
        Contest { code: self.switched, zones: self.zones.overrides, ..Contest::default() }
    }

    /// Takes up the movement mode that wins in this tick.
    pub fn choose_mode(&mut self, node: NodeHandle, world: &ScriptWorld) {
        let contest = Contest { actor: node, ..self.contest() };
        let mode = contest.winning_mode(ModeSlot::Movement, world).map(|winner| winner.mode);
        if mode.is_none() && self.body.is_some() {
            world.warn(node, NO_MOVEMENT);
        }
        if self.mode == mode {
            return;
        }
        // An actor's first mode is no change.
        if let (Some(_), Some(new_mode)) = (self.mode, mode) {
            world.emit(Event::MovementChanged { actor: node, mode: new_mode.node });
        }
        self.mode = mode;
        self.memory = Memory::default();
    }

    /// The actor as a camera sees it.
    pub fn subject(&self) -> Option<Subject> {
        let body = self.body?;
        Some(Subject {
            body,
            focus: self.focus,
            is_upright: self.handling.is_upright(),
            velocity: body.frame.to_world(self.status.velocity),
        })
    }

    /// Asks the mode what it attends to, for the camera.
    pub fn find_focus(&mut self, controller: &ControllerState, world: ScriptWorld, dt: f32) {
        let focus = self.ask_mode(Some(controller), world, dt, |mode, memory, context| mode.focus(memory, context));
        self.focus = focus.flatten();
    }

    /// Asks the mode what it wants of the body. There is no answer until the body is in the physics.
    pub fn plan(&mut self, controller: Option<&ControllerState>, world: ScriptWorld, dt: f32) -> Option<Drive> {
        self.was_teleported = false;
        let body = self.body?;
        let character = self.character.as_mut()?;
        if !character.is_ready() {
            character.wait();
            return None;
        }
        let drive = self.ask_mode(controller, world, dt, |mode, memory, context| mode.drive(memory, context));
        let drive = drive.unwrap_or_else(|| Drive::falling(&body, dt));
        if drive.gait != self.status.gait {
            world.emit(Event::GaitChanged { actor: body.node, gait: drive.gait });
        }
        Some(drive)
    }

    /// Pushes the body as the mode asked.
    pub fn push(&mut self, drive: &Drive, scene: &SceneContext, graph: &mut Graph, dt: f32) {
        let (Some(body), Some(character)) = (self.body, &mut self.character) else { return };
        let is_possible = character.push(graph, body.node, body.frame, drive.velocity, drive.spin, dt);
        if !is_possible {
            // Whatever the mode remembers may be as wrong as what it asked for.
            self.memory = Memory::default();
            let culprit = self.mode.map_or(body.node, |mode| mode.node);
            scene.world(graph).warn(culprit, IMPOSSIBLE_SPEED);
            return;
        }
        character.reshape(graph, drive.stance);
        character.set_passable(graph, drive.is_passable);
        if let Some(load) = drive.load {
            load.apply(graph);
        }
        self.handling = drive.handling;
        self.status = Status {
            gait: drive.gait,
            grounded: drive.grounded,
            velocity: body.frame.to_own(drive.reported_velocity.unwrap_or(body.velocity)),
        };
    }

    fn ask_mode<R>(
        &mut self,
        controller: Option<&ControllerState>,
        world: ScriptWorld,
        dt: f32,
        question: impl FnOnce(&dyn AnyMovement, &mut Memory, &MoveContext) -> R,
    ) -> Option<R> {
        let body = self.body.as_ref()?;
        let mode = world.movement(self.mode?.node)?;
        let idle = Intent::default();
        let context = MoveContext {
            node: mode.node,
            dt,
            body,
            intent: controller.map_or(&idle, |controller| &controller.intent),
            frame: controller.map_or(body.frame, |controller| controller.frame(body)),
            turn: controller.map(|controller| controller.turn).unwrap_or_default(),
            world: *world,
            eye: controller.and_then(|controller| controller.eye),
            status: self.status,
            changed_hands: self.changed_hands,
        };
        Some(question(mode.script, &mut self.memory, &context))
    }
}
