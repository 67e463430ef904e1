//! The `Ability` trait, and the scripts that are built on it. Those use only what a game's own ability can.

// Under an actor or a mode. `builtin.rs` registers each one.
pub(crate) mod action_clip;
pub(crate) mod air_jump;
pub(crate) mod dash;
pub(crate) mod mantle;
pub(crate) mod respawn;
pub(crate) mod wall_jump;
mod walls;

// In the level, for any actor that comes into their box.
pub(crate) mod checkpoint;
pub(crate) mod ladder;
pub(crate) mod launcher;
pub(crate) mod wind;

// What they share.
mod casts;
mod context;
mod motor_link;

pub use context::AbilityContext;
pub(crate) use context::Requests;
pub use motor_link::Walker;
pub(crate) use motor_link::{Amendment, Current, JumpTimers, LiftOff, MotorReport};

use crate::{
    animation::Clip,
    base::{Memory, MemoryFormat, NodeHandle},
    math::Vec3,
    world::{Sketch, World},
};
use fyrox::script::ScriptTrait;

/// How an ability gets on with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Precedence {
    /// Only one such runs at a time: the highest ranked that wants to or, on a tie, the one that is running.
    /// Tether's own are `WallJump` 10, `Dash` 20, `ActionClip` 25, `Ladder` 30, `Mantle` 40 and `Launcher` 50.
    Exclusive(i32),
    /// It runs beside any other, after the exclusive one.
    Additive,
}

/// A script that changes what an actor's movement mode has asked for: a dash, a double jump, a glide. Register it with
/// [`Tether::with_ability`](crate::Tether::with_ability), and put it on or under an actor, or a movement mode.
///
/// `game/examples/glide.rs` is a whole one.
#[doc(alias("action", "move", "power-up"))]
pub trait Ability: ScriptTrait {
    /// What it remembers between ticks, running or not. Each actor keeps its own, which a teleport starts afresh.
    type Memory: Default + 'static;

    /// Whether to start, or to go on. It is asked in every tick, so this is also where timers count down.
    fn wants_to_run(&self, memory: &mut Self::Memory, context: &AbilityContext) -> bool;

    /// Works out one tick, by changing [`AbilityContext::drive`].
    fn run(&self, memory: &mut Self::Memory, context: &mut AbilityContext);

    /// Called in the first tick in which it no longer runs, whatever has stopped it, unless it has been deleted.
    fn end(&self, _memory: &mut Self::Memory, _context: &mut AbilityContext) {}

    /// How it gets on with the actor's other abilities.
    fn precedence(&self) -> Precedence {
        Precedence::Exclusive(0)
    }

    /// The sides of a box that stands on its node, in metres. An ability with one is a piece of the level: any actor
    /// has it while it is in that box, and for as long after that as it runs.
    fn volume(&self) -> Option<Vec3> {
        None
    }

    /// The action that it reads, so that `check` can say if the player has none of that name.
    fn action(&self) -> Option<&str> {
        None
    }

    /// How the memory goes into a saved game. Without this, it starts afresh when the game is loaded.
    fn memory_format(&self) -> MemoryFormat<Self::Memory> {
        MemoryFormat::unsaved()
    }

    /// Reports set-up mistakes through [`World::warn`].
    fn check(&self, _node: NodeHandle, _world: &World) {}

    /// Draws its gizmos. Its volume is drawn for it.
    fn sketch(&self, _sketch: &mut Sketch) {}
}

/// An [`Ability`] with its memory's type erased, so that all abilities fit in one table.
pub(crate) trait AnyAbility {
    fn wants_to_run(&self, memory: &mut Memory, context: &AbilityContext) -> bool;
    fn run(&self, memory: &mut Memory, context: &mut AbilityContext);
    fn end(&self, memory: &mut Memory, context: &mut AbilityContext);
    fn precedence(&self) -> Precedence;
    fn volume(&self) -> Option<Vec3>;
    fn action(&self) -> Option<&str>;
    fn check(&self, node: NodeHandle, world: &World);
    fn sketch(&self, sketch: &mut Sketch);
}

fn with_memory<T: Ability, R>(ability: &T, memory: &mut Memory, work: impl FnOnce(&mut T::Memory) -> R) -> R {
    memory.with::<T, _, _>(&ability.memory_format(), T::Memory::default, work)
}

impl<T: Ability> AnyAbility for T {
    fn wants_to_run(&self, memory: &mut Memory, context: &AbilityContext) -> bool {
        with_memory(self, memory, |memory| Ability::wants_to_run(self, memory, context))
    }

    fn run(&self, memory: &mut Memory, context: &mut AbilityContext) {
        with_memory(self, memory, |memory| Ability::run(self, memory, context));
    }

    fn end(&self, memory: &mut Memory, context: &mut AbilityContext) {
        with_memory(self, memory, |memory| Ability::end(self, memory, context));
    }

    fn precedence(&self) -> Precedence {
        Ability::precedence(self)
    }

    fn volume(&self) -> Option<Vec3> {
        Ability::volume(self)
    }

    fn action(&self) -> Option<&str> {
        Ability::action(self)
    }

    fn check(&self, node: NodeHandle, world: &World) {
        Ability::check(self, node, world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        Ability::sketch(self, sketch);
    }
}
