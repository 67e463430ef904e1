use crate::{
    base::{Intent, Memory, MemoryFormat, NodeHandle, Status},
    input::PlayerInput,
    math::{Frame, Vec3},
    movement::Handling,
    world::{Body, Sketch, World},
};
use fyrox::script::ScriptTrait;

/// What a brain knows in one tick.
#[derive(Clone, Copy)]
pub struct BrainContext<'a> {
    /// The node that holds the brain's script.
    pub node: NodeHandle,
    /// The length of the tick, in seconds.
    pub dt: f32,
    /// The actor that the controller possesses.
    pub body: &'a Body,
    /// What that actor was last doing.
    pub status: &'a Status,
    /// The rest of the scene.
    pub world: World<'a>,
    /// What the sticks do to that actor.
    pub(crate) handling: Handling,
    /// What wind and a conveyor add to the velocity that the sticks ask for.
    pub(crate) drift: Vec3,
    /// Whether the game keeps that actor from moving.
    pub(crate) is_held: bool,
    /// The frame of the camera that follows the controller, if one does.
    pub(crate) view: Option<Frame>,
    pub(crate) player_input: PlayerInput<'a>,
}

/// A script that writes a controller. Register it with [`Tether::with_brain`](crate::Tether::with_brain).
///
/// `game/examples/own_brain.rs` is a whole one.
pub trait Brain: ScriptTrait {
    /// What the brain remembers between ticks. The controller keeps it.
    type Memory: Default + 'static;

    /// Fills in an intent that starts each tick empty. It is not called while the controller is suspended.
    fn think(&self, memory: &mut Self::Memory, context: &BrainContext, intent: &mut Intent);

    /// How the memory goes into a saved game. Without this, it starts afresh when the game is loaded.
    fn memory_format(&self) -> MemoryFormat<Self::Memory> {
        MemoryFormat::unsaved()
    }

    /// Reports set-up mistakes through [`World::warn`].
    fn check(&self, _node: NodeHandle, _world: &World) {}

    /// Draws its gizmos, such as the way that it will go. They show whether or not it is selected.
    fn sketch(&self, _sketch: &mut Sketch) {}
}

/// A [`Brain`] with the type of its memory hidden, so that a controller can run any of them.
pub(crate) trait AnyBrain {
    fn think(&self, memory: &mut Memory, context: &BrainContext, intent: &mut Intent);
    fn check(&self, node: NodeHandle, world: &World);
    fn sketch(&self, sketch: &mut Sketch);
}

impl<T: Brain> AnyBrain for T {
    fn think(&self, memory: &mut Memory, context: &BrainContext, intent: &mut Intent) {
        memory.with::<T, _, _>(&self.memory_format(), T::Memory::default, |memory| {
            Brain::think(self, memory, context, intent);
        });
    }

    fn check(&self, node: NodeHandle, world: &World) {
        Brain::check(self, node, world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        Brain::sketch(self, sketch);
    }
}
