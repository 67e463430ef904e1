//! The `MovementMode` trait: what a mode is given, and what it returns.

use super::{Amendment, JumpTimers, MotorReport, PlayerPreset};
use crate::{
    base::{Footing, Gait, Intent, Memory, MemoryFormat, NodeHandle, Status},
    math::{decay, Frame, Pose, Turn, Vec3, Vec3Ext},
    physics::{Load, Stance},
    world::{Body, Sketch, World},
};
use fyrox::script::ScriptTrait;
use serde::{Deserialize, Serialize};

/// The size that a camera allows for a target that gives none, in metres.
pub(super) const DEFAULT_TARGET_RADIUS: f32 = 0.5;

/// What a movement mode knows in one tick.
#[derive(Clone, Copy)]
pub struct MoveContext<'a> {
    /// The node that holds the mode's script.
    pub node: NodeHandle,
    /// The length of the tick, in seconds.
    pub dt: f32,
    /// The actor to move.
    pub body: &'a Body,
    /// What its controller wants. It is empty if there is no controller.
    pub intent: &'a Intent,
    /// The frame that the intent is relative to.
    pub frame: Frame,
    /// The intent's `look` and `roll` as this tick's angles.
    pub turn: Turn,
    /// The rest of the scene.
    pub world: World<'a>,
    /// A factor that the game has put on the actor's speeds, through
    /// [`Director::set_speed_scale`](crate::Director::set_speed_scale). A mode multiplies its own by it.
    pub speed_scale: f32,
    /// Where whoever is in control looks from, if not from the actor.
    pub(crate) eye: Option<Pose>,
    pub(crate) status: Status,
    /// The mode's top speed of late. It is more than the present one while the actor slows down to that.
    pub(crate) recent_top_speed: f32,
    pub(crate) upsets: Upsets,
    /// As the last tick left them, in whichever mode.
    pub(crate) jump_timers: JumpTimers,
    /// The last tick's [`Drive::matched`].
    pub(crate) matched: Option<NodeHandle>,
}

/// What has been done to an actor since its mode last ran.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Upsets {
    /// It has changed hands or may not jump, so a press that it remembers no longer counts.
    pub forgets_presses: bool,
    /// The game has set its velocity, all of which is therefore its own.
    pub was_launched: bool,
    /// The game has turned it.
    pub was_turned: bool,
    pub amendment: Option<Amendment>,
}

impl Upsets {
    /// Whether an ability alone has moved the actor.
    pub fn was_controlled(&self) -> bool {
        self.amendment.is_some_and(|amendment| amendment.has_control)
    }
}

/// What a movement mode wants of the body. Tether gets there with an impulse and a torque
/// impulse worked out from the body's true mass, and the physics then has its say.
#[derive(Clone, Copy, Debug)]
#[doc(alias("motor output"))]
pub struct Drive {
    /// The velocity to start the step with, gravity included, in metres a second.
    pub velocity: Vec3,
    /// The spin to start the step with, in radians a second.
    pub spin: Vec3,
    /// What animation should show.
    pub gait: Gait,
    /// Whether the actor stands on something.
    pub grounded: bool,
    pub(crate) footing: Option<Footing>,
    /// What the actor is locked on to.
    pub(crate) lock: Option<NodeHandle>,
    /// What the actor is matching its velocity to.
    pub(crate) matched: Option<NodeHandle>,
    pub(crate) stance: Stance,
    /// For `Status`. It is relative to the ground, where that differs from the body's.
    pub(crate) reported_velocity: Option<Vec3>,
    /// On the loose body underfoot.
    pub(crate) load: Option<Load>,
    /// Lets everything pass through the body, which would otherwise be forced through a floor or a wall.
    pub(crate) is_passable: bool,
    pub(crate) handling: Handling,
    /// The mode's top speed in this tick, if its braking follows from that.
    pub(crate) top_speed: f32,
    /// For abilities, from a mode that walks on the ground motor.
    pub(crate) motor: Option<MotorReport>,
    /// The normal of the plane that the mode keeps the actor on.
    pub(crate) plane: Option<Vec3>,
    /// Where the actor entered a mode that takes its plane from that. It must respawn in line with this.
    pub(crate) anchor: Option<Pose>,
    /// For abilities, from a mode that keeps the actor by a target or a rail.
    pub(crate) station: Option<Station>,
}

/// How an actor moves by a target or a rail.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Station {
    /// Of the target or the rail. The actor's own is relative to this.
    pub velocity: Vec3,
    /// The way that the stick takes the actor, in the world, with a length of up to 1.
    pub stick: Vec3,
}

impl Drive {
    /// Leaves the body moving as it is, with no gravity.
    pub fn coasting(body: &Body) -> Self {
        Self {
            velocity: body.velocity,
            spin: body.spin,
            gait: Gait::Fly,
            grounded: false,
            footing: None,
            lock: None,
            matched: None,
            stance: Stance::default(),
            reported_velocity: None,
            load: None,
            is_passable: false,
            handling: Handling::default(),
            top_speed: 0.0,
            motor: None,
            plane: None,
            anchor: None,
            station: None,
        }
    }

    /// Leaves the body to gravity.
    pub fn falling(body: &Body, dt: f32) -> Self {
        Self { velocity: body.velocity + body.gravity * dt, gait: Gait::Fall, ..Self::coasting(body) }
    }

    /// What its sticks do. A mode that does not say walks from when it stands until it shows flight.
    pub(crate) fn handling_after(&self, before: Handling) -> Handling {
        let walks = self.gait != Gait::Fly && (self.grounded || before.is_upright());
        if self.handling.is_guess && walks {
            Handling { controls: ControlScheme::Walk, ..self.handling }
        } else {
            self.handling
        }
    }

    /// Turns the body toward `goal` at up to `turn_speed` degrees a second, easing in and out.
    pub fn turning_to(mut self, goal: Frame, turn_speed: f32, context: &MoveContext) -> Self {
        /// The time in which half of the angle that is left is turned, in seconds.
        const HALF_LIFE: f32 = 0.08;
        /// The time to full spin, in seconds. It is short enough for the half-life, so the turn never overshoots.
        const SPIN_UP_TIME: f32 = 0.1;
        /// In radians a second, so that a body with no turn speed still stops a spin that it was given.
        const LEAST_SPIN: f32 = 1.0;

        let MoveContext { body, dt, .. } = *context;
        let max_spin = turn_speed.to_radians();
        let wanted = (body.frame.error_to(goal) * decay(HALF_LIFE, dt) / dt).clamp_length(max_spin);
        self.spin = body.spin.moved_toward(wanted, max_spin.max(LEAST_SPIN) / SPIN_UP_TIME * dt);
        self
    }
}

/// What the sticks do to an actor, so that a brain can work them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Handling {
    pub controls: ControlScheme,
    pub top_speed: f32,
    /// In metres a second squared.
    pub braking: f32,
    /// The mode has not said, as a game's own cannot.
    pub is_guess: bool,
    /// The stick asks for a share of the thrust, and not for a speed.
    #[serde(default)]
    pub is_throttle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ControlScheme {
    /// The sticks are thrust. An actor that `coasts` must be stopped by opposite thrust.
    Flight { coasts: bool },
    /// The stick is a direction on the ground.
    Walk,
    /// The stick turns and accelerates.
    Heading,
    /// The stick turns an actor that stays put.
    Aim,
}

impl Default for Handling {
    fn default() -> Self {
        // What brains assume of a mode that does not say, in metres a second, and a second squared.
        const TOP_SPEED: f32 = 10.0;
        const BRAKING: f32 = 10.0;

        let controls = ControlScheme::Flight { coasts: false };
        Self { controls, top_speed: TOP_SPEED, braking: BRAKING, is_guess: true, is_throttle: false }
    }
}

impl Handling {
    pub fn is_upright(&self) -> bool {
        matches!(self.controls, ControlScheme::Walk | ControlScheme::Heading)
    }

    /// For cameras and zones, which never go by a guess about a game's own mode.
    pub fn is_surely_upright(&self) -> bool {
        self.is_upright() && !self.is_guess
    }
}

/// What a movement mode attends to, and so what its camera should show.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[doc(alias("target"))]
pub struct Focus {
    /// Where it is.
    pub point: Vec3,
    pub(crate) kind: FocusKind,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum FocusKind {
    Target {
        node: NodeHandle,
        radius: f32,
    },
    Rail {
        rail: NodeHandle,
        distance: f32,
    },
    /// As seen by someone who faces it.
    Plane(Frame),
}

impl Focus {
    /// A node that is orbited, chased or otherwise faced.
    pub fn on(node: NodeHandle, point: Vec3) -> Self {
        Self { point, kind: FocusKind::Target { node, radius: DEFAULT_TARGET_RADIUS } }
    }

    /// The point, unless it only locates a plane.
    pub(crate) fn target(&self) -> Option<Vec3> {
        (!matches!(self.kind, FocusKind::Plane(_))).then_some(self.point)
    }
}

/// A script that turns intent into motion. Register it with
/// [`Tether::with_movement`](crate::Tether::with_movement).
///
/// `game/examples/own_modes.rs` is a whole one.
pub trait MovementMode: ScriptTrait {
    /// What the mode remembers between ticks. Each actor keeps its own, which starts afresh
    /// whenever the actor enters the mode.
    type Memory: Default + 'static;

    /// Works out one tick.
    fn drive(&self, memory: &mut Self::Memory, context: &MoveContext) -> Drive;

    /// What the camera should attend to. It is asked before the camera moves.
    fn focus(&self, _memory: &mut Self::Memory, _context: &MoveContext) -> Option<Focus> {
        None
    }

    /// How the memory goes into a saved game. Without this, it starts afresh when the game is loaded.
    fn memory_format(&self) -> MemoryFormat<Self::Memory> {
        MemoryFormat::unsaved()
    }

    /// Reports set-up mistakes through [`World::warn`].
    fn check(&self, _node: NodeHandle, _world: &World) {}

    /// Draws the mode's gizmos.
    fn sketch(&self, _sketch: &mut Sketch) {}

    /// The player that the editor's Create menu makes for this mode.
    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::ship()
    }
}

/// A [`MovementMode`] with its memory's type erased, so that all modes fit in one table.
pub(crate) trait AnyMovement {
    fn drive(&self, memory: &mut Memory, context: &MoveContext) -> Drive;
    fn focus(&self, memory: &mut Memory, context: &MoveContext) -> Option<Focus>;
    fn check(&self, node: NodeHandle, world: &World);
    fn sketch(&self, sketch: &mut Sketch);
    fn player_preset(&self) -> PlayerPreset;
}

impl<T: MovementMode> AnyMovement for T {
    fn drive(&self, memory: &mut Memory, context: &MoveContext) -> Drive {
        memory.with::<T, _, _>(&self.memory_format(), T::Memory::default, |memory| {
            MovementMode::drive(self, memory, context)
        })
    }

    fn focus(&self, memory: &mut Memory, context: &MoveContext) -> Option<Focus> {
        memory.with::<T, _, _>(&self.memory_format(), T::Memory::default, |memory| {
            MovementMode::focus(self, memory, context)
        })
    }

    fn check(&self, node: NodeHandle, world: &World) {
        MovementMode::check(self, node, world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        MovementMode::sketch(self, sketch);
    }

    fn player_preset(&self) -> PlayerPreset {
        MovementMode::player_preset(self)
    }
}
