use super::{held_frame::HeldFrame, Actor, ActorState, BrainContext, Comfort, Intent, PlayerBrain};
use crate::{
    input::{Devices, PlayerInput},
    memory::Memory,
    registry::named_or_near,
    script::{family, filled, lineage, prelude::*},
    world::Imposed,
    Body, Status,
};

script! {
    /// Holds the intent that a brain writes and an actor reads.
    pub struct Controller("95cb42cd-e9e8-4d3d-b37e-36af6ba547ca") {
        /// The actor to possess at the start. Empty means the actor that this node is on or under.
        actor: NodeHandle = NodeHandle::NONE,
        /// The node with the brain. Empty means the first one on this node or its children.
        brain: NodeHandle = NodeHandle::NONE,
        /// How fast a full look stick turns the view, sideways and up, in degrees a second.
        #[reflect(min_value = 0.0, max_value = 1440.0, step = 5.0)]
        look_speed: Vec2 = Vec2::repeat(180.0),
        /// How fast a full roll turns the view, in degrees a second.
        #[reflect(min_value = 0.0, max_value = 1440.0, step = 5.0)]
        roll_speed: f32 = 90.0,
        /// How far from the present actor the possess button reaches, in metres.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 1.0)]
        possess_range: f32 = 25.0,
    }
}

impl Controller {
    pub(crate) fn first_actor(&self, node: NodeHandle, world: &World) -> Option<NodeHandle> {
        let is_actor = |&node: &NodeHandle| {
            fyrox::graph::SceneGraph::try_get_node(world.graph(), node).is_ok_and(|node| node.has_script::<Actor>())
        };
        filled(*self.actor).or_else(|| lineage(world.graph(), node).find(is_actor)).filter(is_actor)
    }

    pub(crate) fn player_brain<'a>(
        &self,
        node: NodeHandle,
        world: &World<'a>,
    ) -> Option<(NodeHandle, &'a PlayerBrain)> {
        let find = |node| world.registry().brain(world.graph(), node);
        let brain = named_or_near(world.graph(), *self.brain, node, find)?.node;
        Some((brain, world.script(brain)?))
    }
}

impl Part for Controller {
    fn check(&self, node: NodeHandle, world: &World) {
        let find = |node| world.registry().brain(world.graph(), node);
        if self.first_actor(node, world).is_none() {
            world.warn(node, "has no actor to possess. Set `actor` to a node with an Actor script.");
        }
        if self.brain.is_some() && find(*self.brain).is_none() {
            world.warn(node, "names a `brain` that has no brain script. Pick a node with one, or clear the field.");
        }
    }
}

#[derive(Default)]
pub(crate) struct ControllerState {
    /// The actor that it wants, and the order of that wish. The latest claim on an actor holds it.
    pub claim: Option<(NodeHandle, u64)>,
    /// Where it goes back to if its actor is deleted.
    pub earlier_actor: Option<NodeHandle>,
    /// The actor that it drives. `None` while suspended.
    pub actor: Option<NodeHandle>,
    pub is_player: bool,
    /// Whether the claim that the scene gives it has been made.
    pub is_enrolled: bool,
    /// As the brain wrote it, which is what a recording keeps.
    pub written: Intent,
    /// As the actor and the camera get it.
    pub intent: Intent,
    pub turn: Turn,
    /// The mouse's part of `turn`.
    pub mouse_turn: Turn,
    pub view_is_taken: bool,
    pub movement_is_taken: bool,
    /// In the last tick.
    movement_was_taken: bool,
    /// From a cutscene.
    pub camera: Option<Imposed>,
    /// The raw frame of the camera that follows it.
    pub view: Option<Frame>,
    /// Where that camera is drawn from.
    pub eye: Option<Pose>,
    look_factor: Vec2,
    held_frame: HeldFrame,
    steered_view: Option<Frame>,
    /// By index into `intent`'s entries.
    buttons: Vec<ButtonPast>,
    brain: NodeHandle,
    memory: Memory,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum ButtonPast {
    #[default]
    Up,
    Held,
    /// Held since before the present actor, which must not see it.
    Stale,
}

impl ControllerState {
    pub fn think(&mut self, node: NodeHandle, actor: Option<&ActorState>, input: PlayerInput, world: World, dt: f32) {
        self.written.clear();
        (self.view_is_taken, self.camera) = (false, None);
        self.movement_was_taken = std::mem::take(&mut self.movement_is_taken);
        let find = |node| world.registry().brain(world.graph(), node);
        let settings = world.script::<Controller>(node);
        let brain = settings.and_then(|it| named_or_near(world.graph(), *it.brain, node, find));
        self.is_player = brain.as_ref().is_some_and(|it| world.script::<PlayerBrain>(it.node).is_some());
        let body = actor.and_then(|actor| actor.body.as_ref());
        // The player is heard even without a body, so that they can possess another.
        if let Some(brain) = brain.filter(|_| body.is_some() || self.is_player) {
            if std::mem::replace(&mut self.brain, brain.node) != brain.node {
                self.memory = Memory::default();
            }
            let nobody = Body::at(Pose::default());
            let context = BrainContext {
                node: brain.node,
                dt,
                body: body.unwrap_or(&nobody),
                status: actor.map_or(&Status::IDLE, |actor| &actor.status),
                world,
                handling: actor.map(|actor| actor.handling).unwrap_or_default(),
                view: self.view,
                player_input: input,
            };
            brain.script.think(&mut self.memory, &context, &mut self.written);
            self.written.tidy();
        }
        self.intent.copy_from(&self.written);
    }

    /// Once the brain and any cutscene have written, works out presses and the turn.
    pub fn settle(&mut self, node: NodeHandle, world: &World, dt: f32) {
        self.buttons.resize(self.intent.named.len(), ButtonPast::Up);
        for (button, past) in self.intent.named.iter_mut().zip(&mut self.buttons) {
            button.pressed |= button.held && *past == ButtonPast::Up;
            *past = match (*past, button.held) {
                (_, false) => ButtonPast::Up,
                (ButtonPast::Stale, true) if !button.pressed => ButtonPast::Stale,
                (_, true) => ButtonPast::Held,
            };
            button.held = *past == ButtonPast::Held;
        }
        let comfort = (self.is_player && !self.view_is_taken).then(|| comfort(node, world)).flatten();
        self.look_factor = comfort.map_or(Vec2::repeat(1.0), Comfort::look_factor);
        self.mouse_turn = self.turn_by(self.intent.look_delta, 0.0);
        self.turn = world.script::<Controller>(node).map_or_else(Turn::default, |settings| {
            let look = self.intent.look.component_mul(&settings.look_speed) * dt;
            self.turn_by(look + self.intent.look_delta, self.intent.roll * *settings.roll_speed * dt)
        });
    }

    fn turn_by(&self, look: Vec2, roll: f32) -> Turn {
        let radians = |degrees: f32| if degrees.abs() < 1e5 { degrees.to_radians() } else { 0.0 };
        let look = look.component_mul(&self.look_factor);
        Turn { yaw: radians(look.x), pitch: radians(look.y), roll: radians(roll) }
    }

    /// The mouse motion that the next tick will turn by.
    pub fn pending_turn(&self, node: NodeHandle, devices: &Devices, world: &World) -> Turn {
        let brain = world.script::<Controller>(node).and_then(|it| it.player_brain(node, world));
        let look = brain.filter(|_| !self.view_is_taken).map(|(_, brain)| brain.pending_look(devices));
        self.turn_by(look.unwrap_or_default(), 0.0)
    }

    pub fn forget_buttons(&mut self) {
        for past in self.buttons.iter_mut().filter(|past| **past == ButtonPast::Held) {
            *past = ButtonPast::Stale;
        }
    }

    /// Takes the camera's raw frame for this tick.
    pub fn see(&mut self, view: Frame, camera_changed: bool, body: &Body, upright: bool) {
        if let Some(before) = self.view.replace(view).filter(|_| camera_changed) {
            self.held_frame.hold(before, self.intent.movement, body.up);
        }
        // A stick that was not steering has no direction to keep.
        if self.movement_was_taken {
            self.held_frame = HeldFrame::default();
        }
        self.steered_view = self.held_frame.advance(self.intent.movement, self.turn, body.up, upright);
    }

    /// Whether a cutscene has a camera of its own, or moves the actor while the player cannot look.
    pub fn is_directed(&self) -> bool {
        self.camera.is_some() || (self.view_is_taken && self.movement_is_taken)
    }

    pub fn lose_view(&mut self) {
        (self.view, self.eye, self.steered_view) = (None, None, None);
        self.held_frame = HeldFrame::default();
    }

    pub fn frame(&self, body: &Body) -> Frame {
        let chosen = self.intent.frame.or(self.steered_view).or(self.view);
        chosen.unwrap_or_else(|| body.frame.turned(self.turn))
    }
}

pub(crate) fn comfort<'a>(controller: NodeHandle, world: &World<'a>) -> Option<&'a Comfort> {
    family(world.graph(), controller).find_map(|node| world.script(node))
}
