use super::{
    held_frame::HeldFrame, muting::Muting, Actor, ActorState, Attention, Claim, ComfortInForce, ModeOverrides, RigView,
};
use crate::{
    base::{non_empty, script, self_and_ancestors, Intent, Memory, NodeHandle, Status},
    brain::{player::PlayerBrain, AnyBrain, BrainContext},
    input::{BoundDevices, ComfortChanges, PlayerInput},
    math::{axis_angle, Frame, Pose, Turn, Vec2},
    registry::{Component, Found, ScriptWorld},
    world::{Body, World},
};
use fyrox::graph::SceneGraph;
use serde::{Deserialize, Serialize};

/// A turn of more than this in one tick, in degrees, comes from a broken device and is dropped.
const WILDEST_TURN: f32 = 1e5;

script! {
    /// Holds the intent that a brain writes and an actor reads.
    pub struct Controller("95cb42cd-e9e8-4d3d-b37e-36af6ba547ca") {
        /// The actor to possess at the start. Empty means the actor that this node is on or under.
        #[reflect(tag = "points at: Actor")]
        actor: NodeHandle = NodeHandle::NONE,
        /// The node with the brain. Empty means the first one on this node or its children.
        #[reflect(tag = "points at: brain")]
        brain: NodeHandle = NodeHandle::NONE,
        /// How fast a full look stick turns the view, sideways and up, in degrees a second.
        #[reflect(min_value = 0.0, max_value = 1440.0, step = 5.0, tag = "unit: °/s")]
        look_speed: Vec2 = Vec2::repeat(180.0),
        /// How fast a full roll turns the view, in degrees a second.
        #[reflect(min_value = 0.0, max_value = 1440.0, step = 5.0, tag = "unit: °/s")]
        roll_speed: f32 = 90.0,
        /// How far from the present actor the possess button reaches, in metres.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 1.0, tag = "unit: m")]
        possess_range: f32 = 25.0,
        /// Lets the leave button go back to the actor before.
        can_leave: bool = true,
    }
}

impl Controller {
    /// The actor that the scene gives it. That may be disabled, and come to life later.
    pub(crate) fn first_actor(&self, node: NodeHandle, world: &World) -> Option<NodeHandle> {
        let is_actor = |&node: &NodeHandle| world.graph().try_get_node(node).is_ok_and(Actor::is_on);
        non_empty(*self.actor).or_else(|| self_and_ancestors(world.graph(), node).find(is_actor)).filter(is_actor)
    }

    /// Its brain, if that is the player's.
    pub(crate) fn player_brain<'a>(&self, node: NodeHandle, world: &ScriptWorld<'a>) -> Option<&'a PlayerBrain> {
        world.script(self.find_brain(node, world)?.node)
    }

    fn find_brain<'a>(&self, node: NodeHandle, world: &ScriptWorld<'a>) -> Option<Found<'a, dyn AnyBrain + 'a>> {
        world.named_or_near(*self.brain, node, ScriptWorld::brain)
    }
}

impl Component for Controller {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        if self.first_actor(node, world).is_none() {
            world.warn(node, "has no actor to possess. Set `actor` to a node with an Actor script.");
        }
        if self.brain.is_some() && world.brain(*self.brain).is_none() {
            world.warn(node, "names a `brain` that has no brain script. Pick a node with one, or clear the field.");
        }
    }
}

/// The person at the devices, in one tick.
#[derive(Clone, Copy)]
pub(crate) struct Player<'a> {
    pub input: PlayerInput<'a>,
    pub attention: Attention,
    pub comfort: &'a ComfortChanges,
    /// The length of the tick on their clock, in seconds.
    pub real_dt: f32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ControllerState {
    /// The actor that it wants.
    pub claim: Option<Claim>,
    /// The claim that the scene gives it is made only once, and never over one from code.
    pub(super) has_made_first_claim: bool,
    /// Where it goes back to if its actor is deleted.
    pub earlier_actor: Option<NodeHandle>,
    /// Those that `leave` goes back to, with the latest last.
    pub(super) trail: Vec<NodeHandle>,
    /// The actor that it drives. `None` while suspended.
    pub actor: Option<NodeHandle>,
    pub is_player: bool,

    /// What code has given it in place of its brain's, for the next tick.
    pub given: Option<Intent>,
    /// As the brain wrote it, which is what a recording keeps.
    pub written: Intent,
    /// As the actor and the camera get it.
    pub intent: Intent,
    pub turn: Turn,
    /// The mouse's part of `turn`.
    pub mouse_turn: Turn,
    #[serde(skip)]
    pub comfort: ComfortInForce,
    /// The player's sensitivity and inversion.
    look_factor: Vec2,
    muting: Muting,
    /// By index into `intent`'s entries.
    buttons: Vec<ButtonState>,

    // What cutscenes have of it in this tick.
    pub view_is_taken: bool,
    pub movement_is_taken: bool,
    pub cutscene_overrides: ModeOverrides,
    /// In the last tick.
    movement_was_taken: bool,

    /// The raw frame of the camera that follows it.
    pub view: Option<Frame>,
    /// Where that camera is drawn from.
    pub eye: Option<Pose>,
    /// Where code has asked the view to point, until a rig has done that.
    pub wanted_view: Option<Frame>,
    /// The view that code has given a controller which no rig follows.
    own_view: Option<Frame>,
    held_frame: HeldFrame,
    /// What the stick is relative to instead of `view`, since the camera changed under it.
    held_view: Option<Frame>,

    brain: NodeHandle,
    /// That of the brain.
    pub memory: Memory,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum ButtonState {
    #[default]
    Up,
    Held,
    /// Held since before the present actor, which must not see it.
    Stale,
}

impl ControllerState {
    /// Lets the brain write this tick's intent.
    pub fn think(&mut self, node: NodeHandle, actor: Option<&ActorState>, player: Player, world: ScriptWorld, dt: f32) {
        self.view_is_taken = false;
        self.movement_was_taken = std::mem::take(&mut self.movement_is_taken);
        self.cutscene_overrides = ModeOverrides::default();

        self.write(node, actor, player, world, dt);
        self.intent.copy_from(&self.written);
    }

    /// For a tick that a pause has stopped. It has no intent, and only the player's buttons are watched.
    pub fn wait(&mut self, node: NodeHandle, player: Player, world: ScriptWorld) {
        self.write(node, None, player, world, 0.0);
        self.written.clear();
        self.intent.clear();
    }

    fn write(&mut self, node: NodeHandle, actor: Option<&ActorState>, player: Player, world: ScriptWorld, dt: f32) {
        self.ask_brain(node, actor, player, world, dt);
        self.update_comfort(node, player, &world);
        let given = self.given.take();
        if let Some(given) = &given {
            self.written.copy_from(given);
        }
        self.written.sanitize();
        if self.is_player {
            // A menu takes the devices, but not what code gives.
            let is_unaffected = given.is_some() && player.attention != Attention::Pause;
            self.muting.apply(&mut self.written, if is_unaffected { Attention::Game } else { player.attention });
        }
    }

    fn update_comfort(&mut self, node: NodeHandle, player: Player, world: &World) {
        let no_changes = ComfortChanges::default();
        self.comfort = ComfortInForce::of(node, if self.is_player { player.comfort } else { &no_changes }, world);
    }

    fn ask_brain(&mut self, node: NodeHandle, actor: Option<&ActorState>, player: Player, world: ScriptWorld, dt: f32) {
        self.written.clear();
        let brain = world.script::<Controller>(node).and_then(|settings| settings.find_brain(node, &world));
        self.is_player = brain.as_ref().is_some_and(|brain| world.script::<PlayerBrain>(brain.node).is_some());
        let body = actor.and_then(|actor| actor.body.as_ref());
        // The player is heard even without a body, so that they can possess another.
        let is_heard = self.is_player || (body.is_some() && self.given.is_none());
        let Some(brain) = brain.filter(|_| is_heard) else { return };
        if self.brain != brain.node {
            self.brain = brain.node;
            self.memory = Memory::default();
        }
        let nobody = Body::at(Pose::default());
        let context = BrainContext {
            node: brain.node,
            dt,
            body: body.unwrap_or(&nobody),
            status: actor.map_or(&Status::IDLE, |actor| &actor.status),
            world: *world,
            handling: actor.map(|actor| actor.handling).unwrap_or_default(),
            drift: actor.map(|actor| actor.drift).unwrap_or_default(),
            is_held: actor.is_some_and(ActorState::is_held),
            view: self.view,
            player_input: player.input,
        };
        brain.script.think(&mut self.memory, &context, &mut self.written);
    }

    /// Once the brain and any cutscene have written, works out presses and the turn.
    pub fn finish_intent(&mut self, node: NodeHandle, player: Player, world: &World, dt: f32) {
        self.detect_presses();

        let is_players_look = self.is_player && !self.view_is_taken;
        self.look_factor = if is_players_look { self.comfort.look_factor } else { Vec2::repeat(1.0) };
        // Slow motion does not slow the mouse, and so it does not slow the stick.
        let dt = if is_players_look { player.real_dt } else { dt };
        self.mouse_turn = self.turn_by(self.intent.look_delta, 0.0);
        // Most of a crowd never looks round, and fetching its settings is slow.
        if self.intent.look == Vec2::zeros() && self.intent.look_delta == Vec2::zeros() && self.intent.roll == 0.0 {
            self.turn = Turn::default();
            return;
        }
        self.turn = world.script::<Controller>(node).map_or_else(Turn::default, |settings| {
            let stick_look = self.intent.look.component_mul(&settings.look_speed) * dt;
            let roll = self.intent.roll * *settings.roll_speed * dt;
            self.turn_by(stick_look + self.intent.look_delta, roll)
        });
    }

    /// A brain need only hold a button: its first tick down counts as a press.
    fn detect_presses(&mut self) {
        self.buttons.resize(self.intent.named.len(), ButtonState::Up);
        for (button, state) in self.intent.named.iter_mut().zip(&mut self.buttons) {
            button.pressed |= button.held && *state == ButtonState::Up;
            *state = match *state {
                _ if !button.held => ButtonState::Up,
                ButtonState::Stale if !button.pressed => ButtonState::Stale,
                _ => ButtonState::Held,
            };
            button.held = *state == ButtonState::Held;
        }
    }

    /// `look` and `roll` are in degrees.
    fn turn_by(&self, look: Vec2, roll: f32) -> Turn {
        let radians = |degrees: f32| if degrees.abs() < WILDEST_TURN { degrees.to_radians() } else { 0.0 };
        let look = look.component_mul(&self.look_factor);
        Turn { yaw: radians(look.x), pitch: radians(look.y), roll: radians(roll) }
    }

    /// The mouse motion that the next tick will turn by.
    pub fn pending_turn(&self, node: NodeHandle, devices: BoundDevices, world: &ScriptWorld) -> Turn {
        let brain = world.script::<Controller>(node).and_then(|settings| settings.player_brain(node, world));
        let look = brain.filter(|_| !self.view_is_taken).map(|brain| brain.pending_look(devices));
        self.turn_by(look.unwrap_or_default(), 0.0)
    }

    /// Hides the buttons that are down, until they have been let go.
    pub fn forget_buttons(&mut self) {
        for state in self.buttons.iter_mut().filter(|state| **state == ButtonState::Held) {
            *state = ButtonState::Stale;
        }
    }

    /// Takes this tick's view from the rig that follows it.
    pub fn see(&mut self, view: RigView) {
        self.own_view = None;
        let is_set_by_code = self.wanted_view.take().is_some();
        let earlier_view = self.view.replace(view.frame);
        if let Some(earlier_view) = earlier_view.filter(|_| view.is_new_shot) {
            self.held_frame.hold(earlier_view, self.intent.movement, view.up);
        }
        if view.ignores_up {
            self.held_frame.hold(view.frame, self.intent.movement, view.up);
        }
        // A stick that was not steering has no direction to keep.
        if self.movement_was_taken || is_set_by_code {
            self.held_frame = HeldFrame::default();
        }
        self.held_view = self.held_frame.advance(self.intent.movement, self.turn, view.up, view.is_upright);
        self.eye = Some(view.eye);
    }

    /// For a controller that no rig follows. It has a view only if code has given it one, which `look` then turns.
    pub fn see_without_rig(&mut self, actor: Option<&ActorState>) {
        self.view = None;
        self.eye = None;
        self.held_view = None;
        self.held_frame = HeldFrame::default();

        let upright_body = actor.filter(|actor| actor.handling.is_upright()).and_then(|actor| actor.body.as_ref());
        let turned = self.own_view.map(|view| match upright_body {
            Some(body) => {
                let yawed = view.rotated(axis_angle(body.up, -self.turn.yaw));
                yawed.turned(Turn { pitch: self.turn.pitch, ..Turn::default() })
            }
            None => view.turned(self.turn),
        });
        self.own_view = self.wanted_view.take().or(turned);
    }

    /// Where it looks from, and the frame that the sticks are relative to unless a brain gives its own.
    pub fn viewpoint(&self, body: Option<&Body>) -> Option<Pose> {
        let position = self.eye.map(|eye| eye.position).or(body.map(|body| body.centre))?;
        Some(Pose::new(position, self.view.or(self.own_view).or(body.map(|body| body.frame))?))
    }

    /// Whether a cutscene has a camera of its own, or moves the actor while the player cannot look.
    pub fn cutscene_has_view(&self) -> bool {
        self.cutscene_overrides.camera.is_some() || (self.view_is_taken && self.movement_is_taken)
    }

    /// The frame that its intent is relative to: the brain's own, a camera's, or else the actor's.
    pub fn frame(&self, body: &Body) -> Frame {
        let chosen = self.intent.frame.or(self.held_view).or(self.view).or(self.own_view);
        chosen.unwrap_or_else(|| body.frame.turned(self.turn))
    }
}
