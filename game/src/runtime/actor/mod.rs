//! An actor in play: which mode moves it, and what that mode asks for.

mod abilities;
mod borrowing;
mod orders;
mod respawn_points;
mod script;
mod seat;

pub use orders::Control;
pub(crate) use orders::Orders;
pub(crate) use respawn_points::RespawnPoint;
pub use script::Actor;
pub(crate) use seat::Seat;

use super::{AbilityIndex, Claimant, Contest, ControllerState, ModeSlot, WhenOverrides, ZoneOverlaps};
use crate::{
    base::{Event, Footing, Gait, Intent, Memory, NodeHandle, Status},
    camera::Subject,
    math::{Frame, Pose, Vec3, Vec3Ext},
    movement::{AnyMovement, Drive, Focus, Handling, JumpTimers, MoveContext, Upsets},
    physics::{self, CharacterBody, Motion, Prop, Push, Stance},
    registry::{ActiveMode, ScriptWorld},
    world::{Body, SceneContext, World},
};
use abilities::Abilities;
use fyrox::scene::graph::Graph;
use respawn_points::RespawnPoints;
use script::NO_MOVEMENT;
use serde::{Deserialize, Serialize};

const IMPOSSIBLE_SPEED: &str = "asked for an impossible speed, which was ignored. \
                                Bring the settings of its mode and abilities back into their ranges.";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ActorState {
    /// `None` while the node is disabled or cannot serve as a body.
    pub body: Option<Body>,
    pub controller: Option<NodeHandle>,
    /// The best claim on it so far, while pairs are being made.
    #[serde(skip)]
    pub claimant: Option<Claimant>,
    pub was_teleported: bool,
    pub upsets: Upsets,
    pub zones: ZoneOverlaps,
    pub orders: Orders,
    #[serde(skip)]
    pub when: WhenOverrides,
    pub seat: Option<Seat>,
    pub mode: Option<ActiveMode>,
    pub focus: Option<Focus>,
    pub status: Status,
    pub footing: Option<Footing>,
    pub handling: Handling,
    /// What wind and a conveyor add to the velocity that its sticks ask for.
    pub drift: Vec3,
    /// That of the active movement mode.
    pub memory: Memory,
    pub abilities: Abilities,
    pub respawn_points: RespawnPoints,
    jump_timers: JumpTimers,
    /// What its mode is locked on to.
    lock: Option<NodeHandle>,
    /// What its mode is matching its velocity to.
    matched: Option<NodeHandle>,
    /// It had a body in the last tick, and has not been teleported since.
    is_settled: bool,
    /// See [`MoveContext::recent_top_speed`].
    recent_top_speed: f32,

    #[serde(skip)]
    character: Option<CharacterBody>,
    /// The capsule's shape, for a saved game to begin with.
    stance: Stance,
    /// What the last tick pushed the body to, until the physics has stepped.
    pushed_to: Option<Motion>,
    /// As the last step left it. Any other is the game's doing.
    stepped_velocity: Option<Vec3>,
    /// For a body that is not yet in the physics, where it would fly without gravity.
    waiting_launch: Option<Vec3>,
    /// For gravity fields, while the body is left to the physics.
    prop: Prop,
}

impl ActorState {
    /// Moves the body, and forgets all that belonged to the old place.
    pub fn teleport(&mut self, node: NodeHandle, pose: Pose, scene: &SceneContext, graph: &mut Graph) {
        physics::teleport(graph, node, pose);
        self.stop(node, &scene.world(graph));
        *self = Self {
            abilities: std::mem::take(&mut self.abilities),
            respawn_points: std::mem::take(&mut self.respawn_points),
            zones: self.zones.after_teleport(),
            character: self.character.take(),
            stance: self.stance,
            controller: self.controller,
            orders: std::mem::take(&mut self.orders),
            mode: self.mode,
            handling: self.handling,
            was_teleported: true,
            ..Self::default()
        };
    }

    /// Where its node is when it stands on a spot. An actor that does not stand has its origin there.
    pub fn pose_standing_at(&self, spot: Pose, world: &World) -> Pose {
        let Some(hull) = self.character.as_ref().map(|character| character.hull).filter(|_| self.stands(spot, world))
        else {
            return spot;
        };
        let up = world.up_at(spot);
        let frame = spot.frame.levelled(up);
        Pose::new(spot.position + up * hull.half_height - frame.0 * hull.centre, frame)
    }

    /// Whether it would stand at a spot, and not fly.
    pub fn stands(&self, spot: Pose, world: &World) -> bool {
        let has_gravity = world.scene.gravity.at(spot.position).direction().is_some();
        self.handling.is_upright() || (self.is_handling_unknown() && has_gravity)
    }

    /// Before its first push, nothing says how the actor handles.
    fn is_handling_unknown(&self) -> bool {
        self.handling.is_guess && self.stepped_velocity.is_none()
    }

    pub fn launch(&mut self, node: NodeHandle, velocity: Vec3, graph: &mut Graph) {
        self.waiting_launch = (!self.is_ready()).then_some(velocity);
        if self.waiting_launch.is_some() {
            return;
        }
        let before = physics::motion_of(graph, node).unwrap_or_default();
        physics::set_motion(graph, node, Motion { velocity, ..before });
        self.upsets.was_launched = true;
    }

    /// Turns the body on the spot. One that stands stays upright.
    pub fn face(&mut self, node: NodeHandle, direction: Vec3, scene: &SceneContext, graph: &mut Graph) {
        let Some(pose) = physics::pose_of(graph, node) else { return };
        let centre = self.character.as_ref().map(|character| character.hull.centre).unwrap_or_default();
        let gravity_up = (-scene.gravity.at(pose.position)).direction();
        let frame = if self.stands(pose, &scene.world(graph)) {
            let up = gravity_up.unwrap_or(pose.frame.up());
            direction.project_on_plane(up).direction().map_or(pose.frame, |ahead| Frame::facing(ahead, up))
        } else {
            pose.frame.carried_to(direction)
        };
        physics::put(graph, node, Pose::new(pose.position + pose.frame.0 * centre - frame.0 * centre, frame));
        self.upsets.was_turned = true;
    }

    /// Whether the game keeps it from going where it is told.
    pub fn is_held(&self) -> bool {
        let is_stopped = self.orders.is_blocked(Control::Moving) || self.orders.speed_scale == 0.0;
        is_stopped || self.seat.is_some() || !self.is_borrowed()
    }

    /// The overrides that are in force on it.
    pub fn contest(&self) -> Contest {
        Contest {
            code: self.orders.overrides,
            zones: self.zones.overrides,
            when: self.when.modes,
            ..Contest::default()
        }
    }

    /// Takes up the movement mode that wins in this tick.
    pub fn choose_mode(&mut self, node: NodeHandle, world: &ScriptWorld) {
        self.orders.update_overrides(world);
        let contest = Contest { actor: node, ..self.contest() };
        let mode = contest.winning_mode(ModeSlot::Movement, world).map(|winner| winner.mode);
        if mode.is_none() && self.body.is_some() {
            world.warn(node, NO_MOVEMENT);
        }
        if self.mode == mode {
            return;
        }
        self.leave_mode(node, world);
        // An actor's first mode is no change.
        if let (Some(_), Some(new_mode)) = (self.mode, mode) {
            world.emit(Event::MovementChanged { actor: node, mode: new_mode.node });
        }
        self.mode = mode;
    }

    /// Ends all that its mode and its abilities are in the middle of.
    pub fn stop(&mut self, node: NodeHandle, world: &World) {
        self.leave_mode(node, world);
        self.abilities.cut_off(node, world);
        self.upsets.amendment = None;
        self.jump_timers = JumpTimers::default();
    }

    /// Forgets what the mode remembers, and announces the end of its lock.
    fn leave_mode(&mut self, node: NodeHandle, world: &World) {
        self.memory = Memory::default();
        self.recent_top_speed = 0.0;
        self.focus = None;
        if self.lock.take().is_some() {
            world.emit(Event::LockChanged { actor: node, target: None });
        }
    }

    /// The actor as a camera sees it.
    pub fn subject(&self, world: &World) -> Option<Subject> {
        /// A loose body carries the view round only if it weighs this many times as much as the actor.
        const STEADY_MASS: f32 = 2.0;

        let body = self.body?;
        let is_steady = |ground: &Footing| {
            let loose = || world.scene.platforms.motion_at(world.graph(), ground.body, ground.point, body.up).loose;
            !physics::is_dynamic(world.graph(), ground.body)
                || loose().is_none_or(|it| it.mass >= STEADY_MASS * body.mass)
        };
        let ground = || self.footing.filter(is_steady).map(|footing| footing.body);
        Some(Subject {
            body,
            focus: self.focus,
            is_upright: self.handling.is_surely_upright(),
            velocity: body.frame.to_world(self.status.velocity),
            platform: self.seat.map(|seat| seat.node).or_else(ground),
        })
    }

    /// Asks the mode what it attends to, for the camera.
    pub fn find_focus(&mut self, controller: &ControllerState, world: ScriptWorld, dt: f32) {
        if self.is_borrowed() && self.seat.is_none() {
            let focus = self.ask_mode(Some(controller), world, dt, |mode, memory, context| mode.focus(memory, context));
            self.focus = focus.flatten();
        }
    }

    /// What is wanted of the body. There is no answer until it is in the physics, or while it is not borrowed.
    pub fn plan(
        &mut self,
        controller: Option<&ControllerState>,
        abilities: &AbilityIndex,
        world: ScriptWorld,
        dt: f32,
    ) -> Option<Drive> {
        self.was_teleported = false;
        self.footing.take_if(|_| self.body.is_none());
        let body = self.body?;
        if !self.is_borrowed() {
            self.publish(&body, &Drive { gait: Gait::Idle, ..Drive::coasting(&body) }, &world);
            self.upsets = Upsets::default();
            return None;
        }
        if !self.is_ready() {
            return None;
        }
        if let Some(seat) = &self.seat {
            self.upsets = Upsets::default();
            return Some(seat.drive(&body, self.handling, &world, dt));
        }
        let drive = self.ask_mode(controller, world, dt, drive_in_current);
        let drive = drive.unwrap_or_else(|| Drive::falling(&body, dt));
        self.jump_timers = drive.motor.map(|motor| motor.timers).unwrap_or_default();
        let (amended, amendment) = self.amend(drive, controller, abilities, world, dt).unzip();
        self.upsets = Upsets { amendment, ..Upsets::default() };
        Some(amended.unwrap_or(drive))
    }

    /// Pushes the body as the mode asked.
    pub fn push(&mut self, drive: &Drive, scene: &SceneContext, graph: &mut Graph, dt: f32) -> Option<Push> {
        let body = self.body?;
        let motion = Motion { velocity: drive.velocity, spin: drive.spin };
        if !motion.is_possible() {
            // Whatever the mode remembers may be as wrong as what it asked for.
            let world = scene.world(graph);
            let culprit = self.upsets.amendment.map_or(self.mode.map(|mode| mode.node), |_| None);
            self.stop(body.node, &world);
            world.warn(culprit.unwrap_or(body.node), IMPOSSIBLE_SPEED);
            return None;
        }
        let character = self.character.as_mut()?;
        let push = character.push(graph, body.frame, motion, dt);
        character.reshape(graph, drive.stance);
        character.set_passable(graph, drive.is_passable);
        self.stance = character.stance;
        self.pushed_to = Some(motion);
        if let Some(load) = drive.load {
            load.apply(graph);
        }

        self.handling = drive.handling_after(self.handling);
        self.lock = drive.lock;
        self.matched = drive.matched;
        self.publish(&body, drive, &scene.world(graph));
        // With a top speed of zero, the last one that it had goes on saying how hard it brakes.
        let has_slowed = drive.top_speed > 0.0 && self.status.speed() <= drive.top_speed;
        self.recent_top_speed = if has_slowed { drive.top_speed } else { self.recent_top_speed.max(drive.top_speed) };
        push
    }

    fn publish(&mut self, body: &Body, drive: &Drive, world: &World) {
        if drive.gait != self.status.gait {
            world.emit(Event::GaitChanged { actor: body.node, gait: drive.gait });
        }
        self.footing = drive.footing.or_else(|| drive.grounded.then(|| footing_under(body, world))?);
        let wind = self.upsets.amendment.and_then(|it| it.drift.or(it.current.map(|current| current.velocity)));
        self.drift = wind.unwrap_or_default() + drive.motor.map(|motor| motor.conveyor).unwrap_or_default();
        self.respawn_points.note(body, self.footing, drive, self.drift, world);
        self.status = Status {
            gait: drive.gait,
            grounded: drive.grounded,
            velocity: body.frame.to_own(drive.reported_velocity.unwrap_or(body.velocity - body.carried_velocity())),
        };
    }

    fn ask_mode<R>(
        &mut self,
        controller: Option<&ControllerState>,
        world: ScriptWorld,
        dt: f32,
        question: impl FnOnce(&dyn AnyMovement, &mut Memory, &MoveContext) -> R,
    ) -> Option<R> {
        let mode = world.movement(self.mode?.node)?;
        self.with_context(controller, *world, dt, |memory, context| question(mode.script, memory, context))
    }

    fn with_context<R>(
        &mut self,
        controller: Option<&ControllerState>,
        world: World,
        dt: f32,
        work: impl FnOnce(&mut Memory, &MoveContext) -> R,
    ) -> Option<R> {
        let body = self.body.as_ref()?;
        let idle = Intent::default();
        let speed_scale = self.orders.speed_scale;
        let forgets_presses = self.upsets.forgets_presses || self.orders.is_blocked(Control::Jumping);
        let context = MoveContext {
            node: self.mode.map_or(body.node, |mode| mode.node),
            dt,
            body,
            intent: self.orders.allowed(controller.map_or(&idle, |controller| &controller.intent), self.status),
            frame: controller.map_or(body.frame, |controller| controller.frame(body)),
            turn: controller.map(|controller| controller.turn).unwrap_or_default(),
            world,
            speed_scale,
            eye: controller.and_then(|controller| controller.eye),
            status: self.status,
            recent_top_speed: self.recent_top_speed,
            upsets: Upsets { forgets_presses, ..self.upsets },
            jump_timers: self.jump_timers,
            matched: self.matched,
        };
        Some(work(&mut self.memory, &context))
    }
}

/// A mode that is shown only its motion through a wind neither brakes against that wind nor needs to know of it.
fn drive_in_current(mode: &dyn AnyMovement, memory: &mut Memory, context: &MoveContext) -> Drive {
    let Some(drift) = context.upsets.amendment.and_then(|amendment| amendment.drift) else {
        return mode.drive(memory, context);
    };
    let body = Body { velocity: context.body.velocity - drift, ..*context.body };
    let drive = mode.drive(memory, &MoveContext { body: &body, ..*context });
    Drive { velocity: drive.velocity + drift, ..drive }
}

/// For a game's own mode, which says only that the actor is grounded.
fn footing_under(body: &Body, world: &World) -> Option<Footing> {
    /// How far below the feet the ground is looked for, in metres.
    const REACH: f32 = 0.5;

    let along = -body.up * (body.hull.half_height + REACH);
    let hit = body.cast(|filter| physics::raycast(world.graph(), body.centre, along, filter))?;
    let velocity = world.scene.platforms.motion_at(world.graph(), hit.body, hit.point, body.up).velocity;
    Some(Footing { body: hit.body, point: hit.point, normal: hit.normal, velocity })
}
