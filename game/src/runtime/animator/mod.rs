//! Playing a character's clips to suit what its actor does.
//!
//! Before each physics step, `playback` gives every clip a weight and a time. Fyrox's state machine then poses the
//! model, or `rig` does so in its place. After the step, `posture` turns and leans that pose, and `feet` puts it on
//! the ground. The body is only read.

mod cycles;
mod detail;
mod feet;
mod ground_fit;
mod planting;
mod playback;
mod posture;
mod repertoire;
#[allow(missing_docs, reason = "public only through `internal`")]
mod report;
mod rig;
mod state;

pub(crate) use detail::Viewpoint;
pub use report::{ClipRow, ClipTable};
pub(crate) use state::{AnimatorState, Cast, PosingBuffers};

use crate::{
    animation::{keep_rest_pose, ClipChoice, FootOverrides},
    base::{is_switched_off, non_empty, script, NodeHandle},
    registry::{Component, ScriptWorld},
    world::World,
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        animation::{absm::AnimationBlendingStateMachine, AnimationPlayer},
        graph::Graph,
    },
};

script! {
    /// Plays a character's clips to suit what its actor does, and keeps its feet on the ground. It goes on an animation state machine under the actor. Character From Selected Model, in the Create menu, sets one up.
    pub struct Animator("5d1f8c3a-7b92-4e60-a4d7-e3c60b29f815") {
        /// Which clip shows each state. The Tether panel has this as a table.
        clips: Vec<ClipChoice> = Vec::new(),
        /// How long one clip takes to give way to the next, in seconds.
        #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01, tag = "unit: s")]
        blend_time: f32 = 0.15,
        /// The fastest that a walk or a run is played, as a ratio to its own speed. Beyond that, the feet slide.
        #[reflect(min_value = 1.0, max_value = 10.0, step = 0.1)]
        fastest_rate: f32 = 2.0,
        /// Whether the feet are put on stairs and slopes, and held still while they are planted.
        #[reflect(tag = "group: Feet")]
        foot_placement: bool = true,
        /// The left ankle. Empty finds it by the model's shape.
        #[reflect(tag = "points at: node, group: Feet")]
        left_foot: NodeHandle = NodeHandle::NONE,
        /// The right ankle. Empty finds it by the model's shape.
        #[reflect(tag = "points at: node, group: Feet")]
        right_foot: NodeHandle = NodeHandle::NONE,
        /// The most that it leans into a turn, in degrees.
        #[reflect(min_value = 0.0, max_value = 45.0, step = 1.0, tag = "unit: °")]
        lean: f32 = 8.0,
        /// Further than this from the camera, in metres, or out of its sight, the model is posed less often and its feet are left alone. 0 always gives it full detail.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 1.0, tag = "unit: m")]
        detail_distance: f32 = 25.0,
    }
    on_start = Animator::keep_rest_pose;
}

/// The nodes that an animator works with, beside its own.
#[derive(Clone, Copy, PartialEq)]
struct Wiring {
    actor: NodeHandle,
    player: NodeHandle,
}

fn player_of(graph: &Graph, machine: NodeHandle) -> Option<NodeHandle> {
    let player = graph.try_get_of_type::<AnimationBlendingStateMachine>(machine).ok()?.animation_player().transmute();
    graph.try_get_of_type::<AnimationPlayer>(player).is_ok().then_some(player)
}

impl Wiring {
    fn of(node: NodeHandle, world: &World) -> Option<Self> {
        let Some(player) = player_of(world.graph(), node) else {
            world.warn(
                node,
                "has no clips to play. Put it on a state machine's node, and set that node's animation player.",
            );
            return None;
        };
        let actor = non_empty(world.actor_over(node));
        if actor.is_none() && !is_switched_off(world.graph(), node) {
            world.advise(node, "has no actor to show. Put it under one.");
        }
        Some(Self { actor: actor?, player })
    }
}

impl Animator {
    /// Game code can put any number in the field, and one that is no rate would ruin the phase for good.
    fn rate_limit(&self) -> f32 {
        self.fastest_rate.max(1.0)
    }

    fn foot_overrides(&self) -> FootOverrides {
        FootOverrides { left: *self.left_foot, right: *self.right_foot }
    }

    /// The machine of a character that is spawned in play poses it once before Tether's next tick.
    pub(crate) fn keep_rest_pose(graph: &mut Graph, node: NodeHandle) {
        if let Some(player) = player_of(graph, node) {
            keep_rest_pose(graph, player);
        }
    }
}

impl Component for Animator {
    /// What needs the model to be measured is in `report`, which runs once that has been done.
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        Wiring::of(node, world);
    }
}
